//! Messages name the cause.

use crate::{BIFROST, RISCV, compile, refused};

#[test]
fn a_where_line_gives_its_reason() {
    let plain = r#"format F : 8 { 0-3 a; 4-7 b; where a != b "sources must differ"; text "mul r{a}, r{b}" }; code F"#;
    refused(&compile(plain), "mul r1, r1", &["sources must differ"]);
    refused(&RISCV, "c.addi16sp sp, 0", &["a step of 0 is reserved"]);
}

#[test]
fn a_conflict_names_both_operands() {
    let source = ".clause\n*FMA.f32 t0, u1.w0, u2.w0, r3\n+NOP t1";
    refused(&BIFROST, source, &["`u2` cannot be encoded together with `u1`", "this conflicts with `u1`"]);
    // The first operand has its value by saying nothing.
    let silent = r#"format F : 8 { 0 wide; 1-7 n; s = if wide then ".w" else ""; text "add{s} r{n}, r0{s}" }; code F"#;
    refused(&compile(silent), "add r1, r0.w", &["together with `add`"]);
}

#[test]
fn a_suggestion_is_a_near_instruction_or_absent() {
    for line in ["q 0", "lx a0", "tail f", "zer0", "mstatis", "foo.add a0"] {
        let shown = refused(&RISCV, line, &["there is no instruction"]);
        assert!(!shown.contains("did you mean"), "{shown}");
    }
    refused(&RISCV, "adddi a0, a0, 1", &["did you mean `addi`?"]);
    refused(&RISCV, "beqzz a0, 0", &["did you mean `beqz`?"]);
}

#[test]
fn a_misspelt_modifier_is_met_with_those_that_can_follow() {
    let bifrost = refused(&BIFROST, ".clause eos\n*FADD.f32.rzt t0, r0, r1\n+NOP t1", &["`rtz`"]);
    let riscv = refused(&RISCV, "amoadd.w.qa a0, a1, (a2)", &["aq`"]);
    assert!(!bifrost.contains("did you mean") && !riscv.contains("did you mean"), "{bifrost}{riscv}");
}
