//! The order of modifiers, and the constructs that stand for many lines.

use crate::{assemble, assert_refused, bundled, compile, listed, mistakes};

#[test]
fn bifrost_takes_them_in_any_order() {
    let bifrost = bundled("bifrost");
    let clause = |line: &str| format!(".clause eos\n{line}\n+NOP t1");
    let listed = assemble(&bifrost, &clause("*FMA.f32.rtz.clamp_0_1 t0, r0, r1, r2.neg.abs"));
    assert_eq!(assemble(&bifrost, &clause("*FMA.f32.clamp_0_1.rtz t0, r0, r1, r2.abs.neg")), listed);
    assert_refused(&bifrost, &clause("*FMA.f32 t0, r0, r1, r2.abs.neg.abs"), "`.abs` is given twice");
}

#[test]
fn the_dots_of_a_mnemonic_stay_where_they_are() {
    assert_refused(&bundled("riscv"), "fcvt.s.w a0, fa0", "a0");
}

#[test]
fn two_of_one_type_keep_their_order() {
    let description = compile(
        r#"
        modifier Size : 1 { 0 => f16; 1 => f32 }
        format Convert : 8 {
            0 to Size; 1 from Size; 2 sat flag; rest unused
            where to >= from "it only widens"
            text "cvt{to}{from}{sat}"
        }
        code Convert
        "#,
    );
    assert_eq!(assemble(&description, "cvt.sat.f32.f16\ncvt.f32.sat.f16"), [0b101, 0b101]);
    assert_refused(&description, "cvt.f16.f32", "it only widens");
    assert_refused(&description, "cvt.sat.f16.f32", "it only widens");
}

#[test]
fn a_format_without_a_text_puts_them_after_the_mnemonic() {
    let description = compile(
        r#"
        modifier Round : 1 { 0 => even | ""; 1 => zero }
        format Unary : 8 { 0-3 src; 4 round Round; 5 sat flag }
        enum Instruction : 8 { 6-7 => name | format; 0 => round | Unary }
        code Instruction
        "#,
    );
    assert_eq!(listed(&description, &[0x03, 0x35]), ["round 3", "round.zero.sat 5"]);
}

#[test]
fn every_list_of_sixteen_registers_is_read_back() {
    let description = compile(
        r#"format Push : 16 { 0-15 mask; saved = list("r{}", mask, ", "); text "push {{{saved}}}" }
           code Push"#,
    );
    let lines = listed(&description, &[0, 0, 0x02, 0x04, 0, 0x80]);
    assert_eq!(lines, ["push {}", "push {r1, r10}", "push {r15}"]);
    assert!(
        listed(&description, &crate::noise(200)).iter().all(|line| line.starts_with("push") && !line.contains('='))
    );
    assert_refused(&description, "push {r1, r1}", "r1");
}

#[test]
fn distinct_counts_nested_and_conditional_fields() {
    let description = compile(
        r#"
        format Port : 2 { 0-1 number; text "p{number}" }
        format Pair : 4 { 0-1 a Port; 2-3 b Port; text "{a} {b}" }
        format Word : 8 {
            0-3 pair Pair
            7 more
            if more { 4-5 c Port }
            rest unused
            where distinct(Port.number) <= 2 "there are two ports"
            text "op {pair} {c}"
            else text "op {pair}"
        }
        code Word
        "#,
    );
    assert_eq!(listed(&description, &[0x09, 0x99, 0xb9]), ["op p1 p2", "op p1 p2 p1", ".raw 0xb9"]);
    assert_refused(&description, "op p1 p2 p3", "there are two ports");
}

#[test]
fn their_mistakes_are_named() {
    for (line, reason) in [
        ("0-1 two flag", "a flag is one bit"),
        (r#"0-7 n; text run("r{}", 0, n, ":")"#, "a run has 0 to 64 items"),
        (r#"0-1 n; text run(n, 0, n, ":")"#, "an item is an enum"),
        (r#"0-1 n; text list("r{}", n)"#, "write `list(ITEM, MASK, \"SEPARATOR\")`"),
        ("0-1 n; count = distinct(Word.n)", "belongs in a `where` or `warn` line"),
        ("0-1 n; where distinct(n) < 2", "a type and one of its members"),
        ("0-1 n; turned = rotl(n, 1, 0)", "a width is 1 to 128 bits"),
    ] {
        let shown = mistakes(&format!("format Word : 8 {{ {line}; rest unused }}"));
        assert!(shown.contains(reason), "{shown}");
    }
}
