//! SHBIN, the file in which 3DS programs keep their shaders: one block of code, one table of descriptors, and a
//! DVLE for each shader. `docs/containers.md` has the directives.
//!
//! [`Shbin`] keeps every word as the file has it, so that reading and writing lose nothing. What the words
//! mean is the business of the directives.

mod arguments;
mod float24;
mod layout;
mod parse;
mod print;
mod read;
mod strings;
#[cfg(test)]
mod tests;
mod vocabulary;
mod write;

use isa_dsl::Description;

use self::layout::Piece;
pub use self::parse::{DIRECTIVES, parse};
pub use self::read::read;
use super::pool;
use crate::error::Error;

/// How a SHBIN file starts.
pub const MAGIC: &[u8; 4] = b"DVLB";
/// The pool of the description that the descriptor table fills.
pub const POOL: &str = "descriptors";

/// The part of the DVLP that every producer writes.
const DVLP_BYTES: usize = 0x1c;
const DVLE_BYTES: usize = 0x40;
const MOST_SHADERS: usize = 4096;

/// All of a file but its code and the descriptors that the pool holds.
#[derive(Debug, Default)]
pub struct Shbin {
    /// The DVLP's version word.
    version: u32,
    /// The descriptors past the pool's last.
    spare_descriptors: Vec<u32>,
    /// The second word of each descriptor's entry. Those that are left out at the end are 0.
    descriptor_tails: Vec<u32>,
    shaders: Vec<Shader>,
    /// What follows the DVLP, unless that is as picasso has it.
    layout: Option<Vec<Piece>>,
}

/// A DVLE and its tables.
#[derive(Debug, Default)]
struct Shader {
    version: u16,
    /// 0 for a vertex shader, 1 for a geometry shader.
    kind: u8,
    merge: u8,
    /// The word index of the entry point, and the one past its procedure.
    entry: [u32; 2],
    input_mask: u16,
    output_mask: u16,
    /// The mode, the start of a fixed array, the variable mode's count, and the fixed mode's.
    geometry: [u8; 4],
    constants: Vec<[u32; 5]>,
    labels: Vec<[u32; 4]>,
    outputs: Vec<[u32; 2]>,
    uniforms: Vec<[u32; 2]>,
    strings: Vec<u8>,
}

/// How many descriptors the description's pool holds, if it has one that a SHBIN file can fill.
fn capacity(description: &Description) -> Option<usize> {
    pool::shape(description, POOL).filter(|shape| shape.width == 32).map(|shape| shape.count as usize)
}

/// Whether code of this description can be kept in a SHBIN file.
pub fn suits(description: &Description) -> bool {
    capacity(description).is_some()
}

fn unsuited(description: &Description) -> Error {
    let message = format!("a SHBIN file needs a pool `{POOL}` of 32-bit entries, which {} lacks", description.name());
    Error::usage(message)
}
