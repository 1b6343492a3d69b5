//! Or, complement and rotation, and values that are solved by trying their bits.

use isa_dsl::Description;

use crate::{assemble, assert_refused, compile, listed, mistakes, noise};

fn arm(formula: &str) -> Description {
    compile(&format!(
        r#"format Move : 16 {{ 0-7 byte; 8-11 count; 12-15 = 0; value = {formula}; text "mov {{value:#x}}" }}
           code Move"#
    ))
}

#[test]
fn a_rotated_immediate_takes_the_least_count() {
    let value = |word: u16| u32::from(word & 0xff).rotate_right(2 * u32::from(word >> 8));
    for (formula, step) in [
        ("rotr(byte, count * 2, 32)", 7),
        ("(byte >> count * 2 | byte << 32 - count * 2) & 0xffffffff", 397),
        ("((byte >> count * 2) + (byte << 32 - count * 2)) & 0xffffffff", 401),
    ] {
        let description = arm(formula);
        for word in (0..0x1000).step_by(step) {
            let least = (0..0x1000).find(|&other| value(other) == value(word)).unwrap();
            assert_eq!(assemble(&description, &format!("mov {:#x}", value(word))), least.to_le_bytes(), "{formula}");
        }
        assert_refused(&description, "mov 0x101", "`0x101`");
        assert_eq!(listed(&description, &[0x04, 0x01])[0].split(" {").next(), Some("mov 0x1"));
    }
}

#[test]
fn the_operators_compute_what_rusts_do() {
    type Formula = fn(i128, i128) -> i128;
    let formulas: [(&str, Formula); 8] = [
        ("a | b", |a, b| a | b),
        ("a << 8 | b | 0x30000", |a, b| a << 8 | b | 0x30000),
        ("a << 4 | b", |a, b| a << 4 | b),
        ("-a | b ^ 5 & a", |a, b| -a | b ^ 5 & a),
        ("a & ~b", |a, b| a & !b),
        ("a | b == 255", |a, b| (a | b == 255).into()),
        ("rotl(a, b, 8)", |a, b| (a as u8).rotate_left(b as u32).into()),
        ("rotr(a, b, 5)", |a, b| ((a & 31) * 33) >> (b % 5) & 31),
    ];
    for (formula, expected) in formulas {
        let table = format!("table {{ => value\n => ({formula}) }}");
        let text =
            format!("format Word : 16 {{ 0-7 a; 8-15 b; {table}; text \"op {{a}} {{b}} {{value}}\" }}\ncode Word");
        let code = noise(32);
        for (line, pair) in listed(&compile(&text), &code).iter().zip(code.chunks(2)) {
            let value = expected(pair[0].into(), pair[1].into());
            assert_eq!(*line, format!("op {} {} {value}", pair[0], pair[1]), "{formula}");
        }
    }
}

#[test]
fn wide_parts_that_cannot_meet_are_solved() {
    let description = compile(
        r#"format Word : 64 { 0-23 high; 24-63 low; text "op {high << 44 | low << 2 | 1:#x}" }
           code Word"#,
    );
    assert_eq!(assemble(&description, "op 0xabcdef00000000005"), 0x0000_0000_01ab_cdef_u64.to_le_bytes());
    assert_refused(&description, "op 0xabcdef00000000004", "does not fit");
}

#[test]
fn seventeen_bits_are_too_many_to_try() {
    let shown = mistakes(r#"format Word : 17 { 0-7 a; 8-16 b; text "op {a | b}" }"#);
    assert!(shown.contains("E0105") && shown.contains("tries at most 16 bits"), "{shown}");
}
