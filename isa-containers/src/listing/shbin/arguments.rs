//! Reads the arguments of a directive. Blanks, commas, parentheses and `=` all just part them.

use std::collections::BTreeMap;

use isa_dsl::Code;
use isa_dsl::diagnostic::Diagnostic;
use isa_dsl::interpret::Directive;
use isa_dsl::source::Span;

use super::decimal;
use super::names::{is_plain, unquote};
use crate::shbin::strings::NAME_BYTES;
use crate::shbin::{Bank, Output, Registers};

pub type Checked<T = ()> = Result<T, Diagnostic>;

/// One argument.
#[derive(Clone, Copy)]
pub struct Argument<'a> {
    pub text: &'a str,
    pub span: Span,
}

/// The arguments that have not been read yet.
#[derive(Clone)]
pub struct Arguments<'a> {
    directive: &'a Directive,
    rest: &'a str,
}

impl<'a> Iterator for Arguments<'a> {
    type Item = Argument<'a>;

    fn next(&mut self) -> Option<Argument<'a>> {
        let parts = |each: char| each.is_whitespace() || matches!(each, ',' | '(' | ')' | '=');
        let rest = self.rest.trim_start_matches(parts);
        let length = match rest.strip_prefix('"') {
            Some(string) => string.find('"').map(|close| close + 2),
            None => rest.find(parts),
        };
        let (text, start) = (&rest[..length.unwrap_or(rest.len())], self.directive.arguments.len() - rest.len());
        self.rest = &rest[text.len()..];
        (!text.is_empty()).then(|| Argument { text, span: self.directive.span.part(start, start + text.len()) })
    }
}

impl<'a> Arguments<'a> {
    pub fn new(directive: &'a Directive) -> Self {
        Self { directive, rest: &directive.arguments }
    }

    /// A mistake of the whole directive.
    pub fn mistake(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(Code::Directive, self.directive.span, message)
    }

    /// The next argument, which must be there.
    pub fn required(&mut self) -> Checked<Argument<'a>> {
        self.next().ok_or_else(|| self.mistake(format!("`.{}` lacks an argument", self.directive.name)))
    }

    /// So many values, each read by `read`.
    pub fn several<T: Copy + Default, const N: usize>(
        &mut self,
        read: impl Fn(&mut Self) -> Checked<T>,
    ) -> Checked<[T; N]> {
        let mut values = [T::default(); N];
        for value in &mut values {
            *value = read(self)?;
        }
        Ok(values)
    }

    /// A number of 32 bits.
    pub fn word(&mut self) -> Checked<u32> {
        self.required()?.number(u32::MAX)
    }

    /// A decimal, or `bits(WORD)`.
    pub fn float(&mut self) -> Checked<u32> {
        let argument = self.required()?;
        if argument.is("bits") {
            return self.word();
        }
        decimal::parse(argument.text).map_err(|cause| argument.mistake("is no 24-bit float").label(cause))
    }

    /// All the rest, as `key=value` for any of `keys`, each of which comes with its greatest value.
    pub fn options<const N: usize>(&mut self, keys: [(&str, u32); N]) -> Checked<[Option<u32>; N]> {
        let mut values = [None; N];
        while let Some(key) = self.next() {
            let index = key.one_of(&keys.map(|(name, _)| name))?;
            if values[index].replace(self.required()?.number(keys[index].1)?).is_some() {
                return Err(key.mistake("is given twice"));
            }
        }
        Ok(values)
    }
}

impl Argument<'_> {
    pub fn mistake(self, complaint: impl std::fmt::Display) -> Diagnostic {
        Diagnostic::new(Code::Directive, self.span, format!("`{}` {complaint}", self.text))
    }

    pub fn is(self, word: &str) -> bool {
        self.text.eq_ignore_ascii_case(word)
    }

    /// Which of `words` it is.
    pub fn one_of(self, words: &[&str]) -> Checked<usize> {
        words.iter().position(|word| self.is(word)).ok_or_else(|| {
            self.mistake(format!("is none of {}", words.join(", "))).suggest(self.text, words.iter().copied())
        })
    }

    pub fn number(self, most: u32) -> Checked<u32> {
        let number = isa_dsl::notation::number(self.text).filter(|&number| number <= most.into());
        number.map(|number| number as u32).ok_or_else(|| self.mistake(format!("is no number from 0 to {most}")))
    }

    /// A lane of an integer constant, signed or not.
    pub fn byte(self) -> Checked<u8> {
        let byte = match self.text.strip_prefix('-') {
            Some(text) => Self { text, ..self }.number(128).map(|magnitude| (magnitude as u8).wrapping_neg()),
            None => self.number(255).map(|value| value as u8),
        };
        byte.map_err(|_| self.mistake("is no number from -128 to 255"))
    }

    fn numbered(self, letter: char, count: u8) -> Checked<u8> {
        let digits = self.text.strip_prefix([letter, letter.to_ascii_uppercase()]);
        let number = digits.and_then(|digits| digits.parse().ok()).filter(|&number| number < count);
        number.ok_or_else(|| self.mistake(format!("is none of the registers {letter}0 to {letter}{}", count - 1)))
    }

    pub fn register(self, bank: Bank) -> Checked<u8> {
        self.numbered(bank.letter(), bank.count())
    }

    /// `c0-c3`, or a single register.
    pub fn registers(self, bank: Bank) -> Checked<Registers> {
        let (first, last) = self.text.split_once(['-', '\u{2013}']).unwrap_or((self.text, self.text));
        let (first, last) = (Self { text: first, ..self }.register(bank)?, Self { text: last, ..self }.register(bank)?);
        if first <= last { Ok(Registers { bank, first, last }) } else { Err(self.mistake("must run from low to high")) }
    }

    /// The register and mask of `o2.xy`.
    pub fn output(self) -> Checked<(u8, u8)> {
        let (register, lanes) = self.text.split_once('.').unwrap_or((self.text, "xyzw"));
        let register = Self { text: register, ..self }.numbered('o', Output::REGISTERS)?;
        let add = |mask: u8, letter: char| {
            let bit = 1 << Output::LANES.iter().position(|lane| lane.eq_ignore_ascii_case(&letter))?;
            (bit > mask).then_some(mask | bit)
        };
        let mask = lanes.chars().try_fold(0, add).filter(|&mask| mask != 0);
        Ok((register, mask.ok_or_else(|| self.mistake("needs lanes out of `xyzw`, in that order"))?))
    }

    pub fn string(self) -> Checked<Vec<u8>> {
        unquote(self.text).ok_or_else(|| self.mistake("is no string in quotes, whose escapes are `\\0` and `\\x1b`"))
    }

    /// A name for the string table. Nothing for `?`.
    pub fn name(self) -> Checked<Option<Vec<u8>>> {
        let name = match self.text {
            "?" => return Ok(None),
            text if text.starts_with('"') => self.string()?,
            text if is_plain(text.as_bytes()) => text.into(),
            _ => {
                return Err(self
                    .mistake("is no name")
                    .label("a name of other than letters, digits and `_.$` needs quotes"));
            }
        };
        if name.len() > NAME_BYTES || name.contains(&0) {
            return Err(self.mistake(format!("is no name: one has up to {NAME_BYTES} bytes, and no `\\0`")));
        }
        Ok(Some(name))
    }

    /// The word index that a label or a number gives.
    pub fn target(self, labels: &BTreeMap<String, u64>) -> Checked<u32> {
        match labels.get(self.text) {
            Some(address) if address.is_multiple_of(4) => Ok((address / 4) as u32),
            Some(_) => Err(self.mistake("does not stand at the start of a word")),
            None if self.text.starts_with(|first: char| first.is_ascii_digit()) => self.number(u32::MAX),
            None => {
                let mistake = Diagnostic::new(Code::Label, self.span, format!("no label is called `{}`", self.text));
                Err(mistake.suggest(self.text, labels.keys().map(String::as_str)))
            }
        }
    }
}
