//! Binary operators: their results, and the range of those.

use crate::bits::{Range, width_of};

/// An operator on 128-bit integers, which wrap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operator {
    /// `+`
    Add,
    /// `-`
    Subtract,
    /// `*`
    Multiply,
    /// `/`, as `div_euclid`; `none` for a divisor of 0.
    Divide,
    /// `%`, as `rem_euclid`; `none` for a divisor of 0.
    Remainder,
    /// `<<`; `none` unless the count is 0 to 127.
    ShiftLeft,
    /// `>>`, which keeps the sign; `none` unless the count is 0 to 127.
    ShiftRight,
    /// `&`
    BitAnd,
    /// `^`
    BitXor,
    /// `==`
    Equal,
    /// `!=`
    NotEqual,
    /// `<`
    Less,
    /// `<=`
    LessOrEqual,
    /// `&&`; the right side is not read if the left is 0.
    And,
    /// `||`; the right side is read only if the left is 0.
    Or,
}

impl Operator {
    /// The result, if the left side alone settles it.
    #[inline]
    pub fn shortcut(self, left: i128) -> Option<i128> {
        match self {
            Self::And if left == 0 => Some(0),
            Self::Or if left != 0 => Some(1),
            _ => None,
        }
    }

    /// The result.
    #[inline]
    pub fn apply(self, a: i128, b: i128) -> Option<i128> {
        Some(match self {
            Self::Add => a.wrapping_add(b),
            Self::Subtract => a.wrapping_sub(b),
            Self::Multiply => a.wrapping_mul(b),
            Self::Divide => a.checked_div_euclid(b)?,
            Self::Remainder => a.checked_rem_euclid(b)?,
            Self::ShiftLeft => a.checked_shl(b.try_into().ok()?)?,
            Self::ShiftRight => a.checked_shr(b.try_into().ok()?)?,
            Self::BitAnd => a & b,
            Self::BitXor => a ^ b,
            Self::Equal => (a == b).into(),
            Self::NotEqual => (a != b).into(),
            Self::Less => (a < b).into(),
            Self::LessOrEqual => (a <= b).into(),
            Self::And => (a != 0 && b != 0).into(),
            Self::Or => (a != 0 || b != 0).into(),
        })
    }

    /// Whether operands in these ranges can give `none`.
    pub fn can_fail(self, a: Range, b: Range) -> bool {
        match self {
            Self::Divide | Self::Remainder => b.contains(0) || a.low == i128::MIN && b.contains(-1),
            Self::ShiftLeft | Self::ShiftRight => !Range::new(0, 127).covers(b),
            _ => false,
        }
    }

    /// A range that covers every result for operands in these.
    pub fn range(self, a: Range, b: Range) -> Range {
        let corners = |b: Range, operation: fn(i128, i128) -> Option<i128>| {
            let results = [(a.low, b.low), (a.low, b.high), (a.high, b.low), (a.high, b.high)];
            let points = results.map(|(a, b)| operation(a, b).map_or(Range::FULL, |x| Range::new(x, x)));
            points.into_iter().fold(points[0], Range::hull)
        };
        let counts = Range::new(b.low.clamp(0, 127), b.high.clamp(0, 127));
        let magnitude = |x: Range| x.low.saturating_abs().max(x.high.saturating_abs());
        match self {
            Self::Add => corners(b, i128::checked_add),
            Self::Subtract => corners(b, i128::checked_sub),
            Self::Multiply => corners(b, i128::checked_mul),
            Self::Divide if b.low >= 0 => corners(Range::new(b.low.max(1), b.high.max(1)), i128::checked_div_euclid),
            Self::Divide if a.low == i128::MIN => Range::FULL,
            Self::Divide => Range::new(-magnitude(a), magnitude(a)),
            Self::Remainder if b.low == i128::MIN => Range::new(0, i128::MAX),
            Self::Remainder => Range::new(0, (magnitude(b) - 1).max(0)),
            Self::ShiftLeft => corners(counts, |a, b| a.checked_mul(2i128.checked_pow(b as u32)?)),
            Self::ShiftRight => corners(counts, |a, b| Some(a >> b)),
            Self::BitAnd if a.low >= 0 && b.low >= 0 => Range::new(0, a.high.min(b.high)),
            Self::BitAnd if a.low >= 0 || b.low >= 0 => Range::new(0, if a.low >= 0 { a.high } else { b.high }),
            Self::BitXor if a.low >= 0 && b.low >= 0 => Range::unsigned(width_of(a.high.max(b.high) as u128)),
            Self::BitAnd | Self::BitXor => Range::signed(a.hull(b).width()),
            Self::Equal | Self::NotEqual | Self::Less | Self::LessOrEqual | Self::And | Self::Or => Range::new(0, 1),
        }
    }
}
