//! What is known of the result of a binary operator from the ranges of its operands.

use super::Operator;
use crate::bits::{Range, width_of};

/// Whether operands in these ranges can give `none`.
pub fn can_fail(operator: Operator, a: Range, b: Range) -> bool {
    match operator {
        Operator::Divide | Operator::Remainder => b.contains(0) || a.low == i128::MIN && b.contains(-1),
        Operator::ShiftLeft | Operator::ShiftRight => !Range::new(0, 127).covers(b),
        _ => false,
    }
}

/// A range that covers every result for operands in these.
pub fn range(operator: Operator, a: Range, b: Range) -> Range {
    let corners = |b: Range, operation: fn(i128, i128) -> Option<i128>| {
        let results = [(a.low, b.low), (a.low, b.high), (a.high, b.low), (a.high, b.high)];
        let points = results.map(|(a, b)| operation(a, b).map_or(Range::FULL, |x| Range::new(x, x)));
        points.into_iter().fold(points[0], Range::hull)
    };
    let counts = Range::new(b.low.clamp(0, 127), b.high.clamp(0, 127));
    let magnitude = |x: Range| x.low.saturating_abs().max(x.high.saturating_abs());
    match operator {
        Operator::Add => corners(b, i128::checked_add),
        Operator::Subtract => corners(b, i128::checked_sub),
        Operator::Multiply => corners(b, i128::checked_mul),
        Operator::Divide if b.low >= 0 => corners(Range::new(b.low.max(1), b.high.max(1)), i128::checked_div_euclid),
        Operator::Divide if a.low == i128::MIN => Range::FULL,
        Operator::Divide => Range::new(-magnitude(a), magnitude(a)),
        Operator::Remainder if b.low == i128::MIN => Range::new(0, i128::MAX),
        Operator::Remainder => Range::new(0, (magnitude(b) - 1).max(0)),
        Operator::ShiftLeft => corners(counts, |a, b| a.checked_mul(2i128.checked_pow(b as u32)?)),
        Operator::ShiftRight => corners(counts, |a, b| Some(a >> b)),
        Operator::BitAnd if a.low >= 0 && b.low >= 0 => Range::new(0, a.high.min(b.high)),
        Operator::BitAnd if a.low >= 0 || b.low >= 0 => Range::new(0, if a.low >= 0 { a.high } else { b.high }),
        Operator::BitXor if a.low >= 0 && b.low >= 0 => Range::unsigned(width_of(a.high.max(b.high) as u128)),
        Operator::BitAnd | Operator::BitXor => Range::signed(a.hull(b).width()),
        Operator::Equal
        | Operator::NotEqual
        | Operator::Less
        | Operator::LessOrEqual
        | Operator::And
        | Operator::Or => Range::new(0, 1),
    }
}
