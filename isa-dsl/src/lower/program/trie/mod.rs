//! Finds, among many texts, the few that a line can be, by the fixed strings that they begin with.

use std::sync::Arc;

use isa_runtime::__private::encoder::program::{Start, Trie};
use isa_runtime::__private::encoder::tokens;
use rustc_hash::FxHashMap;

use super::Lowering;
use crate::term::{Style, SymbolId, Term, TermId, Terms, Text, TextId};

/// More ways to begin than this are not told apart.
const BEGINNINGS: usize = 16;
/// More texts than this that begin alike are told apart by the strings that follow.
const CROWD: usize = 64;

#[cfg(feature = "traces")]
mod pattern;

#[cfg(feature = "traces")]
pub use pattern::{Gap, Pattern};

/// A trie over the fixed starts of some texts, in lower case and without blanks. The root comes first.
#[derive(Debug)]
pub struct PrefixTrie(Vec<Node>);

#[derive(Debug, Default)]
struct Node {
    next: Vec<(u8, usize)>,
    /// The starts that end here, each with the number of its text.
    starts: Vec<(String, u32)>,
    /// For a crowd, a trie of the rarest string that each text must have. Its numbers are indexes into `starts`.
    crowd: Option<PrefixTrie>,
    /// And for each of its texts, the number that must follow that string, if one must.
    constants: Vec<Option<Constant>>,
}

/// A number that a text always has, and how it is written.
type Constant = (i128, Style);

/// A string that every line of a text has, and what follows it.
type Required = (String, Option<Constant>);

fn letters(text: &[u8]) -> impl Iterator<Item = u8> {
    text.iter().filter(|byte| !byte.is_ascii_whitespace()).map(u8::to_ascii_lowercase)
}

impl Node {
    fn after(&self, letter: u8) -> Option<usize> {
        self.next.iter().find(|(each, _)| *each == letter).map(|(_, node)| *node)
    }
}

impl PrefixTrie {
    /// The trie of `texts`, which are numbered from 0.
    pub fn new(terms: &Terms, texts: impl IntoIterator<Item = Option<TextId>>) -> Self {
        let (texts, mut trie) = (Vec::from_iter(texts), Self(vec![Node::default()]));
        for (text, number) in texts.iter().zip(0..) {
            text.iter().flat_map(|&text| starts(terms, text)).for_each(|start| trie.add(start, number));
        }
        for node in trie.0.iter_mut().filter(|node| node.starts.len() > CROWD) {
            let crowd = node.starts.iter().filter_map(|(_, number)| texts[*number as usize]);
            let mut own = Self(vec![Node::default()]);
            for ((string, constant), index) in rarest(terms, crowd).into_iter().zip(0..) {
                own.add(string, index);
                node.constants.push(constant);
            }
            node.crowd = Some(own);
        }
        trie
    }

    fn add(&mut self, start: String, number: u32) {
        let nodes = &mut self.0;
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

    /// The nodes of the strings that the letters of `text` begin with, shortest first.
    #[inline]
    fn path<'a>(&'a self, text: &'a [u8]) -> impl Iterator<Item = &'a Node> {
        let mut rest = letters(text);
        std::iter::successors(self.0.first(), move |node| Some(&self.0[node.after(rest.next()?)?]))
    }

    /// Adds it to the program, and gives its root.
    pub(super) fn write(self: Arc<Self>, lowering: &mut Lowering) -> u32 {
        let root = self.write_with(lowering, None);
        lowering.written_tries.insert(root, self);
        root
    }

    /// For the trie of a crowd, `crowded` are the starts that its numbers stand for.
    fn write_with(&self, lowering: &mut Lowering, crowded: Option<&[(String, u32)]>) -> u32 {
        // A node comes after the one that leads to it, and is written before.
        let (mut records, empty) = (vec![0; self.0.len()], lowering.shared_list(&[]));
        for (index, node) in self.0.iter().enumerate().rev() {
            let starts = node.starts.iter().map(|own| crowded.map_or(own, |starts| &starts[own.1 as usize]));
            let starts = starts.flat_map(|(start, row)| {
                let [at, len] = lowering.string(start);
                Start { row: *row, at, len }.words()
            });
            let edges = node.next.iter().flat_map(|&(letter, next)| [letter.into(), records[next]]);
            // No two nodes have the same list, unless it is empty.
            let lists = [edges.collect(), Vec::from_iter(starts)];
            let [edges, starts] = lists.map(|list| if list.is_empty() { empty } else { lowering.list(&list) });
            let crowd = node.crowd.as_ref().map_or(0, |crowd| crowd.write_with(lowering, Some(&node.starts)));
            records[index] = lowering.push(&Trie { edges, starts, crowd }.words());
        }
        records[0]
    }

    /// Whether any of the texts may stand at `at` in `line`.
    pub fn any(&self, line: &[u8], at: usize) -> bool {
        self.path(&line[at..]).any(|node| node.starts.iter().any(|(start, _)| tokens::literal(line, at, start).is_ok()))
    }

    /// The numbers of the texts that may match a line that begins with `start`.
    pub fn compatible<'a>(&'a self, start: &'a str) -> impl Iterator<Item = u32> {
        let shorter = self.path(start.as_bytes()).take(letters(start.as_bytes()).count()).flat_map(|node| &node.starts);
        // A line departs from a string for good only before its own end.
        let may_match = |(own, _): &&(String, u32)| {
            tokens::literal(start.as_bytes(), 0, own).err().is_none_or(|(at, _)| at >= start.trim_end().len())
        };
        shorter.chain(self.under(start)).filter(may_match).map(|(_, number)| *number)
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
        let starts = self.path(line).flat_map(|node| &node.starts);
        let found = starts.filter(|(start, _)| tokens::literal(line, 0, start).is_ok());
        found.map(|(start, _)| start.trim().len()).max().filter(|&length| length > 0)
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

/// The value of `term`, if it is a number or one of the fixed arguments `symbols`.
fn fixed(terms: &Terms, term: TermId, symbols: &[Option<i128>]) -> Option<i128> {
    match terms[term] {
        Term::Arg(index, _) => symbols.get(index as usize).copied().flatten(),
        _ => terms.as_const(term),
    }
}

/// For each of `texts`, what it must have that the fewest others must. A string that tells it apart needs no number.
fn rarest(terms: &Terms, texts: impl Iterator<Item = TextId>) -> Vec<Required> {
    let required = |text| {
        let mut found = vec![Required::default()];
        add_required(terms, text, &[], &mut found);
        found.retain(|(string, _)| !string.is_empty());
        found
    };
    let (all, mut counts) =
        (Vec::from_iter(texts.map(required)), FxHashMap::<(&str, Option<Constant>), usize>::default());
    for (string, constant) in all.iter().flatten() {
        *counts.entry((string, None)).or_default() += 1;
        *counts.entry((string, *constant)).or_default() += usize::from(constant.is_some());
    }
    let rank =
        |(string, constant): &&Required| (counts[&(&**string, None)].min(CROWD), counts[&(&**string, *constant)]);
    all.iter().map(|own| own.iter().min_by_key(rank).cloned().unwrap_or_default()).collect()
}

/// Adds what every line of `text` has. The last of `found` is the one that it goes on.
fn add_required(terms: &Terms, text: TextId, symbols: &[Option<i128>], found: &mut Vec<Required>) {
    let mut go_on = |symbol: SymbolId| found.last_mut().into_iter().for_each(|(last, _)| last.push_str(&terms[symbol]));
    match &terms[text] {
        Text::Literal(symbol) => go_on(*symbol),
        Text::Symbol(symbol) if let Some(id) = fixed(terms, *symbol, symbols) => go_on(SymbolId(id as u32)),
        &Text::Number(term, style @ Style::Integer { .. }) if let Some(number) = fixed(terms, term, symbols) => {
            found.last_mut().into_iter().for_each(|(_, constant)| *constant = Some((number, style)));
            found.push(Required::default());
        }
        Text::Hole(_, inner) => add_required(terms, *inner, symbols, found),
        Text::Pick(_, cells) if let [only] = cells[..] => add_required(terms, only, symbols, found),
        Text::Sequence(parts) => parts.iter().for_each(|&part| add_required(terms, part, symbols, found)),
        Text::Call(body, args) => {
            let inner: Vec<Option<i128>> = args.iter().map(|&arg| fixed(terms, arg, symbols)).collect();
            add_required(terms, *body, &inner, found);
        }
        _ => found.push(Required::default()),
    }
}

/// As [`starts`], each with whether it is all of the text. `symbols` are the arguments that are fixed.
fn begin(terms: &Terms, text: TextId, symbols: &[Option<i128>]) -> Vec<(String, bool)> {
    let fixed = |term| fixed(terms, term, symbols);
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
