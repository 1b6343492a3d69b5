//! How a bundle's layout is chosen and found, and where the entries of its slots lie in it.

use super::groups;
use crate::bits::{Bits, Cube};
use crate::dispatch::Dispatch;
use crate::model::{Layout, Model, Unit};
use crate::term::StoreId;

/// If no more bits than this tell many layouts apart, they index a table.
const INDEX_BITS: u32 = 13;
/// So many layouts, or places of one entry, are few enough for a branch each.
pub const FEW: usize = 3;
/// More layouts than this get no code each.
pub const MANY: usize = 24;

/// If the slots can be given in no more ways than this, a table has the layout for each.
const LISTED_WAYS: usize = 1 << 13;

/// How the number of entries that a slot is given must stand to the number that a layout carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// They are equal: no instruction is made up.
    Exact,
    /// The layout may carry more, which take their defaults.
    Within,
}

/// How the builder of a bundle chooses a layout: it takes the first that all slots fit.
#[derive(Clone, Debug)]
pub struct Choice {
    /// For each slot.
    pub fits: Vec<Fit>,
    /// The outcome for every way to give the slots, unless those are too many.
    pub table: Option<ChoiceTable>,
}

/// The layout for each number whose digits say how many entries the slots are given.
#[derive(Clone, Debug)]
pub struct ChoiceTable {
    /// A slot that fits every layout has none.
    pub digits: Vec<Digit>,
    /// By that number.
    pub layouts: Vec<Option<usize>>,
}

/// A slot's part in the index of a [`ChoiceTable`].
#[derive(Clone, Copy, Debug)]
pub struct Digit {
    /// Its place in the bundle.
    pub slot: usize,
    /// What each of its entries adds.
    pub weight: usize,
    /// One more than the most entries that it can have.
    pub radix: usize,
}

impl Choice {
    /// That of the bundle `unit`.
    pub fn new(model: &Model, unit: &Unit) -> Self {
        let fit = |&store: &StoreId| if model[store].has_ops { Fit::Exact } else { Fit::Within };
        let fits: Vec<Fit> = unit.stores.iter().map(fit).collect();
        Self { table: ChoiceTable::new(model, unit, &fits), fits }
    }
}

impl ChoiceTable {
    fn new(model: &Model, unit: &Unit, fits: &[Fit]) -> Option<Self> {
        let (mut ways, mut digits) = (1usize, Vec::new());
        for (slot, &store) in unit.stores.iter().enumerate() {
            if fits[slot] == Fit::Exact || !is_always_there(model, unit, slot) {
                let radix = model.terms[store].count as usize + 1;
                digits.push(Digit { slot, weight: ways, radix });
                ways = Some(ways * radix).filter(|&ways| ways <= LISTED_WAYS)?;
            }
        }
        let mut layouts = vec![None; ways];
        for (index, layout) in unit.layouts.iter().enumerate() {
            let fitting = digits.iter().fold(vec![0], |ways, &Digit { slot, weight, .. }| {
                let most = layout.lens[slot] as usize;
                let lens = if fits[slot] == Fit::Exact { most..=most } else { 0..=most };
                lens.flat_map(|len| ways.iter().map(move |way| way + len * weight)).collect()
            });
            fitting.into_iter().for_each(|way| _ = layouts[way].get_or_insert(index));
        }
        Some(Self { digits, layouts })
    }
}

/// Whether that slot of `unit` is one entry in every layout.
pub fn is_always_there(model: &Model, unit: &Unit, slot: usize) -> bool {
    !model[unit.stores[slot]].is_array && unit.layouts.iter().all(|layout| layout.lens[slot] == 1)
}

/// Adjacent bits of an entry that are adjacent in the image too.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Span {
    /// The lowest bit in the entry.
    pub low: u32,
    /// The lowest bit in the image.
    pub at: u32,
    /// How many bits.
    pub width: u32,
}

/// Where an entry lies in a layout, low bits first.
pub fn spans(layout: &Layout, store: StoreId, entry: u32) -> Vec<Span> {
    let moves = layout.moves.iter().filter(|each| each.store == store && each.entry == entry);
    let mut spans: Vec<Span> = moves.map(|each| Span { low: each.low, at: each.at, width: each.width }).collect();
    spans.sort_by_key(|span| span.low);
    spans
}

/// Whether an entry, which lies at `all` in the layouts, is best read at offsets from a table: the layouts are many,
/// and only shift it along by whole bytes.
pub fn only_shifts(all: &[Vec<Span>]) -> bool {
    let places = groups(all.iter().filter(|spans| !spans.is_empty()));
    let Some(&(first, _)) = places.first() else { return false };
    let form = |span: &Span| (span.low, span.at % 8, span.width);
    let is_alike = places.iter().all(|(spans, _)| spans.iter().map(form).eq(first.iter().map(form)));
    let is_simple = first.len() <= FEW && first.iter().all(|span| span.at % 8 + span.width <= 128);
    places.len() > 2 && all.len() > MANY && is_alike && is_simple
}

/// A table that gives the layout from a few bits of the first 128 of the image.
pub struct Listed {
    /// What all layouts have.
    pub common: Cube,
    /// The bits that index the table.
    pub deciding: Bits,
    /// The layout for each of their values.
    pub layouts: Vec<Option<usize>>,
}

impl Listed {
    /// Nothing if the layouts are few, or too many bits decide. `dispatch` is their decision tree.
    pub fn new(unit: &Unit, dispatch: &Dispatch) -> Option<Self> {
        let layouts = &unit.layouts;
        let firsts: Vec<Cube> =
            layouts.iter().map(|layout| layout.fixed.first().copied().unwrap_or(Cube::ANY)).collect();
        let common = Cube::common(&firsts);
        let deciding = bridged(firsts.iter().fold(0, |mask, cube| mask | cube.mask) & !common.mask, common.mask);
        let tests_more = layouts.iter().flat_map(|layout| layout.fixed.iter().skip(1)).any(|cube| cube.mask != 0);
        if tests_more || layouts.len() <= FEW || deciding.width() > INDEX_BITS {
            return None;
        }
        let find = |case| dispatch.find(|_| common.value | deciding.scatter(case), |_| true);
        let layouts = (0..1 << deciding.width()).map(|case| find(case).map(|layout| layout as usize)).collect();
        Some(Self { common, deciding, layouts })
    }
}

/// `mask`, with gaps of one bit filled unless they are `fixed` or make the index too wide. Each run costs a shift.
fn bridged(mask: u128, fixed: u128) -> Bits {
    let filled = mask | mask << 1 & mask >> 1 & !fixed;
    Bits::from_mask(if filled.count_ones() <= INDEX_BITS { filled } else { mask })
}
