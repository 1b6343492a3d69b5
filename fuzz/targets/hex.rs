//! Any text is read as hex, or refused. The first byte chooses the instruction set and the form.
#![no_main]

use clap::ValueEnum;
use isakit_fuzz::containers::hex::{self, Form};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, bytes)) = data.split_first() else { return };
    hex::resembles(bytes);
    let Ok(text) = isa_dsl::source::decode_text(bytes) else { return };
    let form = Form::value_variants().get(usize::from(choice / 8 % 8).wrapping_sub(1)).copied();
    _ = hex::parse("fuzz.hex", &text, form, isakit_fuzz::bundled(choice));
});
