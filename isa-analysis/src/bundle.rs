//! Positions within the pieces of a bundle, which count as those of a word do in either byte order.

use isa_dsl::bits::ones;

/// The bit of the image that is bit `bit` of an element of `width` bits, which `offset` bits come before.
pub fn image_bit(offset: u32, width: u32, bit: u32, big_endian: bool) -> u32 {
    if big_endian { (offset + width - 1 - bit) ^ 7 } else { offset + bit }
}

/// The inverse of [`image_bit`].
pub fn element_bit(offset: u32, width: u32, at: u32, big_endian: bool) -> u32 {
    if big_endian { offset + width - 1 - (at ^ 7) } else { at - offset }
}

/// The low 128 bits of such an element in `bytes`. Those past the end are 0.
pub fn element_bits(bytes: &[u8], offset: u32, width: u32, big_endian: bool) -> u128 {
    let whole = bytes.get(offset as usize / 8..).and_then(<[u8]>::first_chunk);
    if let Some(whole) = whole.filter(|_| !big_endian && offset % 8 + width <= 128) {
        return u128::from_le_bytes(*whole) >> (offset % 8) & ones(width);
    }
    (0..width.min(128)).fold(0, |bits, bit| {
        let at = image_bit(offset, width, bit, big_endian);
        bits | u128::from(bytes.get(at as usize / 8).map_or(0, |byte| byte >> (at % 8) & 1)) << bit
    })
}
