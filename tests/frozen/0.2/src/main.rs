//! Uses what version 0.2 adds to the generated modules and to the libraries.

use isa_containers::shbin::Shbin;
use isa_dsl::{Description, Origin};
use isakit::{AssembleError, Assembled, Decoder, Effects, Flow, IntoOperand, Label, OperandRole, Program, Register};

isakit::isa!("gpu.isa");
isakit::isa!(mod lean = "gpu.isa", builder = false);

pub mod wide {
    isakit::include_isa!("wide");
}

const LOOP: Assembled = isakit::asm!("gpu.isa", "top: fadd.rtz r1, r2.neg.abs, r3 \n ldf r4, 0.5 \n bc top");

fn load(value: impl IntoOperand) -> gpu::asm::Instruction {
    gpu::asm::Instruction::new("ldf").operand(gpu::asm::Operand::new("r4")).operand(value)
}

fn build(buffer: &mut [u8]) -> Result<(Program<'_>, Label), AssembleError> {
    use gpu::asm::{Assembler, bc, fadd, r};
    let mut code = Assembler::at(0, buffer);
    let top = code.label();
    code.bind(top);
    code.push(fadd(r(1), r(2).abs().with("neg"), gpu::Reg::general(3).unwrap()).rtz())?;
    code.push(load(0.5))?;
    code.push(bc(top))?;
    Ok((code.finish()?, top))
}

fn building() {
    assert_eq!(LOOP.code(), [0x21, 0x0f, 2, 1, 4, 0, 0, 3, 0xfd, 0xff, 0, 6]);
    assert_eq!((LOOP.address(), LOOP.label("top"), LOOP.pool("literals")), (0, Some(0), Some(&[0x3f00_0000][..])));

    let mut buffer = [0; 2048];
    let (program, top) = build(&mut buffer).unwrap();
    assert_eq!((program.code(), program.label(top)), (LOOP.code(), Some(0)));
    assert!(program.pool("literals").unwrap().eq([0x3f00_0000]));

    let error = build(&mut [0; 16]).unwrap_err();
    assert_eq!((error.is_buffer_full(), error.index()), (true, 0));
}

fn flows(program: impl Decoder) -> Vec<Flow> {
    let mut flows = Vec::new();
    for record in program.records().flatten() {
        flows.extend(program.instructions(&record).map(|op| op.flow()));
    }
    flows
}

fn operands() {
    let context = lean::Context::new().with_code(LOOP.code(), 0).with_literals(&[0x3f00_0000]);
    assert_eq!(flows(context), [Flow::Next, Flow::Next, Flow::Branch]);

    let record = context.records().flatten().next().unwrap();
    let fadd = context.instructions(&record).next().unwrap();
    assert!(fadd.reads().map(Register::name).eq(["r2", "r3"]) && fadd.writes().map(Register::name).eq(["r1", "c"]));
    let a = fadd.operands().nth(1).unwrap();
    assert_eq!((a.name(), a.role(), a.is_implicit(), a.to_string()), ("a", OperandRole::Read, false, "r2.neg.abs".into()));
    let (register, _lanes) = a.reads().next().unwrap();
    assert_eq!((register.file(), register.number(), register.index()), ("general", 2, 2));

    assert_eq!(wide::Instruction::decode(0x2021).unwrap().to_bytes(), ([0x21, 0x20, 0, 0], 2));
}

fn libraries() {
    let description = Description::compile(&Origin::files([("gpu.isa", include_str!("../gpu.isa"))]), None).unwrap();
    let program = isa_dsl::Program::new(LOOP.code());
    let record = description.records(&program).next().unwrap();
    let fadd = &record.instructions[0];
    assert_eq!((record.offset, record.size, &*fadd.mnemonic, &*fadd.operands[1].text), (0, 4, "fadd", "r2.neg.abs"));
    assert!(fadd.reads().map(|register| register.name()).eq(["r2", "r3"]));

    assert!(Shbin::parse(b"DVLB").is_err());
}

fn main() {
    building();
    operands();
    libraries();
}
