//! Hex text as people paste it: lists of bytes or words, C arrays, dumps, and Intel HEX.
//!
//! Nothing is guessed: text that could be read in two ways is refused until [`Options::form`] says which.
//!
//! ```
//! use isa_containers::hex;
//!
//! let blocks = hex::parse("uint32_t code[] = { 0x00150513 };", &hex::Options::default())?;
//! assert_eq!(blocks[0].bytes, [0x13, 0x05, 0x15, 0x00]);
//! # Ok::<(), isa_containers::Error>(())
//! ```

mod dump;
mod intel;
mod list;
mod tokens;

use self::tokens::Number;
use crate::{Error, ErrorKind};

/// What the numbers of a text are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// Bytes, in the order written.
    Bytes,
    /// Words, each as wide as its digits.
    Words,
    /// Words of so many bytes, with or without their leading zeros.
    WordsOf(u8),
}

/// What is known of the code. The default is little-endian, and knows no size of word.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// What the numbers are, if the text is not to decide. Intel HEX, `objdump -s` and `readelf -x` have only bytes.
    pub form: Option<Form>,
    /// The sizes of the instruction set's words, in bytes. A number with the digits of one is taken for a word.
    pub word_sizes: Vec<usize>,
    /// Whether the first byte of a word is its highest.
    pub big_endian: bool,
}

/// Bytes that follow one another.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Block {
    /// The section that a heading says they are.
    pub name: Option<String>,
    /// The address of the first, if the text has addresses.
    pub address: Option<u64>,
    /// The bytes.
    pub bytes: Vec<u8>,
}

/// What `text` spells: one block, or one for each section of a dump and each run of addresses in Intel HEX.
///
/// # Errors
/// The text is not hex, has a line missing, or is ambiguous. The error has the place.
pub fn parse(text: &str, options: &Options) -> Result<Vec<Block>, Error> {
    read(text, options, options.form)
}

/// `bytes` as hex text, 16 to a line.
pub fn write(bytes: &[u8]) -> String {
    let line = |bytes: &[u8]| bytes.iter().map(|byte| format!("{byte:02x}")).collect::<Vec<_>>().join(" ") + "\n";
    bytes.chunks(16).map(line).collect()
}

/// Whether a file that starts with `bytes` is more likely hex text than code.
pub fn resembles(bytes: &[u8]) -> bool {
    let Ok(start) = std::str::from_utf8(&bytes[..bytes.len().min(256)]) else { return false };
    let is_plain = |each: char| each.is_ascii_hexdigit() || each.is_ascii_whitespace() || "xX,:".contains(each);
    start.len() > 8
        && start.contains([' ', '\n'])
        && (start.chars().all(is_plain) || dump::Dialect::of(start, &[]).is_some())
}

/// As [`parse`], with another form if the text is a plain list.
pub(crate) fn read(text: &str, options: &Options, list_form: Option<Form>) -> Result<Vec<Block>, Error> {
    // A web page keeps a dump's columns with no-break spaces.
    let spaced = text.contains('\u{a0}').then(|| text.replace('\u{a0}', " "));
    let text = spaced.as_deref().unwrap_or(text);
    let blocks = if lines(text).next().is_some_and(|line| line.starts_with(':')) {
        intel::read(text)
    } else if let Some(dialect) = dump::Dialect::of(text, &options.word_sizes) {
        dump::read(text, dialect, options)
    } else {
        list::read(text, list_form, options).map(|bytes| vec![Block { bytes, ..Block::default() }])
    };
    blocks.map_err(|mistake| mistake.placed(text))
}

/// The lines that are neither empty nor a comment, trimmed.
fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let lines = text.trim_start_matches('\u{feff}').split(['\n', '\r']).map(str::trim);
    lines.filter(|line| !line.is_empty() && !tokens::is_remark(line))
}

/// How digits become bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Reading {
    /// The bytes of each number, unless its digits say.
    size: Option<usize>,
    /// Whether the last digits are the first byte.
    reversed: bool,
}

impl Reading {
    const BYTES: Self = Self { size: None, reversed: false };
    const LITTLE_ENDIAN: Self = Self { size: None, reversed: true };

    fn of(form: Form, options: &Options) -> Self {
        match form {
            Form::Bytes => Self::BYTES,
            Form::Words => Self { size: None, reversed: !options.big_endian },
            Form::WordsOf(size) => Self { size: Some(size.into()), reversed: !options.big_endian },
        }
    }

    /// Adds the numbers of `list` to `bytes`.
    fn extend<'a>(self, list: &'a str, bytes: &mut Vec<u8>) -> Parsed<'a, ()> {
        tokens::numbers(list).try_for_each(|number| self.push(number?, bytes))
    }

    fn push<'a>(self, number: Number<'a>, bytes: &mut Vec<u8>) -> Parsed<'a, ()> {
        let (start, written) = (bytes.len(), number.digit_count());
        let size = self.size.unwrap_or(written.div_ceil(2));
        if self.size.is_none() && written % 2 == 1 && !(number.has_prefix && written == 1) {
            return Err(Mistake::new(number.text, "has an odd number of digits").kind(ErrorKind::AmbiguousWidth));
        }
        bytes.resize(start + size, 0);
        for (place, digit) in number.digits().rev().enumerate().filter(|(_, digit)| *digit != 0) {
            if place / 2 >= size {
                return Err(Mistake::new(number.text, format!("does not fit {} bits", 8 * size)));
            }
            let index = if self.reversed { place / 2 } else { size - 1 - place / 2 };
            bytes[start + index] |= digit << (place % 2 * 4);
        }
        Ok(())
    }
}

/// What is wrong with `piece`, which is a slice of the text and so knows its place.
struct Mistake<'a> {
    piece: &'a str,
    complaint: String,
    kind: ErrorKind,
    help: Option<&'static str>,
}

type Parsed<'a, T> = Result<T, Mistake<'a>>;

impl<'a> Mistake<'a> {
    fn new(piece: &'a str, complaint: impl Into<String>) -> Self {
        Self { piece, complaint: complaint.into(), kind: ErrorKind::Malformed, help: None }
    }

    fn ambiguous(piece: &'a str) -> Self {
        Self::new(piece, "may be bytes in the order written, or one word").kind(ErrorKind::AmbiguousOrder)
    }

    fn kind(self, kind: ErrorKind) -> Self {
        Self { kind, ..self }
    }

    fn help(self, help: &'static str) -> Self {
        Self { help: Some(help), ..self }
    }

    fn placed(self, text: &str) -> Error {
        const SHOWN: usize = 40;
        let before = &text[..tokens::offset_in(text, self.piece)];
        let column = before.chars().rev().take_while(|&each| each != '\n').count() + 1;
        let piece = &self.piece[..self.piece.floor_char_boundary(SHOWN)];
        let more = if piece.len() < self.piece.len() { "..." } else { "" };
        let mut error = Error::new(self.kind, format!("`{piece}{more}` {}", self.complaint));
        error.position = Some((before.matches('\n').count() + 1, column));
        self.help.into_iter().fold(error, Error::with_help)
    }
}
