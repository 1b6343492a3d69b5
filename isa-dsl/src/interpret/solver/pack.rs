//! Which layouts a job can have, and its bytes once all is settled.

use std::sync::Arc;

use super::expand::Site;
use super::facts::{Blame, Default, exactly};
use super::failure::Cause;
use super::shortcut::Field;
use super::{Content, Job, Outcome, Place, Search, Solver};
use crate::bits::{Cube, ones};
use crate::interpret::{image, order};
use crate::model::{Layout, UnitId};
use crate::term::{StoreId, Substitution, Term, TermId};

/// What follows from which instructions a job has.
#[derive(Debug, std::default::Default)]
pub struct Shape {
    /// The layouts that carry exactly those, and their sizes, rising.
    pub layouts: Vec<usize>,
    pub sizes: Vec<usize>,
    /// By store, the most entries that any of them carries.
    room: Vec<u32>,
    /// By store, the fewest.
    least: Vec<u32>,
    /// For [`Site::lens`].
    pub lens: u32,
    /// The defaults of all those entries.
    pub defaults: Vec<Default>,
}

impl Shape {
    pub fn room(&self, store: StoreId) -> u32 {
        self.room.get(store.index()).copied().unwrap_or(0)
    }
}

/// The unit, the entries that are given of each slot, the size if that is set, and their order if that matters.
pub type ShapeKey = (UnitId, Vec<u32>, Option<u128>, Vec<order::Entry>);

impl Solver<'_> {
    /// Whether the lines of `unit` follow the order of its slots in the stream, as its layouts differ in that.
    pub fn order_varies(&mut self, unit: UnitId) -> bool {
        let model = self.model;
        *self.expansions.orders_vary.entry(unit).or_insert_with(|| order::varies(model, &model[unit]))
    }

    /// The order of the instructions of `job`, if that chooses among layouts.
    fn written_order(&mut self, job: &Job) -> Vec<order::Entry> {
        let (model, unit) = (self.model, &self.model[job.unit]);
        let entries = || {
            let entries = job.statements.iter().filter_map(|statement| match statement.place {
                Place::Word(line, index) => Some((unit.lines[line].store, index)),
                _ => None,
            });
            entries.filter(|(store, _)| model[*store].has_ops)
        };
        if order::is_declared(unit, entries()) || !self.order_varies(job.unit) {
            return Vec::new();
        }
        let mut entries: Vec<order::Entry> = entries().collect();
        entries.dedup();
        entries
    }

    pub(super) fn shape(&mut self, job: &Job) -> Arc<Shape> {
        let (model, unit) = (self.model, &self.model[job.unit]);
        let mut given = vec![0; unit.stores.len()];
        for statement in &job.statements {
            if let Place::Word(line, index) = statement.place {
                let slot =
                    unit.stores.iter().position(|&store| store == unit.lines[line].store && model[store].has_ops);
                slot.inspect(|&slot| given[slot] = given[slot].max(index + 1));
            }
        }
        let size = job.pinned_size().or(self.imposed_size.map(|size| size as u128));
        let key = (job.unit, given, size, self.written_order(job));
        if let Some(shape) = self.expansions.shapes.get(&key) {
            return shape.clone();
        }
        let carries = |layout: &Layout| {
            (0..unit.stores.len()).all(|slot| !model[unit.stores[slot]].has_ops || layout.lens[slot] == key.1[slot])
                && size.is_none_or(|size| size == layout.size as u128)
        };
        let mut layouts: Vec<usize> = (0..unit.layouts.len()).filter(|&index| carries(&unit.layouts[index])).collect();
        let is_in_order = |&index: &usize| order::in_stream(model, unit, &unit.layouts[index]) == key.3;
        if !key.3.is_empty() && layouts.iter().any(is_in_order) {
            layouts.retain(is_in_order);
        }
        let mut sizes: Vec<usize> = layouts.iter().map(|&index| unit.layouts[index].size).collect();
        sizes.sort_unstable();
        sizes.dedup();
        let (mut room, mut lens) = (vec![0; model.stores.len()], vec![None; model.stores.len()]);
        let mut least = room.clone();
        for (slot, store) in unit.stores.iter().enumerate() {
            let each = || layouts.iter().map(|&index| unit.layouts[index].lens[slot]);
            room[store.index()] = each().max().unwrap_or(0);
            least[store.index()] = each().min().unwrap_or(0);
            lens[store.index()] = each().min().filter(|&least| least == room[store.index()]);
        }
        self.expansions.lens.push(lens);
        let (lens, mut defaults) = (self.expansions.lens.len() as u32 - 1, Vec::new());
        for (store, line) in &unit.defaults {
            for index in 0..room[store.index()] {
                let mut substitution = self.substitution(&[], Site { index, lens });
                let [target, value] = [line.target, line.value].map(|term| substitution.term(&mut self.terms, term));
                defaults.push(self.default(target, value));
            }
        }
        let shape = Arc::new(Shape { layouts, sizes, room, least, lens, defaults });
        self.expansions.shapes.insert(key, shape.clone());
        shape
    }

    pub(super) fn default(&mut self, target: TermId, value: TermId) -> Default {
        Default { target, value, place: self.fixed_bits(target), is_busy: false }
    }

    /// The least size that `job` can have with its pools as listed; nothing if no layout carries its instructions.
    pub fn least_size(&mut self, job: &Job) -> Option<usize> {
        let (shape, unit) = (self.shape(job), &self.model[job.unit]);
        let has_room = |layout: &&Layout| {
            job.statements.iter().all(|statement| match (statement.place, &statement.content) {
                (Place::Pool(pool), Content::Numbers(entries)) => unit
                    .stores
                    .iter()
                    .zip(&layout.lens)
                    .all(|(&store, &len)| store != pool || len as usize >= entries.len()),
                _ => true,
            })
        };
        let layouts = shape.layouts.iter().map(|&index| &unit.layouts[index]);
        layouts.filter(has_room).map(|layout| layout.size).min().or(shape.sizes.first().copied())
    }
}

impl Search<'_, '_> {
    /// How many entries `store` can have.
    #[inline]
    pub(super) fn room(&self, store: StoreId) -> u32 {
        let shape = &self.solver.terms[store];
        if shape.global {
            return if self.is_open { shape.count } else { self.solver.pools[store.index()].len() as u32 };
        }
        let room = self.shape.room(store);
        if self.is_open || self.model[store].has_ops {
            return room;
        }
        let listed = self.job.statements.iter().find_map(|statement| match &statement.content {
            Content::Numbers(entries) if statement.place == Place::Pool(store) => Some(entries.len() as u32),
            _ => None,
        });
        listed.map_or(room, |listed| listed.min(room))
    }

    /// Whether the bundle has the entry of `field`, whatever else is claimed.
    #[inline]
    pub(super) fn is_carried(&self, field: Field) -> bool {
        self.solver.carried.get(field.store.index()).is_some_and(|&entries| field.index < entries)
    }

    /// Notes how many entries of each slot the bundle is sure to have. A pool line may allow fewer than a layout has.
    pub(super) fn count_carried(&mut self) {
        self.solver.carried.clear();
        for (&least, store) in self.shape.least.iter().zip(0..) {
            let entries = if least == 0 { 0 } else { least.min(self.room(StoreId(store))) };
            self.solver.carried.push(entries);
        }
    }

    /// How many entries `store` has so far.
    pub(super) fn filled(&mut self, store: StoreId) -> u32 {
        if !self.solver.terms[store].global && !self.model[store].has_ops {
            let is_claimed = |solver: &mut Solver, index| {
                let cell = solver.cell(store, index);
                solver.facts.get(cell).is_some()
            };
            let last = (0..self.solver.terms[store].count).rfind(|&index| is_claimed(self.solver, index));
            return last.map_or(0, |last| last + 1);
        }
        if self.model[store].has_ops {
            return self.room(store);
        }
        let listed = self.solver.pools[store.index()].len() as u32;
        let terms = &self.solver.terms;
        let claimed = self.solver.facts.all().iter().filter_map(|fact| match terms[fact.term] {
            Term::Entry(of, index) if of == store => Some(terms.as_const(index)? as u32 + 1),
            _ => None,
        });
        claimed.fold(listed, u32::max)
    }

    /// Claims that a word of several sizes has the one that this search assumes, and zeros past that.
    pub(super) fn claim_size(&mut self) -> Outcome {
        let (model, unit) = (self.model, &self.model[self.job.unit]);
        let Some(sizing) = &model[unit.format].sizing else { return Ok(()) };
        let cell = self.solver.cell(unit.stores[0], 0);
        let size = Substitution::of_args(&[cell]).term(&mut self.solver.terms, sizing.size);
        let past = Cube::new(model.bits_past(model[unit.format].width, self.size), 0);
        (self.read_size, self.blame) = (true, self.all_choices());
        // That one size does not do is no news while there are others.
        let notes = self.notes.take_if(|_| self.shape.sizes.len() > 1);
        let outcome = self.claim(size, exactly(self.size as i128)).and_then(|()| self.claim(cell, Some(past)));
        self.notes = self.notes.take().or(notes);
        outcome
    }

    fn all_choices(&self) -> Blame {
        (0..self.level.min(256)).fold(Blame::NONE, |all, level| all | Blame::of(level))
    }

    /// The first layout with room for all that is claimed so far.
    fn layout(&mut self) -> Option<usize> {
        let unit = &self.model[self.job.unit];
        if !unit.is_bundle {
            return unit.sizes().position(|size| size == self.size);
        }
        if let ([only], true) = (&self.shape.layouts[..], self.image_pins.is_empty()) {
            return Some(*only);
        }
        let filled: Vec<u32> = unit.stores.iter().map(|&store| self.filled(store)).collect();
        let is_roomy = |layout: &Layout| layout.lens.iter().zip(&filled).all(|(len, filled)| len >= filled);
        self.shape
            .layouts
            .iter()
            .copied()
            .find(|&index| is_roomy(&unit.layouts[index]) && self.admits_pins(&unit.layouts[index]))
    }

    /// Whether it depends on what else is claimed that the bundle has this entry, which is `cell`.
    pub(super) fn is_optional(&self, cell: TermId, store: StoreId, index: u32) -> bool {
        let is_slot = !self.solver.terms[store].global;
        is_slot
            && self.shape.least.get(store.index()).is_some_and(|&least| index >= least)
            && self.solver.facts.get(cell).is_none()
    }

    /// How many entries of `store` the bundle has, if nothing more is claimed.
    pub(super) fn carried(&mut self, store: StoreId) -> u32 {
        let unit = &self.model[self.job.unit];
        let slot = unit.stores.iter().position(|&each| each == store);
        self.layout().zip(slot).map_or_else(|| self.filled(store), |(layout, slot)| unit.layouts[layout].lens[slot])
    }

    /// Chooses the layout, gives all that is left its default, and makes the solution.
    pub(super) fn pack(&mut self) -> Outcome {
        let (model, unit) = (self.model, &self.model[self.job.unit]);
        self.blame = self.all_choices();
        let Some(layout) = self.layout().map(|index| &unit.layouts[index]) else { return self.refuse(Cause::NoLayout) };
        let mut bytes = vec![0; layout.size];
        for (chunk, fixed) in bytes.chunks_mut(16).zip(&layout.fixed) {
            chunk.copy_from_slice(&fixed.value.to_le_bytes()[..chunk.len()]);
        }
        for each in &layout.moves {
            let cell = self.solver.cell(each.store, each.entry);
            let entry = self.force(cell).unwrap_or(0) as u128;
            image::write(&mut bytes, each.at, each.width, entry >> each.low & ones(each.width));
        }
        for (bit, value) in self.pinned_image() {
            let is_carried = layout.moves.iter().any(|each| (each.at..each.at + each.width).contains(&bit));
            if is_carried && image::read(&bytes, bit, 1) != value {
                return self.refuse(Cause::NoLayout);
            }
            image::write(&mut bytes, bit, 1, value);
        }
        self.solution.bytes = bytes;
        self.solution.entries.clear();
        let has_pools = model.pools().next().is_some();
        for fact in self.solver.facts.all().iter().take_while(|_| has_pools) {
            if let (&Term::Entry(store, index), Some(bits)) = (&self.solver.terms[fact.term], fact.wanted) {
                let index = self.solver.terms.as_const(index).filter(|_| model.terms[store].global);
                self.solution.entries.extend(index.map(|index| (store, index as usize, bits)));
            }
        }
        self.solution.warnings.clear();
        for (statement, condition, message) in std::mem::take(&mut self.warnings) {
            if self.force(condition).is_some_and(|value| value != 0) {
                self.solution.warnings.push((statement, message));
            }
        }
        Ok(())
    }

    /// Each bit of the image that is pinned, and its value.
    fn pinned_image(&self) -> Vec<(u32, u128)> {
        let bits = self
            .image_pins
            .iter()
            .flat_map(|(bits, value)| bits.iter().zip(0..).map(|(&bit, at)| (bit, value.unbounded_shr(at) & 1)));
        bits.collect()
    }

    fn admits_pins(&self, layout: &Layout) -> bool {
        let agrees = |(bit, value): (u32, u128)| {
            let fixed = layout.fixed.get(bit as usize / 128).copied().unwrap_or_default();
            (bit as usize) < 8 * layout.size
                && (fixed.mask & (fixed.value ^ value << (bit % 128))) >> (bit % 128) & 1 == 0
        };
        let fits = |(bits, value): &(Vec<u32>, u128)| bits.len() <= 128 && *value <= ones(bits.len() as u32);
        self.image_pins.iter().all(fits) && self.pinned_image().into_iter().all(agrees)
    }
}
