//! New content that is written in full before it takes the place of a file.
//!
//! On Linux it has no name until then, so nothing is left behind however the program ends.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, TempPath};

/// Content that waits beside the file that it is to replace.
pub struct Staged {
    file: File,
    /// Its temporary name, where a file cannot be made without one.
    name: Option<TempPath>,
    /// The file to replace.
    pub target: PathBuf,
}

impl Staged {
    /// Writes `content` for `path`. A device or a pipe is just written to, and gives nothing.
    pub fn new(path: &Path, content: &[u8]) -> io::Result<Option<Self>> {
        let old = fs::metadata(path).ok();
        match &old {
            Some(old) if !old.is_file() => return fs::write(path, content).map(|()| None),
            Some(old) if old.permissions().readonly() => return Err(io::ErrorKind::PermissionDenied.into()),
            _ => {}
        }
        let target = follow_links(path)?;
        let (mut file, name) = match unnamed::create(folder_of(&target)) {
            Ok(file) => (file, None),
            Err(_) => {
                // `File::create_new` gives the usual permissions, and errors that name no temporary file.
                let (file, name) = beside(&target, |path| File::create_new(path))?.into_parts();
                (file, Some(name))
            }
        };
        if let Some(old) = old {
            file.set_permissions(old.permissions())?;
        }
        file.write_all(content)?;
        Ok(Some(Self { file, name, target }))
    }

    /// Puts it in the place of its target.
    pub fn commit(self) -> io::Result<()> {
        let name = match self.name {
            Some(name) => name,
            None => match unnamed::link(&self.file, &self.target) {
                // Only a rename replaces a file in one step.
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                    beside(&self.target, |path| unnamed::link(&self.file, path))?.into_temp_path()
                }
                done => return done,
            },
        };
        name.persist(&self.target).map_err(|error| error.error)
    }
}

/// Calls `make` with a free name in the folder of `target`.
fn beside<T>(target: &Path, make: impl FnMut(&Path) -> io::Result<T>) -> io::Result<NamedTempFile<T>> {
    tempfile::Builder::new().prefix(".isa-").make_in(folder_of(target), make)
}

/// The folder that `path` is in.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The file that `path` leads to, which need not exist yet.
pub fn follow_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path = path.parent().unwrap_or(Path::new("")).join(target);
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

#[cfg(target_os = "linux")]
mod unnamed {
    use std::fs::File;
    use std::io;
    use std::os::fd::AsRawFd;
    use std::path::{Path, PathBuf};

    use rustix::fs::{AtFlags, CWD, Mode, OFlags};

    fn handle(file: &File) -> PathBuf {
        format!("/proc/self/fd/{}", file.as_raw_fd()).into()
    }

    /// Fails where the file system has no `O_TMPFILE`, or there is no `/proc` to link from.
    pub fn create(folder: &Path) -> io::Result<File> {
        let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
        let file = rustix::fs::open(folder, flags, Mode::from_raw_mode(0o666))?.into();
        handle(&file).metadata().map(|_| file)
    }

    pub fn link(file: &File, path: &Path) -> io::Result<()> {
        Ok(rustix::fs::linkat(CWD, handle(file), CWD, path, AtFlags::SYMLINK_FOLLOW)?)
    }
}

#[cfg(not(target_os = "linux"))]
mod unnamed {
    use std::fs::File;
    use std::io;
    use std::path::Path;

    pub fn create(_: &Path) -> io::Result<File> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn link(_: &File, _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
