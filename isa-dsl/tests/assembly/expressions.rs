//! Arithmetic, constants and numeric labels. The RISC-V bytes are those of llvm-mc 14.

use crate::{BIFROST, PICA, RISCV, code, compile, hex, refused};

#[test]
fn operators_bind_as_in_gnu_as() {
    let source = ".bytes 1 + 2 * 3, (1 + 2) * 3, 1 + 2 & 4, 1 << 2 + 1, 6 | 1 & 3, -7 / 2, -7 % 2, ~1, 'a', ',', 6 ^ 3";
    assert_eq!(code(&RISCV, source), [7, 9, 1, 5, 3, 0xfd, 0xff, 0xfe, b'a', b',', 5]);
}

#[test]
fn operands_are_expressions() {
    let source = ".equ WORD, 8\nstart: ld a0, 2 * WORD(sp)\nsd a0, (end - start)(sp)\nbeq a0, a1, start + 4\nj .\nend:";
    assert_eq!(hex(&RISCV, source), "033501012338a100e30eb5fe6f000000");
}

#[test]
fn data_has_labels_and_its_own_address() {
    assert_eq!(hex(&RISCV, "table: .raw32 one, two\none: ebreak\ntwo: ecall"), "080000000c0000007300100073000000");
    assert_eq!(hex(&RISCV, ".org 0x10\n.raw16 ., ., end - .\nend:"), "100012000200");
    // Blanks part plain numbers, as they always have.
    assert_eq!(hex(&RISCV, ".bytes 1 -2\n.bytes 1 - 2"), "01feff");
    refused(&RISCV, ".zero 256\nfar: .bytes far", &["`far` does not fit 8 bits"]);
}

#[test]
fn a_line_sees_the_last_value_of_a_constant_above_it() {
    let source =
        ".bytes N, SIZE\n.equ N, 1\n.bytes N\n.set N, N + 1\n.bytes N\n.equ SIZE, .\nli a0, N\n.set N, 3\nli a0, N";
    assert_eq!(hex(&RISCV, source), "010401021305200013053000");
}

#[test]
fn numeric_labels_are_the_nearest_in_their_direction() {
    assert_eq!(hex(&RISCV, "1:\naddi a0, a0, -1\nbne a0, zero, 1b"), "1305f5ffe31e05fe");
    assert_eq!(hex(&RISCV, "0: .bytes 0b, 0f, 0b1\n0: .bytes 0b, 0f\n0: 10: .bytes 10b"), "000301030505");
    refused(&RISCV, "j 1b\n1:", &["there is no label `1b`"]);
}

#[test]
fn alignment_takes_a_fill_and_a_most() {
    let source = ".bytes 1\n.balign 4\n.bytes 2\n.p2align 1, 0xee\n.balign 16, , 3\n.balign 8, 0xff, 3\n.org . + 1";
    assert_eq!(hex(&RISCV, source), "0100000002eeffff00");
    assert_eq!(hex(&RISCV, "top: .bytes 1\n.zero 4 - (. - top)"), "01000000");
    refused(&RISCV, ".balign 12", &["no power of two"]);
    refused(&RISCV, ".zero end\nend:", &["only on the labels above"]);
}

#[test]
fn a_label_counts_bytes_and_a_number_the_unit_of_its_instruction() {
    assert_eq!(code(&PICA, "top: jmpc cmp.x, top + 8"), code(&PICA, "jmpc cmp.x, 1 + 1"));
    assert_eq!(code(&PICA, "top: jmpc cmp.x, top + 8"), code(&PICA, "jmpc cmp.x, 2"));
    refused(&PICA, "top: jmpc cmp.x, top + 1", &["`top + 1` does not fit"]);
}

#[test]
fn an_address_is_a_target_before_it_is_a_constant() {
    let source = |target: &str| format!(".clause nbb\n*NOP t0\n+JUMP t1, {target}\n1: next: .zero 16\nlast:");
    assert_eq!(code(&BIFROST, &source("next + 16")), code(&BIFROST, &source("last")));
    assert_eq!(code(&BIFROST, &source("1f")), code(&BIFROST, &source("next")));
}

#[test]
fn pool_lines_and_raw_slots_take_expressions() {
    let source = |number: &str| format!(".equ K, 0x120\n.clause nbb\n.raw {number}\n+NOP t1\n.constants {number}");
    assert_eq!(code(&BIFROST, &source("K + 3")), code(&BIFROST, &source("0x123")));
    assert_eq!(PICA.assemble("test.s", ".descriptors 1 << 4, 3").unwrap().program.pools["descriptors"], [16, 3]);
}

#[test]
fn the_marks_of_a_text_keep_their_meaning() {
    let description = compile(
        r#"format Pair : 16 { 0-1 = 0; 2-7 a; 8-15 b; text "pair {a}+{b}" }
        format Below : 16 { 0-7 = 1; 8-15 n; text "load [sp - {n}]" }
        format Lanes : 16 { 0-7 = 2; 8-11 a; 12-15 b; text "{a}:{b} swap" }
        code Pair, Below, Lanes"#,
    );
    assert_eq!(hex(&description, "pair 1+2\npair (1+2)+3\nload [sp - 8 + 2]\n1:2 swap"), "04020c0301060221");
}

#[test]
fn a_mistake_in_an_expression_is_named() {
    for (source, message) in [
        ("addi a0, a0, 4 / (2 - 2)", "divides by zero"),
        ("addi a0, a0, SIZE + 1", "there is no label `SIZE`"),
        ("addi a0, a0, a1", "expected a number"),
        ("addi a0, a0, 1 << 20", "`1 << 20` does not fit `imm`"),
        ("addi a0, a0, 1 << 200", "too large"),
        (".equ A, B\n.equ B, A\nli a0, A", "defined through itself"),
        (".equ UNUSED, nowhere", "there is no label `nowhere`"),
        ("a: .equ a, 1", "defined twice"),
        (".equ 5", "expected a name, a comma and a value"),
        (".raw32 1 +", "expected a number"),
        (&format!(".raw32 {}1", "(".repeat(100_000)), "brackets and signs"),
    ] {
        refused(&RISCV, source, &[message]);
    }
}
