//! What the numbers in a DVLE mean, and what a listing may leave unsaid. Both directions read it from here.

use super::Shader;

/// What picasso writes as a DVLE's version.
pub const DVLE_VERSION: u16 = 0x1002;
/// The kind of a geometry shader.
pub const GEOMETRY: u8 = 1;
/// A geometry shader's modes, by number.
pub const MODES: [&str; 3] = ["point", "variable", "fixed"];
/// What an output may be, with its number.
pub const PROPERTIES: [(&str, u32); 9] = [
    ("position", 0),
    ("normalquat", 1),
    ("color", 2),
    ("texcoord0", 3),
    ("texcoord0w", 4),
    ("texcoord1", 5),
    ("texcoord2", 6),
    ("view", 8),
    ("dummy", DUMMY),
];
const DUMMY: u32 = 9;
/// The lanes of an output's mask, from bit 0 on.
pub const LANES: [char; 4] = ['x', 'y', 'z', 'w'];
/// How many output registers there are.
pub const OUTPUTS: u32 = 16;

/// The kinds of constant.
pub const BOOL_CONSTANT: u32 = 0;
pub const INTEGER_CONSTANT: u32 = 1;
pub const FLOAT_CONSTANT: u32 = 2;

/// Registers that the uniform table can name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Bank {
    /// The directive that names some of them.
    pub directive: &'static str,
    pub letter: char,
    /// The uniform table's number for the first.
    pub base: u32,
    pub count: u32,
}

pub const INPUTS: Bank = Bank { directive: "in", letter: 'v', base: 0x00, count: 16 };
pub const FLOATS: Bank = Bank { directive: "fvec", letter: 'c', base: 0x10, count: 96 };
pub const INTEGERS: Bank = Bank { directive: "ivec", letter: 'i', base: 0x70, count: 4 };
pub const BOOLS: Bank = Bank { directive: "bool", letter: 'b', base: 0x78, count: 16 };
pub const BANKS: [Bank; 4] = [INPUTS, FLOATS, INTEGERS, BOOLS];

/// The low and the high 16 bits.
pub fn halves(word: u32) -> (u32, u32) {
    (word & 0xffff, word >> 16)
}

impl Bank {
    /// The first and last register that the second word of a uniform gives, if they are a range of this bank.
    pub fn range(self, word: u32) -> Option<(u32, u32)> {
        let (first, last) = halves(word);
        (self.base <= first && first <= last && last < self.base + self.count)
            .then(|| (first - self.base, last - self.base))
    }
}

/// A bit for each of the registers `first` to `last`, which are below 16.
pub fn mask(first: u32, last: u32) -> u16 {
    (first..=last).fold(0, |mask, register| mask | 1 << register)
}

impl Shader {
    /// The inputs that have a name.
    pub fn named_inputs(&self) -> u16 {
        let ranges = self.uniforms.iter().filter_map(|&[_, registers]| INPUTS.range(registers));
        ranges.fold(0, |all, (first, last)| all | mask(first, last))
    }

    /// The registers that the output table has.
    pub fn listed_outputs(&self) -> u16 {
        let registers = self.outputs.iter().map(|&[head, _]| halves(head).1).filter(|&register| register < OUTPUTS);
        registers.fold(0, |all, register| all | 1 << register)
    }

    /// picasso merges the output maps for a geometry shader that has a `dummy` output.
    pub fn usual_merge(&self) -> u8 {
        (self.kind == GEOMETRY && self.outputs.iter().any(|&[head, _]| halves(head).0 == DUMMY)).into()
    }
}
