//! The order of a file's parts, and what lies between them.

use std::fmt;

/// A table of a DVLE.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Table {
    Constants,
    Labels,
    Outputs,
    Uniforms,
    Strings,
}

impl Table {
    /// In the order in which a DVLE points at them.
    pub const ALL: [Self; 5] = [Self::Constants, Self::Labels, Self::Outputs, Self::Uniforms, Self::Strings];

    pub fn name(self) -> &'static str {
        ["constants", "labels", "outputs", "uniforms", "strings"][self as usize]
    }

    pub fn entry_bytes(self) -> usize {
        [20, 16, 8, 8, 1][self as usize]
    }
}

/// Something that an offset points at. They sort as picasso writes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Code,
    Descriptors,
    /// The table of file names. Nothing gives its size, so its content counts as a gap.
    Files,
    /// The DVLE of that index, or one of its tables.
    Shader(usize, Option<Table>),
}

impl Part {
    /// The parts of a file with so many shaders, in order.
    pub fn all(shaders: usize) -> impl Iterator<Item = Self> {
        let of_shader =
            |index| [None].into_iter().chain(Table::ALL.map(Some)).map(move |table| Self::Shader(index, table));
        [Self::Code, Self::Descriptors, Self::Files].into_iter().chain((0..shaders).flat_map(of_shader))
    }

    /// Whether its size may be other than a multiple of 4.
    pub fn is_strings(self) -> bool {
        matches!(self, Self::Shader(_, Some(Table::Strings)))
    }
}

/// Its name in `.layout` and in messages.
impl fmt::Display for Part {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Code => out.write_str("code"),
            Self::Descriptors => out.write_str("descriptors"),
            Self::Files => out.write_str("files"),
            Self::Shader(index, None) => write!(out, "dvle{index}"),
            Self::Shader(index, Some(table)) => write!(out, "dvle{index}.{}", table.name()),
        }
    }
}

/// One item of a layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    Part(Part),
    /// An empty part whose offset is no place in the layout.
    Stray(Part, u32),
    /// Bytes that nothing points at.
    Gap(Vec<u8>),
    /// So many such bytes, all 0.
    Zeros(u32),
    /// Zeros up to a multiple of 4.
    Align,
}

/// The layout that picasso gives a file with so many shaders.
pub fn usual(shaders: usize) -> Vec<Piece> {
    let mut pieces = vec![Piece::Zeros(12)];
    for part in Part::all(shaders) {
        pieces.push(Piece::Part(part));
        pieces.extend(part.is_strings().then_some(Piece::Align));
    }
    pieces
}
