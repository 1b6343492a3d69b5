//! Finds the descriptions that a file is part of. It has a meaning only within them, and does not name them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use isa_dsl::draft::{Unsaved, identity, read_text};
use isa_dsl::syntax::token::unquoted;
use isa_dsl::syntax::{Node, Rule, Tree};
use walkdir::{DirEntry, WalkDir};

/// A file's own folder and those above it are searched, so many in all, whatever folders the editor has open.
const NEAR_FOLDERS: usize = 4;
/// The search of a folder stops after so many entries.
const MOST_ENTRIES: usize = 20_000;

/// The files that may use others, with their texts.
pub struct Candidates(Unsaved);

impl Candidates {
    /// The open texts, and the `.isa` files near those or anywhere within `folders`.
    pub fn find(folders: &[PathBuf], mut texts: Unsaved) -> Self {
        let near: BTreeSet<&Path> = texts.keys().flat_map(|path| path.ancestors().skip(1).take(NEAR_FOLDERS)).collect();
        let near = near.into_iter().map(|folder| WalkDir::new(folder).max_depth(1));
        let walks = near.chain(folders.iter().map(WalkDir::new));
        let entries = walks.flat_map(|walk| walk.into_iter().filter_entry(may_hold_sources).take(MOST_ENTRIES));
        let files = entries.flatten().map(DirEntry::into_path);
        let files = files.filter(|path| path.extension() == Some("isa".as_ref()) && path.is_file());
        for path in files.map(|path| identity(&path)).collect::<BTreeSet<_>>() {
            if !texts.contains_key(&path)
                && let Ok(text) = read_text(&path)
            {
                texts.insert(path, text);
            }
        }
        Self(texts)
    }

    /// The files that lead to `path` through `use` lines, and that nothing uses. Failing any, `path` itself.
    pub fn roots(&self, path: &Path) -> Vec<PathBuf> {
        let (mut waiting, mut seen, mut roots) = (vec![path], BTreeSet::from([path]), Vec::new());
        while let Some(file) = waiting.pop() {
            let users: Vec<&Path> = self.users(file).collect();
            roots.extend(users.is_empty().then(|| file.to_owned()));
            waiting.extend(users.into_iter().filter(|user| seen.insert(user)));
        }
        if roots.is_empty() { vec![path.to_owned()] } else { roots }
    }

    fn users<'a>(&'a self, used: &'a Path) -> impl Iterator<Item = &'a Path> {
        // Only a text that has the file's name is worth parsing.
        let name = format!("{}\"", used.file_name().unwrap_or_default().display());
        let users = self.0.iter().filter(move |(path, text)| text.contains(&name) && uses(path, text, used));
        users.map(|(path, _)| path.as_path())
    }
}

fn may_hold_sources(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    entry.depth() == 0 || !name.starts_with('.') && name != "target" && name != "node_modules"
}

/// Whether `text`, which is the file at `path`, has a `use` line for `used`.
fn uses(path: &Path, text: &str, used: &Path) -> bool {
    let tree = Tree::parse(0, text);
    tree.tops(tree.root.span).any(|line| used_path(path, line).is_some_and(|each| each == used))
}

/// The file that `line`, in the file at `path`, names if it is a `use` line.
pub fn used_path(path: &Path, line: Node) -> Option<PathBuf> {
    let name = line.child(Rule::string).filter(|_| line.rule() == Rule::use_item)?;
    Some(identity(&path.parent()?.join(unquoted(name.text()))))
}
