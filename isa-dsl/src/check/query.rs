//! Questions of the form "is there a word for which all of this is true?".

use crate::bits::{Bits, Cube, Range, ones};
use crate::term::{Operator, Term, TermId, Terms};

/// Something that is true or false of a format's arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Test {
    /// The argument of that index matches.
    Bits(u32, Cube),
    /// A computed value matches.
    Matches(TermId, Cube),
    /// A condition holds.
    Holds(TermId),
    /// Nothing passes.
    Never,
}

/// Tests that must all pass, taken apart as far as they go, so that few bits remain to be enumerated.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tests(pub Vec<Test>);

impl Tests {
    /// Adds that the argument of that index matches `cube`.
    #[must_use]
    pub fn bits(mut self, argument: u32, cube: Cube) -> Self {
        self.0.push(Test::Bits(argument, cube));
        self
    }

    /// Adds that each of `conditions` holds.
    #[must_use]
    pub fn holding(mut self, terms: &Terms, conditions: impl IntoIterator<Item = TermId>) -> Self {
        let mut open: Vec<TermId> = conditions.into_iter().collect();
        while let Some(condition) = open.pop() {
            match terms[condition] {
                Term::Binary(Operator::And, a, b) => open.extend([a, b]),
                _ if self.0.contains(&Test::Holds(condition)) => {}
                _ => self.0.push(Test::Holds(condition)),
            }
        }
        self
    }

    /// Adds that `value` matches `cube`.
    #[must_use]
    pub fn matching(mut self, terms: &Terms, value: TermId, cube: Cube) -> Self {
        let range = terms.facts(value).range;
        let width = if range.low >= 0 { range.width() } else { 128 };
        if cube.value & !ones(width) != 0 {
            self.0.push(Test::Never);
            return self;
        }
        let cube = Cube::new(cube.mask & ones(width), cube.value);
        match &terms[value] {
            _ if cube.mask == 0 => self,
            Term::Arg(index, _) if range == Range::FULL || cube.mask <= ones(range.width()) => self.bits(*index, cube),
            Term::Gather(word, bits) => self.matching(terms, *word, cube.scatter(bits)),
            Term::Signed(inner, width) if cube.mask <= ones(*width) => self.matching(terms, *inner, cube),
            Term::Join(parts) => {
                let mut low = 0;
                for &(part, width) in parts.iter() {
                    let place = Bits::run(low, width);
                    self = self.matching(terms, part, Cube::new(place.gather(cube.mask), place.gather(cube.value)));
                    low += width;
                }
                self
            }
            _ => {
                self.0.push(Test::Matches(value, cube));
                self
            }
        }
    }
}

/// Tests that must all pass, or of which one must fail.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Clause {
    pub tests: Vec<Test>,
    pub passes: bool,
}

impl Clause {
    /// Whether it is true, given the arguments and a way to find the value of a term.
    pub fn is_true(&self, args: &[i128], value_of: impl Fn(TermId) -> Option<i128>) -> bool {
        let passes = |test: &Test| match *test {
            Test::Bits(index, cube) => cube.matches(args[index as usize] as u128),
            Test::Matches(term, cube) => value_of(term).is_some_and(|value| cube.matches(value as u128)),
            Test::Holds(term) => value_of(term).is_some_and(|value| value != 0),
            Test::Never => false,
        };
        self.tests.iter().all(passes) == self.passes
    }

    /// The terms that it evaluates.
    pub fn terms(&self) -> impl Iterator<Item = TermId> {
        self.tests.iter().filter_map(|test| match *test {
            Test::Matches(term, _) | Test::Holds(term) => Some(term),
            Test::Bits(..) | Test::Never => None,
        })
    }
}

/// Some bits of each argument.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Masks(Vec<u128>);

impl Masks {
    /// Those of one argument.
    pub fn of(&self, argument: u32) -> u128 {
        self.0.get(argument as usize).copied().unwrap_or(0)
    }

    /// Each argument that has any, with its bits.
    pub fn each(&self) -> impl Iterator<Item = (u32, u128)> {
        (0..).zip(self.0.iter().copied()).filter(|(_, mask)| *mask != 0)
    }

    /// How many there are in all.
    pub fn count(&self) -> u32 {
        self.0.iter().map(|mask| mask.count_ones()).sum()
    }

    /// Whether the two share a bit.
    pub fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(a, b)| a & b != 0)
    }
}

impl Extend<(u32, u128)> for Masks {
    fn extend<I: IntoIterator<Item = (u32, u128)>>(&mut self, masks: I) {
        for (argument, mask) in masks.into_iter().filter(|(_, mask)| *mask != 0) {
            self.0.resize(self.0.len().max(argument as usize + 1), 0);
            self.0[argument as usize] |= mask;
        }
    }
}

impl FromIterator<(u32, u128)> for Masks {
    fn from_iter<I: IntoIterator<Item = (u32, u128)>>(masks: I) -> Self {
        let mut all = Self::default();
        all.extend(masks);
        all
    }
}
