//! The readable form of a text: what is fixed, with `{name}` for each operand.

use crate::bits::{Cube, ones};
use crate::model::{Model, Typed};
use crate::term::{Mode, Printer, Scene, Term, TermId, Terms, Text, TextId};

/// What follows a spelling that is never printed.
pub const ALSO: &str = "    ; also accepted";
/// About so many characters of code fit across a page.
const WIDEST: usize = 100;
/// A text has no more spellings than this on a page.
const MOST_SPELLINGS: usize = 8;
/// Nor are more steps than this taken to find them.
const MOST_STEPS: u32 = 10_000;

/// One way to write something.
#[derive(Clone, Debug, Default)]
struct Spelling {
    text: String,
    /// Whether only the assembler knows it.
    is_also: bool,
}

/// The spellings of `text`, one a line, given the bits that are `known` of each argument.
pub fn lines(terms: &Terms, text: TextId, known: &[Cube]) -> Vec<String> {
    let mut spellings = Speller { terms, steps: 0 }.spell(text, known);
    spellings.sort_by_key(|spelling| spelling.is_also);
    let mut seen: Vec<String> = Vec::new();
    let mut lines = Vec::new();
    for spelling in spellings {
        let text = spelling.text.split_whitespace().collect::<Vec<_>>().join(" ");
        if !text.is_empty() && !seen.contains(&text) {
            lines.push(if spelling.is_also { format!("{text}{ALSO}") } else { text.clone() });
            seen.push(text);
        }
    }
    if lines.len() > MOST_SPELLINGS {
        lines.truncate(MOST_SPELLINGS);
        lines.push("...".to_owned());
    }
    lines
}

/// `lines`, with the long ones broken after a comma and continued with an indent.
pub fn folded(lines: &[String]) -> Vec<String> {
    let mut folded: Vec<String> = Vec::new();
    for line in lines {
        for (index, operand) in line.split_inclusive(", ").enumerate() {
            match folded.last_mut().filter(|_| index > 0) {
                None => folded.push(operand.to_owned()),
                Some(last) if last.len() + operand.len() <= WIDEST => last.push_str(operand),
                Some(last) => {
                    last.pop();
                    folded.push(format!("    {operand}"));
                }
            }
        }
    }
    folded
}

/// What `text` prints, if the bits that are `known` settle that.
pub fn settled(terms: &Terms, text: TextId, known: &[Cube]) -> Option<String> {
    match &terms[text] {
        Text::Default(..) | Text::Warn(..) | Text::Remark(_) => Some(String::new()),
        Text::Hole(_, inner) => settled(terms, *inner, known),
        Text::Sequence(parts) => parts.iter().map(|&part| settled(terms, part, known)).collect(),
        Text::Pick(row, _) if !is_known(terms, *row, known) => None,
        Text::Pick(row, cells) => settled(terms, cells[value(terms, *row, known)? as usize], known),
        Text::Call(body, args) => settled(terms, *body, &passed(terms, args, known)),
        leaf if leaf.parts().0.into_iter().all(|term| is_known(terms, term, known)) => {
            // The mark keeps a leading blank.
            let mut printer = Printer::default();
            printer.push("^");
            printer.text(terms, text, &arguments(known), &Scene::EMPTY)?;
            Some(printer.line.split_off(1))
        }
        _ => None,
    }
}

/// If `value` is a bit whose type is given the word that it prints: that word, and the value that prints it.
pub fn flag(model: &Model, value: &Typed) -> Option<(String, bool)> {
    let (word, terms) = (value.word()?, &model.terms);
    let format = &model[word.format];
    let takes_text = format.parameters.iter().any(|parameter| matches!(parameter.value, Typed::Symbol(_)));
    let (text, mut known) = (format.text.filter(|_| takes_text && format.width == 1)?, passed(terms, &word.args, &[]));
    let mut prints = |bit: u128| {
        known[0] = Cube::new(u128::MAX, bit);
        settled(terms, text, &known)
    };
    match (prints(0)?, prints(1)?) {
        (clear, set) if clear.trim().is_empty() != set.trim().is_empty() => {
            Some(if clear.trim().is_empty() { (set, true) } else { (clear, false) })
        }
        _ => None,
    }
}

fn arguments(known: &[Cube]) -> Vec<i128> {
    known.iter().map(|arg| arg.value as i128).collect()
}

/// What is known of the arguments of a call.
fn passed(terms: &Terms, args: &[TermId], known: &[Cube]) -> Vec<Cube> {
    args.iter().map(|&arg| known_bits(terms, arg, known)).collect()
}

/// The value of a term that [`is_known`].
fn value(terms: &Terms, term: TermId, known: &[Cube]) -> Option<i128> {
    terms.eval(term, &arguments(known), &Scene::EMPTY)
}

/// Whether the bits that are `known` of each argument settle `term`, be it as `none`.
fn is_known(terms: &Terms, term: TermId, known: &[Cube]) -> bool {
    match &terms[term] {
        Term::Here | Term::End | Term::Index | Term::Len(_) | Term::Code(_) | Term::Entry(..) => false,
        Term::Arg(index, range) => known.get(*index as usize).is_some_and(|arg| ones(range.width()) & !arg.mask == 0),
        Term::Gather(word, bits) => bits.mask() & !known_bits(terms, *word, known).mask == 0,
        Term::Pick(row, cells) => {
            is_known(terms, *row, known)
                && value(terms, *row, known).is_none_or(|row| is_known(terms, cells[row as usize], known))
        }
        other => other.operands().into_iter().all(|operand| is_known(terms, operand, known)),
    }
}

/// The bits of `term` that follow from those that are `known` of each argument.
fn known_bits(terms: &Terms, term: TermId, known: &[Cube]) -> Cube {
    match &terms[term] {
        Term::Arg(index, _) => known.get(*index as usize).copied().unwrap_or(Cube::ANY),
        Term::Gather(word, bits) => {
            let word = known_bits(terms, *word, known);
            Cube::new(bits.gather(word.mask) | !ones(bits.width()), bits.gather(word.value))
        }
        _ if is_known(terms, term, known) => {
            value(terms, term, known).map_or(Cube::ANY, |value| Cube::new(u128::MAX, value as u128))
        }
        _ => Cube::ANY,
    }
}

struct Speller<'a> {
    terms: &'a Terms,
    steps: u32,
}

impl Speller<'_> {
    fn spell(&mut self, text: TextId, known: &[Cube]) -> Vec<Spelling> {
        let terms = self.terms;
        let one = |text: String| vec![Spelling { text, is_also: false }];
        self.steps += 1;
        match &terms[text] {
            _ if self.steps > MOST_STEPS => one("...".to_owned()),
            Text::Number(value, _) if terms[*value] == Term::None => Vec::new(),
            Text::Remark(_) | Text::Default(..) | Text::Warn(..) => one(String::new()),
            Text::Sequence(parts) => {
                parts.iter().fold(one(String::new()), |before, &part| product(&before, &self.spell(part, known)))
            }
            Text::Call(body, args) => self.spell(*body, &passed(terms, args, known)),
            Text::Pick(row, cells) => self.choices(*row, cells, known),
            Text::Hole(name, inner) => match settled(terms, *inner, known) {
                Some(text) => one(text),
                // A name for a stretch of the line says less than the operands in it.
                None if self.is_stretch(*inner) => self.spell(*inner, known),
                None if self.is_decided(*inner, known) => self.spell(*inner, known),
                None => one(format!("{{{}}}", &terms[*name])),
            },
            Text::Symbol(_) => one(settled(terms, text, known).unwrap_or_else(|| "{name}".to_owned())),
            _ => one(settled(terms, text, known).unwrap_or_else(|| "{value}".to_owned())),
        }
    }

    fn is_stretch(&self, text: TextId) -> bool {
        let is_hole = |part: &&TextId| matches!(self.terms[**part], Text::Hole(..));
        matches!(&self.terms[text], Text::Sequence(parts) if parts.iter().filter(is_hole).count() > 1)
    }

    /// Whether `text` is a column of a table whose row is known.
    fn is_decided(&self, text: TextId, known: &[Cube]) -> bool {
        matches!(&self.terms[text], Text::Pick(row, _) if is_known(self.terms, *row, known))
    }

    fn choices(&mut self, row: TermId, cells: &[TextId], known: &[Cube]) -> Vec<Spelling> {
        let terms = self.terms;
        let Term::Row(table, key, _) = &terms[row] else { return Vec::new() };
        let key = known_bits(terms, *key, known);
        let chosen = is_known(terms, row, known).then(|| value(terms, row, known));
        let mut spellings = Vec::new();
        for ((pattern, &cell), index) in terms[*table].rows.iter().zip(cells).zip(0..) {
            let is_also = pattern.mode == Mode::Also;
            let can_match = pattern.cubes.iter().any(|cube| cube.meet(key).is_some());
            if can_match
                && (is_also || chosen.is_none_or(|chosen| chosen == Some(index)))
                && spellings.len() <= 4 * MOST_SPELLINGS
            {
                let found = self.spell(cell, known).into_iter();
                spellings.extend(found.map(|each| Spelling { is_also: each.is_also || is_also, ..each }));
            }
        }
        spellings
    }
}

fn product(before: &[Spelling], after: &[Spelling]) -> Vec<Spelling> {
    let pairs = before.iter().flat_map(|a| after.iter().map(move |b| (a, b))).take(4 * MOST_SPELLINGS);
    pairs.map(|(a, b)| Spelling { text: format!("{}{}", a.text, b.text), is_also: a.is_also || b.is_also }).collect()
}
