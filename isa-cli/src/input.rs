//! Reads files, and finds the code in them.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use isa_dsl::source::decode_text;
use isa_dsl::{Description, Program, limits};

use crate::containers::shbin::{self, Shbin};
use crate::containers::{elf, hex, pool};
use crate::error::{Error, Result, warn};

/// The options that say how to read code.
#[derive(clap::Args)]
pub struct InputOptions {
    /// What the file holds [default: by its first bytes, or hex for a .hex or .txt name]
    #[arg(long, value_name = "KIND")]
    input: Option<Kind>,
    /// Read hex text, and take its numbers as this
    #[arg(long, value_name = "FORM")]
    hex: Option<hex::Form>,
    /// The byte address at which bare code starts [default: 0]
    #[arg(long, value_parser = parse_number)]
    address: Option<u64>,
    /// Read only this section of an ELF file; may be repeated
    #[arg(long, value_name = "NAME")]
    section: Vec<String>,
    /// Fill a pool of the description from a file, for bare code; may be repeated
    #[arg(long, value_name = "NAME=FILE")]
    pool: Vec<pool::PoolFile>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Kind {
    Raw,
    Hex,
    Shbin,
    Elf,
}

/// The code of one file.
pub struct Input {
    /// Exactly one, but for an ELF file.
    pub sections: Vec<Section>,
    /// All that a SHBIN file holds besides its code.
    pub shbin: Option<Shbin>,
}

/// A stretch of code.
pub struct Section {
    /// Its name in an ELF file, safe to print.
    pub name: Option<String>,
    /// The code, its address and its pools.
    pub program: Program,
    /// The symbols in it by address, safe to print.
    pub symbols: BTreeMap<u64, String>,
}

impl From<Program> for Section {
    fn from(program: Program) -> Self {
        Self { name: None, program, symbols: BTreeMap::new() }
    }
}

impl InputOptions {
    /// Reads the file at `path`, or standard input for `-`.
    pub fn load(&self, path: &Path, description: &Description) -> Result<Input> {
        let name = display_name(path);
        let is_hex = self.hex.is_some() || self.input.map_or_else(|| has_hex_name(path), |kind| kind == Kind::Hex);
        let bytes = if is_hex { hex::parse(&name, &read_text(path)?, self.hex, description)? } else { read(path)? };
        let kind = self.input.filter(|&kind| kind != Kind::Hex).unwrap_or_else(|| detect(&name, &bytes, description));
        self.check_fit(kind, &name)?;
        let way_out = |error: Error| match error {
            Error::Input(_) if is_hex => error.help("`--input raw --hex bytes` reads all of it as bare code"),
            Error::Input(_) => error.help("`--input raw` reads all of it as bare code"),
            _ => error,
        };
        Ok(match kind {
            Kind::Raw | Kind::Hex => Input { sections: vec![self.bare(bytes, description)?.into()], shbin: None },
            Kind::Elf => Input { sections: elf::read(&name, &bytes, &self.section).map_err(way_out)?, shbin: None },
            Kind::Shbin => {
                let (shbin, program) = shbin::read(&name, &bytes, description).map_err(way_out)?;
                Input { sections: vec![program.into()], shbin: Some(shbin) }
            }
        })
    }

    /// Refuses the options that would have no effect on a file of this kind.
    fn check_fit(&self, kind: Kind, name: &str) -> Result {
        let is_container = matches!(kind, Kind::Shbin | Kind::Elf);
        let (option, purpose) = match () {
            () if kind != Kind::Elf && !self.section.is_empty() => ("--section", "an ELF file"),
            () if is_container && self.address.is_some() => ("--address", "bare code"),
            () if is_container && !self.pool.is_empty() => ("--pool", "bare code"),
            () => return Ok(()),
        };
        Err(Error::usage(format!("`{option}` is for {purpose}, which {name} is not")))
    }

    /// Whether every file is read as hex text.
    pub fn is_hex_forced(&self) -> bool {
        self.hex.is_some() || self.input == Some(Kind::Hex)
    }

    /// What `--hex` says.
    pub fn hex_form(&self) -> Option<hex::Form> {
        self.hex
    }

    /// `code` with the address and the pools that the options give.
    pub fn bare(&self, code: Vec<u8>, description: &Description) -> Result<Program> {
        let mut program = Program::new(code);
        program.address = self.address.unwrap_or(0);
        if program.address.checked_add(program.code.len() as u64).is_none() {
            return Err(Error::usage(format!("at {:#x}, the code would run past the last address", program.address)));
        }
        for file in &self.pool {
            program.pools.insert(file.name.clone(), file.read(description)?);
        }
        Ok(program)
    }
}

/// A description that SHBIN files can serve has those for its container, and any other has ELF.
fn detect(name: &str, bytes: &[u8], description: &Description) -> Kind {
    let doubt = match (bytes.first_chunk(), shbin::suits(description)) {
        (Some(shbin::MAGIC), true) => return Kind::Shbin,
        (Some(elf::MAGIC), false) => return Kind::Elf,
        (Some(shbin::MAGIC), false) => format!("starts like a SHBIN file, which holds no {} code", description.name()),
        (Some(elf::MAGIC), true) => "starts like an ELF file; `--input elf` reads it as one".to_owned(),
        _ if hex::resembles(bytes) => "looks like hex text; `--input hex` reads it as such".to_owned(),
        _ => return Kind::Raw,
    };
    warn(&format!("{name} is read as bare code, but it {doubt}"));
    Kind::Raw
}

/// Whether the name of a file says that it is hex text.
pub fn has_hex_name(path: &Path) -> bool {
    path.extension().is_some_and(|extension| ["hex", "txt"].iter().any(|each| extension.eq_ignore_ascii_case(each)))
}

/// What messages call the file at `path`.
pub fn display_name(path: &Path) -> String {
    if path == Path::new("-") { "<stdin>".to_owned() } else { path.display().to_string() }
}

/// The bytes of the file at `path`, or of standard input for `-`.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    read_within(path, limits::ASSEMBLY_BYTES).map_err(|error| cannot_read(path, &error))
}

fn read_within(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let too_large = || io::Error::other(format!("it is larger than {} GiB", most >> 30));
    let mut bytes = Vec::new();
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin().lock())
    } else {
        let file = File::open(path)?;
        let size = usize::try_from(file.metadata()?.len()).ok().filter(|&size| size <= most).ok_or_else(too_large)?;
        bytes.try_reserve_exact(size)?;
        Box::new(file)
    };
    source.take(most as u64).read_to_end(&mut bytes)?;
    if bytes.len() < most { Ok(bytes) } else { Err(too_large()) }
}

/// As [`read`], for UTF-8 or UTF-16. A byte-order mark is dropped.
pub fn read_text(path: &Path) -> Result<String> {
    decode(path).map(isa_dsl::source::with_line_feeds)
}

fn decode(path: &Path) -> Result<String> {
    // Plain UTF-8 keeps its buffer, as a listing may be large.
    let bytes = match String::from_utf8(read(path)?) {
        Ok(text) if !text.chars().take(2).any(|each| matches!(each, '\0' | '\u{feff}')) => return Ok(text),
        Ok(text) => text.into_bytes(),
        Err(error) => error.into_bytes(),
    };
    decode_text(&bytes).map_err(|cause| cannot_read(path, &cause))
}

fn cannot_read(path: &Path, cause: &dyn std::fmt::Display) -> Error {
    Error::input(format!("cannot read {}: {cause}", display_name(path)))
}

/// A number in decimal, or after `0x` or `0b`.
pub fn parse_number(text: &str) -> std::result::Result<u64, String> {
    let number = isa_dsl::notation::number(text).and_then(|number| number.try_into().ok());
    number.ok_or_else(|| "expected a number of up to 64 bits, such as 4096 or 0x1000".into())
}
