//! The pools of a program, and how to find the entries of a large one that agree with some bits.

use std::cell::RefCell;
use std::collections::BTreeSet;

use isa_runtime::__private::encoder::KnownBits;

use super::Solution;
use crate::bits::ones;
use crate::model::Model;
use crate::term::StoreId;

/// A pool with no more entries than this is searched entry by entry.
const FEW_ENTRIES: usize = 256;

/// For each store that serves the program, the bits of its entries that are settled. It is indexed by the store.
#[derive(Debug)]
pub struct Pools {
    entries: Vec<Vec<KnownBits>>,
    indexes: RefCell<Vec<EntryIndex>>,
}

/// The entries of one pool, as constraints on the bits `mask` see them.
#[derive(Debug)]
struct EntryIndex {
    pool: usize,
    mask: u128,
    /// How many entries it has.
    len: usize,
    /// Each set of bits within `mask` that some entry has settled, or once had.
    masks: Vec<u128>,
    /// For each entry: those bits, their value, and its number.
    keys: BTreeSet<(u128, u128, u32)>,
}

impl EntryIndex {
    fn key(&self, entry: KnownBits, number: usize) -> (u128, u128, u32) {
        (entry.mask & self.mask, entry.value & self.mask, number as u32)
    }

    fn insert(&mut self, entry: KnownBits, number: usize) {
        let key = self.key(entry, number);
        self.masks.extend((!self.masks.contains(&key.0)).then_some(key.0));
        self.keys.insert(key);
    }

    /// The first entry from `start` on that can have `value`.
    fn first(&self, value: u128, start: u32) -> Option<u32> {
        let first_with =
            |&mask: &u128| self.keys.range((mask, value & mask, start)..=(mask, value & mask, u32::MAX)).next();
        self.masks.iter().filter_map(first_with).map(|(.., number)| *number).min()
    }
}

impl std::ops::Index<usize> for Pools {
    type Output = [KnownBits];

    fn index(&self, store: usize) -> &[KnownBits] {
        &self.entries[store]
    }
}

impl Pools {
    pub fn new(model: &Model) -> Self {
        Self { entries: vec![Vec::new(); model.stores.len()], indexes: RefCell::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.entries.iter().all(Vec::is_empty)
    }

    pub fn clear(&mut self) {
        self.entries.iter_mut().for_each(Vec::clear);
        self.indexes.get_mut().clear();
    }

    /// Settles all the bits of `entries`, and adds them to `pool`.
    pub fn list(&mut self, model: &Model, pool: StoreId, entries: &[u128]) {
        let (shape, own) = (model.terms[pool], &mut self.entries[pool.index()]);
        let room = shape.count as usize - own.len();
        own.extend(entries.iter().take(room).map(|&entry| KnownBits::new(ones(shape.width), entry)));
    }

    /// Keeps what `solution` needs.
    pub fn commit(&mut self, solution: &Solution) {
        for &(pool, number, needed) in &solution.entries {
            let entries = &mut self.entries[pool.index()];
            entries.resize(entries.len().max(number + 1), KnownBits::ANY);
            let old = entries[number];
            entries[number] = old.meet(needed).unwrap_or(needed);
            let is_stale = |index: &&mut EntryIndex| index.pool == pool.index() && number < index.len;
            for index in self.indexes.get_mut().iter_mut().filter(is_stale) {
                index.keys.remove(&index.key(old, number));
                index.insert(entries[number], number);
            }
        }
    }

    /// The first entry of `pool` from `from` on that can have `bits`. One past the end always can.
    pub fn find(&self, pool: usize, bits: KnownBits, from: u32) -> u32 {
        let entries = &self.entries[pool];
        if entries.len() <= FEW_ENTRIES {
            return from
                + entries.iter().skip(from as usize).take_while(|entry| entry.meet(bits).is_none()).count() as u32;
        }
        let mut indexes = self.indexes.borrow_mut();
        let at = indexes.iter().position(|index| (index.pool, index.mask) == (pool, bits.mask)).unwrap_or_else(|| {
            indexes.push(EntryIndex { pool, mask: bits.mask, len: 0, masks: Vec::new(), keys: BTreeSet::new() });
            indexes.len() - 1
        });
        let index = &mut indexes[at];
        (index.len..entries.len()).for_each(|number| index.insert(entries[number], number));
        index.len = entries.len();
        index.first(bits.value, from).unwrap_or(from.max(entries.len() as u32))
    }
}
