//! Binary operators, and their results.

super::program::codes! {
/// An operator on 128-bit integers, which wrap.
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
}
