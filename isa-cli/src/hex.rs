//! The `--hex` option.

use isa_containers::{hex, listing};
use isa_dsl::Description;

use crate::error::{Error, Result};

/// What the numbers of a text are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Form {
    /// Bytes, in the order written
    Bytes,
    /// Words, each as wide as its digits
    Words,
    /// Words of 16 bits, with or without their leading zeros
    #[value(name = "16")]
    Bits16,
    /// The same, of 32 bits
    #[value(name = "32")]
    Bits32,
    /// The same, of 64 bits
    #[value(name = "64")]
    Bits64,
    /// The same, of 128 bits
    #[value(name = "128")]
    Bits128,
}

/// What `text` spells. Without a `form`, the description's words decide; messages call the text `name`.
pub fn blocks(name: &str, text: &str, form: Option<Form>, description: &Description) -> Result<Vec<hex::Block>> {
    let form = form.map(|form| match form {
        Form::Bytes => hex::Form::Bytes,
        Form::Words => hex::Form::Words,
        Form::Bits16 => hex::Form::WordsOf(2),
        Form::Bits32 => hex::Form::WordsOf(4),
        Form::Bits64 => hex::Form::WordsOf(8),
        Form::Bits128 => hex::Form::WordsOf(16),
    });
    hex::parse(text, &listing::hex_options(description, form)).map_err(|error| Error::in_file(name, &error))
}

/// As [`blocks`], for a text that must be one run of bytes.
pub fn parse(name: &str, text: &str, form: Option<Form>, description: &Description) -> Result<Vec<u8>> {
    only(name, blocks(name, text, form, description)?)
}

/// The bytes of the one block that the text `name` must have.
pub fn only(name: &str, blocks: Vec<hex::Block>) -> Result<Vec<u8>> {
    match <[_; 1]>::try_from(blocks) {
        Ok([block]) => Ok(block.bytes),
        Err(blocks) => Err(Error::input(format!("{name} has {} separate runs of bytes; keep one", blocks.len()))),
    }
}
