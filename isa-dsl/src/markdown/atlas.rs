//! The decision tree behind an opcode map, and the grids that show its levels.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::bits::{Bits, Cube, Run, ones, subsets, width_of};
use crate::dispatch::{Candidate, Dispatch, Node};
use crate::model::{Format, Kind, Model};
use crate::term::{SELF_ARG, Term};

/// The most cells that rows may fill in the grid of an opcode column.
const MOST_CELLS: u128 = 1 << 17;

/// The patterns of an enum's named rows.
pub fn candidates(format: &Format) -> impl Iterator<Item = Candidate> {
    format.named_rows().flat_map(|(row, variant)| {
        let (row, guarded) = (row as u32, variant.conditional);
        variant.cubes.iter().map(move |&cube| Candidate { row, chunks: vec![cube], guarded })
    })
}

/// What lies under a node of the tree.
#[derive(PartialEq, Eq)]
pub struct Below {
    pub rows: BTreeSet<u32>,
    /// Whether they take every word that gets there.
    pub is_full: bool,
}

/// One level of the tree.
#[derive(Clone)]
pub struct Grid {
    /// The bits whose value numbers a cell.
    pub bits: Bits,
    /// So many of the lowest have one value in all rows, and only the numbers with that value get a cell.
    pub shift: u32,
    pub low: u128,
    /// The node of each cell that is no hole, by its number less those lowest bits.
    pub cells: BTreeMap<u128, u32>,
    /// Other bits that have one value in all rows, and those values.
    pub common: Vec<(Bits, u128)>,
}

impl Grid {
    /// The index of its last cell.
    pub fn last(&self) -> u128 {
        ones(self.bits.width() - self.shift)
    }

    /// The value of its bits in that cell.
    pub fn number(&self, cell: u128) -> u128 {
        cell << self.shift | self.low
    }
}

/// The tree of an enum. Its root is the last node, and is the opcode column if there is one.
pub struct Atlas {
    nodes: Vec<Node>,
    column: Option<Grid>,
    pub below: Vec<Below>,
}

impl Atlas {
    pub fn new(model: &Model, format: &Format) -> Self {
        let mut atlas = Self { nodes: Vec::new(), column: None, below: Vec::new() };
        let Some(bits) = opcode_column(model, format) else {
            atlas.add(candidates(format).collect());
            return atlas;
        };
        let mut arms: BTreeMap<u128, Vec<Candidate>> = BTreeMap::new();
        for each in candidates(format) {
            let (cube, open) = (each.chunks[0], bits.gather(!each.chunks[0].mask));
            let rest = Candidate { chunks: vec![Cube::new(cube.mask & !bits.mask(), cube.value)], ..each };
            subsets(open).for_each(|free| arms.entry(bits.gather(cube.value) | free).or_default().push(rest.clone()));
        }
        let first = arms.keys().next().copied().unwrap_or(0);
        let varying = arms.keys().fold(0, |mask, value| mask | value ^ first);
        // A small grid is easier to read whole.
        let shift = if varying == 0 || bits.width() <= 4 { 0 } else { varying.trailing_zeros() };
        let mut built: FxHashMap<Vec<Candidate>, u32> = FxHashMap::default();
        let node = |(value, arm): (u128, Vec<Candidate>)| {
            (value >> shift, *built.entry(arm.clone()).or_insert_with(|| atlas.add(arm)))
        };
        let cells: BTreeMap<u128, u32> = arms.into_iter().map(node).collect();
        let is_whole = shift == 0 && cells.len() as u128 > ones(bits.width());
        atlas.push(Node::Leaf(Vec::new()), cells.values().copied(), is_whole);
        atlas.column = Some(Grid { bits, shift, low: first & ones(shift), cells, common: Vec::new() });
        atlas
    }

    /// Adds the tree of `candidates`, and gives its root.
    fn add(&mut self, candidates: Vec<Candidate>) -> u32 {
        let start = self.nodes.len() as u32;
        for node in Dispatch::new(candidates).nodes {
            match node {
                Node::Leaf(ref candidates) => {
                    let is_full = candidates.iter().any(|each| !each.guarded && each.chunks[0].mask == 0);
                    self.below.push(Below { rows: candidates.iter().map(|each| each.row).collect(), is_full });
                    self.nodes.push(node);
                }
                Node::Switch { chunk, run, arms } => {
                    let arms: Vec<u32> = arms.into_iter().map(|arm| start + arm).collect();
                    self.push(Node::Switch { chunk, run, arms: arms.clone() }, arms.into_iter(), true);
                }
            }
        }
        self.root()
    }

    /// Adds a node with these `arms`. Unless `is_whole`, it has holes besides.
    fn push(&mut self, node: Node, arms: impl Iterator<Item = u32>, is_whole: bool) {
        let arms: BTreeSet<usize> = arms.map(|arm| arm as usize).collect();
        self.below.push(Below {
            rows: arms.iter().flat_map(|&arm| &self.below[arm].rows).copied().collect(),
            is_full: is_whole && arms.iter().all(|&arm| self.below[arm].is_full),
        });
        self.nodes.push(node);
    }

    pub fn root(&self) -> u32 {
        self.nodes.len() as u32 - 1
    }

    pub fn is_switch(&self, node: u32) -> bool {
        matches!(self.nodes[node as usize], Node::Switch { .. })
    }

    /// The grid of a node, unless it is a leaf. That of a switch leaves out the bits at either end that have one
    /// value in all its rows, or decide nothing.
    pub fn grid(&self, node: u32) -> Option<Grid> {
        let Node::Switch { run, arms, .. } = &self.nodes[node as usize] else {
            return self.column.clone().filter(|_| node == self.root());
        };
        let is_taken = |arm: &u32| !self.below[*arm as usize].rows.is_empty();
        let taken: Vec<u128> = (0..).zip(arms).filter(|(_, arm)| is_taken(arm)).map(|(value, _)| value).collect();
        let first = *taken.first()?;
        let varying = taken.iter().fold(0, |mask, value| mask | value ^ first);
        let decides = |bit: &u32| {
            (0..arms.len()).any(|at| self.below[arms[at] as usize] != self.below[arms[at ^ 1 << bit] as usize])
        };
        let deciding = (0..run.width).filter(decides).fold(0, |mask, bit| mask | 1 << bit) & varying;
        let is_whole = deciding == 0 || node == self.root() && deciding & 1 == 1;
        let (low, end) = if is_whole { (0, run.width) } else { (deciding.trailing_zeros(), width_of(deciding)) };
        let kept = Run { low, width: end - low };
        let cells = (0..=ones(kept.width)).map(|value| (value, arms[(first & !kept.mask() | value << low) as usize]));
        let dropped = Bits::from_mask(ones(run.width) & !kept.mask() & !varying);
        let common = dropped.runs().iter().map(|each| (Bits::run(run.low + each.low, each.width), each.gather(first)));
        let (bits, cells) = (Bits::run(run.low + low, kept.width), cells.filter(|(_, arm)| is_taken(arm)).collect());
        Some(Grid { bits, shift: 0, low: 0, cells, common: common.collect() })
    }
}

/// The bits that people call the opcode: all of an enum of values; or else, of the columns that most rows of an
/// opcode table have, the one that the most rows fix, and then the one with the most values.
fn opcode_column(model: &Model, format: &Format) -> Option<Bits> {
    let mut columns: Vec<(Bits, usize)> = Vec::new();
    for table in format.tables.iter().filter(|table| Some(table.row) == format.row) {
        for term in table.tested.iter().filter_map(|column| column.value.term()) {
            let bits = match &model.terms[term] {
                Term::Arg(SELF_ARG, _) => Bits::run(0, format.width),
                Term::Gather(word, bits) if matches!(model.terms[*word], Term::Arg(SELF_ARG, _)) => bits.clone(),
                _ => continue,
            };
            match columns.iter_mut().find(|(known, _)| *known == bits) {
                Some((_, rows)) => *rows += table.rows.len(),
                None => columns.push((bits, table.rows.len())),
            }
        }
    }
    columns.retain(|(_, rows)| 2 * rows > format.variants.len());
    let cubes = || candidates(format).map(|each| each.chunks[0]);
    let rank = |bits: &Bits| {
        let values: Vec<u128> =
            cubes().filter(|cube| !cube.mask & bits.mask() == 0).map(|cube| bits.gather(cube.value)).collect();
        let distinct = values.iter().collect::<FxHashSet<_>>().len();
        (distinct > 1, values.len(), distinct)
    };
    let column = match format.kind {
        Kind::Enum => Bits::run(0, format.width),
        _ => columns.into_iter().rev().map(|(bits, _)| bits).max_by_key(rank)?,
    };
    let cells = cubes().fold(0u128, |cells, cube| {
        cells.saturating_add(ones((column.mask() & !cube.mask).count_ones())).saturating_add(1)
    });
    (column.width() > 0 && (1..=MOST_CELLS).contains(&cells)).then_some(column)
}
