//! What a program is a sequence of: words and bundles, and the storage that they read.

use super::{About, DefaultLine, FormatId, Typed, UnitId, Word};
use crate::bits::{Bits, Cube};
use crate::source::Span;
use crate::term::{StoreId, TermId, TextId};

/// What a store, or a field of a slot, is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It is an instruction.
    Op,
    /// It is other data.
    Data,
    /// The assembler fills it as instructions need.
    Pool,
}

/// A pool or slot. Its width and count are in its [`crate::term::Shape`].
#[derive(Clone, Debug)]
pub struct Store {
    /// Its name, prose and place.
    pub about: About,
    /// What it is for.
    pub role: Role,
    /// The word or bundle that carries it; nothing for a program's pool.
    pub owner: Option<UnitId>,
    /// Whether it is declared with a count.
    pub is_array: bool,
    /// Its entry number [`crate::term::Term::Index`].
    pub entry: Typed,
    /// The value of that entry where nothing claims it, from `default NAME = ...`.
    pub default: Option<TermId>,
    /// Whether it is or has an instruction. A layout must carry exactly the entries of it that are given.
    pub has_ops: bool,
}

impl Store {
    /// How a description names that entry: `tuple[2]`, or just `header`.
    pub fn entry_name(&self, index: u32) -> String {
        if self.is_array { format!("{}[{index}]", self.about.name) } else { self.about.name.clone() }
    }
}

/// A bundle; or a word, as a bundle with one slot, and a layout for each of its sizes from the shortest up.
#[derive(Clone, Debug)]
pub struct Unit {
    /// The word's format, or the bundle's [`super::Kind::Bundle`], which has its name and opening line.
    pub format: FormatId,
    /// Whether it is a bundle.
    pub is_bundle: bool,
    /// A bundle's size is a multiple of so many bytes, and a word has at least so many.
    pub granule: usize,
    /// Its slots, as declared.
    pub stores: Vec<StoreId>,
    /// The lines that a slot's entry has in a listing, slot by slot.
    pub lines: Vec<Line>,
    /// The words in its slots that are no instructions, each named for its slot or field. Their fixed bits
    /// and `where` lines decide whether the bundle is valid.
    pub parts: Vec<Line>,
    /// The defaults of each slot's entry number [`crate::term::Term::Index`], those of its format included.
    pub defaults: Vec<(StoreId, DefaultLine)>,
    /// Its pieces.
    pub pieces: Vec<Piece>,
    /// The lines of its `layout` block.
    pub layout_lines: Vec<About>,
    /// Every combination that those stand for. The earlier is preferred in both directions.
    pub layouts: Vec<Layout>,
}

impl Unit {
    /// The bytes of each of its layouts.
    pub fn sizes(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.layouts.iter().map(|layout| layout.size)
    }
}

/// A word within entry number [`crate::term::Term::Index`] of a slot.
#[derive(Clone, Debug)]
pub struct Line {
    /// The name of the field, or else of the slot.
    pub name: String,
    /// What it is for.
    pub role: Role,
    /// The slot.
    pub store: StoreId,
    /// Where it lies in the entry.
    pub bits: Bits,
    /// The word.
    pub word: Word,
    /// The word's text, if its format has one. It does not print unless the format takes the word.
    pub text: Option<TextId>,
    /// What is printed before its text.
    pub before: String,
    /// What is printed after it.
    pub after: String,
}

impl Line {
    /// Whether it has the same texts as `other`.
    pub fn is_like(&self, other: &Self) -> bool {
        self.word.format == other.word.format && self.before == other.before
    }
}

/// A physical part of a bundle.
#[derive(Clone, Debug)]
pub struct Piece {
    /// Its name, prose and place.
    pub about: About,
    /// Its bits.
    pub width: u32,
    /// Its lines, each named by its right side as written, such as `tuple[0][0-74]`, `last` or `unused`.
    /// A `rest` line has the bits that remain.
    pub lines: Vec<(About, Bits)>,
}

/// One arrangement of a bundle's bytes.
///
/// Positions count in the *image*: bit `8 * n + k` is bit `k` of byte `n`, whatever the byte order. Bits
/// that are neither fixed nor moved are spare: encoding makes them 0, and listings keep them.
#[derive(Clone, Debug)]
pub struct Layout {
    /// Its bytes.
    pub size: usize,
    /// Which of [`Unit::layout_lines`] it comes from.
    pub line: usize,
    /// Whether it takes an `else`, and so may match what an earlier layout matches.
    pub is_else: bool,
    /// How many entries it carries of each of [`Unit::stores`].
    pub lens: Vec<u32>,
    /// The constants, for each 128 bits of the image.
    pub fixed: Vec<Cube>,
    /// Where the slots' bits lie.
    pub moves: Vec<Move>,
    /// Its elements, in stream order.
    pub elements: Vec<Element>,
}

/// Adjacent bits of an entry that are adjacent in the image too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The slot.
    pub store: StoreId,
    /// Its entry.
    pub entry: u32,
    /// The lowest bit in the entry.
    pub low: u32,
    /// The lowest bit in the image.
    pub at: u32,
    /// How many bits.
    pub width: u32,
    /// Which of [`Layout::elements`] carries them.
    pub element: u32,
    /// The piece's line, or the element.
    pub span: Span,
}

/// A piece, slice or padding within a layout.
#[derive(Clone, Debug)]
pub struct Element {
    /// As it is written in the layout's line.
    pub span: Span,
    /// Which of [`Unit::pieces`] it is, if any.
    pub piece: Option<usize>,
    /// How many bits of the stream come before it.
    pub offset: u32,
    /// Its bits.
    pub width: u32,
}
