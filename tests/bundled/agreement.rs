//! The generated code and the interpreter read the same, and the generated code writes back what it read.

use fastrand::Rng;
use isa_dsl::bits::{Cube, ones};
use isa_dsl::interpret::{Reader, State};
use isa_dsl::model::Layout;
use isa_dsl::term::Printer;
use isa_dsl::{Description, Program};
use isakit::{bifrost, midgard, pica200, riscv, vp1};

use crate::packing::{self, Arithmetic};
use crate::records::{self, Record};
use crate::{corpus, description, midgard_building};

/// How many words make a program.
const BATCH: usize = 2_000;
/// How many instructions of each test also have their operands compared, which takes much longer.
const WITH_OPERANDS: usize = 10_000;

/// How many words each instruction set is tried on. `ISA_WORDS=1000000 cargo test --test bundled agreement` tries more.
fn word_count() -> usize {
    let wanted = std::env::var("ISA_WORDS").map(|count| count.parse::<usize>().expect("ISA_WORDS is a number"));
    wanted.unwrap_or(100_000).next_multiple_of(BATCH)
}

type Read = fn(&Program) -> Vec<Record>;

/// Decodes the start of some code, and encodes the result.
type Encode = fn(&[u8]) -> Vec<u8>;

/// An instruction set, as the interpreter and as the generated code know it.
struct Subject {
    description: Description,
    read: Read,
    encode: Encode,
    dice: Rng,
    operands_compared: usize,
}

impl Subject {
    fn new(name: &str) -> Self {
        let (read, encode): (Read, Encode) = match name {
            "pica200" => (records::pica200, |code| pica200::decode(code).unwrap().value.to_bytes().to_vec()),
            "vp1" => (records::vp1, |code| vp1::decode(code).unwrap().value.to_bytes().to_vec()),
            "riscv" => (records::riscv, encode_riscv),
            "midgard" => (records::midgard, encode_midgard),
            _ => (records::bifrost, encode_bifrost),
        };
        Self { description: description(name), read, encode, dice: Rng::with_seed(1), operands_compared: 0 }
    }

    /// The patterns of an opcode table's rows, and as many that fix nothing. Chance alone misses long opcodes.
    fn patterns(&self, table: &str) -> Patterns {
        let table = self.description.model().formats.iter().find(|format| format.about.name == table).unwrap();
        let mut cubes: Vec<Cube> = table.variants.iter().flat_map(|row| row.cubes.iter().copied()).collect();
        cubes.resize(2 * cubes.len(), Cube::ANY);
        Patterns { cubes, width: table.width }
    }

    /// Compares the readings of `code`, at some address and with pools of noise that may be short. Gives how many
    /// instructions and how many faults it has.
    fn compare(&mut self, code: Vec<u8>) -> (usize, usize) {
        let (model, mut program) = (self.description.model(), Program::new(code));
        program.address = 16 * self.dice.u64(..1 << 20);
        for (id, pool) in model.pools() {
            let shape = model.terms[id];
            let entries = (0..self.dice.u32(..2 * shape.count).min(shape.count)).map(|_| self.dice.u128(..));
            program.pools.insert(pool.about.name.clone(), entries.map(|entry| entry & ones(shape.width)).collect());
        }
        if self.operands_compared < WITH_OPERANDS {
            self.operands_compared += crate::operands::agree(&self.description, &program);
        }
        let (mut reader, mut printer) = (Reader::new(&self.description, &program), Printer::default());
        let (mut generated, mut instructions, mut faults) = ((self.read)(&program).into_iter(), 0, 0);
        while let Some(record) = reader.next() {
            let bytes = &program.code[record.offset..][..record.size];
            let expected = records::interpreted(&reader, &record, &mut printer);
            if let State::Decoded(unit, layout) = record.state {
                let encoded = (self.encode)(bytes);
                let is_kept = encoded == bytes || encoded == without_spare_bits(bytes, &model[unit].layouts[layout]);
                assert!(is_kept, "{bytes:02x?} encodes as {encoded:02x?}");
            }
            (instructions, faults) =
                (instructions + expected.ops.len(), faults + usize::from(expected.fault.is_some()));
            assert_eq!(generated.next(), Some(expected), "{bytes:02x?}");
        }
        assert_eq!(generated.next(), None);
        (instructions, faults)
    }

    /// Compares [`word_count`] words, which `add` puts at the end of some code and counts. Gives the faults among them.
    fn compare_words(&mut self, add: impl Fn(&mut Rng, &mut Vec<u8>) -> usize) -> usize {
        let (mut instructions, mut faults) = (0, 0);
        for _ in 0..word_count() / BATCH {
            let (mut code, mut words) = (Vec::new(), 0);
            while words < BATCH {
                words += add(&mut self.dice, &mut code);
            }
            let found = self.compare(code);
            (instructions, faults) = (instructions + found.0, faults + found.1);
        }
        assert!(
            instructions + faults >= word_count() && instructions > word_count() / 2,
            "{instructions} and {faults} faults"
        );
        faults
    }

    /// Compares noise, and each of `programs` with bits flipped, with bytes lost, and cut off.
    fn compare_damaged(&mut self, programs: impl IntoIterator<Item = Vec<u8>>) {
        let noise = (0..1 << 16).map(|_| self.dice.u8(..)).collect();
        let (mut instructions, mut faults) = self.compare(noise);
        assert_eq!(self.compare(Vec::new()), (0, 0));
        for code in programs {
            let (mut flipped, mut shifted) = (code.clone(), code.clone());
            for _ in 0..code.len() / 24 {
                flipped[self.dice.usize(..code.len())] ^= 1 << self.dice.u8(..8);
            }
            shifted.remove(self.dice.usize(..code.len()));
            let cuts = [(); 8].map(|()| code[..self.dice.usize(..code.len().min(200))].to_vec());
            for damaged in [flipped, shifted].into_iter().chain(cuts) {
                let found = self.compare(damaged);
                (instructions, faults) = (instructions + found.0, faults + found.1);
            }
        }
        assert!(instructions > 1000 && faults > 100, "{instructions} instructions and {faults} faults");
    }
}

struct Patterns {
    cubes: Vec<Cube>,
    width: u32,
}

impl Patterns {
    fn word(&self, dice: &mut Rng) -> u64 {
        let cube = self.cubes[dice.usize(..self.cubes.len())];
        (dice.u64(..) >> (64 - self.width)) & !cube.mask as u64 | cube.value as u64
    }

    fn add(&self, dice: &mut Rng, code: &mut Vec<u8>) -> usize {
        code.extend(&self.word(dice).to_le_bytes()[..self.width as usize / 8]);
        1
    }
}

/// A bundle keeps its spare bits, but one that is built from its slots has zeros there.
fn without_spare_bits(bytes: &[u8], layout: &Layout) -> Vec<u8> {
    let mut used: Vec<u8> = layout.fixed.iter().flat_map(|cube| cube.mask.to_le_bytes()).collect();
    used.resize(bytes.len(), 0);
    for bit in layout.moves.iter().flat_map(|each| each.at..each.at + each.width) {
        used[bit as usize / 8] |= 1 << (bit % 8);
    }
    bytes.iter().zip(used).map(|(byte, used)| byte & used).collect()
}

fn encode_riscv(code: &[u8]) -> Vec<u8> {
    match riscv::decode(code).unwrap().value {
        riscv::Code::Compressed(short) => short.to_bytes().to_vec(),
        riscv::Code::Instruction(long) => long.to_bytes().to_vec(),
        _ => unreachable!("RISC-V has two sizes"),
    }
}

fn encode_midgard(code: &[u8]) -> Vec<u8> {
    let bundle = midgard::decode(code).unwrap().value;
    if let midgard::Code::Alu(alu) = &bundle {
        assert_eq!(alu.as_bytes(), code);
    }
    midgard_building::rebuilt(&bundle, &midgard::Context::new(), |_| true).unwrap()
}

fn encode_bifrost(code: &[u8]) -> Vec<u8> {
    let (clause, mut builder) = (bifrost::Clause::decode(code).unwrap(), bifrost::Clause::builder());
    assert_eq!(clause.as_bytes(), code);
    for old in clause.tuple_iter() {
        let new = bifrost::Tuple::new().with_regs(old.regs());
        let new = old.fma().map_or_else(|word| new.with_fma_bits(word.bits()).unwrap(), |fma| new.with_fma(fma));
        let new = old.add().map_or_else(|word| new.with_add_bits(word.bits()).unwrap(), |add| new.with_add(add));
        builder.push_tuple(new);
    }
    clause.constants_iter().fold(&mut builder, |builder, constant| builder.push_constants(constant));
    if let Some(modifier) = clause.modifier() {
        builder.modifier(modifier);
    }
    builder.header(clause.header()).build().unwrap().as_bytes().to_vec()
}

#[test]
fn random_pica200_words() {
    let mut subject = Subject::new("pica200");
    let words = subject.patterns("Instruction");
    subject.compare_words(|dice, code| words.add(dice, code));
}

#[test]
fn random_vp1_words() {
    let mut subject = Subject::new("vp1");
    let words = subject.patterns("Instruction");
    subject.compare_words(|dice, code| words.add(dice, code));
}

#[test]
fn random_riscv_words() {
    let mut subject = Subject::new("riscv");
    let (short, long) = (subject.patterns("Compressed"), subject.patterns("Instruction"));
    subject.compare_words(|dice, code| {
        // The low bits must state the size that the word has.
        let (words, start) = (if dice.u8(..4) == 0 { &short } else { &long }, code.len());
        words.add(dice, code);
        let size = if code[start] & 3 != 3 {
            2
        } else if code[start] & 0x1c != 0x1c {
            4
        } else {
            0
        };
        code.truncate(start + if size == code.len() - start { size } else { 0 });
        usize::from(code.len() > start)
    });
}

#[test]
fn random_midgard_words() {
    let mut subject = Subject::new("midgard");
    let accesses = subject.patterns("Access");
    let faults = subject.compare_words(|dice, code| {
        let next = dice.u8(..16);
        match dice.u8(..8) {
            0 => {
                let word = dice.u128(..) << 8 | u128::from(next << 4 | dice.u8(2..4));
                code.extend(word.to_le_bytes());
                1
            }
            1 | 2 => {
                code.extend(packing::load_store(next, [(); 2].map(|()| Some(accesses.word(dice)))));
                2
            }
            _ => {
                let present = dice.u8(..128);
                let units = midgard_building::units(present, [(); 7].map(|()| dice.u64(..)));
                let constants = (0..4 * dice.u8(..2)).map(|_| dice.u32(..)).collect();
                code.extend(Arithmetic { units, constants, next, writeout: dice.bool() }.pack());
                present.count_ones() as usize
            }
        }
    });
    assert_eq!(faults, 0);
}

/// A register block whose mode is not reserved.
fn register_block(dice: &mut Rng, is_first: bool) -> u64 {
    loop {
        let block = dice.u64(..1 << 35);
        let control = if block >> 31 == 0 { block >> 27 & 15 } else { block >> 31 };
        let is_upper = if is_first { control >= 8 } else { block >> 8 & 63 == block >> 14 & 63 };
        let mode = if is_first { control & 7 } else { control } + 16 * u64::from(is_upper);
        if !matches!(mode, 0 | 25 | 28..) {
            return block;
        }
    }
}

#[test]
fn random_bifrost_words() {
    let mut subject = Subject::new("bifrost");
    let (fma, add) = (subject.patterns("Fma"), subject.patterns("Add"));
    let faults = subject.compare_words(|dice, code| {
        let count = dice.usize(1..=8);
        let tuple = |index| {
            let parts = [register_block(dice, index == 0), fma.word(dice), add.word(dice)].map(u128::from);
            parts[0] | parts[1] << 35 | parts[2] << 58
        };
        let tuples: Vec<_> = (0..count).map(tuple).collect();
        let constants: Vec<_> =
            (0..dice.usize(..=packing::room_for_constants(count))).map(|_| dice.u64(..1 << 60)).collect();
        code.extend(packing::clause(dice.u64(..1 << 45), &tuples, &packing::with_dummies(count, &constants)));
        2 * count
    });
    assert_eq!(faults, 0);
}

#[test]
fn random_and_damaged_pica200() {
    let programs = corpus::pica200().into_iter().map(|sample| crate::pica200::unpack(&sample.bytes).code);
    Subject::new("pica200").compare_damaged(programs);
}

#[test]
fn random_and_damaged_vp1() {
    Subject::new("vp1").compare_damaged([std::fs::read(corpus::path("vp1/vectors.bin")).unwrap()]);
}

#[test]
fn random_and_damaged_riscv() {
    let mut subject = Subject::new("riscv");
    let (words, mut code) = (subject.patterns("Instruction"), Vec::new());
    while code.len() < 1 << 14 {
        words.add(&mut subject.dice, &mut code);
    }
    subject.compare_damaged([code]);
}

#[test]
fn random_and_damaged_midgard() {
    Subject::new("midgard").compare_damaged(corpus::midgard().into_iter().map(|sample| sample.bytes));
}

#[test]
fn random_and_damaged_bifrost() {
    Subject::new("bifrost").compare_damaged(corpus::bifrost().into_iter().map(|sample| sample.bytes));
}

#[test]
fn an_unknown_word_keeps_its_bits() {
    let mut dice = Rng::with_seed(2);
    for word in (0..word_count()).map(|_| dice.u32(..)) {
        let kept = [
            pica200::Instruction::decode(word).map_or_else(|unknown| unknown.bits(), pica200::Instruction::encode),
            vp1::Instruction::decode(word).map_or_else(|unknown| unknown.bits(), vp1::Instruction::encode),
            riscv::Instruction::decode(word).map_or_else(|unknown| unknown.bits(), riscv::Instruction::encode),
        ];
        assert_eq!(kept, [word; 3]);
    }
}
