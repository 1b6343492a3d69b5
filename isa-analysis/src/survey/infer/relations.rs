//! What some unknown bits go with: the opcode, a known field, the registers of their neighbours, or the code.

use std::collections::BTreeMap;
use std::rc::Rc;

use isa_dsl::bits::{Run, sign_extend};
use isa_dsl::model::FormatId;
use rustc_hash::{FxHashMap, FxHashSet};

use super::known::{Known, RegisterFile};
use super::statistics::{by_chance, counts, entropy, surprise};
use crate::leaves::Leaf;
use crate::survey::samples::Sample;

/// The bits of evidence that a relation needs.
pub const CONVINCING: f64 = 12.0;
/// The sizes in bytes that an offset may count in.
const SCALES: [u32; 5] = [1, 2, 4, 8, 16];

/// Something that settles the value of some bits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    Opcode,
    /// That one of [`Words::fields`].
    Field(usize),
}

/// Bits that name the same registers as the instructions around them.
#[derive(Clone, Copy)]
pub struct Register {
    pub file: RegisterFile,
    /// The share of the words in which they do, and in which they would by chance.
    pub rate: f64,
    pub chance: f64,
    pub evidence: f64,
}

/// What an offset counts from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Base {
    End,
    Here,
    Zero,
}

/// Bits that lead to the start of a word or bundle, in every sample.
#[derive(Clone, Copy)]
pub struct Offset {
    pub base: Base,
    pub scale: u32,
    pub signed: bool,
    pub chance: f64,
    pub evidence: f64,
}

/// The sampled words of one `unknown` line.
pub struct Words<'a> {
    pub samples: &'a [Sample],
    /// Each different word once, with its label. A word that repeats proves nothing new about its bits.
    pub distinct: Vec<(u128, usize)>,
    /// The known fields of their format.
    pub fields: Vec<&'a Leaf<'a>>,
    /// For each register file and sample, a bit for each register that its neighbours name.
    nearby: BTreeMap<RegisterFile, Vec<u128>>,
}

impl<'a> Words<'a> {
    pub fn new(known: &'a Known<'a>, format: Option<FormatId>, unknown: u128, samples: &'a [Sample]) -> Self {
        let mut seen = FxHashSet::default();
        let distinct = samples.iter().map(|sample| (sample.bits, sample.label)).filter(|word| seen.insert(word.0));
        let fields = format.into_iter().flat_map(|format| known.leaves(format));
        let mut nearby: BTreeMap<RegisterFile, Vec<u128>> = BTreeMap::new();
        for (index, sample) in samples.iter().enumerate() {
            for &(format, word) in &sample.neighbours {
                for (file, bits) in known.registers(format) {
                    nearby.entry(*file).or_insert_with(|| vec![0; samples.len()])[index] |= 1 << bits.gather(word);
                }
            }
        }
        let fields = fields.filter(|leaf| leaf.bits.mask() & unknown == 0).collect();
        Self { samples, distinct: distinct.collect(), fields, nearby }
    }

    /// The value of `run` in each different word.
    pub fn values(&self, run: Run) -> impl Iterator<Item = u128> {
        self.distinct.iter().map(move |&(word, _)| run.gather(word))
    }

    /// The evidence that `run` always holds the value of that field.
    pub fn equals(&self, run: Run, field: usize) -> Option<f64> {
        let is_equal = self.distinct.iter().all(|&(word, _)| run.gather(word) == self.fields[field].bits.gather(word));
        let evidence = is_equal.then(|| entropy(self.values(run)) * (self.distinct.len() - 1) as f64)?;
        (evidence >= CONVINCING).then_some(evidence)
    }

    /// The value of `cause` in a word.
    pub fn key(&self, cause: Cause, (word, label): (u128, usize)) -> u128 {
        match cause {
            Cause::Opcode => label as u128,
            Cause::Field(field) => self.fields[field].bits.gather(word),
        }
    }

    /// What settles the value of `run`, with the most evidence: each word whose value an earlier one foretold
    /// counts for as much as that value is rare.
    pub fn cause(&self, run: Run) -> Option<(Cause, f64)> {
        let frequency = counts(self.values(run));
        let evidence = |cause: Cause| {
            let (mut table, mut evidence) = (FxHashMap::default(), 0.0);
            for &word in &self.distinct {
                let value = run.gather(word.0);
                match table.insert(self.key(cause, word), value) {
                    Some(earlier) if earlier != value => return None,
                    Some(_) => evidence += (self.distinct.len() as f64 / frequency[&value] as f64).log2(),
                    None => {}
                }
            }
            (evidence >= CONVINCING).then_some((cause, evidence))
        };
        let causes = (0..self.fields.len()).rev().map(Cause::Field).chain([Cause::Opcode]);
        causes.filter_map(evidence).max_by(|a, b| a.1.total_cmp(&b.1))
    }

    pub fn register_widths(&self) -> impl Iterator<Item = u32> {
        self.nearby.keys().map(|file| file.width)
    }

    /// The register file whose numbers `run` repeats most clearly; one of its own width if there is any.
    pub fn register(&self, run: Run) -> Option<Register> {
        let value = |at: usize| u32::try_from(run.gather(self.samples[at].bits)).unwrap_or(u32::MAX);
        let count = self.samples.len();
        if counts((0..count).map(value)).len() < 3 {
            return None;
        }
        let weigh = |(&file, nearby): (&RegisterFile, &Vec<u128>)| {
            let holds = |site: usize, word: usize| nearby[site].unbounded_shr(value(word)) & 1 == 1;
            let rate = (0..count).filter(|&at| holds(at, at)).count() as f64 / count as f64;
            let chance = (rate >= 0.3).then(|| by_chance(count, holds))?;
            let evidence = surprise(rate, chance, self.distinct.len() as f64);
            (rate - chance >= 0.2 && evidence >= CONVINCING).then_some(Register { file, rate, chance, evidence })
        };
        let rank = |found: &Register| (found.file.width == run.width, found.evidence as u64);
        self.nearby.iter().filter_map(weigh).max_by_key(rank)
    }

    /// The reading of `run` as an offset that lands most clearly, in that the values of other words would miss.
    pub fn offset(&self, run: Run) -> Option<Offset> {
        let mut best: Option<Offset> = None;
        let count = self.samples.len();
        let is_negative = |sample: &Sample| run.gather(sample.bits) >> (run.width - 1) == 1;
        let signs = if self.samples.iter().any(is_negative) { &[true, false][..] } else { &[false] };
        for base in [Base::End, Base::Here, Base::Zero].into_iter().filter(|_| (3..=64).contains(&run.width)) {
            for (scale, &signed) in SCALES.into_iter().flat_map(|scale| signs.iter().map(move |signed| (scale, signed)))
            {
                let target = |site: usize, word: usize| {
                    let (site, value) = (&self.samples[site], run.gather(self.samples[word].bits) as i128);
                    let from = match base {
                        Base::End => site.end,
                        Base::Here => site.here,
                        Base::Zero => 0,
                    };
                    i128::from(from) + if signed { sign_extend(value, run.width) } else { value } * i128::from(scale)
                };
                let lands =
                    |site: usize, word| self.samples[site].starts.get().is_some_and(|all| all.has(target(site, word)));
                if !(0..count).all(|at| lands(at, at)) {
                    continue;
                }
                // An index into a table is small enough to land too, but many words share it, and it never leads on.
                let targets = counts((0..count).map(|at| (Rc::as_ptr(&self.samples[at].starts), target(at, at))));
                let leads_on = (0..count).filter(|&at| target(at, at) > self.samples[at].end.into()).count();
                let chance = by_chance(count, lands);
                let evidence = surprise(1.0, chance, targets.len().min(self.distinct.len()) as f64);
                let is_like_branch = base != Base::Zero || 2 * targets.len() > count && 4 * leads_on > count;
                let is_best = best.is_none_or(|best| evidence > best.evidence);
                if is_like_branch && is_best && chance < 0.9 && evidence >= CONVINCING / 2.0 {
                    best = Some(Offset { base, scale, signed, chance, evidence });
                }
            }
        }
        best
    }
}
