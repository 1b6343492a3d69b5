//! A SHBIN file as a program and directives. `docs/containers.md` lists the directives.

mod arguments;
mod decimal;
mod draft;
mod names;
mod parse;
mod print;
#[cfg(test)]
mod tests;

use isa_dsl::{Description, Program};

pub use self::parse::{DIRECTIVES, Parsed, parse};
use super::Input;
use crate::shbin::{Bank, Output, Registers, Shader, Shbin, shader::halves};
use crate::{Error, ErrorKind};

/// What a description usually calls the pool of descriptors.
pub const POOL: &str = "descriptors";

/// A geometry shader's modes, by number.
const MODES: [&str; 3] = ["point", "variable", "fixed"];

/// The directive that names registers of `bank`.
fn directive_of(bank: Bank) -> &'static str {
    ["in", "fvec", "ivec", "bool"][bank as usize]
}

/// The name and the size of the pool that a file's descriptors fill: of the pools with 32-bit entries, the one called
/// [`POOL`], or else the first.
pub fn pool(description: &Description) -> Result<(&str, usize), Error> {
    let model = description.model();
    let fitting = model.pools().filter(|&(id, _)| model.terms[id].width == 32);
    let pools = fitting.map(|(id, pool)| (&*pool.about.name, model.terms[id].count as usize));
    pools.min_by_key(|&(name, _)| name != POOL).ok_or_else(|| {
        let lack = format!("a SHBIN file needs a pool `{POOL}` of 32-bit entries, which {} lacks", description.name());
        Error::new(ErrorKind::DoesNotFit, lack)
    })
}

/// Whether the [`DIRECTIVES`] have their meaning in `text`. Unless the pool has its usual name, the description may have
/// uses of its own for theirs, so that takes a `.dvle` or a `.nodvle`, as every listing has.
pub fn has_directives(description: &Description, text: &str) -> bool {
    let opens = |word: &str| [".dvle", ".nodvle"].iter().any(|each| word.eq_ignore_ascii_case(each));
    let mut first_words = text.lines().filter_map(|line| line.split_whitespace().next());
    pool(description).is_ok_and(|(name, _)| name == POOL || first_words.any(opens))
}

/// How many of a file's descriptors are in the pool of its `program`.
pub(super) fn pooled(program: &Program) -> usize {
    program.pools.values().map(Vec::len).sum()
}

impl Input {
    /// The code of a SHBIN file, with as many of its descriptors as the description's pool holds.
    pub fn from_shbin(file: &[u8], description: &Description) -> Result<Self, Error> {
        let ((pool, capacity), shbin) = (pool(description)?, Shbin::parse(file)?);
        let mut program = Program::new(shbin.code.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>());
        program
            .pools
            .insert(pool.to_owned(), shbin.descriptors.iter().take(capacity).map(|&word| word.into()).collect());
        let warnings = shbin.warnings().iter().map(ToString::to_string).collect();
        Ok(Self { shbin: Some(shbin), warnings, ..program.into() })
    }
}

/// What a listing may leave unsaid. Both directions read it from here.
impl Shader {
    /// The inputs that have a name.
    fn named_inputs(&self) -> u16 {
        let ranges = self.uniforms.iter().filter_map(|&[_, registers]| Registers::read(registers));
        ranges.fold(0, |all, registers| all | registers.input_mask())
    }

    /// The registers that the output table has.
    fn listed_outputs(&self) -> u16 {
        let registers = self.outputs.iter().map(|&[head, _]| halves(head).1);
        registers.filter(|&register| register < Output::REGISTERS.into()).fold(0, |all, register| all | 1 << register)
    }
}
