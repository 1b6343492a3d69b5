//! Turns a description's text into Markdown that shows that text, and names into anchors and file names.

use crate::notation;

/// `text` on one line, without the characters that Markdown or XML cannot hold.
pub fn one_line(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for (index, part) in text.lines().enumerate() {
        if index > 0 {
            line.truncate(line.trim_end().len());
            line.push(' ');
        }
        line.extend(if index > 0 { part.trim_start() } else { part }.chars().map(printable));
    }
    line
}

/// `character`, or a stand-in if it is a control code.
pub fn printable(character: char) -> char {
    match character {
        '\t' => ' ',
        '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}

/// Plain text. A table escapes the `|` in its cells itself.
pub fn text(plain: &str) -> String {
    let characters: Vec<char> = one_line(plain).chars().collect();
    let is_word =
        |index: Option<usize>| index.and_then(|at| characters.get(at)).is_some_and(char::is_ascii_alphanumeric);
    let digits = characters.iter().take_while(|each| each.is_ascii_digit()).count();
    let mut escaped = String::new();
    for (index, &character) in characters.iter().enumerate() {
        let is_markup = match character {
            '\\' | '`' | '*' | '[' | ']' | '<' | '>' | '&' | '~' | '$' | '#' => true,
            '_' => !(is_word(index.checked_sub(1)) && is_word(Some(index + 1))),
            // These open a list or a rule, at the start of a line only.
            '-' | '+' => index == 0,
            '.' | ')' => digits > 0 && index == digits,
            _ => false,
        };
        if is_markup {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

/// A code span; nothing for an empty text.
pub fn code(plain: &str) -> String {
    let line = one_line(plain);
    if line.is_empty() {
        return line;
    }
    let ticks = "`".repeat(longest_ticks(&line) + 1);
    let is_stripped = line.starts_with(' ') && line.ends_with(' ') && !line.trim().is_empty();
    let pad = if is_stripped || line.starts_with('`') || line.ends_with('`') { " " } else { "" };
    format!("{ticks}{pad}{line}{pad}{ticks}")
}

/// The longest run of backticks.
pub fn longest_ticks(text: &str) -> usize {
    text.split(|each| each != '`').map(str::len).max().unwrap_or(0)
}

/// A line of prose, in stretches that are each either code or not.
fn stretches(mut rest: &str) -> Vec<(&str, bool)> {
    let mut found = Vec::new();
    while let Some((before, after)) = rest.split_once('`') {
        match after.split_once('`') {
            Some((span, next)) if !span.is_empty() && !next.starts_with('`') => {
                found.extend([(before, false), (span, true)]);
                rest = next;
            }
            _ => {
                let (plain, next) = rest.split_at(rest.len() - after.trim_start_matches('`').len());
                found.push((plain, false));
                rest = next;
            }
        }
    }
    found.push((rest, false));
    found
}

/// A line of prose, in which `code` is markup and a web address is a link.
pub fn prose(line: &str) -> String {
    stretches(line).into_iter().map(|(part, is_code)| if is_code { code(part) } else { linked(part) }).collect()
}

/// As [`prose`] without the links: for a title, which other links have as their text.
pub fn label(line: &str) -> String {
    stretches(line).into_iter().map(|(part, is_code)| if is_code { code(part) } else { text(part) }).collect()
}

/// Plain text, in which each web address is a link.
fn linked(plain: &str) -> String {
    let line = one_line(plain);
    let (mut markdown, mut done) = (String::new(), 0);
    for (start, _) in line.match_indices("http") {
        let is_word_start = !line[..start].ends_with(char::is_alphanumeric);
        if let Some(address) = address(&line[start..]).filter(|_| start >= done && is_word_start) {
            markdown.extend([&text(&line[done..start]), "<", address, ">"]);
            done = start + address.len();
        }
    }
    markdown + &text(&line[done..])
}

/// The address that starts `rest`, less the punctuation of the sentence around it.
fn address(rest: &str) -> Option<&str> {
    let scheme = ["https://", "http://"].into_iter().find(|scheme| rest.starts_with(scheme))?;
    let mut address = rest.split(|each: char| each.is_whitespace() || "<>\"`".contains(each)).next()?;
    let excess = |open: char, close: char| address.matches(close).count().saturating_sub(address.matches(open).count());
    let mut unopened = [(')', excess('(', ')')), (']', excess('[', ']'))];
    address = address.trim_end_matches(|last: char| match unopened.iter_mut().find(|(close, _)| *close == last) {
        Some((_, count)) => std::mem::replace(count, count.saturating_sub(1)) > 0,
        None => ".,;:!?'*".contains(last),
    });
    (address.len() > scheme.len()).then_some(address)
}

/// A line of prose up to the end of its first sentence.
pub fn first_sentence(line: &str) -> String {
    let mut sentence = String::new();
    for (part, is_code) in stretches(line) {
        match part.split_once(". ") {
            _ if is_code => sentence += &code(part),
            Some((last, _)) => return sentence + &linked(last) + ".",
            None => sentence += &linked(part),
        }
    }
    sentence
}

/// The anchor that GitHub gives the first heading with this ASCII text.
pub fn anchor(heading: &str) -> String {
    let kept = heading.trim().chars().filter(|each| each.is_alphanumeric() || " -_".contains(*each));
    kept.collect::<String>().to_lowercase().replace(' ', "-")
}

/// A name for a file or folder that is safe in a path and in a link, on any system.
pub fn file_stem(name: &str) -> String {
    const LONGEST: usize = 64;
    let words = name.split(|each: char| !each.is_ascii_alphanumeric() && each != '_').filter(|word| !word.is_empty());
    let mut stem = words.collect::<Vec<_>>().join("-").to_ascii_lowercase();
    stem.truncate(LONGEST);
    stem.truncate(stem.trim_end_matches('-').len());
    let device = stem.trim_end_matches(|each: char| each.is_ascii_digit());
    if stem.is_empty() {
        "untitled".to_owned()
    } else if ["aux", "com", "con", "lpt", "nul", "prn"].contains(&device) {
        stem + "_"
    } else {
        stem
    }
}

/// Those of `parts` that are not empty, with `separator` between them.
pub fn join(parts: impl IntoIterator<Item = String>, separator: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(separator)
}

/// Rising `values` of `width` bits as a list of ranges, such as `0x10-0x11`, `0x14`.
pub fn ranges(values: &[u128], width: u32) -> String {
    let runs = values.chunk_by(|a, b| a + 1 == *b).map(|run| (run[0], run[run.len() - 1]));
    spans(&runs.collect::<Vec<_>>(), width)
}

/// As [`ranges`], given the first and the last value of each.
pub fn spans(runs: &[(u128, u128)], width: u32) -> String {
    const MOST: usize = 48;
    let shown = runs.iter().take(MOST).map(|&(low, high)| match low == high {
        true => code(&number(low, width)),
        false => code(&format!("{}-{}", number(low, width), number(high, width))),
    });
    let more = if runs.len() > MOST {
        format!(" and {}", notation::counted(runs.len() - MOST, "more range"))
    } else {
        String::new()
    };
    join(shown, ", ") + &more
}

/// A value of `width` bits: decimal if it is one digit at most, else in hex with all its digits.
pub fn number(value: u128, width: u32) -> String {
    if width <= 3 { value.to_string() } else { crate::notation::hex_word(value, width) }
}
