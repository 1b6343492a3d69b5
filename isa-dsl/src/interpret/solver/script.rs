//! Texts as flat lists of elements, which the parser runs through with no calls to expand and no nesting to track.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Solver;
use super::beginnings::Beginnings;
use super::expand::Site;
use super::initials::FirstTable;
use crate::term::{Style, SymbolId, Term, TermId, Text, TextId};

/// Where an element stands in [`Scripts::elements`].
pub type Address = u32;

/// The script that matches nothing and ends at once.
pub const EMPTY: Address = 0;

/// One step of matching a line. Those without a comment are the [`Text`] of the same name.
#[derive(Clone, Copy, Debug)]
pub enum Element {
    /// The end of a script: matching goes on where the innermost frame says.
    End,
    Literal(SymbolId),
    Symbol(TermId),
    Number(TermId, Style),
    Label(TextId),
    /// That one of [`Scripts::choices`].
    Choice(u32),
    /// An operand and its script. Only the scripts that explain a failure have these.
    Hole(TextId, Address),
    /// A call, whose format may have rules to name. Likewise.
    Rules(TextId),
    /// With whether it takes a task, as its target is more than bits of an entry.
    Default(TermId, TermId, bool),
    Warn(TermId, SymbolId),
}

/// How the rows that a line may go on with are found.
#[derive(Clone, Debug)]
pub enum Lookahead {
    Character(Arc<FirstTable>),
    /// For more rows than a [`FirstTable`] holds.
    Prefix(Arc<Beginnings>),
}

/// A [`Text::Pick`].
#[derive(Debug)]
pub struct Choice {
    pub row: TermId,
    pub lookahead: Lookahead,
    pub alternatives: Vec<Alternative>,
    site: Site,
    keeps_holes: bool,
}

/// The text of one row.
#[derive(Clone, Copy, Debug)]
pub enum Alternative {
    Literal(SymbolId),
    Script(Address),
    /// It has not been tried yet.
    Pending(TextId),
}

/// A text, where it stands, and whether its operands are marked.
type Key = (TextId, Site, bool);

#[derive(Debug)]
pub struct Scripts {
    pub elements: Vec<Element>,
    pub choices: Vec<Choice>,
    addresses: FxHashMap<Key, Address>,
    choice_numbers: FxHashMap<Key, u32>,
    tries: FxHashMap<Arc<[TextId]>, Arc<Beginnings>>,
}

impl Default for Scripts {
    fn default() -> Self {
        let (addresses, choice_numbers, tries) = Default::default();
        Self { elements: vec![Element::End], choices: Vec::new(), addresses, choice_numbers, tries }
    }
}

impl Solver<'_> {
    fn key(&self, text: TextId, site: Site, keeps_holes: bool) -> Key {
        (text, site.relevant_to(self.terms.text_facts(text).reads), keeps_holes)
    }

    /// The script of `text`.
    pub(super) fn script(&mut self, text: TextId, site: Site, keeps_holes: bool) -> Address {
        let key = self.key(text, site, keeps_holes);
        if let Some(&address) = self.scripts.addresses.get(&key) {
            return address;
        }
        let mut elements = Vec::new();
        self.flatten(key, &mut elements);
        let address = self.scripts.elements.len() as Address;
        self.scripts.elements.extend(elements.into_iter().chain([Element::End]));
        self.scripts.addresses.insert(key, address);
        address
    }

    /// Row `index` of a choice, with its script made.
    #[cold]
    pub(super) fn new_alternative(&mut self, choice: u32, index: u32, text: TextId) -> Address {
        let Choice { site, keeps_holes, .. } = self.scripts.choices[choice as usize];
        let address = self.script(text, site, keeps_holes);
        self.scripts.choices[choice as usize].alternatives[index as usize] = Alternative::Script(address);
        address
    }

    fn flatten(&mut self, (text, site, keeps_holes): Key, elements: &mut Vec<Element>) {
        let element = match self.terms[text].clone() {
            Text::Sequence(parts) => {
                return parts.iter().for_each(|&part| self.flatten((part, site, keeps_holes), elements));
            }
            Text::Call(..) => {
                elements.extend(keeps_holes.then_some(Element::Rules(text)));
                let body = self.expand(text, site);
                return self.flatten((body, site, keeps_holes), elements);
            }
            Text::Hole(_, inner) if !keeps_holes => return self.flatten((inner, site, keeps_holes), elements),
            Text::Remark(_) | Text::Lookup(..) => return,
            Text::Hole(_, inner) => Element::Hole(text, self.script(inner, site, keeps_holes)),
            Text::Literal(symbol) => Element::Literal(symbol),
            Text::Symbol(term) => Element::Symbol(term),
            Text::Number(term, style) => Element::Number(term, style),
            Text::Label { .. } => Element::Label(text),
            Text::Pick(row, cells) => Element::Choice(self.choice(self.key(text, site, keeps_holes), row, &cells)),
            Text::Default(target, value) => {
                let is_entry = |word| matches!(self.terms[word], Term::Entry(..));
                Element::Default(target, value, !matches!(self.terms[target], Term::Gather(word, _) if is_entry(word)))
            }
            Text::Warn(condition, message) => Element::Warn(condition, message),
        };
        elements.push(element);
    }

    fn choice(&mut self, key: Key, row: TermId, cells: &Arc<[TextId]>) -> u32 {
        if let Some(&number) = self.scripts.choice_numbers.get(&key) {
            return number;
        }
        let terms = &self.terms;
        let lookahead = self.initials.table(terms, cells).map(Lookahead::Character).unwrap_or_else(|| {
            let new = || Arc::new(Beginnings::new(terms, cells.iter().copied().map(Some)));
            Lookahead::Prefix(self.scripts.tries.entry(cells.clone()).or_insert_with(new).clone())
        });
        let alternative = |&cell: &TextId| match terms[cell] {
            Text::Literal(symbol) => Alternative::Literal(symbol),
            _ => Alternative::Pending(cell),
        };
        let (number, alternatives) = (self.scripts.choices.len() as u32, cells.iter().map(alternative).collect());
        self.scripts.choices.push(Choice { row, lookahead, alternatives, site: key.1, keeps_holes: key.2 });
        self.scripts.choice_numbers.insert(key, number);
        number
    }
}
