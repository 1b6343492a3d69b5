//! The claims that had to wait, and the choices that make them true.

use super::claim::Step;
use super::facts::{Blame, Wanted, exactly};
use super::failure::Cause;
use super::peek::Known;
use super::shortcut::Shortcut;
use super::{Origin, Outcome, Search};
use crate::bits::{Cube, ones, subsets};
use crate::term::{StoreId, Term, TermId};

/// A condition that cannot be solved is met by trial if it reads no more unclaimed bits than this.
pub const TRIAL_BITS: u32 = 8;

#[derive(Clone, Copy, Debug)]
pub enum Work {
    /// Make the term what is claimed of it.
    Realise(TermId),
    /// Give a default to a value that is more than bits: the target and the value.
    Default(TermId, TermId),
    /// Choose among the patterns of that row.
    Pattern(TermId, u32),
    /// Solve for the first unclaimed name, with the others at their defaults.
    Force(TermId),
    /// See that no row above an `else` row takes its bits.
    Verify { row: TermId, index: u32, is_silent: bool },
}

#[derive(Clone, Debug)]
struct Task {
    work: Work,
    blame: Blame,
    origin: Origin,
}

/// A task's rank, then its number. The lowest goes first.
type Ticket = u64;

/// The tasks of one search.
#[derive(Debug, Default)]
pub struct Agenda {
    tasks: Vec<Task>,
    /// Those that wait, the next at the end.
    open: Vec<Ticket>,
    /// Those that are done, in order.
    done: Vec<Ticket>,
    /// For each task that is about a column of a table: the table's row, the column and the task's number.
    columns: Vec<(TermId, TermId, u32)>,
}

impl Agenda {
    /// How many tasks there are, and how many are done.
    #[inline]
    pub fn mark(&self) -> (u32, u32) {
        (self.tasks.len() as u32, self.done.len() as u32)
    }

    /// Whether any task has been taken up.
    pub fn has_begun(&self) -> bool {
        !self.done.is_empty()
    }

    #[inline]
    pub fn undo(&mut self, (tasks, done): (u32, u32)) {
        if self.tasks.len() > tasks as usize {
            self.tasks.truncate(tasks as usize);
            self.open.retain(|&ticket| (ticket as u32) < tasks);
            while self.columns.pop_if(|(.., task)| *task >= tasks).is_some() {}
        }
        while self.done.len() > done as usize {
            self.done.pop().filter(|&ticket| (ticket as u32) < tasks).inspect(|&ticket| self.enqueue(ticket));
        }
    }

    #[inline]
    fn enqueue(&mut self, ticket: Ticket) {
        match self.open.last() {
            Some(&next) if next < ticket => self.open.insert(self.open.partition_point(|&each| each > ticket), ticket),
            _ => self.open.push(ticket),
        }
    }
}

impl Search<'_, '_> {
    /// Whatever freezes defaults comes after every real claim. Deep terms come before those that they are made
    /// of, so that a table hears all that is wanted of it before its row is chosen.
    pub(super) fn add_task(&mut self, work: Work) {
        let terms = &self.solver.terms;
        let (stage, depth) = match work {
            Work::Realise(term) => match terms[term] {
                Term::Entry(..) => (0, 0),
                Term::Pick(..) | Term::Row(..) => (1, terms.facts(term).depth),
                _ => (2, terms.facts(term).depth),
            },
            Work::Default(..) => (3, self.solver.agenda.tasks.len() as u32),
            Work::Pattern(..) => (4, 0),
            Work::Force(_) => (5, 0),
            Work::Verify { .. } => (6, 0),
        };
        let rank = stage << 16 | (0xffff - depth.min(0xffff));
        let agenda = &mut self.solver.agenda;
        let number = agenda.tasks.len() as u32;
        if let Work::Realise(term) = work
            && let Term::Pick(row, _) = terms[term]
        {
            agenda.columns.push((row, term, number));
        }
        agenda.tasks.push(Task { work, blame: self.blame, origin: self.origin });
        agenda.enqueue(Ticket::from(rank) << 32 | Ticket::from(number));
    }

    fn next_task(&mut self) -> Option<Work> {
        let agenda = &mut self.solver.agenda;
        let next = agenda.open.pop();
        self.placements += u32::from(next.is_none_or(|ticket| ticket >> 48 > 0));
        agenda.done.push(next?);
        let task = &agenda.tasks[next? as u32 as usize];
        (self.blame, self.origin) = (task.blame, task.origin);
        Some(task.work)
    }

    /// Works through the agenda, and then packs the result.
    pub(super) fn settle(&mut self) -> Outcome {
        while let Some(work) = self.next_task() {
            match work {
                Work::Realise(term) | Work::Force(term) => {
                    let wanted = self.wanted(term);
                    if matches!(self.step(term, wanted)?, Step::Done) {
                        continue;
                    }
                    match (work, &self.solver.terms[term], wanted) {
                        (_, &Term::Entry(store, index), Some(cube)) => {
                            return self.choose_entry(term, store, index, cube);
                        }
                        (_, &Term::Pick(row, _), _) => return self.choose_row(row, wanted.is_none()),
                        (_, Term::Row(..), Some(_)) => return self.choose_own_row(term),
                        (Work::Realise(_), ..) => self.add_task(Work::Force(term)),
                        _ => return self.solve_by_force(term, wanted),
                    }
                }
                Work::Default(target, value) if self.place(target, None).is_none() && self.peek(target).is_none() => {
                    return self.decide([true, false], |this, applies| {
                        match applies.then(|| this.force(value)).flatten() {
                            Some(value) => this.claim(target, exactly(value)),
                            None => Ok(()),
                        }
                    });
                }
                Work::Default(..) => {}
                Work::Pattern(row, index) => return self.choose_pattern(row, index),
                Work::Verify { row, index, is_silent } => {
                    let (mark, blame) = (self.mark(), self.blame);
                    if self.verify(row, index, is_silent).is_err() {
                        self.undo(mark);
                        self.blame = self.blame | blame;
                        return self.by_trial(row, |this| this.verify(row, index, false));
                    }
                }
            }
        }
        self.pack()
    }

    /// All that is claimed of `term`, on which what follows rests.
    fn wanted(&mut self, term: TermId) -> Wanted {
        let facts = &self.solver.facts;
        let fact = facts.get(term)?;
        self.blame = self.blame | facts.blame_from(fact, u128::MAX) | facts.blame_from(fact, 0);
        fact.wanted
    }

    /// Tries each of `options` as a new choice, and goes on with the agenda.
    pub(super) fn decide<T>(
        &mut self,
        options: impl IntoIterator<Item = T>,
        mut apply: impl FnMut(&mut Self, T) -> Outcome,
    ) -> Outcome {
        self.level += 1;
        self.choose(self.level - 1, options, |this, option| apply(this, option).and_then(|()| this.settle()))
    }

    /// Takes the first entry that agrees with what is claimed of `term`.
    fn choose_entry(&mut self, term: TermId, store: StoreId, index: TermId, cube: Cube) -> Outcome {
        let range = self.solver.terms.facts(index).range;
        let reach = range.high.saturating_add(1).clamp(0, self.solver.terms[store].count.into()) as u32;
        let mut room = self.room(store).min(reach);
        if self.solver.terms[store].global {
            self.solver.reach = self.solver.reach.min(reach);
            room = room.min(self.filled(store).max(range.low.clamp(0, reach.into()) as u32) + 1);
        }
        let mut agreeing = Vec::new();
        let (indexed, rest) = self.solver.split_entries(store, cube, range.low.clamp(0, room.into()) as u32..room);
        for entry in rest {
            let cell = self.solver.cell(store, entry);
            match self.settled(cell, store, entry) {
                Some(settled) if settled.meet(cube).is_none() => {
                    self.blame = self.blame | self.solver.facts.blame(cell, (settled.value ^ cube.value) & cube.mask);
                }
                _ => agreeing.push(entry),
            }
        }
        let mut agreeing = indexed.chain(agreeing).peekable();
        if agreeing.peek().is_none() {
            return self.refuse(Cause::PoolFull(store, room));
        }
        // If one empty entry left no room for the rest, another is unlikely to, and there are factorially many orders.
        let mut placements_before = None;
        self.decide(agreeing, |this, entry| {
            let cell = this.solver.cell(store, entry);
            let is_empty = this.settled(cell, store, entry) == Some(Cube::ANY);
            if is_empty && this.may_prune && placements_before == Some(this.placements) {
                this.has_pruned = true;
                return Err(this.blame);
            }
            this.claim(index, exactly(entry.into()))?;
            placements_before = is_empty.then_some(this.placements).or(placements_before);
            let wanted = this.wanted(term);
            this.claim(cell, wanted)
        })
    }

    /// Takes the first row whose cells can be all that is claimed of its columns.
    fn choose_row(&mut self, row: TermId, may_miss: bool) -> Outcome {
        let Term::Row(table, ..) = self.solver.terms[row] else { return self.refuse(Cause::Misfit) };
        let agenda = &self.solver.agenda;
        let own = agenda.columns.iter().filter(|(of, ..)| *of == row);
        let columns: Vec<(TermId, Origin)> =
            own.map(|&(_, column, task)| (column, agenda.tasks[task as usize].origin)).collect();
        let count = self.solver.terms[table].rows.len() as u32;
        let excluded = self.excluded_rows(&columns);
        let rows = (0..count).filter(|&index| excluded.unbounded_shr(index) & 1 == 0).map(Some);
        self.decide(rows.chain(may_miss.then_some(None)), |this, index| {
            this.note_table(table);
            let Some(index) = index else { return this.miss(row, &columns) };
            // Cells go first, so that the guard finds its operands settled.
            let origin = this.origin;
            for &(column, from) in &columns {
                let Term::Pick(_, cells) = &this.solver.terms[column] else { continue };
                let (cell, wanted) = (cells[index as usize], this.wanted(column));
                this.origin = from;
                this.claim(cell, wanted)?;
            }
            this.origin = origin;
            this.take_row(row, index, false)?;
            if this.solver.facts.get(row).is_none() {
                this.solver.facts.push(row, exactly(index.into()), this.blame, origin);
            }
            Ok(())
        })
    }

    /// A bit for each row that has a cell where `none` is claimed, or the reverse. An explanation hears of every row.
    fn excluded_rows(&mut self, columns: &[(TermId, Origin)]) -> u64 {
        let mut excluded = 0;
        for &(column, _) in columns {
            if let (Shortcut::Column { absent, present }, None) = (self.solver.shortcut(column), &self.notes) {
                excluded |= if self.wanted(column).is_some() { absent } else { present };
            }
        }
        excluded
    }

    /// Lets no row match, which makes every column `none`.
    fn miss(&mut self, row: TermId, columns: &[(TermId, Origin)]) -> Outcome {
        if columns.iter().any(|&(column, _)| self.wanted(column).is_some()) || self.solver.facts.get(row).is_some() {
            return self.refuse(Cause::Misfit);
        }
        self.solver.facts.push(row, None, self.blame, self.origin);
        self.add_task(Work::Force(row));
        Ok(())
    }

    /// Takes the first row of a table that must only have one.
    fn choose_own_row(&mut self, row: TermId) -> Outcome {
        let Term::Row(table, key, _) = self.solver.terms[row] else { return self.refuse(Cause::Misfit) };
        let rows = self.solver.terms[table].rows.clone();
        let wanted = self.wanted(row).unwrap_or(Cube::ANY);
        let options = rows.iter().zip(0u32..).filter(|(_, index)| wanted.matches((*index).into()));
        let options = options.flat_map(|(pattern, index)| pattern.cubes.iter().map(move |cube| (index, *cube)));
        self.decide(options, |this, (index, cube)| {
            this.solver.facts.push(row, exactly(index.into()), this.blame, this.origin);
            this.claim(key, Some(cube))?;
            let Term::Row(_, _, guards) = &this.solver.terms[row] else { return Ok(()) };
            crate::term::guard_of(guards, index).map_or(Ok(()), |guard| this.claim_true(guard))
        })
    }

    /// The defaults stand if they match; otherwise the first pattern is claimed.
    fn choose_pattern(&mut self, row: TermId, index: u32) -> Outcome {
        let (key, cubes) = self.open_patterns(row, index);
        let cubes: Vec<Cube> = cubes.collect();
        let by_default = (cubes.len() > 1).then_some(None);
        self.decide(by_default.into_iter().chain(cubes.iter().copied().map(Some)), |this, cube| match cube {
            Some(_) => this.claim(key, cube),
            None => {
                let need = cubes.iter().fold(0, |mask, cube| mask | cube.mask);
                match this.read::<true>(key, need) {
                    Known::Bits(found) if cubes.iter().any(|cube| cube.matches(found.value)) => Ok(()),
                    _ => this.refuse(Cause::Misfit),
                }
            }
        })
    }

    fn solve_by_force(&mut self, term: TermId, wanted: Wanted) -> Outcome {
        if let Some(outcome) = self.by_enumeration(term, wanted) {
            return outcome;
        }
        let node = self.solver.terms[term].clone();
        let holds =
            move |this: &mut Self| match (this.compute::<true>(term, wanted.map_or(0, |cube| cube.mask)), wanted) {
                (Known::None, None) => Ok(()),
                (Known::Bits(found), Some(cube)) if cube.matches(found.value) => Ok(()),
                _ => this.refuse_value(term),
            };
        // Each side in turn takes its defaults, and the other is solved.
        let sides = match (&node, wanted) {
            (&Term::Binary(_, a, b), Some(_)) => vec![b, a],
            _ => Vec::new(),
        };
        let sides: Vec<TermId> = sides.into_iter().filter(|&side| self.peek(side).is_none()).collect();
        self.level += 1;
        let options = sides.iter().copied().filter(|_| sides.len() == 2).map(Some).chain([None]);
        self.choose(self.level - 1, options, |this, side| {
            let Some(side) = side else { return this.by_trial(term, holds) };
            // A default may read the other side, which must stay unclaimed.
            let (mark, value) = (this.mark(), this.force(side));
            this.undo(mark);
            this.claim(side, value.and_then(exactly))?;
            match this.step(term, wanted)? {
                Step::Done => this.settle(),
                Step::Stuck => Err(this.blame),
            }
        })
    }

    /// Makes `holds` true with the defaults, or else with other values of the few unclaimed bits that `term` reads.
    fn by_trial(&mut self, term: TermId, holds: impl Fn(&mut Self) -> Outcome) -> Outcome {
        let mut free = Vec::new();
        for operand in self.solver.terms.operands(term) {
            self.free_bits(operand, u128::MAX, &mut free, &mut 256);
        }
        let width: u32 = free.iter().map(|(_, mask)| mask.count_ones()).sum();
        let cases = subsets(ones(width)).filter(|_| width > 0).take(if width <= TRIAL_BITS { usize::MAX } else { 0 });
        self.decide([None].into_iter().chain(cases.map(Some)), |this, mut case| {
            for &(cell, mask) in &free {
                let Some(rest) = &mut case else { break };
                this.claim(cell, Some(Cube::new(mask, crate::bits::Bits::from_mask(mask).scatter(*rest))))?;
                *rest >>= mask.count_ones();
            }
            holds(this)
        })
    }

    fn verify(&mut self, row: TermId, index: u32, is_silent: bool) -> Outcome {
        let Term::Row(table, ..) = self.solver.terms[row] else { return Ok(()) };
        self.used_default = false;
        match self.decode_row::<true>(row).flatten() {
            Some(found) if found == index => Ok(()),
            // An empty text says nothing against a `default` line.
            _ if is_silent && self.used_default => Ok(()),
            found => self.refuse(Cause::Shadowed(table, found)),
        }
    }
}
