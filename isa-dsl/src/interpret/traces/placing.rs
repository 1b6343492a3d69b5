//! Tells from how a line begins that the assembler takes it for the word, the bundle or the slot that it came from.

use crate::interpret::assembler::lines::Piece;
use crate::lower::program::{LineId, Lowering};
use crate::model::{Line, Role};

/// Whether every line that begins with `start`, and is a text of `line`, is taken for that line or for one of the same
/// format. Which of those it is follows from the order of the lines.
pub fn is_unmistakable(lowering: &mut Lowering, (unit, line): LineId, start: &str) -> bool {
    let model = lowering.model();
    let mut may_begin = |format, start: &str| lowering.trie(format).compatible(start).next().is_some();
    let is_word = !model[unit].is_bundle;
    // The opening line of a bundle is told by its start wherever it stands, and a word only among words.
    let mut others = model.code.iter().filter(|&&other| match model[other].is_bundle {
        true => (other, None) != (unit, line),
        false => is_word && other != unit,
    });
    if others.any(|&other| may_begin(model[other].format, start)) {
        return false;
    }
    let Some(own) = line.map(|line| &model[unit].lines[line]) else {
        return lowering.trie(model[unit].format).longest(start.as_bytes()).is_some();
    };
    let may_be = |other: &Line| {
        let (mut before, mut rest) = (letters(&other.before), letters(start));
        let agrees = before.by_ref().all(|(_, letter)| rest.next().is_none_or(|(_, own)| own == letter));
        agrees && rest.next().is_none_or(|(at, _)| may_begin(other.word.format, &start[start.floor_char_boundary(at)..]))
    };
    let is_directive = |(name, rest): (&str, Piece)| {
        let mut pools = model[unit].stores.iter().map(|&store| &model[store]).filter(|store| store.role == Role::Pool);
        !rest.text.starts_with(|first: char| first.is_ascii_alphabetic())
            || name.eq_ignore_ascii_case("raw")
            || pools.any(|pool| pool.about.name.eq_ignore_ascii_case(name))
    };
    is_word
        || !Piece { text: start, start: 0 }.directive().is_some_and(is_directive)
            && !model[unit].lines.iter().filter(|other| !other.is_like(own)).any(may_be)
}

/// The characters of `text` but blanks, in lower case, each with its place.
fn letters(text: &str) -> impl Iterator<Item = (usize, u8)> {
    text.bytes().map(|byte| byte.to_ascii_lowercase()).enumerate().filter(|(_, byte)| *byte != b' ')
}
