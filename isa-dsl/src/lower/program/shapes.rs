//! Which layouts a word or bundle can have, given its instructions.

use std::sync::Arc;

use isa_runtime::__private::encoder::program::{self, Cell, Move, Run};
use rustc_hash::FxHashMap;

use super::{Lowering, Site};
use crate::lower::order;
use crate::model::{Layout, UnitId};
use crate::term::{Substitution, Term};

/// What follows from which instructions a word or bundle has.
#[derive(Debug)]
pub struct Shape {
    /// Its record.
    pub record: u32,
    /// The layouts that carry exactly those instructions.
    pub layouts: Vec<usize>,
    /// By store, the most entries that any of them carries.
    pub room: Vec<u32>,
    /// For [`Site::lens`].
    pub lens: Option<u32>,
}

/// What decides a [`Shape`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ShapeKey {
    /// The word or bundle.
    pub unit: UnitId,
    /// For each of its stores that has instructions, how many entries are given; 0 for the others.
    pub given: Vec<u32>,
    /// Its size, if that is set.
    pub size: Option<u128>,
    /// The order of the entries, if that chooses among layouts.
    pub order: Vec<order::Entry>,
}

#[derive(Debug, Default)]
pub(super) struct Shapes {
    known: FxHashMap<ShapeKey, Arc<Shape>>,
    /// Each distinct set of lengths, by store, and its number.
    lens: Vec<Vec<Option<u32>>>,
    lens_numbers: FxHashMap<Vec<Option<u32>>, u32>,
    layouts: FxHashMap<(UnitId, usize), u32>,
    orders_vary: FxHashMap<UnitId, bool>,
}

impl Shapes {
    pub fn lens(&self, number: u32) -> &[Option<u32>] {
        &self.lens[number as usize]
    }
}

impl Lowering<'_> {
    /// Whether the lines of `unit` follow the order of its slots in the stream, as its layouts differ in that.
    pub fn order_varies(&mut self, unit: UnitId) -> bool {
        *self.shapes.orders_vary.entry(unit).or_insert_with(|| order::varies(self.model, &self.model[unit]))
    }

    /// The record of a shape for lines that are only spelled: it has no entries, and one size.
    pub fn empty_shape(&mut self) -> u32 {
        let (none, sizes) = (self.shared_list(&[]), self.shared_list(&[0, 0]));
        self.share(&program::Shape { layouts: none, sizes, rooms: none, defaults: none, size: 0, word: 0 }.words())
    }

    /// The shape for `key`.
    pub fn shape(&mut self, key: &ShapeKey) -> Arc<Shape> {
        self.shapes.known.get(key).cloned().unwrap_or_else(|| {
            let shape = Arc::new(self.new_shape(key));
            self.shapes.known.insert(key.clone(), shape.clone());
            shape
        })
    }

    fn new_shape(&mut self, key: &ShapeKey) -> Shape {
        let (model, unit) = (self.model, &self.model[key.unit]);
        let carries = |layout: &Layout| {
            (0..unit.stores.len()).all(|slot| !model[unit.stores[slot]].has_ops || layout.lens[slot] == key.given[slot])
                && key.size.is_none_or(|size| size == layout.size as u128)
        };
        let mut layouts: Vec<usize> = (0..unit.layouts.len()).filter(|&index| carries(&unit.layouts[index])).collect();
        let is_in_order = |&index: &usize| order::in_stream(model, unit, &unit.layouts[index]) == key.order;
        if !key.order.is_empty() && layouts.iter().any(is_in_order) {
            layouts.retain(is_in_order);
        }
        let (mut room, mut lens) = (vec![0; model.stores.len()], vec![None; model.stores.len()]);
        let mut rooms = room.clone();
        for (slot, store) in unit.stores.iter().enumerate() {
            let each = layouts.iter().map(|&index| unit.layouts[index].lens[slot]);
            let (most, least) = (each.clone().max().unwrap_or(0), each.min());
            (room[store.index()], lens[store.index()]) = (most, least.filter(|&least| least == most));
            rooms[store.index()] = most | least.unwrap_or(0) << 16;
        }
        let lens = Some(*self.shapes.lens_numbers.entry(lens).or_insert_with_key(|lens| {
            self.shapes.lens.push(lens.clone());
            self.shapes.lens.len() as u32 - 1
        }));
        let mut defaults = Vec::new();
        for (store, line) in &unit.defaults {
            for index in 0..room[store.index()] {
                defaults.extend([line.target, line.value].map(|term| self.node_at(term, Site { index, lens })));
            }
        }
        let mut sizes: Vec<usize> = layouts.iter().map(|&index| unit.layouts[index].size).collect();
        sizes.sort_unstable();
        sizes.dedup();
        let (format, mut sized) = (&model[unit.format], Vec::new());
        for size in sizes {
            sized.extend([size as u32, self.numbers([model.bits_past(format.width, size)])]);
        }
        let (size, word) = format.sizing.as_ref().map_or((0, 0), |sizing| {
            let zero = self.terms.number(0);
            let word = self.terms.add(Term::Entry(unit.stores[0], zero));
            let size = Substitution::of_args(&[word]).term(&mut self.terms, sizing.size);
            (self.node(size), Cell::new(unit.stores[0].0, 0).0)
        });
        let records: Vec<u32> = layouts.iter().map(|&index| self.layout(key.unit, index)).collect();
        let [records, sizes, rooms, defaults] = [records, sized, rooms, defaults].map(|list| self.shared_list(&list));
        let record = self.push(&program::Shape { layouts: records, sizes, rooms, defaults, size, word }.words());
        Shape { record, layouts, room, lens }
    }

    fn layout(&mut self, id: UnitId, index: usize) -> u32 {
        if let Some(&record) = self.shapes.layouts.get(&(id, index)) {
            return record;
        }
        let (model, unit) = (self.model, &self.model[id]);
        let (layout, words) = (&unit.layouts[index], |chunk: u128| [0, 32, 64, 96].map(|low| (chunk >> low) as u32));
        let mut fixed: Vec<u32> = layout.fixed.iter().flat_map(|chunk| words(chunk.value)).collect();
        fixed.resize(layout.size.div_ceil(4), 0);
        let lens = unit.stores.iter().zip(&layout.lens).filter(|(store, _)| !model[**store].has_ops);
        let lens: Vec<u32> = lens.flat_map(|(store, &len)| [store.0, len]).collect();
        let moves = layout.moves.iter().flat_map(|each| {
            Move { cell: Cell::new(each.store.0, each.entry).0, run: Run::new(each.low, each.width).0, at: each.at }
                .words()
        });
        let [fixed, lens, moves] = [fixed, lens, moves.collect()].map(|list| self.shared_list(&list));
        let record =
            self.push(&program::Layout { number: index as u32, size: layout.size as u32, fixed, lens, moves }.words());
        self.shapes.layouts.insert((id, index), record);
        record
    }
}
