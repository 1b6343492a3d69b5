//! An ELF file or an archive is refused, or its code comes back from a listing in which no name can steer a terminal.
#![no_main]

use isa_containers::listing::{Input, SECTION};
use isa_dsl::ListingOptions;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let description = isakit_fuzz::bundled(2);
    let Ok(input) = Input::from_elf(file, description, &[]) else { return };
    let code: Vec<u8> = input.sections.iter().flat_map(|section| section.program.code.clone()).collect();
    let mut listing = Vec::new();
    input.write(description, &ListingOptions::default(), &mut listing).unwrap();
    let listing = String::from_utf8(listing).unwrap();
    assert!(!listing.contains(|each: char| each.is_control() && each != '\n'), "{listing:?}");
    let again = description.assemble_sections("listing.s", &listing, &[], SECTION).unwrap();
    assert!(again.iter().flat_map(|section| &section.program.code).eq(&code), "this gives other code:\n{listing}");
});
