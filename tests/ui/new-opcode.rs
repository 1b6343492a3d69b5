// tests/new_opcode.rs puts the `isa!` of its edited description above this.

use pica200::{Context, Dest, Index, Instruction, InstructionOpcode, Source};

fn main() {
    // Opcode 0x14 in bits 26-31, then r3 (0x13) in 21-25, c13 (0x2d) in 12-18 and r2 (0x12) in 7-11.
    let word = 0x14 << 26 | 0x13 << 21 | 0x2d << 12 | 0x12 << 7;

    assert_eq!("mean".parse::<InstructionOpcode>(), Ok(InstructionOpcode::Mean));
    assert!(InstructionOpcode::iter().any(|opcode| opcode.mnemonic() == "mean"));

    let decoded = Instruction::decode(word).unwrap();
    let (dst, src1, src2) = (Dest::temp(3).unwrap(), Source::constant(13).unwrap(), Source::temp(2).unwrap());
    assert!(matches!(decoded, Instruction::Mean(operands) if operands.src1() == src1));

    assert_eq!(Instruction::mean(dst, 0, src1, Index::DIRECT, src2).unwrap().encode(), word);

    let context = Context::new().with_descriptors(&[0x0006_c368]);
    assert_eq!(decoded.display(&context).to_string(), "mean r3.x, c13, r2");
}
