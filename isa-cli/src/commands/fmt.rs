//! `isa fmt`.

use std::path::{Path, PathBuf};

use isa_dsl::source::{Comments, decode, decode_text};
use isa_dsl::{format_source, limits};
use walkdir::WalkDir;

use crate::error::{Error, Result};
use crate::{input, output};

/// Line up the columns of descriptions, in place
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  isa fmt toy.isa
  isa fmt --check isa/")]
pub struct Args {
    /// Files, folders to search for .isa files, or `-` to copy standard input to standard output
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Change nothing, and fail if a file would change
    #[arg(long)]
    check: bool,
}

/// A mistake in one file does not keep the others from being formatted.
pub fn run(args: &Args) -> Result {
    let mut outcome = Ok(());
    for path in args.files.iter().flat_map(|path| descriptions(path)) {
        match path.and_then(|path| format(&path, args.check)) {
            Err(Error::ClosedPipe) => return Err(Error::ClosedPipe),
            Err(error) => {
                error.report();
                outcome = Err(Error::Reported);
            }
            Ok(()) => {}
        }
    }
    outcome
}

/// `path` itself, or the descriptions in it if it is a folder.
fn descriptions(path: &Path) -> Vec<Result<PathBuf>> {
    if !path.is_dir() {
        return vec![Ok(path.to_owned())];
    }
    let entries = WalkDir::new(path).sort_by_file_name().into_iter();
    let entries =
        entries.filter_entry(|entry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.'));
    let found: Vec<_> = entries
        .map(|entry| entry.map(walkdir::DirEntry::into_path).map_err(|error| Error::input(error.to_string())))
        .filter(|path| path.as_ref().map_or(true, |path| path.extension() == Some("isa".as_ref()) && path.is_file()))
        .collect();
    if found.is_empty() { vec![Err(Error::input(format!("{} has no .isa file", path.display())))] } else { found }
}

fn format(path: &Path, only_check: bool) -> Result {
    let (name, bytes) = (input::display_name(path), input::read(path)?);
    if bytes.len() > limits::FILE_BYTES {
        return Err(Error::input(format!("{name} is longer than {} MiB", limits::FILE_BYTES >> 20)));
    }
    let unreadable = |cause| Error::input(format!("cannot read {name}: {cause}"));
    let text = decode_text(&bytes).map_err(unreadable)?;
    let formatted = format_source(&name, &text)?;
    if only_check && formatted != text {
        let same = text.split_inclusive('\n').zip(formatted.split_inclusive('\n')).take_while(|(a, b)| a == b).count();
        let error = Error::input(format!("{name}:{} is not formatted", same + 1));
        return Err(error.help("`isa fmt` without `--check` mends it"));
    }
    if !only_check && (formatted != text || path == Path::new("-")) {
        // Writing would lose the bytes of a comment that are not UTF-8.
        decode(&bytes, Comments::NONE).map_err(unreadable)?;
        output::write(path, formatted.as_bytes())?;
    }
    Ok(())
}
