//! Cuts a file into lines and blocks, and keeps every comment with the line that it belongs to.

use super::items::KEYWORDS;
use super::token::{string_length, tokens};
use super::tree::{Block, Comment, CommentKind, Statement};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::source::Span;

/// The lines of `text`, which is the file of that index. `errors` becomes their mistakes.
pub fn scan(file: u32, text: &str, errors: &mut Vec<Diagnostic>) -> Block {
    let mut attempt = |trusts_margin| {
        errors.clear();
        let (open, block) = (Vec::new(), Block::default());
        let mut scanner = Scanner { file, text, at: 0, errors, open, block, given_up: false, trusts_margin };
        let is_balanced = scanner.run();
        (is_balanced, Block { span: Span::new(file, 0, text.len()), ..scanner.block })
    };
    match attempt(false) {
        (true, block) => block,
        (false, _) => attempt(true).1,
    }
}

struct Scanner<'a> {
    file: u32,
    text: &'a str,
    at: usize,
    errors: &'a mut Vec<Diagnostic>,
    /// The blocks around the current one. The last statement of each opens the next.
    open: Vec<Block>,
    /// Its `comments` wait for the next statement.
    block: Block,
    given_up: bool,
    /// Whether an item at the left margin ends the open blocks. In a file that lacks a `}`, that saves the later items.
    trusts_margin: bool,
}

impl Scanner<'_> {
    fn span(&self, start: usize, end: usize) -> Span {
        Span::new(self.file, start, end)
    }

    fn rest(&self) -> &str {
        &self.text[self.at..]
    }

    fn line_end(&self) -> usize {
        self.rest().find('\n').map_or(self.text.len(), |length| self.at + length)
    }

    /// Says whether no `}` was missing.
    fn run(&mut self) -> bool {
        let mut line_start = 0;
        let mut has_code = false;
        // The column of a `///` that ended the line above.
        let mut doc_column = None;
        let mut has_doc = false;
        while let Some(next) = self.rest().chars().next().filter(|_| !self.given_up) {
            match next {
                '\n' => {
                    self.at += 1;
                    doc_column = doc_column.filter(|_| has_doc);
                    (line_start, has_code, has_doc) = (self.at, false, false);
                }
                ';' | ' ' | '\t' | '\r' | '\u{a0}' => self.at += next.len_utf8(),
                '/' if self.rest().starts_with("//") => {
                    let column = self.text[line_start..self.at].chars().count();
                    let comment = self.comment();
                    let is_doc = comment.kind == CommentKind::Doc;
                    let follows =
                        has_code && comment.kind != CommentKind::Prose || is_doc && doc_column == Some(column);
                    match self.last_statement().filter(|_| follows) {
                        Some(statement) => statement.after.push(comment),
                        None => self.block.comments.push(comment),
                    }
                    has_doc = follows && is_doc;
                    doc_column = Some(column);
                }
                _ => {
                    if self.trusts_margin && self.at == line_start && self.is_at_stray_item() {
                        self.abandon_blocks();
                    }
                    match next {
                        '}' => self.close(),
                        _ => self.statement(),
                    }
                    has_code = true;
                    // Each mistake may have cost a long search for a closing bracket.
                    self.given_up |= self.errors.len() > limits::MESSAGES;
                }
            }
        }
        let is_balanced = self.given_up || self.open.is_empty();
        self.given_up |= !is_balanced;
        if !is_balanced {
            self.abandon_blocks();
        }
        self.end_unclosed_blocks();
        // An empty line with a mistake stands for the rest of the file, which may have defined any name.
        if self.given_up {
            let span = self.span(self.text.len(), self.text.len());
            self.block.statements.push(Statement { span, broken: true, ..Statement::default() });
        }
        is_balanced
    }

    /// Whether an item starts here, within another item. Within `@revision { ... }` it is in its place.
    fn is_at_stray_item(&self) -> bool {
        let head = self.open.first().and_then(|file| file.statements.last()).map(|head| &self.text[head.span.range()]);
        let starts_item = |keyword| self.rest().strip_prefix(keyword).is_some_and(|rest| rest.starts_with(' '));
        head.is_some_and(|head| !head.starts_with('@') || head.contains(':')) && KEYWORDS.into_iter().any(starts_item)
    }

    fn abandon_blocks(&mut self) {
        self.errors.push(Diagnostic::new(Code::Syntax, self.block.span, "this `{` is never closed"));
        self.end_unclosed_blocks();
    }

    fn end_unclosed_blocks(&mut self) {
        let waiting = std::mem::take(&mut self.block.comments);
        while !self.open.is_empty() {
            self.block.is_unclosed = true;
            self.end_block(self.block.statements.last().map_or(self.block.span, Statement::extent).end);
        }
        self.block.comments.extend(waiting);
    }

    fn last_statement(&mut self) -> Option<&mut Statement> {
        self.block.statements.last_mut().or_else(|| self.open.last_mut()?.statements.last_mut())
    }

    fn comment(&mut self) -> Comment {
        let end = self.line_end();
        let text = self.text[self.at..end].trim_end();
        let kind = match text.as_bytes() {
            [_, _, b'!', ..] => CommentKind::Prose,
            [_, _, b'/', b'/', ..] => CommentKind::Remark,
            [_, _, b'/', ..] => CommentKind::Doc,
            _ => CommentKind::Remark,
        };
        let span = self.span(self.at, self.at + text.len());
        self.at = end;
        Comment { span, kind }
    }

    fn close(&mut self) {
        self.at += 1;
        if self.open.is_empty() {
            let (span, before) = (self.span(self.at - 1, self.at), std::mem::take(&mut self.block.comments));
            self.errors.push(Diagnostic::new(Code::Syntax, span, "this `}` closes nothing"));
            self.block.statements.push(Statement { span, before, broken: true, ..Statement::default() });
        } else {
            self.end_block(self.at as u32);
        }
    }

    fn end_block(&mut self, end: u32) {
        let Some(outer) = self.open.pop() else { return };
        let mut inner = std::mem::replace(&mut self.block, outer);
        inner.span.end = end;
        if let Some(opener) = self.block.statements.last_mut() {
            opener.broken |= inner.is_unclosed;
            opener.block = Some(inner);
        }
    }

    fn statement(&mut self) {
        let start = self.at;
        let mistake = self.skip_statement().err();
        if mistake.is_some() {
            self.at = start;
            let line = &self.text[start..self.line_end()];
            let code = line.split("//").next().unwrap_or(line).trim_end();
            // A brace within a string that is still open starts a hole, and no block.
            let opens = tokens(code).last().is_some_and(|last| last.text == "{");
            self.at += code.len() - usize::from(opens);
        }
        let span = self.span(start, start + self.text[start..self.at].trim_end().len());
        let (before, broken) = (std::mem::take(&mut self.block.comments), mistake.is_some());
        self.errors.extend(mistake);
        let opens = self.rest().starts_with('{');
        match self.block.statements.last_mut() {
            // A brace may stand on a line of its own.
            Some(last) if opens && span.start == span.end && last.block.is_none() => self.block.comments = before,
            _ => self.block.statements.push(Statement { span, before, broken, ..Statement::default() }),
        }
        if opens {
            let inner = Block { span: self.span(self.at, self.at + 1), ..Block::default() };
            if self.open.len() == limits::NESTING {
                self.errors.push(too_deep(inner.span));
                self.given_up = true;
            }
            self.open.push(std::mem::replace(&mut self.block, inner));
            self.at += 1;
        }
    }

    /// Moves to the end of a statement.
    fn skip_statement(&mut self) -> Result<(), Diagnostic> {
        let bytes = self.text.as_bytes();
        let mut brackets: Vec<usize> = Vec::new();
        let (start, mut newlines) = (self.at, 0);
        while let Some(&byte) = bytes.get(self.at) {
            match byte {
                b'{' | b'}' | b';' => break,
                // An empty line ends even a bracket, so that one left open does not swallow the file.
                b'\n' if brackets.is_empty() || newlines > 0 => break,
                b'/' if bytes.get(self.at + 1) == Some(&b'/') => {
                    if brackets.is_empty() {
                        break;
                    }
                    self.at = self.line_end() - 1;
                }
                b'"' => self.skip_string()?,
                b'(' | b'[' if brackets.len() == limits::NESTING => {
                    self.given_up = true;
                    return Err(too_deep(self.span(self.at, self.at + 1)));
                }
                b'(' | b'[' => brackets.push(self.at),
                b')' | b']' => _ = brackets.pop(),
                _ => {}
            }
            newlines = if byte == b'\n' { 1 } else { newlines * usize::from(byte.is_ascii_whitespace()) };
            self.at += 1;
            if self.at - start > limits::LINE_BYTES {
                self.given_up = true;
                let message = format!("this line is longer than {} KiB", limits::LINE_BYTES >> 10);
                return Err(Diagnostic::new(Code::Limit, self.span(start, start), message));
            }
        }
        brackets.pop().map_or(Ok(()), |at| {
            Err(Diagnostic::new(Code::Syntax, self.span(at, at + 1), "this bracket is never closed"))
        })
    }

    /// Moves to the closing quote.
    fn skip_string(&mut self) -> Result<(), Diagnostic> {
        let Some(length) = string_length(self.rest().as_bytes()) else {
            let error = Diagnostic::new(Code::Syntax, self.span(self.at, self.at + 1), "this string is never closed");
            let rest = self.span(self.at, self.line_end());
            return Err(super::parser::with_paste_advice(error, &self.text[rest.range()], rest));
        };
        self.at += length - 1;
        Ok(())
    }
}

fn too_deep(span: Span) -> Diagnostic {
    Diagnostic::new(Code::Limit, span, format!("more than {} blocks or brackets are open", limits::NESTING))
}
