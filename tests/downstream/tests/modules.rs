//! Runs what `isa!` generated.

use downstream::{awkward_names, inline, old, toy};

#[test]
fn revisions_stand_side_by_side() {
    assert_eq!(toy::Instruction::decode(0x10f1).unwrap().to_string(), "sub r1, sp");
    assert_eq!(old::Instruction::decode(0x00f1).unwrap().to_string(), "add r1, sp");
    assert!(old::Instruction::decode(0x10f1).is_err());
}

#[test]
fn encoders_are_const() {
    assert_eq!(downstream::CLEAR_STACK, 0x10ff);
}

#[test]
fn inline_descriptions_work_in_any_item_position() {
    assert_eq!(inline::Push::from_bits(0xa3).to_string(), "push r3");
    assert!(downstream::halts(0xff));
    assert!(!downstream::halts(0));
}

#[test]
fn awkward_names_keep_their_text() {
    use awkward_names::{Instruction, Option};

    let Ok(Instruction::Loop(operands)) = Instruction::decode(0b11_10_01_00) else { panic!("it is no `loop`") };
    assert_eq!((operands.type_(), operands.loop_(), operands.n2d(), operands.crate_()), (Option::N2D, 1, 2, 3));
    assert_eq!(Instruction::Loop(operands).to_string(), "loop 2d, 1, 2, 3");
    assert_eq!(Instruction::decode(0x3001).unwrap().to_string(), "type self, 0, 0, 0");
    let bare = [Instruction::break_(), Instruction::self_(), Instruction::n2d()];
    assert_eq!(
        bare.map(|each| (each.encode(), each.mnemonic())),
        [(0x1000, "break"), (0x2000, "self"), (0x4000, "2d")]
    );
}
