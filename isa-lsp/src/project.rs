//! One description: its files as they now read, and as many of its revisions as have been compiled since.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use isa_dsl::Code;
use isa_dsl::diagnostic::Diagnostic;
use isa_dsl::draft::{Draft, Revision, Unsaved};
use isa_dsl::source::Span;
use isa_dsl::syntax::Trees;

use crate::roots::used_path;
use crate::symbols::Symbols;

/// A stretch of a file. Unlike a span, it means the same in every project.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub path: PathBuf,
    pub start: u32,
    pub end: u32,
}

pub struct Project {
    pub root: PathBuf,
    draft: Draft,
    /// The default comes first, since an edit is most likely meant for it. A mistake that several have is kept
    /// in the first alone.
    revisions: Vec<Revision>,
    symbols: OnceCell<Symbols>,
}

impl Project {
    pub fn read(root: PathBuf, unsaved: &Unsaved) -> Self {
        Self { draft: Draft::read(&root, unsaved, None), root, revisions: Vec::new(), symbols: OnceCell::new() }
    }

    /// Reads its files again. What was compiled is kept if they are as they were.
    pub fn read_again(self, unsaved: &Unsaved) -> Self {
        let (trees, mistakes) = (self.trees().clone(), self.draft.mistakes.clone());
        let draft = Draft::read(&self.root, unsaved, Some(self.draft));
        if trees.0.iter().map(Arc::as_ptr).eq(draft.trees().0.iter().map(Arc::as_ptr)) && mistakes == draft.mistakes {
            return Self { draft, ..self };
        }
        Self { root: self.root, draft, revisions: Vec::new(), symbols: OnceCell::new() }
    }

    pub fn is_compiled(&self) -> bool {
        self.revisions.len() == self.draft.revisions().len()
    }

    /// Compiles one more revision, and says whether one was left.
    pub fn compile_next(&mut self) -> bool {
        let Some(next) = self.draft.revisions().into_iter().nth_back(self.revisions.len()) else { return false };
        let mut revision = self.draft.compile(next);
        let mut news: Vec<Diagnostic> = Vec::new();
        for mistake in revision.mistakes.drain(..).take(isa_dsl::limits::MESSAGES) {
            let is_same = |other: &Diagnostic| {
                let place = |each: &Diagnostic| each.labels.first().map(|(span, _)| *span);
                place(other) == place(&mistake) && other.message == mistake.message
            };
            if !self.mistakes().chain(&news).any(is_same) {
                news.push(mistake);
            }
        }
        self.revisions.push(Revision { mistakes: news, ..revision });
        true
    }

    pub fn compile(&mut self) {
        while self.compile_next() {}
    }

    pub fn revisions(&self) -> &[Revision] {
        &self.revisions
    }

    /// The mistakes of syntax, and the files that cannot be read.
    pub fn reading_mistakes(&self) -> &[Diagnostic] {
        &self.draft.mistakes
    }

    pub fn mistakes(&self) -> impl Iterator<Item = &Diagnostic> {
        self.draft.mistakes.iter().chain(self.revisions.iter().flat_map(|revision| &revision.mistakes))
    }

    /// Its mistakes, other than tests that do not hold.
    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.mistakes().filter(|mistake| mistake.code != Code::TestFailed)
    }

    pub fn trees(&self) -> &Trees {
        self.draft.trees()
    }

    pub fn paths(&self) -> &[PathBuf] {
        self.draft.paths()
    }

    pub fn symbols(&self) -> &Symbols {
        self.symbols.get_or_init(|| Symbols::of(self.trees()))
    }

    /// The index of the file at `path`, if it is one of this description's.
    pub fn file(&self, path: &Path) -> Option<u32> {
        self.paths().iter().position(|each| each == path).map(|index| index as u32)
    }

    /// The start of the file that the `use` line at `cursor` names.
    pub fn used_file(&self, cursor: Span) -> Option<Span> {
        let tree = &self.trees()[cursor];
        let used = used_path(&self.paths()[cursor.file as usize], tree.line(tree.statement_at(cursor.start)?.span)?)?;
        Some(Span::new(self.file(&used)?, 0, 0))
    }

    pub fn text(&self, span: Span) -> &str {
        self.trees()[span].source(span)
    }

    pub fn spot(&self, span: Span) -> Spot {
        Spot { path: self.paths()[span.file as usize].clone(), start: span.start, end: span.end }
    }

    pub fn span(&self, spot: &Spot) -> Option<Span> {
        Some(Span { file: self.file(&spot.path)?, start: spot.start, end: spot.end })
    }
}
