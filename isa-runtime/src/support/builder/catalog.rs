//! The records that a builder needs besides those of the encode program, among which they stand.
//!
//! A string here is a record too: its first byte in the program's text, and its length.

use crate::__private::encoder::program::{Program, records};

records! {
    /// Where all others are found.
    Root {
        /// A list of the [`Unit`]s, in the order of `code`.
        units,
        /// A list of the program's pools, as stores.
        pools,
        /// A list of the names of all stores.
        store_names,
        /// A list of the nodes of `where` lines, rising, each with its reason.
        reasons,
        /// A list of the numbers of tables, rising, each with its prose.
        advice,
        /// The shape for lines that are only spelled.
        empty_shape,
        /// The bytes of the largest word.
        word_size,
        /// 1 for big-endian code.
        big_endian,
        /// A number with the bits of `code[address]` that matter.
        code_mask,
        /// 1 if code may be read in a cycle, so that it needs a second draft.
        is_cyclic,
        /// 1 if a value can only be solved by trying its bits.
        enumerates,
    }

    /// A word or a bundle.
    Unit {
        /// For a bundle, the first word of its opening line; 0 for a word.
        opening,
        /// The bytes of its largest layout.
        size,
        /// A list of its [`Line`]s that are instructions.
        lines,
        /// A list of its [`Arrangement`]s.
        arrangements,
    }

    /// Where in a word or bundle an instruction can stand.
    Line {
        /// Which of the slots that have instructions it lies in.
        slot,
        /// The string before its text.
        before,
        /// The string after it.
        after,
        /// Its script.
        script,
        /// A site for that, where only the spelling matters.
        site,
        /// A list of the stems of mnemonics, in lower case and sorted, each with a list of its [`Form`]s and the
        /// bytes of its shortest word.
        stems,
    }

    /// A number of instructions in each slot that some layout carries.
    Arrangement {
        /// A list of those numbers.
        counts,
        /// The shape that they give.
        shape,
        /// For each line, and last for the opening one, a list with the script and the site of each entry.
        places,
    }

    /// One way to write an instruction.
    Form {
        /// A list of its [`Piece`]s.
        pieces,
        /// The string after the last.
        end,
    }

    /// The mnemonic or an operand within a [`Form`].
    Piece {
        /// [`Piece::MNEMONIC`], [`Piece::REQUIRED`] or [`Piece::OPTIONAL`].
        kind,
        /// The string that is always written before it.
        fixed,
        /// The string that follows that if it is present.
        separator,
        /// The string that begins its word, unless it brings that along.
        prefix,
        /// The string that then ends it.
        suffix,
        /// A string of its modifiers in the order of the text, each with its dot.
        modifiers,
        /// A list of the `numbers` lines that apply to it, each as [`crate::__private::encoder::NumberRule::word`].
        numbers,
    }
}

impl Piece {
    /// The mnemonic, with its modifiers.
    pub const MNEMONIC: u32 = 0;
    /// An operand that is always there.
    pub const REQUIRED: u32 = 1;
    /// An operand that may be left out.
    pub const OPTIONAL: u32 = 2;
}

/// A whole encode program, with its [`Root`].
#[derive(Clone, Copy)]
pub struct Catalog {
    pub(super) program: Program<'static>,
    pub(super) root: Root,
}

impl Catalog {
    /// That of the bytes and the text that the compiler has written. The root is the last record.
    pub fn new(bytes: &'static [u8], text: &'static str) -> Self {
        let program = Program { words: bytes.as_chunks().0, text };
        Self { program, root: Root::read(program, program.words.len() as u32 - Root::WORDS) }
    }

    pub(super) fn string(&self, record: u32) -> &'static str {
        self.program.string(self.program.word(record), self.program.word(record + 1))
    }

    pub(super) fn unit(&self, number: u32) -> Unit {
        Unit::read(self.program, self.program.item(self.root.units, number))
    }

    /// The numbers of the units that are words.
    pub(super) fn words(self) -> impl Iterator<Item = u32> + Clone {
        (0..self.program.word(self.root.units)).filter(move |&number| self.unit(number).opening == 0)
    }

    pub(super) fn line(&self, unit: u32, line: u32) -> Line {
        Line::read(self.program, self.program.item(self.unit(unit).lines, line))
    }

    /// The string that a list of pairs has for `key`.
    pub(super) fn find(&self, list: u32, key: u32) -> Option<&'static str> {
        let pairs = self.program.list(list).as_chunks::<2>().0;
        let found = pairs.binary_search_by_key(&key, |pair| u32::from_le_bytes(pair[0])).ok()?;
        Some(self.string(u32::from_le_bytes(pairs[found][1])))
    }

    pub(super) fn store_name(&self, store: u32) -> &'static str {
        self.string(self.program.item(self.root.store_names, store))
    }

    pub(super) fn pool_count(&self) -> u32 {
        self.program.word(self.root.pools)
    }

    /// Which of the program's pools `store` is.
    pub(super) fn pool_of(&self, store: u32) -> u32 {
        self.program.items(self.root.pools).take_while(|[each]| *each != store).count() as u32
    }

    pub(crate) fn pool_named(&self, name: &str) -> Option<u32> {
        self.program.items(self.root.pools).position(|[store]| self.store_name(store) == name).map(|pool| pool as u32)
    }
}
