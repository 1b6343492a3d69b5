//! Real code repeats its words and bundles, so what was made of one is remembered.

use rustc_hash::FxHashMap;

use crate::bits::ones;
use crate::interpret::marks::LastRun;
use crate::interpret::{Marks, Record, State, image};
use crate::model::Model;

/// A memo starts anew when it has about so many bytes.
const BYTES: usize = 6 << 20;
/// What an entry costs besides its text.
const ENTRY_BYTES: usize = 96;
/// So many words are remembered before any has come again, and so many more each time that one does.
const TRIAL_WORDS: usize = 2048;
const MISSES_A_HIT: usize = 4;
/// Words that have not come again are given another trial after so many.
const REST_WORDS: usize = 1 << 16;
/// So many bytes after a bundle must be the same too: those that `code[end]` reads.
const FOLLOWING_BYTES: usize = 8;

/// A text for each of some words and bundles of `code`, which must not depend on where they stand.
pub struct Memo<'a> {
    model: &'a Model,
    code: &'a [u8],
    /// The sizes of words, each with its bits, unless there are bundles among them.
    sizes: Vec<(usize, u128)>,
    words: FxHashMap<u128, (usize, Box<str>)>,
    bundles: FxHashMap<&'a [u8], Box<str>>,
    bytes: usize,
    /// How often a word has been found, and how often it has not.
    hits: usize,
    misses: usize,
    /// Whether it has a word that took a search.
    has_costly: bool,
    run: LastRun,
}

impl<'a> Memo<'a> {
    pub fn new(model: &'a Model, code: &'a [u8]) -> Self {
        let mut sizes: Vec<usize> = model.word_sizes().filter(|_| !model.has_bundles()).collect();
        sizes.sort_unstable();
        sizes.dedup();
        let sizes = sizes.into_iter().map(|size| (size, ones(8 * size as u32))).collect();
        let (words, bundles, run) = Default::default();
        Self { model, code, sizes, words, bundles, bytes: 0, hits: 0, misses: 0, has_costly: false, run }
    }

    /// It, with all that it remembers, for other code.
    pub fn with_code(self, code: &'a [u8]) -> Self {
        Self { code, run: Default::default(), ..self }
    }

    /// The size and the text of the word at `offset`, with no need to decode it.
    #[inline(always)]
    pub fn word_at(&mut self, offset: usize, marks: &Marks) -> Option<(usize, &str)> {
        if self.words.is_empty() || !(self.has_costly || self.is_worthwhile()) {
            self.misses += 1;
            if self.misses > REST_WORDS + MISSES_A_HIT * self.hits {
                (self.hits, self.misses) = (0, 0);
            }
            return None;
        }
        let (end, is_data) = self.run.at(marks, offset, self.code.len());
        let chunk = (!is_data).then(|| image::chunk(self.code, offset))?;
        let found = self.sizes.iter().find_map(|&(size, bits)| {
            let (own, text) = self.words.get(&(chunk & bits))?;
            (*own == size && size <= end - offset).then_some((size, &**text))
        });
        *if found.is_some() { &mut self.hits } else { &mut self.misses } += 1;
        found
    }

    /// Whether words come again so often that even those are worth remembering which were quick to make.
    #[inline]
    fn is_worthwhile(&self) -> bool {
        self.misses < TRIAL_WORDS + MISSES_A_HIT * self.hits
    }

    /// The text of a bundle.
    #[inline]
    pub fn bundle(&self, record: &Record) -> Option<&str> {
        (!self.bundles.is_empty()).then_some(())?;
        self.bundles.get(self.bundle_key(record)?).map(|text| &**text)
    }

    /// Bytes that settle what a bundle is.
    fn bundle_key(&self, record: &Record) -> Option<&'a [u8]> {
        matches!(record.state, State::Decoded(unit, _) if self.model[unit].is_bundle).then_some(())?;
        self.code[record.offset..].get(..record.size + FOLLOWING_BYTES)
    }

    /// Whether `record` is a word that its own bytes settle.
    fn is_whole_word(&self, record: &Record) -> bool {
        let (model, &State::Decoded(unit, _)) = (self.model, &record.state) else { return false };
        // With other bytes after it, a longer word that is tried first might match.
        let mut tried = model.code.iter().take_while(|&&each| each != unit).chain([&unit]);
        !self.sizes.is_empty() && tried.all(|&each| model[each].sizes().next_back() <= Some(record.size))
    }

    /// Remembers `text` for `record`, if its bytes settle what it is. What was quick to make is kept only if it is a word
    /// and those come again.
    #[inline]
    pub fn insert(&mut self, record: &Record, text: &str, is_costly: bool) {
        if is_costly || !self.sizes.is_empty() && self.is_worthwhile() {
            self.has_costly |= is_costly;
            self.keep(record, text);
        }
    }

    fn keep(&mut self, record: &Record, text: &str) {
        if self.bytes > BYTES {
            self.bundles.clear();
            self.words.clear();
            self.bytes = 0;
        }
        if let Some(key) = self.bundle_key(record) {
            self.bundles.insert(key, text.into());
        } else if self.is_whole_word(record) {
            self.words.insert(image::chunk(&self.code[record.offset..][..record.size], 0), (record.size, text.into()));
        } else {
            return;
        }
        self.bytes += ENTRY_BYTES + text.len();
    }
}
