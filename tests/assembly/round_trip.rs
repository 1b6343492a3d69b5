//! No bit is lost, and real code looks ordinary.

use isa_dsl::interpret::{Reader, State};
use isa_dsl::{Description, ListingOptions, Origin, Program};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::{BIFROST, MIDGARD, PICA, VP1, files, path, shader};

/// The listing of `program`, which must assemble to it with none of its hints dropped.
fn round_trip(description: &Description, program: &Program) -> String {
    let listing = description.disassemble(program);
    let back = description.assemble("listing.s", &listing).unwrap();
    assert!(back.warnings.codes().all(|code| code == isa_dsl::Code::Rule), "{}", back.warnings);
    assert!(back.program == *program, "`{}` loses bits in:\n{listing}", description.name());
    listing
}

/// Random bytes. As most are no bundle, the second half is made of those that decode.
fn random_program(description: &Description, dice: &mut TestRng, size: usize) -> Program {
    let mut noise = Program::new(vec![0; 16 * size]);
    dice.fill_bytes(&mut noise.code);
    let decoded = Reader::new(description, &noise).filter(|record| matches!(record.state, State::Decoded(..)));
    let mut program = Program::new(&noise.code[..size / 2 / 16 * 16]);
    program.code.extend(decoded.flat_map(|record| &noise.code[record.offset..][..record.size]).take(size / 2 + 3));
    program.address = u64::from(dice.next_u32() % 2) << 16;
    let model = description.model();
    for (id, pool) in model.pools() {
        let (shape, mut entry) = (model.terms[id], || u128::from(dice.next_u64()));
        let entries = (0..shape.count.div_ceil(2)).map(|_| entry() & isa_dsl::bits::ones(shape.width));
        program.pools.insert(pool.about.name.clone(), entries.collect());
    }
    program
}

/// Every description with a `code` line in `folder` and below it, in all its revisions.
fn descriptions(folder: &str) -> Vec<Description> {
    let is_skipped = |folder: &std::path::Path| folder.ends_with("target") || folder.ends_with("0.1-listings");
    let files = std::iter::successors(Some(vec![path(folder)]), |level| {
        let below: Vec<_> = level.iter().filter(|each| each.is_dir() && !is_skipped(each)).collect();
        let below =
            below.into_iter().flat_map(|folder| std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()));
        Some(below.collect::<Vec<_>>()).filter(|level| !level.is_empty())
    });
    let mut files: Vec<_> = files.flatten().filter(|file| file.extension().is_some_and(|each| each == "isa")).collect();
    files.sort();
    // The rest are parts of others, or mistakes on purpose.
    let whole = files.into_iter().filter_map(|file| Description::compile_all(&Origin::File(file)).ok());
    whole.flatten().filter(|description| !description.model().code.is_empty()).collect()
}

fn assert_random_bytes_come_back(descriptions: &[Description]) {
    for description in descriptions {
        let mut dice = TestRng::from_seed(RngAlgorithm::ChaCha, &[7; 32]);
        for size in [0, 32, 2048] {
            round_trip(description, &random_program(description, &mut dice, size));
        }
    }
}

#[test]
fn random_bytes_come_back_in_every_bundled_revision() {
    let roots = files("isa", "isa").into_iter();
    let revisions: Vec<Description> =
        roots.flat_map(|root| Description::compile_all(&Origin::File(root)).unwrap()).collect();
    assert!(revisions.len() >= 8);
    assert_random_bytes_come_back(&revisions);
}

#[test]
fn random_bytes_come_back_in_the_descriptions_of_the_tests() {
    let found = descriptions("tests");
    assert!(found.len() >= 3);
    assert_random_bytes_come_back(&found);
}

#[test]
fn a_listing_with_offsets_and_words_still_assembles() {
    let mut options = ListingOptions::default();
    (options.offsets, options.raw) = (true, true);
    for (description, file) in [(&PICA, "pica200/ocean.shbin"), (&MIDGARD, "midgard/solid.frag.bin")] {
        let (program, mut listing) = (shader(file.as_ref()), Vec::new());
        description.write_listing(&program, &options, &mut listing).unwrap();
        let listing = String::from_utf8(listing).unwrap();
        assert!(listing.contains("/* 0030 "), "{listing}");
        assert_eq!(description.assemble("listing.s", &listing).unwrap().program, program);
    }
}

/// Long code is listed in stretches, and what comes again is listed from memory.
#[test]
fn long_code_is_listed_as_its_parts_are() {
    let mut options = ListingOptions::default();
    options.offsets = true;
    for (description, file) in [(&MIDGARD, "midgard/solid.frag.bin"), (&BIFROST, "bifrost-v7/solid.frag.bin")] {
        let mut part = shader(file.as_ref());
        part.code.resize(0x1400, 0);
        let (whole, mut expected) = (Program::new(part.code.repeat(12)), Vec::new());
        for index in 0..12 {
            part.address = 0x1400 * index;
            description.write_listing(&part, &options, &mut expected).unwrap();
        }
        let mut found = Vec::new();
        description.write_listing(&whole, &options, &mut found).unwrap();
        let lines = |listing: Vec<u8>| {
            let listing = String::from_utf8(listing).unwrap();
            listing.lines().filter(|line| line.starts_with("/*")).map(str::to_owned).collect::<Vec<_>>()
        };
        assert_eq!(lines(found), lines(expected));
        round_trip(description, &whole);
    }
}

/// A listing takes simple rows on trust. These look simple, but most have a word that its bare text does not give.
#[test]
fn texts_that_read_in_two_ways_are_pinned() {
    let text = r#"
        enum Reg : 4 { 0-11 => general | "r{}"; 12-14 => special | "s{}"; 15 => last | "r1" }
        enum Cased : 4 { 0-13 => general | "r{}"; 14 => lower | "sp"; 15 => upper | "SP" }
        format One : 8 { 0-3 a; text "{name} {a}" }
        format Named : 8 { 0-3 a Reg; text "{name} {a}" }
        format Either : 8 { 0-3 a Cased; text "{name} {a}" }
        format Joined : 8 { 0-1 a; 2-3 b; text "{name} 1{a}, {b}" }
        format Hidden : 8 { 0-2 a; 3 unknown; text "{name} {a}" }
        enum Instruction : 8 {
            4-7 => name | format
            0 => twin | One; 1 => twin/again | One; 2 => named | Named; 3 => either | Either
            4 => joined | Joined; 5 => hidden | Hidden; 6 => plain | One
        }
        code Instruction"#;
    let description = Description::compile_trusted(&Origin::text("test", text), None).unwrap();
    let listing = round_trip(&description, &Program::new(Vec::from_iter(0..0x70)));
    for line in ["twin 0 {4-7=1}", "named r1 {a=0xf}", "either SP {a=0xf}", "hidden 0 {3=1}", "plain 15"] {
        assert!(listing.contains(&format!("    {line}\n")), "`{line}` is not in:\n{listing}");
    }
}

#[test]
fn every_vp1_vector_comes_back() {
    round_trip(&VP1, &shader("vp1/vectors.bin".as_ref()));
}

/// Holds the compiled shaders in `folder` against their row of the table in `docs/assembly.md`.
fn assert_ordinary(description: &Description, title: &str, folder: &str, extension: &str) {
    let (mut instructions, mut annotated, mut pool_lines) = (0, 0, 0);
    for file in files(&format!("tests/corpus/{folder}"), extension) {
        for line in round_trip(description, &shader(&file)).lines().filter_map(|line| line.strip_prefix("    ")) {
            assert!(!line.starts_with(".raw") && !line.starts_with(".bytes"), "{}: {line}", file.display());
            instructions += usize::from(!line.starts_with('.'));
            annotated += usize::from(!line.starts_with('.') && line.ends_with('}'));
            pool_lines += usize::from(line.starts_with('.'));
        }
    }
    assert!(20 * annotated < instructions);
    let row = format!(
        "| {title} | {instructions} | {annotated} ({:.1}%) | {pool_lines} |",
        100.0 * annotated as f64 / instructions as f64
    );
    assert!(std::fs::read_to_string(path("docs/assembly.md")).unwrap().contains(&row), "the manual lacks: {row}");
}

#[test]
fn real_pica_code_looks_ordinary() {
    assert_ordinary(&PICA, "PICA200", "pica200", "shbin");
}

#[test]
fn real_midgard_code_looks_ordinary() {
    assert_ordinary(&MIDGARD, "Midgard", "midgard", "bin");
}

#[test]
fn real_bifrost_v6_code_looks_ordinary() {
    assert_ordinary(&BIFROST, "Bifrost v6", "bifrost-v6", "bin");
}

#[test]
fn real_bifrost_v7_code_looks_ordinary() {
    assert_ordinary(&BIFROST, "Bifrost v7", "bifrost-v7", "bin");
}
