//! Decides what goes on which page.
//!
//! Prose and items keep the order of the description, except that an opcode table with its map is the first item of
//! its page. A page ends with its file, at a title that follows some item, or when it has grown long.

use super::prose::{self, Block};
use super::reference::Reference;
use super::writer::{Names, Target, Writer};
use super::{bundle, format, inline, instruction, table};
use crate::model::{FormatId, Kind, UnitId};
use crate::source::Span;
use crate::term::StoreId;

/// A page has no more than about so many sections.
const LONGEST_PAGE: usize = 160;

/// A block of prose, or an item that has a section.
#[derive(Clone, Debug)]
pub enum Entry {
    Prose(Block),
    Type(FormatId),
    Pool(StoreId),
    Piece(UnitId, usize),
    Instruction(FormatId, usize),
}

impl Entry {
    /// What it is called; nothing for prose.
    pub fn target(&self, reference: &Reference) -> Option<Target> {
        match *self {
            Self::Prose(_) => None,
            Self::Type(id) => Some(reference.target(id)),
            Self::Pool(id) => Some(Target::Type(reference.model[id].about.name.clone())),
            Self::Piece(unit, piece) => {
                let unit = &reference.model[unit];
                Some(bundle::piece_target(reference.model, unit, &unit.pieces[piece]))
            }
            Self::Instruction(id, row) => Some(reference.row_target(id, &reference.model[id].variants[row])),
        }
    }

    pub fn is_item(&self) -> bool {
        !matches!(self, Self::Prose(_))
    }

    pub fn write(&self, out: &mut Writer, reference: &Reference) {
        match *self {
            Self::Prose(ref block) => out.prose(block),
            Self::Type(id) => match reference.model[id].kind {
                Kind::Enum | Kind::Opcodes => table::write_enum(out, reference, id),
                Kind::Bundle(unit) => bundle::write(out, reference, &reference.model[unit]),
                _ => format::write(out, reference, id),
            },
            Self::Pool(id) => format::write_pool(out, reference, id),
            Self::Piece(unit, piece) => {
                let unit = &reference.model[unit];
                bundle::write_piece(out, reference, unit, &unit.pieces[piece]);
            }
            Self::Instruction(id, row) => instruction::write(out, reference, id, row),
        }
    }
}

/// One page.
#[derive(Clone, Debug)]
pub struct Chapter {
    pub path: String,
    /// A line of prose.
    pub title: String,
    pub entries: Vec<Entry>,
}

impl Chapter {
    /// The prose ahead of its first item.
    pub fn opening(&self) -> impl Iterator<Item = &Block> {
        self.entries.iter().map_while(|entry| if let Entry::Prose(block) = entry { Some(block) } else { None })
    }
}

/// All prose and items, each with its file.
pub fn entries(reference: &Reference) -> Vec<(u32, Entry)> {
    let model = reference.model;
    let mut entries: Vec<(Span, Entry)> = Vec::new();
    for run in &model.prose {
        entries.extend(prose::blocks(&run.doc, true).into_iter().map(|block| (run.span, Entry::Prose(block))));
    }
    for (id, format) in model.formats().filter(|(_, format)| !matches!(format.kind, Kind::Row(_) | Kind::Length)) {
        entries.push((format.about.span, Entry::Type(id)));
        if let Kind::Bundle(unit) = format.kind {
            let pieces = model[unit].pieces.iter().enumerate();
            entries.extend(pieces.map(|(index, piece)| (piece.about.span, Entry::Piece(unit, index))));
        } else if reference.has_instructions(id) {
            entries.extend(format.named_rows().map(|(row, variant)| (variant.about.span, Entry::Instruction(id, row))));
        }
    }
    entries.extend(model.pools().map(|(id, pool)| (pool.about.span, Entry::Pool(id))));
    entries.sort_by_key(|(span, _)| (span.file, span.start));
    entries.into_iter().map(|(span, entry)| (span.file, entry)).collect()
}

/// The title and the prose of the index, and the other pages.
pub fn outline(reference: &Reference, names: &mut Names) -> (Chapter, Vec<Chapter>) {
    let mut entries = entries(reference);
    let opening = entries.iter().take_while(|(file, entry)| *file == 0 && !entry.is_item()).count();
    let front = entries.drain(..opening).map(|(_, entry)| entry).collect();
    let (title, front) = titled(front, || reference.model.name.clone());
    let index = Chapter { path: super::INDEX.to_owned(), title, entries: front };

    let mut chapters = Vec::new();
    let is_title = |entry: &Entry| matches!(entry, Entry::Prose(Block::Title(_)));
    for file in entries.chunk_by(|a, b| a.0 == b.0) {
        let mut rest = file;
        while !rest.is_empty() {
            let first_item = rest.iter().position(|(_, entry)| entry.is_item()).unwrap_or(rest.len());
            let end = first_item + rest[first_item..].iter().take_while(|(_, entry)| !is_title(entry)).count();
            let mut entries: Vec<Entry> = rest[..end].iter().map(|(_, entry)| entry.clone()).collect();
            entries[first_item..]
                .sort_by_key(|entry| !matches!(entry, Entry::Type(id) if reference.has_instructions(*id)));
            let has_instructions = entries.iter().any(|entry| matches!(entry, Entry::Instruction(..)));
            let (title, entries) = titled(entries, || match file[0].0 {
                0 if has_instructions => "Instructions".to_owned(),
                0 => "Definitions".to_owned(),
                file => file_title(&reference.description.sources().files[file as usize].name),
            });
            chapters.extend(paginate(&title, &entries, names));
            rest = &rest[end..];
        }
    }
    (index, chapters)
}

/// The title that opens `entries`, or else `fallback`, and the other entries.
fn titled(mut entries: Vec<Entry>, fallback: impl FnOnce() -> String) -> (String, Vec<Entry>) {
    let Some(Entry::Prose(Block::Title(title))) = entries.first().cloned() else { return (fallback(), entries) };
    entries.remove(0);
    (title, entries)
}

fn file_title(name: &str) -> String {
    let name = name.rsplit(['/', '\\']).next().unwrap_or(name);
    table::capitalised(name.strip_suffix(".isa").unwrap_or(name).replace(['-', '_'], " "))
}

/// `entries` on one page, or on several of about equal length.
pub fn paginate(title: &str, entries: &[Entry], names: &mut Names) -> Vec<Chapter> {
    let items: Vec<usize> = (0..entries.len()).filter(|&index| entries[index].is_item()).collect();
    let pages = items.len().div_ceil(LONGEST_PAGE).max(1);
    let start =
        |page: usize| if page == 0 { 0 } else { items.get(page * items.len() / pages).map_or(entries.len(), |&at| at) };
    let chapters = (0..pages).map(|page| {
        let title = if page == 0 { title.to_owned() } else { format!("{title}, part {}", page + 1) };
        let path = format!("{}.md", names.take(&inline::file_stem(&title)));
        Chapter { path, title, entries: entries[start(page)..start(page + 1)].to_vec() }
    });
    chapters.collect()
}
