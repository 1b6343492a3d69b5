//! The floats of constants.

const SIGN: u32 = 1 << 23;
const FRACTION_BITS: u32 = 16;
const INFINITY: u32 = 0x7f << FRACTION_BITS;
/// So many bits of a 32-bit float's fraction are cut off.
const DROPPED_BITS: u32 = 7;
/// The difference of the two exponent biases, in the place of the exponent.
const REBIAS: u32 = (127 - 63) << FRACTION_BITS;

/// The GPU's float: a sign, 7 bits of exponent and 16 of fraction. It has no subnormals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Float24(u32);

impl Float24 {
    /// The float in the low 24 bits of `bits`.
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits & 0xff_ffff)
    }

    /// Its 24 bits.
    pub const fn to_bits(self) -> u32 {
        self.0
    }

    /// Cuts the fraction short, as picasso does. What is too small becomes zero, and what is too large infinite.
    pub const fn from_f32(value: f32) -> Self {
        let magnitude = match (value.abs().to_bits() >> DROPPED_BITS).saturating_sub(REBIAS) {
            _ if value.is_nan() => SIGN - 1,
            finite @ ..INFINITY => finite,
            _ => INFINITY,
        };
        Self(if value.is_sign_negative() { SIGN | magnitude } else { magnitude })
    }

    /// Its exact value.
    pub const fn to_f32(self) -> f32 {
        let magnitude = match self.0 & !SIGN {
            0 => 0.0,
            finite @ ..INFINITY => f32::from_bits((finite + REBIAS) << DROPPED_BITS),
            INFINITY => f32::INFINITY,
            _ => f32::NAN,
        };
        if self.0 & SIGN == 0 { magnitude } else { -magnitude }
    }
}

impl From<Float24> for f32 {
    fn from(value: Float24) -> Self {
        value.to_f32()
    }
}
