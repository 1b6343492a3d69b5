//! What the pages say of small descriptions.

use crate::site::{Drawn, Site};

const TOY: &str = r#"
//! # Toy
//!
//! A toy.
//!
//! Source: a napkin.

enum Instruction : 16 {
    13-15 => name | format
    0     => add  | Binary  /// Adds. Wraps round.
    3     => sub  | Binary  /// Subtracts.
    14-15 => name | format
    2     => jump | Jump    /// Jumps.
}
code Instruction

test 0x6021 = "sub r1, r2"

//! # Formats

/// Erratum: the napkin has the registers the other way round.
format Binary : 16 {
    0-3   dst  Reg  /// The result.
    /// Erratum: the napkin lacks it.
    4-7   src  Reg
    8-9   unknown   /// Perhaps flags.
    10-12 unused
    default src = 1
    where dst != 7 "7 is reserved"
    warn "slow" if dst == src
    text "{name} {dst}, {src}"
}

/// Unverified: the scale.
format Jump : 16 {
    4-13,0-3 offset signed * 2
    text "{name} {offset}"
}

enum Reg : 4 {
    0-11 => general | "r{}"
    15   => stack   | "sp"
}
"#;

/// Each box as its label, its row, and its left edge and width in bits. The picture is `row_bits` wide.
fn boxes(drawn: &[Drawn], row_bits: f32) -> Vec<(&str, usize, u32, u32)> {
    let left = drawn.iter().map(|each| each.x).fold(f32::MAX, f32::min);
    let bit = (drawn.iter().map(|each| each.x + each.width).fold(0.0, f32::max) - left) / row_bits;
    let rows: std::collections::BTreeSet<u32> = drawn.iter().map(|each| each.y as u32).collect();
    let row = |each: &Drawn| rows.range(..each.y as u32).count();
    let placed =
        drawn.iter().map(|each| (&*each.label, row(each), ((each.x - left) / bit) as u32, (each.width / bit) as u32));
    let mut placed: Vec<_> = placed.collect();
    placed.sort_by_key(|&(_, row, x, _)| (row, x));
    placed
}

#[test]
fn an_instruction_has_its_declared_operands_and_flow() {
    let lines = "text \"{name} {offset}\"\nflow branch offset if offset < 0\nflow jump offset\nmodify implicit link if offset == 2";
    let text = TOY.replace("text \"{name} {offset}\"", lines) + "registers link \"lr\"";
    let page = Site::of(&text).page("instructions.md");
    page.assert_block(
        "Operands: offset (target), link (read and written, implicit, if present) · Flow: jump or branch",
    );
}

#[test]
fn an_instruction_has_its_syntax_encoding_description_and_example() {
    let page = Site::of(TOY).page("instructions.md");
    page.assert_row(&["0", "add", "Binary", "Adds."]);
    page.assert_block("Adds. Wraps round.");
    page.assert_block("sub {dst}, {src}");
    page.assert_row(&["15-13", "12-10", "9-8", "7-4", "3-0"]);
    page.assert_row(&["011", "–", "?", "src", "dst"]);
    page.assert_row(&["10", "offset[1-10]", "offset[11-14]"]);
    page.assert_block("Example: sub r1, r2 is 0x6021");
    page.assert_link("dst", "formats.md#reg");
}

#[test]
fn the_map_shows_holes_among_opcodes_of_several_widths() {
    let page = Site::of(TOY).page("instructions.md");
    page.assert_row(&["", "add", "·", "·", "sub", "jump", "jump", "·", "·"]);
}

#[test]
fn a_crowded_cell_gets_a_map_of_its_own() {
    let rows: String = (0..5).map(|minor| format!("1 | {minor} => op{minor} | \"op{minor}\"\n")).collect();
    let site = Site::of(&format!(
        "fields Bare : 16 {{ rest unused }}\nenum Op extends Bare {{\n0-1 | 8-10 => name | text\n{rows}2 | _ => other | \"other\"\n}}\n"
    ));
    let page = site.page("instructions.md");
    page.assert_row(&["", "·", "op0\n4 more", "other", "·"]);
    page.assert_link("4 more", "#where-bits-0-1--1");
    page.assert_row(&["", "op0", "op1", "op2", "op3", "op4", "·", "·", "·"]);
}

#[test]
fn an_enum_that_gives_mnemonics_has_a_map_and_instructions() {
    let site = Site::of(
        "enum Op : 2 { 0 => inc; 2 => dec }\nformat Word : 8 { 0-5 n; 6-7 op Op; name = op; text \"{op} {n}\" }\n\
         code Word\ntest 0x85 = \"dec 5\"\n",
    );
    let page = site.page("instructions.md");
    page.assert_row(&["", "inc", "·", "dec", "·"]);
    page.assert_block("dec {n}");
    page.assert_block("Example: dec 5 is 0x85");
}

#[test]
fn a_format_has_its_fields_rules_and_types() {
    let page = Site::of(TOY).page("formats.md");
    page.assert_row(&["0-3", "dst", "Reg", "The result."]);
    page.assert_row(&["4-13, 0-3", "offset", "signed × 2"]);
    page.assert_block("Default: src = 1");
    page.assert_block("Required: dst != 7 (7 is reserved).");
    page.assert_block("Warning: slow, if dst == src.");
    page.assert_row(&["Value", "Name", "Text"]);
    page.assert_row(&["0-11", "general", "r0 to r11"]);
    page.assert_block("Used by add, sub.");
}

#[test]
fn what_is_unknown_the_errata_and_the_sources_are_gathered() {
    let site = Site::of(TOY);
    let unknown = site.page("unknown.md");
    let holes = "In bits 13-15, 4 of 8 values have no instruction: 1-2, 6-7. Further bits may leave holes in 2 others.";
    unknown.assert_row(&["Instruction", &format!("{holes} See the map.")]);
    unknown.assert_row(&["Binary", "8-9", "Perhaps flags."]);
    unknown.assert_row(&["Reg", "0xc-0xe"]);
    unknown.assert_block("Jump: the scale.");
    site.page("errata.md").assert_link("Binary", "formats.md#binary");
    site.page("errata.md").assert_block("Binary, src: the napkin lacks it.");
    site.page("README.md").assert_block("Toy: a napkin.");
}

#[test]
fn a_row_without_a_text_shows_its_name_beside_those_that_have_one() {
    let site = Site::of(r#"enum Mode : 1 { 0 => plain; 1 => odd | "!" }"#);
    site.page("definitions.md").assert_row(&["0", "plain", "plain"]);
}

#[test]
fn further_spellings_join_their_row() {
    let site = Site::of(r#"enum Lane : 1 { 0 => x | "x"; 1 => y | "y"; also 0 => x | "r"; also 0 => x | "s" }"#);
    site.page("definitions.md").assert_row(&["0", "x", "x", "Also accepted: r, s"]);
}

#[test]
fn a_slice_of_a_slot_keeps_its_own_numbers_when_it_is_folded() {
    let site = Site::of(
        "bundle Wide : 8 {\nslot data : 72\ntext \".wide\"\npiece High : 64 { 0-7 = 1; 8-63 = data[16-71] }\nlayout { High data[0-15] }\n}\ncode Wide",
    );
    let expected = [("data[40-71]", 0, 0, 32), ("data[16-39]", 1, 0, 24), ("00000001", 1, 24, 8)];
    assert_eq!(boxes(&site.picture("img/wide-high.svg"), 32.0), expected);
}

#[test]
fn a_long_word_is_folded_and_a_split_field_is_numbered() {
    let site = Site::of("format Word : 128 { 0-23 low; 120-127,24-39 split; 40-119 big }");
    let expected = [
        ("split[0-7]", 0, 0, 8),
        ("big[56-79]", 0, 8, 24),
        ("big[24-55]", 1, 0, 32),
        ("big[0-23]", 2, 0, 24),
        ("split[16-23]", 2, 24, 8),
        ("split[8-15]", 3, 0, 8),
        ("low", 3, 8, 24),
    ];
    assert_eq!(boxes(&site.picture("img/word.svg"), 32.0), expected);
}

#[test]
fn shared_and_conditional_fields_get_lanes() {
    let site = Site::of("format Word : 8 {\n7 k\n4-6 n\nshared 5-7 top\nif k { 0-3 a } else { 0-1 b; 2-3 = 2 }\n}");
    let expected = [("k", 0, 0, 1), ("n", 0, 1, 3), ("top", 1, 0, 3), ("a", 2, 4, 4), ("10", 3, 4, 2), ("b", 3, 6, 2)];
    assert_eq!(boxes(&site.picture("img/word.svg"), 8.0), expected);
}

#[test]
fn msb0_counts_from_the_left() {
    let site = Site::of("bit_order msb0\nformat Word : 8 { 0-2 first; 3-7 second }");
    assert_eq!(boxes(&site.picture("img/word.svg"), 8.0), [("first", 0, 0, 3), ("second", 0, 3, 5)]);
    site.page("definitions.md").assert_row(&["0-2", "first"]);
    let picture = roxmltree::Document::parse(&site.0["img/word.svg"]).unwrap();
    let numbers = picture.descendants().filter(|node| node.attribute("class") == Some("s"));
    let mut numbers: Vec<(u32, &str)> =
        numbers.map(|node| (node.attribute("x").unwrap().parse().unwrap(), node.text().unwrap())).collect();
    numbers.sort();
    assert_eq!(numbers.iter().map(|(_, number)| *number).collect::<Vec<_>>(), ["0", "2", "3", "7"]);
}

#[test]
fn a_bundle_has_its_slots_layout_pieces_and_an_example() {
    let site = Site::of(
        r#"
        format Inc : 12 { 0-11 n; text "inc {n}" }
        bundle Packet : 16 {
            op left  Inc "left.{}"  /// The first.
            op right Inc "right.{}"
            text ".packet"
            piece Head : 8 { 0 = has(right); 1-3 = 5; rest unknown }
            layout { Head left right? pad(16) }
        }
        code Packet
        test bytes "0b 01 20 00" = ".packet", "left.inc 1", "right.inc 2"
        "#,
    );
    let page = site.page("definitions.md");
    page.assert_row(&["left", "instruction", "12", "Inc", "left.{}", "The first."]);
    page.assert_row(&["1-3", "= 0b101"]);
    page.assert_block("; 0b 01 20 00\n.packet\n    left.inc 1\n    right.inc 2");
    let layout = site.picture("img/packet-layout-1.svg");
    assert_eq!(boxes(&layout, 32.0), [("Head", 0, 0, 8), ("left", 0, 8, 12), ("right", 0, 20, 12)]);
    assert_eq!(layout.iter().map(|each| each.is_dashed).collect::<Vec<_>>(), [false, false, true]);
    site.page("unknown.md").assert_row(&["Packet, piece Head", "4-7"]);
}

#[test]
fn an_older_revision_has_a_page_for_what_differs() {
    let site = Site::of(
        "revision old\nrevision new\nenum Same : 4 { 0 => a }\n@old enum Lost : 1 { 0 => b }\n\
         format Word : 8 {\n@old 0-3 x Same\n@old 4-7 y\n@new 4-7 x Same\n@new 0-3 y\n}\n",
    );
    let (changes, old) = (site.page("revisions.md"), site.page("revision-old.md"));
    changes.assert_row(&["Moved field x", "0-3", "4-7"]);
    changes.assert_link("Lost", "revision-old.md#lost");
    changes.assert_link("Before", "revision-old.md#word");
    changes.assert_link("After", "definitions.md#word");
    old.assert_row(&["0-3", "x", "Same"]);
    old.assert_link("Same", "definitions.md#same");
    assert!(!old.anchors.contains("same"));
}

#[test]
fn a_long_table_is_split_into_pages() {
    let rows: String = (0..300).map(|code| format!("{code} => op{code} | \"op{code}\"\n")).collect();
    let site = Site::of(&format!(
        "fields Bare : 16 {{ rest unused }}\nenum Op extends Bare {{\n0-9 => name | text\n{rows}}}\n"
    ));
    let index = site.page("README.md");
    index.assert_link("op0", "instructions.md#op0");
    index.assert_link("op299", "instructions-part-2.md#op299");
}

#[test]
fn every_example_of_the_manual_has_sound_pages_that_are_always_the_same() {
    let manual = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/language.md")).unwrap();
    let examples: Vec<&str> = manual.split("```isa\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert!(examples.len() > 10);
    for example in examples {
        assert_eq!(Site::of(example).0, Site::of(example).0);
    }
}

#[test]
fn a_tail_a_flag_and_the_unit_of_an_address_are_shown() {
    let site = Site::of(
        "address_unit 2
        format Add : 32 { 0 long; 1 neg flag; 2-31 value; tail 16-31 if long; text \"add{neg} {value}\" }
        code Add",
    );
    let all: String = site.0.values().map(String::as_str).collect();
    for shown in
        ["bits 16-31 are present only if bit 0 is set", "`.neg` if set", "2 or 4 bytes", "an address counts 2 bytes"]
    {
        assert!(all.contains(shown), "{shown}");
    }
}
