//! Takes decoded code apart, for the tests and the benchmark of the builder.

use isa_dsl::walk::{Instruction, Operand, OperandRole};
use isa_dsl::{Description, Program};

/// An instruction, taken apart.
pub struct Parts<'a> {
    pub mnemonic: String,
    /// The text of each operand, and what decoding says of it.
    pub operands: Vec<(String, Option<&'a Operand<'a>>)>,
}

/// Where the text of `op` has words that are no operands of it, it is cut at its commas instead.
pub fn take_apart<'a>(op: &'a Instruction, before: &str) -> Parts<'a> {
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
pub fn without(text: &str, open: &str, close: &str) -> String {
    let mut parts = text.split(open);
    let first = parts.next().unwrap_or_default();
    [first].into_iter().chain(parts.map(|part| part.split_once(close).unwrap().1)).collect()
}

/// The address that `operand` spells out, if it is a target.
pub fn address(operand: &Operand) -> Option<i128> {
    let is_spelled = operand.reads.is_empty() && !operand.text.starts_with('#') && !operand.text.starts_with("target:");
    operand.value.filter(|_| operand.role == OperandRole::Target && is_spelled)
}

/// The listing of `program`, without its pins and pool lines.
pub fn plain_listing(description: &Description, program: &Program) -> String {
    let listing = without(&description.disassemble(program), " {", "}");
    let is_pool =
        |line: &&str| [".ports", ".constants", ".descriptors"].iter().any(|pool| line.trim().starts_with(pool));
    listing.lines().filter(|line| !is_pool(line)).collect::<Vec<_>>().join("\n")
}

/// What Midgard prints before an instruction of that slot.
pub fn unit_of(op: &Instruction) -> String {
    let unit = format!("{}.", op.slot.as_deref().unwrap_or_default());
    if op.text.starts_with(&unit) && !unit.starts_with("br") { unit } else { String::new() }
}
