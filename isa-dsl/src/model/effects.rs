//! Register files, and what instructions declare about their operands and control flow.

pub use isa_runtime::{Flow, OperandRole};

use super::{About, FormatId};
use crate::term::{TermId, TextId};

/// A `registers` item. The registers of all files are numbered in one sequence, and that number is their *index*.
#[derive(Clone, Debug)]
pub struct RegisterFile {
    /// Its name, prose and place.
    pub about: About,
    /// The index of its register 0.
    pub first: u32,
    /// How many registers it has.
    pub count: u32,
    /// Whether it is declared with a count.
    pub is_array: bool,
    /// How many lanes each has; 1 to 32.
    pub lanes: u32,
    /// The type that spells its registers, and whose words stand for them.
    pub format: Option<FormatId>,
    /// How a register is spelled. Its number is argument 0.
    pub text: Option<TextId>,
}

/// Neighbouring registers of one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RegisterRun {
    /// The index of the first; `none` if there is no such run.
    pub first: TermId,
    /// How many there are. It is never `none`, and never passes the end of the file.
    pub count: TermId,
    /// The lanes of each, with lane 0 in bit 0. It is never `none`.
    pub lanes: TermId,
}

/// One name in a `read`, `write`, `modify`, `immediate` or `flow` line.
#[derive(Clone, Debug)]
pub struct OperandLine {
    /// The operand's name, which is that of its hole, and the place of the name.
    pub about: About,
    /// What the line says of it.
    pub role: OperandRole,
    /// Whether the text need not show it.
    pub is_implicit: bool,
    /// Whether it comes from `fields`, and so counts only if the text shows it.
    pub is_optional: bool,
    /// 1 where the line applies, and 0 elsewhere.
    pub applies: TermId,
    /// The registers that it stands for.
    pub runs: Vec<RegisterRun>,
    /// The number or address that it stands for.
    pub value: Option<TermId>,
}

/// What a format or an opcode's row declares, with what it inherits.
#[derive(Clone, Debug, Default)]
pub struct Effects {
    /// The lines about operands. Several may have one name.
    pub operands: Vec<OperandLine>,
    /// The [`Flow`], if a line gives one. It is never `none`.
    pub flow: Option<TermId>,
}

impl Effects {
    /// Whether nothing is declared, so that operands are inferred from the text.
    pub fn is_empty(&self) -> bool {
        self.operands.is_empty() && self.flow.is_none()
    }
}
