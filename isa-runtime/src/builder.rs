//! What the program builders of all generated modules take and give.

use core::fmt::{self, Debug, Display, Formatter};

use crate::__private::builder::{Items, Spelled, Word};
use crate::Register;

/// A place in a program, which an operand may name before it is bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Label(pub(crate) u32);

/// A label is spelled as this and its number. A bare `@8` could be an operand of some instruction set.
pub(crate) const LABEL_PREFIX: &str = "label@";

/// What can be an operand of a program builder: a number, a [`Label`], a [`Register`], a value of one of the
/// description's types, or a string that spells it as a listing does. `()` and `None` leave the operand out.
pub trait IntoOperand {
    /// Its text.
    #[doc(hidden)]
    fn spell(self) -> Word;
}

macro_rules! spelled_with {
    ($template:literal: $($ty:ty),*) => {$(
        impl IntoOperand for $ty {
            fn spell(self) -> Word {
                Spelled::of(format_args!($template, self))
            }
        }
    )*};
}

spelled_with!("{}": &str, Register, i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize);
// `Debug` keeps the point of `1.0`.
spelled_with!("{:?}": f32, f64);

impl IntoOperand for Label {
    fn spell(self) -> Word {
        Spelled::of(format_args!("{LABEL_PREFIX}{}", self.0))
    }
}

impl IntoOperand for () {
    fn spell(self) -> Word {
        Spelled::EMPTY
    }
}

impl<T: IntoOperand> IntoOperand for Option<T> {
    fn spell(self) -> Word {
        self.map_or(Spelled::EMPTY, T::spell)
    }
}

/// A program that a builder has finished. It borrows the builder's buffer.
#[derive(Clone, Copy)]
pub struct Program<'a>(pub(crate) Items<&'a [[u8; 4]]>);

impl<'a> Program<'a> {
    /// The code.
    #[must_use]
    pub fn code(&self) -> &'a [u8] {
        self.0.into_code()
    }

    /// The entries of a pool, if the description has one of that name.
    #[must_use]
    pub fn pool(&self, name: &str) -> Option<impl ExactSizeIterator<Item = u128> + use<'a>> {
        let (items, pool) = (self.0, self.0.catalog.pool_named(name)?);
        Some((0..items.pool_len(pool)).map(move |index| items.entry(pool, index).value))
    }

    /// The byte address of a label, if it has been bound.
    #[must_use]
    pub fn label(&self, label: Label) -> Option<u64> {
        self.0.offset_of(label.0)?.map(|offset| self.0.address(offset))
    }
}

impl Debug for Program<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.debug_struct("Program").field("code", &self.code()).finish_non_exhaustive()
    }
}

/// Why a program builder has refused a word or bundle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct AssembleError {
    pub(crate) index: u32,
    pub(crate) fault: Fault,
    /// The operand or instruction to blame, and those that it conflicts with; both in quotes, and cut short if need be.
    pub(crate) subject: Spelled<40>,
    pub(crate) others: Spelled<48>,
    /// The description's reason, or the name of a pool.
    pub(crate) reason: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Unknown,
    Unexpected,
    Incomplete,
    Misfit,
    Conflict,
    Refused,
    Shadowed,
    PoolFull,
    NoLayout,
    Unbound,
    Rebound,
    TooLarge,
    Unsettled,
    BufferFull,
}

impl AssembleError {
    pub(crate) const fn new(index: u32, fault: Fault) -> Self {
        Self { index, fault, subject: Spelled::EMPTY, others: Spelled::EMPTY, reason: "" }
    }

    /// How many words and bundles come before the one that is refused.
    #[must_use]
    pub const fn index(&self) -> usize {
        self.index as usize
    }

    /// Whether a larger buffer would have done.
    #[must_use]
    pub fn is_buffer_full(&self) -> bool {
        self.fault == Fault::BufferFull
    }
}

impl Display for AssembleError {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let Self { subject, others, reason, .. } = self;
        match self.fault {
            Fault::Unknown => write!(out, "no instruction here is written as {subject}"),
            Fault::Unexpected => write!(out, "unexpected {subject} in {others}"),
            Fault::Incomplete => write!(out, "{others} lacks an operand or a modifier"),
            Fault::Misfit => write!(out, "{subject} cannot be encoded in {others}"),
            Fault::Conflict => write!(out, "{subject} cannot be encoded together with {others}"),
            Fault::Refused => write!(out, "{subject} is refused"),
            Fault::Shadowed => write!(out, "the bits of {subject} would decode as something else"),
            Fault::PoolFull => return write!(out, "{subject} needs one more entry in `{reason}`, which is full"),
            Fault::NoLayout => write!(out, "no layout of the bundle carries all of its instructions and operands"),
            Fault::Unbound => write!(out, "{others} has a label that is not bound"),
            Fault::Rebound => write!(out, "a label is bound twice, or is of another builder"),
            Fault::TooLarge => write!(out, "this word or bundle is beyond the limits of the builder"),
            Fault::Unsettled => write!(out, "each encoding of this changes the code that it depends on"),
            Fault::BufferFull => write!(out, "the builder's buffer is full"),
        }?;
        if reason.is_empty() { Ok(()) } else { write!(out, ": {reason}") }
    }
}

impl Debug for AssembleError {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "at word or bundle {}: {self}", self.index)
    }
}

impl core::error::Error for AssembleError {}
