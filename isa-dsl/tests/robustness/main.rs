//! No input makes the compiler, the disassembler or the assembler panic, hang or lose a bit.
//!
//! The seeded tests try a few cases. `ISA_SEEDS=0..500 cargo test -p isa-dsl --all-features --test robustness` tries more.

mod generator;
mod limits;
mod mutation;
mod random;
mod saving;
mod sizes;

use std::panic::{AssertUnwindSafe, catch_unwind};

use isa_dsl::{Description, Diagnostics, Origin};

fn compile(text: &str) -> Result<Description, Diagnostics> {
    Description::compile(&Origin::text("test.isa", text), None)
}

/// Runs `check` on each seed and its text, and shows the text of each that fails.
fn each_case(cases: impl Iterator<Item = (u64, String)>, check: impl Fn(u64, &str)) {
    let fails = |(seed, text): &(u64, String)| catch_unwind(AssertUnwindSafe(|| check(*seed, text))).is_err();
    let failed = cases.filter(fails).inspect(|(seed, text)| eprintln!("That was seed {seed}:\n{text}"));
    let failed: Vec<u64> = failed.map(|(seed, _)| seed).collect();
    assert!(failed.is_empty(), "these seeds fail: {failed:?}");
}
