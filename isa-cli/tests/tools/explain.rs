use serde_json::Value;

use crate::{PACKETS, Scratch, assert_has, repository, rows};

fn explain(scratch: &Scratch, isa: &str, arguments: &[&str]) -> Value {
    scratch.json(&[&["explain", "--isa", isa], arguments].concat())["records"][0].take()
}

const FIELD: [&str; 4] = ["bits", "name", "raw", "meaning"];

#[test]
fn a_word_is_drawn_and_listed() {
    let expected = "\
0x06f1  sub r1, sp
  sub in Binary  toy.isa:22

  │15  10│9     8│7  4│3  0│
  │000001│  10   │1111│0001│
  │opcode│unknown│src │dst │

  bits   field    raw  meaning       line
  0-3    dst      0x1  r1 (general)  toy.isa:7   The result.
  4-7    src      0xf  sp (stack)    toy.isa:8
  8-9    unknown  0x2  not 0         toy.isa:9
  10-15  opcode   0x1  sub           toy.isa:22
";
    let scratch = Scratch::new();
    for spelling in [&["0x06f1"][..], &["6f1"], &["06F1"], &["f1 06"], &["f1,06"]] {
        assert_eq!(scratch.text(&[&["explain", "--isa", "toy.isa"], spelling].concat()), expected);
    }
}

#[test]
fn split_and_scaled_fields_and_the_address() {
    let record = explain(&Scratch::new(), "toy.isa", &["0xf3ef", "--address", "0x100"]);
    assert_eq!(rows(&record["words"][0]["fields"], &FIELD), ["4-9,0-3 distance 0x3fe -4", "10-15 opcode 0x3c jump"]);
    assert_eq!(rows(&record["words"][0]["values"], &["name", "meaning"]), ["target address 0xfc"]);
}

#[test]
fn assembly_is_explained_as_its_bits_are() {
    let scratch = Scratch::new();
    assert_eq!(explain(&scratch, "toy.isa", &["sub r1, sp"])["bytes"], "f1 04");
    assert_eq!(explain(&scratch, "toy.isa", &["jump 0xfc", "--address", "0x100"])["bytes"], "ef f3");
    assert_eq!(explain(&scratch, "packets.isa", &[".packet\ninc 5\ndec 0x34"])["bytes"], "55 10 34 2a");
    assert_eq!(explain(&scratch, "packets.isa", &["inc 5"])["bytes"], "51 10");
    assert_has(&scratch.refusal(&["explain", "--isa", "toy.isa", "add r1"], 1), "add r1");
}

#[test]
fn a_lone_instruction_gets_a_bundle_to_stand_in() {
    for (isa, line) in [
        ("bifrost", "*FMA.f32 t0, r1, r0, r3"),
        ("bifrost", "+IADD.s32 t1, r1, r2"),
        ("midgard", "vadd.SHL.i32 R0.y, R0.yyyy, #3"),
    ] {
        assert!(
            rows(&explain(&Scratch::new(), isa, &[line])["words"], &["text"]).iter().any(|text| text == line),
            "{line}"
        );
    }
}

#[test]
fn a_bundle_shows_where_each_slot_comes_from() {
    let scratch = Scratch::new();
    scratch.save("big.isa", format!("byte_order big\n{PACKETS}"));
    for (isa, bytes) in [("packets.isa", "55 10 34 2a"), ("big.isa", "10 55 34 2a")] {
        let record = explain(&scratch, isa, &[bytes]);
        assert_eq!(
            rows(&record["bundle"]["elements"], &["bits", "name", "raw"]),
            ["0-15 Head 0x1055", "16-23 Low 0x34", "24-31 High 0x2a"]
        );
        assert_eq!(rows(&record["words"], &["slot", "text"]), ["left inc 5", "right dec 52"]);
        let from = |word: usize| rows(&record["words"][word]["from"], &["bits", "name", "element_bits"]);
        assert_eq!(from(0), ["0-11 Head 4-15"]);
        assert_eq!(from(1), ["0-7 Low 0-7", "8-11 High 4-7"]);
    }
}

#[test]
fn what_does_not_decode_gets_its_nearest_rows_or_layouts() {
    let scratch = Scratch::new();
    let record = explain(&scratch, "toy.isa", &["0x0c00"]);
    assert_eq!(rows(&record["nearest"], &["name", "bits"]), ["sub 11", "add 10-11", "jump 10-15"]);
    let record = explain(&scratch, "packets.isa", &["55 10 34 2b"]);
    assert_eq!(rows(&record["nearest"], &["name", "bits"]), ["Packet: Head 2", "Packet: Head Low High 24"]);
    let record = explain(&scratch, "packets.isa", &["55 10"]);
    assert_eq!(record["nearest"][0]["obstacle"], "it takes 4 bytes, and the input has 2 left");
    let record = explain(&scratch, "packets.isa", &["51 50"]);
    assert_eq!(rows(&record["words"][0]["nearest"], &["name", "bits"]), ["inc 10", "dec 8-10"]);
}

#[test]
fn the_headings_stand_over_patterns_of_64_bits() {
    let text = Scratch::new().text(&["explain", "--isa", "valhall", "0x01ff000000000000"]);
    let column = |part: &str| text.lines().find_map(|line| line.find(part)).unwrap();
    assert_eq!(column("differs in"), column("bits 51,54"), "{text}");
}

#[test]
fn two_words_give_the_fields_that_differ() {
    let scratch = Scratch::new();
    let report = scratch.json(&["explain", "--isa", "toy.isa", "0x04f1", "0x00f2"]);
    assert_eq!(report["difference"]["bits"], "0-1,10");
    let fields = rows(&report["difference"]["fields"], &["name", "first/meaning", "second/meaning"]);
    assert_eq!(fields, ["dst r1 (general) r2 (general)", "opcode sub add"]);
    assert_has(&scratch.text(&["explain", "--isa", "toy.isa", "0x04f1", "0x04f1"]), "No bit differs.");
}

#[test]
fn positions_follow_the_bit_order() {
    let scratch = Scratch::new();
    scratch
        .save("msb.isa", "byte_order big\nbit_order msb0\nformat W : 16 { 0-3 a; 4-15 b; text \"w {a} {b}\" }\ncode W");
    assert_eq!(
        rows(&explain(&scratch, "msb.isa", &["0x8001"])["words"][0]["fields"], &FIELD),
        ["0-3 a 0x8 8", "4-15 b 0x1 1"]
    );
    assert_eq!(scratch.json(&["explain", "--isa", "msb.isa", "0x8001", "0x0001"])["difference"]["bits"], "0");
}

/// The word and its descriptor are picasso's for `mul r0.xy, c95.xxxx, v2`.
#[test]
fn pool_entries_are_given_or_come_with_a_file() {
    let scratch = Scratch::new();
    let record = explain(&scratch, "pica200", &["0x2207f100", "--entry", "descriptors[0]=0x6c00c"]);
    assert_eq!(rows(&record["words"], &["raw"]), ["0x2207f100", "0x0006c00c"]);
    assert_eq!(record["words"][0]["text"], "mul r0.xy, c95.xxxx, v2");
    assert_eq!(
        rows(&explain(&scratch, "pica200", &["--as", "Descriptor", "0x6c00c"])["words"][0]["fields"], &FIELD)[0],
        "0-3 mask 0xc .xy"
    );

    let file = repository("tests/corpus/pica200/ocean.shbin");
    let record = explain(&scratch, "pica200", &["--file", file.to_str().unwrap(), "--offset", "9"]);
    let listed = scratch.text(&["disasm", "--isa", "pica200", "--format", "json", file.to_str().unwrap()]);
    let third: Value = serde_json::from_str(listed.lines().nth(2).unwrap()).unwrap();
    assert_eq!((&record["offset"], &record["words"][0]["text"]), (&third["offset"], &third["ops"][0]["text"]));
}

#[test]
fn wrong_calls_name_their_cause() {
    let scratch = Scratch::new();
    scratch.save("a.bin", [0, 0]);
    let cases: [(&[&str], i32, &str); 7] = [
        (&["0x1", "--entry", "nothing=1"], 2, "no pool `nothing`"),
        (&["--as", "Binry", "0"], 2, "did you mean `Binary`?"),
        (&["--as", "Reg", "0x10"], 1, "up to 4 bits"),
        (&["--file", "a.bin", "--offset", "2"], 1, "ends at 0x2"),
        (&["sub", "r1,", "r2"], 2, "needs quotes"),
        (&["0x12zz"], 1, "0x12zz"),
        (&[""], 1, "no code"),
    ];
    for (arguments, status, message) in cases {
        assert_has(&scratch.refusal(&[&["explain", "--isa", "toy.isa"], arguments].concat(), status), message);
    }
}

#[test]
fn any_bytes_are_explained_in_any_bundled_description() {
    let scratch = Scratch::new();
    let noise: String = crate::noise(256).iter().map(|byte| format!("{byte:02x} ")).collect();
    for isa in ["pica200", "vp1", "riscv", "midgard", "midgard@notes", "bifrost", "bifrost@early"] {
        let report = scratch.json(&["explain", "--isa", isa, &noise]);
        assert_eq!(rows(&report["records"], &["bytes"]).join(" "), noise.trim());
        scratch.text(&["explain", "--isa", isa, &noise]);
    }
}

#[test]
fn declared_operands_and_flow_are_shown() {
    // nihstro reads this as `jmpc` on `cmp.x && cmp.y`, to word 5.
    let (scratch, keys) = (Scratch::new(), ["name", "role", "text"]);
    let word = &explain(&scratch, "pica200", &["0xb3401400"])["words"][0];
    assert_eq!(rows(&word["operands"], &keys), ["condition read cmp.x && cmp.y", "target target 5"]);
    assert_eq!(word["operands"][0]["reads"], serde_json::json!(["cmp.x", "cmp.y"]));
    assert_eq!(word["flow"], "branch");
    let text = scratch.text(&["explain", "--isa", "pica200", "0xb3401400"]);
    assert_has(&text, "  condition  read    cmp.x && cmp.y  cmp.x cmp.y\n  target     target  5\n\n  flow: branch\n");
}
