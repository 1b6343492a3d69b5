//! Which characters a text can begin with, so that most rows of a table are passed over without being tried.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::tokens;
use crate::term::{Style, Terms, Text, TextId};

/// A set of ASCII characters in lower case. The bit of the blank says that the text may take no character at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Set(u128);

impl Set {
    const EMPTY_TEXT: u128 = 1 << b' ';
    const ALL: Self = Self(u128::MAX);

    /// Characters past ASCII count as its last.
    fn of(characters: &[u8]) -> Self {
        Self(characters.iter().fold(0, |set, each| set | 1 << each.to_ascii_lowercase().min(127)))
    }
}

/// For each character, a bit for each row of a table whose text may begin with it or be empty.
#[derive(Debug)]
pub struct FirstTable([u64; 128]);

impl FirstTable {
    /// The rows that may stand at `at` in `line`.
    #[inline]
    pub fn rows(&self, line: &[u8], at: usize) -> u64 {
        let next = line.get(tokens::skip_blanks(line, at)).map_or(b' ', |next| next.to_ascii_lowercase().min(127));
        self.0[usize::from(next)]
    }
}

/// The sets found so far, by text, and the tables made of them.
#[derive(Debug, Default)]
pub struct Initials {
    sets: Vec<Option<Set>>,
    tables: FxHashMap<Vec<Set>, Arc<FirstTable>>,
}

impl Initials {
    /// The table for rows with those texts; nothing if there are more than 64.
    pub fn table(&mut self, terms: &Terms, cells: &[TextId]) -> Option<Arc<FirstTable>> {
        let sets: Vec<Set> = (cells.len() <= 64).then(|| cells.iter().map(|&cell| self.of(terms, cell)).collect())?;
        let new = |sets: &Vec<Set>| {
            let admits = |set: &Set, next: usize| u64::from(set.0 & (1 << next | Set::EMPTY_TEXT) != 0);
            let rows = |next| sets.iter().rev().fold(0, |rows, set| rows << 1 | admits(set, next));
            Arc::new(FirstTable(std::array::from_fn(rows)))
        };
        Some(self.tables.entry(sets).or_insert_with_key(new).clone())
    }

    #[inline]
    fn of(&mut self, terms: &Terms, text: TextId) -> Set {
        self.sets.get(text.index()).copied().flatten().unwrap_or_else(|| self.find(terms, text))
    }

    #[cold]
    fn find(&mut self, terms: &Terms, text: TextId) -> Set {
        let set = match &terms[text] {
            Text::Literal(symbol) => Set::of(&[terms[*symbol].trim_start_matches(' ').bytes().next().unwrap_or(b' ')]),
            Text::Number(_, Style::Integer { .. }) => Set::of(b"+-0123456789abcdef"),
            Text::Number(_, Style::Float { .. }) => Set::of(b"+-.0123456789in"),
            Text::Symbol(_) | Text::Label { .. } => Set::ALL,
            Text::Hole(_, inner) | Text::Call(inner, _) => self.of(terms, *inner),
            Text::Pick(_, cells) => Set(cells.iter().fold(0, |set, &cell| set | self.of(terms, cell).0)),
            Text::Sequence(parts) => {
                Set(parts.iter().fold(Set::EMPTY_TEXT, |set, &part| match set & Set::EMPTY_TEXT {
                    0 => set,
                    _ => set & !Set::EMPTY_TEXT | self.of(terms, part).0,
                }))
            }
            Text::Default(..) | Text::Warn(..) | Text::Remark(_) | Text::Lookup(..) => Set(Set::EMPTY_TEXT),
        };
        self.sets.resize(terms.text_count(), None);
        self.sets[text.index()] = Some(set);
        set
    }
}
