//! The constants and conversions that follow from how the bundled types are spelled.

use isakit::{midgard, must, pica200, riscv};

/// The wiki has `0x1b` for `.xyzw`, and picasso writes `0x36f` for a whole `mov`. The notes have `0xe4` for Midgard.
#[test]
fn identities_change_nothing() {
    assert_eq!((pica200::Swizzle::IDENTITY.bits(), pica200::Mask::IDENTITY.bits()), (0x1b, 0xf));
    assert_eq!(pica200::Descriptor::IDENTITY.bits(), 0x36f | 0x1b << 14 | 0x1b << 23);
    assert_eq!(midgard::Swizzle::IDENTITY.bits(), 0xe4);
}

#[test]
fn registers_are_ordered_and_debug_as_what_makes_them() {
    let (output, temp) = (must(pica200::Dest::output(15)), must(pica200::Dest::temp(0)));
    assert!(output < temp && riscv::Register::A0 < riscv::Register::A1);
    assert_eq!(format!("{output:?} {temp:?} {:?}", riscv::Register::SP), "Dest::output(15) Dest::temp(0) Register::SP");
}

/// Uniform n is register 23 - n, and the specification has `hpmcounter3` at 0xc03.
#[test]
fn a_row_can_be_named_by_the_number_that_it_shows() {
    const U0: midgard::Source = must(midgard::Source::uniform_numbered(0));
    assert_eq!((U0.bits(), U0.to_string()), (23, "U0".into()));
    assert_eq!(must(midgard::Source::uniform_numbered(7)).bits(), 16);
    assert_eq!(midgard::Source::uniform_numbered(8).unwrap_err().to_string(), "`uniform` takes 0 to 7");
    assert_eq!(must(riscv::Csr::hpmcounter_numbered(3)).bits(), 0xc03);
    assert_eq!(riscv::Csr::hpmcounter_numbered(2).unwrap_err().to_string(), "`hpmcounter` takes 3 to 31");
}

/// A sign, 7 bits of exponent with a bias of 63, and 16 of fraction.
#[test]
fn floats_convert() {
    use pica200::Float24;
    for (bits, number) in [(0, 0.0), (0x3f_0000, 1.0), (0xbe_0000, -0.5), (0x40_8000, 3.0), (0x7f_0000, f32::INFINITY)]
    {
        assert_eq!(must(Float24::from_bits(bits)).to_f32(), number);
        assert_eq!(Float24::from_f32(number).map(Float24::bits), Some(bits));
    }
    // Halfway between two, the even one wins.
    let ties = [1.0, 3.0].map(|steps: f32| Float24::from_f32(1.0 + steps / 131_072.0).unwrap().bits());
    assert_eq!(ties, [0x3f_0000, 0x3f_0002]);
    assert_eq!([f32::NAN, 1e30].map(Float24::from_f32), [None; 2]);
    assert!(must(Float24::from_bits(0x7f_0001)).to_f32().is_nan());
}

#[test]
#[should_panic = "`temp` takes 0 to 15"]
fn must_panics_with_the_message() {
    let _ = must(pica200::Dest::temp(16));
}
