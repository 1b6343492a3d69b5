//! Numbers that remember which inputs their bits come from.
//!
//! The encoder runs on them as on plain numbers. Whenever its course depends on a bit of an input, the test is added to
//! the [`Tape`] as a *guard*. For all inputs on which the guards have the same values, it takes the same course.

use std::cell::RefCell;
use std::ops::{BitAnd, BitOr};

use isa_runtime::__private::encoder::Value;
use rustc_hash::FxHashMap;

use crate::bits::{Bits, Range, ones};
use crate::term::{Operator, Term, TermId, Terms};

/// A trace is kept for each value of a number that has no more bits than this. One that needs more is given up.
const PINNED_BITS: u32 = 12;
/// So few bits are tested for their value at once, rather than against each number that they are compared with.
const SWITCHED_BITS: u32 = 3;

thread_local! {
    /// The operations of a [`Value`] take no context, so the tape of the search at hand is here.
    static TAPE: RefCell<Tape> = RefCell::default();
}

/// Adjacent bits of a term, and where a number has them.
#[derive(Clone, Copy, Debug)]
struct Slice {
    term: TermId,
    low: u32,
    at: u32,
    width: u32,
}

impl Slice {
    fn mask(self) -> u128 {
        ones(self.width) << self.at
    }
}

/// What one search has made of its inputs.
#[derive(Debug, Default)]
pub struct Tape {
    /// Those of all traces. The inputs are its arguments.
    pub terms: Terms,
    pub guards: Vec<TermId>,
    /// Whether it has been given up, after the last guard.
    pub is_cut: bool,
    slices: Vec<Slice>,
    /// By term, the bits that the guards settle.
    settled: FxHashMap<TermId, u128>,
}

/// Calls `search` with a new tape whose terms are added to `terms`, and gives that tape.
pub fn record<T>(terms: Terms, search: impl FnOnce() -> T) -> (T, Tape) {
    TAPE.set(Tape { terms, ..Tape::default() });
    (search(), TAPE.take())
}

/// Calls `work` with the tape of the search at hand.
pub fn with_tape<T>(work: impl FnOnce(&mut Tape) -> T) -> T {
    TAPE.with_borrow_mut(work)
}

/// A number as it is this time, and where those of its bits come from that may be otherwise another time.
#[derive(Clone, Copy, Debug, Default)]
pub struct Symbolic {
    pub value: u128,
    variable: u128,
    /// Where on the tape its slices start and end. They may have more bits than `variable`, and the first that has a
    /// bit counts. They stand `shift` bits higher in the number than they say.
    slices: (u32, u32),
    shift: i32,
}

impl Symbolic {
    /// Whether it depends on an input.
    pub fn is_variable(self) -> bool {
        self.variable != 0
    }
}

/// The lowest stretch of adjacent bits in `mask`, as its first bit and its width.
fn first_run(mask: u128) -> (u32, u32) {
    (mask.trailing_zeros(), (mask >> mask.trailing_zeros()).trailing_ones())
}

impl Tape {
    /// The number that `term` gives, which is `value` this time.
    pub fn symbol(&mut self, term: TermId, value: i128) -> Symbolic {
        let range = self.terms.facts(term).range;
        let width = if range.low < 0 { 128 } else { range.width() };
        if range.low == range.high {
            return Symbolic::of(value);
        }
        self.slices.push(Slice { term, low: 0, at: 0, width });
        let end = self.slices.len() as u32;
        Symbolic { value: value as u128, variable: ones(width), slices: (end - 1, end), shift: 0 }
    }

    /// As [`Self::symbol`], with a guard on whether it is `none`.
    pub fn optional(&mut self, term: Term, value: Option<i128>) -> Option<Symbolic> {
        let term = self.terms.add(term);
        if self.terms.facts(term).fallible {
            let exists = self.terms.add(Term::Maybe(term, 0));
            self.guard(exists);
        }
        Some(self.symbol(term, value?))
    }

    fn guard(&mut self, term: TermId) {
        if !self.is_cut && self.terms.as_const(term).is_none() && !self.guards.contains(&term) {
            self.guards.push(term);
        }
    }

    /// Where bit `at` of `number` comes from, with as many of the bits `mask` above it as come along.
    fn slice_at(&self, number: Symbolic, at: u32, mask: u128) -> Slice {
        let own = (at as i32 - number.shift) as u32;
        let slices = &self.slices[number.slices.0 as usize..number.slices.1 as usize];
        let slice = slices.iter().find(|slice| (slice.at..slice.at + slice.width).contains(&own)).unwrap_or(&slices[0]);
        let width = (slice.at + slice.width - own).min(((mask & number.variable) >> at).trailing_ones());
        Slice { term: slice.term, low: slice.low + own - slice.at, at, width }
    }

    /// The slices of the variable bits of `number` among `mask`, the lowest first.
    fn slices_of(&self, number: Symbolic, mask: u128) -> impl Iterator<Item = Slice> {
        let mut rest = number.variable & mask;
        std::iter::from_fn(move || {
            let slice = (rest != 0).then(|| self.slice_at(number, rest.trailing_zeros(), rest))?;
            rest &= !slice.mask();
            Some(slice)
        })
    }

    /// `number`, in which the bits that guards have settled are no longer variable.
    fn refreshed(&self, number: Symbolic) -> Symbolic {
        let settled = |slice: Slice| {
            self.settled.get(&slice.term).map_or(0, |bits| (bits >> slice.low & ones(slice.width)) << slice.at)
        };
        let settled = self.slices_of(number, u128::MAX).fold(0, |all, slice| all | settled(slice));
        Symbolic { variable: number.variable & !settled, ..number }
    }

    fn settle(&mut self, number: Symbolic, mask: u128) {
        for slice in Vec::from_iter(self.slices_of(number, mask)) {
            *self.settled.entry(slice.term).or_default() |= ones(slice.width) << slice.low;
        }
    }

    fn term_of_slice(&mut self, slice: Slice) -> TermId {
        let range = self.terms.facts(slice.term).range;
        let is_whole = slice.low == 0 && slice.width == if range.low < 0 { 128 } else { range.width() };
        if is_whole { slice.term } else { self.terms.gather(slice.term, Bits::run(slice.low, slice.width)) }
    }

    /// The term that gives the bits `mask` of `number`, side by side.
    fn gathered(&mut self, number: Symbolic, mut mask: u128) -> TermId {
        let mut parts = Vec::new();
        while mask != 0 {
            let (at, width) = match number.variable >> mask.trailing_zeros() & 1 {
                0 => {
                    let (at, width) = first_run(mask & !number.variable);
                    parts.push((self.terms.number((number.value >> at & ones(width)) as i128), width));
                    (at, width)
                }
                _ => {
                    let slice = self.slice_at(number, mask.trailing_zeros(), mask);
                    parts.push((self.term_of_slice(slice), slice.width));
                    (slice.at, slice.width)
                }
            };
            mask &= !(ones(width) << at);
        }
        if let [(only, _)] = parts[..] { only } else { self.terms.add(Term::Join(parts.into())) }
    }

    /// The term that gives `number`.
    pub fn term(&mut self, number: Symbolic) -> TermId {
        match self.refreshed(number) {
            Symbolic { variable: 0, value, .. } => self.terms.number(value as i128),
            number => self.gathered(number, ones(crate::bits::width_of(number.variable | number.value))),
        }
    }

    /// The bits of `number` that are the same every time, and the terms of the others, each with its lowest bit.
    pub fn parts(&mut self, number: Symbolic) -> (u128, Vec<(TermId, u32)>) {
        let number = self.refreshed(number);
        let slices = Vec::from_iter(self.slices_of(number, u128::MAX));
        let parts = slices.into_iter().map(|slice| (self.term_of_slice(slice), slice.at));
        (number.value & !number.variable, parts.collect())
    }

    fn differences(&mut self, a: Symbolic, b: Symbolic, mask: u128) -> u128 {
        let (a, b) = (self.refreshed(a & mask), self.refreshed(b & mask));
        let (differing, mut open) = (a.value ^ b.value, a.variable | b.variable);
        if differing & !open != 0 {
            return differing & !open;
        }
        for own in self.slices_of(a, b.variable) {
            let is_same = |other: &Slice| other.term == own.term && other.low + own.at == own.low + other.at;
            open &= !self.slices_of(b, own.mask()).filter(is_same).fold(0, |same, other| same | other.mask());
        }
        if open == 0 {
            return 0;
        }
        let (a, b) = if a.variable & open == 0 { (b, a) } else { (a, b) };
        let (left, is_with_number) = (self.gathered(a, open), b.variable & open == 0);
        let is_switched = is_with_number && open.count_ones() <= SWITCHED_BITS;
        if is_switched {
            self.guard(left);
        } else {
            let right = self.gathered(b, open);
            let equal = self.terms.binary(Operator::Equal, left, right);
            self.guard(equal);
        }
        if is_switched || is_with_number && differing == 0 {
            self.settle(a, open);
        }
        if differing == 0 { 0 } else { open }
    }

    /// Makes the trace hold for this value of `number` alone.
    pub fn pin(&mut self, number: Symbolic) {
        let (term, variable) = (self.term(number), self.refreshed(number).variable);
        let is_from_table = matches!(self.terms[term], Term::Row(..) | Term::Pick(..));
        self.is_cut |= !is_from_table && self.terms.facts(term).range.width().min(variable.count_ones()) > PINNED_BITS;
        self.guard(term);
        self.settle(number, u128::MAX);
    }

    fn lies_in(&mut self, number: Symbolic, wanted: Range) {
        let term = self.term(number);
        let fit = self.terms.add(Term::Fit(term, wanted));
        if fit != term {
            let exists = self.terms.add(Term::Maybe(fit, 0));
            self.guard(exists);
        }
    }
}

impl From<u128> for Symbolic {
    fn from(value: u128) -> Self {
        Self { value, ..Self::ZERO }
    }
}

impl BitAnd<u128> for Symbolic {
    type Output = Self;

    fn bitand(self, mask: u128) -> Self {
        Self { value: self.value & mask, variable: self.variable & mask, ..self }
    }
}

impl BitOr for Symbolic {
    type Output = Self;

    /// The encoder joins only numbers whose bits lie apart.
    fn bitor(self, other: Self) -> Self {
        let (value, variable) = (self.value | other.value, self.variable | other.variable);
        debug_assert_eq!((self.value | self.variable) & (other.value | other.variable), 0);
        match (self.variable, other.variable) {
            (_, 0) => Self { value, ..self },
            (0, _) => Self { value, ..other },
            _ => with_tape(|tape| {
                let start = tape.slices.len() as u32;
                let both = Vec::from_iter(tape.slices_of(self, u128::MAX).chain(tape.slices_of(other, u128::MAX)));
                tape.slices.extend(both);
                Self { value, variable, slices: (start, tape.slices.len() as u32), shift: 0 }
            }),
        }
    }
}

impl Value for Symbolic {
    const ZERO: Self = Self { value: 0, variable: 0, slices: (0, 0), shift: 0 };
    const IS_TRACED: bool = true;

    fn shifted_left(self, count: u32) -> Self {
        let [value, variable] = [self.value, self.variable].map(|bits| bits.unbounded_shl(count));
        Self { value, variable, shift: self.shift + count as i32, ..self }
    }

    fn shifted_right(self, count: u32) -> Self {
        let [value, variable] = [self.value, self.variable].map(|bits| bits.unbounded_shr(count));
        Self { value, variable, shift: self.shift - count as i32, ..self }
    }

    #[inline]
    fn differences(self, other: Self, mask: u128) -> u128 {
        let variable = (self.variable | other.variable) & mask;
        match (self.value ^ other.value) & mask & !variable {
            0 if variable != 0 => with_tape(|tape| tape.differences(self, other, mask)),
            differing => differing,
        }
    }

    fn number(self) -> i128 {
        if self.variable != 0 {
            with_tape(|tape| tape.pin(self));
        }
        self.value as i128
    }

    fn lies_in(self, low: i128, high: i128) -> bool {
        if self.variable != 0 {
            with_tape(|tape| tape.lies_in(self, Range::new(low, high)));
        }
        self.value.lies_in(low, high)
    }

    fn apply(self, operator: Operator, right: Self) -> Option<Self> {
        let result = operator.apply(self.value as i128, right.value as i128);
        if self.variable | right.variable == 0 {
            return result.map(Self::of);
        }
        with_tape(|tape| {
            let term = Term::Binary(operator, tape.term(self), tape.term(right));
            tape.optional(term, result)
        })
    }

    fn sign_extended(self, width: u32) -> Self {
        let value = self.value.sign_extended(width);
        if self.variable >> (width - 1) & 1 == 0 {
            return (self & ones(width)) | Self::from(value & !ones(width));
        }
        with_tape(|tape| {
            let whole = tape.term(self);
            if Range::signed(width).covers(tape.terms.facts(whole).range) {
                return self;
            }
            let low = tape.term(self & ones(width));
            let term = tape.terms.add(Term::Signed(low, width));
            tape.symbol(term, value as i128)
        })
    }
}
