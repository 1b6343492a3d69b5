//! How one field of a word is given a value.

use super::encode::implied_bits;
use crate::bits::{Cube, Range};
use crate::model::{Content, Field, Format};
use crate::term::{TermId, Terms};

/// How the value of a field becomes its bits: less `offset`, and divided by `scale`.
#[derive(Clone, Copy, Debug)]
pub struct Scaling {
    /// Whether the bits are two's complement.
    pub signed: bool,
    /// At least 1.
    pub scale: i128,
    /// Taken off first.
    pub offset: i128,
    /// The least and the greatest value.
    pub range: Range,
    /// Covers every number on the way from a value to the bits.
    pub between: Range,
}

impl Scaling {
    /// Nothing for a field without a name.
    pub fn of(field: &Field) -> Option<Self> {
        let Content::Value { signed, scale, offset, .. } = field.content else { return None };
        let raw = if signed { Range::signed(field.bits.width()) } else { Range::unsigned(field.bits.width()) };
        let scaled = |end: i128| end.checked_mul(scale)?.checked_add(offset);
        let range = scaled(raw.low).zip(scaled(raw.high)).map_or(Range::FULL, |(low, high)| Range::new(low, high));
        let between = range.hull(raw).hull(Range::new(raw.low.saturating_mul(scale), raw.high.saturating_mul(scale)));
        Some(Self { signed, scale, offset, range, between })
    }
}

/// What setting a field does to a word, besides putting the value in.
#[derive(Clone, Copy, Debug)]
pub struct Setter {
    /// The bits that are replaced: the field's, and those that make a conditional field exist.
    pub cleared: u128,
    /// Which of the latter become 1.
    pub set: u128,
    /// The field's condition, unless those bits are sure to meet it.
    pub verified: Option<TermId>,
}

impl Setter {
    /// For `field` of `format`.
    pub fn new(terms: &mut Terms, format: &Format, field: &Field) -> Self {
        let own = field.bits.mask();
        let Some((condition, _)) = field.condition else { return Self { cleared: own, set: 0, verified: None } };
        let (implied, is_enough) = implied_bits(terms, condition);
        // The fixed bits of its branch come with it.
        let fixed = format.fields.iter().filter_map(|other| match (&other.content, &other.condition) {
            (&Content::Fixed(value), Some((same, _))) if *same == condition => {
                Some(Cube::new(other.bits.mask(), other.bits.scatter(value)))
            }
            _ => None,
        });
        let forced = fixed.fold(implied, |all, cube| all.meet(cube).unwrap_or(all));
        let verified = (!is_enough || forced.mask & own != 0).then_some(condition);
        Self { cleared: own | forced.mask, set: forced.value & !own, verified }
    }
}
