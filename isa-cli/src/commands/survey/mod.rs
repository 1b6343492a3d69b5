//! `isa survey`.

mod bits;
mod text;

use std::path::PathBuf;

use isa_analysis::survey::{Plans, Tally, summarise};

use crate::error::Result;
use crate::input::InputOptions;
use crate::report::FormatOption;
use crate::select::{IsaOption, require_code};
use crate::walk::Walk;

/// Count what a pile of binaries uses, rank what the description does not know, and guess at it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  isa survey --isa midgard@notes shaders/
  isa survey --isa my-gpu.isa with-fog/ --versus without-fog/
  isa survey --isa my-gpu.isa --format json a.bin b.bin")]
pub struct Args {
    #[command(flatten)]
    isa: IsaOption,
    /// Files, folders, or `-` for standard input
    #[arg(required = true)]
    paths: Vec<PathBuf>,
    /// A second set of files: show what tells the two apart
    #[arg(long, value_name = "PATH", num_args = 1..)]
    versus: Vec<PathBuf>,
    /// How many lines each list of the text has; 0 for all
    #[arg(long, value_name = "COUNT", default_value_t = 20)]
    top: usize,
    #[command(flatten)]
    format: FormatOption,
    #[command(flatten, next_help_heading = "Input")]
    input: InputOptions,
}

pub fn run(args: &Args) -> Result {
    let description = args.isa.load_draft()?;
    require_code(&description)?;
    let mut walk = Walk::new(&args.input, &description);
    let sets = [walk.list(&args.paths)?, walk.list(&args.versus)?];
    let plans = Plans::new(&description, !args.versus.is_empty());
    let mut tally = Tally::new(&description, &plans);
    for (index, files) in sets.iter().enumerate().take(if args.versus.is_empty() { 1 } else { 2 }) {
        if index > 0 {
            tally.begin_second_set();
        }
        walk.read(files, |name, sections, progress| {
            tally.add(name.to_owned(), sections, progress);
            Ok(())
        })?;
    }
    let summary = summarise(&description, tally, walk.skipped);
    let top = if args.top == 0 { usize::MAX } else { args.top };
    args.format.print(&summary, |out| text::write(&summary, top, out))
}
