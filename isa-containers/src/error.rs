//! Why a file cannot be read or written.

use std::fmt;

/// Why a file cannot be read or written. Its text has the place, but not the file's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
    pub(crate) position: Option<(usize, usize)>,
    help: Option<String>,
}

/// What sort of [`Error`] it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The file breaks the rules of its format, or is past a limit.
    Malformed,
    /// The digits of hex text may be bytes in the order written, or words.
    AmbiguousOrder,
    /// The numbers of hex text do not show how wide they are, or that they are hex.
    AmbiguousWidth,
    /// The file lacks a section that was asked for.
    NoSuchSection,
    /// The file has no code.
    NoCode,
    /// The format has no room for something that is to be written.
    DoesNotFit,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), position: None, help: None }
    }

    #[cfg(any(feature = "elf", feature = "hex"))]
    pub(crate) fn with_help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// What sort of error it is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The line and the column in a text, both from 1.
    pub fn position(&self) -> Option<(usize, usize)> {
        self.position
    }

    /// Advice for whoever made the file.
    pub fn help(&self) -> Option<&str> {
        self.help.as_deref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.position {
            write!(out, "{line}:{column}: ")?;
        }
        out.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
