//! `isa.toml`, which lists a project's descriptions for its build script, `isa gen` and `isa doc`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;
use toml::Spanned;

use crate::diagnostic::{Code, Diagnostic, Diagnostics};
use crate::source::{Comments, Sources, Span, decode, with_line_feeds};
use crate::{Origin, limits};

/// What an `isa.toml` says. Its paths start from the working directory, and no longer from the file.
#[derive(Clone, Debug)]
pub struct Config {
    /// The folder for reference pages, if it names one.
    pub docs: Option<PathBuf>,
    /// The descriptions, in the file's order.
    pub descriptions: Vec<Entry>,
}

/// One `[[description]]`.
#[derive(Clone, Debug)]
pub struct Entry {
    /// What `include_isa!` calls it: letters, digits, `_` and `-`.
    pub name: String,
    /// Its root file.
    pub path: PathBuf,
    /// The revision to compile, if not the default.
    pub revision: Option<String>,
    /// The cargo feature without which a build leaves it out.
    pub feature: Option<String>,
    /// Whether its Rust and its C have the program builder.
    pub builder: bool,
    /// The files that `isa gen` writes from it.
    pub outputs: Vec<Output>,
}

/// One `[[description.output]]`. Its keys are the options of `isa gen`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Output {
    /// The file.
    pub path: PathBuf,
    /// What it is written in.
    pub lang: Language,
    /// For C, what starts every name.
    pub prefix: Option<String>,
    /// For Rust, the path of the runtime.
    pub runtime: Option<String>,
}

/// What `isa gen` can write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    /// The items of a module.
    Rust,
    /// A header.
    C,
    /// The model.
    Json,
}

impl Entry {
    /// Where its text comes from.
    pub fn origin(&self) -> Origin {
        Origin::File(self.path.clone())
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenConfig {
    docs: Option<PathBuf>,
    #[serde(default)]
    description: Vec<WrittenEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenEntry {
    name: Spanned<String>,
    path: PathBuf,
    revision: Option<String>,
    feature: Option<String>,
    builder: Option<bool>,
    #[serde(default)]
    output: Vec<Output>,
}

impl Config {
    /// Reads the file at `path`.
    ///
    /// # Errors
    /// It cannot be read, has an unknown key or lacks a needed one, or has a name that is unfit or repeated.
    pub fn load(path: &Path) -> Result<Self, Diagnostics> {
        let text = read(path)
            .map_err(|cause| Diagnostics::placeless(Code::File, format!("cannot read {}: {cause}", path.display())))?;
        let refuse = |mistakes| {
            let mut sources = Sources::default();
            sources.add(path.display().to_string(), Some(path.to_owned()), &text);
            Diagnostics::new(Arc::new(sources), mistakes)
        };
        let written: WrittenConfig = toml::from_str(&text).map_err(|error| {
            let place = error.span().unwrap_or_default();
            let span = Span::new(0, text.floor_char_boundary(place.start), text.ceil_char_boundary(place.end));
            refuse(vec![Diagnostic::new(Code::Syntax, span, error.message())])
        })?;
        let mistakes = check_names(&written.description);
        if !mistakes.is_empty() {
            return Err(refuse(mistakes));
        }
        let folder = path.parent().unwrap_or(Path::new(""));
        let descriptions = written.description.into_iter().map(|entry| Entry {
            name: entry.name.into_inner(),
            path: folder.join(entry.path),
            revision: entry.revision,
            feature: entry.feature,
            builder: entry.builder.unwrap_or(true),
            outputs: entry.output.into_iter().map(|each| Output { path: folder.join(each.path), ..each }).collect(),
        });
        Ok(Self { docs: written.docs.map(|docs| folder.join(docs)), descriptions: descriptions.collect() })
    }
}

fn read(path: &Path) -> Result<String, String> {
    use std::io::Read;
    let mut bytes = Vec::new();
    let file = std::fs::File::open(path).map_err(|error| error.to_string())?;
    file.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    if bytes.len() > limits::FILE_BYTES {
        return Err(format!("it is larger than {} MiB", limits::FILE_BYTES >> 20));
    }
    decode(&bytes, Comments::TOML).map(with_line_feeds)
}

/// Names become file names, on systems that ignore case too.
fn check_names(entries: &[WrittenEntry]) -> Vec<Diagnostic> {
    let mut seen = std::collections::HashMap::new();
    let mut mistakes = Vec::new();
    for entry in entries {
        let (name, span) = (entry.name.get_ref(), Span::new(0, entry.name.span().start, entry.name.span().end));
        if name.is_empty() || !name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte)) {
            mistakes.push(Diagnostic::new(Code::Malformed, span, "a name is made of letters, digits, `_` and `-`"));
        } else if let Some(first) = seen.insert(name.to_ascii_lowercase(), span) {
            let message = format!("two descriptions are called `{name}`");
            mistakes.push(Diagnostic::new(Code::Duplicate, span, message).also(first, "the other"));
        }
    }
    mistakes
}
