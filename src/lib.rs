//! The runtime of generated code.
#![no_std]

#[doc(hidden)]
#[path = "support/mod.rs"]
pub mod __private;
mod error;
mod text;

pub use error::{Cause, DecodeError, EncodeError, Invalid, Unknown, UnknownName, must};
pub use text::{Mnemonic, Text};

/// A word or bundle of a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decoded<T> {
    /// Bytes of code before it.
    pub offset: usize,
    /// Its bytes.
    pub size: usize,
    /// What it is.
    pub value: T,
}

/// The path and text of every bundled description file, for the `isa` program.
#[cfg(feature = "__sources")]
#[doc(hidden)]
pub static SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/sources.table.rs"));
