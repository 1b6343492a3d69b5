//! Stretches of a description, compared without regard to spacing, radix or new names.

use rustc_hash::FxHashSet;

use crate::notation::number;

/// Pairs of an old and a new name.
#[derive(Default)]
pub struct Renames(FxHashSet<(String, String)>);

impl Renames {
    pub fn add(&mut self, old: &str, new: &str) {
        if old != new {
            self.0.insert((old.to_owned(), new.to_owned()));
        }
    }

    fn same(&self, old: &String, new: &String) -> bool {
        old == new || !self.0.is_empty() && self.0.contains(&(old.clone(), new.clone()))
    }
}

/// Part of a line.
#[derive(Clone, Debug, Default)]
pub struct Phrase {
    /// On one line, without comments.
    pub shown: String,
    tokens: Vec<String>,
    /// What it comes to, where the model tells. Phrases that agree in this are the same however they are written.
    meaning: Option<String>,
}

impl Phrase {
    /// `source` up to the end of its first statement.
    pub fn new(source: &str) -> Self {
        let mut phrase = Self::default();
        let (mut rest, mut depth) = (source, 0usize);
        while let Some(first) = rest.chars().next() {
            let length = match first {
                '\n' | ';' | '{' | '}' if depth == 0 => break,
                '/' if rest.starts_with("//") => rest.find('\n').unwrap_or(rest.len()),
                _ if first.is_whitespace() => {
                    if !phrase.shown.is_empty() && !phrase.shown.ends_with(' ') {
                        phrase.shown.push(' ');
                    }
                    first.len_utf8()
                }
                _ => {
                    depth = (depth + usize::from(first == '(')).saturating_sub(usize::from(first == ')'));
                    let length = if first == '"' { phrase.string(rest) } else { phrase.token(rest) };
                    phrase.shown.push_str(&rest[..length]);
                    length
                }
            };
            rest = &rest[length..];
        }
        phrase.shown.truncate(phrase.shown.trim_end().len());
        phrase
    }

    pub fn with_meaning(self, meaning: Option<String>) -> Self {
        Self { meaning, ..self }
    }

    /// Takes the word or sign that starts `text`, and gives its length.
    fn token(&mut self, text: &str) -> usize {
        let word = text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len());
        let token = &text[..word.max(text.chars().next().map_or(0, char::len_utf8))];
        self.tokens.push(number(token).map_or_else(|| token.to_owned(), |number| number.to_string()));
        token.len()
    }

    /// Takes the string that starts `text`, and gives its length. Only its holes can hold names.
    fn string(&mut self, text: &str) -> usize {
        let (mut at, mut in_hole) = (1, false);
        let mut literal = String::from('"');
        while let Some(next) = text[at..].chars().next() {
            let rest = &text[at..];
            let mut length = next.len_utf8();
            match next {
                '"' => break,
                '\\' => {
                    length += rest[1..].chars().next().map_or(0, char::len_utf8);
                    literal.push_str(&rest[..length]);
                }
                '{' if !in_hole && rest.starts_with("{{") => {
                    length = 2;
                    literal.push_str("{{");
                }
                '{' => {
                    in_hole = true;
                    self.tokens.push(std::mem::replace(&mut literal, String::from('"')));
                }
                // A style is no expression: `02x` is not `2x`.
                '}' | ':' if in_hole => {
                    in_hole = false;
                    literal.push(next);
                }
                ' ' if in_hole || literal.ends_with(' ') => {}
                _ if in_hole => length = self.token(rest),
                _ => literal.push(next),
            }
            at += length;
        }
        self.tokens.push(literal);
        text.len().min(at + 1)
    }

    /// Whether `new` says what this says.
    pub fn means(&self, new: &Self, renames: &Renames) -> bool {
        self.meaning.is_some() && self.meaning == new.meaning
            || self.tokens.len() == new.tokens.len()
                && self.tokens.iter().zip(&new.tokens).all(|(old, new)| renames.same(old, new))
    }

    /// Equal for phrases that are written alike.
    pub fn spelling(&self) -> String {
        self.tokens.join(" ")
    }

    /// Equal for phrases that come to the same.
    pub fn key(&self) -> String {
        self.meaning.clone().unwrap_or_else(|| self.spelling())
    }
}
