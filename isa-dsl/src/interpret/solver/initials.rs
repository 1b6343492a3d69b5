//! Which characters a text can begin with, so that most rows of a table are passed over without being tried.

use super::tokens;
use crate::term::{Style, Terms, Text, TextId};

/// A set of ASCII characters in lower case. The bit of the blank says that the text may take no character at all.
#[derive(Clone, Copy, Debug)]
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
pub struct Initials(Vec<Option<Set>>);

impl Initials {
    /// Whether `text` may stand at `at` in `line`.
    #[inline]
    pub fn admits(&mut self, terms: &Terms, text: TextId, line: &[u8], at: usize) -> bool {
        let next = line.get(tokens::skip_blanks(line, at)).map_or(0, |&next| Set::of(&[next]).0);
        self.of(terms, text).0 & (next | Set::EMPTY_TEXT) != 0
    }

    #[inline]
    fn of(&mut self, terms: &Terms, text: TextId) -> Set {
        self.0.get(text.index()).copied().flatten().unwrap_or_else(|| self.find(terms, text))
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
        self.0.resize(terms.text_count(), None);
        self.0[text.index()] = Some(set);
        set
    }
}
