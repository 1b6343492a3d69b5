//! Reads terms while only some bits are settled.

use super::Search;
use super::facts::{Fact, Wanted, exactly};
use super::shortcut::{Field, Shortcut};
use crate::bits::{Bits, Cube, ones, sign_extend};
use crate::term::{Mode, Operator, StoreId, Term, TermId, guard_of};

/// What is settled of a term.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Known {
    /// Not even whether it has a value.
    Unsure,
    None,
    /// It has a value, with these bits.
    Bits(Cube),
}

impl Known {
    const SOME: Self = Self::Bits(Cube::ANY);

    fn of(wanted: Wanted) -> Self {
        wanted.map_or(Self::None, Self::Bits)
    }

    fn whole(value: Option<i128>) -> Self {
        Self::of(value.and_then(exactly))
    }

    /// The value or `none`, if that is settled.
    pub fn value(self) -> Option<Option<i128>> {
        match self {
            Self::None => Some(None),
            Self::Bits(Cube { mask: u128::MAX, value }) => Some(Some(value as i128)),
            _ => None,
        }
    }
}

/// `cube`, with the bits above `width` known to be 0.
fn within(cube: Cube, width: u32) -> Known {
    Known::Bits(Cube { mask: cube.mask | !ones(width), value: cube.value & ones(width) })
}

impl Search<'_, '_> {
    /// The value of `term` or `none`, if the claims so far settle it.
    #[inline]
    pub(super) fn peek(&mut self, term: TermId) -> Option<Option<i128>> {
        self.read::<false>(term, u128::MAX).value()
    }

    /// The value of `term`. Bits that it reads and nothing has claimed take their defaults, for good.
    pub(super) fn force(&mut self, term: TermId) -> Option<i128> {
        self.read::<true>(term, u128::MAX).value().flatten()
    }

    /// At least what is settled of the bits `need` of `term`; with `FORCE`, all of them are.
    pub(super) fn read<const FORCE: bool>(&mut self, term: TermId, need: u128) -> Known {
        match self.solver.shortcut(term) {
            Shortcut::Const(value) => Known::whole(Some(value)),
            Shortcut::Field(field) if self.is_carried(field) => self.read_field::<FORCE>(field, need),
            Shortcut::Row(_) if let Some(fact) = self.solver.facts.get(term).filter(|fact| fact.is_whole()) => {
                self.blame = self.blame | self.solver.facts.blame_from(fact, u128::MAX);
                Known::of(fact.wanted)
            }
            _ => self.read_operation::<FORCE>(term, need),
        }
    }

    #[inline]
    fn read_field<const FORCE: bool>(&mut self, field: Field, need: u128) -> Known {
        let need = (need & field.ones) << field.low;
        if FORCE && need & !self.solver.facts.get(field.cell).map_or(0, Fact::mask) != 0 {
            self.fill(field.cell, field.store, field.index, need);
        }
        let Some(fact @ &Fact { wanted: Some(cube), .. }) = self.solver.facts.get(field.cell) else {
            return Known::Bits(Cube { mask: !field.ones, value: 0 });
        };
        self.blame = self.blame | self.solver.facts.blame_from(fact, need);
        Known::Bits(Cube { mask: cube.mask >> field.low | !field.ones, value: cube.value >> field.low & field.ones })
    }

    #[inline(never)]
    fn read_operation<const FORCE: bool>(&mut self, term: TermId, need: u128) -> Known {
        match &self.solver.terms[term] {
            Term::Const(value) => return Known::whole(Some(*value)),
            Term::None | Term::Arg(..) | Term::Index => return Known::None,
            &Term::Entry(store, index) => return self.read_entry::<FORCE>(term, store, index, need),
            Term::Gather(word, bits) => {
                let known = self.read::<FORCE>(*word, bits.scatter(need));
                let (Known::Bits(cube), Term::Gather(_, bits)) = (known, &self.solver.terms[term]) else {
                    return known;
                };
                return within(Cube { mask: bits.gather(cube.mask), value: bits.gather(cube.value) }, bits.width());
            }
            _ => {}
        }
        // What is claimed of a term will be made true, so it counts as its value.
        let fact = self.solver.facts.get(term);
        if let Some(fact) = fact.filter(|fact| fact.is_whole()) {
            self.blame = self.blame | self.solver.facts.blame_from(fact, u128::MAX);
            return Known::of(fact.wanted);
        }
        let claimed = fact.map(|fact| fact.wanted);
        match (self.compute::<FORCE>(term, need), claimed) {
            (Known::Unsure, Some(wanted)) => {
                self.blame = self.blame | self.solver.facts.blame(term, 0) | self.solver.facts.blame(term, need);
                Known::of(wanted)
            }
            (Known::Unsure, None) if !self.solver.terms.facts(term).fallible => Known::SOME,
            (known, _) => known,
        }
    }

    /// As [`Self::read`], leaving aside what is claimed of `term` itself.
    pub(super) fn compute<const FORCE: bool>(&mut self, term: TermId, need: u128) -> Known {
        let all = u128::MAX;
        match self.solver.terms[term] {
            Term::Const(_) | Term::None | Term::Arg(..) | Term::Index | Term::Entry(..) | Term::Gather(..) => {
                self.read::<FORCE>(term, need)
            }
            Term::Here | Term::End => {
                self.solver.read_surroundings = true;
                let is_end = self.solver.terms[term] == Term::End;
                self.read_size |= is_end;
                let size = if is_end { self.size as u64 } else { 0 };
                Known::whole(Some(self.job.here.wrapping_add(size).into()))
            }
            Term::Len(store) if FORCE => Known::whole(Some(self.carried(store).into())),
            Term::Len(_) => Known::SOME,
            Term::Code(address) if self.solver.terms[address] == Term::End => {
                (self.solver.read_following, self.read_size) = (true, true);
                Known::whole(self.surroundings.code(self.job.here.wrapping_add(self.size as u64).into()))
            }
            Term::Code(address) => {
                self.solver.read_surroundings = true;
                let address = self.read::<FORCE>(address, all).value();
                address.map_or(Known::Unsure, |address| Known::whole(address.and_then(|at| self.surroundings.code(at))))
            }
            Term::Signed(inner, width) => match self.read::<FORCE>(inner, all) {
                Known::Bits(Cube { mask: u128::MAX, value }) => Known::whole(Some(sign_extend(value as i128, width))),
                Known::Bits(cube) => Known::Bits(Cube::new(cube.mask & ones(width), cube.value)),
                other => other,
            },
            Term::Join(ref parts) => {
                let parts = parts.clone();
                let (mut joined, mut shift, mut is_unsure) = (Cube::ANY, 0, false);
                for &(part, width) in parts.iter().filter(|(_, width)| *width > 0) {
                    match self.read::<FORCE>(part, need >> shift & ones(width)) {
                        Known::None => return Known::None,
                        Known::Unsure => is_unsure = true,
                        Known::Bits(cube) => {
                            joined.mask |= (cube.mask & ones(width)) << shift;
                            joined.value |= (cube.value & ones(width)) << shift;
                        }
                    }
                    shift += width;
                }
                if is_unsure { Known::Unsure } else { within(joined, shift) }
            }
            Term::Maybe(inner, width) => match self.read::<FORCE>(inner, need & ones(width)) {
                Known::Unsure => within(Cube::ANY, width + 1),
                Known::None => Known::whole(Some(0)),
                Known::Bits(cube) => within(
                    Cube { mask: cube.mask | 1 << width, value: cube.value & ones(width) | 1 << width },
                    width + 1,
                ),
            },
            Term::Fit(inner, range) => {
                let value = self.read::<FORCE>(inner, all).value();
                value.map_or(Known::Unsure, |value| Known::whole(value.filter(|&value| range.contains(value))))
            }
            Term::Binary(Operator::BitAnd, _, b) if self.solver.terms.as_const(b) == Some(0) => Known::whole(Some(0)),
            Term::Binary(operator, a, b) => {
                let left = self.read::<FORCE>(a, all).value();
                if let Some(settled) =
                    left.and_then(|left| left.map_or(Some(None), |left| operator.shortcut(left).map(Some)))
                {
                    return Known::whole(settled);
                }
                match (left.flatten(), left.and_then(|_| self.read::<FORCE>(b, all).value())) {
                    (Some(left), Some(right)) => Known::whole(right.and_then(|right| operator.apply(left, right))),
                    _ => Known::Unsure,
                }
            }
            Term::Or(a, b) => match self.read::<FORCE>(a, need) {
                Known::None => self.read::<FORCE>(b, need),
                other => other,
            },
            Term::Row(table, ..) => {
                // Until a row is chosen, an `also` row may still be.
                if !FORCE && self.solver.has_also(table) {
                    return Known::Unsure;
                }
                self.decode_row::<FORCE>(term).map_or(Known::Unsure, |row| Known::whole(row.map(i128::from)))
            }
            Term::Pick(row, _) => match self.read::<FORCE>(row, all).value() {
                Some(Some(row)) => self.read::<FORCE>(self.solver.terms.cell(term, row), need),
                Some(None) => Known::None,
                None => Known::Unsure,
            },
        }
    }

    /// The row that decoding takes, or that it takes none, if that is settled.
    pub(super) fn decode_row<const FORCE: bool>(&mut self, term: TermId) -> Option<Option<u32>> {
        let Term::Row(table, key, _) = self.solver.terms[term] else { return None };
        let tested = self.solver.tested_bits(table);
        let known = match self.read::<FORCE>(key, tested) {
            Known::Unsure => return None,
            Known::None => return Some(None),
            Known::Bits(known) => known,
        };
        let is_whole = known.mask & tested == tested;
        let Term::Row(_, _, guards) = &self.solver.terms[term] else { return None };
        if is_whole && guards.is_empty() {
            return Some(self.solver.terms[table].row_of(known.value));
        }
        for row in 0..self.solver.terms[table].rows.len() as u32 {
            let pattern = &self.solver.terms[table].rows[row as usize];
            let mut possible = pattern.cubes.iter().filter(|cube| cube.meet(known).is_some()).peekable();
            if pattern.mode == Mode::Also || possible.peek().is_none() {
                continue;
            }
            if !possible.any(|cube| cube.mask & !known.mask == 0) {
                return None;
            }
            let Term::Row(_, _, guards) = &self.solver.terms[term] else { return None };
            match guard_of(guards, row) {
                Some(guard) if self.read::<FORCE>(guard, u128::MAX).value()?.is_none_or(|value| value == 0) => {}
                _ => return Some(Some(row)),
            }
        }
        Some(None)
    }

    fn read_entry<const FORCE: bool>(&mut self, term: TermId, store: StoreId, index: TermId, need: u128) -> Known {
        let width = self.solver.terms[store].width;
        let fixed = self.solver.terms.as_const(index);
        let index = match fixed.map(Some).or_else(|| self.read::<FORCE>(index, u128::MAX).value()) {
            Some(Some(index)) if (0..self.room(store).into()).contains(&index) => index as u32,
            Some(_) => return Known::None,
            None => {
                self.blame = self.blame | self.solver.facts.blame(term, need);
                return self
                    .solver
                    .facts
                    .get(term)
                    .map_or(Known::Unsure, |fact| fact.wanted.map_or(Known::None, |cube| within(cube, width)));
            }
        };
        let cell = if fixed.is_some() { term } else { self.solver.cell(store, index) };
        if self.is_optional(cell, store, index) && (!FORCE || index >= self.carried(store)) {
            return if FORCE { Known::None } else { Known::Unsure };
        }
        let Some(mut settled) = self.settled(cell, store, index) else {
            return if FORCE { Known::None } else { Known::Unsure };
        };
        if FORCE && need & ones(width) & !settled.mask != 0 {
            self.fill(cell, store, index, need & ones(width));
            settled = self.settled(cell, store, index).unwrap_or(settled);
        }
        self.blame = self.blame | self.solver.facts.blame(cell, need);
        within(settled, width)
    }

    /// The bits that are settled of an entry; nothing if it lies past the end of a program's pool.
    pub(super) fn settled(&self, cell: TermId, store: StoreId, index: u32) -> Option<Cube> {
        match self.solver.facts.get(cell) {
            Some(fact) => fact.wanted,
            None if self.solver.terms[store].global => self.solver.pools[store.index()].get(index as usize).copied(),
            None => Some(Cube::ANY),
        }
    }

    /// Gives those of the bits `need` of an entry that are unclaimed their defaults.
    pub(super) fn fill(&mut self, cell: TermId, store: StoreId, index: u32, need: u128) {
        let settled = |this: &Self| this.settled(cell, store, index).unwrap_or(Cube::ANY);
        // Those of texts come before those of slots, and the outermost, which was added last, first of all.
        let (own, all) = (self.shape.defaults.len(), self.defaults.len());
        for at in (own..all).rev().chain(0..own) {
            if self.defaults[at].place.is_some_and(|(entry, mask)| entry != cell || mask & need == 0) {
                continue;
            }
            let line = self.defaults[at].clone();
            let place = if line.is_busy { None } else { self.place(line.target, Some(cell)) };
            let Some((_, bits)) = place.filter(|(_, bits)| bits.mask() & need & !settled(self).mask != 0) else {
                continue;
            };
            self.defaults[at].is_busy = true;
            let value = self.force(line.value);
            self.defaults[at].is_busy = false;
            if let Some(value) = value {
                let before = settled(self);
                let given = Cube::new(bits.mask() & need & !before.mask, bits.scatter(value as u128));
                self.solver.facts.push(cell, before.meet(given), self.blame, self.origin);
                self.used_default = true;
            }
        }
        let before = settled(self);
        if need & !before.mask != 0 {
            self.solver.facts.push(cell, Some(Cube { mask: before.mask | need, ..before }), self.blame, self.origin);
        }
    }

    /// The entry and the bits of it that `term` is, if it is nothing else, and if that entry is `only`.
    pub(super) fn place(&mut self, term: TermId, only: Option<TermId>) -> Option<(TermId, Bits)> {
        match self.solver.terms[term] {
            Term::Entry(store, index) => {
                let index =
                    u32::try_from(self.peek(index)??).ok().filter(|&index| index < self.solver.terms[store].count)?;
                let cell = self.solver.cell(store, index);
                only.is_none_or(|only| only == cell).then(|| (cell, Bits::run(0, self.solver.terms[store].width)))
            }
            Term::Gather(word, _) => {
                let (cell, outer) = self.place(word, only)?;
                let Term::Gather(_, bits) = &self.solver.terms[term] else { return None };
                Some((cell, outer.slice(bits)))
            }
            Term::Pick(row, _) => {
                let row = self.peek(row)??;
                self.place(self.solver.terms.cell(term, row), only)
            }
            _ => None,
        }
    }

    /// Adds the unclaimed bits that `term` reads to `free`, by entry.
    pub(super) fn free_bits(&mut self, term: TermId, need: u128, free: &mut Vec<(TermId, u128)>, budget: &mut u32) {
        if *budget == 0 || matches!(self.read::<false>(term, need), Known::Bits(cube) if need & !cube.mask == 0) {
            return;
        }
        *budget -= 1;
        match self.solver.terms[term].clone() {
            Term::Gather(word, bits) => self.free_bits(word, bits.scatter(need), free, budget),
            Term::Entry(_, index) => match self.place(term, None) {
                Some((cell, bits)) => {
                    let known = match self.read::<false>(term, need) {
                        Known::Bits(cube) => cube.mask,
                        Known::Unsure => 0,
                        Known::None => u128::MAX,
                    };
                    match free.iter_mut().find(|(each, _)| *each == cell) {
                        Some((_, mask)) => *mask |= bits.mask() & need & !known,
                        None => free.push((cell, bits.mask() & need & !known)),
                    }
                }
                None => self.free_bits(index, u128::MAX, free, budget),
            },
            Term::Pick(row, cells) if let Some(Some(row)) = self.peek(row) => {
                self.free_bits(cells[row as usize], need, free, budget)
            }
            other => other.operands().into_iter().for_each(|operand| self.free_bits(operand, u128::MAX, free, budget)),
        }
    }
}
