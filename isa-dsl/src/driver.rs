//! Runs the stages in order.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::diagnostic::{Code, Diagnostics};
use crate::lower::Plans;
use crate::model::Model;
use crate::source::Sources;

/// Where a description's text comes from.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Origin {
    /// A file.
    File(PathBuf),
    /// A text in memory.
    Text {
        /// What messages call it. Less its extension, this is the description's name.
        name: String,
        /// The description.
        text: String,
        /// What the paths of its `use` lines start from.
        folder: PathBuf,
    },
    /// A file among (path, text) pairs, whose paths are written with `/`.
    #[doc(hidden)]
    Embedded(&'static str, &'static [(&'static str, &'static str)]),
}

impl Origin {
    /// A text in memory, whose `use` lines start from the working directory.
    pub fn text(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self::Text { name: name.into(), text: text.into(), folder: PathBuf::new() }
    }
}

/// One revision of an instruction set, checked and ready for use.
#[derive(Clone, Debug)]
pub struct Description {
    pub(crate) sources: Arc<Sources>,
    pub(crate) model: Model,
    pub(crate) plans: Plans,
}

impl Description {
    /// Compiles one revision, or the default, and runs its `test` lines.
    ///
    /// # Errors
    /// Every mistake in the description.
    pub fn compile(_origin: &Origin, _revision: Option<&str>) -> Result<Self, Diagnostics> {
        Err(Diagnostics::placeless(Code::File, "the front end is not written yet"))
    }

    /// Compiles every revision, in the order of their declaration, so that the default comes last.
    ///
    /// # Errors
    /// Every mistake in any of them.
    pub fn compile_all(origin: &Origin) -> Result<Vec<Self>, Diagnostics> {
        Ok(vec![Self::compile(origin, None)?])
    }

    /// As [`Self::compile`], without the checker and the tests: for text that has passed them before.
    #[doc(hidden)]
    pub fn compile_trusted(origin: &Origin, revision: Option<&str>) -> Result<Self, Diagnostics> {
        Self::compile(origin, revision)
    }

    /// The root file's name, less its extension.
    pub fn name(&self) -> &str {
        &self.model.name
    }

    /// The revision that this is, if the description has revisions.
    pub fn revision(&self) -> Option<&str> {
        self.model.revision.map(|index| self.model.revisions[index].name.as_str())
    }

    /// The files that were read from disk.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.sources.files.iter().filter_map(|file| file.path.as_deref())
    }

    #[doc(hidden)]
    pub fn sources(&self) -> &Arc<Sources> {
        &self.sources
    }

    #[doc(hidden)]
    pub fn model(&self) -> &Model {
        &self.model
    }

    #[doc(hidden)]
    pub fn plans(&self) -> &Plans {
        &self.plans
    }
}
