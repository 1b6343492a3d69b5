//! Keeps an output from replacing an input, or another output.

use std::path::{Path, PathBuf};

use same_file::Handle;

use super::staged::{folder_of, follow_links};
use crate::error::{Error, Result};

/// What tells a file from all others, whichever path or link leads to it.
#[derive(PartialEq)]
enum Identity {
    Existing(Handle),
    New(PathBuf),
}

impl Identity {
    /// Nothing for a device or a pipe, which a write does not replace. `stream` is what `-` stands for.
    fn of(path: &Path, stream: fn() -> std::io::Result<Handle>) -> Option<Self> {
        if path == Path::new("-") {
            let is_file = |handle: &Handle| handle.as_file().metadata().is_ok_and(|found| found.is_file());
            return stream().ok().filter(is_file).map(Self::Existing);
        }
        if let Ok(found) = path.metadata() {
            // Opening a pipe would wait for its other end.
            let handle = found.is_file().then(|| Handle::from_path(path))?;
            return handle.map(Self::Existing).or_else(|_| path.canonicalize().map(Self::New)).ok();
        }
        let path = follow_links(path).ok()?;
        Some(Self::New(folder_of(&path).canonicalize().ok()?.join(path.file_name()?)))
    }
}

/// Refuses `outputs` if one is the same file as one of `inputs`, or as another.
pub fn refuse_clashes<'a>(outputs: &[&Path], inputs: impl IntoIterator<Item = &'a Path>) -> Result {
    let shown =
        |path: &Path, stream: &str| if path == Path::new("-") { stream.to_owned() } else { path.display().to_string() };
    let identities: Vec<_> = outputs.iter().map(|path| Identity::of(path, Handle::stdout)).collect();
    let output_that_is =
        |identity: &Option<Identity>| identities.iter().position(|each| each.is_some() && each == identity);
    for input in inputs {
        if let Some(index) = output_that_is(&Identity::of(input, Handle::stdin)) {
            let (output, input) = (shown(outputs[index], "standard output"), shown(input, "on standard input"));
            let error = Error::usage(format!("writing {output} would overwrite the input {input}"));
            return Err(error.help("name another file for the output"));
        }
    }
    for (index, (&path, identity)) in outputs.iter().zip(&identities).enumerate() {
        let is_second_stream = path == Path::new("-") && outputs[..index].contains(&path);
        if is_second_stream || output_that_is(identity).is_some_and(|first| first < index) {
            let error = Error::usage(format!("two outputs would both go to {}", shown(path, "standard output")));
            return Err(error.help("give each a file of its own"));
        }
    }
    Ok(())
}
