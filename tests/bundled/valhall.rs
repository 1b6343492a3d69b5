//! The Valhall module, against Mesa's text and the interpreter.

use isa_dsl::Program;
use isakit::{Effects, Flow, Register, valhall};

use crate::effects::effects_agree;
use crate::{corpus, description};

#[test]
fn it_prints_mesas_text_and_encodes_the_same_word() {
    let (table, context) =
        (std::fs::read_to_string(corpus::path("valhall-opcodes.tsv")).unwrap(), valhall::Context::new());
    let mut code = Vec::new();
    for (word, text) in table.lines().map(|line| line.split_once('\t').unwrap()) {
        let bytes = u64::from_str_radix(&word[2..], 16).unwrap().to_le_bytes();
        let op = valhall::decode(&bytes).unwrap().value;
        assert_eq!((op.display(&context).to_string(), op.to_bytes()), (text.trim().to_owned(), bytes));
        code.extend(bytes);
    }
    let program = Program::new(code);
    assert!(effects_agree(&description("valhall"), &program, context.with_code(&program.code, 0)) > 1700);
}

fn names(registers: impl IntoIterator<Item = Register>) -> String {
    let mut names: Vec<String> = registers.into_iter().map(|register| register.to_string()).collect();
    names.sort();
    names.join(" ")
}

/// The sizes of the sources and the directions of the staging registers are those of Mesa's opcode data.
#[test]
fn it_knows_what_an_instruction_reads_and_writes_and_where_it_goes() {
    let valhall = description("valhall");
    for (line, reads, writes, flow) in [
        ("FADD.f32 r0, ^r1.neg, u66", "r1 u66", "r0", Flow::Next),
        ("MOV.i32.end r1, lane_id.w1", "lane_id.w1", "r1", Flow::End),
        ("IADD_IMM.i32 r4, 0x0, #0x12345678", "", "r4", Flow::Next),
        ("IADD.u64 r0, r2, r6.w0", "r2 r3 r6", "r0 r1", Flow::Next),
        ("LOAD.i96.slot1 @r4:r5:r6, ^r0, offset:-16", "r0 r1", "r4 r5 r6", Flow::Next),
        ("STORE.i32.slot0 @r3, r8, offset:4", "r3 r8 r9", "", Flow::Next),
        ("LD_BUFFER.i32.slot0 @r3, r8, r1", "r1 r8", "r3", Flow::Next),
        ("ATOM_RETURN.i32.slot0.compare.axchg @r1, @r2:r3, r4, offset:0x0", "r2 r3 r4 r5", "r1", Flow::Next),
        ("TEX_FETCH.slot0.f.32.2d @r0:r1, @r4, u0", "r4 u0 u1", "r0 r1", Flow::Next),
        ("BRANCHZ r3, offset:-6", "r3", "", Flow::Branch),
        ("BRANCHZ.eq 0x0, offset:2", "", "", Flow::Jump),
        ("BRANCHZI r3, r5", "r3 r5", "", Flow::Branch),
    ] {
        let code = valhall.assemble("test.s", line).unwrap().program.code;
        let (op, context) = (valhall::decode(&code).unwrap().value, valhall::Context::new());
        let op = op.effects(&context);
        assert_eq!((&*names(op.reads()), &*names(op.writes()), op.flow()), (reads, writes, flow), "{line}");
    }
}
