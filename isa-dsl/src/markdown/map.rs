//! Opcode maps: the top of an enum's decision tree, as grids in which the holes show.

use std::collections::{BTreeSet, VecDeque};

use super::inline::{self, code};
use super::reference::{Reference, named_rows};
use super::writer::{Target, Writer};
use crate::bits::{Bits, Run, ones};
use crate::dispatch::{Candidate, Dispatch, Node};
use crate::model::{Format, FormatId};

/// A cell with more names than this gets a map of its own.
const NAMES_IN_A_CELL: usize = 4;
/// Maps of one enum.
const MOST_MAPS: usize = 40;
/// About so many characters fit across a page.
const PAGE_CHARACTERS: usize = 104;

/// The tree that finds an enum's named rows.
pub fn tree(format: &Format) -> Dispatch {
    let candidates = named_rows(format).flat_map(|(row, variant)| {
        variant.cubes.iter().map(move |&cube| Candidate {
            row: row as u32,
            chunks: vec![cube],
            guarded: variant.conditional,
        })
    });
    Dispatch::new(candidates.collect())
}

/// What lies under a node of the tree.
#[derive(Default)]
struct Below {
    rows: BTreeSet<u32>,
    /// Whether they take every word that gets there.
    is_full: bool,
}

/// One switch of the tree, less the bits at either end that have one value in all its rows.
struct Grid {
    run: Run,
    /// The node for each value of `run`.
    cells: Vec<u32>,
    /// The bits that were left out, and their values.
    common: Vec<(Run, u128)>,
}

struct Atlas<'a> {
    reference: &'a Reference<'a>,
    id: FormatId,
    format: &'a Format,
    tree: Dispatch,
    below: Vec<Below>,
}

impl<'a> Atlas<'a> {
    fn new(reference: &'a Reference, id: FormatId) -> Self {
        let format = &reference.model[id];
        let (tree, mut below) = (tree(format), Vec::<Below>::new());
        for node in &tree.nodes {
            below.push(match node {
                Node::Leaf(candidates) => Below {
                    rows: candidates.iter().map(|each| each.row).collect(),
                    is_full: candidates.iter().any(|each| !each.guarded && each.chunks[0].mask == 0),
                },
                Node::Switch { arms, .. } => {
                    let arms: BTreeSet<usize> = arms.iter().map(|&arm| arm as usize).collect();
                    Below {
                        rows: arms.iter().flat_map(|&arm| &below[arm].rows).copied().collect(),
                        is_full: arms.iter().all(|&arm| below[arm].is_full),
                    }
                }
            });
        }
        Self { reference, id, format, tree, below }
    }

    fn root(&self) -> u32 {
        self.tree.nodes.len() as u32 - 1
    }

    fn is_free(&self, node: u32) -> bool {
        self.below[node as usize].rows.is_empty()
    }

    fn grid(&self, node: u32) -> Option<Grid> {
        let Node::Switch { run, arms, .. } = &self.tree.nodes[node as usize] else { return None };
        let taken: Vec<u128> =
            (0..).zip(arms).filter(|(_, arm)| !self.is_free(**arm)).map(|(value, _)| value).collect();
        let first = *taken.first()?;
        let varying = taken.iter().fold(0, |mask, value| mask | value ^ first);
        // An opcode that is a whole field keeps its familiar numbers.
        let is_whole = varying == 0 || node == self.root() && varying & 1 == 1;
        let low = if is_whole { 0 } else { varying.trailing_zeros() };
        let end = if is_whole { run.width } else { crate::bits::width_of(varying) };
        let kept = Run { low, width: end - low };
        let cells = (0..=ones(kept.width)).map(|value| arms[(first & !kept.mask() | value << low) as usize]).collect();
        let dropped = Bits::from_mask(ones(run.width) & !kept.mask());
        let common = dropped.runs().iter().map(|each| (Run { low: run.low + each.low, ..*each }, each.gather(first)));
        Some(Grid { run: Run { low: run.low + low, ..kept }, cells, common: common.collect() })
    }

    /// Such as `bits 2-6`.
    fn bits(&self, run: Run) -> String {
        let position = self.reference.position(&Bits::run(run.low, run.width), self.format.width);
        format!("bit{} {position}", if run.width == 1 { "" } else { "s" })
    }

    fn equation(&self, run: Run, value: u128) -> String {
        format!("{} = {}", self.bits(run), inline::number(value, run.width))
    }

    fn target(&self, node: u32) -> Target {
        Target::Map(self.format.about.name.clone(), node)
    }

    fn has_own_map(&self, node: u32) -> bool {
        self.below[node as usize].rows.len() > NAMES_IN_A_CELL
            && matches!(self.tree.nodes[node as usize], Node::Switch { .. })
    }

    /// The content of a cell, and its width in characters.
    fn cell(&self, out: &Writer, node: u32, mapped: &BTreeSet<u32>) -> (String, usize) {
        let below = &self.below[node as usize];
        let variants = below.rows.iter().map(|&row| &self.format.variants[row as usize]);
        if mapped.contains(&node) {
            let label = format!("{} more", below.rows.len());
            return (format!("**{}**", out.link(&label, &self.target(node))), label.len());
        }
        let mark = if below.is_full { "" } else { "*" };
        let name = |variant: &crate::model::Variant| {
            let label = format!("{mark}{}{mark}", inline::text(variant.about.name.trim()));
            out.link(&label, &self.reference.row_target(self.id, variant))
        };
        let width = variants.clone().map(|variant| variant.about.name.chars().count()).max();
        width.map_or(("·".to_owned(), 1), |width| (inline::join(variants.map(name), "<br>"), width))
    }

    fn write_grid(&self, out: &mut Writer, grid: &Grid, mapped: &BTreeSet<u32>) {
        let cells: Vec<(String, usize)> = grid.cells.iter().map(|&node| self.cell(out, node, mapped)).collect();
        let across = |columns: usize| -> usize {
            let widest =
                |column| cells.iter().skip(column).step_by(columns).map(|(_, width)| *width).max().unwrap_or(0);
            (0..columns).map(|column| widest(column) + 4).sum()
        };
        let columns =
            [8, 4].into_iter().find(|&columns| across(columns) <= PAGE_CHARACTERS).unwrap_or(4).min(cells.len());
        let number = |value: usize| inline::number(value as u128, grid.run.width);
        let lines: Vec<(usize, &[u32])> = (0..).step_by(columns).zip(grid.cells.chunks(columns)).collect();
        let is_empty = |line: &(usize, &[u32])| line.1.iter().all(|&node| self.is_free(node));
        let rows = lines.chunk_by(|a, b| is_empty(a) && is_empty(b)).map(|lines| {
            let start = lines[0].0;
            let label = match lines.len() {
                1 => number(start),
                several => format!("{}-{}", number(start), number(start + several * columns - 1)),
            };
            std::iter::once(code(&label))
                .chain(cells[start..][..columns].iter().map(|(cell, _)| cell.clone()))
                .collect()
        });
        let corner = super::table::capitalised(self.bits(grid.run));
        let headings: Vec<String> =
            std::iter::once(corner).chain((0..columns).map(|column| format!("+{column}"))).collect();
        out.centred(&headings, &rows.collect::<Vec<_>>());
    }
}

/// Adds the maps of an enum.
pub fn write(out: &mut Writer, reference: &Reference, id: FormatId) {
    let atlas = Atlas::new(reference, id);
    let mut queue = VecDeque::from([(atlas.root(), Vec::<String>::new())]);
    let mut mapped = BTreeSet::new();
    while let Some((node, mut path)) = queue.pop_front() {
        let Some(grid) = atlas.grid(node) else { continue };
        if node == atlas.root() {
            out.heading(3, "Opcode map", atlas.target(node));
            out.block("A dot is a hole. Names in italics depend on further bits, and may leave holes there.");
        } else {
            out.heading(4, &format!("Where {}", path.join(", ")), atlas.target(node));
        }
        let common: Vec<String> = grid.common.iter().map(|&(run, value)| atlas.equation(run, value)).collect();
        if !common.is_empty() {
            out.block(&format!("All of these have {}.", common.join(" and ")));
        }
        path.extend(common);
        for &cell in &grid.cells {
            if atlas.has_own_map(cell) && mapped.len() < MOST_MAPS && mapped.insert(cell) {
                let values = (0..).zip(&grid.cells).filter(|(_, other)| **other == cell).map(|(value, _)| value);
                let values =
                    inline::ranges(&values.collect::<Vec<_>>(), grid.run.width).replace('`', "").replace(", ", " or ");
                queue.push_back((cell, [&path[..], &[format!("{} = {values}", atlas.bits(grid.run))]].concat()));
            }
        }
        atlas.write_grid(out, &grid, &mapped);
    }
}

/// The holes in the first map of an enum, and a link to that map, if it has any.
pub fn holes(out: &Writer, reference: &Reference, id: FormatId) -> Option<String> {
    let atlas = Atlas::new(reference, id);
    let grid = atlas.grid(atlas.root()).filter(|_| !atlas.below[atlas.root() as usize].is_full)?;
    let free: Vec<u128> =
        (0..).zip(&grid.cells).filter(|(_, node)| atlas.is_free(**node)).map(|(value, _)| value).collect();
    let partial =
        grid.cells.iter().filter(|&&node| !atlas.is_free(node) && !atlas.below[node as usize].is_full).count();
    let mut text =
        format!("In {}, {} of {} values have no instruction", atlas.bits(grid.run), free.len(), grid.cells.len());
    if !free.is_empty() {
        text += &format!(": {}", inline::ranges(&free, grid.run.width));
    }
    if partial > 0 {
        text += &format!(". Further bits may leave holes in {}", inline::count(partial, "other"));
    }
    Some(format!("{text}. See the {}.", out.link("map", &atlas.target(atlas.root()))))
}
