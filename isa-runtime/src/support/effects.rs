//! Generated code walks the operands of an instruction in one way, and a visitor keeps what its caller asked for.
//! What a visitor declines is never computed, and the optimiser removes the code for it.

pub use crate::{Decoder, Effects, Flow, Operand, OperandRole, Register};

/// The register files of a description, in order.
pub struct RegisterFiles(pub &'static [RegisterFile]);

/// A `registers` item.
pub struct RegisterFile {
    /// Its name.
    pub name: &'static str,
    /// The index of its register 0.
    pub first: u16,
    /// The spelling of each register, filled up with line feeds to `stride` bytes.
    pub names: &'static str,
    /// The bytes of the longest spelling.
    pub stride: usize,
}

/// The first `count` registers of `files`.
pub fn registers(files: &'static RegisterFiles, count: u16) -> impl ExactSizeIterator<Item = Register> + Clone {
    (0..count).map(move |index| Register::new(files, index))
}

/// Is told of each operand that an opcode can have, in order, and then of its flow.
pub trait Visitor {
    /// Whether [`Self::registers`] needs the lanes.
    const LANES: bool = false;
    /// Whether to call [`Self::flow`].
    const FLOW: bool = false;

    /// Moves on to the next operand, and says whether to call [`Self::operand`] for it.
    #[inline(always)]
    fn next_operand(&mut self) -> bool {
        false
    }

    /// The operand at hand. It has no `text` if it is implicit, and no `role` if it is absent.
    fn operand(&mut self, _name: &'static str, _text: Option<u32>, _role: Option<OperandRole>, _value: Option<i128>) {}

    /// Whether to call [`Self::registers`] for those that the operand at hand uses in this role.
    #[inline(always)]
    fn takes(&self, _role: OperandRole) -> bool {
        false
    }

    /// A run of registers.
    fn registers(&mut self, _first: u16, _count: u16, _lanes: u32) {}

    /// The flow of the instruction, and then that of its bundle.
    fn flow(&mut self, _flow: Flow) {}
}

/// An array of any length.
pub trait Buffer<T>: AsRef<[T]> + AsMut<[T]> + Copy {
    /// Has `item` everywhere.
    fn filled(item: T) -> Self;
}

impl<T: Copy, const N: usize> Buffer<T> for [T; N] {
    #[inline(always)]
    fn filled(item: T) -> Self {
        [item; N]
    }
}

#[inline(always)]
fn push<T>(buffer: &mut impl Buffer<T>, len: &mut usize, item: T) {
    if let Some(place) = buffer.as_mut().get_mut(*len) {
        *place = item;
        *len += 1;
    }
}

/// The first `len` items of `buffer`.
#[inline(always)]
pub(crate) fn gathered<T: Copy>(buffer: impl Buffer<T>, len: usize) -> impl ExactSizeIterator<Item = T> + Clone {
    (0..len.min(buffer.as_ref().len())).map(move |at| buffer.as_ref()[at])
}

/// Keeps the index of each register that is read, or of each that is written.
pub(crate) struct Gather<B, const WRITES: bool> {
    pub found: B,
    pub len: usize,
}

impl<B: Buffer<u16>, const WRITES: bool> Visitor for Gather<B, WRITES> {
    #[inline(always)]
    fn takes(&self, role: OperandRole) -> bool {
        if WRITES { role.writes() } else { role.reads() }
    }

    #[inline(always)]
    fn registers(&mut self, first: u16, count: u16, _: u32) {
        for at in 0..count {
            push(&mut self.found, &mut self.len, first + at);
        }
    }
}

/// Keeps the registers and lanes of the operand at `position`, in the roles that are `wanted`.
pub(crate) struct Lanes<B> {
    pub position: usize,
    pub seen: usize,
    pub wanted: fn(OperandRole) -> bool,
    pub found: B,
    pub len: usize,
}

impl<B: Buffer<(u16, u32)>> Visitor for Lanes<B> {
    const LANES: bool = true;

    fn next_operand(&mut self) -> bool {
        self.seen += 1;
        false
    }

    fn takes(&self, role: OperandRole) -> bool {
        self.seen == self.position + 1 && (self.wanted)(role)
    }

    fn registers(&mut self, first: u16, count: u16, lanes: u32) {
        (first..first + count).for_each(|index| push(&mut self.found, &mut self.len, (index, lanes)));
    }
}

/// An operand that is present.
#[derive(Clone, Copy)]
pub(crate) struct Found {
    /// How many operands come before it, absent ones too.
    pub position: usize,
    pub name: &'static str,
    pub text: Option<u32>,
    pub role: OperandRole,
    pub value: Option<i128>,
}

/// Keeps the first operand that is present, from the position `from` on.
pub(crate) struct Find {
    pub from: usize,
    pub seen: usize,
    pub found: Option<Found>,
}

impl Visitor for Find {
    #[inline]
    fn next_operand(&mut self) -> bool {
        self.seen += 1;
        self.seen > self.from && self.found.is_none()
    }

    #[inline]
    fn operand(&mut self, name: &'static str, text: Option<u32>, role: Option<OperandRole>, value: Option<i128>) {
        self.found = role.map(|role| Found { position: self.seen - 1, name, text, role, value });
    }
}

/// Keeps the first flow that does not fall through.
pub(crate) struct FirstFlow(pub Flow);

impl Visitor for FirstFlow {
    const FLOW: bool = true;

    #[inline]
    fn flow(&mut self, flow: Flow) {
        if self.0 == Flow::Next {
            self.0 = flow;
        }
    }
}
