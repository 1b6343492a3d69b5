use std::collections::BTreeMap;
use std::fs;

use serde_json::Value;

use crate::{PACKETS, Scratch, TOY, assert_has, bundled_files, noise, repository, rows};

fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn corpus(folder: &str) -> String {
    repository("tests/corpus").join(folder).display().to_string()
}

/// Pastes the row of every unknown opcode of `code`, and checks that the description compiles and then knows them.
#[track_caller]
fn paste_all(scratch: &Scratch, isa: &str, code: &str) -> Value {
    let before = scratch.json(&["survey", "--isa", isa, code]);
    let mut unknown = before["unknown_opcodes"].as_array().unwrap().clone();
    assert!(!unknown.is_empty() && before["unlisted"] == 0, "{isa}");
    unknown.sort_by_key(|each| std::cmp::Reverse(each["after"]["line"].as_u64()));
    for each in &unknown {
        let file = each["after"]["file"].as_str().unwrap();
        let text = scratch.read(file);
        let mut lines: Vec<&str> = text.lines().collect();
        lines.insert(each["after"]["line"].as_u64().unwrap() as usize, each["row"].as_str().unwrap());
        scratch.save(file, lines.join("\n"));
    }
    scratch.text(&["check", isa.split('@').next().unwrap()]);
    let after = scratch.json(&["survey", "--isa", isa, code]);
    assert_eq!(after["unknown_instructions"], 0, "{isa}: {}", after["unknown_opcodes"]);
    assert_eq!(after["instructions"], before["instructions"]);
    before
}

fn with_bundled() -> Scratch {
    let scratch = Scratch::new();
    bundled_files().for_each(|(path, text)| _ = scratch.save(path, text));
    scratch
}

#[test]
fn everything_unknown_is_ranked_with_a_place_to_look() {
    let scratch = Scratch::new();
    scratch.save("a.bin", words(&[0x0012, 0x0800, 0x041e, 0x0134]));
    scratch.save("b.bin", [words(&[0x1c00, 0x1c55, 0x06ee, 0x0000]), vec![0xff]].concat());
    let report = scratch.json(&["survey", "--isa", "toy.isa", "a.bin", "b.bin"]);
    let totals =
        ["files", "bytes", "decoded_bytes", "instructions", "unknown_instructions"].map(|key| report[key].as_u64());
    assert_eq!(totals, [2, 17, 10, 8, 3].map(Some));
    assert_eq!(rows(&report["undecoded"], &["bytes", "file", "offset"]), ["6 a.bin 2", "1 b.bin 8"]);
    assert_eq!(rows(&report["opcodes"], &["count", "name"]), ["3 add", "2 sub"]);
    assert_eq!(
        rows(&report["unknown_opcodes"], &["count", "mask", "value", "file", "offset", "after/line", "row"]),
        [
            "2 0xfc00 0x1c00 b.bin 0 22     0x07  => op_07 | Binary",
            "1 0xfc00 0x800 a.bin 2 22     0x02  => op_02 | Binary"
        ]
    );
    assert_eq!(
        rows(&report["unnamed_values"], &["count", "field", "type", "value", "in/0/name", "file", "offset"]),
        ["2 Binary.dst Reg 0xe sub a.bin 4", "1 Binary.src Reg 0xe sub b.bin 4"]
    );
    assert_eq!(
        rows(&report["unknown_bits"], &["count", "format", "set", "file", "offset", "place/line"]),
        ["2 Binary 8-9 a.bin 6 9"]
    );
    assert_eq!(rows(&report["unknown_bits"][0]["in"], &["name"]), ["add", "sub"]);
    assert_eq!(rows(&report["never_seen"], &["name"]), ["jump"]);

    let text = scratch.text(&["survey", "--isa", "toy.isa", "a.bin", "b.bin", "--top", "1"]);
    for part in [
        "58.8% decodes",
        "10-15 = 0x07  b.bin +0x0",
        "and 1 more",
        "\n    0x07  => op_07 | Binary\n",
        "Instruction: jump",
    ] {
        assert_has(&text, part);
    }
}

#[test]
fn bundles_have_unknown_mnemonics_and_unknown_bits_in_pieces() {
    let scratch = Scratch::new();
    scratch.save("big.isa", format!("byte_order big\n{PACKETS}"));
    scratch
        .save("little.bin", [0x51, 0x10, 0x5d, 0x20, 0x34, 0x7a, 0, 0])
        .save("big.bin", [0x10, 0x51, 0x20, 0x5d, 0x34, 0x7a, 0, 0]);
    for (isa, code) in [("packets.isa", "little.bin"), ("big.isa", "big.bin")] {
        let report = paste_all(&scratch, isa, code);
        assert_eq!(rows(&report["unknown_opcodes"], &["table", "pattern", "in/0/name", "offset"]), ["Op 7 right 2"]);
        assert_eq!(rows(&report["unknown_bits"], &["format", "set", "offset"]), ["Packet.Head 3 2"]);
        assert_eq!((&report["padding_bytes"], &report["unnamed_values"]), (&2.into(), &Value::Array(vec![])));
    }
}

#[test]
fn a_table_without_a_row_counts_only_if_the_text_needs_one() {
    let scratch = Scratch::new();
    let tables = "table { a => x; 0 => 1 }\ntable { b => y; 0 => 1 }";
    scratch.save("t.isa", format!("format W : 8 {{ 0-3 a; 4-7 b\n{tables}\ntext \"w {{x}} {{b}}\" }}\ncode W"));
    let report = scratch.save("a.bin", [0x10, 0x13, 0x03]).json(&["survey", "--isa", "t.isa", "a.bin"]);
    assert_eq!(rows(&report["unnamed_values"], &["count", "field", "value", "offset"]), ["2 W.(a) 0x3 1"]);
}

#[test]
fn in_a_folder_what_is_not_code_is_skipped_and_told() {
    let scratch = Scratch::new();
    scratch.save("all/a.bin", words(&[0])).save("all/sub/b.hex", "0x0400").save("all/notes.txt", "Some notes.\n");
    scratch
        .save("all/.git/c.bin", words(&[0]))
        .save("all/d.png", b"\x89PNG\r\n\x1a\n")
        .save("all/e", "")
        .save("all/f.hex", "zz");
    let report = scratch.json(&["survey", "--isa", "toy.isa", "all"]);
    assert_eq!(rows(&report["opcodes"], &["name"]), ["add", "sub"]);
    let reasons = rows(&report["skipped"], &["reason"]);
    assert_eq!(reasons[..4], ["hidden", "a picture", "empty", "text"]);
    assert_has(&reasons[4], "`zz`");
    assert_has(&scratch.text(&["survey", "--isa", "toy.isa", "all"]), "skipped 1 file (text)");

    assert_eq!(scratch.json(&["survey", "--isa", "toy.isa", "all/d.png"])["bytes"], 8);
    assert_has(&scratch.refusal(&["survey", "--isa", "toy.isa", "all/f.hex"], 1), "`zz`");
    assert_has(&scratch.refusal(&["survey", "--isa", "toy.isa", "nowhere"], 1), "nowhere");
    assert_has(
        &scratch.save("texts/a.md", "# A\n").refusal(&["survey", "--isa", "toy.isa", "texts"], 1),
        "found no code",
    );
}

#[test]
fn the_kinds_that_are_told_apart_are_bounded() {
    let scratch = Scratch::new();
    scratch.save(
        "wide.isa",
        TOY.replace("10-15 =>", "0-15 =>").replace("| Binary", "| None").replace("| Jump", "| None")
            + "format None : 16 { text \"{name}\"; rest unused }",
    );
    let report = scratch
        .save("a.bin", words(&(0x100..0x900).collect::<Vec<_>>()))
        .json(&["survey", "--isa", "wide.isa", "a.bin"]);
    assert_eq!((report["unknown_opcodes"].as_array().unwrap().len(), &report["unlisted"]), (1024, &1024.into()));
}

#[test]
fn pasted_rows_compile_in_tables_of_every_style() {
    let scratch = with_bundled();
    scratch.save("noise.bin", noise(1024));
    for isa in ["toy.isa", "pica200.isa", "vp1.isa", "riscv.isa"] {
        paste_all(&scratch, isa, "noise.bin");
    }
    paste_all(&scratch, "midgard.isa@notes", &corpus("midgard"));
}

#[test]
fn pasted_rows_restore_opcodes_that_were_taken_out() {
    for (isa, file, folder, taken) in [
        ("bifrost.isa", "bifrost/fma.isa", "bifrost-v7", &["=> FADD.f32 ", "=> CSEL.i32 "][..]),
        ("midgard.isa", "midgard/load-store-opcodes.isa", "midgard", &["=> LD_VARY.f32 "]),
        ("midgard.isa", "midgard/alu-opcodes.isa", "midgard", &["=> FRCP "]),
    ] {
        let scratch = with_bundled();
        // Their tests would miss them.
        for (path, text) in bundled_files() {
            let is_kept = |line: &&str| path != file || !taken.iter().any(|row| line.contains(row));
            let text = if path.contains("examples") || path.contains("tests") { "" } else { text };
            scratch.save(path, text.lines().filter(is_kept).collect::<Vec<_>>().join("\n"));
        }
        paste_all(&scratch, isa, &corpus(folder));
    }
}

/// How often Mesa's listings of the corpus have each mnemonic.
fn mesa_counts() -> BTreeMap<String, u64> {
    let mut counts = BTreeMap::new();
    for path in fs::read_dir(corpus("midgard")).unwrap().map(|entry| entry.unwrap().path()) {
        if path.extension() == Some("ops".as_ref()) {
            for name in fs::read_to_string(path).unwrap().split_whitespace() {
                *counts.entry(name.to_owned()).or_default() += 1;
            }
        }
    }
    counts
}

#[test]
fn the_midgard_notes_lack_opcodes_that_real_shaders_use() {
    let report = Scratch::new().json(&["survey", "--isa", "midgard@notes", &corpus("midgard")]);
    let unknown = report["unknown_opcodes"].as_array().unwrap();
    assert!(unknown.len() > 20 && unknown.is_sorted_by_key(|each| std::cmp::Reverse(each["count"].as_u64())));
    let mesa = mesa_counts();
    for (table, value, name) in [("Opcode", "0x6e", "SHL"), ("AccessOp", "0xe", "CUBEMAP")] {
        let found = unknown.iter().find(|each| each["table"] == table && each["value"] == value).unwrap();
        assert_eq!(found["count"], mesa[name], "{name}");
    }
}

#[test]
fn the_default_revisions_know_all_of_the_corpus() {
    for (isa, folder) in
        [("midgard", "midgard"), ("bifrost", "bifrost-v6"), ("bifrost", "bifrost-v7"), ("pica200", "pica200")]
    {
        let report = Scratch::new().json(&["survey", "--isa", isa, &corpus(folder)]);
        assert!(report["instructions"].as_u64() > Some(500), "{folder}");
        for key in ["undecoded", "unknown_opcodes"] {
            assert_eq!(report[key], Value::Array(vec![]), "{folder}");
        }
    }
}
