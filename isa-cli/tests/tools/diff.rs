use isa_dsl::{Description, Origin, compare};

use crate::{PACKETS, Scratch, TOY, assert_has, rows};

/// The changes that `edits` make to `old`, each after its item.
#[track_caller]
fn changes(old: &str, edits: &[(&str, &str)]) -> Vec<String> {
    let edit = |text: String, (from, to): &(&str, &str)| {
        assert_has(&text, from);
        text.replace(from, to)
    };
    let new = edits.iter().fold(old.to_owned(), edit);
    let [old, new] = [old, &new].map(|text| Description::compile(&Origin::text("toy.isa", text), None).unwrap());
    compare(&old, &new).iter().map(|change| format!("{}: {change}", change.item)).collect()
}

#[test]
fn prose_spacing_radix_and_order_are_no_changes() {
    let edits = [
        ("/// Adds.", "/// Sums. // Really."),
        ("0x3c  => jump | Jump", "0b11_1100=>jump|Jump"),
        ("here + distance", "here+distance"),
        ("    4-7  src      Reg\n    8-9  unknown", "    9 unknown; 8 unknown\n    4-7 src Reg"),
        ("0-3  dst", "+4 dst"),
        ("{dst}, {src}", "{ dst },  {src}"),
        ("code Instruction", "code Instruction\ntest 0x0021 = \"add r1, r2\""),
    ];
    assert_eq!(changes(TOY, &edits), [""; 0]);
}

#[test]
fn brackets_count_only_where_they_change_the_order_of_operations() {
    let places = [
        "format F : 8 { 0-3 a; 4-7 b; x = @ }",
        "format F : 8 { 0-3 a; 4-7 b; text \"{a} {b} /* {@} */\" }",
        "format F : 8 { 0-3 a; 4-7 b; where @ }",
        "format F : 8 { 0-3 a; 4-7 b; table { if => x; @ => 1; else _ => @ } }",
        "format F : 9 { 0-3 a; 4-7 b; if @ { 8 c } else { 8 unused } }",
    ];
    let pairs = [
        ("a + b", "(a + b)", true),
        ("a + b * 2", "((a) + (b * (2)))", true),
        ("a - b - 1", "(a - b) - 1", true),
        ("-a[0] + b", "(-(a[0])) + b", true),
        ("if a then b else 1", "(if (a) then b else (1))", true),
        ("a - b - 1", "a - (b - 1)", false),
        ("a + b * 2", "((a + b)) * 2", false),
        ("-a[0] + b", "(-a)[0] + b", false),
        ("if a then b else 1 + b", "(if a then b else 1) + b", false),
    ];
    for (place, (old, new, is_same)) in places.into_iter().flat_map(|place| pairs.map(|pair| (place, pair))) {
        let found = changes(&place.replace('@', old), &[(old, new)]);
        assert_eq!(found.is_empty(), is_same, "{place} with {new}: {found:?}");
    }
}

#[test]
fn opcodes_are_added_removed_moved_renamed_and_changed() {
    let added = changes(TOY, &[("    0x3c", "    2 => mul | Binary\n    0x3c")]);
    assert_eq!(added, ["Instruction: added opcode `mul`: `10-15 = 2 => format = Binary`"]);
    let removed = changes(TOY, &[("0x01  => sub  | Binary", "")]);
    assert_eq!(removed, ["Instruction: removed opcode `sub`: `10-15 = 0x01 => format = Binary`"]);
    assert_eq!(
        changes(TOY, &[("0x01", "0x02")]),
        ["Instruction: moved opcode `sub` from `10-15 = 0x01` to `10-15 = 0x02`"]
    );
    assert_eq!(changes(TOY, &[("sub ", "minus ")]), ["Instruction: renamed opcode `sub` to `minus`"]);
    assert_eq!(
        changes(TOY, &[("sub  | Binary", "sub | Jump")]),
        ["Instruction: changed opcode `sub` from `10-15 = 0x01 => format = Binary` to `10-15 = 0x01 => format = Jump`"]
    );
    assert_eq!(changes(PACKETS, &[("2      => dec", "3 => dec")]), ["Op: moved opcode `dec` from `2` to `3`"]);
}

#[test]
fn a_new_name_is_one_change_however_often_it_is_used() {
    assert_eq!(changes(TOY, &[("dst", "result")]), ["Binary: renamed field `dst` to `result`"]);
    assert_eq!(changes(TOY, &[("Binary", "Pair")]), ["Pair: renamed item `Binary` to `Pair`"]);
    assert_eq!(changes(TOY, &[("target", "goal")]), ["Jump: renamed definition `target` to `goal`"]);
}

#[test]
fn fields_values_and_texts() {
    assert_eq!(
        changes(TOY, &[("0-3  dst", "4-7 dst"), ("4-7  src", "0-3 src")]),
        ["Binary: moved field `dst` from `0-3` to `4-7`", "Binary: moved field `src` from `4-7` to `0-3`"]
    );
    assert_eq!(
        changes(TOY, &[("8-9  unknown", "8 carry; 9 unknown")]),
        ["Binary: added field `carry`: `8`", "Binary: changed bits `unknown` from `8-9` to `9`"]
    );
    assert_eq!(changes(TOY, &[("* 2", "* 4")]).len(), 1);
    assert_eq!(changes(TOY, &[("    15 ", "14 => link\n15 ")]), ["Reg: added value `link`: `14`"]);
    assert_eq!(
        changes(TOY, &[("{target:#x}", "{target:x}")]),
        [r#"Jump: changed text from `"{name} {target:#x}"` to `"{name} {target:x}"`"#]
    );
    assert_eq!(
        changes(TOY, &[("code ", "byte_order big\ncode ")]),
        ["code: changed setting `byte_order` from `little` to `big`"]
    );
}

#[test]
fn rules_and_tables() {
    let old = "format F : 4 { 0-1 a; 2-3 b; default b = 1; where a != 3\n table { a => x; 0 => 5; 1 => 5; 2 => 7 } }";
    assert_eq!(changes(old, &[("b = 1", "b = 2")]), ["F: changed rule `default b` from `1` to `2`"]);
    assert_eq!(changes(old, &[("; where a != 3", "")]), ["F: removed rule `where`: `a != 3`"]);
    assert_eq!(changes(old, &[("=> 7", "=> 8")]), ["F: changed row from `a = 2 => x = 7` to `a = 2 => x = 8`"]);
    assert_eq!(changes(old, &[("2 => 7", "3 => 7")]), ["F: moved row from `a = 2 => x = 7` to `a = 3 => x = 7`"]);
    assert_eq!(changes(old, &[("=> x", "=> x | y"), ("=> 5", "=> 5 | 0")]), ["F: added column `y`"]);
    assert_eq!(
        changes(old, &[("=> x", "=> w | x"), ("=> 5", "=> 0 | 5"), ("=> 7", "=> 0 | 8")]),
        ["F: added column `w`", "F: changed row from `a = 2 => x = 7` to `a = 2 => x = 8`"]
    );
    // Encoding takes the first row that gives 5.
    assert_eq!(changes(old, &[("0 => 5; 1 => 5", "1 => 5; 0 => 5")]), ["F: reordered row: `a = 1 => x = 5`"]);
    assert_eq!(changes(old, &[("1 => 5; 2 => 7", "2 => 7; 1 => 5")]), [""; 0]);
}

#[test]
fn a_change_in_a_base_is_reported_there_alone() {
    let old = "format Base : 8 { 0-3 a; 4-7 b }\nformat One extends Base { c = a }\nformat Two extends Base { c = b }";
    assert_eq!(
        changes(old, &[("0-3 a; 4-7 b", "0-3 a signed; 4-7 b")]),
        ["Base: changed field `a` from `0-3` to `0-3 signed`"]
    );
}

#[test]
fn pieces_and_layouts() {
    assert_eq!(
        changes(PACKETS, &[("Head Low High", "Head High Low")]),
        ["Packet: changed layout from `Head Low High` to `Head High Low`"]
    );
    assert_eq!(changes(PACKETS, &[("= 0xa", "= 0xb")]), ["Packet.High: changed field from `0-3 = 0xa` to `0-3 = 0xb`"]);
    assert_eq!(
        changes(PACKETS, &[("2    = has", "3 = has"), ("3    unknown", "2 unknown")]),
        [
            "Packet.Head: moved field from `2 = has(right)` to `3 = has(right)`",
            "Packet.Head: changed bits `unknown` from `3` to `2`"
        ]
    );
}

#[test]
fn the_status_is_0_whenever_it_could_compare() {
    let scratch = Scratch::new();
    assert_eq!(scratch.text(&["diff", "toy.isa", "toy.isa"]), "0 changes from toy to toy\n");
    scratch.save("new.isa", TOY.replace("0x01", "0x02"));
    let report = scratch.json(&["diff", "toy.isa", "new.isa"]);
    let keys = ["item", "action", "subject", "name", "old/text", "new/place/file", "new/place/line"];
    assert_eq!(rows(&report["changes"], &keys), ["Instruction moved opcode sub 10-15 = 0x01 new.isa 22"]);
    assert_has(&scratch.text(&["diff", "toy.isa", "packets.isa"]), "- removed item `Jump`");
    assert_has(&scratch.save("bad.isa", "format {").refusal(&["diff", "toy.isa", "bad.isa"], 1), "bad.isa");
    assert_has(&scratch.refusal(&["diff", "bifrost@early", "bifrost@never"], 2), "never");
}

#[test]
fn the_bifrost_notes_swapped_two_ports_and_gained_a_control_value() {
    let report = Scratch::new().json(&["diff", "bifrost@early", "bifrost@notes"]);
    let changes = rows(&report["changes"], &["item", "action", "subject", "name"]);
    for change in ["Registers moved field reg2", "Registers moved field reg3", "Control added value first_write_add"] {
        assert!(changes.iter().any(|each| each == change), "`{change}` is not among {changes:#?}");
    }
}

#[test]
fn sizes_modifiers_and_repetition_are_compared() {
    let old = r#"modifier Round : 1 { 0 => near | ""; 1 => up }
        format F : 32 {
            0 long; 1 wide; 2 round Round; 3 neg flag; 4-7 first; 8-31 unused
            tail 16-31 if long
            data = run("r{}", first, 2, ":")
            text "f{round}{neg} {data}"
        }
        code F"#;
    for (edit, shown) in [
        (("if long", "if wide"), "wide"),
        (("tail 16-31 if long", ""), "tail"),
        (("code F", "code F\naddress_unit 2\n"), "address_unit"),
        (("1 => up", "1 => down"), "down"),
        (("first, 2", "first, 3"), "first, 3"),
    ] {
        let found = changes(old, &[edit]);
        assert!(found.len() == 1 && found[0].contains(shown), "{found:?}");
    }
}
