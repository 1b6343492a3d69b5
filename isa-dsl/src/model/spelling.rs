//! What a description says of hand-written assembly alone. None of it decodes, prints or becomes Rust.

use isa_runtime::__private::encoder::NumberRule;

use super::About;
use crate::term::SymbolId;

/// An `alias` line.
#[derive(Clone, Debug)]
pub struct Alias {
    /// Its name is the left side as it is written.
    pub about: About,
    /// The right side as it is written.
    pub meaning: String,
    /// The left side. Its operands count up from 0.
    pub pattern: Vec<AliasPart>,
    /// The right side.
    pub expansion: Vec<AliasPart>,
}

impl Alias {
    /// The word that it begins with, unless that is an operand.
    pub fn mnemonic(&self) -> Option<&str> {
        let Some(AliasPart::Literal(literal)) = self.pattern.first() else { return None };
        literal.split_whitespace().next()
    }
}

/// A stretch of one side of an alias.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AliasPart {
    /// Fixed text.
    Literal(String),
    /// Whatever the line has for that operand of the left side.
    Operand(usize),
}

/// A `numbers` line.
#[derive(Clone, Debug)]
pub struct Numbers {
    /// Its name is the type as it is written, such as `f32`.
    pub about: About,
    /// The type.
    pub kind: NumberKind,
    /// The operands that it applies to, by the names that texts have for them; all if there are none.
    pub operands: Vec<SymbolId>,
    /// The instructions that it applies to; all if there are none.
    pub mnemonics: Vec<String>,
}

/// What the bits of an operand are to the instruction that reads them.
#[derive(Clone, Copy, Debug)]
pub enum NumberKind {
    /// Two's complement of that width, so a negative number may be written as its bits.
    Integer(u32),
    /// One float, or several side by side.
    Float {
        /// Bits of exponent.
        exponent: u32,
        /// Bits of fraction.
        fraction: u32,
        /// The warning for a decimal integer.
        bare: SymbolId,
        /// The warning for a float of more bits.
        wide: SymbolId,
    },
}

impl NumberKind {
    /// How the encoder reads such a number.
    pub fn rule(self) -> NumberRule {
        match self {
            Self::Integer(width) => NumberRule::Integer(width),
            Self::Float { exponent, fraction, .. } => NumberRule::Float(exponent, fraction),
        }
    }
}

impl Numbers {
    /// Whether it applies to the instruction whose text, from its mnemonic on, is `text`.
    pub fn applies_to(&self, text: &str) -> bool {
        let text = text.as_bytes();
        let is_mnemonic = |name: &String| {
            let is_whole = !text.get(name.len()).is_some_and(|next| next.is_ascii_alphanumeric() || *next == b'_');
            is_whole && text.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name.as_bytes()))
        };
        self.mnemonics.is_empty() || self.mnemonics.iter().any(is_mnemonic)
    }
}
