//! The listing of a file: what its container says, then the code.

use std::io::{self, Write};

use isa_dsl::{Description, ListingOptions};

use crate::containers::sections;
use crate::input::Input;

/// Writes the listing of `input`, which supplies the names in `options`.
pub fn write(
    description: &Description,
    input: Input,
    mut options: ListingOptions,
    out: &mut dyn Write,
) -> io::Result<()> {
    for (index, section) in input.sections.into_iter().enumerate() {
        options.names = section.symbols;
        if let Some(name) = &section.name {
            writeln!(out, "{}.{} {name}", if index == 0 { "" } else { "\n" }, sections::DIRECTIVE)?;
        }
        if let Some(shbin) = &input.shbin {
            options.names = shbin.labels(description, &section.program);
            shbin.print(&options.names, out)?;
        }
        description.write_listing(&section.program, &options, out)?;
    }
    Ok(())
}
