//! Numbers and bytes as descriptions, listings and messages write them.

use std::fmt::Display;

/// A number in decimal, or after `0x` or `0b`, with any `_` among its digits.
pub fn number(written: &str) -> Option<u128> {
    let plain = written.replace('_', "");
    let (digits, radix) = match plain.as_bytes() {
        [b'0', b'x' | b'X', ..] => (&plain[2..], 16),
        [b'0', b'b' | b'B', ..] => (&plain[2..], 2),
        _ => (&plain[..], 10),
    };
    u128::from_str_radix(digits, radix).ok().filter(|_| !written.starts_with('_') && !digits.starts_with('+'))
}

/// `1 bit` or `2 bits`; `1 entry` or `2 entries`.
pub fn counted<N: Display + PartialEq + From<u8>>(number: N, singular: &str) -> String {
    match singular.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u'])) {
        _ if number == N::from(1) => format!("1 {singular}"),
        Some(stem) => format!("{number} {stem}ies"),
        None => format!("{number} {singular}s"),
    }
}

/// `bit 3` or `bits 3-5,9`: the `position` of `count` bits.
pub fn bits_at(count: u32, position: &str) -> String {
    format!("{} {position}", if count == 1 { "bit" } else { "bits" })
}

/// A word of `width` bits, with `0x` and all its digits.
pub fn hex_word(word: u128, width: u32) -> String {
    format!("0x{word:00$x}", width.div_ceil(4) as usize)
}

/// Two hex digits for each byte, with a blank between them.
pub fn hex_bytes(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_has_digits_of_its_radix_and_no_sign() {
        assert_eq!(["1_0", "0X1f", "0b10", "010"].map(number), [10, 31, 2, 10].map(Some));
        assert_eq!(["", "0x", "+1", "0x+1", "_1", "0b2", "1f"].map(number), [None; 7]);
    }

    #[test]
    fn a_noun_agrees_with_its_count() {
        assert_eq!([0u8, 1, 2].map(|count| counted(count, "bit")), ["0 bits", "1 bit", "2 bits"]);
        assert_eq!(
            [counted(1u8, "entry"), counted(2u8, "entry"), counted(2u8, "way")],
            ["1 entry", "2 entries", "2 ways"]
        );
        assert_eq!([bits_at(1, "3"), bits_at(4, "3-5,9")], ["bit 3", "bits 3-5,9"]);
    }
}
