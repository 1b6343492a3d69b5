//! The program builder behind each generated module's `asm::Assembler`.
//!
//! An instruction is a mnemonic and operands, each a short text. `compose` fits them into one of the instruction's
//! forms, and the encoder matches that line as it does one of `isa asm`, so both make the same choices. `items` keeps
//! the program in the caller's buffer, and `passes` settles its labels, sizes and pools.

pub mod catalog;
mod compose;
mod explain;
mod items;
mod passes;
mod solve;
mod spelled;

pub use catalog::Catalog;
use compose::Composed;
pub use compose::{MOST, unmarked};
use items::{Full, ITEM, Item};
pub use items::{Items, SIGHTS};
pub use passes::{PASSES, SHRINKS};
pub use solve::LINES;
use solve::Purpose;
pub use spelled::{Instruction, Spelled, Word};

use super::encoder::program;
use crate::builder::Fault;
pub use crate::{AssembleError, IntoOperand, Label, Program};

/// A program in the making.
pub struct Assembler<'a> {
    items: Items<&'a mut [program::Word]>,
    /// How many words and bundles it has, and where their records end. A bundle that is never ended lies beyond.
    count: u32,
    end: u32,
    /// The first mistake of a call that returns none.
    mistake: Option<AssembleError>,
}

/// A word or bundle that is being written.
pub struct Bundle<'b, 'a> {
    assembler: &'b mut Assembler<'a>,
    /// The number of its unit; nothing for a word.
    unit: Option<u32>,
    opening: Word,
    /// See [`Item::least`].
    least: u32,
    fault: Option<Fault>,
}

impl<'a> Assembler<'a> {
    /// An empty program that starts at the byte address `origin`.
    pub fn new(catalog: Catalog, buffer: &'a mut [u8], origin: u64) -> Self {
        Self { items: Items::new(catalog, buffer, origin), count: 0, end: 0, mistake: None }
    }

    /// Adds what `add` does, unless that fails.
    fn record<T>(&mut self, add: impl FnOnce(&mut Items<&'a mut [program::Word]>) -> Result<T, Fault>) -> Option<T> {
        self.items.len = self.end;
        let added = add(&mut self.items);
        self.end = self.items.len;
        added.map_err(|fault| self.mistake.get_or_insert(AssembleError::new(self.count, fault))).ok()
    }

    /// A label that is yet to be bound.
    pub fn label(&mut self) -> Label {
        Label(self.record(|items| Ok(items.add_label()?)).unwrap_or(u32::MAX))
    }

    /// Binds `label` to the word or bundle that comes next.
    pub fn bind(&mut self, Label(label): Label) {
        self.record(
            |items| if items.offset_of(label) == Some(None) { Ok(items.bind(label)?) } else { Err(Fault::Rebound) },
        );
    }

    /// Adds a word.
    pub fn push(&mut self, instruction: &Instruction) -> Result<(), AssembleError> {
        let mut word = self.begin(None);
        word.add(0, instruction);
        word.end()
    }

    /// Begins the bundle whose unit has that number, or a word.
    pub fn begin(&mut self, unit: Option<u32>) -> Bundle<'_, 'a> {
        let catalog = self.items.catalog;
        let size = unit.map_or(catalog.root.word_size, |unit| catalog.unit(unit).size);
        let opening = Word::of(unit.map_or("", |unit| catalog.string(catalog.unit(unit).opening)));
        self.items.len = self.end;
        let fault = self.items.reserve(Item::HEAD + size.div_ceil(4)).err().map(Fault::from);
        let (index, bundle, offset) = (self.count, unit.map_or(0, |unit| unit + 1), self.items.code_size);
        let item = Item {
            tag: ITEM,
            index,
            bundle,
            room: size.div_ceil(4),
            offset,
            sights: Item::PENDING,
            reach: u32::MAX,
            ..Item::default()
        };
        if fault.is_none() {
            self.items.set(self.end, &item.words());
        }
        Bundle { assembler: self, unit, opening, least: 0, fault }
    }

    /// Settles the labels, sizes and pools.
    pub fn finish(mut self) -> Result<Program<'a>, AssembleError> {
        self.items.len = self.end;
        self.mistake.map_or_else(|| self.items.finish(self.count), Err)?;
        Ok(Program(self.items.into_shared()))
    }
}

impl From<Full> for Fault {
    fn from(_: Full) -> Self {
        Self::BufferFull
    }
}

impl Bundle<'_, '_> {
    /// Adds `words` to its opening line.
    pub fn with(&mut self, words: impl IntoOperand) {
        self.opening = self.opening.joined(" ", &words.spell());
    }

    /// Adds an instruction, as the next at that one of the unit's lines.
    pub fn add(&mut self, line: u32, instruction: &Instruction) {
        let (items, catalog) = (&self.assembler.items, self.assembler.items.catalog);
        let units = self.unit.into_iter().chain(catalog.words().filter(|_| self.unit.is_none()));
        let lines = units.map(|unit| catalog.line(unit, line));
        let is_spelled = |composed: &Composed| lines.clone().any(|line| items.spells(line, composed));
        let stems = lines.clone().take(1).flat_map(|first| catalog.stems(first, instruction.mnemonic.as_str()));
        self.least = stems.map(|(_, least)| least).next().filter(|_| self.unit.is_none()).unwrap_or(0);
        let composed = lines.clone().next().map(|first| catalog.compose(first, instruction, is_spelled));
        self.store(line, composed.filter(|composed| !composed.text.is_cut() && !instruction.is_cut()));
    }

    /// Stores a line, or notes that it is too long.
    fn store(&mut self, line: u32, composed: Option<Composed>) {
        let mut add = || Ok(self.assembler.items.add_line(line, &composed.ok_or(Fault::TooLarge)?)?);
        self.fault = self.fault.or_else(|| add().err());
    }

    /// Adds it to the program if a draft of it can be encoded. What depends on a label is judged at the end.
    pub fn end(mut self) -> Result<(), AssembleError> {
        let catalog = self.assembler.items.catalog;
        if let Some(unit) = self.unit {
            let opening = (!self.opening.is_cut()).then(|| Composed::new(self.opening.as_str()));
            self.store(catalog.program.word(catalog.unit(unit).lines), opening);
        }
        let Assembler { items, count, end, mistake } = self.assembler;
        mistake.or(self.fault.map(|fault| AssembleError::new(*count, fault))).map_or(Ok(()), Err)?;
        let item = Item { len: items.len - *end, least: self.least, ..items.item(*end) };
        items.set(*end, &item.words());
        let draft = items.solve(*end, Purpose::Draft, 0, None);
        let size = draft.size.or(draft.reads_label.then_some(draft.least_size as usize));
        let size = size.ok_or_else(|| items.explain(*end, Purpose::Draft))?;
        // Entries of the program's pools are given out in the order of the lines, which a later pass keeps.
        if draft.size.is_some() && draft.sight_count == 0 && catalog.pool_count() == 0 {
            items.set(*end, &Item { sights: 0, ..item }.words());
        }
        items.set_bytes(*end, &draft.bytes[..size]);
        (items.code_size, *count, *end) = (items.code_size + size as u32, *count + 1, items.len);
        Ok(())
    }
}
