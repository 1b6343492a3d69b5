//! Tables as they are written, and the section of an enum.

use rustc_hash::FxHashMap;

use super::inline::{self, code};
use super::reference::Reference;
use super::writer::Writer;
use super::{atlas, format, instruction, map, syntax};
use crate::bits::{Cube, ones};
use crate::dispatch::Dispatch;
use crate::model::{Format, FormatId, Kind, RowLine, TableLines, Tested, Variant};
use crate::notation;
use crate::source::Span;
use crate::syntax::Rule;
use crate::term::{Mode, SELF_ARG, Term};

/// The values of a wider enum are not listed one by one.
const LISTED_BITS: u32 = 16;

pub fn write_enum(out: &mut Writer, reference: &Reference, id: FormatId) {
    let format = &reference.model[id];
    out.heading(2, &format.about.name, reference.target(id));
    out.doc(&format.about.doc);
    format::write_parameters(out, reference, format);
    if reference.has_instructions(id) {
        reference.write_users(out, id);
        format::write_members(out, reference, format);
        map::write(out, reference, id);
        return instruction::write_summary(out, reference, id);
    }
    for tables in format.tables.chunk_by(|a, b| {
        headings(reference, a) == headings(reference, b) && a.given == b.given && b.about.doc.is_empty()
    }) {
        if tables[0].about.doc != format.about.doc {
            out.doc(&tables[0].about.doc);
        }
        write_rows(out, reference, format, tables);
    }
    let width = format!("It has {}.", notation::counted(format.width, "bit"));
    out.block(&unnamed(format).map_or(width.clone(), |values| format!("{width} Without a name: {values}.")));
    format::write_members(out, reference, format);
    format::write_examples(out, reference, id);
    reference.write_users(out, id);
}

/// The values of an enum that no row names, if there are any.
pub fn unnamed(format: &Format) -> Option<String> {
    if format.width > LISTED_BITS {
        let cubes: Vec<Cube> = format.named_rows().flat_map(|(_, row)| row.cubes.iter().copied()).collect();
        let value = Cube::ANY.outside(&cubes, &mut (1 << 20))??;
        return Some(format!("all other values, such as {}", code(&inline::number(value, format.width))));
    }
    let tree = Dispatch::new(atlas::candidates(format).collect());
    let values: Vec<u128> =
        (0..=ones(format.width)).filter(|&value| tree.find(|_| value, |_| true).is_none()).collect();
    (!values.is_empty()).then(|| inline::ranges(&values, format.width))
}

/// The heading of a tested column, in plain words.
pub fn heading(reference: &Reference, column: &Tested) -> String {
    let written = reference.written(column.span);
    let is_whole =
        column.value.term().is_some_and(|term| matches!(reference.model.terms[term], Term::Arg(SELF_ARG, _)));
    match &column.position {
        _ if written == "self" => "value".to_owned(),
        None if is_whole => "value".to_owned(),
        Some(bits) => notation::bits_at(bits.width(), &written),
        None => code(&written),
    }
}

/// The headings of the tested columns, with `if` last.
pub fn headings(reference: &Reference, table: &TableLines) -> Vec<String> {
    let tested = table.tested.iter().map(|column| heading(reference, column));
    tested.chain(table.has_guards.then(|| "if".to_owned())).collect()
}

/// Adds the rows of `tables`, which have the same columns.
pub fn write_rows(out: &mut Writer, reference: &Reference, format: &Format, tables: &[TableLines]) {
    let Some(first) = tables.first() else { return };
    let given = first.given.iter().map(|name| given_heading(out, reference, format, name));
    let mut headings: Vec<String> = headings(reference, first).into_iter().map(capitalised).collect();
    let arrow = headings.len();
    headings.extend(given.chain(["Description".to_owned()]));
    if format.row.is_none() {
        headings[arrow].insert_str(0, "→ ");
    }
    let lines = || tables.iter().flat_map(|table| &table.rows);
    let cell_of = |line: &RowLine, column: usize| line.given.get(column).copied().filter(|span| span.start < span.end);
    let text_column = first.given.iter().position(|name| name == "text");
    let has_texts = text_column.is_some_and(|column| lines().any(|line| cell_of(line, column).is_some()));
    let has_one_column = first.given.iter().filter(|name| *name != "name").count() == 1;
    let mut rows: Vec<Vec<String>> = Vec::new();
    // For the cells on the left of each row: its index, and the further spellings of its right side.
    let mut spellings: FxHashMap<Vec<String>, (usize, Vec<String>)> = FxHashMap::default();
    for line in lines() {
        let mut cells = tested_cells(reference, line);
        cells.resize(arrow, String::new());
        let variant = format.variants.get(line.index as usize);
        cells.extend(first.given.iter().enumerate().map(|(column, name)| match cell_of(line, column) {
            Some(span) => given_cell(out, reference, format, variant, name, span),
            // What a row prints by default is worth a cell only beside other texts.
            None if name == "text" && has_texts => {
                let text = variant.and_then(|variant| syntax::settled(&reference.model.terms, variant.text?, &[]));
                code(&text.unwrap_or_default())
            }
            None => String::new(),
        }));
        let name = variant.map_or("", |variant| &variant.about.name);
        let (is_also, doc) = (line.mode == Mode::Also, out.cell_about(name, &line.about.doc));
        match spellings.get_mut(&cells[..arrow]) {
            Some((row, others))
                if is_also && doc.is_empty() && differences(&cells, &rows[*row]).count() == 1 && has_one_column =>
            {
                others.extend(differences(&cells, &rows[*row]).cloned());
                continue;
            }
            None if !is_also => _ = spellings.insert(cells[..arrow].to_vec(), (rows.len(), Vec::new())),
            _ => {}
        }
        cells.push(inline::join([if is_also { "*Also accepted.*" } else { "" }.to_owned(), doc], " "));
        rows.push(cells);
    }
    for (row, others) in spellings.into_values().filter(|(_, others)| !others.is_empty()) {
        let doc = rows[row].pop().unwrap_or_default();
        rows[row].push(inline::join([doc, format!("*Also accepted:* {}", others.join(", "))], " "));
    }
    out.table(&headings, &rows);
}

/// The `cells` that `other` does not have in their place.
fn differences<'a>(cells: &'a [String], other: &'a [String]) -> impl Iterator<Item = &'a String> {
    cells.iter().zip(other).filter(|(cell, other)| cell != other).map(|(cell, _)| cell)
}

/// `text` with a capital first letter.
pub fn capitalised(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// The name of a given column, as a link to its type if it has one.
pub fn given_heading(out: &Writer, reference: &Reference, format: &Format, name: &str) -> String {
    let word = format.values.iter().find(|value| value.about.name == name).and_then(|value| value.value.word());
    match word {
        Some(word) => out.link(&code(name), &reference.target(word.format)),
        None if is_built_in(format, name) => capitalised(name.to_owned()),
        None => code(name),
    }
}

/// Whether a given column has a meaning in the language.
pub fn is_built_in(format: &Format, name: &str) -> bool {
    name == "text" || name == "name" && format.row.is_some() || name == "format" && format.kind == Kind::Opcodes
}

fn tested_cells(reference: &Reference, line: &RowLine) -> Vec<String> {
    let cell = |&span: &Span| match reference.written(span).as_str() {
        "_" => "*any*".to_owned(),
        written => code(written),
    };
    let mut cells: Vec<String> = line.tested.iter().map(cell).collect();
    if let Some(first) = cells.first_mut().filter(|_| line.mode == Mode::Else) {
        *first = inline::join(["*else*".to_owned(), if first == "*any*" { String::new() } else { first.clone() }], " ");
    }
    cells
}

fn given_cell(
    out: &Writer,
    reference: &Reference,
    format: &Format,
    variant: Option<&Variant>,
    column: &str,
    span: Span,
) -> String {
    let (written, tree) = (reference.written(span), &reference.description.trees()[span]);
    match (column, variant) {
        ("name", Some(variant)) if variant.about.name.is_empty() => return "*no name*".to_owned(),
        ("name", Some(variant)) => return code(&variant.about.name),
        ("format", Some(Variant { word: Some(word), .. })) => return reference.link(out, word.format),
        ("text", Some(variant)) if tree.within(span).any(|node| node.rule() == Rule::hole) => {
            if let Some(range) = printed_range(reference, variant, format.width) {
                return range;
            }
        }
        _ => {}
    }
    let is_string = tree.within(span).any(|node| node.rule() == Rule::string && node.span() == span);
    match is_string.then(|| &written[1..written.len() - 1]) {
        Some("") => "*nothing*".to_owned(),
        Some(inner) => code(inner),
        None => code(&written),
    }
}

/// What the lowest and the highest value of a row print, if nothing else decides that.
fn printed_range(reference: &Reference, variant: &Variant, width: u32) -> Option<String> {
    let low = variant.cubes.iter().map(|cube| cube.value).min()?;
    let high = variant.cubes.iter().map(|cube| cube.value | ones(width) & !cube.mask).max()?;
    let print = |value| syntax::settled(&reference.model.terms, variant.text?, &[Cube::new(u128::MAX, value)]);
    let (first, last) = (print(low).filter(|_| variant.mode == Mode::Plain && !variant.conditional)?, print(high)?);
    let is_one = low == high && !first.is_empty();
    if is_one {
        Some(code(&first))
    } else {
        (first != last && !first.is_empty() && !last.is_empty()).then(|| format!("{} to {}", code(&first), code(&last)))
    }
}
