//! The code and symbols of ELF files.

use std::collections::{BTreeMap, HashMap};

use isa_dsl::Program;
use object::elf::{PF_X, SHF_EXECINSTR};
use object::{
    File, Object, ObjectKind, ObjectSection, ObjectSegment, ObjectSymbol, SectionFlags, SectionIndex, SegmentFlags,
    SymbolKind,
};

use crate::error::{Error, Result};
use crate::input::Section;

/// How an ELF file starts.
pub const MAGIC: &[u8; 4] = b"\x7fELF";

/// Longer names are cut, since any number of symbols may share the bytes of one.
const NAME_BYTES: usize = 512;

/// Code that still lies in the file.
struct Found<'a> {
    name: String,
    index: Option<SectionIndex>,
    address: u64,
    code: &'a [u8],
}

/// The sections called `wanted`; or else those that are executable; or, in a file without sections, such segments.
pub fn read(name: &str, bytes: &[u8], wanted: &[String]) -> Result<Vec<Section>> {
    let damaged = |cause: &dyn std::fmt::Display| Error::input(format!("{name} is not a sound ELF file: {cause}"));
    if !bytes.starts_with(MAGIC) {
        return Err(damaged(&"it does not start with `\\x7fELF`"));
    }
    let file = File::parse(bytes).map_err(|error| damaged(&error))?;
    let has_sections = file.sections().next().is_some();
    let found =
        if has_sections { sections(&file, wanted) } else { segments(&file) }.map_err(|cause| damaged(&cause))?;
    if let Some(missing) = wanted.iter().find(|&name| !found.iter().any(|each| each.name == *name)) {
        let with_code = sections(&file, &[]).unwrap_or_default();
        let names: Vec<_> = with_code.iter().take(20).map(|each| each.name.as_str()).collect();
        let error = Error::usage(format!("{name} has no section `{missing}`"));
        return Err(if names.is_empty() { error } else { error.help(format!("its code is in {}", names.join(", "))) });
    }
    if found.is_empty() {
        return Err(Error::input(format!("{name} has no executable section")).help("`--section` reads any other"));
    }
    if found.iter().map(|each| each.code.len() as u64).sum::<u64>() > bytes.len() as u64 {
        return Err(damaged(&"its sections overlap"));
    }
    if let Some(each) = found.iter().find(|each| each.address.checked_add(each.code.len() as u64).is_none()) {
        return Err(damaged(&format!("{} runs past the last address", each.name)));
    }
    let mut symbols = symbols(&file, &found);
    let sections = found.into_iter().map(|each| {
        let mut program = Program::new(each.code);
        program.address = each.address;
        let symbols = each.index.and_then(|index| symbols.remove(&index)).unwrap_or_default();
        Section { name: Some(each.name), program, symbols }
    });
    Ok(sections.collect())
}

fn sections<'a>(file: &File<'a>, wanted: &[String]) -> std::result::Result<Vec<Found<'a>>, String> {
    let mut found = Vec::new();
    for section in file.sections() {
        let name = match section.name_bytes() {
            Ok(name) if !name.is_empty() => safe_name(name),
            _ => format!("section{}", section.index().0),
        };
        let is_code =
            matches!(section.flags(), SectionFlags::Elf { sh_flags } if sh_flags & u64::from(SHF_EXECINSTR) != 0);
        if if wanted.is_empty() { is_code } else { wanted.contains(&name) } {
            let code = section.data().map_err(|_| format!("section {name} lies outside the file"))?;
            if !code.is_empty() || !wanted.is_empty() {
                found.push(Found { name, index: Some(section.index()), address: section.address(), code });
            }
        }
    }
    Ok(found)
}

fn segments<'a>(file: &File<'a>) -> std::result::Result<Vec<Found<'a>>, String> {
    let is_code = |flags| matches!(flags, SegmentFlags::Elf { p_flags } if p_flags & PF_X != 0);
    let executable = file.segments().enumerate().filter(|(_, segment)| is_code(segment.flags()));
    let found = executable.map(|(index, segment)| {
        let code = segment.data().map_err(|_| format!("segment {index} lies outside the file"))?;
        Ok(Found { name: format!("segment{index}"), index: None, address: segment.address(), code })
    });
    found.collect()
}

/// One name an address, for each of `found`: a function before a label, a public name before a private one.
fn symbols(file: &File, found: &[Found]) -> HashMap<SectionIndex, BTreeMap<u64, String>> {
    let starts: HashMap<_, _> = found.iter().filter_map(|each| Some((each.index?, each.address))).collect();
    let mut best = HashMap::new();
    for symbol in file.symbols().chain(file.dynamic_symbols()) {
        let Some((&section, &start)) = symbol.section_index().and_then(|index| starts.get_key_value(&index)) else {
            continue;
        };
        let name = symbol.name_bytes().unwrap_or_default();
        // `$x` and `$d` mark code and data for tools, and `.L0 ` is an assembler's own.
        let is_mark = name.is_empty() || name.starts_with(b"$") || name.starts_with(b".L0 ");
        if is_mark || matches!(symbol.kind(), SymbolKind::Section | SymbolKind::File) {
            continue;
        }
        let base = if file.kind() == ObjectKind::Relocatable { start } else { 0 };
        let rank = (symbol.kind() != SymbolKind::Text, symbol.is_local(), name.starts_with(b"_"), name.len(), name);
        let kept = best.entry((section, base.wrapping_add(symbol.address()))).or_insert(rank);
        *kept = rank.min(*kept);
    }
    let mut symbols: HashMap<_, BTreeMap<_, _>> = HashMap::new();
    for ((section, address), (.., name)) in best {
        symbols.entry(section).or_default().insert(address, safe_name(name));
    }
    symbols
}

/// `name` with `_` for each byte that a label cannot have, which takes in all that a terminal would act on.
fn safe_name(name: &[u8]) -> String {
    let safe = |&byte: &u8| if byte.is_ascii_alphanumeric() || b".$@".contains(&byte) { char::from(byte) } else { '_' };
    name.iter().take(NAME_BYTES).map(safe).collect()
}
