//! Runs plans: decodes, prints and assembles with no Rust build.

mod assembler;
mod effects;
pub(crate) mod examples;
mod expression;
mod fields;
pub mod image;
mod listing;
mod marks;
mod reader;
mod solver;
#[cfg_attr(not(feature = "traces"), path = "untraced.rs")]
mod traces;

use std::collections::BTreeMap;

pub use effects::{OpEffects, Operand, Register};
pub use fields::FieldValue;
pub use listing::{Section, Tally, org_line};
pub use marks::Marks;
pub use reader::{Fault, Op, Reader, Record, State};

use crate::diagnostic::Diagnostics;
use crate::source::Span;

/// Code, and what its text depends on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Program {
    /// The code.
    pub code: Vec<u8>,
    /// The byte address at which it starts.
    pub address: u64,
    /// The entries of the description's top-level pools, by name.
    pub pools: BTreeMap<String, Vec<u128>>,
    /// What its container knows of where words start.
    #[doc(hidden)]
    pub marks: Marks,
}

impl Program {
    /// Code at address 0, with empty pools.
    pub fn new(code: impl Into<Vec<u8>>) -> Self {
        Self { code: code.into(), ..Self::default() }
    }
}

/// What a listing shows besides the code. With any of them it still assembles, but for `colour`.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ListingOptions {
    /// Starts each word or bundle with its address, in a comment.
    pub offsets: bool,
    /// Starts each line with its bits, in a comment.
    pub raw: bool,
    /// Uses terminal colours.
    pub colour: bool,
    /// Names for byte addresses. Those at the start of a word or bundle, or at the end of the code, become
    /// labels. A name that no label can have, or that is taken, is changed until it will do.
    pub names: BTreeMap<u64, String>,
    /// Counts the bytes of code that are listed, for another thread to show.
    #[doc(hidden)]
    pub listed: std::sync::Arc<std::sync::atomic::AtomicUsize>,
}

/// What the assembler made.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Assembly {
    /// The code and its pools.
    pub program: Program,
    /// The byte address of each label.
    pub labels: BTreeMap<String, u64>,
    /// The warnings.
    pub warnings: Diagnostics,
    /// The directives that were left to the caller, in order. Their spans are in the warnings' sources.
    #[doc(hidden)]
    pub directives: Vec<Directive>,
}

/// A directive of some container, which the assembler passes on.
#[derive(Clone, Debug)]
pub struct Directive {
    /// In lower case, without the dot.
    pub name: String,
    /// The rest of the line, without comments. It is as long as `span`.
    pub arguments: String,
    /// Where the arguments are.
    pub span: Span,
}
