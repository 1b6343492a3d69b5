//! Reads a description's root file and those that it uses.

use std::io::Read;
use std::path::{Component, Path, PathBuf};

use super::ast::{Item, Line};
use super::parser::Parser;
use super::tree;
use crate::diagnostic::{Code, Diagnostic};
use crate::source::{Sources, Span, decode_text};
use crate::{Origin, limits};

/// The files of a description, parsed.
#[derive(Debug, Default)]
pub struct Files {
    /// The root file's name, less its extension.
    pub name: String,
    /// The items of each of the sources.
    pub items: Vec<Vec<Line<Item>>>,
}

/// Reads all that `origin` leads to, in any revision.
pub fn read(origin: &Origin, errors: &mut Vec<Diagnostic>) -> (Sources, Files) {
    let mut loader =
        Loader { origin, errors, sources: Sources::default(), files: Files::default(), keys: vec![], open: vec![] };
    let root = match origin {
        Origin::File(path) => path.clone(),
        Origin::Embedded(path, _) => PathBuf::from(path),
        Origin::Text { name, .. } => PathBuf::from(name),
    };
    loader.files.name = root.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    match origin {
        Origin::Text { name, text, folder } if text.len() <= limits::FILE_BYTES => {
            let file = loader.sources.add(name.clone(), None, text);
            loader.parse(file, PathBuf::new(), folder);
        }
        Origin::Text { name, .. } => {
            loader.errors.push(Diagnostic::placeless(Code::Limit, format!("`{name}` {}", too_long())))
        }
        _ => _ = loader.load(&root, None),
    }
    (loader.sources, loader.files)
}

fn too_long() -> String {
    format!("is longer than {} MiB", limits::FILE_BYTES >> 20)
}

struct Loader<'a> {
    origin: &'a Origin,
    errors: &'a mut Vec<Diagnostic>,
    sources: Sources,
    files: Files,
    /// For each file, the path that tells it from all others.
    keys: Vec<PathBuf>,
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
        let unreadable = |cause: String| (Code::File, format!("cannot read `{name}`: {cause}"));
        let key = match self.origin {
            Origin::Embedded(..) => without_dots(path),
            _ => path.canonicalize().unwrap_or_else(|_| path.to_owned()),
        };
        if let Some(known) = self.keys.iter().position(|each| *each == key).map(|index| index as u32) {
            let cycle = || (Code::Cycle, format!("`{name}` uses itself, by way of this line"));
            return if self.open.contains(&known) { Err(cycle()) } else { Ok(known) };
        }
        if self.open.len() > limits::IMPORT_DEPTH {
            return Err((Code::Limit, format!("`use` lines nest more than {} deep", limits::IMPORT_DEPTH)));
        }
        if self.keys.len() == limits::FILES {
            return Err((Code::Limit, format!("a description has at most {} files", limits::FILES)));
        }
        let file = if let Origin::Embedded(_, files) = self.origin {
            let (_, text) = files
                .iter()
                .find(|(each, _)| Path::new(each) == key)
                .ok_or_else(|| unreadable("no such file".into()))?;
            self.sources.add(name, None, text)
        } else {
            let mut bytes = Vec::new();
            let read = std::fs::File::open(path)
                .and_then(|file| file.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes));
            if read.map_err(|error| unreadable(error.to_string()))? > limits::FILE_BYTES {
                return Err((Code::Limit, format!("`{name}` {}", too_long())));
            }
            let text = decode_text(&bytes).map_err(unreadable)?;
            self.sources.add(name, Some(path.to_owned()), &text)
        };
        self.parse(file, key, path.parent().unwrap_or(Path::new("")));
        Ok(file)
    }

    fn parse(&mut self, file: u32, key: PathBuf, folder: &Path) {
        let text = &self.sources.files[file as usize].text;
        let block = tree::scan(file, text, self.errors);
        let mut items = Parser { text, errors: self.errors }.items(&block);
        self.keys.push(key);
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
            Component::ParentDir => _ = plain.pop(),
            other => plain.push(other),
        }
    }
    plain
}
