//! Floats of any shape up to that of `f64`: a sign, a biased exponent and a fraction.

/// The number that `bits` stand for; nothing for a NaN.
pub const fn value(bits: u64, exponent: u32, fraction: u32) -> Option<f64> {
    let top = (1 << exponent) - 1;
    let (biased, digits) = ((bits >> fraction) as i32 & top, bits & ((1 << fraction) - 1));
    let magnitude = if biased != top {
        let significand = (digits | ((biased != 0) as u64) << fraction) as f64;
        significand * power_of_two(-(fraction as i32)) * power_of_two(at_least(biased, 1) - top / 2)
    } else if digits == 0 {
        f64::INFINITY
    } else {
        return None;
    };
    Some(if bits >> (exponent + fraction) & 1 == 1 { -magnitude } else { magnitude })
}

/// The bits of the float nearest to `value`; nothing for a NaN, or a finite value that is too large.
pub const fn bits(value: f64, exponent: u32, fraction: u32) -> Option<u64> {
    let (top, sign) = ((1i32 << exponent) - 1, (value.is_sign_negative() as u64) << (exponent + fraction));
    let infinity = (top as u64) << fraction;
    if !value.is_finite() {
        return if value.is_nan() { None } else { Some(sign | infinity) };
    }
    let power = at_least((value.abs().to_bits() >> 52) as i32 - 1023, 1 - top / 2);
    // In two steps, as the whole factor may be too small for an `f64`.
    let scaled = value.abs() * power_of_two(-(power / 2)) * power_of_two(power / 2 - power);
    let significand = round_ties_even(scaled * power_of_two(fraction as i32)) as u64;
    // The leading 1 of a normal number carries into the exponent.
    let magnitude = (((power + top / 2 - 1) as u64) << fraction) + significand;
    if magnitude < infinity { Some(sign | magnitude) } else { None }
}

/// `power` is -1022 to 1023.
const fn power_of_two(power: i32) -> f64 {
    f64::from_bits(((power + 1023) as u64) << 52)
}

const fn at_least(value: i32, least: i32) -> i32 {
    if value < least { least } else { value }
}

/// For a `value` that is not negative; only `std` has the method. From 2^52 on, an `f64` has no fraction.
const fn round_ties_even(value: f64) -> f64 {
    let whole = power_of_two(52);
    if value < whole { value + whole - whole } else { value }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_the_machines_floats() {
        for number in [0.0, -0.0, 1.0, -0.1, 1e-40, 3e38, f32::MIN_POSITIVE, f32::INFINITY] {
            assert_eq!(value(number.to_bits().into(), 8, 23), Some(number.into()));
            assert_eq!(bits(number.into(), 8, 23), Some(number.to_bits().into()));
        }
        for number in [5e-324, 0.1, f64::MAX, f64::MIN_POSITIVE] {
            assert_eq!(value(number.to_bits(), 11, 52), Some(number));
            assert_eq!(bits(number, 11, 52), Some(number.to_bits()));
        }
        assert_eq!(bits(0.1, 8, 23), Some(0.1f32.to_bits().into()));
    }

    #[test]
    fn half_floats_end_at_65504() {
        assert_eq!(bits(65504.0, 5, 10), Some(0x7bff));
        assert_eq!(bits(65520.0, 5, 10), None);
        assert_eq!(value(0x7e00, 5, 10), None);
    }
}
