//! What the text of a type tells of its values: which changes nothing, whether they are floats, and how a row numbers them.

use crate::bits::ones;
use crate::model::{Format, FormatId, Kind, Model, Variant};
use crate::term::{Printer, Reads, SELF_ARG, Scene, Style, Term, TermId, Terms, Text, TextId};

/// No more values than fit in so many bits are tried.
const TRIED_BITS: u32 = 10;

fn reads_only_self(reads: Reads) -> bool {
    !reads.without(Reads::arg(SELF_ARG)).any(Reads::ARGS | Reads::CONTEXT)
}

/// The one word of a format or enum that prints as nothing, as the swizzle that moves no lane does. For a format
/// without a text, the word whose named fields all hold theirs, and that has 0 in its other free bits.
pub fn identity(model: &Model, id: FormatId) -> Option<u128> {
    let (format, terms) = (&model[id], &model.terms);
    if !matches!(format.kind, Kind::Format | Kind::Enum) || format.width == 0 || !format.parameters.is_empty() {
        return None;
    }
    let is_valid = |bits: &u128| {
        let holds = |condition| {
            reads_only_self(terms.facts(condition).reads) && terms.holds(condition, &[*bits as i128], &Scene::EMPTY)
        };
        format.fixed.matches(*bits) && format.conditions.iter().all(|rule| holds(rule.condition))
    };
    let Some(text) = format.text else { return identity_of_fields(model, format).filter(is_valid) };
    if format.width > TRIED_BITS || !reads_only_self(terms.text_facts(text).reads) {
        return None;
    }
    let mut printer = Printer::default();
    let mut silent = (0..=ones(format.width)).filter(is_valid).filter(|&bits| {
        printer.clear();
        printer.text(terms, text, &[bits as i128], &Scene::EMPTY).is_some() && printer.finish().is_empty()
    });
    silent.next().filter(|_| silent.next().is_none())
}

fn identity_of_fields(model: &Model, format: &Format) -> Option<u128> {
    let (mut word, mut taken) = (format.fixed.value, 0);
    for (field, value) in format.named_fields() {
        let bits = identity(model, value.word()?.format)?;
        let is_plain = field.condition.is_none() && field.bits.mask() & taken == 0;
        let new = field.bits.scatter(bits);
        let reads_back = model.terms.eval(value.term()?, &[new as i128], &Scene::EMPTY) == Some(bits as i128);
        (is_plain && reads_back).then_some(())?;
        (word, taken) = (word | new, taken | field.bits.mask());
    }
    (taken != 0).then_some(word)
}

/// The numbers that `text` always prints.
fn numbers(terms: &Terms, text: TextId) -> Vec<(TermId, Style)> {
    match &terms[text] {
        Text::Number(term, style) => vec![(*term, *style)],
        Text::Hole(_, inner) => numbers(terms, *inner),
        Text::Sequence(parts) => parts.iter().flat_map(|&part| numbers(terms, part)).collect(),
        _ => Vec::new(),
    }
}

/// The bits of exponent and fraction of a format whose text shows all of its bits as one float.
pub fn float(terms: &Terms, format: &Format) -> Option<(u32, u32)> {
    let [(term, Style::Float { exponent, fraction })] = numbers(terms, format.text?)[..] else { return None };
    let is_whole = matches!(terms[term], Term::Arg(SELF_ARG, _)) && format.width == 1 + exponent + fraction;
    is_whole.then_some((exponent, fraction))
}

/// How the text of a row numbers its values, where that is not from 0 upwards.
#[derive(Clone, Copy, Debug)]
pub struct Numbering {
    /// The least number that it shows.
    pub low: u128,
    /// The greatest.
    pub high: u128,
    /// Whether the row's lowest value has the greatest number.
    pub is_reversed: bool,
}

/// That of `row`, in an enum of `width` bits. Nothing unless its text has one number, which counts in steps of 1.
pub fn numbering(terms: &Terms, row: &Variant, width: u32) -> Option<Numbering> {
    let (lowest, highest) = row.bounds(width).filter(|(low, high)| (1..1 << TRIED_BITS).contains(&(high - low)))?;
    let [(term, Style::Integer { .. })] = numbers(terms, row.text?)[..] else { return None };
    reads_only_self(terms.facts(term).reads).then_some(())?;
    let shown = |bits: u128| u128::try_from(terms.eval(term, &[bits as i128], &Scene::EMPTY)?).ok();
    let shown: Vec<u128> = (lowest..=highest).map(shown).collect::<Option<_>>()?;
    let (first, last) = (shown[0], shown[shown.len() - 1]);
    let is_reversed = last < first;
    let is_even =
        shown.windows(2).all(|pair| if is_reversed { pair[1] + 1 == pair[0] } else { pair[0] + 1 == pair[1] });
    (is_even && first != 0).then_some(Numbering { low: first.min(last), high: first.max(last), is_reversed })
}
