//! Operands and instructions, which a builder holds as short texts.

use core::fmt::{self, Debug, Display, Formatter, Write};

use crate::IntoOperand;

/// Text of up to `N` bytes. What does not fit is cut off, and that is remembered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Spelled<const N: usize> {
    bytes: [u8; N],
    len: u16,
    is_cut: bool,
}

/// An operand, a mnemonic with its modifiers, or an opening line.
pub type Word = Spelled<160>;

impl<const N: usize> Spelled<N> {
    /// No text.
    pub const EMPTY: Self = Self { bytes: [0; N], len: 0, is_cut: false };

    /// The text of `value`.
    pub fn of(value: impl Display) -> Self {
        let mut this = Self::EMPTY;
        _ = write!(this, "{value}");
        this
    }

    pub(super) fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.len()]).unwrap_or_default()
    }

    pub(super) fn len(&self) -> usize {
        self.len.into()
    }

    pub(super) fn is_cut(&self) -> bool {
        self.is_cut
    }

    pub(super) fn push(&mut self, text: &str) {
        let (len, kept) = (self.len(), text.floor_char_boundary(if self.is_cut { 0 } else { N - self.len() }));
        self.bytes[len..len + kept].copy_from_slice(&text.as_bytes()[..kept]);
        self.len += kept as u16;
        self.is_cut |= kept < text.len();
    }

    /// It, with `joint` and `other` after it, unless that is empty.
    #[must_use]
    pub fn joined<const M: usize>(mut self, joint: &str, other: &Spelled<M>) -> Self {
        if other.len > 0 {
            self.push(joint);
            self.push(other.as_str());
        }
        self.is_cut |= other.is_cut;
        self
    }

    /// It, with a modifier. One that starts with a letter or a digit gets a dot.
    #[must_use]
    pub fn with(mut self, modifier: &str) -> Self {
        self.push(if modifier.starts_with(char::is_alphanumeric) { "." } else { "" });
        self.push(modifier);
        self
    }

    /// It, after a minus sign.
    #[must_use]
    pub fn negated(self) -> Self {
        Self::EMPTY.joined("-", &self)
    }
}

impl<const N: usize> Write for Spelled<N> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.push(text);
        Ok(())
    }
}

impl<const N: usize> Display for Spelled<N> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.as_str(), if self.is_cut { "..." } else { "" })
    }
}

impl<const N: usize> Debug for Spelled<N> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "`{self}`")
    }
}

/// A mnemonic and its operands, which are not yet fitted into the text of any row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Instruction {
    pub(super) mnemonic: Word,
    /// Each after a line break.
    operands: Spelled<320>,
}

impl Instruction {
    /// One without operands.
    pub fn new(mnemonic: &str) -> Self {
        Self { mnemonic: Word::of(mnemonic), operands: Spelled::EMPTY }
    }

    /// It, with one more operand.
    #[must_use]
    pub fn operand(self, operand: impl IntoOperand) -> Self {
        Self { operands: self.operands.joined("\n", &operand.spell()), ..self }
    }

    /// It, with one more modifier.
    #[must_use]
    pub fn with(self, modifier: &str) -> Self {
        Self { mnemonic: self.mnemonic.with(modifier), ..self }
    }

    pub(super) fn operands(&self) -> impl Iterator<Item = &str> {
        self.operands.as_str().split('\n').skip(1)
    }

    pub(super) fn is_cut(&self) -> bool {
        self.mnemonic.is_cut || self.operands.is_cut
    }
}

impl Debug for Instruction {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "`{}", self.mnemonic)?;
        self.operands()
            .enumerate()
            .try_for_each(|(at, text)| write!(out, "{} {text}", if at == 0 { "" } else { "," }))?;
        out.write_char('`')
    }
}
