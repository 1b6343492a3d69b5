//! Splits hex text into numbers.

use super::{Mistake, Parsed};

/// Hex digits, perhaps with `_` among them.
#[derive(Clone, Copy)]
pub struct Number<'a> {
    /// As it is written.
    pub text: &'a str,
    /// Whether it starts with `0x`.
    pub has_prefix: bool,
    digits: &'a str,
}

impl<'a> Number<'a> {
    /// Also takes a byte of a string literal, `\x4e`, and the suffixes of C and Rust.
    pub fn parse(text: &'a str) -> Option<Self> {
        let prefixed = ["0x", "0X", "\\x"].iter().find_map(|prefix| text.strip_prefix(prefix));
        let digits = prefixed.map_or(text, |rest| {
            let typed = ["u8", "u16", "u32", "u64", "u128"].iter().find_map(|suffix| rest.strip_suffix(suffix));
            typed.unwrap_or_else(|| rest.trim_end_matches(['u', 'U', 'l', 'L']))
        });
        let is_hex = digits.starts_with(|each: char| each.is_ascii_hexdigit())
            && digits.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'_');
        is_hex.then_some(Self { text, has_prefix: prefixed.is_some(), digits })
    }

    /// The value of each digit, the highest first.
    pub fn digits(self) -> impl DoubleEndedIterator<Item = u8> {
        self.digits.bytes().filter_map(|byte| char::from(byte).to_digit(16)).map(|digit| digit as u8)
    }

    pub fn digit_count(self) -> usize {
        self.digits.bytes().filter(|&byte| byte != b'_').count()
    }

    /// Whether it has neither letters nor a leading zero.
    pub fn could_be_decimal(self) -> bool {
        self.digits().all(|digit| digit < 10) && (self.digit_count() == 1 || !self.digits.starts_with('0'))
    }

    /// Its value, if that fits.
    pub fn value(self) -> Option<u64> {
        self.digits().try_fold(0u64, |value, digit| Some(value.checked_mul(16)? | u64::from(digit)))
    }
}

/// The numbers of a list.
pub fn numbers(text: &str) -> impl Iterator<Item = Parsed<'_, Number<'_>>> {
    tokens(text).map(|token| {
        Number::parse(token).ok_or_else(|| match token {
            "/*" => Mistake::new(token, "opens a comment that never ends"),
            ";" => Mistake::new(token, "may part numbers, or start a comment").help("write `,` or `#`"),
            _ => Mistake::new(token, "is not hex").help("a comment starts with `#`, `;` or `//`"),
        })
    })
}

/// Where `piece`, which is a slice of `text`, starts in it.
pub fn offset_in(text: &str, piece: &str) -> usize {
    piece.as_ptr().addr() - text.as_ptr().addr()
}

/// Whether `text` starts with a comment that runs to the end of the line.
pub fn is_remark(text: &str) -> bool {
    text.starts_with(['#', ';']) || text.starts_with("//")
}

fn is_separator(each: char) -> bool {
    each.is_whitespace() || matches!(each, ',' | '[' | ']' | '"' | '\'' | '\u{feff}')
}

/// Words and braces, without separators and comments.
pub fn tokens(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        // In `4e;00;00` the rest of the line must not be lost as a comment.
        let item = |list: &str| Number::parse(list.split([';', '\n']).next().unwrap_or_default().trim()).is_some();
        if rest.strip_prefix(';').is_some_and(item) {
            return Some(&std::mem::take(&mut rest)[..1]);
        }
        loop {
            rest = rest.trim_start_matches(is_separator);
            if is_remark(rest) {
                rest = &rest[rest.find(['\n', '\r']).unwrap_or(rest.len())..];
            } else if let Some((_, after)) = rest.strip_prefix("/*").and_then(|inner| inner.split_once("*/")) {
                rest = after;
            } else {
                break;
            }
        }
        let first = rest.chars().next()?.len_utf8();
        let ends = |each: char| is_separator(each) || matches!(each, '#' | ';' | '/' | '{' | '}' | '\\');
        let length = match () {
            () if rest.starts_with(['{', '}']) => 1,
            () if rest.starts_with("/*") => return Some(&std::mem::take(&mut rest)[..2]),
            () => rest[first..].find(ends).map_or(rest.len(), |at| first + at),
        };
        let token;
        (token, rest) = rest.split_at(length);
        Some(token)
    })
}
