//! The places in sections that a linker or loader fills in.

use std::borrow::Cow;

use object::{File, Object, ObjectKind, ObjectSection, ObjectSymbol, ObjectSymbolTable, SectionIndex};
use object::{RelocationFlags, RelocationTarget};

use super::symbols::is_anonymous;
use super::{Section, Sections, damaged, name_of};
use crate::Error;

/// A place whose bytes are not final.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Relocation<'a> {
    /// Where it is in its section.
    pub offset: usize,
    /// Its `r_type`, whose meaning depends on the machine.
    pub kind: u32,
    /// The symbol that it refers to, if any. One without a name of its own is given as its section and an addend.
    pub symbol: Option<Cow<'a, str>>,
    /// What is added to the symbol's address. A `REL` entry has its addend in the code instead.
    pub addend: i64,
}

/// Fills in the relocations of `sections`.
pub(super) fn add<'a>(file: &File<'a>, file_size: usize, sections: &mut Sections<'a>) -> Result<(), Error> {
    // Each takes at least a byte of the file, unless tables share their bytes.
    let mut room = file_size;
    let mut push = |section: &mut Section<'a>, offset: u64, entry: &object::Relocation, is_dynamic| {
        room = room.checked_sub(1).ok_or_else(|| damaged("its tables of relocations overlap"))?;
        if offset < section.bytes.len() as u64 {
            section.relocations.push(read(file, offset as usize, entry, is_dynamic));
        }
        Ok(())
    };
    for (&index, section) in sections.iter_mut() {
        let base = if file.kind() == ObjectKind::Relocatable { 0 } else { section.address };
        for (place, entry) in file.section_by_index(SectionIndex(index)).map_err(damaged)?.relocations() {
            push(section, place.wrapping_sub(base), &entry, false)?;
        }
    }
    let mut loaded: Vec<_> = sections.values_mut().filter(|each| each.address != 0 && !each.bytes.is_empty()).collect();
    loaded.sort_by_key(|section| section.address);
    for (address, entry) in file.dynamic_relocations().into_iter().flatten().take(file_size) {
        let before = loaded.partition_point(|section| section.address <= address);
        if let Some(section) = loaded[..before].last_mut() {
            push(section, address - section.address, &entry, true)?;
        }
    }
    sections.values_mut().for_each(|section| section.relocations.sort_by_key(|relocation| relocation.offset));
    Ok(())
}

fn read<'a>(file: &File<'a>, offset: usize, entry: &object::Relocation, is_dynamic: bool) -> Relocation<'a> {
    let target = || {
        let RelocationTarget::Symbol(index) = entry.target() else { return None };
        let table = if is_dynamic { file.dynamic_symbol_table() } else { file.symbol_table() };
        let symbol = table?.symbol_by_index(index).ok()?;
        if let Some(name) = symbol.name_bytes().ok().filter(|name| !is_anonymous(name)) {
            return Some((name_of(name), 0));
        }
        let section = file.section_by_index(symbol.section_index()?).ok()?;
        let start = if file.kind() == ObjectKind::Relocatable { 0 } else { section.address() };
        Some((name_of(section.name_bytes().ok()?), symbol.address().wrapping_sub(start)))
    };
    let (symbol, distance) = target().unzip();
    let kind = if let RelocationFlags::Elf { r_type } = entry.flags() { r_type } else { 0 };
    Relocation { offset, kind, symbol, addend: entry.addend().wrapping_add_unsigned(distance.unwrap_or(0)) }
}
