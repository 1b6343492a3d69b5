//! Dumps, whose lines start with an offset or an address.
//!
//! Those are checked, so that a line that was lost in pasting does not go unnoticed.

use super::list::{form_by_digits, is_array};
use super::tokens::{Number, numbers};
use super::{Block, Mistake, Options, Parsed, Reading, lines};

/// The most bytes that all the `*` lines of a dump may stand for.
const REPEATED_BYTES: u64 = 32 << 20;
/// `objdump` and `readelf` pad their four groups of digits to so many columns.
const PADDED_COLUMNS: usize = 35;
/// So many lines are looked at to tell the dialect.
const SAMPLE_LINES: usize = 64;

/// A family of dumps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    /// `xxd` and debuggers: a colon after the offset. `xxd` shows the characters after two blanks.
    Colon,
    /// `hexdump` and `od`: the host's words, and characters between `|` and `|`, or `>` and `<`.
    Host,
    /// `objdump -s` and `readelf -x`: a heading for each section, addresses, bytes, and characters in fixed columns.
    Sections,
    /// A list with an address before each line.
    Column,
}

impl Dialect {
    /// Nothing for a plain list.
    pub fn of(text: &str, word_sizes: &[usize]) -> Option<Self> {
        let sample = || lines(text).take(SAMPLE_LINES);
        let line = sample().next()?;
        if sample().any(|line| heading(line).is_some())
            || Row::parse(line, Self::Sections).is_some_and(|row| !row.has_colon && row.shows(Reading::BYTES))
        {
            return Some(Self::Sections);
        }
        let digits = |number: Number| if number.has_prefix { 0 } else { number.digit_count() };
        let stands_out = |row: &Row| {
            let second = row.data.split_whitespace().next().and_then(Number::parse).map_or(0, digits);
            matches!((digits(row.offset), second), (6.., 2) | (6 | 7, 4 | 8 | 16))
        };
        match Row::parse(line, Self::Host) {
            Some(row) if row.has_colon => Some(Self::Colon),
            // These tools end with a line for the last offset.
            Some(row) if stands_out(&row) && (line.contains('|') || sample().nth(1).is_some()) => Some(Self::Host),
            _ => (starts_with_addresses(sample(), word_sizes) && !is_array(text)).then_some(Self::Column),
        }
    }
}

/// Whether the first numbers of `lines` rise as addresses do, and unlike the numbers beside them.
///
/// Steps other than a line's size count too: addresses in words, in decimal or with gaps are to be refused, where a
/// list would take them for code.
fn starts_with_addresses<'a>(lines: impl Iterator<Item = &'a str>, word_sizes: &[usize]) -> bool {
    let rows: Vec<Vec<Number>> = lines
        .filter_map(|line| numbers(line).collect::<Result<_, _>>().ok())
        .filter(|row: &Vec<_>| row.len() > 1)
        .collect();
    let Some([first, rest @ ..]) = rows.first().map(Vec::as_slice) else { return false };
    let (digits, is_padded) = (first.digit_count(), first.digits().take(2).all(|digit| digit == 0));
    if rows.len() == 1 {
        let is_bytes = rest.len() > 1 && rest.iter().all(|each| each.digit_count() == 2);
        return is_bytes && digits >= 4 && first.digits().next() == Some(0);
    }
    // Instructions that differ in a low field rise too, so a step counts only where more speaks for an address.
    let is_unlike_code =
        is_padded || digits != rest[0].digit_count() && !word_sizes.iter().any(|size| 2 * size == digits);
    let is_round = first.digits().next_back() == Some(0);
    let rises = |pair: &&[Vec<Number>]| {
        let step = |column: usize| pair[1][column].value()?.checked_sub(pair[0][column].value()?);
        let size: u64 = pair[0][1..].iter().map(|number| number.digit_count().div_ceil(2) as u64).sum();
        match step(0) {
            Some(exact) if exact == size => is_unlike_code || step(0) != step(1) && (is_round || rows.len() > 2),
            Some(other) => is_unlike_code && step(0) != step(1) && (1..=4 * size).contains(&other),
            None => false,
        }
    };
    // In a list of bytes, any column may rise by chance.
    let is_byte_list = rows.iter().flatten().all(|number| number.digit_count() <= 2);
    !is_byte_list && 2 * rows.windows(2).filter(rises).count() >= rows.len() - 1
}

/// The section that `line` opens.
fn heading(line: &str) -> Option<&str> {
    let objdump = || line.strip_prefix("Contents of section ")?.rsplit_once(':');
    objdump().or_else(|| line.strip_prefix("Hex dump of section '")?.rsplit_once("':")).map(|(name, _)| name)
}

/// Whether `objdump` or `readelf` prints `line` about the file.
fn is_preamble(line: &str) -> bool {
    ["NOTE: ", "File: ", "In archive ", "Section '"].iter().any(|start| line.starts_with(start))
        || line.contains("file format ") && Row::parse(line, Dialect::Sections).is_none_or(|row| row.has_colon)
}

/// One line of a dump.
struct Row<'a> {
    offset: Number<'a>,
    has_colon: bool,
    /// The numbers.
    data: &'a str,
    /// The same bytes as characters, if the dump shows them.
    characters: Option<&'a str>,
}

impl<'a> Row<'a> {
    fn parse(line: &'a str, dialect: Dialect) -> Option<Self> {
        let (first, rest) = line.split_once(|each: char| each.is_whitespace() || each == ',').unwrap_or((line, ""));
        let offset = Number::parse(first.strip_suffix(':').unwrap_or(first))?;
        // A debugger puts `<symbol+4>:` after the address.
        let after_symbol = rest.trim_start().strip_prefix('<').and_then(|rest| rest.split_once(">:"));
        let (rest, has_colon) = after_symbol.map_or((rest, first.ends_with(':')), |(_, rest)| (rest, true));
        let rest = rest.trim_start();
        let split = match dialect {
            Dialect::Colon => split_off_characters(rest),
            Dialect::Host | Dialect::Column => rest.split_once(['|', '>']),
            Dialect::Sections => rest.split_at_checked(PADDED_COLUMNS).filter(|(_, after)| after.starts_with(' ')),
        };
        let (data, characters) = split.map_or((rest, None), |(data, characters)| (data, Some(characters)));
        Some(Self { offset, has_colon, data, characters })
    }

    /// Whether the characters are those of the numbers, read that way.
    fn shows(&self, reading: Reading) -> bool {
        let mut bytes = Vec::new();
        let is_read = reading.extend(self.data, &mut bytes).is_ok();
        let shown = bytes.iter().map(|&byte| if (b' '..=b'~').contains(&byte) { char::from(byte) } else { '.' });
        is_read && self.characters.is_some_and(|characters| shown.collect::<String>().trim() == characters.trim())
    }
}

/// Parts `xxd`'s numbers from its characters, which follow two blanks and may look like hex themselves.
fn split_off_characters(rest: &str) -> Option<(&str, &str)> {
    let mut digits = 0;
    let mut tail = rest;
    while let Some((group, after)) = tail.split_once(char::is_whitespace) {
        digits += Number::parse(group).filter(|number| !number.has_prefix)?.digit_count();
        tail = after.trim_start();
        // No more characters than bytes: what is longer is more numbers, as after the gap in the middle of a line.
        if after.starts_with(char::is_whitespace) && tail.chars().nth(digits / 2).is_none() {
            return Some((&rest[..rest.len() - after.len()], tail));
        }
    }
    None
}

/// The bytes of a dump.
pub fn read<'a>(text: &'a str, dialect: Dialect, options: &Options) -> Parsed<'a, Vec<Block>> {
    if dialect != Dialect::Sections {
        let reading =
            options.form.map_or_else(|| order(text, dialect, options), |form| Ok(Reading::of(form, options)))?;
        let block = read_rows(lines(text), dialect, reading)?;
        // The other tools count from the start of a file, and not of memory.
        return Ok(vec![Block { address: block.address.filter(|_| dialect == Dialect::Column), ..block }]);
    }
    let (mut lines, mut blocks) = (lines(text).filter(|line| !is_preamble(line)).peekable(), Vec::new());
    while lines.peek().is_some() {
        let name = lines.next_if(|line| heading(line).is_some()).and_then(heading).map(str::to_owned);
        let rows = std::iter::from_fn(|| lines.next_if(|line| heading(line).is_none()));
        blocks.push(Block { name, ..read_rows(rows, dialect, Reading::BYTES)? });
    }
    blocks.resize_with(blocks.len().max(1), Block::default);
    Ok(blocks)
}

fn read_rows<'a>(lines: impl Iterator<Item = &'a str>, dialect: Dialect, reading: Reading) -> Parsed<'a, Block> {
    let (mut bytes, mut first, mut last_size) = (Vec::new(), None, 0);
    let (mut star, mut spare) = (None, REPEATED_BYTES);
    for line in lines {
        if line == "*" {
            star = Some(line);
            continue;
        }
        let row = Row::parse(line, dialect)
            .ok_or_else(|| Mistake::new(line, "does not start with an offset, as the other lines do"))?;
        let too_large = || Mistake::new(row.offset.text, "is too large for an offset");
        let offset = row.offset.value().ok_or_else(too_large)?;
        let expected = *first.get_or_insert(offset) + bytes.len() as u64;
        let missing = offset.wrapping_sub(expected);
        if let Some(star) = star.take().filter(|_| offset > expected && missing.is_multiple_of(last_size as u64)) {
            let complaint = format!("stands for more than {} MiB", REPEATED_BYTES >> 20);
            spare = spare.checked_sub(missing).ok_or_else(|| Mistake::new(star, complaint))?;
            (0..missing / last_size as u64).for_each(|_| bytes.extend_from_within(bytes.len() - last_size..));
        } else if row.data.is_empty() && is_filler(&bytes, missing.wrapping_neg(), last_size) {
            bytes.truncate(bytes.len() - missing.wrapping_neg() as usize);
        } else if missing != 0 {
            let complaint = format!("is not the offset that follows the lines above, which is {expected:#x}");
            return Err(Mistake::new(row.offset.text, complaint).help(match dialect {
                Dialect::Column => "addresses are hex and count bytes; if the first column is code, put all in `{ }`",
                _ => "no line may be missing, and offsets are hex",
            }));
        }
        let start = bytes.len();
        reading.extend(row.data, &mut bytes)?;
        last_size = bytes.len() - start;
        offset.checked_add(last_size as u64).ok_or_else(too_large)?;
    }
    let block = Block { name: None, address: first, bytes };
    star.map_or(Ok(block), |star| Err(Mistake::new(star, "needs a line after it, whose offset ends the repeats")))
}

/// Whether the last `count` of `bytes` are the zeros with which `hexdump` fills up a last line of `line_size` bytes.
fn is_filler(bytes: &[u8], count: u64, line_size: usize) -> bool {
    count < line_size as u64 && bytes[bytes.len() - count as usize..].iter().all(|&byte| byte == 0)
}

/// The order of the bytes in a dump's groups of digits.
fn order<'a>(text: &'a str, dialect: Dialect, options: &Options) -> Parsed<'a, Reading> {
    let rows = || lines(text).filter_map(|line| Row::parse(line, dialect));
    let all_numbers = || rows().flat_map(|row| numbers(row.data));
    let Some(first) = all_numbers().next().transpose()? else { return Ok(Reading::BYTES) };
    if dialect == Dialect::Host {
        return Ok(Reading::LITTLE_ENDIAN);
    }
    if dialect == Dialect::Column || first.has_prefix {
        return Ok(Reading::of(form_by_digits(all_numbers(), options)?, options));
    }
    // `xxd` writes groups in the order of the file, and `xxd -e` as little-endian words. The characters tell which.
    let mut shown = rows().map(|row| (row.shows(Reading::BYTES), row.shows(Reading::LITTLE_ENDIAN)));
    match (first.digit_count() > 2).then(|| shown.find(|(one, other)| one != other)).flatten() {
        Some((_, true)) => Ok(Reading::LITTLE_ENDIAN),
        None if first.digit_count() > 4 && (!options.big_endian || rows().any(|row| row.characters.is_some())) => {
            Err(Mistake::ambiguous(first.text))
        }
        _ => Ok(Reading::BYTES),
    }
}
