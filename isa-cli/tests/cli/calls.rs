//! Arguments, exit statuses, help and colour.

use snapbox::cmd::Command;

use crate::{Scratch, WORDS, assert_has};

const REVISED: &str = "revision old\nrevision new
format Word : 8 {\n0-7 value\n@old text \"old {value}\"\n@new text \"new {value}\"\n}\ncode Word\n";

#[test]
fn a_wrong_call_has_status_2() {
    let scratch = Scratch::new();
    scratch.save("code.bin", [0; 4]).save("revised.isa", REVISED);
    for (arguments, message) in [
        ("", "Usage:"),
        ("disasm code.bin", "--isa"),
        ("disasm --isa pica20 code.bin", "did you mean `pica200`?"),
        ("disasm --isa pica code.bin", "did you mean `pica200`?"),
        ("disasm --isa revised.isa@nwe code.bin", "nwe"),
        ("disasm --isa words.isa --address ten code.bin", "such as 4096 or 0x1000"),
        ("disasm --isa words.isa --address 0xffffffffffffffff code.bin", "past the last address"),
        ("disasm --isa words.isa --section .text code.bin", "`--section` is for an ELF file"),
        ("disasm --isa words.isa --input shbin code.bin", "needs a pool `descriptors`"),
        ("disasm --isa pica200 --pool literals=code.bin code.bin", "it has `descriptors`"),
        ("asm --isa words.isa code.s", "--output"),
    ] {
        assert_has(&scratch.refusal(arguments, 2), message);
    }
}

#[test]
fn wrong_input_has_status_1() {
    let scratch = Scratch::new();
    scratch.save("latin1.s", b"word 1 ; caf\xe9\nword\xa02\n").save("wrong.s", "word 1\nwrod 2\n");
    for (arguments, message) in [
        ("disasm --isa words.isa missing.bin", "cannot read missing.bin"),
        ("disasm --isa words.isa .", "cannot read ."),
        ("check missing.isa", "missing.isa"),
        ("asm --isa words.isa latin1.s -o out.bin", "line 2 is not UTF-8 text at column 5"),
        ("asm --isa words.isa wrong.s -o out.bin", "wrong.s:2:1"),
    ] {
        assert_has(&scratch.refusal(arguments, 1), message);
    }
}

#[test]
fn check_reports_every_file_and_revision() {
    let scratch = Scratch::new();
    scratch.save("revised.isa", REVISED).save("typo.isa", WORDS.replace("code Word", "code Wrod"));
    scratch.save("stale.isa", format!("{REVISED}@old test 0x01 => \"new 1\"\n"));
    let run = scratch.run("check typo.isa revised.isa stale.isa").code(1).stdout_eq("revised.isa: ok (old, new)\n");
    let messages = String::from_utf8_lossy(&run.get_output().stderr);
    assert_has(&messages, "typo.isa:2");
    assert_has(&messages, "stale.isa:9");
    assert_eq!(scratch.stdout("check stale.isa@new"), "stale.isa: ok (new)\n");
}

#[test]
fn a_revision_follows_the_last_at_sign() {
    let scratch = Scratch::new();
    scratch.save("me@home.isa", REVISED);
    assert_has(&scratch.disassemble("me@home.isa", &[7]), "new 7");
    assert_has(&scratch.disassemble("me@home.isa@old", &[7]), "old 7");
}

#[test]
fn a_dash_is_a_standard_stream() {
    let scratch = Scratch::new();
    let pipe =
        |arguments, input: &[u8]| Command::from_std(scratch.command(arguments)).stdin(input).output().unwrap().stdout;
    let listing = pipe("disasm --isa words.isa -", b"\x01\x02\x03\xff");
    assert_has(&String::from_utf8_lossy(&listing), "word 0xff030201");
    assert_eq!(pipe("asm --isa words.isa - -o -", &listing), b"\x01\x02\x03\xff");
}

#[test]
fn every_subcommand_has_an_example_and_is_completed() {
    let scratch = Scratch::new();
    let (help, completions) = (scratch.stdout("--help"), scratch.stdout("completions fish"));
    let listed =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).map_while(|line| line.split_whitespace().next());
    let names: Vec<_> = listed.filter(|&name| name != "help").collect();
    assert!(names.contains(&"disasm"));
    for name in names {
        let help = scratch.stdout(&format!("{name} --help"));
        assert_has(help.split_once("Example").unwrap_or_default().1, &format!("isa {name}"));
        assert_has(&completions, &format!("-a \"{name}\""));
    }
}

#[test]
fn colour_is_off_in_a_pipe_unless_it_is_asked_for() {
    let scratch = Scratch::new();
    scratch.save("code.bin", [0; 4]);
    assert!(!scratch.stdout("disasm --isa words.isa code.bin").contains('\x1b'));
    assert!(scratch.stdout("disasm --isa words.isa --color always code.bin").contains('\x1b'));
    assert!(!scratch.refusal("check missing.isa", 1).contains('\x1b'));
    assert!(scratch.refusal("check --color always missing.isa", 1).contains('\x1b'));
}

#[test]
fn offsets_bits_and_addresses_still_assemble() {
    let scratch = Scratch::new();
    let listing = scratch
        .save("code.bin", b"abcdefgh")
        .stdout("disasm --isa words.isa --offsets --raw --address 0x7000 code.bin");
    assert_has(&listing, "7004");
    assert_eq!(scratch.assemble("words.isa", &listing), b"abcdefgh");
}

#[test]
fn assembly_may_be_utf16() {
    let scratch = Scratch::new();
    scratch.save("in.s", "\u{feff}word 1 ; é\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    scratch.stdout("asm --isa words.isa in.s -o out.bin");
    assert_eq!(scratch.read("out.bin"), [1, 0, 0, 0]);
}

#[test]
fn a_comment_may_have_any_bytes() {
    let scratch = Scratch::new();
    let description = [b"//! caf\xe9\n", WORDS.as_bytes()].concat();
    scratch.save("words.isa", &description).save("in.s", b"; caf\xe9\nword 1 /* \x93\n\x94 */ // \x96\n");
    scratch.stdout("asm --isa words.isa in.s -o out.bin");
    assert_eq!(scratch.read("out.bin"), [1, 0, 0, 0]);
    assert_has(
        &scratch.save("in.hex", b"00000001 # caf\xe9").stdout("disasm --isa words.isa in.hex"),
        "word 0x00000001",
    );
    scratch.save("isa.toml", b"# caf\xe9\n[[description]]\nname = \"toy\"\npath = \"words.isa\"").stdout("doc");

    scratch.save("in.s", b".fvec \"a;\xe9\" c0");
    assert_has(&scratch.refusal("asm --isa pica200 in.s -o out.bin", 1), "line 1 is not UTF-8 text at column 10");
    assert_has(&scratch.save("isa.toml", b"docs = '#\xe9'").refusal("doc", 1), "line 1 is not UTF-8 text at column 10");
    // Formatting would lose the byte.
    let unformatted = [&description[..], b"revision    only\n"].concat();
    assert_has(&scratch.save("words.isa", &unformatted).refusal("fmt words.isa", 1), "line 1 is not UTF-8");
    assert_eq!(scratch.read("words.isa"), unformatted);
}

#[test]
fn a_comment_ends_with_any_kind_of_line_end() {
    assert_eq!(Scratch::new().assemble("words.isa", "; a\rword 1 ; b\r\nword 2"), [1, 0, 0, 0, 2, 0, 0, 0]);
}

#[test]
fn gen_writes_formatted_rust_for_a_runtime_path() {
    let scratch = Scratch::new();
    let rust = scratch.stdout("gen words.isa --runtime crate::kit");
    assert_has(&rust, "\n    pub struct Word");
    assert_has(&rust, "crate::kit::");
    assert_has(&scratch.refusal("gen words.isa --runtime 1+1", 2), "no Rust path");
}
