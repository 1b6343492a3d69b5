//! Reads and writes bits in a string of bytes, where bit `8 * n + k` is bit `k` of byte `n`.

use crate::bits::ones;

/// The 128 bits from byte `start` on, filled up with zeros.
#[inline]
pub fn chunk(bytes: &[u8], start: usize) -> u128 {
    let rest = bytes.get(start..).unwrap_or_default();
    rest.first_chunk().map_or_else(|| last_chunk(rest), |whole| u128::from_le_bytes(*whole))
}

#[inline(never)]
fn last_chunk(bytes: &[u8]) -> u128 {
    let mut whole = [0; 16];
    whole[..bytes.len()].copy_from_slice(bytes);
    u128::from_le_bytes(whole)
}

/// `width` bits from bit `at` on.
#[inline]
pub fn read(bytes: &[u8], at: u32, width: u32) -> u128 {
    let (start, shift) = (at as usize / 8, at % 8);
    let mut value = chunk(bytes, start) >> shift;
    if shift + width > 128 {
        value |= chunk(bytes, start + 16) << (128 - shift);
    }
    value & ones(width)
}

/// A word of up to 16 bytes.
pub fn word(bytes: &[u8], big_endian: bool) -> u128 {
    if big_endian { bytes.iter().fold(0, |word, &byte| word << 8 | u128::from(byte)) } else { chunk(bytes, 0) }
}

/// Sets the bits that `value` has, of `width` bits from bit `at` on.
pub fn write(bytes: &mut [u8], at: u32, width: u32, value: u128) {
    let (start, shift) = (at as usize / 8, at % 8);
    for (byte, index) in bytes[start..(at + width).div_ceil(8) as usize].iter_mut().zip(0..) {
        *byte |= if index == 0 { value << shift } else { value.unbounded_shr(8 * index - shift) } as u8;
    }
}

/// The `size` bytes of a word; at most 16.
pub fn word_bytes(word: u128, size: usize, big_endian: bool) -> Vec<u8> {
    if big_endian { word.to_be_bytes()[16 - size..].to_vec() } else { word.to_le_bytes()[..size].to_vec() }
}
