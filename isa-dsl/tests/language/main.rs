//! Modifiers, repetition, formulas and sizes: on small descriptions, and on Valhall, which uses most of them.

mod formulas;
mod modifiers;
mod sizes;
mod valhall;

use std::path::Path;

use isa_dsl::{Description, Origin, Program};

#[track_caller]
fn compile(text: &str) -> Description {
    Description::compile(&Origin::text("toy.isa", text), None).unwrap_or_else(|mistakes| panic!("{mistakes}"))
}

/// The messages for a description with mistakes.
#[track_caller]
fn mistakes(text: &str) -> String {
    Description::compile(&Origin::text("toy.isa", text), None).unwrap_err().to_string()
}

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn bundled(name: &str) -> Description {
    Description::compile_trusted(&Origin::File(repository().join(format!("isa/{name}.isa"))), None).unwrap()
}

#[track_caller]
fn assemble(description: &Description, text: &str) -> Vec<u8> {
    let assembly = description.assemble("test.s", text).unwrap_or_else(|mistakes| panic!("{mistakes}"));
    assert!(assembly.warnings.is_empty(), "{}", assembly.warnings);
    assembly.program.code
}

#[track_caller]
fn assert_refused(description: &Description, text: &str, reason: &str) {
    let shown = description.assemble("test.s", text).map(drop).expect_err(text).to_string();
    assert!(shown.contains(reason), "{shown}");
}

/// The lines of the listing of `code`, which has been seen to assemble back.
#[track_caller]
fn listed(description: &Description, code: &[u8]) -> Vec<String> {
    let listing = description.checked_listing(&Program::new(code), []).0;
    assert!(assemble(description, &listing) == code, "this assembles to other bytes:\n{listing}");
    listing.lines().map(|line| line.trim().to_owned()).collect()
}

/// Bytes that are the same in every run.
fn noise(count: usize) -> Vec<u8> {
    let states =
        std::iter::successors(Some(1u64), |state| Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1)));
    states.skip(1).take(count).map(|state| (state >> 56) as u8).collect()
}
