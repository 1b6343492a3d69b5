//! Finds the files to read. Within a folder, what is plainly not code is left out.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use isa_analysis::survey::Skipped;
use isa_containers::hex;
use walkdir::{DirEntry, WalkDir};

use crate::error::{Error, Result};
use crate::input::has_hex_name;

/// The reasons to skip a file that most folders give.
pub const HIDDEN: &str = "hidden";
pub const TEXT: &str = "text";
/// So many bytes at the start of a file tell what it is.
const SAMPLE_BYTES: u64 = 4096;

/// How some common files that hold no bare code start.
const SIGNATURES: &[(&[u8], &str)] = &[
    (b"\x89PNG\r\n", "a picture"),
    (b"\xff\xd8\xff\xe0", "a picture"),
    (b"\xff\xd8\xff\xe1", "a picture"),
    (b"GIF89a", "a picture"),
    (b"%PDF-", "a document"),
    (b"PK\x03\x04", "an archive"),
    (b"\x1f\x8b\x08", "an archive"),
    (b"\xfd7zXZ\0", "an archive"),
    (b"\x28\xb5\x2f\xfd", "an archive"),
    (b"7z\xbc\xaf\x27\x1c", "an archive"),
    (b"\x03\x02\x23\x07", "SPIR-V"),
];

/// A file to read.
pub struct Candidate {
    pub path: PathBuf,
    pub size: u64,
    /// Whether the call names it, so that failing to read it is an error.
    pub is_named: bool,
}

/// The files among and below `paths`, in a fixed order. With `wants_hex`, text is what to look for.
pub fn list(paths: &[PathBuf], wants_hex: bool) -> Result<(Vec<Candidate>, Vec<Skipped>)> {
    let (mut files, mut skipped) = (Vec::new(), Vec::new());
    for path in paths {
        if path == Path::new("-") {
            files.push(Candidate { path: path.clone(), size: 0, is_named: true });
            continue;
        }
        let unreadable = |error| Error::input(format!("cannot read {}: {error}", path.display()));
        let metadata = fs::metadata(path).map_err(unreadable)?;
        if !metadata.is_dir() {
            files.push(Candidate { path: path.clone(), size: metadata.len(), is_named: true });
            continue;
        }
        let mut entries = WalkDir::new(path).min_depth(1).sort_by_file_name().into_iter();
        while let Some(entry) = entries.next() {
            match entry {
                Err(error) => {
                    let kind = error.io_error().map_or(io::ErrorKind::Other, io::Error::kind);
                    skipped.push(Skipped::new(error.path().unwrap_or(path), &kind.to_string()));
                }
                Ok(entry) if entry.file_name().to_string_lossy().starts_with('.') => {
                    skipped.push(Skipped::new(entry.path(), HIDDEN));
                    if entry.file_type().is_dir() {
                        entries.skip_current_dir();
                    }
                }
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) => match size_if_code(&entry, wants_hex) {
                    Ok(size) => files.push(Candidate { path: entry.into_path(), size, is_named: false }),
                    Err(reason) => skipped.push(Skipped::new(entry.path(), &reason)),
                },
            }
        }
    }
    Ok((files, skipped))
}

/// The size of `entry`, or why it is not code.
fn size_if_code(entry: &DirEntry, wants_hex: bool) -> std::result::Result<u64, String> {
    let metadata = fs::metadata(entry.path()).map_err(|error| error.kind().to_string())?;
    if !metadata.is_file() {
        return Err("not a plain file".to_owned());
    }
    let mut start = Vec::new();
    let read = File::open(entry.path()).and_then(|file| file.take(SAMPLE_BYTES).read_to_end(&mut start));
    read.map_err(|error| error.kind().to_string())?;
    let is_hex = wants_hex
        || entry.path().extension().is_some_and(|extension| extension.eq_ignore_ascii_case("hex"))
        || has_hex_name(entry.path()) && hex::resembles(&start);
    match SIGNATURES.iter().find(|(signature, _)| start.starts_with(signature)) {
        Some((_, kind)) => Err((*kind).to_owned()),
        None if start.is_empty() => Err("empty".to_owned()),
        None if !is_hex && is_text(&start) => Err(TEXT.to_owned()),
        None => Ok(metadata.len()),
    }
}

/// A few bytes of code may happen to be letters, so a short text must have a line's end too.
fn is_text(start: &[u8]) -> bool {
    let valid = match std::str::from_utf8(start) {
        Ok(text) => text,
        Err(error) if error.error_len().is_none() => std::str::from_utf8(&start[..error.valid_up_to()]).unwrap_or(""),
        Err(_) => return false,
    };
    !valid.contains(|each: char| each.is_control() && !each.is_whitespace())
        && (valid.len() > 16 || valid.ends_with('\n'))
}
