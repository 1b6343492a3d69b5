//! Valhall against Mesa's reading of it.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use isa_dsl::{Description, Origin};

use crate::{assemble, assert_refused, bundled, listed, noise, repository};

static VALHALL: LazyLock<Description> = LazyLock::new(|| bundled("valhall"));

/// Words, each with the text that Mesa prints and reads back.
fn vectors() -> Vec<(u64, String)> {
    let table = std::fs::read_to_string(repository().join("tests/corpus/valhall-opcodes.tsv")).unwrap();
    let rows = table.lines().map(|line| line.split_once('\t').unwrap());
    rows.map(|(word, text)| (u64::from_str_radix(&word[2..], 16).unwrap(), text.trim().to_owned())).collect()
}

#[test]
fn it_checks_and_has_all_248_instructions() {
    let description = Description::compile(&Origin::File(repository().join("isa/valhall.isa")), None).unwrap();
    let model = description.model();
    let names: BTreeSet<_> = model[model[model.code[0]].format].named_rows().map(|(_, row)| &row.mnemonic).collect();
    assert_eq!(names.len(), 248);
}

#[test]
fn the_listing_is_mesas_text() {
    // In a listing, the branch to the next instruction has a label.
    let vectors: Vec<_> = vectors().into_iter().filter(|(_, text)| !text.ends_with("r1, offset:0")).collect();
    let code: Vec<u8> = vectors.iter().flat_map(|(word, _)| word.to_le_bytes()).collect();
    let lines = listed(&VALHALL, &code);
    assert!(vectors.len() > 1700 && lines.len() == vectors.len());
    for (line, (word, text)) in lines.iter().zip(&vectors) {
        assert_eq!(line, text, "{word:#018x}");
    }
}

#[test]
fn random_and_damaged_code_comes_back() {
    let damaged = vectors().into_iter().step_by(8).zip(noise(999)).map(|((word, _), bit)| word ^ 1 << (bit % 64));
    let code: Vec<u8> = damaged.flat_map(u64::to_le_bytes).chain(noise(2003)).collect();
    let lines = listed(&VALHALL, &code);
    assert!(lines.iter().any(|line| line.ends_with('}')) && lines.iter().any(|line| line.starts_with(".raw")));
}

#[test]
fn an_offset_is_a_distance_or_a_label() {
    let code = assemble(&VALHALL, "NOP\nBRANCHZ r0, offset:-2\nBRANCHZ r0, offset:0\nBRANCHZ r0, offset:100");
    assert_eq!(code[8..16], 0x001f_c007_ffff_fe00_u64.to_le_bytes());
    let lines = ["L0:", "NOP", "BRANCHZ r0, offset:L0", "BRANCHZ r0, offset:L3", "L3:", "BRANCHZ r0, offset:100"];
    assert_eq!(listed(&VALHALL, &code), lines);
}

#[test]
fn each_rule_refuses_a_line_with_its_reason() {
    for (line, reason) in [
        ("FADD.f32 r0, u1, u64", "lie on this one page"),
        ("FADD.f32 r0, lane_id.w0, u1", "lie on this one page"),
        ("FMA.f32 r0, u0, u1, 0x0", "at most two different"),
        ("CSEL.u32.eq r0, 0x0, r1, 0xFFFFFFFF, 0x3F800000", "at most two different"),
        ("LD_TILE.auto.slot0 @r0, u0, u2, u4", "at most two different"),
        ("FADD.f32 r0, u0, u2", "one aligned 64-bit slot"),
        ("IADD.u32 r0, u1, warp_id.w0", "one aligned 64-bit slot"),
        ("LOAD.i64.slot0 @r1:r2, r0, offset:0", "starts at an even register"),
        ("TEX_FETCH.slot0.f.32.2d @r1:r2, @r4, u0", "starts at an even register"),
        ("LOAD.i96.slot0 @r62:r63:r64, r0, offset:0", "the last register is r63"),
        ("LOAD.i64.slot0 @r2:r4, r0, offset:0", "`r4` does not fit"),
        ("MOV.i32 r0, 0x1234", "32 built-in constants"),
        ("MOV.i32 r0, r64", "`r64` does not fit"),
    ] {
        assert_refused(&VALHALL, line, reason);
    }
    // A message may read two slots, and a word that is read twice counts once.
    assemble(&VALHALL, "LD_TILE.auto.slot0 @r0, u0, u2, u2\nFMA.f32 r0, u0, u1, u0\nLOAD.i32.slot0 @r1, r0, offset:0");
}

#[test]
fn a_wrong_modifier_is_named() {
    for (line, reason) in [
        ("FADD.f32 r0, r1.neg.abs.neg, r2", "`.neg` is given twice"),
        ("FADD.f32.end.end.end r0, r1, r2", "`.end` is given twice"),
        ("FROUND.f32.rtz.end.rtp r0, r1", "`.rtp` conflicts with `.rtz`"),
        ("FROUND.f32.rte.rtz r0, r1", "`.rtz` conflicts with `.rte`"),
        ("FCMP_OR.f32 r0, r1, r2, 0x0", "it needs one of `.eq`, `.gt`"),
        ("LOAD.i32.wait0 @r0, r0, offset:0", "it needs one of `.slot0`"),
        ("FADD.f32.end.clamp_0_1 r0, r1, r64", "`r64` does not fit"),
    ] {
        assert_refused(&VALHALL, line, reason);
    }
}

#[test]
fn the_modifiers_of_every_instruction_can_be_reversed() {
    let model = VALHALL.model();
    let names: Vec<&str> = model[model[model.code[0]].format].named_rows().map(|(_, row)| &*row.mnemonic).collect();
    let reversed = |word: &str| {
        let stem = names.iter().filter(|name| word.starts_with(**name)).map(|name| name.len()).max();
        let (stem, modifiers) = word.split_at(stem.or(word.find('.')).unwrap_or(word.len()));
        modifiers.rsplit('.').filter(|each| !each.is_empty()).fold(stem.to_owned(), |word, each| word + "." + each)
    };
    for (word, text) in vectors().into_iter().step_by(5) {
        let words = text.split(' ').map(|word| match word.strip_suffix(',') {
            Some(word) => reversed(word) + ",",
            None => reversed(word),
        });
        let line = words.collect::<Vec<_>>().join(" ");
        assert_eq!(assemble(&VALHALL, &line), word.to_le_bytes(), "{line}");
    }
}
