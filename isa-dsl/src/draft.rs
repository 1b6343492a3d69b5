//! A description as an editor has it: with unsaved texts, read again after each change, and of use despite mistakes.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::diagnostic::Diagnostic;
use crate::driver::{self, Wanted};
use crate::model::Model;
use crate::source::Sources;
use crate::stack::with_deep_stack;
use crate::syntax::{self, Files, Trees};
pub use crate::syntax::{Unsaved, identity, read_text};
use crate::{Description, Origin};

/// The files of a description, parsed.
pub struct Draft {
    sources: Arc<Sources>,
    files: Files,
    revisions: Vec<Option<usize>>,
    /// The mistakes that all revisions have: those of syntax, and files that cannot be read.
    pub mistakes: Vec<Diagnostic>,
}

/// What compiling one revision of a [`Draft`] gives.
pub struct Revision {
    /// The description if all its names resolve, even if the checker or a test objects. Otherwise what there is of its model.
    pub outcome: Result<Description, Box<Model>>,
    /// Its own mistakes.
    pub mistakes: Vec<Diagnostic>,
}

impl Revision {
    /// Its model, whole or not.
    pub fn model(&self) -> &Model {
        self.outcome.as_ref().map_or_else(|model| &**model, Description::model)
    }
}

impl Draft {
    /// Reads the file at `root` and those that it uses. One that is as it was in `earlier` is not parsed again.
    pub fn read(root: &Path, unsaved: &Unsaved, earlier: Option<Self>) -> Self {
        with_deep_stack(|| {
            let (origin, mut mistakes) = (Origin::File(root.to_owned()), Vec::new());
            let earlier = earlier.map(|draft| draft.files).unwrap_or_default();
            let (sources, files) = syntax::read_again(&origin, unsaved, earlier, &mut mistakes);
            let revisions = driver::chosen(&files, Wanted::All, &mut mistakes);
            Self { sources: Arc::new(sources), files, revisions, mistakes }
        })
    }

    /// What [`Self::compile`] takes, with the default last.
    pub fn revisions(&self) -> Vec<Option<usize>> {
        self.revisions.clone()
    }

    /// Compiles and checks one revision, and runs its tests.
    pub fn compile(&self, revision: Option<usize>) -> Revision {
        with_deep_stack(|| {
            let (mut mistakes, is_readable) = (Vec::new(), self.mistakes.is_empty());
            let outcome =
                driver::compile_revision(&self.files, &self.sources, revision, true, is_readable, &mut mistakes);
            let mut revision = Revision { outcome, mistakes };
            revision.mistakes.extend(revision.model().warnings.clone());
            revision
        })
    }

    /// The tree of each file.
    pub fn trees(&self) -> &Trees {
        &self.files.trees
    }

    /// The [`identity`] of each file.
    pub fn paths(&self) -> &[PathBuf] {
        &self.files.keys
    }
}
