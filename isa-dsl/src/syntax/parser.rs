//! Runs the grammar on one line, and reads the parts that all kinds of line share.

use pest::Parser as _;
use pest::error::{ErrorVariant, InputLocation};
use pest::iterators::Pair;

use super::ast::{At, Line, Name, Number, Position, Ranges};
use super::tree::{Block, Comment, CommentKind, Statement};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::source::Span;

/// What `pest_derive` makes of `isa.pest`. It is kept in the tree, so that users of `isa!` need not build that macro.
#[allow(dead_code, clippy::all)]
mod generated {
    pub struct Grammar;
    include!("isa.pest.rs");
}
use generated::Grammar;
pub use generated::Rule;

pub type Parsed<T> = Result<T, Diagnostic>;

/// A match of a rule, and where the text that was parsed starts.
#[derive(Clone)]
pub struct Node<'a> {
    pair: Pair<'a, Rule>,
    base: Span,
}

/// The matches within a node.
pub struct Children<'a> {
    pairs: pest::iterators::Pairs<'a, Rule>,
    base: Span,
}

impl<'a> Node<'a> {
    pub fn rule(&self) -> Rule {
        self.pair.as_rule()
    }

    pub fn text(&self) -> &'a str {
        self.pair.as_str().trim_end()
    }

    pub fn untrimmed(&self) -> &'a str {
        self.pair.as_str()
    }

    pub fn span(&self) -> Span {
        let start = self.pair.as_span().start();
        self.base.part(start, start + self.text().len())
    }

    pub fn children(self) -> Children<'a> {
        Children { pairs: self.pair.into_inner(), base: self.base }
    }

    pub fn name(&self) -> Name {
        At { span: self.span(), value: self.text().to_owned() }
    }

    /// A string that is no template.
    pub fn string(&self) -> Name {
        let mut value = String::new();
        let mut inner = self.text()[1..self.text().len() - 1].chars();
        while let Some(each) = inner.next() {
            value.extend(if each == '\\' { inner.next() } else { Some(each) });
        }
        At { span: self.span(), value }
    }

    pub fn number(&self) -> Parsed<Number> {
        Ok(At { span: self.span(), value: number(self.text(), self.span())? })
    }

    /// The number in a rule that has nothing else.
    pub fn inner_number(self) -> Parsed<Number> {
        self.children().one().number()
    }

    pub fn ranges(self) -> Parsed<Ranges> {
        let span = self.span();
        let range = |range: Node| {
            let mut ends = range.children();
            let first = ends.one().number()?.value;
            let last = ends.next().map_or(Ok(first), |last| last.number().map(|last| last.value))?;
            Ok((first.min(last), first.max(last)))
        };
        Ok(At { span, value: self.children().map(range).collect::<Parsed<_>>()? })
    }

    pub fn position(self) -> Parsed<Position> {
        match self.rule() {
            Rule::following => self.inner_number().map(Position::Following),
            _ => self.ranges().map(Position::Ranges),
        }
    }
}

impl<'a> Children<'a> {
    /// The next match, which the grammar guarantees.
    pub fn one(&mut self) -> Node<'a> {
        self.next().expect("the grammar requires it")
    }

    /// The next match, if it is of `rule`.
    pub fn optional(&mut self, rule: Rule) -> Option<Node<'a>> {
        self.pairs.peek().filter(|pair| pair.as_rule() == rule).and_then(|_| self.next())
    }

    pub fn has(&mut self, rule: Rule) -> bool {
        self.optional(rule).is_some()
    }
}

impl<'a> Iterator for Children<'a> {
    type Item = Node<'a>;

    fn next(&mut self) -> Option<Node<'a>> {
        self.pairs.next().filter(|pair| pair.as_rule() != Rule::EOI).map(|pair| Node { pair, base: self.base })
    }
}

pub fn number(text: &str, span: Span) -> Parsed<u128> {
    crate::notation::number(text).ok_or_else(|| match text.replace('_', "").len() {
        ..=2 => Diagnostic::new(Code::Syntax, span, "this number has no digits"),
        _ => Diagnostic::new(Code::TooWide, span, "this number has more than 128 bits"),
    })
}

/// Matches `rule` against `text`, which stands at `span`. `usage` shows what was expected.
pub fn parse<'a>(rule: Rule, text: &'a str, span: Span, usage: &str) -> Parsed<Children<'a>> {
    // The grammar recurses at each `if`, with no bracket that the scanner could count.
    let words = text.split(|each: char| !each.is_ascii_alphanumeric() && each != '_');
    if text.len() > 2 * limits::OPERATORS && words.filter(|&word| word == "if").count() > limits::OPERATORS {
        return Err(Diagnostic::new(Code::Limit, span, format!("this has more than {} `if`s", limits::OPERATORS)));
    }
    let error = match Grammar::parse(rule, text) {
        Ok(pairs) => return Ok(Children { pairs, base: span }.one().children()),
        Err(error) => error,
    };
    let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = error.location;
    let mut expected: Vec<&str> = Vec::new();
    if let ErrorVariant::ParsingError { positives, .. } = error.variant {
        for word in positives.into_iter().filter_map(describe) {
            if !expected.contains(&word) {
                expected.push(word);
            }
        }
    }
    let word = text[at..].split(char::is_whitespace).next().unwrap_or_default();
    let found = if word.is_empty() { "the line ends too soon".to_owned() } else { format!("unexpected `{word}`") };
    let mut mistake = Diagnostic::new(Code::Syntax, span.part(at, at + word.len()), found);
    match &expected[..] {
        [only] => mistake = mistake.label(format!("expected {only}")),
        [some @ .., last] if some.len() < 4 => {
            mistake = mistake.label(format!("expected {} or {last}", some.join(", ")))
        }
        _ => {}
    }
    mistake = with_paste_advice(mistake, text);
    Err(if mistake.help.is_empty() && !usage.is_empty() { mistake.help(usage) } else { mistake })
}

fn describe(rule: Rule) -> Option<&'static str> {
    Some(match rule {
        Rule::number | Rule::integer | Rule::interval => "a number",
        Rule::name | Rule::row_name | Rule::named | Rule::parameter | Rule::path => "a name",
        Rule::string => "a string",
        Rule::expression | Rule::argument => "an expression",
        Rule::range | Rule::ranges => "a position",
        Rule::infix => "an operator",
        Rule::type_name => "a type",
        Rule::width => "`: WIDTH`",
        Rule::filler => "`unknown`, `unused`",
        Rule::fixed => "`= NUMBER`",
        Rule::direction => "`=`, `=>`, `<=`",
        Rule::kw_then => "`then`",
        Rule::kw_else => "`else`",
        Rule::kw_if => "`if`",
        Rule::EOI => "the end",
        _ => return None,
    })
}

/// Adds the cure for what pasting from a wiki or a data sheet does to `text`.
pub fn with_paste_advice(mistake: Diagnostic, text: &str) -> Diagnostic {
    let look_alike = text.chars().find_map(|each| match each {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some((each, "`-`")),
        '\u{201c}'..='\u{201f}' | '\u{2018}' | '\u{2019}' | '«' | '»' | '\'' => Some((each, "`\"`")),
        '\u{2000}'..='\u{200d}' | '\u{202f}' | '\u{3000}' | '\u{feff}' => Some((each, "a plain space")),
        '→' | '⇒' => Some((each, "`=>`")),
        '×' => Some((each, "`*`")),
        _ => None,
    });
    let between_digits = |mark: &str| {
        text.match_indices(mark).any(|(at, _)| {
            text[..at].ends_with(|each: char| each.is_ascii_digit())
                && text[at + mark.len()..].starts_with(|each: char| each.is_ascii_digit())
        })
    };
    match look_alike {
        Some((found, cure)) => mistake.help(format!("write {cure} in the place of `{found}` (U+{:04X})", found as u32)),
        None if [":", "..", "..="].into_iter().any(between_digits) => mistake.help("a range is written `4-7`"),
        None => mistake,
    }
}

/// Reads the lines of one file.
pub struct Parser<'a> {
    pub text: &'a str,
    pub errors: &'a mut Vec<Diagnostic>,
}

/// A line without its revisions.
pub struct Source<'a> {
    pub line: Line<()>,
    pub text: &'a str,
    pub statement: &'a Statement,
}

impl<'a> Source<'a> {
    pub fn first_word(&self) -> &'a str {
        self.word(0)
    }

    pub fn word(&self, index: usize) -> &'a str {
        let mut words = self.text.split(|each: char| !each.is_alphanumeric() && each != '_');
        if index == 0 { words.next() } else { words.filter(|word| !word.is_empty()).nth(index) }.unwrap_or_default()
    }

    /// Reads a line that must open no block.
    pub fn parse(&self, rule: Rule, usage: &str) -> Parsed<Children<'a>> {
        let children = parse(rule, self.text, self.line.span, usage)?;
        match &self.statement.block {
            Some(block) => Err(Diagnostic::new(Code::Syntax, block.span.part(0, 1), "this line takes no block")),
            None => Ok(children),
        }
    }

    pub fn block(&self) -> Parsed<&'a Block> {
        let end = Span { start: self.line.span.end, ..self.line.span };
        self.statement.block.as_ref().ok_or_else(|| Diagnostic::new(Code::Syntax, end, "expected `{`"))
    }

    pub fn with<T>(&self, kind: T) -> Line<T> {
        Line { span: self.line.span, doc: self.line.doc.clone(), revisions: self.line.revisions.clone(), kind }
    }
}

impl<'a> Parser<'a> {
    /// The lines of `block`, with those of `@revision { ... }` blocks in their place.
    pub fn lines(&mut self, block: &'a Block, revisions: &[Vec<Name>]) -> Vec<Source<'a>> {
        let mut lines = Vec::new();
        for statement in &block.statements {
            let docs = statement.before.iter().chain(&statement.after).filter(|each| each.kind == CommentKind::Doc);
            let mut line =
                Line { span: statement.span, doc: self.prose(docs), revisions: revisions.to_vec(), kind: () };
            let mut text = &self.text[line.span.range()];
            // A mistake here shows when the line is read.
            while let Some(Ok(names)) = text.starts_with('@').then(|| parse(Rule::revisions, text, line.span, "")) {
                let names: Vec<Name> = names.map(|name| name.name()).collect();
                let end = names.last().map_or(line.span.end, |last| last.span.end);
                text = self.text[end as usize..line.span.end as usize].trim_start();
                line.span.start = line.span.end - text.len() as u32;
                line.revisions.push(names);
            }
            match &statement.block {
                Some(inner) if text.is_empty() && line.revisions.len() > revisions.len() => {
                    lines.extend(self.lines(inner, &line.revisions));
                }
                _ => lines.push(Source { line, text, statement }),
            }
        }
        lines
    }

    /// The text of `///` or `//!` lines.
    pub fn prose<'c>(&self, comments: impl Iterator<Item = &'c Comment>) -> String {
        let lines = comments.map(|comment| &self.text[comment.span.range()][3..]);
        lines.map(|line| line.strip_prefix([' ', '\t']).unwrap_or(line)).collect::<Vec<_>>().join("\n")
    }

    /// What `read` makes of `source`. A mistake is reported, once.
    pub fn attempt<T>(&mut self, source: &Source, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Option<T> {
        if source.statement.broken {
            return None;
        }
        read(self).map_err(|mistake| self.errors.push(mistake)).ok()
    }
}
