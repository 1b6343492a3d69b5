//! The kinds of file that code comes in.

pub mod elf;
pub mod hex;
pub mod pool;
pub mod shbin;

/// Appends the low `size` bytes of `word`, which has no more than 16.
fn push_word(bytes: &mut Vec<u8>, word: u128, size: usize, big_endian: bool) {
    if big_endian {
        bytes.extend_from_slice(&word.to_be_bytes()[16 - size..]);
    } else {
        bytes.extend_from_slice(&word.to_le_bytes()[..size]);
    }
}
