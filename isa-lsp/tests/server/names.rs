use serde_json::json;

use crate::editor::Editor;
use crate::{CPU, PART, REGISTERS, cpu};

fn definition(editor: &mut Editor, place: &str) -> Vec<String> {
    let found = editor.ask("definition", "cpu.isa", place, json!({})).unwrap();
    editor.places(&found)
}

#[test]
fn definitions_are_found_by_scope_and_across_files() {
    let mut editor = cpu();
    assert_eq!(definition(&mut editor, "{^dst}, {src}"), ["cpu.isa:5"]);
    assert_eq!(definition(&mut editor, "{dst^}\""), ["cpu.isa:12"]);
    assert_eq!(definition(&mut editor, "| Un^ary"), ["cpu.isa:11"]);
    assert_eq!(definition(&mut editor, "src      R^eg"), [format!("{PART}:2")]);
    assert_eq!(definition(&mut editor, "parts/^registers"), [format!("{PART}:1")]);
    assert_eq!(definition(&mut editor, "{na^me}"), [""; 0]);
}

#[test]
fn references_leave_out_the_declaration_on_request() {
    let mut editor = cpu();
    for (declaration, expected) in
        [(true, &["cpu.isa:4", "cpu.isa:19", "cpu.isa:20"][..]), (false, &["cpu.isa:19", "cpu.isa:20"])]
    {
        let context = json!({ "context": { "includeDeclaration": declaration } });
        let found = editor.ask("references", "cpu.isa", "| ^Binary", context).unwrap();
        assert_eq!(editor.places(&found), expected);
    }
}

/// In each text, `§` is a name, and `old` another of the same letters. A rename from any `§` must change just those.
const SHARED_NAMES: &[&str] = &[
    r#"format A : 8 { 0-7 §; text "old {§:x}" }; format B : 8 { 0-7 old; text "{old}" } // old"#,
    r#"format A : 8 { 0-7 § }; format B : 8 { 0-7 a A; old = a.§ }; test A 1 = (§ = 1)"#,
    r#"format A : 8 { 0-7 §; text "{§}" }; format B extends A { 0-7 § signed }"#,
    r#"format A(§ : 1) : 4 { 0-3 a; b = a + § }; format B : 9 { 0-3 x A; 4-7 y A(§ = 0); 8 § }"#,
    r#"enum E : 2 { 0 => §; also 1 => §; 2 => b }; format A : 2 { 0-1 e E; table { e => v; § => E.§ }; w = e == § }"#,
    r#"enum E : 2 { self => name | §; 0 => a | 1; self => name | §; 1 => b | 2 }; format A : 2 { 0-1 e E; v = e.§ }"#,
    r#"revision §; revision b; format A : 8 { @§ 0-7 old; @b 0-7 unused }; @b,§ format B : 1 { 0 a }"#,
    r#"revision a; revision b; format A : 8 { @a 0-7 §; @b 0-7 § signed; text "{§}" }"#,
    r#"pool §[4] : 8; format A : 8 { 0-7 i; text "a {§[i]}" }; code A; test 0 with § [7] = "a 7""#,
    r#"registers §[4] "r{}"; format A : 2 { 0-1 a; text "a {a}"; read a as §[a] }"#,
    r#"format A : 8 { 0-7 §; text "a {§}" }; code A; numbers i32 for §; alias "b {old}" = "a {old}""#,
    r#"format A : 8 { 0-7 a; text "a {a}" }; bundle B : 8 { op o A; text ".b"; piece § : 8 { rest unused }; layout { § o } }"#,
    r#"format A : 8 { 0-7 a; text "a {a}" }; bundle B : 8 { op o A; text ".b"; piece P(§) : 8 { 0-7 = § }; layout { P(§ = 1) o } }"#,
    // With mistakes: in a line that has the name, in its definition, in the head of its item, and an open block.
    "format A : 8 {\n 0-7 §\n text \"old {§} {\n v = § +\n}\nformat B : 8 { 0-7 old }",
    "format A : 8 {\n 0-7 § *\n text \"{§}\"\n}",
    "format § : {\n 0-7 a\n}\nformat B : 8 { 0-7 b § }\ncode §",
    "format A : 8 {\n 0-7 §\n text \"{§}\"\n\nformat B : 8 { 0-7 a A; old = a.§ }",
];

#[test]
fn a_rename_changes_every_place_of_one_meaning_and_no_other() {
    for pattern in SHARED_NAMES {
        let (old, new) = (pattern.replace('§', "old"), pattern.replace('§', "fresh"));
        let mut editor = Editor::on(&old);
        assert_eq!(
            editor.messages("cpu.isa").is_empty(),
            !old.contains('\n'),
            "{old}: {:?}",
            editor.messages("cpu.isa")
        );
        for (at, _) in pattern.match_indices('§') {
            editor.set("cpu.isa", &old);
            let offset = pattern[..at].replace('§', "old").len();
            let edit = editor.ask_at("rename", "cpu.isa", offset, json!({ "newName": "fresh" }));
            editor.apply(&edit.unwrap_or_else(|cause| panic!("at {offset} of {old}: {cause}")));
            assert_eq!(editor.text("cpu.isa"), new, "from offset {offset}");
        }
    }
}

#[test]
fn a_rename_reaches_descriptions_that_are_not_open() {
    let other = "use \"../parts/registers.isa\"\nformat Push : 4 { 0-3 what Reg }\n";
    let mut editor = Editor::with(&[("cpu.isa", CPU), (PART, REGISTERS), ("dsp/dsp.isa", other)]);
    editor.open("cpu.isa");
    editor.rename("cpu.isa", "dst      ^Reg", "Gpr").unwrap();
    for (name, text) in [("cpu.isa", CPU), (PART, REGISTERS), ("dsp/dsp.isa", other)] {
        assert_eq!(editor.text(name), text.replace("Reg", "Gpr"));
    }
}

#[test]
fn a_row_may_get_a_name_with_a_dot_though_a_test_then_fails() {
    let mut editor = cpu();
    editor.rename("cpu.isa", "=> s^ub", "sub.i16").unwrap();
    assert_eq!(editor.diagnostics("cpu.isa")[0]["code"], "E0106");
    editor.rename("cpu.isa", "sub.i^16", "sub").unwrap();
    assert_eq!(editor.text("cpu.isa"), CPU);
}

#[test]
fn a_rename_that_would_break_the_description_is_refused() {
    let mut editor = cpu();
    assert!(editor.rename("cpu.isa", "4-7  ^src", "dst").unwrap_err().contains("`dst` is given twice"));
    assert!(editor.rename("cpu.isa", "4-7  ^src", "a b").unwrap_err().contains("is no name"));
    assert!(editor.rename("cpu.isa", "4-7  ^src", "name").unwrap_err().contains("cannot rename"));
    assert!(editor.rename("cpu.isa", "8-9  ^unknown", "mode").unwrap_err().contains("no name here"));
    editor.set("cpu.isa", "format A : 8 { 0-7 a; v = 1; text \"{a} {v}\" }; format B extends A { w = 2 }");
    assert!(editor.rename("cpu.isa", "^w = 2", "v").unwrap_err().contains("another meaning"));
}
