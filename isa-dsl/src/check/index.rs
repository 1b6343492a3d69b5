//! Finds the patterns that share a word with another, without comparing every pair.

use crate::bits::Cube;

/// So many patterns are compared in turn.
const LEAF: usize = 8;
/// So many patterns decide which bit splits the rest.
const SAMPLE: usize = 32;

/// Patterns, each with the number of its owner, in a tree that splits them on one bit at a time.
pub enum Index {
    Leaf(Vec<(u32, Cube)>),
    /// The bit, then the patterns that have it 0, 1 and open.
    Split(u128, Box<[Index; 3]>),
}

impl Index {
    /// `patterns` come by rising owner.
    pub fn new(patterns: Vec<(u32, Cube)>) -> Self {
        let Some(bit) = best_bit(&patterns) else { return Self::Leaf(patterns) };
        let mut parts: [Vec<_>; 3] = Default::default();
        for (owner, cube) in patterns {
            parts[if cube.mask & bit == 0 { 2 } else { usize::from(cube.value & bit != 0) }].push((owner, cube));
        }
        Self::Split(bit, Box::new(parts.map(Self::new)))
    }

    /// The patterns that share a word with `cube`, of owners before `end`. It gives `None` for each step that
    /// finds nothing, so that the caller can count the work.
    pub fn meeting(&self, cube: Cube, end: u32) -> impl Iterator<Item = Option<(u32, Cube)>> {
        let (mut open, mut leaf) = (vec![self], [].iter());
        std::iter::from_fn(move || {
            if let Some(&(owner, other)) = leaf.next().filter(|(owner, _): &&(u32, Cube)| *owner < end) {
                return Some(cube.meet(other).map(|_| (owner, other)));
            }
            leaf = [].iter();
            match open.pop()? {
                Self::Leaf(patterns) => leaf = patterns.iter(),
                Self::Split(bit, parts) if cube.mask & bit == 0 => open.extend(parts.iter().rev()),
                Self::Split(bit, parts) => open.extend([&parts[2], &parts[usize::from(cube.value & bit != 0)]]),
            }
            Some(None)
        })
    }
}

/// The bit that splits `patterns` most evenly, if they are many and any does.
fn best_bit(patterns: &[(u32, Cube)]) -> Option<u128> {
    if patterns.len() <= LEAF {
        return None;
    }
    let seen = |(zeros, ones), (_, cube): &(u32, Cube)| (zeros | cube.mask & !cube.value, ones | cube.value);
    let (zeros, ones) = patterns.iter().fold((0, 0), seen);
    let bits = (0..128).map(|bit| 1 << bit).filter(|bit| zeros & ones & bit != 0);
    bits.max_by_key(|bit| {
        let mut counts = [0; 2];
        for (_, cube) in patterns.iter().step_by((patterns.len() / SAMPLE) | 1).filter(|(_, cube)| cube.mask & bit != 0)
        {
            counts[usize::from(cube.value & bit != 0)] += 1;
        }
        // A bit that patterns leave open makes their searches go both ways.
        (counts[0] + counts[1]) + counts[0].min(counts[1])
    })
}
