//! Replaces a table that only renumbers a field with the addition that it amounts to.

use crate::bits::{Bits, Range};
use crate::term::{Operator, Reads, SELF_ARG, Scene, Support, Term, TermId, Terms};

/// A term that depends on no more bits than this is worked out for each of their values.
const TRIED_BITS: u32 = 8;

/// `term` as a field plus a number, if it is that, or is that on each side of some value. Otherwise `term` itself.
pub fn linear(terms: &mut Terms, term: TermId) -> TermId {
    let reads = terms.facts(term).reads;
    if !reads.any(Reads::ARGS) || reads.without(Reads::arg(SELF_ARG)).any(Reads::ARGS | Reads::CONTEXT) {
        return term;
    }
    let mut support = Support::default();
    support.add_term(terms, term, u128::MAX);
    let Some(&(mask, range)) = support.args.first().filter(|_| (1..=TRIED_BITS).contains(&support.width())) else {
        return term;
    };
    let offset = |key: i128| Some(terms.eval(term, &support.case(key as u128), &Scene::EMPTY)? - key);
    let offsets: Vec<Option<i128>> = (0..1 << support.width()).map(offset).collect();
    let stretches: Vec<&[Option<i128>]> = offsets.chunk_by(|a, b| a == b).collect();
    if stretches.len() > 2 {
        return term;
    }
    let word = terms.add(Term::Arg(SELF_ARG, range));
    let (key, split) = (terms.gather(word, Bits::from_mask(mask)), stretches[0].len() as i128);
    let mut sum = |keys: Range, offset: i128| {
        let key = terms.add(Term::Fit(key, keys));
        terms.binary_with(Operator::Add, key, offset)
    };
    let last = offsets.len() as i128 - 1;
    match (offsets[0], offsets[last as usize]) {
        (None, None) => term,
        (Some(low), Some(high)) if low != high => {
            let [low, high] = [low, high].map(|offset| sum(Range::new(0, last), offset));
            let is_low = terms.binary_with(Operator::Less, key, split);
            terms.choose(is_low, low, high)
        }
        (Some(offset), _) => sum(Range::new(0, split - 1), offset),
        (None, Some(offset)) => sum(Range::new(split, last), offset),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_table_of_two_bits_keeps_its_values() {
        let (mut terms, mut replaced) = (Terms::default(), 0);
        let word = terms.add(Term::Arg(SELF_ARG, Range::unsigned(8)));
        let key = terms.gather(word, Bits::run(3, 2));
        let rows = (0..4).map(|value| (vec![crate::bits::Cube::new(3, value)], crate::term::Mode::Plain, None));
        let row = terms.row(key, 2, rows.collect());
        for choice in 0..6_i128.pow(4) {
            let values = [1, 6, 36, 216].map(|place| Some(choice / place % 6).filter(|&value| value < 5));
            let cells = values.map(|value| terms.add(value.map_or(Term::None, Term::Const)));
            let table = terms.add(Term::Pick(row, cells.into()));
            let sum = linear(&mut terms, table);
            assert_eq!([0, 1, 2, 3].map(|key| terms.eval(sum, &[key << 3 | 0x85], &Scene::EMPTY)), values);
            replaced += usize::from(sum != table);
        }
        assert!(replaced > 20);
    }
}
