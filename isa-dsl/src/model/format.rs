//! Formats, enums and their members.

use super::{About, Effects, FormatId, Role, Typed, UnitId, Word};
use crate::bits::{Bits, Cube, ones};
use crate::source::Span;
use crate::term::{Mode, TermId, TextId};

/// What kind of item a [`Format`] is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// `format`; it may have no bits.
    #[default]
    Format,
    /// `fields`, which others choose from.
    Fields,
    /// An `enum` of values.
    Enum,
    /// An `enum` whose rows are instructions, each with a format.
    Opcodes,
    /// The format that a row of that opcode table makes by having a text or a width of its own. It has the row's name.
    Row(FormatId),
    /// The values, tables and text of that bundle. It has no bits.
    Bundle(UnitId),
    /// The `length` item.
    Length,
}

/// A word of bits, and all that is derived from them. Inherited members are included.
#[derive(Clone, Debug, Default)]
pub struct Format {
    /// Its name, prose and place.
    pub about: About,
    /// Its kind.
    pub kind: Kind,
    /// Whether it is an enum that was declared with `modifier`.
    pub is_modifier: bool,
    /// Whether the resolver found a mistake in it. The checker then leaves it alone.
    pub broken: bool,
    /// Its bits; 0 to 128.
    pub width: u32,
    /// For the format of a row that is narrower than its table, the bits that lie past its end.
    pub absent: u128,
    /// Its `tail` lines, in stream order.
    pub tails: Vec<Tail>,
    /// How its size is found, if it has tails, or is an opcode table with a row that is narrower or has tails.
    pub sizing: Option<Sizing>,
    /// What it extends.
    pub base: Option<FormatId>,
    /// Its parameters; the first is the argument [`crate::term::FIRST_PARAMETER`].
    pub parameters: Vec<Value>,
    /// Every line that has a position.
    pub fields: Vec<Field>,
    /// Whether `rest` makes the remaining bits [`Content::Unknown`] or [`Content::Unused`].
    pub rest: Option<(Content, About)>,
    /// Computed values, the given columns of tables, and an enum's attributes.
    pub values: Vec<Value>,
    /// Its tables. An enum has one for each header, and they share their `row`.
    pub tables: Vec<TableLines>,
    /// An enum's rows, in the order of `row`.
    pub variants: Vec<Variant>,
    /// An enum's [`crate::term::Term::Row`]. An opcode table's key is its own bits.
    pub row: Option<TermId>,
    /// Its text, with its defaults and warnings. That of a format does not test `fixed` or `conditions`.
    pub text: Option<TextId>,
    /// Its `text` lines, or a row's text cell, as written.
    pub templates: Vec<(Mode, Span)>,
    /// For a plain format, the mnemonic as an instruction: a text, or a word of an enum.
    pub mnemonic: Option<Typed>,
    /// Its fixed bits, other than those under a condition.
    pub fixed: Cube,
    /// Its `where` lines, and fixed bits under a condition.
    pub conditions: Vec<Rule>,
    /// Its `warn` lines.
    pub warnings: Vec<Rule>,
    /// Its `default` lines, then the defaults and fixed bits of the formats of its fields.
    pub defaults: Vec<DefaultLine>,
    /// Its operands and flow, as an instruction; or the flow of a bundle.
    pub effects: Effects,
}

impl Format {
    /// The field of that name.
    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.about.name == name && field.value().is_some())
    }

    /// Its fields that have a name, each with its value.
    pub fn named_fields(&self) -> impl Iterator<Item = (&Field, &Typed)> {
        self.fields.iter().filter_map(|field| Some((field, field.value()?)))
    }

    /// The rows of an enum that decode and have a name, each with its index.
    pub fn named_rows(&self) -> impl Iterator<Item = (usize, &Variant)> {
        self.variants.iter().enumerate().filter(|(_, variant)| variant.is_named())
    }

    /// The bytes that a word of it can have, rising. For an opcode table, see [`Self::sizing`].
    pub fn sizes(&self) -> Vec<usize> {
        let whole = (self.width - self.absent.count_ones()).div_ceil(8) as usize;
        self.tails.iter().map(|tail| tail.start).chain([whole]).collect()
    }

    /// The bits that its fields, and the columns that it tests by position, account for; and those that it lacks.
    pub fn accounted(&self) -> u128 {
        let tested = self.tables.iter().flat_map(|table| &table.tested).filter_map(|column| column.position.as_ref());
        self.fields.iter().map(|field| &field.bits).chain(tested).fold(self.absent, |mask, bits| mask | bits.mask())
    }
}

/// Bytes at the end of a word that are present only if a bit says so, and read as zero otherwise.
#[derive(Clone, Debug)]
pub struct Tail {
    /// Its prose and line.
    pub about: About,
    /// The bytes of the word that come before it.
    pub start: usize,
    /// Where it lies.
    pub bits: Bits,
    /// The words that have it, if they have the tails before it.
    pub flag: Cube,
}

/// The size of a word that may be shorter than its format. The terms read only its own bits.
///
/// To decode, try the sizes from the longest down: read so many bytes, fill the word up with zeros, and take it if
/// `size` agrees.
#[derive(Clone, Debug)]
pub struct Sizing {
    /// The bytes that it can have, rising.
    pub sizes: Vec<usize>,
    /// Its bytes; `none` for an unknown opcode.
    pub size: TermId,
    /// The word as it is written: with the flag of each tail that has a bit set.
    pub written: TermId,
}

/// A line with a position.
#[derive(Clone, Debug)]
pub struct Field {
    /// Only a [`Content::Value`] has a name.
    pub about: About,
    /// Where it lies.
    pub bits: Bits,
    /// What it holds.
    pub content: Content,
    /// Whether its type is `flag`, so that it prints as a dot and its name where it is set.
    pub is_flag: bool,
    /// Whether it may overlap.
    pub shared: bool,
    /// In a conditional layout: 1 where the field exists and 0 elsewhere, and the condition as written.
    pub condition: Option<(TermId, String)>,
    /// `op` or `pool`, if it is marked so.
    pub role: Option<Role>,
}

impl Field {
    /// Its value, if it has a name.
    pub fn value(&self) -> Option<&Typed> {
        if let Content::Value { value, .. } = &self.content { Some(value) } else { None }
    }
}

/// What some bits hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// A named value: the bits, signed or not, times `scale`, plus `offset`.
    Value {
        /// The result. It is `none` where the field's condition does not hold.
        value: Typed,
        /// Whether the bits are two's complement.
        signed: bool,
        /// At least 1.
        scale: i128,
        /// Added last.
        offset: i128,
    },
    /// That number, always.
    Fixed(u128),
    /// Nobody knows.
    Unknown,
    /// Nothing reads them.
    Unused,
}

/// A name for an expression.
#[derive(Clone, Debug)]
pub struct Value {
    /// Its name, prose and place.
    pub about: About,
    /// What it stands for.
    pub value: Typed,
    /// The expression of a `name = expression` line; nothing for a column or parameter.
    pub expression: Option<Span>,
}

/// A table as it is written.
#[derive(Clone, Debug)]
pub struct TableLines {
    /// Its prose, and its header line.
    pub about: About,
    /// Its [`crate::term::Term::Row`], unless everything in it is constant.
    pub row: TermId,
    /// The tested columns, but for `if`.
    pub tested: Vec<Tested>,
    /// Whether there is an `if` column.
    pub has_guards: bool,
    /// The names of the given columns.
    pub given: Vec<String>,
    /// Its rows.
    pub rows: Vec<RowLine>,
}

/// A tested column.
#[derive(Clone, Debug)]
pub struct Tested {
    /// Its heading.
    pub span: Span,
    /// What is tested.
    pub value: Typed,
    /// The bits of the word, if the heading is a position.
    pub position: Option<Bits>,
    /// Where the column lies in the key. If the value can be `none`, the top bit says that it is not.
    pub key: Bits,
}

/// A row as it is written.
#[derive(Clone, Debug)]
pub struct RowLine {
    /// Its prose and line.
    pub about: About,
    /// Its index in the table's `row`.
    pub index: u32,
    /// Its standing.
    pub mode: Mode,
    /// The cells on the left, with `if` last. A span may be empty.
    pub tested: Vec<Span>,
    /// The cells on the right. A span may be empty.
    pub given: Vec<Span>,
}

/// A row of an enum.
#[derive(Clone, Debug)]
pub struct Variant {
    /// The whole name, such as `add/imm`; empty for a `?` row. Only `also` rows repeat one.
    pub about: About,
    /// The name up to its slash.
    pub mnemonic: String,
    /// Its standing.
    pub mode: Mode,
    /// The enum's own bits in the words that it can match, the preferred first. Those of an opcode
    /// include its format's fixed bits.
    pub cubes: Vec<Cube>,
    /// Whether more than `cubes` decides: a guard, a `where` line or a column that is not its own bits.
    pub conditional: bool,
    /// The bits that its cells test. An `x` digit or `_` tests none, and a range tests all of its column.
    pub tested: u128,
    /// An opcode's format.
    pub word: Option<Word>,
    /// What it prints.
    pub text: Option<TextId>,
    /// If it has an `effects` cell, all that then holds, over the arguments of its format.
    pub effects: Option<Effects>,
}

impl Variant {
    /// Whether it decodes, and has a name.
    pub fn is_named(&self) -> bool {
        self.mode != Mode::Also && !self.about.name.is_empty()
    }

    /// Its least and its greatest value, in an enum of `width` bits.
    pub fn bounds(&self, width: u32) -> Option<(u128, u128)> {
        let highest = self.cubes.iter().map(|cube| cube.value | ones(width) & !cube.mask).max()?;
        Some((self.cubes.iter().map(|cube| cube.value).min()?, highest))
    }
}

/// A `where` or `warn` line.
#[derive(Clone, Debug)]
pub struct Rule {
    /// The name is the message.
    pub about: About,
    /// The condition.
    pub condition: TermId,
}

/// A `default` line.
#[derive(Clone, Debug)]
pub struct DefaultLine {
    /// The line.
    pub span: Span,
    /// What it fills.
    pub target: TermId,
    /// With what.
    pub value: TermId,
}
