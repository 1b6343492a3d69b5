//! Decision trees that grow by one path at a time.

use rustc_hash::FxHashMap;

use crate::term::{Flat, FlatCode, Probe, Scene, TermId, Terms};

/// A term with at most so many values has an arm for each.
const DENSE_VALUES: i128 = 1024;

/// A node. 0 is the one at which every path ends that has not been added.
pub type NodeId = u32;

/// Marks an arm that is a leaf rather than a node.
const LEAF: u32 = 1 << 31;
/// The greatest leaf.
pub const LAST_LEAF: u32 = LEAF - 1;

#[derive(Clone, Debug)]
enum Node {
    Missing,
    /// A root that tests nothing.
    Leaf(u32),
    Test(Test),
}

impl Node {
    #[inline(always)]
    fn leaf(&self) -> Option<u32> {
        if let Self::Leaf(leaf) = self { Some(*leaf) } else { None }
    }
}

/// The values from 0 to below `count` have the arms from `first` on. The others are in [`Forest::sparse`].
#[derive(Clone, Debug)]
struct Test {
    flat: Flat,
    first: u32,
    count: u32,
}

impl Test {
    fn index_of(&self, value: Option<i128>) -> Option<usize> {
        value.filter(|value| (0..self.count.into()).contains(value)).map(|value| self.first as usize + value as usize)
    }
}

/// Trees whose nodes test terms, and whose leaves are numbers.
pub struct Forest {
    /// That of its tests, and of whatever else is evaluated along with them.
    pub code: FlatCode,
    nodes: Vec<Node>,
    arms: Vec<NodeId>,
    sparse: FxHashMap<(NodeId, Option<i128>), NodeId>,
}

impl Default for Forest {
    fn default() -> Self {
        Self { code: FlatCode::default(), nodes: vec![Node::Missing], arms: Vec::new(), sparse: FxHashMap::default() }
    }
}

impl Forest {
    /// The root of a tree without paths.
    pub fn plant(&mut self) -> NodeId {
        self.nodes.push(Node::Missing);
        self.nodes.len() as NodeId - 1
    }

    /// The leaf that the values of the terms lead to.
    #[inline(always)]
    pub fn find(&self, mut at: NodeId, probe: &Probe) -> Option<u32> {
        while at & LEAF == 0 {
            let Node::Test(test) = &self.nodes[at as usize] else { return self.nodes[at as usize].leaf() };
            at = self.arm(at, test, probe);
        }
        Some(at & !LEAF)
    }

    #[inline(always)]
    fn arm(&self, at: NodeId, test: &Test, probe: &Probe) -> NodeId {
        match probe.quick(&test.flat) {
            value if (value as u64) < test.count.into() => self.arms[test.first as usize + value as usize],
            value => self.sparse_arm(at, test, probe.widened(&test.flat, value)),
        }
    }

    #[inline(never)]
    fn sparse_arm(&self, at: NodeId, test: &Test, value: Option<i128>) -> NodeId {
        match test.index_of(value) {
            Some(index) => self.arms[index],
            None => self.sparse.get(&(at, value)).copied().unwrap_or(0),
        }
    }

    /// Adds a path to `leaf`, on which each of `tests` has the value that it has now.
    pub fn add(&mut self, root: NodeId, tests: &[TermId], leaf: u32, terms: &Terms, args: &[i128], scene: &Scene) {
        let (mut at, mut passed, mut tests) = (root, Vec::new(), tests.iter().copied());
        let mut next = |passed: &[TermId]| tests.find(|term| !passed.contains(term));
        if let Node::Missing = self.nodes[at as usize] {
            self.nodes[at as usize] = next(&passed).map_or(Node::Leaf(leaf), |term| self.test(term, terms));
        }
        while let Some(Node::Test(test)) = self.nodes.get(at as usize).cloned() {
            passed.push(test.flat.term);
            let probe = self.code.probe(terms, args, scene);
            let (known, value) = (self.arm(at, &test, &probe), probe.eval(&test.flat));
            if known != 0 {
                at = known;
                continue;
            }
            let new = next(&passed).map_or(leaf | LEAF, |term| {
                let node = self.test(term, terms);
                self.nodes.push(node);
                self.nodes.len() as NodeId - 1
            });
            match test.index_of(value) {
                Some(index) => self.arms[index] = new,
                None => _ = self.sparse.insert((at, value), new),
            }
            at = new;
        }
    }

    fn test(&mut self, term: TermId, terms: &Terms) -> Node {
        let (first, high) = (self.arms.len(), terms.facts(term).range.high);
        let count = if (0..DENSE_VALUES).contains(&high) { high as usize + 1 } else { 0 };
        self.arms.resize(first + count, 0);
        Node::Test(Test { flat: self.code.add(terms, term), first: first as u32, count: count as u32 })
    }
}
