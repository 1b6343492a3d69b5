//! Splits a run of unknown bits into likely fields.
//!
//! Bits that equal a known field, name registers or land on instructions are fields for that reason. Between any
//! other two bits that vary, the signs of a boundary are weighed.

use isa_dsl::bits::Run;
use isa_dsl::model::FormatId;

use super::known::Known;
use super::relations::{CONVINCING, Cause, Words};
use super::statistics::entropy;

/// The widest offset that is looked for within a run.
const OFFSET_BITS: u32 = 32;

/// A run of unknown bits, and what is known around it.
pub struct Splitter<'a> {
    pub known: &'a Known<'a>,
    pub words: &'a Words<'a>,
    pub run: Run,
    /// Those of its bits that vary.
    pub varying: u128,
    /// Other formats of its width, each with its weight.
    pub siblings: &'a [(FormatId, f64)],
}

/// From bit `low` to bit `high`.
fn span(low: u32, high: u32) -> Run {
    Run { low, width: high - low + 1 }
}

impl Splitter<'_> {
    /// The likely fields, lowest first. Each has a bit that varies, and together they have all of those.
    pub fn fields(&self) -> Vec<Run> {
        let bits: Vec<u32> = (self.run.low..=self.run.high()).filter(|bit| self.varying >> bit & 1 == 1).collect();
        let anchors = self.anchors(&bits);
        let anchor = |bit: u32| anchors.iter().find(|anchor| anchor.mask() >> bit & 1 == 1);
        let causes: Vec<_> = bits.iter().map(|&low| self.words.cause(Run { low, width: 1 })).collect();
        let is_joined = |&low: &usize, &high: &usize| match (anchor(bits[low]), anchor(bits[high])) {
            (None, None) => self.odds_of_boundary(&bits, high, [causes[low], causes[high]]) <= 0.0,
            (low, high) => low == high,
        };
        let indexes: Vec<usize> = (0..bits.len()).collect();
        let field =
            |part: &[usize]| anchor(bits[part[0]]).copied().unwrap_or(span(bits[part[0]], bits[part[part.len() - 1]]));
        indexes.chunk_by(is_joined).map(field).collect()
    }

    /// Each place within the run for a field of `width` bits of which some vary.
    fn windows(&self, width: u32) -> impl Iterator<Item = Run> {
        let lows = self.run.low..(self.run.low + self.run.width + 1).saturating_sub(width);
        lows.map(move |low| Run { low, width }).filter(|window| window.mask() & self.varying != 0)
    }

    /// The fields that a relation shows, of which no two overlap.
    fn anchors(&self, bits: &[u32]) -> Vec<Run> {
        let (words, mut found) = (self.words, Vec::new());
        for (index, leaf) in words.fields.iter().enumerate().filter(|(_, leaf)| leaf.bits.width() > 1) {
            let windows =
                self.windows(leaf.bits.width()).filter(|window| (window.mask() & self.varying).count_ones() > 1);
            found.extend(windows.filter_map(|window| Some((window, words.equals(window, index)?))));
        }
        let mut widths: Vec<u32> = words.register_widths().filter(|&width| width > 2).collect();
        widths.sort_unstable();
        widths.dedup();
        for window in widths.into_iter().flat_map(|width| self.windows(width)) {
            let register = words.register(window).filter(|register| register.file.width == window.width);
            found.extend(register.map(|register| (window, register.evidence)));
        }
        for (at, &low) in bits.iter().enumerate() {
            let windows = bits[at..].iter().map(|&high| span(low, high)).filter(|window| window.width <= OFFSET_BITS);
            let offsets = windows.filter_map(|window| Some((window, words.offset(window)?.evidence)));
            found.extend(offsets.filter(|(_, evidence)| *evidence >= 2.0 * CONVINCING));
        }
        // Part of a field may show the relation as well as the whole, so width counts for something.
        found.sort_by(|a, b| (b.1 * f64::from(b.0.width)).total_cmp(&(a.1 * f64::from(a.0.width))));
        let mut taken = 0;
        let is_free = |window: &Run| {
            let is_free = window.mask() & taken == 0;
            taken |= if is_free { window.mask() } else { 0 };
            is_free
        };
        found.into_iter().map(|(window, _)| window).filter(is_free).collect()
    }

    /// The log odds that a field starts at `bits[at]`, rather than going on from the varying bit below.
    fn odds_of_boundary(&self, bits: &[u32], at: usize, causes: [Option<(Cause, f64)>; 2]) -> f64 {
        let (low, high) = (bits[at - 1], bits[at]);
        let information = |mask: u128| entropy(self.words.distinct.iter().map(|(word, _)| word & mask));
        let mask = |bits: &[u32]| bits.iter().fold(0, |mask, bit| mask | 1 << bit);
        let dependence = |below: u128, above: u128| {
            let [a, b] = [below, above].map(information);
            (a + b - information(below | above)) / a.min(b).max(1e-9)
        };
        let (below, above) = (mask(&bits[at.saturating_sub(3)..at]), mask(&bits[at..bits.len().min(at + 3)]));
        let (mut apart, mut together) = (0.0, 0.0);
        for &(sibling, weight) in self.siblings {
            let masks = || self.known.model[sibling].named_fields().map(|(field, _)| field.bits.mask());
            let both = 1 << low | 1 << high;
            if masks().any(|mask| mask & both == both) {
                together += weight;
            } else if masks().any(|mask| mask & both != 0) {
                apart += weight;
            }
        }
        let count = self.words.distinct.len() as f64;
        let trust = count / (count + 16.0);
        let sure = |cause: Option<(Cause, f64)>| cause.map_or(0.0, |(_, evidence)| (evidence / 64.0).min(1.0));
        let is_same = causes[0].map(|cause| cause.0) == causes[1].map(|cause| cause.0);
        let gap = span(low, high).mask() & !(1 << low | 1 << high);
        // Each sign with its weight. The weights were set by trying them on the deletion test.
        let signs = [
            // Most neighbours belong together, but less so with constant bits between them.
            (-1.0, 1.0),
            (0.5, f64::from(u8::from(gap != 0))),
            (1.0, f64::from(gap.count_ones().min(6)) / 6.0),
            // Like formats have a boundary here.
            (3.0, (apart - together) / (apart + together + 1.0)),
            // The top bit of a number changes less than the lowest bit of the next.
            (2.0, trust * (information(1 << high) - information(1 << low))),
            // The bits of one field depend on one another.
            (-1.0, trust * dependence(1 << low, 1 << high)),
            (-1.0, trust * dependence(below, above)),
            // They follow from different things, or from the same.
            if is_same { (-2.0, sure(causes[0])) } else { (2.0, sure(causes[0]).max(sure(causes[1]))) },
        ];
        signs.iter().map(|(weight, sign)| weight * sign).sum()
    }
}
