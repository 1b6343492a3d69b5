//! Finds the bits of one word or bundle from its lines of text.
//!
//! The search has two phases. `parse` matches each line against its text, and every hole and row on the way
//! *claims* a term. A claim goes straight to the bits where that takes no choice; otherwise it waits on the
//! `agenda`, which then picks pool entries and table rows, solves equations and applies defaults.
//!
//! Each fact remembers the choices that led to it. A failure names those that it rests on, and the search jumps
//! back to the latest of them: a fourth register in one slot does not make it retry all the slots before.

mod agenda;
mod beginnings;
mod claim;
mod entries;
mod enumerate;
mod expand;
mod facts;
mod failure;
mod fits;
mod initials;
mod lookahead;
mod overflow;
mod pack;
mod parse;
mod peek;
mod pins;
mod plain;
mod rules;
mod script;
mod shortcut;
pub mod spelling;
pub mod tokens;

use std::ops::Range;

use agenda::Agenda;
use expand::Expansions;
use facts::{Blame, Facts};
pub use failure::Failure;
pub use pins::{SIZE_PIN, named};
pub use spelling::Reading;

use super::expression::{Fault, Value};
use crate::Description;
use crate::bits::{Bits, Cube};
use crate::limits;
use crate::model::{Model, UnitId};
use crate::term::{StoreId, SymbolId, TermId, Terms};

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

/// The bytes of a job.
#[derive(Clone, Debug, Default)]
pub struct Solution {
    pub bytes: Vec<u8>,
    /// The `warn` rules that it breaks, each with its statement.
    pub warnings: Vec<(usize, SymbolId)>,
    /// The bits that it needs in the program's pools.
    pub entries: Vec<(StoreId, usize, Cube)>,
}

/// A stretch of one statement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Origin {
    pub statement: u32,
    pub start: u32,
    pub end: u32,
}

impl Origin {
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// Assembles one job after another. It keeps what it learns of the description, and the program's pools.
pub struct Solver<'d> {
    pub description: &'d Description,
    model: &'d Model,
    /// The model's terms, and those that they become in each slot.
    terms: Terms,
    expansions: Expansions,
    scripts: script::Scripts,
    shortcuts: shortcut::Shortcuts,
    initials: initials::Initials,
    facts: Facts,
    agenda: Agenda,
    /// By store, how many entries the bundle at hand is sure to have.
    carried: Vec<u32>,
    frames: Vec<parse::Frame>,
    /// For each store that serves the program, the bits of its entries that are settled.
    pub pools: Vec<Vec<Cube>>,
    entry_indexes: Vec<std::sync::Arc<entries::EntryIndex>>,
    /// Set when a job reads its address, a label or other code, but for the code that follows it.
    pub read_surroundings: bool,
    /// Set when a job reads that.
    pub read_following: bool,
    /// The fewest entries that an index of the last job could reach in a program's pool.
    pub reach: u32,
    /// Whether a target may be written as it prints, such as `loop_7`, with no such label. `test` lines have none.
    pub takes_names_as_addresses: bool,
    pub reading: Reading,
    /// Whether claims on anything that reads `code[address]` are passed over.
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
}

/// One try at a job, with its size assumed.
struct Search<'s, 'd> {
    solver: &'s mut Solver<'d>,
    model: &'d Model,
    job: &'s Job<'s>,
    surroundings: &'s dyn Surroundings,
    shape: &'s pack::Shape,
    size: usize,
    read_size: bool,
    /// Whether a pool that is listed may grow.
    is_open: bool,
    /// Whether empty entries of a bundle's pool may be taken to be alike, and whether one was passed over for that.
    may_prune: bool,
    has_pruned: bool,
    /// How often the agenda has had all its pool entries chosen.
    placements: u32,
    /// Whether only the spelling of the text matters.
    is_dry: bool,
    defaults: Vec<facts::Default>,
    used_default: bool,
    warnings: Vec<(usize, TermId, SymbolId)>,
    /// Bits of the bundle's image that are pinned.
    image_pins: Vec<(Vec<u32>, u128)>,
    /// The choices that what is being done rests on, and the text that it is done for.
    blame: Blame,
    origin: Origin,
    level: u32,
    depth: u32,
    steps: u32,
    /// Kept only when a failure is to be explained.
    notes: Option<Box<failure::Notes>>,
    /// Kept only when the search is for what each reading asks of the pools.
    demands: Option<Vec<Vec<overflow::Demand>>>,
    solution: Solution,
}

/// A failure has the choices that it rests on.
type Outcome = Result<(), Blame>;

impl<'d> Solver<'d> {
    pub fn new(description: &'d Description) -> Self {
        let model = &description.model;
        Self {
            description,
            model,
            terms: model.terms.clone(),
            expansions: Expansions::default(),
            scripts: script::Scripts::default(),
            shortcuts: shortcut::Shortcuts::default(),
            initials: initials::Initials::default(),
            facts: Facts::default(),
            agenda: Agenda::default(),
            carried: Vec::new(),
            frames: Vec::new(),
            pools: vec![Vec::new(); model.stores.len()],
            entry_indexes: Vec::new(),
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

    /// Settles all the bits of `entries`, and adds them to a program's pool.
    pub fn list_entries(&mut self, pool: StoreId, entries: &[u128]) {
        let mask = crate::bits::ones(self.terms[pool].width);
        let room = self.terms[pool].count as usize - self.pools[pool.index()].len();
        self.pools[pool.index()].extend(entries.iter().take(room).map(|&entry| Cube::new(mask, entry)));
    }

    /// Keeps what `solution` needs of the program's pools.
    pub fn commit(&mut self, solution: &Solution) {
        for &(pool, index, needed) in &solution.entries {
            let entries = &mut self.pools[pool.index()];
            entries.resize(entries.len().max(index + 1), Cube::ANY);
            let both = entries[index].meet(needed).unwrap_or(needed);
            self.reindex(pool, index, both);
            self.pools[pool.index()][index] = both;
        }
    }

    /// The bytes of `job`. Pools that are listed grow only if it cannot be done without.
    pub fn solve(&mut self, job: &Job, surroundings: &dyn Surroundings) -> Option<Solution> {
        self.reach = u32::MAX;
        let is_listed = |statement: &Statement| matches!(statement.place, Place::Pool(_));
        let has_listed = job.statements.iter().any(is_listed) || self.pools.iter().any(|pool| !pool.is_empty());
        let closed = has_listed.then(|| self.search(job, surroundings, false, &mut None)).flatten();
        closed.or_else(|| self.search(job, surroundings, true, &mut None))
    }

    /// Why `job` has no solution.
    pub fn explain(&mut self, job: &Job, surroundings: &dyn Surroundings) -> Failure {
        self.explained += 1;
        let mut notes = Some(Box::default());
        self.search(job, surroundings, true, &mut notes);
        notes.unwrap_or_default().into_failure(self, job)
    }

    fn search(
        &mut self,
        job: &Job,
        surroundings: &dyn Surroundings,
        is_open: bool,
        notes: &mut Option<Box<failure::Notes>>,
    ) -> Option<Solution> {
        let shape = self.shape(job);
        // Text may depend on where the bundle ends, which depends on what the text claims.
        for &size in &shape.sizes {
            let mut attempt = |may_prune| {
                let mut search = Search {
                    size,
                    is_open,
                    may_prune,
                    notes: notes.take(),
                    ..Search::new(self, job, surroundings, &shape)
                };
                search.count_carried();
                let solved = search.listed_pools().and_then(|()| search.statements_from(0)).is_ok();
                *notes = search.notes;
                (solved.then_some(search.solution), search.read_size, search.has_pruned)
            };
            let (solution, read_size, _) = match attempt(true) {
                (None, _, true) => attempt(false),
                found => found,
            };
            match solution {
                Some(solution) if !read_size || solution.bytes.len() == size => return Some(solution),
                _ if !read_size => break,
                _ => {}
            }
        }
        None
    }

    /// Whether `text` is spelled as the word `line` of `unit` is, whatever its operands.
    pub fn spells(&mut self, unit: UnitId, line: usize, text: &str) -> bool {
        let statement = Statement { place: Place::Word(line, 0), content: Content::Text(text), pins: Vec::new() };
        let (job, shape) = (Job { unit, here: 0, statements: vec![statement] }, pack::Shape::default());
        Search { is_dry: true, ..Search::new(self, &job, &Nowhere, &shape) }.statements_from(0).is_ok()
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

/// How far the search had come.
#[derive(Clone, Copy)]
struct Mark {
    facts: usize,
    agenda: (u32, u32),
    frames: usize,
    defaults: usize,
    warnings: usize,
    image_pins: usize,
    level: u32,
    origin: Origin,
}

impl<'s, 'd> Search<'s, 'd> {
    fn new(
        solver: &'s mut Solver<'d>,
        job: &'s Job<'s>,
        surroundings: &'s dyn Surroundings,
        shape: &'s pack::Shape,
    ) -> Self {
        solver.facts.undo(0);
        solver.agenda.undo((0, 0));
        solver.carried.clear();
        solver.frames.clear();
        Self {
            model: solver.model,
            solver,
            job,
            surroundings,
            shape,
            size: 0,
            read_size: false,
            is_open: true,
            may_prune: false,
            has_pruned: false,
            placements: 0,
            is_dry: false,
            defaults: shape.defaults.clone(),
            used_default: false,
            warnings: Vec::new(),
            image_pins: Vec::new(),
            blame: Blame::NONE,
            origin: Origin::default(),
            level: job.statements.len() as u32,
            depth: 0,
            steps: 0,
            notes: None,
            demands: None,
            solution: Solution::default(),
        }
    }

    fn mark(&self) -> Mark {
        Mark {
            facts: self.solver.facts.len(),
            agenda: self.solver.agenda.mark(),
            frames: self.solver.frames.len(),
            defaults: self.defaults.len(),
            warnings: self.warnings.len(),
            image_pins: self.image_pins.len(),
            level: self.level,
            origin: self.origin,
        }
    }

    fn undo(&mut self, mark: Mark) {
        let solver = &mut *self.solver;
        solver.facts.undo(mark.facts);
        solver.agenda.undo(mark.agenda);
        solver.frames.truncate(mark.frames);
        self.defaults.truncate(mark.defaults);
        self.warnings.truncate(mark.warnings);
        self.image_pins.truncate(mark.image_pins);
        (self.level, self.origin) = (mark.level, mark.origin);
    }

    /// Tries each of `options` as the choice of that level. `attempt` goes on to the end of the search.
    fn choose<T>(
        &mut self,
        level: u32,
        options: impl IntoIterator<Item = T>,
        mut attempt: impl FnMut(&mut Self, T) -> Outcome,
    ) -> Outcome {
        let (mark, before) = (self.mark(), self.blame);
        let mut blamed = before;
        for option in options {
            self.steps += 1;
            if self.steps > self.solver.step_limit || self.depth == limits::SOLVER_DEPTH {
                self.solver.gave_up = true;
                self.note(failure::Cause::GaveUp);
                return Err(Blame::NONE);
            }
            self.blame = before | Blame::of(level);
            self.depth += 1;
            let outcome = attempt(self, option);
            self.depth -= 1;
            let Err(blame) = outcome else { return Ok(()) };
            self.undo(mark);
            if !blame.has(level) {
                return Err(blame);
            }
            blamed = blamed | blame;
        }
        Err(blamed)
    }

    /// The bits `bits` of entry `index` of a store.
    fn entry_bits(&mut self, store: StoreId, index: u32, bits: Bits) -> TermId {
        let cell = self.solver.cell(store, index);
        self.solver.terms.gather(cell, bits)
    }
}
