//! Keeps a folder of generated pages up to date, and leaves everything else in it alone.
//!
//! Each page starts with a comment that has its own path. A file without that comment, a renamed copy of a page
//! included, is someone else's, and is neither replaced nor removed. No symbolic link is followed.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use crate::error::{Error, Result};
use crate::output;

/// No page has more folders than this in its path.
const DEEPEST: usize = 2;

/// What a folder should hold. Paths within it are written with `/`.
pub struct Folder {
    root: PathBuf,
    pages: BTreeMap<String, String>,
    /// Where earlier pages are looked for.
    owned: Vec<String>,
}

/// Why a file is stale.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    Missing,
    Differs,
    Obsolete,
}

impl Fault {
    /// Why the file at `path` is stale, if it should hold `content` and does not.
    pub fn of(path: &Path, content: &str) -> Result<Option<Self>> {
        let mut old = match fs::read(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Some(Self::Missing)),
            read => read.map_err(failure("read", path))?,
        };
        // A checkout may have changed the line ends.
        old.retain(|&byte| byte != b'\r');
        Ok((old != content.as_bytes()).then_some(Self::Differs))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Missing => "is missing",
            Self::Differs => "differs",
            Self::Obsolete => "is no longer needed",
        })
    }
}

impl Folder {
    pub fn new(root: &Path) -> Self {
        Self { root: root.to_owned(), pages: BTreeMap::new(), owned: Vec::new() }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// How many files it should hold.
    pub fn files(&self) -> usize {
        self.pages.len()
    }

    /// Adds a page, in Markdown, XML, TOML or CSS.
    pub fn add(&mut self, path: String, content: &str) {
        let content = format!("{}\n{content}", mark(&path));
        self.pages.insert(path, content);
    }

    /// Makes obsolete the earlier pages in `subfolder` that are not added again. An empty name stands for all.
    pub fn own(&mut self, subfolder: &str) {
        self.owned.push(subfolder.to_owned());
    }

    /// The files that [`Self::update`] would write or remove. Fails if something else is in the way of a page.
    pub fn stale(&self) -> Result<BTreeMap<String, Fault>> {
        let mut stale = BTreeMap::new();
        for (path, content) in &self.pages {
            stale.extend(self.fault_of(path, content)?.map(|fault| (path.clone(), fault)));
        }
        for subfolder in &self.owned {
            self.find_obsolete(subfolder, &mut stale)?;
        }
        Ok(stale)
    }

    /// Writes what is missing or differs, and removes what is obsolete. Gives how many files each of those were.
    pub fn update(&self) -> Result<(usize, usize)> {
        let stale = self.stale()?;
        let (obsolete, wanted): (Vec<_>, Vec<_>) = stale.iter().partition(|(_, fault)| **fault == Fault::Obsolete);
        for (name, _) in &wanted {
            let path = self.root.join(name);
            let parent = path.parent().unwrap_or(&self.root);
            fs::create_dir_all(parent).map_err(failure("make", parent))?;
            output::write(&path, self.pages[*name].as_bytes())?;
        }
        for (name, _) in &obsolete {
            let path = self.root.join(name);
            fs::remove_file(&path).map_err(failure("remove", &path))?;
            // A folder that still holds something refuses, and stays.
            let _ = path.ancestors().skip(1).take(name.matches('/').count()).try_for_each(fs::remove_dir);
        }
        Ok((wanted.len(), obsolete.len()))
    }

    fn fault_of(&self, name: &str, content: &str) -> Result<Option<Fault>> {
        let (mut path, last) = (self.root.clone(), name.matches('/').count());
        for (depth, component) in name.split('/').enumerate() {
            path.push(component);
            let kind = match fs::symlink_metadata(&path) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Some(Fault::Missing)),
                found => found.map_err(failure("read", &path))?.file_type(),
            };
            let is_ours = if depth < last { kind.is_dir() } else { kind.is_file() && self.is_marked(name)? };
            if !is_ours {
                let error = Error::input(format!("{} is in the way, and `isa doc` did not write it", path.display()));
                return Err(error.help("move it, or choose another folder with --out"));
            }
        }
        Fault::of(&path, content)
    }

    fn find_obsolete(&self, subfolder: &str, stale: &mut BTreeMap<String, Fault>) -> Result {
        // A folder that is absent, or shut, holds no page that could be removed.
        for entry in fs::read_dir(self.root.join(subfolder)).into_iter().flatten().flatten() {
            let (Ok(kind), Ok(name)) = (entry.file_type(), entry.file_name().into_string()) else { continue };
            let name = if subfolder.is_empty() { name } else { format!("{subfolder}/{name}") };
            if kind.is_dir() && name.matches('/').count() < DEEPEST {
                self.find_obsolete(&name, stale)?;
            } else if kind.is_file() && !self.pages.contains_key(&name) && self.is_marked(&name).unwrap_or(false) {
                stale.insert(name, Fault::Obsolete);
            }
        }
        Ok(())
    }

    fn is_marked(&self, name: &str) -> Result<bool> {
        let (path, mark, mut start) = (self.root.join(name), mark(name), Vec::new());
        let read = fs::File::open(&path).and_then(|file| file.take(mark.len() as u64).read_to_end(&mut start));
        read.map_err(failure("read", &path))?;
        Ok(start == mark.as_bytes())
    }
}

fn mark(path: &str) -> String {
    let (start, end) = match path.rsplit('.').next() {
        Some("toml") => ("#", ""),
        Some("css") => ("/*", " */"),
        _ => ("<!--", " -->"),
    };
    format!("{start} isa doc wrote {path}; edit the description instead.{end}")
}

fn failure(verb: &str, path: &Path) -> impl FnOnce(io::Error) -> Error {
    move |error| Error::input(format!("cannot {verb} {}: {error}", path.display()))
}
