//! What generated code alone needs. It may change in any release.
#![allow(clippy::must_use_candidate, clippy::missing_errors_doc)]

pub mod builder;
mod bundle;
mod claims;
mod effects;
pub mod encoder;
pub mod float;
mod line;
mod stream;

use core::fmt::{self, Debug, Formatter};

pub use bundle::*;
pub use claims::*;
pub use effects::*;
pub use line::*;
pub use stream::*;

pub use crate::{Cause, DecodeError, Decoded, EncodeError, Invalid, Mnemonic, Text, Unknown, UnknownName};

/// A word of `width` bits that does not decode.
#[inline]
pub const fn unknown<W>(bits: W, width: u8) -> Unknown<W> {
    Unknown { bits, width }
}

/// A word that its format does not take.
#[inline]
pub const fn invalid(place: &'static str, reason: &'static str) -> Invalid {
    Invalid { place, reason }
}

/// Whether `word` matches any of `patterns`, each a mask and a value.
pub const fn matches_any(word: u128, patterns: &[(u128, u128)]) -> bool {
    let mut index = 0;
    while index < patterns.len() && word & patterns[index].0 != patterns[index].1 {
        index += 1;
    }
    index < patterns.len()
}

/// An entry of the pages that lead to a table's row. Each has `SIZE` bytes, 1 or 2.
#[inline]
pub const fn entry<const SIZE: usize>(pages: &[u8], index: usize) -> usize {
    u16::from_le_bytes(window(&pages.as_chunks::<SIZE>().0[index])) as usize
}

/// The index of `name` among the names of `table`.
pub fn find(names: &[&str], name: &str, table: &'static str) -> Result<usize, UnknownName> {
    names.iter().position(|each| *each == name).ok_or(UnknownName { table })
}

/// Shows a word by its bits and its fields.
pub fn debug(out: &mut Formatter<'_>, name: &str, bits: u128, fields: &[(&str, &dyn Debug)]) -> fmt::Result {
    let mut shown = out.debug_struct(name);
    shown.field("bits", &format_args!("{bits:#x}"));
    for (name, value) in fields {
        shown.field(name, value);
    }
    shown.finish()
}

/// Shows a value of an enum as the constant or the call that makes it. `names` has that of each row, with blanks
/// between; only those of calls start in lower case. `lowest` has the lowest value of each row, if there are calls.
pub fn debug_value(
    out: &mut Formatter<'_>,
    name: &str,
    (names, lowest): (&str, &[u128]),
    row: Option<usize>,
    bits: u128,
) -> fmt::Result {
    match row.and_then(|row| Some((names.split(' ').nth(row)?, lowest.get(row)))) {
        Some((call, Some(lowest))) if call.starts_with(char::is_lowercase) => {
            write!(out, "{name}::{call}({})", bits - lowest)
        }
        Some((constant, _)) => write!(out, "{name}::{constant}"),
        None => write!(out, "{name}({bits:#x})"),
    }
}
