//! The decision trees of tables, packed for keys of 63 bits.

use rustc_hash::FxHashMap;

use super::NARROW;
use crate::dispatch::Node;
use crate::term::{Table, TableId};

/// Ends a list of rows.
const NO_ROW: u32 = u32::MAX;

/// The bits `mask << low` of the key choose among the arms from `first` on. With no bits, the rows from there on are tried.
#[derive(Clone, Copy)]
pub struct Branch {
    first: u32,
    low: u8,
    mask: u8,
}

/// A row, and what is left to test of the key.
struct Candidate {
    mask: u64,
    value: u64,
    row: u32,
}

#[derive(Default)]
pub struct Trees {
    arms: Vec<Branch>,
    candidates: Vec<Candidate>,
    roots: FxHashMap<TableId, Option<Branch>>,
}

impl Trees {
    /// The tree of a table; nothing if that tests higher bits.
    pub fn root(&mut self, id: TableId, table: &Table) -> Option<Branch> {
        let Self { arms: all_arms, candidates, roots } = self;
        *roots.entry(id).or_insert_with(|| {
            (table.tested() >> NARROW == 0).then_some(())?;
            let mut branches = Vec::<Branch>::new();
            for node in &table.dispatch().nodes {
                branches.push(match node {
                    Node::Switch { run, arms, .. } => {
                        let first = all_arms.len() as u32;
                        all_arms.extend(arms.iter().map(|&arm| branches[arm as usize]));
                        Branch { first, low: run.low as u8, mask: (arms.len() - 1) as u8 }
                    }
                    Node::Leaf(own) => {
                        let first = candidates.len() as u32;
                        let packed = own.iter().map(|each| (each.chunks[0].mask, each.chunks[0].value, each.row));
                        for (mask, value, row) in packed.chain([(0, 0, NO_ROW)]) {
                            candidates.push(Candidate { mask: mask as u64, value: value as u64, row });
                        }
                        Branch { first, low: 0, mask: 0 }
                    }
                });
            }
            branches.pop()
        })
    }

    /// The first row that has `key` and that `holds`.
    #[inline(always)]
    pub fn find(&self, mut at: Branch, key: u64, mut holds: impl FnMut(u32) -> bool) -> Option<u32> {
        while at.mask != 0 {
            at = self.arms[at.first as usize + usize::from((key >> (at.low % 64)) as u8 & at.mask)];
        }
        let mut candidates = self.candidates[at.first as usize..].iter();
        candidates
            .find(|each| key & each.mask == each.value && holds(each.row))
            .map(|each| each.row)
            .filter(|&row| row != NO_ROW)
    }
}
