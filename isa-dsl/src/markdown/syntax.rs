//! The readable form of a text: what is fixed, with `{name}` for each operand.

use crate::bits::Cube;
use crate::term::{Mode, Printer, Reads, Scene, Support, Term, TermId, Terms, Text, TextId};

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
            lines.push(if spelling.is_also { format!("{text}    ; also accepted") } else { text.clone() });
            seen.push(text);
        }
    }
    if lines.len() > MOST_SPELLINGS {
        lines.truncate(MOST_SPELLINGS);
        lines.push("...".to_owned());
    }
    lines
}

/// What `text` prints, if the bits that are `known` settle that.
pub fn settled(terms: &Terms, text: TextId, known: &[Cube]) -> Option<String> {
    let mut support = Support::default();
    support.add_text(terms, text);
    let args = arguments(&support, known).filter(|_| !terms.text_facts(text).reads.any(Reads::CONTEXT))?;
    // The mark keeps a leading blank.
    let mut printer = Printer::default();
    printer.push("^");
    printer.text(terms, text, &args, &Scene::EMPTY)?;
    Some(printer.line.split_off(1))
}

/// The arguments, if all that `support` reads of them is `known`.
fn arguments(support: &Support, known: &[Cube]) -> Option<Vec<i128>> {
    let of = |index: usize| known.get(index).copied().unwrap_or(Cube::ANY);
    let is_known = support.args.iter().enumerate().all(|(index, (read, _))| read & !of(index).mask == 0);
    is_known.then(|| (0..crate::limits::PARAMETERS + 2).map(|index| of(index).value as i128).collect())
}

/// The bits of `term` that follow from those that are `known` of each argument.
pub fn known_bits(terms: &Terms, term: TermId, known: &[Cube]) -> Cube {
    let mut support = Support::default();
    support.add_term(terms, term, u128::MAX);
    let args = arguments(&support, known).filter(|_| !terms.facts(term).reads.any(Reads::CONTEXT));
    if let Some(value) = args.and_then(|args| terms.eval(term, &args, &Scene::EMPTY)) {
        return Cube::new(u128::MAX, value as u128);
    }
    match &terms[term] {
        Term::Arg(index, _) => known.get(*index as usize).copied().unwrap_or(Cube::ANY),
        Term::Gather(word, bits) => {
            let word = known_bits(terms, *word, known);
            Cube::new(bits.gather(word.mask), bits.gather(word.value))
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
            Text::Call(body, args) => {
                self.spell(*body, &args.iter().map(|&arg| known_bits(terms, arg, known)).collect::<Vec<_>>())
            }
            Text::Pick(row, cells) => self.choices(*row, cells, known),
            Text::Hole(name, inner) => match settled(terms, *inner, known) {
                Some(text) => one(text),
                // A name for a stretch of the line says less than the operands in it.
                None if self.is_stretch(*inner) => self.spell(*inner, known),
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

    fn choices(&mut self, row: TermId, cells: &[TextId], known: &[Cube]) -> Vec<Spelling> {
        let terms = self.terms;
        let Term::Row(table, key, _) = &terms[row] else { return Vec::new() };
        let (key, chosen) = (known_bits(terms, *key, known), known_bits(terms, row, known));
        let mut spellings = Vec::new();
        for ((pattern, &cell), index) in terms[*table].rows.iter().zip(cells).zip(0..) {
            let is_also = pattern.mode == Mode::Also;
            let can_match = pattern.cubes.iter().any(|cube| cube.meet(key).is_some());
            if can_match && (is_also || chosen.matches(index)) && spellings.len() <= 4 * MOST_SPELLINGS {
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
