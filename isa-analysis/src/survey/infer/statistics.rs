//! The few measures that the guesses rest on. Evidence is counted in bits: 10 is a chance of one in 1,024.

use std::hash::Hash;

use rustc_hash::FxHashMap;

/// How often each value occurs.
pub fn counts<T: Hash + Eq>(values: impl IntoIterator<Item = T>) -> FxHashMap<T, usize> {
    let mut counts = FxHashMap::default();
    values.into_iter().for_each(|value| *counts.entry(value).or_default() += 1);
    counts
}

/// The bits that one of `values` takes on average.
pub fn entropy<T: Hash + Eq>(values: impl IntoIterator<Item = T>) -> f64 {
    let counts = counts(values);
    let total = counts.values().sum::<usize>() as f64;
    counts.values().map(|&count| count as f64 / total).map(|share| -share * share.log2()).sum()
}

/// The evidence that something which happened in a share `rate` of `trials` has not the probability `chance`.
pub fn surprise(rate: f64, chance: f64, trials: f64) -> f64 {
    let term = |a: f64, b: f64| if a > 0.0 { a * (a / b.max(1e-9)).log2() } else { 0.0 };
    trials * (term(rate, chance) + term(1.0 - rate, 1.0 - chance))
}

/// The share of `count` words for which `holds` is true when each is given the value of another: its arguments are
/// the two indexes. It is never quite 0.
pub fn by_chance(count: usize, holds: impl Fn(usize, usize) -> bool) -> f64 {
    const ROUNDS: usize = 6;
    let other = |at: usize, round: usize| {
        let step = crate::survey::samples::scramble((at * ROUNDS + round + 1) as u64) % (count as u64 - 1).max(1);
        (at + 1 + step as usize) % count
    };
    let hits: usize = (0..ROUNDS).map(|round| (0..count).filter(|&at| holds(at, other(at, round))).count()).sum();
    (hits as f64 + 0.5) / ((ROUNDS * count) as f64 + 1.0)
}
