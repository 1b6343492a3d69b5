//! The result of a survey. This is the JSON.

use std::path::Path;

use serde::Serialize;

use super::contrast::Comparison;
use super::infer::RunReport;
use crate::Place;

#[derive(Default, Serialize)]
pub struct Summary {
    pub isa: String,
    pub files: u64,
    pub skipped: Vec<Skipped>,
    pub bytes: u64,
    pub decoded_bytes: u64,
    pub padding_bytes: u64,
    pub instructions: u64,
    pub unknown_instructions: u64,
    pub undecoded: Vec<Undecoded>,
    pub opcodes: Vec<Opcode>,
    pub unknown_opcodes: Vec<UnknownOpcode>,
    pub likely_opcodes: Vec<LikelyOpcode>,
    pub refused: Vec<Refused>,
    pub unnamed_values: Vec<UnnamedValue>,
    pub unknown_bits: Vec<UnknownBits>,
    pub unlisted: u64,
    pub never_seen: Vec<Opcode>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comparison: Option<Comparison>,
}

/// A file that was passed over.
#[derive(Serialize)]
pub struct Skipped {
    pub file: String,
    pub reason: String,
}

impl Skipped {
    pub fn new(path: &Path, reason: &str) -> Self {
        Self { file: path.display().to_string(), reason: reason.to_owned() }
    }
}

#[derive(Serialize)]
pub struct Opcode {
    pub table: Option<String>,
    pub name: String,
    pub count: u64,
}

#[derive(Serialize)]
pub struct Sightings {
    pub count: u64,
    #[serde(rename = "in")]
    pub within: Vec<Within>,
    pub file: String,
    pub offset: usize,
}

#[derive(Serialize)]
pub struct Within {
    pub name: String,
    pub count: u64,
}

#[derive(Serialize)]
pub struct Undecoded {
    pub reason: String,
    pub bytes: u64,
    pub count: u64,
    pub file: String,
    pub offset: usize,
}

#[derive(Serialize)]
pub struct UnknownOpcode {
    pub table: String,
    pub pattern: String,
    pub mask: String,
    pub value: String,
    /// The bits that differ among its words, and so are operands.
    pub varies: String,
    #[serde(flatten)]
    pub seen: Sightings,
    pub like: Option<String>,
    pub row: String,
    pub after: Place,
}

/// Words that a wider row takes, with a value that has no name.
#[derive(Serialize)]
pub struct LikelyOpcode {
    #[serde(flatten)]
    pub opcode: UnknownOpcode,
    /// The wider row, and the bits and value that are reserved in it.
    pub falls_to: String,
    pub bits: String,
    pub reserved: String,
    /// Whether the wider row must be given an `else` when the new one is pasted.
    pub needs_else: bool,
}

/// Words that fit a row, but for a `where` line.
#[derive(Serialize)]
pub struct Refused {
    pub table: String,
    pub name: String,
    pub reason: String,
    #[serde(flatten)]
    pub seen: Sightings,
    pub place: Place,
}

#[derive(Serialize)]
pub struct UnnamedValue {
    pub field: String,
    #[serde(rename = "type")]
    pub kind: Option<String>,
    pub value: String,
    #[serde(flatten)]
    pub seen: Sightings,
    pub place: Place,
}

#[derive(Serialize)]
pub struct UnknownBits {
    pub format: String,
    pub bits: String,
    pub set: String,
    #[serde(flatten)]
    pub seen: Sightings,
    pub place: Place,
    /// How many words have these bits, set or not.
    pub words: u64,
    pub runs: Vec<RunReport>,
    /// What to paste, unless no bit varies.
    pub lines: Option<String>,
    /// Whether that takes the place of the line at `place`, or goes above it.
    pub replaces: bool,
}
