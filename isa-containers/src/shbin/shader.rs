//! A DVLE and its tables.

use std::ops::Range;

pub(crate) use super::entries::halves;
use super::strings::{self, NAME_BYTES};
use super::{Constant, Output, Registers, Semantic, Stage, Uniform};
use crate::{Error, ErrorKind};

/// One shader: where it starts in the file's code, and its tables.
///
/// It keeps every word as the file has it. The iterators pass over entries that mean nothing, such as one for a
/// register that does not exist; those are written again, and [`Shbin::warnings`](super::Shbin::warnings) names them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shader {
    pub(crate) version: u16,
    /// 0 for a vertex shader, 1 for a geometry shader.
    pub(crate) kind: u8,
    pub(crate) merge: u8,
    /// The word index of the entry point, and the one past its procedure.
    pub(crate) entry: [u32; 2],
    pub(crate) input_mask: u16,
    pub(crate) output_mask: u16,
    /// The mode, the start of a fixed array, the variable mode's count, and the fixed mode's.
    pub(crate) geometry: [u8; 4],
    pub(crate) constants: Vec<[u32; 5]>,
    pub(crate) labels: Vec<[u32; 4]>,
    pub(crate) outputs: Vec<[u32; 2]>,
    pub(crate) uniforms: Vec<[u32; 2]>,
    pub(crate) strings: Vec<u8>,
}

impl Shader {
    /// What picasso writes as a DVLE's version.
    pub(crate) const VERSION: u16 = 0x1002;

    /// A shader with empty tables, whose entry procedure is the words `entry` of the code.
    pub fn new(stage: Stage, entry: Range<u32>) -> Self {
        let (kind, geometry) = stage.fields();
        Self {
            version: Self::VERSION,
            kind,
            merge: 0,
            entry: [entry.start, entry.end],
            input_mask: 0,
            output_mask: 0,
            geometry,
            constants: Vec::new(),
            labels: Vec::new(),
            outputs: Vec::new(),
            uniforms: Vec::new(),
            strings: Vec::new(),
        }
    }

    /// What runs it. Nothing if the file gives a type or a mode that is not known.
    pub fn stage(&self) -> Option<Stage> {
        Stage::read(self.kind, self.geometry)
    }

    /// The words of the code that are its entry procedure. It starts at the first.
    pub fn entry(&self) -> Range<u32> {
        self.entry[0]..self.entry[1]
    }

    /// Moves the entry procedure.
    pub fn set_entry(&mut self, entry: Range<u32>) {
        self.entry = [entry.start, entry.end];
    }

    /// Its uniforms and named inputs, in the file's order.
    pub fn uniforms(&self) -> impl Iterator<Item = Uniform<'_>> {
        self.uniforms.iter().filter_map(|&[name, registers]| {
            let name = String::from_utf8_lossy(strings::name_at(&self.strings, name)?);
            Some(Uniform { name, registers: Registers::read(registers)? })
        })
    }

    /// Its outputs, in the file's order.
    pub fn outputs(&self) -> impl Iterator<Item = Output> {
        self.outputs.iter().copied().filter_map(Output::read)
    }

    /// Its constants, in the file's order.
    pub fn constants(&self) -> impl Iterator<Item = Constant> {
        self.constants.iter().copied().filter_map(Constant::read)
    }

    /// Names uniforms or inputs.
    ///
    /// # Errors
    /// The registers do not exist, or the name has a zero byte or more than 256 bytes.
    pub fn add_uniform(&mut self, name: &str, registers: Registers) -> Result<(), Error> {
        require(registers.exist(), format_args!("there are no registers {registers}"))?;
        let is_name = name.len() <= NAME_BYTES && !name.contains('\0');
        require(is_name, format_args!("a name has up to {NAME_BYTES} bytes, and none is zero"))?;
        self.uniforms.push([strings::append(&mut self.strings, name.as_bytes()), registers.word()]);
        self.input_mask |= registers.input_mask();
        Ok(())
    }

    /// Adds an output.
    ///
    /// # Errors
    /// The register does not exist, or the lanes are not 1 to 15.
    pub fn add_output(&mut self, output: Output) -> Result<(), Error> {
        require(
            output.exists(),
            format_args!("there is no output o{} with lanes {:#b}", output.register, output.lanes),
        )?;
        self.outputs.push(output.words());
        self.output_mask |= 1 << output.register;
        self.merge |= self.usual_merge();
        Ok(())
    }

    /// Adds a constant.
    ///
    /// # Errors
    /// The register does not exist.
    pub fn add_constant(&mut self, constant: Constant) -> Result<(), Error> {
        require(constant.register().exist(), format_args!("there is no register {}", constant.register()))?;
        self.constants.push(constant.words());
        Ok(())
    }

    /// picasso merges the output maps for a geometry shader that has a `dummy` output.
    pub(crate) fn usual_merge(&self) -> u8 {
        let is_dummy = |&[head, _]: &[u32; 2]| halves(head).0 == Semantic::Dummy as u32;
        (self.kind == Stage::GEOMETRY && self.outputs.iter().any(is_dummy)).into()
    }
}

/// A vertex shader with no code and empty tables.
impl Default for Shader {
    fn default() -> Self {
        Self::new(Stage::Vertex, 0..0)
    }
}

fn require(holds: bool, complaint: std::fmt::Arguments) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Error::new(ErrorKind::DoesNotFit, complaint.to_string())) }
}
