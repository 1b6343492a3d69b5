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

/// What stands between the braces of a C array, or else all of `text`.
pub fn within_braces(text: &str) -> Parsed<'_, &str> {
    if !text.contains('{') {
        return Ok(text);
    }
    let mut braces = tokens(text).filter(|token| matches!(*token, "{" | "}"));
    let offset = |token: &str| token.as_ptr().addr() - text.as_ptr().addr();
    match (braces.next(), braces.next(), braces.next()) {
        (None, ..) => Ok(text),
        (Some(open @ "{"), Some(close @ "}"), None) => {
            // A declaration may stand around it, but no more of the code.
            let outside =
                tokens(&text[..offset(open)]).next().into_iter().chain(tokens(&text[offset(close) + 1..]).next());
            match outside.into_iter().find(|token| Number::parse(token).is_some()) {
                Some(stray) => Err(Mistake::new(stray, "stands outside the braces")),
                None => Ok(&text[offset(open) + 1..offset(close)]),
            }
        }
        (Some(first), second, third) => {
            Err(Mistake::new(third.or(second).unwrap_or(first), "does not belong here: expected one pair of braces"))
        }
    }
}

/// Whether `text` has its numbers in braces or brackets.
pub fn is_array(text: &str) -> bool {
    let Some(first) = tokens(text).next() else { return false };
    let before = &text[..first.as_ptr().addr() - text.as_ptr().addr()];
    before.trim_end().ends_with('[') || text.contains('{') && tokens(text).any(|token| token == "{")
}

/// The bytes of each number, if the type of a C array or the suffix of a Rust literal gives them.
pub fn declared_size(text: &str) -> Option<usize> {
    let bits = |digits: &str| digits.parse::<usize>().ok().filter(|bits| matches!(bits, 8 | 16 | 32 | 64 | 128));
    let declaration: Vec<&str> =
        tokens(text).take_while(|&token| token != "{" && Number::parse(token).is_none()).collect();
    let sized = |word: &str| {
        let name = word.strip_suffix("_t").unwrap_or(word);
        ["uint", "int", "u"].iter().find_map(|stem| bits(name.strip_prefix(stem)?))
    };
    let has = |word: &str| declaration.contains(&word);
    let named = [("char", 8), ("short", 16), ("int", 32), ("unsigned", 32)].into_iter().find(|(word, _)| has(word));
    let suffixed = || bits(numbers(text).next()?.ok()?.text.rsplit_once('u')?.1);
    let declared =
        declaration.iter().find_map(|word| sized(word)).or(named.filter(|_| !has("long")).map(|(_, bits)| bits));
    declared.or_else(suffixed).map(|bits| bits / 8)
}

/// Whether `text` starts with a comment that runs to the end of the line.
pub fn is_remark(text: &str) -> bool {
    text.starts_with(['#', ';']) || text.starts_with("//")
}

fn is_separator(each: char) -> bool {
    each.is_whitespace() || matches!(each, ',' | '[' | ']' | '"' | '\'' | '\u{feff}')
}

/// Words and braces, without separators and comments.
fn tokens(mut rest: &str) -> impl Iterator<Item = &str> {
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
