//! The keys of `--format json`.

use serde_json::json;

use crate::Scratch;

const PACKETS: &str = r#"
enum Alu : 12 extends AluFields {
    8-11 => name | text
    0    => inc  | "inc r{dst}, {step}"
}
registers general[16] "r{}"
fields AluFields : 12 { 0-3 dst; 4-7 step signed; rest unused; modify dst as general[dst]; immediate step }
bundle Packet : 16 {
    op left  Alu "left.{}"
    op right Alu "right.{}"
    text ".packet"
    flow end
    piece Head : 8 { 0 = has(left); 1 = has(right); 2-4 = size; 5-7 = 0b101 }
    layout { Head left? right? pad(16) }
}
code Packet
"#;

#[test]
fn words_and_a_cut_off_rest_tile_the_code() {
    let records = Scratch::new().save("code.bin", [1, 0, 0, 0, 9]).records("--isa words.isa code.bin");
    let op = json!({
        "mnemonic": "word", "text": "word 0x00000001", "fields": {"value": 1},
        "operands": [{"name": "value", "role": "unknown", "text": "0x00000001"}],
        "flow": "next", "reads": [], "writes": [],
    });
    let reason = "cut off by the end of the code";
    let rest = json!({"offset": 4, "size": 1, "ops": [], "cause": "cut-off", "reason": reason});
    assert_eq!(records, [json!({"offset": 0, "size": 4, "ops": [op]}), rest]);
}

#[test]
fn a_bundle_has_its_kind_opening_and_slots() {
    let scratch = Scratch::new();
    scratch.save("packets.isa", PACKETS).save("code.bin", [0xab, 0xf3, 0x00, 0x50, 0, 0, 0xff, 0xff]);
    let records = scratch.records("--isa packets.isa code.bin");
    let left = json!({
        "mnemonic": "inc", "text": "left.inc r3, -1", "slot": "left", "fields": {"dst": 3, "step": -1},
        "operands": [{"name": "dst", "role": "modify", "text": "r3"}, {"name": "step", "role": "immediate", "text": "-1"}],
        "flow": "next", "reads": ["r3"], "writes": ["r3"],
    });
    let right = json!({
        "mnemonic": ".raw", "text": ".raw 0x500", "slot": "right", "fields": {},
        "operands": [], "flow": "end", "reads": [], "writes": [],
    });
    assert_eq!(
        records[0],
        json!({"offset": 0, "size": 4, "kind": "Packet", "opening": ".packet", "ops": [left, right]})
    );
    assert_eq!([&records[1]["cause"], &records[2]["cause"]], ["padding", "unknown"]);
}

#[test]
fn a_field_of_128_bits_is_not_negative() {
    let scratch = Scratch::new();
    scratch
        .save("wide.isa", "format Wide : 128 { 0-127 all; text \"wide {all}\" }\ncode Wide")
        .save("code.bin", [0xff; 16]);
    crate::assert_has(
        &scratch.stdout("disasm --isa wide.isa --format json code.bin"),
        &format!("\"all\":{}", u128::MAX),
    );
}
