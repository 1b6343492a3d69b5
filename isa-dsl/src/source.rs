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

/// The text in `bytes`, which are UTF-8, or UTF-16 with a byte-order mark. The mark is dropped.
///
/// # Errors
/// Says in which line the bytes stop being text.
pub fn decode_text(bytes: &[u8]) -> Result<String, String> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let (pairs, rest) = bytes[2..].as_chunks();
        let text: Result<String, _> = char::decode_utf16(pairs.iter().copied().map(unit)).collect();
        text.ok().filter(|_| rest.is_empty()).ok_or_else(|| "it is damaged UTF-16; save it as UTF-8".to_owned())
    };
    match bytes {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        [1..=255, 0, 1..=255, 0, ..] | [0, 1..=255, 0, 1..=255, ..] => {
            Err("it looks like UTF-16 without a byte-order mark; save it as UTF-8".to_owned())
        }
        _ => match std::str::from_utf8(bytes) {
            Ok(text) => Ok(text.strip_prefix('\u{feff}').unwrap_or(text).to_owned()),
            Err(error) => {
                let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
                Err(format!("line {line} is not UTF-8; save it as UTF-8"))
            }
        },
    }
}
