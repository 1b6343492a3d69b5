//! `alias` and `numbers` lines.

use isa_dsl::{Description, Origin};

use crate::{RISCV, compile, hex, refused};

/// `riscv.tsv` has a line for each alias, and for other spellings, with the bytes that llvm-mc 14 gives it.
#[test]
fn riscv_takes_the_spellings_of_llvm_mc() {
    let rows = include_str!("riscv.tsv").lines().filter_map(|row| row.split_once('\t'));
    let (mut count, mut unused) =
        (0, Vec::from_iter(RISCV.model().aliases.iter().filter_map(|alias| alias.mnemonic())));
    for (bytes, line) in rows {
        assert_eq!(hex(&RISCV, line), bytes, "{line}");
        unused.retain(|mnemonic| line.split(' ').next() != Some(mnemonic));
        count += 1;
    }
    assert!(count > 100 && unused.is_empty(), "{unused:?}");
}

#[test]
fn a_mistake_in_an_alias_points_at_the_line_as_it_is_written() {
    refused(&RISCV, "li a0, 5000", &["`5000` does not fit", "test.s:1:8", "stands for `addi a0, zero, 5000`"]);
    refused(&RISCV, "mv a0, q1", &["unexpected `q1`", "test.s:1:8"]);
    refused(&RISCV, "mv a0", &["`mv` does not take these operands", "it is written `mv {rd}, {rs}`"]);
    refused(&RISCV, "beqz a0, nowhere", &["there is no label `nowhere`", "test.s:1:10"]);
    assert!(!refused(&RISCV, "frob a0, (a1)", &["there is no instruction `frob`"]).contains("stands for"));
}

const PACKET: &str = r#"
    format Op : 8 { 0-3 n; 4-6 dst; 7 unknown; text "add r{dst}, {n}" }
    bundle Packet : 8 { op body[2] Op; text ".packet"; layout { body[0] body[1] } }
    code Packet
    alias "inc {reg}" = "add {reg}, 1"
    alias "add {reg}, 2" = "add {reg}, 3""#;

#[test]
fn an_alias_serves_in_a_bundle_with_its_pins_and_never_hides_an_instruction() {
    assert_eq!(hex(&compile(PACKET), ".packet\nINC r2 {7=1}\nadd r1, 2"), "a112");
}

#[test]
fn a_wrong_line_of_a_description_is_refused() {
    for (line, message) in [
        (r#"alias "a {x}" = "add {y}""#, "the left side has no operand `y`"),
        (r#"alias "a {x}" = "add r0, 1""#, "does not use `x`"),
        (r#"alias "a {x}, {x}" = "add {x}""#, "given twice"),
        (r#"alias "a {x}{y}" = "add {x}, {y}""#, "must part the operands"),
        (r#"alias "a {x + 1}" = "add""#, "only a name"),
        (r#"alias "two" = "add r0, 1; add r0, 1""#, "one instruction"),
        ("numbers u8", "no type of number"),
        ("numbers f32 for dts", "did you mean `dst`?"),
        ("numbers f32 in (sub)", "no text has an instruction `sub`"),
    ] {
        let errors = Description::compile(&Origin::text("test.isa", format!("{PACKET}\n{line}")), None).unwrap_err();
        assert!(errors.to_string().contains(message), "{errors}");
    }
}
