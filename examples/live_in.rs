//! Lists the registers that a program reads before it has written them: one pass, for any instruction set.
//!
//! ```text
//! cargo run --all-features --example live_in -- bifrost tests/corpus/bifrost-v7/atomics.comp.bin
//! ```
//!
//! The file is bare code. The pass goes through it in order, and takes no branch.

use std::collections::BTreeSet;
use std::error::Error;

use isakit::{Decoder, Effects, Register, bifrost, midgard, pica200, riscv};

/// The registers that `program` reads before it writes any part of them.
pub fn live_in(program: impl Decoder) -> BTreeSet<Register> {
    let (mut live, mut written) = (BTreeSet::new(), BTreeSet::new());
    for record in program.records().flatten() {
        for op in program.instructions(&record) {
            live.extend(op.reads().filter(|register| !written.contains(register)));
            written.extend(op.writes());
        }
    }
    live
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [set, path] = &arguments[..] else { return Err("usage: live_in pica200|midgard|bifrost|riscv FILE".into()) };
    let code = &std::fs::read(path)?;
    let live = match set.as_str() {
        "pica200" => live_in(pica200::Context::new().with_code(code, 0)),
        "midgard" => live_in(midgard::Context::new().with_code(code, 0)),
        "bifrost" => live_in(bifrost::Context::new().with_code(code, 0)),
        "riscv" => live_in(riscv::Context::new().with_code(code, 0)),
        _ => return Err(format!("no instruction set is called `{set}`").into()),
    };
    println!("{}", live.into_iter().map(Register::name).collect::<Vec<_>>().join(" "));
    Ok(())
}
