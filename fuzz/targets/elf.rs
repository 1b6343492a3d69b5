//! An ELF file is refused, or its code comes back from a listing in which no name can steer a terminal.
#![no_main]

use isa_dsl::ListingOptions;
use isakit_fuzz::containers::elf;
use isakit_fuzz::input::Input;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let description = isakit_fuzz::bundled(2);
    let Ok(sections) = elf::read("fuzz.elf", file, &[]) else { return };
    let code: Vec<u8> = sections.iter().flat_map(|section| section.program.code.clone()).collect();
    let (input, mut listing) = (Input { sections, shbin: None }, Vec::new());
    isakit_fuzz::listing::write(description, input, ListingOptions::default(), &mut listing).unwrap();
    let listing = String::from_utf8(listing).unwrap();
    assert!(!listing.contains(|each: char| each.is_control() && each != '\n'), "{listing:?}");
    let again = description.assemble_sections("listing.s", &listing, &[], "section").unwrap();
    assert!(again.iter().flat_map(|section| &section.program.code).eq(&code), "this gives other code:\n{listing}");
});
