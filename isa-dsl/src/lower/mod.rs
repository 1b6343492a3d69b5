//! Turns the model into the plans that the interpreter runs and the Rust and C back ends print.

pub mod code_reads;
pub mod construct;
pub mod effects;
pub mod encode;
pub mod fields;
pub mod forms;
pub mod inverse;
pub mod invert;
pub mod layouts;
mod linear;
pub mod operands;
pub mod order;
pub mod pages;
mod print;
pub mod program;
pub mod respell;
pub mod spelled;
pub mod stream;
pub(crate) mod unpack;
pub(crate) mod words;

use std::sync::OnceLock;

use rustc_hash::{FxHashMap, FxHashSet};
use unpack::Unpacking;

use crate::dispatch::{Candidate, Dispatch};
use crate::model::{Kind, Model, Unit, UnitId};
use crate::term::TextId;

/// What is decided once for all back ends. A table's decision tree is [`crate::term::Table::dispatch`].
#[derive(Clone, Debug)]
pub struct Plans {
    /// For each of [`Model::units`], the tree that finds its layout from the image.
    pub layouts: Vec<Dispatch>,
    /// For each of them, which bytes it may start with. That rules most words out at less cost than reading them.
    pub first_bytes: Vec<[bool; 256]>,
    unpackings: Vec<Vec<OnceLock<Box<Unpacking>>>>,
    printing: FxHashMap<TextId, TextId>,
    labels: FxHashMap<TextId, TextId>,
}

impl Plans {
    /// How that layout of a unit is taken apart. It is worked out when first asked for.
    #[inline]
    pub(crate) fn unpacking(&self, model: &Model, unit: UnitId, layout: usize) -> &Unpacking {
        let new = || Unpacking::new(model, &model[unit], &model[unit].layouts[layout]).into();
        self.unpackings[unit.index()][layout].get_or_init(new)
    }

    /// The print plan for the text of a format, variant or line: nothing that only the assembler needs, and
    /// lists of strings in the place of small computations.
    pub fn printing(&self, text: TextId) -> TextId {
        self.printing.get(&text).copied().unwrap_or(text)
    }

    /// A plan that prints at least the labels that `text` does, and little else.
    pub fn labels(&self, text: TextId) -> TextId {
        let plan = self.printing(text);
        self.labels.get(&plan).copied().unwrap_or(plan)
    }
}

/// Makes the plans. They add terms and texts to the model's arena.
pub fn lower(model: &mut Model) -> Plans {
    let lines = model.units.iter().flat_map(|unit| &unit.lines).filter_map(|line| line.text);
    let texts: Vec<TextId> = model.formats.iter().filter_map(|format| format.text).chain(lines).collect();
    let printing = print::plans(&mut model.terms, &texts);
    let labels = print::label_plans(&mut model.terms, texts.iter().map(|text| printing[text]));
    let first_bytes = model.units.iter().map(|unit| first_bytes(model, unit)).collect();
    let unpackings = model.units.iter().map(|unit| vec![OnceLock::new(); unit.layouts.len()]).collect();
    Plans { first_bytes, unpackings, layouts: model.units.iter().map(layout_tree).collect(), labels, printing }
}

fn first_bytes(model: &Model, unit: &Unit) -> [bool; 256] {
    let format = &model[unit.format];
    if unit.is_bundle || format.kind != Kind::Opcodes {
        return [true; 256];
    }
    let low = if model.big_endian { format.width.saturating_sub(8) } else { 0 };
    let cubes = format.variants.iter().flat_map(|row| &row.cubes);
    let patterns: FxHashSet<[u8; 2]> =
        cubes.map(|cube| [cube.mask, cube.value].map(|bits| (bits >> low) as u8)).collect();
    std::array::from_fn(|byte| patterns.iter().any(|[mask, value]| byte as u8 & mask == *value))
}

fn layout_tree(unit: &Unit) -> Dispatch {
    let candidates = unit.layouts.iter().zip(0..);
    Dispatch::new(
        candidates.map(|(layout, row)| Candidate { row, chunks: layout.fixed.clone(), guarded: false }).collect(),
    )
}

/// The distinct `keys`, each with the indices that have it.
pub fn groups<K: Clone + Eq + std::hash::Hash>(keys: impl IntoIterator<Item = K>) -> Vec<(K, Vec<usize>)> {
    let (mut groups, mut places) = (Vec::<(K, Vec<usize>)>::new(), FxHashMap::default());
    for (index, key) in keys.into_iter().enumerate() {
        let place = *places.entry(key).or_insert_with_key(|key| {
            groups.push((key.clone(), Vec::new()));
            groups.len() - 1
        });
        groups[place].1.push(index);
    }
    groups
}
