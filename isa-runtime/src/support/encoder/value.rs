//! The numbers that a search computes with, and what it tells of itself when it is traced.
//!
//! A plain search has `u128`. The compiler runs the same search on numbers that remember where they come from, and
//! keeps the tests that it makes of them and the bits that it finds. That is a *trace*: straight-line code that encodes
//! all operands which pass the same tests. So the search asks of a [`Value`] no more than it needs to know.

use core::fmt::Debug;
use core::ops::{BitAnd, BitOr};

use super::program::{Cell, Hole};
use super::{Operator, Style};

/// 128 bits, which are two's complement in arithmetic.
pub trait Value: Copy + Debug + Default + From<u128> + BitAnd<u128, Output = Self> + BitOr<Output = Self> {
    /// No bit set.
    const ZERO: Self;
    /// Whether the host has a [`Tracer`].
    const IS_TRACED: bool;

    /// It, moved up by `count` bits; 0 from 128 on.
    #[must_use]
    fn shifted_left(self, count: u32) -> Self;

    /// It, moved down by `count` bits, with zeros above.
    #[must_use]
    fn shifted_right(self, count: u32) -> Self;

    /// 0 if it agrees with `other` in the bits `mask`; else some of those bits, which are enough to tell them apart.
    fn differences(self, other: Self, mask: u128) -> u128;

    /// All of it. A trace that asks this holds for this number alone.
    fn number(self) -> i128;

    /// Whether it lies from `low` to `high`.
    fn lies_in(self, low: i128, high: i128) -> bool;

    /// The result of `operator` with `right`.
    fn apply(self, operator: Operator, right: Self) -> Option<Self>;

    /// Its low `width` bits, read as two's complement.
    #[must_use]
    fn sign_extended(self, width: u32) -> Self;

    /// The value of a number.
    #[inline(always)]
    fn of(number: i128) -> Self {
        Self::from(number as u128)
    }

    /// Whether it is `number`.
    #[inline(always)]
    fn is(self, number: i128) -> bool {
        self.differences(Self::of(number), u128::MAX) == 0
    }

    /// Whether any of the bits `mask` is set.
    #[inline(always)]
    fn has_any(self, mask: u128) -> bool {
        self.differences(Self::ZERO, mask) != 0
    }
}

impl Value for u128 {
    const ZERO: Self = 0;
    const IS_TRACED: bool = false;

    #[inline(always)]
    fn shifted_left(self, count: u32) -> Self {
        self.unbounded_shl(count)
    }

    #[inline(always)]
    fn shifted_right(self, count: u32) -> Self {
        self.unbounded_shr(count)
    }

    #[inline(always)]
    fn differences(self, other: Self, mask: u128) -> u128 {
        (self ^ other) & mask
    }

    #[inline(always)]
    fn number(self) -> i128 {
        self as i128
    }

    #[inline(always)]
    fn lies_in(self, low: i128, high: i128) -> bool {
        (low..=high).contains(&(self as i128))
    }

    #[inline(always)]
    fn apply(self, operator: Operator, right: Self) -> Option<Self> {
        operator.apply(self as i128, right as i128).map(Self::of)
    }

    #[inline(always)]
    fn sign_extended(self, width: u32) -> Self {
        Self::of((self << (128 - width)) as i128 >> (128 - width))
    }
}

/// Something that a traced search looks at.
#[derive(Clone, Copy, Debug)]
pub enum Sight<'a> {
    /// Those bits of an entry, which it reads or constrains.
    Bits(Cell, u128),
    /// How many entries that store has.
    Room(u32),
    /// A node that an element of a script names.
    Node(u32),
    /// What is asked of the row of a table that has `also` rows. The bits do not tell which of those was chosen.
    AlsoRow(u32),
    /// A string, which is held against the line from the first of those bytes. It has matched up to the second.
    Literal(&'a str, usize, Result<usize, (usize, usize)>),
    /// A place where a number or a label is tried and none is found.
    NoToken(Hole, usize),
    /// Another way to read a statement, after failures that rest on those of the first 128.
    Retry(u128),
    /// The end of the last line, after which the agenda begins.
    Agenda,
    /// A new fact about some bits or a row.
    Fact,
}

/// A number that a traced search takes from outside.
#[derive(Clone, Copy, Debug)]
pub enum Input {
    /// The address of the word or bundle.
    Here,
    /// The address after it.
    End,
    /// The number that stands between those bytes of the line.
    Number(Style, usize, usize),
    /// The address of the target that stands there.
    Label(Hole, usize, usize),
}

/// Follows a search, and gives it the values that a trace leaves open.
pub trait Tracer<V> {
    /// Hears of what the search looks at: in that statement, or else after the last.
    fn see(&self, statement: Option<u32>, sight: Sight);

    /// The value of `input` in that statement, which is `number` this time.
    fn input(&self, statement: u32, input: Input, number: i128) -> V;

    /// The first byte of a statement, from `at` on, that depends on an input.
    fn next_variable(&self, statement: u32, at: usize) -> Option<usize>;

    /// As [`super::program::Program::next_start`] in a statement, but a row is ruled out only if it is for all inputs.
    fn next_start(&self, trie: u32, statement: u32, at: usize, from: u32) -> Option<u32>;

    /// The value of `code[address]`.
    fn code(&self, address: V) -> Option<V>;

    /// The row for `key` in the table of that number, which has no guards.
    fn row(&self, table: u32, key: V) -> Option<V>;

    /// Whether row `index` of that table has `key`.
    fn has_key(&self, table: u32, index: u32, key: V) -> bool;

    /// If all cells of the node `column` are numbers or `none`: the one in `row`.
    fn cell(&self, column: u32, row: V) -> Option<Option<V>>;
}
