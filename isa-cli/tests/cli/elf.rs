//! ELF files: one built here field by field, and those that `llvm-mc` made of the sources in `objects`.

use crate::{Scratch, WORDS, assert_has};

const MARKED: &[u8] = include_bytes!("objects/marked.o");
const RV32: &[u8] = include_bytes!("objects/rv32.o");

const CODE: u32 = 0x6;
const DATA: u32 = 0x3;
/// Where `sample` keeps the offset of its section headers, and the bytes in each.
const SECTION_HEADERS: usize = 0x20;
const SECTION_HEADER_BYTES: usize = 40;

fn words(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// A 32-bit executable with two sections of code and one of data.
fn sample() -> Vec<u8> {
    let mut strings = vec![0];
    let mut string = |text: &str| {
        strings.extend(text.bytes().chain([0]));
        (strings.len() - text.len() - 1) as u32
    };
    let (function, label) = (0x12, 0x00);
    let symbols = [
        ("alias", 0x2000, label, 2),
        ("start", 0x2000, function, 2),
        ("$x", 0x1000, label, 1),
        ("evil\x1b[2J;", 0x2004, function, 2),
    ];
    let mut table = vec![0; 16];
    for (name, address, info, section) in symbols {
        table.extend(words(&[string(name), address, 0, info | section << 16]));
    }
    let names = [".init", ".text", ".data", ".symtab", ".strtab"].map(string);
    // The type, flags, address and content of each.
    let sections = [
        (1, CODE, 0x1000, words(&[1])),
        (1, CODE, 0x2000, words(&[2, 3])),
        (1, DATA, 0x3000, words(&[4])),
        (2, 0, 0, table),
        (3, 0, 0, strings),
    ];
    let (mut body, mut headers) = (Vec::new(), vec![0; SECTION_HEADER_BYTES]);
    for (name, (kind, flags, address, content)) in names.into_iter().zip(sections) {
        let (link, entry) = if kind == 2 { (5, 16) } else { (0, 0) };
        headers.extend(words(&[
            name,
            kind,
            flags,
            address,
            52 + body.len() as u32,
            content.len() as u32,
            link,
            0,
            1,
            entry,
        ]));
        body.extend(content);
    }
    body.resize(body.len().next_multiple_of(4), 0);
    let header = words(&[
        0x464c457f,
        0x010101,
        0,
        0,
        2 | 243 << 16,
        1,
        0,
        0,
        52 + body.len() as u32,
        0,
        52,
        40 << 16,
        6 | 5 << 16,
    ]);
    [header, body, headers].concat()
}

/// `sample`, with word `field` of the header of `.text` changed.
fn with_text_field(field: usize, value: u32) -> Vec<u8> {
    let mut file = sample();
    let headers = u32::from_le_bytes(*file[SECTION_HEADERS..].first_chunk().unwrap()) as usize;
    file[headers + 2 * SECTION_HEADER_BYTES + 4 * field..][..4].copy_from_slice(&value.to_le_bytes());
    file
}

#[test]
fn the_listing_has_the_symbols_and_gives_back_the_code() {
    let scratch = Scratch::new();
    let listing = scratch.disassemble("words.isa", &sample());
    let lines: Vec<_> = listing.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let init = [".section .init", ".org 0x1000", "word 0x00000001"];
    let text =
        [".section .text", ".org 0x2000", "start:", "alias:", "word 0x00000002", "evil__2J_:", "word 0x00000003"];
    assert_eq!(lines, [&init[..], &text].concat());
    assert_eq!(scratch.assemble("words.isa", &listing), words(&[1, 2, 3]));
}

#[test]
fn records_tile_the_code_and_keep_their_addresses() {
    let records = Scratch::new().save("a.out", sample()).records("--isa words.isa a.out");
    let places: Vec<_> = records
        .iter()
        .map(|each| format!("{} {} {} {}", each["offset"], each["address"], each["section"], each["symbol"]))
        .collect();
    assert_eq!(places, [r#"0 4096 ".init" null"#, r#"4 8192 ".text" "start""#, r#"8 8196 ".text" "evil__2J_""#]);
}

#[test]
fn any_section_may_be_asked_for() {
    let scratch = Scratch::new();
    let listing = scratch.save("a.out", sample()).stdout("disasm --isa words.isa --section .data a.out");
    assert_eq!(scratch.assemble("words.isa", &listing), words(&[4]));
    assert_has(&scratch.refusal("disasm --isa words.isa --section .txt a.out", 2), "its code is in .init, .text");
}

#[test]
fn mistakes_in_any_section_have_the_files_line_numbers() {
    let scratch = Scratch::new();
    scratch.save("in.s", ".section a\nwrong\n/*\n.section no\n*/\n.section b\nword 1\nwrong\n");
    let messages = scratch.refusal("asm --isa words.isa in.s -o out.bin", 1);
    assert_eq!(messages.matches("error").count(), 2, "{messages}");
    assert_has(&messages, "in.s:2:1");
    assert_has(&messages, "in.s:8:1");
}

#[test]
fn a_damaged_file_is_refused() {
    let scratch = Scratch::new();
    for (file, message) in [
        (with_text_field(4, 0xffff_0000), "section .text lies outside the file"),
        (with_text_field(5, 0xffff_ffff), "section .text lies outside the file"),
        (sample()[..100].to_vec(), "section header"),
        (sample()[..4].to_vec(), "not a sound ELF file"),
    ] {
        let refusal = scratch.save("a.out", file).refusal("disasm --isa words.isa a.out", 1);
        assert_has(&refusal, message);
        assert_has(&refusal, "`--input raw`");
        scratch.stdout("disasm --isa words.isa --input raw a.out");
    }
}

/// The lines of a listing that are not empty, with single blanks.
fn lines(listing: &str) -> Vec<String> {
    let lines = listing.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    lines.filter(|line| !line.is_empty()).collect()
}

#[test]
fn the_listing_uses_symbols_data_marks_and_relocations() {
    let scratch = Scratch::new();
    let listing = scratch.disassemble("riscv", MARKED);
    let expected = "
        .section .text
        ; beyond is at 0x11a, outside this section
        first:
        other_name:
            beq a0, a1, first ; relocation: elsewhere
            c.jr ra
        table:
            .bytes 0x13, 0x05, 0x15, 0x00
            c.nop
        stub:
            ; offset 0xc: cut off by a symbol
            .raw16 0x0013
        second:
            addi a0, a1, 1000
            .bytes 0x13, 0x05, 0x15, 0x00
            lui a0, 0 ; relocation: table+0x8
        .section .text.a-b
        third:
            c.jr ra";
    assert_eq!(lines(&listing), lines(expected));
    // The two sections lie together, after the file's header.
    assert_eq!(scratch.assemble("riscv", &listing), MARKED[64..][..28]);
    let records = scratch.records("--isa riscv in.bin");
    let data = records.iter().filter(|record| record["cause"] == "data").map(|record| &record["offset"]);
    assert_eq!(data.collect::<Vec<_>>(), [6, 18]);
}

#[test]
fn a_section_is_found_by_its_own_name() {
    let scratch = Scratch::new();
    for name in [".text.a-b", ".text.a_b"] {
        let listing = scratch.save("in.o", MARKED).stdout(&format!("disasm --isa riscv --section {name} in.o"));
        assert_eq!(lines(&listing), [".section .text.a-b", "third:", "c.jr ra"]);
    }
}

#[test]
fn a_file_for_another_machine_class_or_byte_order_gets_a_warning() {
    let scratch = Scratch::new();
    scratch
        .save("in.o", RV32)
        .run("disasm --isa riscv in.o")
        .success()
        .stderr_eq("warning: [..]32-bit[..]64-bit[..]\n");
    for (line, warning) in [
        ("elf machine 243", ""),
        ("elf machine 243, class 32", ""),
        ("elf machine 62, class 32", "warning: [..]for machine 243[..]machine 62[..]\n"),
        ("elf machine 243; byte_order big", "warning: [..]is little-endian[..]big-endian[..]\n"),
    ] {
        scratch
            .save("toy.isa", format!("{line}\n{WORDS}"))
            .run("disasm --isa toy.isa in.o")
            .success()
            .stderr_eq(warning);
    }
    for (line, message) in [("elf machine 65536", "at most 65535"), ("elf machine 1, class 2", "32 or 64")] {
        assert_has(&scratch.save("toy.isa", line).refusal("check toy.isa", 1), message);
    }
}

#[test]
fn the_names_of_pools_do_not_decide_what_a_file_is() {
    let scratch = Scratch::new();
    scratch.save("toy.isa", format!("pool descriptors[4] : 32\n{WORDS}"));
    assert_eq!(scratch.disassemble("toy.isa", &sample()), scratch.disassemble("words.isa", &sample()));
}

fn archive(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut file = b"!<arch>\n".to_vec();
    for (name, bytes) in members {
        file.extend(format!("{:<48}{:<10}`\n", format!("{name}/"), bytes.len()).bytes().chain(bytes.iter().copied()));
        file.resize(file.len().next_multiple_of(2), b'\n');
    }
    file
}

#[test]
fn an_archive_is_listed_member_by_member() {
    let scratch = Scratch::new();
    let one = scratch.disassemble("riscv", MARKED);
    let both = scratch.disassemble("riscv", &archive(&[("a.o", MARKED), ("b.o", MARKED)]));
    assert_eq!(both, format!("; member a.o\n{one}\n; member b.o\n{one}"));
    assert_eq!(scratch.assemble("riscv", &both), MARKED[64..][..28].repeat(2));
    assert_eq!(scratch.records("--isa riscv --section .text.a-b in.bin")[1]["member"], "b.o");

    scratch.save("in.a", archive(&[("notes.txt", b"odd"), ("a.o", MARKED)]));
    scratch.run("disasm --isa riscv in.a").success().stderr_eq("warning: [..]notes.txt is no ELF file[..]\n");
    for (file, message) in [
        (archive(&[("notes.txt", b"odd")]), "no member of the archive is an ELF file"),
        (archive(&[("a.o", &MARKED[..100])]), "member a.o is not a sound ELF file"),
        (archive(&[("a.o", MARKED)])[..200].to_vec(), "not a sound archive"),
        (b"!<thin>\n".to_vec(), "thin archive"),
    ] {
        assert_has(&scratch.save("in.a", file).refusal("disasm --isa riscv in.a", 1), message);
    }
}

/// What is remembered of a word in one section must not bring that section's labels into the next.
#[test]
fn equal_words_take_the_labels_of_their_own_section() {
    let scratch = Scratch::new();
    scratch.save("jump.isa", "format Jump : 32 { 0-31 to; target label(1) = to; text \"jump {target}\" }\ncode Jump");
    let dump = "Contents of section a:\n 0000 08000000 08000000\nContents of section b:\n 0010 08000000\n";
    let listing = scratch.save("in.hex", dump).stdout("disasm --isa jump.isa in.hex");
    assert_eq!(scratch.assemble("jump.isa", &listing), words(&[8, 8, 8]));
}
