//! `isa check`.

use isa_dsl::Diagnostics;

use crate::error::{self, Error, Result};
use crate::output;
use crate::select::Selector;

/// Check descriptions in all their revisions, and run their tests
#[derive(clap::Args)]
#[command(after_help = "Example:\n  isa check isa/pica200.isa isa/vp1.isa")]
pub struct Args {
    /// Paths or bundled names; `@REVISION` checks only that revision
    #[arg(required = true, value_name = "FILE")]
    files: Vec<Selector>,
}

pub fn run(args: &Args) -> Result {
    let (mut verdict, mut passed) = (Ok(()), Vec::new());
    for file in &args.files {
        match file.load_all() {
            Ok(revisions) => {
                if let Some(first) = revisions.first() {
                    let warnings = revisions.iter().flat_map(|each| each.model().warnings.clone());
                    error::show(&Diagnostics::new(first.sources().clone(), warnings.collect()));
                }
                let names: Vec<_> = revisions.iter().filter_map(|each| each.revision()).collect();
                let which = if names.is_empty() { String::new() } else { format!(" ({})", names.join(", ")) };
                passed.push(format!("{}: ok{which}", file.name));
            }
            Err(error @ Error::Usage(_)) => return Err(error),
            Err(error) => {
                error.report();
                verdict = Err(Error::Reported);
            }
        }
    }
    // The verdict comes first, so that a closed pipe cannot hide a mistake.
    verdict.and(output::stream(|out| Ok(passed.iter().try_for_each(|line| writeln!(out, "{line}"))?)))
}
