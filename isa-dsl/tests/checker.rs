//! What the checker must accept, and its verdicts on random tables against trying every word.

use std::fmt::Write;

use isa_dsl::{Code, Description, Origin};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn codes(text: &str) -> Vec<Code> {
    Description::compile(&Origin::text("toy.isa", text), None).err().iter().flat_map(|each| each.codes()).collect()
}

#[track_caller]
fn accepts(text: &str) {
    Description::compile(&Origin::text("toy.isa", text), None).unwrap();
}

/// The checker's table of inverses and the encoder's rules are written apart. The field is too wide to be enumerated.
#[test]
fn what_the_checker_takes_for_invertible_assembles() {
    let invertible = ["x + 5", "5 - x", "x ^ 0x55", "x * 3", "x << 2", "x % 0x1000000", "x == 0x123456"];
    let lossy = ["x * y", "x << y", "x % (y + 1)", "x / 3", "x / 4", "x >> 2", "x & 0xfffff0", "x < 9", "x <= 9"];
    let text = |formula| format!("format F : 48 {{ 0-23 x; 24-47 y; text \"f {{{formula}}}\" }}\ncode F");
    for formula in invertible {
        let description = Description::compile(&Origin::text("toy.isa", text(formula)), None).unwrap();
        let code = [0x56, 0x34, 0x12, 0, 0, 0];
        let listing = description.disassemble(&isa_dsl::Program::new(code));
        assert!(listing.trim_start().starts_with("f ") && !listing.contains('{'), "{formula}: {listing}");
        assert_eq!(description.assemble("test.s", &listing).unwrap().program.code, code, "{formula}");
    }
    lossy.into_iter().for_each(|formula| assert_eq!(codes(&text(formula)), [Code::NotInvertible], "{formula}"));
}

/// Version 0.1 accepted this.
#[test]
fn a_field_of_a_fields_list_may_lie_in_the_opcode() {
    accepts(
        r#"fields Operands : 8 { 0-3 reg; 0-4 imm; rest unused }
        enum Instruction extends Operands {
            4-7 => name | text
            0   => inc  | "inc r{reg}"
            1   => push | "push {imm}"
        }
        code Instruction"#,
    );
}

#[test]
fn bits_may_be_shared_or_left_to_a_row() {
    accepts(
        r#"
        format Base : 8 { 0-3 dst }
        format Unary : 8 extends Base { shared 4 sign; 5 unused; text "{name} r{dst}, {sign}" }
        format Waiting : 8 { 0-3 dst; text "{name} r{dst}" }
        format Raw : 8 { text "{self:#x}" }
        enum Instruction : 8 {
            4-7    => name | format
            0b0000 => inc  | Unary
            0b01xx => dec  | Unary
        }
        "#,
    );
}

#[test]
fn branches_are_judged_by_the_words_that_reach_them() {
    accepts(
        r#"
        format Three : 8 {
            6-7 mode
            where mode != 3
            if mode == 0 { 0-5 a }
            if mode == 1 || mode == 2 { 0-2 b; 3-5 c }
        }
        format Wide : 64 {
            32-63 key
            if key == 0x12345678 { 0-31 a } else if key < 99999 { 0-31 b } else { 0-31 unknown }
        }
        "#,
    );
}

#[test]
fn conditions_and_related_columns_tell_rows_apart() {
    accepts(
        r#"
        format Related : 8 {
            0-3 a
            4-7 b
            table { a | a + 1 => x; 3 | _ => 0; _ | 5 => 1 }
            table { if => y; a + b < 8 => 0; a > 7 => 1 }
        }
        format Low : 8 { 0-3 n; where n < 8; text "{name} {n}" }
        format High : 8 { 0-3 n; where n >= 8; text "{name} {n}" }
        enum Instruction : 8 { 4-7 => name | format; 0 => low | Low; 0 => high | High }
        "#,
    );
}

#[test]
fn where_lines_tell_words_of_different_sizes_apart() {
    let words = |limit: u32| {
        format!(
            r#"
            byte_order big
            format Short : 8 {{ 0-7 first; where first < {limit}; text "short {{first}}" }}
            format Long : 16 {{ 8-15 first; 0-7 second; where first >= 200; text "long {{first}}, {{second}}" }}
            code Short, Long
            "#
        )
    };
    accepts(&words(200));
    assert_eq!(codes(&words(201)), [Code::RowOverlap]);
}

#[test]
fn rows_may_share_a_template_that_something_tells_apart() {
    accepts(
        r#"
        enum Reg : 3 { 0-3 => low | "r{self:d}"; 4-7 => high | "r{self:d}" }
        enum Op : 1 { self => name | text | sign; 0 => min | "min" | 0; 1 => min/signed | "min" | 1 }
        format Suffix(wide : 1) : 1 { table { 0 | wide => text; 0 | 0 => ""; 0 | 1 => ""; 1 | _ => ".s" } }
        format Logic : 1 { table { 0 => text | not text; 0 => "and" | ""; 1 => "and" | "not" } }
        "#,
    );
}

#[test]
fn any_number_may_be_shown_beside_its_bits() {
    accepts(
        r#"
        format Split : 8 { 0-7 n; text "{n / 16}:{n % 16}" }
        format Remark : 8 { 0-7 n; text "/* {n / 3} */" }
        format Scaled(step) : 8 { 0-7 n; text "{n * step}" }
        format Third : 8 { 0-7 n; text "{n / 3}" }
        format Both : 8 { 0-7 n; text "{n} ({Third(n)})" }
        "#,
    );
}

#[test]
fn one_overlap_is_found_among_ten_thousand_rows() {
    let mut text =
        String::from("format F : 32 { 0-15 n; text \"{name} {n}\" }\nenum I : 32 {\n16-31 => name | format\n");
    (0..10_000).for_each(|row| writeln!(text, "{} => op{row} | F", row * 40_503 % 65_536).unwrap());
    assert_eq!(codes(&format!("{text}40503 => again | F\n}}")), [Code::RowOverlap]);
}

#[test]
fn endless_enumeration_is_refused() {
    // Each value doubles the one before. Work is counted by the longest branch, which no word takes here.
    let values: String = (0..16).map(|n| format!("v{} = v{n} ^ v{n} + 1\n", n + 1)).collect();
    let key = "if v0 == 0xffff && v0 == 0 then v16 else v0";
    let text =
        format!("format F : 16 {{ 0-15 v0; {values} k = {key}; table {{ if => x; k == 1 => 0; k == 2 => 1 }} }}");
    assert_eq!(codes(&text), [Code::Limit]);
}

/// A row over six bits: `else`, a pattern of `0`, `1` and `x`, and a condition `a < b + offset`.
#[derive(Clone, Debug)]
struct Row {
    is_else: bool,
    pattern: String,
    offset: Option<u32>,
}

impl Row {
    fn matches(&self, word: u32) -> bool {
        let fits = |(digit, bit): (char, char)| digit == 'x' || digit == bit;
        self.pattern.chars().zip(format!("{word:06b}").chars()).all(fits)
            && self.offset.is_none_or(|offset| word & 7 < (word >> 3) + offset)
    }
}

fn rows() -> impl Strategy<Value = Vec<Row>> {
    let row = (prop::bool::weighted(0.7), "[01x]{6}", prop::option::of(0..4u32));
    prop::collection::vec(row.prop_map(|(is_else, pattern, offset)| Row { is_else, pattern, offset }), 1..24)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn verdicts_agree_with_trying_every_word(rows in rows()) {
        let mut text = String::from("format F : 6 { 0-2 a; 3-5 b; table { self | if => x\n");
        let (mut overlaps, mut unreachable) = (false, 0);
        for (at, row) in rows.iter().enumerate() {
            let guard = row.offset.map(|offset| format!("a < b + {offset}")).unwrap_or_default();
            writeln!(text, "{} 0b{} | {guard} => {at}", if row.is_else { "else" } else { "" }, row.pattern).unwrap();
            let is_taken = |&word: &u32| rows[..at].iter().any(|earlier| earlier.matches(word));
            let (taken, free): (Vec<u32>, Vec<u32>) = (0..64).filter(|&word| row.matches(word)).partition(is_taken);
            if !row.is_else && !taken.is_empty() {
                overlaps = true;
            } else if free.is_empty() {
                unreachable += 1;
            }
        }
        let found = codes(&format!("{text}}} }}"));
        prop_assert_eq!(found.contains(&Code::RowOverlap), overlaps);
        prop_assert_eq!(found.iter().filter(|&&code| code != Code::RowOverlap).collect::<Vec<_>>(), vec![&Code::Unreachable; unreachable]);
    }
}
