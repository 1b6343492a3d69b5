//! Decision trees that grow by one path at a time.

use rustc_hash::FxHashMap;

use crate::bits::Bits;
use crate::term::{Flat, FlatCode, Probe, Scene, Term, TermId, Terms};

/// A term with at most so many values has an arm for each.
const DENSE_VALUES: i128 = 1024;

/// So many tests in a row, or more, become one if they read no more than that many bits together.
const JOINED: (usize, u32) = (3, 9);

/// Where the arm lies that leads into a tree.
pub type Root = u32;

/// An arm is 0 until its path is added. Then it is a leaf with this mark, or else where a node lies.
const LEAF: u32 = 1 << 31;
/// The greatest leaf.
pub const LAST_LEAF: u32 = LEAF - 1;

/// Trees whose nodes test terms, and whose leaves are numbers.
pub struct Forest<const ARGS: bool> {
    /// That of its tests, and of whatever else is evaluated along with them.
    pub code: FlatCode<ARGS>,
    /// Roots and nodes. A node is its test, a count, and an arm for each value below that count.
    words: Vec<u32>,
    /// By node and any other value, where its arm lies.
    sparse: FxHashMap<(u32, Option<i128>), u32>,
}

impl<const ARGS: bool> Default for Forest<ARGS> {
    fn default() -> Self {
        Self { code: FlatCode::default(), words: vec![0], sparse: FxHashMap::default() }
    }
}

impl<const ARGS: bool> Forest<ARGS> {
    /// The root of a tree without paths.
    pub fn plant(&mut self) -> Root {
        self.words.push(0);
        self.words.len() as Root - 1
    }

    /// The leaf that the values of the terms lead to.
    #[inline(always)]
    pub fn find(&self, root: Root, probe: &Probe<ARGS>) -> Option<u32> {
        let mut at = self.words[root as usize];
        while at as i32 > 0 {
            let (count, test) = (self.words[at as usize + 1], Flat(self.words[at as usize]));
            at = match probe.quick(test) {
                value if (value as u64) < count.into() => self.words[at as usize + 2 + value as usize],
                value => self.arm(at, probe.widened(test, value)).map_or(0, |arm| self.words[arm as usize]),
            };
        }
        (at != 0).then_some(at & !LEAF)
    }

    /// Where `node` has its arm for `value`.
    #[inline(never)]
    fn arm(&self, node: u32, value: Option<i128>) -> Option<u32> {
        let dense = value.filter(|value| (0..self.words[node as usize + 1].into()).contains(value));
        dense.map(|value| node + 2 + value as u32).or_else(|| self.sparse.get(&(node, value)).copied())
    }

    /// Adds a path to `leaf`, on which each of `tests` has the value that it has now.
    pub fn add(&mut self, root: Root, tests: &[TermId], leaf: u32, terms: &Terms, args: &[i128], scene: &Scene) {
        let (mut arm, mut passed, mut tests) = (root, Vec::new(), tests.iter().copied());
        loop {
            if self.words[arm as usize] == 0 {
                let next = tests.find(|term| !passed.contains(term));
                self.words[arm as usize] = next.map_or(leaf | LEAF, |term| self.node(term, terms));
            }
            let node @ ..LEAF = self.words[arm as usize] else { return };
            let test = Flat(self.words[node as usize]);
            passed.push(self.code.term(test));
            let value = self.code.probe(terms, args, scene).eval(test);
            arm = self.arm(node, value).unwrap_or_else(|| {
                let new = self.plant();
                self.sparse.insert((node, value), new);
                new
            });
        }
    }

    fn node(&mut self, term: TermId, terms: &Terms) -> u32 {
        let (first, high) = (self.words.len(), terms.facts(term).range.high);
        let count = if (0..DENSE_VALUES).contains(&high) { high as usize + 1 } else { 0 };
        self.words.extend([self.code.add(terms, term).0, count as u32]);
        self.words.resize(first + 2 + count, 0);
        first as u32
    }
}

impl Forest<false> {
    /// Fewer tests that tell as much as `tests`. The four lanes of a swizzle, for one, become a test of its bits.
    pub fn joined(&mut self, terms: &mut Terms, tests: &[TermId]) -> Vec<TermId> {
        let read = Vec::from_iter(tests.iter().map(|&test| self.code.bits_read(terms, test)));
        let (mut joined, mut at) = (Vec::new(), 0);
        while let Some(&test) = tests.get(at) {
            let unions = read[at..].iter().scan(0, |all: &mut u128, own| {
                let (entry, bits) = own.filter(|(entry, _)| Some(*entry) == read[at].map(|(first, _)| first))?;
                *all |= bits;
                (all.count_ones() <= JOINED.1).then_some((entry, *all))
            });
            match unions.zip(1..).last().filter(|&((_, bits), count)| count >= JOINED.0 && bits != 0) {
                Some((((store, index), bits), count)) => {
                    let index = terms.number(index.into());
                    let entry = terms.add(Term::Entry(store, index));
                    joined.push(terms.gather(entry, Bits::from_mask(bits)));
                    at += count;
                }
                None => {
                    joined.push(test);
                    at += 1;
                }
            }
        }
        joined
    }
}
