//! Opcode maps: the top of an enum's decision tree, as grids in which the holes show.

use std::collections::{BTreeSet, VecDeque};

use super::inline::{self, code};
use super::reference::Reference;
use super::writer::{Target, Writer};
use crate::bits::{Bits, Cube, Run, ones, width_of};
use crate::dispatch::{Candidate, Dispatch, Node};
use crate::model::{Format, FormatId, Kind, Variant};
use crate::notation;

/// A cell with more names than this gets a map of its own.
const NAMES_IN_A_CELL: usize = 4;
/// No cell has more names than this.
const MOST_NAMES: usize = 16;
/// The map of an enum with no more bits than this shows all its values.
const WHOLE_BITS: u32 = 8;
/// Maps of one enum.
const MOST_MAPS: usize = 40;
/// About so many characters fit across a page.
const PAGE_CHARACTERS: usize = 104;

fn candidates(format: &Format) -> impl Iterator<Item = Candidate> {
    format.named_rows().flat_map(|(row, variant)| {
        let (row, guarded) = (row as u32, variant.conditional);
        variant.cubes.iter().map(move |&cube| Candidate { row, chunks: vec![cube], guarded })
    })
}

/// The tree that finds an enum's named rows. That of a narrow enum of values is one switch on all its bits.
pub fn tree(format: &Format) -> Dispatch {
    if format.kind != Kind::Enum || !(1..=WHOLE_BITS).contains(&format.width) {
        return Dispatch::new(candidates(format).collect());
    }
    let leaf = |value| {
        let matching = candidates(format).filter(|each| each.chunks[0].matches(value));
        let mut found: Vec<Candidate> = matching.map(|each| Candidate { chunks: vec![Cube::ANY], ..each }).collect();
        found.truncate(found.iter().position(|each| !each.guarded).map_or(found.len(), |certain| certain + 1));
        Node::Leaf(found)
    };
    let root =
        Node::Switch { chunk: 0, run: Run { low: 0, width: format.width }, arms: (0..1 << format.width).collect() };
    Dispatch { nodes: (0..=ones(format.width)).map(leaf).chain([root]).collect() }
}

/// What lies under a node of the tree.
#[derive(PartialEq, Eq)]
struct Below {
    rows: BTreeSet<u32>,
    /// Whether they take every word that gets there.
    is_full: bool,
}

/// One switch of the tree, less the bits at either end that have one value in all its rows, or decide nothing.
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

    fn is_partial(&self, node: u32) -> bool {
        !self.is_free(node) && !self.below[node as usize].is_full
    }

    fn grid(&self, node: u32) -> Option<Grid> {
        let Node::Switch { run, arms, .. } = &self.tree.nodes[node as usize] else { return None };
        let taken: Vec<u128> =
            (0..).zip(arms).filter(|(_, arm)| !self.is_free(**arm)).map(|(value, _)| value).collect();
        let first = *taken.first()?;
        let varying = taken.iter().fold(0, |mask, value| mask | value ^ first);
        let decides = |bit: &u32| {
            (0..arms.len()).any(|at| self.below[arms[at] as usize] != self.below[arms[at ^ 1 << bit] as usize])
        };
        let deciding = (0..run.width).filter(decides).fold(0, |mask, bit| mask | 1 << bit) & varying;
        // An opcode that is a whole field keeps its familiar numbers.
        let is_whole = deciding == 0 || node == self.root() && (deciding & 1 == 1 || run.width == self.format.width);
        let (low, end) = if is_whole { (0, run.width) } else { (deciding.trailing_zeros(), width_of(deciding)) };
        let kept = Run { low, width: end - low };
        let cells = (0..=ones(kept.width)).map(|value| arms[(first & !kept.mask() | value << low) as usize]).collect();
        let dropped = Bits::from_mask(ones(run.width) & !kept.mask() & !varying);
        let common = dropped.runs().iter().map(|each| (Run { low: run.low + each.low, ..*each }, each.gather(first)));
        Some(Grid { run: Run { low: run.low + low, ..kept }, cells, common: common.collect() })
    }

    /// Such as `bits 2-6`.
    fn bits(&self, run: Run) -> String {
        let position = self.reference.position(&Bits::run(run.low, run.width), self.format.width);
        notation::bits_at(run.width, &position)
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
        let shown = if mapped.contains(&node) { 1 } else { MOST_NAMES };
        let variants = below.rows.iter().take(shown).map(|&row| &self.format.variants[row as usize]);
        let Some(width) = variants.clone().map(|variant| variant.about.name.chars().count()).max() else {
            return ("·".to_owned(), 1);
        };
        let mark = if below.is_full || mapped.contains(&node) { "" } else { "*" };
        let name = |variant: &Variant| {
            let label = format!("{mark}{}{mark}", inline::text(variant.about.name.trim()));
            out.link(&label, &self.reference.row_target(self.id, variant))
        };
        let more = (below.rows.len() > shown).then(|| format!("{} more", below.rows.len() - shown));
        let more = more.map(|label| format!("**{}**", out.link(&label, &self.target(node))));
        (inline::join(variants.map(name).chain(more), "<br>"), width)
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
        let lines: Vec<(usize, &[(String, usize)])> = (0..).step_by(columns).zip(cells.chunks(columns)).collect();
        let corner = super::table::capitalised(self.bits(grid.run));
        if let [(_, line)] = lines[..] {
            let headings: Vec<String> =
                std::iter::once(corner).chain((0..columns).map(|value| value.to_string())).collect();
            let row = std::iter::once(String::new()).chain(line.iter().map(|(cell, _)| cell.clone()));
            return out.centred(&headings, &[row.collect()]);
        }
        let rows = lines.chunk_by(|a, b| a.1 == b.1).map(|equal| {
            let (start, line) = equal[0];
            let label = match equal.len() {
                1 => number(start),
                several => format!("{}-{}", number(start), number(start + several * columns - 1)),
            };
            std::iter::once(code(&label)).chain(line.iter().map(|(cell, _)| cell.clone())).collect()
        });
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
            let has_italics = grid.cells.iter().any(|&cell| atlas.is_partial(cell));
            let italics = " Names in italics depend on further bits, and may leave holes there.";
            out.block(&format!("A dot is a hole.{}", if has_italics { italics } else { "" }));
        } else {
            out.heading(4, &format!("Where {}", path.join(", ")), atlas.target(node));
        }
        let common: Vec<String> = grid.common.iter().map(|&(run, value)| atlas.equation(run, value)).collect();
        if !common.is_empty() {
            out.block(&format!("All of these have {}.", common.join(" and ")));
        }
        if node != atlas.root() {
            path.extend(common);
        }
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
    if atlas.below[atlas.root() as usize].is_full {
        return None;
    }
    let Some(grid) = atlas.grid(atlas.root()) else { return Some("Any word that none of its rows takes.".to_owned()) };
    let free: Vec<u128> =
        (0..).zip(&grid.cells).filter(|(_, node)| atlas.is_free(**node)).map(|(value, _)| value).collect();
    let partial = grid.cells.iter().filter(|&&node| atlas.is_partial(node)).count();
    let common = grid.common.iter().map(|&(run, value)| format!(" with {}", atlas.equation(run, value)));
    let bits: String = std::iter::once(atlas.bits(grid.run)).chain(common).collect();
    let verb = if free.len() == 1 { "has" } else { "have" };
    let mut text = format!("In {bits}, {} of {} values {verb} no instruction", free.len(), grid.cells.len());
    if !free.is_empty() {
        text += &format!(": {}", inline::ranges(&free, grid.run.width));
    }
    if partial > 0 {
        text += &format!(". Further bits may leave holes in {}", notation::counted(partial, "other"));
    }
    Some(format!("{text}. See the {}.", out.link("map", &atlas.target(atlas.root()))))
}
