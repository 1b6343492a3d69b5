//! Finds the entries of a large pool that agree with a claim, without looking at each.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use super::Solver;
use crate::bits::Cube;
use crate::term::StoreId;

/// A program's pool with no more entries than this is searched entry by entry.
const FEW_ENTRIES: usize = 256;

/// The entries of one pool, as claims on the bits `mask` see them.
#[derive(Clone, Debug)]
pub struct EntryIndex {
    pool: StoreId,
    mask: u128,
    /// How many entries it has.
    len: usize,
    /// Each set of bits within `mask` that some entry has settled, or once had.
    masks: Vec<u128>,
    /// For each entry: those bits, their value, and its number.
    keys: BTreeSet<(u128, u128, u32)>,
}

impl EntryIndex {
    fn key(&self, entry: Cube, number: usize) -> (u128, u128, u32) {
        (entry.mask & self.mask, entry.value & self.mask, number as u32)
    }

    fn insert(&mut self, entry: Cube, number: usize) {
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

impl Solver<'_> {
    /// Splits the `entries` of `pool` in two. The first part gives, in order, those that an index shows to agree with
    /// `cube` as earlier jobs left them. The second is for the caller to look through.
    pub(super) fn split_entries(
        &mut self,
        pool: StoreId,
        cube: Cube,
        entries: Range<u32>,
    ) -> (impl Iterator<Item = u32> + use<>, Range<u32>) {
        let settled = self.pools[pool.index()].len();
        let index = (settled > FEW_ENTRIES).then(|| self.entry_index(pool, cube.mask));
        let end = if index.is_some() { entries.end.min(settled as u32).max(entries.start) } else { entries.start };
        let mut start = entries.start;
        let indexed = std::iter::from_fn(move || {
            let found = index.as_ref()?.first(cube.value, start).filter(|&found| found < end)?;
            start = found + 1;
            Some(found)
        });
        (indexed, end..entries.end)
    }

    fn entry_index(&mut self, pool: StoreId, mask: u128) -> Arc<EntryIndex> {
        let (entries, indexes) = (&self.pools[pool.index()], &mut self.entry_indexes);
        let at = indexes.iter().position(|index| (index.pool, index.mask) == (pool, mask)).unwrap_or_else(|| {
            indexes.push(Arc::new(EntryIndex { pool, mask, len: 0, masks: Vec::new(), keys: BTreeSet::new() }));
            indexes.len() - 1
        });
        if indexes[at].len < entries.len() {
            let index = Arc::make_mut(&mut indexes[at]);
            (index.len..entries.len()).for_each(|number| index.insert(entries[number], number));
            index.len = entries.len();
        }
        indexes[at].clone()
    }

    /// Tells the indexes that entry `number` of `pool` is about to become `new`.
    pub(super) fn reindex(&mut self, pool: StoreId, number: usize, new: Cube) {
        let old = self.pools[pool.index()][number];
        for index in
            self.entry_indexes.iter_mut().filter(|index| index.pool == pool && number < index.len && old != new)
        {
            let index = Arc::make_mut(index);
            index.keys.remove(&index.key(old, number));
            index.insert(new, number);
        }
    }

    /// Empties the program's pools.
    pub fn clear_pools(&mut self) {
        self.pools.iter_mut().for_each(Vec::clear);
        self.entry_indexes.clear();
    }
}
