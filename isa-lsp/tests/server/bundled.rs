//! The bundled descriptions as input. The ordinary tests try a seeded sample, and
//! `cargo test --release -p isa-lsp -- --ignored` tries all.

use serde_json::json;

use crate::editor::{Editor, bundled};

fn editor_with(files: &[(String, String)]) -> Editor {
    Editor::with(&files.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect::<Vec<_>>())
}

fn try_prefix(editor: &mut Editor, name: &str, text: &str, end: usize) {
    editor.set(name, &text[..end]);
    try_requests(editor, name, end);
}

/// Makes each request that one would while typing at the byte `end`.
fn try_requests(editor: &mut Editor, name: &str, end: usize) {
    let params = json!({ "context": { "diagnostics": [], "triggerKind": 1 } });
    for method in ["hover", "definition", "prepareRename", "completion", "codeAction", "documentSymbol"] {
        let answer = editor.ask_at(method, name, end, params.clone());
        assert!(answer.is_ok(), "{method} at byte {end} of {name}: {answer:?}");
    }
    // Formatting may refuse a text with a mistake.
    let answer = editor.ask_at("formatting", name, 0, json!({ "options": { "tabSize": 4, "insertSpaces": true } }));
    assert!(answer.is_ok() || !editor.diagnostics(name).is_empty(), "at byte {end} of {name}: {answer:?}");
}

#[test]
fn no_sampled_prefix_crashes_the_server() {
    let (files, mut random) = (bundled(), fastrand::Rng::with_seed(1));
    let (mut within, mut alone) = (editor_with(&files), Editor::with(&[]));
    for (index, (name, text)) in files.iter().enumerate() {
        // Alone, most of a part's names are unknown, and it compiles quickly.
        let editor = if index % 12 == 0 { &mut within } else { &mut alone };
        try_prefix(editor, name, text, text.floor_char_boundary(random.usize(..text.len())));
        editor.close(name);
    }
}

/// `ISA_STEP=N` tries only every Nth prefix.
#[test]
#[ignore = "compiles a description for each of its bytes, which takes hours"]
fn no_prefix_crashes_the_server() {
    let (files, step) = (bundled(), std::env::var("ISA_STEP").map_or(1, |step| step.parse().unwrap()));
    let mut editor = editor_with(&files);
    for (name, text) in &files {
        for end in (0..=text.len()).filter(|&end| text.is_char_boundary(end)).step_by(step) {
            try_prefix(&mut editor, name, text, end);
        }
        editor.close(name);
    }
}

/// The manual's examples have every construct, and are short enough for the rest of the text to stay too.
#[test]
#[ignore = "takes about ten minutes"]
fn no_place_in_the_examples_of_the_manual_crashes_the_server() {
    let manual = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/language.md")).unwrap();
    let mut editor = Editor::with(&[]);
    for text in manual.split("```isa\n").skip(1).map(|rest| rest.split_once("```").unwrap().0) {
        for (at, each) in text.char_indices() {
            try_prefix(&mut editor, "cpu.isa", text, at);
            editor.set("cpu.isa", &[&text[..at], "é", &text[at + each.len_utf8()..]].concat());
            try_requests(&mut editor, "cpu.isa", at);
        }
        editor.set("cpu.isa", text);
        text.char_indices().for_each(|(at, _)| try_requests(&mut editor, "cpu.isa", at));
    }
}

/// Renames `count` definitions of each file that is `wanted`. The server refuses a rename that misses a place, since
/// it compiles the result. It must also refuse the two names that the language gives a meaning.
fn rename_definitions(wanted: impl Fn(&str) -> bool, count: usize) {
    let (files, mut random, mut refused) = (bundled(), fastrand::Rng::with_seed(1), Vec::new());
    let mut editor = editor_with(&files);
    for (name, _) in files.iter().filter(|(name, _)| wanted(name)) {
        editor.open(name);
        assert_eq!(editor.messages(name), [""; 0]);
        let outline = editor.ask_at("documentSymbol", name, 0, json!({})).unwrap();
        let items = outline.as_array().unwrap().iter();
        let mut symbols: Vec<_> =
            items.clone().chain(items.flat_map(|item| item["children"].as_array().unwrap())).collect();
        symbols.retain(|symbol| symbol["name"] != "name" && symbol["name"] != "register");
        random.shuffle(&mut symbols);
        for symbol in symbols.into_iter().take(count) {
            let (document, position) = (json!({ "uri": editor.uri(name) }), &symbol["selectionRange"]["start"]);
            let params = json!({ "textDocument": document, "position": position, "newName": "zq9" });
            assert!(editor.request("textDocument/hover", params.clone()).unwrap().is_object(), "{name}: {symbol}");
            let answer = editor.request("textDocument/rename", params);
            refused.extend(answer.err().map(|cause| format!("{name}: {}: {cause}", symbol["detail"])));
        }
        editor.close(name);
    }
    assert_eq!(refused, [""; 0]);
}

#[test]
fn sampled_definitions_can_be_renamed() {
    rename_definitions(|name| name == "pica200.isa", 8);
}

/// `ISA_COUNT=N` tries only N of each file.
#[test]
#[ignore = "compiles a description for each of its names, which takes minutes"]
fn all_definitions_can_be_renamed() {
    rename_definitions(|_| true, std::env::var("ISA_COUNT").map_or(usize::MAX, |count| count.parse().unwrap()));
}
