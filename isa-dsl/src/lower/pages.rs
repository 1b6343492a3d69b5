//! Finds the row of a large table by a few loads, where its decision tree would take several jumps.
//!
//! Each of up to three runs of the key indexes a page, which the run before it chose. Equal pages are kept once.
//! Keys that the runs do not settle are left to the tree.

use rustc_hash::FxHashMap;

use crate::bits::{Cube, Run, subsets};
use crate::dispatch::Node;
use crate::term::{Mode, Table};

/// A table with fewer rows keeps its tree.
const FEWEST_ROWS: usize = 32;
const LEVELS: usize = 3;
const WIDEST_RUN: u32 = 8;
/// The entries that the pages may have: so many, and so many more for each row.
const ENTRIES: [usize; 2] = [1 << 14, 16];

/// A row, what is still to test of one of its patterns, and whether it has a guard.
type Candidate = (usize, Cube, bool);

/// Whether the table is large, and its tree takes two jumps or more to most rows.
pub fn is_deep(table: &Table) -> bool {
    if table.rows.len() < FEWEST_ROWS {
        return false;
    }
    let nodes = &table.dispatch().nodes;
    let Some(Node::Switch { arms, .. }) = nodes.last() else { return false };
    let mut is_near = vec![false; table.rows.len()];
    for &arm in arms {
        let Node::Leaf(candidates) = &nodes[arm as usize] else { continue };
        candidates.iter().for_each(|candidate| is_near[candidate.row as usize] = true);
    }
    2 * is_near.iter().filter(|&&is_near| is_near).count() < table.rows.len()
}

/// The pages for a table.
pub struct Pages {
    /// In the order in which they are read.
    pub levels: Vec<Level>,
    /// The entry for no row. One more is the entry for keys that are left to the tree.
    pub none: usize,
    budget: usize,
}

/// The pages that one run of the key indexes.
pub struct Level {
    /// The run.
    pub run: Run,
    /// One page after another. An entry is a page of the next level, or at the last level a row.
    pub entries: Vec<usize>,
    by_candidates: FxHashMap<Vec<Candidate>, usize>,
    by_entries: FxHashMap<Vec<usize>, usize>,
}

impl Pages {
    /// Nothing if the pages would be too large, or settle too few rows.
    pub fn new(table: &Table) -> Option<Self> {
        if !is_deep(table) {
            return None;
        }
        let decoding = table.rows.iter().enumerate().filter(|(_, pattern)| pattern.mode != Mode::Also);
        let candidates: Vec<Candidate> =
            decoding.flat_map(|(row, each)| each.cubes.iter().map(move |&cube| (row, cube, each.guarded))).collect();
        let level = |run| Level { run, entries: vec![], by_candidates: <_>::default(), by_entries: <_>::default() };
        let (levels, none) = (runs(&candidates).into_iter().map(level).collect(), table.rows.len());
        let mut pages = Self { levels, none, budget: ENTRIES[0] + ENTRIES[1] * none };
        pages.page(0, &candidates)?;
        let mut is_settled = vec![false; none + 2];
        pages.levels.last()?.entries.iter().for_each(|&entry| is_settled[entry] = true);
        (2 * is_settled.iter().filter(|&&is_settled| is_settled).count() > none).then_some(pages)
    }

    /// The entry that leads to the first of `candidates` to match, from level `depth` on.
    fn page(&mut self, depth: usize, candidates: &[Candidate]) -> Option<usize> {
        let Some(level) = self.levels.get(depth) else {
            return Some(match candidates.first() {
                None => self.none,
                Some(&(row, Cube::ANY, false)) => row,
                Some(_) => self.none + 1,
            });
        };
        if let Some(&page) = level.by_candidates.get(candidates) {
            return Some(page);
        }
        let run = level.run;
        self.budget = self.budget.checked_sub(1 << run.width)?;
        let mut arms = vec![Vec::<Candidate>::new(); 1 << run.width];
        for &(row, cube, is_guarded) in candidates {
            let rest = (row, Cube::new(cube.mask & !run.mask(), cube.value), is_guarded);
            for free in subsets(run.mask() & !cube.mask) {
                let arm = &mut arms[run.gather(cube.value | free) as usize];
                if !matches!(arm.last(), Some((_, Cube::ANY, false))) {
                    arm.push(rest);
                }
            }
        }
        let entries = arms.iter().map(|arm| self.page(depth + 1, arm)).collect::<Option<Vec<usize>>>()?;
        let level = &mut self.levels[depth];
        let page = *level.by_entries.entry(entries).or_insert_with_key(|entries| {
            level.entries.extend(entries);
            (level.entries.len() >> run.width) - 1
        });
        level.by_candidates.insert(candidates.to_vec(), page);
        Some(page)
    }

    /// Whether some keys are left to the tree.
    pub fn needs_tree(&self) -> bool {
        self.levels.last().is_none_or(|last| last.entries.contains(&(self.none + 1)))
    }
}

/// The runs of bits that most of `candidates` test.
fn runs(candidates: &[Candidate]) -> Vec<Run> {
    let tested = candidates.iter().fold(0, |mask, (_, cube, _)| mask | cube.mask);
    let (lowest, end) = (tested.trailing_zeros(), u128::BITS - tested.leading_zeros());
    let testing = |bit: u32| candidates.iter().filter(|(_, cube, _)| cube.mask >> bit & 1 == 1).count();
    let mut scores: Vec<usize> = (0..end).map(testing).collect();
    // Two runs can take in all of a short key. Of a longer one, rare bits would only make the pages larger.
    if end.saturating_sub(lowest) <= 2 * WIDEST_RUN {
        let lows = (lowest..end).step_by(WIDEST_RUN as usize);
        return lows.map(|low| Run { low, width: WIDEST_RUN.min(end - low) }).collect();
    }
    let mut runs = Vec::new();
    while runs.len() < LEVELS {
        let windows = scores.windows(WIDEST_RUN as usize).enumerate();
        let Some((start, window)) = windows.max_by_key(|(_, window)| window.iter().sum::<usize>()) else { break };
        let top = window.iter().copied().max().unwrap_or(0);
        let is_common = |&score: &usize| 2 * score > top;
        let Some((first, last)) = window.iter().position(is_common).zip(window.iter().rposition(is_common)) else {
            break;
        };
        runs.push(Run { low: (start + first) as u32, width: (last - first + 1) as u32 });
        scores[start + first..=start + last].fill(0);
    }
    runs
}
