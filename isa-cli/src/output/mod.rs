//! Where results go: standard output, or a file that is replaced whole or not at all.

mod clash;
mod staged;

use std::io::{self, BufWriter, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};

pub use self::clash::refuse_clashes;
use self::staged::Staged;
use crate::error::{Error, Result};

const BUFFER_BYTES: usize = 1 << 16;

/// Applies `--color` to both standard streams.
pub fn choose_colour(choice: clap::ColorChoice) {
    match choice {
        clap::ColorChoice::Auto => ColorChoice::Auto,
        clap::ColorChoice::Always => ColorChoice::Always,
        clap::ColorChoice::Never => ColorChoice::Never,
    }
    .write_global();
}

/// Whether what goes to standard output should be coloured.
pub fn has_colour() -> bool {
    AutoStream::choice(&io::stdout()) != ColorChoice::Never
}

/// Streams to standard output through a buffer. Colours are not stripped: ask [`has_colour`] first.
pub fn stream(write: impl FnOnce(&mut dyn Write) -> Result) -> Result {
    let stdout = io::stdout().lock();
    let stdout = if has_colour() { AutoStream::always(stdout) } else { AutoStream::always_ansi(stdout) };
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, stdout);
    let result = write(&mut out);
    let flushed = out.flush();
    result?;
    Ok(flushed?)
}

/// Writes `content` to the file at `path`, or to standard output for `-`. On an error the file stays as it was.
pub fn write(path: &Path, content: &[u8]) -> Result {
    write_all(&[(path, content)])
}

/// As [`write`], for files that belong together: none is replaced until all are written.
pub fn write_all(files: &[(&Path, impl AsRef<[u8]>)]) -> Result {
    let failed = |path: &Path, error: io::Error| match error.kind() {
        io::ErrorKind::BrokenPipe => Error::ClosedPipe,
        _ => Error::input(format!("cannot write {}: {error}", path.display())),
    };
    let mut staged = Vec::new();
    for (path, content) in files {
        if *path == Path::new("-") {
            let mut stdout = io::stdout().lock();
            stdout.write_all(content.as_ref()).and_then(|()| stdout.flush())?;
        } else {
            staged.extend(Staged::new(path, content.as_ref()).map_err(|error| failed(path, error))?);
        }
    }
    staged.into_iter().try_for_each(|staged: Staged| {
        let path = staged.target.clone();
        staged.commit().map_err(|error| failed(&path, error))
    })
}
