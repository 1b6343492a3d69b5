//! Finds the opcodes, values and bits that tell two sets of files apart.

use isa_dsl::bits::Bits;
use isa_dsl::model::{FormatId, Model, UnitId};
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::infer::statistics::surprise;

/// The most features that are counted.
const MOST_FEATURES: usize = 1 << 18;
/// A wider field is compared bit by bit, rather than by its values.
const VALUE_BITS: u32 = 8;
/// The most bits of evidence that the words of one file give, in a set of several files.
const FILE_EVIDENCE: f64 = 6.0;

/// A kind of word.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Owner {
    Instruction,
    Format(FormatId),
    /// That piece of a bundle.
    Piece(UnitId, usize),
}

/// Something that a word may have.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Feature {
    /// That one of the tally's labels.
    Opcode(usize),
    /// That one of the report's unknown opcodes.
    UnknownOpcode(usize),
    /// That value in that field of a format.
    Value(usize, u128),
    /// That bit set, in that field or else among the unknown bits.
    Bit(Option<usize>, u32),
}

#[derive(Clone, Copy, Default)]
struct Count {
    words: [u64; 2],
    files: [u64; 2],
    /// One more than the last file that had it.
    after_file: usize,
}

/// How often each feature occurs in each set.
#[derive(Default)]
pub struct Contrast {
    /// The first file of the second set, once that has begun.
    pub second: Option<usize>,
    counts: FxHashMap<(Owner, Feature), Count>,
    totals: FxHashMap<Owner, [u64; 2]>,
}

/// The report on two sets of files. Each pair has the first set's figure, then the second's.
#[derive(Serialize)]
pub struct Comparison {
    pub files: [u64; 2],
    pub differences: Vec<Distinction>,
}

/// Something that one set has more of.
#[derive(Serialize)]
pub struct Distinction {
    /// `opcode`, `unknown_opcode`, `value` or `bit`.
    pub kind: &'static str,
    /// The opcode, or the format with its field.
    pub name: String,
    pub bits: Option<String>,
    pub value: Option<String>,
    /// The files and the words that have it, and the words that could.
    pub files: [u64; 2],
    pub words: [u64; 2],
    pub of: [u64; 2],
    /// Whether chance would hardly give such a difference, among all that were compared.
    pub significant: bool,
}

impl Contrast {
    fn side(&self, file: usize) -> usize {
        usize::from(self.second.is_some_and(|second| file >= second))
    }

    /// Counts a word that could have the features of `owner`.
    pub fn word(&mut self, owner: Owner, file: usize) {
        let side = self.side(file);
        self.totals.entry(owner).or_default()[side] += 1;
    }

    /// Counts `words` that have a feature. The files of one feature must come in rising order.
    pub fn add(&mut self, owner: Owner, feature: Feature, file: usize, words: u64) {
        let side = self.side(file);
        if self.counts.len() < MOST_FEATURES
            || owner == Owner::Instruction
            || self.counts.contains_key(&(owner, feature))
        {
            let count = self.counts.entry((owner, feature)).or_default();
            count.words[side] += words;
            count.files[side] += u64::from(count.after_file <= file);
            count.after_file = file + 1;
        }
    }

    /// Counts each bit that `bits` has.
    pub fn bits(&mut self, owner: Owner, field: Option<usize>, mut bits: u128, file: usize) {
        while bits != 0 {
            self.add(owner, Feature::Bit(field, bits.trailing_zeros()), file, 1);
            bits &= bits - 1;
        }
    }

    /// Counts what `word` has at `position`, which is that field of `format`.
    pub fn field(&mut self, format: FormatId, field: usize, position: &Bits, word: u128, file: usize) {
        match position.width() {
            2..=VALUE_BITS => self.add(Owner::Format(format), Feature::Value(field, position.gather(word)), file, 1),
            _ => self.bits(Owner::Format(format), Some(field), word & position.mask(), file),
        }
    }

    /// The features that half of one set's files have more than the other's, or half of its words; the clearest
    /// first. `opcode` names one, known or not.
    pub fn report(&self, model: &Model, files: usize, opcode: impl Fn(Feature) -> String) -> Comparison {
        let second = self.second.unwrap_or(files);
        let files = [second as u64, (files - second) as u64];
        // Twenty to one, for each of the features that were tried.
        let needed = (20.0 * self.counts.len() as f64).log2();
        let mut found = Vec::new();
        for (&(owner, feature), count) in &self.counts {
            let of = self.totals[&owner];
            // Where one set lacks the format, its opcodes say so, and its fields would only repeat that.
            if of.contains(&0) && owner != Owner::Instruction {
                continue;
            }
            let (by_files, by_words) = (gap(count.files, files), gap(count.words, of));
            // The words of one file are no independent trials, so they count in full only where files are too few.
            let richer = usize::from(count.words[1] * of[0] > count.words[0] * of[1]);
            let evidence = match by_files.0 >= 0.5 && files[0].min(files[1]) > 2 {
                true => by_files.1 + (by_words.1 / 2.0).min(by_files.1),
                false if files[richer] > 2 => by_words.1.min(FILE_EVIDENCE * count.files[richer] as f64),
                false => by_words.1,
            };
            if by_files.0.max(by_words.0) >= 0.5 {
                found.push((evidence, by_files.0.max(by_words.0), owner, feature, count, of));
            }
        }
        found.sort_by(|a, b| (b.0 * b.1).total_cmp(&(a.0 * a.1)).then((a.2, a.3).cmp(&(b.2, b.3))));
        let differences = found.into_iter().map(|(evidence, _, owner, feature, count, of)| {
            let (kind, name, bits, value) = match feature {
                Feature::Opcode(_) => ("opcode", opcode(feature), None, None),
                Feature::UnknownOpcode(_) => ("unknown_opcode", opcode(feature), None, None),
                Feature::Value(field, value) => {
                    let (name, bits) = located(model, owner, Some(field), None);
                    ("value", name, Some(bits), Some(format!("{value:#x}")))
                }
                Feature::Bit(field, bit) => {
                    let (name, bits) = located(model, owner, field, Some(bit));
                    ("bit", name, Some(bits), None)
                }
            };
            Distinction {
                kind,
                name,
                bits,
                value,
                files: count.files,
                words: count.words,
                of,
                significant: evidence >= needed,
            }
        });
        Comparison { files, differences: differences.collect() }
    }
}

/// By how much two shares differ, and the bits of evidence that this is no chance.
fn gap(parts: [u64; 2], wholes: [u64; 2]) -> (f64, f64) {
    let share = |side: usize| parts[side] as f64 / wholes[side].max(1) as f64;
    let pooled = (parts[0] + parts[1]) as f64 / (wholes[0] + wholes[1]).max(1) as f64;
    ((share(0) - share(1)).abs(), (0..2).map(|side| surprise(share(side), pooled, wholes[side] as f64)).sum())
}

/// The name of a field of `owner`, or of its unknown bits; and the position of `bit`, or else of the field.
fn located(model: &Model, owner: Owner, field: Option<usize>, bit: Option<u32>) -> (String, String) {
    let (name, width, field) = match owner {
        Owner::Format(id) => {
            (model[id].about.name.clone(), model[id].width, field.map(|field| &model[id].fields[field]))
        }
        Owner::Piece(unit, piece) => {
            let piece = &model[unit].pieces[piece];
            (format!("{}.{}", model[model[unit].format].about.name, piece.about.name), piece.width, None)
        }
        Owner::Instruction => (String::new(), 0, None),
    };
    let bits = bit.map(|bit| Bits::run(bit, 1)).or(field.map(|field| field.bits.clone())).unwrap_or_default();
    let member = field.map_or("unknown", |field| if field.value().is_some() { &field.about.name } else { "unused" });
    (format!("{name}.{member}"), model.position(&bits, width))
}
