//! What instructions read and write, and how control goes on, in one shape for every instruction set.

use core::fmt::{self, Debug, Display, Formatter, Write};

use crate::__private::{Buffer, Find, FirstFlow, Gather, Lanes, RegisterFiles, Visitor, gathered};
use crate::{DecodeError, Decoded, Register};

/// What an instruction does with an operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OperandRole {
    /// The description does not say. The operand is inferred from the text.
    Unknown,
    /// It is read.
    Read,
    /// It is written.
    Write,
    /// It is read and written.
    Modify,
    /// It says where control goes. Any register in it is read.
    Target,
    /// It is a number or an option that the instruction itself holds.
    Immediate,
}

impl OperandRole {
    /// Every role. The value of a role in a term is its index here.
    #[doc(hidden)]
    pub const ALL: [Self; 6] = [Self::Unknown, Self::Read, Self::Write, Self::Modify, Self::Target, Self::Immediate];

    /// Its name in lower case.
    #[inline]
    #[must_use]
    pub const fn name(self) -> &'static str {
        ["unknown", "read", "write", "modify", "target", "immediate"][self as usize]
    }

    /// Whether the operand's registers are read.
    #[inline]
    #[must_use]
    pub const fn reads(self) -> bool {
        matches!(self, Self::Read | Self::Modify | Self::Target)
    }

    /// Whether the operand's registers are written.
    #[inline]
    #[must_use]
    pub const fn writes(self) -> bool {
        matches!(self, Self::Write | Self::Modify)
    }
}

/// How control goes on after an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Flow {
    /// It falls through.
    Next,
    /// It always goes elsewhere.
    Jump,
    /// It goes elsewhere or falls through, on a condition.
    Branch,
    /// It calls, perhaps on a condition, and falls through afterwards.
    Call,
    /// It goes back to the caller.
    Return,
    /// The program ends.
    End,
}

impl Flow {
    /// Every kind. The value of a kind in a term is its index here.
    #[doc(hidden)]
    pub const ALL: [Self; 6] = [Self::Next, Self::Jump, Self::Branch, Self::Call, Self::Return, Self::End];

    /// Its name in lower case, as in a `flow` line.
    #[inline]
    #[must_use]
    pub const fn name(self) -> &'static str {
        ["next", "jump", "branch", "call", "return", "end"][self as usize]
    }
}

/// An instruction in its place, which knows its operands. Generated code implements this for a bundle's `Op`, and for
/// what an opcode table's `effects` gives. An unknown opcode has no operands.
pub trait Effects: Copy {
    /// An array with room for all that one instruction reads, or writes.
    #[doc(hidden)]
    type __Buffer<T: Copy>: Buffer<T>;
    #[doc(hidden)]
    const __FILES: &'static RegisterFiles;
    #[doc(hidden)]
    fn __visit<V: Visitor>(&self, visitor: &mut V);
    /// Prints the text that [`Visitor::operand`] was told of.
    #[doc(hidden)]
    fn __print(&self, text: u32, out: &mut Formatter<'_>) -> fmt::Result;

    /// The operands that are present: those of the text in its order, then the implicit ones.
    fn operands(self) -> impl Iterator<Item = Operand<Self>> + Clone {
        let mut from = 0;
        core::iter::from_fn(move || {
            let mut visitor = Find { from, seen: 0, found: None };
            self.__visit(&mut visitor);
            let found = visitor.found?;
            from = found.position + 1;
            Some(Operand { instruction: self, found })
        })
    }

    /// The registers that are read, in the order of the operands. One may come several times.
    #[inline(always)]
    fn reads(self) -> impl ExactSizeIterator<Item = Register> + Clone {
        registers::<Self, false>(self)
    }

    /// The registers that are written, in the order of the operands.
    #[inline(always)]
    fn writes(self) -> impl ExactSizeIterator<Item = Register> + Clone {
        registers::<Self, true>(self)
    }

    /// How control goes on.
    #[inline]
    fn flow(self) -> Flow {
        let mut visitor = FirstFlow(Flow::Next);
        self.__visit(&mut visitor);
        visitor.0
    }
}

#[inline(always)]
fn registers<I: Effects, const WRITES: bool>(instruction: I) -> impl ExactSizeIterator<Item = Register> + Clone {
    let mut visitor = Gather::<_, WRITES> { found: I::__Buffer::<u16>::filled(0), len: 0 };
    instruction.__visit(&mut visitor);
    gathered(visitor.found, visitor.len).map(|index| Register::new(I::__FILES, index))
}

/// An operand of the instruction `I`. It prints with its modifiers, or, if it is implicit, as its registers.
#[derive(Clone, Copy)]
pub struct Operand<I> {
    instruction: I,
    found: crate::__private::Found,
}

impl<I: Effects> Operand<I> {
    /// Its name in the description.
    #[must_use]
    pub const fn name(&self) -> &'static str {
        self.found.name
    }

    /// What the instruction does with it.
    #[must_use]
    pub const fn role(&self) -> OperandRole {
        self.found.role
    }

    /// Whether the text of the instruction leaves it out.
    #[must_use]
    pub const fn is_implicit(&self) -> bool {
        self.found.text.is_none()
    }

    /// The number or byte address that it stands for, if any.
    #[must_use]
    pub const fn value(&self) -> Option<i128> {
        self.found.value
    }

    /// The registers that it reads, each with its lanes. Lane 0 is bit 0.
    pub fn reads(&self) -> impl ExactSizeIterator<Item = (Register, u32)> + Clone + use<I> {
        self.registers(OperandRole::reads)
    }

    /// The registers that it writes, each with its lanes.
    pub fn writes(&self) -> impl ExactSizeIterator<Item = (Register, u32)> + Clone + use<I> {
        self.registers(OperandRole::writes)
    }

    fn registers(
        &self,
        wanted: fn(OperandRole) -> bool,
    ) -> impl ExactSizeIterator<Item = (Register, u32)> + Clone + use<I> {
        let found = I::__Buffer::<(u16, u32)>::filled((0, 0));
        let mut visitor = Lanes { position: self.found.position, seen: 0, wanted, found, len: 0 };
        self.instruction.__visit(&mut visitor);
        gathered(visitor.found, visitor.len).map(|(index, lanes)| (Register::new(I::__FILES, index), lanes))
    }
}

impl<I: Effects> Display for Operand<I> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        if let Some(text) = self.found.text {
            return self.instruction.__print(text, out);
        }
        let reads = self.reads().map(|(register, _)| register);
        let only_written = self.writes().map(|(register, _)| register);
        let only_written = only_written.filter(|&written| reads.clone().all(|read| read != written));
        let mut names = reads.clone().chain(only_written).map(Register::name);
        let len = names.clone().map(|name| name.chars().count() + 1).sum::<usize>().saturating_sub(1);
        // `Formatter::pad` needs the whole string, and there is nowhere to put that.
        let spare = out.width().unwrap_or(0).saturating_sub(len);
        let before = match out.align() {
            Some(fmt::Alignment::Right) => spare,
            Some(fmt::Alignment::Center) => spare / 2,
            _ => 0,
        };
        (0..before).try_for_each(|_| out.write_char(out.fill()))?;
        out.write_str(names.next().unwrap_or_default())?;
        names.try_for_each(|name| write!(out, " {name}"))?;
        (before..spare).try_for_each(|_| out.write_char(out.fill()))
    }
}

impl<I: Effects> Debug for Operand<I> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let mut shown = out.debug_struct("Operand");
        shown.field("name", &self.name()).field("role", &self.role()).field("text", &format_args!("{self}"));
        shown.field("value", &self.value()).finish()
    }
}

/// A program of any instruction set. The `Context` of each description with a `code` line implements this.
pub trait Decoder: Copy {
    /// A word or a bundle.
    type Code;

    /// Every register that the description declares, in the order of [`Register::index`].
    fn registers() -> impl ExactSizeIterator<Item = Register> + Clone;

    /// Each word or bundle of the code, and each stretch that does not decode.
    fn records(self) -> impl Iterator<Item = Result<Decoded<Self::Code>, DecodeError>> + Clone;

    /// The instructions of one of those records: the word itself, or all that the bundle holds.
    fn instructions<'r>(&'r self, record: &'r Decoded<Self::Code>) -> impl Iterator<Item = impl Effects>;
}
