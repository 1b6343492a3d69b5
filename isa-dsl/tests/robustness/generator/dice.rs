//! Seeded chance that is the same on every platform and with every version of a dependency, so that a seed names a case.

use std::ops::{Range, RangeInclusive};

/// The SplitMix64 generator.
pub struct Dice(pub u64);

impl Dice {
    pub fn roll(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    pub fn below(&mut self, count: usize) -> usize {
        (self.roll() % count as u64) as usize
    }

    pub fn within(&mut self, range: RangeInclusive<u32>) -> u32 {
        range.start() + self.below(range.clone().count()) as u32
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }
}

/// The seeds below `count`, or those that `ISA_SEEDS` gives as `FIRST..END`.
pub fn seeds(count: u64) -> Range<u64> {
    let Ok(wanted) = std::env::var("ISA_SEEDS") else { return 0..count };
    let (first, end) = wanted.split_once("..").expect("ISA_SEEDS is a range, such as 0..500");
    first.parse().unwrap()..end.parse().unwrap()
}
