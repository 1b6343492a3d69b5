//! The formatter. It settles indentation, the blanks between words and the columns. Lines stay as the author
//! broke them, but for a block that is too long for one.

mod cells;
mod columns;

use std::sync::Arc;

use self::cells::{Context, Shape};
use self::columns::Line;
use super::token::{TokenKind, tokens};
use super::tree::{Block, Comment, Statement, Tree};
use crate::diagnostic::{Code, Diagnostic, Diagnostics};
use crate::source::{Sources, Span};

/// A block that was written on one line stays so up to this column.
const WIDEST_INLINE: usize = 120;
const INDENT: usize = 4;

/// The description `text` in the standard layout. Messages call it `name`. The files that it uses are not read.
///
/// # Errors
/// Its mistakes of syntax.
pub fn format_source(name: &str, text: &str) -> Result<String, Diagnostics> {
    let mut sources = Sources::default();
    let file = sources.add(name.to_owned(), None, text);
    let tree = Tree::parse(file, &sources.files[0].text);
    let formatted =
        if tree.mistakes.is_empty() { format_tree(&tree).map_err(|only| vec![only]) } else { Err(tree.mistakes) };
    formatted.map_err(|mistakes| Diagnostics::new(Arc::new(sources), mistakes))
}

/// The text of `tree` in the standard layout. A line with a mistake is indented, and otherwise left as it is.
///
/// # Errors
/// If the result would not read as the text does.
pub fn format_tree(tree: &Tree) -> Result<String, Diagnostic> {
    if let Some(limit) = tree.mistakes.iter().find(|mistake| mistake.code == Code::Limit) {
        return Err(limit.clone());
    }
    let text = &*tree.text;
    let mut flattener = Flattener { tree, lines: Vec::new(), end: 0, is_first: true };
    flattener.block(&tree.root, Context::Items, 0);
    let is_crlf = text.lines().next().is_some_and(|first| text[first.len()..].starts_with("\r\n"));
    let formatted = columns::render(&flattener.lines, if is_crlf { "\r\n" } else { "\n" });
    // Which line a `///` is about depends on its column, so the result is read again.
    let again = super::scanner::scan(tree.root.span.file, &formatted, &mut Vec::new());
    if let Some(span) = first_difference((&tree.root, text), (&again, &formatted)) {
        let mistake = Diagnostic::new(Code::Syntax, span, "formatting would move a comment of this line to another");
        return Err(mistake.help("put its comments on the lines above it"));
    }
    // The scanner may skip text after a mistake, and an open string takes in whatever is put after it.
    match tree.mistakes.first() {
        Some(mistake) if sorted_tokens(text) != sorted_tokens(&formatted) => Err(mistake.clone()),
        _ => Ok(formatted),
    }
}

fn sorted_tokens(text: &str) -> Vec<&str> {
    let mut texts: Vec<&str> = tokens(text).map(|token| token.text).filter(|&text| text != ";").collect();
    texts.sort_unstable();
    texts
}

/// The first statement of `old` that has other prose in `new`.
fn first_difference((old, old_text): (&Block, &str), (new, new_text): (&Block, &str)) -> Option<Span> {
    old.statements.iter().zip(&new.statements).find_map(|(was, is)| {
        if was.doc(old_text) != is.doc(new_text) {
            return Some(was.span);
        }
        first_difference((was.block.as_ref()?, old_text), (is.block.as_ref()?, new_text))
    })
}

/// Turns the tree into lines.
struct Flattener<'a> {
    tree: &'a Tree,
    lines: Vec<Line>,
    /// Where what has been written ends in the text.
    end: u32,
    /// Whether the current block has no line yet.
    is_first: bool,
}

impl<'a> Flattener<'a> {
    fn source(&self, span: Span) -> &'a str {
        self.tree.source(span)
    }

    fn newlines(&self, start: u32, end: u32) -> usize {
        self.tree.text.get(start as usize..end as usize).map_or(0, |gap| gap.matches('\n').count())
    }

    /// Adds a line for what stands at `span`, after an empty one if the text has any there.
    fn push(&mut self, span: Span, line: Line) {
        if !std::mem::take(&mut self.is_first) && self.newlines(self.end, span.start) > 1 {
            self.lines.push(Line::new(0, Shape::Blank, Vec::new()));
        }
        self.lines.push(line);
        self.end = self.end.max(span.end);
    }

    fn own_line_comments(&mut self, comments: &[Comment], indent: usize) {
        for comment in comments {
            self.push(comment.span, Line::plain(indent, Shape::Comment, self.source(comment.span)));
        }
    }

    fn trailing_comments<'c>(&mut self, comments: impl Iterator<Item = &'c Comment>) {
        for comment in comments {
            let text = self.source(comment.span).to_owned();
            self.lines.last_mut().expect("they follow a line").comments.push(text);
            self.end = self.end.max(comment.span.end);
        }
    }

    fn block(&mut self, block: &Block, context: Context, indent: usize) {
        let mut rest = &block.statements[..];
        while let Some(first) = rest.first() {
            self.own_line_comments(&first.before, indent);
            let count = self.sharing_a_line(rest, context, indent);
            let (run, later) = rest.split_at(count.max(1));
            match &first.block {
                Some(inner) if count == 0 => self.opener(first, inner, context, indent),
                None if count <= 1 => self.statement(first, context, indent),
                _ => {
                    let cells = self.inline(run, context);
                    let line = Line::new(indent, Shape::Inline(cells.len()), cells::spaced(cells));
                    self.push(first.span.to(run[count - 1].extent()), line);
                    self.trailing_comments(run[count - 1].after.iter());
                }
            }
            rest = later;
        }
        self.own_line_comments(&block.comments, indent);
    }

    /// How many of `statements` were written whole on one line, and fit there.
    fn sharing_a_line(&self, statements: &[Statement], context: Context, indent: usize) -> usize {
        let start = statements[0].span.start;
        let is_on_line = |each: &&Statement| {
            !each.broken && !self.tree.text[start as usize..each.extent().end as usize].contains('\n')
        };
        // More than these cannot fit, and counting them all again for each would take long.
        let count = statements.iter().take(WIDEST_INLINE).take_while(is_on_line).count();
        let fits = |count: usize| {
            indent + self.inline(&statements[..count], context).join(" ").chars().count() <= WIDEST_INLINE
        };
        let was_split = self.end > 0 && !self.is_first && self.newlines(self.end, start) == 0;
        if count > 0 && !was_split && fits(count) { count } else { 0 }
    }

    /// `statements` for one line, cut after each `;`.
    fn inline(&self, statements: &[Statement], context: Context) -> Vec<String> {
        let mut cells: Vec<String> = Vec::new();
        for (index, statement) in statements.iter().enumerate() {
            if let Some(last) = cells.last_mut().filter(|_| statements[index - 1].block.is_none()) {
                last.push(';');
            }
            let Some(block) = &statement.block else {
                cells.push(cells::compact(self.tree, statement, context));
                continue;
            };
            let (head, start) = (cells::head(self.tree, statement), cells.len());
            cells.extend(self.inline(&block.statements, context.within(self.tree, statement)));
            match cells.len() - start {
                0 => cells.push(format!("{head} {{}}")),
                count => {
                    cells[start].insert_str(0, &format!("{head} {{ "));
                    cells[start + count - 1].push_str(" }");
                }
            }
        }
        cells
    }

    fn statement(&mut self, statement: &Statement, context: Context, indent: usize) {
        let source = self.source(statement.span);
        if source.contains('\n') {
            self.continued(statement.span, indent);
        } else if let Some((shape, cells)) = cells::cut(self.tree, statement, context) {
            let mut line = Line::new(indent, shape, cells);
            line.marks = cells::marks(self.tree, statement);
            self.push(statement.span, line);
        } else if !source.is_empty() {
            self.push(statement.span, Line::plain(indent, Shape::Comment, source));
        }
        self.trailing_comments(statement.after.iter());
    }

    /// A statement whose brackets span lines. What the author lined up within them stays.
    fn continued(&mut self, span: Span, indent: usize) {
        let mut open: Vec<usize> = Vec::new();
        for source in self.source(span).lines().map(str::trim) {
            let level = open.last().map_or(0, |level| level + usize::from(!source.starts_with([')', ']'])));
            for sign in tokens(source).filter(|token| token.kind == TokenKind::Sign) {
                match sign.text {
                    "(" | "[" => open.push(level),
                    ")" | "]" => _ = open.pop(),
                    _ => {}
                }
            }
            self.push(span, Line::plain(indent + INDENT * level, Shape::Single, source));
        }
    }

    fn opener(&mut self, statement: &Statement, block: &Block, context: Context, indent: usize) {
        let source = self.source(statement.span);
        // Rows that only some revisions have keep the columns of their table.
        let shape = if context.has_rows() { Shape::Comment } else { Shape::Single };
        let is_else = tokens(source).next().is_some_and(|first| first.text == "else");
        match self.lines.last_mut() {
            _ if source.contains('\n') => self.continued(statement.span, indent),
            Some(last) if is_else && last.is_bare_brace() => last.append(&cells::head(self.tree, statement)),
            _ => self.push(statement.span, Line::plain(indent, shape, &cells::head(self.tree, statement))),
        }
        self.lines.last_mut().expect("it was just added").append("{");
        self.trailing_comments(statement.after.iter().filter(|comment| comment.span.start < block.span.end));
        self.is_first = true;
        self.block(block, context.within(self.tree, statement), indent + INDENT);
        self.lines.extend((!block.is_unclosed).then(|| Line::plain(indent, shape, "}")));
        (self.end, self.is_first) = (block.span.end, false);
        self.trailing_comments(statement.after.iter().filter(|comment| comment.span.start >= block.span.end));
    }
}
