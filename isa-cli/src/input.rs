//! Reads files, and finds the code in them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use isa_containers::listing::{Input, shbin};
use isa_containers::{Container, ErrorKind};
use isa_dsl::source::{self, Comments};
use isa_dsl::{Description, Program, limits};

use crate::error::{Error, Result, warn};
use crate::{hex, pool};

/// No more warnings about one file are shown.
const MOST_WARNINGS: usize = 20;

/// The options that say how to read code.
#[derive(clap::Args)]
pub struct InputOptions {
    /// What the file holds [default: by its first bytes, or hex for a .hex or .txt name]
    #[arg(long, value_name = "KIND")]
    input: Option<Kind>,
    /// Read hex text, and take its numbers as this
    #[arg(long, value_name = "FORM")]
    hex: Option<hex::Form>,
    /// The address at which bare code starts [default: what hex text says, or 0]
    #[arg(long, value_parser = parse_number)]
    address: Option<u64>,
    /// Read only this section of an ELF file, an archive or a dump; may be repeated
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

/// The bytes of a file, or those that its text spells.
struct Content {
    bytes: Vec<u8>,
    /// Where the text says that they lie.
    address: Option<u64>,
    is_hex: bool,
}

impl From<Vec<u8>> for Content {
    fn from(bytes: Vec<u8>) -> Self {
        Self { bytes, address: None, is_hex: false }
    }
}

impl InputOptions {
    /// Reads the file at `path`, or standard input for `-`, and shows the warnings about it.
    pub fn load(&self, path: &Path, description: &Description) -> Result<Input> {
        let name = display_name(path);
        let is_hex = self.hex.is_some() || self.input.map_or_else(|| has_hex_name(path), |kind| kind == Kind::Hex);
        let input =
            if is_hex { self.load_hex(path, description)? } else { self.open(&name, read(path)?.into(), description)? };
        input.warnings.iter().take(MOST_WARNINGS).for_each(|warning| warn(&format!("{name}: {warning}")));
        if input.warnings.len() > MOST_WARNINGS {
            warn(&format!("{name}: and {} more", input.warnings.len() - MOST_WARNINGS));
        }
        Ok(input)
    }

    fn load_hex(&self, path: &Path, description: &Description) -> Result<Input> {
        let name = display_name(path);
        let mut blocks = hex::blocks(&name, &read_hex(path)?, self.hex, description)?;
        if let [block] = &mut blocks[..]
            && block.name.is_none()
        {
            let content = Content { bytes: std::mem::take(&mut block.bytes), address: block.address, is_hex: true };
            return self.open(&name, content, description);
        }
        let mut input = Input::from_blocks(blocks, &self.section).map_err(|error| Error::in_file(&name, &error))?;
        if self.address.is_some() && input.sections.len() > 1 {
            return Err(Error::usage(format!("`--address` is for one run of code, and {name} has several")));
        }
        for section in &mut input.sections {
            section.program = self.with_options(std::mem::take(&mut section.program), description)?;
        }
        Ok(input)
    }

    /// The code in `content`, which messages call `name`.
    fn open(&self, name: &str, content: Content, description: &Description) -> Result<Input> {
        let kind =
            self.input.filter(|&kind| kind != Kind::Hex).unwrap_or_else(|| detect(name, &content.bytes, description));
        self.check_fit(kind, name)?;
        let input = match kind {
            Kind::Raw | Kind::Hex => {
                let mut program = Program::new(content.bytes);
                program.address = content.address.unwrap_or(0);
                return Ok(self.with_options(program, description)?.into());
            }
            Kind::Elf => Input::from_elf(&content.bytes, description, &self.section),
            Kind::Shbin => {
                shbin::pool(description).map_err(|lack| Error::usage(lack.to_string()))?;
                Input::from_shbin(&content.bytes, description)
            }
        };
        input.map_err(|cause| {
            let error = Error::in_file(name, &cause);
            match cause.kind() {
                ErrorKind::NoSuchSection => error,
                ErrorKind::NoCode if cause.help().is_some() => error,
                ErrorKind::NoCode => {
                    error.help("`--section` reads any other, and `--input raw` all of it as bare code")
                }
                _ if content.is_hex => error.help("`--input raw --hex bytes` reads all of it as bare code"),
                _ => error.help("`--input raw` reads all of it as bare code"),
            }
        })
    }

    /// Refuses the options that would have no effect on a file of this kind.
    fn check_fit(&self, kind: Kind, name: &str) -> Result {
        let is_container = matches!(kind, Kind::Shbin | Kind::Elf);
        let (option, purpose) = match () {
            () if kind != Kind::Elf && !self.section.is_empty() => ("--section", "an ELF file or a dump of sections"),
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
        self.with_options(Program::new(code), description)
    }

    fn with_options(&self, mut program: Program, description: &Description) -> Result<Program> {
        if let Some(address) = self.address {
            let byte = address.checked_mul(description.model().address_unit());
            program.address = byte.ok_or_else(|| Error::usage(format!("{address:#x} lies past the last address")))?;
        }
        if program.address.checked_add(program.code.len() as u64).is_none() {
            return Err(Error::usage(format!("at {:#x}, the code would run past the last address", program.address)));
        }
        for file in &self.pool {
            program.pools.insert(file.name.clone(), file.read(description)?);
        }
        Ok(program)
    }
}

/// What a file is, by its first bytes.
fn detect(name: &str, bytes: &[u8], description: &Description) -> Kind {
    let doubt = match Container::of(bytes) {
        Some(Container::Shbin) if shbin::pool(description).is_ok() => return Kind::Shbin,
        Some(Container::Shbin) => {
            format!("starts like a SHBIN file, for whose descriptors {} has no pool of 32 bits", description.name())
        }
        Some(_) => return Kind::Elf,
        None if isa_containers::hex::resembles(bytes) => {
            "looks like hex text; `--input hex` reads it as such".to_owned()
        }
        None => return Kind::Raw,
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

/// As [`read`], for text in a language that has `comments`.
pub fn read_text(path: &Path, comments: Comments) -> Result<String> {
    source::decode(&read(path)?, comments).map(source::with_line_feeds).map_err(|cause| cannot_read(path, &cause))
}

/// As [`read_text`], for assembly.
pub fn read_assembly(path: &Path) -> Result<String> {
    read_text(path, Comments::ASSEMBLY)
}

/// As [`read_text`], for hex text.
pub fn read_hex(path: &Path) -> Result<String> {
    read_text(path, Comments { line: &["#", ";", "//"], ..Comments::ASSEMBLY })
}

fn cannot_read(path: &Path, cause: &dyn std::fmt::Display) -> Error {
    Error::input(format!("cannot read {}: {cause}", display_name(path)))
}

/// A number in decimal, or after `0x` or `0b`.
pub fn parse_number(text: &str) -> std::result::Result<u64, String> {
    let number = isa_dsl::notation::number(text).and_then(|number| number.try_into().ok());
    number.ok_or_else(|| "expected a number of up to 64 bits, such as 4096 or 0x1000".into())
}
