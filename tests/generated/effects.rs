//! Holds the operands, registers and flow that generated code gives against those of the interpreter.

use isa_dsl::interpret::{self, Reader};
use isa_dsl::{Description, Program};
use isakit::{Decoder, Effects, Flow, OperandRole};

/// A register's name, file, number and index.
type Register<'a> = (&'a str, &'a str, usize, usize);

#[derive(Debug, PartialEq)]
struct Operand<'a> {
    name: &'a str,
    role: OperandRole,
    text: String,
    is_implicit: bool,
    value: Option<i128>,
    reads: Vec<(usize, u32)>,
    writes: Vec<(usize, u32)>,
}

#[derive(Debug, PartialEq)]
struct Instruction<'a> {
    operands: Vec<Operand<'a>>,
    reads: Vec<usize>,
    writes: Vec<usize>,
    flow: Flow,
}

fn generated(op: impl Effects) -> Instruction<'static> {
    let lanes = |(register, lanes): (isakit::Register, u32)| (register.index(), lanes);
    let operands = op.operands().map(|operand| Operand {
        name: operand.name(),
        role: operand.role(),
        text: operand.to_string(),
        is_implicit: operand.is_implicit(),
        value: operand.value(),
        reads: operand.reads().map(lanes).collect(),
        writes: operand.writes().map(lanes).collect(),
    });
    Instruction {
        operands: operands.collect(),
        reads: op.reads().map(isakit::Register::index).collect(),
        writes: op.writes().map(isakit::Register::index).collect(),
        flow: op.flow(),
    }
}

fn interpreted<'a>(op: &interpret::OpEffects<'a, '_>) -> Instruction<'a> {
    let lanes = |&(register, lanes): &(interpret::Register, u32)| (register.index(), lanes);
    let operands = op.operands().map(|operand| Operand {
        reads: operand.reads.iter().map(lanes).collect(),
        writes: operand.writes.iter().map(lanes).collect(),
        name: operand.name,
        role: operand.role,
        text: operand.text,
        is_implicit: operand.is_implicit,
        value: operand.value,
    });
    Instruction {
        operands: operands.collect(),
        reads: op.reads().map(interpret::Register::index).collect(),
        writes: op.writes().map(interpret::Register::index).collect(),
        flow: op.flow(),
    }
}

/// Checks that `context`, which has the code and pools of `program`, gives what the interpreter does. Gives how many
/// instructions that was.
#[track_caller]
pub fn effects_agree<D: Decoder>(description: &Description, program: &Program, context: D) -> usize {
    let found: Vec<Register> = D::registers().map(|r| (r.name(), r.file(), r.number(), r.index())).collect();
    assert_eq!(found, description.registers().map(|r| (r.name(), r.file(), r.number(), r.index())).collect::<Vec<_>>());

    let (mut reader, mut instructions) = (Reader::new(description, program), 0);
    for record in context.records() {
        let place = reader.next().unwrap();
        // A word of a `?` row has no variant, and so is an error here.
        let Ok(record) = record else { continue };
        let expected: Vec<_> = reader.ops().map(|op| interpreted(&reader.effects(&op))).collect();
        let found: Vec<_> = context.instructions(&record).map(generated).collect();
        assert_eq!(found, expected, "in {:02x?}", &program.code[place.offset..][..place.size]);
        instructions += found.len();
    }
    instructions
}
