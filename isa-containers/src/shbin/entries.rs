//! What the words of a DVLE mean. Each type here reads and writes its own.

use std::borrow::Cow;
use std::fmt;

use super::Float24;

/// The low and the high 16 bits.
pub(crate) fn halves(word: u32) -> (u32, u32) {
    (word & 0xffff, word >> 16)
}

/// The unit that runs a shader and, for a geometry shader, how it gets its vertices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    /// A vertex shader.
    Vertex,
    /// A geometry shader that gets its vertices in the input registers.
    GeometryPoint,
    /// A geometry shader whose primitives differ in size.
    GeometryVariable {
        /// How many vertices come with all their attributes.
        vertices: u8,
    },
    /// A geometry shader that gets its vertices in float uniforms.
    GeometryFixed {
        /// The first `c` register of the array.
        start: u8,
        /// How many vertices it has.
        vertices: u8,
    },
}

impl Stage {
    /// The DVLE's type of a geometry shader.
    pub(crate) const GEOMETRY: u8 = 1;

    pub(crate) fn read(kind: u8, geometry: [u8; 4]) -> Option<Self> {
        match (kind, geometry) {
            (0, _) => Some(Self::Vertex),
            (Self::GEOMETRY, [0, ..]) => Some(Self::GeometryPoint),
            (Self::GEOMETRY, [1, _, vertices, _]) => Some(Self::GeometryVariable { vertices }),
            (Self::GEOMETRY, [2, start, _, vertices]) => Some(Self::GeometryFixed { start, vertices }),
            _ => None,
        }
    }

    /// The DVLE's type, and its four bytes about geometry.
    pub(crate) fn fields(self) -> (u8, [u8; 4]) {
        match self {
            Self::Vertex => (0, [0; 4]),
            Self::GeometryPoint => (Self::GEOMETRY, [0; 4]),
            Self::GeometryVariable { vertices } => (Self::GEOMETRY, [1, 0, vertices, 0]),
            Self::GeometryFixed { start, vertices } => (Self::GEOMETRY, [2, start, 0, vertices]),
        }
    }
}

/// A kind of register that the application sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bank {
    /// `v0` to `v15`, the attributes of a vertex.
    Input,
    /// `c0` to `c95`.
    Float,
    /// `i0` to `i3`.
    Integer,
    /// `b0` to `b15`.
    Bool,
}

impl Bank {
    pub(crate) const ALL: [Self; 4] = [Self::Input, Self::Float, Self::Integer, Self::Bool];

    pub(crate) fn letter(self) -> char {
        ['v', 'c', 'i', 'b'][self as usize]
    }

    pub(crate) fn count(self) -> u8 {
        [16, 96, 4, 16][self as usize]
    }

    /// The uniform table's number for its first register.
    fn base(self) -> u32 {
        [0x00, 0x10, 0x70, 0x78][self as usize]
    }
}

/// Registers that follow one another. They print as `c0-c3`, or as `c0` if there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Registers {
    /// Their kind.
    pub bank: Bank,
    /// The number of the first, within the bank.
    pub first: u8,
    /// That of the last, which is included.
    pub last: u8,
}

impl Registers {
    /// What the second word of a uniform's entry gives, if that is a range of one bank.
    pub(crate) fn read(word: u32) -> Option<Self> {
        let (first, last) = halves(word);
        Bank::ALL.into_iter().find_map(|bank| {
            let within = |number: u32| u8::try_from(number.checked_sub(bank.base())?).ok();
            Some(Self { bank, first: within(first)?, last: within(last)? }).filter(|registers| registers.exist())
        })
    }

    pub(crate) fn word(self) -> u32 {
        (self.bank.base() + u32::from(self.first)) | (self.bank.base() + u32::from(self.last)) << 16
    }

    pub(crate) fn exist(self) -> bool {
        self.first <= self.last && self.last < self.bank.count()
    }

    /// A bit for each that is an input. They must exist.
    pub(crate) fn input_mask(self) -> u16 {
        (self.first..=self.last).filter(|_| self.bank == Bank::Input).fold(0, |mask, register| mask | 1 << register)
    }
}

impl fmt::Display for Registers {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (letter, Self { first, last, .. }) = (self.bank.letter(), self);
        out.pad(&if first == last { format!("{letter}{first}") } else { format!("{letter}{first}-{letter}{last}") })
    }
}

/// A name by which the application finds registers: a uniform, or an input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Uniform<'a> {
    /// Its name, with U+FFFD for bytes that are not UTF-8.
    pub name: Cow<'a, str>,
    /// Where it is.
    pub registers: Registers,
}

/// What the rasteriser takes an output for. It prints as picasso spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Semantic {
    /// The position, in clip space.
    Position = 0,
    /// The quaternion that gives the normal.
    NormalQuat = 1,
    /// The colour.
    Color = 2,
    /// The coordinates of texture 0.
    TexCoord0 = 3,
    /// The third coordinate of texture 0.
    TexCoord0W = 4,
    /// The coordinates of texture 1.
    TexCoord1 = 5,
    /// The coordinates of texture 2.
    TexCoord2 = 6,
    /// The view vector, for lighting.
    View = 8,
    /// Nothing: it only goes to the geometry shader.
    Dummy = 9,
}

impl Semantic {
    pub(crate) const ALL: [(Self, &str); 9] = [
        (Self::Position, "position"),
        (Self::NormalQuat, "normalquat"),
        (Self::Color, "color"),
        (Self::TexCoord0, "texcoord0"),
        (Self::TexCoord0W, "texcoord0w"),
        (Self::TexCoord1, "texcoord1"),
        (Self::TexCoord2, "texcoord2"),
        (Self::View, "view"),
        (Self::Dummy, "dummy"),
    ];
}

impl fmt::Display for Semantic {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        Self::ALL.iter().filter(|(each, _)| each == self).try_for_each(|(_, name)| out.pad(name))
    }
}

/// Lanes of an output register, and what they are. It prints as `texcoord0 o2.xy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Output {
    /// What they are.
    pub semantic: Semantic,
    /// The number of the `o` register.
    pub register: u8,
    /// Bit 0 for x, up to bit 3 for w. A descriptor's mask has the other order.
    pub lanes: u8,
}

impl Output {
    pub(crate) const REGISTERS: u8 = 16;
    pub(crate) const LANES: [char; 4] = ['x', 'y', 'z', 'w'];

    pub(crate) fn read([head, mask]: [u32; 2]) -> Option<Self> {
        let (number, register) = halves(head);
        let (semantic, _) = Semantic::ALL.into_iter().find(|&(semantic, _)| semantic as u32 == number)?;
        Some(Self { semantic, register: register.try_into().ok()?, lanes: mask as u8 & 0xf })
            .filter(|each| each.exists())
    }

    pub(crate) fn words(self) -> [u32; 2] {
        [self.semantic as u32 | u32::from(self.register) << 16, self.lanes.into()]
    }

    pub(crate) fn exists(self) -> bool {
        self.register < Self::REGISTERS && (1..=0xf).contains(&self.lanes)
    }
}

impl fmt::Display for Output {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lanes = (0..4).filter(|lane| self.lanes >> lane & 1 == 1).map(|lane| Self::LANES[lane]);
        let lanes: String = ['.'].into_iter().chain(lanes).filter(|_| self.lanes != 0xf).collect();
        out.pad(&format!("{} o{}{lanes}", self.semantic, self.register))
    }
}

/// A value that the loader puts in a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Constant {
    /// For a `c` register.
    Float {
        /// Its number.
        register: u8,
        /// x, y, z and w.
        value: [Float24; 4],
    },
    /// For an `i` register.
    Integer {
        /// Its number.
        register: u8,
        /// x, y, z and w.
        value: [u8; 4],
    },
    /// For a `b` register.
    Bool {
        /// Its number.
        register: u8,
        /// Its value.
        value: bool,
    },
}

impl Constant {
    /// Takes from an entry the bits that libctru does.
    pub(crate) fn read([head, words @ ..]: [u32; 5]) -> Option<Self> {
        let (kind, register) = halves(head);
        let register = register.try_into().ok()?;
        let constant = match kind {
            0 => Self::Bool { register, value: words[0] & 1 == 1 },
            1 => Self::Integer { register, value: words[0].to_le_bytes() },
            2 => Self::Float { register, value: words.map(Float24::from_bits) },
            _ => return None,
        };
        constant.register().exist().then_some(constant)
    }

    pub(crate) fn words(self) -> [u32; 5] {
        let (kind, [x, y, z, w]) = match self {
            Self::Bool { value, .. } => (0, [value.into(), 0, 0, 0]),
            Self::Integer { value, .. } => (1, [u32::from_le_bytes(value), 0, 0, 0]),
            Self::Float { value, .. } => (2, value.map(Float24::to_bits)),
        };
        [kind | u32::from(self.register().first) << 16, x, y, z, w]
    }

    /// The one register that it sets.
    pub fn register(self) -> Registers {
        let (bank, register) = match self {
            Self::Float { register, .. } => (Bank::Float, register),
            Self::Integer { register, .. } => (Bank::Integer, register),
            Self::Bool { register, .. } => (Bank::Bool, register),
        };
        Registers { bank, first: register, last: register }
    }
}
