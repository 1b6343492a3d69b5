//! What decoding a stream of words and bundles takes, besides their trees.

use crate::bits::{Cube, Range, ones};
use crate::model::{FormatId, Kind, Line, Model, Typed, Unit};
use crate::term::{SELF_ARG, Substitution, Term, TermId, Terms, TextId};

/// The size of what does not decode, unless the description says otherwise.
pub fn granule(model: &Model) -> usize {
    model.code.iter().map(|&unit| model[unit].granule).min().unwrap_or(1)
}

/// Whether anything reads `end`.
pub fn reads_end(model: &Model) -> bool {
    (0..model.terms.count() as u32).any(|term| model.terms[TermId(term)] == Term::End)
}

/// The bytes of a word of `id`, if `end` depends on them: it stands in the stream, among words of other sizes.
pub fn own_size(model: &Model, id: FormatId) -> Option<usize> {
    let size = (model[id].width / 8) as usize;
    let stands_for = |table: FormatId| {
        table == id || model[table].variants.iter().any(|row| row.word.as_ref().is_some_and(|word| word.format == id))
    };
    let differs = size != granule(model) && model.units.iter().any(|unit| !unit.is_bundle && stands_for(unit.format));
    (differs && reads_end(model)).then_some(size)
}

/// `args`, with 0 in the place of `none`.
pub fn or_zero(terms: &mut Terms, args: &[TermId]) -> Vec<TermId> {
    let zero = terms.number(0);
    args.iter().map(|&arg| terms.add(Term::Or(arg, zero))).collect()
}

/// The arguments of a word of the stream, with its bits as the format's own.
pub fn word_args(terms: &mut Terms, model: &Model, unit: &Unit) -> Vec<TermId> {
    let mut args = unit.lines[0].word.args.clone();
    args[SELF_ARG as usize] = terms.add(Term::Arg(SELF_ARG, Range::unsigned(model[unit.format].width)));
    or_zero(terms, &args)
}

/// Bits that every row of the next opcode table has, and no row of `unit`: a cheap way to pass it over.
pub fn mark_of_next(model: &Model, unit: &Unit, next: &Unit) -> Option<Cube> {
    let [own, next] = [unit, next].map(|unit| &model[unit.format]);
    let longer = next.width.checked_sub(own.width).filter(|_| own.kind == Kind::Opcodes && next.kind == own.kind)?;
    let [cubes, next] = [own, next].map(|table| table.variants.iter().flat_map(|row| row.cubes.iter().copied()));
    let (common, shift) = (Cube::common(&next.collect::<Vec<_>>()), if model.big_endian { longer } else { 0 });
    let mark = Cube::new(common.mask >> shift & ones(own.width), common.value >> shift);
    (mark != Cube::ANY && cubes.into_iter().all(|cube| cube.meet(mark).is_none())).then_some(mark)
}

/// Where the mnemonic of an instruction in a bundle comes from.
#[derive(Clone, Debug)]
pub enum Mnemonic {
    /// The row that a word of this enum or opcode table is, with these arguments.
    Row(FormatId, Vec<TermId>),
    /// What a text prints.
    Printed {
        /// The text.
        text: TextId,
        /// Its arguments.
        args: Vec<TermId>,
        /// Whether the mnemonic ends at the first blank.
        first_word: bool,
    },
}

impl Mnemonic {
    /// That of the instruction at `line`, if it can have one.
    pub fn of(terms: &mut Terms, model: &Model, line: &Line) -> Option<Self> {
        let (format, args) = (&model[line.word.format], or_zero(terms, &line.word.args));
        Some(match &format.mnemonic {
            _ if format.row.is_some() => Self::Row(line.word.format, args),
            Some(Typed::Word(word)) => {
                let mut substitution = Substitution::of_args(&args);
                let inner: Vec<TermId> = word.args.iter().map(|&arg| substitution.term(terms, arg)).collect();
                Self::Row(word.format, or_zero(terms, &inner))
            }
            Some(Typed::Text(text)) => Self::Printed { text: *text, args, first_word: false },
            _ => Self::Printed { text: format.text?, args, first_word: true },
        })
    }
}
