//! Rows of several widths, optional tails, and addresses that count words.

use isa_dsl::{Code, ListingOptions, Program};

use crate::{assemble, assert_refused, compile, listed, mistakes, noise};

const GPU: &str = r#"
fields Short : 16 { 8-15 count; rest unused }
fields Long : 48 {
    7 long
    8-11,32-35 dst
    16-23,40-47 distance signed
    rest unknown
    tail 32-47 if long
    target label(1) = end + distance
}
enum Instruction : 48 {
    0-6 => name | format | text
    1   => wait | Short  | "wait {count}"
    2   => clear | Long  | "clear r{dst}"
    3   => jump | Long   | "jump {target}"
}
code Instruction
"#;

#[test]
fn the_assembler_takes_the_shortest_form() {
    let gpu = compile(GPU);
    assert_eq!(assemble(&gpu, "wait 5\nclear r15\nclear r16"), [1, 5, 2, 15, 0, 0, 0x82, 0, 0, 0, 1, 0]);
    assert_eq!(assemble(&gpu, "jump x\n.zero 255\nx:")[..4], [3, 0, 255, 0]);
    assert_eq!(assemble(&gpu, "jump x\n.zero 256\nx:")[..6], [0x83, 0, 0, 0, 0, 1]);
    assert_eq!(assemble(&gpu, "x: jump x"), [0x83, 0, 0xfa, 0, 0, 0xff]);
    assert_refused(&gpu, "clear r256", "`r256` does not fit");
    assert_refused(&gpu, "wait 256", "`256` does not fit");
}

#[test]
fn a_listing_keeps_a_needless_tail_and_a_cut_off_word() {
    let gpu = compile(GPU);
    let code = [0x82, 3, 0, 0, 0, 0, 2, 3, 0, 0, 1, 9, 0x82, 3, 0, 0];
    assert_eq!(listed(&gpu, &code), ["clear r3 {.size=6}", "clear r3", "wait 9", ".raw16 0x0382", ".raw16 0x0000"]);
    let likely: Vec<u8> = noise(3000).into_iter().map(|byte| byte & 0x83).collect();
    let lines = listed(&gpu, &likely);
    assert!(["wait", "clear", "jump"].iter().all(|name| lines.iter().any(|line| line.starts_with(name))));
    assert!(!lines.iter().any(|line| line.starts_with(';') && !line.contains("cut off")), "{lines:?}");
}

#[test]
fn a_narrow_row_is_the_first_bytes_in_either_byte_order() {
    compile(
        r#"byte_order big
        format One : 8 { 0-3 n; text "one {n} {self:#x}" }
        format Three : 24 { 0-7 low; 8-14 high; 15 last; 16-19 unused; tail 0-7 if !last; text "three {high}, {low}" }
        enum Instruction : 24 { 20-23 => name | format; 1 => one | One; 2 => three | Three }
        code Instruction
        test bytes "15 20 85 20 05 07" = "one 5 0x15", "three 5, 0", "three 5, 7""#,
    );
}

#[test]
fn a_word_ends_at_its_first_absent_tail() {
    compile(
        r#"format Number : 24 {
            0-6,8-14,16-23 value; 7 more; 15 most
            tail 8-15 if more
            tail 16-23 if most
            text "n {value}"
        }
        code Number
        test bytes "7f 80 01 80 80 01" = "n 127", "n 128", "n 16384""#,
    );
}

#[test]
fn a_size_that_cannot_be_found_is_a_mistake() {
    let word = |line: &str| format!("format W : 24 {{ 0 a; 1 b; 2-7 c; 8-22 d; 23 e; text \"w\"\n{line} }}\n");
    let table = |row: &str| {
        format!("format N : 8 {{ rest unused; text \"n\" }}\nenum T : 16 {{ 0-1 | 8 | if => name | format\n{row} }}")
    };
    for (text, reason) in [
        (word("tail 12-23 if a"), "a tail is whole bytes"),
        (word("tail 0-23 if a"), "a tail is whole bytes"),
        (word("tail 8-15 if a"), "a tail ends the word"),
        (word("tail 8-23 if c"), "one bit that lies before"),
        (word("tail 8-23 if e"), "one bit that lies before"),
        (word("tail 8-15 if a; tail 16-23 if a"), "a bit of its own"),
        (word("tail 8-23 if a") + "format X : 24 { 0-23 w W }", "only `code` can list it"),
        (word("tail 8-23 if a") + "address_unit 3\ncode W", "`W` can have 1 byte"),
        ("address_unit 0".to_owned(), "an address counts 1 to"),
        (table("1 | 1 | => n | N"), "tests bits past them"),
        (table("1 | _ | here > 4 => n | N"), "only on its own bits"),
    ] {
        let shown = mistakes(&text);
        assert!(shown.contains(reason), "{text}\n{shown}");
    }
}

#[test]
fn addresses_may_count_words() {
    let dsp = compile(
        r#"address_unit 2
        format Goto : 16 { 0-11 place; 12-15 = 0xa; target label(2) = place * 2; text "goto {target:#x}" }
        code Goto"#,
    );
    let source = ".org 0x100\nfirst: goto last\ngoto first + 1\n.raw last, ., last - first\n.org 0x106\nlast:";
    let program = dsp.assemble("test.s", source).unwrap().program;
    assert_eq!((program.address, &program.code[..]), (0x200, &[6, 0xa1, 1, 0xa1, 6, 1, 3, 1, 6, 0, 0, 0][..]));
    let (mut options, mut listing) = (ListingOptions::default(), Vec::new());
    options.offsets = true;
    dsp.write_listing(&program, &options, &mut listing).unwrap();
    let listing = String::from_utf8(listing).unwrap();
    assert!(listing.starts_with(".org 0x100\n/* 0100 */") && listing.contains("/* 0105 */"), "{listing}");
    assert_refused(&dsp, ".bytes 1\nodd: .raw odd", "`odd` lies within the 2 bytes");

    let mut odd = Program::new([0, 0xa0]);
    odd.address = 7;
    assert_eq!(dsp.assemble("test.s", &dsp.disassemble(&odd)).unwrap().program, odd);
}

#[test]
fn an_optional_part_of_a_slot_is_a_warning() {
    let warnings = |layout: &str| {
        let bundle = format!(
            "format W : 16 {{ 0-15 a; text \"op {{a}}\" }}
            bundle B : 8 {{ op w W; text \".b\"; piece Head : 8 {{ 0-7 = has(w) }}; layout {{ Head {layout} }} }}"
        );
        compile(&bundle).model().warnings.iter().map(|warning| warning.code).collect::<Vec<_>>()
    };
    assert_eq!(warnings("w[0-7] w[8-15]?"), [Code::NoEffect]);
    assert_eq!(warnings("w[0-7]? w[8-15]?"), []);
}
