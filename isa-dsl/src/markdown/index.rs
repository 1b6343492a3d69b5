//! The first page of a reference.

use super::inline::{self, code};
use super::outline::{Chapter, Entry};
use super::prose::{self, Block, Topic};
use super::reference::Reference;
use super::writer::{Target, Writer};
use super::{bundle, gathered, map, table};

/// The contents name no more items of a page than about so many.
const MOST_NAMES: usize = 10;

/// Adds what follows the index's prose. `appendices` are further rows of the contents.
pub fn write(out: &mut Writer, reference: &Reference, chapters: &[Chapter], appendices: Vec<Vec<String>>) {
    let maps = reference.instruction_tables().filter_map(|(_, table)| {
        let label = inline::text(&table.about.name);
        Some(out.link(&label, &Target::Map(table.about.name.clone(), map::FIRST))).filter(|link| *link != label)
    });
    let maps: Vec<String> = maps.collect();
    out.title(2, "Contents");
    if !maps.is_empty() {
        out.block(&format!("**Opcode map{}:** {}", if maps.len() == 1 { "" } else { "s" }, maps.join(" · ")));
    }
    let rows = chapters.iter().map(|chapter| vec![link(chapter), about(out, reference, chapter)]);
    out.table(&["Page", "What it has"], &rows.chain(appendices).collect::<Vec<_>>());
    write_stream(out, reference);
    write_names(out, reference);
    super::spelling::write(out, reference.model);
    out.title(2, "How to read these pages");
    let first = if reference.model.msb0 { "highest" } else { "lowest" };
    out.list([
        format!("Bit 0 is the {first} bit of a word. Diagrams and encodings have the highest bit on the left."),
        "A split field lists its low part first, and `x[4-7]` is bits 4 to 7 of `x`, counted from its lowest."
            .to_owned(),
        "In a syntax, `{x}` stands for the text of the field or value `x`, which may be empty; `{a|b}` is a choice of slot.".to_owned(),
        "In an encoding, `x` is a bit that differs between the forms of an opcode, ? is unknown, and – is unused.".to_owned(),
        "Examples come from the description's tests. Where those have none for an instruction, the assembler made it.".to_owned(),
    ]);
    if gathered::has_notes(out, Topic::Source) {
        out.title(2, "Sources");
        gathered::write_notes(out, Topic::Source);
    }
}

/// The title of a page, as a link to it.
pub fn link(chapter: &Chapter) -> String {
    format!("[{}]({})", inline::label(&chapter.title), chapter.path)
}

/// The sections and items of a page, in short.
fn about(out: &Writer, reference: &Reference, chapter: &Chapter) -> String {
    let mut names = Vec::new();
    let mut instructions = Vec::new();
    for entry in &chapter.entries {
        match entry {
            Entry::Prose(Block::Title(title)) => names.push(inline::prose(title)),
            Entry::Prose(_) | Entry::Piece(..) => {}
            Entry::Type(id) => names.push(reference.link(out, *id)),
            Entry::Pool(id) => names.extend(
                entry.target(reference).map(|pool| out.link(&inline::text(&reference.model[*id].about.name), &pool)),
            ),
            Entry::Instruction(id, row) => instructions.push(code(&reference.model[*id].variants[*row].about.name)),
        }
    }
    if names.len() > MOST_NAMES + 1 {
        let more = format!("and {} more", names.len() - MOST_NAMES);
        names.splice(MOST_NAMES.., [more]);
    }
    match &instructions[..] {
        [first, .., last] => names.push(format!("{} instructions from {first} to {last}", instructions.len())),
        _ => names.extend(instructions),
    }
    if names.is_empty() { prose::summary_of(chapter.opening()) } else { names.join(", ") }
}

fn write_stream(out: &mut Writer, reference: &Reference) {
    let model = reference.model;
    if model.code.is_empty() {
        return;
    }
    out.title(2, "The code stream");
    let order = if model.big_endian { "big" } else { "little" };
    let choice = if model.code.len() > 1 { "these, of which the first that matches is taken" } else { "these" };
    out.block(&format!("A program is {order}-endian, and is a sequence of {choice}:"));
    let rows = model.code.iter().map(|&unit| {
        let unit = &model[unit];
        vec![reference.link(out, unit.format), bundle::sizes(unit), prose::summary(&model[unit.format].about.doc)]
    });
    out.table(&["Word or bundle", "Size", "Summary"], &rows.collect::<Vec<_>>());
    if model.address_unit() > 1 {
        out.block(&format!("In listings and assembly, an address counts {} bytes.", model.address_unit()));
    }
    if let Some((length, _)) = model.length {
        let format = &model[length];
        out.block("What does not decode has this size:");
        for lines in &format.tables {
            table::write_rows(out, reference, format, std::slice::from_ref(lines));
        }
        out.doc(&format.about.doc);
    }
}

fn write_names(out: &mut Writer, reference: &Reference) {
    let tables: Vec<_> = reference.instruction_tables().collect();
    if !tables.is_empty() {
        out.title(2, "Instructions by name");
    }
    for &(id, format) in &tables {
        let mut variants: Vec<_> = format.named_rows().map(|(_, variant)| variant).collect();
        variants.sort_by_cached_key(|variant| variant.about.name.to_lowercase());
        let links = variants
            .iter()
            .map(|variant| out.link(&inline::text(&variant.about.name), &reference.row_target(id, variant)));
        let links = inline::join(links, " ·\n");
        out.block(&if tables.len() > 1 { format!("**{}:** {links}", reference.link(out, id)) } else { links });
    }
}
