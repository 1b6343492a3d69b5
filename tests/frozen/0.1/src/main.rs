//! Uses each kind of generated item, and the public interface of the compiler.

use isakit::{Cause, DecodeError, Decoded, EncodeError, Invalid, Text};

isakit::isa!("machine.isa");
isakit::isa!(pub(crate) mod first = "machine.isa@old");
isakit::isa!(mod inline, text = "revision a; revision b; enum Op : 8 { 0 => loop; @a 1 => 2d }", revision = "a");

pub mod old {
    isakit::include_isa!("old");
}

pub mod wide {
    isakit::include_isa!("wide");
}

use machine::{Alu, Code, Context, Instruction, InstructionOpcode, Operand, Packet, Pair, Reg, RegKind};

const R1: Reg = isakit::must(Reg::general(1));
const WORD: u16 = Instruction::add(R1, Reg::STACK).encode();

fn words() {
    assert_eq!(WORD, 0x1cf1);
    let Ok(Instruction::Add(add)) = Instruction::decode(0x1d21) else { panic!("it is no `add`") };
    assert_eq!((add.dst(), add.src().index(), add.src().kind()), (R1, 2, Some(RegKind::General)));
    assert_eq!((add.carry(), add.with_carry(false).bits()), (true, 0x1c21));
    assert_eq!(Instruction::decode(0xd000).unwrap_err().bits(), 0xd000);

    let add = Instruction::add_imm(R1, -2);
    assert_eq!((add.to_bytes(), add.mnemonic(), add.name()), ([0xe1, 0xbf], "add", "add/imm"));
    assert_eq!("add".parse(), Ok(add.opcode()));
    assert!(InstructionOpcode::iter().any(|opcode| opcode == InstructionOpcode::Halt));
    assert!(matches!(Reg::general(14), Err(EncodeError::OutOfRange { low: 0, high: 13, .. })));

    assert_eq!(Operand::new().with_value(-1).unwrap().bits(), 0x7f);
    assert_eq!(Operand::from_bits(0x82).page(), Some(0x1200));
    let invalid = Operand::from_bits(0xc0).validate();
    assert!(matches!(invalid, Err(EncodeError::Invalid(Invalid { reason: "mode 3 is reserved", .. }))));
    assert_eq!(Pair::builder().low(Some(58)).high(Some(60)).build().unwrap().bits() & 0x7ff, 0x065);

    let (load, mut text) = (Instruction::decode(0x4013).unwrap(), String::new());
    load.display(&Context::new().at(0x100).with_literals(&[5, 0xbeef])).write_to(&mut text).unwrap();
    assert_eq!(text, "load r3, 0xbeef");
}

fn bundles() {
    let packet = Packet::builder().stop(true).right(Alu::inc(3).unwrap()).build().unwrap();
    assert_eq!(packet.as_bytes(), [0x56, 0xf0, 0x03, 0x00]);
    assert_eq!((packet.size(), packet.stop(), packet.left(), packet.step_len()), (4, true, None, 0));
    assert_eq!(packet.to_string(), ".packet stop");
    let lines: Vec<String> = packet.instructions(&Context::new()).map(|op| op.to_string()).collect();
    assert_eq!(lines, ["right.inc r3"]);

    let mut program = machine::program(&[0x56, 0xf0, 0x03, 0x00, 0x00, 0xd0]);
    assert!(matches!(program.next(), Some(Ok(Decoded { offset: 0, size: 4, value: Code::Packet(_), .. }))));
    assert!(matches!(program.next(), Some(Err(DecodeError { offset: 4, size: 2, cause: Cause::Unknown, .. }))));
}

fn other_modules() {
    assert_eq!(old::Instruction::decode(0x1d21).unwrap().mnemonic(), "add");
    assert_eq!(first::Reg::STACK.to_string(), "sp");
    assert_eq!((inline::Op::LOOP.bits(), inline::Op::N2D.bits()), (0, 1));
    assert!(matches!(wide::decode(&[0x81, 0x00]).unwrap().value, wide::Code::Long(long) if long.value() == 256));
}

fn compiler() {
    use isa_dsl::{Code, Description, Origin, Program};

    let description = Description::compile(&Origin::File("wide.isa".into()), None).unwrap();
    assert_eq!((description.name(), description.revision(), description.files().count()), ("wide", None, 1));
    let assembly = description.assemble("a.s", "short 5\nnext: long 256").unwrap();
    assert_eq!((&assembly.program.code[..], assembly.labels["next"]), (&[0x05, 0x81, 0x00][..], 1));
    assert_eq!(description.disassemble(&Program::new([0x05])).trim(), "short 5");

    let mistakes = Description::compile_all(&Origin::text("a.isa", "format A : 8 { 0-6 a }")).unwrap_err();
    assert_eq!(mistakes.codes().map(|code| (code, code.id())).collect::<Vec<_>>(), [(Code::Unaccounted, "E0101")]);
}

fn main() {
    words();
    bundles();
    other_modules();
    compiler();
}
