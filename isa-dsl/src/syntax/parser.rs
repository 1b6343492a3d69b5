//! Runs the grammar on one line, and reads the parts that all kinds of line share.

use std::cell::RefCell;

use super::ast::{At, Line, Name, Number, Position, Ranges};
pub use super::matcher::Rule;
use super::matcher::{self, Match};
use super::token::{is_letter, unquoted};
use super::tree::{Block, Statement};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::source::Span;

pub type Parsed<T> = Result<T, Diagnostic>;

/// The matches of one file, which its [`super::tree::Tree`] is made of once all of it is read.
#[derive(Default)]
pub struct Record<'a> {
    pub text: &'a str,
    pub file: u32,
    pub matches: RefCell<Vec<Match>>,
    /// The indexes of the matches that lie within no other.
    pub tops: RefCell<Vec<u32>>,
}

/// A match of a rule, in a file that is being read.
#[derive(Clone)]
pub struct Node<'a> {
    record: &'a Record<'a>,
    index: u32,
    own: Match,
}

/// The matches within a node.
#[derive(Clone)]
pub struct Children<'a> {
    record: &'a Record<'a>,
    next: u32,
    end: u32,
}

impl<'a> Node<'a> {
    pub fn rule(&self) -> Rule {
        self.own.rule
    }

    pub fn text(&self) -> &'a str {
        let text = self.untrimmed();
        if text.as_bytes().last().is_some_and(u8::is_ascii_graphic) { text } else { text.trim_end() }
    }

    pub fn untrimmed(&self) -> &'a str {
        &self.record.text[self.own.start as usize..self.own.end as usize]
    }

    /// The empty span at its start.
    pub fn start(&self) -> Span {
        Span { file: self.record.file, start: self.own.start, end: self.own.start }
    }

    pub fn span(&self) -> Span {
        self.start().part(0, self.text().len())
    }

    pub fn children(self) -> Children<'a> {
        Children { record: self.record, next: self.index + 1, end: self.own.after }
    }

    /// Reads `span`, which is what this cell or string holds, by `rule`. `usage` shows what was expected.
    pub fn parse(&self, rule: Rule, span: Span, usage: &str) -> Parsed<Children<'a>> {
        let reading = self.record.parse(rule, span, usage)?;
        self.record.matches.borrow_mut()[self.index as usize].reading = reading.index;
        Ok(reading.children())
    }

    pub fn name(&self) -> Name {
        At { span: self.span(), value: self.text().to_owned() }
    }

    /// A string that is no template.
    pub fn string(&self) -> Name {
        At { span: self.span(), value: unquoted(self.text()) }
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
        let is_next = self.next < self.end && self.record.matches.borrow()[self.next as usize].rule == rule;
        if is_next { self.next() } else { None }
    }

    pub fn has(&mut self, rule: Rule) -> bool {
        self.optional(rule).is_some()
    }
}

impl<'a> Iterator for Children<'a> {
    type Item = Node<'a>;

    fn next(&mut self) -> Option<Node<'a>> {
        let node = (self.next < self.end).then(|| self.record.node(self.next))?;
        self.next = node.own.after;
        Some(node)
    }
}

pub fn number(text: &str, span: Span) -> Parsed<u128> {
    crate::notation::number(text).ok_or_else(|| match text.replace('_', "").len() {
        ..=2 => Diagnostic::new(Code::Syntax, span, "this number has no digits"),
        _ => Diagnostic::new(Code::TooWide, span, "this number has more than 128 bits"),
    })
}

impl<'a> Record<'a> {
    fn node(&'a self, index: u32) -> Node<'a> {
        Node { record: self, index, own: self.matches.borrow()[index as usize] }
    }

    /// Matches `rule` against the text at `span`. `usage` shows what was expected.
    fn parse(&'a self, rule: Rule, span: Span, usage: &str) -> Parsed<Node<'a>> {
        let text = &self.text[span.range()];
        // The grammar recurses at each `if`, with no bracket that the scanner could count.
        let choices = || text.split(|each| !is_letter(each)).filter(|&word| word == "if").count();
        if rule != Rule::revisions && text.len() > 3 * limits::OPERATORS && choices() > limits::OPERATORS {
            return Err(Diagnostic::new(Code::Limit, span, format!("this has more than {} `if`s", limits::OPERATORS)));
        }
        let index = self.matches.borrow().len() as u32;
        if !matcher::run(rule, &self.text[..span.end as usize], span.start as usize, &mut self.matches.borrow_mut()) {
            return Err(mismatch(rule, text, span, usage));
        }
        Ok(self.node(index))
    }

    /// As [`Self::parse`], for a line or a revision mark.
    fn parse_top(&'a self, rule: Rule, span: Span, usage: &str) -> Parsed<Children<'a>> {
        let top = self.parse(rule, span, usage)?;
        self.tops.borrow_mut().push(top.index);
        Ok(top.children())
    }
}

/// Why `text`, which stands at `span`, does not follow `rule`.
fn mismatch(rule: Rule, text: &str, span: Span, usage: &str) -> Diagnostic {
    let (at, rules) = matcher::expectation(rule, text);
    let mut expected: Vec<&str> = Vec::new();
    for word in rules.into_iter().filter_map(describe) {
        if !expected.contains(&word) {
            expected.push(word);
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
    mistake = with_paste_advice(mistake, text, span);
    if mistake.help.is_empty() && !usage.is_empty() { mistake.help(usage) } else { mistake }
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

/// The character that `pasted` stands in for, after a wiki or a data sheet has set it in type.
fn plain_form(pasted: char) -> Option<&'static str> {
    Some(match pasted {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => "-",
        '\u{201c}'..='\u{201f}' | '\u{2018}' | '\u{2019}' | '«' | '»' | '\'' => "\"",
        '\u{2000}'..='\u{200d}' | '\u{202f}' | '\u{3000}' | '\u{feff}' => " ",
        '→' | '⇒' => "=>",
        '×' => "*",
        _ => return None,
    })
}

/// Adds the cure for what pasting from a wiki or a data sheet does to `text`, which stands at `span`.
pub fn with_paste_advice(mistake: Diagnostic, text: &str, span: Span) -> Diagnostic {
    if let Some((found, cure)) = text.chars().find_map(|each| Some((each, plain_form(each)?))) {
        let named = if cure == " " { "a plain space".to_owned() } else { format!("`{cure}`") };
        let mistake = mistake.help(format!("write {named} in the place of `{found}` (U+{:04X})", found as u32));
        let alike = text.match_indices(|each| plain_form(each) == Some(cure));
        return alike.fold(mistake, |mistake, (at, found)| mistake.edit(span.part(at, at + found.len()), cure));
    }
    let is_digit = |each: char| each.is_ascii_digit();
    let mut marks = [":", "..", "..="].into_iter().flat_map(|mark| text.match_indices(mark));
    match marks.find(|&(at, mark)| text[..at].ends_with(is_digit) && text[at + mark.len()..].starts_with(is_digit)) {
        Some((at, mark)) => mistake.help("a range is written `4-7`").edit(span.part(at, at + mark.len()), "-"),
        None => mistake,
    }
}

/// Reads the lines of one file.
pub struct Parser<'a> {
    pub record: &'a Record<'a>,
    pub errors: &'a mut Vec<Diagnostic>,
}

/// A line without its revisions.
pub struct Source<'a> {
    pub line: Line<()>,
    pub text: &'a str,
    pub statement: &'a Statement,
    record: &'a Record<'a>,
}

impl<'a> Source<'a> {
    pub fn first_word(&self) -> &'a str {
        self.word(0)
    }

    pub fn word(&self, index: usize) -> &'a str {
        let mut words = self.text.split(|each| !is_letter(each));
        if index == 0 { words.next() } else { words.filter(|word| !word.is_empty()).nth(index) }.unwrap_or_default()
    }

    /// Reads a line that may open a block.
    pub fn parse_head(&self, rule: Rule, usage: &str) -> Parsed<Children<'a>> {
        self.record.parse_top(rule, self.line.span, usage)
    }

    /// Reads a line that must open no block.
    pub fn parse(&self, rule: Rule, usage: &str) -> Parsed<Children<'a>> {
        let children = self.parse_head(rule, usage)?;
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
        let (record, mut lines) = (self.record, Vec::with_capacity(block.statements.len()));
        for statement in &block.statements {
            let mut line =
                Line { span: statement.span, doc: statement.doc(record.text), revisions: revisions.to_vec(), kind: () };
            let mut text = &record.text[line.span.range()];
            // A mistake here shows when the line is read.
            while let Some(Ok(names)) = text.starts_with('@').then(|| record.parse_top(Rule::revisions, line.span, ""))
            {
                let names: Vec<Name> = names.map(|name| name.name()).collect();
                let end = names.last().map_or(line.span.end, |last| last.span.end);
                text = record.text[end as usize..line.span.end as usize].trim_start();
                line.span.start = line.span.end - text.len() as u32;
                line.revisions.push(names);
            }
            match &statement.block {
                Some(inner) if text.is_empty() && line.revisions.len() > revisions.len() => {
                    lines.extend(self.lines(inner, &line.revisions));
                }
                _ => lines.push(Source { line, text, statement, record }),
            }
        }
        lines
    }

    /// Runs `read` on lines that a mistake has made meaningless, only so that the tree has their nodes.
    pub fn quietly<T>(&mut self, read: impl FnOnce(&mut Self) -> T) {
        let count = self.errors.len();
        read(self);
        self.errors.truncate(count);
    }

    /// What `read` makes of `source`. A mistake is reported, once.
    pub fn attempt<T>(&mut self, source: &Source, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Option<T> {
        if source.statement.broken {
            return None;
        }
        read(self).map_err(|mistake| self.errors.push(mistake)).ok()
    }
}
