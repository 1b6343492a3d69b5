//! FIRST sets: which characters a text can begin with, so that most rows of a table are passed over without being tried.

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

/// The sets found so far, by text.
#[derive(Debug, Default)]
pub struct FirstSets {
    sets: Vec<Option<Set>>,
}

impl FirstSets {
    /// The words that `first` of a choice points to, for rows with those texts; nothing if there are more than 64.
    pub fn table(&mut self, terms: &Terms, cells: &[TextId]) -> Option<Vec<u32>> {
        let sets: Vec<Set> = (cells.len() <= 64).then(|| cells.iter().map(|&cell| self.of(terms, cell)).collect())?;
        let (any, mut classes, mut table) = (sets.iter().fold(0, |any, set| any | set.0), Vec::new(), vec![0; 32]);
        let rows_for = |next: u128| {
            sets.iter().rev().fold(0, |rows, set| rows << 1 | u64::from(set.0 & (next | Set::EMPTY_TEXT) != 0))
        };
        let for_others = rows_for(0);
        for next in 0..128 {
            let rows = if any >> next & 1 == 1 { rows_for(1 << next) } else { for_others };
            let class = classes.iter().position(|each| *each == rows).unwrap_or_else(|| {
                classes.push(rows);
                classes.len() - 1
            });
            table[next / 4] |= (class as u32) << (next % 4 * 8);
        }
        table.extend(classes.into_iter().flat_map(|rows| [rows as u32, (rows >> 32) as u32]));
        Some(table)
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
