use std::fs;

use serde_json::{Value, json};

use crate::{Scratch, TOY, assert_has, repository};

/// In `code/a.bin`: `add r1, r2`, `sub r3, r3`, `jump 0x0`, a word of no opcode, and `add r10, sp`.
fn scratch() -> Scratch {
    let scratch = Scratch::new();
    scratch.save("code/a.bin", [0x0021_u16, 0x0433, 0xf3ef, 0x0800, 0x00fa].map(u16::to_le_bytes).concat());
    scratch
}

fn found(scratch: &Scratch, arguments: &[&str]) -> Vec<Value> {
    let lines = scratch.text(&[&["find", "--format", "json"], arguments].concat());
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_kind_of_query_finds_its_instructions() {
    let scratch = scratch();
    let cases: [(&[&str], &[u64]); 10] = [
        (&["-m", "add"], &[0, 8]),
        (&["-m", "SUB,j*"], &[2, 4]),
        (&["-b", "10-15=0x02"], &[6]),
        (&["-b", "0x0xx3"], &[2]),
        (&["-b", "0x8000/0x8000"], &[4]),
        (&["-r", "r1"], &[0]),
        (&["-w", "dst == src"], &[2]),
        (&["-w", "src == stack"], &[8]),
        (&["-w", "distance < 0 && target == 0"], &[4]),
        (&["-m", "add", "-w", "dst > 1"], &[8]),
    ];
    for (query, offsets) in cases {
        let found = found(&scratch, &[&["--isa", "toy.isa", "code"], query].concat());
        assert_eq!(found.iter().map(|each| each["offset"].as_u64().unwrap()).collect::<Vec<_>>(), offsets, "{query:?}");
    }
}

#[test]
fn a_match_has_its_file_and_offset() {
    let (scratch, query) = (scratch(), ["--isa", "toy.isa", "-m", "sub", "code/a.bin"]);
    assert_eq!(scratch.text(&[&["find"], &query[..]].concat()), "code/a.bin +0x2  sub r3, r3\n");
    let expected = json!({
        "file": "code/a.bin", "offset": 2, "address": 2, "slot": null, "raw": "0x0433", "mnemonic": "sub",
        "text": "sub r3, r3",
    });
    assert_eq!(found(&scratch, &query), [expected]);
}

#[test]
fn in_bundles_it_finds_as_many_as_mesa_lists() {
    let folder = repository("tests/corpus/bifrost-v7");
    let paths = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
    let lists =
        paths.filter(|path| path.extension() == Some("ops".as_ref())).map(|path| fs::read_to_string(path).unwrap());
    let expected: usize = lists.map(|list| list.split_whitespace().filter(|&name| name == "FRSQ").count()).sum();
    let found = found(&Scratch::new(), &["--isa", "bifrost", "-m", "FRSQ", folder.to_str().unwrap()]);
    assert!(expected > 5 && found.iter().all(|each| each["slot"].as_str().unwrap().ends_with(".add")));
    assert_eq!(found.len(), expected);
}

#[test]
fn a_bad_query_is_refused_with_its_cause() {
    let scratch = scratch();
    for (option, value, cause) in
        [("-w", "dst = 1", "`==` compares"), ("-w", "dts == 1", "`dst`"), ("-b", "0-1=7", "does not fit 2 bits")]
    {
        assert_has(&scratch.refusal(&["find", "--isa", "toy.isa", option, value, "code"], 2), cause);
    }
}

#[test]
fn a_failing_test_is_only_a_warning_to_the_commands_that_read_code() {
    let scratch = scratch();
    scratch.save("toy.isa", format!("{TOY}test 0x0021 = \"sub r1, r2\"\n"));
    for command in [&["find", "-m", "add"][..], &["survey"], &["disasm"], &["explain", "--offset", "0", "--file"]] {
        let outcome = scratch.run(&[command, &["code/a.bin", "--isa", "toy.isa"]].concat()).success();
        let [printed, said] =
            [&outcome.get_output().stdout, &outcome.get_output().stderr].map(|bytes| String::from_utf8_lossy(bytes));
        assert!(printed.contains("add") && said.starts_with("warning: toy.isa:"), "{command:?}: {printed}{said}");
    }
    scratch.run(&["check", "toy.isa"]).code(1);
}
