//! Builds a Bifrost clause as a compiler would, from registers and constants, and prints it.
//!
//! The clause computes `r2 = (r40 * MULTIPLIER + INCREMENT) * r41`.
//!
//! ```text
//! cargo run --example bifrost_clause --features bifrost
//! ```

use isakit::EncodeError;
use isakit::bifrost::{Add, Clause, Context, Fau, Flag, Flow, Fma, Header, Part, Registers, Selector, Source, Tuple};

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

fn main() -> Result<(), EncodeError> {
    let clause = clause()?;
    println!("{clause}");
    for instruction in clause.instructions(&Context::new()) {
        println!("    {instruction}");
    }
    println!();
    for quadword in clause.as_bytes().chunks(16) {
        let bytes: Vec<String> = quadword.iter().map(|byte| format!("{byte:02x}")).collect();
        println!("{}", bytes.join(" "));
    }
    Ok(())
}
