//! A clause that is put together from its fields, with no program builder: `r2 = (r40 * MULTIPLIER + INCREMENT) * r41`.

use isakit::EncodeError;
use isakit::bifrost::{Add, Clause, Fau, Flag, Flow, Fma, Header, Part, Registers, Selector, Source, Tuple};

use crate::packing;

const MULTIPLIER: u64 = 1_664_525;
const INCREMENT: u64 = 1_013_904_223;

fn clause() -> Result<Clause, EncodeError> {
    // Instructions name no registers: a source selects a port, a word of the constant, or a recent result.
    let from = |selector| Source::new().with_selector(selector);

    // The clause stores the top 60 bits of a constant, and the tuple that reads it has the low four.
    let constant = INCREMENT << 32 | MULTIPLIER;
    let fau = Fau::builder().constant(Some(0)).low((constant & 0xf) as u8).build()?;

    // A register block reads for its own tuple and writes for the one before, so the first block has the write of
    // the last tuple. The builder works out the mode and the fields.
    let idle = Registers::builder().port1(None).port2(None).fma_reg(None).add_reg(None);
    let first = idle.fau(fau).port0(Some(40)).fma_reg(Some(2)).fma_part(Some(Part::WHOLE)).build(true)?;
    let second = idle.port0(Some(41)).build(false)?;

    let multiply_add = Tuple::new()
        .with_regs(first)
        .with_fma(Fma::imul_i32(from(Selector::PORT0), from(Selector::FAU_LOW)))
        .with_add(Add::iadd_u32(Flag::new(), from(Selector::STAGE), from(Selector::FAU_HIGH)));
    let scale = Tuple::new()
        .with_regs(second)
        .with_fma(Fma::imul_i32(from(Selector::T1), from(Selector::PORT0)))
        .with_add(Add::nop());

    // `build` chooses the quadword formats, and adds a dummy to fill the quadword of constants.
    Clause::builder()
        .header(Header::new().with_flow(Flow::END))
        .push_tuple(multiply_add)
        .push_tuple(scale)
        .push_constants(constant >> 4)
        .build()
}

#[test]
fn it_has_the_bits_of_the_notes() {
    // A register block is the FAU field, then ports 3, 2, 0 and 1. With a control value of 0, port 1's field has the
    // real one above the top bit of port 0: 9 writes the FMA's result from the first block, and 11 writes nothing.
    let block = |fau: u128, written: u128, read: u128, control: u128| {
        fau | written << 8 | written << 14 | (read & 31) << 20 | (control << 2 | read >> 5) << 25
    };
    let (imul, iadd, nop) = (0x73c0c0, 0xbc680, 0x3d964);
    let tuples = [
        block(0x4d, 2, 40, 9) | (imul | 4 << 3) << 35 | (iadd | 3 | 5 << 3) << 58,
        block(0, 0, 41, 11) | (imul | 7) << 35 | nop << 58,
    ];
    let constants = packing::with_dummies(2, &[0x3c6e_f35f_0019_660d >> 4]);
    assert_eq!(clause().unwrap().as_bytes(), packing::clause(0, &tuples, &constants));
}
