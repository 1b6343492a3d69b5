//! The errors and traits that isakit's generated modules share. It has no dependencies, needs no `std` and does not
//! allocate.
//!
//! `isakit` re-exports all of it. Depend on this crate instead where the generated code is checked in, so that a
//! build does not compile the compiler:
//!
//! ```text
//! isa gen isa/toy.isa --runtime ::isa_runtime -o src/toy.rs
//! ```
#![no_std]

#[doc(hidden)]
#[path = "support/mod.rs"]
pub mod __private;
mod assembled;
mod builder;
mod effects;
mod error;
mod message;
mod register;
mod text;

pub use assembled::Assembled;
pub use builder::{AssembleError, IntoOperand, Label, Program};
pub use effects::{Decoder, Effects, Flow, Operand, OperandRole};
pub use error::{Cause, DecodeError, EncodeError, Invalid, Unknown, UnknownName, must};
pub use register::Register;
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
