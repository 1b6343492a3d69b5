//! The order in which a bundle's lines stand, where its layouts put the same slots in different orders.

use rustc_hash::FxHashSet;

use crate::model::{Layout, Model, Unit};
use crate::term::StoreId;

/// An entry of a slot.
pub type Entry = (StoreId, u32);

/// The entries with instructions that `layout` carries, by where each starts. Those of one array keep their order.
pub fn in_stream(model: &Model, unit: &Unit, layout: &Layout) -> Vec<Entry> {
    let mut starts = Vec::new();
    for (&store, &len) in unit.stores.iter().zip(&layout.lens).filter(|(store, _)| model[**store].has_ops) {
        let mut start = 0;
        for entry in 0..len {
            let moves = layout.moves.iter().filter(|each| (each.store, each.entry) == (store, entry));
            // A big-endian stream starts each byte with its highest bit.
            let bits = moves.map(|each| if model.big_endian { each.at ^ 7 } else { each.at });
            start = bits.min().unwrap_or(0).max(start);
            starts.push((start, (store, entry)));
        }
    }
    starts.sort_by_key(|(start, _)| *start);
    starts.into_iter().map(|(_, entry)| entry).collect()
}

/// Whether some entry comes before another in one layout of `unit`, and after it in a second.
pub fn varies(model: &Model, unit: &Unit) -> bool {
    if unit.stores.iter().filter(|&&store| model[store].has_ops).count() < 2 {
        return false;
    }
    let orders: FxHashSet<Vec<Entry>> = unit.layouts.iter().map(|layout| in_stream(model, unit, layout)).collect();
    let mut pairs = FxHashSet::default();
    orders.iter().any(|order| {
        order.iter().enumerate().any(|(at, &first)| {
            order[at + 1..].iter().any(|&second| pairs.insert((first, second)) && pairs.contains(&(second, first)))
        })
    })
}

/// Whether `entries` stand as their slots are declared. A released listing has them so whatever the layout.
pub fn is_declared(unit: &Unit, entries: impl Iterator<Item = Entry>) -> bool {
    entries.is_sorted_by_key(|(store, entry)| (unit.stores.iter().position(|&each| each == store), entry))
}
