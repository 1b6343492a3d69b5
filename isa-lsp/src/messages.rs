//! The compiler's mistakes as the editor shows them, and their fixes.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use isa_dsl::diagnostic::Diagnostic as Mistake;
use isa_dsl::source::Span;
use lsp_types::{
    CodeAction, CodeActionKind, Diagnostic, DiagnosticRelatedInformation, DiagnosticSeverity, Location, NumberOrString,
    PublishDiagnosticsParams, Range, TextEdit, WorkspaceEdit,
};

use crate::convert;
use crate::documents::Documents;
use crate::project::Project;
use crate::workspace::Workspace;

/// The messages that the editor has been given.
#[derive(Default)]
pub struct Published {
    /// By root, the messages of each revision, with their files. Those of a revision that waits to be compiled
    /// again stay meanwhile, or they would blink at each key.
    revisions: BTreeMap<PathBuf, Vec<Vec<(PathBuf, Diagnostic)>>>,
    files: BTreeMap<PathBuf, PublishDiagnosticsParams>,
}

impl Published {
    /// What to send: the messages of each file where they, or its text, have changed. A file waits until each of its
    /// descriptions has been compiled once.
    pub fn update(&mut self, workspace: &Workspace) -> Vec<PublishDiagnosticsParams> {
        let Workspace { documents, projects, .. } = workspace;
        let mut earlier = std::mem::take(&mut self.revisions);
        for project in projects {
            let mut lists = by_revision(documents, project);
            let waiting = earlier.remove(&project.root).filter(|_| !project.is_compiled());
            lists.extend(waiting.into_iter().flatten().skip(lists.len()));
            self.revisions.insert(project.root.clone(), lists);
        }
        let mut files: BTreeMap<PathBuf, Vec<Diagnostic>> =
            documents.paths().map(|path| (path.to_owned(), Vec::new())).collect();
        for (path, message) in self.revisions.values().flatten().flatten() {
            let list = files.entry(path.clone()).or_default();
            if !list.contains(message) {
                list.push(message.clone());
            }
        }
        let (mut old, mut changes) = (std::mem::take(&mut self.files), Vec::new());
        let is_waiting = |path: &Path| {
            workspace.projects_of(path).any(|(project, _)| project.revisions().is_empty() && !project.is_compiled())
        };
        for (path, list) in files.into_iter().filter(|(path, _)| !is_waiting(path)) {
            let new = PublishDiagnosticsParams::new(documents.uri(&path), list, documents.version(&path));
            if old.remove(&path).as_ref() != Some(&new) {
                changes.push(new.clone());
            }
            self.files.insert(path, new);
        }
        for (path, gone) in old {
            match is_waiting(&path) {
                true => _ = self.files.insert(path, gone),
                false => changes.push(PublishDiagnosticsParams::new(gone.uri, Vec::new(), None)),
            }
        }
        changes
    }
}

/// The first list has the mistakes of reading too. A message that the default revision lacks names its revision.
fn by_revision(documents: &Documents, project: &Project) -> Vec<Vec<(PathBuf, Diagnostic)>> {
    let convert = |mistakes: &[Mistake], revision: Option<&str>| -> Vec<_> {
        let file = |mistake: &Mistake| mistake.labels.first().map(|(span, _)| project.spot(*span).path);
        let with_file = |mistake| {
            (file(mistake).unwrap_or_else(|| project.root.clone()), message(documents, project, mistake, revision))
        };
        mistakes.iter().map(with_file).collect()
    };
    let mut lists = vec![convert(project.reading_mistakes(), None)];
    for (index, revision) in project.revisions().iter().enumerate() {
        match revision.model().revision.filter(|_| index > 0) {
            Some(number) => lists.push(convert(&revision.mistakes, Some(&revision.model().revisions[number].name))),
            None => lists[0].extend(convert(&revision.mistakes, None)),
        }
    }
    lists
}

fn location(documents: &Documents, project: &Project, span: Span) -> Location {
    Location::new(documents.uri(&project.spot(span).path), convert::range(&project.trees()[span], span))
}

fn message(documents: &Documents, project: &Project, mistake: &Mistake, revision: Option<&str>) -> Diagnostic {
    let (own, others) = mistake.labels.split_first().map_or((None, &[][..]), |(own, others)| (Some(own), others));
    let mut text = mistake.message.clone();
    text.extend(revision.map(|name| format!(", in revision `{name}`")));
    text.extend(own.filter(|(_, remark)| !remark.is_empty()).map(|(_, remark)| format!(": {remark}")));
    text.extend(mistake.help.iter().map(|advice| format!("\nhelp: {advice}")));
    let related = others.iter().map(|(span, remark)| DiagnosticRelatedInformation {
        location: location(documents, project, *span),
        message: if remark.is_empty() { "see here".to_owned() } else { remark.clone() },
    });
    Diagnostic {
        range: own.map_or_else(Range::default, |(span, _)| convert::range(&project.trees()[*span], *span)),
        severity: Some(if mistake.is_warning() { DiagnosticSeverity::WARNING } else { DiagnosticSeverity::ERROR }),
        code: Some(NumberOrString::String(mistake.code.id().to_owned())),
        source: Some("isa".to_owned()),
        message: text,
        related_information: (!others.is_empty()).then(|| related.collect()),
        ..Diagnostic::default()
    }
}

/// The fixes for the mistakes on the lines of `range`, in that file of `project`.
pub fn fixes(documents: &Documents, project: &Project, file: u32, range: Range) -> Vec<CodeAction> {
    let is_in_range = |mistake: &&Mistake| {
        mistake.labels.first().filter(|(span, _)| span.file == file).is_some_and(|(span, _)| {
            let own = convert::range(&project.trees()[*span], *span);
            own.start.line <= range.end.line && range.start.line <= own.end.line
        })
    };
    let fix = |mistake: &Mistake| {
        let (span, new) = mistake.edits.first()?;
        let title = match project.text(*span) {
            "" => format!("Add `{}`", new.trim_matches(|each: char| each.is_whitespace() || each == ';')),
            old => format!("Change `{old}` to `{new}`"),
        };
        let edits = mistake.edits.iter().map(|(span, new)| (location(documents, project, *span), new.as_str()));
        Some(CodeAction {
            title,
            kind: Some(CodeActionKind::QUICKFIX),
            diagnostics: Some(vec![message(documents, project, mistake, None)]),
            edit: Some(workspace_edit(edits)),
            is_preferred: Some(true),
            ..CodeAction::default()
        })
    };
    project.mistakes().filter(is_in_range).filter_map(fix).collect()
}

/// The edit that puts each text in its place.
pub fn workspace_edit<'a>(edits: impl Iterator<Item = (Location, &'a str)>) -> WorkspaceEdit {
    let mut edit = WorkspaceEdit::default();
    for (Location { uri, range }, text) in edits {
        edit.changes.get_or_insert_default().entry(uri).or_default().push(TextEdit::new(range, text.to_owned()));
    }
    edit
}
