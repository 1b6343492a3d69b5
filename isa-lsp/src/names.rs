//! Which places have a name in the same meaning.
//!
//! The resolver links each name to its definition. It skips what depends on a mistake, and there a name means the
//! nearest definition that its [`Scope`] has.

use std::collections::{BTreeMap, BTreeSet};

use isa_dsl::source::Span;
use isa_dsl::syntax::token::{TokenKind, is_letter, tokens};
use isa_dsl::syntax::{Rule, Tree};

use crate::project::Project;
use crate::scope::{Scope, holes};
use crate::symbols::{Kind, unquoted};

/// One place that has a name of the description.
pub struct Name<'a> {
    project: &'a Project,
    pub span: Span,
    /// For every place with the same letters, in any revision: the definitions that it refers to.
    links: BTreeMap<Span, BTreeSet<Span>>,
}

impl<'a> Name<'a> {
    /// The name that `cursor` touches, if the description defines it. `project` is compiled.
    pub fn at(project: &'a Project, cursor: Span) -> Option<Self> {
        let tree = &project.trees()[cursor];
        let (before, after) = tree.text.split_at(cursor.start as usize);
        let word =
            (before.trim_end_matches(is_letter).len(), tree.text.len() - after.trim_start_matches(is_letter).len());
        // The name of a row may have dots, or be a string.
        let nodes = tree.statement_at(cursor.start).into_iter().flat_map(|line| tree.within(line.span));
        let rows = nodes.filter(|node| matches!(node.rule(), Rule::row_name | Rule::name_cell)).map(|node| node.span());
        let row = rows.filter(|span| (span.start..=span.end).contains(&cursor.start)).last();
        let span = row.map_or(Span::new(cursor.file, word.0, word.1), |row| unquoted(tree, row));
        let name = Self::new(project, span);
        let is_linked = name.links.iter().any(|(from, to)| *from == span || to.contains(&span));
        (is_linked || project.symbols().at(span).is_some()).then_some(name)
    }

    pub fn new(project: &'a Project, span: Span) -> Self {
        let (text, mut links) = (project.text(span), BTreeMap::<Span, BTreeSet<Span>>::new());
        let bare = |span: Span| Some(unquoted(&project.trees()[span], span)).filter(|&bare| project.text(bare) == text);
        for &(from, to) in project.revisions().iter().flat_map(|revision| &revision.model().links) {
            if let Some((from, to)) = bare(from).and_then(|from| Some((from, bare(to)?))).filter(|(a, b)| a != b) {
                links.entry(from).or_default().insert(to);
            }
        }
        let has_mistakes = project.errors().next().is_some();
        let words = project.trees().0.iter().filter(|_| !text.is_empty()).flat_map(|tree| places(tree, text));
        for word in words.filter(|&word| project.symbols().at(word).is_none()) {
            if links.contains_key(&word) {
                continue;
            }
            // Of a sound description, the resolver leaves out only the parameters of pieces.
            let is_in_piece = || {
                let members = project.symbols().before(word).into_iter().flat_map(|item| &item.members);
                members
                    .filter(|each| each.kind == Kind::Piece)
                    .any(|piece| piece.extent.range().contains(&word.range().start))
            };
            let visible = (has_mistakes || is_in_piece()).then(|| Scope::at(project, word)).flatten();
            let meant = visible.and_then(|scope| scope.visible().into_iter().find(|symbol| symbol.name == text));
            links.extend(meant.map(|symbol| (word, BTreeSet::from([symbol.span]))));
        }
        Self { project, span, links }
    }

    /// Where it is defined. A line that several formats or revisions share may mean something else in each.
    pub fn definitions(&self) -> Vec<Span> {
        match self.links.get(&self.span).filter(|_| self.project.symbols().at(self.span).is_none()) {
            Some(definitions) => definitions.iter().copied().collect(),
            None => vec![self.span],
        }
    }

    /// All places that must keep the same name as `spans`, which have the letters of this one.
    pub fn occurrences(&self, mut spans: BTreeSet<Span>) -> BTreeSet<Span> {
        loop {
            let count = spans.len();
            for (from, to) in &self.links {
                if spans.contains(from) || !spans.is_disjoint(to) {
                    spans.extend(to.iter().chain([from]));
                }
            }
            if spans.len() == count {
                return spans;
            }
        }
    }
}

/// Where `name` stands in `tree` as a name, and not as a keyword, in prose or in the fixed part of a text.
fn places<'a>(tree: &'a Tree, name: &'a str) -> impl Iterator<Item = Span> {
    let spans = tree.text.match_indices(name).map(|(at, _)| tree.root.span.part(at, at + name.len()));
    spans.filter(move |&span| {
        let Some(statement) = tree.statement_at(span.start).filter(|line| span.end <= line.span.end) else {
            return false;
        };
        let has_mistake = |mistake: &isa_dsl::diagnostic::Diagnostic| {
            mistake
                .labels
                .first()
                .is_some_and(|(at, _)| (statement.span.start..=statement.span.end).contains(&at.start))
        };
        if tree.line(statement.span).is_some() && !tree.mistakes.iter().any(has_mistake) {
            let mut nodes = tree.within(statement.span);
            return nodes.any(|node| matches!(node.rule(), Rule::name | Rule::row_name) && node.span() == span);
        }
        let is_word = |start: usize, text: &str| start == span.start as usize && text == name;
        tree.tokens(statement.span).any(|token| match token.kind {
            TokenKind::String => holes(token.text).into_iter().any(|hole| {
                tokens(&token.text[hole.clone()]).any(|word| is_word(token.start + hole.start + word.start, word.text))
            }),
            _ => is_word(token.start, token.text),
        })
    })
}
