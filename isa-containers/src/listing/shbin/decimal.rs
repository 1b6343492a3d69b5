//! The floats of constants, as text.
//!
//! Decimals are read as picasso reads them, to a 32-bit float whose fraction is then cut short. So `0.1` is
//! the same constant in both, though the nearest float24 is the next one up.

use crate::shbin::Float24;

const SIGN: u32 = Float24::from_f32(-0.0).to_bits();
const INFINITY: u32 = Float24::from_f32(f32::INFINITY).to_bits();
/// Tools differ on the floats below this one, so no decimal stands for them.
const LEAST_NORMAL: u32 = 1 << 16;
/// The bits of a 32-bit float's fraction that are cut off.
const DROPPED: u32 = 0x7f;

/// The bits for a decimal or `inf`.
pub fn parse(text: &str) -> Result<u32, &'static str> {
    let value: f32 =
        text.parse().ok().filter(|value: &f32| !value.is_nan()).ok_or("expected a decimal such as `0.5`")?;
    let digits = text.split(['e', 'E']).next().unwrap_or_default();
    let is_plain_number = digits.contains(|each: char| matches!(each, '1'..='9'));
    let bits = Float24::from_f32(value).to_bits();
    match bits & !SIGN {
        ..LEAST_NORMAL if is_plain_number => Err("it is nearer to 0 than 2.2e-19; write `0.0`"),
        INFINITY if is_plain_number => Err("it is larger than 1.8e19; write `inf`"),
        _ => Ok(bits),
    }
}

/// The shortest decimal that reads as `word`. Nothing for a NaN, a subnormal, or a word of more than 24 bits.
pub fn print(word: u32) -> Option<String> {
    let (sign, bits) = (if word & SIGN == 0 { "" } else { "-" }, word & !SIGN);
    if bits > INFINITY {
        return None;
    }
    // Every number up to the next float is cut to this one, so the digits are sought around the middle too.
    let exact = Float24::from_bits(bits).to_f32();
    let middle = f32::from_bits(exact.to_bits() + DROPPED.div_ceil(2));
    let rounded = (0..9).flat_map(|places| [exact, middle].map(|value| format!("{value:.places$e}")));
    let decimals = rounded.filter_map(|text| text.parse::<f32>().ok()).map(|value| format!("{sign}{value:?}"));
    decimals.into_iter().find(|text| parse(text) == Ok(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The values are those that picasso 2.7.1 writes.
    #[test]
    fn agrees_with_picasso() {
        let known =
            [("1.0", 0x3f0000), ("-1.0", 0xbf0000), ("0.5", 0x3e0000), ("0.1", 0x3b9999), ("65535.0", 0x4efffe)];
        for (text, bits) in known.into_iter().chain([("0.0", 0), ("-0.0", 0x800000), ("inf", 0x7f0000)]) {
            assert_eq!(parse(text), Ok(bits));
            assert_eq!(print(bits).as_deref(), Some(text));
        }
    }

    #[test]
    fn refuses_what_it_cannot_hold() {
        for text in ["1e30", "1e99", "-1.9e19", "1e-30", "1e-99", "2e-19", "nan", "0x10", ""] {
            assert!(parse(text).is_err(), "{text}");
        }
    }

    #[test]
    fn every_normal_number_has_a_decimal() {
        for bits in (LEAST_NORMAL..INFINITY).step_by(997).chain([LEAST_NORMAL + 1, INFINITY - 1]) {
            assert_eq!(print(bits).map(|text| parse(&text)), Some(Ok(bits)), "{bits:#x}");
        }
        for word in [1, LEAST_NORMAL - 1, INFINITY + 1, 0x0100_0000] {
            assert_eq!(print(word), None);
        }
    }
}
