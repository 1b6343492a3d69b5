//! The open texts, and the descriptions that they are part of.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use lsp_types::Location;

use crate::convert;
use crate::documents::Documents;
use crate::project::{Project, Spot};
use crate::roots::Candidates;

#[derive(Default)]
pub struct Workspace {
    pub documents: Documents,
    /// The folders that the editor has open.
    pub folders: Vec<PathBuf>,
    pub projects: Vec<Project>,
    /// Whether `projects` may lack a description of an open file, or have one of none.
    pub needs_search: bool,
}

impl Workspace {
    /// Brings the projects up to date with the open texts and the disk. It compiles nothing.
    pub fn refresh(&mut self) {
        let unsaved = self.documents.unsaved();
        for project in std::mem::take(&mut self.projects) {
            let paths = project.paths().to_vec();
            let project = project.read_again(&unsaved);
            self.needs_search |= project.paths() != paths;
            self.projects.push(project);
        }
        if std::mem::take(&mut self.needs_search) {
            self.documents.identify();
            let roots = self.roots(self.documents.paths());
            self.projects.retain(|project| roots.contains(&project.root));
            self.add(roots);
        }
    }

    fn roots<'a>(&self, paths: impl Iterator<Item = &'a Path>) -> BTreeSet<PathBuf> {
        let candidates = Candidates::find(&self.folders, self.documents.unsaved());
        paths.flat_map(|path| candidates.roots(path)).collect()
    }

    fn add(&mut self, mut roots: BTreeSet<PathBuf>) {
        roots.retain(|root| self.projects.iter().all(|project| project.root != *root));
        let unsaved = self.documents.unsaved();
        self.projects.extend(roots.into_iter().map(|root| Project::read(root, &unsaved)));
    }

    /// Compiles every description that has one of these files. One with no open file stays until the next refresh.
    pub fn reach(&mut self, paths: &BTreeSet<&Path>) {
        let count = self.projects.len();
        self.add(self.roots(paths.iter().copied()));
        self.needs_search |= self.projects.len() > count;
        paths.iter().for_each(|path| self.compile(path));
    }

    /// Compiles all revisions of the projects that have the file at `path`.
    pub fn compile(&mut self, path: &Path) {
        self.projects.iter_mut().filter(|project| project.file(path).is_some()).for_each(Project::compile);
    }

    /// Compiles one revision of the project that has the fewest, and says whether any was left.
    pub fn compile_next(&mut self) -> bool {
        let waiting = self.projects.iter_mut().filter(|project| !project.is_compiled());
        waiting.min_by_key(|project| project.revisions().len()).is_some_and(Project::compile_next)
    }

    /// The projects that have the file at `path`, each with the file's index in it.
    pub fn projects_of(&self, path: &Path) -> impl Iterator<Item = (&Project, u32)> {
        self.projects.iter().filter_map(move |project| Some((project, project.file(path)?)))
    }

    pub fn location(&self, spot: &Spot) -> Option<Location> {
        let (project, span) = self.projects.iter().find_map(|project| Some((project, project.span(spot)?)))?;
        Some(Location::new(self.documents.uri(&spot.path), convert::range(&project.trees()[span], span)))
    }
}
