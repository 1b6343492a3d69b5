//! Completion, the outline and formatting.

use serde_json::{Value, json};

use crate::{CPU, cpu};

/// What is offered at the `^` of `new`, which takes the place of `old` in the description.
fn offers(old: &str, new: &str) -> Vec<String> {
    let (mut editor, text) = (cpu(), CPU.replacen(old, new, 1));
    editor.set("cpu.isa", &text.replace('^', ""));
    let items = editor.ask_at("completion", "cpu.isa", text.find('^').unwrap(), json!({})).unwrap();
    items.as_array().unwrap().iter().map(|item| item["label"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn completion_offers_what_fits_a_half_written_line_first() {
    let text = r#"text "{name} {dst}, {src}""#;
    let cases: [(&str, &str, &[&str]); 12] = [
        (text, r#"text "{name} {^"#, &["dst", "src", "Binary"]),
        (text, r#"text "{name} {dst.sa^}""#, &["saved"]),
        (text, "v = Reg.^", &["general", "stack"]),
        (text, "where dst != ^", &["dst", "src", "general", "stack"]),
        (text, "te^", &["text", "table"]),
        (text, "flow ^", &["next", "jump"]),
        (text, "table {\n dst => v\n ^\n}", &["dst", "src", "v", "general", "stack"]),
        ("8-9  unknown", "8-9 un^", &["unknown", "unused"]),
        ("8-9  unknown", "8-9 mode ^", &["Binary", "Unary", "Instruction", "Reg", "signed", "flag"]),
        ("code Instruction", "fo^", &["format", "enum"]),
        ("code Instruction", "revision a\nrevision b\n@a,^", &["a", "b"]),
        ("{src}\"\n}", "{src}\"\n    v = ^", &["dst", "src", "v"]),
    ];
    for (old, new, first) in cases {
        let found = offers(old, new);
        assert!(found.iter().take(first.len()).eq(first), "for {new}: {found:?}");
    }
}

#[test]
fn completion_is_silent_in_prose_and_in_plain_text() {
    assert_eq!(offers("The result.", "The result.^"), [""; 0]);
    assert_eq!(offers("{name} {dst},", "{name}.^ {dst},"), [""; 0]);
}

#[test]
fn the_outline_survives_mistakes() {
    fn names(symbols: &Value) -> String {
        let name = |each: &Value| format!("{}({})", each["name"].as_str().unwrap(), names(&each["children"]));
        symbols.as_array().unwrap().iter().map(name).collect::<Vec<_>>().join(" ").replace("()", "")
    }
    let mut editor = cpu();
    for text in [CPU, &CPU.replacen("}\n", "", 1).replace("Unary : 16", "Unary :").replace("src      Reg", "src (")] {
        editor.set("cpu.isa", text);
        let outline = editor.ask_at("documentSymbol", "cpu.isa", 0, json!({})).unwrap();
        assert_eq!(names(&outline), "Binary(dst src) Unary(dst) Instruction(add sub not)");
    }
}

#[test]
fn formatting_lines_up_the_lines_around_a_mistake() {
    let (mut editor, options) = (cpu(), json!({ "options": { "tabSize": 2, "insertSpaces": true } }));
    editor.set("cpu.isa", "// Sizes.\nenum Size:2{\n0=>byte\n1-2=>word\n}\ncode ,\n");
    let edits = editor.ask_at("formatting", "cpu.isa", 0, options.clone()).unwrap();
    editor.edit("cpu.isa", &edits);
    assert_eq!(editor.text("cpu.isa"), "// Sizes.\nenum Size : 2 {\n    0   => byte\n    1-2 => word\n}\ncode ,\n");
    assert_eq!(editor.ask_at("formatting", "cpu.isa", 0, options).unwrap(), json!([]));
}
