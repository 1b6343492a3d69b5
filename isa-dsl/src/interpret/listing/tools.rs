//! What a thread learns of a description while it lists, and takes from one section to the next.

use super::pins::Pins;
use crate::Description;
use crate::interpret::solver::Solver;
use crate::interpret::traces::Traces;
use crate::interpret::{Reader, Record};
use crate::lower::program::Lowering;

/// How a listing finds what the assembler makes of its lines. It changes nothing in the listing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// By the encoder's search alone.
    Search,
    /// By traces of that search, as far as they go.
    Traces,
    /// By both, with a panic where they differ.
    Both,
}

/// How many times lines have been assembled in each way.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    /// By traces.
    pub traced: usize,
    /// By the search, since traces have left them to it.
    pub searched: usize,
}

pub struct Tools<'d> {
    pub solver: Solver<'d>,
    pub traces: Option<Traces>,
    pub pins: Pins,
    pub method: Method,
    pub tally: Tally,
    /// Whether a line of the last word or bundle has a target, and traces did not print it.
    pub has_targets: bool,
}

impl<'d> Tools<'d> {
    /// With `has_names`, labels may have any name.
    pub fn new(description: &'d Description, method: Method, has_names: bool) -> Box<Self> {
        let traces = (method != Method::Search).then(|| Traces::new(&description.model, has_names)).flatten();
        let (solver, pins, tally) = (Solver::new(description), Pins::default(), Tally::default());
        Box::new(Self { solver, traces, pins, method, tally, has_targets: false })
    }

    /// Has `reader` decode what starts at `offset`.
    #[inline]
    pub fn read_at(&mut self, reader: &mut Reader, offset: usize) -> Record {
        match self.traces() {
            Some((traces, lowering)) => traces.read_at(lowering, reader, offset),
            None => reader.read_at(offset),
        }
    }

    #[inline]
    pub fn traces(&mut self) -> Option<(&mut Traces, &mut Lowering<'d>)> {
        Some((self.traces.as_mut()?, &mut self.solver.lowering))
    }
}
