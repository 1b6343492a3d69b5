//! One text with forms of several sizes.

use isa_dsl::Code;

use crate::{code, compile, hex, listing};

const ABSOLUTE: &str = r#"
    format Near : 16 { 0-7 = 0xa5; 8-15 low;  address label(1) = low;  text "lda {address:#x}" }
    format Far  : 24 { 0-7 = 0xad; 8-23 full; address label(1) = full; text "lda {address:#x}" }
    format Return : 8 { 0-7 = 0x60; text "rts" }
    code Near, Far, Return"#;

const RELATIVE: &str = r#"
    format Short : 16 { 0-7 = 0xeb; 8-15 d signed; to label(1) = end + d; text "jmp {to:#x}" }
    format Long  : 24 { 0-7 = 0xe9; 8-23 d signed; to label(1) = end + d; text "jmp {to:#x}" }
    code Short, Long"#;

#[test]
fn a_size_pin_says_only_that_and_survives_an_edit() {
    let description = compile(ABSOLUTE);
    assert_eq!(listing(&description, &[0xad, 4, 0, 0x60, 0x60]), "lda L4 {.size=3} | rts | L4: | rts");
    assert_eq!(hex(&description, "rts\nlda L4 {.size=3}\nrts\nL4: rts"), "60ad05006060");
    assert_eq!(hex(&description, "lda 0x12 {.SIZE=3}"), "ad1200");
}

#[test]
fn a_size_that_the_text_cannot_have_is_dropped_with_a_warning() {
    let assembly = compile(ABSOLUTE).assemble("test.s", "lda 0x1234 {.size=2}").unwrap();
    assert_eq!(assembly.program.code, [0xad, 0x34, 0x12]);
    assert_eq!(Vec::from_iter(assembly.warnings.codes()), [Code::DroppedWish]);
}

#[test]
fn a_long_form_that_the_lines_above_call_for_has_no_pin() {
    assert_eq!(listing(&compile(ABSOLUTE), &[0xad, 0x34, 0x12]), "lda 0x1234");
    let description = compile(RELATIVE);
    assert!(!listing(&description, &code(&description, "top: .zero 200\njmp top")).contains('{'));
}

/// Each jump is long only because the other is, so both could be short as well.
#[test]
fn long_forms_that_hold_one_another_up_are_kept() {
    let description = compile(RELATIVE);
    let source = |pin: &str| format!("a: jmp b {pin}\n.zero 124\njmp a {pin}\n.zero 1\nb:");
    assert_eq!(code(&description, &source("")).len(), 129);
    let long = code(&description, &source("{.size=3}"));
    assert_eq!((long.len(), &long[..3], &long[127..130]), (131, &[0xe9, 128, 0][..], &[0xe9, 0x7e, 0xff][..]));
    listing(&description, &long);
}

/// Short, the jump's target is odd and out of its reach. Long, the target is even, and the short form would do.
#[test]
fn a_jump_that_fits_only_while_it_is_long_stays_long() {
    let description = compile(&RELATIVE.replacen("d signed;", "d signed * 2;", 1));
    assert_eq!(hex(&description, "jmp over\n.zero 1\nover:"), "e9010000");
}

/// Only the last jump is out of reach at first, and each that grows pushes the one before it out of reach.
#[test]
fn a_chain_of_jumps_settles_however_long_it_is() {
    let description = compile(RELATIVE);
    for count in [50, 1200] {
        let jump = |number: usize| format!("jmp t{number}\n.zero 25\nt{}: .zero 75\n", number - 1);
        let source = format!("{}.zero 100\nt{count}:", (1..=count).map(jump).collect::<String>());
        assert_eq!(code(&description, &source).len(), 103 * count + 100);
    }
}

/// The target shares an entry with the number only if the bundle is small, which it is only if they share.
#[test]
fn a_bundle_keeps_a_size_that_its_pool_has_by_chance() {
    let description = compile(
        r#"
        format Op : 8 {
            0 which; 1 is_jump; rest unused
            to label(1) = Packet.literal[which]
            text if is_jump then "jump {to}" else "load #{Packet.literal[which]}"
        }
        bundle Packet : 8 {
            op body[2] Op
            pool literal[2] : 8
            text ".packet"
            piece Tag(t) : 8 { 0-7 = t }
            layout {
                Tag(1) body[0] body[1] literal[0]
                Tag(2) body[0] body[1] literal[0] literal[1]
            }
        }
        code Packet"#,
    );
    let bytes = [1, 0, 2, 8, 1, 0, 0, 7];
    assert!(listing(&description, &bytes).starts_with(".packet {.size=4} | load #8 | jump L8 | .packet | "));
}
