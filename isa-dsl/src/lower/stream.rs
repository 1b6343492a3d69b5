//! What decoding a stream of words and bundles takes, besides their trees.

use crate::bits::{Cube, Range, ones};
use crate::model::{Format, FormatId, Kind, Model, Typed, Unit};
use crate::term::{Operator, SELF_ARG, Substitution, Term, TermId, Terms, TextId};

/// The size of what does not decode, unless the description says otherwise.
pub fn granule(model: &Model) -> usize {
    model.code.iter().map(|&unit| model[unit].granule).min().unwrap_or(1)
}

/// Whether anything reads `end`.
pub fn reads_end(model: &Model) -> bool {
    (0..model.terms.count() as u32).any(|term| model.terms[TermId(term)] == Term::End)
}

/// The bytes of a word of `id`, if `end` depends on them: it stands in the stream, among words of other sizes. For a
/// word with tails, this is the size that has them all.
pub fn own_size(model: &Model, id: FormatId) -> Option<usize> {
    let size = ((model[id].width - model[id].absent.count_ones()) / 8) as usize;
    let stands_for = |table: FormatId| {
        table == id || model[table].variants.iter().any(|row| row.word.as_ref().is_some_and(|word| word.format == id))
    };
    let differs = size != granule(model) && model.units.iter().any(|unit| !unit.is_bundle && stands_for(unit.format));
    (differs && reads_end(model)).then_some(size)
}

/// The bytes of a word of `id` as a term that is never `none`, if they vary. An unknown opcode has the fewest.
pub fn varying_size(terms: &mut Terms, model: &Model, id: FormatId) -> Option<TermId> {
    let sizing = model[id].sizing.as_ref()?;
    let least = terms.number(sizing.sizes[0] as i128);
    Some(terms.add(Term::Or(sizing.size, least)))
}

/// Whether a word of `id`, of which the stream gave `size` bytes, is whole. Nothing if it has only that size.
pub fn has_size(terms: &mut Terms, model: &Model, id: FormatId, size: usize) -> Option<TermId> {
    Some(terms.binary_with(Operator::Equal, model[id].sizing.as_ref()?.size, size as i128))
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
    (own.sizing.is_none() && next.sizing.is_none()).then_some(())?;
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
    /// That of a word of the format `id` with the arguments `args`, if it can have one.
    pub fn of(terms: &mut Terms, model: &Model, id: FormatId, args: Vec<TermId>) -> Option<Self> {
        let format = &model[id];
        Some(match &format.mnemonic {
            _ if format.row.is_some() => Self::Row(id, args),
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

/// Something that a word must pass for its format to take it.
#[derive(Clone, Copy, Debug)]
pub enum Check {
    /// It has these bits.
    Fixed(Cube),
    /// This [`Term::Row`] is not `none`.
    Opcode(TermId),
    /// This condition holds.
    Holds(TermId),
}

impl Check {
    /// The term that it reads.
    pub fn term(self) -> Option<TermId> {
        match self {
            Self::Fixed(_) => None,
            Self::Opcode(term) | Self::Holds(term) => Some(term),
        }
    }

    /// The same check, of what `rewrite` makes of its term.
    #[must_use]
    pub fn map(self, rewrite: impl FnOnce(TermId) -> TermId) -> Self {
        match self {
            Self::Fixed(_) => self,
            Self::Opcode(row) => Self::Opcode(rewrite(row)),
            Self::Holds(condition) => Self::Holds(rewrite(condition)),
        }
    }
}

/// The checks of `format` in order, each with what is wrong with a word that fails it.
pub fn checks(format: &Format) -> Vec<(Check, &str)> {
    let fixed = (format.fixed != Cube::ANY).then_some((Check::Fixed(format.fixed), "a fixed bit has the wrong value"));
    let row = format.row.filter(|_| format.kind == Kind::Opcodes).map(|row| (Check::Opcode(row), "no opcode matches"));
    let conditions = format.conditions.iter().map(|rule| (Check::Holds(rule.condition), &*rule.about.name));
    fixed.into_iter().chain(row).chain(conditions).collect()
}
