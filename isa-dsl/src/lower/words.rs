//! Cuts the text of an instruction into words at its blanks and commas, to find where each operand is shown.

use rustc_hash::FxHashMap;

use crate::limits;
use crate::model::{Effects, Format};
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
    /// Those words, in order, and for each whether a comma comes before it.
    Line(Vec<Vec<Part<'a>>>, Vec<bool>),
    /// What each row of a [`Term::Row`] gives. An `also` row gives no words.
    Choice(TermId, Vec<Words<'a>>),
}

impl<'a> Words<'a> {
    /// The words of `text`, in which a hole that `effects` declares stays whole. Nothing if there are more than
    /// [`limits::TEXT_FORMS`] ways to show those holes.
    pub fn of(terms: &'a Terms, text: TextId, effects: &Effects) -> Option<Self> {
        [true, false].into_iter().find_map(|opens_separators| {
            let (opens, room) = (FxHashMap::default(), limits::TEXT_FORMS);
            Splitter { terms, effects, opens_separators, opens, room }.split(vec![text], vec![Vec::new()], vec![false])
        })
    }

    /// Every line that it can be.
    pub fn lines(&self) -> Vec<&[Vec<Part<'a>>]> {
        self.lines_with_commas().into_iter().map(|(words, _)| words).collect()
    }

    /// Likewise, with the commas.
    pub fn lines_with_commas(&self) -> Vec<(&[Vec<Part<'a>>], &[bool])> {
        match self {
            Self::Line(words, commas) => vec![(words, commas)],
            Self::Choice(_, rows) => rows.iter().flat_map(Self::lines_with_commas).collect(),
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

/// The holes of word number `index` of a line that are operands: those that are declared, or without any effects, one.
pub fn operand_names<'a>(index: usize, word: &[Part<'a>], format: &Format, effects: &Effects) -> Vec<&'a str> {
    let mut names: Vec<&str> = holes(word).filter(|name| is_declared(effects, name)).collect();
    if effects.is_empty() && !is_mnemonic(index, word) {
        // A register or a number is wider than its modifiers.
        let width = |name: &&str| format.field(name).map_or(0, |field| field.bits.width());
        names.extend(holes(word).min_by_key(|name| std::cmp::Reverse(width(name))));
    }
    names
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
    fn split(
        &mut self,
        mut pending: Vec<TextId>,
        mut words: Vec<Vec<Part<'a>>>,
        mut commas: Vec<bool>,
    ) -> Option<Words<'a>> {
        let terms = self.terms;
        while let Some(text) = pending.pop() {
            match &terms[text] {
                Text::Default(..) | Text::Warn(..) | Text::Remark(_) => {}
                Text::Sequence(parts) => pending.extend(parts.iter().rev()),
                Text::Literal(symbol) => {
                    for run in terms[*symbol].split_inclusive(SEPARATORS) {
                        let piece = run.trim_end_matches(SEPARATORS);
                        words.last_mut()?.extend((!piece.is_empty()).then_some(Part::Literal(piece)));
                        if piece != run && !words.last()?.is_empty() {
                            words.push(Vec::new());
                            commas.push(false);
                        }
                        *commas.last_mut()? |= run.ends_with(',');
                    }
                }
                Text::Hole(name, inner) if !is_declared(self.effects, &terms[*name]) && self.opens(*inner) => {
                    pending.push(*inner);
                }
                Text::Hole(name, inner) => words.last_mut()?.push(Part::Hole(&terms[*name], *inner)),
                Text::Pick(row, cells) if self.opens(text) => {
                    let rows = cells.iter().enumerate().map(|(index, &cell)| match decodes(terms, *row, index) {
                        true => self.split([&pending[..], &[cell]].concat(), words.clone(), commas.clone()),
                        false => Some(Words::Line(Vec::new(), Vec::new())),
                    });
                    return Some(Words::Choice(*row, rows.collect::<Option<_>>()?));
                }
                _ => words.last_mut()?.push(Part::Other(text)),
            }
        }
        self.room = self.room.checked_sub(1)?;
        words.retain(|word| !word.is_empty());
        Some(Words::Line(words, commas))
    }
}

/// Whether `row` can ever be `index`, which is not so of an `also` row.
pub fn decodes(terms: &Terms, row: TermId, index: usize) -> bool {
    !matches!(terms[row], Term::Row(table, ..) if terms[table].rows[index].mode == Mode::Also)
}
