//! Terms as operations on 64-bit numbers, for those that are evaluated for every word of a long listing.
//!
//! It is a quicker way to the values of [`Terms::eval`], and asks that whenever a number does not fit. Most of the time
//! of such code goes into waiting for memory, so the operations are small and lie side by side.

mod probe;
mod rows;

use std::cell::Cell;

pub use probe::Probe;
use rows::{Branch, Trees};
use rustc_hash::FxHashMap;

use super::{Operator, Reads, Scene, StoreId, Term, TermId, Terms};
use crate::bits::{Bits, Range, Run, ones, width_of};

/// Stands for `none`.
const NONE: i64 = i64::MIN;
/// Stands for a number that does not fit.
const WIDE: i64 = NONE + 1;
/// The most bits of a number that is sure to fit.
const NARROW: u32 = 63;
/// A term that runs more operations than this is worth a large table.
const COSTLY: u32 = 6;
/// The most bits that index the table of a cheap term, and that of a costly one.
const TABLE_BITS: [u32; 2] = [8, 13];
/// In a table, 0 is a value that is yet to be worked out, 1 is `none`, and the numbers follow.
const FIRST_NUMBER: u8 = 2;
/// The bytes of all tables together.
const TABLE_BYTES: usize = 16 << 20;
const NO_TABLE: u32 = u32::MAX;

/// A term that has been made flat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flat(pub u32);

/// An argument, or an entry that is always the same one.
#[derive(Clone, Copy, PartialEq)]
struct Word {
    /// Among the arguments, or among all entries.
    number: u32,
    store: u16,
    index: u16,
}

/// Up to three runs that lie within 64 bits of a word, side by side; or what a table has for them.
struct Field {
    word: Word,
    low: u8,
    /// How far the 64 bits from `low` on are rotated to put each run in its place, and that place.
    turns: [u8; 3],
    masks: [u32; 3],
    table: u32,
}

/// Any runs, each as in a [`Field`].
type Runs = Box<[(u32, u64)]>;

/// Each is the [`Term`] of that name, unless it says otherwise.
enum Op {
    Field(Field),
    /// The value of `inner`, and the age at which it was worked out.
    Kept {
        inner: Flat,
        age: Cell<u64>,
        value: Cell<i64>,
    },
    Const(i64),
    Here,
    End,
    Arg(u32),
    /// Bits of a word, of a value, of an entry and of code.
    Word(Word, Runs),
    Gather(Flat, Runs),
    Entry(StoreId, Flat, Runs),
    Code(Flat, Runs),
    Signed(Flat, u32),
    /// Each part with its lowest bit.
    Join(Box<[(Flat, u32)]>),
    Maybe(Flat, u32),
    Fit(Flat, i64, i64),
    Binary(Operator, Flat, Flat),
    /// An operator whose right side is a number.
    With(Operator, Flat, i64),
    Or(Flat, Flat),
    /// The key, the root of the table's tree, and the guards by row.
    Row(Flat, Branch, Box<[Option<Flat>]>),
    Pick(Flat, Box<[Flat]>),
    /// A pick among numbers.
    Column(Flat, Box<[i64]>),
    /// It asks [`Terms::eval`].
    Slow(TermId),
}

/// The one word that a term reads, if any, and which bits of it.
type Support = (Option<Word>, u128);

/// The flat code of some terms of one arena. It is quick for those that read arguments if `ARGS`, and else for those that
/// read entries.
#[derive(Default)]
pub struct FlatCode<const ARGS: bool> {
    ops: Vec<Op>,
    /// By operation, the term that it was made for.
    terms: Vec<TermId>,
    /// Each with whether it is an operand of another.
    flats: FxHashMap<TermId, (Flat, bool)>,
    supports: FxHashMap<(TermId, u128), Option<Support>>,
    tables: Vec<Cell<u8>>,
    trees: Trees,
    age: u64,
}

#[inline(always)]
fn narrowed(value: Option<i128>) -> i64 {
    value.map_or(NONE, |value| i64::try_from(value).unwrap_or(WIDE).max(WIDE))
}

fn is_narrow(range: Range) -> bool {
    range.low > WIDE.into() && range.high <= i64::MAX.into()
}

/// Each run of `bits` as the rotation that puts it in its place, of a word of `width` bits from `low` on, and that place.
fn rotations(bits: &Bits, low: u32, width: u32) -> impl Iterator<Item = (u32, u64)> {
    bits.runs().iter().scan(0, move |at: &mut u32, run: &Run| {
        let at = std::mem::replace(at, *at + run.width);
        Some(((run.low - low + width - at) % width, (ones(run.width) << at) as u64))
    })
}

impl Field {
    fn new(word: Word, bits: &Bits) -> Option<Self> {
        let low = bits.mask().trailing_zeros() % 128;
        (bits.runs().len() <= 3 && bits.width() <= 32 && width_of(bits.mask()) - low <= 64).then_some(())?;
        let mut field = Self { word, low: low as u8, turns: [0; 3], masks: [0; 3], table: NO_TABLE };
        for (at, (turn, mask)) in rotations(bits, low, 64).enumerate() {
            (field.turns[at], field.masks[at]) = (turn as u8, mask as u32);
        }
        Some(field)
    }
}

impl<const ARGS: bool> FlatCode<ARGS> {
    /// What evaluates its terms, which are among `terms`.
    #[inline(always)]
    pub fn probe<'a>(&'a self, terms: &'a Terms, args: &'a [i128], scene: &'a Scene<'a>) -> Probe<'a, ARGS> {
        Probe::new(self, terms, args, scene)
    }

    /// For when the arguments, the entries of the stores or the addresses change.
    #[inline]
    pub fn forget(&mut self) {
        self.age += 1;
    }

    /// The term that `flat` was made of.
    pub fn term(&self, flat: Flat) -> TermId {
        self.terms[flat.0 as usize]
    }

    /// `term`, which reads no index, in flat code.
    pub fn add(&mut self, terms: &Terms, term: TermId) -> Flat {
        self.flat(terms, term, false)
    }

    fn operand(&mut self, terms: &Terms, term: TermId) -> Flat {
        self.flat(terms, term, true)
    }

    /// The value of an operand is kept once a second term asks for it, and so is that of any row.
    fn flat(&mut self, terms: &Terms, term: TermId, is_operand: bool) -> Flat {
        let (flat, is_shared) = match self.flats.get_mut(&term) {
            Some((flat, was_operand)) => {
                *was_operand |= is_operand;
                (*flat, *was_operand)
            }
            None => {
                let op = self.tabled(terms, term).or_else(|| self.op_of(terms, term)).unwrap_or(Op::Slow(term));
                let flat = self.push(op, term);
                self.flats.insert(term, (flat, is_operand));
                (flat, !ARGS && matches!(terms[term], Term::Row(..)))
            }
        };
        let (inner, op) = (Flat(self.ops.len() as u32), &mut self.ops[flat.0 as usize]);
        if is_shared && !matches!(op, Op::Field(_) | Op::Kept { .. } | Op::Const(_) | Op::Arg(_) | Op::Here | Op::End) {
            let own = std::mem::replace(op, Op::Kept { inner, age: Cell::new(u64::MAX), value: Cell::new(NONE) });
            self.push(own, term);
        }
        flat
    }

    fn push(&mut self, op: Op, term: TermId) -> Flat {
        self.ops.push(op);
        self.terms.push(term);
        Flat(self.ops.len() as u32 - 1)
    }

    fn word(terms: &Terms, term: TermId) -> Option<Word> {
        match terms[term] {
            Term::Arg(number, _) if ARGS => Some(Word { number, store: 0, index: 0 }),
            Term::Entry(store, index) if !ARGS => {
                let index = u16::try_from(terms.as_const(index)?).ok()?;
                let number = (terms[store].first_cell + usize::from(index)) as u32;
                Some(Word { number, store: store.0.try_into().ok()?, index })
            }
            _ => None,
        }
    }

    /// `term` as a table, if it computes a small number from few bits of one word.
    fn tabled(&mut self, terms: &Terms, term: TermId) -> Option<Op> {
        let facts = terms.facts(term);
        let is_bits = matches!(terms[term], Term::Gather(word, _) if Self::word(terms, word).is_some());
        let is_small = Range::new(0, (u8::MAX - FIRST_NUMBER).into()).covers(facts.range);
        (is_small && !is_bits && Self::word(terms, term).is_none()).then_some(())?;
        let (word, mask) = self.support(terms, term, u128::MAX)?;
        let is_worthwhile = mask.count_ones() <= TABLE_BITS[usize::from(facts.work > COSTLY)];
        (is_worthwhile && self.tables.len() < TABLE_BYTES).then_some(())?;
        let field = Field { table: self.tables.len() as u32, ..Field::new(word?, &Bits::from_mask(mask))? };
        self.tables.resize(self.tables.len() + (1 << mask.count_ones()), Cell::new(0));
        Some(Op::Field(field))
    }

    /// The one entry that `term` reads, and which bits of it; nothing if it reads more.
    pub fn bits_read(&mut self, terms: &Terms, term: TermId) -> Option<((StoreId, u32), u128)> {
        let (word, mask) = self.support(terms, term, u128::MAX)?;
        word.map(|word| ((StoreId(word.store.into()), word.index.into()), mask))
    }

    /// What the bits `need` of `term` depend on; nothing if that is more than one word.
    fn support(&mut self, terms: &Terms, term: TermId, need: u128) -> Option<Support> {
        if let Some(word) = Self::word(terms, term) {
            // The bits above those of a signed argument repeat its sign.
            let own = ones(terms.facts(term).range.width());
            return Some((Some(word), if terms.facts(term).range.low < 0 { own } else { own & need }));
        } else if let Some(&known) = self.supports.get(&(term, need)) {
            return known;
        }
        let reads = terms.facts(term).reads.without(if ARGS { Reads::ARGS } else { Reads::SLOT });
        (reads == Reads::default() && !matches!(terms[term], Term::Entry(..))).then_some(())?;
        let need_of = |at: usize| match terms[term] {
            Term::Gather(_, ref bits) => bits.scatter(need),
            Term::Maybe(_, width) => need & ones(width),
            Term::Row(table, ..) if at == 0 => terms[table].tested(),
            Term::Pick(..) if at > 0 => need,
            Term::Or(..) => need,
            _ => u128::MAX,
        };
        let support = terms.operands(term).into_iter().zip(0..).try_fold((None, 0), |(word, mask), (operand, at)| {
            let (own, bits) = self.support(terms, operand, need_of(at))?;
            (word.is_none() || own.is_none() || word == own).then_some((word.or(own), mask | bits))
        });
        self.supports.insert((term, need), support);
        support
    }

    fn op_of(&mut self, terms: &Terms, term: TermId) -> Option<Op> {
        let range = terms.facts(term).range;
        let mut of = |term| self.operand(terms, term);
        Some(match terms[term] {
            Term::Const(value) => Op::Const(narrowed(Some(value))),
            Term::None => Op::Const(NONE),
            Term::Here => Op::Here,
            Term::End => Op::End,
            Term::Arg(index, _) if range.low < 0 || range.width() > 32 || !ARGS => Op::Arg(index),
            Term::Arg(..) | Term::Entry(..) | Term::Join(_) if is_narrow(range) => {
                self.bits_op(terms, term, &Bits::run(0, range.width()))
            }
            Term::Gather(word, ref bits) if is_narrow(range) => self.bits_op(terms, word, bits),
            Term::Signed(value, width @ 1..=NARROW) => Op::Signed(of(value), width),
            Term::Maybe(value, width @ ..NARROW) if is_narrow(terms.facts(value).range) => Op::Maybe(of(value), width),
            Term::Maybe(value, width @ ..NARROW) => Op::Maybe(self.bits(terms, value, &Bits::run(0, width)), width),
            Term::Fit(value, Range { low, high }) if low <= i64::MAX.into() && high >= i64::MIN.into() => {
                Op::Fit(of(value), low.max(i64::MIN.into()) as i64, high.min(i64::MAX.into()) as i64)
            }
            Term::Binary(operator, a, b) => match terms.as_const(b).map(|b| narrowed(Some(b))).filter(|&b| b > WIDE) {
                Some(b @ 1..) if b.count_ones() == 1 && operator == Operator::Divide => {
                    Op::With(Operator::ShiftRight, of(a), b.ilog2().into())
                }
                Some(b @ 1..) if b.count_ones() == 1 && operator == Operator::Remainder => {
                    Op::With(Operator::BitAnd, of(a), b - 1)
                }
                Some(b @ 0..) if operator == Operator::BitAnd && !is_narrow(terms.facts(a).range) => {
                    Op::With(operator, self.bits(terms, a, &Bits::run(0, width_of(b as u128))), b)
                }
                Some(b) => Op::With(operator, of(a), b),
                None => Op::Binary(operator, of(a), of(b)),
            },
            Term::Or(a, b) => Op::Or(of(a), of(b)),
            Term::Row(table, key, ref guards) => {
                let mut by_row = vec![None; guards.last().map_or(0, |(row, _)| *row as usize + 1)];
                guards.iter().for_each(|&(row, guard)| by_row[row as usize] = Some(of(guard)));
                let root = self.trees.root(table, &terms[table])?;
                Op::Row(self.bits(terms, key, &Bits::run(0, terms[table].width.min(NARROW))), root, by_row.into())
            }
            Term::Pick(row, ref cells) => {
                let number = |&cell: &TermId| {
                    matches!(terms[cell], Term::Const(_) | Term::None).then(|| narrowed(terms.as_const(cell)))
                };
                match cells.iter().map(number).collect() {
                    Some(numbers) => Op::Column(of(row), numbers),
                    None => Op::Pick(of(row), cells.iter().map(|&cell| of(cell)).collect()),
                }
            }
            _ => return None,
        })
    }

    /// Up to [`NARROW`] `bits` of `word`, which may be wider. With no bits at all, it is still `none` where that is.
    fn bits(&mut self, terms: &Terms, word: TermId, bits: &Bits) -> Flat {
        if *bits == Bits::run(0, bits.width()) && Range::unsigned(bits.width()).covers(terms.facts(word).range) {
            return self.operand(terms, word);
        }
        let op = self.bits_op(terms, word, bits);
        self.push(op, word)
    }

    fn bits_op(&mut self, terms: &Terms, word: TermId, bits: &Bits) -> Op {
        let (is_wide, width) = (!is_narrow(terms.facts(word).range), bits.width());
        let runs = || rotations(bits, 0, 128).collect();
        match terms[word] {
            _ if let Some(word) = Self::word(terms, word) => {
                Field::new(word, bits).map_or_else(|| Op::Word(word, runs()), Op::Field)
            }
            Term::Entry(store, index) => Op::Entry(store, self.operand(terms, index), runs()),
            Term::Code(address) => Op::Code(self.operand(terms, address), runs()),
            Term::Gather(inner, ref outer) if outer.slice(bits).width() == width => {
                self.bits_op(terms, inner, &outer.slice(bits))
            }
            Term::Pick(row, ref cells) if is_wide => {
                Op::Pick(self.operand(terms, row), cells.iter().map(|&cell| self.bits(terms, cell, bits)).collect())
            }
            Term::Or(a, b) if is_wide => Op::Or(self.bits(terms, a, bits), self.bits(terms, b, bits)),
            Term::Join(ref parts) if *bits == Bits::run(0, width) => {
                let part = |at: &mut u32, &(part, own): &(TermId, u32)| {
                    let low = std::mem::replace(at, *at + own).min(width);
                    Some((self.bits(terms, part, &Bits::run(0, own.min(width - low))), low))
                };
                Op::Join(parts.iter().scan(0, part).collect())
            }
            _ => Op::Gather(self.operand(terms, word), runs()),
        }
    }
}
