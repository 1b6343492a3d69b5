//! An edit to the listing of a real shader changes what it seems to, and nothing else.

use std::path::Path;

use isa_dsl::interpret::Reader;
use isa_dsl::term::Printer;
use isa_dsl::{Code, Description, Program};

use crate::{BIFROST, MIDGARD, PICA, VP1, assemble, shader, words};

/// The instructions, each with the numbers of the instructions that its targets are.
fn instructions(description: &Description, program: &Program) -> Vec<(String, Vec<usize>)> {
    let (mut reader, mut printer, mut found) = (Reader::new(description, program), Printer::default(), Vec::new());
    while let Some(record) = reader.next() {
        for op in reader.ops() {
            reader.print(&op, &mut printer).unwrap();
            let mut text = printer.line.clone();
            printer.targets.iter().rev().for_each(|target| text.replace_range(target.place.clone(), "_"));
            found.push((
                record.offset as i128,
                text,
                printer.targets.iter().map(|each| each.address).collect::<Vec<_>>(),
            ));
        }
    }
    let number = |address: &i128| found.partition_point(|(offset, ..)| offset < address);
    found.iter().map(|(_, text, targets)| (text.clone(), targets.iter().map(number).collect())).collect()
}

/// Puts `lines`, which are `count` instructions, just ahead of the first label.
fn assert_targets_move(description: &Description, program: &Program, lines: &str, count: usize) {
    let listing = description.disassemble(program);
    let (pools, code): (Vec<&str>, Vec<&str>) = listing.lines().partition(|line| line.starts_with(".descriptors"));

    let middle = code.iter().position(|line| line.ends_with(':')).unwrap();
    let edited = [&pools, &code[..middle], &[lines][..], &code[middle..]].concat().join("\n");
    let after = instructions(description, &description.assemble("test.s", &edited).unwrap().program);
    let mut expected = instructions(description, program);
    let at = *expected.iter().flat_map(|(_, targets)| targets).min().unwrap();
    expected.iter_mut().flat_map(|(_, targets)| targets).for_each(|target| *target += count);
    assert_eq!([&after[..at], &after[at + count..]].concat(), expected);
}

#[test]
fn an_inserted_instruction_moves_the_targets() {
    assert_targets_move(&PICA, &shader(Path::new("pica200/uber_calls.shbin")), "nop", 1);
    assert_targets_move(
        &MIDGARD,
        &shader(Path::new("midgard/lights_loop.frag.bin")),
        ".alu\nvadd.FADD.f32 R1, R2, R3",
        1,
    );
    assert_targets_move(
        &BIFROST,
        &shader(Path::new("bifrost-v7/lights_loop.frag.bin")),
        ".clause nbb\n*NOP t0\n+NOP t1",
        2,
    );
    // A VP1 target is a multiple of four words.
    assert_targets_move(&VP1, &assemble(&VP1, "bra 0x4\nsnop\nsnop\nsnop\nexit 0x0"), "snop\nsnop\nsnop\nsnop", 4);
}

/// Replaces the first `old` in the listing, and gives the result with the codes of its warnings.
fn edit(description: &Description, program: &Program, old: &str, new: &str) -> (Program, Vec<Code>) {
    let listing = description.disassemble(program);
    assert!(listing.contains(old), "{listing}");
    let assembly = description.assemble("test.s", &listing.replacen(old, new, 1)).unwrap();
    let mut expected = instructions(description, program);
    let (text, _) = expected.iter_mut().find(|(text, _)| text.contains(old)).unwrap();
    *text = text.replacen(old, new, 1);
    assert_eq!(instructions(description, &assembly.program), expected);
    (assembly.program, assembly.warnings.codes().collect())
}

/// How many of the `size`-byte units of two programs differ.
fn differing(a: &Program, b: &Program, size: usize) -> usize {
    assert_eq!(a.code.len(), b.code.len());
    a.code.chunks(size).zip(b.code.chunks(size)).filter(|(a, b)| a != b).count()
}

#[test]
fn a_new_swizzle_leaves_a_shared_descriptor_alone() {
    let program = shader(Path::new("pica200/skinning.shbin"));
    let (code, texts) = (words(&program.code), instructions(&PICA, &program));
    // Opcodes below 0x20 have a descriptor in bits 0-6.
    let users = |word: u32| code.iter().filter(|other| *other >> 26 < 0x20 && *other & 0x7f == word & 0x7f).count();
    let ends_plainly = |text: &str| !text.rsplit(' ').next().unwrap().contains('.');
    let shares =
        |(word, (text, _)): &(&u32, &(String, _))| *word >> 26 < 0x20 && users(**word) > 1 && ends_plainly(text);
    let (_, (old, _)) = code.iter().zip(&texts).find(shares).unwrap();
    let (edited, warnings) = edit(&PICA, &program, old, &format!("{old}.wzyx"));
    let (before, after) = (&program.pools["descriptors"], &edited.pools["descriptors"]);
    assert_eq!((differing(&program, &edited, 4), warnings), (1, vec![]));
    assert_eq!(after[..], [&before[..], &after[before.len()..=before.len()]].concat());
}

#[test]
fn another_bifrost_register_changes_its_port() {
    let program = shader(Path::new("bifrost-v7/glyph_discard.frag.bin"));
    let (edited, _) = edit(&BIFROST, &program, "+MOV.i32 r1:t1, r2", "+MOV.i32 r1:t1, r45");
    assert_eq!(differing(&program, &edited, 16), 1);
}

#[test]
fn another_mnemonic_drops_only_the_pins_that_it_contradicts() {
    let program = Program::new((0x5c << 24 | 1 << 19 | 2 << 14 | 3 << 9 | 14 << 5 | 5u32).to_le_bytes());
    let (edited, warnings) = edit(&VP1, &program, "add", "sub");
    assert_eq!(words(&edited.code), [0x4d << 24 | 1 << 19 | 2 << 14 | 3 << 9 | 14 << 5 | 5]);
    assert_eq!(warnings, [Code::DroppedWish]);
}

#[test]
fn another_midgard_mnemonic_keeps_the_pins_of_its_line() {
    let program = shader(Path::new("midgard/atomics.comp.bin"));
    let listing = MIDGARD.disassemble(&program);
    let line = listing.lines().find(|line| line.contains("LD.32 ") && line.ends_with('}')).unwrap();
    let old = line.trim().split(" {").next().unwrap();
    let (edited, warnings) = edit(&MIDGARD, &program, old, &old.replace("LD.32", "LD.64"));
    assert_eq!((differing(&program, &edited, 1), warnings), (1, vec![]));
}
