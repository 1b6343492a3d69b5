//! Lists of numbers, bare or as an array of C, Rust or Python.

use std::collections::BTreeMap;

use super::tokens::{Number, numbers, offset_in, tokens};
use super::{Form, Mistake, Options, Parsed, Reading};
use crate::ErrorKind;

/// The bytes of the list in `text`.
pub fn read<'a>(text: &'a str, form: Option<Form>, options: &Options) -> Parsed<'a, Vec<u8>> {
    let list = within_braces(text)?;
    refuse_preprocessor(list)?;
    let reading = Reading::of(form.map_or_else(|| form_of(text, list, options), Ok)?, options);
    let mut bytes = Vec::new();
    reading.extend(list, &mut bytes)?;
    Ok(bytes)
}

/// Whether `text` has its numbers in braces or brackets.
pub fn is_array(text: &str) -> bool {
    let Some(first) = tokens(text).next() else { return false };
    text[..offset_in(text, first)].trim_end().ends_with('[')
        || text.contains('{') && tokens(text).any(|token| token == "{")
}

/// What stands between the braces of a C array, or else all of `text`.
fn within_braces(text: &str) -> Parsed<'_, &str> {
    if !text.contains('{') {
        return Ok(text);
    }
    let mut braces = tokens(text).filter(|token| matches!(*token, "{" | "}"));
    match (braces.next(), braces.next(), braces.next()) {
        (None, ..) => Ok(text),
        (Some(open @ "{"), Some(close @ "}"), None) => {
            let (open, close) = (offset_in(text, open), offset_in(text, close));
            // A declaration may stand around it, but no more of the code.
            let mut outside = tokens(&text[..open]).next().into_iter().chain(tokens(&text[close + 1..]).next());
            match outside.find(|token| Number::parse(token).is_some()) {
                Some(stray) => Err(Mistake::new(stray, "stands outside the braces")),
                None => Ok(&text[open + 1..close]),
            }
        }
        (Some(first), second, third) => {
            Err(Mistake::new(third.or(second).unwrap_or(first), "does not belong here: expected one pair of braces"))
        }
    }
}

/// A line that starts with `#` would be passed over as a comment, and both branches of an `#if` be read.
fn refuse_preprocessor(list: &str) -> Parsed<'_, ()> {
    let lines = list.split(['\n', '\r']).map(str::trim);
    let mut remarks = lines.filter_map(|line| Some((line, line.strip_prefix('#')?.trim_start())));
    // A comment may well start with "if", so that counts only together with its `#endif`.
    let has_endif = remarks.clone().any(|(_, rest)| rest.starts_with("endif"));
    let reads_file = |rest: &str| {
        let file = rest.strip_prefix("include").or(rest.strip_prefix("embed"));
        file.is_some_and(|file| file.trim_start().starts_with(['"', '<']))
    };
    let is_directive = |&(line, rest): &(&str, &str)| {
        line.starts_with("#if") || has_endif && (rest.starts_with("if") || rest.starts_with("el")) || reads_file(rest)
    };
    remarks.find(is_directive).map_or(Ok(()), |(line, _)| {
        let help = "keep only the numbers that are meant, or run the file through `cpp -P`";
        Err(Mistake::new(line, "leaves it to the preprocessor which numbers there are").help(help))
    })
}

/// The form of `list`, which is all of `text` or what stands in its braces.
fn form_of<'a>(text: &'a str, list: &'a str, options: &Options) -> Parsed<'a, Form> {
    let is_array = is_array(text);
    let bare = || numbers(list).flatten().filter(|number| !number.has_prefix);
    let is_code = is_array || numbers(list).flatten().any(|number| number.has_prefix);
    if is_code
        && bare().all(Number::could_be_decimal)
        && let Some(unclear) = bare().find(|number| number.digit_count() > 1)
    {
        let mistake = Mistake::new(unclear.text, "may be decimal").help("decimal numbers are not read");
        return Err(mistake.kind(ErrorKind::AmbiguousWidth));
    }
    if let Some(size) = declared_size(text) {
        return Ok(Form::WordsOf(size));
    }
    // The items of an array are all of one size, so a short one is no short instruction.
    let widest = numbers(list).flatten().map(Number::digit_count).max().unwrap_or(0);
    let word_sizes = options.word_sizes.iter().copied().filter(|size| !is_array || 2 * size >= widest).collect();
    form_by_digits(numbers(list), &Options { word_sizes, ..*options })
}

/// The bytes of each number, if the type of a C array or the suffix of a Rust literal gives them.
fn declared_size(text: &str) -> Option<u8> {
    let bits = |digits: &str| digits.parse::<u8>().ok().filter(|bits| matches!(bits, 8 | 16 | 32 | 64 | 128));
    let declaration: Vec<&str> =
        tokens(text).take_while(|&token| token != "{" && Number::parse(token).is_none()).collect();
    let sized = |word: &str| {
        let name = word.strip_suffix("_t").unwrap_or(word);
        ["uint", "int", "u"].iter().find_map(|stem| bits(name.strip_prefix(stem)?))
    };
    let has = |word: &str| declaration.contains(&word);
    let named = [("char", 8), ("short", 16), ("int", 32), ("unsigned", 32)].into_iter().find(|(word, _)| has(word));
    let suffixed = || bits(numbers(text).next()?.ok()?.text.rsplit_once('u')?.1);
    let declared =
        declaration.iter().find_map(|word| sized(word)).or(named.filter(|_| !has("long")).map(|(_, bits)| bits));
    declared.or_else(suffixed).map(|bits| bits / 8)
}

/// The one form that makes sense of `numbers`.
pub fn form_by_digits<'a>(
    numbers: impl Iterator<Item = Parsed<'a, Number<'a>>>,
    options: &Options,
) -> Parsed<'a, Form> {
    const WIDEST_WORD: usize = 32;
    let (mut by_digits, mut has_prefix, sizes) = (BTreeMap::new(), false, &options.word_sizes);
    for number in numbers {
        let number = number?;
        has_prefix |= number.has_prefix;
        by_digits.entry(number.digit_count()).or_insert(number.text);
    }
    let Some((&most, &longest)) = by_digits.last_key_value().filter(|(most, _)| **most > 2) else {
        return Ok(Form::Bytes);
    };
    let is_own_word = |digits: &usize| sizes.iter().any(|size| 2 * size == *digits);
    if by_digits.keys().all(is_own_word) {
        return Ok(Form::Words);
    }
    if has_prefix && most <= WIDEST_WORD {
        let may_lack_zeros = !sizes.is_empty() && sizes.iter().all(|size| 2 * size > most);
        if by_digits.len() == 1 && most.is_power_of_two() && !may_lack_zeros {
            return Ok(Form::Words);
        }
        let odd_one = by_digits.iter().find(|(digits, _)| !is_own_word(digits)).map_or(longest, |(_, text)| text);
        return Err(Mistake::new(odd_one, "may be a word without its leading zeros").kind(ErrorKind::AmbiguousWidth));
    }
    let could_be_word = has_prefix || most <= WIDEST_WORD && (most.is_power_of_two() || is_own_word(&most));
    if could_be_word && !options.big_endian { Err(Mistake::ambiguous(longest)) } else { Ok(Form::Bytes) }
}
