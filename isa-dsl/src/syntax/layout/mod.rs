//! The formatter. It settles indentation, the blanks between words and the columns. Lines stay as the author
//! broke them, but for a block that is too long for one.

mod cells;
mod columns;

use std::sync::Arc;

use self::cells::{Context, Shape};
use self::columns::Line;
use super::tree::{self, Block, Comment, Statement};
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
    let (mut sources, mut errors) = (Sources::default(), Vec::new());
    let file = sources.add(name.to_owned(), None, text);
    let text = &sources.files[0].text;
    let tree = super::parse_tree(file, text, &mut errors);
    if errors.is_empty() {
        let mut flattener = Flattener { text, lines: Vec::new(), end: 0, is_first: true };
        flattener.block(&tree, Context::Items, 0);
        let is_crlf = text.lines().next().is_some_and(|first| text[first.len()..].starts_with("\r\n"));
        let formatted = columns::render(&flattener.lines, if is_crlf { "\r\n" } else { "\n" });
        // Which line a `///` is about depends on its column, so the result is read again.
        let Some(span) = first_difference((&tree, text), (&tree::scan(file, &formatted, &mut errors), &formatted))
        else {
            return Ok(formatted);
        };
        let mistake = Diagnostic::new(Code::Syntax, span, "formatting would move a comment of this line to another");
        errors = vec![mistake.help("put its comments on the lines above it")];
    }
    Err(Diagnostics::new(Arc::new(sources), errors))
}

/// The first statement of `old` that has other prose in `new`.
fn first_difference((old, old_text): (&Block, &str), (new, new_text): (&Block, &str)) -> Option<Span> {
    fn prose<'a>(statement: &Statement, text: &'a str) -> Vec<&'a str> {
        let comments = statement.before.iter().chain(&statement.after);
        comments.filter(|each| each.kind == tree::CommentKind::Doc).map(|each| &text[each.span.range()]).collect()
    }
    old.statements.iter().zip(&new.statements).find_map(|(was, is)| {
        if prose(was, old_text) != prose(is, new_text) {
            return Some(was.span);
        }
        first_difference((was.block.as_ref()?, old_text), (is.block.as_ref()?, new_text))
    })
}

/// Turns the tree into lines.
struct Flattener<'a> {
    text: &'a str,
    lines: Vec<Line>,
    /// Where what has been written ends in the text.
    end: u32,
    /// Whether the current block has no line yet.
    is_first: bool,
}

impl Flattener<'_> {
    fn source(&self, span: Span) -> &str {
        &self.text[span.range()]
    }

    fn newlines(&self, start: u32, end: u32) -> usize {
        self.text.get(start as usize..end as usize).map_or(0, |gap| gap.matches('\n').count())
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
                    let line = Line::new(indent, Shape::Inline(cells.len(), context), cells::spaced(cells));
                    self.push(first.span.to(extent(&run[count - 1])), line);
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
        let is_on_line = |each: &&Statement| !self.text[start as usize..extent(each).end as usize].contains('\n');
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
            let source = self.source(statement.span);
            if let Some(last) = cells.last_mut().filter(|_| statements[index - 1].block.is_none()) {
                last.push(';');
            }
            let Some(block) = &statement.block else {
                cells.push(cells::compact(source, context));
                continue;
            };
            let (head, start) = (cells::head(source), cells.len());
            cells.extend(self.inline(&block.statements, context.within(source)));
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
        } else {
            let (shape, cells) = cells::cut(source, context);
            self.push(statement.span, Line::new(indent, shape, cells));
        }
        self.trailing_comments(statement.after.iter());
    }

    /// A statement whose brackets span lines. What the author lined up within them stays.
    fn continued(&mut self, span: Span, indent: usize) {
        let mut open: Vec<usize> = Vec::new();
        for source in self.text[span.range()].lines().map(str::trim) {
            let level = open.last().map_or(0, |level| level + usize::from(!source.starts_with([')', ']'])));
            for (_, sign) in cells::outside_strings(source) {
                match sign {
                    '(' | '[' => open.push(level),
                    ')' | ']' => _ = open.pop(),
                    _ => {}
                }
            }
            self.push(span, Line::plain(indent + INDENT * level, Shape::Single, source));
        }
    }

    fn opener(&mut self, statement: &Statement, block: &Block, context: Context, indent: usize) {
        let source = &self.text[statement.span.range()];
        // Rows that only some revisions have keep the columns of their table.
        let shape = if context.has_rows() { Shape::Comment } else { Shape::Single };
        let is_else = source.split(|c: char| !c.is_alphanumeric() && c != '_').next() == Some("else");
        match self.lines.last_mut() {
            _ if source.contains('\n') => self.continued(statement.span, indent),
            Some(last) if is_else && last.is_bare_brace() => last.append(&cells::head(source)),
            _ => self.push(statement.span, Line::plain(indent, shape, &cells::head(source))),
        }
        self.lines.last_mut().expect("it was just added").append("{");
        self.trailing_comments(statement.after.iter().filter(|comment| comment.span.start < block.span.end));
        self.is_first = true;
        self.block(block, context.within(source), indent + INDENT);
        self.lines.push(Line::plain(indent, shape, "}"));
        (self.end, self.is_first) = (block.span.end, false);
        self.trailing_comments(statement.after.iter().filter(|comment| comment.span.start >= block.span.end));
    }
}

/// A statement with its block.
fn extent(statement: &Statement) -> Span {
    statement.block.as_ref().map_or(statement.span, |block| statement.span.to(block.span))
}
