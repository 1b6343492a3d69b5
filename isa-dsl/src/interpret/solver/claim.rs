//! Claims: runs a term backwards as far as that takes no choice.

use std::sync::Arc;

use super::agenda::Work;
use super::facts::{Wanted, exactly};
use super::failure::Cause;
use super::peek::Known;
use super::shortcut::{Field, Shortcut};
use super::{Outcome, Search};
use crate::bits::{Cube, Range, ones, sign_extend};
use crate::term::{self, Operator, StoreId, Term, TermId, Terms};

/// What is left to do after one step backwards.
pub enum Step {
    Done,
    /// It takes a choice, or bits that are not settled.
    Stuck,
}

/// What the range of a term makes of a claim on it.
pub enum Fitted {
    Never,
    Always,
    /// The claim, as a whole value if it has all the bits of the range.
    To(Wanted),
}

#[inline]
pub fn fit(facts: &term::Facts, wanted: Wanted) -> Fitted {
    match wanted {
        None if !facts.fallible => Fitted::Never,
        None => Fitted::To(None),
        Some(cube) if cube.mask == 0 && !facts.fallible => Fitted::Always,
        Some(cube) => whole_if_possible(cube, facts.range).map_or(Fitted::Never, |cube| Fitted::To(Some(cube))),
    }
}

/// Claims on the operands of a term.
pub enum Parts {
    One(TermId, Wanted),
    /// The parts of a join, low part first, and what is claimed of the whole.
    Joined(Arc<[(TermId, u32)]>, Cube),
}

impl Parts {
    pub fn into_parts(self) -> impl Iterator<Item = (TermId, Wanted)> {
        let (mut rest, mut index) = (Some(self), 0);
        std::iter::from_fn(move || match rest.as_mut()? {
            &mut Self::One(term, wanted) => rest.take().map(|_| (term, wanted)),
            Self::Joined(parts, cube) => {
                let (part, width) = *parts.get(index)?;
                let low = Cube::new(cube.mask & ones(width), cube.value);
                *cube = Cube { mask: cube.mask.unbounded_shr(width), value: cube.value.unbounded_shr(width) };
                index += 1;
                Some((part, Some(low)))
            }
        })
    }
}

/// What a claim on `term` asks of its operands, if the operation only moves bits about.
#[inline]
pub fn pass_down(terms: &Terms, term: TermId, wanted: Wanted) -> Option<Parts> {
    let low = |cube: Cube, width| Cube::new(cube.mask & ones(width), cube.value);
    Some(match (&terms[term], wanted) {
        (Term::Gather(word, bits), _) => Parts::One(*word, wanted.map(|cube| cube.scatter(bits))),
        (&Term::Signed(inner, width), _) => Parts::One(inner, wanted.map(|cube| low(cube, width))),
        (&Term::Fit(inner, _), Some(Cube { mask: u128::MAX, .. })) => Parts::One(inner, wanted),
        (Term::Join(parts), Some(cube)) => Parts::Joined(parts.clone(), cube),
        (&Term::Maybe(inner, width), Some(cube)) if cube.mask >> width & 1 == 1 || cube.value != 0 => {
            Parts::One(inner, (cube.value != 0).then_some(low(cube, width)))
        }
        _ => return None,
    })
}

impl Search<'_, '_> {
    #[inline]
    pub(super) fn refuse(&mut self, cause: Cause) -> Outcome {
        self.note(cause);
        Err(self.blame)
    }

    /// Claims that `condition` holds.
    pub(super) fn claim_true(&mut self, condition: TermId) -> Outcome {
        let boolean = self.solver.boolean(condition);
        self.claim(boolean, exactly(1))
    }

    /// Claims `wanted` of `term`.
    pub(super) fn claim(&mut self, term: TermId, wanted: Wanted) -> Outcome {
        if self.is_dry || self.solver.passes_over(term) {
            return Ok(());
        }
        match (self.solver.shortcut(term), wanted) {
            (Shortcut::Const(value), Some(cube)) if cube.matches(value as u128) => Ok(()),
            (Shortcut::Field(field), Some(cube)) if self.is_carried(field) && cube.value & !field.ones == 0 => {
                self.claim_field(field, cube)
            }
            _ => self.claim_operation(term, wanted),
        }
    }

    #[inline]
    fn claim_field(&mut self, field: Field, cube: Cube) -> Outcome {
        let new = Cube { mask: (cube.mask & field.ones) << field.low, value: cube.value << field.low };
        let old = self.solver.facts.get(field.cell).and_then(|fact| fact.wanted);
        match old.unwrap_or(Cube::ANY).meet(new) {
            None => return self.merge(field.cell, Some(new), None),
            both if both == old => {}
            both => self.solver.facts.push(field.cell, both, self.blame, self.origin),
        }
        Ok(())
    }

    #[inline(never)]
    fn claim_operation(&mut self, term: TermId, wanted: Wanted) -> Outcome {
        match fit(self.solver.terms.facts(term), wanted) {
            Fitted::Never => self.refuse(Cause::Misfit),
            Fitted::Always => Ok(()),
            Fitted::To(wanted) => match self.step(term, wanted)? {
                Step::Done => Ok(()),
                Step::Stuck => self.postpone(term, wanted),
            },
        }
    }

    /// Records the claim, for the agenda to make it true.
    fn postpone(&mut self, term: TermId, wanted: Wanted) -> Outcome {
        let is_first = self.solver.facts.get(term).is_none();
        self.merge(term, wanted, None)?;
        if is_first {
            self.add_task(Work::Realise(term));
        }
        Ok(())
    }

    /// Adds `wanted` to what is claimed of `term`, or else to `base`.
    fn merge(&mut self, term: TermId, wanted: Wanted, base: Option<Cube>) -> Outcome {
        let fact = self.solver.facts.get(term).map(|fact| fact.wanted);
        let merged = match (fact.or(base.map(Some)), wanted) {
            (None, _) | (Some(None), None) => wanted,
            (Some(Some(old)), Some(new)) if old.meet(new).is_some() => old.meet(new),
            (Some(old), _) => {
                let differing = old.zip(wanted).map_or(0, |(old, new)| (old.value ^ new.value) & old.mask & new.mask);
                self.blame = self.blame | self.solver.facts.blame(term, differing);
                return self.refuse(Cause::Conflict(term, differing));
            }
        };
        if fact != Some(merged) {
            self.solver.facts.push(term, merged, self.blame, self.origin);
        }
        Ok(())
    }

    /// Passes a claim on to the operands of `term`.
    pub(super) fn step(&mut self, term: TermId, wanted: Wanted) -> Result<Step, super::facts::Blame> {
        let done = |outcome: Outcome| outcome.map(|()| Step::Done);
        match pass_down(&self.solver.terms, term, wanted) {
            Some(Parts::One(part, wanted)) => return done(self.claim(part, wanted)),
            Some(parts) => return done(parts.into_parts().try_for_each(|(part, wanted)| self.claim(part, wanted))),
            None => {}
        }
        match (&self.solver.terms[term], wanted) {
            (&Term::Entry(store, index), _) => {
                return self.peek(index).map_or(Ok(Step::Stuck), |index| done(self.claim_entry(store, index, wanted)));
            }
            (&Term::Pick(row, _), _) => match self.peek(row) {
                Some(Some(row)) => return done(self.claim(self.solver.terms.cell(term, row), wanted)),
                None => return Ok(Step::Stuck),
                Some(None) => {}
            },
            (&Term::Or(a, b), Some(cube)) => {
                if matches!(self.peek(b), Some(Some(other)) if !cube.matches(other as u128)) {
                    return done(self.claim(a, wanted));
                }
            }
            _ => {}
        }
        match (self.compute::<false>(term, wanted.map_or(0, |cube| cube.mask)), wanted) {
            (Known::None, None) => Ok(Step::Done),
            (Known::Bits(known), Some(cube)) if known.meet(cube) == Some(known) => Ok(Step::Done),
            (Known::Bits(known), Some(cube)) if known.meet(cube).is_some() => self.invert(term, cube),
            (Known::Unsure, Some(cube)) => self.invert(term, cube),
            (Known::Unsure, None) => Ok(Step::Stuck),
            _ => done(self.refuse_value(term)),
        }
    }

    fn claim_entry(&mut self, store: StoreId, index: Option<i128>, wanted: Wanted) -> Outcome {
        let room = self.room(store);
        let Some(index) = index.and_then(|index| u32::try_from(index).ok()).filter(|&index| index < room) else {
            return if wanted.is_none() { Ok(()) } else { self.refuse(Cause::Misfit) };
        };
        let (cell, width) = (self.solver.cell(store, index), self.solver.terms[store].width);
        match (wanted, self.settled(cell, store, index)) {
            (Some(cube), base) => self.merge(cell, Some(Cube::new(cube.mask & ones(width), cube.value)), base),
            (None, None) => Ok(()),
            (None, Some(_)) if self.is_optional(cell, store, index) => Ok(()),
            (None, Some(_)) => self.refuse(Cause::Misfit),
        }
    }

    /// Solves arithmetic for one side, if the other is settled.
    fn invert(&mut self, term: TermId, cube: Cube) -> Result<Step, super::facts::Blame> {
        let Term::Binary(operator, a, b) = self.solver.terms[term] else { return Ok(Step::Stuck) };
        let is_whole = cube.mask == u128::MAX;
        match (operator, is_whole, cube.value) {
            (Operator::And, true, 1) => {
                return self.claim_true(a).and_then(|()| self.claim_true(b)).map(|()| Step::Done);
            }
            (Operator::Or, true, 0) => {
                return self.claim(a, exactly(0)).and_then(|()| self.claim(b, exactly(0))).map(|()| Step::Done);
            }
            _ => {}
        }
        let (unknown, known, is_left) = match (self.peek(a), self.peek(b)) {
            (None, Some(Some(known))) => (a, known, true),
            (Some(Some(known)), None) => (b, known, false),
            _ => return Ok(Step::Stuck),
        };
        // Sums and products keep the low bits of their operands apart from the high ones.
        let (value, is_low) = (cube.value as i128, cube.mask & cube.mask.wrapping_add(1) == 0);
        let low = |value: i128| Cube::new(cube.mask, value as u128);
        let range = self.solver.terms.facts(unknown).range;
        let power = u32::try_from(known).ok().filter(|_| is_left);
        let solved = match operator {
            _ if cube.mask == 0 && !operator.can_fail(range, Range::new(known, known)) => Cube::ANY,
            Operator::Add if is_low => low(value.wrapping_sub(known)),
            Operator::Subtract if is_low => {
                low(if is_left { value.wrapping_add(known) } else { known.wrapping_sub(value) })
            }
            Operator::BitXor => low(value ^ known),
            Operator::Multiply if is_whole && known != 0 => match value.checked_rem(known) {
                Some(0) => low(value / known),
                _ => return self.refuse(Cause::Misfit).map(|()| Step::Done),
            },
            Operator::Multiply if known > 0 && known.count_ones() == 1 => {
                return self.shifted(unknown, cube, known.trailing_zeros());
            }
            Operator::ShiftLeft if let Some(count @ 0..128) = power => return self.shifted(unknown, cube, count),
            Operator::ShiftRight if let Some(count @ 0..128) = power => {
                Cube { mask: cube.mask << count, value: cube.value << count }
            }
            Operator::Divide if is_left && known > 0 && known.count_ones() == 1 => {
                Cube { mask: cube.mask << known.trailing_zeros(), value: cube.value << known.trailing_zeros() }
            }
            Operator::Remainder if is_left && known > 0 && known.count_ones() == 1 => {
                Cube::new(cube.mask & (known as u128 - 1), cube.value)
            }
            Operator::BitAnd if cube.value & !(known as u128) == 0 => Cube::new(cube.mask & known as u128, cube.value),
            Operator::Equal | Operator::NotEqual if is_whole && (value == 1) == (operator == Operator::Equal) => {
                low(known)
            }
            // Of two values, not to be one is to be the other.
            Operator::Equal | Operator::NotEqual
                if is_whole && range.high.checked_sub(range.low) == Some(1) && range.contains(known) =>
            {
                low(if known == range.low { range.high } else { range.low })
            }
            Operator::And | Operator::Or if is_whole && !is_left && value == 1 => {
                return self.claim_true(b).map(|()| Step::Done);
            }
            Operator::And | Operator::Or if is_whole && !is_left => low(0),
            _ => return Ok(Step::Stuck),
        };
        self.claim(unknown, Some(solved)).map(|()| Step::Done)
    }

    /// Claims `cube` of `term << count`.
    fn shifted(&mut self, term: TermId, cube: Cube, count: u32) -> Result<Step, super::facts::Blame> {
        let back = |bits: u128| (bits as i128 >> count) as u128;
        let outcome = match cube.value & ones(count) {
            0 => self.claim(term, Some(Cube::new(back(cube.mask), back(cube.value)))),
            _ => self.refuse(Cause::Misfit),
        };
        outcome.map(|()| Step::Done)
    }

    /// Takes row `index` of `row`, and claims its left side. `is_silent` says that its text was empty.
    pub(super) fn take_row(&mut self, row: TermId, index: u32, is_silent: bool) -> Outcome {
        if self.is_dry || self.solver.passes_over(row) {
            return Ok(());
        }
        let Some(plan) = self.solver.row_plan(row, index) else { return self.claim(row, exactly(index.into())) };
        if plan.is_shared {
            if self.solver.facts.get(row).is_some() {
                return self.merge(row, exactly(index.into()), None);
            }
            self.solver.facts.push(row, exactly(index.into()), self.blame, self.origin);
        }
        if plan.patterns == 0 {
            return self.refuse(Cause::Misfit);
        }
        for at in plan.constraints.0..plan.constraints.1 {
            let (term, wanted) = self.solver.shortcuts.constraints[at as usize];
            self.claim(term, wanted)?;
        }
        if plan.patterns > 1 {
            self.narrow(row, index)?;
        }
        if let Some(guard) = plan.guard {
            self.claim(guard, exactly(1))?;
        }
        if plan.is_else {
            self.add_task(Work::Verify { row, index, is_silent });
        }
        Ok(())
    }

    /// The key of `row`, and those patterns of row `index` that it can still match.
    pub(super) fn open_patterns(&mut self, row: TermId, index: u32) -> (TermId, impl Iterator<Item = Cube>) {
        let (key, cubes, known) = match self.solver.terms[row] {
            Term::Row(table, key, _) => {
                let tested = self.solver.tested_bits(table);
                let known = if let Known::Bits(known) = self.read::<false>(key, tested) { known } else { Cube::ANY };
                (key, &self.solver.terms[table].rows[index as usize].cubes[..], known)
            }
            _ => (row, &[][..], Cube::ANY),
        };
        (key, cubes.iter().copied().filter(move |cube| cube.meet(known).is_some()))
    }

    /// Claims the one pattern of a row that is left, or leaves the choice for later.
    fn narrow(&mut self, row: TermId, index: u32) -> Outcome {
        let (key, mut cubes) = self.open_patterns(row, index);
        let first_two = (cubes.next(), cubes.next());
        drop(cubes);
        match first_two {
            (None, _) => self.refuse(Cause::Misfit),
            (only, None) => self.claim(key, only),
            _ => {
                self.add_task(Work::Pattern(row, index));
                Ok(())
            }
        }
    }
}

/// `cube` as a whole value, if it has all the bits of `range`; nothing if no value in `range` matches it.
fn whole_if_possible(cube: Cube, range: Range) -> Option<Cube> {
    let width = range.width();
    if cube.mask & ones(width) != ones(width) {
        return (range.low < 0 || cube.value & !ones(width) == 0).then_some(cube);
    }
    let value = if range.low < 0 { sign_extend(cube.value as i128, width) } else { (cube.value & ones(width)) as i128 };
    exactly(value).filter(|_| cube.matches(value as u128) && range.contains(value))
}
