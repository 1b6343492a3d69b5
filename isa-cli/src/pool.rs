//! A pool in a file of its own: its entries one after another, each in whole bytes, in the description's byte order.

use std::path::PathBuf;
use std::str::FromStr;

use isa_containers::listing::hex_words;
use isa_dsl::Description;
use isa_dsl::bits::width_of;
use isa_dsl::interpret::image;
use isa_dsl::notation;
use isa_dsl::term::Shape;

use crate::error::{Error, Result};
use crate::{hex, input};

/// The argument `NAME=FILE`.
#[derive(Clone)]
pub struct PoolFile {
    /// The pool.
    pub name: String,
    /// The file.
    pub path: PathBuf,
}

impl FromStr for PoolFile {
    type Err = &'static str;

    fn from_str(argument: &str) -> std::result::Result<Self, Self::Err> {
        let (name, path) =
            argument.split_once('=').ok_or("expected a pool and a file, such as descriptors=table.bin")?;
        Ok(Self { name: name.to_owned(), path: path.into() })
    }
}

/// The width and count of the program-wide pool called `name`.
fn shape(description: &Description, name: &str) -> Option<Shape> {
    let model = description.model();
    model.pools().find(|(_, pool)| pool.about.name == name).map(|(id, _)| model.terms[id])
}

/// As [`shape`], for a name that the call gives.
pub fn named(description: &Description, name: &str) -> Result<Shape> {
    shape(description, name).ok_or_else(|| {
        let error = Error::usage(format!("{} has no pool `{name}`", description.name()));
        description.model().pools().fold(error, |error, (_, pool)| error.help(format!("it has `{}`", pool.about.name)))
    })
}

impl PoolFile {
    /// The entries in the file, which is hex text if its name says so.
    pub fn read(&self, description: &Description) -> Result<Vec<u128>> {
        let (shape, name) = (named(description, &self.name)?, input::display_name(&self.path));
        let (size, big_endian) = (shape.width.div_ceil(8) as usize, description.model().big_endian);
        let bytes = if input::has_hex_name(&self.path) {
            let blocks = hex_words(&input::read_hex(&self.path)?, size as u8, big_endian);
            hex::only(&name, blocks.map_err(|error| Error::in_file(&name, &error))?)?
        } else {
            input::read(&self.path)?
        };
        let misfit = || {
            let holds = format!(
                "`{}` holds up to {} of {}",
                self.name,
                notation::counted(shape.count, "entry"),
                notation::counted(shape.width, "bit")
            );
            Error::input(format!("{name}, of {}, does not fit: {holds}", notation::counted(bytes.len(), "byte")))
        };
        if bytes.len() % size != 0 || bytes.len() / size > shape.count as usize {
            return Err(misfit());
        }
        bytes
            .chunks(size)
            .map(|bytes| image::word(bytes, big_endian))
            .map(|entry| (width_of(entry) <= shape.width).then_some(entry).ok_or_else(misfit))
            .collect()
    }

    /// What the file is to hold for `entries`.
    pub fn content(&self, entries: &[u128], description: &Description) -> Result<Vec<u8>> {
        let (size, big_endian) =
            (named(description, &self.name)?.width.div_ceil(8) as usize, description.model().big_endian);
        if input::has_hex_name(&self.path) {
            return Ok(entries.iter().flat_map(|entry| format!("0x{entry:00$x}\n", 2 * size).into_bytes()).collect());
        }
        Ok(entries.iter().flat_map(|&entry| image::word_bytes(entry, size, big_endian)).collect())
    }
}
