//! `isa gen`: its languages, dependency files, and the outputs of `isa.toml`.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::{Scratch, WORDS, assert_has};

const OUTPUTS: &str = r#"
[[description]]
name = "words"
path = "../words.isa"

[[description.output]]
path   = "../words.h"
lang   = "c"
prefix = "w"

[[description.output]]
path    = "../words.rs"
lang    = "rust"
runtime = "::isa_runtime"
"#;

#[test]
fn a_header_has_the_prefix_of_its_description_or_the_one_given() {
    let scratch = Scratch::new();
    assert_has(&scratch.stdout("gen --lang c words.isa"), "words_word_value(");
    let renamed = scratch.stdout("gen --lang c words.isa --prefix my_gpu_");
    assert!(renamed.contains("my_gpu_word_value(") && !renamed.contains("words_word"));
}

#[test]
fn a_header_can_do_without_the_builder() {
    let scratch = Scratch::new();
    assert_has(&scratch.stdout("gen --lang c words.isa"), "words_asm_push(");
    assert!(!scratch.stdout("gen --lang c words.isa --no-builder").contains("words_asm"));
}

#[test]
fn options_that_would_do_nothing_are_refused() {
    let scratch = Scratch::new();
    for (call, message) in [
        ("gen words.isa --lang c --prefix 3d", "a prefix is a lower-case letter"),
        ("gen words.isa --prefix w", "only C takes a prefix"),
        ("gen words.isa --lang json --runtime crate", "only Rust takes a runtime"),
        ("gen words.isa --check", "name it with -o"),
        ("gen words.isa --depfile d", "name it with -o"),
        ("gen words.isa -o w.rs --depfile words.isa", "overwrite the input words.isa"),
        ("gen words.isa -o w.rs --depfile w.rs", "two outputs would both go to w.rs"),
        ("gen --lang c", "<FILE>"),
        ("gen", "there is no isa.toml"),
    ] {
        assert_has(&scratch.refusal(call, 2), message);
    }
    assert!(!scratch.path("w.rs").exists());
}

#[test]
fn a_dependency_file_names_each_file_as_make_reads_it() {
    let scratch = Scratch::new();
    scratch.save("a $b#c.isa", WORDS).save("root.isa", "use \"a $b#c.isa\"\n");
    scratch.stdout("gen --lang c root.isa -o root.h --depfile root.d");
    let expected = "root.h: \\\n  root.isa \\\n  a\\ $$b\\#c.isa\nroot.isa:\na\\ $$b\\#c.isa:\n";
    assert_eq!(String::from_utf8(scratch.read("root.d")).unwrap(), expected);
}

#[test]
fn listed_outputs_are_written_and_checked() {
    let scratch = Scratch::new();
    fs::create_dir(scratch.path("isa")).unwrap();
    assert_has(&scratch.save("isa/isa.toml", OUTPUTS).refusal("gen --check", 1), "words.h is missing");
    scratch.stdout("gen");
    let header = scratch.stdout("gen words.isa --lang c --prefix w");
    assert_eq!(scratch.read("words.h"), header.as_bytes());
    assert_has(&String::from_utf8(scratch.read("words.rs")).unwrap(), "::isa_runtime::");
    // A checkout on Windows has other line ends.
    assert_eq!(scratch.save("words.h", header.replace('\n', "\r\n")).stdout("gen --check"), "2 files, up to date\n");

    let refusal = scratch.save("words.isa", WORDS.replace("value", "number")).refusal("gen --check", 1);
    assert!(refusal.contains("words.h differs") && refusal.contains("words.rs differs"), "{refusal}");
    assert_has(&scratch.refusal("gen words.isa --lang c --prefix w -o words.h --check", 1), "words.h differs");
}

#[test]
fn a_mistaken_output_writes_nothing() {
    let scratch = Scratch::new();
    fs::create_dir(scratch.path("isa")).unwrap();
    for (from, to, status, message) in [
        ("\"rust\"", "\"go\"", 1, "isa.toml:13:11"),
        ("runtime =", "prefix =", 1, "only C takes a prefix"),
        ("words.rs", "words.isa", 2, "overwrite the input"),
        ("words.rs", "isa/isa.toml", 2, "overwrite the input"),
    ] {
        assert_has(&scratch.save("isa/isa.toml", OUTPUTS.replace(from, to)).refusal("gen", status), message);
        assert!(!scratch.path("words.h").exists());
    }
}

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn model(scratch: &Scratch, isa: &str) -> Value {
    serde_json::from_str(&scratch.stdout(&format!("gen --lang json {isa}"))).unwrap()
}

#[test]
fn the_model_says_where_bits_and_lines_stand() {
    let scratch = Scratch::new();
    let model = model(scratch.save("tiny.isa", include_str!("../../../docs/examples/tiny.isa")), "tiny.isa");
    let sub = &model["instructions"][1];
    assert_eq!(
        json!([sub["name"], sub["mask"], sub["value"], sub["format"]]),
        json!(["sub", "0xfc00", "0x0400", "Binary"])
    );
    assert_eq!(json!([sub["doc"], sub["source"]]), json!(["Subtracts.", { "file": "tiny.isa", "line": 18 }]));
    let binary = model["formats"].as_array().unwrap().iter().find(|format| format["name"] == "Binary").unwrap();
    let src = &binary["fields"][1];
    assert_eq!(json!([src["name"], src["type"], src["bits"]]), json!(["src", "Reg", [{ "low": 4, "width": 4 }]]));
}

#[test]
fn the_manual_has_every_key_of_the_model() {
    fn check(value: &Value, page: &str) {
        value.as_array().into_iter().flatten().for_each(|each| check(each, page));
        for (key, inner) in value.as_object().into_iter().flatten() {
            assert!(page.contains(&format!("`{key}`")), "docs/json.md lacks `{key}`");
            // The keys of these are names from the description.
            if !["attributes", "counts"].contains(&key.as_str()) {
                check(inner, page);
            }
        }
    }
    let page = fs::read_to_string(repository().join("docs/json.md")).unwrap();
    ["pica200", "midgard"].into_iter().for_each(|isa| check(&model(&Scratch::new(), isa), &page));
}

#[test]
#[ignore = "needs Python"]
fn a_script_names_the_corpus_from_the_model_alone() {
    for (isa, least) in [("pica200", 700), ("valhall", 248)] {
        let scratch = Scratch::new();
        scratch.stdout(&format!("gen --lang json {isa} -o model.json"));
        let mut script = Command::new("python3");
        script.arg(repository().join("isa-cli/tests/cli/name_corpus.py")).arg(scratch.path("model.json"));
        let output = script.current_dir(repository().join("tests/corpus")).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        assert!(String::from_utf8(output.stdout).unwrap().trim().parse::<usize>().unwrap() >= least);
    }
}
