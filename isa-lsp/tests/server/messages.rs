use serde_json::{Value, json};

use crate::editor::Editor;
use crate::{CPU, PART, REGISTERS, cpu};

const NONE: [&str; 0] = [];

#[test]
fn messages_come_unasked_for_unsaved_text_and_go_again() {
    let mut editor = cpu();
    assert_eq!(editor.next_messages("cpu.isa"), json!([]));
    editor.set("cpu.isa", &CPU.replace("{src}", "{scr}"));
    let message = &editor.next_messages("cpu.isa")[0];
    assert_eq!(message["message"], "there is no `scr` here\nhelp: did you mean `src`?");
    assert_eq!((&message["code"], &message["severity"]), (&json!("E0003"), &json!(1)));
    assert_eq!(message["range"]["start"], json!({ "line": 7, "character": 25 }));
    editor.set("cpu.isa", CPU);
    assert_eq!(editor.next_messages("cpu.isa"), json!([]));
}

#[test]
fn a_part_is_checked_within_the_description_that_uses_it() {
    let mut editor = Editor::with(&[("cpu.isa", CPU), (PART, REGISTERS)]);
    editor.set(PART, &REGISTERS.replace("\"sp\"", "\"top\""));
    assert_eq!(editor.messages(PART), NONE);
    let messages = editor.messages("cpu.isa");
    assert!(matches!(&messages[..], [only] if only.contains("does not hold") && only.contains("sub r1, top")));
    editor.close(PART);
    assert_eq!(editor.messages("cpu.isa"), NONE);
}

#[test]
fn a_new_use_line_takes_in_an_open_file() {
    let mut editor = cpu();
    editor.set("pair.isa", "format Pair : 4 { 0-3 a Reg }");
    assert_eq!(editor.messages("pair.isa"), ["Reg: there is no format or enum `Reg`"]);
    editor.set("cpu.isa", &format!("{CPU}use \"pair.isa\"\n"));
    assert_eq!(editor.messages("pair.isa"), NONE);
}

#[test]
fn a_change_on_disk_is_seen() {
    let mut editor = cpu();
    assert_eq!(editor.messages("cpu.isa"), NONE);
    editor.write(PART, &REGISTERS.replace("15  ", "14  "));
    editor.notify("workspace/didChangeWatchedFiles", json!({ "changes": [] }));
    let message = &editor.next_messages(PART)[0];
    assert_eq!(message["code"], "E0103");
    assert_eq!(editor.places(&json!([message["relatedInformation"][0]["location"]])), [format!("{PART}:4")]);
}

#[test]
fn every_revision_is_checked_and_a_mistake_is_told_once() {
    let mut editor = Editor::on("revision old\nrevision new\nformat F : 8 { 0-7 a; b = both; @old c = early }");
    let expected = ["both: there is no `both` here", "early: there is no `early` here, in revision `old`"];
    assert_eq!(editor.messages("cpu.isa"), expected);
}

#[test]
fn columns_count_utf16_and_lines_may_end_in_crlf() {
    let mut editor = Editor::on("format F : 8 {\r\n    0-7 a\r\n    text \"é😀 {b} {a}\"\r\n}\r\n");
    assert_eq!(editor.messages("cpu.isa"), ["b: there is no `b` here"]);
    let found = editor.ask("definition", "cpu.isa", "{^a}", json!({})).unwrap();
    assert_eq!(editor.places(&found), ["cpu.isa:2"]);
}

#[test]
fn a_text_that_was_never_saved_and_files_that_use_each_other_get_messages() {
    let mut editor = Editor::with(&[("a.isa", "use \"b.isa\""), ("b.isa", "use \"a.isa\"")]);
    editor.set("untitled:Untitled-1", "code Word");
    assert_eq!(editor.messages("untitled:Untitled-1"), ["Word: there is no format or enum `Word`"]);
    editor.open("a.isa");
    assert_eq!(editor.diagnostics("b.isa")[0]["code"], "E0007");
}

#[test]
fn fixes_mend_their_mistakes() {
    let cases = [
        ("{src}", "{scr}", "Change `scr` to `src`"),
        ("4-7  src", "4–7  src", "Change `–` to `-`"),
        ("format Unary", "fromat Unary", "Change `fromat` to `format`"),
        ("0x05  => not", "1-5   => not", "Add `else`"),
        ("code Instruction", "code Instruction\nformat Flags : 4 { 0 zero }", "Add `1-3 unknown`"),
    ];
    for (old, new, title) in cases {
        let mut editor = cpu();
        editor.set("cpu.isa", &CPU.replace(old, new));
        let context = json!({ "context": { "diagnostics": editor.diagnostics("cpu.isa") } });
        let actions = editor.ask("codeAction", "cpu.isa", &format!("{new}^"), context.clone()).unwrap();
        assert_eq!(actions[0]["title"], title);
        assert_eq!(editor.ask("codeAction", "cpu.isa", "^use", context).unwrap(), json!([]));
        editor.apply(&actions[0]["edit"]);
        assert_eq!(editor.messages("cpu.isa"), NONE, "{title}");
    }
}

#[test]
fn bad_calls_get_errors_and_the_server_goes_on() {
    let mut editor = cpu();
    assert!(editor.request("textDocument/moniker", json!({})).unwrap_err().contains("no request"));
    assert!(editor.request("textDocument/hover", json!({})).unwrap_err().contains("textDocument"));
    editor.notify("textDocument/didChange", json!(5));
    for name in ["cpu.isa", "missing.isa"] {
        let at = json!({ "textDocument": { "uri": editor.uri(name) }, "position": { "line": 999, "character": 9 } });
        assert_eq!(editor.request("textDocument/hover", at), Ok(Value::Null));
    }
}
