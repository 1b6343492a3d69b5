//! A program in the making, within the caller's buffer.
//!
//! Records grow from the front, in the order of the calls: labels, their bindings, and *items*, which are words and
//! bundles. An item keeps its lines, since it may have to be encoded again when a label or its neighbour changes. The
//! code is laid out behind the records, and the pools grow from the back.

use core::ops::{Deref, DerefMut};

use super::catalog::Catalog;
use super::compose::Composed;
use crate::__private::encoder::KnownBits;
use crate::__private::encoder::program::{Program, Word, records};

/// The first word of each kind of record. They are no UTF-8, so that a label of another builder is not found in a line.
const LABEL: u32 = 0xff5a_c0fe;
const BINDING: u32 = LABEL + 0x100;
pub(super) const ITEM: u32 = LABEL + 0x200;
/// The offset of a label that is not bound.
const UNBOUND: u32 = u32::MAX;
/// The words of a pool's entry: a mask and a value.
const ENTRY_WORDS: u32 = 8;
/// An item remembers so many of the things that it has looked at. With more, it counts as looking at everything.
pub const SIGHTS: usize = 3;

records! {
    /// A word or bundle. Its [`Sight`]s follow, then `room` words for its bytes, and then its [`Stored`] lines.
    Item {
        /// [`ITEM`].
        tag,
        /// Its words, with all that follows.
        len,
        /// How many items come before it.
        index,
        /// For a bundle, one more than the number of its unit; 0 for a word.
        bundle,
        /// The words for its bytes.
        room,
        /// For a word, the fewest bytes that go with its mnemonic.
        least,
        /// Where it was last laid out.
        offset,
        /// The bytes that it had there.
        laid_out,
        /// The bytes that it has.
        size,
        /// [`Item::PENDING`], or how many things it has looked at.
        sights,
        /// 1 if it could not be encoded.
        has_failed,
        /// The fewest entries that one of its indices can reach in a pool.
        reach,
        /// How often it has become smaller.
        shrinks,
    }

    /// Something that an item has looked at, and what it saw.
    Sight {
        /// [`Sight::HERE`], [`Sight::LABEL`], [`Sight::CODE`] or [`Sight::ALL`].
        kind,
        /// The label, or the offset of the code.
        key,
        /// 1 if there is such an address or code.
        exists,
        /// The low half of the address, or of the code.
        low,
        /// The high half.
        high,
    }

    /// A line of an item. Its rules follow, of three words each, and then its text.
    Stored {
        /// Which of the unit's lines it is; their number for the opening one.
        line,
        /// How many rules.
        rules,
        /// The bytes of its text.
        len,
    }
}

impl Item {
    /// It is yet to be encoded where it stands.
    pub const PENDING: u32 = u32::MAX;
    /// Its words before its bytes.
    pub const HEAD: u32 = Self::WORDS + SIGHTS as u32 * Sight::WORDS;
}

impl Sight {
    /// The item's own address.
    pub const HERE: u32 = 0;
    /// That of a label.
    pub const LABEL: u32 = 1;
    /// The code at some offset.
    pub const CODE: u32 = 2;
    /// The whole program, by how often it has changed.
    pub const ALL: u32 = 3;
}

/// A line of an item, as it is read back.
#[derive(Clone, Copy, Default)]
pub(super) struct StoredLine<'a> {
    pub line: u32,
    pub text: &'a str,
    pub rules: &'a [[Word; 3]],
}

/// The buffer, and how much of it is in use.
#[derive(Clone, Copy)]
pub struct Items<B> {
    pub(crate) catalog: Catalog,
    words: B,
    /// The words of the records.
    pub(super) len: u32,
    /// The words of the pools: their lengths, and then one entry of each in turn.
    pool_words: u32,
    pub(super) origin: u64,
    /// The bytes of all items.
    pub(super) code_size: u32,
    /// Whether the code stands behind the records.
    is_laid_out: bool,
    /// How often it has changed since.
    pub(super) changes: u64,
}

impl<'a> Items<&'a [Word]> {
    pub(crate) fn into_code(self) -> &'a [u8] {
        &self.words[self.len as usize..].as_flattened()[..self.code_size as usize]
    }
}

impl<B: Deref<Target = [Word]>> Items<B> {
    fn records(&self) -> Program<'_> {
        Program { words: &self.words, text: "" }
    }

    pub(super) fn view(&self) -> Items<&[Word]> {
        let Self { catalog, len, pool_words, origin, code_size, is_laid_out, changes, .. } = *self;
        Items { catalog, words: &self.words, len, pool_words, origin, code_size, is_laid_out, changes }
    }

    pub(crate) fn address(&self, offset: u32) -> u64 {
        self.origin.wrapping_add(offset.into())
    }

    pub(super) fn item(&self, at: u32) -> Item {
        Item::read(self.records(), at)
    }

    pub(super) fn sight(&self, item: u32, number: u32) -> Sight {
        Sight::read(self.records(), item + Item::WORDS + number * Sight::WORDS)
    }

    /// The first item from the record `at` on.
    pub(super) fn item_from(&self, mut at: u32) -> Option<u32> {
        while at < self.len && self.records().word(at) != ITEM {
            at += 2;
        }
        (at < self.len).then_some(at)
    }

    /// The lines of the item at `at`, with the opening one last.
    pub(super) fn lines(&self, at: u32) -> impl Iterator<Item = StoredLine<'_>> {
        let item = self.item(at);
        let mut rest = &self.words[(at + Item::HEAD + item.room) as usize..(at + item.len) as usize];
        core::iter::from_fn(move || {
            let Stored { line, rules, len } =
                Stored::read(Program { words: rest.get(..Stored::WORDS as usize)?, text: "" }, 0);
            let (rules, text) = rest[Stored::WORDS as usize..].split_at(3 * rules as usize);
            rest = &text[len.div_ceil(4) as usize..];
            let text = str::from_utf8(&text.as_flattened()[..len as usize]).unwrap_or_default();
            Some(StoredLine { line, text, rules: rules.as_chunks().0 })
        })
    }

    /// Nothing if there is no such label; else its offset, if it is bound.
    pub(crate) fn offset_of(&self, label: u32) -> Option<Option<u32>> {
        (label < self.len.saturating_sub(1) && self.records().word(label) == LABEL).then_some(())?;
        Some(Some(self.records().word(label + 1)).filter(|&offset| offset != UNBOUND))
    }

    /// The code as it was last laid out; empty before that.
    pub(super) fn code(&self) -> &[u8] {
        if self.is_laid_out { self.view().into_code() } else { &[] }
    }

    pub(crate) fn pool_len(&self, pool: u32) -> u32 {
        if self.pool_words == 0 { 0 } else { self.records().word(self.words.len() as u32 - 1 - pool) }
    }

    pub(super) fn has_entries(&self) -> bool {
        self.pool_words > 0
    }

    /// How many words from the end an entry starts.
    fn depth_of(&self, pool: u32, index: u32) -> u32 {
        self.catalog.pool_count() + ENTRY_WORDS * (index * self.catalog.pool_count() + pool + 1)
    }

    pub(crate) fn entry(&self, pool: u32, index: u32) -> KnownBits {
        self.records().known_bits(self.words.len() as u32 - self.depth_of(pool, index))
    }

    /// The words that are free.
    fn room(&self) -> u32 {
        self.words.len() as u32 - self.len - self.code().len().div_ceil(4) as u32 - self.pool_words
    }
}

/// The buffer has no room.
pub(super) struct Full;

impl<'a> Items<&'a mut [Word]> {
    pub(super) fn new(catalog: Catalog, buffer: &'a mut [u8], origin: u64) -> Self {
        // Offsets have 32 bits.
        let usable = buffer.len().min(i32::MAX as usize);
        let words = buffer[..usable].as_chunks_mut().0;
        Self { catalog, words, len: 0, pool_words: 0, origin, code_size: 0, is_laid_out: false, changes: 0 }
    }

    pub(super) fn into_shared(self) -> Items<&'a [Word]> {
        let Self { catalog, words, len, pool_words, origin, code_size, is_laid_out, changes } = self;
        Items { catalog, words, len, pool_words, origin, code_size, is_laid_out, changes }
    }
}

impl<B: DerefMut<Target = [Word]>> Items<B> {
    pub(super) fn set(&mut self, at: u32, words: &[u32]) {
        self.words[at as usize..].iter_mut().zip(words).for_each(|(place, word)| *place = word.to_le_bytes());
    }

    /// Takes so many words for records, and gives the first.
    pub(super) fn reserve(&mut self, count: u32) -> Result<u32, Full> {
        self.len += (count <= self.room()).then_some(count).ok_or(Full)?;
        Ok(self.len - count)
    }

    fn push(&mut self, words: &[u32]) -> Result<u32, Full> {
        self.reserve(words.len() as u32).inspect(|&at| self.set(at, words))
    }

    pub(super) fn add_label(&mut self) -> Result<u32, Full> {
        self.push(&[LABEL, UNBOUND])
    }

    pub(super) fn bind(&mut self, label: u32) -> Result<(), Full> {
        self.push(&[BINDING, label]).map(|_| self.set(label + 1, &[self.code_size]))
    }

    /// Adds a line to the item that is being written.
    pub(super) fn add_line(&mut self, line: u32, composed: &Composed) -> Result<(), Full> {
        let (text, rules) = (composed.text.as_str().as_bytes(), composed.rules());
        self.push(&Stored { line, rules: rules.len() as u32, len: text.len() as u32 }.words())?;
        self.push(rules.as_flattened())?;
        let at = self.reserve(text.len().div_ceil(4) as u32)?;
        self.words[at as usize..].as_flattened_mut()[..text.len()].copy_from_slice(text);
        Ok(())
    }

    /// Gives the item at `at` its bytes. They reach the code at once if they have the size that they had there.
    pub(super) fn set_bytes(&mut self, at: u32, bytes: &[u8]) {
        let item = Item { size: bytes.len() as u32, ..self.item(at) };
        self.set(at, &item.words());
        self.words[(at + Item::HEAD) as usize..].as_flattened_mut()[..bytes.len()].copy_from_slice(bytes);
        if self.is_laid_out && item.size == item.laid_out {
            let code = &mut self.words[self.len as usize..].as_flattened_mut()[item.offset as usize..][..bytes.len()];
            self.changes += u64::from(code != bytes);
            code.copy_from_slice(bytes);
        }
    }

    /// Gives each item and label its offset, and puts the code together.
    pub(super) fn lay_out(&mut self) -> Result<(), Full> {
        (self.is_laid_out, self.code_size, self.changes) = (true, 0, self.changes + 1);
        let (mut at, room) = (0, 4 * self.room());
        while at < self.len {
            let (tag, second) = (self.records().word(at), self.records().word(at + 1));
            if tag == BINDING {
                self.set(second + 1, &[self.code_size]);
            } else if tag == ITEM {
                let (item, offset) = (self.item(at), self.code_size);
                self.code_size = Some(offset + item.size).filter(|&end| end <= room).ok_or(Full)?;
                self.set(at, &Item { offset, laid_out: item.size, ..item }.words());
                let (from, to) = (4 * (at + Item::HEAD) as usize, (4 * self.len + offset) as usize);
                self.words.as_flattened_mut().copy_within(from..from + item.size as usize, to);
            }
            at += if tag == ITEM { second } else { 2 };
        }
        Ok(())
    }

    pub(super) fn clear_pools(&mut self) {
        self.pool_words = 0;
    }

    /// Adds `bits` to what an entry must have.
    pub(super) fn settle_entry(&mut self, pool: u32, index: u32, bits: KnownBits) -> Result<(), Full> {
        let (end, depth) = (self.words.len() as u32, self.depth_of(pool, index));
        let growth = depth.saturating_sub(self.pool_words);
        (growth <= self.room()).then_some(()).ok_or(Full)?;
        self.pool_words += growth;
        self.words[(end - self.pool_words) as usize..][..growth as usize].fill([0; 4]);
        self.set(end - 1 - pool, &[self.pool_len(pool).max(index + 1)]);
        let both = self.entry(pool, index).meet(bits).unwrap_or(bits);
        let bytes = [both.mask.to_le_bytes(), both.value.to_le_bytes()];
        self.words[(end - depth) as usize..].as_flattened_mut()[..32].copy_from_slice(bytes.as_flattened());
        Ok(())
    }
}
