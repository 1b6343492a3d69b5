//! Bit positions, bit patterns and integer ranges. Bit 0 is always the lowest here.

use std::fmt;

/// The lowest `width` bits.
#[inline]
pub const fn ones(width: u32) -> u128 {
    if width >= 128 { u128::MAX } else { (1 << width) - 1 }
}

/// How many bits `value` needs.
pub const fn width_of(value: u128) -> u32 {
    128 - value.leading_zeros()
}

/// The low `width` bits of `value`, read as two's complement. `width` is 1 to 128.
#[inline]
pub const fn sign_extend(value: i128, width: u32) -> i128 {
    value << (128 - width) >> (128 - width)
}

/// Every value that the bits of `mask` can take, in rising order.
pub fn subsets(mask: u128) -> impl Iterator<Item = u128> {
    std::iter::successors(Some(0u128), move |&set| (set != mask).then(|| set.wrapping_sub(mask) & mask))
}

/// Adjacent bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Run {
    /// The lowest bit.
    pub low: u32,
    /// How many bits; at least 1.
    pub width: u32,
}

impl Run {
    /// The highest bit.
    pub const fn high(self) -> u32 {
        self.low + self.width - 1
    }

    /// The bits, in place.
    #[inline]
    pub const fn mask(self) -> u128 {
        ones(self.width) << self.low
    }

    /// The value that these bits of `word` hold.
    #[inline]
    pub const fn gather(self, word: u128) -> u128 {
        word >> self.low & ones(self.width)
    }
}

/// `3`, or `4-7`.
impl fmt::Display for Run {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.width == 1 { write!(out, "{}", self.low) } else { write!(out, "{}-{}", self.low, self.high()) }
    }
}

/// Where a value lies in a word: its runs, low part first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bits(Vec<Run>);

impl Bits {
    /// One run, or nothing if `width` is 0.
    pub fn run(low: u32, width: u32) -> Self {
        [Run { low, width }].into_iter().collect()
    }

    /// The set bits of `mask`, in rising order.
    pub fn from_mask(mut mask: u128) -> Self {
        let mut runs = Vec::new();
        while mask != 0 {
            let low = mask.trailing_zeros();
            let run = Run { low, width: (mask >> low).trailing_ones() };
            mask &= !run.mask();
            runs.push(run);
        }
        Self(runs)
    }

    /// The runs, low part first.
    pub fn runs(&self) -> &[Run] {
        &self.0
    }

    /// How many bits in all.
    pub fn width(&self) -> u32 {
        self.0.iter().map(|run| run.width).sum()
    }

    /// The bits, in place.
    pub fn mask(&self) -> u128 {
        self.0.iter().fold(0, |mask, run| mask | run.mask())
    }

    /// The value that these bits of `word` hold.
    #[inline]
    pub fn gather(&self, word: u128) -> u128 {
        if let [run] = self.0[..] {
            return run.gather(word);
        }
        let (mut value, mut shift) = (0, 0);
        for run in &self.0 {
            value |= run.gather(word) << shift;
            shift += run.width;
        }
        value
    }

    /// A word that holds `value` in these bits, and 0 elsewhere.
    #[inline]
    pub fn scatter(&self, mut value: u128) -> u128 {
        if let [run] = self.0[..] {
            return (value & ones(run.width)) << run.low;
        }
        let mut word = 0;
        for run in &self.0 {
            word |= (value & ones(run.width)) << run.low;
            value = value.checked_shr(run.width).unwrap_or(0);
        }
        word
    }

    /// Where the bits `part` of this value lie in the word. Those past its width are left out.
    pub fn slice(&self, part: &Self) -> Self {
        let mut runs = Vec::new();
        for wanted in &part.0 {
            let mut start = 0;
            for run in &self.0 {
                let low = wanted.low.max(start);
                let end = (wanted.low + wanted.width).min(start + run.width);
                if low < end {
                    runs.push(Run { low: run.low + low - start, width: end - low });
                }
                start += run.width;
            }
        }
        runs.into_iter().collect()
    }
}

/// `9-13,0`.
impl fmt::Display for Bits {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0.iter().map(Run::to_string).collect::<Vec<_>>().join(","))
    }
}

impl FromIterator<Run> for Bits {
    fn from_iter<I: IntoIterator<Item = Run>>(runs: I) -> Self {
        let mut merged: Vec<Run> = Vec::new();
        for run in runs.into_iter().filter(|run| run.width > 0) {
            match merged.last_mut() {
                Some(last) if last.low + last.width == run.low => last.width += run.width,
                _ => merged.push(run),
            }
        }
        Self(merged)
    }
}

/// The words whose bits in `mask` equal `value`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cube {
    /// The bits that are fixed.
    pub mask: u128,
    /// Their value; 0 elsewhere.
    pub value: u128,
}

impl Cube {
    /// Every word.
    pub const ANY: Self = Self { mask: 0, value: 0 };

    /// Fixes the bits in `mask` as `word` has them.
    #[inline]
    pub const fn new(mask: u128, word: u128) -> Self {
        Self { mask, value: word & mask }
    }

    /// Whether `word` is one of them.
    #[inline]
    pub const fn matches(self, word: u128) -> bool {
        word & self.mask == self.value
    }

    /// The words that are in both, if any is.
    #[inline]
    pub const fn meet(self, other: Self) -> Option<Self> {
        if (self.value ^ other.value) & self.mask & other.mask != 0 {
            return None;
        }
        Some(Self { mask: self.mask | other.mask, value: self.value | other.value })
    }

    /// The words of `self` that `other` lacks.
    pub fn without(mut self, other: Self) -> Vec<Self> {
        if self.meet(other).is_none() {
            return vec![self];
        }
        let open = other.mask & !self.mask;
        let bits = (0..128).rev().map(|bit| 1 << bit).filter(|bit| open & bit != 0);
        let differing = bits.map(|bit| {
            let differs = Self { mask: self.mask | bit, value: self.value | !other.value & bit };
            self = Self { mask: differs.mask, value: differs.value ^ bit };
            differs
        });
        let mut cubes: Vec<Self> = differing.collect();
        cubes.sort_by_key(|cube| cube.value);
        cubes
    }

    /// The same pattern, for a value that lies at `bits` of a word.
    pub fn scatter(self, bits: &Bits) -> Self {
        Self { mask: bits.scatter(self.mask), value: bits.scatter(self.value) }
    }

    /// The bits on which all of `cubes` agree.
    pub fn common(cubes: &[Self]) -> Self {
        let Some(first) = cubes.first() else { return Self::ANY };
        let agreed = |mask, cube: &Self| mask & cube.mask & !(cube.value ^ first.value);
        Self::new(cubes.iter().fold(first.mask, agreed), first.value)
    }

    /// Patterns for `low` to `high` in a field of `width` bits, lowest first.
    pub fn range(mut low: u128, high: u128, width: u32) -> Vec<Self> {
        let mut cubes = Vec::new();
        loop {
            let mut free = low.trailing_zeros().min(width);
            while low | ones(free) > high {
                free -= 1;
            }
            cubes.push(Self::new(ones(width) & !ones(free), low));
            if low | ones(free) == high {
                return cubes;
            }
            low = (low | ones(free)) + 1;
        }
    }

    /// A word of `self` that none of `others` has. Each step of the search costs one of `budget`;
    /// the outer `None` says that it ran out.
    pub fn outside(self, others: &[Self], budget: &mut usize) -> Option<Option<u128>> {
        *budget = budget.checked_sub(others.len().max(1))?;
        let near: Vec<Self> = others.iter().copied().filter(|other| self.meet(*other).is_some()).collect();
        let open = near.iter().map(|other| other.mask & !self.mask).min_by_key(|open| open.count_ones());
        let bit = match open {
            None => return Some(Some(self.value)),
            Some(0) => return Some(None),
            Some(open) => 1 << (width_of(open) - 1),
        };
        for value in [self.value, self.value | bit] {
            if let Some(word) = (Self { mask: self.mask | bit, value }).outside(&near, budget)? {
                return Some(Some(word));
            }
        }
        Some(None)
    }
}

/// The integers from `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Range {
    /// The least.
    pub low: i128,
    /// The greatest.
    pub high: i128,
}

impl Range {
    /// Any 128 bits. Such a value prints as unsigned.
    pub const FULL: Self = Self::new(i128::MIN, i128::MAX);

    /// From `low` to `high`.
    pub const fn new(low: i128, high: i128) -> Self {
        Self { low, high }
    }

    /// What `width` bits hold.
    pub const fn unsigned(width: u32) -> Self {
        if width >= 128 { Self::FULL } else { Self::new(0, ones(width) as i128) }
    }

    /// What `width` bits hold as two's complement.
    pub const fn signed(width: u32) -> Self {
        let high = ones(width.saturating_sub(1)) as i128;
        Self::new(-high - 1, high)
    }

    /// Whether `value` is in it.
    pub const fn contains(self, value: i128) -> bool {
        self.low <= value && value <= self.high
    }

    /// Whether all of `other` is in it.
    pub const fn covers(self, other: Self) -> bool {
        self.low <= other.low && other.high <= self.high
    }

    /// The least range that covers both.
    pub fn hull(self, other: Self) -> Self {
        Self::new(self.low.min(other.low), self.high.max(other.high))
    }

    /// The bits that tell its values apart, as two's complement if any is negative.
    pub fn width(self) -> u32 {
        if self.low >= 0 {
            return width_of(self.high as u128);
        }
        1 + width_of((!self.low).max(self.high) as u128)
    }
}
