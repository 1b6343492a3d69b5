//! Cuts one statement into the cells that line up with those of its neighbours.

use crate::source::Span;
use crate::syntax::tree::Statement;
use crate::syntax::{Node, Rule, Tree};

/// What kind of block a statement stands in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Context {
    Items,
    Enum,
    Table,
    Other,
}

impl Context {
    /// That of the block which `head` opens.
    pub fn within(self, tree: &Tree, head: &Statement) -> Self {
        match tree.tokens(tree.unmarked(head)).next().map(|keyword| keyword.text) {
            None => self,
            Some("enum" | "modifier") => Self::Enum,
            Some("length" | "table") => Self::Table,
            Some(_) => Self::Other,
        }
    }

    pub fn has_rows(self) -> bool {
        matches!(self, Self::Enum | Self::Table)
    }
}

/// Neighbouring lines of one shape share their columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Blank,
    /// It has no columns, and does not part the lines around it.
    Comment,
    /// It lines up with nothing.
    Single,
    /// Only its comment lines up.
    Other,
    /// A header of an enum, which starts new columns.
    Header,
    Row,
    Field,
    Slot,
    /// A line of that rule, which ends in `= EXPRESSION`.
    Assignment(Rule),
    Warning,
    /// So many statements on one line.
    Inline(usize),
}

/// Part of a line.
#[derive(Clone, Debug)]
pub struct Cell {
    /// The least number of blanks before it.
    pub gap: usize,
    pub text: String,
}

/// `texts` as cells that are one blank apart.
pub fn spaced(texts: Vec<String>) -> Vec<Cell> {
    with_gap(1, texts)
}

fn with_gap(gap: usize, texts: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<Cell> {
    texts.into_iter().map(|text| Cell { gap, text: text.as_ref().trim().to_owned() }).collect()
}

/// What stands before a brace.
pub fn head(tree: &Tree, statement: &Statement) -> String {
    let Span { start, end, .. } = statement.span;
    match tree.line(statement.span).and_then(|line| line.child(Rule::width)).map(|width| width.span().start) {
        Some(colon) => [(start, colon), (colon + 1, end)]
            .map(|(start, end)| tree.written(Span { start, end, ..statement.span }))
            .join(" : "),
        None if statement.broken => tree.source(statement.span).to_owned(),
        None => tree.written(statement.span),
    }
}

/// The `@revision` marks that start a statement.
pub fn marks(tree: &Tree, statement: &Statement) -> String {
    tree.written(Span { end: tree.unmarked(statement).start, ..statement.span })
}

/// A statement with no more blanks than it needs.
pub fn compact(tree: &Tree, statement: &Statement, context: Context) -> String {
    let Some((_, cells)) = cut(tree, statement, context) else { return tree.source(statement.span).to_owned() };
    let texts = [marks(tree, statement)].into_iter().chain(cells.into_iter().map(|cell| cell.text));
    texts.filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The shape and cells of a statement of one line, less its marks. One that does not follow the grammar has none.
pub fn cut(tree: &Tree, statement: &Statement, context: Context) -> Option<(Shape, Vec<Cell>)> {
    let line = tree.line(statement.span)?;
    let whole = line.span();
    // The line, cut at each of those offsets.
    let parts = |cuts: &[Option<u32>]| -> Vec<String> {
        let ends = cuts.iter().flatten().copied().chain([whole.end]);
        let spans =
            ends.scan(whole.start, |start, end| Some(Span { start: std::mem::replace(start, end), end, ..whole }));
        spans.map(|span| tree.written(span)).filter(|text| !text.is_empty()).collect()
    };
    let start = |node: Option<Node>| node.map(|node| node.span().start);
    let end = |node: Option<Node>| node.map(|node| node.span().end);
    let position = line.child(Rule::ranges).or(line.child(Rule::following));
    Some(match (line.rule(), line.assignment()) {
        (Rule::row, _) => row(tree, line, context),
        (Rule::field_line, _) => {
            let name = line.child(Rule::named).and_then(|named| named.child(Rule::name));
            (Shape::Field, with_gap(2, parts(&[end(position), end(name)])))
        }
        (Rule::rest_line, _) => (Shape::Field, with_gap(2, parts(&[end(line.child(Rule::kw_rest))]))),
        (Rule::piece_line, _) => {
            let rest = line.child(Rule::rest_line).and_then(|rest| rest.child(Rule::kw_rest));
            (Shape::Field, with_gap(1, parts(&[end(position.or(rest))])))
        }
        (Rule::store_line, _) if context != Context::Items => {
            let kind = line.child(Rule::width).or(line.child(Rule::type_name));
            let cuts = [start(line.child(Rule::name)), start(kind), start(line.child(Rule::string))];
            (Shape::Slot, with_gap(2, parts(&cuts)))
        }
        (Rule::warn_line, _) => (Shape::Warning, with_gap(1, parts(&[start(line.child(Rule::kw_if))]))),
        (Rule::alias_item, _) => {
            let meaning = line.children().last().map_or(whole, Node::span);
            let written = line.child(Rule::string).map_or(whole, |written| whole.part(0, 0).to(written.span()));
            (
                Shape::Assignment(Rule::alias_item),
                spaced(vec![tree.written(written), format!("= {}", tree.source(meaning))]),
            )
        }
        // A label with a prefix is much longer than its neighbours.
        (rule, Some((target, value))) if tree.source(target) != "text" && !tree.source(target).contains('"') => {
            (Shape::Assignment(rule), spaced(vec![tree.written(target), format!("= {}", tree.written(value.span()))]))
        }
        _ => (Shape::Other, spaced(parts(&[]))),
    })
}

/// Each cell but the first starts with its `|` or `=>`.
fn row(tree: &Tree, row: Node, context: Context) -> (Shape, Vec<Cell>) {
    let mut texts = Vec::new();
    for (side, cells) in row.children().filter(|child| child.rule() == Rule::cells).enumerate() {
        texts.extend(cells.children().enumerate().map(|(index, cell)| match (side, index) {
            // The first has the row's `else` or `also`.
            (0, 0) => tree.written(row.span().to(cell.outer_span())),
            (_, 0) => format!("=> {}", tree.written(cell.span())),
            _ => format!("| {}", tree.written(cell.span())),
        }));
    }
    let is_header = context == Context::Enum && texts.iter().any(|text| text == "=> name");
    (if is_header { Shape::Header } else { Shape::Row }, spaced(texts))
}
