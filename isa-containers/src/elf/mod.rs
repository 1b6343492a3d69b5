//! The code of ELF files, and what they say about it. Nothing is copied, and relocations are not applied.
//!
//! ```no_run
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let bytes = std::fs::read("main.o")?;
//! for section in isa_containers::elf::Elf::parse(&bytes)?.sections {
//!     println!("{}: {} bytes, {} symbols", section.name, section.bytes.len(), section.symbols.len());
//! }
//! # Ok(()) }
//! ```

mod archive;
mod relocations;
mod symbols;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::Range;

use object::elf::{PF_X, SHF_EXECINSTR};
use object::{File, Object, ObjectSection, ObjectSegment, SectionFlags, SegmentFlags};

pub use self::archive::{Member, members};
pub use self::relocations::Relocation;
pub use self::symbols::Symbol;
use crate::{Container, Error, ErrorKind};

/// Longer names are cut, since any number of symbols may share the bytes of one.
const NAME_BYTES: usize = 512;

/// An ELF file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Elf<'a> {
    /// The header's `e_machine`.
    pub machine: u16,
    /// 32 or 64.
    pub class: u8,
    /// Its byte order.
    pub big_endian: bool,
    /// The sections that were asked for, in the file's order.
    pub sections: Vec<Section<'a>>,
}

/// A section; or, in a file without sections, a segment.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Section<'a> {
    /// Its name; `section3` or `segment0` if it has none. Any name is cut at 512 bytes, and has U+FFFD for bytes
    /// that are not UTF-8.
    pub name: Cow<'a, str>,
    /// The address of its first byte.
    pub address: u64,
    /// Its content.
    pub bytes: &'a [u8],
    /// Whether the file says that it is code.
    pub is_executable: bool,
    /// Its symbols by address. At one address, functions come first, and then global symbols.
    pub symbols: Vec<Symbol<'a>>,
    /// The offsets that are marked as data, by an object symbol or a `$d`; in order, and without overlap.
    pub data: Vec<Range<usize>>,
    /// What a linker or loader has yet to fill in, by offset.
    pub relocations: Vec<Relocation<'a>>,
}

/// Sections by their index in the file.
type Sections<'a> = BTreeMap<usize, Section<'a>>;

impl<'a> Elf<'a> {
    /// Reads the executable sections, but for those that have neither bytes nor symbols.
    ///
    /// # Errors
    /// `file` is not a sound ELF file.
    pub fn parse(file: &'a [u8]) -> Result<Self, Error> {
        let mut elf = Self::parse_sections(file, |_, is_executable| is_executable)?;
        elf.sections.retain(|section| !section.bytes.is_empty() || !section.symbols.is_empty());
        Ok(elf)
    }

    /// Reads the sections that `is_wanted` picks by their name and by whether they are executable.
    ///
    /// # Errors
    /// `file` is not a sound ELF file.
    pub fn parse_sections(file: &'a [u8], is_wanted: impl Fn(&str, bool) -> bool) -> Result<Self, Error> {
        if Container::of(file) != Some(Container::Elf) {
            return Err(damaged("it does not start with `\\x7fELF`"));
        }
        let parsed = File::parse(file).map_err(damaged)?;
        let has_sections = parsed.sections().next().is_some();
        let mut sections = if has_sections { sections(&parsed, is_wanted) } else { segments(&parsed, is_wanted) }?;
        if sections.values().map(|each| each.bytes.len() as u64).sum::<u64>() > file.len() as u64 {
            return Err(damaged("its sections overlap"));
        }
        if let Some(each) = sections.values().find(|each| each.address.checked_add(each.bytes.len() as u64).is_none()) {
            return Err(damaged(format!("{} runs past the last address", each.name.escape_debug())));
        }
        let machine = match &parsed {
            File::Elf32(elf) => elf.elf_header().e_machine.get(elf.endian()),
            File::Elf64(elf) => elf.elf_header().e_machine.get(elf.endian()),
            _ => return Err(damaged("it has no class")),
        };
        if has_sections {
            symbols::add(&parsed, machine, &mut sections);
            relocations::add(&parsed, file.len(), &mut sections)?;
        }
        let (class, big_endian) = (if parsed.is_64() { 64 } else { 32 }, !parsed.is_little_endian());
        Ok(Self { machine, class, big_endian, sections: sections.into_values().collect() })
    }
}

fn damaged(cause: impl Display) -> Error {
    Error::new(ErrorKind::Malformed, format!("not a sound ELF file: {cause}"))
}

fn name_of(bytes: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(&bytes[..bytes.len().min(NAME_BYTES)])
}

fn sections<'a>(file: &File<'a>, is_wanted: impl Fn(&str, bool) -> bool) -> Result<Sections<'a>, Error> {
    let mut found = Sections::new();
    for section in file.sections() {
        let name = match section.name_bytes() {
            Ok(name) if !name.is_empty() => name_of(name),
            _ => format!("section{}", section.index().0).into(),
        };
        let is_executable =
            matches!(section.flags(), SectionFlags::Elf { sh_flags } if sh_flags & u64::from(SHF_EXECINSTR) != 0);
        if is_wanted(&name, is_executable) {
            let outside = |_| damaged(format!("section {} lies outside the file", name.escape_debug()));
            let (address, bytes) = (section.address(), section.data().map_err(outside)?);
            found.insert(section.index().0, Section { name, address, bytes, is_executable, ..Section::default() });
        }
    }
    Ok(found)
}

fn segments<'a>(file: &File<'a>, is_wanted: impl Fn(&str, bool) -> bool) -> Result<Sections<'a>, Error> {
    let mut found = Sections::new();
    for (index, segment) in file.segments().enumerate() {
        let name = Cow::from(format!("segment{index}"));
        let is_executable = matches!(segment.flags(), SegmentFlags::Elf { p_flags } if p_flags & PF_X != 0);
        if is_wanted(&name, is_executable) {
            let bytes = segment.data().map_err(|_| damaged(format!("segment {index} lies outside the file")))?;
            found.insert(
                index,
                Section { name, address: segment.address(), bytes, is_executable, ..Section::default() },
            );
        }
    }
    Ok(found)
}
