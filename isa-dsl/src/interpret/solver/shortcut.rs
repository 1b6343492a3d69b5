//! What the solver works out once about a term, so that the common cases cost a few instructions.

use super::Solver;
use super::claim::{self, Fitted};
use super::facts::Wanted;
use crate::bits::{Cube, Range, ones};
use crate::term::{Mode, Operator, StoreId, Term, TermId, guard_of};

/// Adjacent bits of a fixed entry of a bundle's slot, or all of that entry.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    /// The term of the entry.
    pub cell: TermId,
    pub store: StoreId,
    pub index: u32,
    pub low: u32,
    /// As many low bits as the field has.
    pub ones: u128,
}

/// The kinds of term that are read and constrained without a walk through their operands.
#[derive(Clone, Copy, Debug)]
pub enum Shortcut {
    /// The term has not been looked at yet.
    Pending,
    Const(i128),
    Field(Field),
    /// A column of a table of at most 64 rows, with a bit for each row whose cell is always `none`, or never.
    Column {
        absent: u64,
        present: u64,
    },
    /// A table's row. Its plans start at that index of [`Shortcuts::rows`].
    Row(u32),
    Other,
}

/// What taking one row of a table asks of the bits.
#[derive(Clone, Copy, Debug)]
pub struct RowPlan {
    /// The bits on which all its patterns agree, as a stretch of [`Shortcuts::constraints`].
    pub constraints: (u32, u32),
    pub patterns: u32,
    /// Its guard, as a term that must be 1.
    pub guard: Option<TermId>,
    pub is_else: bool,
    /// False for a choice among texts, which tests nothing: it is one term wherever it stands, and each use chooses anew.
    pub is_shared: bool,
}

#[derive(Debug, Default)]
pub struct Shortcuts {
    /// By term.
    terms: Vec<Shortcut>,
    rows: Vec<Option<RowPlan>>,
    pub constraints: Vec<(TermId, Wanted)>,
}

impl Solver<'_> {
    #[inline(always)]
    pub(super) fn shortcut(&mut self, term: TermId) -> Shortcut {
        match self.shortcuts.terms.get(term.index()) {
            Some(Shortcut::Pending) | None => self.new_shortcut(term),
            Some(known) => *known,
        }
    }

    #[cold]
    fn new_shortcut(&mut self, term: TermId) -> Shortcut {
        let found = match self.terms[term] {
            Term::Const(value) => Shortcut::Const(value),
            Term::Entry(store, index) if !self.terms[store].global => {
                let shape = self.terms[store];
                let index = self.terms.as_const(index).filter(|index| (0..shape.count.into()).contains(index));
                let field = |index| Field { cell: term, store, index: index as u32, low: 0, ones: ones(shape.width) };
                index.map(field).map_or(Shortcut::Other, Shortcut::Field)
            }
            Term::Gather(word, ref bits) if let [run] = *bits.runs() => match self.shortcut(word) {
                Shortcut::Field(field) if run.mask() & !field.ones == 0 => {
                    Shortcut::Field(Field { low: field.low + run.low, ones: ones(run.width), ..field })
                }
                _ => Shortcut::Other,
            },
            Term::Pick(_, ref cells) if cells.len() <= 64 => {
                let rows_where = |holds: &dyn Fn(TermId) -> bool| {
                    cells.iter().rev().fold(0, |rows, &cell| rows << 1 | u64::from(holds(cell)))
                };
                Shortcut::Column {
                    absent: rows_where(&|cell| self.terms[cell] == Term::None),
                    present: rows_where(&|cell| !self.terms.facts(cell).fallible),
                }
            }
            Term::Row(table, ..) => {
                let start = self.shortcuts.rows.len();
                self.shortcuts.rows.resize(start + self.terms[table].rows.len(), None);
                Shortcut::Row(start as u32)
            }
            _ => Shortcut::Other,
        };
        self.shortcuts.terms.resize(self.terms.count(), Shortcut::Pending);
        self.shortcuts.terms[term.index()] = found;
        found
    }

    /// The entry and the bits of it that `term` is, if it is bits of a fixed entry of a slot.
    pub(super) fn fixed_bits(&mut self, term: TermId) -> Option<(TermId, u128)> {
        let (word, mask) = match &self.terms[term] {
            Term::Gather(word, bits) => (*word, bits.mask()),
            _ => (term, u128::MAX),
        };
        let Shortcut::Field(field) = self.shortcut(word) else { return None };
        Some((field.cell, (mask & field.ones) << field.low))
    }

    /// `condition` as a term that is 1 where it holds.
    pub(super) fn boolean(&mut self, condition: TermId) -> TermId {
        let is_boolean = Range::new(0, 1).covers(self.terms.facts(condition).range);
        if is_boolean { condition } else { self.terms.binary_with(Operator::NotEqual, condition, 0) }
    }

    /// The plan for row `index` of `row`; nothing if the table was folded to a number.
    #[inline]
    pub(super) fn row_plan(&mut self, row: TermId, index: u32) -> Option<RowPlan> {
        let Shortcut::Row(start) = self.shortcut(row) else { return None };
        let at = (start + index) as usize;
        if self.shortcuts.rows[at].is_none() {
            self.shortcuts.rows[at] = self.new_row_plan(row, index);
        }
        self.shortcuts.rows[at]
    }

    #[cold]
    fn new_row_plan(&mut self, row: TermId, index: u32) -> Option<RowPlan> {
        let Term::Row(table, key, ref guards) = self.terms[row] else { return None };
        let (guard, pattern) = (guard_of(guards, index), &self.terms[table].rows[index as usize]);
        let (common, patterns, mode) = (Cube::common(&pattern.cubes), pattern.cubes.len() as u32, pattern.mode);
        let start = self.shortcuts.constraints.len();
        self.add_constraints(start, key, Some(common));
        Some(RowPlan {
            constraints: (start as u32, self.shortcuts.constraints.len() as u32),
            patterns,
            guard: guard.map(|guard| self.boolean(guard)),
            is_else: mode == Mode::Else,
            is_shared: self.terms.as_const(key).is_none(),
        })
    }

    /// Passes a constraint down as far as that depends on no bits, and adds what is left to the list that begins at
    /// `start`. Neighbours on one entry become one constraint.
    fn add_constraints(&mut self, start: usize, term: TermId, wanted: Wanted) {
        let mut parts = Vec::new();
        match claim::fit(self.terms.facts(term), wanted) {
            Fitted::Always => return,
            Fitted::To(fitted) if let Some(whole) = claim::pass_down(&self.terms, term, fitted) => {
                parts.extend(whole.into_parts());
            }
            Fitted::To(Some(cube)) if self.terms.as_const(term).is_some_and(|value| cube.matches(value as u128)) => {
                return;
            }
            _ => {
                let is_entry = matches!(self.shortcut(term), Shortcut::Field(field) if field.cell == term);
                let last = self.shortcuts.constraints[start..].last_mut().filter(|last| is_entry && last.0 == term);
                match last.and_then(|last| Some((last.1?.meet(wanted?)?, last))) {
                    Some((both, last)) => last.1 = Some(both),
                    None => self.shortcuts.constraints.push((term, wanted)),
                }
            }
        }
        parts.into_iter().for_each(|(part, wanted)| self.add_constraints(start, part, wanted));
    }
}
