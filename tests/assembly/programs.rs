//! Programs as people write them. The expected bits are put together from the documents' field tables.

use crate::{BIFROST, MIDGARD, PICA, VP1, assemble, words};

const XYZW: u128 = 0x1b;

#[test]
fn pica_chooses_formats_and_shares_descriptors() {
    let program = assemble(
        &PICA,
        "start:  MOV R0,V0            ; either case, and any spacing
                 mul r1.xy , c4[a0.x].x, -r0.yx
                 dph r2.x, r0, c5     // the constant needs the inverted format
                 mad o0, r0, c1, r1
                 ifc !cmp.y, other, done
                 nop
         other:  jmpu !b3, start
         done:   end",
    );
    let expected = [
        0x13 << 26 | 0x10 << 21,
        0x08 << 26 | 0x11 << 21 | 1 << 19 | 0x24 << 12 | 0x10 << 7 | 1,
        0x18 << 26 | 0x12 << 21 | 0x10 << 14 | 0x25 << 7 | 2,
        0b111 << 29 | 0x10 << 17 | 0x21 << 10 | 0x11 << 5,
        0x28 << 26 | 1 << 25 | 3 << 22 | 6 << 10 | 1,
        0x21 << 26,
        0x2d << 26 | 3 << 22 | 1,
        0x22 << 26,
    ];
    assert_eq!(words(&program.code), expected);
    let descriptors =
        [0xf | XYZW << 5 | XYZW << 14 | XYZW << 23, 0xc | 1 << 13 | 0x40 << 14, 0x8 | XYZW << 5 | XYZW << 14];
    assert_eq!(program.pools["descriptors"], descriptors);
}

/// `count` moves, each of which needs a descriptor of its own.
pub fn distinct_moves(count: usize) -> String {
    let lanes = |code: usize| (0..4).map(|lane| ['x', 'y', 'z', 'w'][code >> (2 * lane) & 3]).collect::<String>();
    (0..count).map(|code| format!("mov r0.x, r1.{}\n", lanes(code))).collect()
}

#[test]
fn pica_keeps_mad_within_the_first_32_descriptors() {
    let program = assemble(&PICA, &(distinct_moves(40) + "mad r0.yw, -r1, r2, r3"));
    let (code, descriptors) = (words(&program.code), &program.pools["descriptors"]);
    assert_eq!(descriptors.len(), 41);
    assert_eq!(descriptors[code[40] as usize & 0x1f], 0b0101 | 1 << 4 | XYZW << 5 | XYZW << 14 | XYZW << 23);
    assert_eq!(descriptors[code[1] as usize & 0x7f], 0b1000 | 0x40 << 5);
}

#[test]
fn vp1_takes_any_radix_and_aims_branches_from_their_bundle() {
    let program = assemble(
        &VP1,
        "top: mov $r3 -1
              add $r1 $c2 $r3 0b101
              add $r1 $r2 $r3
              .raw 0xdeadbeef
              snop
              bra $c1 zf top",
    );
    let expected = [
        0x65 << 24 | 3 << 19 | 0x7ffff,
        0x6c << 24 | 1 << 19 | 3 << 14 | 5 << 3 | 2,
        0x4c << 24 | 1 << 19 | 2 << 14 | 3 << 9 | 14 << 5 | 7,
        0xdead_beef,
        0x4f << 24,
        0xe0 << 24 | 0x7fff << 9 | 1 << 5 | 1 << 3 | 7,
    ];
    assert_eq!(words(&program.code), expected);
}

fn quadwords(code: &[u8]) -> Vec<u128> {
    code.as_chunks().0.iter().map(|quadword| u128::from_le_bytes(*quadword)).collect()
}

#[test]
fn midgard_works_out_presence_bits_tags_and_padding() {
    let program = assemble(
        &MIDGARD,
        "top:
         .alu
             vadd.FADD.f32 R1, R2, R3
             vmul.FMUL.f32 R4, R5, R6   ; units may come in any order
         .alu
             brx.cond.always top",
    );
    let vector = |op: u128| op | 2 << 8 | 0xe4 << 15 | 0xe4 << 28 | 2 << 36 | 0xff << 40;
    let registers = |dst: u128, src1: u128, src2: u128| src1 | src2 << 5 | dst << 10;
    let (control, vadd) = (0x9 | 0x8 << 4 | 1 << 17 | 1 << 21, vector(0x10));
    let first = control | registers(4, 5, 6) << 32 | registers(1, 2, 3) << 48 | vector(0x14) << 64 | vadd << 112;
    let branch = 2 | 0x9 << 3 | (-3i32 as u128 & 0x7f_ffff) << 9 | 0xffff << 32;
    assert_eq!(quadwords(&program.code), [first, vadd >> 16, 0x8 | 0x1 << 4 | 1 << 27 | branch << 32]);
}

const FMA_NOP: u128 = 0x70_1963;
const ADD_NOP: u128 = 0x3_d964;

/// Format 1 for a clause's only tuple, with a header of zeros.
fn only_tuple(block: u128, fma: u128, add: u128, is_last: bool) -> u128 {
    let tuple = block | fma << 35 | add << 58;
    u128::from(is_last) << 6 | 0b001 << 3 | tuple >> 75 | (tuple & ((1 << 75) - 1)) << 8
}

#[test]
fn bifrost_works_out_ports_and_the_register_mode() {
    let program = assemble(&BIFROST, ".clause eos\n *FMA.f32 r5:t0, r40, r33, r7\n +NOP t1");
    // Ports 0 and 1 are in order, and stored as 63 less each. Mode 3 reads port 2 and writes from FMA.
    let block = 5 << 8 | 7 << 14 | (63 - 33) << 20 | (63 - 40) << 25 | 3 << 31;
    assert_eq!(quadwords(&program.code), [only_tuple(block, 1 | 2 << 6, ADD_NOP, true)]);
}

#[test]
fn bifrost_places_a_constant_and_its_dummy() {
    let program = assemble(&BIFROST, ".clause eos\n *FMA.f32 t0, 0x3f800000, 0x12345678, #0\n +NOP t1");
    // Control 0 escapes to port 1's field, which holds 8 for an idle first block, and turns port 0 off.
    let block = 0x48 | (8 << 2 | 2) << 25;
    // The dummy repeats the top nibble, or the difference would make the constant relative to the clause.
    let constants = 0b0111 << 4 | 0x3f8_0000_0123_4567 << 8 | 0x3 << 124;
    assert_eq!(quadwords(&program.code), [only_tuple(block, 5 | 4 << 3 | 3 << 6, ADD_NOP, false), constants]);
}

#[test]
fn bifrost_makes_a_target_a_relative_constant() {
    let program = assemble(&BIFROST, "top:\n.clause eos\n *NOP t0\n +NOP t1\n.clause eos\n *NOP t0\n +JUMP t1, top");
    let found = quadwords(&program.code);
    assert_eq!(found[0], only_tuple((8 << 2 | 2) << 25, FMA_NOP, ADD_NOP, true));
    // The offset is the high word, and a top nibble 4 above the second constant's says that it is one.
    let offset = -16i32 as u128 & 0xfff_ffff;
    assert_eq!(found[2], 0b0111 << 4 | (offset | 4 << 28) << 36);
}

/// There are 720 orders of six constants, for each of 1,024 ways to give ten values a high or a low word.
#[test]
fn bifrost_fills_a_clause_with_constants() {
    let mut text = String::from(".clause ds(0) nbb\n");
    for value in [0x3f1c_ed91, 0x3d91_6873, 0x3cac_0831, 0x3d40_8312] {
        text += &format!("*FMA.f32 t0, {value:#x}, r0, r4\n+NOP t1\n");
    }
    for (a, b) in [(0x3c54_fdf4, 0x3a90_2de0), (0x3f5e_f9db, 0x3b16_bb99), (0x3faf_5c29_u32, 0xc083_851f_u32)] {
        text += &format!("*FMA.f32 t0, {a:#x}, r2, r5\n+FADD.f32 t1, t0, {b:#x}\n");
    }
    let program = assemble(&BIFROST, &text);
    // Seven tuples and five constants take eight quadwords.
    assert_eq!(program.code.len(), 8 * 16);
    let listing = BIFROST.disassemble(&program);
    assert!(text.split([' ', ',', '\n']).filter(|word| word.starts_with("0x")).all(|value| listing.contains(value)));
}

#[test]
fn bifrost_takes_negative_and_float_constants() {
    let clause = |a: &str, b: &str| assemble(&BIFROST, &format!(".clause eos\n *IMUL.i32 t0, {a}, {b}\n +NOP t1")).code;
    assert_eq!(clause("-1", "0.5f"), clause("0xffffffff", "0x3f000000"));
    assert_eq!(clause("-2f", "-2147483648"), clause("0xc0000000", "0x80000000"));
}

#[test]
fn a_target_without_a_label_is_listed_with_a_sign() {
    let program = assemble(&BIFROST, ".clause eos\n *NOP t0\n +JUMP t1, clause_+7");
    assert_eq!(quadwords(&program.code)[1], 0b0111 << 4 | ((7 * 16) | 4 << 28) << 36);
    assert!(BIFROST.disassemble(&program).contains("+JUMP t1, clause_+7\n"));
}
