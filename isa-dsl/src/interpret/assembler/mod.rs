//! Assembles a source, a section at a time: `outline` sorts its lines, and `passes` gives them bytes and addresses.

mod aliases;
mod around;
mod data;
pub mod draft;
pub mod hints;
pub mod lines;
mod missing;
mod modifiers;
pub mod outline;
mod passes;
pub mod place;
pub mod readings;
mod symbols;

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;

use outline::{Outline, Outliner};
use passes::{Passes, Remembered};

use super::solver::Solver;
use super::{Assembly, Program};
use crate::diagnostic::{Code, Diagnostics};
use crate::model::Model;
use crate::source::Sources;
use crate::{Description, limits};

impl Description {
    /// Assembles `text`, which messages call `name`.
    ///
    /// # Errors
    /// Every mistake in it, and the warnings too.
    pub fn assemble(&self, name: &str, text: &str) -> Result<Assembly, Diagnostics> {
        self.assemble_with(name, text, &[])
    }

    /// As [`Self::assemble`]. The directives named in `foreign` come back in [`Assembly::directives`].
    #[doc(hidden)]
    pub fn assemble_with(&self, name: &str, text: &str, foreign: &[&str]) -> Result<Assembly, Diagnostics> {
        crate::stack::with_deep_stack(|| assemble(&mut Solver::new(self), &self.model, name, text, foreign))
    }

    /// As [`Self::assemble_with`], for a text in which each directive `opener` starts a section with its own address,
    /// labels and pools. There is at least one, and the first has all the warnings.
    #[doc(hidden)]
    pub fn assemble_sections(
        &self,
        name: &str,
        text: &str,
        foreign: &[&str],
        opener: &str,
    ) -> Result<Vec<Assembly>, Diagnostics> {
        self.assemble_watched(name, text, foreign, opener, &Arc::default())
    }

    /// As [`Self::assemble_sections`]. `reached` follows the offset in `text` of the line at hand, in each pass.
    #[doc(hidden)]
    pub fn assemble_watched(
        &self,
        name: &str,
        text: &str,
        foreign: &[&str],
        opener: &str,
        reached: &Arc<AtomicUsize>,
    ) -> Result<Vec<Assembly>, Diagnostics> {
        let foreign = [foreign, &[opener]].concat();
        crate::stack::with_deep_stack(|| {
            let mut solver = Solver::new(self);
            solver.reached = reached.clone();
            assemble_sections(&mut solver, &self.model, name, text, &foreign, Some(opener))
        })
    }
}

/// Assembles `text` with a solver that may have served before.
pub(super) fn assemble<'d>(
    solver: &mut Solver<'d>,
    model: &'d Model,
    name: &str,
    text: &str,
    foreign: &[&str],
) -> Result<Assembly, Diagnostics> {
    Ok(assemble_sections(solver, model, name, text, foreign, None)?.remove(0))
}

fn assemble_sections<'d>(
    solver: &mut Solver<'d>,
    model: &'d Model,
    name: &str,
    text: &str,
    foreign: &[&str],
    opener: Option<&str>,
) -> Result<Vec<Assembly>, Diagnostics> {
    if text.len() > limits::ASSEMBLY_BYTES {
        return Err(Diagnostics::placeless(
            Code::Limit,
            format!("`{name}` is longer than {} MiB", limits::ASSEMBLY_BYTES >> 20),
        ));
    }
    let (mut sources, mut errors) = (Sources::default(), Vec::new());
    sources.add(name.to_owned(), None, text);
    let code = lines::without_comments(&sources.files[0].text, &mut errors);
    let (whole, sources) = (lines::Piece { text: &code, start: 0 }, Arc::new(sources));
    let (mut assemblies, mut remembered, mut bytes) = (Vec::new(), Remembered::default(), 0);
    for section in opener.map_or_else(|| vec![whole], |opener| whole.sections(opener)) {
        let outliner =
            Outliner { solver, model, foreign, errors: &mut errors, outline: Outline::new(model), open: None };
        let mut outline = outliner.read(section);
        let mut passes = Passes::new(solver, &outline, &mut remembered, bytes);
        errors.extend(passes.run());
        let labels = outline.symbols.labels.iter();
        let labels = labels.map(|(name, (item, _))| ((*name).to_owned(), passes.address(*item))).collect();
        let pools = model.pools().map(|(id, pool)| {
            let entries = passes.solver.pools[id.index()].iter().map(|entry| entry.value);
            (pool.about.name.clone(), entries.collect::<Vec<_>>())
        });
        let pools = pools.filter(|(_, entries)| !entries.is_empty()).collect();
        let program = Program { address: outline.origin, pools, ..Program::new(passes.code) };
        if !program.pools.is_empty() {
            remembered.clear();
        }
        bytes += program.code.len();
        outline.directives.retain(|directive| Some(&*directive.name) != opener);
        let warnings = Diagnostics::new(sources.clone(), Vec::new());
        assemblies.push(Assembly { program, labels, warnings, directives: outline.directives });
    }
    let has_errors = errors.iter().any(|each| !each.is_warning());
    let warnings = Diagnostics::new(sources, errors);
    if has_errors {
        return Err(warnings);
    }
    assemblies[0].warnings = warnings;
    Ok(assemblies)
}
