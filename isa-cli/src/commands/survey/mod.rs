//! `isa survey`.

mod files;
mod text;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use isa_analysis::survey::{Plans, Skipped, Tally, summarise};

use crate::error::{Error, Result};
use crate::input::{InputOptions, display_name};
use crate::report::FormatOption;
use crate::select::{IsaOption, require_code};

/// Count what a pile of binaries uses, and rank what the description does not know
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  isa survey --isa midgard@notes shaders/
  isa survey --isa my-gpu.isa --format json a.bin b.bin")]
pub struct Args {
    #[command(flatten)]
    isa: IsaOption,
    /// Files, folders, or `-` for standard input
    #[arg(required = true)]
    paths: Vec<PathBuf>,
    /// How many lines each list of the text has; 0 for all
    #[arg(long, value_name = "COUNT", default_value_t = 20)]
    top: usize,
    #[command(flatten)]
    format: FormatOption,
    #[command(flatten, next_help_heading = "Input")]
    input: InputOptions,
}

pub fn run(args: &Args) -> Result {
    let description = args.isa.load()?;
    require_code(&description)?;
    let (files, mut skipped) = files::list(&args.paths, args.input.is_hex_forced())?;
    let progress = Progress::new(files.iter().map(|file| file.size).sum());
    let plans = Plans::new(&description);
    let mut tally = Tally::new(&description, &plans);
    let mut done = 0;
    for file in &files {
        match progress.bar.suspend(|| args.input.load(&file.path, &description)) {
            Ok(input) => {
                let programs: Vec<_> = input.sections.into_iter().map(|section| section.program).collect();
                // The bar counts the bytes of files, of which a container's code is a part.
                tally.add(display_name(&file.path), &programs, |offset| progress.show(done + offset.min(file.size)));
            }
            Err(Error::Input(message)) if !file.is_named => skipped.push(Skipped::new(&file.path, &message.headline)),
            Err(error) => return Err(error),
        }
        done += file.size;
        progress.show(done);
    }
    drop(progress);
    let summary = summarise(&description, tally, skipped);
    if summary.files == 0 {
        let error = Error::input(format!("found no code{}", text::skipped(&summary.skipped, "; ")));
        return Err(error.help("a file that is named by itself is read whatever it looks like"));
    }
    let top = if args.top == 0 { usize::MAX } else { args.top };
    args.format.print(&summary, |out| text::write(&summary, top, out))
}

/// A bar on standard error, if that is a terminal and the run takes a while.
struct Progress {
    bar: ProgressBar,
    due: std::cell::Cell<Option<Instant>>,
}

impl Progress {
    const PATIENCE: Duration = Duration::from_millis(500);

    fn new(bytes: u64) -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {bytes}/{total_bytes}, {eta} left");
        let bar = ProgressBar::with_draw_target(Some(bytes), ProgressDrawTarget::hidden())
            .with_style(style.expect("the template is valid"))
            .with_finish(indicatif::ProgressFinish::AndClear);
        Self { bar, due: Some(Instant::now() + Self::PATIENCE).into() }
    }

    fn show(&self, bytes: u64) {
        if self.due.get().is_some_and(|due| due <= Instant::now()) {
            self.due.set(None);
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.set_position(bytes);
    }
}
