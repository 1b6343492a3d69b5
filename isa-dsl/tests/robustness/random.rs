//! What must hold of every valid description. `tests/generated_interpreter.rs` at the root compiles their Rust.

use isa_dsl::interpret::{Reader, State};
use isa_dsl::term::Printer;
use isa_dsl::{Description, Program};

use crate::generator::dice::{Dice, seeds};
use crate::generator::{Names, description};
use crate::{compile, each_case};

/// Noise with runs of zeros, which padding needs, and full pools.
pub fn program(description: &Description, dice: &mut Dice, size: usize) -> Program {
    let byte = |_| [0, 0xff].get(dice.below(10)).copied().unwrap_or_else(|| dice.roll() as u8);
    let mut program = Program::new((0..size).map(byte).collect::<Vec<_>>());
    program.address = dice.pick(&[0, 0x1000]);
    for (id, pool) in description.model().pools() {
        let (count, width) = (description.model().terms[id].count, description.model().terms[id].width);
        let entries = (0..count.min(16)).map(|_| u128::from(dice.roll()) & isa_dsl::bits::ones(width));
        program.pools.insert(pool.about.name.clone(), entries.collect());
    }
    program
}

/// The listing of `program`, which has been seen to be the same by traces and by the search, and to assemble back.
pub fn round_trip(description: &Description, program: &Program) -> String {
    let (listing, _) = description.checked_listing(program, []);
    let assembly = description.assemble("listing.s", &listing).unwrap();
    assert!(assembly.program == *program, "this assembles to other bytes:\n{listing}");
    listing
}

/// How many instructions have a text.
fn printable(description: &Description, program: &Program) -> usize {
    let (mut reader, mut printer, mut count) = (Reader::new(description, program), Printer::default(), 0);
    while reader.next().is_some() {
        count += reader.ops().filter(|op| reader.print(op, &mut printer).is_some()).count();
    }
    count
}

/// A few words or bundles of `program` again and again, with some bits flipped, so that their traces are used anew.
fn variations(description: &Description, program: &Program, dice: &mut Dice) -> Program {
    let decoded = Reader::new(description, program).filter(|record| matches!(record.state, State::Decoded(..)));
    let (records, mut varied) = (Vec::from_iter(decoded.take(8)), program.clone());
    varied.code.clear();
    for record in records.iter().cycle().take(120) {
        let mut bytes = program.code[record.offset..][..record.size].to_vec();
        for _ in 0..dice.below(4) {
            bytes[dice.below(record.size)] ^= 1 << dice.below(8);
        }
        varied.code.extend(bytes);
    }
    varied
}

#[test]
fn random_descriptions_check_and_round_trip() {
    let cases = seeds(24).map(|seed| (seed, description(seed, [Names::Plain, Names::Awkward][seed as usize % 2])));
    each_case(cases, |seed, text| {
        let description = compile(text).unwrap();
        let program = program(&description, &mut Dice(seed), 600);
        let listing = round_trip(&description, &program);
        round_trip(&description, &variations(&description, &program, &mut Dice(seed)));
        let is_instruction = |line: &&str| !line.is_empty() && !line.starts_with('.') && !line.ends_with(':');
        let listed = listing.lines().map(str::trim).filter(is_instruction).count();
        let printable = printable(&description, &program);
        assert!(printable > 0 && listed * 10 >= printable * 9, "{listed} of {printable} are listed:\n{listing}");
        #[cfg(feature = "markdown")]
        assert!(!isa_dsl::markdown::pages(&[description]).is_empty());
    });
}
