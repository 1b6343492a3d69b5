//! Evaluates flat code.

use std::cell::Cell;

use super::{FIRST_NUMBER, Field, Flat, FlatCode, NO_TABLE, NONE, Op, Runs, WIDE, Word, narrowed};
use crate::term::{Operator, Scene, TermId, Terms};

/// What flat terms are evaluated with.
#[derive(Clone, Copy)]
pub struct Probe<'a, const ARGS: bool> {
    code: &'a FlatCode<ARGS>,
    terms: &'a Terms,
    args: &'a [i128],
    scene: &'a Scene<'a>,
}

/// The value of an expression, unless that is [`NONE`] or [`WIDE`], which the function then gives too.
macro_rules! number {
    ($value:expr) => {
        match $value {
            other @ ..=WIDE => return other,
            number => number,
        }
    };
}

#[inline(always)]
fn gather(runs: &Runs, word: Option<i128>) -> i64 {
    let Some(word) = word else { return NONE };
    runs.iter().fold(0, |all, &(turn, mask)| all | word.rotate_right(turn) as u64 & mask) as i64
}

/// `a` and `b` under `operator`. Each of the usual operators comes to a few instructions.
#[inline(always)]
fn apply(operator: Operator, a: i64, b: i64) -> i64 {
    macro_rules! each {
        ($($name:ident)*) => {
            match operator {
                $(Operator::$name => narrowed(Operator::$name.apply(a.into(), b.into())),)*
                _ => apply_rare(operator, a, b),
            }
        };
    }
    each!(Add Subtract Multiply ShiftRight BitAnd BitXor Equal NotEqual Less LessOrEqual And Or)
}

#[inline(never)]
fn apply_rare(operator: Operator, a: i64, b: i64) -> i64 {
    narrowed(operator.apply(a.into(), b.into()))
}

impl<'a, const ARGS: bool> Probe<'a, ARGS> {
    #[inline(always)]
    pub(super) fn new(code: &'a FlatCode<ARGS>, terms: &'a Terms, args: &'a [i128], scene: &'a Scene<'a>) -> Self {
        Self { code, terms, args, scene }
    }

    /// The value of `term`.
    #[inline(always)]
    pub fn eval(&self, term: Flat) -> Option<i128> {
        self.widened(term, self.quick(term))
    }

    /// The value of `term` if that is not negative. [`Self::widened`] tells what any other means.
    #[inline(always)]
    pub fn quick(&self, term: Flat) -> i64 {
        match &self.code.ops[term.0 as usize] {
            Op::Field(field) => self.field(field, term),
            Op::Kept { age, value, .. } if age.get() == self.code.age => value.get(),
            Op::Kept { inner, age, value } => {
                age.set(self.code.age);
                value.set(self.compute(&self.code.ops[inner.0 as usize]));
                value.get()
            }
            other => self.compute(other),
        }
    }

    /// The value of `term`, for which [`Self::quick`] has given `value`.
    #[inline(always)]
    pub fn widened(&self, term: Flat, value: i64) -> Option<i128> {
        match value {
            NONE => None,
            WIDE => self.slowly(self.code.term(term)),
            _ => Some(value.into()),
        }
    }

    #[inline(never)]
    fn slowly(&self, term: TermId) -> Option<i128> {
        self.terms.eval(term, self.args, self.scene)
    }

    #[inline(always)]
    fn word(&self, Word { number, store, index }: Word) -> Option<i128> {
        if ARGS {
            return Some(self.args[number as usize]);
        }
        (u32::from(index) < self.scene.lens[usize::from(store)]).then(|| self.scene.cells[number as usize] as i128)
    }

    #[inline(always)]
    fn field(&self, field: &Field, term: Flat) -> i64 {
        let Some(word) = self.word(field.word) else {
            return if field.table == NO_TABLE { NONE } else { self.fill(None, term) };
        };
        let window = (word >> (field.low % 128)) as u64;
        let run = |at: usize| window.rotate_right(field.turns[at].into()) as u32 & field.masks[at];
        let bits = run(0) | run(1) | run(2);
        match self.code.tables.get((field.table as usize).saturating_add(bits as usize)) {
            None => bits.into(),
            Some(known) if known.get() >= FIRST_NUMBER => (known.get() - FIRST_NUMBER).into(),
            Some(known) if known.get() == 0 => self.fill(Some(known), term),
            Some(_) => NONE,
        }
    }

    /// Works out the value of a term that has a table, and keeps it in its place there.
    #[cold]
    fn fill(&self, place: Option<&Cell<u8>>, term: Flat) -> i64 {
        let value = self.slowly(self.code.term(term));
        place.inspect(|place| place.set(value.map_or(1, |value| value as u8 + FIRST_NUMBER)));
        narrowed(value)
    }

    #[inline(never)]
    fn compute(&self, op: &Op) -> i64 {
        let scene = self.scene;
        match *op {
            Op::Field(_) | Op::Kept { .. } => unreachable!("`quick` takes it"),
            Op::Const(value) => value,
            Op::Here => scene.placed(narrowed(Some(scene.here.into()))),
            Op::End => scene.placed(narrowed(Some(scene.end.into()))),
            Op::Arg(index) => narrowed(Some(self.args[index as usize])),
            Op::Word(word, ref runs) => gather(runs, self.word(word)),
            Op::Gather(value, ref runs) => gather(runs, Some(number!(self.quick(value)).into())),
            Op::Entry(store, index, ref runs) => {
                gather(runs, self.terms.entry(store, number!(self.quick(index)).into(), scene))
            }
            Op::Code(address, ref runs) => gather(runs, scene.code_at(number!(self.quick(address)).into())),
            Op::Signed(value, width) => number!(self.quick(value)) << (64 - width) >> (64 - width),
            Op::Join(ref parts) => {
                let mut joined = 0;
                for &(part, at) in parts {
                    joined |= number!(self.quick(part)) << at;
                }
                joined
            }
            Op::Maybe(value, width) => match self.quick(value) {
                NONE => 0,
                value => number!(value) & ((1 << width) - 1) | 1 << width,
            },
            Op::Fit(value, low, high) => {
                Some(number!(self.quick(value))).filter(|value| (low..=high).contains(value)).unwrap_or(NONE)
            }
            Op::Binary(operator, a, b) => {
                let a = number!(self.quick(a));
                match operator.shortcut(a.into()) {
                    Some(settled) => settled as i64,
                    None => apply(operator, a, number!(self.quick(b))),
                }
            }
            Op::With(operator, a, b) => apply(operator, number!(self.quick(a)), b),
            Op::Or(a, b) => Some(self.quick(a)).filter(|&a| a != NONE).unwrap_or_else(|| self.quick(b)),
            Op::Row(key, root, ref guards) => {
                let (key, mut last) = (number!(self.quick(key)), 1);
                let holds = |row: u32| {
                    last = guards.get(row as usize).copied().flatten().map_or(1, |guard| self.quick(guard));
                    last != 0 && last != NONE
                };
                let row = self.code.trees.find(root, key as u64, holds);
                if last == WIDE { WIDE } else { row.map_or(NONE, i64::from) }
            }
            Op::Pick(row, ref cells) => self.quick(cells[number!(self.quick(row)) as usize]),
            Op::Column(row, ref cells) => cells[number!(self.quick(row)) as usize],
            Op::Slow(term) => narrowed(self.slowly(term)),
        }
    }
}
