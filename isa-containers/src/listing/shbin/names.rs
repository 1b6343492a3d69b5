//! How a listing spells the names of a string table, and how the table is made again.

use std::collections::HashMap;
use std::fmt::Write;

use crate::shbin::strings::{append, name_at};

/// A table in the making. A name is appended, as picasso does, unless `.strings` gave it.
pub struct Strings<'a> {
    given: HashMap<&'a [u8], u32>,
    /// The table so far.
    pub bytes: Vec<u8>,
}

impl<'a> Strings<'a> {
    pub fn new(start: &'a [u8]) -> Self {
        let (mut given, mut offset) = (HashMap::new(), 0);
        for string in start.split_inclusive(|&byte| byte == 0) {
            if let Some(name) = string.strip_suffix(b"\0") {
                given.entry(name).or_insert(offset);
            }
            offset += string.len() as u32;
        }
        Self { given, bytes: start.to_vec() }
    }

    /// Where `.strings` first has `name` as a string of its own.
    pub fn given(&self, name: &[u8]) -> Option<u32> {
        self.given.get(name).copied()
    }

    /// The offset for `name`. A `wish` holds only while that name stands there, so that renaming works.
    pub fn place(&mut self, name: &[u8], wish: Option<u32>) -> u32 {
        let wished = wish.filter(|&offset| name_at(&self.bytes, offset) == Some(name));
        wished.or_else(|| self.given(name)).unwrap_or_else(|| append(&mut self.bytes, name))
    }
}

/// Whether `name` needs no quotes.
pub fn is_plain(name: &[u8]) -> bool {
    name.first().is_some_and(|&first| first.is_ascii_alphabetic() || first == b'_')
        && name.iter().all(|byte| byte.is_ascii_alphanumeric() || b"_.$".contains(byte))
}

/// `bytes` in quotes, with an escape for all that a terminal or the assembler could take for something else.
pub fn quote(bytes: &[u8]) -> String {
    let mut text = String::from('"');
    for &byte in bytes {
        match byte {
            0 => text.push_str("\\0"),
            _ if byte.is_ascii_alphanumeric() || b" _.$+-[]<>".contains(&byte) => text.push(byte.into()),
            _ => _ = write!(text, "\\x{byte:02x}"),
        }
    }
    text + "\""
}

/// The bytes of a string in quotes.
pub fn unquote(text: &str) -> Option<Vec<u8>> {
    let mut parts = text.strip_prefix('"')?.strip_suffix('"')?.split('\\');
    let mut bytes = parts.next()?.as_bytes().to_vec();
    for part in parts {
        let (byte, rest) = match part.strip_prefix('x') {
            Some(hex) => hex.split_at_checked(2).and_then(|(byte, rest)| Some((hex_byte(byte.as_bytes())?, rest)))?,
            None => (0, part.strip_prefix('0')?),
        };
        bytes.push(byte);
        bytes.extend(rest.as_bytes());
    }
    Some(bytes)
}

/// The byte that two hex digits spell.
pub fn hex_byte(digits: &[u8]) -> Option<u8> {
    let &[high, low] = digits else { return None };
    Some((char::from(high).to_digit(16)? << 4 | char::from(low).to_digit(16)?) as u8)
}
