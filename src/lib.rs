//! The runtime of generated code.
#![no_std]

/// The path and text of every bundled description file, for the `isa` program.
#[cfg(feature = "__sources")]
#[doc(hidden)]
pub static SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/sources.table.rs"));
