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

/// Finds many places, each without a search of its file.
pub struct Places<'a> {
    description: &'a Description,
    /// By file, where each line starts.
    starts: Vec<Vec<usize>>,
}

impl<'a> Places<'a> {
    pub fn new(description: &'a Description) -> Self {
        let starts = |text: &str| std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        Self { description, starts: description.sources().files.iter().map(|file| starts(&file.text)).collect() }
    }

    /// As [`Place::of`].
    pub fn of(&self, span: Span) -> Place {
        let line = self.starts[span.file as usize].partition_point(|&start| start <= span.start as usize);
        Place { file: self.description.sources().files[span.file as usize].name.clone(), line }
    }

    /// The line in which `span` starts.
    pub fn line(&self, span: Span) -> &'a str {
        let start = self.starts[span.file as usize][self.of(span).line - 1];
        self.description.sources().files[span.file as usize].text[start..].lines().next().unwrap_or_default()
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
