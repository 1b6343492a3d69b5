//! The encoder: finds the bits of one word or bundle from its opcodes and operands, by running an encode [`Program`].
//!
//! `isa asm`, `asm!`, listings and the generated program builders all run this one search. It has two phases. `parse`
//! matches each line against its script, and every hole and row on the way *constrains* a term. A constraint goes
//! straight to the bits where that takes no choice (`invert`). Otherwise it waits on the `agenda`, whose `choices` then
//! pick pool entries and table rows, solve equations and apply defaults. `pack` makes the bytes.

mod agenda;
mod choices;
mod evaluate;
mod facts;
mod host;
mod invert;
mod memory;
mod numbers;
mod operator;
mod pack;
mod parse;
pub mod program;
pub mod tokens;
mod value;

pub use agenda::Task;
pub use choices::{ChoicePoint, KEY_BITS, TRIAL_BITS, WAYS};
pub use evaluate::{DefaultLine, FreeBits};
use facts::ConflictSet;
pub use facts::{Fact, KnownBits, ones};
pub use host::{Cause, Expected, HoleAt, Host, Origin, Pin, Spelling};
use memory::Stack;
pub use memory::{Fixed, Workspace, on_stack};
pub use numbers::NumberRule;
pub use operator::Operator;
use parse::Cursor;
pub use parse::Frame;
use program::{Cell, Node, Program, Shape};
pub use tokens::Style;
pub use value::{Input, Sight, Tracer, Value};

/// Bytes in a bundle.
pub const BUNDLE_BYTES: usize = 512;
/// Alternatives that are tried for one word or bundle.
pub const STEPS: u32 = 200_000;
/// Choices that are open at once.
pub const DEPTH: u32 = 1500;
/// Bits that are enumerated to solve a value.
pub const ENUMERATED_BITS: u32 = 16;

/// What a statement is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Content {
    /// A line of text.
    Text {
        /// The first [`program::Element`] of what it must match.
        script: u32,
        /// The [`program::Site`] that it stands at.
        site: u32,
    },
    /// Only its pins. With none, it just takes up its place.
    #[default]
    Numbers,
    /// The entries of that pool, one for each pin.
    Pool(u32),
}

/// One line of a word or bundle.
#[derive(Clone, Copy, Debug, Default)]
pub struct Statement<'a> {
    /// What it is.
    pub content: Content,
    /// Its text, without pins.
    pub text: &'a str,
    /// How many pins [`Host::pin`] has for it.
    pub pins: u32,
}

/// A word or bundle to encode, and how.
#[derive(Clone, Copy, Debug, Default)]
pub struct Job<'a> {
    /// In order, with the opening line first.
    pub statements: &'a [Statement<'a>],
    /// The [`Shape`] that they give.
    pub shape: u32,
    /// The fewest bytes that it may have.
    pub least_size: u32,
    /// Its address.
    pub here: u64,
    /// The most alternatives that one attempt tries.
    pub step_limit: u32,
    /// Whether it is first tried with the pools as they are, which then grow only if it cannot be done without.
    pub prefers_closed_pools: bool,
    /// Whether it is a draft, which reads no code and passes over the constraints that would.
    pub ignores_code: bool,
    /// Whether only the spelling of its text matters.
    pub is_dry: bool,
    /// Whether the host hears of every failure.
    pub explains: bool,
    /// Whether the host hears of every reading of the lines, and none is settled.
    pub lists_readings: bool,
    /// Whether the host has other ways to read a number, and whether those may begin with any character.
    pub has_spellings: bool,
    /// See `has_spellings`.
    pub has_expressions: bool,
    /// Whether a target may be written as it prints, such as `loop_7`, with no such label.
    pub takes_names_as_addresses: bool,
    /// Whether the host has pins on the bytes themselves.
    pub pins_image: bool,
    /// What is to be found, if the statements are only some phrases of a word or bundle.
    pub part: Option<Part<'a>>,
}

/// Some phrases of a word or bundle, which share no free bit with the others. They are tried at one size, with the
/// pools as they are listed, and leave facts rather than bytes.
#[derive(Clone, Copy, Debug)]
pub struct Part<'a> {
    /// The bytes of the whole.
    pub size: u32,
    /// Bits that take their defaults in the end, as do those that a `default` line of a statement names.
    pub defaulted: &'a [(Cell, u128)],
    /// Whether it has all that decides the layout, which it then chooses.
    pub has_layout: bool,
}

/// What a job has looked at, and how far it came.
#[derive(Clone, Copy, Debug)]
pub struct Seen {
    /// Its address, a label or other code, but for the code that follows it.
    pub surroundings: bool,
    /// That code.
    pub following: bool,
    /// The fewest entries that an index could reach in a program's pool.
    pub reach: u32,
    /// Whether the text of every line has matched.
    pub all_lines: bool,
    /// Whether an attempt has run into a limit.
    pub gave_up: bool,
}

/// What a program that is written on demand lacks.
#[derive(Clone, Copy, Debug)]
pub enum Need {
    /// The script that a [`program::Step::Pending`] calls so.
    Script(u32),
    /// A node in the list of a site.
    Term {
        /// The site.
        site: u32,
        /// The index in its list.
        slot: u32,
    },
}

/// Why a search has stopped.
#[derive(Clone, Copy, Debug)]
pub enum Stop {
    /// It has the bytes.
    Solved,
    /// There are none.
    Failed,
    /// It needs a larger workspace.
    Full,
    /// It goes on with [`Search::search`], once the program has what it needs.
    Suspended(Need),
}

/// One try at a job, with its size assumed: text may depend on where a bundle ends, and that on the text.
#[derive(Clone, Copy, Debug, Default)]
struct Attempt {
    /// Whether a pool that is listed may grow.
    is_open: bool,
    size_index: u32,
    size: u32,
    read_size: bool,
    /// Whether empty entries of a bundle's pool may be taken to be alike, and whether one was passed over for that.
    may_prune: bool,
    has_pruned: bool,
    /// How often the agenda has had all its pool entries chosen.
    placements: u32,
    steps: u32,
}

/// How far the search had come.
#[derive(Clone, Copy, Debug, Default)]
struct Mark {
    facts: u32,
    frames: u32,
    tasks: u32,
    done: u32,
    defaults: u32,
    warnings: u32,
    level: u32,
    origin: Origin,
}

/// All of a suspended search that is not in its workspace.
#[derive(Clone, Copy, Debug)]
pub struct Suspension {
    mark: Mark,
    choices: u32,
    rooms: u32,
    conflict: ConflictSet,
    cursor: Cursor,
    attempt: Attempt,
    seen: Seen,
    operand: Option<(u32, u32)>,
    table: Option<u32>,
}

/// A failure. The choices that it rests on are in the search's conflict set.
#[derive(Clone, Copy, Debug)]
struct Failed;

type Outcome<T = ()> = Result<T, Failed>;

/// What the search does next.
#[derive(Clone, Copy)]
enum Next {
    Script(Cursor),
    Agenda,
    /// It takes the next option of the latest choice.
    Option,
    Solved,
    Suspend(Need, Cursor),
}

/// The search for the bytes of one job.
pub struct Search<'a, V: Value = u128> {
    program: Program<'a>,
    job: Job<'a>,
    host: &'a dyn Host<V>,
    shape: Shape,
    /// The flag of the nodes whose constraints are passed over, if any.
    ignored: u32,
    facts: Stack<'a, Fact<V>>,
    frames: Stack<'a, Frame>,
    choices: Stack<'a, ChoicePoint>,
    tasks: Stack<'a, Task>,
    open: Stack<'a, u64>,
    done: Stack<'a, u32>,
    defaults: Stack<'a, DefaultLine>,
    /// The statement, the condition and the message of each `warn` line so far.
    warnings: Stack<'a, [u32; 3]>,
    rooms: Stack<'a, [u32; 2]>,
    fixed: &'a mut Fixed,
    /// The choices that what is being done rests on, and the text that it is done for.
    conflict: ConflictSet,
    origin: Origin,
    /// The level of the next choice of the agenda. The choices within a line have the index of its statement.
    level: u32,
    attempt: Attempt,
    cursor: Cursor,
    /// For a tracer, the statement that is being read; nothing once all are.
    statement: Option<u32>,
    /// The bytes of the result, and how many facts it rests on.
    solution: (usize, usize),
    used_default: bool,
    is_quiet: bool,
    is_full: bool,
    /// What it has looked at so far.
    pub seen: Seen,
    /// While it explains: the statement and the number of the operand that was last read.
    pub operand: Option<(u32, u32)>,
    /// The number of the table whose row was last chosen.
    pub table: Option<u32>,
}

impl<V: Value> Drop for Search<'_, V> {
    fn drop(&mut self) {
        self.fixed.left = self.fixed.left.max(self.facts.len);
    }
}

impl Search<'_> {
    /// [`Self::search`] for plain numbers. It is compiled here, where it is optimised, and not in each caller.
    pub fn solve(&mut self, from: Option<&Suspension>) -> Stop {
        self.search(from)
    }
}

impl<'a, V: Value> Search<'a, V> {
    /// A search that has not begun.
    pub fn new(program: Program<'a>, job: Job<'a>, host: &'a dyn Host<V>, workspace: Workspace<'a, V>) -> Self {
        Self {
            program,
            job,
            host,
            shape: Shape::read(program, job.shape),
            ignored: if job.ignores_code { Node::READS_CODE } else { 0 },
            facts: Stack::new(workspace.facts),
            frames: Stack::new(workspace.frames),
            choices: Stack::new(workspace.choices),
            tasks: Stack::new(workspace.tasks),
            open: Stack::new(workspace.open),
            done: Stack::new(workspace.done),
            defaults: Stack::new(workspace.defaults),
            warnings: Stack::new(workspace.warnings),
            rooms: Stack::new(workspace.rooms),
            fixed: workspace.fixed,
            conflict: ConflictSet::NONE,
            origin: Origin::default(),
            level: 0,
            attempt: Attempt { is_open: !job.prefers_closed_pools, may_prune: true, ..Attempt::default() },
            cursor: Cursor::default(),
            statement: None,
            solution: (0, 0),
            used_default: false,
            is_quiet: false,
            is_full: false,
            seen: Seen { surroundings: false, following: false, reach: u32::MAX, all_lines: false, gave_up: false },
            operand: None,
            table: None,
        }
    }

    /// The address after the word or bundle, at the size that is assumed.
    #[inline]
    pub fn end(&self) -> u64 {
        self.job.here.wrapping_add(self.attempt.size.into())
    }

    /// How many alternatives the last attempt has tried.
    pub fn steps(&self) -> u32 {
        self.attempt.steps
    }

    /// Searches from the start, or goes on where a search of the same job in the same workspace was suspended.
    pub fn search(&mut self, from: Option<&Suspension>) -> Stop {
        let next = match from {
            Some(from) => Ok(self.resume(from)),
            None if self.program.word(self.shape.sizes) == 0 => return Stop::Failed,
            None => self.begin_attempt(),
        };
        self.run(next)
    }

    /// What [`Self::search`] needs to go on, after [`Stop::Suspended`].
    pub fn suspension(&self) -> Suspension {
        let Self { conflict, cursor, attempt, seen, operand, table, .. } = *self;
        let (mark, choices, rooms) = (self.mark(), self.choices.len as u32, self.rooms.len as u32);
        Suspension { mark, choices, rooms, conflict, cursor, attempt, seen, operand, table }
    }

    fn resume(&mut self, from: &Suspension) -> Next {
        let Suspension { mark, cursor, .. } = *from;
        self.fixed.left = 0;
        (self.facts.len, self.frames.len) = (mark.facts as usize, mark.frames as usize);
        (self.tasks.len, self.open.len) = (mark.tasks as usize, mark.tasks as usize);
        (self.defaults.len, self.warnings.len) = (mark.defaults as usize, mark.warnings as usize);
        (self.choices.len, self.rooms.len) = (from.choices as usize, from.rooms as usize);
        (self.level, self.origin, self.conflict) = (mark.level, mark.origin, from.conflict);
        (self.attempt, self.seen, self.operand, self.table) = (from.attempt, from.seen, from.operand, from.table);
        Next::Script(cursor)
    }

    /// Puts a search that has not begun where another had `facts` and assumed `size`, so that terms can be read there.
    pub fn restore(&mut self, facts: &[Fact<V>], size: u32) {
        self.clear();
        self.attempt.size = size;
        facts.iter().for_each(|fact| self.push_fact(fact.subject, fact.wanted()));
    }

    fn run(&mut self, mut next: Outcome<Next>) -> Stop {
        while !self.is_full {
            next = match next {
                Ok(Next::Script(cursor)) => self.run_script(cursor),
                Ok(Next::Agenda) => self.settle(),
                Ok(Next::Option) => self.next_option(),
                Err(Failed) if self.backjump() => self.next_option(),
                Ok(Next::Suspend(need, cursor)) => {
                    self.cursor = cursor;
                    return Stop::Suspended(need);
                }
                Ok(Next::Solved) if self.job.is_dry || self.job.part.is_some() || !self.attempt.read_size => {
                    return Stop::Solved;
                }
                Ok(Next::Solved) if self.solution.0 == self.attempt.size as usize => return Stop::Solved,
                Ok(Next::Solved) | Err(Failed) => match self.next_attempt(next.is_ok()) {
                    Some(attempt) => {
                        self.attempt = attempt;
                        self.begin_attempt()
                    }
                    None => return Stop::Failed,
                },
            };
        }
        Stop::Full
    }

    /// What to try after an attempt that has failed, or has found bytes of another size than it assumed.
    fn next_attempt(&self, has_bytes: bool) -> Option<Attempt> {
        let Attempt { is_open, size_index, read_size, has_pruned, .. } = self.attempt;
        let anew = Attempt { is_open, may_prune: true, ..Attempt::default() };
        if has_pruned && !has_bytes {
            Some(Attempt { size_index, may_prune: false, ..anew })
        } else if self.job.part.is_some() {
            None
        } else if read_size && 2 * (size_index + 1) < self.program.word(self.shape.sizes) {
            Some(Attempt { size_index: size_index + 1, ..anew })
        } else {
            (!is_open).then_some(Attempt { is_open: true, ..anew })
        }
    }

    fn begin_attempt(&mut self) -> Outcome<Next> {
        self.clear();
        let own = || self.program.item(self.shape.sizes, 2 * self.attempt.size_index);
        self.attempt.size = self.job.part.map_or_else(own, |part| part.size);
        self.program.items(self.shape.defaults).for_each(|[target, value]| _ = self.add_default(target, value));
        if self.shape.size != 0 && self.attempt.size < self.job.least_size {
            self.attempt.read_size = true;
            return Err(Failed);
        }
        self.listed_pools()?;
        self.statements_from(0)
    }

    fn clear(&mut self) {
        // A word leaves so few facts that taking them back costs less than clearing every bucket.
        self.facts.len = self.facts.len.max(core::mem::take(&mut self.fixed.left));
        self.undo_facts(0);
        self.fixed.columns.fill(0);
        (self.frames.len, self.choices.len, self.defaults.len, self.warnings.len) = (0, 0, 0, 0);
        (self.tasks.len, self.open.len, self.done.len) = (0, 0, 0);
        (self.conflict, self.origin, self.level) =
            (ConflictSet::NONE, Origin::default(), self.job.statements.len() as u32);
        self.count_rooms();
    }

    #[inline(always)]
    fn mark(&self) -> Mark {
        Mark {
            facts: self.facts.len as u32,
            frames: self.frames.len as u32,
            tasks: self.tasks.len as u32,
            done: self.done.len as u32,
            defaults: self.defaults.len as u32,
            warnings: self.warnings.len as u32,
            level: self.level,
            origin: self.origin,
        }
    }

    #[inline]
    fn undo(&mut self, mark: Mark) {
        self.undo_facts(mark.facts as usize);
        self.undo_tasks(mark.tasks, mark.done);
        (self.frames.len, self.defaults.len) = (mark.frames as usize, mark.defaults as usize);
        (self.warnings.len, self.level, self.origin) = (mark.warnings as usize, mark.level, mark.origin);
    }
}
