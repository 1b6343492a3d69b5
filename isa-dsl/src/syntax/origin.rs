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
    /// Files in memory, each with its path and its text. The first is the root, and its `use` lines find only the others.
    Files(Vec<(String, String)>),
}

impl Origin {
    /// A text in memory, whose `use` lines start from the working directory.
    pub fn text(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self::Text { name: name.into(), text: text.into(), folder: PathBuf::new() }
    }

    /// Files in memory: the root, and then any that it uses. Nothing is read from disk.
    pub fn files(files: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>) -> Self {
        Self::Files(files.into_iter().map(|(path, text)| (path.into(), text.into())).collect())
    }
}
