//! The generated program builders, held against the assembler.

mod api;
mod corpus;
#[path = "../../isa-dsl/tests/robustness/generator/mod.rs"]
#[allow(dead_code)]
mod generator;
mod random;

use isa_dsl::walk::{Instruction, Operand};

/// An instruction, taken apart.
struct Parts<'a> {
    mnemonic: String,
    /// The text of each operand, and what decoding says of it.
    operands: Vec<(String, Option<&'a Operand<'a>>)>,
}

/// Where the text of `op` has words that are no operands of it, it is cut at its commas instead.
fn take_apart<'a>(op: &'a Instruction, before: &str) -> Parts<'a> {
    let text = without(op.text.strip_prefix(before).unwrap().trim_start(), " /*", "*/");
    let (mnemonic, all) = text.split_once(' ').unwrap_or((&text, ""));
    let (mut operands, mut rest, mut between) = (Vec::new(), all, String::new());
    for operand in op.operands.iter().filter(|operand| !operand.is_implicit) {
        let own = without(&operand.text, " /*", "*/");
        if let Some((before, after)) = rest.split_once(&own) {
            (between, rest) = (between + before, after);
            operands.push((own, Some(operand)));
        }
    }
    if !(between + rest).chars().all(|each| " ,()".contains(each)) {
        operands = all.split(", ").map(|text| (text.to_owned(), None)).collect();
    }
    Parts { mnemonic: mnemonic.to_owned(), operands }
}

/// `text` without what stands between `open` and `close`.
fn without(text: &str, open: &str, close: &str) -> String {
    let mut parts = text.split(open);
    let first = parts.next().unwrap_or_default();
    [first].into_iter().chain(parts.map(|part| part.split_once(close).unwrap().1)).collect()
}
