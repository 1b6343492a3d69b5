//! The encode program: all that the encoder knows of a description, as records of 32-bit words.
//!
//! The compiler writes it, and generated code has it as a byte string. A record is named by the index of its first
//! word, and 0 names none. A *list* is its length in words, and then those words.

use super::{KnownBits, Style, Value};

/// One word, with its low byte first.
pub type Word = [u8; 4];

/// Defines an enum whose variants are stored as their numbers.
macro_rules! codes {
    ($(#[$doc:meta])* pub enum $name:ident { $($(#[$each:meta])* $variant:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name { $($(#[$each])* $variant,)* }

        impl $name {
            /// The names of the variants, by their numbers.
            pub const NAMES: &[&str] = &[$(stringify!($variant)),*];

            /// The variant that is stored as `code`.
            #[inline(always)]
            pub fn from_code(code: u32) -> Self {
                match code {
                    $(_ if code == Self::$variant as u32 => Self::$variant,)*
                    _ => [$(Self::$variant),*][0],
                }
            }
        }
    };
}
pub(super) use codes;

macro_rules! records {
    ($($(#[$doc:meta])* $name:ident { $($(#[$each:meta])* $field:ident,)* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default)]
        pub struct $name { $($(#[$each])* pub $field: u32,)* }

        impl $name {
            /// The names of its words, in order.
            pub const FIELDS: &[&str] = &[$(stringify!($field)),*];
            /// How many words it has.
            pub const WORDS: u32 = Self::FIELDS.len() as u32;

            /// The record at `at`.
            #[inline(always)]
            pub fn read(program: Program, at: u32) -> Self {
                let [$($field),*] = *program.record::<{ Self::WORDS as usize }>(at);
                Self { $($field: u32::from_le_bytes($field),)* }
            }

            /// Its words.
            pub fn words(self) -> [u32; Self::WORDS as usize] {
                [$(self.$field),*]
            }
        }
    )*};
}
pub(crate) use records;

codes! {
    /// The operation of a [`Node`], with what its `a` and `b` are. Each is that of the compiler's term of this name.
    pub enum Operation {
        /// The number at `a`.
        Const,
        /// The [`Run`] `b` of the [`Cell`] `a`.
        Field,
        /// The cell that the row `a` selects from the list `b`. A [`Column`] follows the node.
        Pick,
        /// The row of the [`Table`] `b` for the key `a`. A list of [`Guard`]s follows the node.
        Row,
        /// The entry of the store `a` whose index is `b`.
        Entry,
        /// The list of runs `b` of `a`.
        Gather,
        /// `a` as two's complement of `b` bits.
        Signed,
        /// The list `b` of terms and their widths.
        Join,
        /// `b` bits of `a` with a 1 above them, or 0.
        Maybe,
        /// `a`, if it lies in the node's range.
        Fit,
        /// `a` and `b` under the [`Binary`] that follows the node.
        Binary,
        /// `a`, or else `b`.
        Or,
        /// No value.
        None,
        /// The address of the word or bundle.
        Here,
        /// The address after it.
        End,
        /// How many entries the store `a` has.
        Len,
        /// The code at the address `a`.
        Code,
    }
}

codes! {
    /// What an [`Element`] of a script does, with what its `a` and `b` are.
    pub enum Step {
        /// Goes on where the innermost frame says, or with the next line.
        End,
        /// Matches the `b` bytes of text from `a` on.
        Literal,
        /// Likewise, and is all of its script.
        OnlyLiteral,
        /// Matches one row of the [`Choice`] `b`, and takes it as the row of the term `a`.
        Choice,
        /// Matches the number or label that the [`Hole`] `b` describes, for the term `a`.
        Hole,
        /// Matches the string that the term `a` gives. `b` lists the [`Symbol`]s that it can be.
        Symbol,
        /// Says that the free bits of the term `a` become those of the term `b`.
        Default,
        /// Gives the message of number `b` if the term `a` holds in the end.
        Warn,
        /// Applies the pins of the line. `a` is one more than its opcode, or 0.
        Pins,
        /// Runs the script `b` as the operand of number `a`, for messages.
        Operand,
        /// Tells the host that the format of number `a` is entered, for messages.
        Format,
        /// Goes on at `a`.
        Jump,
        /// Stops the search until the compiler has written this script, which it calls `a`.
        Pending,
        /// Matches nothing.
        Fail,
        /// Takes row `b` of the term `a`, whose text has been matched and is not empty. Only a [`super::Part`] has it.
        Take,
    }
}

records! {
    /// A term: an integer or `none`, computed from the bits.
    Node {
        /// The [`Operation`] in bits 0-7, flags in bits 8-15, and the depth of the term in bits 16-31.
        head,
        /// Three numbers: ones for the bits that tell its values apart, its least value and its greatest.
        range,
        /// See [`Operation`].
        a,
        /// See [`Operation`].
        b,
    }

    /// The rest of an [`Operation::Binary`].
    Binary {
        /// The [`super::Operator`].
        operator,
        /// For `&&` and `||`, the left side as a term that is 1 where it holds.
        left,
        /// The right side, likewise.
        right,
    }

    /// The rest of an [`Operation::Pick`].
    Column {
        /// A number with a bit for each of the first 64 rows whose cell is always `none`; above those, one for each
        /// whose cell never is.
        certain,
    }

    /// The guard of a row. They are listed by rising row.
    Guard {
        /// The row.
        row,
        /// The term.
        term,
        /// That term as one that is 1 where it holds.
        truth,
    }

    /// The left side of a table.
    Table {
        /// Its number in the compiler.
        number,
        /// How many rows it has. Their [`Pattern`]s follow this record.
        rows,
        /// A number with the bits of the key that any row tests.
        tested,
        /// 1 if a row only encodes.
        has_also,
    }

    /// The left side of a row.
    Pattern {
        /// [`Pattern::PLAIN`], [`Pattern::ELSE`] or [`Pattern::ALSO`].
        mode,
        /// The known bits on which all its keys agree.
        common,
        /// A list of the known bits of each set of keys, the preferred first.
        keys,
    }

    /// One step of matching a line. A term in it is a node, or with [`BY_SITE`] an index into [`Site::terms`].
    Element {
        /// The [`Step`].
        step,
        /// See [`Step`].
        a,
        /// See [`Step`].
        b,
    }

    /// Where a line stands: the index of its entry, and the lengths of the bundle's arrays. Scripts are the same for
    /// all sites, and terms are not.
    Site {
        /// A list with the node of each term that depends on the site; 0 for one that is yet to be written.
        terms,
    }

    /// The texts of the rows of a table.
    Choice {
        /// A list of their scripts.
        scripts,
        /// For up to 64 rows, their FIRST sets: a byte for each ASCII character, and after those 32 words the sets of
        /// rows, of two words each, that the bytes count.
        first,
        /// For more rows, and for opcodes, the root of a [`Trie`].
        trie,
        /// 1 for an opcode table.
        is_opcode,
    }

    /// A node of a prefix trie over the fixed strings that texts begin with, in lower case and without blanks.
    Trie {
        /// A list of letters, each with the node that it leads to.
        edges,
        /// A list of the [`Start`]s that end here, by rising row.
        starts,
        /// Where there are many of those, a trie of a string that each must have somewhere, with the same starts.
        crowd,
    }

    /// How the text of a row may begin.
    Start {
        /// The row.
        row,
        /// The first byte of the string.
        at,
        /// Its length.
        len,
    }

    /// A string that a term can give.
    Symbol {
        /// The value of the term.
        value,
        /// The first byte of the string.
        at,
        /// Its length.
        len,
    }

    /// A number or a label in a text.
    Hole {
        /// The number of its text in the compiler.
        number,
        /// See [`Hole::style`].
        style,
        /// For a label, the bytes in the unit that its address counts; 0 for a number.
        unit,
        /// What the term counts from: 0 for address 0, 1 for the word or bundle, and 2 for its end.
        base,
        /// The first byte of the string before the address.
        prefix_at,
        /// Its length.
        prefix_len,
    }

    /// A pool or slot. They are listed at [`STORES`].
    Store {
        /// Bits in an entry.
        width,
        /// The most entries.
        count,
        /// [`Store::GLOBAL`], [`Store::OPS`] or 0.
        kind,
    }

    /// What follows from which instructions a word or bundle has.
    Shape {
        /// A list of the [`Layout`]s that carry exactly those, the preferred first.
        layouts,
        /// A list of their sizes, rising. Each is followed by a number with the bits of a word that lie past it.
        sizes,
        /// A list with a word for each store: the most entries that any layout carries, and in bits 16-31 the fewest.
        rooms,
        /// A list of the `default` lines of all those entries, as pairs of nodes.
        defaults,
        /// For a word of several sizes, the node of its size.
        size,
        /// The [`Cell`] of that word.
        word,
    }

    /// One arrangement of the bytes.
    Layout {
        /// Its number among those of its word or bundle.
        number,
        /// Its bytes.
        size,
        /// A list of its bytes with only the constant bits set.
        fixed,
        /// A list of stores, each with how many entries it carries of them.
        lens,
        /// A list of [`Move`]s.
        moves,
    }

    /// Adjacent bits of an entry that are adjacent in the bytes too.
    Move {
        /// The [`Cell`].
        cell,
        /// The [`Run`] within it.
        run,
        /// The lowest bit in the bytes.
        at,
    }
}

/// The index of the word that has the list of [`Store`]s. An [`Element`] that ends a script lies before it.
pub const STORES: u32 = Element::WORDS;
/// Marks a term of an [`Element`] that depends on the site.
pub const BY_SITE: u32 = 1 << 31;

impl Node {
    /// It can be `none`.
    pub const FALLIBLE: u32 = 1 << 8;
    /// It reads `code[address]`.
    pub const READS_CODE: u32 = 1 << 9;
    /// Its values are all that an unsigned number of its width can be.
    pub const UNSIGNED: u32 = 1 << 10;
    /// It is bits of the word, so that a number of 128 bits is not negative.
    pub const IS_BITS: u32 = 1 << 11;
    /// It reads a slot of the bundle.
    pub const READS_SLOT: u32 = 1 << 12;

    /// What it does.
    #[inline(always)]
    pub fn operation(self) -> Operation {
        Operation::from_code(self.head & 0xff)
    }

    /// Whether it has that flag.
    #[inline(always)]
    pub fn is(self, flag: u32) -> bool {
        self.head & flag != 0
    }
}

impl Pattern {
    /// It shares no key with the rows above.
    pub const PLAIN: u32 = 0;
    /// It takes what they leave.
    pub const ELSE: u32 = 1;
    /// It encodes, and never decodes.
    pub const ALSO: u32 = 2;
}

impl Store {
    /// It serves the whole program.
    pub const GLOBAL: u32 = 1;
    /// It has instructions.
    pub const OPS: u32 = 2;
}

impl Hole {
    /// As much of `style` as reading depends on, in one word.
    pub fn style_word(style: Style) -> u32 {
        match style {
            Style::Integer { radix, prefix, plus, .. } => radix | u32::from(prefix) << 8 | u32::from(plus) << 9,
            Style::Float { exponent, fraction } => exponent << 8 | fraction << 16,
        }
    }

    /// How its number is written.
    #[inline]
    pub fn style(self) -> Style {
        match self.style.to_le_bytes().map(u32::from) {
            [0, exponent, fraction, _] => Style::Float { exponent, fraction },
            [radix, flags, ..] => {
                Style::Integer { radix, prefix: flags & 1 != 0, upper: false, plus: flags & 2 != 0, digits: 1 }
            }
        }
    }
}

/// An entry of a store. No node has the same number, so facts about both share one table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell(pub u32);

impl Cell {
    /// That entry.
    #[inline(always)]
    pub const fn new(store: u32, index: u32) -> Self {
        Self(1 << 31 | store << 16 | index)
    }

    /// The cell that the subject of a fact is, unless it is a node.
    pub const fn of_subject(subject: u32) -> Option<Self> {
        if subject >> 31 == 1 { Some(Self(subject)) } else { None }
    }

    /// The number of its store.
    #[inline(always)]
    pub const fn store(self) -> u32 {
        self.0 >> 16 & 0x7fff
    }

    /// Its index there.
    #[inline(always)]
    pub const fn index(self) -> u32 {
        self.0 & 0xffff
    }
}

/// Adjacent bits: the lowest in bits 0-7, and how many above those.
#[derive(Clone, Copy, Debug)]
pub struct Run(pub u32);

impl Run {
    /// `width` bits from bit `low` on.
    pub const fn new(low: u32, width: u32) -> Self {
        Self(low | width << 8)
    }

    /// The lowest bit.
    #[inline(always)]
    pub const fn low(self) -> u32 {
        self.0 & 127
    }

    /// How many bits.
    #[inline(always)]
    pub const fn width(self) -> u32 {
        self.0 >> 8
    }
}

/// The words of a program, and the strings that they point into.
#[derive(Clone, Copy, Debug)]
pub struct Program<'a> {
    /// The records.
    pub words: &'a [Word],
    /// The strings, one after another.
    pub text: &'a str,
}

impl<'a> Program<'a> {
    #[inline(always)]
    pub(crate) fn record<const N: usize>(self, at: u32) -> &'a [Word; N] {
        self.words[at as usize..at as usize + N].try_into().unwrap_or(&[[0; 4]; N])
    }

    /// The word at `at`.
    #[inline(always)]
    pub fn word(self, at: u32) -> u32 {
        u32::from_le_bytes(self.words[at as usize])
    }

    /// The number of four words at `at`.
    #[inline(always)]
    pub fn number(self, at: u32) -> u128 {
        u128::from_le_bytes(self.record::<4>(at).as_flattened().try_into().unwrap_or_default())
    }

    /// The mask and the value at `at`.
    #[inline(always)]
    pub fn known_bits<V: Value>(self, at: u32) -> KnownBits<V> {
        KnownBits { mask: self.number(at), value: self.number(at + 4).into() }
    }

    /// The words of the list at `at`.
    #[inline(always)]
    pub fn list(self, at: u32) -> &'a [Word] {
        &self.words[at as usize + 1..][..self.word(at) as usize]
    }

    /// The items of the list at `at`, which have `N` words each.
    #[inline(always)]
    pub fn items<const N: usize>(self, at: u32) -> impl ExactSizeIterator<Item = [u32; N]> + Clone + use<'a, N> {
        self.list(at).as_chunks::<N>().0.iter().map(|item| core::array::from_fn(|at| u32::from_le_bytes(item[at])))
    }

    /// Word `index` of the list at `at`.
    #[inline(always)]
    pub fn item(self, at: u32, index: u32) -> u32 {
        self.word(at + 1 + index)
    }

    /// The string of `len` bytes from `at` on.
    #[inline(always)]
    pub fn string(self, at: u32, len: u32) -> &'a str {
        &self.text[at as usize..][..len as usize]
    }

    /// The store of that number.
    #[inline(always)]
    pub fn store(self, store: u32) -> Store {
        Store::read(self, STORES + 1 + store * Store::WORDS)
    }

    /// The left side of row `index` of the table at `table`.
    #[inline(always)]
    pub fn pattern(self, table: u32, index: u32) -> Pattern {
        Pattern::read(self, table + Table::WORDS + index * Pattern::WORDS)
    }

    /// The keys of `pattern`.
    #[inline(always)]
    pub fn keys<V: Value>(self, pattern: Pattern) -> impl ExactSizeIterator<Item = KnownBits<V>> + Clone + use<'a, V> {
        self.items(pattern.keys).map(move |[at]| self.known_bits(at))
    }

    /// The guard of row `index` of the node `row`, if it has one.
    #[inline]
    pub fn guard(self, row: u32, index: u32) -> Option<Guard> {
        let guards = self.list(row + Node::WORDS).as_chunks::<{ Guard::WORDS as usize }>().0;
        let found = guards.binary_search_by_key(&index, |guard| u32::from_le_bytes(guard[0])).ok()?;
        Some(Guard::read(self, row + Node::WORDS + 1 + found as u32 * Guard::WORDS))
    }

    /// The least row from `from` on whose text may stand at `at` in `line`, by the trie at `root`.
    pub fn next_start(self, root: u32, line: &[u8], at: usize, from: u32) -> Option<u32> {
        let mut least = None::<u32>;
        let mut offer = |starts: u32| {
            let starts = self.list(starts).as_chunks::<{ Start::WORDS as usize }>().0;
            let starts = starts[starts.partition_point(|start| u32::from_le_bytes(start[0]) < from)..].iter();
            let mut better = starts
                .map(|start| start.map(u32::from_le_bytes))
                .take_while(|[row, ..]| least.is_none_or(|least| *row < least));
            let found =
                better.find(|&[_, start, len]| super::tokens::literal(line, at, self.string(start, len)).is_ok());
            least = found.map(|[row, ..]| row).or(least);
        };
        for node in self.path(root, &line[at..]) {
            match node.crowd {
                0 if self.word(node.starts) == 0 => {}
                0 => offer(node.starts),
                crowd => {
                    offer(Trie::read(self, crowd).starts);
                    let within = (at..line.len()).flat_map(|from| self.path(crowd, &line[from..]).skip(1));
                    within.for_each(|node| offer(node.starts));
                }
            }
        }
        least
    }

    /// The nodes of the strings that the letters of `text` begin with, shortest first.
    #[inline]
    fn path(self, root: u32, text: &[u8]) -> impl Iterator<Item = Trie> {
        let mut letters = text.iter().filter(|byte| !byte.is_ascii_whitespace()).map(u8::to_ascii_lowercase);
        core::iter::successors(Some(Trie::read(self, root)), move |node| {
            let letter = u32::from(letters.next()?);
            self.items(node.edges).find(|[each, _]| *each == letter).map(|[_, next]| Trie::read(self, next))
        })
    }
}
