//! A description with its names resolved: what the checker, the plans and the pages are made from.
//!
//! Terms in a [`Format`] are written over that format's arguments: its own bits, the mnemonic and its
//! parameters. Positions count from the lowest bit, whatever the description's `bit_order`.

mod effects;
mod format;
mod spelling;
mod unit;

use std::ops::Index;

pub use effects::*;
pub use format::*;
pub use spelling::*;
pub use unit::*;

use crate::bits::{Bits, Run, ones};
use crate::diagnostic::Diagnostic;
use crate::source::Span;
use crate::term::{Base, StoreId, SymbolId, TermId, Terms, TextId, ids, index};

ids! {
    /// Names a [`Format`].
    FormatId,
    /// Names a [`Unit`].
    UnitId,
}

/// One revision of a description.
#[derive(Clone, Debug, Default)]
pub struct Model {
    /// The root file's name, less its extension.
    pub name: String,
    /// Each run of `//!` lines, in reading order. The names are empty.
    pub prose: Vec<About>,
    /// Every revision that is declared. The last is the default.
    pub revisions: Vec<About>,
    /// The index of this one, if any is declared.
    pub revision: Option<usize>,
    /// Whether the first byte of a word is its highest.
    pub big_endian: bool,
    /// Whether the description calls a word's highest bit 0.
    pub msb0: bool,
    /// The bytes that an address counts in listings and assembly, if it says.
    pub address_unit: Option<u32>,
    /// The ELF files that it is for, if it says.
    pub elf: Option<ElfTarget>,
    /// Formats, enums, field lists and bundles in reading order, then the formats that rows make.
    pub formats: Vec<Format>,
    /// Pools and slots.
    pub stores: Vec<Store>,
    /// The register files, by rising index.
    pub registers: Vec<RegisterFile>,
    /// Bundles, and the words that `code` lists.
    pub units: Vec<Unit>,
    /// What `code` lists.
    pub code: Vec<UnitId>,
    /// The `length` item, and its value `bits`.
    pub length: Option<(FormatId, TermId)>,
    /// The `alias` lines.
    pub aliases: Vec<Alias>,
    /// The `numbers` lines.
    pub numbers: Vec<Numbers>,
    /// The `test` lines.
    pub tests: Vec<Test>,
    /// What `isa check` warns of. The description works all the same.
    pub warnings: Vec<Diagnostic>,
    /// For editors: where a name stands, and where what it means is defined. A definition is linked to another whose
    /// name it must keep, such as a parameter and the field that is passed to it by name. Pairs may repeat.
    pub links: Vec<(Span, Span)>,
    /// Whether a text shows a value that can only be solved by trying its bits. The solver asks when it first matters.
    pub needs_enumeration: std::sync::OnceLock<bool>,
    /// What all the ids of terms and texts refer to.
    pub terms: Terms,
}

index! { Model:
    FormatId => formats: Format,
    StoreId => stores: Store,
    UnitId => units: Unit,
}

impl Model {
    /// The formats, each with its id.
    pub fn formats(&self) -> impl Iterator<Item = (FormatId, &Format)> {
        (0..).map(FormatId).zip(&self.formats)
    }

    /// The text of one of the lines of a unit, or else of its opening line.
    pub fn text_of_line(&self, (unit, line): (UnitId, Option<usize>)) -> Option<crate::term::TextId> {
        line.map_or(self[self[unit].format].text, |line| self[unit].lines[line].text)
    }

    /// Whether `code` lists a bundle.
    pub fn has_bundles(&self) -> bool {
        self.code.iter().any(|&unit| self[unit].is_bundle)
    }

    /// The bytes that each word of `code` can have. Sizes may repeat.
    pub fn word_sizes(&self) -> impl Iterator<Item = usize> {
        self.code.iter().map(|&unit| &self[unit]).filter(|unit| !unit.is_bundle).flat_map(Unit::sizes)
    }

    /// The bits of a word of `width` bits that follow its first `size` bytes in the stream.
    pub fn bits_past(&self, width: u32, size: usize) -> u128 {
        let kept = width.min(8 * size as u32);
        if self.big_endian { ones(width - kept) } else { ones(width) & !ones(kept) }
    }

    /// The first `size` bytes of `word`, which has `width` bits, as a word of their own.
    pub fn leading(&self, word: u128, width: u32, size: usize) -> u128 {
        let kept = width.min(8 * size as u32);
        (if self.big_endian { word.unbounded_shr(width - kept) } else { word }) & ones(kept)
    }

    /// The bytes that an address counts in listings and assembly.
    pub fn address_unit(&self) -> u64 {
        self.address_unit.map_or(1, u64::from)
    }

    /// The pools that serve the whole program.
    pub fn pools(&self) -> impl Iterator<Item = (StoreId, &Store)> {
        (0..).map(StoreId).zip(&self.stores).filter(|(_, store)| store.owner.is_none())
    }

    /// How many registers all files have together.
    pub fn register_count(&self) -> u32 {
        self.registers.last().map_or(0, |file| file.first + file.count)
    }

    /// The opcode tables, and the other formats whose words are instructions.
    pub fn instruction_formats(&self) -> Vec<FormatId> {
        let ops = self.units.iter().flat_map(|unit| &unit.lines).filter(|line| line.role == Role::Op);
        let tables = self.formats().filter(|(_, format)| format.kind == Kind::Opcodes).map(|(id, _)| id);
        let mut formats: Vec<FormatId> = tables.chain(ops.map(|line| line.word.format)).collect();
        formats.sort_unstable();
        formats.dedup();
        formats
    }

    /// How a description would name the word `line` of entry `index`, such as `tuple[2].regs`.
    pub fn path(&self, line: &Line, index: u32) -> String {
        let store = &self[line.store];
        let entry = store.entry_name(index);
        if store.entry.word() == Some(&line.word) { entry } else { format!("{entry}.{}", line.name) }
    }

    /// `bits` of a word of `width` bits as the description would write them, such as `9-13,0`.
    pub fn position(&self, bits: &Bits, width: u32) -> String {
        let low = |run: &Run| if self.msb0 { width.saturating_sub(run.high() + 1) } else { run.low };
        let runs = bits.runs().iter().map(|run| Run { low: low(run), ..*run }.to_string());
        runs.collect::<Vec<_>>().join(",")
    }
}

/// What an `elf` line says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ElfTarget {
    /// The header's `e_machine`.
    pub machine: u16,
    /// 32 or 64; nothing if either will do.
    pub class: Option<u8>,
}

/// As the line has it, after its keyword.
impl std::fmt::Display for ElfTarget {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "machine {}", self.machine)?;
        self.class.map_or(Ok(()), |class| write!(out, ", class {class}"))
    }
}

/// The name, prose and place of something.
#[derive(Clone, Debug, Default)]
pub struct About {
    /// Empty if it has none.
    pub name: String,
    /// Its `///` lines, joined by newlines.
    pub doc: String,
    /// Its name, or else its line.
    pub span: Span,
}

/// What an expression stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Typed {
    /// A number, and its width if it is a field, slice or join.
    Int(TermId, Option<u32>),
    /// Bits read as a format or enum.
    Word(Word),
    /// A byte address, with the unit that it prints in, and its prefix and base.
    Label(TermId, u32, (SymbolId, Base)),
    /// A fixed string that is passed on as a number.
    Symbol(TermId),
    /// A text.
    Text(TextId),
    /// The index of a register. Only effects use it, so no [`Format::values`] has this type.
    Register(TermId),
}

impl Typed {
    /// The number, bits or address; nothing for a text or a register.
    pub fn term(&self) -> Option<TermId> {
        match self {
            Self::Int(term, _) | Self::Label(term, ..) => Some(*term),
            Self::Word(word) => Some(word.bits()),
            Self::Symbol(_) | Self::Text(_) | Self::Register(_) => None,
        }
    }

    /// The word, if it is one.
    pub fn word(&self) -> Option<&Word> {
        if let Self::Word(word) = self { Some(word) } else { None }
    }
}

/// Bits read as a format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    /// The format.
    pub format: FormatId,
    /// All of its arguments: the bits, the mnemonic, then the parameters.
    pub args: Vec<TermId>,
}

impl Word {
    /// The bits.
    pub fn bits(&self) -> TermId {
        self.args[0]
    }
}

/// A `test` line.
#[derive(Clone, Debug)]
pub struct Test {
    /// Its prose and line.
    pub about: About,
    /// Where the code lies.
    pub address: u64,
    /// The program's pools.
    pub pools: Vec<(StoreId, Vec<u128>)>,
    /// What is tested.
    pub claim: TestClaim,
}

/// What a `test` line says.
#[derive(Clone, Debug)]
pub enum TestClaim {
    /// Code and its lines.
    Code {
        /// The code.
        bytes: Vec<u8>,
        /// The opening lines of bundles, and the instructions.
        lines: Vec<(String, Span)>,
        /// Whether the code must print as the lines.
        prints: bool,
        /// Whether the lines must assemble to the code.
        assembles: bool,
    },
    /// A word of some format, whose arguments are numbers.
    Word {
        /// The word.
        word: Word,
        /// Each text that it must print, with the expected string.
        texts: Vec<(TextId, String, Span)>,
        /// Each value that it must have: the name, the term and the expected number.
        values: Vec<(String, TermId, Option<i128>, Span)>,
    },
}
