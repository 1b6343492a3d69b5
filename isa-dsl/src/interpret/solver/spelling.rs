//! The spellings of a number that no listing has: expressions, and those that a `numbers` line allows.

use std::ops::Range;

use isa_runtime::__private::encoder::{self, HoleAt, Search};

use super::failure::Cause;
use super::host::{Around, Purpose};
use super::{Place, tokens};
use crate::bits;
use crate::interpret::expression::{self, Fault, Value};
use crate::model::{Model, NumberKind, Numbers};
use crate::term::{Style, SymbolId, Text, TextId};

/// What the solver takes for a number or a target. Each takes all that those before it do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reading {
    /// What a listing has: a number or a label.
    #[default]
    Plain,
    /// The same, with a warning where a number does not mean what it seems to.
    Checked,
    /// An expression too. One that is made from a label is only a target.
    Expressions,
    /// An address in the place of a number too.
    Addresses,
}

/// One way to read what stands in the place of a number.
struct Spelling {
    /// What it takes of the line; or the part of that which is to blame.
    place: Range<usize>,
    value: Result<Value, Cause>,
}

/// A hole of a text, as far as a line has been matched.
struct Hole<'a> {
    statement: usize,
    line: &'a str,
    at: usize,
    /// The values of its term.
    range: bits::Range,
    style: Style,
    /// Its [`Text::Label`], if it is a target.
    target: Option<TextId>,
    /// The names of the operands that it lies within.
    operands: Vec<SymbolId>,
}

/// Whether `line` may have a number that a `numbers` line warns of: a decimal other than 0 that stands alone.
pub fn may_mislead(model: &Model, line: &str) -> bool {
    let is_float = |rule: &Numbers| matches!(rule.kind, NumberKind::Float { .. });
    if !model.numbers.iter().any(is_float) {
        return false;
    }
    let mut words = line.split(|each: char| !each.is_ascii() || !tokens::is_name(each as u8));
    words.any(|word| word != "0" && !word.starts_with("0x") && word.starts_with(|first: char| first.is_ascii_digit()))
}

impl<'d> Around<'d> {
    /// The way of that `number` to read a hole.
    pub(super) fn spelling_of(&self, search: &Search, at: &HoleAt, number: usize) -> encoder::Spelling {
        let (terms, text) = (&self.lowering.terms, TextId(at.hole.number));
        let name = |operand| if let Text::Hole(name, _) = terms[TextId(operand)] { Some(name) } else { None };
        let (low, high) = search.bounds_of(at.term);
        let hole = Hole {
            statement: at.statement as usize,
            line: search.line(at.statement),
            at: at.at,
            range: bits::Range::new(low, high),
            style: at.hole.style(),
            target: (at.hole.unit != 0).then_some(text),
            operands: search.operands_from(at.frame).filter_map(name).collect(),
        };
        let Some(Spelling { place, value }) = self.spellings(&hole).into_iter().nth(number) else {
            return encoder::Spelling::Plain { warning: self.warning(&hole).map(|message| message.0) };
        };
        let value = value.and_then(|value| self.wanted_of(search, at, value).ok_or(Cause::Misfit));
        let value = value.map_err(|cause| match (cause, self.purpose) {
            (Cause::Arithmetic(message), Purpose::Explain(notes)) => notes.borrow_mut().arithmetic(message),
            (Cause::Label, _) => encoder::Cause::Label,
            _ => encoder::Cause::Misfit,
        });
        encoder::Spelling::Other { start: place.start, end: place.end, value }
    }

    /// What `value` asks of the term of a hole.
    fn wanted_of(&self, search: &Search, at: &HoleAt, value: Value) -> Option<i128> {
        match i128::from(at.hole.unit) {
            0 => Some(value.number).filter(|&number| number >= 0 || search.takes_top_bit(at.term, false)),
            unit if value.is_address => {
                let byte = value.number.checked_mul(self.model.address_unit().into())?;
                byte.checked_sub(search.base_of(at.hole)).filter(|address| address % unit == 0)
            }
            // Where a number needs a prefix to be a target, arithmetic does not stand in for that.
            unit => value.number.checked_mul(unit).filter(|_| at.hole.prefix_len == 0),
        }
    }

    /// The `numbers` lines that apply to `hole`.
    fn number_rules<'a>(&self, hole: &'a Hole) -> impl Iterator<Item = &'d Numbers> + use<'a, 'd> {
        let before = match self.job.statements[hole.statement].place {
            Place::Word(line, _) => &*self.model[self.job.unit].lines[line].before,
            _ => "",
        };
        let start = tokens::literal(hole.line.as_bytes(), 0, before).unwrap_or(0);
        let text = hole.line[start..].trim_start_matches(|each: char| !each.is_alphanumeric());
        self.model.numbers.iter().filter(move |rule| {
            (rule.operands.is_empty() || rule.operands.iter().any(|operand| hole.operands.contains(operand)))
                && rule.applies_to(text)
        })
    }

    /// The warning of an integer that is written for a float, or of a float that is wider than those that are read.
    fn warning(&self, hole: &Hole) -> Option<SymbolId> {
        let line = hole.line.as_bytes();
        let (value, end) = tokens::number(line, hole.at, hole.style).filter(|_| hole.target.is_none())?;
        value.filter(|&value| value != 0)?;
        self.number_rules(hole).find_map(|rule| {
            let NumberKind::Float { exponent, fraction, bare, wide } = rule.kind else { return None };
            match hole.style {
                Style::Float { exponent: own, fraction: more } => (own + more > exponent + fraction).then_some(wide),
                Style::Integer { .. } => {
                    let is_decimal = !line[hole.at..end].iter().any(u8::is_ascii_alphabetic);
                    let is_wide = hole.range.width() > exponent + fraction;
                    (is_decimal && is_wide && !tokens::is_in_name(line, hole.at, hole.style)).then_some(bare)
                }
            }
        })
    }

    /// The ways to read `hole` that come before the plain one, the longest first.
    fn spellings(&self, hole: &Hole) -> Vec<Spelling> {
        let Style::Integer { radix, prefix, .. } = hole.style else { return Vec::new() };
        let (line, radix) = (hole.line, if prefix { 10 } else { radix });
        if self.reading < Reading::Expressions || tokens::is_in_name(line.as_bytes(), hole.at, hole.style) {
            return Vec::new();
        }
        // After a minus sign of the text, as in `[r1 - {offset}]`, `4 + 2` comes to 2: the sign is of the 4 alone.
        let sign = line[..hole.at].trim_ascii_end().strip_suffix('-').map(str::len);
        let at = tokens::skip_blanks(line.as_bytes(), hole.at);
        let mut found = Vec::new();
        for end in expression::lengths(&line[at..], radix).into_iter().rev().map(|length| at + length) {
            let Some(mut spelling) = self.expression(hole, sign.unwrap_or(at), at..end, radix) else { continue };
            spelling.value = spelling.value.and_then(|value| {
                let number = if sign.is_some() { value.number.checked_neg() } else { Some(value.number) };
                number.map(|number| Value { number, ..value }).ok_or(Cause::Misfit)
            });
            found.push(spelling);
        }
        if sign.is_none() && hole.target.is_none() {
            let by_rule: Vec<Spelling> =
                self.number_rules(hole).flat_map(|rule| self.by_rule(rule, hole, &found)).collect();
            found.extend(by_rule);
        }
        found
    }

    /// The expression at `place`, whose arithmetic begins at `start`; nothing if it is no news to the plain reading.
    fn expression(&self, hole: &Hole, start: usize, place: Range<usize>, radix: u32) -> Option<Spelling> {
        let text = &hole.line[place.clone()];
        let is_name = tokens::name(text, 0).is_some_and(|(_, end)| end == text.len());
        let is_plain = tokens::integer(text.as_bytes(), 0, radix).is_some_and(|(_, end)| end == text.len());
        let is_numeric_label = expression::numeric_label(text).is_some();
        if is_plain && !is_numeric_label || is_name && hole.target.is_some() && self.surroundings.label(text).is_some()
        {
            return None;
        }
        // Only the spelling is asked about, and any word could be a constant.
        if matches!(self.purpose, Purpose::Spell) {
            let may_be = !is_name || self.reading == Reading::Addresses;
            return may_be.then_some(Spelling { place, value: Ok(Value::number(0)) });
        }
        self.read_symbols
            .update(|read| read || text.contains(|each: char| each.is_alphabetic() || "._@".contains(each)));
        match expression::evaluate(&hole.line[start..place.end], radix, &|name| self.surroundings.symbol(name)) {
            Ok(value) if value.is_address && hole.target.is_none() && self.reading < Reading::Addresses => None,
            Ok(value) => Some(Spelling { place, value: Ok(value) }),
            Err((fault, part)) => {
                // A word on its own, with or without a sign or brackets, is more likely a misplaced register.
                let is_lone = text.trim_matches(|each: char| "()+-~ \t".contains(each)).len() == part.len();
                let cause = match fault {
                    Fault::Undefined if !is_lone || is_numeric_label => Cause::Label,
                    Fault::Undefined | Fault::Syntax => return None,
                    Fault::Other(message) => Cause::Arithmetic(message),
                };
                Some(Spelling { place: start + part.start..start + part.end, value: Err(cause) })
            }
        }
    }

    /// The further spellings that `rule` allows, besides the expressions `found`.
    fn by_rule(&self, rule: &Numbers, hole: &Hole, found: &[Spelling]) -> Vec<Spelling> {
        let (rule, bounds) = (rule.kind.rule(), (hole.range.low, hole.range.high));
        let expressions = found
            .iter()
            .filter_map(|each| Some((Some(rule.same_bits(each.value.as_ref().ok()?.number, bounds)?), each.place.end)));
        let spelling = |(value, end): (Option<i128>, usize)| Spelling {
            place: hole.at..end,
            value: value.map(Value::number).ok_or(Cause::Misfit),
        };
        expressions.chain(rule.read(hole.line.as_bytes(), hole.at, hole.style, bounds)).map(spelling).collect()
    }
}
