//! SHBIN, the file in which 3DS programs keep their shaders: one block of code, one table of operand descriptors,
//! and a header (a DVLE) for each shader.
//!
//! A file that is read and written again comes back byte for byte, whatever made it. A new one is laid out as
//! picasso does it.
//!
//! ```
//! use isa_containers::shbin::{Bank, Constant, Float24, Output, Registers, Semantic, Shader, Shbin, Stage};
//!
//! let mut shader = Shader::new(Stage::Vertex, 0..2);
//! shader.add_uniform("position", Registers { bank: Bank::Input, first: 0, last: 0 })?;
//! shader.add_output(Output { semantic: Semantic::Position, register: 0, lanes: 0b1111 })?;
//! shader.add_constant(Constant::Float { register: 95, value: [0.0, 0.5, 1.0, 2.0].map(Float24::from_f32) })?;
//! // mov o0, v0; end
//! let bytes = Shbin::new(vec![0x4c00_0000, 0x8800_0000], vec![0x36f], vec![shader]).to_bytes()?;
//!
//! let file = Shbin::parse(&bytes)?;
//! assert_eq!(file.warnings(), []);
//! let Some(Constant::Float { value, .. }) = file.shaders[0].constants().next() else { panic!() };
//! assert_eq!(value.map(Float24::to_f32), [0.0, 0.5, 1.0, 2.0]);
//! # Ok::<(), isa_containers::Error>(())
//! ```

mod entries;
mod float24;
pub(crate) mod layout;
mod read;
pub(crate) mod shader;
pub(crate) mod strings;
pub(crate) mod warnings;
mod write;

pub use self::entries::{Bank, Constant, Output, Registers, Semantic, Stage, Uniform};
pub use self::float24::Float24;
use self::layout::Piece;
pub use self::shader::Shader;
pub use self::warnings::Warning;

/// How a SHBIN file starts.
pub(crate) const MAGIC: &[u8; 4] = b"DVLB";

/// The part of the DVLP that every producer writes.
const DVLP_BYTES: usize = 0x1c;
const DVLE_BYTES: usize = 0x40;
pub(crate) const MOST_SHADERS: usize = 4096;

/// A SHBIN file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shbin {
    /// The instructions of all the shaders.
    pub code: Vec<u32>,
    /// The operand descriptors, which the instructions index.
    pub descriptors: Vec<u32>,
    /// The shaders.
    pub shaders: Vec<Shader>,
    /// The DVLP's version word.
    pub(crate) version: u32,
    /// The second word of each descriptor's entry. Those that are left out at the end are 0.
    pub(crate) descriptor_tails: Vec<u32>,
    /// What follows the DVLP, unless that is as picasso has it.
    pub(crate) layout: Option<Vec<Piece>>,
}

impl Shbin {
    /// A file with these contents.
    pub fn new(code: Vec<u32>, descriptors: Vec<u32>, shaders: Vec<Shader>) -> Self {
        Self { code, descriptors, shaders, ..Self::default() }
    }
}
