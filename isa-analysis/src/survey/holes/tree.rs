//! Finds, among many bit patterns, those that lie within a few bits of another.

use isa_dsl::bits::Cube;

/// A node with no more patterns than this is searched one by one.
const LEAF: usize = 16;

/// Patterns, each with an index, split by one bit at each level.
pub enum Tree {
    Leaf(Vec<(Cube, usize)>),
    /// The bit, and the patterns in which it is 0, 1 and open.
    Split(u128, Box<[Tree; 3]>),
}

impl Tree {
    pub fn new(entries: Vec<(Cube, usize)>) -> Self {
        if entries.len() <= LEAF {
            return Self::Leaf(entries);
        }
        let side = |cube: Cube, bit: u128| if cube.mask & bit == 0 { 2 } else { usize::from(cube.value & bit != 0) };
        let ones = entries.iter().fold(0, |bits, (cube, _)| bits | cube.value);
        let zeros = entries.iter().fold(0, |bits, (cube, _)| bits | cube.mask & !cube.value);
        // An even sample is enough to choose a bit that halves them.
        let balance = |&bit: &u128| {
            let mut counts = [0; 3];
            entries.iter().step_by((entries.len() / 32) | 1).for_each(|&(cube, _)| counts[side(cube, bit)] += 1);
            counts[0].min(counts[1])
        };
        let Some(bit) = (0..128).map(|bit| 1 << bit).filter(|bit| ones & zeros & bit != 0).max_by_key(balance) else {
            return Self::Leaf(entries);
        };
        let mut sides = [Vec::new(), Vec::new(), Vec::new()];
        entries.into_iter().for_each(|entry| sides[side(entry.0, bit)].push(entry));
        Self::Split(bit, Box::new(sides.map(Self::new)))
    }

    /// Whether `accept` holds for some pattern that contradicts `cube` in at most `distance` bits. It is given the
    /// pattern and its index, and the search stops at the first.
    pub fn any(&self, cube: Cube, distance: u32, accept: &mut impl FnMut(Cube, usize) -> bool) -> bool {
        self.search(cube, distance, distance, accept)
    }

    fn search(&self, cube: Cube, distance: u32, left: u32, accept: &mut impl FnMut(Cube, usize) -> bool) -> bool {
        match self {
            Self::Leaf(entries) => entries
                .iter()
                .any(|&(each, index)| conflicts(each, cube).count_ones() <= distance && accept(each, index)),
            Self::Split(bit, sides) => sides.iter().zip([0, *bit, cube.value & bit]).any(|(side, value)| {
                let cost = u32::from((cube.value ^ value) & cube.mask & bit != 0);
                cost <= left && side.search(cube, distance, left - cost, accept)
            }),
        }
    }

    /// The indexes of the patterns that share a word with `cube`.
    pub fn meeting(&self, cube: Cube) -> Vec<usize> {
        let mut found = Vec::new();
        self.any(cube, 0, &mut |_, index| {
            found.push(index);
            false
        });
        found
    }
}

/// The bits that the two patterns fix differently.
pub fn conflicts(a: Cube, b: Cube) -> u128 {
    (a.value ^ b.value) & a.mask & b.mask
}
