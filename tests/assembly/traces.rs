//! The traces that long code is listed by, held against the search. `ISA_TRACED` sets how many words or bundles are tried.

use isa_dsl::interpret::{Reader, State};
use isa_dsl::{Description, Program};

use crate::{BIFROST, MIDGARD, VP1, bundled, files, shader};

fn count() -> usize {
    std::env::var("ISA_TRACED").map_or(300, |count| count.parse().unwrap())
}

/// The code of some shaders in a folder of the corpus, with about so many words or bundles.
fn real(description: &Description, folder: &str, dice: &mut fastrand::Rng, count: usize) -> Vec<Vec<u8>> {
    let (files, mut records) = (files(&format!("tests/corpus/{folder}"), "bin"), Vec::new());
    while records.len() < count {
        let program = shader(&files[dice.usize(..files.len())]);
        let each =
            Reader::new(description, &program).map(|record| program.code[record.offset..][..record.size].to_vec());
        records.extend(each.take(count));
    }
    records
}

/// Each of `records` several times, with a few bits flipped. Traces then meet operands that they were not made from.
fn damaged(records: &[Vec<u8>], dice: &mut fastrand::Rng) -> Vec<u8> {
    let mut code = Vec::new();
    for mut record in records.iter().flat_map(|record| [record; 6]).cloned() {
        for _ in 0..dice.usize(..4) {
            let bit = dice.usize(..8 * record.len());
            record[bit / 8] ^= 1 << (bit % 8);
        }
        code.extend(record);
    }
    code
}

/// Checks the listing of `code`, and gives the share of its lines that traces have assembled.
fn check(description: &Description, code: Vec<u8>, names: &[(u64, &str)]) -> f64 {
    let program = Program::new(code);
    let (listing, tally) = description.checked_listing(&program, names.iter().map(|&(at, name)| (at, name.to_owned())));
    assert!(description.assemble("listing.s", &listing).unwrap().program.code == program.code, "{listing}");
    tally.traced as f64 / (tally.traced + tally.searched) as f64
}

#[test]
fn real_and_damaged_code_is_listed_as_by_the_search() {
    for (description, folder, count) in
        [(&MIDGARD, "midgard", count()), (&BIFROST, "bifrost-v7", count() / 3), (&VP1, "vp1", count())]
    {
        let mut dice = fastrand::Rng::with_seed(1);
        let records = real(description, folder, &mut dice, count);
        assert!(check(description, records.concat(), &[]) > 0.95, "{folder}");
        assert!(check(description, damaged(&records[..count / 4], &mut dice), &[]) > 0.4, "{folder}");
    }
}

#[test]
fn random_words_are_listed_as_by_the_search() {
    for (name, size) in [("riscv", 4), ("valhall", 8), ("vp1", 4), ("pica200", 4), ("midgard", 16)] {
        let (description, mut dice, mut noise) =
            (bundled(name), fastrand::Rng::with_seed(2), vec![0; 16 * size * count()]);
        dice.fill(&mut noise);
        let noise = Program::new(noise);
        let decoded = Reader::new(&description, &noise).filter(|record| matches!(record.state, State::Decoded(..)));
        let records: Vec<_> =
            decoded.map(|record| noise.code[record.offset..][..record.size].to_vec()).take(count() / 4).collect();
        assert!(check(&description, damaged(&records, &mut dice), &[]) > 0.05, "{name}");
    }
}

/// A label is read before a number or a name of the description, so each of these changes how some operand assembles.
#[test]
fn labels_may_be_named_like_operands() {
    let records = real(&BIFROST, "bifrost-v7", &mut fastrand::Rng::with_seed(3), 20);
    let starts = records.iter().scan(0, |start, record| Some(std::mem::replace(start, *start + record.len() as u64)));
    let names: Vec<_> = starts.zip(["r0", "t0", "t1", "r1.neg", "clause_", "u0.w0"]).collect();
    check(&BIFROST, records.concat(), &names);
}

/// With `0x0` in the high word, `FCMP` would be another opcode. The assembler exchanges its operands before it moves that.
#[test]
fn a_later_spelling_is_tried_before_an_earlier_line_is_read_anew() {
    let clause = ".clause nbb
        .ports read(-, -, -) write(-, -) fau(k0, 0x0)
        *RSHIFT_AND.v4i8.not t0, #0, 0x00000000, 0x00000001
        +FCMP.f32.lt.reserved t1, 0x00000001.abs, 0x00000001.abs
        .constants 0x000000010000000, 0x000000000000000";
    check(&BIFROST, crate::assemble(&BIFROST, clause).code, &[]);
}

/// A line of the last row reads as an earlier one too, wherever its operand is that row's tag.
#[test]
fn rows_that_share_a_mnemonic_are_told_apart_for_all_operands() {
    for (parameter, tagged, other) in [
        ("tag", "op r{a}, {tag}", "op r{a}, {b:#x}"),
        ("tag", "op k{tag}, r{a}", "op k{b}, r{a}"),
        ("tag text", "op r{a}, {tag}", "op r{a}, {b}"),
    ] {
        let argument = |tag: u32| if parameter == "tag" { tag.to_string() } else { format!("\"{tag}\"") };
        let rows: String = (0..100).map(|row| format!("{row} => n{row} | Tagged({})\n", argument(2 * row))).collect();
        let text = format!(
            "format Tagged({parameter}) : 24 {{ 0-7 a; 8-15 unused; text \"{tagged}\" }}
            format Plain : 24 {{ 0-7 a; 8-15 b; text \"{other}\" }}
            enum Op : 24 {{ 16-23 => name | format\n{rows} 100 => plain | Plain }}
            code Op"
        );
        let description = Description::compile_trusted(&isa_dsl::Origin::text("crowd.isa", text), None).unwrap();
        let plain = (0..=255).rev().map(|b| [7, b, 100]);
        assert!(check(&description, plain.chain((0..100).map(|row| [row, 0, row])).flatten().collect(), &[]) > 0.6);
    }
}

#[test]
fn floats_that_are_no_numbers_are_traced() {
    let line = |bits: u32| format!(".alu\nvadd.FADD.f32 R0.x, R1.xxxx, <nan({bits:#x})>\n");
    let source = [0x7fc0_0000, 0xffff_ff80, 0x7f80_0001, 0xffff_ffff].map(line).concat();
    assert!(check(&MIDGARD, crate::assemble(&MIDGARD, &source).code, &[]) > 0.99);
}
