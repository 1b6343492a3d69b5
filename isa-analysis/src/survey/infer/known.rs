//! What the description says already, arranged for guessing at what it does not.

use std::cell::OnceCell;

use isa_dsl::bits::Bits;
use isa_dsl::model::{FormatId, Kind, Model};
use rustc_hash::FxHashMap;

use crate::leaves::{Leaf, leaves};

/// The most formats of one width that serve as models of its layout.
const MOST_SIBLINGS: usize = 256;
/// A wider field is not taken for a register.
const REGISTER_BITS: u32 = 7;

/// A register file, as far as the description shows one: the fields of one type and width.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct RegisterFile {
    pub kind: Option<FormatId>,
    pub width: u32,
}

/// The fields of all formats.
pub struct Known<'a> {
    pub model: &'a Model,
    leaves: Vec<Vec<Leaf<'a>>>,
    registers: Vec<OnceCell<Vec<(RegisterFile, Bits)>>>,
    by_width: FxHashMap<u32, Vec<FormatId>>,
}

impl<'a> Known<'a> {
    pub fn new(model: &'a Model) -> Self {
        let mut by_width: FxHashMap<u32, Vec<FormatId>> = FxHashMap::default();
        for (id, format) in model.formats().filter(|(_, format)| matches!(format.kind, Kind::Format | Kind::Row(_))) {
            let siblings = by_width.entry(format.width).or_default();
            if siblings.len() < MOST_SIBLINGS && format.named_fields().next().is_some() {
                siblings.push(id);
            }
        }
        let (leaves, registers) = model.formats.iter().map(|format| (leaves(model, format), OnceCell::new())).unzip();
        Self { model, leaves, registers, by_width }
    }

    pub fn leaves(&self, format: FormatId) -> &[Leaf<'a>] {
        &self.leaves[format.index()]
    }

    /// The fields of `format` that look like registers.
    pub fn registers(&self, format: FormatId) -> &[(RegisterFile, Bits)] {
        self.registers[format.index()].get_or_init(|| {
            let fits = |leaf: &&Leaf| (2..=REGISTER_BITS).contains(&leaf.bits.width()) && leaf.is_register(self.model);
            let file = |leaf: &Leaf| RegisterFile { kind: leaf.kind(), width: leaf.bits.width() };
            self.leaves(format).iter().filter(fits).map(|leaf| (file(leaf), leaf.bits.clone())).collect()
        })
    }

    /// The other formats of the same width, each with a weight that grows with the fields that both have in one
    /// place, and with each end of the bits `run` at which one of its fields ends too.
    pub fn siblings(&self, format: FormatId, run: u128) -> Vec<(FormatId, f64)> {
        let masks = |format: FormatId| self.model[format].named_fields().map(|(field, _)| field.bits.mask());
        let weight = |other: FormatId| {
            let shared = masks(format).filter(|&own| masks(other).any(|mask| mask == own)).count() as i32;
            let straddling = masks(other).filter(|mask| mask & run != 0 && mask & !run != 0).count() as i32;
            let is_filled = masks(other).fold(0, |all, mask| all | mask) & run == run;
            2f64.powi(shared.min(16) - 3 * straddling + 2 * i32::from(is_filled))
        };
        let others = self.by_width.get(&self.model[format].width).into_iter().flatten().copied();
        let others = others.filter(|&other| other != format && masks(other).any(|mask| mask & run != 0));
        others.map(|other| (other, weight(other))).collect()
    }
}
