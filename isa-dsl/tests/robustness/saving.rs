//! Files mean the same however an editor saves them, and what is pasted from a wiki works or gets its cure.

use std::fs;

use isa_dsl::source::decode_text;
use isa_dsl::{Description, Origin};

use crate::compile;

const REGISTERS: &str = "/// Größe: 4 – 漢字.
enum Reg : 4 {
    0-0xe => general | \"r{}\"  /// Any.
    0xf   => stack   | \"sp\"   // «last»
}
";
const ROOT: &str = "//! A toy.
use \"les régistres.isa\"

format Load : 16 {
    0-3   dst  Reg
    4-11  value
    12-15 = 0xa
    text \"load {dst}, {value:#x}\"
}
code Load
test 0xabcf = \"load sp, 0xbc\"
";
const ASSEMBLY: &str = "; Größe – 漢字
start:
    load sp, 0xbc  // «first»
    load r1, 0xe   /* second */
    .bytes 0xab, 0xcd
";
const CODE: [u8; 6] = [0xcf, 0xab, 0xe1, 0xa0, 0xab, 0xcd];

/// `text` as various editors would save it.
fn savings(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect();
    let upper_hex = ["0xabcf", "0xe", "0xf", "0xcd"]
        .iter()
        .fold(text.to_owned(), |text, number| text.replace(number, &number.to_uppercase()));
    vec![
        ("LF", text.into()),
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("byte-order mark", format!("\u{feff}{text}").into()),
        ("tabs", text.replace("  ", "\t").into()),
        ("no-break spaces", text.replace("  ", "\u{a0}").into()),
        ("no final newline", text.trim_end().into()),
        ("trailing blanks", text.replace('\n', " \t\n").into()),
        ("upper-case hex", upper_hex.into()),
        ("UTF-16LE", utf16(u16::to_le_bytes)),
        ("UTF-16BE", utf16(u16::to_be_bytes)),
    ]
}

fn compile_saved(root: &[u8], registers: &[u8]) -> Result<Description, isa_dsl::Diagnostics> {
    let folder = tempfile::Builder::new().prefix("mes données ").tempdir().unwrap();
    fs::write(folder.path().join("un jouet é.isa"), root).unwrap();
    fs::write(folder.path().join("les régistres.isa"), registers).unwrap();
    Description::compile(&Origin::File(folder.path().join("un jouet é.isa")), None)
}

#[test]
fn descriptions_mean_the_same() {
    for ((how, root), (_, registers)) in savings(ROOT).into_iter().zip(savings(REGISTERS)) {
        let description = compile_saved(&root, &registers).expect(how);
        assert_eq!(description.assemble("test.s", ASSEMBLY).expect(how).program.code, CODE, "{how}");
        let reg = description.model().formats.iter().find(|format| format.about.name == "Reg").unwrap();
        assert_eq!((&*reg.about.doc, &*reg.variants[0].about.doc), ("Größe: 4 – 漢字.", "Any."), "{how}");
    }
}

#[test]
fn assembly_means_the_same() {
    let description = compile_saved(ROOT.as_bytes(), REGISTERS.as_bytes()).unwrap();
    for (how, bytes) in savings(ASSEMBLY) {
        let text = String::from_utf8(bytes).or_else(|error| decode_text(error.as_bytes())).unwrap();
        assert_eq!(description.assemble("test.s", &text).expect(how).program.code, CODE, "{how}");
    }
}

#[test]
fn other_encodings_are_refused_by_name() {
    let unmarked: Vec<u8> = ROOT.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, words) in [
        (&unmarked[..], "UTF-16"),
        (b"// \xe9\nuse \"//Gr\xf6\xdfe\"", "line 2 is not UTF-8 text at column 10"),
        (b"\xff\xfea", "UTF-16"),
    ] {
        let message = compile_saved(bytes, b"").unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn comments_and_prose_may_have_any_bytes() {
    let root = [b"//! Gr\xf6\xdfe \"\n// \x96\n", ROOT.as_bytes()].concat();
    let description = compile_saved(&root, &[b"/// caf\xe9\n", REGISTERS.as_bytes()].concat()).unwrap();
    assert_eq!(description.assemble("test.s", ASSEMBLY).unwrap().program.code, CODE);
}

#[test]
fn a_range_may_run_from_high_to_low() {
    compile("format W : 8 { 7-4 high; 3-0 low; text \"{high} {low} {self[5-4]}\" }\ntest W 0x61 = \"6 1 2\"").unwrap();
    compile("enum E : 4 { 7-4 => r | \"r{}\" }\ntest E 5 = \"r1\"").unwrap();
}

#[test]
fn look_alikes_get_their_cure() {
    for (text, cure) in [
        ("format W : 8 { 0–7 a }", "write `-`"),
        ("enum E : 8 { 0–7 => a }", "write `-`"),
        ("format W : 8 { 0-7 a; b = a − 1 }", "write `-`"),
        ("format W : 8 { 0-7 a; text “w” }", "write `\"`"),
        ("format W : 8 { 0-7 a; text “w {a}” }", "write `\"`"),
        ("format W : 8 {\n0-7 a\ntext \"w {a}”\n}", "write `\"`"),
        ("enum E : 8 { 0-7 => r | “r{}” }", "write `\"`"),
        ("use ‘other.isa’", "write `\"`"),
        ("enum E : 8 { 0 → a }", "write `=>`"),
        ("format W : 8 { 0-7\u{202f}a }", "write a plain space"),
        ("\u{200b}format W : 8 { 0-7 a }", "write a plain space"),
        ("format W : 8 { 7:0 a }", "a range is written `4-7`"),
        ("format W : 8 { 0..7 a }", "a range is written `4-7`"),
    ] {
        let message = compile(text).unwrap_err().to_string();
        assert!(message.contains(cure), "{message}");
    }
}
