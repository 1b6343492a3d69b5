//! Cuts assembly into labels, directives and instructions, and takes the pins off a line.

use crate::bits::{Range, ones};
use crate::diagnostic::{Code, Diagnostic};
use crate::interpret::expression::Value;
use crate::interpret::solver::tokens;
use crate::notation;
use crate::source::Span;

/// `text` with every comment made blanks, and each byte where it was.
pub fn without_comments(text: &str, errors: &mut Vec<Diagnostic>) -> String {
    if !text.bytes().any(|byte| matches!(byte, b';' | b'/' | 0xc2)) {
        return text.to_owned();
    }
    let mut bytes = text.as_bytes().to_vec();
    let mut at = 0;
    while at < bytes.len() {
        let rest = &text.as_bytes()[at..];
        let line = || rest.iter().position(|&byte| byte == b'\n').unwrap_or(rest.len());
        let blank = match rest {
            [b';', ..] | [b'/', b'/', ..] => line(),
            [b'/', b'*', ..] => text[at + 2..].find("*/").map_or_else(
                || {
                    errors.push(Diagnostic::new(
                        Code::Directive,
                        Span::new(0, at, at + 2),
                        "this comment is never closed",
                    ));
                    rest.len()
                },
                |length| length + 4,
            ),
            // A no-break space.
            [0xc2, 0xa0, ..] => 2,
            [b'"', ..] => {
                at += string_length(&rest[..line()]);
                continue;
            }
            _ => {
                at += 1;
                continue;
            }
        };
        bytes[at..at + blank].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
        at += blank;
    }
    // Only whole characters were replaced.
    String::from_utf8(bytes).unwrap_or_default()
}

/// The length of the string that starts `line`; 1 if it is never closed.
fn string_length(line: &[u8]) -> usize {
    let mut at = 1;
    while at < line.len() {
        match line[at] {
            b'"' => return at + 1,
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
    1
}

/// A stretch of the source.
#[derive(Clone, Copy, Debug)]
pub struct Piece<'a> {
    pub text: &'a str,
    pub start: usize,
}

impl<'a> Piece<'a> {
    pub fn span(self) -> Span {
        Span::new(0, self.start, self.start + self.text.len())
    }

    pub fn split_at(self, at: usize) -> (Self, Self) {
        (Self { text: &self.text[..at], ..self }.trim(), Self { text: &self.text[at..], start: self.start + at }.trim())
    }

    pub fn trim(self) -> Self {
        let text = self.text.trim_ascii_start();
        Self { start: self.start + self.text.len() - text.len(), text: text.trim_ascii_end() }
    }

    /// The label or the numeric label that starts it, and the rest.
    pub fn label(self) -> Option<(Self, Self)> {
        let digits = self.text.bytes().take_while(u8::is_ascii_digit).count();
        let (name, end) = if digits > 0 { (&self.text[..digits], digits) } else { tokens::name(self.text, 0)? };
        let colon = tokens::skip_blanks(self.text.as_bytes(), end);
        (self.text.as_bytes().get(colon) == Some(&b':'))
            .then(|| (Self { text: name, ..self }, self.split_at(colon + 1).1))
    }

    /// The name after the dot that starts it, and the rest.
    pub fn directive(self) -> Option<(&'a str, Self)> {
        let name = self.text.strip_prefix('.')?.split(|each: char| !each.is_alphanumeric() && each != '_').next()?;
        Some((name, self.split_at(1 + name.len()).1))
    }

    /// It in parts, each from a line that is the directive `name`. The first takes in what comes before that line.
    pub fn sections(self, name: &str) -> Vec<Self> {
        let opens = |line: &str| {
            let word = line.trim_start().strip_prefix('.').and_then(|rest| rest.split(char::is_whitespace).next());
            word.is_some_and(|word| word.eq_ignore_ascii_case(name))
        };
        let lines = self.text.split_inclusive('\n');
        let lines = lines.scan(0, |start, line| Some((std::mem::replace(start, *start + line.len()), line)));
        let ends = lines.filter(|(_, line)| opens(line)).skip(1).map(|(start, _)| start).chain([self.text.len()]);
        let part = |start: &mut usize, end: usize| {
            let start = std::mem::replace(start, end);
            Some(Self { text: &self.text[start..end], start: self.start + start })
        };
        ends.scan(0, part).collect()
    }

    /// The stretches between commas and blanks.
    pub fn items(self) -> impl Iterator<Item = Self> {
        let items = self.text.split(|each: char| each == ',' || each.is_ascii_whitespace());
        let starts = items.scan(self.start, |start, text| {
            Some(Self { text, start: std::mem::replace(start, *start + text.len() + 1) })
        });
        starts.filter(|item| !item.text.is_empty())
    }

    /// The stretches between commas, each of which may be an expression.
    pub fn formulas(self) -> Vec<Self> {
        let (mut formulas, mut start, bytes) = (Vec::new(), 0, self.text.as_bytes());
        for end in 0..=bytes.len() {
            let is_quoted =
                end > 0 && bytes.get(end - 1..end + 2) == Some(b"','") && end - 1 == tokens::skip_blanks(bytes, start);
            if end == bytes.len() || bytes[end] == b',' && !is_quoted {
                formulas.push(Self { text: &self.text[start..end], start: self.start + start }.trim());
                start = end + 1;
            }
        }
        formulas
    }

    /// It as a word of `width` bits, which may be negative. What is no plain number goes to `evaluate`.
    pub fn word(self, width: u32, evaluate: impl Fn(Self) -> Result<Value, Diagnostic>) -> Result<u128, Diagnostic> {
        self.number(width).or_else(|_| {
            let number = evaluate(self)?.number;
            let range = if number < 0 { Range::signed(width) } else { Range::unsigned(width) };
            range.contains(number).then_some(number as u128 & ones(width)).ok_or_else(|| self.misfit(width))
        })
    }

    /// It as a count or an address of at most `width` bits.
    pub fn unsigned(self, width: u32, evaluate: impl Fn(Self) -> Result<Value, Diagnostic>) -> Result<u64, Diagnostic> {
        match evaluate(self)?.number {
            ..0 => Err(Diagnostic::new(Code::Operand, self.span(), format!("`{}` is negative", self.text))),
            number if number >> width == 0 => Ok(number as u64),
            _ => Err(self.misfit(width)),
        }
    }

    fn misfit(self, width: u32) -> Diagnostic {
        let message = format!("`{}` does not fit {}", self.text, notation::counted(width, "bit"));
        Diagnostic::new(Code::Operand, self.span(), message)
    }

    /// It as a number of `width` bits, which may be written as a negative one.
    pub fn number(self, width: u32) -> Result<u128, Diagnostic> {
        let Some((value, _)) = tokens::integer(self.text.as_bytes(), 0, 10).filter(|(_, end)| *end == self.text.len())
        else {
            return Err(Diagnostic::new(Code::Directive, self.span(), "expected a number"));
        };
        let range = if self.text.starts_with('-') { Range::signed(width) } else { Range::unsigned(width) };
        let fitting = value.filter(|&value| range.contains(value)).map(|value| value as u128 & ones(width));
        fitting.ok_or_else(|| self.misfit(width))
    }

    /// Whether it is a list of plain numbers, whatever their sizes.
    pub fn is_numbers(self) -> bool {
        self.items()
            .all(|item| tokens::integer(item.text.as_bytes(), 0, 10).is_some_and(|(_, end)| end == item.text.len()))
    }

    /// It as a list of numbers of `width` bits.
    pub fn numbers(self, width: u32) -> Result<Vec<u128>, Diagnostic> {
        self.items().map(|item| item.number(width)).collect()
    }

    /// It without its `{name=value, ...}`, and each of those as its name, its value and the two together.
    pub fn pins(self) -> Result<(Self, Vec<[Self; 3]>), Diagnostic> {
        let open = self
            .text
            .strip_suffix('}')
            .and_then(|text| text.rfind('{'))
            .filter(|&open| self.text[open..].contains('='));
        let Some(open) = open else { return Ok((self, Vec::new())) };
        let (mut pins, mut rest) =
            (Vec::new(), Self { text: &self.text[open + 1..self.text.len() - 1], start: self.start + open + 1 }.trim());
        while !rest.text.is_empty() {
            let equals = rest.text.find('=').filter(|&at| at > 0);
            let equals =
                equals.ok_or_else(|| Diagnostic::new(Code::Directive, rest.span(), "expected `name=value`"))?;
            let end = rest.text[equals..].find(',').map_or(rest.text.len(), |length| equals + length);
            let (whole, after) = rest.split_at(end);
            pins.push([whole.split_at(equals).0, whole.split_at(equals + 1).1, whole]);
            rest = after.split_at(after.text.len().min(1)).1;
        }
        Ok((self.split_at(open).0, pins))
    }
}
