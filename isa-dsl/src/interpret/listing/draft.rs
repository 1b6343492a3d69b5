//! Sees to it that the assembler's first pass, which knows neither the labels ahead nor any code, does not lead it
//! away from the listed bytes.

use std::cell::Cell;

use crate::interpret::assembler::draft;
use crate::interpret::assembler::hints::Effort;
use crate::interpret::assembler::lines::Piece;
use crate::interpret::assembler::readings::{self, Request};
use crate::interpret::solver::{Solver, Surroundings};
use crate::model::UnitId;

/// The labels and the code of a listing, as the word or bundle at one address sees them.
pub struct Labelled<'a> {
    listing: &'a dyn Surroundings,
    here: u64,
    has_code: bool,
    /// The address that stands in for those ahead.
    horizon: Option<u64>,
    has_looked_ahead: Cell<bool>,
}

impl<'a> Labelled<'a> {
    pub fn new(listing: &'a dyn Surroundings, here: u64) -> Self {
        Self { listing, here, has_code: true, horizon: None, has_looked_ahead: Cell::new(false) }
    }

    pub fn without_code(&self) -> Self {
        Self { has_code: false, ..Self::new(self.listing, self.here) }
    }

    /// Whether a label ahead has been asked for.
    pub fn has_looked_ahead(&self) -> bool {
        self.has_looked_ahead.get()
    }
}

impl Surroundings for Labelled<'_> {
    fn label(&self, name: &str) -> Option<u64> {
        let address = self.listing.label(name)?;
        self.has_looked_ahead.set(self.has_looked_ahead.get() || address > self.here);
        Some(self.horizon.filter(|_| address > self.here).unwrap_or(address))
    }

    fn code(&self, address: i128) -> Option<i128> {
        self.listing.code(address).filter(|_| self.has_code)
    }
}

/// The size that the first pass gives `lines`, which have a label ahead.
pub fn size(
    solver: &mut Solver,
    bundle: Option<UnitId>,
    lines: &[Piece],
    lists_pool: bool,
    labelled: &Labelled,
) -> usize {
    let here = labelled.here;
    if let Some(size) = draft::only_size(solver, bundle, lines) {
        return size;
    }
    let least = draft::least_size(solver, bundle, lines);
    solver.read_surroundings = true;
    // `draft::size` passes over the result where a pool is listed, so the search would be wasted.
    if lists_pool {
        return least;
    }
    let around = Labelled { horizon: Some(here.wrapping_add(least as u64)), ..labelled.without_code() };
    let request = Request { bundle, lines, here, around: &around, has_numeric_label: false };
    let outcome = readings::assemble(solver, &request, Effort::Draft);
    draft::size(&outcome, least, around.has_looked_ahead())
}
