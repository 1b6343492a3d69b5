//! Any text is read as hex, or refused. The first byte chooses the instruction set and the form.
#![no_main]

use isa_containers::hex::{self, Form};
use isa_containers::listing::hex_options;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, bytes)) = data.split_first() else { return };
    hex::resembles(bytes);
    let forms = [Form::Bytes, Form::Words, Form::WordsOf(2), Form::WordsOf(4), Form::WordsOf(8), Form::WordsOf(16)];
    let form = forms.get(usize::from(choice / 8 % 8).wrapping_sub(1)).copied();
    _ = hex::parse(&String::from_utf8_lossy(bytes), &hex_options(isakit_fuzz::bundled(choice), form));
});
