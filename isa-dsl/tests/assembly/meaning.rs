//! What is written is what is encoded, or else there is a message.

use crate::{BIFROST, PICA, RISCV, bundled, code, compile, hex, listing, refused};

const PACKET: &str = r#"
    format Short : 8  { 0-7 n; text "inc r{n}" }
    format Long  : 16 { 0-15 n; text "load {n:#x}" }
    bundle Packet : 8 {
        op short Short
        op long  Long
        text ".packet"
        piece Tag(t) : 8 { 0-7 = t }
        layout { short long Tag(0); long short Tag(1) }
    }
    code Packet
    test bytes "34 12 01 01" = ".packet", "load 0x1234", "inc r1"
    test bytes "34 12 01 01" => ".packet", "inc r1", "load 0x1234""#;

#[test]
fn lines_follow_the_stream_both_ways() {
    let description = compile(PACKET);
    assert_eq!(listing(&description, &[0x34, 0x12, 1, 1]), ".packet | load 0x1234 | inc r1");
    assert_eq!(listing(&description, &[1, 0x34, 0x12, 0]), ".packet | inc r1 | load 0x1234");
    // As version 0.1 lists the first.
    assert_eq!(hex(&description, ".packet {24=1}\ninc r1\nload 0x1234"), "34120101");
}

#[test]
fn no_line_fills_an_entry_that_another_takes_to_be_missing() {
    let shown = refused(&PICA, "dp4 o0, c0, v0, desc 0\nend\nmov o1.x, v1.y", &["test.s:1:1", "this takes the entry"]);
    assert!(shown.contains("3 | mov o1.x, v1.y"), "{shown}");
    assert_eq!(code(&PICA, "dp4 o0, c0, v0, desc 5\nmov o1.x, v1.y").len(), 8);
    let by_index = compile(
        r#"pool literals[16] : 8
        format Load : 8 { 0-3 i; 4-7 unused; text "load {literals[i]}"; also text "load entry {i}" }
        code Load"#,
    );
    assert_eq!(hex(&by_index, "load entry 1\nload 5\nload 6"), "010001");
}

#[test]
fn numbers_never_wrap() {
    let huge = "0xffffffffffffffffffffffffffffffff";
    for line in ["addi a0, a0, #", "jal ra, #", ".raw32 #", ".raw32 0 + #", "addi a0, a0, # - 1", ".zero #", ".org #"] {
        refused(&RISCV, &line.replace('#', huge), &["E0202"]);
    }
    refused(&RISCV, "addi a0, a0, 0x1ffffffffffffffff", &["does not fit"]);
    refused(&bundled("vp1"), "add $r1 $r2 0xffffffffffffffff", &["does not fit"]);
    for line in [".org -16", ".zero -1", ".align -4"] {
        refused(&RISCV, line, &["is negative"]);
    }
    let wide = compile("format Wide : 128 { 0-127 n; text \"set {n:#x}\" }\ncode Wide");
    assert_eq!(code(&wide, &format!("set {huge}")), [0xff; 16]);
    refused(&wide, "set -1", &["does not fit"]);
}

#[test]
fn a_range_may_pass_the_middle_of_128_bits() {
    compile(
        r#"enum E : 128 { 1-0x80000000000000000000000000000000 => a | "a{}" }
        format F : 128 { 0-127 e E; text "f {e}" }
        code F
        test 0x5 = "f a4"
        test 0x80000000000000000000000000000001 => "f ?170141183460469231731687303715884105729""#,
    );
}

#[test]
fn case_does_not_matter_in_a_pin() {
    let (midgard, source) = (bundled("midgard"), ".LDST\nLD_VARY.F32 R2.~~ZW, 0.X, 0.X {LANES.SWIZZLE=0XE4}");
    let lower = midgard.assemble("test.s", &source.to_lowercase()).unwrap();
    assert_eq!(code(&midgard, source), lower.program.code);
    let description = compile(PACKET);
    assert_eq!(hex(&description, ".packet\n.raw 0x1234 {SLOT=LONG}\ninc r1"), "34120101");
}

#[test]
fn words_that_read_the_code_come_back() {
    let in_text =
        r#"0-3 index; 4-7 dst; text "load r{dst}, {code[index]:#x}"; else text "load r{dst}, literal {index}""#;
    let in_default = r#"0-3 tag; 4-7 dst; default tag = code[end][0-3] or 15; text "op r{dst}""#;
    let noise = (0..200_u32).map(|index| (index.wrapping_mul(0x9e37_79b9) >> 13) as u8);
    for lines in [in_text, in_default] {
        let description = compile(&format!("format Word : 8 {{ {lines} }}\ncode Word"));
        for bytes in [noise.clone().collect(), vec![0x1f; 2000]] {
            assert!(!listing(&description, &bytes).contains(".raw"));
        }
    }
}

fn clause(instruction: &str) -> String {
    format!(".clause nbb\n{instruction}\n+NOP t1")
}

#[test]
fn bifrost_takes_a_decimal_where_a_float_is_read() {
    for (written, bits) in [
        ("*FADD.f32 t0, r1, 1.0", "*FADD.f32 t0, r1, 0x3f800000"),
        ("*FMA.f32.rtz t0, -0.5, 2e0.abs, r1", "*FMA.f32.rtz t0, 0xbf000000, 0x40000000.abs, r1"),
        ("*FADD.v2f16 t0, r1, 1.0", "*FADD.v2f16 t0, r1, 0x3c003c00"),
        ("*FMA_RSCALE.f32 t0, r1, r2, 0.5, 3", "*FMA_RSCALE.f32 t0, r1, r2, 0x3f000000, 0x3"),
        ("*FADD.f32 t0, r1, 0", "*FADD.f32 t0, r1, 0x0"),
        ("*IMUL.i32 t0, r1, ~0xff", "*IMUL.i32 t0, r1, 0xffffff00"),
        ("*IMUL.i32 t0, r1, -5 + 2", "*IMUL.i32 t0, r1, -3"),
    ] {
        assert_eq!(code(&BIFROST, &clause(written)), code(&BIFROST, &clause(bits)), "{written}");
    }
    refused(&BIFROST, &clause("*IMUL.i32 t0, r1, 1.0"), &["expected `f`"]);
    refused(&BIFROST, &clause("*FADD.v2f16 t0, r1, 1e9"), &["`1e9` does not fit"]);
}

#[test]
fn bifrost_warns_of_a_number_that_is_not_what_it_seems() {
    for (written, bits, warning) in [
        ("*FADD.f32 t0, r1, 1", "*FADD.f32 t0, r1, 0x1", "`1` is not `1.0`"),
        ("*FADD.f32 t0, r1, -1", "*FADD.f32 t0, r1, 0xffffffff", "`1` is not `1.0`"),
        ("*FADD.v2f16 t0, r1, 1.0f", "*FADD.v2f16 t0, r1, 0x3f800000", "floats of 16 bits"),
    ] {
        let assembly = BIFROST.assemble("test.s", &clause(written)).unwrap();
        assert_eq!(assembly.program.code, code(&BIFROST, &clause(bits)));
        assert!(assembly.warnings.to_string().contains(warning), "{written}: {}", assembly.warnings);
    }
}

/// A listing remembers the words that it has seen, which it must not do for these.
#[test]
fn a_word_may_mean_another_thing_at_another_address() {
    for (lines, other) in [
        (r#"text if (here & 2) == 2 then "jump {to}" else "load #{n}""#, "load #1"),
        (r#"text "jump {to}"; where (here & 2) == 2 "a jump stands at 2 or 3""#, ".raw 0x01"),
    ] {
        let description = compile(&format!("format Jump : 8 {{ 0-7 n; to label(1) = n; {lines} }}\ncode Jump"));
        assert_eq!(listing(&description, &[1; 5]), format!("{other} | L1: | {other} | jump L1 | jump L1 | {other}"));
    }
}
