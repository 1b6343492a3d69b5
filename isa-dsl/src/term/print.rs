//! Prints texts.

use std::fmt::Write;

use isa_runtime::__private::encoder::tokens;

use super::{Label, Scene, Style, SymbolId, Terms, Text, TextId, float};
use crate::bits::{Range, ones};
use crate::limits;

/// A label that was printed as a number.
#[derive(Clone, Debug)]
pub struct Target {
    /// Where it stands in the line.
    pub place: std::ops::Range<usize>,
    /// The byte address.
    pub address: i128,
    /// How it is written.
    pub label: Label,
    /// Where the number starts in the line.
    pub number: usize,
}

/// How a target is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Naming {
    /// As the address that the description prints.
    #[default]
    Address,
    /// As a label made of the description's prefix and a number.
    Counted,
    /// As any other label.
    Given,
}

/// Gives the targets of a listing their names.
pub trait Namer {
    /// Takes the last target of `printer`, and rewrites it.
    fn name_target(&self, printer: &mut Printer) -> Naming;
}

/// A line in the making.
#[derive(Clone, Debug, Default)]
pub struct Printer {
    /// What has been printed.
    pub line: String,
    /// The labels in it.
    pub targets: Vec<Target>,
}

impl Printer {
    /// Starts a new line.
    pub fn clear(&mut self) {
        self.line.clear();
        self.targets.clear();
    }

    /// Ends the line.
    pub fn finish(&mut self) -> &str {
        if self.line.ends_with(' ') {
            self.line.pop();
        }
        &self.line
    }

    /// Adds a string, but no blank at the start of the line or after another.
    #[inline]
    pub fn push(&mut self, string: &str) {
        match string.as_bytes() {
            [] => {}
            [b' ', ..] if self.line.as_bytes().last().is_none_or(|&last| last == b' ') => {
                self.line.push_str(&string[1..]);
            }
            _ => self.line.push_str(string),
        }
    }

    /// Adds `text`. Gives nothing if that has no value.
    #[inline]
    pub fn text(&mut self, terms: &Terms, text: TextId, args: &[i128], scene: &Scene) -> Option<()> {
        // Most texts are strings, which are not worth a call.
        let symbol = match &terms[text] {
            Text::Literal(symbol) => *symbol,
            Text::Lookup(index, strings) => strings[terms.eval(*index, args, scene)? as usize]?,
            other => return self.compound(terms, other, args, scene),
        };
        self.push(&terms[symbol]);
        Some(())
    }

    #[inline(never)]
    fn compound(&mut self, terms: &Terms, text: &Text, args: &[i128], scene: &Scene) -> Option<()> {
        let eval = |term: &super::TermId| terms.eval(*term, args, scene);
        match text {
            Text::Symbol(symbol) => self.push(&terms[SymbolId(eval(symbol)? as u32)]),
            Text::Number(value, style) => self.number(eval(value)?, terms.facts(*value).range == Range::FULL, *style),
            &Text::Label { ref address, base, unit, prefix, style } => {
                self.label(terms, Label { base, unit, prefix, style }, eval(address)?, scene)?;
            }
            Text::Sequence(parts) => {
                for part in parts.iter() {
                    self.text(terms, *part, args, scene)?;
                }
            }
            Text::Pick(row, cells) => self.text(terms, cells[eval(row)? as usize], args, scene)?,
            Text::Call(body, given) if given.len() <= 4 => self.call::<4>(terms, *body, given, args, scene)?,
            Text::Call(body, given) if given.len() <= 8 => self.call::<8>(terms, *body, given, args, scene)?,
            Text::Call(body, given) => self.call::<{ limits::PARAMETERS + 2 }>(terms, *body, given, args, scene)?,
            Text::Remark(inner) | Text::Hole(_, inner) => self.text(terms, *inner, args, scene)?,
            Text::Literal(_) | Text::Lookup(..) | Text::Default(..) | Text::Warn(..) => {}
        }
        Some(())
    }

    #[inline(never)]
    fn call<const MOST: usize>(
        &mut self,
        terms: &Terms,
        body: TextId,
        given: &[super::TermId],
        args: &[i128],
        scene: &Scene,
    ) -> Option<()> {
        let mut frame = [0; MOST];
        for (slot, arg) in frame.iter_mut().zip(given) {
            *slot = terms.eval(*arg, args, scene)?;
        }
        self.text(terms, body, &frame, scene)
    }

    /// Adds the target that lies `address` past the base of `label`. Gives nothing unless its unit divides that.
    pub fn label(&mut self, terms: &Terms, label: Label, address: i128, scene: &Scene) -> Option<()> {
        let (start, units) = (self.line.len(), address / i128::from(label.unit));
        (units * i128::from(label.unit) == address).then_some(())?;
        let wraps = matches!(label.style, Style::Integer { radix: 16, .. });
        self.push(&terms[label.prefix]);
        let number = self.line.len();
        self.number(if wraps { units & ones(64) as i128 } else { units }, false, label.style);
        let address = address.wrapping_add(label.base.address(scene.here, scene.end));
        self.targets.push(Target { place: start..self.line.len(), address, label, number });
        Some(())
    }

    /// Puts a sign before the number of `target` if it would read as a name.
    pub fn mark_as_address(&mut self, target: &Target) {
        if tokens::name(&self.line, target.place.start).is_some_and(|(_, end)| end > target.number) {
            self.line.insert(target.number, '+');
        }
    }

    /// Adds a number.
    #[inline(always)]
    pub fn number(&mut self, value: i128, unsigned: bool, style: Style) {
        match (style, u8::try_from(value)) {
            (Style::DECIMAL, Ok(small @ 0..100)) => {
                self.line.extend((small >= 10).then_some(char::from(b'0' + small / 10)));
                self.line.push(char::from(b'0' + small % 10));
            }
            _ => self.long_number(value, unsigned, style),
        }
    }

    fn long_number(&mut self, value: i128, unsigned: bool, style: Style) {
        let (radix, prefix, upper, plus, least) = match style {
            Style::Integer { radix, prefix, upper, plus, digits } => (radix, prefix, upper, plus, digits as usize),
            Style::Float { exponent, fraction } => return self.float(value as u64, exponent, fraction),
        };
        let negative = value < 0 && !unsigned;
        if negative || plus {
            self.line.push(if negative { '-' } else { '+' });
        }
        if prefix {
            self.line.push_str(if radix == 2 { "0b" } else { "0x" });
        }
        let alphabet = if upper { b"0123456789ABCDEF" } else { b"0123456789abcdef" };
        let mut rest = if negative { value.unsigned_abs() } else { value as u128 };
        if let (16, Ok(small), ..=16) = (radix, u64::try_from(rest), least) {
            let count = (16 - small.leading_zeros() as usize / 4).max(least);
            return (0..count)
                .rev()
                .for_each(|at| self.line.push(char::from(alphabet[(small >> (4 * at)) as usize & 15] & 127)));
        }
        let (mut digits, mut count) = ([0u8; 128], 0);
        while rest != 0 || count < least {
            // Wide division is slow, and seldom needed.
            let (quotient, digit) = match (radix, u64::try_from(rest)) {
                (10, Ok(small)) => ((small / 10).into(), (small % 10) as usize),
                (10, Err(_)) => (rest / 10, (rest % 10) as usize),
                _ => (rest >> radix.trailing_zeros(), rest as usize & (radix as usize - 1)),
            };
            (rest, digits[count]) = (quotient, alphabet[digit]);
            count += 1;
        }
        self.line.extend(digits[..count].iter().rev().map(|&digit| char::from(digit)));
    }

    fn float(&mut self, bits: u64, exponent: u32, fraction: u32) {
        let bits = bits & ones(1 + exponent + fraction) as u64;
        // Writing to a string cannot fail.
        let _ = match float::value(bits, exponent, fraction) {
            None => write!(self.line, "nan({bits:#x})"),
            Some(value) if exponent <= 8 && fraction <= 23 => write!(self.line, "{:?}", value as f32),
            Some(value) => write!(self.line, "{value:?}"),
        };
    }
}
