//! ELF files and archives as programs.

use std::collections::btree_map::Entry;

use isa_dsl::interpret::Marks;
use isa_dsl::{Description, Program};

use super::{Input, Section, is_among, require_sections, section_name, symbol_name};
use crate::elf::{self, Elf, Relocation};
use crate::{Container, Error, ErrorKind};

/// A member of an archive, with its index; or nothing for a file on its own.
type Member = Option<(usize, String)>;

impl Input {
    /// The sections called `wanted`, or else the executable ones, of an ELF file or of each in an archive.
    pub fn from_elf(file: &[u8], description: &Description, wanted: &[String]) -> Result<Self, Error> {
        let mut input = Self::default();
        let files = unpack(file, &mut input.warnings)?;
        let parsed = files.iter().map(|(member, bytes)| {
            let elf = match wanted {
                [] => Elf::parse(bytes),
                _ => Elf::parse_sections(bytes, |name, _| is_among(name, wanted)),
            };
            elf.map_err(|error| match member {
                Some((_, name)) => Error::new(error.kind(), format!("the archive's member {name} is {error}")),
                None => error,
            })
        });
        let parsed = parsed.collect::<Result<Vec<_>, _>>()?;
        let with_code = || {
            let sections = files.iter().filter_map(|(_, bytes)| Elf::parse(bytes).ok()).flat_map(|elf| elf.sections);
            sections.map(|section| section_name(&section.name)).collect()
        };
        require_sections(wanted, parsed.iter().flat_map(|elf| &elf.sections).map(|each| &*each.name), with_code)?;
        let mut misfits: Vec<_> = parsed.iter().filter_map(|elf| misfit(elf, description)).collect();
        misfits.sort_unstable();
        misfits.dedup();
        input.warnings.append(&mut misfits);
        for ((member, _), elf) in files.iter().zip(parsed) {
            input.sections.extend(elf.sections.iter().map(|each| Section { member: member.clone(), ..section(each) }));
        }
        if wanted.is_empty() && input.sections.iter().all(|section| section.program.code.is_empty()) {
            let subject = if Container::of(file) == Some(Container::Archive) { "the archive" } else { "the file" };
            return Err(Error::new(ErrorKind::NoCode, format!("{subject} has no executable section")));
        }
        Ok(input)
    }
}

/// The ELF files in `file`, which may be one itself.
fn unpack<'a>(file: &'a [u8], warnings: &mut Vec<String>) -> Result<Vec<(Member, &'a [u8])>, Error> {
    if Container::of(file) != Some(Container::Archive) {
        return Ok(vec![(None, file)]);
    }
    let mut files = Vec::new();
    for (index, member) in elf::members(file)?.into_iter().enumerate() {
        let name = section_name(&member.name);
        match Container::of(member.bytes) {
            Some(Container::Elf) => files.push((Some((index, name)), member.bytes)),
            _ => warnings.push(format!("the member {name} is no ELF file, and is left out")),
        }
    }
    if files.is_empty() {
        return Err(Error::new(ErrorKind::NoCode, "no member of the archive is an ELF file"));
    }
    Ok(files)
}

/// How `elf` differs from the files that the description says it is for.
fn misfit(elf: &Elf, description: &Description) -> Option<String> {
    let model = description.model();
    let target = model.elf?;
    let order = |big_endian| if big_endian { "big-endian" } else { "little-endian" }.to_owned();
    let (found, stated) = match target.class {
        _ if elf.machine != target.machine => {
            (format!("for machine {}", elf.machine), format!("machine {}", target.machine))
        }
        Some(class) if class != elf.class => (format!("a {}-bit ELF file", elf.class), format!("{class}-bit ones")),
        _ if elf.big_endian != model.big_endian => (order(elf.big_endian), order(model.big_endian) + " ones"),
        _ => return None,
    };
    Some(format!("the file is {found}, but {} is for {stated}; its instructions may be misread", description.name()))
}

fn section(found: &elf::Section) -> Section {
    let mut program = Program::new(found.bytes);
    program.address = found.address;
    // Code for a coprocessor lies in a section of data, as an object. Whoever asks for that section wants it decoded.
    let data = if found.is_executable { &found.data[..] } else { &[] };
    let offsets = found.symbols.iter().filter_map(|symbol| symbol.address.checked_sub(found.address)?.try_into().ok());
    program.marks = Marks::new(offsets, data);

    let mut section = Section { name: Some(section_name(&found.name)), ..program.into() };
    let mut seen = std::collections::HashSet::new();
    for symbol in &found.symbols {
        let name = symbol_name(&symbol.name);
        // Names that become the same are numbered, so that the listing need not search for a free one.
        let name = if seen.insert((symbol.address, name.clone())) {
            name
        } else {
            format!("{name}_{}", section.aliases.len())
        };
        match section.symbols.entry(symbol.address) {
            Entry::Vacant(free) => _ = free.insert(name),
            Entry::Occupied(_) => section.aliases.push((symbol.address, name)),
        }
    }
    section.comments = found.relocations.iter().filter_map(|each| Some((each.offset, comment(each)?))).collect();
    section
}

/// Nothing for a relocation that has no value, and so is only a hint to the linker.
fn comment(relocation: &Relocation) -> Option<String> {
    let (sign, distance) = (if relocation.addend < 0 { '-' } else { '+' }, relocation.addend.unsigned_abs());
    let target = match (relocation.symbol.as_deref().map(section_name), distance) {
        (None, 0) => return None,
        (None, _) => format!("type {}, {sign}{distance:#x}", relocation.kind),
        (Some(name), 0) => name,
        (Some(name), _) => format!("{name}{sign}{distance:#x}"),
    };
    Some(format!("relocation: {target}"))
}
