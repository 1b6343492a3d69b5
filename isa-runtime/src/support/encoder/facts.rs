//! What is constrained so far, which choices that rests on, and how to take it back.

use super::memory::{BUCKETS, bucket};
use super::{Origin, Search, Sight, Value};

/// The lowest `width` bits.
#[inline(always)]
pub const fn ones(width: u32) -> u128 {
    if width >= 128 { u128::MAX } else { (1 << width) - 1 }
}

/// Some bits of a value. A mask of all ones is the whole value, sign included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct KnownBits<V = u128> {
    /// The bits that are known.
    pub mask: u128,
    /// Their value; 0 elsewhere.
    pub value: V,
}

impl<V: Value> KnownBits<V> {
    /// No bit.
    pub const ANY: Self = Self { mask: 0, value: V::ZERO };

    /// The bits `mask` as `word` has them.
    #[inline(always)]
    pub fn new(mask: u128, word: V) -> Self {
        Self { mask, value: word & mask }
    }

    /// The whole of `value`.
    #[inline(always)]
    pub fn whole(value: V) -> Self {
        Self { mask: u128::MAX, value }
    }

    /// The whole of `number`.
    #[inline(always)]
    pub fn exactly(number: i128) -> Self {
        Self::whole(V::of(number))
    }

    #[inline(always)]
    pub(super) fn is_whole(self) -> bool {
        self.mask == u128::MAX
    }

    #[inline(always)]
    pub(super) fn matches(self, word: V) -> bool {
        self.value.differences(word, self.mask) == 0
    }

    /// The bits that both know, and differ in.
    #[inline(always)]
    pub fn differences(self, other: Self) -> u128 {
        self.value.differences(other.value, self.mask & other.mask)
    }

    /// All that either knows, unless they differ.
    #[inline(always)]
    pub fn meet(self, other: Self) -> Option<Self> {
        (self.differences(other) == 0)
            .then(|| Self { mask: self.mask | other.mask, value: self.value | other.value & !self.mask })
    }

    /// What it knows of the bits `mask`.
    #[inline(always)]
    pub(super) fn within(self, mask: u128) -> Self {
        Self { mask: self.mask & mask, value: self.value & mask }
    }

    #[inline(always)]
    pub(super) fn shifted_left(self, count: u32) -> Self {
        Self { mask: self.mask.unbounded_shl(count), value: self.value.shifted_left(count) }
    }

    #[inline(always)]
    pub(super) fn shifted_right(self, count: u32) -> Self {
        Self { mask: self.mask.unbounded_shr(count), value: self.value.shifted_right(count) }
    }
}

/// What is asked of a term: these bits, or `none`.
pub type Wanted<V = u128> = Option<KnownBits<V>>;

/// A set of choices, by level. Levels 256 apart share a bit, which only makes the search retry more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(16))]
pub(super) struct ConflictSet([u64; 4]);

impl ConflictSet {
    pub const NONE: Self = Self([0; 4]);

    #[inline(always)]
    pub fn with(mut self, level: u32) -> Self {
        self.0[level as usize / 64 % 4] |= 1 << (level % 64);
        self
    }

    /// All levels below `level`.
    pub fn below(level: u32) -> Self {
        Self(core::array::from_fn(|word| ones(level.saturating_sub(64 * word as u32).min(64)) as u64))
    }

    /// A bit for each of the first 128 levels.
    pub fn first_levels(&self) -> u128 {
        u128::from(self.0[1]) << 64 | u128::from(self.0[0])
    }

    #[inline(always)]
    pub fn has(&self, level: u32) -> bool {
        self.0[level as usize / 64 % 4] >> (level % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        let [a, b, c, d] = self.0;
        self.0 = [a | other.0[0], b | other.0[1], c | other.0[2], d | other.0[3]];
    }
}

/// One constraint on a node or a cell. That on a table's row says which row was chosen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fact<V = u128> {
    /// All that is asked of the subject, by this fact and those before it.
    pub(super) bits: KnownBits<V>,
    /// The bits that were added by this fact, and by those right before it that rest on the same choices.
    run: u128,
    conflict: ConflictSet,
    /// The node or the cell.
    pub subject: u32,
    /// Whether it is asked to be `none`, and so has no bits.
    pub(super) is_none: bool,
    /// The text that asks it.
    pub origin: Origin,
    /// One more than the index of the fact before it in its bucket; 0 for none.
    in_bucket: u32,
    /// Likewise: the subject's previous fact, the one before those that make `run`, and its first.
    previous: u32,
    before_run: u32,
    first: u32,
}

impl<V: Value> Fact<V> {
    /// All that is asked of its subject so far.
    #[inline(always)]
    pub fn wanted(&self) -> Wanted<V> {
        if self.is_none { None } else { Some(self.bits) }
    }

    /// Whether it settles the whole value, or that there is none.
    #[inline(always)]
    pub(super) fn is_whole(&self) -> bool {
        self.is_none || self.bits.is_whole()
    }
}

impl<V: Value> Search<'_, V> {
    /// All facts, in the order in which they were made.
    pub fn facts(&self) -> &[Fact<V>] {
        &self.facts
    }

    /// One more than the index of the latest fact about `subject`; 0 if there is none.
    #[inline(always)]
    pub(super) fn latest(&self, subject: u32) -> u32 {
        let mut number = self.fixed.facts[bucket::<BUCKETS>(subject)];
        while let Some(fact) = self.facts.numbered(number).filter(|fact| fact.subject != subject) {
            number = fact.in_bucket;
        }
        number
    }

    /// The latest fact about `subject`.
    #[inline(always)]
    pub(super) fn fact(&self, subject: u32) -> Option<&Fact<V>> {
        self.facts.numbered(self.latest(subject))
    }

    /// The facts that settle the bits `mask` of `subject`, and the first, which settles that it exists.
    pub fn facts_behind(&self, subject: u32, mask: u128) -> impl Iterator<Item = &Fact<V>> {
        let chain = core::iter::successors(self.fact(subject), |fact| self.facts.numbered(fact.previous));
        let added =
            |fact: &Fact<V>| fact.bits.mask & !self.facts.numbered(fact.previous).map_or(0, |fact| fact.bits.mask);
        chain.filter(move |fact| added(fact) & mask != 0 || fact.previous == 0 && (mask == 0 || fact.is_none))
    }

    /// Makes what follows rest on the facts behind the bits `mask` of a subject, whose latest fact has that number.
    #[inline(always)]
    pub(super) fn rest_on(&mut self, number: u32, mask: u128) {
        let Some(mut fact) = self.facts.numbered(number) else { return };
        if fact.is_none || mask == 0 {
            return self.conflict.add(&self.facts.numbered(fact.first).unwrap_or(fact).conflict);
        }
        let mut rest = mask & fact.bits.mask;
        while rest != 0 {
            if fact.run & rest != 0 {
                self.conflict.add(&fact.conflict);
                rest &= !fact.run;
            }
            let Some(earlier) = self.facts.numbered(fact.before_run) else { break };
            fact = earlier;
        }
    }

    /// Records that `subject` is `wanted`, which includes all that its `previous` fact asks.
    #[inline(always)]
    pub(super) fn record(&mut self, subject: u32, previous: u32, wanted: Wanted<V>) {
        self.show(Sight::Fact);
        let (number, bits) = (self.facts.len as u32 + 1, wanted.unwrap_or_default());
        let (run, before_run, first) = match self.facts.numbered(previous) {
            None => (bits.mask, 0, number),
            Some(last) if last.conflict == self.conflict => {
                (bits.mask & !last.bits.mask | last.run, last.before_run, last.first)
            }
            Some(last) => (bits.mask & !last.bits.mask, previous, last.first),
        };
        let head = &mut self.fixed.facts[bucket::<BUCKETS>(subject)];
        let (conflict, origin, is_none) = (self.conflict, self.origin, wanted.is_none());
        let fact =
            Fact { bits, run, conflict, subject, is_none, origin, in_bucket: *head, previous, before_run, first };
        if self.facts.push(fact) {
            *head = number;
        } else {
            self.is_full = true;
        }
    }

    /// As [`Self::record`], after whatever is the latest fact about `subject`.
    pub(super) fn push_fact(&mut self, subject: u32, wanted: Wanted<V>) {
        self.record(subject, self.latest(subject), wanted);
    }

    /// Keeps only the first `len` facts.
    #[inline]
    pub(super) fn undo_facts(&mut self, len: usize) {
        for fact in self.facts[len..].iter().rev() {
            self.fixed.facts[bucket::<BUCKETS>(fact.subject)] = fact.in_bucket;
        }
        self.facts.len = len;
    }
}
