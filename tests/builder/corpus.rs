//! Takes real code apart into operands and labels, and builds it again.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use isa_containers::shbin::Shbin;
use isa_dsl::walk::Record;
use isa_dsl::{Description, Origin, Program};
use isakit::{AssembleError, Label};

use crate::parts::{Parts, address, plain_listing, take_apart, unit_of};

fn description(name: &str) -> Description {
    Description::compile_trusted(&Origin::File(Path::new("isa").join(name).with_extension("isa")), None).unwrap()
}

fn files(folder: &str, extension: &str) -> Vec<Vec<u8>> {
    let paths = fs::read_dir(Path::new("tests/corpus").join(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect();
    paths.sort();
    paths.into_iter().map(|path| fs::read(path).unwrap()).collect()
}

/// Builds each of `programs` with the module `$isa`. `$add` adds a record, given its instructions and their slots.
/// It gives the number of instructions that were built from their decoded operands alone.
macro_rules! rebuild {
    ($isa:ident, $programs:expr, $add:expr) => {{
        use isakit::$isa::asm::{Assembler, Instruction};
        type Add = fn(&mut Assembler, &Record, Vec<(&str, Instruction)>) -> Result<(), AssembleError>;
        let (description, add, mut count): (_, Add, _) = (description(stringify!($isa)), $add, 0);
        for mut program in $programs {
            // A builder makes no padding.
            let last = description.records(&program).filter(|record| record.fault.is_none()).last().unwrap();
            program.code.truncate(last.offset + last.size);
            let (records, mut buffer) = (Vec::from_iter(description.records(&program)), vec![0; 1 << 20]);
            let mut code = Assembler::new(&mut buffer);
            let offsets = records.iter().map(|record| record.offset).chain([program.code.len()]);
            let labels: BTreeMap<i128, Label> = offsets.map(|offset| (offset as i128, code.label())).collect();
            for record in &records {
                let ops = record.instructions.iter().map(|op| {
                    let slot = op.slot.as_deref().unwrap_or_default();
                    let Parts { mnemonic, operands } = take_apart(op, &unit_of(op));
                    count += usize::from(operands.iter().all(|(_, operand)| operand.is_some()));
                    let built =
                        operands.iter().fold(Instruction::new(&mnemonic), |built, (text, operand)| {
                            match operand.and_then(address).and_then(|address| labels.get(&address)) {
                                Some(&label) => built.operand(label),
                                None => built.operand(text.as_str()),
                            }
                        });
                    (slot, built)
                });
                let ops = ops.collect();
                code.bind(labels[&(record.offset as i128)]);
                add(&mut code, record, ops).unwrap_or_else(|error| panic!("{error}: {record:#?}"));
            }
            code.bind(labels[&(program.code.len() as i128)]);
            let (built, expected) = (
                code.finish().unwrap(),
                description.assemble("plain.s", &plain_listing(&description, &program)).unwrap().program,
            );
            if built.code() != expected.code {
                let mut ours = expected.clone();
                ours.code = built.code().to_vec();
                assert_eq!(description.disassemble(&ours), description.disassemble(&expected));
            }
            for (name, entries) in &expected.pools {
                assert_eq!(&Vec::from_iter(built.pool(name).unwrap()), entries);
            }
        }
        count
    }};
}

/// The opening line of a bundle, without its first word.
fn opening<'a>(record: &'a Record) -> &'a str {
    record.opening.as_ref().unwrap().split_once(' ').map_or("", |(_, rest)| rest)
}

#[test]
fn bifrost() {
    let shaders = ["bifrost-v6", "bifrost-v7"].into_iter().flat_map(|folder| files(folder, "bin"));
    let count = rebuild!(bifrost, shaders.map(Program::new), |code, record, ops| {
        ops.chunks(2).fold(code.clause().with(opening(record)), |clause, ops| clause.tuple(ops[0].1, ops[1].1)).end()
    });
    assert!(count > 9_990, "{count}");
}

#[test]
fn midgard() {
    let count = rebuild!(midgard, files("midgard", "bin").into_iter().map(Program::new), |code, record, ops| {
        let (words, ops) = (opening(record), ops.into_iter());
        match record.bundle.unwrap() {
            "Alu" => {
                let alu = ops.fold(code.alu().with(words), |alu, (slot, op)| match slot {
                    "vmul" => alu.vmul(op),
                    "sadd" => alu.sadd(op),
                    "vadd" => alu.vadd(op),
                    "smul" => alu.smul(op),
                    "lut" => alu.lut(op),
                    "br" => alu.br(op),
                    _ => alu.brx(op),
                });
                alu.end()
            }
            "Padding" => code.padding().end(),
            "LoadStore" => {
                let bundle = code.load_store().with(words);
                ops.fold(
                    bundle,
                    |bundle, (slot, op)| if slot == "first" { bundle.first(op) } else { bundle.second(op) },
                )
                .end()
            }
            _ => {
                let bundle = code.texture().with(words);
                ops.fold(bundle, |bundle, (slot, op)| if slot == "word" { bundle.word(op) } else { bundle.barrier(op) })
                    .end()
            }
        }
    });
    assert!(count > 2_900, "{count}");
}

#[test]
fn pica200() {
    let program = |bytes: Vec<u8>| {
        let file = Shbin::parse(&bytes).unwrap();
        let mut program = Program::new(Vec::from_iter(file.code.iter().flat_map(|word| word.to_le_bytes())));
        program.pools.insert("descriptors".into(), file.descriptors.iter().map(|&entry| entry.into()).collect());
        program
    };
    let count =
        rebuild!(pica200, files("pica200", "shbin").into_iter().map(program), |code, _, ops| code.push(ops[0].1));
    assert!(count > 750, "{count}");
}

#[test]
fn vp1() {
    let description = description("vp1");
    let vectors = Program::new(files("vp1", "bin").concat());
    let has_text = |record: &Record| record.instructions.first().is_some_and(|op| !op.text.starts_with(".raw"));
    let words =
        description.records(&vectors).filter(has_text).flat_map(|record| &vectors.code[record.offset..][..record.size]);
    let count = rebuild!(vp1, [Program::new(Vec::from_iter(words.copied()))], |code, _, ops| code.push(ops[0].1));
    assert!(count > 1_000, "{count}");
}

#[test]
fn valhall() {
    let rows = fs::read_to_string("tests/corpus/valhall-opcodes.tsv").unwrap();
    let words = rows.lines().flat_map(|row| {
        u64::from_str_radix(row.split('\t').next().unwrap().trim_start_matches("0x"), 16).unwrap().to_le_bytes()
    });
    let count = rebuild!(valhall, [Program::new(Vec::from_iter(words))], |code, _, ops| code.push(ops[0].1));
    assert!(count >= 248, "{count}");
}

#[test]
fn riscv() {
    let (description, mut dice) = (description("riscv"), fastrand::Rng::with_seed(1));
    let noise = Program::new(Vec::from_iter((0..8_000).map(|_| dice.u8(..))));
    let has_text = |record: &Record| record.instructions.first().is_some_and(|op| !op.text.starts_with(".raw"));
    let words =
        description.records(&noise).filter(has_text).flat_map(|record| &noise.code[record.offset..][..record.size]);
    let count = rebuild!(riscv, [Program::new(Vec::from_iter(words.copied()))], |code, _, ops| code.push(ops[0].1));
    assert!(count > 2_000, "{count}");
}
