//! Cuts the text of an instruction into words at its blanks and commas, to find where each operand is shown.

use rustc_hash::FxHashMap;

use crate::limits;
use crate::model::Effects;
use crate::term::{Mode, Term, TermId, Terms, Text, TextId};

const SEPARATORS: [char; 2] = [' ', ','];

/// Part of a word.
#[derive(Clone, Debug)]
pub enum Part<'a> {
    /// Fixed characters, none of them a separator.
    Literal(&'a str),
    /// A hole, by its expression as written.
    Hole(&'a str, TextId),
    /// Any other text.
    Other(TextId),
}

/// A text, with each choice made that changes what words it has.
#[derive(Clone, Debug)]
pub enum Words<'a> {
    /// Those words, in order.
    Line(Vec<Vec<Part<'a>>>),
    /// What each row of a [`Term::Row`] gives. An `also` row gives no words.
    Choice(TermId, Vec<Words<'a>>),
}

impl<'a> Words<'a> {
    /// The words of `text`, in which a hole that `effects` declares stays whole. Nothing if there are more than
    /// [`limits::TEXT_FORMS`] ways to show those holes.
    pub fn of(terms: &'a Terms, text: TextId, effects: &Effects) -> Option<Self> {
        [true, false].into_iter().find_map(|opens_separators| {
            let (opens, room) = (FxHashMap::default(), limits::TEXT_FORMS);
            Splitter { terms, effects, opens_separators, opens, room }.split(vec![text], vec![Vec::new()])
        })
    }

    /// Every line that it can be.
    pub fn lines(&self) -> Vec<&[Vec<Part<'a>>]> {
        match self {
            Self::Line(words) => vec![words],
            Self::Choice(_, rows) => rows.iter().flat_map(Self::lines).collect(),
        }
    }
}

/// The expressions of the holes in `word`.
pub fn holes<'a>(word: &[Part<'a>]) -> impl Iterator<Item = &'a str> {
    word.iter().filter_map(|part| if let Part::Hole(name, _) = part { Some(*name) } else { None })
}

/// Whether word number `index` of a line is the mnemonic, with the modifiers of the whole instruction.
pub fn is_mnemonic(index: usize, word: &[Part]) -> bool {
    index == 0 || holes(word).any(|hole| hole == "name")
}

/// Whether `effects` expect the text to show an operand in the hole `name`.
pub fn is_declared(effects: &Effects, name: &str) -> bool {
    effects.operands.iter().any(|line| !line.is_implicit && line.about.name == name)
}

struct Splitter<'a, 'e> {
    terms: &'a Terms,
    effects: &'e Effects,
    /// Whether a separator is reason enough to look into a hole or a choice. A declared hole always is.
    opens_separators: bool,
    opens: FxHashMap<TextId, bool>,
    /// How many more lines may be made.
    room: usize,
}

impl<'a> Splitter<'a, '_> {
    /// Whether `text` is more than a part of one word. The text of another format, which is a call, never is.
    fn opens(&mut self, text: TextId) -> bool {
        if let Some(&known) = self.opens.get(&text) {
            return known;
        }
        let opens = match &self.terms[text] {
            Text::Literal(symbol) => self.opens_separators && self.terms[*symbol].contains(SEPARATORS),
            Text::Hole(name, inner) => is_declared(self.effects, &self.terms[*name]) || self.opens(*inner),
            Text::Sequence(parts) | Text::Pick(_, parts) => parts.iter().any(|&part| self.opens(part)),
            _ => false,
        };
        self.opens.insert(text, opens);
        opens
    }

    /// `words`, whose last is unfinished, and after them the texts of the stack `pending`.
    fn split(&mut self, mut pending: Vec<TextId>, mut words: Vec<Vec<Part<'a>>>) -> Option<Words<'a>> {
        let terms = self.terms;
        while let Some(text) = pending.pop() {
            match &terms[text] {
                Text::Default(..) | Text::Warn(..) | Text::Remark(_) => {}
                Text::Sequence(parts) => pending.extend(parts.iter().rev()),
                Text::Literal(symbol) => {
                    for (index, piece) in terms[*symbol].split(SEPARATORS).enumerate() {
                        words.extend((index > 0).then(Vec::new));
                        words.last_mut()?.extend((!piece.is_empty()).then_some(Part::Literal(piece)));
                    }
                }
                Text::Hole(name, inner) if !is_declared(self.effects, &terms[*name]) && self.opens(*inner) => {
                    pending.push(*inner);
                }
                Text::Hole(name, inner) => words.last_mut()?.push(Part::Hole(&terms[*name], *inner)),
                Text::Pick(row, cells) if self.opens(text) => {
                    let rows = cells.iter().enumerate().map(|(index, &cell)| match decodes(terms, *row, index) {
                        true => self.split([&pending[..], &[cell]].concat(), words.clone()),
                        false => Some(Words::Line(Vec::new())),
                    });
                    return Some(Words::Choice(*row, rows.collect::<Option<_>>()?));
                }
                _ => words.last_mut()?.push(Part::Other(text)),
            }
        }
        self.room = self.room.checked_sub(1)?;
        words.retain(|word| !word.is_empty());
        Some(Words::Line(words))
    }
}

/// Whether `row` can ever be `index`, which is not so of an `also` row.
pub fn decodes(terms: &Terms, row: TermId, index: usize) -> bool {
    !matches!(terms[row], Term::Row(table, ..) if terms[table].rows[index].mode == Mode::Also)
}
