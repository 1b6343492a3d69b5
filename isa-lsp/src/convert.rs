//! Between the compiler's paths and byte offsets, and the protocol's URIs and UTF-16 positions.

use std::path::{Path, PathBuf};

use isa_dsl::source::Span;
use isa_dsl::syntax::Tree;
use lsp_types::{Position, Range, Uri};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, percent_encode};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

/// The file that `uri` names; nothing for another scheme, such as that of a text that was never saved.
pub fn path(uri: &Uri) -> Option<PathBuf> {
    uri.scheme().filter(|scheme| scheme.eq_lowercase("file"))?;
    let path = percent_decode_str(uri.path().as_str()).decode_utf8_lossy();
    Some(match uri.authority().map(|host| host.as_str()).filter(|host| !matches!(*host, "" | "localhost")) {
        Some(host) => format!("//{host}{path}").into(),
        None if cfg!(windows) => path.trim_start_matches('/').into(),
        None => path.as_ref().into(),
    })
}

/// The URI of the absolute `path`.
pub fn uri(path: &Path) -> Uri {
    let mut path = path.to_string_lossy().into_owned();
    if cfg!(windows) {
        path = path.replace(r"\\?\UNC", r"\").trim_start_matches(r"\\?\").replace('\\', "/");
    }
    let start = match path.as_bytes() {
        [b'/', b'/', ..] => "file:",
        [b'/', ..] => "file://",
        _ => "file:///",
    };
    format!("{start}{}", percent_encode(path.as_bytes(), ESCAPED)).parse().expect("all that is special is escaped")
}

fn position(tree: &Tree, offset: u32) -> Position {
    let line = tree.line_number(offset);
    let before = &tree.text[tree.line_starts()[line] as usize..tree.text.floor_char_boundary(offset as usize)];
    Position::new(line as u32, before.encode_utf16().count() as u32)
}

pub fn range(tree: &Tree, span: Span) -> Range {
    Range::new(position(tree, span.start), position(tree, span.end))
}

/// A position past the end of its line, or of the text, means that end.
pub fn offset(tree: &Tree, position: Position) -> u32 {
    let Some(&start) = tree.line_starts().get(position.line as usize) else { return tree.text.len() as u32 };
    let (line, mut units) = (tree.text[start as usize..].lines().next().unwrap_or_default(), 0);
    let reached = line.find(|each: char| {
        units += each.len_utf16();
        units > position.character as usize
    });
    start + reached.unwrap_or(line.len()) as u32
}
