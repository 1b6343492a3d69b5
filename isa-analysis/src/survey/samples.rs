//! Keeps some of the words that have unknown bits, with what stood around them, in bounded memory.

use std::cell::OnceCell;
use std::collections::VecDeque;
use std::rc::Rc;

use isa_dsl::bits::Cube;
use isa_dsl::model::FormatId;
use rustc_hash::FxHashMap;

use super::findings::Oddity;

/// The most words that are kept for one `unknown` line, besides those that are first to change a bit.
const MOST_SAMPLES: usize = 2048;
/// The most values of one `unknown` line that are counted.
const MOST_VALUES: usize = 4096;
/// So many instructions before a word, and so many after it, are its neighbours.
const REACH: usize = 3;

/// Where the words and bundles of a section start.
pub struct Starts {
    pub address: u64,
    /// A bit for each byte, and one for the end.
    bits: Vec<u64>,
}

impl Starts {
    pub fn new(address: u64, size: usize) -> Self {
        let mut starts = Self { address, bits: vec![0; size / 64 + 1] };
        starts.add(size);
        starts
    }

    pub fn add(&mut self, offset: usize) {
        self.bits[offset / 64] |= 1 << (offset % 64);
    }

    pub fn has(&self, address: i128) -> bool {
        let offset = usize::try_from(address - i128::from(self.address));
        offset.is_ok_and(|offset| self.bits.get(offset / 64).is_some_and(|bits| bits >> (offset % 64) & 1 == 1))
    }
}

/// One word.
pub struct Sample {
    pub bits: u128,
    /// Its opcode or slot, among the tally's labels.
    pub label: usize,
    /// The addresses of its word or bundle, and of the next.
    pub here: u64,
    pub end: u64,
    /// Filled once its section is read. Empty for an entry of a pool.
    pub starts: Rc<OnceCell<Starts>>,
    /// The instructions around it, each with the format that lays it out.
    pub neighbours: Vec<(FormatId, u128)>,
}

/// What is kept of the words of one `unknown` line, whether they set its bits or not.
pub struct Pile {
    pub words: u64,
    /// The bits of the line that never change.
    pub common: Cube,
    /// How often the line's bits had each value, in place. Values that come too late are left out.
    pub values: FxHashMap<u128, u64>,
    /// An even sample, then the words beyond it that were first to change a bit.
    pub samples: Vec<Sample>,
}

/// The piles of all `unknown` lines.
#[derive(Default)]
pub struct Samples {
    indexes: FxHashMap<Oddity, usize>,
    piles: Vec<Pile>,
    starts: Rc<OnceCell<Starts>>,
    recent: VecDeque<(FormatId, u128)>,
    /// The samples that lack later neighbours: the number of their instruction, their pile, and their place in it.
    open: Vec<(u64, usize, usize)>,
    instructions: u64,
}

impl Samples {
    pub fn pile(&self, line: &Oddity) -> &Pile {
        &self.piles[self.indexes[line]]
    }

    /// Counts a word whose bits `mask` are unknown. `addresses` are those of its record and of the next.
    pub fn add(&mut self, line: Oddity, mask: u128, bits: u128, label: usize, addresses: (u64, u64)) {
        let common = Cube::new(mask, bits);
        let index = *self.indexes.entry(line).or_insert_with(|| {
            self.piles.push(Pile { words: 0, common, values: FxHashMap::default(), samples: Vec::new() });
            self.piles.len() - 1
        });
        let pile = &mut self.piles[index];
        pile.words += 1;
        if pile.values.len() < MOST_VALUES || pile.values.contains_key(&common.value) {
            *pile.values.entry(common.value).or_default() += 1;
        }
        let is_new = !pile.common.matches(bits);
        pile.common = Cube::common(&[pile.common, common]);
        // Reservoir sampling, with a hash of the count for chance, so that every run gives the same report.
        let place = if is_new || pile.samples.len() < MOST_SAMPLES {
            pile.samples.len()
        } else {
            match scramble(pile.words) % pile.words {
                place if place < MOST_SAMPLES as u64 => place as usize,
                _ => return,
            }
        };
        let ((here, end), neighbours) = (addresses, self.recent.iter().copied().collect());
        let sample = Sample { bits, label, here, end, starts: self.starts.clone(), neighbours };
        match pile.samples.get_mut(place) {
            Some(old) => *old = sample,
            None => pile.samples.push(sample),
        }
        self.open.retain(|open| (open.1, open.2) != (index, place));
        self.open.push((self.instructions, index, place));
    }

    /// Notes the instruction whose words have just been added.
    pub fn end_instruction(&mut self, format: FormatId, bits: u128) {
        let now = self.instructions;
        for &(_, pile, place) in self.open.iter().filter(|open| open.0 < now) {
            self.piles[pile].samples[place].neighbours.push((format, bits));
        }
        self.open.retain(|open| now - open.0 < REACH as u64);
        if self.recent.len() == REACH {
            self.recent.pop_front();
        }
        self.recent.push_back((format, bits));
        self.instructions += 1;
    }

    /// Ends a section of code, or with no `starts` its pools.
    pub fn end_section(&mut self, starts: Option<Starts>) {
        let cell = std::mem::take(&mut self.starts);
        starts.into_iter().for_each(|starts| _ = cell.set(starts));
        self.recent.clear();
        self.open.clear();
    }
}

/// The finaliser of SplitMix64.
pub fn scramble(mut value: u64) -> u64 {
    value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}
