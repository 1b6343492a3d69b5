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
    /// The bits that were added by this fact and by those right before it that have the same blame.
    run: u128,
    blame: Blame,
    pub origin: Origin,
    /// One more than the index of the term's previous fact; 0 for none.
    previous: u32,
    /// Likewise, the fact before those that make `run`, and the term's first.
    before_run: u32,
    first: u32,
}

impl Fact {
    /// The bits that are settled.
    #[inline]
    pub fn mask(&self) -> u128 {
        self.wanted.map_or(0, |cube| cube.mask)
    }

    /// Whether it settles the whole value, or that there is none.
    #[inline]
    pub fn is_whole(&self) -> bool {
        self.wanted.is_none_or(|cube| cube.mask == u128::MAX)
    }
}

/// A `default` line, within one entry.
#[derive(Clone, Debug)]
pub struct Default {
    pub target: TermId,
    pub value: TermId,
    /// The entry and the bits of it that the target is, if that depends on nothing.
    pub place: Option<(TermId, u128)>,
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
    #[inline]
    pub fn undo(&mut self, len: usize) {
        for fact in self.stack[len..].iter().rev() {
            self.latest[fact.term.index()] = fact.previous;
        }
        self.stack.truncate(len);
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
        let added = |fact: &Fact| fact.mask() & !self.at(fact.previous).map_or(0, Fact::mask);
        chain.filter(move |fact| added(fact) & mask != 0 || fact.previous == 0 && (mask == 0 || fact.wanted.is_none()))
    }

    /// The choices that the facts [`Self::behind`] the bits `mask` of `term` rest on.
    #[inline]
    pub fn blame(&self, term: TermId, mask: u128) -> Blame {
        self.get(term).map_or(Blame::NONE, |fact| self.blame_from(fact, mask))
    }

    /// As [`Self::blame`], from the term's latest fact.
    #[inline]
    pub fn blame_from<'a>(&'a self, mut fact: &'a Fact, mask: u128) -> Blame {
        let Some(known) = fact.wanted.filter(|_| mask != 0) else { return self.stack[fact.first as usize - 1].blame };
        let (mut blame, mut rest) = (Blame::NONE, mask & known.mask);
        while rest != 0 {
            if fact.run & rest != 0 {
                (blame, rest) = (blame | fact.blame, rest & !fact.run);
            }
            let Some(earlier) = self.at(fact.before_run) else { break };
            fact = earlier;
        }
        blame
    }

    /// Records that `term` is `wanted`, which includes all that was wanted of it before.
    #[inline]
    pub fn push(&mut self, term: TermId, wanted: Wanted, blame: Blame, origin: Origin) {
        if self.latest.len() <= term.index() {
            self.latest.resize(term.index() + 1024, 0);
        }
        let (number, mask) = (self.stack.len() as u32 + 1, wanted.map_or(0, |cube| cube.mask));
        let previous = std::mem::replace(&mut self.latest[term.index()], number);
        let (run, before_run, first) = match self.at(previous) {
            None => (mask, 0, number),
            Some(last) if last.blame == blame => (mask & !last.mask() | last.run, last.before_run, last.first),
            Some(last) => (mask & !last.mask(), previous, last.first),
        };
        self.stack.push(Fact { term, wanted, run, blame, origin, previous, before_run, first });
    }
}
