use serde_json::json;

use crate::editor::Editor;
use crate::{CPU, cpu};

#[track_caller]
fn assert_shows(editor: &mut Editor, place: &str, parts: &[&str]) {
    let hover = editor.ask("hover", "cpu.isa", place, json!({})).unwrap();
    let text = hover["contents"]["value"].as_str().unwrap_or_else(|| panic!("no hover at {place}"));
    for part in parts {
        assert!(text.contains(part), "no `{part}` in:\n{text}");
    }
}

const BINARY: &str = "\
│15  10│9     8│7  4│3  0│
│......│  ..   │....│....│
│opcode│unknown│src │dst │";

#[test]
fn a_format_shows_its_diagram_and_its_free_bits() {
    let mut editor = cpu();
    assert_shows(&mut editor, "| ^Binary", &["Two registers.", BINARY, "Free bits: 8-9 unknown."]);
    assert_shows(&mut editor, "^format Unary", &["│100001│", "No bit is free."]);
    editor.set("cpu.isa", &CPU.replace("    8-9  unknown\n", "").replace("{src}", "{scr}"));
    assert_shows(&mut editor, "format ^Binary", &["Free bits: 8-9 unaccounted."]);
}

#[test]
fn positions_follow_the_bit_order_and_hidden_fields_are_listed() {
    let text = "bit_order msb0\nformat F : 8 { 0 wide; if wide { 1-5 a } else { 1-5 b }; rest unused }";
    let parts = ["│ 0  │1   5│6    7│", "1-5  b  if !wide", "Free bits: 6-7 unused."];
    assert_shows(&mut Editor::on(text), "format ^F", &parts);
}

#[test]
fn a_row_shows_its_pattern_with_the_fixed_bits_of_its_format() {
    for place in ["=> ^not", "0x^05"] {
        assert_shows(&mut cpu(), place, &["000101100001....  mask 0xfff0  value 0x1610", "│000101│100001│....│"]);
    }
}

#[test]
fn fields_and_enums_show_their_prose_and_bits() {
    let mut editor = cpu();
    assert_shows(&mut editor, "{^dst}", &["0-3 dst Reg", "The result.", "bits 0-3", "0x000f"]);
    assert_shows(&mut editor, "dst      ^Reg", &["A general register.", "0-14  general", "15    stack"]);
}

#[test]
fn a_test_word_is_taken_apart_even_if_the_test_fails() {
    let mut editor = cpu();
    assert_shows(&mut editor, "0x04^f1", &["0x04f1  sub r1, sp", "│000001│  00   │1111│0001│", "sp (stack)"]);
    editor.set("cpu.isa", &CPU.replace("0x04f1", "0x0cf1"));
    assert_shows(&mut editor, "0x0c^f1", &["does not decode", "sub  differs in bit 11"]);
}
