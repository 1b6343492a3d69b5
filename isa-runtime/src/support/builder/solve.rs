//! Runs the encoder on one item.

use core::cell::RefCell;

use super::catalog::{Arrangement, Line};
use super::compose::Composed;
use super::explain::Notes;
use super::items::{Items, SIGHTS, Sight, StoredLine};
use crate::__private::Place;
use crate::__private::encoder::program::{Cell, Shape, Word};
use crate::__private::encoder::{
    self, BUNDLE_BYTES, Cause, Content, HoleAt, Host, Job, KnownBits, NumberRule, Origin, Search, Spelling, Statement,
    Stop, Workspace, on_stack,
};

/// Lines in one bundle, and entries of the program's pools that it takes.
pub const LINES: usize = 64;

/// What a search is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// The size that an item starts with. It reads no code, and a label ahead stands as near as it can.
    Draft,
    Solve,
    /// To see whether a line is spelled as it must be, whatever its operands.
    Spell,
}

/// What has come of an item.
pub(super) struct Outcome {
    /// The size of `bytes`, if it has any.
    pub size: Option<usize>,
    pub bytes: [u8; BUNDLE_BYTES],
    entries: [(Cell, KnownBits); LINES],
    entry_count: usize,
    /// The first of the things that it has looked at, and how many those were.
    pub sights: [Sight; SIGHTS],
    pub sight_count: usize,
    pub reads_label: bool,
    pub reach: u32,
    /// The size of its smallest form. In a draft, every label that is not bound stands so far ahead.
    pub least_size: u32,
    /// Whether it has run into a limit.
    pub is_too_large: bool,
}

impl Outcome {
    const NONE: Self = Self {
        size: None,
        bytes: [0; BUNDLE_BYTES],
        entries: [(Cell(0), KnownBits::ANY); LINES],
        entry_count: 0,
        sights: [Sight { kind: 0, key: 0, exists: 0, low: 0, high: 0 }; SIGHTS],
        sight_count: 0,
        reads_label: false,
        reach: u32::MAX,
        least_size: 0,
        is_too_large: false,
    };

    /// What it needs of the program's pools.
    pub fn entries(&self) -> &[(Cell, KnownBits)] {
        &self.entries[..self.entry_count]
    }

    fn see(&mut self, sight: Sight) {
        if !self.sights.iter().take(self.sight_count).any(|each| each.words() == sight.words()) {
            self.sights.get_mut(self.sight_count).into_iter().for_each(|place| *place = sight);
            self.sight_count += 1;
        }
    }

    fn keep(&mut self, search: &Search) {
        for (cell, bits) in search.pool_entries() {
            let at = self.entries().iter().take_while(|(each, _)| *each != cell).count();
            let Some(place) = self.entries.get_mut(at) else { return self.is_too_large = true };
            (*place, self.entry_count) = ((cell, bits), self.entry_count.max(at + 1));
        }
        self.bytes[..search.bytes().len()].copy_from_slice(search.bytes());
        self.size = Some(search.bytes().len());
    }
}

/// One item, and the program around it.
struct Around<'a> {
    items: Items<&'a [Word]>,
    lines: &'a [StoredLine<'a>],
    purpose: Purpose,
    offset: u32,
    notes: Option<&'a RefCell<Notes>>,
    outcome: RefCell<Outcome>,
}

impl<B: core::ops::Deref<Target = [Word]>> Items<B> {
    /// What an item that stands at `offset` now sees of a thing.
    pub(super) fn look(&self, kind: u32, key: u32, offset: u32) -> Sight {
        let value = match kind {
            Sight::HERE => Some(offset.into()),
            Sight::LABEL => self.offset_of(key).flatten().map(u64::from),
            Sight::CODE => {
                let mask = self.catalog.program.number(self.catalog.root.code_mask) as u64;
                self.code_at(i128::from(self.origin) + i128::from(key)).map(|code| code & mask)
            }
            _ => Some(self.changes),
        };
        let (exists, value) = (value.is_some().into(), value.unwrap_or(0));
        Sight { kind, key, exists, low: value as u32, high: (value >> 32) as u32 }
    }

    fn code_at(&self, address: i128) -> Option<u64> {
        let place = Place { here: 0, size: 0, index: 0, code: self.code(), origin: self.origin };
        place.code_at(address, self.catalog.root.big_endian != 0)
    }

    /// Encodes the item at `at` in no fewer than `least_size` bytes. With `notes`, they hear of every failure.
    pub(super) fn solve(&self, at: u32, purpose: Purpose, least_size: u32, notes: Option<&RefCell<Notes>>) -> Outcome {
        let (item, mut lines) = (self.item(at), [StoredLine::default(); LINES]);
        let count = self.lines(at).count();
        let Some(lines) = lines.get_mut(..count) else { return Outcome { is_too_large: true, ..Outcome::NONE } };
        lines.iter_mut().zip(self.lines(at)).for_each(|(place, line)| *place = line);
        lines.rotate_right(usize::from(item.bundle != 0));
        let around = Around::new(self.view(), lines, purpose, item.offset, notes);
        around.outcome.borrow_mut().least_size = item.least;
        match item.bundle.checked_sub(1) {
            Some(unit) => _ = around.in_unit(unit, least_size),
            None => _ = self.catalog.words().any(|unit| around.in_unit(unit, least_size)),
        }
        let mut outcome = around.outcome.into_inner();
        if outcome.sight_count > SIGHTS {
            (outcome.sights[0], outcome.sight_count) = (self.look(Sight::ALL, 0, 0), 1);
        }
        outcome
    }

    /// Whether `composed` is spelled as an instruction at `line` is.
    pub(super) fn spells(&self, line: Line, composed: &Composed) -> bool {
        let mut rules = [[[0; 4]; 3]; LINES];
        rules.iter_mut().zip(composed.rules()).for_each(|(place, rule)| *place = rule.map(u32::to_le_bytes));
        let (text, content) = (composed.text.as_str(), Content::Text { script: line.script, site: line.site });
        let lines = [StoredLine { line: 0, text, rules: &rules[..composed.rules().len()] }];
        let around = Around::new(self.view(), &lines, Purpose::Spell, 0, None);
        around.in_each_reading(&[Statement { content, text, pins: 0 }], self.catalog.root.empty_shape, 0)
    }
}

impl<'a> Around<'a> {
    fn new(
        items: Items<&'a [Word]>,
        lines: &'a [StoredLine<'a>],
        purpose: Purpose,
        offset: u32,
        notes: Option<&'a RefCell<Notes>>,
    ) -> Self {
        Self { items, lines, purpose, offset, notes, outcome: RefCell::new(Outcome::NONE) }
    }

    /// Tries the lines as that word or bundle.
    fn in_unit(&self, number: u32, least_size: u32) -> bool {
        let (catalog, program) = (&self.items.catalog, self.items.catalog.program);
        let (unit, lines) = (catalog.unit(number), self.lines);
        let instructions = &lines[usize::from(unit.opening != 0)..];
        let count = |line: u32| instructions.iter().filter(|each| each.line == line).count() as u32;
        let mut arrangements = program.items(unit.arrangements).map(|[at]| Arrangement::read(program, at));
        let is_given = |counts, line| program.item(counts, catalog.line(number, line).slot) == count(line);
        let found = arrangements.find(|each| (0..program.word(unit.lines)).all(|line| is_given(each.counts, line)));
        let Some(Arrangement { shape, places, .. }) = found else { return false };
        let mut statements = [Statement::default(); LINES];
        for (at, StoredLine { line, text, .. }) in lines.iter().copied().enumerate() {
            let (entry, entries) =
                (lines[..at].iter().filter(|each| each.line == line).count() as u32, program.item(places, line));
            let content =
                Content::Text { script: program.item(entries, 2 * entry), site: program.item(entries, 2 * entry + 1) };
            statements[at] = Statement { content, text, pins: 0 };
        }
        if self.outcome.borrow().least_size == 0 {
            self.outcome.borrow_mut().least_size = program.item(Shape::read(program, shape).sizes, 0);
        }
        self.in_each_reading(&statements[..lines.len()], shape, least_size)
    }

    /// As in assembly, numbers are first read as a listing has them, and only then as the `numbers` lines allow.
    fn in_each_reading(&self, statements: &[Statement], shape: u32, least_size: u32) -> bool {
        let job = Job {
            statements,
            shape,
            least_size,
            here: self.items.address(self.offset),
            step_limit: encoder::STEPS,
            prefers_closed_pools: self.items.has_entries() && self.notes.is_none(),
            ignores_code: self.purpose == Purpose::Draft,
            is_dry: self.purpose == Purpose::Spell,
            explains: self.notes.is_some(),
            ..Job::default()
        };
        let (is_solved, has_read_all) = self.search(job);
        let has_rules = self.lines.iter().any(|line| !line.rules.is_empty());
        is_solved
            || !has_read_all && has_rules && self.search(Job { has_spellings: true, has_expressions: true, ..job }).0
    }

    /// Whether it has bytes, and whether all its lines have matched. Most words need little of the stack.
    fn search(&self, job: Job) -> (bool, bool) {
        let (lines, run) = (job.statements.len(), |workspace: Workspace| self.search_in(job, workspace));
        let small = (lines <= 2).then(|| on_stack::<128, 48, _>(run)).flatten();
        let medium = small.or_else(|| (lines <= 7).then(|| on_stack::<384, 128, _>(run)).flatten());
        medium.or_else(|| on_stack::<1024, 320, _>(run)).unwrap_or_else(|| {
            self.outcome.borrow_mut().is_too_large = true;
            (false, true)
        })
    }

    fn search_in(&self, job: Job, workspace: Workspace) -> Option<(bool, bool)> {
        let mut search = Search::new(self.items.catalog.program, job, self, workspace);
        let stop = search.solve(None);
        let mut outcome = self.outcome.borrow_mut();
        if search.seen.surroundings || search.seen.following {
            outcome.see(self.items.look(Sight::HERE, 0, self.offset));
        }
        outcome.reach = outcome.reach.min(search.seen.reach);
        match stop {
            Stop::Solved => outcome.keep(&search),
            Stop::Failed => {}
            Stop::Full | Stop::Suspended(_) => return None,
        }
        Some((outcome.size.is_some(), search.seen.all_lines))
    }
}

impl Host for Around<'_> {
    fn label(&self, name: &str) -> Option<u64> {
        let label = name.strip_prefix(crate::builder::LABEL_PREFIX)?.parse().ok()?;
        let (offset, mut outcome) = (self.items.offset_of(label)?, self.outcome.borrow_mut());
        outcome.reads_label = true;
        outcome.see(self.items.look(Sight::LABEL, label, 0));
        Some(
            self.items
                .address(offset.or((self.purpose == Purpose::Draft).then_some(self.offset + outcome.least_size))?),
        )
    }

    fn code(&self, address: i128) -> Option<i128> {
        let offset = address.checked_sub(self.items.origin.into()).and_then(|offset| u32::try_from(offset).ok())?;
        self.outcome.borrow_mut().see(self.items.look(Sight::CODE, offset, 0));
        self.items.code_at(address).map(i128::from)
    }

    fn pool_len(&self, store: u32) -> u32 {
        self.items.pool_len(self.items.catalog.pool_of(store))
    }

    fn pool_entry(&self, cell: Cell) -> Option<KnownBits> {
        let pool = self.items.catalog.pool_of(cell.store());
        (cell.index() < self.items.pool_len(pool)).then(|| self.items.entry(pool, cell.index()))
    }

    fn enumerates(&self, _: bool) -> bool {
        self.items.catalog.root.enumerates != 0
    }

    fn note(&self, search: &mut Search, origin: Origin, cause: Cause, progress: (u32, u32, u32)) {
        self.notes.inspect(|notes| notes.borrow_mut().add(search, origin, cause, progress));
    }

    fn is_rule(&self, node: u32) -> bool {
        self.items.catalog.find(self.items.catalog.root.reasons, node).is_some()
    }

    fn spelling(&self, search: &Search, hole: &HoleAt, number: u32) -> Spelling {
        let StoredLine { text, rules, .. } = self.lines[hole.statement as usize];
        let operands = rules.iter().map(|rule| rule.map(u32::from_le_bytes));
        let own = operands.filter(|&[start, end, _]| hole.hole.unit == 0 && (start..end).contains(&(hole.at as u32)));
        let rules = own.flat_map(|[.., list]| self.items.catalog.program.items(list));
        let (style, bounds) = (hole.hole.style(), search.bounds_of(hole.term));
        let mut readings =
            rules.filter_map(|[rule]| NumberRule::from_word(rule).read(text.as_bytes(), hole.at, style, bounds));
        match readings.nth(number as usize) {
            Some((value, end)) => Spelling::Other { start: hole.at, end, value: value.ok_or(Cause::Misfit) },
            None => Spelling::Plain { warning: None },
        }
    }
}
