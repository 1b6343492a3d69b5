//! Walks over a program.

use super::window;
use crate::{Cause, DecodeError, Decoded};

/// Where a word or bundle stands.
#[derive(Clone, Copy, Debug)]
pub struct Place<'a> {
    /// Its address.
    pub here: u64,
    /// Its bytes.
    pub size: u16,
    /// The array index of the entry at hand.
    pub index: u8,
    /// The program's code.
    pub code: &'a [u8],
    /// The address of its first byte.
    pub origin: u64,
}

impl Place<'_> {
    /// The first 64 bits of code at `address`, filled up with zeros.
    #[inline]
    pub const fn code_at(&self, address: i128, big_endian: bool) -> Option<u64> {
        let offset = address.saturating_sub(self.origin as i128);
        if offset < 0 || offset >= self.code.len() as i128 {
            return None;
        }
        let bytes = window(self.code.split_at(offset as usize).1);
        Some(if big_endian { u64::from_be_bytes(bytes) } else { u64::from_le_bytes(bytes) })
    }
}

/// A word or bundle of `size` bytes at offset 0.
#[inline]
pub const fn decoded<T>(value: T, size: usize) -> Decoded<T> {
    Decoded { offset: 0, size, value }
}

/// So many bytes at offset 0 that do not decode.
#[inline]
pub const fn fault(size: usize, cause: Cause) -> DecodeError {
    DecodeError { offset: 0, size, cause }
}

/// What is wrong with the `size` bytes that start `rest` and match nothing.
#[cold]
pub const fn diagnose(rest: &[u8], size: usize, has_bundles: bool, is_cut_off: bool) -> DecodeError {
    let (present, mut zeros) = (if size < rest.len() { size } else { rest.len() }, 0);
    while zeros < present && rest[zeros] == 0 {
        zeros += 1;
    }
    if has_bundles && zeros == present && present > 0 {
        fault(present, Cause::Padding)
    } else if size > rest.len() || is_cut_off {
        fault(rest.len(), Cause::CutOff)
    } else {
        fault(size, Cause::Unknown)
    }
}

/// Each record of `code`, as `decode` reads it from its offset and the bytes that start there.
#[inline]
pub fn records<T>(
    code: &[u8],
    decode: impl Fn(usize, &[u8]) -> Result<Decoded<T>, DecodeError> + Clone,
) -> impl Iterator<Item = Result<Decoded<T>, DecodeError>> + Clone {
    Records { code, offset: 0, decode }
}

#[derive(Clone)]
struct Records<'a, F> {
    code: &'a [u8],
    offset: usize,
    decode: F,
}

impl<T, F: Fn(usize, &[u8]) -> Result<Decoded<T>, DecodeError>> Iterator for Records<'_, F> {
    type Item = Result<Decoded<T>, DecodeError>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let offset = self.offset;
        let rest = self.code.get(offset..).filter(|rest| !rest.is_empty())?;
        Some(match (self.decode)(offset, rest) {
            Ok(decoded) => {
                self.offset += decoded.size;
                Ok(Decoded { offset, ..decoded })
            }
            Err(error) => {
                self.offset += error.size;
                Err(DecodeError { offset, ..error })
            }
        })
    }
}
