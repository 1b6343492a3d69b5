//! Which inverse each operator has. The checker asks this what an operator hides, and [`super::invert`] how to undo it.
//!
//! The encoder has its own rules, for numbers at run time. A test of the checker holds these against them.

use crate::term::{Operator, Term, TermId, Terms};

/// How `a` and `b` follow from the value of `a OPERATOR b`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inverse {
    /// `+`, `-` and `^`: one side follows from the other, which takes its default if nothing claims it.
    Sum,
    /// `*`: either side follows, once the other is known.
    Product,
    /// `<<` by a constant: `a` is the value divided by this.
    Scaled(i128),
    /// `<<` by any other count: `a` follows once that is known.
    Shifted,
    /// `%` by a power of two: the value is so many low bits of `a`.
    LowBits(u32),
    /// `%` by anything else: the value itself will do for `a`, once the divisor is known. The encoder lacks this
    /// rule, and finds `a` only by trying its bits.
    Residue,
    /// `>>` by a constant, and `/` by a power of two: the value is the bits of `a` from this one up.
    HighBits(u32),
    /// `&` with a constant: the value is these bits of `a`.
    Masked(u128),
    /// `==` and `!=`: where the sides are equal, or have one bit, each follows from the other.
    Equality,
    /// `&&` and `||`: this value of the whole is that of both sides.
    Connective(i128),
    /// Nothing follows.
    None,
}

impl Inverse {
    /// That of `operator` with the right side `b`.
    pub fn of(terms: &Terms, operator: Operator, b: TermId) -> Self {
        match (operator, terms.as_const(b)) {
            (Operator::Add | Operator::Subtract | Operator::BitXor, _) => Self::Sum,
            (Operator::Multiply, _) => Self::Product,
            (Operator::ShiftLeft, Some(count @ 0..127)) => Self::Scaled(1 << count),
            (Operator::ShiftLeft, _) => Self::Shifted,
            (Operator::Remainder, Some(divisor @ 2..)) if divisor.count_ones() == 1 => Self::LowBits(divisor.ilog2()),
            (Operator::Remainder, _) => Self::Residue,
            (Operator::ShiftRight, Some(count @ 0..128)) => Self::HighBits(count as u32),
            (Operator::Divide, Some(divisor @ 2..)) if divisor.count_ones() == 1 => Self::HighBits(divisor.ilog2()),
            (Operator::BitAnd, Some(mask @ 1..)) => Self::Masked(mask as u128),
            (Operator::Equal | Operator::NotEqual, _) => Self::Equality,
            (Operator::And, _) => Self::Connective(1),
            (Operator::Or, _) => Self::Connective(0),
            (
                Operator::ShiftRight | Operator::Divide | Operator::BitAnd | Operator::Less | Operator::LessOrEqual,
                _,
            ) => Self::None,
        }
    }
}

/// If the value of `term` is not enough to undo its operator: that operator, and the terms of which any one must be
/// known from elsewhere. Where the operator drops bits, that is `term` itself.
pub fn obstacle(terms: &Terms, term: TermId) -> Option<(Operator, Vec<TermId>)> {
    let Term::Binary(operator, a, b) = terms[term] else { return None };
    let unknowns = match Inverse::of(terms, operator, b) {
        Inverse::Sum | Inverse::Scaled(_) | Inverse::LowBits(_) | Inverse::Equality | Inverse::Connective(_) => {
            return None;
        }
        Inverse::Product => vec![a, b],
        Inverse::Shifted | Inverse::Residue => vec![b],
        Inverse::HighBits(_) | Inverse::Masked(_) | Inverse::None => vec![term],
    };
    unknowns.iter().all(|&each| terms.as_const(each).is_none()).then_some((operator, unknowns))
}
