//! The texts that were read, and places in them.

use std::path::PathBuf;

/// A stretch of one file, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Span {
    /// The index in [`Sources::files`].
    pub file: u32,
    /// The first byte.
    pub start: u32,
    /// One past the last byte.
    pub end: u32,
}

impl Span {
    /// The bytes `start..end` of `file`.
    pub fn new(file: u32, start: usize, end: usize) -> Self {
        Self { file, start: start as u32, end: end as u32 }
    }

    /// From the start of this to the end of `other`.
    pub fn to(self, other: Self) -> Self {
        Self { end: other.end, ..self }
    }

    /// The bytes `start..end`, counted from the start of this.
    pub fn part(self, start: usize, end: usize) -> Self {
        Self::new(self.file, self.start as usize + start, self.start as usize + end)
    }

    /// As a range for slicing.
    pub fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// One text.
#[derive(Clone, Debug)]
pub struct File {
    /// What messages call it.
    pub name: String,
    /// Where it was read, unless it came from memory.
    pub path: Option<PathBuf>,
    /// Its content, less a byte-order mark.
    pub text: String,
}

/// All the texts of a description or an assembly. The first is the root.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    /// In the order in which they were read.
    pub files: Vec<File>,
}

impl Sources {
    /// Adds a text, and returns its index.
    pub fn add(&mut self, name: String, path: Option<PathBuf>, text: &str) -> u32 {
        let text = with_line_feeds(text.strip_prefix('\u{feff}').unwrap_or(text).to_owned());
        self.files.push(File { name, path, text });
        self.files.len() as u32 - 1
    }

    /// What stands at `span`.
    pub fn text(&self, span: Span) -> &str {
        &self.files[span.file as usize].text[span.range()]
    }

    /// The file's name and the line, counted from 1, at which `span` starts.
    pub fn place(&self, span: Span) -> (&str, usize) {
        let file = &self.files[span.file as usize];
        (&file.name, file.text[..span.start as usize].matches('\n').count() + 1)
    }
}

/// `text`, with a line feed in the place of each carriage return that ends a line alone.
pub fn with_line_feeds(text: String) -> String {
    if !text.contains('\r') {
        return text;
    }
    text.split("\r\n").map(|part| part.replace('\r', "\n")).collect::<Vec<_>>().join("\r\n")
}

/// How a language writes comments, which may hold bytes that are no text.
#[derive(Clone, Copy, Debug)]
pub struct Comments {
    /// What starts one that runs to the end of the line.
    pub line: &'static [&'static str],
    /// Whether there is `/* */`.
    pub block: bool,
    /// What starts and ends a string, in which no comment starts.
    pub quotes: &'static [char],
}

impl Comments {
    /// All bytes must be text.
    pub const NONE: Self = Self { line: &[], block: false, quotes: &[] };
    /// Those of `.isa` files, prose included.
    pub const DESCRIPTION: Self = Self { line: &["//"], block: false, quotes: &['"'] };
    /// Those of listings.
    pub const ASSEMBLY: Self = Self { line: &[";", "//"], block: true, quotes: &['"'] };
    /// Those of `isa.toml`.
    pub const TOML: Self = Self { line: &["#"], block: false, quotes: &['"', '\''] };

    /// The offset of the first `wanted` character in `text` that is in no comment.
    fn find_outside(self, text: &str, wanted: char) -> Option<usize> {
        let (mut at, mut quote, mut is_escaped) = (0, None, false);
        while let Some(each) = text[at..].chars().next() {
            let rest = &text[at..];
            at += match quote {
                _ if each == wanted => return Some(at),
                None if self.line.iter().any(|start| rest.starts_with(start)) => rest.find(['\n', '\r'])?,
                None if self.block && rest.starts_with("/*") => rest[2..].find("*/")? + 4,
                _ => each.len_utf8(),
            };
            quote = match quote {
                None => self.quotes.contains(&each).then_some(each),
                Some(open) if each == open && !is_escaped || matches!(each, '\n' | '\r') => None,
                open => open,
            };
            is_escaped = each == '\\' && !is_escaped;
        }
        None
    }
}

/// The text in `bytes`, which are UTF-8, or UTF-16 with a byte-order mark. The mark is dropped, and bytes in a comment
/// that are no text become U+FFFD.
///
/// # Errors
/// Says where such bytes stand outside a comment.
pub fn decode(bytes: &[u8], comments: Comments) -> Result<String, String> {
    let (text, encoding, is_lossy) = encoding_rs::UTF_8.decode(bytes);
    let lost = is_lossy.then_some(char::REPLACEMENT_CHARACTER);
    // A zero byte is sound UTF-8, but no text has one.
    let suspects = lost.into_iter().chain(text.contains('\0').then_some('\0'));
    let Some(at) = suspects.filter_map(|each| comments.find_outside(&text, each)).min() else {
        return Ok(text.into_owned());
    };
    let before = with_line_feeds(text[..at].to_owned());
    let (line, column) =
        (before.matches('\n').count() + 1, before.chars().rev().take_while(|&each| each != '\n').count() + 1);
    let advice = "save it as UTF-8, or as UTF-16 with a byte-order mark";
    Err(format!("line {line} is not {} text at column {column}; {advice}", encoding.name()))
}

/// As [`decode`], for a description.
///
/// # Errors
/// Those of [`decode`].
pub fn decode_text(bytes: &[u8]) -> Result<String, String> {
    decode(bytes, Comments::DESCRIPTION)
}
