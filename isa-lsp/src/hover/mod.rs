//! What the editor shows about the name or the line under the cursor, as Markdown.

mod layout;
mod test;

use isa_analysis::diagram::Cell;
use isa_dsl::source::Span;

use crate::names::Name;
use crate::project::Project;
use crate::symbols::{Kind, Symbol, unquoted};

/// The columns that a diagram may take.
const LINE_WIDTH: usize = 78;
/// A name may have a meaning in each format that shares its line. So many are shown.
const MOST_MEANINGS: usize = 3;

/// What is described, and the description. `project` is compiled.
pub fn at(project: &Project, cursor: Span) -> Option<(Span, String)> {
    if let Some(name) = Name::at(project, cursor) {
        let symbols = name.definitions().into_iter().filter_map(|span| project.symbols().at(span));
        let parts: Vec<String> = symbols.take(MOST_MEANINGS).map(|symbol| describe(project, symbol)).collect();
        return (!parts.is_empty()).then(|| (name.span, parts.join("\n\n---\n\n")));
    }
    let line = project.trees()[cursor].statement_at(cursor.start).filter(|line| cursor.start <= line.span.end)?.span;
    let item = project.symbols().before(cursor);
    let mut symbols = item.into_iter().flat_map(|item| std::iter::once(item).chain(&item.members));
    let own = symbols.find(|symbol| symbol.extent.start == line.start && symbol.kind != Kind::Value);
    Some((line, own.map(|symbol| describe(project, symbol)).or_else(|| test::describe(project, line))?))
}

/// Its line, its prose, and its bits in the first revision that has it.
fn describe(project: &Project, symbol: &Symbol) -> String {
    let tree = &project.trees()[symbol.span];
    let is_it = |span: Span| span.file == symbol.span.file && unquoted(tree, span) == symbol.span;
    let bits = project.revisions().iter().map(|revision| revision.model()).find_map(|model| match symbol.kind {
        Kind::Format => {
            model.formats().find(|(_, each)| is_it(each.about.span)).map(|(id, _)| layout::format(model, id))
        }
        Kind::Enum => {
            model.formats.iter().find(|each| is_it(each.about.span)).map(|each| layout::table(project.trees(), each))
        }
        Kind::Row => model.formats.iter().find_map(|table| {
            Some(layout::row(model, table, table.variants.iter().find(|row| is_it(row.about.span))?))
        }),
        Kind::Field => model.formats.iter().find_map(|format| {
            Some(layout::field(model, format, format.fields.iter().find(|field| is_it(field.about.span))?))
        }),
        Kind::Piece => {
            let mut pieces = model.units.iter().flat_map(|unit| &unit.pieces);
            pieces.find(|piece| is_it(piece.about.span)).map(|piece| layout::piece(model, piece))
        }
        _ => None,
    });
    let parts = [fenced("isa", &symbol.line(tree)), symbol.doc(tree), bits.unwrap_or_default()];
    paragraphs(parts)
}

/// Those of `parts` that are not empty, with empty lines between them.
fn paragraphs(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n")
}

fn fenced(language: &str, text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("```{language}\n{text}\n```") }
}

fn diagram<K>(rows: &[Vec<Cell<K>>]) -> String {
    let line =
        |row: &[Cell<K>], index: usize| row.iter().fold("│".to_owned(), |line, cell| line + &cell.lines[index] + "│");
    paragraphs(rows.iter().map(|row| [0, 1, 2].map(|index| line(row, index)).join("\n")))
}

/// `rows`, with their cells lined up.
fn columns<const COUNT: usize>(rows: &[[String; COUNT]]) -> String {
    let widths: [usize; COUNT] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0));
    let line = |row: &[String; COUNT]| {
        let cells: Vec<String> =
            row.iter().zip(widths).map(|(cell, width)| format!("{cell:0$}", width.min(LINE_WIDTH))).collect();
        cells.join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
