//! One function for each request. They turn positions into spans, and results into the protocol's types.

use std::collections::BTreeSet;

use isa_dsl::source::Span;
use isa_dsl::syntax::Tree;
use isa_dsl::syntax::layout::format_tree;
use lsp_types::{
    CodeActionParams, CodeActionResponse, CompletionParams, CompletionResponse, DocumentFormattingParams,
    DocumentSymbol, DocumentSymbolParams, DocumentSymbolResponse, GotoDefinitionParams, GotoDefinitionResponse, Hover,
    HoverContents, HoverParams, Location, MarkupContent, MarkupKind, PrepareRenameResponse, ReferenceParams,
    RenameParams, TextDocumentPositionParams, TextEdit, Uri, WorkspaceEdit,
};

use crate::names::Name;
use crate::project::{Project, Spot};
use crate::symbols::Symbol;
use crate::workspace::Workspace;
use crate::{complete, convert, hover, messages, rename};

/// A result, or what to tell the user.
pub type Answer<T> = Result<T, String>;

/// The cursor as an empty span, in each project that has its file.
fn cursors<'a>(workspace: &'a Workspace, at: &TextDocumentPositionParams) -> Vec<(&'a Project, Span)> {
    let Some(path) = workspace.documents.path(&at.text_document.uri) else { return Vec::new() };
    let cursor = |(project, file): (&'a Project, u32)| {
        let offset = convert::offset(&project.trees().0[file as usize], at.position);
        (project, Span { file, start: offset, end: offset })
    };
    workspace.projects_of(&path).map(cursor).collect()
}

/// As [`cursors`], with those projects compiled.
fn compiled<'a>(workspace: &'a mut Workspace, at: &TextDocumentPositionParams) -> Vec<(&'a Project, Span)> {
    workspace.documents.path(&at.text_document.uri).inspect(|path| workspace.compile(path));
    cursors(workspace, at)
}

/// A project that has the file, and the file's tree.
fn file<'a>(workspace: &'a Workspace, uri: &Uri) -> Option<(&'a Project, &'a Tree)> {
    let (project, file) = workspace.projects_of(&workspace.documents.path(uri)?).next()?;
    Some((project, &project.trees().0[file as usize]))
}

fn name_at(workspace: &mut Workspace, at: &TextDocumentPositionParams) -> Option<Spot> {
    let found = |(project, cursor): (&Project, Span)| Some(project.spot(Name::at(project, cursor)?.span));
    compiled(workspace, at).into_iter().find_map(found)
}

pub fn definition(workspace: &mut Workspace, params: GotoDefinitionParams) -> Answer<Option<GotoDefinitionResponse>> {
    let mut spots = BTreeSet::new();
    for (project, cursor) in compiled(workspace, &params.text_document_position_params) {
        let spans = Name::at(project, cursor).map_or_else(Vec::new, |name| name.definitions());
        spots.extend(spans.into_iter().chain(project.used_file(cursor)).map(|span| project.spot(span)));
    }
    let locations: Vec<Location> = spots.iter().filter_map(|spot| workspace.location(spot)).collect();
    Ok((!locations.is_empty()).then_some(locations.into()))
}

pub fn references(workspace: &mut Workspace, params: ReferenceParams) -> Answer<Option<Vec<Location>>> {
    let Some(name) = name_at(workspace, &params.text_document_position) else { return Ok(None) };
    let mut spots = rename::occurrences(workspace, name);
    let is_definition = |spot: &Spot| {
        workspace.projects.iter().any(|project| project.span(spot).and_then(|at| project.symbols().at(at)).is_some())
    };
    spots.retain(|spot| params.context.include_declaration || !is_definition(spot));
    Ok(Some(spots.iter().filter_map(|spot| workspace.location(spot)).collect()))
}

pub fn prepare_rename(
    workspace: &mut Workspace,
    params: TextDocumentPositionParams,
) -> Answer<Option<PrepareRenameResponse>> {
    let location = name_at(workspace, &params).and_then(|name| workspace.location(&name));
    Ok(location.map(|location| PrepareRenameResponse::Range(location.range)))
}

pub fn rename(workspace: &mut Workspace, params: RenameParams) -> Answer<Option<WorkspaceEdit>> {
    let name = name_at(workspace, &params.text_document_position).ok_or("the description defines no name here")?;
    let spots = rename::occurrences(workspace, name);
    rename::check(workspace, &spots, &params.new_name)?;
    let edits = spots.iter().filter_map(|spot| Some((workspace.location(spot)?, &*params.new_name)));
    Ok(Some(messages::workspace_edit(edits)))
}

pub fn hover(workspace: &mut Workspace, params: HoverParams) -> Answer<Option<Hover>> {
    let found = |(project, cursor): (&Project, Span)| {
        let (span, value) = hover::at(project, cursor)?;
        let contents = HoverContents::Markup(MarkupContent { kind: MarkupKind::Markdown, value });
        Some(Hover { contents, range: Some(convert::range(&project.trees()[span], span)) })
    };
    Ok(compiled(workspace, &params.text_document_position_params).into_iter().find_map(found))
}

pub fn completion(workspace: &mut Workspace, params: CompletionParams) -> Answer<Option<CompletionResponse>> {
    let cursors = cursors(workspace, &params.text_document_position);
    Ok(cursors.first().map(|&(project, cursor)| complete::at(project, cursor).into()))
}

pub fn fixes(workspace: &mut Workspace, params: CodeActionParams) -> Answer<Option<CodeActionResponse>> {
    let Some(path) = workspace.documents.path(&params.text_document.uri) else { return Ok(None) };
    // Editors ask at each move of the cursor, and where they show no message there is nothing to wait for.
    if !params.context.diagnostics.is_empty() {
        workspace.compile(&path);
    }
    let mut actions = CodeActionResponse::new();
    for (project, file) in workspace.projects_of(&path) {
        for fix in messages::fixes(&workspace.documents, project, file, params.range).into_iter().map(Into::into) {
            if !actions.contains(&fix) {
                actions.push(fix);
            }
        }
    }
    Ok(Some(actions))
}

pub fn outline(workspace: &mut Workspace, params: DocumentSymbolParams) -> Answer<Option<DocumentSymbolResponse>> {
    #[expect(deprecated, reason = "the field `deprecated` must be given")]
    fn entry(tree: &Tree, symbol: &Symbol) -> DocumentSymbol {
        DocumentSymbol {
            name: symbol.name.clone(),
            detail: Some(symbol.line(tree)),
            kind: symbol.kind.in_outline(),
            tags: None,
            deprecated: None,
            range: convert::range(tree, symbol.extent),
            selection_range: convert::range(tree, symbol.span),
            children: Some(symbol.members.iter().map(|member| entry(tree, member)).collect()),
        }
    }
    Ok(file(workspace, &params.text_document.uri).map(|(project, tree)| {
        let items = project.symbols().items().filter(|item| item.span.file == tree.root.span.file);
        DocumentSymbolResponse::Nested(items.map(|item| entry(tree, item)).collect())
    }))
}

/// One edit, of the lines from the first that changes to the last.
pub fn formatting(workspace: &mut Workspace, params: DocumentFormattingParams) -> Answer<Option<Vec<TextEdit>>> {
    fn shared<'a>(old: impl Iterator<Item = &'a str>, new: impl Iterator<Item = &'a str>) -> usize {
        old.zip(new).take_while(|(old, new)| old == new).map(|(line, _)| line.len()).sum()
    }
    let Some((_, tree)) = file(workspace, &params.text_document.uri) else { return Ok(None) };
    let (old, new) = (&tree.text, format_tree(tree).map_err(|mistake| mistake.message)?);
    let start = shared(old.split_inclusive('\n'), new.split_inclusive('\n'));
    let kept = shared(old[start..].split_inclusive('\n').rev(), new[start..].split_inclusive('\n').rev());
    let range = convert::range(tree, tree.root.span.part(start, old.len() - kept));
    Ok(Some(Vec::from_iter((*old != new).then(|| TextEdit::new(range, new[start..new.len() - kept].to_owned())))))
}
