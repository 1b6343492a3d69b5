//! What `isa survey` guesses about unknown bits, in code that is made to have one property.

use serde_json::{Value, json};

use crate::{Scratch, noise, rows};

const CPU: &str = r#"enum Reg : 4 { 0-15 => general | "r{}" }

format Word : 32 {
    0-3    dst      Reg
    4-7    src      Reg
    8-27   unknown
    text "{name} {dst}, {src}"
}

enum Instruction : 32 {
    28-31 => name | format
    0     => add  | Word
    1     => sub  | Word
    2     => mul  | Word
}
code Instruction
"#;

const WORDS: usize = 200;

/// Random words of all three opcodes. `unknown` gives bits 8-27 from the words so far, the last being its own, and
/// from a random byte.
fn code(unknown: impl Fn(&[u32], u32) -> u32) -> Vec<u8> {
    let mut words = Vec::new();
    for bytes in noise(3 * WORDS).chunks(3) {
        words.push((u32::from(bytes[0]) % 3) << 28 | u32::from(bytes[1]));
        *words.last_mut().unwrap() |= unknown(&words, bytes[2].into()) << 8;
    }
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// The report on the `unknown` line. Its lines to paste must compile.
fn report(code: &[u8]) -> Value {
    let scratch = Scratch::new();
    let report = scratch.save("cpu.isa", CPU).save("a.bin", code).json(&["survey", "--isa", "cpu.isa", "a.bin"]);
    let line = report["unknown_bits"][0].clone();
    scratch
        .save("cpu.isa", CPU.replace("    8-27   unknown", line["lines"].as_str().unwrap()))
        .text(&["check", "cpu.isa"]);
    line
}

/// Each likely field as its bits, and the first thing that it goes with.
fn fields(line: &Value) -> Value {
    let fields = line["runs"][0]["fields"].as_array().unwrap().iter();
    fields.map(|field| json!([field["bits"], field["goes_with"][0]["kind"], field["goes_with"][0]["with"]])).collect()
}

fn own(words: &[u32]) -> u32 {
    words[words.len() - 1]
}

#[test]
fn a_copy_of_a_field_and_bits_of_the_opcode_are_told_apart() {
    let line = report(&code(|words, _| own(words) >> 4 & 15 | (own(words) >> 28) << 4 | 1 << 19));
    assert_eq!(line["runs"][0]["pattern"], "10000000000000xxxxxx");
    assert_eq!(fields(&line), json!([["8-11", "equals", "src"], ["12-13", "opcode", null]]));
    assert_eq!(line["runs"][0]["too_little"], Value::Null);
}

#[test]
fn a_bit_that_follows_from_a_field_is_counted() {
    let code = code(|words, _| u32::from(own(words) & 15 > 11));
    let (line, set) = (report(&code), code.chunks(4).filter(|word| word[1] == 1).count());
    assert_eq!(fields(&line), json!([["8", "follows", "dst"]]));
    assert_eq!(
        line["runs"][0]["values"],
        json!([{ "value": "0x0", "count": WORDS - set }, { "value": "0x1", "count": set }])
    );
}

#[test]
fn the_result_of_the_instruction_before_is_a_register() {
    let line = report(&code(|words, _| (words[words.len().saturating_sub(2)] & 15) << 8));
    assert_eq!(fields(&line), json!([["16-19", "register", "Reg"]]));
}

#[test]
fn a_distance_that_stays_within_the_code_is_an_offset() {
    let line = report(&code(|words, random| (random % WORDS as u32).wrapping_sub(words.len() as u32) & 0xfff));
    let lines = line["lines"].as_str().unwrap();
    assert_eq!(fields(&line)[0][1], "offset");
    assert!(lines.contains("8-19 offset_8 signed") && lines.contains("offset_8 * 4"), "{lines}");
}

#[test]
fn a_few_words_are_too_little() {
    assert_eq!(report(&code(|_, random| random & 3)[..20])["runs"][0]["too_little"], "only 5 different words");
}

#[test]
fn a_comparison_finds_the_bit_and_the_opcode_that_one_set_has() {
    let scratch = Scratch::new();
    let (with, mut without) = (code(|_, random| 1 << 9 | random & 3), code(|_, random| random >> 2 & 3));
    without.chunks_mut(4).for_each(|word| word[3] &= 0x1f);
    scratch.save("cpu.isa", CPU);
    for (folder, code) in [("with", with), ("without", without)] {
        code.chunks(WORDS)
            .enumerate()
            .for_each(|(index, part)| _ = scratch.save(&format!("{folder}/{index}.bin"), part));
    }
    let report = scratch.json(&["survey", "--isa", "cpu.isa", "with", "--versus", "without"]);
    let found =
        report["comparison"]["differences"].as_array().unwrap().iter().filter(|each| each["significant"] == true);
    let found: Value = found.map(|each| json!([each["name"], each["bits"], each["files"]])).collect();
    assert_eq!(found, json!([["mul", null, [4, 0]], ["Word.unknown", "17", [4, 0]]]));
}

#[test]
fn what_one_long_file_has_may_be_chance() {
    let scratch = Scratch::new();
    scratch.save("cpu.isa", CPU).save("a/long.bin", code(|_, _| 1));
    for name in ["a/1", "a/2", "a/3", "b/1", "b/2", "b/3", "b/4"] {
        scratch.save(&format!("{name}.bin"), &code(|_, _| 0)[..40]);
    }
    let report = scratch.json(&["survey", "--isa", "cpu.isa", "a", "--versus", "b"]);
    assert_eq!(rows(&report["comparison"]["differences"], &["name", "bits", "significant"]), ["Word.unknown 8 false"]);
}
