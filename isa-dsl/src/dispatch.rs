//! Decision trees that find the first of many bit patterns to match.
//!
//! The subject is a list of 128-bit chunks: one for a table's key, several for a bundle's bytes.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::bits::{Bits, Cube, Run};

/// The widest jump table, in bits.
const WIDEST_SWITCH: u32 = 8;
/// The copies of patterns that any tree may make. Past its budget, the patterns that remain are tried in turn.
const BUDGET: usize = 1 << 15;
/// What each pattern adds to that.
const BUDGET_A_PATTERN: usize = 16;

/// One pattern of one row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Candidate {
    /// The row that it selects.
    pub row: u32,
    /// What each chunk must match. In a leaf, only what the switches above have not tested.
    pub chunks: Vec<Cube>,
    /// Whether the row has a further condition, and so may still refuse.
    pub guarded: bool,
}

impl Candidate {
    fn is_certain(&self) -> bool {
        !self.guarded && self.chunks.iter().all(|cube| cube.mask == 0)
    }
}

/// One step of a decision.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Node {
    /// Try these in order.
    Leaf(Vec<Candidate>),
    /// Jump on some bits.
    Switch {
        /// The chunk that holds them.
        chunk: usize,
        /// The bits.
        run: Run,
        /// For each of their values, an index into [`Dispatch::nodes`]. Arms may share a node.
        arms: Vec<u32>,
    },
}

/// A decision tree. Its root is the last node.
#[derive(Clone, Debug)]
pub struct Dispatch {
    /// Children come before their parents.
    pub nodes: Vec<Node>,
}

impl Dispatch {
    /// A tree for `candidates`, of which the earlier wins.
    pub fn new(candidates: Vec<Candidate>) -> Self {
        let budget = BUDGET + BUDGET_A_PATTERN * candidates.len();
        let mut builder = Builder { nodes: Vec::new(), built: FxHashMap::default(), budget };
        builder.build(candidates);
        Self { nodes: builder.nodes }
    }

    /// For each node, how many switches lead to it.
    pub fn parents(&self) -> Vec<usize> {
        let mut parents = vec![0; self.nodes.len()];
        for node in &self.nodes {
            let Node::Switch { arms, .. } = node else { continue };
            arms.iter().collect::<FxHashSet<_>>().into_iter().for_each(|&child| parents[child as usize] += 1);
        }
        parents
    }

    /// The first row that matches. `holds` is asked about guarded rows only.
    #[inline]
    pub fn find(&self, chunk_at: impl Fn(usize) -> u128, mut holds: impl FnMut(u32) -> bool) -> Option<u32> {
        let mut node = self.nodes.last()?;
        loop {
            match node {
                Node::Switch { chunk, run, arms } => {
                    node = &self.nodes[arms[run.gather(chunk_at(*chunk)) as usize] as usize];
                }
                Node::Leaf(candidates) => {
                    let fits = |(index, cube): (usize, &Cube)| cube.mask == 0 || cube.matches(chunk_at(index));
                    let found = candidates
                        .iter()
                        .find(|each| each.chunks.iter().enumerate().all(fits) && (!each.guarded || holds(each.row)));
                    return found.map(|each| each.row);
                }
            }
        }
    }
}

struct Builder {
    nodes: Vec<Node>,
    built: FxHashMap<Vec<Candidate>, u32>,
    budget: usize,
}

impl Builder {
    /// Pays for the copies that a switch makes, if it can.
    fn affords(&mut self, candidates: &[Candidate], chunk: usize, run: Run) -> bool {
        let tested = |each: &Candidate| each.chunks.get(chunk).map_or(0, |cube| cube.mask);
        let copies: usize = candidates.iter().map(|each| 1 << (run.mask() & !tested(each)).count_ones()).sum();
        self.budget.checked_sub(copies).map(|left| self.budget = left).is_some()
    }

    fn build(&mut self, mut candidates: Vec<Candidate>) -> u32 {
        if let Some(certain) = candidates.iter().position(Candidate::is_certain) {
            candidates.truncate(certain + 1);
        }
        if let Some(&node) = self.built.get(&candidates) {
            return node;
        }
        let node = match best_switch(&candidates).filter(|&(chunk, run)| self.affords(&candidates, chunk, run)) {
            Some((chunk, run)) => {
                let arms = split(&candidates, chunk, run).into_iter().map(|arm| self.build(arm)).collect();
                Node::Switch { chunk, run, arms }
            }
            None => Node::Leaf(candidates.clone()),
        };
        self.nodes.push(node);
        self.built.insert(candidates, self.nodes.len() as u32 - 1);
        self.nodes.len() as u32 - 1
    }
}

/// The candidates that remain for each value of `run`.
fn split(candidates: &[Candidate], chunk: usize, run: Run) -> Vec<Vec<Candidate>> {
    let mut arms = vec![Vec::new(); 1 << run.width];
    for candidate in candidates {
        let mut rest = candidate.clone();
        let tested = rest.chunks.get_mut(chunk).map_or(Cube::ANY, |cube| {
            let tested = *cube;
            *cube = Cube::new(cube.mask & !run.mask(), cube.value);
            tested
        });
        for free in crate::bits::subsets(run.mask() & !tested.mask) {
            arms[run.gather(tested.value | free) as usize].push(rest.clone());
        }
    }
    arms
}

/// Of the bits on which candidates disagree, the one that most of them test, with its like neighbours.
fn best_switch(candidates: &[Candidate]) -> Option<(usize, Run)> {
    if candidates.len() < 2 {
        return None;
    }
    let chunks = candidates.iter().map(|each| each.chunks.len()).max()?;
    let mut counts = vec![[[0usize; 2]; 128]; chunks];
    for (chunk, cube) in candidates.iter().flat_map(|each| each.chunks.iter().enumerate()) {
        for run in Bits::from_mask(cube.mask).runs() {
            for bit in run.low..=run.high() {
                counts[chunk][bit as usize][(cube.value >> bit & 1) as usize] += 1;
            }
        }
    }
    let mut best = None;
    for (chunk, bits) in counts.iter().enumerate() {
        for (bit, &[zeros, ones]) in bits.iter().enumerate() {
            let score = (zeros + ones, zeros.min(ones));
            if score.1 > 0 && best.is_none_or(|(most, _, _)| score > most) {
                best = Some((score, chunk, bit));
            }
        }
    }
    let ((most, _), chunk, bit) = best?;
    let tested = |bit: Option<usize>| bit.and_then(|bit| counts[chunk].get(bit)).map_or(0, |[a, b]| a + b);
    let (mut low, mut high) = (bit, bit);
    while high - low + 1 < WIDEST_SWITCH as usize {
        let (below, above) = (tested(low.checked_sub(1)), tested(Some(high + 1)));
        if 2 * below.max(above) <= most {
            break;
        }
        if below > above { low -= 1 } else { high += 1 }
    }
    Some((chunk, Run { low: low as u32, width: (high - low + 1) as u32 }))
}
