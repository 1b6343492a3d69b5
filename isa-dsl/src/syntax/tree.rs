//! The syntax tree of one file. It keeps everything, and there is one for any text, whatever its mistakes.
//!
//! A file is a [`Block`] of [`Statement`]s, each with its comments and the block that it opens. A statement that
//! follows the grammar has [`Node`]s, one for each match of a rule of `isa.pest`. So a new kind of line is in the
//! tree as soon as it is parsed. What lies between nodes, such as signs, is cut into [`Token`]s on demand.

use std::ops::Index;
use std::sync::{Arc, OnceLock};

use super::matcher::{Match, Rule};
use super::token::{Token, on_one_line, tokens};
use crate::diagnostic::Diagnostic;
use crate::source::Span;

/// One file.
#[derive(Debug)]
pub struct Tree {
    /// Its text.
    pub text: String,
    /// Its lines.
    pub root: Block,
    /// Its mistakes of syntax.
    pub mistakes: Vec<Diagnostic>,
    pub(super) matches: Vec<Match>,
    /// Those of `matches` that are a whole line or a revision mark, in the order of the text.
    pub(super) tops: Vec<u32>,
    pub(super) line_starts: OnceLock<Vec<u32>>,
}

/// The trees of a description's files. A span picks that of its file.
#[derive(Clone, Debug, Default)]
pub struct Trees(pub Vec<Arc<Tree>>);

impl Index<Span> for Trees {
    type Output = Tree;

    fn index(&self, span: Span) -> &Tree {
        &self.0[span.file as usize]
    }
}

/// Lines in order: a whole file, or what lies between braces.
#[derive(Clone, Debug, Default)]
pub struct Block {
    /// The lines.
    pub statements: Vec<Statement>,
    /// The comments after the last of them.
    pub comments: Vec<Comment>,
    /// From brace to brace.
    pub span: Span,
    /// Whether its `}` is missing. It then ends with its last line.
    pub is_unclosed: bool,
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
    /// Whether the scanner has reported a mistake in it.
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

/// What the `///` or `//!` lines `comments` of `text` say.
pub(super) fn prose<'a>(text: &str, comments: impl Iterator<Item = &'a Comment>) -> String {
    let mut prose = String::new();
    for (index, comment) in comments.enumerate() {
        let line = &text[comment.span.range()][3..];
        prose.extend([if index > 0 { "\n" } else { "" }, line.strip_prefix([' ', '\t']).unwrap_or(line)]);
    }
    prose
}

impl Statement {
    /// What its `///` lines say. `text` is its file.
    pub fn doc(&self, text: &str) -> String {
        prose(text, self.before.iter().chain(&self.after).filter(|each| each.kind == CommentKind::Doc))
    }

    /// It and its block.
    pub fn extent(&self) -> Span {
        self.block.as_ref().map_or(self.span, |block| self.span.to(block.span))
    }
}

impl Tree {
    /// What stands at `span`.
    pub fn source(&self, span: Span) -> &str {
        &self.text[span.range()]
    }

    /// The tokens at `span`, with their offsets in the file.
    pub fn tokens(&self, span: Span) -> impl Iterator<Item = Token<'_>> {
        tokens(self.source(span)).map(move |token| Token { start: span.start as usize + token.start, ..token })
    }

    /// What stands at `span`, [`on_one_line`].
    pub fn written(&self, span: Span) -> String {
        on_one_line(self.source(span))
    }

    /// The offset at which each line of the text starts.
    pub fn line_starts(&self) -> &[u32] {
        let ends = || self.text.match_indices('\n').map(|(at, _)| at as u32 + 1);
        self.line_starts.get_or_init(|| [0].into_iter().chain(ends()).collect())
    }

    /// The line of the text that `offset` is in, counted from 0.
    pub fn line_number(&self, offset: u32) -> usize {
        self.line_starts().partition_point(|&start| start <= offset) - 1
    }

    /// The statements around `offset`, outermost first. Each is the last of its slice, after those before it in its block.
    pub fn path(&self, offset: u32) -> impl Iterator<Item = &[Statement]> {
        fn step(block: &Block, offset: u32) -> Option<&[Statement]> {
            let so_far = &block.statements[..block.statements.partition_point(|each| each.span.start <= offset)];
            (offset <= so_far.last()?.extent().end).then_some(so_far)
        }
        std::iter::successors(step(&self.root, offset), move |so_far| step(so_far.last()?.block.as_ref()?, offset))
    }

    /// The innermost statement around `offset`.
    pub fn statement_at(&self, offset: u32) -> Option<&Statement> {
        self.path(offset).last()?.last()
    }

    /// The whole lines and revision marks that overlap `span`.
    pub fn tops(&self, span: Span) -> impl Iterator<Item = Node<'_>> {
        let first = self.tops.partition_point(|&index| self.matches[index as usize].end <= span.start);
        let nodes = self.tops[first..].iter().map(|&index| Node { tree: self, index });
        nodes.take_while(move |node| node.own().start < span.end)
    }

    /// Every node that lies within `span`, each before those within it.
    pub fn within(&self, span: Span) -> impl Iterator<Item = Node<'_>> {
        let nodes = self.tops(span).flat_map(Node::descendants);
        nodes.filter(move |node| span.start <= node.span().start && node.span().end <= span.end)
    }

    /// The `@revision` marks that start `statement`.
    pub fn marks(&self, statement: &Statement) -> impl Iterator<Item = Node<'_>> {
        self.tops(statement.span).take_while(|node| node.rule() == Rule::revisions)
    }

    /// `statement` without its marks. It is empty for the `@revision` before a block.
    pub fn unmarked(&self, statement: &Statement) -> Span {
        let start = self.marks(statement).last().map_or(statement.span.start, |mark| mark.span().end);
        self.trimmed(Span { start, ..statement.span })
    }

    /// The rule that the line at `span` follows, such as `field_line`. A lone keyword, such as `table`, has none.
    pub fn line(&self, span: Span) -> Option<Node<'_>> {
        let top = self.tops(span).find(|node| node.rule() != Rule::revisions)?;
        if top.rule() == Rule::member_line { top.children().next() } else { Some(top) }
    }

    /// The edit that adds `line` at the end of the block of the statement at `head`.
    pub fn append(&self, head: Span, line: &str) -> Option<(Span, String)> {
        let block = self.statement_at(head.start)?.block.as_ref().filter(|block| !block.is_unclosed)?;
        let brace = block.span.end - 1;
        let margin = Span { start: self.line_starts()[self.line_number(brace)], end: brace, ..head };
        if self.source(margin).trim().is_empty() {
            let newline = if self.text[..margin.start as usize].ends_with("\r\n") { "\r\n" } else { "\n" };
            return Some((margin.part(0, 0), format!("{}    {line}{newline}", self.source(margin))));
        }
        let end = self.trimmed(margin).end;
        Some((
            Span { start: end, end, ..head },
            format!("{} {line}", if block.statements.is_empty() { "" } else { ";" }),
        ))
    }

    fn trimmed(&self, span: Span) -> Span {
        let text = self.source(span).trim_end();
        span.part(text.len() - text.trim_start().len(), text.len())
    }
}

/// A match of a rule of the grammar.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    tree: &'a Tree,
    index: u32,
}

impl<'a> Node<'a> {
    fn own(self) -> &'a Match {
        &self.tree.matches[self.index as usize]
    }

    /// The rule.
    pub fn rule(self) -> Rule {
        self.own().rule
    }

    /// Its place with any blanks at its ends, which for a cell reach from one `|` to the next.
    pub fn outer_span(self) -> Span {
        Span { start: self.own().start, end: self.own().end, ..self.tree.root.span }
    }

    /// Its place.
    pub fn span(self) -> Span {
        self.tree.trimmed(self.outer_span())
    }

    /// What stands there.
    pub fn text(self) -> &'a str {
        self.tree.source(self.span())
    }

    /// The nodes right within it. That of a cell is what its column takes, and that of a text is its `template`.
    pub fn children(self) -> impl Iterator<Item = Self> + use<'a> {
        let (first, end) = match self.own().reading {
            0 => (self.index + 1, self.own().after),
            reading => (reading, reading + 1),
        };
        let node = move |index| (index < end).then_some(Self { index, ..self });
        std::iter::successors(node(first), move |last| node(last.own().after))
    }

    /// The first of its children that follows `rule`.
    pub fn child(self, rule: Rule) -> Option<Self> {
        self.children().find(|child| child.rule() == rule)
    }

    /// It and all the nodes within it, in the order of the text.
    pub fn descendants(self) -> impl Iterator<Item = Self> + use<'a> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let (next, count) = (waiting.pop()?, waiting.len());
            waiting.extend(next.children());
            waiting[count..].reverse();
            Some(next)
        })
    }

    /// For a line that ends in `= EXPRESSION`, what stands before the sign, and the expression.
    pub fn assignment(self) -> Option<(Span, Self)> {
        let value = self.children().last().filter(|last| last.rule() == Rule::expression)?;
        let before = self.tree.trimmed(Span { end: value.span().start, ..self.span() });
        let target = self.tree.source(before).strip_suffix('=')?;
        Some((before.part(0, target.trim_end().len()), value))
    }
}
