//! The interpreter lists any code, and the listing assembles to it. The first byte chooses the instruction set.
#![no_main]

use isa_dsl::Program;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, code)) = data.split_first() else { return };
    let (description, mut program) = (isakit_fuzz::bundled(choice), Program::new(code));
    for (_, pool) in description.model().pools() {
        let entries = code.as_chunks().0.iter().rev().take(8).map(|entry| u32::from_le_bytes(*entry).into());
        program.pools.insert(pool.about.name.clone(), entries.collect());
    }
    isakit_fuzz::round_trip(description, &program);
});
