//! Finds, among many texts, the few that a line can be, by the fixed strings that they begin with.

use super::tokens;
use crate::term::{SymbolId, Term, TermId, Terms, Text, TextId};

/// More ways to begin than this are not told apart.
const BEGINNINGS: usize = 16;

/// A trie over the fixed starts of some texts, in lower case and without blanks. The root comes first.
#[derive(Debug)]
pub struct Beginnings(Vec<Node>);

#[derive(Debug, Default)]
struct Node {
    next: Vec<(u8, usize)>,
    /// The starts that end here, each with the number of its text.
    starts: Vec<(String, u32)>,
}

fn letters(text: &[u8]) -> impl Iterator<Item = u8> {
    text.iter().filter(|byte| !byte.is_ascii_whitespace()).map(u8::to_ascii_lowercase)
}

impl Node {
    fn after(&self, letter: u8) -> Option<usize> {
        self.next.iter().find(|(each, _)| *each == letter).map(|(_, node)| *node)
    }
}

impl Beginnings {
    pub fn new(terms: &Terms, texts: impl IntoIterator<Item = Option<TextId>>) -> Self {
        let mut nodes = vec![Node::default()];
        for (text, number) in texts.into_iter().zip(0..) {
            for start in text.map_or_else(Vec::new, |text| starts(terms, text)) {
                let end = letters(start.as_bytes()).fold(0, |node, letter| {
                    nodes[node].after(letter).unwrap_or_else(|| {
                        let new = nodes.len();
                        nodes.push(Node::default());
                        nodes[node].next.push((letter, new));
                        new
                    })
                });
                nodes[end].starts.push((start, number));
            }
        }
        Self(nodes)
    }

    /// The starts that stand at `at` in `line`, shortest first.
    fn found<'a>(&'a self, line: &'a [u8], at: usize) -> impl Iterator<Item = &'a (String, u32)> {
        let mut rest = letters(&line[at..]);
        let path = std::iter::successors(self.0.first(), move |node| Some(&self.0[node.after(rest.next()?)?]));
        path.flat_map(|node| &node.starts).filter(move |(start, _)| tokens::literal(line, at, start).is_ok())
    }

    /// The numbers of the texts that may stand at `at` in `line`, in order.
    pub fn matching(&self, line: &[u8], at: usize) -> Vec<u32> {
        let mut numbers: Vec<u32> = self.found(line, at).map(|(_, number)| *number).collect();
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }

    /// Whether any of the texts may stand at `at` in `line`.
    pub fn any(&self, line: &[u8], at: usize) -> bool {
        self.found(line, at).next().is_some()
    }

    /// The numbers of the texts that may match a line that begins with `word` and a blank.
    pub fn rivals(&self, word: &str) -> Vec<u32> {
        let mut numbers = self.matching(word.as_bytes(), 0);
        let is_longer_word = |start: &str| {
            let rest = start.as_bytes().strip_prefix(word.as_bytes()).unwrap_or_default();
            word.ends_with(|last: char| last.is_ascii_alphanumeric())
                && rest.first().is_some_and(u8::is_ascii_alphanumeric)
        };
        numbers.extend(self.under(word).filter(|(start, _)| !is_longer_word(start)).map(|(_, number)| *number));
        numbers
    }

    /// The numbers of the texts whose first word is `word`, in order.
    pub fn with_word(&self, word: &str) -> Vec<u32> {
        let is_it = |start: &str| start.split_whitespace().next().is_some_and(|first| first.eq_ignore_ascii_case(word));
        let mut numbers: Vec<u32> =
            self.under(word).filter(|(start, _)| is_it(start)).map(|(_, number)| *number).collect();
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }

    /// The starts whose letters begin with those of `word`.
    fn under(&self, word: &str) -> impl Iterator<Item = &(String, u32)> {
        let mut open = Vec::from_iter(letters(word.as_bytes()).try_fold(0, |node, letter| self.0[node].after(letter)));
        let nodes = std::iter::from_fn(move || {
            let node = &self.0[open.pop()?];
            open.extend(node.next.iter().map(|(_, next)| *next));
            Some(node)
        });
        nodes.flat_map(|node| &node.starts)
    }

    /// The length of the longest start that `line` has, unless that is empty.
    pub fn longest(&self, line: &[u8]) -> Option<usize> {
        self.found(line, 0).map(|(start, _)| start.trim().len()).max().filter(|&length| length > 0)
    }

    /// The first word of one of the texts.
    pub fn first_word(&self) -> Option<String> {
        let starts = self.0.iter().flat_map(|node| &node.starts);
        starts.filter_map(|(start, _)| start.split_whitespace().next()).min().map(str::to_owned)
    }
}

/// Fixed strings, one of which `text` begins with.
fn starts(terms: &Terms, text: TextId) -> Vec<String> {
    let mut found: Vec<String> = begin(terms, text, &[]).into_iter().map(|(start, _)| start).collect();
    found.sort_unstable();
    found.dedup();
    found
}

/// As [`starts`], each with whether it is all of the text. `symbols` are the arguments that are fixed.
fn begin(terms: &Terms, text: TextId, symbols: &[Option<i128>]) -> Vec<(String, bool)> {
    let fixed = |term: TermId| match terms[term] {
        Term::Arg(index, _) => symbols.get(index as usize).copied().flatten(),
        _ => terms.as_const(term),
    };
    let anything = || vec![(String::new(), false)];
    match &terms[text] {
        Text::Literal(symbol) => vec![(terms[*symbol].to_owned(), true)],
        Text::Symbol(symbol) => {
            fixed(*symbol).map_or_else(anything, |id| vec![(terms[SymbolId(id as u32)].to_owned(), true)])
        }
        Text::Hole(_, inner) => begin(terms, *inner, symbols),
        Text::Call(body, args) => begin(terms, *body, &args.iter().map(|&arg| fixed(arg)).collect::<Vec<_>>()),
        Text::Default(..) | Text::Warn(..) | Text::Remark(_) => vec![(String::new(), true)],
        Text::Pick(_, cells) if cells.len() <= BEGINNINGS => {
            let mut found: Vec<_> = cells.iter().flat_map(|&cell| begin(terms, cell, symbols)).collect();
            found.sort_unstable();
            found.dedup();
            if found.len() <= BEGINNINGS { found } else { anything() }
        }
        Text::Sequence(parts) => {
            let mut found = vec![(String::new(), true)];
            // The first word is enough to tell texts apart.
            let goes_on = |(start, is_whole): &(String, bool)| *is_whole && !start.trim_start().contains(' ');
            for &part in parts.iter() {
                let next = found.iter().any(goes_on).then(|| begin(terms, part, symbols));
                let Some(next) = next.filter(|next| found.len() == 1 || next.len() == 1) else {
                    return found.into_iter().map(|(start, _)| (start, false)).collect();
                };
                let extend = |before: (String, bool)| match goes_on(&before) {
                    true => next.iter().map(|(after, is_whole)| (before.0.clone() + after, *is_whole)).collect(),
                    false => vec![(before.0, false)],
                };
                found = found.into_iter().flat_map(extend).collect();
            }
            found
        }
        Text::Pick(..) | Text::Number(..) | Text::Label { .. } | Text::Lookup(..) => anything(),
    }
}
