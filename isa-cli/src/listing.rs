//! The listing of a file: what its container says, then the code.

use std::io::{self, Write};

use isa_dsl::interpret::Section;
use isa_dsl::{Description, ListingOptions};

use crate::input::Input;

/// The directive that opens a section.
pub const SECTION: &str = "section";

/// Writes the listing of `input`.
pub fn write(description: &Description, input: Input, options: ListingOptions, out: &mut dyn Write) -> io::Result<()> {
    let mut sections = Vec::new();
    for (index, section) in input.sections.iter().enumerate() {
        let mut listed = Section::new(&section.program, section.symbols.clone());
        if let Some(name) = &section.name {
            listed.heading = format!("{}.{SECTION} {name}\n", if index == 0 { "" } else { "\n" });
        }
        if let Some(shbin) = &input.shbin {
            let names = shbin.labels(description, &section.program);
            shbin.print(&names, out)?;
            listed.names.extend(names);
        }
        sections.push(listed);
    }
    description.write_sections(&sections, &options, out)
}
