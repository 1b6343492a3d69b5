//! Where a description is read from.

use std::path::PathBuf;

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
