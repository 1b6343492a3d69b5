//! Why bits do not decode, and why values do not encode.

use core::error::Error;
use core::fmt::{self, Display, Formatter};

use crate::message::Message;

/// A word that no row of its opcode table takes. It prints as `.raw 0x...`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Unknown<W> {
    pub(crate) bits: W,
    pub(crate) width: u8,
}

impl<W: Copy> Unknown<W> {
    /// The word.
    pub const fn bits(self) -> W {
        self.bits
    }
}

impl<W: fmt::LowerHex> Display for Unknown<W> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, ".raw 0x{:01$x}", self.bits, usize::from(self.width.div_ceil(4)))
    }
}

impl<W: fmt::LowerHex + fmt::Debug> Error for Unknown<W> {}

/// Bytes of a program that are no word or bundle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DecodeError {
    /// Bytes of code before them.
    pub offset: usize,
    /// How many they are. Decoding goes on after them.
    pub size: usize,
    /// What is wrong with them.
    pub cause: Cause,
}

impl Display for DecodeError {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "at offset {:#x}: {}", self.offset, self.cause)
    }
}

impl Error for DecodeError {}

/// Why bytes do not decode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// No opcode or layout matches.
    Unknown,
    /// They are zeros, in a stream of bundles.
    Padding,
    /// The code ends within the word or bundle.
    CutOff,
    /// A layout matches, but a word in it is invalid.
    Invalid(Invalid),
}

impl Display for Cause {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown => out.write_str("no opcode or layout matches"),
            Self::Padding => out.write_str("padding"),
            Self::CutOff => out.write_str("cut off by the end of the code"),
            Self::Invalid(invalid) => invalid.fmt(out),
        }
    }
}

/// A word that breaks a `where` line or the fixed bits of its format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Invalid {
    /// The format, or the word's place in its bundle, such as `tuple[2].regs`.
    pub place: &'static str,
    /// What the description says is wrong.
    pub reason: &'static str,
}

impl Display for Invalid {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "{}: {}", self.place, self.reason)
    }
}

impl Error for Invalid {}

/// Why values have no encoding. Names are spelled as in the description.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EncodeError {
    /// A value does not fit its field.
    OutOfRange {
        /// The field, parameter or slot.
        field: &'static str,
        /// The least value that it takes.
        low: i128,
        /// The greatest.
        high: i128,
        /// The distance between its values.
        step: i128,
    },
    /// A field disagrees with another on bits that they share, or the word is not one that has the field.
    Conflict {
        /// The field.
        field: &'static str,
    },
    /// No word of that row or format decodes to the values given.
    NoEncoding {
        /// The row or format.
        item: &'static str,
    },
    /// The result breaks a `where` line.
    Invalid(Invalid),
    /// A bundle has no room for so many entries.
    TooMany {
        /// The slot.
        slot: &'static str,
        /// How many were given.
        given: usize,
        /// How many fit beside the rest.
        room: usize,
    },
    /// No layout carries exactly the instructions given, and the rest.
    NoLayout {
        /// The bundle.
        bundle: &'static str,
    },
}

impl EncodeError {
    /// Its message, in a form that a constant can put together too.
    const fn message(&self) -> Message {
        match *self {
            Self::OutOfRange { field, low, high, step: 1 } => Message::new("`$` takes # to #", &[field], &[low, high]),
            Self::OutOfRange { field, low, high, step } => {
                Message::new("`$` takes # to #, in steps of #", &[field], &[low, high, step])
            }
            Self::Conflict { field } => Message::new("`$` disagrees with the rest of the word", &[field], &[]),
            Self::NoEncoding { item } => Message::new("`$` has no encoding for these values", &[item], &[]),
            Self::Invalid(Invalid { place, reason }) => Message::new("$: $", &[place, reason], &[]),
            Self::TooMany { slot, given: 1, room } => {
                Message::new("`$` has 1 entry, and room for #", &[slot], &[room as i128])
            }
            Self::TooMany { slot, given, room } => {
                Message::new("`$` has # entries, and room for #", &[slot], &[given as i128, room as i128])
            }
            Self::NoLayout { bundle } => Message::new("no layout of `$` carries this set of slots", &[bundle], &[]),
        }
    }
}

impl Display for EncodeError {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        self.message().fmt(out)
    }
}

impl Error for EncodeError {}

/// A string that names no row or mnemonic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownName {
    pub(crate) table: &'static str,
}

impl Display for UnknownName {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "`{}` has no such name", self.table)
    }
}

impl Error for UnknownName {}

/// The value of an encoder's result, for use in constants, where [`Result::unwrap`] is not allowed.
///
/// # Panics
/// If it is an error, with its message. In a constant, that stops the build.
#[must_use]
#[track_caller]
pub const fn must<T: Copy>(result: Result<T, EncodeError>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{}", error.message().spell(&mut [0; 512])),
    }
}
