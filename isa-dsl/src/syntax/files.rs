//! Reads a description's root file and those that it uses.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Component, Path, PathBuf};

use super::ast::{Item, Line};
use super::{Origin, Trees};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::source::{Sources, Span, decode_text};

/// The files of a description, parsed.
#[derive(Debug, Default)]
pub struct Files {
    /// The root file's name, less its extension.
    pub name: String,
    /// The items of each of the sources.
    pub items: Vec<Vec<Line<Item>>>,
    /// The tree of each.
    pub trees: Trees,
    /// For each, the path that tells it from all others.
    pub keys: Vec<PathBuf>,
}

/// Texts that stand in for files, by their [`identity`].
pub type Unsaved = BTreeMap<PathBuf, String>;

/// The one path that a file goes by, however it is reached.
pub fn identity(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| without_dots(path))
}

/// The text of the description at `path`.
///
/// # Errors
/// It cannot be read, is too long, or is no text.
pub fn read_text(path: &Path) -> Result<String, (Code, String)> {
    let mut bytes = Vec::new();
    let read =
        std::fs::File::open(path).and_then(|file| file.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes));
    if read.map_err(|error| unreadable(path, error))? > limits::FILE_BYTES {
        return Err(too_long(path));
    }
    decode_text(&bytes).map_err(|cause| unreadable(path, cause))
}

/// Reads all that `origin` leads to, in any revision.
pub fn read(origin: &Origin, errors: &mut Vec<Diagnostic>) -> (Sources, Files) {
    read_again(origin, &Unsaved::new(), Files::default(), errors)
}

/// As [`read`], with `unsaved` texts before the disk. A file that has kept its index and text is taken from `earlier`.
pub fn read_again(
    origin: &Origin,
    unsaved: &Unsaved,
    earlier: Files,
    errors: &mut Vec<Diagnostic>,
) -> (Sources, Files) {
    let (sources, files) = Default::default();
    let mut loader = Loader { origin, unsaved, earlier, errors, sources, files, open: vec![] };
    let root = match origin {
        Origin::File(path) => path.clone(),
        Origin::Files(files) => files.first().map(|(path, _)| PathBuf::from(path)).unwrap_or_default(),
        Origin::Text { name, .. } => PathBuf::from(name),
    };
    loader.files.name = root.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    match origin {
        Origin::Text { name, text, folder } if text.len() <= limits::FILE_BYTES => {
            let file = loader.sources.add(name.clone(), None, text);
            loader.parse(file, PathBuf::new(), folder);
        }
        Origin::Text { .. } => loader.errors.push(Diagnostic::placeless(Code::Limit, too_long(&root).1)),
        Origin::Files(files) if files.is_empty() => {
            loader.errors.push(Diagnostic::placeless(Code::File, "a description needs at least one file"));
        }
        _ => _ = loader.load(&root, None),
    }
    (loader.sources, loader.files)
}

fn too_long(path: &Path) -> (Code, String) {
    (Code::Limit, format!("`{}` is longer than {} MiB", path.display(), limits::FILE_BYTES >> 20))
}

fn unreadable(path: &Path, cause: impl std::fmt::Display) -> (Code, String) {
    (Code::File, format!("cannot read `{}`: {cause}", path.display()))
}

struct Loader<'a> {
    origin: &'a Origin,
    unsaved: &'a Unsaved,
    earlier: Files,
    errors: &'a mut Vec<Diagnostic>,
    sources: Sources,
    files: Files,
    /// The files whose `use` lines are being followed.
    open: Vec<u32>,
}

impl Loader<'_> {
    fn load(&mut self, path: &Path, used_at: Option<Span>) -> Option<u32> {
        let result = self.try_load(path).map_err(|(code, message)| match used_at {
            Some(span) => Diagnostic::new(code, span, message),
            None => Diagnostic::placeless(code, message),
        });
        result.map_err(|mistake| self.errors.push(mistake)).ok()
    }

    fn try_load(&mut self, path: &Path) -> Result<u32, (Code, String)> {
        let name = path.display().to_string();
        let key = match self.origin {
            Origin::Files(_) => without_dots(path),
            _ => identity(path),
        };
        if let Some(known) = self.files.keys.iter().position(|each| *each == key).map(|index| index as u32) {
            let cycle = || (Code::Cycle, format!("`{name}` uses itself, by way of this line"));
            return if self.open.contains(&known) { Err(cycle()) } else { Ok(known) };
        }
        if self.open.len() > limits::IMPORT_DEPTH {
            return Err((Code::Limit, format!("`use` lines nest more than {} deep", limits::IMPORT_DEPTH)));
        }
        if self.files.keys.len() == limits::FILES {
            return Err((Code::Limit, format!("a description has at most {} files", limits::FILES)));
        }
        let file = if let Origin::Files(files) = self.origin {
            let (_, text) = files
                .iter()
                .find(|(each, _)| without_dots(Path::new(each)) == key)
                .ok_or_else(|| unreadable(path, "no such file"))?;
            if text.len() > limits::FILE_BYTES {
                return Err(too_long(path));
            }
            self.sources.add(name, None, text)
        } else {
            let text = match self.unsaved.get(&key) {
                Some(text) if text.len() > limits::FILE_BYTES => return Err(too_long(path)),
                Some(text) => text.clone(),
                None => read_text(path)?,
            };
            self.sources.add(name, Some(path.to_owned()), &text)
        };
        self.parse(file, key, path.parent().unwrap_or(Path::new("")));
        Ok(file)
    }

    fn parse(&mut self, file: u32, key: PathBuf, folder: &Path) {
        let text = &self.sources.files[file as usize].text;
        let (tree, mut items) = match self.earlier.trees.0.get(file as usize).filter(|tree| tree.text == *text) {
            Some(tree) => (tree.clone(), std::mem::take(&mut self.earlier.items[file as usize])),
            None => {
                let (tree, items) = super::parse(file, text);
                (tree.into(), items)
            }
        };
        self.errors.extend_from_slice(&tree.mistakes);
        self.files.trees.0.push(tree);
        self.files.keys.push(key);
        self.files.items.push(Vec::new());
        self.open.push(file);
        for item in &mut items {
            if let Item::Use(path, used) = &mut item.kind {
                *used = self.load(&folder.join(&path.value), Some(path.span));
            }
        }
        self.open.pop();
        self.files.items[file as usize] = items;
    }
}

fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if plain.file_name().is_some() => _ = plain.pop(),
            other => plain.push(other),
        }
    }
    plain
}
