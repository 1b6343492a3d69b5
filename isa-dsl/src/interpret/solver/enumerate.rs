//! Solves a value that no rule runs backwards, by trying all of the few bits that decide it.

use super::agenda::TRIAL_BITS;
use super::facts::Wanted;
use super::failure::Cause;
use super::peek::Known;
use super::{Outcome, Search};
use crate::bits::{Bits, Cube};
use crate::limits;
use crate::term::TermId;

/// So many of the ways to give a value are offered to the rest of the search.
const WAYS: usize = 256;

impl Search<'_, '_> {
    /// Takes the least bits that give `term` what is `wanted`. Gives nothing where that is not the way to solve it.
    ///
    /// Only descriptions that need this get it, since for the others it would change the order of the choices.
    pub(super) fn by_enumeration(&mut self, term: TermId, wanted: Wanted) -> Option<Outcome> {
        let (cube, model) = (wanted?, self.model);
        if model.needs_enumeration.get() == Some(&false) {
            return None;
        }
        let mut free = Vec::new();
        for operand in self.solver.terms.operands(term) {
            self.free_bits(operand, u128::MAX, &mut free, &mut 256);
        }
        let width: u32 = free.iter().map(|(_, mask)| mask.count_ones()).sum();
        if !(TRIAL_BITS + 1..=limits::ENUMERATED_BITS).contains(&width)
            || !model.needs_enumeration.get_or_init(|| crate::check::needs_enumeration(model))
        {
            return None;
        }
        let places: Vec<(TermId, Bits)> = free.into_iter().map(|(cell, mask)| (cell, Bits::from_mask(mask))).collect();
        let claim = |this: &mut Self, mut case: u128| {
            places.iter().try_for_each(|(cell, bits)| {
                let own = Cube::new(bits.mask(), bits.scatter(case));
                case >>= bits.width();
                this.claim(*cell, Some(own))
            })
        };
        let gives = |case: &u128| {
            let mark = self.mark();
            let found = claim(self, *case).map(|()| self.compute::<true>(term, cube.mask));
            self.undo(mark);
            matches!(found, Ok(Known::Bits(found)) if cube.matches(found.value))
        };
        let ways: Vec<u128> = (0..1 << width).filter(gives).take(WAYS).collect();
        Some(if ways.is_empty() { self.refuse(Cause::Misfit) } else { self.decide(ways, claim) })
    }
}
