//! How reports name a description and its lines.

use std::fmt;

use isa_dsl::Description;
use isa_dsl::source::Span;
use serde::Serialize;

/// A line of a description.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Place {
    /// What messages call its file.
    pub file: String,
    /// Counted from 1.
    pub line: usize,
}

impl Place {
    /// The line in which `span` starts.
    pub fn of(description: &Description, span: Span) -> Self {
        let file = description.sources().files[span.file as usize].name.clone();
        Self { file, line: description.trees()[span].line_number(span.start) + 1 }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", self.file, self.line)
    }
}

/// The name of `description`, with its revision if it has any.
pub fn full_name(description: &Description) -> String {
    description.revision().map_or_else(|| description.name().to_owned(), |at| format!("{}@{at}", description.name()))
}
