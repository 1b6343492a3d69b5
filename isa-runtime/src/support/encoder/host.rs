//! What a search asks of whoever runs it, and what it tells of its failures.

use super::program::{Cell, Hole};
use super::{KnownBits, Search, Sight, Tracer, Value};

/// A stretch of one statement. An empty one at 0 is the whole statement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Origin {
    /// The index of the statement.
    pub statement: u32,
    /// Its first byte.
    pub start: u32,
    /// The byte after its last.
    pub end: u32,
}

impl Origin {
    /// Its bytes.
    pub fn range(self) -> core::ops::Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// What a text lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Expected<'a> {
    /// A mnemonic.
    Mnemonic,
    /// That string, from that byte on.
    Literal(&'a str, usize),
    /// A number.
    Number,
    /// A label, or an address after that prefix.
    Label(&'a str),
    /// Its end.
    End,
}

/// Why a way was given up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cause<'a> {
    /// The line is not spelled that way.
    Syntax(Expected<'a>),
    /// No bits give the value.
    Misfit,
    /// An earlier constraint has those bits of that node or cell otherwise.
    Conflict(u32, u128),
    /// In that store, none of so many entries is free or agrees.
    PoolFull(u32, u32),
    /// In the table of that number, the bits would decode as that earlier row.
    Shadowed(u32, Option<u32>),
    /// An expression has no value, for the host's reason of that number.
    Arithmetic(u32),
    /// The `where` line that is that node does not hold.
    Rule(u32),
    /// A name is no label.
    Label,
    /// No layout has room for all.
    NoLayout,
    /// The search has reached its limit.
    GaveUp,
}

impl Cause<'_> {
    /// Among causes at one point, the one that says most has the greatest.
    pub fn weight(&self) -> u8 {
        match self {
            Self::Syntax(_) => 0,
            Self::Misfit => 1,
            Self::Conflict(..) => 2,
            Self::Shadowed(..) | Self::Rule(_) => 3,
            Self::PoolFull(..) | Self::Arithmetic(_) | Self::Label | Self::NoLayout => 4,
            Self::GaveUp => 5,
        }
    }
}

/// What a pin, a raw word or a listed entry says.
#[derive(Clone, Copy, Debug)]
pub enum Pin<V = u128> {
    /// Those bits of that entry.
    Bits(Cell, KnownBits<V>),
    /// Its value is too wide.
    Misfit,
    /// It names no bits.
    Unknown,
    /// It is about the layout, and not about an entry.
    Elsewhere,
}

/// A hole, and where matching has come to it.
#[derive(Clone, Copy, Debug)]
pub struct HoleAt {
    /// The hole.
    pub hole: Hole,
    /// Its node.
    pub term: u32,
    /// The statement.
    pub statement: u32,
    /// The byte of its line.
    pub at: usize,
    /// For [`Search::operands_from`].
    pub frame: u32,
}

/// One way to read what stands in a hole.
#[derive(Clone, Copy, Debug)]
pub enum Spelling {
    /// As a listing has it.
    Plain {
        /// The number of a message to give with it.
        warning: Option<u32>,
    },
    /// Some bytes of the line are the value of the term, or have a mistake.
    Other {
        /// The first of them.
        start: usize,
        /// The byte after the last.
        end: usize,
        /// What they say.
        value: Result<i128, Cause<'static>>,
    },
}

/// The program around a job. The methods with a body serve assembly that is written by hand, or only save time.
#[allow(unused_variables)]
pub trait Host<V: Value = u128> {
    /// The byte address of a label.
    fn label(&self, name: &str) -> Option<u64>;

    /// The value of `code[address]`.
    fn code(&self, address: i128) -> Option<i128>;

    /// How many entries a program's pool has.
    fn pool_len(&self, store: u32) -> u32;

    /// The settled bits of an entry of such a pool; nothing if it lies past the end.
    fn pool_entry(&self, cell: Cell) -> Option<KnownBits<V>>;

    /// Whether a value of the description can only be solved by trying its bits. Unless `must_know`, a host that has
    /// not worked that out says yes.
    fn enumerates(&self, must_know: bool) -> bool;

    /// Hears of a failure, if the job [explains](super::Job::explains) them. `progress` is how far the search has come.
    fn note(&self, search: &mut Search<V>, origin: Origin, cause: Cause, progress: (u32, u32, u32));

    /// Whether `node` is the condition of a `where` line.
    fn is_rule(&self, node: u32) -> bool;

    /// The first entry of a program's pool from `from` on that may have `bits`. It may lie past the end.
    fn find_entry(&self, store: u32, bits: KnownBits<V>, from: u32) -> u32 {
        from
    }

    /// The row for a key in a table without guards, if the host has a quick way to find it.
    fn row_of(&self, table: u32, key: V) -> Option<Option<u32>> {
        None
    }

    /// Pin number `pin` of a statement that is read as that row of its opcode table.
    fn pin(&self, statement: u32, opcode: Option<u32>, pin: u32) -> Pin<V> {
        Pin::Unknown
    }

    /// Whether the layout of that number goes with the pinned bits of the bytes.
    fn admits(&self, layout: u32) -> bool {
        true
    }

    /// Sets those bits, and says whether they go with the rest.
    fn pin_image(&self, layout: u32, bytes: &mut [u8]) -> bool {
        true
    }

    /// The way of that number to read a hole. The last is the plain one.
    fn spelling(&self, search: &Search<V>, hole: &HoleAt, number: u32) -> Spelling {
        Spelling::Plain { warning: None }
    }

    /// The first opcode from `from` on whose mnemonic stands at `at` in a statement.
    fn similar_opcode(&self, statement: u32, at: usize, from: u32) -> Option<u32> {
        None
    }

    /// Hears that a statement is read with the text of a format.
    fn enter_format(&self, statement: u32, format: u32) {}

    /// Hears of a reading of all lines, if the job [lists them](super::Job::lists_readings).
    fn note_reading(&self, search: &Search<V>) {}

    /// Who follows the search, if its values are [traced](Value::IS_TRACED).
    fn tracer(&self) -> Option<&dyn Tracer<V>> {
        None
    }
}

impl<'a, V: Value> Search<'a, V> {
    #[inline(always)]
    pub(super) fn tracer(&self) -> Option<&'a dyn Tracer<V>> {
        if V::IS_TRACED { self.host.tracer() } else { None }
    }

    /// Tells the tracer, if there is one, what is looked at.
    #[inline(always)]
    pub(super) fn show(&self, sight: Sight) {
        self.tracer().inspect(|tracer| tracer.see(self.statement, sight));
    }

    /// `number` as the value of `input`.
    #[inline(always)]
    pub(super) fn input(&self, input: super::Input, number: i128) -> V {
        self.tracer().map_or(V::of(number), |tracer| tracer.input(self.statement.unwrap_or(0), input, number))
    }

    /// Fails for `cause`, at the text that the present constraint comes from.
    #[inline(always)]
    pub(super) fn refuse<T>(&mut self, cause: Cause<'a>) -> super::Outcome<T> {
        if self.job.explains {
            self.note(self.origin, cause);
        }
        Err(super::Failed)
    }

    #[cold]
    pub(super) fn note(&mut self, origin: Origin, cause: Cause<'a>) {
        let is_within = |rival: Origin| {
            rival.statement == origin.statement && origin.start <= rival.start && rival.end <= origin.end
        };
        // An operand at odds with itself was only read the wrong way.
        let is_misread = matches!(cause, Cause::Conflict(subject, bits)
            if !self.is_settling() && self.facts_behind(subject, bits).all(|fact| is_within(fact.origin)));
        // An operand that was read and does not fit has come further than a spelling that ends with it.
        let progress = match cause {
            Cause::GaveUp => (u32::MAX, 0, 0),
            _ if self.is_settling() => (1 + self.level, 0, 0),
            _ => (0, origin.statement, 2 * origin.end + u32::from(cause.weight() > 0)),
        };
        if !is_misread && !self.is_quiet {
            let (host, conflict) = (self.host, self.conflict);
            host.note(self, origin, cause, progress);
            self.conflict = conflict;
        }
    }
}
