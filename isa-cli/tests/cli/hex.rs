//! Hex text as people paste it. The dumps are as `xxd`, `hexdump` and `gdb` print them.

use crate::{Scratch, WORDS, assert_has, shader};

/// The 32-bit words that `text` is read as.
#[track_caller]
fn words(scratch: &Scratch, options: &str, text: impl AsRef<[u8]>) -> Vec<u64> {
    let records = scratch.save("code.hex", text).records(&format!("--isa words.isa {options} code.hex"));
    records.iter().map(|record| record["ops"][0]["fields"]["value"].as_u64().unwrap()).collect()
}

#[test]
fn every_form_gives_the_same_words() {
    let scratch = Scratch::new();
    for text in [
        "31 32 ab 4e 00 00 00 88",
        "0x31,0x32,0xAB,0x4E,\r\n0x0,0x0,0x0,0X88,\r\n",
        "4eab3231 88000000",
        "\u{feff}0x4EAB3231\t// première\r\n\r\n0x8800_0000 # end  ",
        "4eab3231 ; add\n/* 12 34 */ 88000000\u{a0}",
        "0x4eab3231\r0x88000000\r",
        "[0x4eab3231u32, 0x88000000u32];",
        "static const uint32_t code[2] = {\n  0x4eab3231u, 0x88000000UL };\n",
        "unsigned char code_bin[] = {\n  0x31, 0x32, 0xab, 0x4e, 0x00, 0x00, 0x00, 0x88\n};\nunsigned int code_bin_len = 8;\n",
        r#""\x31\x32\xab\x4e\x00\x00\x00\x88""#,
        "0x880000004eab3231",
        "const uint16_t code[] = { 0x3231, 0x4eab, 0, 0x8800 };",
        "[0x3231u16, 0x4eab, 0x0, 0x8800]",
        "000000 31 32 ab 4e 00 00 00 88                          >12.N....<\n000008\n",
        "000000 4eab3231 88000000                    >12.N....<\n000008\n",
        "00000000: 3132 ab4e 0000 0088                      12.N....\n",
        "00000000: 31 32 ab 4e  12.N\n00000004: 00 00 00 88  ....\n",
        "00000000: 3132ab4e 00000088                    12.N....\n",
        "00000000: 4eab3231 88000000                    12.N....\n",
        "00000000  31 32 ab 4e 00 00 00 88                           |12.N....|\n00000008\n",
        "000000 31 32 ab 4e 00 00 00 88\n000008\n",
        "0000000 3231 4eab 0000 8800\n0000008\n",
        "000000 4eab3231 88000000\n000008\n",
        "0x1000 <main>:\t0x4eab3231\n0x1004 <main+4>:\t0x88000000\n",
    ] {
        assert_eq!(words(&scratch, "", text), [0x4eab3231, 0x88000000], "{text}");
    }
    let utf16: Vec<_> = "\u{feff}4eab3231\r\n".encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_eq!(words(&scratch, "", utf16), [0x4eab3231]);
    assert_eq!(words(&scratch, "", "# nothing\n"), [0; 0]);
}

#[test]
fn the_items_of_an_array_are_of_one_size() {
    let scratch = Scratch::new();
    assert_eq!(words(&scratch, "", "uint32_t code[] = { 0x13, 0x6f };"), [0x13, 0x6f]);
    scratch.save("code.hex", "{ 0x00150513, 0x8067 }");
    assert_has(&scratch.refusal("disasm --isa riscv code.hex", 1), "`0x8067` may be a word without its leading zeros");
}

#[test]
fn code_is_written_as_hex_under_a_hex_name() {
    let scratch = Scratch::new();
    scratch.save("code.s", "addi a0, a0, 1").run("asm --isa riscv code.s -o code.hex").success();
    assert_eq!(scratch.read("code.hex"), b"13 05 15 00\n");
}

#[test]
fn code_may_not_run_past_the_last_address() {
    let scratch = Scratch::new();
    scratch.save("code.s", ".org 0xfffffffffffffffe\naddi a0, a0, 1");
    assert_has(&scratch.refusal("asm --isa riscv code.s -o code.bin", 1), "past the last address");
}

#[test]
fn long_runs_are_bytes_even_in_a_short_last_line() {
    let text = format!("{0}\n{0}\n01000000\n", "01000000".repeat(15).split_at(60).0);
    assert_eq!(words(&Scratch::new(), "", text).last(), Some(&1));
}

#[test]
fn characters_that_look_like_hex_are_not_code() {
    assert_eq!(words(&Scratch::new(), "", "00000000: 6265 6566                                beef\n"), [0x66656562]);
}

#[test]
fn a_star_repeats_the_line_above() {
    let text = "00000000  01 00 00 00 01 00 00 00  01 00 00 00 7c 00 00 00  |............|...|\n*\n00000030\n";
    assert_eq!(words(&Scratch::new(), "", text), [1, 1, 1, 0x7c].repeat(3));
}

#[test]
fn the_last_offset_drops_the_filler_of_an_odd_size() {
    let records = Scratch::new().save("code.hex", "0000000 0201 0003\n0000003\n").records("--isa words.isa code.hex");
    assert_eq!((records.len(), &records[0]["size"]), (1, &3.into()));
}

#[test]
fn words_follow_the_descriptions_byte_order() {
    let scratch = Scratch::new();
    scratch.save("words.isa", format!("byte_order big\n{WORDS}"));
    for text in ["0x01020304", "01 02 03 04", "0102 0304", "00000000: 0102 0304  ...."] {
        assert_eq!(words(&scratch, "", text), [0x01020304], "{text}");
    }
}

#[test]
fn what_is_ambiguous_names_the_flag_that_settles_it() {
    let scratch = Scratch::new();
    for (text, flag, expected) in [
        ("0102 0304", "--hex bytes", &[0x04030201][..]),
        ("0102 0304", "--hex words", &[0x03040102]),
        ("0100000002000000", "--hex bytes", &[1, 2]),
        ("0x1, 0x88000000", "--hex 32", &[1, 0x88000000]),
        ("0x1234, 0x5678", "--hex 32", &[0x1234, 0x5678]),
        ("unsigned char code[] = { 19, 53, 21, 10 };", "--hex bytes", &[0x10215319]),
        ("[19, 53, 21, 10]", "--hex bytes", &[0x10215319]),
        ("00000000: 01000000 02000000", "--hex bytes", &[1, 2]),
        ("00000000: 01000000                             ....", "--hex bytes", &[1]),
    ] {
        assert_has(&scratch.save("code.hex", text).refusal("disasm --isa words.isa code.hex", 1), flag);
        assert_eq!(words(&scratch, flag, text), expected);
    }
}

#[test]
fn mistakes_have_a_place_and_a_cause() {
    let scratch = Scratch::new();
    for (options, text, message) in [
        ("", "00 11\n22 3g", "code.hex:2:4: `3g` is not hex"),
        ("", "00 \x1b[2J", "code.hex:1:4: `\\u{1b}` is not hex"),
        ("", "00 1 22", "code.hex:1:4: `1` has an odd number of digits"),
        ("", "00;11;22;33", "code.hex:1:3: `;` may part numbers, or start a comment"),
        ("", "00 /* 11", "never ends"),
        ("", "{ 0x00 } 0x11", "`0x11` stands outside the braces"),
        ("--hex 16", "0x12345", "`0x12345` does not fit 16 bits"),
        ("", "00000000: 0102 0304  ....\n00000008: 0102 0304  ....", "code.hex:2:1: `00000008` is not the offset"),
        ("", "00000000  01 02 03 04  |....|\n*\n", "needs a line after it"),
        ("", "00000000  01 02 03 04  |....|\n*\nffffffff00000000", "stands for more than 32 MiB"),
    ] {
        assert_has(
            &scratch.save("code.hex", text).refusal(&format!("disasm --isa words.isa {options} code.hex"), 1),
            message,
        );
    }
}

#[test]
fn only_a_flag_or_a_name_chooses_hex() {
    let scratch = Scratch::new();
    scratch.save("code.dat", "01 00 00 00\n").save("code.TXT", "01 00 00 00\n");
    assert_eq!(scratch.records("--isa words.isa code.TXT").len(), 1);
    assert_eq!(scratch.records("--isa words.isa --input hex code.dat").len(), 1);
    assert_eq!(scratch.records("--isa words.isa --input raw code.TXT").len(), 3);
    scratch.run("disasm --isa words.isa code.dat").success().stderr_eq("warning: [..]`--input hex`[..]\n");
}

#[test]
fn a_dump_of_a_container_is_that_container() {
    let (scratch, file) = (Scratch::new(), shader("ocean"));
    scratch.save("code.hex", file.iter().map(|byte| format!("{byte:02x} ")).collect::<String>());
    assert_eq!(scratch.stdout("disasm --isa pica200 code.hex"), scratch.disassemble("pica200", &file));
}

/// The address and the value of each 32-bit word that `text` is read as.
#[track_caller]
fn placed(scratch: &Scratch, options: &str, text: &str) -> Vec<(u64, u64)> {
    let records = scratch.save("code.hex", text).records(&format!("--isa words.isa {options} code.hex"));
    let place = |record: &serde_json::Value| record["address"].as_u64().or(record["offset"].as_u64()).unwrap();
    records.iter().map(|record| (place(record), record["ops"][0]["fields"]["value"].as_u64().unwrap())).collect()
}

#[test]
fn addresses_are_not_code() {
    let scratch = Scratch::new();
    for (options, text) in [
        ("", "00001000  4eab3231\n00001004  88000000\n"),
        ("", "0x1000\t0x4eab3231 # add\r\n0x1004\t0x88000000"),
        ("", "00001000,4eab3231\n00001004,88000000\n"),
        ("", "1000 31 32 ab 4e\n1004 00 00 00 88\n"),
        ("", "00001000  31 32 ab 4e 00 00 00 88"),
        ("--hex bytes", "00001000  3132ab4e\n00001004  00000088\n"),
        ("--hex bytes", "1000 3132 ab4e\n1004 0000 0088\n"),
        ("", ":041004000000008860\r\n:041000003132AB4E90\r\n:00000001FF\r\n"),
        ("", ":020000020100FB\n:080000003132ab4e0000008814\n:00000001FF"),
        (
            "",
            "\nface:     file format elf32-little\n\nContents of section .text:\n 1000 3132ab4e 00000088                    12.N....        \n",
        ),
        (
            "",
            "\nHex dump of section '.text':\n NOTE: This section has relocations against it.\n  0x00001000 3132ab4e 00000088                   12.N....\n\n",
        ),
        ("", "  0x00001000 3132ab4e 00000088                   12.N....\n"),
    ] {
        assert_eq!(placed(&scratch, options, text), [(0x1000, 0x4eab3231), (0x1004, 0x88000000)], "{text}");
        assert_eq!(placed(&scratch, &format!("{options} --address 64"), text)[1].0, 68, "{text}");
    }
}

#[test]
fn numbers_that_merely_rise_are_code() {
    let scratch = Scratch::new();
    assert_eq!(words(&scratch, "", "00000001 00000002\n00000003 00000004\n00000005 00000006"), [1, 2, 3, 4, 5, 6]);
    assert_eq!(words(&scratch, "", "02020000 4c000003\n02020001 88000000").len(), 4);
    assert_eq!(scratch.save("code.hex", "4501 00150513\n4505 00008067").records("--isa riscv code.hex").len(), 4);
    assert_eq!(words(&scratch, "", "00 00 00 00\n03 00 00 00\n06 00 00 00"), [0, 3, 6]);
    assert_eq!(words(&scratch, "", "{ 00001000 4eab3231\n00001004 88000000 }").len(), 4);
}

#[test]
fn each_section_and_each_run_of_addresses_stands_alone() {
    let scratch = Scratch::new();
    let dump = "Contents of section .a:\n 0010 62656566                             beef\nContents of section .b:\n 0000 01000000\n";
    assert_eq!(placed(&scratch, "", dump), [(0x10, 0x66656562), (0, 1)]);
    assert_eq!(placed(&scratch, "--section .b", dump), [(0, 1)]);
    let intel = ":0400000001000000FB\n:020000040800F2\n:0400000002000000FA\n:00000001FF\n";
    assert_eq!(placed(&scratch, "", intel), [(0, 1), (0x0800_0000, 2)]);
}

#[test]
fn what_would_be_misread_is_refused_whatever_the_flag() {
    let scratch = Scratch::new();
    for (text, message) in [
        ("00000000 4eab3231\n00000001 88000000\n", "code.hex:2:1: `00000001` is not the offset"),
        ("0008 4eab3231\n0012 88000000\n0016 84000000", "code.hex:2:1: `0012` is not the offset"),
        ("80000000 4eab3231\n80000004 88000000\n80000100 84000000", "code.hex:3:1: `80000100` is not the offset"),
        (
            "uint32_t code[] = {\n#if A\n0x1,\n#else\n0x2,\n#endif\n};",
            "code.hex:2:1: `#if A` leaves it to the preprocessor",
        ),
        ("0x1,\n  # ifdef A\n0x2,\n  # endif", "code.hex:2:3: `# ifdef A`"),
        ("{ 0x1,\n#include \"more.h\"\n}", "code.hex:2:1: `#include"),
        (":0400000001000000FC\n:00000001FF", "checksum"),
        (":0400000001000000FB\n", "no end-of-file record"),
        (":00000001FF\n:0400000001000000FB", "follows the end-of-file record"),
        (
            ":0400000001000000FB\n:0400020001000000F9\n:00000001FF",
            "code.hex:2:1: `:0400020001000000F9` fills 0x2 a second",
        ),
    ] {
        for flag in ["", "--hex bytes"] {
            assert_has(
                &scratch.save("code.hex", text).refusal(&format!("disasm --isa words.isa {flag} code.hex"), 1),
                message,
            );
        }
    }
    assert_eq!(words(&scratch, "", "#ifndef CODE_H\nuint32_t code[] = {\n# if in doubt\n0x1 };\n#endif"), [1]);
}
