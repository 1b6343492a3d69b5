//! The texts that the editor has open.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use isa_dsl::draft::{Unsaved, identity};
use lsp_types::{TextDocumentItem, Uri};

use crate::convert;

/// Each open text, by the [`identity`] of its file.
#[derive(Default)]
pub struct Documents(BTreeMap<PathBuf, TextDocumentItem>);

impl Documents {
    pub fn open(&mut self, document: TextDocumentItem) {
        self.close(&document.uri);
        let path = convert::path(&document.uri).unwrap_or_else(|| document.uri.as_str().into());
        self.0.insert(identity(&path), document);
    }

    pub fn change(&mut self, uri: &Uri, version: i32, text: String) {
        if let Some(document) = self.0.values_mut().find(|document| document.uri == *uri) {
            (document.version, document.text) = (version, text);
        }
    }

    pub fn close(&mut self, uri: &Uri) {
        self.0.retain(|_, document| document.uri != *uri);
    }

    /// A file's identity may change when it is first saved, if a link leads to its folder.
    pub fn identify(&mut self) {
        std::mem::take(&mut self.0).into_values().for_each(|document| self.open(document));
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.0.keys().map(PathBuf::as_path)
    }

    pub fn unsaved(&self) -> Unsaved {
        self.0.iter().map(|(path, document)| (path.clone(), document.text.clone())).collect()
    }

    /// The file that `uri` names, open or not.
    pub fn path(&self, uri: &Uri) -> Option<PathBuf> {
        let open = self.0.iter().find(|(_, document)| document.uri == *uri);
        open.map(|(path, _)| path.clone()).or_else(|| Some(identity(&convert::path(uri)?)))
    }

    /// What the editor calls the file at `path`.
    pub fn uri(&self, path: &Path) -> Uri {
        self.0.get(path).map_or_else(|| convert::uri(path), |document| document.uri.clone())
    }

    pub fn version(&self, path: &Path) -> Option<i32> {
        self.0.get(path).map(|document| document.version)
    }
}
