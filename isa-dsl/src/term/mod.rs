//! The few operations that all meaning is made of.
//!
//! A [`Term`] computes an integer or `none`, and a [`Text`] emits characters. Both are interned, so equal
//! ones have equal ids, and both are closed under substitution. Values are inlined wherever they are
//! used; only texts call one another. The interpreter evaluates them, the Rust back end prints them, and
//! the assembler runs them backwards.

mod build;
mod eval;
#[cfg(feature = "traces")]
mod flat;
mod operator;
mod print;
mod recall;
mod substitute;
mod support;
mod text;

use std::ops::Index;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

pub use eval::Scene;
#[cfg(feature = "traces")]
pub use flat::{Flat, FlatCode, Probe};
pub use isa_runtime::__private::encoder::{Operator, Style};
pub use isa_runtime::__private::float;
pub use operator::can_fail;
pub use print::{Namer, Naming, Printer, Target};
pub use recall::Recall;
pub use substitute::Substitution;
pub use support::Support;
pub use text::{Base, Label, Text, TextFacts};

use crate::bits::{Bits, Cube, Range, ones, subsets};
use crate::dispatch::{Candidate, Dispatch};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(pub u32);

        impl $name {
            /// As an index.
            #[inline]
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}
pub(crate) use ids;

ids! {
    /// Names a [`Term`].
    TermId,
    /// Names a [`Text`].
    TextId,
    /// Names a [`Table`].
    TableId,
    /// Names a fixed string. It is also that string's value, where a term passes one on.
    SymbolId,
    /// Names a pool or slot.
    StoreId,
}

/// The argument that holds a format's own bits.
pub const SELF_ARG: u32 = 0;
/// The argument that holds the mnemonic, as a symbol.
pub const NAME_ARG: u32 = 1;
/// The argument that holds a format's first parameter.
pub const FIRST_PARAMETER: u32 = 2;

/// An integer, or `none`. An operand that is `none` makes the result `none`, unless stated.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Term {
    /// A number.
    Const(i128),
    /// No value.
    None,
    /// An argument of the enclosing format, and what it can be. It is never `none`.
    Arg(u32, Range),
    /// The address of the word or bundle.
    Here,
    /// The address after it.
    End,
    /// The array index of the line at hand.
    Index,
    /// How many entries a store has.
    Len(StoreId),
    /// The first 64 bits of code at an address, filled up with zeros; `none` outside the code.
    Code(TermId),
    /// An entry of a store; `none` if it is missing.
    Entry(StoreId, TermId),
    /// Some bits of a value, as an unsigned number.
    Gather(TermId, Bits),
    /// An unsigned value of that width, read as two's complement.
    Signed(TermId, u32),
    /// So many low bits of each value, low part first.
    Join(Arc<[(TermId, u32)]>),
    /// So many low bits of a value, with a 1 above them; 0 if it is `none`.
    Maybe(TermId, u32),
    /// A value, or `none` if it is outside the range.
    Fit(TermId, Range),
    /// Arithmetic, a comparison or a connective.
    Binary(Operator, TermId, TermId),
    /// The first value, or the second where it is `none`.
    Or(TermId, TermId),
    /// The index of the first row whose pattern matches the key and whose guard is neither 0 nor
    /// `none`. There are guards only for the rows that have one, by rising row.
    Row(TableId, TermId, Arc<[(u32, TermId)]>),
    /// The cell that a [`Term::Row`] selects.
    Pick(TermId, Arc<[TermId]>),
}

/// How a row stands to those above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    /// It shares no word with them.
    Plain,
    /// It takes what they leave.
    Else,
    /// It encodes, and never decodes.
    Also,
}

/// The left side of one row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    /// The keys that match. Encoding prefers the first.
    pub cubes: Vec<Cube>,
    /// Its standing.
    pub mode: Mode,
    /// Whether it has a guard too.
    pub guarded: bool,
}

/// The left side of a table.
#[derive(Debug)]
pub struct Table {
    /// The key's width.
    pub width: u32,
    /// In order.
    pub rows: Arc<[Pattern]>,
    /// Whether some row takes every key.
    pub total: bool,
    dispatch: OnceLock<Dispatch>,
    /// For a narrow key, one more than the row of each value; 0 where there is none.
    direct: OnceLock<Box<[u16]>>,
}

/// A table whose key has no more bits than this finds its row by indexing an array.
const DIRECT_BITS: u32 = 10;

impl Table {
    /// The row for `key`, if no row has a guard.
    #[inline]
    pub fn row_of(&self, key: u128) -> Option<u32> {
        if self.width > DIRECT_BITS || self.rows.len() >= u16::MAX.into() {
            return self.dispatch().find(|_| key, |_| true);
        }
        let rows = self.direct.get_or_init(|| self.direct_rows());
        u32::from(rows[key as usize & (rows.len() - 1)]).checked_sub(1)
    }

    /// The bits of the key that any row tests.
    pub fn tested(&self) -> u128 {
        self.rows.iter().flat_map(|row| &row.cubes).fold(0, |mask, cube| mask | cube.mask)
    }

    #[cold]
    fn direct_rows(&self) -> Box<[u16]> {
        let mut rows = vec![0; 1 << self.width];
        // The earlier row wins, so it is written later.
        for (row, pattern) in self.rows.iter().enumerate().rev().filter(|(_, pattern)| pattern.mode != Mode::Also) {
            for cube in &pattern.cubes {
                let keys = subsets(ones(self.width) & !cube.mask).map(|free| (cube.value | free) as usize);
                keys.for_each(|key| rows.get_mut(key).into_iter().for_each(|slot| *slot = row as u16 + 1));
            }
        }
        rows.into()
    }

    /// The tree that finds the row for a key.
    #[inline]
    pub fn dispatch(&self) -> &Dispatch {
        self.dispatch.get_or_init(|| {
            let decoding = self.rows.iter().zip(0..).filter(|(pattern, _)| pattern.mode != Mode::Also);
            let candidates = decoding.flat_map(|(pattern, row)| {
                pattern.cubes.iter().map(move |&cube| Candidate { row, chunks: vec![cube], guarded: pattern.guarded })
            });
            Dispatch::new(candidates.collect())
        })
    }
}

/// What a term or text reads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reads(u64);

impl Reads {
    /// [`Term::Here`] or [`Term::End`].
    pub const ADDRESS: Self = Self(1 << 32);
    /// [`Term::Code`].
    pub const CODE: Self = Self(1 << 33);
    /// A program's pool.
    pub const POOL: Self = Self(1 << 34);
    /// A bundle's slot.
    pub const SLOT: Self = Self(1 << 35);
    /// [`Term::Index`].
    pub const INDEX: Self = Self(1 << 36);
    /// [`Term::Len`].
    pub const LEN: Self = Self(1 << 37);
    /// A text has a label, whose name a listing supplies.
    pub const LABEL: Self = Self(1 << 38);
    /// Any argument.
    pub const ARGS: Self = Self(u32::MAX as u64);
    /// Anything but arguments and the names of labels.
    pub const CONTEXT: Self = Self(0x3f << 32);

    /// One argument. Those from 31 on, which only traces have, count as one.
    pub const fn arg(index: u32) -> Self {
        Self(1 << if index < 31 { index } else { 31 })
    }

    /// Whether any of `other` is read.
    #[inline]
    pub const fn any(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// All but `other`.
    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl std::ops::BitOr for Reads {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// What is known of a term without running it.
#[derive(Clone, Copy, Debug)]
pub struct Facts {
    /// Its values.
    pub range: Range,
    /// Whether it can be `none`.
    pub fallible: bool,
    /// What it reads.
    pub reads: Reads,
    /// The longest chain of operations in it.
    pub depth: u32,
    /// How many operations it has, written out in full.
    pub size: u32,
    /// The most of them that one evaluation runs.
    pub work: u32,
}

/// What terms need to know of a pool or slot.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// Bits in an entry.
    pub width: u32,
    /// The most entries.
    pub count: u32,
    /// Where its entries start in [`Scene::cells`].
    pub first_cell: usize,
    /// Whether it serves the whole program, rather than one bundle.
    pub global: bool,
}

/// The arena of terms, texts, tables and symbols.
#[derive(Clone, Debug, Default)]
pub struct Terms {
    terms: Vec<Term>,
    facts: Vec<Facts>,
    methods: Vec<eval::Method>,
    term_ids: FxHashMap<Term, TermId>,
    texts: Vec<Text>,
    text_facts: Vec<TextFacts>,
    text_ids: FxHashMap<Text, TextId>,
    tables: Vec<Arc<Table>>,
    table_ids: FxHashMap<(u32, Arc<[Pattern]>), TableId>,
    symbols: Vec<Arc<str>>,
    symbol_ids: FxHashMap<Arc<str>, SymbolId>,
    shapes: Vec<Shape>,
}

impl Terms {
    /// How many terms there are.
    pub fn count(&self) -> usize {
        self.terms.len()
    }

    /// How many texts there are.
    pub fn text_count(&self) -> usize {
        self.texts.len()
    }

    /// What is known of `term`.
    #[inline]
    pub fn facts(&self, term: TermId) -> &Facts {
        &self.facts[term.index()]
    }

    /// The number, if `term` is one.
    #[inline]
    pub fn as_const(&self, term: TermId) -> Option<i128> {
        if let Term::Const(value) = self[term] { Some(value) } else { None }
    }

    /// The cell of that row, if `term` is a [`Term::Pick`]; any other term is the same in every row.
    #[inline]
    pub fn cell(&self, term: TermId, row: i128) -> TermId {
        if let Term::Pick(_, cells) = &self[term] { cells[row as usize] } else { term }
    }

    /// The terms that `term` is made of.
    pub fn operands(&self, term: TermId) -> Vec<TermId> {
        self[term].operands()
    }

    /// Interns a string.
    pub fn symbol(&mut self, text: &str) -> SymbolId {
        if let Some(&id) = self.symbol_ids.get(text) {
            return id;
        }
        let (id, text) = (SymbolId(self.symbols.len() as u32), Arc::<str>::from(text));
        self.symbols.push(text.clone());
        self.symbol_ids.insert(text, id);
        id
    }

    /// Interns the left side of a table.
    pub fn table(&mut self, width: u32, rows: Vec<Pattern>) -> TableId {
        *self.table_ids.entry((width, rows.into())).or_insert_with_key(|(_, rows)| {
            let certain = rows.iter().filter(|row| row.mode != Mode::Also && !row.guarded);
            let cubes: Vec<Cube> = certain.flat_map(|row| row.cubes.iter().copied()).collect();
            let total = Cube::ANY.outside(&cubes, &mut (1 << 16)) == Some(None);
            self.tables.push(Arc::new(Table {
                width,
                rows: rows.clone(),
                total,
                dispatch: OnceLock::new(),
                direct: OnceLock::new(),
            }));
            TableId(self.tables.len() as u32 - 1)
        })
    }

    /// Declares a pool or slot.
    pub fn store(&mut self, width: u32, count: u32, global: bool) -> StoreId {
        self.shapes.push(Shape { width, count, first_cell: self.cell_count(), global });
        StoreId(self.shapes.len() as u32 - 1)
    }

    /// How many entries all stores have together.
    pub fn cell_count(&self) -> usize {
        self.shapes.last().map_or(0, |last| last.first_cell + last.count as usize)
    }
}

impl Term {
    /// The terms that it is made of.
    pub fn operands(&self) -> Vec<TermId> {
        match self {
            Self::Const(_) | Self::None | Self::Arg(..) | Self::Here | Self::End | Self::Index | Self::Len(_) => vec![],
            Self::Code(x)
            | Self::Entry(_, x)
            | Self::Gather(x, _)
            | Self::Signed(x, _)
            | Self::Maybe(x, _)
            | Self::Fit(x, _) => {
                vec![*x]
            }
            Self::Join(parts) => parts.iter().map(|(part, _)| *part).collect(),
            Self::Binary(_, a, b) | Self::Or(a, b) => vec![*a, *b],
            Self::Row(_, key, guards) => std::iter::once(*key).chain(guards.iter().map(|(_, guard)| *guard)).collect(),
            Self::Pick(row, cells) => std::iter::once(*row).chain(cells.iter().copied()).collect(),
        }
    }
}

/// The guard of `row`, among those of a [`Term::Row`].
#[inline]
pub fn guard_of(guards: &[(u32, TermId)], row: u32) -> Option<TermId> {
    guards.binary_search_by_key(&row, |(each, _)| *each).ok().map(|at| guards[at].1)
}

macro_rules! index {
    ($owner:ty: $($id:ty => $field:ident: $item:ty,)*) => {$(
        impl Index<$id> for $owner {
            type Output = $item;

            #[inline]
            fn index(&self, id: $id) -> &$item {
                &self.$field[id.index()]
            }
        }
    )*};
}
pub(crate) use index;

index! { Terms:
    TermId => terms: Term,
    TextId => texts: Text,
    TableId => tables: Table,
    SymbolId => symbols: str,
    StoreId => shapes: Shape,
}
