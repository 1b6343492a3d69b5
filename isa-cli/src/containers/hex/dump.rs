//! Dumps whose lines start with an offset: those of `xxd`, `hexdump`, `od` and debuggers.
//!
//! The offsets are checked, so that a line that was lost in pasting does not go unnoticed.

use super::tokens::{Number, is_remark, numbers};
use super::{Mistake, Parsed, Reading, guess};

/// The most bytes that all the `*` lines of a dump may stand for.
const REPEATED_BYTES: u64 = 32 << 20;

/// One line of a dump.
struct Row<'a> {
    offset: Number<'a>,
    /// The numbers.
    data: &'a str,
    /// The same bytes as characters, if the dump shows them.
    characters: Option<&'a str>,
}

impl<'a> Row<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let offset = Number::parse(first.strip_suffix(':').unwrap_or(first))?;
        // A debugger puts `<symbol+4>:` after the address.
        let rest = rest.strip_prefix('<').and_then(|rest| rest.split_once(">:")).map_or(rest, |(_, rest)| rest);
        let rest = rest.trim_start();
        let split = if first.ends_with(':') {
            split_off_characters(rest)
        } else {
            // `hexdump -C` has its characters between bars, and `od` between `>` and `<`.
            rest.split_once(['|', '>']).map(|(data, after)| (data, after.strip_suffix(['|', '<']).unwrap_or(after)))
        };
        let (data, characters) = split.map_or((rest, None), |(data, characters)| (data, Some(characters)));
        Some(Self { offset, data, characters })
    }

    /// Whether the characters are those of the numbers, read that way.
    fn shows(&self, reading: Reading) -> bool {
        let mut bytes = Vec::new();
        let is_read = numbers(self.data).all(|number| number.and_then(|each| reading.push(each, &mut bytes)).is_ok());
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
        let could_be_characters = tail.chars().count() <= digits / 2;
        if after.starts_with(char::is_whitespace) && could_be_characters {
            return Some((&rest[..rest.len() - after.len()], tail));
        }
    }
    None
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty() && !is_remark(line))
}

/// Whether `text` starts as a dump does: with `OFFSET:`, or with an offset that cannot be one of the numbers.
pub fn is_dump(text: &str) -> bool {
    let mut lines = lines(text);
    let line = lines.next().unwrap_or_default();
    let mut words = line.split_whitespace();
    let (first, second) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
    let digits = |word| Number::parse(word).filter(|number| !number.has_prefix).map_or(0, Number::digit_count);
    // `hexdump` and `od` write no colon, but end with a line for the last offset.
    let stands_out = matches!((digits(first), digits(second)), (6.., 2) | (6 | 7, 4 | 8 | 16));
    Number::parse(first.strip_suffix(':').unwrap_or(first)).is_some()
        && (first.ends_with(':')
            || second.starts_with('<')
            || stands_out && (line.contains('|') || lines.next().is_some()))
}

/// The bytes of a dump.
pub fn read<'a>(text: &'a str, reading: Option<Reading>, sizes: &[usize], big_endian: bool) -> Parsed<'a, Vec<u8>> {
    let reading = reading.map_or_else(|| order(text, sizes, big_endian), Ok)?;
    let (mut bytes, mut first, mut last_size) = (Vec::new(), None, 0);
    let (mut star, mut spare) = (None, REPEATED_BYTES);
    for line in lines(text) {
        if line == "*" {
            star = Some(line);
            continue;
        }
        let row = Row::parse(line)
            .ok_or_else(|| Mistake::new(line, "does not start with an offset, as the first line does"))?;
        let offset = row.offset.value().ok_or_else(|| Mistake::new(row.offset.text, "is too large for an offset"))?;
        let expected = first.get_or_insert(offset).wrapping_add(bytes.len() as u64);
        let missing = offset.wrapping_sub(expected);
        if let Some(star) = star.take().filter(|_| offset > expected && missing.is_multiple_of(last_size as u64)) {
            let complaint = format!("stands for more than {} MiB", REPEATED_BYTES >> 20);
            spare = spare.checked_sub(missing).ok_or_else(|| Mistake::new(star, complaint))?;
            (0..missing / last_size as u64).for_each(|_| bytes.extend_from_within(bytes.len() - last_size..));
        } else if row.data.is_empty() && is_filler(&bytes, missing.wrapping_neg(), last_size) {
            bytes.truncate(bytes.len() - missing.wrapping_neg() as usize);
        } else if missing != 0 {
            let complaint = format!("is not the offset that follows the lines above, which is {expected:#x}");
            return Err(Mistake::new(row.offset.text, complaint).help("no line may be missing, and offsets are hex"));
        }
        let start = bytes.len();
        numbers(row.data).try_for_each(|number| reading.push(number?, &mut bytes))?;
        last_size = bytes.len() - start;
    }
    star.map_or(Ok(bytes), |star| Err(Mistake::new(star, "needs a line after it, whose offset ends the repeats")))
}

/// Whether the last `count` of `bytes` are the zeros with which `hexdump` fills up a last line of `line_size` bytes.
fn is_filler(bytes: &[u8], count: u64, line_size: usize) -> bool {
    count < line_size as u64 && bytes[bytes.len() - count as usize..].iter().all(|&byte| byte == 0)
}

/// `xxd` writes groups in the order of the file, and `xxd -e` as little-endian words. The characters tell which.
fn order<'a>(text: &'a str, sizes: &[usize], big_endian: bool) -> Parsed<'a, Reading> {
    const REVERSED: Reading = Reading { size: None, reversed: true };
    let rows = || lines(text).filter_map(Row::parse);
    let all_numbers = || rows().flat_map(|row| numbers(row.data));
    let Some(first) = all_numbers().next().transpose()? else { return Ok(Reading::BYTES) };
    if lines(text).next().and_then(|line| line.split('>').next()).is_some_and(|line| !line.contains([':', '|', '<'])) {
        // The words of `hexdump` and `od` are the host's.
        return Ok(if first.digit_count() > 2 { REVERSED } else { Reading::BYTES });
    }
    if first.has_prefix {
        return guess(all_numbers(), sizes, big_endian);
    }
    if first.digit_count() <= 2 {
        return Ok(Reading::BYTES);
    }
    let telling = rows().map(|row| (row.shows(Reading::BYTES), row.shows(REVERSED))).find(|(one, other)| one != other);
    match telling {
        Some((_, true)) => Ok(REVERSED),
        None if first.digit_count() > 4 && (!big_endian || rows().any(|row| row.characters.is_some())) => {
            Err(Mistake::ambiguous(first.text))
        }
        _ => Ok(Reading::BYTES),
    }
}
