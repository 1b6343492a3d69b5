//! Stretches of a description, compared without regard to spacing, radix, needless brackets or new names.

use rustc_hash::FxHashSet;

use crate::notation::number;
use crate::source::Span;
use crate::syntax::token::{TokenKind, on_one_line, tokens};
use crate::syntax::{Node, Rule, Tree, precedence};

/// Pairs of an old and a new name.
#[derive(Default)]
pub struct Renames(FxHashSet<(String, String)>);

impl Renames {
    pub fn add(&mut self, old: &str, new: &str) {
        if old != new {
            self.0.insert((old.to_owned(), new.to_owned()));
        }
    }

    fn same(&self, old: &String, new: &String) -> bool {
        old == new || !self.0.is_empty() && self.0.contains(&(old.clone(), new.clone()))
    }
}

/// Part of a line.
#[derive(Clone, Debug, Default)]
pub struct Phrase {
    /// On one line, without comments.
    pub shown: String,
    /// With brackets around each operation, and no others.
    tokens: Vec<String>,
    /// What it comes to, where the model tells. Phrases that agree in this are the same however they are written.
    meaning: Option<String>,
}

impl Phrase {
    /// Words that hold no expression.
    pub fn new(words: &str) -> Self {
        let mut phrase = Self { shown: words.trim().to_owned(), ..Self::default() };
        phrase.add_words(words);
        phrase
    }

    /// What stands at `span`.
    pub fn written(tree: &Tree, span: Span) -> Self {
        let mut phrase = Self { shown: tree.written(span), ..Self::default() };
        phrase.add_nodes(tree, tree.tops(span), span);
        phrase
    }

    /// The conditions of the branches around the line at `span`, as if they were one expression.
    pub fn condition(tree: &Tree, span: Span, shown: &str) -> Self {
        let mut conditions = Vec::new();
        for so_far in tree.path(span.start) {
            let (chain, mut holds) = (conditions.len(), true);
            for branch in so_far.iter().rev().map_while(|each| tree.line(each.span)) {
                if branch.rule() != Rule::branch_line {
                    break;
                }
                conditions.splice(chain..chain, branch.child(Rule::expression).map(|condition| (condition, holds)));
                holds = false;
                if branch.child(Rule::kw_else).is_none() {
                    break;
                }
            }
        }
        let mut phrase = Self { shown: on_one_line(shown), ..Self::default() };
        phrase.add_words(&"(".repeat(conditions.len().saturating_sub(1)));
        for (index, (condition, holds)) in conditions.into_iter().enumerate() {
            let (join, unjoin) = if index > 0 { ("&&", ")") } else { ("", "") };
            let (negation, end) = if holds { ("", "") } else { ("(!", ")") };
            phrase.add_words(&[join, negation].concat());
            phrase.add_node(tree, condition);
            phrase.add_words(&[end, unjoin].concat());
        }
        phrase
    }

    /// This, a blank and `next`.
    pub fn then(mut self, next: Self) -> Self {
        if !self.shown.is_empty() && !next.shown.is_empty() {
            self.shown.push(' ');
        }
        self.shown += &next.shown;
        self.tokens.extend(next.tokens);
        self
    }

    pub fn with_meaning(self, meaning: Option<String>) -> Self {
        Self { meaning, ..self }
    }

    fn add_words(&mut self, text: &str) {
        for token in tokens(text) {
            match token.kind {
                TokenKind::Comment => {}
                TokenKind::String => self.add_literal(token.text),
                _ => self.tokens.push(number(token.text).map_or_else(|| token.text.to_owned(), |n| n.to_string())),
            }
        }
    }

    /// A quote sets it apart from names. A run of blanks prints as one.
    fn add_literal(&mut self, text: &str) {
        let mut characters: Vec<char> = text.chars().collect();
        characters.dedup_by(|a, b| (*a, *b) == (' ', ' '));
        self.tokens.push(['"'].into_iter().chain(characters).collect());
    }

    /// Adds what lies within `span` of `nodes`, and of the text around them.
    fn add_nodes<'a>(&mut self, tree: &Tree, nodes: impl Iterator<Item = Node<'a>>, span: Span) {
        let mut rest = span;
        for node in nodes.take_while(|node| node.span().start < span.end) {
            let own = node.span();
            let shared = Span { start: own.start.max(rest.start), end: own.end.min(span.end), ..span };
            if shared.start < shared.end {
                self.add_words(tree.source(Span { end: shared.start, ..rest }));
                if shared == own {
                    self.add_node(tree, node)
                } else {
                    self.add_nodes(tree, node.children(), shared)
                }
                rest.start = shared.end;
            }
        }
        self.add_words(tree.source(rest));
    }

    fn add_node(&mut self, tree: &Tree, node: Node) {
        let children: Vec<Node> = node.children().collect();
        match (node.rule(), &children[..]) {
            (Rule::expression, parts) => self.add_operation(tree, parts),
            (Rule::group, &[only]) => self.add_node(tree, only),
            (Rule::choice, _) => self.bracketed(|this| this.add_nodes(tree, node.children(), node.span())),
            (Rule::string, &[template]) => template.children().for_each(|part| self.add_node(tree, part)),
            // A style is no number: `02x` is not `2x`.
            (Rule::plain | Rule::escape | Rule::style, _) => self.add_literal(tree.source(node.outer_span())),
            _ => self.add_nodes(tree, node.children(), node.span()),
        }
    }

    /// Adds operands and operators, parted at the operator that is applied last.
    fn add_operation(&mut self, tree: &Tree, parts: &[Node]) {
        let infixes = parts.iter().enumerate().rev().filter(|(_, part)| part.rule() == Rule::infix);
        let last = infixes.min_by_key(|(_, infix)| precedence(infix.text())).map(|(at, _)| at);
        match last.or(parts.first().filter(|first| first.rule() == Rule::prefix).map(|_| 0)) {
            Some(at) => self.bracketed(|this| {
                this.add_operation(tree, &parts[..at]);
                this.add_words(parts[at].text());
                this.add_operation(tree, &parts[at + 1..]);
            }),
            None => parts.iter().for_each(|&part| self.add_node(tree, part)),
        }
    }

    fn bracketed(&mut self, add: impl FnOnce(&mut Self)) {
        self.add_words("(");
        add(self);
        self.add_words(")");
    }

    /// Whether `new` says what this says.
    pub fn means(&self, new: &Self, renames: &Renames) -> bool {
        self.meaning.is_some() && self.meaning == new.meaning
            || self.tokens.len() == new.tokens.len()
                && self.tokens.iter().zip(&new.tokens).all(|(old, new)| renames.same(old, new))
    }

    /// Equal for phrases that are written alike.
    pub fn spelling(&self) -> String {
        self.tokens.join(" ")
    }

    /// Equal for phrases that come to the same.
    pub fn key(&self) -> String {
        self.meaning.clone().unwrap_or_else(|| self.spelling())
    }
}
