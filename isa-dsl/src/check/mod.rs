//! Finds the mistakes that a description with all of its names resolved can still have.
//!
//! Each mistake gets one message, however many rows, formats or layouts share it. What cannot be settled
//! is asked to say `else` if it may overlap, and is otherwise taken to be right.

mod branches;
mod bundles;
mod effects;
mod fields;
mod index;
mod query;
mod rows;
mod search;
mod solvable;
mod stream;
mod twins;

use rustc_hash::FxHashSet;

use crate::bits::Bits;
use crate::diagnostic::{Code, Diagnostic};
use crate::model::{Format, FormatId, Model};
use crate::notation;
use crate::source::{Sources, Span};
use crate::syntax::Trees;
use search::Search;
pub use solvable::needs_enumeration;

/// Every mistake in `model`, one message each.
pub fn check(model: &Model, sources: &Sources, trees: &Trees) -> Vec<Diagnostic> {
    let mut checker = Checker {
        model,
        sources,
        trees,
        search: Search::new(&model.terms),
        found: Vec::new(),
        told: FxHashSet::default(),
    };
    checker.check_fields();
    checker.check_tables();
    checker.check_solvable();
    checker.check_bundles();
    checker.check_stream();
    checker.check_effects();
    checker.found
}

struct Checker<'a> {
    model: &'a Model,
    sources: &'a Sources,
    trees: &'a Trees,
    search: Search<'a>,
    found: Vec<Diagnostic>,
    told: FxHashSet<(Code, Span, Span)>,
}

impl<'a> Checker<'a> {
    /// The formats in which the resolver found no mistake, and the enums of which some rows survived one.
    fn formats(&self) -> impl Iterator<Item = (FormatId, &'a Format)> + use<'a> {
        self.model.formats().filter(|(_, format)| !format.broken || format.row.is_some())
    }

    /// Whether nothing has been reported yet between these places. Inherited lines keep their places.
    fn is_news(&mut self, code: Code, place: Span, other: Span) -> bool {
        self.told.insert((code, place, other))
    }

    /// Keeps a message, unless it may only come of a search that was cut short.
    fn report(&mut self, diagnostic: Diagnostic) {
        if !self.search.is_spent() {
            self.found.push(diagnostic);
        }
    }

    /// Whether the limit on work is passed. The first time, it blames the item at `span`.
    fn gives_up(&mut self, span: Span) -> bool {
        if self.search.is_spent() && self.is_news(Code::Limit, Span::default(), Span::default()) {
            let message = format!("checking takes more than {} steps", crate::limits::CHECK_STEPS);
            let advice = "let conditions read fewer bits, or write `else` before rows that are hard to tell apart";
            self.found.push(Diagnostic::new(Code::Limit, span, message).label("it stopped here").help(advice));
        }
        self.search.is_spent()
    }

    /// `bit 3` or `bits 3-5,9`, as the description numbers them in a word of `width` bits.
    fn bits(&self, mask: u128, width: u32) -> String {
        let mut runs = Bits::from_mask(mask).runs().to_vec();
        if self.model.msb0 {
            runs.reverse();
        }
        let position = self.model.position(&runs.into_iter().collect(), width);
        notation::bits_at(mask.count_ones(), &position)
    }
}

/// `1 more row` or `3 more rows`.
fn more(count: usize, noun: &str) -> String {
    notation::counted(count, &format!("more {noun}"))
}
