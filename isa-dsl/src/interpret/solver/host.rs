//! Answers what the encoder asks about the program around a job, and lends it memory.

use std::cell::{Cell as Flag, RefCell};

use isa_runtime::__private::encoder::program::Cell;
use isa_runtime::__private::encoder::{
    self, Cause, ChoicePoint, DefaultLine, Fact, Fixed, Frame, HoleAt, Host, KnownBits, Origin, Search, Spelling, Task,
    Workspace,
};
use rustc_hash::FxHashMap;

use super::failure::Notes;
use super::overflow::Readings;
use super::pins::ImagePin;
use super::{Content, Job, Place, Pools, Reading, Surroundings};
use crate::lower::program::Lowering;
use crate::model::Model;
use crate::term::{TableId, TextId};

/// What a search is for.
#[derive(Clone, Copy)]
pub enum Purpose<'a> {
    Solve,
    /// To see whether the text is spelled as it must be, whatever its operands.
    Spell,
    Explain(&'a RefCell<Notes>),
    /// To find what each reading of the text asks of the bundle's pools.
    ListReadings(&'a RefCell<Readings>),
}

impl Purpose<'_> {
    /// Forgets what a search has found, since it begins again.
    pub fn start_anew(self) {
        if let Self::Explain(notes) = self {
            notes.take();
        }
    }
}

/// One job, and all that lies around it.
pub struct Around<'a> {
    pub model: &'a Model,
    pub lowering: &'a Lowering<'a>,
    pub pools: &'a Pools,
    pub reasons: &'a FxHashMap<u32, &'a str>,
    pub reading: Reading,
    pub job: &'a Job<'a>,
    pub surroundings: &'a dyn Surroundings,
    pub image_pins: &'a [ImagePin],
    pub purpose: Purpose<'a>,
    /// Set when an expression has a name.
    pub read_symbols: Flag<bool>,
}

impl Host for Around<'_> {
    fn label(&self, name: &str) -> Option<u64> {
        self.surroundings.label(name)
    }

    fn code(&self, address: i128) -> Option<i128> {
        self.surroundings.code(address)
    }

    fn pool_len(&self, store: u32) -> u32 {
        self.pools[store as usize].len() as u32
    }

    fn pool_entry(&self, cell: Cell) -> Option<KnownBits> {
        self.pools[cell.store() as usize].get(cell.index() as usize).copied()
    }

    fn enumerates(&self, must_know: bool) -> bool {
        enumerates(self.model, must_know)
    }

    fn note(&self, search: &mut Search, origin: Origin, cause: Cause, progress: (u32, u32, u32)) {
        if let Purpose::Explain(notes) = self.purpose {
            notes.borrow_mut().add(self, search, origin, cause, progress);
        }
    }

    fn is_rule(&self, node: u32) -> bool {
        self.reasons.contains_key(&node)
    }

    fn find_entry(&self, store: u32, bits: KnownBits, from: u32) -> u32 {
        self.pools.find(store as usize, bits, from)
    }

    fn row_of(&self, table: u32, key: u128) -> Option<Option<u32>> {
        Some(self.lowering.terms[TableId(table)].row_of(key))
    }

    fn pin(&self, statement: u32, opcode: Option<u32>, pin: u32) -> encoder::Pin {
        self.meaning_of_pin(statement as usize, opcode, pin as usize)
    }

    fn admits(&self, layout: u32) -> bool {
        self.image_pins.iter().all(|pin| pin.goes_with(&self.model[self.job.unit].layouts[layout as usize]))
    }

    fn pin_image(&self, layout: u32, bytes: &mut [u8]) -> bool {
        self.image_pins.iter().all(|pin| pin.apply(&self.model[self.job.unit].layouts[layout as usize], bytes))
    }

    fn spelling(&self, search: &Search, hole: &HoleAt, number: u32) -> Spelling {
        self.spelling_of(search, hole, number as usize)
    }

    fn similar_opcode(&self, statement: u32, at: usize, from: u32) -> Option<u32> {
        let statement = &self.job.statements[statement as usize];
        let (Place::Word(line, _), Content::Text(text)) = (statement.place, &statement.content) else { return None };
        let trie = self.lowering.known_trie(self.model[self.job.unit].lines[line].word.format)?;
        trie.with_word(text[at..].split_whitespace().next()?).into_iter().find(|&row| row >= from)
    }

    fn enter_format(&self, statement: u32, format: u32) {
        if let Purpose::Explain(notes) = self.purpose {
            notes.borrow_mut().formats.insert((statement, TextId(format)));
        }
    }

    fn note_reading(&self, search: &Search) {
        if let Purpose::ListReadings(readings) = self.purpose {
            self.add_reading(search, &mut readings.borrow_mut());
        }
    }
}

/// See [`Host::enumerates`].
pub fn enumerates(model: &Model, must_know: bool) -> bool {
    let known = &model.needs_enumeration;
    if must_know { *known.get_or_init(|| crate::check::needs_enumeration(model)) } else { known.get() != Some(&false) }
}

/// A workspace on the heap.
pub struct Memory<V = u128> {
    facts: Vec<Fact<V>>,
    frames: Vec<Frame>,
    choices: Vec<ChoicePoint>,
    tasks: Vec<Task>,
    open: Vec<u64>,
    done: Vec<u32>,
    defaults: Vec<DefaultLine>,
    warnings: Vec<[u32; 3]>,
    rooms: Vec<[u32; 2]>,
    fixed: Box<Fixed>,
}

impl<V: encoder::Value> Memory<V> {
    /// Room for so many tasks, and for four times the facts.
    pub fn new(tasks: usize) -> Self {
        fn room<T: Clone + Default>(count: usize) -> Vec<T> {
            vec![T::default(); count]
        }
        Self {
            facts: room(4 * tasks),
            frames: room(4 * tasks),
            choices: room(tasks),
            tasks: room(tasks),
            open: room(tasks),
            done: room(tasks),
            defaults: room(tasks),
            warnings: room(tasks),
            rooms: room(tasks),
            fixed: Box::default(),
        }
    }

    pub fn doubled(&self) -> Self {
        Self::new(2 * self.tasks.len())
    }

    pub fn workspace(&mut self) -> Workspace<'_, V> {
        let Self { facts, frames, choices, tasks, open, done, defaults, warnings, rooms, fixed } = self;
        Workspace { facts, frames, choices, tasks, open, done, defaults, warnings, rooms, fixed }
    }
}
