//! What has been claimed so far, why, and how to take it back.

use super::Origin;
use crate::bits::Cube;
use crate::term::TermId;

/// A set of choices, by level. Levels 256 apart share a bit, which only makes the search retry more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blame([u64; 4]);

impl Blame {
    pub const NONE: Self = Self([0; 4]);

    pub fn of(level: u32) -> Self {
        let mut blame = Self::NONE;
        blame.0[level as usize / 64 % 4] = 1 << (level % 64);
        blame
    }

    pub fn has(self, level: u32) -> bool {
        self.0[level as usize / 64 % 4] >> (level % 64) & 1 == 1
    }
}

impl std::ops::BitOr for Blame {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] | other.0[index]))
    }
}

/// What is asked of a term: these bits, or `none`. A mask of all ones is the whole value, sign included.
pub type Wanted = Option<Cube>;

/// The whole of `value`.
pub fn exactly(value: i128) -> Wanted {
    Some(Cube::new(u128::MAX, value as u128))
}

/// One claim on a term. That on a [`crate::term::Term::Row`] says which row was chosen.
#[derive(Clone, Debug)]
pub struct Fact {
    pub term: TermId,
    /// All that is claimed of the term, by this fact and those before it.
    pub wanted: Wanted,
    /// The bits that this fact adds.
    added: u128,
    blame: Blame,
    pub origin: Origin,
    /// One more than the index of the term's previous fact; 0 for none.
    previous: u32,
}

/// A `default` line, within one entry.
#[derive(Clone, Debug)]
pub struct Default {
    pub target: TermId,
    pub value: TermId,
    /// Set while its value is worked out, as two fields may default to each other.
    pub is_busy: bool,
}

/// A stack of facts.
#[derive(Debug, std::default::Default)]
pub struct Facts {
    stack: Vec<Fact>,
    /// By term, one more than the index of its latest fact.
    latest: Vec<u32>,
}

impl Facts {
    pub fn len(&self) -> usize {
        self.stack.len()
    }

    pub fn all(&self) -> &[Fact] {
        &self.stack
    }

    /// A copy of the first `len` facts.
    pub fn up_to(&self, len: usize) -> Self {
        let mut copy = Self { stack: self.stack.clone(), latest: self.latest.clone() };
        copy.undo(len);
        copy
    }

    /// Keeps only the first `len` facts.
    pub fn undo(&mut self, len: usize) {
        for fact in self.stack.drain(len..).rev() {
            self.latest[fact.term.index()] = fact.previous;
        }
    }

    /// The latest fact about `term`.
    #[inline]
    pub fn get(&self, term: TermId) -> Option<&Fact> {
        self.at(*self.latest.get(term.index())?)
    }

    #[inline]
    fn at(&self, number: u32) -> Option<&Fact> {
        self.stack.get((number as usize).wrapping_sub(1))
    }

    /// The facts that settle the bits `mask` of `term`, and the first, which settles that it exists.
    pub fn behind(&self, term: TermId, mask: u128) -> impl Iterator<Item = &Fact> {
        let chain = std::iter::successors(self.get(term), |fact| self.at(fact.previous));
        chain.filter(move |fact| fact.added & mask != 0 || fact.previous == 0 && (mask == 0 || fact.wanted.is_none()))
    }

    /// The choices that the bits `mask` of `term` rest on.
    #[inline]
    pub fn blame(&self, term: TermId, mask: u128) -> Blame {
        self.behind(term, mask).fold(Blame::NONE, |blame, fact| blame | fact.blame)
    }

    /// Records that `term` is `wanted`, which includes all that was wanted of it before.
    pub fn push(&mut self, term: TermId, wanted: Wanted, blame: Blame, origin: Origin) {
        if self.latest.len() <= term.index() {
            self.latest.resize(term.index() + 1024, 0);
        }
        let mask = |wanted: Wanted| wanted.map_or(0, |cube| cube.mask);
        let added = mask(wanted) & !mask(self.get(term).and_then(|fact| fact.wanted));
        let previous = std::mem::replace(&mut self.latest[term.index()], self.stack.len() as u32 + 1);
        self.stack.push(Fact { term, wanted, added, blame, origin, previous });
    }
}
