//! Hex text as people paste it: lists of bytes or words, C arrays, and dumps with offsets.

mod dump;
mod tokens;

use std::collections::BTreeMap;

use isa_dsl::Description;

use self::tokens::{Number, numbers};
use crate::error::{Error, Result};

/// What the numbers of a text are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Form {
    /// Bytes, in the order written
    Bytes,
    /// Words, each as wide as its digits
    Words,
    /// Words of 16 bits, with or without their leading zeros
    #[value(name = "16")]
    Bits16,
    /// The same, of 32 bits
    #[value(name = "32")]
    Bits32,
    /// The same, of 64 bits
    #[value(name = "64")]
    Bits64,
    /// The same, of 128 bits
    #[value(name = "128")]
    Bits128,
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

    fn of(form: Form, big_endian: bool) -> Self {
        let size = match form {
            Form::Bytes => return Self::BYTES,
            Form::Words => None,
            Form::Bits16 => Some(2),
            Form::Bits32 => Some(4),
            Form::Bits64 => Some(8),
            Form::Bits128 => Some(16),
        };
        Self { size, reversed: !big_endian }
    }

    fn push<'a>(self, number: Number<'a>, bytes: &mut Vec<u8>) -> Parsed<'a, ()> {
        let (start, written) = (bytes.len(), number.digit_count());
        let size = self.size.unwrap_or(written.div_ceil(2));
        if self.size.is_none() && written % 2 == 1 && !(number.has_prefix && written == 1) {
            let help = "if words lack their leading zeros, give their width, as in `--hex 32`";
            return Err(Mistake::new(number.text, "has an odd number of digits").help(help));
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
    help: Option<&'static str>,
}

type Parsed<'a, T> = std::result::Result<T, Mistake<'a>>;

impl<'a> Mistake<'a> {
    fn new(piece: &'a str, complaint: impl Into<String>) -> Self {
        Self { piece, complaint: complaint.into(), help: None }
    }

    fn ambiguous(piece: &'a str) -> Self {
        Self::new(piece, "may be bytes in the order written, or one word")
            .help("say which: `--hex bytes` or `--hex words`")
    }

    fn help(self, help: &'static str) -> Self {
        Self { help: Some(help), ..self }
    }

    fn placed(self, name: &str, text: &str) -> Error {
        const SHOWN: usize = 40;
        let before = &text[..self.piece.as_ptr().addr() - text.as_ptr().addr()];
        let line = before.matches('\n').count() + 1;
        let column = before.chars().rev().take_while(|&each| each != '\n').count() + 1;
        let piece = &self.piece[..self.piece.floor_char_boundary(SHOWN)];
        let more = if piece.len() < self.piece.len() { "..." } else { "" };
        let error = Error::input(format!("{name}:{line}:{column}: `{piece}{more}` {}", self.complaint));
        self.help.into_iter().fold(error, Error::help)
    }
}

/// The bytes that `text` spells. Without a `form`, the description's words decide; messages call the text `name`.
pub fn parse(name: &str, text: &str, form: Option<Form>, description: &Description) -> Result<Vec<u8>> {
    let model = description.model();
    let words = model.code.iter().map(|&unit| &model[unit]).filter(|unit| !unit.is_bundle);
    let sizes: Vec<_> = words.map(|unit| unit.granule).collect();
    let reading = form.map(|form| Reading::of(form, model.big_endian));
    read(text, reading, &sizes, model.big_endian).map_err(|mistake| mistake.placed(name, text))
}

/// As [`parse`], for words of `size` bytes that are no code.
pub fn parse_words(name: &str, text: &str, size: usize, big_endian: bool) -> Result<Vec<u8>> {
    let reading = (!dump::is_dump(text)).then_some(Reading { size: Some(size), reversed: !big_endian });
    read(text, reading, &[size], big_endian).map_err(|mistake| mistake.placed(name, text))
}

/// `bytes` as hex text, 16 to a line.
pub fn write(bytes: &[u8]) -> String {
    bytes.chunks(16).map(|line| isa_dsl::notation::hex_bytes(line) + "\n").collect()
}

/// Whether a file that is taken for code is more likely hex text.
pub fn resembles(bytes: &[u8]) -> bool {
    let Ok(start) = std::str::from_utf8(&bytes[..bytes.len().min(256)]) else { return false };
    let is_plain = |each: char| each.is_ascii_hexdigit() || each.is_ascii_whitespace() || "xX,".contains(each);
    start.len() > 8 && start.contains([' ', '\n']) && (start.chars().all(is_plain) || dump::is_dump(start))
}

fn read<'a>(text: &'a str, reading: Option<Reading>, sizes: &[usize], big_endian: bool) -> Parsed<'a, Vec<u8>> {
    if dump::is_dump(text) {
        return dump::read(text, reading, sizes, big_endian);
    }
    let list = tokens::within_braces(text)?;
    let reading = reading.map_or_else(|| guess_list(text, list, sizes, big_endian), Ok)?;
    let mut bytes = Vec::new();
    numbers(list).try_for_each(|number| reading.push(number?, &mut bytes))?;
    Ok(bytes)
}

/// The reading of `list`, which is all of `text` or what stands in its braces.
fn guess_list<'a>(text: &'a str, list: &'a str, sizes: &[usize], big_endian: bool) -> Parsed<'a, Reading> {
    let is_array = tokens::is_array(text);
    let bare = || numbers(list).flatten().filter(|number| !number.has_prefix);
    let is_code = is_array || numbers(list).flatten().any(|number| number.has_prefix);
    if is_code
        && bare().all(Number::could_be_decimal)
        && let Some(unclear) = bare().find(|number| number.digit_count() > 1)
    {
        let help = "decimal numbers are not read; if these are hex, say `--hex bytes` or their width, as in `--hex 32`";
        return Err(Mistake::new(unclear.text, "may be decimal").help(help));
    }
    if let Some(size) = tokens::declared_size(text) {
        return Ok(Reading { size: Some(size), reversed: !big_endian });
    }
    // The items of an array are all of one size, so a short one is no short instruction.
    let widest = numbers(list).flatten().map(Number::digit_count).max().unwrap_or(0);
    let sizes: Vec<usize> = sizes.iter().copied().filter(|size| !is_array || 2 * size >= widest).collect();
    guess(numbers(list), &sizes, big_endian)
}

/// The one reading that makes sense of `numbers`, in code whose words have `sizes` bytes.
fn guess<'a>(
    numbers: impl Iterator<Item = Parsed<'a, Number<'a>>>,
    sizes: &[usize],
    big_endian: bool,
) -> Parsed<'a, Reading> {
    const WIDEST_WORD: usize = 32;
    let (mut by_digits, mut has_prefix) = (BTreeMap::new(), false);
    for number in numbers {
        let number = number?;
        has_prefix |= number.has_prefix;
        by_digits.entry(number.digit_count()).or_insert(number.text);
    }
    let Some((&most, &longest)) = by_digits.last_key_value().filter(|(most, _)| **most > 2) else {
        return Ok(Reading::BYTES);
    };
    let words = Reading::of(Form::Words, big_endian);
    let is_own_word = |digits: &usize| sizes.iter().any(|size| 2 * size == *digits);
    if by_digits.keys().all(is_own_word) {
        return Ok(words);
    }
    if has_prefix && most <= WIDEST_WORD {
        let may_lack_zeros = !sizes.is_empty() && sizes.iter().all(|size| 2 * size > most);
        if by_digits.len() == 1 && most.is_power_of_two() && !may_lack_zeros {
            return Ok(words);
        }
        let odd_one = by_digits.iter().find(|(digits, _)| !is_own_word(digits)).map_or(longest, |(_, text)| text);
        let help = "give the width of all words, as in `--hex 32`; with `--hex words`, each is as wide as its digits";
        return Err(Mistake::new(odd_one, "may be a word without its leading zeros").help(help));
    }
    let could_be_word = has_prefix || most <= WIDEST_WORD && (most.is_power_of_two() || is_own_word(&most));
    if could_be_word && !big_endian { Err(Mistake::ambiguous(longest)) } else { Ok(Reading::BYTES) }
}
