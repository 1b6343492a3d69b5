//! Opcode maps: the top of an enum's decision tree, as grids in which the holes show.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::atlas::{Atlas, Grid};
use super::inline::{self, code};
use super::reference::Reference;
use super::writer::{Target, Writer};
use crate::bits::Bits;
use crate::model::{Format, FormatId, Variant};
use crate::notation;

/// A cell with more names than this gets a map of its own.
const NAMES_IN_A_CELL: usize = 4;
/// No cell has more names than this.
const MOST_NAMES: usize = 16;
/// Maps of one enum.
const MOST_MAPS: usize = 40;
/// About so many characters fit across a page.
const PAGE_CHARACTERS: usize = 104;
const HOLE: &str = "·";

struct Maps<'a> {
    reference: &'a Reference<'a>,
    id: FormatId,
    format: &'a Format,
    atlas: Atlas,
}

impl<'a> Maps<'a> {
    fn new(reference: &'a Reference, id: FormatId) -> Self {
        let format = &reference.model[id];
        Self { reference, id, format, atlas: Atlas::new(reference.model, format) }
    }

    fn is_partial(&self, node: u32) -> bool {
        !self.atlas.below[node as usize].is_full
    }

    /// Such as `bits 2-6`.
    fn bits(&self, bits: &Bits) -> String {
        notation::bits_at(bits.width(), &self.reference.position(bits, self.format.width))
    }

    /// What all rows of `grid` have in the bits that it does not show.
    fn common(&self, grid: &Grid) -> Vec<String> {
        let low = (grid.shift > 0).then(|| (grid.bits.slice(&Bits::run(0, grid.shift)), grid.low));
        let equation =
            |(bits, value): &(Bits, u128)| format!("{} = {}", self.bits(bits), inline::number(*value, bits.width()));
        low.iter().chain(&grid.common).map(equation).collect()
    }

    fn target(&self, node: u32) -> Target {
        Target::Map(self.format.about.name.clone(), if node == self.atlas.root() { FIRST } else { node })
    }

    fn has_own_map(&self, node: u32) -> bool {
        self.atlas.below[node as usize].rows.len() > NAMES_IN_A_CELL && self.atlas.is_switch(node)
    }

    /// The content of a cell, and its width in characters.
    fn cell(&self, out: &Writer, node: u32, mapped: &BTreeSet<u32>) -> (String, usize) {
        let below = &self.atlas.below[node as usize];
        let shown = if mapped.contains(&node) { 1 } else { MOST_NAMES };
        let variants = below.rows.iter().take(shown).map(|&row| &self.format.variants[row as usize]);
        let width = variants.clone().map(|variant| variant.about.name.chars().count()).max().unwrap_or(1);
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
        let cells: BTreeMap<u128, _> =
            grid.cells.iter().map(|(&at, &node)| (at, self.cell(out, node, mapped))).collect();
        let across = |columns: u128| -> usize {
            let widths = |column| cells.iter().filter(move |(at, _)| *at % columns == column).map(|(_, cell)| cell.1);
            (0..columns).map(|column| widths(column).max().unwrap_or(1) + 4).sum()
        };
        let columns = if across(8) <= PAGE_CHARACTERS { 8 } else { 4 }.min(grid.last().saturating_add(1));
        let line = |start: u128| -> Vec<String> {
            (0..columns).map(|column| cells.get(&(start + column)).map_or(HOLE, |cell| &cell.0).to_owned()).collect()
        };
        let number = |cell: u128| inline::number(grid.number(cell), grid.bits.width());
        let corner = std::iter::once(super::table::capitalised(self.bits(&grid.bits)));
        if grid.last() < columns {
            let heading = |cell| if grid.shift == 0 { format!("{cell}") } else { number(cell) };
            let headings: Vec<String> = corner.chain((0..columns).map(heading)).collect();
            return out.centred(&headings, &[std::iter::once(String::new()).chain(line(0)).collect()]);
        }
        // The lines that have a row, and the first of each stretch between them. Equal lines are shown once.
        let filled = cells.keys().map(|at| at - at % columns);
        let starts: BTreeSet<u128> =
            filled.flat_map(|start| [Some(start), start.checked_add(columns)]).flatten().chain([0]).collect();
        let mut lines: Vec<(u128, Vec<String>)> =
            starts.range(..=grid.last()).map(|&start| (start, line(start))).collect();
        lines.dedup_by(|later, earlier| later.1 == earlier.1);
        let rows = lines.iter().enumerate().map(|(index, (start, line))| {
            let last = lines.get(index + 1).map_or(grid.last(), |(next, _)| next - 1);
            let label =
                if last - start < columns { number(*start) } else { format!("{}-{}", number(*start), number(last)) };
            std::iter::once(code(&label)).chain(line.iter().cloned()).collect()
        });
        let step = |column: u128| match column << grid.shift {
            step @ ..10 => format!("+{step}"),
            step => format!("+{step:#x}"),
        };
        out.centred(&corner.chain((0..columns).map(step)).collect::<Vec<_>>(), &rows.collect::<Vec<_>>());
    }
}

/// What a [`Target::Map`] has for the first map of an enum.
pub const FIRST: u32 = u32::MAX;

/// Adds the maps of an enum.
pub fn write(out: &mut Writer, reference: &Reference, id: FormatId) {
    let maps = Maps::new(reference, id);
    let mut queue = VecDeque::from([(maps.atlas.root(), Vec::<String>::new())]);
    let mut mapped = BTreeSet::new();
    while let Some((node, mut path)) = queue.pop_front() {
        let Some(grid) = maps.atlas.grid(node) else { continue };
        if node == maps.atlas.root() {
            out.heading(3, "Opcode map", maps.target(node));
            let has_italics = grid.cells.values().any(|&cell| maps.is_partial(cell));
            let italics = " Names in italics depend on further bits, and may leave holes there.";
            out.block(&format!("A dot is a hole.{}", if has_italics { italics } else { "" }));
        } else {
            out.heading(4, &format!("Where {}", path.join(", ")), maps.target(node));
        }
        let common = maps.common(&grid);
        if !common.is_empty() {
            out.block(&format!("All of these have {}.", common.join(" and ")));
        }
        if node != maps.atlas.root() {
            path.extend(common);
        }
        for &cell in grid.cells.values() {
            if maps.has_own_map(cell) && mapped.len() < MOST_MAPS && mapped.insert(cell) {
                let values = grid.cells.iter().filter(|(_, other)| **other == cell).map(|(&at, _)| grid.number(at));
                let values = inline::ranges(&values.collect::<Vec<_>>(), grid.bits.width());
                let values = values.replace('`', "").replace(", ", " or ");
                queue.push_back((cell, [&path[..], &[format!("{} = {values}", maps.bits(&grid.bits))]].concat()));
            }
        }
        maps.write_grid(out, &grid, &mapped);
    }
}

/// The holes in the first map of an enum, and a link to that map, if it has any.
pub fn holes(out: &Writer, reference: &Reference, id: FormatId) -> Option<String> {
    let maps = Maps::new(reference, id);
    let root = maps.atlas.root();
    if !maps.is_partial(root) {
        return None;
    }
    let Some(grid) = maps.atlas.grid(root) else { return Some("Any word that none of its rows takes.".to_owned()) };
    let (mut gaps, mut next) = (Vec::new(), Some(0));
    for &cell in grid.cells.keys() {
        gaps.extend(next.filter(|&next| next < cell).map(|next| (grid.number(next), grid.number(cell - 1))));
        next = cell.checked_add(1);
    }
    gaps.extend(next.filter(|&next| next <= grid.last()).map(|next| (grid.number(next), grid.number(grid.last()))));
    let partial = grid.cells.values().filter(|&&node| maps.is_partial(node)).count();
    let bits = inline::join(std::iter::once(maps.bits(&grid.bits)).chain(maps.common(&grid)), " with ");
    let free = grid.last().wrapping_sub(grid.cells.len() as u128).wrapping_add(1);
    let all = grid.last().checked_add(1).map_or("all".to_owned(), |all| all.to_string());
    let mut text =
        format!("In {bits}, {free} of {all} values {} no instruction", if free == 1 { "has" } else { "have" });
    if !gaps.is_empty() {
        text += &format!(": {}", inline::spans(&gaps, grid.bits.width()));
    }
    if partial > 0 {
        text += &format!(". Further bits may leave holes in {}", notation::counted(partial, "other"));
    }
    Some(format!("{text}. See the {}.", out.link("map", &maps.target(root))))
}
