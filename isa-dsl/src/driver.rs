//! Runs the stages in order.

use std::sync::{Arc, OnceLock};

use crate::diagnostic::{Code, Diagnostic, Diagnostics};
use crate::model::Model;
use crate::source::Sources;
use crate::stack::with_deep_stack;
use crate::syntax::{self, Files, Origin};
use crate::{Description, check, interpret, limits, lower, resolve};

impl Description {
    /// Compiles one revision, or the default, and runs its `test` lines.
    ///
    /// # Errors
    /// Every mistake in the description.
    pub fn compile(origin: &Origin, revision: Option<&str>) -> Result<Self, Diagnostics> {
        Ok(run(origin, Wanted::One(revision), true)?.remove(0))
    }

    /// Compiles every revision, in the order of their declaration, so that the default comes last.
    ///
    /// # Errors
    /// Every mistake in any of them.
    pub fn compile_all(origin: &Origin) -> Result<Vec<Self>, Diagnostics> {
        run(origin, Wanted::All, true)
    }

    /// As [`Self::compile`], without the checker and the tests: for text that has passed them before.
    #[doc(hidden)]
    pub fn compile_trusted(origin: &Origin, revision: Option<&str>) -> Result<Self, Diagnostics> {
        Ok(run(origin, Wanted::One(revision), false)?.remove(0))
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Wanted<'a> {
    One(Option<&'a str>),
    All,
}

/// At least one description, or the mistakes.
fn run(origin: &Origin, wanted: Wanted, checked: bool) -> Result<Vec<Description>, Diagnostics> {
    with_deep_stack(|| {
        let mut errors = Vec::new();
        let (sources, files) = syntax::read(origin, &mut errors);
        let sources = Arc::new(sources);
        let mut descriptions = Vec::new();
        let is_readable = errors.is_empty();
        for revision in chosen(&files, wanted, &mut errors) {
            descriptions.extend(compile_revision(&files, &sources, revision, checked, is_readable, &mut errors));
        }
        if errors.is_empty() { Ok(descriptions) } else { Err(Diagnostics::new(sources, errors)) }
    })
}

/// The indexes of the revisions that are wanted.
pub(crate) fn chosen(files: &Files, wanted: Wanted, errors: &mut Vec<Diagnostic>) -> Vec<Option<usize>> {
    let declared = resolve::revisions(files);
    if let Some(excess) = declared.get(limits::REVISIONS) {
        errors.push(Diagnostic::new(
            Code::Limit,
            excess.span,
            format!("a description has at most {} revisions", limits::REVISIONS),
        ));
        return Vec::new();
    }
    let names: Vec<&str> = declared.iter().map(|each| &*each.name).collect();
    match wanted {
        Wanted::All if !names.is_empty() => (0..names.len()).map(Some).collect(),
        Wanted::One(Some(name)) if errors.is_empty() => {
            let found = names.iter().position(|each| *each == name);
            if found.is_none() {
                let known = if names.is_empty() {
                    "it declares none".to_owned()
                } else {
                    format!("it has {}", names.join(", "))
                };
                let mistake =
                    Diagnostic::placeless(Code::UnknownName, format!("`{}` has no revision `{name}`", files.name));
                errors.push(mistake.help(known));
            }
            found.map(Some).into_iter().collect()
        }
        _ => vec![names.len().checked_sub(1)],
    }
}

/// The description, or what there is of its model if not all names resolve.
pub(crate) fn compile_revision(
    files: &Files,
    sources: &Arc<Sources>,
    revision: Option<usize>,
    checked: bool,
    is_readable: bool,
    errors: &mut Vec<Diagnostic>,
) -> Result<Description, Box<Model>> {
    let before = errors.len();
    let mut model = resolve::resolve(files, sources, revision, errors);
    let is_whole = is_readable && errors.len() == before;
    if checked {
        errors.extend(check::check(&model, sources, &files.trees));
    }
    if !is_whole {
        return Err(Box::new(model));
    }
    let plans = lower::lower(&mut model);
    let description =
        Description { sources: sources.clone(), trees: files.trees.clone(), model, plans, effects: OnceLock::new() };
    // A test that fails for a mistake that has been reported would only repeat it.
    if checked && errors.len() == before {
        errors.extend(interpret::examples::run(&description));
    }
    Ok(description)
}
