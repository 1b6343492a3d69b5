//! What a text can be like, whatever the bits: enough to tell where a line can be cut into phrases.

use isa_runtime::__private::encoder::tokens;
use rustc_hash::FxHashMap;

use crate::term::{Reads, Style, SymbolId, Term, TermId, Terms, Text, TextId};

/// A text with more ways to print than this is worth cutting, and smaller ones are joined up to this.
pub const WAYS: u32 = 32;

/// The calls that a text lies within, as far as they matter to the strings that it prints. 0 is none.
pub type Calls = u32;

/// Finds the strings that are passed to a text as arguments, without expanding its calls.
#[derive(Debug, Default)]
pub struct Strings {
    /// Each call, and those that it lies within.
    calls: Vec<(TextId, Calls)>,
    numbers: FxHashMap<(TextId, Calls), Calls>,
    takes_strings: FxHashMap<TextId, bool>,
}

impl Strings {
    /// The calls that the body of `call` lies within.
    pub fn enter(&mut self, call: TextId, outer: Calls) -> Calls {
        *self.numbers.entry((call, outer)).or_insert_with(|| {
            self.calls.push((call, outer));
            self.calls.len() as Calls
        })
    }

    /// `calls`, or none if they make no difference to `text`.
    pub fn relevant(&mut self, terms: &Terms, text: TextId, calls: Calls) -> Calls {
        if calls != 0 && self.takes_strings(terms, text) { calls } else { 0 }
    }

    fn takes_strings(&mut self, terms: &Terms, text: TextId) -> bool {
        if !terms.text_facts(text).reads.any(Reads::ARGS) {
            return false;
        }
        self.takes_strings.get(&text).copied().unwrap_or_else(|| {
            let inner = terms[text].parts().1;
            let takes = matches!(terms[text], Text::Symbol(_)) || inner.iter().any(|&part| self.takes_strings(terms, part));
            self.takes_strings.insert(text, takes);
            takes
        })
    }

    /// All strings that `term` can be; nothing if they are not known.
    pub fn of(&self, terms: &Terms, term: TermId, calls: Calls) -> Option<Vec<SymbolId>> {
        let all = |parts: &[TermId]| parts.iter().map(|&part| self.of(terms, part, calls)).collect::<Option<Vec<_>>>();
        match &terms[term] {
            Term::None => Some(Vec::new()),
            &Term::Const(symbol) => Some(vec![SymbolId(symbol as u32)]),
            Term::Pick(_, cells) => Some(all(cells)?.concat()),
            &Term::Or(a, b) => Some(all(&[a, b])?.concat()),
            &Term::Arg(index, _) => {
                let (call, outer) = *self.calls.get((calls as usize).checked_sub(1)?)?;
                let Text::Call(_, args) = &terms[call] else { return None };
                self.of(terms, *args.get(index as usize)?, outer)
            }
            _ => None,
        }
    }
}

/// What holds for everything that a text can match.
#[derive(Clone, Copy, Debug, Default)]
pub struct Outline {
    /// Its FIRST set: a bit for each ASCII character, in lower case, that can be its first but for blanks.
    first: u128,
    /// Whether it can be no more than blanks, and whether it can be nothing at all.
    pub may_be_blank: bool,
    pub may_be_empty: bool,
    /// Whether its first character can be one that would go on a word or number before it.
    pub may_cling: bool,
    pub may_end_in_blank: bool,
    /// In how many ways it prints, if all numbers count as one.
    pub ways: u32,
    /// Whether a format in it reads a slot or pool by name.
    pub reads_bundle: bool,
    /// Whether it can be cut between two parts that each print in several ways.
    pub has_cut: bool,
}

/// The set of `characters`. Those past ASCII count as its last.
pub fn set_of(characters: &[u8]) -> u128 {
    characters.iter().fold(0, |set, each| set | 1 << each.to_ascii_lowercase().min(127))
}

impl Outline {
    pub const EMPTY: Self = Self::of_token(0, false).or_empty();

    const fn of_token(first: u128, may_cling: bool) -> Self {
        let (may_be_blank, may_be_empty, may_end_in_blank) = (false, false, false);
        Self { first, may_be_blank, may_be_empty, may_cling, may_end_in_blank, ways: 1, reads_bundle: false, has_cut: false }
    }

    const fn or_empty(self) -> Self {
        Self { may_be_blank: true, may_be_empty: true, ..self }
    }

    fn of_string(string: &str) -> Self {
        let (bytes, letters) = (string.as_bytes(), string.trim_start_matches(' ').as_bytes());
        let may_cling = bytes.first().is_some_and(|&first| tokens::is_word(first) || b"+-".contains(&first));
        Self {
            may_be_blank: letters.is_empty(),
            may_be_empty: bytes.is_empty(),
            may_end_in_blank: string.ends_with(' '),
            ..Self::of_token(set_of(&letters[..letters.len().min(1)]), may_cling)
        }
    }

    /// It, and then `next`.
    pub fn then(self, next: Self) -> Self {
        Self {
            first: self.first | if self.may_be_blank { next.first } else { 0 },
            may_be_blank: self.may_be_blank && next.may_be_blank,
            may_be_empty: self.may_be_empty && next.may_be_empty,
            may_cling: self.may_cling || self.may_be_empty && next.may_cling,
            may_end_in_blank: next.may_end_in_blank || next.may_be_empty && self.may_end_in_blank,
            ways: self.ways.saturating_mul(next.ways),
            reads_bundle: self.reads_bundle || next.reads_bundle,
            has_cut: self.has_cut || next.has_cut,
        }
    }

    fn or(self, other: Self) -> Self {
        Self {
            first: self.first | other.first,
            may_be_blank: self.may_be_blank || other.may_be_blank,
            may_be_empty: self.may_be_empty || other.may_be_empty,
            may_cling: self.may_cling || other.may_cling,
            may_end_in_blank: self.may_end_in_blank || other.may_end_in_blank,
            ways: self.ways.saturating_add(other.ways),
            reads_bundle: self.reads_bundle || other.reads_bundle,
            has_cut: false,
        }
    }

    /// Whether it is a row that is worth cutting, and that no row in `earlier` can begin like.
    fn opens_after(self, earlier: Self) -> bool {
        self.ways > WAYS && self.has_cut && !self.may_be_blank && !earlier.may_be_blank && earlier.first & self.first == 0
    }
}

/// The outlines found so far.
#[derive(Debug, Default)]
pub struct Outlines {
    pub strings: Strings,
    known: FxHashMap<(TextId, Calls), Outline>,
}

impl Outlines {
    pub fn of(&mut self, terms: &Terms, text: TextId) -> Outline {
        self.within(terms, text, 0)
    }

    /// Whether row `index` of a choice among `cells` is to be cut into phrases.
    pub fn opens(&mut self, terms: &Terms, cells: &[TextId], index: usize) -> bool {
        let earlier = cells[..index].iter().fold(Outline::default(), |all, &cell| all.or(self.of(terms, cell)));
        self.of(terms, cells[index]).opens_after(earlier)
    }

    fn within(&mut self, terms: &Terms, text: TextId, calls: Calls) -> Outline {
        let calls = self.strings.relevant(terms, text, calls);
        if let Some(&known) = self.known.get(&(text, calls)) {
            return known;
        }
        let outline = match &terms[text] {
            Text::Literal(symbol) => return Outline::of_string(&terms[*symbol]),
            Text::Symbol(term) => match self.strings.of(terms, *term, calls) {
                Some(all) => all.iter().fold(Outline::default(), |all, &each| all.or(Outline::of_string(&terms[each]))),
                None => Outline { may_end_in_blank: true, ..Outline::of_token(u128::MAX, true).or_empty() },
            },
            Text::Number(_, Style::Integer { .. }) => Outline::of_token(set_of(b"+-0123456789abcdef"), true),
            Text::Number(_, Style::Float { .. }) => Outline::of_token(set_of(b"+-.0123456789in"), true),
            Text::Label { .. } => Outline::of_token(u128::MAX, true),
            Text::Hole(_, inner) => self.within(terms, *inner, calls),
            Text::Call(body, _) => {
                let inner = self.strings.enter(text, calls);
                let outline = self.within(terms, *body, inner);
                let reads_bundle = terms.text_facts(*body).reads.any(Reads::SLOT | Reads::POOL);
                Outline { reads_bundle, ..outline }
            }
            Text::Pick(_, cells) => cells.iter().fold(Outline::default(), |earlier, &cell| {
                let cell = self.within(terms, cell, calls);
                Outline { has_cut: earlier.has_cut || cell.opens_after(earlier), ..earlier.or(cell) }
            }),
            Text::Sequence(parts) => {
                let parts: Vec<Outline> = parts.iter().map(|&part| self.within(terms, part, calls)).collect();
                let joined = |parts: &[Outline]| parts.iter().fold(Outline::EMPTY, |all, &part| all.then(part));
                let is_cut = |at: usize| {
                    let (before, after) = (joined(&parts[..at]), joined(&parts[at..]));
                    before.ways > 1 && after.ways > 1 && !after.may_cling
                };
                let whole = joined(&parts);
                Outline { has_cut: whole.has_cut || (1..parts.len()).any(is_cut), ..whole }
            }
            Text::Default(..) | Text::Warn(..) | Text::Remark(_) | Text::Lookup(..) => Outline::EMPTY,
        };
        self.known.insert((text, calls), outline);
        outline
    }
}
