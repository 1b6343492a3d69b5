//! The assembler, on descriptions that are made to show one thing each, and on hand-written spellings.

mod aliases;
mod expressions;
mod meaning;
mod messages;
mod pools;
mod sizes;

use std::sync::LazyLock;

use isa_dsl::notation::hex_bytes;
use isa_dsl::{Description, Origin, Program};

static RISCV: LazyLock<Description> = LazyLock::new(|| bundled("riscv"));
static PICA: LazyLock<Description> = LazyLock::new(|| bundled("pica200"));
static BIFROST: LazyLock<Description> = LazyLock::new(|| bundled("bifrost"));

fn bundled(name: &str) -> Description {
    Description::compile_trusted(&Origin::File(format!("../isa/{name}.isa").into()), None).unwrap()
}

#[track_caller]
fn compile(text: &str) -> Description {
    Description::compile(&Origin::text("test.isa", text), None).unwrap()
}

/// The code of `source`, which has no warning.
#[track_caller]
fn code(description: &Description, source: &str) -> Vec<u8> {
    let assembly = description.assemble("test.s", source).unwrap();
    assert!(assembly.warnings.is_empty(), "{}", assembly.warnings);
    assembly.program.code
}

/// That code in hex, without blanks.
#[track_caller]
fn hex(description: &Description, source: &str) -> String {
    hex_bytes(&code(description, source)).replace(' ', "")
}

/// Holds that `source` is refused, with messages that have each of `parts`. Gives them.
#[track_caller]
fn refused(description: &Description, source: &str, parts: &[&str]) -> String {
    let shown = description.assemble("test.s", source).map(|assembly| assembly.program).unwrap_err().to_string();
    assert!(parts.iter().all(|part| shown.contains(part)), "expected {parts:?} in:\n{shown}");
    shown
}

/// The listing of `bytes` on one line, which has been seen to assemble back.
#[track_caller]
fn listing(description: &Description, bytes: &[u8]) -> String {
    let listing = description.checked_listing(&Program::new(bytes), []).0;
    assert_eq!(code(description, &listing), bytes, "{listing}");
    listing.lines().map(str::trim).collect::<Vec<_>>().join(" | ")
}
