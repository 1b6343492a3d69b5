//! How many entries the stores have, which layout carries them, and the bytes once all is settled.

use super::evaluate::Known;
use super::facts::{ConflictSet, KnownBits, ones};
use super::program::{Cell, Layout, Run, STORES, Store};
use super::{Cause, Content, Failed, Outcome, Part, Search, Sight, Value};

impl<V: Value> Search<'_, V> {
    /// Notes for each store how many entries it can have, and how many it is sure to.
    pub(super) fn count_rooms(&mut self) {
        let (program, is_open) = (self.program, self.attempt.is_open);
        self.rooms.len = 0;
        for ([_, count, kind], number) in program.items(STORES).zip(0..) {
            let (most, least) = self.bounds_of_store(number);
            let listed = || self.job.statements.iter().find(|each| each.content == Content::Pool(number));
            let room = match kind {
                Store::GLOBAL if is_open => count,
                Store::GLOBAL => self.host.pool_len(number),
                _ if is_open || most == 0 || kind == Store::OPS => most,
                _ => listed().map_or(most, |line| line.pins.min(most)),
            };
            self.is_full |= !self.rooms.push([room, least.min(room)]);
        }
    }

    /// The most and the fewest entries of a slot that any layout of the shape carries.
    #[inline]
    fn bounds_of_store(&self, store: u32) -> (u32, u32) {
        let word = self.program.list(self.shape.rooms).get(store as usize).map_or(0, |word| u32::from_le_bytes(*word));
        (word & 0xffff, word >> 16)
    }

    /// How many entries `store` can have.
    #[inline(always)]
    pub fn room(&self, store: u32) -> u32 {
        self.show(Sight::Room(store));
        self.rooms.numbered(store + 1).map_or(0, |[room, _]| *room)
    }

    /// Whether the bundle has `cell`, whatever else is asked.
    #[inline(always)]
    pub(super) fn is_carried(&self, cell: Cell) -> bool {
        self.rooms.numbered(cell.store() + 1).is_some_and(|[_, carried]| cell.index() < *carried)
    }

    /// Whether it depends on what else is asked that the bundle has `cell`.
    pub(super) fn is_optional(&self, cell: Cell) -> bool {
        self.program.store(cell.store()).kind != Store::GLOBAL
            && self.program.word(self.shape.rooms) > 0
            && cell.index() >= self.bounds_of_store(cell.store()).1
            && self.latest(cell.0) == 0
    }

    /// How many entries `store` has so far.
    pub(super) fn filled(&self, store: u32) -> u32 {
        match self.program.store(store) {
            Store { kind: Store::OPS, .. } => self.room(store),
            Store { kind: Store::GLOBAL, .. } => {
                let cells = self.facts.iter().filter_map(|fact| Cell::of_subject(fact.subject));
                cells
                    .filter(|cell| cell.store() == store)
                    .fold(self.host.pool_len(store), |len, cell| len.max(cell.index() + 1))
            }
            Store { count, .. } => {
                (0..count).rfind(|&index| self.latest(Cell::new(store, index).0) != 0).map_or(0, |last| last + 1)
            }
        }
    }

    /// The first layout of the shape with room for all that is asked so far. The encoder chooses one nowhere else.
    pub fn layout(&self) -> Option<Layout> {
        let program = self.program;
        let layouts = program.items(self.shape.layouts).map(|[at]| Layout::read(program, at));
        let mut layouts = layouts.filter(|layout| layout.size >= self.job.least_size);
        if self.shape.size != 0 {
            return layouts.find(|layout| layout.size == self.attempt.size);
        }
        if program.word(self.shape.layouts) == 1 && !self.job.pins_image {
            return layouts.next();
        }
        layouts.find(|layout| {
            program.items(layout.lens).all(|[store, len]| len >= self.filled(store))
                && (!self.job.pins_image || self.host.admits(layout.number))
        })
    }

    /// How many entries of `store` the bundle has, if nothing more is asked.
    pub(super) fn carried(&self, store: u32) -> u32 {
        self.show(Sight::Room(store));
        let own = self.layout().and_then(|layout| self.program.items(layout.lens).find(|[each, _]| *each == store));
        own.map_or_else(|| self.filled(store), |[_, len]| len)
    }

    /// Asks that a word of several sizes has the one that this attempt assumes, and zeros past that.
    pub(super) fn constrain_size(&mut self) -> Outcome {
        if self.shape.size == 0 {
            return Ok(());
        }
        let past = self.program.number(self.program.item(self.shape.sizes, 2 * self.attempt.size_index + 1));
        (self.attempt.read_size, self.conflict) = (true, ConflictSet::below(self.level));
        // That one size does not do is no news while there are others.
        self.is_quiet = self.program.word(self.shape.sizes) > 2;
        let outcome = self.constrain(self.shape.size, Some(KnownBits::exactly(self.attempt.size.into())));
        let outcome = outcome.and_then(|()| self.constrain_cell(Cell(self.shape.word), KnownBits::new(past, V::ZERO)));
        self.is_quiet = false;
        outcome
    }

    /// Chooses the layout, gives all that is left its default, and makes the bytes.
    pub(super) fn pack(&mut self) -> Outcome {
        let program = self.program;
        self.conflict = ConflictSet::below(self.level);
        if let Some(part) = self.job.part {
            return self.finish(part);
        }
        let Some(layout) = self.layout() else { return self.refuse(Cause::NoLayout) };
        let fixed = program.list(layout.fixed).as_flattened();
        self.fixed.bytes[..fixed.len()].copy_from_slice(fixed);
        let mut last = (0, 0);
        for [cell, run, at] in program.items(layout.moves) {
            if last.0 != cell {
                let known = self.read_cell::<true>(Cell(cell), ones(program.store(Cell(cell).store()).width));
                last = (cell, if let Known::Bits(bits) = known { bits.value.number() as u128 } else { 0 });
            }
            let (value, shift) = (last.1 >> Run(run).low() & ones(Run(run).width()), at % 8);
            if let Some((low, [high, ..])) = self.fixed.bytes[at as usize / 8..].split_first_chunk_mut() {
                *low = (u128::from_le_bytes(*low) | value << shift).to_le_bytes();
                *high |= value.unbounded_shr(128 - shift) as u8;
            }
        }
        if self.job.pins_image && !self.host.pin_image(layout.number, &mut self.fixed.bytes[..layout.size as usize]) {
            return self.refuse(Cause::NoLayout);
        }
        self.solution = (layout.size as usize, self.facts.len);
        for at in 0..self.warnings.len {
            let [_, condition, _] = self.warnings[at];
            let holds = condition == 0 || self.force(condition).is_some_and(|value| !value.is(0));
            self.warnings[at][1] = holds.into();
        }
        Ok(())
    }

    /// Gives defaults to the free bits that belong to `part`, in the order in which [`Self::pack`] would.
    fn finish(&mut self, part: Part) -> Outcome {
        let program = self.program;
        let first = || program.items(self.shape.layouts).map(|[at]| Layout::read(program, at)).next();
        let layout = if part.has_layout { self.layout() } else { first() }.ok_or(Failed)?;
        let mut last = 0;
        for [cell, _, _] in program.items(layout.moves) {
            if core::mem::replace(&mut last, cell) == cell {
                continue;
            }
            let given = part.defaulted.iter().filter(|(each, _)| each.0 == cell).fold(0, |all, (_, mask)| all | mask);
            let need = given | self.defaulted_by_text(Cell(cell)).ok_or(Failed)?;
            if need != 0 {
                self.read_cell::<true>(Cell(cell), need);
            }
        }
        Ok(())
    }

    /// The bytes of a job that is solved.
    pub fn bytes(&self) -> &[u8] {
        &self.fixed.bytes[..self.solution.0]
    }

    /// The bits that it needs in the program's pools. An entry may come several times, each with more bits.
    pub fn pool_entries(&self) -> impl Iterator<Item = (Cell, KnownBits<V>)> {
        let cells =
            self.facts[..self.solution.1].iter().filter_map(|fact| Cell::of_subject(fact.subject).zip(fact.wanted()));
        cells.filter(|(cell, _)| self.program.store(cell.store()).kind == Store::GLOBAL)
    }

    /// Each statement that breaks a `warn` line, with the number of its message.
    pub fn warnings(&self) -> impl Iterator<Item = (u32, u32)> {
        self.warnings.iter().filter(|[_, holds, _]| *holds == 1).map(|&[statement, _, message]| (statement, message))
    }
}
