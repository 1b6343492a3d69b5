//! Reads literals, numbers and names in a line of assembly.
//!
//! Case does not matter. Blanks are free, except that they part two words and cannot stand within one.

use crate::__private::float;

/// How a number is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Style {
    /// Sign, prefix, zeros and digits. A value of all 128 bits is unsigned.
    Integer {
        /// 2, 10 or 16.
        radix: u32,
        /// Whether `0x` or `0b` comes first.
        prefix: bool,
        /// Whether hex digits are capitals.
        upper: bool,
        /// Whether a value that is not negative gets a `+`.
        plus: bool,
        /// The least number of digits.
        digits: u32,
    },
    /// An IEEE-like float in the low bits. It prints as `{:?}` of an `f32` if that holds it, else of an
    /// `f64`; and as `nan(0x...)`, with all of its bits, if it is no number.
    Float {
        /// Bits of exponent, 2 to 11.
        exponent: u32,
        /// Bits of fraction, 1 to 52.
        fraction: u32,
    },
}

impl Style {
    /// Plain decimal.
    pub const DECIMAL: Self = Self::Integer { radix: 10, prefix: false, upper: false, plus: false, digits: 1 };
    /// Hex after `0x`.
    pub const HEX: Self = Self::Integer { radix: 16, prefix: true, upper: false, plus: false, digits: 1 };
}

/// Whether `byte` is part of a word or number.
#[inline]
pub fn is_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || byte >= 0x80
}

/// Whether a label's name may have `byte`.
pub fn is_name(byte: u8) -> bool {
    is_word(byte) || matches!(byte, b'.' | b'$' | b'@')
}

#[inline]
fn follows_word(line: &[u8], at: usize) -> bool {
    at > 0 && is_word(line[at - 1])
}

/// The first place from `at` on that is no blank.
#[inline]
pub fn skip_blanks(line: &[u8], mut at: usize) -> usize {
    while line.get(at).is_some_and(u8::is_ascii_whitespace) {
        at += 1;
    }
    at
}

/// Where `wanted` ends, if it stands at `at`. Otherwise, where the line departs from it, and where in `wanted`.
#[inline]
pub fn literal(line: &[u8], mut at: usize, wanted: &str) -> Result<usize, (usize, usize)> {
    for (index, byte) in wanted.bytes().enumerate() {
        if byte == b' ' {
            if follows_word(line, at) && line.get(at).is_some_and(|&next| is_word(next)) {
                return Err((at, index));
            }
            at = skip_blanks(line, at);
            continue;
        }
        if line.get(at).is_some_and(u8::is_ascii_whitespace) && !(is_word(byte) && follows_word(line, at)) {
            at = skip_blanks(line, at);
        }
        if !line.get(at).is_some_and(|found| found.eq_ignore_ascii_case(&byte)) {
            return Err((at, index));
        }
        at += 1;
    }
    Ok(at)
}

/// The digits at `at`, and where they end. A number of more than 128 bits has no value.
fn digits(line: &[u8], start: usize, radix: u32, may_group: bool) -> Option<(Option<u128>, usize)> {
    let (mut value, mut at) = (Some(0u128), start);
    let digit_at = |at: usize| line.get(at).and_then(|&byte| char::from(byte).to_digit(radix));
    loop {
        match digit_at(at) {
            Some(digit) => value = value.and_then(|value| value.checked_mul(radix.into())?.checked_add(digit.into())),
            None if may_group && at > start && line.get(at) == Some(&b'_') && digit_at(at + 1).is_some() => {}
            None => return (at > start).then_some((value, at)),
        }
        at += 1;
    }
}

/// An integer in any radix at `at`, and where it ends. Without a prefix, its digits are those of `plain`.
pub fn integer(line: &[u8], at: usize, plain: u32) -> Option<(Option<i128>, usize)> {
    let mut at = skip_blanks(line, at);
    let is_negative = line.get(at) == Some(&b'-');
    if is_negative || line.get(at) == Some(&b'+') {
        at = skip_blanks(line, at + 1);
    }
    let prefixed = match line.get(at..at + 2) {
        Some([b'0', b'x' | b'X']) => digits(line, at + 2, 16, true),
        Some([b'0', b'b' | b'B']) if plain != 16 => digits(line, at + 2, 2, true),
        _ => None,
    };
    let (magnitude, end) = prefixed.or_else(|| digits(line, at, plain, true))?;
    let value =
        magnitude.and_then(
            |magnitude| if is_negative { 0i128.checked_sub_unsigned(magnitude) } else { Some(magnitude as i128) },
        );
    Some((value, end))
}

/// Whether a number at `at` is part of a name such as `r12`, where it has its own digits and nothing else.
#[inline]
pub fn is_in_name(line: &[u8], at: usize, style: Style) -> bool {
    matches!(style, Style::Integer { prefix: false, plus: false, .. })
        && follows_word(line, at)
        && line.get(at) != Some(&b'-')
}

/// Whether `value`, which was read at `at`, is negative only because it has 128 bits.
#[inline]
pub fn has_wrapped(line: &[u8], at: usize, value: i128) -> bool {
    value < 0 && line.get(skip_blanks(line, at)) != Some(&b'-')
}

/// The number that `style` could have printed at `at`, and where it ends. One that is too large has no value.
pub fn number(line: &[u8], at: usize, style: Style) -> Option<(Option<i128>, usize)> {
    match style {
        Style::Integer { radix, .. } if is_in_name(line, at, style) => {
            digits(line, at, radix, false).map(|(value, end)| (value.map(|value| value as i128), end))
        }
        Style::Integer { radix, prefix, .. } => integer(line, at, if prefix { 10 } else { radix }),
        Style::Float { exponent, fraction } => real(line, skip_blanks(line, at), exponent, fraction),
    }
}

/// A decimal float, `inf`, or the bits themselves as `nan(0x...)` or `0x...`.
fn real(line: &[u8], start: usize, exponent: u32, fraction: u32) -> Option<(Option<i128>, usize)> {
    if let Ok(at) = literal(line, start, "nan(") {
        let (bits, at) = integer(line, at, 10)?;
        return Some((bits, literal(line, at, ")").ok()?));
    }
    if literal(line, start, "0x").is_ok() {
        return integer(line, start, 10);
    }
    let signed = |at: usize| at + usize::from(matches!(line.get(at), Some(b'-' | b'+')));
    let run = |at: usize| digits(line, at, 10, false).map(|(_, end)| end);
    let mut end = match literal(line, signed(start), "inf") {
        Ok(end) => end,
        Err(_) => run(signed(start)).or((line.get(signed(start)) == Some(&b'.')).then_some(signed(start)))?,
    };
    if line.get(end) == Some(&b'.') && !line.get(end + 1).is_some_and(u8::is_ascii_alphabetic) {
        end = run(end + 1).unwrap_or(end + 1);
    }
    if matches!(line.get(end), Some(b'e' | b'E')) {
        end = run(signed(end + 1)).unwrap_or(end);
    }
    let written = str::from_utf8(&line[start..end]).ok()?;
    let value: f64 = written.parse().ok()?;
    let significand = written.split(['e', 'E']).next()?;
    let is_zero = significand.bytes().all(|byte| b"+-0.".contains(&byte));
    // A decimal is rounded, but not to zero or infinity; and what is written as an integer stays that integer.
    let is_faithful = |bits: &u64| match float::value(*bits, exponent, fraction) {
        Some(0.0) => is_zero,
        Some(rounded) if rounded.is_infinite() => written.ends_with(['f', 'F']),
        Some(rounded) => written.contains(['.', 'e', 'E']) || written.parse() == Ok(rounded as i128),
        None => false,
    };
    Some((float::bits(value, exponent, fraction).filter(is_faithful).map(i128::from), end))
}

/// The name of a label at `at`, and where it ends.
pub fn name(line: &str, at: usize) -> Option<(&str, usize)> {
    let (bytes, start) = (line.as_bytes(), skip_blanks(line.as_bytes(), at));
    bytes.get(start).filter(|&&first| is_name(first) && !first.is_ascii_digit() && first != b'$')?;
    let end = start + bytes[start..].iter().take_while(|&&byte| is_name(byte)).count();
    Some((line.get(start..end)?, end))
}
