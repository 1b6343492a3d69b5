//! Where results go: standard output, or a file that is replaced whole or not at all.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use tempfile::TempPath;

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
            staged.extend(stage(path, content.as_ref()).map_err(|error| failed(path, error))?);
        }
    }
    staged.into_iter().try_for_each(|(new, path)| new.persist(&path).map_err(|error| failed(&path, error.error)))
}

/// Writes `content` beside the file that it is to replace, and gives both paths. A device or pipe is just written to.
fn stage(path: &Path, content: &[u8]) -> io::Result<Option<(TempPath, PathBuf)>> {
    let old = fs::metadata(path).ok();
    match &old {
        Some(old) if !old.is_file() => return fs::write(path, content).map(|()| None),
        Some(old) if old.permissions().readonly() => return Err(io::ErrorKind::PermissionDenied.into()),
        _ => {}
    }
    let path = follow_links(path)?;
    let folder = path.parent().unwrap_or(Path::new(""));
    // Made by `File::create_new`, so that a new file gets the usual permissions and errors name no temporary file.
    let mut file = tempfile::Builder::new().prefix(".isa-").make_in(folder, |path| fs::File::create_new(path))?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file_mut().write_all(content)?;
    Ok(Some((file.into_temp_path(), path)))
}

/// The file that `path` leads to, which need not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path = path.parent().unwrap_or(Path::new("")).join(target);
    }
    Err(io::Error::other("too many levels of symbolic links"))
}
