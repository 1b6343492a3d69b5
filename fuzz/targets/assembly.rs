//! Any text is assembled, or refused with a message. The first byte chooses the instruction set.
#![no_main]

use isa_containers::listing::{Input, shbin};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, text)) = data.split_first() else { return };
    let (description, text) = (isakit_fuzz::bundled(choice), String::from_utf8_lossy(text));
    match description.assemble_with("fuzz.s", &text, &shbin::DIRECTIVES.map(|(name, _)| name)) {
        Err(errors) => assert!(errors.to_string().contains("error[E0")),
        Ok(assembly) if assembly.program.code.len() > 1 << 12 => {}
        Ok(assembly) => {
            assembly.warnings.to_string();
            isakit_fuzz::round_trip(description, &assembly.program);
            if let Ok(Ok((file, _))) = shbin::parse(&assembly).map(|shbin| shbin.write(description)) {
                Input::from_shbin(&file, description).unwrap();
            }
        }
    }
});
