//! Assembles one word or bundle. Its text is binding; its pins and pool lines are hints.

use super::lines::Piece;
use super::modifiers::{Finding, Reorderer};
use super::place::{self, Written};
use crate::diagnostic::{Code, Diagnostic};
use crate::interpret::solver::{Content, Failure, Job, Place, Solution, Solver, Surroundings};
use crate::model::{Model, Role, UnitId};
use crate::source::Span;

/// How far the assembler goes with a word or bundle. Each does all that those before it do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    /// It reads no code, and grants every hint or fails.
    Draft,
    /// It drops the hints that cannot be granted.
    Solve,
    /// It says why it fails.
    Explain,
}

/// What came of a word or bundle.
#[derive(Debug, Default)]
pub struct Outcome {
    /// Nothing if it has errors.
    pub solution: Option<Solution>,
    pub diagnostics: Vec<Diagnostic>,
    pub is_pool_full: bool,
    /// Whether it lists a pool, which says what size it had.
    pub lists_pool: bool,
    pub read_surroundings: bool,
    /// See [`Solver::reach`].
    pub reach: u32,
    /// Whether its first mistake is a line that no instruction begins like.
    pub is_unknown: bool,
}

impl Outcome {
    pub fn first_error(&self) -> Option<&Diagnostic> {
        self.diagnostics.iter().find(|each| !each.is_warning())
    }

    /// This, as what came of a second try. It depends on all that the `earlier` one looked at too.
    pub fn after(self, earlier: &Self) -> Self {
        Self { read_surroundings: self.read_surroundings || earlier.read_surroundings, ..self }
    }
}

/// Assembles `lines` as the first of `units` that they can be.
pub fn assemble(
    solver: &mut Solver,
    model: &Model,
    units: &[UnitId],
    lines: &[Piece],
    here: u64,
    around: &dyn Surroundings,
    effort: Effort,
) -> Outcome {
    let outcome = Outcome { reach: u32::MAX, ..Outcome::default() };
    let mut item = Item { solver, model, around, outcome, refusal: None };
    let mut candidates = Vec::new();
    for &unit in units {
        match place::read(item.solver, model, unit, lines) {
            Ok(written) => candidates.push(Written { job: Job { here, ..written.job }, ..written }),
            Err(errors) => return Outcome { diagnostics: errors, ..item.outcome },
        }
        if item.whole(&candidates[candidates.len() - 1]) {
            return item.outcome;
        }
    }
    let is_solved = effort >= Effort::Solve
        && (candidates.iter().any(|written| item.without_some_hints(written)) || item.reordered(&candidates));
    if !is_solved && effort == Effort::Explain {
        item.explain(&candidates);
    }
    item.outcome
}

struct Item<'a, 'd> {
    solver: &'a mut Solver<'d>,
    model: &'a Model,
    around: &'a dyn Surroundings,
    outcome: Outcome,
    /// Why the last job has no solution, if that was seen without a search.
    refusal: Option<Failure>,
}

/// A statement, or one of its pins.
type Hint = (usize, Option<usize>);

impl Item<'_, '_> {
    fn solve(&mut self, job: &Job) -> Option<Solution> {
        (self.solver.read_surroundings, self.solver.read_following) = (false, false);
        let solution = self.solver.solve_or_refuse(job, self.around);
        self.outcome.read_surroundings |= self.solver.read_surroundings || self.solver.read_following;
        self.outcome.reach = self.outcome.reach.min(self.solver.reach);
        self.refusal = None;
        solution.map_err(|refusal| self.refusal = refusal).ok()
    }

    fn whole(&mut self, written: &Written) -> bool {
        self.outcome.lists_pool =
            written.job.statements.iter().any(|statement| matches!(statement.place, Place::Pool(_)));
        self.solve(&written.job).map(|solution| self.accept(written, solution)).is_some()
    }

    fn accept(&mut self, written: &Written, solution: Solution) {
        for &(statement, message) in &solution.warnings {
            self.outcome.diagnostics.push(Diagnostic::new(
                Code::Rule,
                written.spans[statement].0,
                &self.model.terms[message],
            ));
        }
        self.outcome.solution = Some(solution);
    }

    fn hints(&self, job: &Job) -> Vec<Hint> {
        let statements = job.statements.iter().enumerate();
        let hints = statements.flat_map(|(index, statement)| {
            let is_hint = match statement.place {
                Place::Opening => false,
                Place::Word(line, _) => self.model[job.unit].lines[line].role == Role::Pool,
                Place::Pool(_) => true,
            };
            is_hint.then_some(None).into_iter().chain((0..statement.pins.len()).map(Some)).map(move |pin| (index, pin))
        });
        hints.collect()
    }

    /// Keeps each hint, in order, that can be granted with those before it.
    fn without_some_hints(&mut self, written: &Written) -> bool {
        let mut dropped = self.hints(&written.job);
        let Some(mut best) = (!dropped.is_empty()).then(|| self.solve(&without(written, &dropped).job)).flatten()
        else {
            return false;
        };
        for hint in dropped.clone().into_iter().take(crate::limits::HINTS) {
            let rest: Vec<Hint> = dropped.iter().copied().filter(|each| *each != hint).collect();
            if let Some(solution) = self.solve(&without(written, &rest).job) {
                (best, dropped) = (solution, rest);
            }
        }
        for &(statement, pin) in &dropped {
            let (line, pins) = &written.spans[statement];
            let what = if pin.is_some() { "pin" } else { "line" };
            let warning = Diagnostic::new(
                Code::DroppedWish,
                pin.map_or(*line, |pin| pins[pin]),
                format!("this {what} does not go with the text, and is ignored"),
            );
            self.outcome.diagnostics.push(warning.help("remove it"));
        }
        self.accept(&without(written, &dropped), best);
        true
    }

    /// Whether the order or the number of some modifiers accounts for the failure, and has been dealt with.
    fn reordered(&mut self, candidates: &[Written]) -> bool {
        let mut excuse = None;
        for written in candidates {
            let mut reorderer =
                Reorderer { solver: self.solver, model: self.model, around: self.around, job: &written.job };
            let findings: Vec<_> =
                written.spans.iter().enumerate().map(|(index, (span, _))| reorderer.examine(index, *span)).collect();
            if findings.iter().any(Option::is_some) {
                let ordered = in_order(written, &findings);
                if self.whole(&ordered) || self.without_some_hints(&ordered) {
                    return true;
                }
                excuse.get_or_insert((written, findings));
            }
        }
        let Some((written, findings)) = excuse else { return false };
        let before = self.outcome.diagnostics.len();
        self.outcome.diagnostics.extend(findings.iter().flatten().filter_map(Finding::mistake).cloned());
        if self.outcome.diagnostics.len() == before {
            self.explain(&[in_order(written, &findings)]);
        }
        true
    }

    fn explain(&mut self, candidates: &[Written]) {
        let bare: Vec<Written> = candidates.iter().map(|written| without(written, &self.hints(&written.job))).collect();
        // The last job that was tried is the last of these.
        if let Some((refusal, written)) = self.refusal.take().zip(bare.last()) {
            return self.report(refusal, written);
        }
        let failures: Vec<(Failure, &Written)> =
            bare.iter().map(|written| (self.solver.explain(&written.job, self.around), written)).collect();
        let Some((failure, written)) = failures.into_iter().rev().max_by_key(|(failure, _)| failure.progress) else {
            return;
        };
        let culprit = failure.labels[0].0.statement as usize;
        let is_in_text = failure.progress.0 == 0;
        self.report(failure, written);
        // The search stops at the first line that cannot be read. Each of the later ones is tried on its own.
        for later in (culprit + 1..written.job.statements.len()).filter(|_| is_in_text) {
            let mut alone = written.clone();
            for (_, statement) in alone.job.statements.iter_mut().enumerate().filter(|(index, _)| *index != later) {
                statement.content = Content::Numbers(Vec::new());
            }
            if self.solver.solve(&alone.job, self.around).is_none() {
                let failure = self.solver.explain(&alone.job, self.around);
                if failure.progress.0 == 0 {
                    self.report(failure, &alone);
                }
            }
        }
    }

    fn report(&mut self, failure: Failure, written: &Written) {
        let span = |origin: crate::interpret::solver::Origin| -> Span {
            let (line, _) = written.spans[origin.statement as usize];
            if origin.end == 0 { line } else { line.part(origin.start as usize, origin.end as usize) }
        };
        let labels = failure.labels.into_iter().map(|(origin, remark)| (span(origin), remark)).collect();
        self.outcome.is_unknown |= failure.is_unknown && self.outcome.diagnostics.is_empty();
        self.outcome.is_pool_full |= failure.is_pool_full;
        self.outcome.diagnostics.push(Diagnostic {
            edits: Vec::new(),
            code: failure.code,
            message: failure.message,
            labels,
            help: failure.help,
        });
    }
}

fn in_order<'a>(written: &Written<'a>, findings: &'a [Option<Finding>]) -> Written<'a> {
    let mut ordered = written.clone();
    for (statement, finding) in ordered.job.statements.iter_mut().zip(findings) {
        if let Some(Finding::Reordered(line)) = finding {
            statement.content = Content::Text(line);
        }
    }
    ordered
}

fn without<'a>(written: &Written<'a>, dropped: &[Hint]) -> Written<'a> {
    let mut rest = written.clone();
    for &(statement, pin) in dropped.iter().rev() {
        match pin {
            Some(pin) => _ = (rest.job.statements[statement].pins.remove(pin), rest.spans[statement].1.remove(pin)),
            None => _ = (rest.job.statements.remove(statement), rest.spans.remove(statement)),
        }
    }
    rest
}
