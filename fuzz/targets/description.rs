//! Any text is refused with a message, or gives a description that every back end takes and that loses no bit.
#![no_main]

use isa_dsl::{Description, Origin, Program, RustOptions, format_source, markdown};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Ok(text) = isa_dsl::source::decode_text(data) else { return };
    let formatted = format_source("fuzz.isa", &text).ok();
    if let Some(once) = &formatted {
        assert_eq!(&format_source("fuzz.isa", once).unwrap(), once);
    }
    // No `use` line is to read a file: absolute paths are passed over, and others start from no folder.
    if text.contains("\"/") {
        return;
    }
    let compile =
        |text| Description::compile_all(&Origin::Text { name: "fuzz.isa".into(), text, folder: "none".into() });
    match compile(text) {
        Err(errors) => assert!(errors.to_string().contains("error[E0")),
        Ok(revisions) => {
            compile(formatted.unwrap()).unwrap();
            markdown::pages(&revisions);
            for description in &revisions {
                description.rust(&RustOptions::default());
                let noise = data.iter().zip(0u8..48).map(|(byte, index)| byte.wrapping_mul(index).rotate_left(3));
                isakit_fuzz::round_trip(description, &Program::new(noise.collect::<Vec<_>>()));
            }
        }
    }
});
