//! The constraints that had to wait, and the order in which they are taken up.
//!
//! That order, with the order of the options of each choice, is part of the listing format: a listing leaves out
//! whatever the first choices give.

use super::choices::Options;
use super::facts::{ConflictSet, KnownBits, Wanted};
use super::invert::Progress;
use super::memory::{TASK_BUCKETS, bucket};
use super::program::{Node, Operation, Table};
use super::{Cause, Next, Origin, Outcome, Search, Value};

#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Work {
    #[default]
    Nothing,
    /// Make the term what is asked of it.
    Realise(u32),
    /// Give a default to a value that is more than bits: the target and the value.
    Default(u32, u32),
    /// Choose among the sets of keys of that row.
    Pattern(u32, u32),
    /// Solve for the first free name, with the others at their defaults.
    Force(u32),
    /// See that no row above an `else` row takes its bits.
    Verify { row: u32, index: u32, is_silent: bool },
}

/// Something that is left to do, and why.
#[derive(Clone, Copy, Debug, Default)]
pub struct Task {
    conflict: ConflictSet,
    pub(super) work: Work,
    pub(super) origin: Origin,
    /// The lowest goes first, and of equal ones the oldest.
    rank: u32,
    /// If it is about a column of a table, the node of that table's row; else 0.
    pub(super) row: u32,
    /// Then, one more than the index of the task before it in its bucket.
    pub(super) in_bucket: u32,
    is_done: bool,
}

impl<V: Value> Search<'_, V> {
    /// Whether the text has been read, and the search is at the choices that remain.
    pub fn is_settling(&self) -> bool {
        self.done.len > 0
    }

    /// Whatever freezes defaults comes after every real constraint. Deep terms come before those that they are made
    /// of, so that a table hears all that is wanted of it before its row is chosen.
    pub(super) fn add_task(&mut self, work: Work) {
        let (number, mut row) = (self.tasks.len as u32, 0);
        let (stage, depth) = match work {
            Work::Realise(term) => match self.node(term) {
                node if node.operation() == Operation::Entry => (0, 0),
                node if node.operation() == Operation::Pick => {
                    row = node.a;
                    (1, node.head >> 16)
                }
                node => (if node.operation() == Operation::Row { 1 } else { 2 }, node.head >> 16),
            },
            Work::Default(..) => (3, number),
            Work::Pattern(..) => (4, 0),
            Work::Force(_) => (5, 0),
            Work::Verify { .. } | Work::Nothing => (6, 0),
        };
        let (rank, head) =
            (stage << 16 | (0xffff - depth.min(0xffff)), &mut self.fixed.columns[bucket::<TASK_BUCKETS>(row)]);
        let (conflict, origin) = (self.conflict, self.origin);
        if !self.tasks.push(Task { conflict, work, origin, rank, row, in_bucket: *head, is_done: false }) {
            return self.is_full = true;
        }
        if row != 0 {
            *head = number + 1;
        }
        self.enqueue(number);
    }

    #[inline(always)]
    fn ticket(&self, task: u32) -> u64 {
        u64::from(self.tasks[task as usize].rank) << 32 | u64::from(task)
    }

    /// The open tasks are sorted, with the next at the end.
    #[inline]
    fn enqueue(&mut self, task: u32) {
        let (ticket, len) = (self.ticket(task), self.open.len);
        self.is_full |= !self.open.push(ticket);
        if len > 0 && self.open[len - 1] < ticket && !self.is_full {
            let at = self.open[..len].partition_point(|&each| each > ticket);
            self.open.copy_within(at..len, at + 1);
            self.open[at] = ticket;
        }
    }

    /// Keeps only the first `tasks` tasks, and opens all but the first `done` of those that are done.
    #[inline]
    pub(super) fn undo_tasks(&mut self, tasks: u32, done: u32) {
        for number in (tasks..self.tasks.len as u32).rev() {
            let (ticket, task) = (self.ticket(number), &self.tasks[number as usize]);
            if task.row != 0 {
                self.fixed.columns[bucket::<TASK_BUCKETS>(task.row)] = task.in_bucket;
            }
            if !task.is_done {
                let at = self.open.partition_point(|&each| each > ticket);
                self.open.copy_within(at + 1.., at);
                self.open.len -= 1;
            }
        }
        self.tasks.len = tasks as usize;
        for at in (done as usize..self.done.len).rev() {
            let number = self.done[at];
            if let Some(task) = self.tasks.get_mut(number as usize) {
                task.is_done = false;
                self.enqueue(number);
            }
        }
        self.done.len = done as usize;
    }

    #[inline(always)]
    fn next_task(&mut self) -> Option<Work> {
        let next = self.open.last().copied();
        self.attempt.placements += u32::from(next.is_none_or(|ticket| ticket >> 48 > 0));
        let task = &mut self.tasks[next? as u32 as usize];
        self.open.len -= 1;
        self.is_full |= !self.done.push(next? as u32);
        (self.conflict, self.origin, task.is_done) = (task.conflict, task.origin, true);
        Some(task.work)
    }

    /// Works through the agenda up to the next choice, or else packs the result.
    pub(super) fn settle(&mut self) -> Outcome<Next> {
        while let Some(work) = self.next_task() {
            match work {
                Work::Realise(term) | Work::Force(term) => {
                    let wanted = self.wanted(term);
                    if self.step(term, wanted)? == Progress::Done {
                        continue;
                    }
                    match (work, self.node(term).operation(), wanted) {
                        (_, Operation::Entry, Some(bits)) => return self.choose_entry(term, bits),
                        (_, Operation::Pick, _) => return self.choose_row(self.node(term).a, wanted.is_none()),
                        (_, Operation::Row, Some(_)) => {
                            self.wanted(term);
                            return self.decide(Options::OwnRow(term));
                        }
                        (Work::Realise(_), ..) => self.add_task(Work::Force(term)),
                        _ => return self.solve_by_force(term, wanted),
                    }
                }
                Work::Default(target, value)
                    if self.locate(target, KnownBits::ANY, None).is_none() && self.settled_value(target).is_none() =>
                {
                    return self.decide(Options::Default(target, value));
                }
                Work::Default(..) | Work::Nothing => {}
                Work::Pattern(row, index) => {
                    self.known_key(self.node(row));
                    return self.decide(Options::Keys(row, index));
                }
                Work::Verify { row, index, is_silent } => {
                    let mark = self.mark();
                    if self.verify(row, index, is_silent).is_err() {
                        self.undo(mark);
                        return self.by_trial(row, Some(index));
                    }
                }
            }
        }
        self.pack().map(|()| Next::Solved)
    }

    /// All that is asked of `term`, on which what follows rests.
    #[inline]
    pub(super) fn wanted(&mut self, term: u32) -> Wanted<V> {
        let latest = self.latest(term);
        self.rest_on(latest, u128::MAX);
        self.rest_on(latest, 0);
        self.facts.numbered(latest)?.wanted()
    }

    /// Sees that the bits decode as row `index` of `row`.
    pub(super) fn verify(&mut self, row: u32, index: u32, is_silent: bool) -> Outcome {
        self.used_default = false;
        match self.decode_row::<true>(row).flatten() {
            Some(found) if found.is(index.into()) => Ok(()),
            // An empty text says nothing against a `default` line.
            _ if is_silent && self.used_default => Ok(()),
            found => {
                let found = found.filter(|_| self.job.explains).map(|found| found.number() as u32);
                self.refuse(Cause::Shadowed(self.table_number(self.node(row)), found))
            }
        }
    }

    pub(super) fn table_number(&self, row: Node) -> u32 {
        Table::read(self.program, row.b).number
    }
}
