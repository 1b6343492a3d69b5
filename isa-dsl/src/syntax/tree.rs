//! Cuts a file into lines and blocks, and keeps every comment with the line that it belongs to.

use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::source::Span;

/// Lines in order: a whole file, or what lies between braces.
#[derive(Clone, Debug, Default)]
pub struct Block {
    /// The lines.
    pub statements: Vec<Statement>,
    /// The comments after the last of them.
    pub comments: Vec<Comment>,
    /// From brace to brace.
    pub span: Span,
}

/// One logical line. It ends at a newline or `;` outside brackets, or at a brace.
#[derive(Clone, Debug, Default)]
pub struct Statement {
    /// Its text without the blanks around it. Comments within brackets are part of it.
    pub span: Span,
    /// The comments on lines of their own before it.
    pub before: Vec<Comment>,
    /// The comment at the end of its line, and the `///` lines that stand right below that.
    pub after: Vec<Comment>,
    /// The block that it opens.
    pub block: Option<Block>,
    /// Whether a mistake in it has been reported.
    pub broken: bool,
}

/// A comment, up to the end of its line.
#[derive(Clone, Copy, Debug)]
pub struct Comment {
    /// With its slashes.
    pub span: Span,
    /// What kind it is.
    pub kind: CommentKind,
}

/// What a comment is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommentKind {
    /// `//`
    Remark,
    /// `///`
    Doc,
    /// `//!`
    Prose,
}

/// The lines of `text`, which is the file of that index.
pub fn scan(file: u32, text: &str, errors: &mut Vec<Diagnostic>) -> Block {
    let mut scanner = Scanner { file, text, at: 0, errors, open: Vec::new(), block: Block::default(), given_up: false };
    scanner.run();
    Block { span: Span::new(file, 0, text.len()), ..scanner.block }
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

    fn run(&mut self) {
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
        while !self.open.is_empty() {
            if !self.given_up {
                self.errors.push(Diagnostic::new(Code::Syntax, self.block.span, "this `{` is never closed"));
            }
            self.given_up = true;
            self.end_block();
        }
        // An empty line with a mistake stands for the rest of the file, which may have defined any name.
        if self.given_up {
            let span = self.span(self.text.len(), self.text.len());
            self.block.statements.push(Statement { span, broken: true, ..Statement::default() });
        }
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
            self.errors.push(Diagnostic::new(Code::Syntax, self.span(self.at - 1, self.at), "this `}` closes nothing"));
        } else {
            self.end_block();
        }
    }

    fn end_block(&mut self) {
        let Some(outer) = self.open.pop() else { return };
        let mut inner = std::mem::replace(&mut self.block, outer);
        inner.span.end = self.at as u32;
        if let Some(opener) = self.block.statements.last_mut() {
            opener.broken |= self.given_up;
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
            self.at += code.strip_suffix('{').unwrap_or(code).len();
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
        let (bytes, start) = (self.text.as_bytes(), self.at);
        loop {
            self.at += 1;
            match bytes.get(self.at) {
                Some(b'"') => return Ok(()),
                Some(b'\\') if matches!(bytes.get(self.at + 1), Some(b'"' | b'\\')) => self.at += 1,
                Some(b'\n') | None => {
                    let error =
                        Diagnostic::new(Code::Syntax, self.span(start, start + 1), "this string is never closed");
                    return Err(super::parser::with_paste_advice(error, &self.text[start..self.at]));
                }
                Some(_) => {}
            }
        }
    }
}

fn too_deep(span: Span) -> Diagnostic {
    Diagnostic::new(Code::Limit, span, format!("more than {} blocks or brackets are open", limits::NESTING))
}
