//! What the interpreter and each generated module make of a program, in one shape.

use isa_dsl::Program;
use isa_dsl::interpret::{self, Reader, State};
use isa_dsl::term::Printer;
use isakit::{DecodeError, Decoded, Text, bifrost, midgard, pica200, riscv, vp1};

/// A word, a bundle, or bytes that are neither.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub offset: usize,
    pub size: usize,
    pub fault: Option<String>,
    /// The first line of a bundle.
    pub opening: Option<String>,
    pub ops: Vec<Op>,
}

/// An instruction.
#[derive(Debug, PartialEq, Eq)]
pub struct Op {
    pub mnemonic: Option<String>,
    pub text: String,
}

/// The record that `reader` has just given.
pub fn interpreted(reader: &Reader, record: &interpret::Record, printer: &mut Printer) -> Record {
    let fault = if let State::Undecoded(fault) = &record.state { Some(fault.to_string()) } else { None };
    let opening = reader.print_opening(printer).map(str::to_owned);
    let ops = reader.ops().map(|op| {
        let text = reader.print(&op, printer).map_or_else(|| op.raw_text(), str::to_owned);
        Op { mnemonic: reader.mnemonic(&op), text }
    });
    Record { offset: record.offset, size: record.size, fault, opening, ops: ops.collect() }
}

fn string(text: impl Text) -> String {
    let mut line = String::new();
    text.write_to(&mut line).unwrap();
    line
}

fn word(mnemonic: &str, text: impl Text) -> (Option<String>, Vec<Op>) {
    (None, vec![Op { mnemonic: Some(mnemonic.to_owned()), text: string(text) }])
}

fn op(mnemonic: Option<isakit::Mnemonic>, text: impl Text) -> Op {
    Op { mnemonic: mnemonic.map(|name| name.to_string()), text: string(text) }
}

/// `lines` gives the opening and the instructions of what is at an offset.
fn records<T>(
    program: impl Iterator<Item = Result<Decoded<T>, DecodeError>>,
    lines: impl Fn(&T, usize) -> (Option<String>, Vec<Op>),
) -> Vec<Record> {
    let record = |record| match record {
        Ok(Decoded { offset, size, value, .. }) => {
            let (opening, ops) = lines(&value, offset);
            Record { offset, size, fault: None, opening, ops }
        }
        Err(DecodeError { offset, size, cause, .. }) => {
            Record { offset, size, fault: Some(cause.to_string()), ..Record::default() }
        }
    };
    program.map(record).collect()
}

pub fn pica200(program: &Program) -> Vec<Record> {
    let pool: Vec<u32> = program.pools["descriptors"].iter().map(|&entry| entry as u32).collect();
    let context = pica200::Context::new().with_code(&program.code, program.address).with_descriptors(&pool);
    records(context.program(), |found, offset| word(found.mnemonic(), found.display(&context.at_offset(offset))))
}

pub fn vp1(program: &Program) -> Vec<Record> {
    let context = vp1::Context::new().with_code(&program.code, program.address);
    records(context.program(), |found, offset| word(found.mnemonic(), found.display(&context.at_offset(offset))))
}

pub fn riscv(program: &Program) -> Vec<Record> {
    let context = riscv::Context::new().with_code(&program.code, program.address);
    records(context.program(), |found, offset| {
        let mnemonic = match found {
            riscv::Code::Compressed(short) => short.mnemonic(),
            riscv::Code::Instruction(long) => long.mnemonic(),
            _ => unreachable!("RISC-V has two sizes"),
        };
        word(mnemonic, found.display(&context.at_offset(offset)))
    })
}

pub fn midgard(program: &Program) -> Vec<Record> {
    let context = midgard::Context::new().with_code(&program.code, program.address);
    records(context.program(), |bundle, offset| {
        let here = context.at_offset(offset);
        let ops = bundle.instructions(&here).map(|each| op(each.mnemonic(), each.display())).collect();
        (Some(string(bundle.display(&here))), ops)
    })
}

pub fn bifrost(program: &Program) -> Vec<Record> {
    let context = bifrost::Context::new().with_code(&program.code, program.address);
    records(context.program(), |clause, offset| {
        let here = context.at_offset(offset);
        let ops = clause.instructions(&here).map(|each| op(each.mnemonic(), each.display())).collect();
        (Some(string(clause.display())), ops)
    })
}
