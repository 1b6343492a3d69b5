//! What a survey has found, in bounded memory.

use std::collections::BTreeMap;

use isa_dsl::interpret::Fault;
use isa_dsl::model::{FormatId, UnitId};
use rustc_hash::FxHashMap;

/// The most unnamed values that are told apart.
const MOST_VALUES: usize = 1 << 14;

/// Something that the description does not account for.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Oddity {
    /// Words that fit that row of a [`super::holes::Table`], but for that rule of its format.
    Refused(FormatId, usize, usize),
    /// A value without a name, in that probe of a format's plan, or else of the enum itself.
    Value(FormatId, Option<usize>, i128),
    /// The key of a partial table of a format's plan, for which an instruction has no text.
    Row(FormatId, usize, i128),
    /// That `unknown` line of a format's plan, and the bits that it stands for in the word.
    Bits(FormatId, usize, u128),
    /// That line of that piece of a bundle.
    PieceBits(UnitId, usize, usize),
    /// Bytes that do not decode, and why.
    Undecoded(String),
}

/// Where the survey is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    /// Among the files that were read.
    pub file: usize,
    /// In the file's code.
    pub offset: usize,
    /// The instruction or other word, among the tally's labels.
    pub label: usize,
}

/// The sightings of one oddity.
#[derive(Clone, Debug)]
pub struct Finding {
    pub count: u64,
    pub first: Spot,
    /// How often it was seen under each label.
    pub labels: BTreeMap<usize, u64>,
    /// The unknown bits that were ever set; or the bytes that do not decode.
    pub amount: u128,
}

/// All the findings.
#[derive(Default)]
pub struct Findings {
    found: FxHashMap<Oddity, Finding>,
    /// Sightings for which there was no room.
    pub unlisted: u64,
    values: usize,
    faults: Vec<(Fault, Finding)>,
}

impl Finding {
    pub fn new(first: Spot) -> Self {
        Self { count: 0, first, labels: BTreeMap::new(), amount: 0 }
    }

    pub fn count(&mut self, spot: Spot) {
        self.count += 1;
        *self.labels.entry(spot.label).or_default() += 1;
    }

    /// Adds the sightings of `other`.
    pub fn absorb(&mut self, other: &Self) {
        self.count += other.count;
        self.first = self.first.min(other.first);
        other.labels.iter().for_each(|(&label, count)| *self.labels.entry(label).or_default() += count);
    }
}

impl Findings {
    /// Counts a sighting, in which the unknown `bits` were set.
    pub fn add(&mut self, oddity: Oddity, spot: Spot, bits: u128) {
        if matches!(oddity, Oddity::Value(..) | Oddity::Row(..)) && !self.found.contains_key(&oddity) {
            if self.values == MOST_VALUES {
                self.unlisted += 1;
                return;
            }
            self.values += 1;
        }
        let finding = self.found.entry(oddity).or_insert_with(|| Finding::new(spot));
        finding.count(spot);
        finding.amount |= bits;
    }

    /// Counts `size` bytes that do not decode. A description has only so many reasons to give.
    pub fn add_fault(&mut self, fault: Fault, spot: Spot, size: usize) {
        let index = self.faults.iter().position(|(known, _)| *known == fault).unwrap_or_else(|| {
            self.faults.push((fault, Finding::new(spot)));
            self.faults.len() - 1
        });
        self.faults[index].1.count += 1;
        self.faults[index].1.amount += size as u128;
    }

    /// The most frequent first.
    pub fn ranked(self) -> Vec<(Oddity, Finding)> {
        let faults = self.faults.into_iter().map(|(fault, finding)| (Oddity::Undecoded(fault.to_string()), finding));
        let mut ranked: Vec<_> = self.found.into_iter().chain(faults).collect();
        ranked.sort_by(|(a, first), (b, second)| (second.count, a).cmp(&(first.count, b)));
        ranked
    }
}
