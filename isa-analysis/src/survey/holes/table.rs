//! The named rows of an enum, as the space that is taken and as models for new rows.

use isa_dsl::bits::{Cube, ones};
use isa_dsl::model::{Format, FormatId, Model, RowLine, TableLines, Variant};
use isa_dsl::term::{Mode, SELF_ARG, Support};
use rustc_hash::FxHashSet;

use super::tree::{Tree, conflicts};
use crate::survey::infer::statistics::counts;

/// The search for near rows widens until it has this many.
const NEIGHBOURS: usize = 24;
/// No more near rows than this are weighed.
const MOST_NEIGHBOURS: usize = 256;

/// A named row.
pub struct Row<'a> {
    pub header: &'a TableLines,
    pub line: &'a RowLine,
    pub variant: &'a Variant,
    /// The format of an opcode.
    pub layout: Option<&'a Format>,
    /// The bits of each tested column.
    pub columns: Vec<u128>,
    /// The bits that a row modelled on it fixes. A range may leave others of its column to a field.
    pub opcode: u128,
}

impl Row<'_> {
    /// Whether its `if` cell or a computed column may refuse a word, rather than its format's `where`.
    pub fn is_guarded(&self) -> bool {
        self.variant.conditional && self.layout.is_none_or(|layout| layout.conditions.is_empty())
    }

    /// The words of a row like this one that takes `word`, if there can be one.
    pub fn moved_to(&self, word: u128) -> Option<Vec<Cube>> {
        let fits = self.layout.is_none_or(|layout| layout.conditions.is_empty() && layout.fixed.matches(word));
        let mut cubes = Vec::new();
        for cube in &self.variant.cubes {
            let moved = Cube::new(cube.mask | self.opcode, cube.value & !self.opcode | word & self.opcode);
            if !cubes.contains(&moved) {
                cubes.push(moved);
            }
        }
        (fits && self.opcode != 0 && cubes.iter().any(|cube| cube.matches(word))).then_some(cubes)
    }

    /// The bits in which `word` differs from the nearest of its patterns.
    pub fn wrong(&self, word: u128) -> u128 {
        let wrong = self.variant.cubes.iter().map(|&cube| conflicts(cube, Cube::new(u128::MAX, word)));
        wrong.min_by_key(|wrong| wrong.count_ones()).unwrap_or(u128::MAX)
    }
}

/// An enum's named rows, in order.
pub struct Table<'a> {
    pub format: &'a Format,
    pub rows: Vec<Row<'a>>,
    /// The bits that any row depends on. The others cannot tell opcodes apart.
    pub tested: u128,
    /// The opcode's bits if they are the same in nine rows of ten, and otherwise none.
    usual: u128,
    tree: Tree,
    /// What the other words of the stream take of its bits, if `code` lists it.
    rivals: Tree,
}

impl<'a> Table<'a> {
    pub fn new(model: &'a Model, id: FormatId) -> Self {
        let (format, mut rows) = (&model[id], Vec::new());
        for header in format.tables.iter().filter(|header| Some(header.row) == format.row) {
            let columns = header.tested.iter().map(|column| {
                let mut support = Support::default();
                column.value.term().into_iter().for_each(|term| support.add_term(&model.terms, term, u128::MAX));
                support.mask(SELF_ARG)
            });
            let columns: Vec<u128> = columns.collect();
            for line in &header.rows {
                let variant = &format.variants[line.index as usize];
                let layout = variant.word.as_ref().map(|word| &model[word.format]);
                let fields = layout.iter().flat_map(|layout| layout.named_fields());
                let in_fields = fields.fold(0, |mask, (field, _)| mask | field.bits.mask());
                let opcode = (variant.tested & !in_fields | Cube::common(&variant.cubes).mask) & ones(format.width);
                if variant.is_named() {
                    rows.push(Row { header, line, variant, layout, columns: columns.clone(), opcode });
                }
            }
        }
        let cubes = || rows.iter().zip(0..).flat_map(|(row, at)| row.variant.cubes.iter().map(move |&cube| (cube, at)));
        let tested = cubes().fold(0, |mask, (cube, at): (Cube, usize)| mask | cube.mask | rows[at].opcode);
        let tree = Tree::new(cubes().collect());
        let rivals = rivals(model, id);
        let tested =
            rivals.iter().fold(if tested == 0 { ones(format.width) } else { tested }, |mask, cube| mask | cube.mask);
        let shapes = counts(rows.iter().map(|row| row.opcode));
        let usual = shapes.into_iter().find(|(_, count)| 10 * count >= 9 * rows.len()).map_or(0, |(mask, _)| mask);
        Self { format, tested, usual, tree, rows, rivals: Tree::new(rivals.into_iter().zip(0..).collect()) }
    }

    /// The rows whose patterns share a word with `cube`, in order.
    pub fn meeting(&self, cube: Cube) -> Vec<usize> {
        let mut rows = self.tree.meeting(cube);
        rows.sort_unstable();
        rows.dedup();
        rows
    }

    /// Whether no row, other than those in `ignored`, and no other word of the stream has a word of `cube`.
    pub fn is_free(&self, cube: Cube, ignored: &[usize]) -> bool {
        !self.tree.any(cube, 0, &mut |_, row| !ignored.contains(&row)) && !self.rivals.any(cube, 0, &mut |_, _| true)
    }

    /// Whether `words` have just two values where nearly all rows have their opcode. Two opcodes are then likelier
    /// than a shorter one.
    pub fn are_two_opcodes(&self, words: impl Iterator<Item = u128>) -> bool {
        words.map(|word| word & self.usual).collect::<FxHashSet<_>>().len() == 2
    }

    /// The rows that differ from `word` in the fewest bits, the nearest first.
    pub fn near(&self, word: u128) -> Vec<usize> {
        let mut found = Vec::new();
        for distance in 0..=self.tested.count_ones() {
            self.tree.any(Cube::new(u128::MAX, word), distance, &mut |_, row| {
                if !found.contains(&row) {
                    found.push(row);
                }
                found.len() == MOST_NEIGHBOURS
            });
            if found.len() >= NEIGHBOURS.min(self.rows.len()) {
                break;
            }
        }
        found.sort_by_cached_key(|&row| (self.rows[row].wrong(word).count_ones(), row));
        found
    }

    /// The row with this index among the enum's variants.
    pub fn row_of(&self, variant: usize) -> Option<usize> {
        self.rows.binary_search_by_key(&(variant as u32), |row| row.line.index).ok()
    }

    /// Whether other opcodes are told from the row `wider` by the bits `field`: those that it gives way to with
    /// its `else`, or most of its neighbours.
    pub fn is_opcode_elsewhere(&self, wider: usize, field: u128, word: u128) -> bool {
        let row = &self.rows[wider];
        let tests = |other: &usize| self.rows[*other].opcode & field == field;
        let above = row.variant.cubes.iter().flat_map(|&cube| self.meeting(cube)).filter(|&other| other < wider);
        let near = self.near(word).into_iter().filter(|&other| other != wider);
        let near: Vec<usize> = near.filter(|&other| self.rows[other].wrong(word).count_ones() <= 2).collect();
        field & !row.opcode != 0
            && (row.variant.mode == Mode::Else && above.into_iter().any(|other| tests(&other))
                || 2 * near.iter().filter(|other| tests(other)).count() > near.len())
    }
}

/// The patterns of the other words that `code` lists beside `table`, each where its first bytes lie in a word of `table`.
fn rivals(model: &Model, table: FormatId) -> Vec<Cube> {
    let words = || model.code.iter().map(|&unit| &model[unit]).filter(|unit| !unit.is_bundle).map(|unit| unit.format);
    let (width, mut cubes) = (model[table].width, Vec::new());
    for other in words().filter(|&id| id != table && words().any(|id| id == table)).map(|id| &model[id]) {
        let place = |bits: u128| match model.big_endian {
            true => bits << (128 - other.width) >> (128 - width),
            false => bits & ones(width),
        };
        let own = other.named_rows().flat_map(|(_, row)| &row.cubes).chain(other.row.is_none().then_some(&other.fixed));
        cubes.extend(own.map(|cube| Cube::new(place(cube.mask), place(cube.value))).filter(|cube| cube.mask != 0));
    }
    cubes
}
