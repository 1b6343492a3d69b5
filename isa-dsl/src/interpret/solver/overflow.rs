//! Proves that a bundle needs more entries than its pool has, which the search could only show by trying every order.
//!
//! Each line is read on its own, in every way, for the bits that it asks of the pool. Entries that cannot be one and
//! the same are then counted for each combination of those readings. What else the lines share is left aside, so a
//! count that is too high for all combinations rules the bundle out.

use std::cell::RefCell;

use isa_runtime::__private::encoder::program::{Cell, Node, Operation};
use isa_runtime::__private::encoder::{KnownBits, Search};

use super::failure::{Failure, pool_is_full};
use super::host::{Around, Purpose};
use super::{Content, Job, Origin, Place, Solution, Solver, Surroundings};
use crate::limits;
use crate::model::Role;
use crate::term::StoreId;

/// A search that takes more steps than this is worth a look at its pools.
const BRIEF_STEPS: u32 = 1000;

/// Some bits of an entry whose index is still to be chosen. Lines that share the index have the same term.
#[derive(Clone, Copy, Debug)]
pub struct Demand {
    pool: StoreId,
    term: u32,
    bits: KnownBits,
    origin: Origin,
}

/// The demands of each reading of a line.
pub type Readings = Vec<Vec<Demand>>;

impl Solver<'_> {
    /// As [`Self::solve`], but quick to refuse a bundle that asks too much of a pool. The error then says so.
    pub fn solve_or_refuse(&mut self, job: &Job, around: &dyn Surroundings) -> Result<Solution, Option<Failure>> {
        if self.model[job.unit].stores.iter().any(|&store| self.model[store].role == Role::Pool) {
            (self.step_limit, self.gave_up) = (BRIEF_STEPS, false);
            let solution = self.solve(job, around);
            self.step_limit = limits::SOLVER_STEPS;
            if !self.gave_up {
                return solution.ok_or(None);
            }
            if let Some(failure) = self.overflow(job, around) {
                return Err(Some(failure));
            }
        }
        self.solve(job, around).ok_or(None)
    }

    fn overflow(&mut self, job: &Job, around: &dyn Surroundings) -> Option<Failure> {
        let (shape, mut lines) = (self.shape(job), Vec::new());
        let mut alone = job.clone();
        alone.statements.retain(|statement| !matches!(statement.place, Place::Pool(_)));
        alone.statements.iter_mut().for_each(|statement| statement.pins.clear());
        let texts: Vec<Content> = alone
            .statements
            .iter_mut()
            .map(|each| std::mem::replace(&mut each.content, Content::Numbers(Vec::new())))
            .collect();
        self.gave_up = false;
        for (number, text) in texts.into_iter().enumerate() {
            let blank = std::mem::replace(&mut alone.statements[number].content, text);
            let readings = RefCell::default();
            self.search(&alone, around, Purpose::ListReadings(&readings));
            let readings: Readings = readings.into_inner();
            // A line that cannot be read at all has a better message coming.
            lines.push(Some(readings).filter(|readings| !readings.is_empty() && !self.gave_up)?);
            alone.statements[number].content = blank;
        }
        let room = |pool: StoreId| shape.room[pool.index()];
        let mut count = Count { lines: &lines, room: &room, furthest: None, steps: 0 };
        let (_, demand) = (!count.may_fit(0, &[])).then_some(count.furthest).flatten()?;
        // The origin counts the statements without the pool lines.
        let mut numbers = job.statements.iter().zip(0..).filter(|(each, _)| !matches!(each.place, Place::Pool(_)));
        let origin = Origin { statement: numbers.nth(demand.origin.statement as usize)?.1, ..demand.origin };
        Some(pool_is_full(self.model, demand.pool, room(demand.pool), origin))
    }
}

impl Around<'_> {
    /// Notes what the reading that `search` has just ended asks of the bundle's pools.
    pub(super) fn add_reading(&self, search: &Search, known: &mut Readings) {
        let mut reading = Vec::<Demand>::new();
        for fact in search.facts() {
            let entry = || {
                Some(Node::read(self.lowering.program(), fact.subject))
                    .filter(|node| node.operation() == Operation::Entry)
            };
            let store = Cell::of_subject(fact.subject).map(Cell::store).or_else(|| Some(entry()?.a));
            if let (Some(pool), Some(bits)) = (store.map(StoreId), fact.wanted())
                && self.model[pool].role == Role::Pool
                && !self.model.terms[pool].global
            {
                reading.retain(|earlier| earlier.term != fact.subject);
                reading.push(Demand { pool, term: fact.subject, bits, origin: fact.origin });
            }
        }
        let asked = |reading: &[Demand]| Vec::from_iter(reading.iter().map(|demand| (demand.term, demand.bits)));
        if known.iter().all(|each| asked(each) != asked(&reading)) {
            known.push(reading);
        }
    }
}

struct Count<'a> {
    /// For each line, the demands of each of its readings.
    lines: &'a [Readings],
    room: &'a dyn Fn(StoreId) -> u32,
    /// The last line that was found to be one too many, and its demand.
    furthest: Option<(usize, Demand)>,
    steps: u32,
}

impl Count<'_> {
    /// Whether the lines from `line` on have readings that, with `earlier`, are not seen to need too many entries.
    fn may_fit(&mut self, line: usize, earlier: &[Demand]) -> bool {
        self.steps += 1;
        let Some(readings) = self.lines.get(line).filter(|_| self.steps < limits::SOLVER_STEPS) else { return true };
        // A reading that asks for nothing is at least as good as any other.
        if readings.iter().any(Vec::is_empty) {
            return self.may_fit(line + 1, earlier);
        }
        readings.iter().any(|reading| {
            let Some(all) = merged(earlier, reading) else { return false };
            match reading.iter().rfind(|demand| least_entries(&all, demand.pool) > (self.room)(demand.pool) as usize) {
                Some(&demand) => {
                    self.furthest = self.furthest.filter(|(furthest, _)| *furthest >= line).or(Some((line, demand)));
                    false
                }
                None => self.may_fit(line + 1, &all),
            }
        })
    }
}

/// The demands of both, unless they want different bits in one entry.
fn merged(earlier: &[Demand], reading: &[Demand]) -> Option<Vec<Demand>> {
    let mut all = earlier.to_vec();
    for demand in reading {
        match all.iter_mut().find(|each| each.term == demand.term) {
            Some(same) => same.bits = same.bits.meet(demand.bits)?,
            None => all.push(*demand),
        }
    }
    Some(all)
}

/// The size of a set of demands on `pool` of which no two can share an entry. The widest are taken first.
fn least_entries(demands: &[Demand], pool: StoreId) -> usize {
    let mut wanted: Vec<KnownBits> =
        demands.iter().filter(|demand| demand.pool == pool).map(|demand| demand.bits).collect();
    wanted.sort_by_key(|bits| std::cmp::Reverse(bits.mask.count_ones()));
    let mut apart: Vec<KnownBits> = Vec::new();
    for bits in wanted {
        apart.extend(apart.iter().all(|other| other.meet(bits).is_none()).then_some(bits));
    }
    apart.len()
}
