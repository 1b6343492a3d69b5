//! How the interpreter takes the bytes of one layout apart.

use crate::bits::ones;
use crate::model::{Layout, Model, Role, Unit};
use crate::term::StoreId;

/// The most bits that 8 bytes have from any bit of the first on.
const LOAD_BITS: u32 = 57;

/// The bits `mask << shift` of the 8 bytes from `byte` on go to an entry, from its bit `low` on.
#[derive(Clone, Copy, Debug)]
pub struct Load {
    pub mask: u64,
    pub cell: u32,
    pub byte: u16,
    pub shift: u8,
    pub low: u8,
}

#[derive(Clone, Debug)]
pub struct Unpacking {
    pub loads: Vec<Load>,
    /// The entries that the layout carries, as indices among those of all stores.
    pub cells: Vec<u32>,
    /// Its lines in a listing: which of [`Unit::lines`] each is, the index of its entry, and that among all.
    pub lines: Vec<[u32; 3]>,
    /// The pools of which it carries an entry.
    pub pools: Vec<StoreId>,
}

impl Unpacking {
    pub fn new(model: &Model, unit: &Unit, layout: &Layout) -> Self {
        let cell = |store: StoreId, index: u32| model.terms[store].first_cell as u32 + index;
        let lens = || unit.stores.iter().copied().zip(layout.lens.iter().copied());
        let loads = layout.moves.iter().flat_map(|each| {
            (0..each.width).step_by(LOAD_BITS as usize).map(move |done| Load {
                mask: ones(LOAD_BITS.min(each.width - done)) as u64,
                cell: cell(each.store, each.entry),
                byte: ((each.at + done) / 8) as u16,
                shift: ((each.at + done) % 8) as u8,
                low: (each.low + done) as u8,
            })
        });
        let numbered = Vec::from_iter(unit.lines.iter().map(|line| line.store).zip(0..));
        let lines = numbered.chunk_by(|a, b| a.0 == b.0).flat_map(|lines| {
            let len = lens().find(|(store, _)| *store == lines[0].0).map_or(0, |(_, len)| len);
            (0..len).flat_map(move |index| lines.iter().map(move |&(store, line)| [line, index, cell(store, index)]))
        });
        let pools = lens().filter(|&(store, len)| model[store].role == Role::Pool && len > 0);
        Self {
            loads: loads.collect(),
            cells: lens().flat_map(|(store, len)| (0..len).map(move |index| cell(store, index))).collect(),
            lines: lines.collect(),
            pools: pools.map(|(store, _)| store).collect(),
        }
    }
}
