//! What evaluation keeps while one word or bundle is at hand.

use std::cell::{Cell, OnceCell};

use super::TermId;

const SLOTS: usize = 256;

/// The word or bundle, counted from 1; a term; and the array index.
type Key = (u64, TermId, u32);

#[derive(Clone, Debug)]
struct Slot {
    key: Cell<Key>,
    value: Cell<Option<i128>>,
}

/// Values are inlined where they are used, so the lines of a bundle work out the same terms again and again.
#[derive(Clone, Debug)]
pub struct Recall {
    age: u64,
    slots: OnceCell<Box<[Slot; SLOTS]>>,
    /// Whether a term has read an address or other code.
    pub read_place: Cell<bool>,
}

impl Default for Recall {
    fn default() -> Self {
        Self { age: 1, slots: OnceCell::new(), read_place: Cell::new(false) }
    }
}

#[cold]
fn empty_slots() -> Box<[Slot; SLOTS]> {
    Box::new([const { Slot { key: Cell::new((0, TermId(0), 0)), value: Cell::new(None) } }; SLOTS])
}

impl Recall {
    /// For when the cells change.
    pub fn forget(&mut self) {
        self.age += 1;
    }

    /// The value of `term`, from `find` if it is not known.
    #[inline]
    pub(super) fn value(&self, term: TermId, index: u32, find: impl FnOnce() -> Option<i128>) -> Option<i128> {
        let slots = self.slots.get_or_init(empty_slots);
        let (key, slot) = ((self.age, term, index), &slots[(term.index() + 37 * index as usize) % SLOTS]);
        if slot.key.get() != key {
            slot.value.set(find());
            slot.key.set(key);
        }
        slot.value.get()
    }
}
