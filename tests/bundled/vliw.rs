//! An instruction set that the compiler was not written for, through `isa!`, the interpreter and the assembler.

use isa_dsl::interpret::{Reader, State};
use isa_dsl::term::Printer;
use isa_dsl::{Description, Origin, Program};
use isakit::{Cause, EncodeError};

use crate::corpus::hex;
use machine::{Alu, Context, Immediate, Jump, Memory, Packet, Register};

isakit::isa!(mod machine = "tests/bundled/vliw.isa");

/// Worked out by hand. The first byte is the template, the extension flag, the stop flag and three spare bits, and
/// each slot has five digits. 74565 and 74576 are 0x246 times 128, plus 0x45 and 0x50. The jump goes 7 halfwords back.
const CODE: &str = "00 11205 2337f   38 140c5 156d0 0246   40 2787c 9fff9";

const LINES: [&str; 9] = [
    ".packet",
    "add r1, r2, 5",
    "sub r3, r3, -1",
    ".packet stop",
    "add r4, r0, 74565",
    "load r5, 74576(r6)",
    ".packet",
    "store r7, -4(r8)",
    "jnz r9, 0x0",
];

fn description() -> Description {
    Description::compile(&Origin::File("tests/bundled/vliw.isa".into()), None).unwrap()
}

#[test]
fn the_generated_code_reads_it() {
    let (code, mut lines) = (hex(CODE), Vec::new());
    for found in machine::program(&code).map(Result::unwrap) {
        lines.push(found.value.to_string());
        lines.extend(found.value.instructions(&Context::new().at(found.offset as u64)).map(|op| op.to_string()));
    }
    assert_eq!(lines, LINES);

    let packet = Packet::decode(&code[6..]).unwrap();
    assert_eq!((packet.size(), packet.extension(), packet.alu_len(), packet.jump()), (8, Some(0x246), 1, None));
    let Some(Ok(Memory::Load(load))) = packet.memory() else { panic!("{packet:?}") };
    assert_eq!((load.a().index(), load.imm().value(&packet.context(0))), (5, Some(74576)));

    assert_eq!(Packet::decode(&hex("60 11205 2337f")).unwrap_err().cause, Cause::Unknown);
    assert_eq!(Packet::decode(&code[6..12]).unwrap_err().cause, Cause::CutOff);
}

#[test]
fn the_generated_code_builds_it() -> Result<(), EncodeError> {
    let r = |number| Register::general(number).unwrap();
    let (short, long) = (|low| Immediate::new().with_low(low), |low| Immediate::new().with_long(true).with_low(low));
    let (add, sub) = (Alu::add(r(1), r(2), short(5)?), Alu::sub(r(3), r(3), short(0x7f)?));
    let (far, load) = (Alu::add(r(4), r(0), long(0x45)?), Memory::load(r(5), long(0x50)?, r(6)));
    let (store, jump) = (Memory::store(r(7), short(0x7c)?, r(8)), Jump::new().with_test(r(9)).with_distance(-14)?);
    let packets = [
        Packet::builder().push_alu(add).push_alu(sub).build()?,
        Packet::builder().stop(true).push_alu(far).memory(load).extension(0x246).build()?,
        Packet::builder().memory(store).jump(jump).build()?,
    ];
    assert_eq!(packets.iter().flat_map(Packet::as_bytes).copied().collect::<Vec<_>>(), hex(CODE));

    let no_template = Packet::builder().push_alu(add).jump(jump).build();
    assert_eq!(no_template.unwrap_err(), EncodeError::NoLayout { bundle: "Packet" });
    Ok(())
}

#[test]
fn the_interpreter_reads_it() {
    let (description, program) = (description(), Program::new(hex(CODE)));
    let (mut reader, mut printer, mut lines) = (Reader::new(&description, &program), Printer::default(), Vec::new());
    while let Some(record) = reader.next() {
        assert!(matches!(record.state, State::Decoded(..)), "{record:?}");
        lines.push(reader.print_opening(&mut printer).unwrap().to_owned());
        lines.extend(reader.ops().map(|op| reader.print(&op, &mut printer).unwrap().to_owned()));
    }
    assert_eq!(lines, LINES);
}

#[test]
fn the_assembler_chooses_templates_and_shares_the_extension() {
    let description = description();
    let assemble = |text: &str| description.assemble("vliw.s", text).map(|assembly| assembly.program.code);
    let text = format!("top:\n{}\n", LINES.join("\n").replace("0x0", "top"));
    assert_eq!(assemble(&text).unwrap(), hex(CODE));
    assert_eq!(assemble(&description.disassemble(&Program::new(hex(CODE)))).unwrap(), hex(CODE));

    // These upper bits differ from those of the other immediate, and there is one extension.
    let error = assemble(&text.replace("74576", "1000")).unwrap_err().to_string();
    assert!(error.contains("load r5, 1000(r6)"), "{error}");
}
