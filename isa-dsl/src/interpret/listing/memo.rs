//! Real code repeats its words and bundles, so what was made of one is remembered.

use rustc_hash::FxHashMap;

use crate::interpret::{Marks, Record, State};
use crate::model::Model;

/// A memo starts anew when it has about so many bytes.
const BYTES: usize = 6 << 20;
/// What an entry costs besides its text.
const ENTRY_BYTES: usize = 72;
/// So many words are remembered before any has come again, and so many more each time that one does.
const TRIAL_WORDS: usize = 2048;
const MISSES_A_HIT: usize = 4;
/// So many bytes after a bundle must be the same too: those that `code[end]` reads.
const FOLLOWING_BYTES: usize = 8;

/// A text for each of some words and bundles of `code`, which must not depend on where they stand.
pub struct Memo<'a> {
    model: &'a Model,
    code: &'a [u8],
    /// The sizes of words, unless there are bundles among them.
    sizes: Vec<usize>,
    texts: FxHashMap<&'a [u8], Box<str>>,
    bytes: usize,
    /// How often a word has been found, and how often it has not.
    hits: usize,
    misses: usize,
    /// An offset, and what [`Marks::run_at`] gave for it. Most words lie in the same run as the one before.
    run: (usize, (usize, bool)),
}

impl<'a> Memo<'a> {
    pub fn new(model: &'a Model, code: &'a [u8]) -> Self {
        let mut sizes: Vec<usize> = model.word_sizes().filter(|_| !model.has_bundles()).collect();
        sizes.sort_unstable();
        sizes.dedup();
        Self { model, code, sizes, texts: FxHashMap::default(), bytes: 0, hits: 0, misses: 0, run: Default::default() }
    }

    /// It, with all that it remembers, for other code.
    pub fn with_code(self, code: &'a [u8]) -> Self {
        Self { code, run: Default::default(), ..self }
    }

    /// The size and the text of the word at `offset`, with no need to decode it.
    #[inline]
    pub fn word_at(&mut self, offset: usize, marks: &Marks) -> Option<(usize, &str)> {
        if !(self.run.0..self.run.1.0).contains(&offset) {
            self.run = (offset, marks.run_at(offset, self.code.len()));
        }
        let (end, is_data) = self.run.1;
        let rest = (!is_data).then(|| &self.code[offset..end])?;
        let found = self.sizes.iter().find_map(|&size| Some((size, &**self.texts.get(rest.get(..size)?)?)));
        *if found.is_some() { &mut self.hits } else { &mut self.misses } += 1;
        found
    }

    /// Whether words come again so often that even those are worth remembering which were quick to make.
    #[inline]
    pub fn is_worthwhile(&self) -> bool {
        self.misses < TRIAL_WORDS + MISSES_A_HIT * self.hits
    }

    /// The text of a bundle.
    pub fn bundle(&self, record: &Record) -> Option<&str> {
        matches!(record.state, State::Decoded(unit, _) if self.model[unit].is_bundle).then_some(())?;
        (!self.texts.is_empty()).then_some(())?;
        self.texts.get(self.key(record)?).map(|text| &**text)
    }

    /// Bytes that settle what `record` is, if it can be remembered.
    fn key(&self, record: &Record) -> Option<&'a [u8]> {
        let (model, rest) = (self.model, &self.code[record.offset..]);
        let State::Decoded(unit, _) = record.state else { return None };
        if model[unit].is_bundle {
            return rest.get(..record.size + FOLLOWING_BYTES);
        }
        // With other bytes after it, a longer word that is tried first might match.
        let mut tried = model.code.iter().take_while(|&&each| each != unit).chain([&unit]);
        (!self.sizes.is_empty() && tried.all(|&each| model[each].sizes().next_back() <= Some(record.size)))
            .then(|| &rest[..record.size])
    }

    pub fn insert(&mut self, record: &Record, text: &str) {
        let Some(key) = self.key(record) else { return };
        self.bytes += ENTRY_BYTES + text.len();
        if self.bytes > BYTES {
            self.texts.clear();
            self.bytes = 0;
        }
        self.texts.insert(key, text.into());
    }
}
