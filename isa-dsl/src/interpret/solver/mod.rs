//! Runs the encoder for the assembler and the listing.
//!
//! The search itself is in the runtime. This module gives it a program, which is written as lines need it, and adds
//! what only assembly has: pins, listed pools, expressions, and messages with their places.

mod failure;
mod fits;
mod host;
mod overflow;
mod pins;
mod pools;
pub mod spelling;

use std::sync::Arc;

pub use failure::Failure;
use host::{Around, Purpose};
#[cfg(feature = "traces")]
pub use host::{Memory, enumerates};
use isa_runtime::__private::encoder::{self, KnownBits, Search, Stop};
pub use isa_runtime::__private::encoder::{Origin, tokens};
pub use pins::{SIZE_PIN, named, pinned_bits};
pub use pools::Pools;
use rustc_hash::FxHashMap;
pub use spelling::Reading;

use super::expression::{Fault, Value};
use crate::Description;
use crate::limits;
use crate::lower::code_reads::CodeReads;
use crate::lower::order;
use crate::lower::program::{LineId, Lowering, PrefixTrie, Shape, ShapeKey, Site};
use crate::model::{FormatId, Layout, Model, UnitId};
use crate::term::{StoreId, SymbolId};

/// What a line of assembly fills.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// It opens the bundle.
    Opening,
    /// That one of the unit's lines, for that entry of its slot.
    Word(usize, u32),
    /// It lists the entries of a pool.
    Pool(StoreId),
}

/// What a line says.
#[derive(Clone, Debug)]
pub enum Content<'a> {
    Text(&'a str),
    /// The word, or the entries, as numbers. With none, it only takes up its place.
    Numbers(Vec<u128>),
}

/// `{name=value}`.
#[derive(Clone, Debug)]
pub struct Pin<'a> {
    /// Names joined by dots, of which the last may be a position.
    pub path: &'a str,
    pub value: u128,
}

/// One line of a word or bundle.
#[derive(Clone, Debug)]
pub struct Statement<'a> {
    pub place: Place,
    pub content: Content<'a>,
    pub pins: Vec<Pin<'a>>,
}

/// A word or bundle to assemble. The statements are in the order of the source, with the opening line first.
#[derive(Clone, Debug)]
pub struct Job<'a> {
    pub unit: UnitId,
    pub here: u64,
    pub statements: Vec<Statement<'a>>,
}

impl Job<'_> {
    /// The line that a statement is, and its site where the arrays have the lengths `lens`.
    fn line_of(&self, statement: u32, lens: Option<u32>) -> (LineId, Site) {
        match self.statements[statement as usize].place {
            Place::Word(line, index) => ((self.unit, Some(line)), Site { index, lens }),
            _ => ((self.unit, None), Site { index: 0, lens }),
        }
    }
}

/// What lies around a job.
pub trait Surroundings {
    /// The byte address of a label.
    fn label(&self, name: &str) -> Option<u64>;
    /// The value of `code[address]`.
    fn code(&self, address: i128) -> Option<i128>;
    /// What a name in an expression stands for.
    fn symbol(&self, _name: &str) -> Result<Value, Fault> {
        Err(Fault::Undefined)
    }
}

/// Surroundings without labels or code.
pub struct Nowhere;

impl Surroundings for Nowhere {
    fn label(&self, _: &str) -> Option<u64> {
        None
    }

    fn code(&self, _: i128) -> Option<i128> {
        None
    }
}

/// The bytes of a job.
#[derive(Clone, Debug, Default)]
pub struct Solution {
    pub bytes: Vec<u8>,
    /// The `warn` rules that it breaks, each with its statement.
    pub warnings: Vec<(usize, SymbolId)>,
    /// The bits that it needs in the program's pools.
    pub entries: Vec<(StoreId, usize, KnownBits)>,
}

/// Assembles one job after another. It keeps the encode program, and the pools of the program that is assembled.
pub struct Solver<'d> {
    pub description: &'d Description,
    model: &'d Model,
    pub lowering: Lowering<'d>,
    memory: host::Memory,
    pub pools: Pools,
    code_reads: Option<CodeReads>,
    /// By node, the reason of each `where` line that an explanation has met.
    reasons: FxHashMap<u32, &'d str>,
    /// Set when a job reads its address, a label or other code, but for the code that follows it.
    pub read_surroundings: bool,
    /// Set when a job reads that.
    pub read_following: bool,
    /// The fewest entries that an index of the last job could reach in a program's pool.
    pub reach: u32,
    /// Whether a target may be written as it prints, such as `loop_7`, with no such label. `test` lines have none.
    pub takes_names_as_addresses: bool,
    pub reading: Reading,
    /// Whether no code is read, and the constraints on anything that would read it are passed over.
    pub ignores_code: bool,
    /// The size of a job that pins none.
    pub imposed_size: Option<usize>,
    /// Set when a search has matched the text of every line.
    pub has_read_all: bool,
    /// The most alternatives that one search tries, and whether one has run into that.
    step_limit: u32,
    gave_up: bool,
    /// How many failures have been explained.
    explained: usize,
    /// Where in its source the assembler is, for another thread to show.
    pub reached: std::sync::Arc<std::sync::atomic::AtomicUsize>,
}

impl<'d> Solver<'d> {
    pub fn new(description: &'d Description) -> Self {
        let model = &description.model;
        Self {
            description,
            model,
            lowering: Lowering::new(model),
            memory: host::Memory::new(128),
            pools: Pools::new(model),
            reached: Default::default(),
            code_reads: None,
            reasons: FxHashMap::default(),
            read_surroundings: false,
            read_following: false,
            reach: u32::MAX,
            takes_names_as_addresses: false,
            reading: Reading::Plain,
            ignores_code: false,
            imposed_size: None,
            has_read_all: false,
            step_limit: limits::SOLVER_STEPS,
            gave_up: false,
            explained: 0,
        }
    }

    pub fn code_reads(&mut self) -> CodeReads {
        *self.code_reads.get_or_insert_with(|| CodeReads::of(self.model))
    }

    /// How each row of an opcode table begins, or else how the format's text does.
    pub fn trie(&mut self, format: FormatId) -> Arc<PrefixTrie> {
        self.lowering.trie(format)
    }

    /// The bytes of `job`. Pools that are listed grow only if it cannot be done without.
    pub fn solve(&mut self, job: &Job, surroundings: &dyn Surroundings) -> Option<Solution> {
        self.reach = u32::MAX;
        self.search(job, surroundings, Purpose::Solve)
    }

    /// Whether `text` is spelled as the word `line` of `unit` is, whatever its operands.
    pub fn spells(&mut self, unit: UnitId, line: usize, text: &str) -> bool {
        let statement = Statement { place: Place::Word(line, 0), content: Content::Text(text), pins: Vec::new() };
        self.search(&Job { unit, here: 0, statements: vec![statement] }, &Nowhere, Purpose::Spell).is_some()
    }

    /// The least size that `job` can have with its pools as listed; nothing if no layout carries its instructions.
    pub fn least_size(&mut self, job: &Job) -> Option<usize> {
        let (shape, unit) = (self.shape(job), &self.model[job.unit]);
        let has_room = |layout: &&Layout| {
            job.statements.iter().all(|statement| match (statement.place, &statement.content) {
                (Place::Pool(pool), Content::Numbers(entries)) => {
                    let mut lens = unit.stores.iter().zip(&layout.lens);
                    lens.all(|(&store, &len)| store != pool || len as usize >= entries.len())
                }
                _ => true,
            })
        };
        let (layouts, size) = (shape.layouts.iter().map(|&index| &unit.layouts[index]), |layout: &Layout| layout.size);
        layouts.clone().filter(has_room).map(size).min().or_else(|| layouts.map(size).min())
    }

    fn shape(&mut self, job: &Job) -> Arc<Shape> {
        let (model, unit) = (self.model, &self.model[job.unit]);
        let entries = job.statements.iter().filter_map(|statement| match statement.place {
            Place::Word(line, index) => Some((unit.lines[line].store, index)),
            _ => None,
        });
        let (entries, mut given) = (entries.filter(|(store, _)| model[*store].has_ops), vec![0; unit.stores.len()]);
        for (store, index) in entries.clone() {
            unit.stores
                .iter()
                .position(|&each| each == store)
                .inspect(|&slot| given[slot] = given[slot].max(index + 1));
        }
        let is_ordered = !order::is_declared(unit, entries.clone()) && self.lowering.order_varies(job.unit);
        let mut order: Vec<order::Entry> = entries.filter(|_| is_ordered).collect();
        order.dedup();
        let size = job.pinned_size().or(self.imposed_size.map(|size| size as u128));
        self.lowering.shape(&ShapeKey { unit: job.unit, given, size, order })
    }

    /// The statements of `job` as the encoder takes them, and its shape.
    fn prepare<'j>(&mut self, job: &Job<'j>, purpose: Purpose) -> (Vec<encoder::Statement<'j>>, u32) {
        let shape = (!matches!(purpose, Purpose::Spell)).then(|| self.shape(job));
        let has_detail = matches!(purpose, Purpose::Explain(_)) || self.reading != Reading::Plain;
        let statements = job.statements.iter().zip(0..).map(|(statement, number)| {
            let (content, text) = match (&statement.content, statement.place) {
                (Content::Text(text), _) => {
                    let (line, site) = job.line_of(number, shape.as_ref().and_then(|shape| shape.lens));
                    let (script, site) = self.lowering.line(line, site, has_detail);
                    (encoder::Content::Text { script, site }, *text)
                }
                (Content::Numbers(_), Place::Pool(store)) => (encoder::Content::Pool(store.0), ""),
                (Content::Numbers(_), _) => (encoder::Content::Numbers, ""),
            };
            encoder::Statement { content, text, pins: statement.pin_count() }
        });
        (statements.collect(), shape.map_or_else(|| self.lowering.empty_shape(), |shape| shape.record))
    }

    fn search(&mut self, job: &Job, surroundings: &dyn Surroundings, purpose: Purpose) -> Option<Solution> {
        let ((statements, shape), image_pins) = (self.prepare(job, purpose), job.image_pins());
        let is_listed = |statement: &Statement| matches!(statement.place, Place::Pool(_));
        let has_listed = job.statements.iter().any(is_listed) || !self.pools.is_empty();
        let request = encoder::Job {
            statements: &statements,
            shape,
            least_size: 0,
            here: job.here,
            step_limit: self.step_limit,
            prefers_closed_pools: has_listed && matches!(purpose, Purpose::Solve),
            ignores_code: self.ignores_code,
            is_dry: matches!(purpose, Purpose::Spell),
            explains: matches!(purpose, Purpose::Explain(_)),
            lists_readings: matches!(purpose, Purpose::ListReadings(_)),
            has_spellings: self.reading != Reading::Plain,
            has_expressions: self.reading >= Reading::Expressions,
            takes_names_as_addresses: self.takes_names_as_addresses,
            pins_image: !image_pins.is_empty(),
            part: None,
        };
        let mut suspension = None;
        loop {
            let Self { model, ref lowering, ref pools, ref reasons, reading, .. } = *self;
            let (image_pins, read_symbols) = (&image_pins[..], false.into());
            let host = Around {
                model,
                lowering,
                pools,
                reasons,
                reading,
                job,
                surroundings,
                image_pins,
                purpose,
                read_symbols,
            };
            let mut search = Search::new(lowering.program(), request, &host, self.memory.workspace());
            let stop = search.solve(suspension.as_ref());
            self.read_surroundings |= search.seen.surroundings || host.read_symbols.get();
            self.read_following |= search.seen.following;
            self.reach = self.reach.min(search.seen.reach);
            self.has_read_all |= search.seen.all_lines;
            self.gave_up |= search.seen.gave_up;
            match stop {
                Stop::Solved => return Some(solution(&search)),
                Stop::Failed => return None,
                Stop::Suspended(need) => {
                    suspension = Some(search.suspension());
                    drop(search);
                    self.lowering.provide(need);
                }
                Stop::Full => {
                    drop(search);
                    (suspension, self.memory) = (None, self.memory.doubled());
                    purpose.start_anew();
                }
            }
        }
    }
}

fn solution(search: &Search) -> Solution {
    Solution {
        bytes: search.bytes().to_vec(),
        warnings: search.warnings().map(|(statement, message)| (statement as usize, SymbolId(message))).collect(),
        entries: search
            .pool_entries()
            .map(|(cell, bits)| (StoreId(cell.store()), cell.index() as usize, bits))
            .collect(),
    }
}
