//! What evaluation keeps while one word or bundle is at hand.

use std::cell::Cell;

use super::TermId;

const SLOTS: usize = 128;

/// The word or bundle, counted from 1; a [`super::Term::Row`]; and the array index.
type Key = (u64, TermId, u32);
type Slot = Cell<(Key, Option<u32>)>;

/// Values are inlined where they are used, so the lines of a bundle look up the same rows again and again.
#[derive(Clone, Debug)]
pub struct Recall {
    age: u64,
    rows: Box<[Slot; SLOTS]>,
    /// Whether a term has read an address or other code.
    pub read_place: Cell<bool>,
}

impl Default for Recall {
    fn default() -> Self {
        let rows = Box::new([const { Cell::new(((0, TermId(0), 0), None)) }; SLOTS]);
        Self { age: 1, rows, read_place: Cell::new(false) }
    }
}

impl Recall {
    /// For when the cells change.
    pub fn forget_rows(&mut self) {
        self.age += 1;
    }

    /// The value of `row`, from `find` if it is not known.
    #[inline]
    pub(super) fn row(&self, row: TermId, index: u32, find: impl FnOnce() -> Option<u32>) -> Option<u32> {
        let (key, slot) = ((self.age, row, index), &self.rows[(row.index() + 37 * index as usize) % SLOTS]);
        if slot.get().0 != key {
            slot.set((key, find()));
        }
        slot.get().1
    }
}
