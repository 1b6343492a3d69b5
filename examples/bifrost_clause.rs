//! Builds Bifrost clauses as a compiler would, from registers, constants and labels, and prints them.
//!
//! They compute `r2 = r40 * 0.5 - r41`, and double that unless the low half of `r3` is 0.
//!
//! ```text
//! cargo run --example bifrost_clause --features bifrost
//! ```

use isakit::bifrost::asm::{Assembler, branchz_i16, fadd_f32, fma_f32, mov_i32, nop, r};
use isakit::bifrost::{Context, Flow, Header};
use isakit::{AssembleError, Program};

/// The builder chooses the ports, the place of the constant and of the branch's offset, and the quadword formats.
fn build(buffer: &mut [u8]) -> Result<Program<'_>, AssembleError> {
    let mut code = Assembler::new(buffer);
    let done = code.label();

    code.clause()
        .with(Header::new().with_flow(Flow::RECONVERGE))
        .tuple(fma_f32(r(2), r(40), 0.5, r(41).neg()), nop("t1"))
        .tuple(nop("t0"), branchz_i16("t1", r(3).h0(), done).eq())
        .end()?;
    // The opening line can also be given as a listing has it.
    code.clause().with("nbb r_uncond").tuple(fadd_f32(r(2), r(2), r(2)), nop("t1")).end()?;

    code.bind(done);
    code.clause().with("eos").tuple(mov_i32(r(0), r(2)), nop("t1")).end()?;
    code.finish()
}

fn main() -> Result<(), AssembleError> {
    let mut buffer = [0; 4096];
    let program = build(&mut buffer)?;

    let context = Context::new().with_code(program.code(), 0);
    for clause in context.program().flatten() {
        println!("{:02x}: {}", clause.offset, clause.value);
        for instruction in clause.value.instructions(&context.at_offset(clause.offset)) {
            println!("    {instruction}");
        }
    }
    Ok(())
}
