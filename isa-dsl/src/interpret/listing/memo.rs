//! Remembers what was found out about words, so that one that comes again need not be decoded.

use rustc_hash::FxHashMap;

use crate::interpret::{REMEMBERED_WORDS, image};
use crate::model::Model;
use crate::term::Reads;

/// What the text of a word must not read for it to be the same everywhere.
pub fn depends_on_place(reads: Reads) -> bool {
    reads.any(Reads::ADDRESS | Reads::CODE | Reads::LABEL)
}

/// Something for each of some words.
pub struct Memo<T> {
    /// The sizes of words. It is empty if a word's own bytes do not settle what it is.
    sizes: Vec<usize>,
    words: FxHashMap<(u128, usize), T>,
}

impl<T> Memo<T> {
    pub fn new(model: &Model) -> Self {
        let units = || model.code.iter().map(|&unit| &model[unit]);
        let tests = units().map(|unit| &model[unit.format]);
        let mut tests = tests.flat_map(|format| format.conditions.iter().map(|rule| rule.condition).chain(format.row));
        let is_plain =
            !units().any(|unit| unit.is_bundle) && !tests.any(|test| depends_on_place(model.terms.facts(test).reads));
        let mut sizes: Vec<usize> = units().filter(|_| is_plain).map(|unit| unit.granule).collect();
        sizes.sort_unstable();
        sizes.dedup();
        Self { sizes, words: FxHashMap::default() }
    }

    /// The size of the word that starts `code`, and what is remembered of it.
    #[inline]
    pub fn get(&self, code: &[u8]) -> Option<(usize, &T)> {
        let start = image::chunk(code, 0);
        let mut sizes = self.sizes.iter().copied().filter(|&size| size <= code.len());
        sizes.find_map(|size| Some((size, self.words.get(&(start & crate::bits::ones(8 * size as u32), size))?)))
    }

    /// Remembers `value` of a word that decodes.
    pub fn insert(&mut self, word: &[u8], value: T) {
        if self.words.len() == REMEMBERED_WORDS {
            self.words.clear();
        }
        if !self.sizes.is_empty() {
            self.words.insert((image::chunk(word, 0), word.len()), value);
        }
    }
}
