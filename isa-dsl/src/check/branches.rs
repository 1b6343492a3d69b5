//! What follows from the shape of `if` and `else` alone, whatever their conditions read.
//!
//! The resolver writes a field's condition as `a && b && ...`, outermost branch first, with `c == 0` for a condition
//! `c` that must have failed. To enumerate the bits instead would take time in the cube of a chain's length.

use rustc_hash::FxHashSet;

use crate::term::{Operator, Term, TermId, Terms};

/// The condition that `term` is the negation of.
fn negated(terms: &Terms, term: TermId) -> Option<TermId> {
    match terms[term] {
        Term::Binary(Operator::Equal, inner, zero) if terms.as_const(zero) == Some(0) => Some(inner),
        _ => None,
    }
}

/// The condition of the branch around that of `condition`, if any, and the one that this adds.
fn split(terms: &Terms, condition: TermId) -> (Option<TermId>, TermId) {
    match terms[condition] {
        Term::Binary(Operator::And, outer, own) => (Some(outer), own),
        _ => (None, condition),
    }
}

/// Whether one of `conditions` needs what another rules out.
pub fn exclude_one_another(terms: &Terms, conditions: &[TermId]) -> bool {
    let chains = conditions.iter().flat_map(|&each| std::iter::successors(Some(each), |&inner| split(terms, inner).0));
    let holding: FxHashSet<TermId> = chains.flat_map(|each| [each, split(terms, each).1]).collect();
    holding.iter().filter_map(|&each| negated(terms, each)).any(|failed| holding.contains(&failed))
}

/// Whether one of `conditions` always holds, since each `if` on the way to them has its `else`.
pub fn are_exhaustive(terms: &Terms, mut conditions: Vec<TermId>) -> bool {
    let mut seen = FxHashSet::default();
    while let Some(condition) = conditions.pop() {
        // An outermost condition may have an `&&` of its own, so it is also tried whole.
        for (outer, own) in [split(terms, condition), (None, condition)] {
            let failed = negated(terms, own).filter(|&inner| !terms.facts(inner).fallible);
            for (test, holds) in failed.map(|inner| (inner, false)).into_iter().chain([(own, true)]) {
                if seen.insert((outer, test, holds)) && seen.contains(&(outer, test, !holds)) {
                    let Some(outer) = outer else { return true };
                    conditions.push(outer);
                }
            }
        }
    }
    false
}
