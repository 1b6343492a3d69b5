//! A SHBIN file is refused, or comes back whole from its listing.
#![no_main]

use isa_dsl::ListingOptions;
use isakit_fuzz::containers::shbin;
use isakit_fuzz::input::Input;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let description = isakit_fuzz::bundled(0);
    let Ok((shbin, program)) = shbin::read("fuzz.shbin", file, description) else { return };
    let (input, mut listing) = (Input { sections: vec![program.into()], shbin: Some(shbin) }, Vec::new());
    isakit_fuzz::listing::write(description, input, ListingOptions::default(), &mut listing).unwrap();
    let listing = String::from_utf8(listing).unwrap();
    let assembly = description.assemble_with("listing.s", &listing, &shbin::DIRECTIVES.map(|(name, _)| name)).unwrap();
    let again = shbin::parse(&assembly).unwrap().write(description, &assembly.program).unwrap();
    assert!(again == file, "this assembles to another file:\n{listing}");
});
