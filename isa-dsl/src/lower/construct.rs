//! What the constructor of an opcode tries, and what the builder of a format takes.

use super::operands::table_of;
use crate::bits::Cube;
use crate::model::{Format, Kind, Value, Variant};
use crate::term::{Mode, Reads, SELF_ARG, Terms};

/// The most patterns of a row that its constructor tries.
const TRIED_PATTERNS: usize = 16;

/// How a word that has a row's operands is made a word of that row.
#[derive(Clone, Debug)]
pub struct Attempts {
    /// What remains of each pattern beside the operands. They are tried in order.
    pub rests: Vec<Cube>,
    /// The patterns of earlier rows that take some words of an `else` row.
    pub taken: Vec<Cube>,
    /// Whether only decoding tells that a word is the row's. Otherwise it must match the row's patterns, and none
    /// of `taken`.
    pub must_decode: bool,
    /// Whether the first attempt is sure to be the row's.
    pub is_certain: bool,
}

impl Attempts {
    /// For `row` of `table`, whose operands settle the bits `settled`.
    pub fn new(table: &Format, row: &Variant, settled: u128) -> Self {
        let mut rests: Vec<Cube> = Vec::new();
        for rest in row.cubes.iter().map(|cube| Cube::new(cube.mask & !settled, cube.value)) {
            if rests.len() < TRIED_PATTERNS && !rests.contains(&rest) {
                rests.push(rest);
            }
        }
        let overlaps = |other: &Variant| other.cubes.iter().any(|a| row.cubes.iter().any(|&b| a.meet(b).is_some()));
        let earlier = table.variants.iter().take_while(|other| row.mode == Mode::Else && !std::ptr::eq(*other, row));
        let rivals: Vec<&Variant> = earlier.filter(|other| other.mode != Mode::Also && overlaps(other)).collect();
        let must_decode = row.conditional || rivals.iter().any(|rival| rival.conditional);
        let is_within = |first: &Cube| first.outside(&row.cubes, &mut (1 << 12)) == Some(None);
        let is_certain = !must_decode && row.mode != Mode::Else && rests.first().is_some_and(is_within);
        let taken = rivals.iter().flat_map(|rival| rival.cubes.iter().copied()).collect();
        Self { rests, taken, must_decode, is_certain }
    }
}

/// Whether a row gives `none` for `column`.
pub fn has_empty_cell(terms: &Terms, column: &Value) -> bool {
    let term = column.value.term();
    term.is_some_and(|term| terms.operands(term).iter().skip(1).any(|&cell| terms.facts(cell).fallible))
}

/// The values that the builder of `format` takes. It has none unless a table gives one of them.
pub fn builder_values<'a>(terms: &Terms, format: &'a Format) -> Vec<&'a Value> {
    let (mut values, mut has_column) = (Vec::new(), false);
    for (index, value) in format.values.iter().enumerate() {
        let Some(reads) = value.value.term().map(|term| terms.facts(term).reads) else { continue };
        let is_column = table_of(format, index).is_some();
        if reads.any(Reads::arg(SELF_ARG)) && (is_column || !reads.any(Reads::CONTEXT)) {
            has_column |= is_column;
            values.push(value);
        }
    }
    if has_column && format.kind != Kind::Enum { values } else { Vec::new() }
}

/// How to tell that a value between the bounds of `row` of the enum `format` is that row's: nothing if all are, and
/// otherwise whether it takes decoding. If not, the row's patterns tell.
pub fn index_check(terms: &Terms, format: &Format, row: &Variant) -> Option<bool> {
    let is_decidable = terms.facts(format.row?).reads.without(Reads::arg(SELF_ARG)) == Reads::default();
    if is_decidable && (row.conditional || row.mode == Mode::Else) {
        return Some(true);
    }
    let (low, high) = row.bounds(format.width)?;
    let is_within = |cube: &Cube| cube.outside(&row.cubes, &mut (1 << 12)) == Some(None);
    (!Cube::range(low, high, format.width).iter().all(is_within)).then_some(false)
}
