//! The rest of a program as one of its items sees it, with a record of what that item looked at.

use std::cell::RefCell;

use super::outline::Outline;
use super::passes::Placed;
use super::symbols::Position;
use crate::interpret::expression::{Fault, Value};
use crate::interpret::solver::Surroundings;
use crate::term::Scene;

/// Something that an item saw when it was last assembled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seen {
    /// The address of that item.
    Address(usize, u64),
    /// The value of `code[address]`.
    Code(i128, Option<i128>),
}

pub struct Around<'a> {
    pub outline: &'a Outline<'a>,
    pub placed: &'a [Placed],
    /// The code as the last pass left it.
    pub scene: Scene<'a>,
    /// Whether `code[address]` is `none`, as it is for a draft.
    pub hides_code: bool,
    /// The item that looks.
    pub item: usize,
    /// In the first pass, the address that stands in for those of all later items.
    pub horizon: Option<u64>,
    pub seen: RefCell<Vec<Seen>>,
}

impl Around<'_> {
    fn address(&self, item: usize) -> u64 {
        let offset = self.placed.get(item).map_or(self.scene.code.len(), |each| each.offset);
        self.horizon.filter(|_| item > self.item).unwrap_or(self.outline.origin.wrapping_add(offset as u64))
    }

    /// The address of `item`, on which the one that looks now depends.
    pub fn look_at(&self, item: usize) -> u64 {
        self.see(Seen::Address(item, self.address(item)));
        self.address(item)
    }

    fn see(&self, seen: Seen) {
        let mut all = self.seen.borrow_mut();
        // A line reads the same few things again and again, and a table of labels reads many once.
        if !all.iter().rev().take(64).any(|each| *each == seen) {
            all.push(seen);
        }
    }

    /// Whether the address of a later item has been asked for.
    pub fn has_looked_ahead(&self) -> bool {
        self.seen.borrow().iter().any(|seen| matches!(seen, Seen::Address(item, _) if *item > self.item))
    }

    /// Whether `seen` is still so. Of code, only the bits `mask` matter.
    pub fn still_holds(&self, seen: &Seen, mask: u64) -> bool {
        let masked = |value: Option<i128>| value.map(|value| value as u64 & mask);
        match *seen {
            Seen::Address(item, address) => self.address(item) == address,
            Seen::Code(address, value) => masked(self.scene.code_at(address)) == masked(value),
        }
    }
}

impl Surroundings for Around<'_> {
    fn label(&self, name: &str) -> Option<u64> {
        self.outline.symbols.labels.get(name).map(|&(item, _)| self.look_at(item))
    }

    fn code(&self, address: i128) -> Option<i128> {
        let value = self.scene.code_at(address).filter(|_| !self.hides_code);
        self.see(Seen::Code(address, value));
        value
    }

    fn symbol(&self, name: &str) -> Result<Value, Fault> {
        let byte = self.outline.lines_of(self.item).first().map_or(0, |line| line.start);
        self.outline.symbols.value(name, Position { byte, item: self.item }, &|item| Ok(self.look_at(item)))
    }
}
