//! What the assembler says of mistakes. Each `NAME.s` in `mistakes/` has its messages in `NAME.stderr`.

use isa_dsl::Code;

use crate::programs::distinct_moves;
use crate::{BIFROST, MIDGARD, PICA, VP1, files};

#[test]
fn each_mistake_has_its_message() {
    let sources = files("tests/assembly/mistakes", "s");
    assert_eq!(sources.len(), 4);
    for source in sources {
        let name = source.file_name().unwrap().to_str().unwrap();
        let description = match name {
            "pica200.s" => &PICA,
            "vp1.s" => &VP1,
            "midgard.s" => &MIDGARD,
            _ => &BIFROST,
        };
        let messages = description.assemble(name, &std::fs::read_to_string(&source).unwrap()).unwrap_err();
        snapbox::assert_data_eq!(
            format!("{messages}\n"),
            snapbox::Data::read_from(&source.with_extension("stderr"), None).raw()
        );
    }
}

#[test]
fn a_129th_descriptor_is_refused_at_its_line() {
    assert_eq!(crate::assemble(&PICA, &distinct_moves(128)).pools["descriptors"].len(), 128);
    let messages = PICA.assemble("test.s", &distinct_moves(129)).unwrap_err();
    assert_eq!(messages.codes().collect::<Vec<_>>(), [Code::Operand]);
    let shown = messages.to_string();
    assert!(shown.contains("test.s:129:") && shown.contains("the 128 that it can reach are taken"), "{shown}");
}

#[test]
fn two_input_registers_are_a_warning() {
    let assembly = PICA.assemble("test.s", "add r0, v1, v2\nadd r0, v1, v1").unwrap();
    assert_eq!(assembly.warnings.codes().collect::<Vec<_>>(), [Code::Rule]);
    assert_eq!(assembly.program.code.len(), 8);
}

#[test]
fn too_many_constants_are_named_as_the_cause() {
    let tuple = |n: u32| format!("*FADD.f32 t0, {:#x}, {:#x}\n+NOP t1\n", 0x1234_5670 * n, 0x0765_4320 * n);
    let text = format!(".clause eos\n{}", (1..=8).map(tuple).collect::<String>());
    let shown = BIFROST.assemble("test.s", &text).unwrap_err().to_string();
    assert!(shown.contains("needs one more entry in `constants`"), "{shown}");
}

#[test]
fn a_missing_mark_is_no_unknown_instruction() {
    let text = "enum Op : 8 { 4-7 => name | format; 1 => lda | Load }\n\
                format Load : 8 { 0-3 value; text \"{name} #{value}\" }\ncode Op";
    let description = isa_dsl::Description::compile(&isa_dsl::Origin::text("test.isa", text), None).unwrap();
    let shown = description.assemble("test.s", "lda 5").unwrap_err().to_string();
    assert!(shown.contains("unexpected `5`") && shown.contains("expected `#`"), "{shown}");
}
