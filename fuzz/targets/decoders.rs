//! The generated decoders read any code as the interpreter does. The first byte chooses the instruction set.
#![no_main]

#[path = "../../tests/bundled/records.rs"]
mod records;

use isa_dsl::Program;
use isa_dsl::interpret::Reader;
use isa_dsl::term::Printer;

const MODULES: [fn(&Program) -> Vec<records::Record>; 5] =
    [records::pica200, records::vp1, records::riscv, records::midgard, records::bifrost];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, code)) = data.split_first() else { return };
    let (choice, mut program) = (choice % MODULES.len() as u8, Program::new(code));
    let descriptors = code.as_chunks().0.iter().map(|entry| u32::from_be_bytes(*entry).into());
    program.pools.insert("descriptors".to_owned(), descriptors.collect());
    let (mut reader, mut printer) = (Reader::new(isakit_fuzz::bundled(choice), &program), Printer::default());
    let interpreted =
        std::iter::from_fn(|| reader.next().map(|each| records::interpreted(&reader, &each, &mut printer)));
    assert_eq!(MODULES[usize::from(choice)](&program), interpreted.collect::<Vec<_>>());
});
