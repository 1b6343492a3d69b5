//! The symbols of sections, and the data that they mark.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;

use object::elf::{EM_ARM, EM_MIPS};
use object::{File, Object, ObjectKind, ObjectSymbol, SymbolKind};

use super::{Section, Sections, name_of};

/// A name for an address.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Symbol<'a> {
    /// The name.
    pub name: Cow<'a, str>,
    /// The address, which may lie outside the symbol's section.
    pub address: u64,
}

/// What a symbol says of the bytes at its address. Of two at one address, the later here counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    /// Nothing.
    Label,
    /// So many are data; or, with 0, all up to the next symbol.
    Object(u64),
    /// They are data, up to the next code.
    Data,
    /// They are code.
    Code,
}

/// The mark of a mapping symbol, which assemblers add where code and data meet. Its name is for no reader.
fn mapping(name: &[u8]) -> Option<Mark> {
    match name {
        [b'$', b'd'] | [b'$', b'd', b'.', ..] => Some(Mark::Data),
        [b'$', b'x' | b'a' | b't'] | [b'$', b'x' | b'a' | b't', b'.', ..] => Some(Mark::Code),
        [b'$', b'x', b'r', b'v', ..] => Some(Mark::Code),
        _ => None,
    }
}

/// Whether `name` tells a reader nothing: it is empty, or the one that an assembler gives to all its own labels.
pub(super) fn is_anonymous(name: &[u8]) -> bool {
    name.is_empty() || name.starts_with(b".L0 ")
}

/// Fills in the symbols and the data of `sections`.
pub(super) fn add<'a>(file: &File<'a>, machine: u16, sections: &mut Sections<'a>) {
    let mut found: BTreeMap<usize, (Vec<_>, Vec<_>)> = BTreeMap::new();
    for symbol in file.symbols().chain(file.dynamic_symbols()) {
        let Some((&index, section)) = symbol.section_index().and_then(|index| sections.get_key_value(&index.0)) else {
            continue;
        };
        let name = symbol.name_bytes().unwrap_or_default();
        if is_anonymous(name) || matches!(symbol.kind(), SymbolKind::Section | SymbolKind::File) {
            continue;
        }
        let is_function = symbol.kind() == SymbolKind::Text;
        // On these machines, the lowest bit of a function's address picks an instruction set.
        let mode = u64::from(is_function && matches!(machine, EM_ARM | EM_MIPS));
        let base = if file.kind() == ObjectKind::Relocatable { section.address } else { 0 };
        let (address, (names, marks)) = (base.wrapping_add(symbol.address() & !mode), found.entry(index).or_default());
        let mark = mapping(name).unwrap_or_else(|| {
            names.push((address, !is_function, symbol.is_local(), name.starts_with(b"_"), name.len(), name_of(name)));
            match symbol.kind() {
                SymbolKind::Text => Mark::Code,
                SymbolKind::Data => Mark::Object(symbol.size()),
                _ => Mark::Label,
            }
        });
        let offset = address.checked_sub(section.address).filter(|&offset| offset < section.bytes.len() as u64);
        marks.extend(offset.map(|offset| (offset as usize, mark, mapping(name).is_some())));
    }
    for (index, section) in sections {
        let Some((mut names, mut marks)) = found.remove(index) else { continue };
        names.sort_unstable();
        let mut seen = std::collections::HashSet::new();
        let symbols = names.into_iter().map(|(address, .., name)| Symbol { name, address });
        section.symbols = symbols.filter(|symbol| seen.insert((symbol.address, symbol.name.clone()))).collect();
        marks.sort_unstable();
        section.data = data(section, &marks);
    }
}

/// The data among `marks`, each of which has its offset and whether it is a mapping symbol; in order.
fn data(section: &Section, marks: &[(usize, Mark, bool)]) -> Vec<Range<usize>> {
    let (mut ranges, mut is_mapped, mut object_end): (Vec<Range<usize>>, _, _) = (Vec::new(), false, 0);
    let mut places = marks.chunk_by(|a, b| a.0 == b.0).peekable();
    while let Some(place) = places.next() {
        let (start, next) = (place[0].0, places.peek().map_or(section.bytes.len(), |next| next[0].0));
        for &(_, mark, is_mapping) in place {
            match mark {
                Mark::Label => {}
                Mark::Object(0) => object_end = object_end.max(next),
                Mark::Object(size) => {
                    object_end = object_end.max(start.saturating_add(size.try_into().unwrap_or(usize::MAX)))
                }
                Mark::Data => is_mapped = true,
                // An assembler opens each section of code with `$x`, even where an object stands.
                Mark::Code if is_mapping => is_mapped = false,
                // A function may be written as data, and its `$d` says so.
                Mark::Code => (is_mapped, object_end) = (place.iter().any(|each| each.1 == Mark::Data), 0),
            }
        }
        let end = if is_mapped { next } else { object_end.min(next) };
        match ranges.last_mut() {
            _ if end <= start => {}
            Some(last) if last.end == start => last.end = end,
            _ => ranges.push(start..end),
        }
    }
    ranges
}
