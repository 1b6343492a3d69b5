//! Decision trees that grow by one path at a time.

use rustc_hash::FxHashMap;

use crate::term::{Scene, TermId, Terms};

/// A term with at most so many values has an arm for each.
const DENSE_VALUES: i128 = 1024;

/// A node. 0 is the one at which every path ends that has not been added.
pub type NodeId = u32;

#[derive(Clone, Copy, Debug)]
enum Node {
    Missing,
    Leaf(u32),
    /// The values from 0 to below `count` have the arms from `first` on. The others are in [`Forest::sparse`].
    Test { term: TermId, first: u32, count: u32 },
}

/// What terms are evaluated with.
#[derive(Clone, Copy)]
pub struct Probe<'a> {
    pub terms: &'a Terms,
    pub args: &'a [i128],
    pub scene: &'a Scene<'a>,
}

impl Probe<'_> {
    #[inline(always)]
    pub fn eval(&self, term: TermId) -> Option<i128> {
        self.terms.eval(term, self.args, self.scene)
    }
}

/// Trees whose nodes test terms, and whose leaves are numbers.
#[derive(Debug)]
pub struct Forest {
    nodes: Vec<Node>,
    arms: Vec<NodeId>,
    sparse: FxHashMap<(NodeId, Option<i128>), NodeId>,
}

impl Default for Forest {
    fn default() -> Self {
        Self { nodes: vec![Node::Missing], arms: Vec::new(), sparse: FxHashMap::default() }
    }
}

impl Forest {
    /// The root of a tree without paths.
    pub fn plant(&mut self) -> NodeId {
        self.nodes.push(Node::Missing);
        self.nodes.len() as NodeId - 1
    }

    /// The leaf that the values of the terms lead to.
    #[inline]
    pub fn find(&self, mut at: NodeId, probe: &Probe) -> Option<u32> {
        loop {
            match self.nodes[at as usize] {
                Node::Missing => return None,
                Node::Leaf(leaf) => return Some(leaf),
                Node::Test { term, first, count } => at = self.arm(at, first, count, probe.eval(term)),
            }
        }
    }

    #[inline(always)]
    fn arm(&self, test: NodeId, first: u32, count: u32, value: Option<i128>) -> NodeId {
        match value {
            Some(value) if (value as u128) < count.into() => self.arms[first as usize + value as usize],
            _ => self.sparse_arm(test, value),
        }
    }

    #[inline(never)]
    fn sparse_arm(&self, test: NodeId, value: Option<i128>) -> NodeId {
        self.sparse.get(&(test, value)).copied().unwrap_or(0)
    }

    /// Adds a path to `leaf`, on which each of `tests` has the value that it has now.
    pub fn add(&mut self, mut at: NodeId, tests: &[TermId], probe: &Probe, leaf: u32) {
        let (mut passed, mut tests) = (Vec::new(), tests.iter().copied());
        loop {
            if let Node::Missing = self.nodes[at as usize] {
                let next = tests.find(|term| !passed.contains(term));
                self.nodes[at as usize] = next.map_or(Node::Leaf(leaf), |term| self.test(term, probe.terms));
            }
            let Node::Test { term, first, count } = self.nodes[at as usize] else { return };
            let value = probe.eval(term);
            if self.arm(at, first, count, value) == 0 {
                let new = self.plant();
                match value.and_then(|value| u32::try_from(value).ok()).filter(|&value| value < count) {
                    Some(value) => self.arms[(first + value) as usize] = new,
                    None => _ = self.sparse.insert((at, value), new),
                }
            }
            passed.push(term);
            at = self.arm(at, first, count, value);
        }
    }

    fn test(&mut self, term: TermId, terms: &Terms) -> Node {
        let (first, high) = (self.arms.len(), terms.facts(term).range.high);
        let count = if (0..DENSE_VALUES).contains(&high) { high as usize + 1 } else { 0 };
        self.arms.resize(first + count, 0);
        Node::Test { term, first: first as u32, count: count as u32 }
    }
}
