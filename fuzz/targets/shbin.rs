//! A SHBIN file is refused, or comes back whole from its listing.
#![no_main]

use isa_containers::listing::{Input, shbin};
use isa_dsl::ListingOptions;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let description = isakit_fuzz::bundled(0);
    let Ok(input) = Input::from_shbin(file, description) else { return };
    assert!(input.shbin.as_ref().unwrap().to_bytes().unwrap() == file, "the library writes another file");
    let mut listing = Vec::new();
    input.write(description, &ListingOptions::default(), &mut listing).unwrap();
    let listing = String::from_utf8(listing).unwrap();
    let assembly = description.assemble_with("listing.s", &listing, &shbin::DIRECTIVES.map(|(name, _)| name)).unwrap();
    let (again, _) = shbin::parse(&assembly).unwrap().write(description).unwrap();
    assert!(again == file, "this assembles to another file:\n{listing}");
});
