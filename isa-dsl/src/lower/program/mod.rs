//! Writes the encode program, which the runtime's encoder runs.
//!
//! The interpreter has it written a part at a time, as lines need them, and generated code gets all of it. Texts
//! become *scripts*, which are the same wherever in a bundle a line stands. Terms become *nodes*, which are not: each
//! [`Site`] has its own, with the array index and the lengths put in, so that two lines which mean the same bits of
//! the bundle also have the same node.

mod catalog;
mod first;
mod nodes;
mod phrases;
mod rules;
mod scripts;
mod shapes;
mod trie;

use std::sync::Arc;

pub use catalog::Catalog;
use isa_runtime::__private::encoder::Need;
use isa_runtime::__private::encoder::program::{self, BY_SITE, Element, Program, Step, Word};
pub use phrases::Piece;
use rustc_hash::FxHashMap;
pub use shapes::{Shape, ShapeKey};
pub use trie::PrefixTrie;
#[cfg(feature = "traces")]
pub use trie::{Gap, Pattern};

use crate::model::{FormatId, Model, UnitId};
use crate::term::{Reads, Substitution, TableId, TermId, Terms, TextId};

/// A line of a word or bundle: that one of the unit's lines, or else the opening one.
pub type LineId = (UnitId, Option<usize>);

/// Where a line stands: the entry of its slot, and which lengths the arrays have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Site {
    /// The entry.
    pub index: u32,
    /// Which of the sets of lengths that shapes have; nothing where they do not matter.
    pub lens: Option<u32>,
}

/// What has been written for one line.
#[derive(Debug)]
struct Scope {
    line: LineId,
    /// Whether its slot is an array. If not, its scripts have 0 in the place of the index.
    is_array: bool,
    reads_len: bool,
    /// Its script, without and with the elements that only messages need; 0 until it is written.
    scripts: [u32; 2],
    /// The terms of its scripts that depend on the site, and where each stands in this list.
    slots: Vec<TermId>,
    slot_numbers: FxHashMap<TermId, u32>,
    sites: FxHashMap<Site, u32>,
    /// The calls in its scripts.
    calls: Vec<TextId>,
}

/// An encode program in the making.
pub struct Lowering<'m> {
    model: &'m Model,
    /// The model's terms, and those that they become in each line and at each site.
    pub terms: Terms,
    words: Vec<Word>,
    text: String,
    strings: FxHashMap<Box<str>, u32>,
    /// Numbers, and other words that many records share, with where they stand.
    shared: FxHashMap<Box<[u32]>, u32>,
    /// By term, its node; 0 until it is written.
    nodes: Vec<u32>,
    terms_of_nodes: FxHashMap<u32, TermId>,
    tables: FxHashMap<TableId, u32>,
    scopes: Vec<Scope>,
    scope_numbers: FxHashMap<LineId, usize>,
    /// By the record of a site: its scope, and what it is.
    sites: FxHashMap<u32, (usize, Site)>,
    substitutions: FxHashMap<Site, Substitution>,
    replacements: FxHashMap<[(TermId, TermId); 2], Substitution>,
    scripts: scripts::Scripts,
    shapes: shapes::Shapes,
    tries: FxHashMap<FormatId, Arc<PrefixTrie>>,
    /// By the record of its root.
    pub written_tries: FxHashMap<u32, Arc<PrefixTrie>>,
    /// The formats that have each text, once that is asked.
    owners: Option<FxHashMap<TextId, Vec<FormatId>>>,
}

impl<'m> Lowering<'m> {
    /// A program that has only the stores of `model`.
    pub fn new(model: &'m Model) -> Self {
        let mut this = Self {
            model,
            terms: model.terms.clone(),
            words: Vec::new(),
            text: String::new(),
            strings: FxHashMap::default(),
            shared: FxHashMap::default(),
            nodes: Vec::new(),
            terms_of_nodes: FxHashMap::default(),
            replacements: FxHashMap::default(),
            tables: FxHashMap::default(),
            scopes: Vec::new(),
            scope_numbers: FxHashMap::default(),
            sites: FxHashMap::default(),
            substitutions: FxHashMap::default(),
            scripts: scripts::Scripts::default(),
            shapes: shapes::Shapes::default(),
            tries: FxHashMap::default(),
            written_tries: FxHashMap::default(),
            owners: None,
        };
        this.push(&Element { step: Step::End as u32, a: 0, b: 0 }.words());
        let stores = model.stores.iter().zip(0..).flat_map(|(store, id)| {
            let shape = model.terms[crate::term::StoreId(id)];
            let kind = match (shape.global, store.has_ops) {
                (true, _) => program::Store::GLOBAL,
                (_, true) => program::Store::OPS,
                _ => 0,
            };
            program::Store { width: shape.width, count: shape.count, kind }.words()
        });
        this.list(&stores.collect::<Vec<_>>());
        this
    }

    /// What it is the program of.
    pub fn model(&self) -> &'m Model {
        self.model
    }

    /// All that has been written.
    #[inline]
    pub fn program(&self) -> Program<'_> {
        Program { words: &self.words, text: &self.text }
    }

    /// Adds `words`, and gives the index of the first.
    pub fn push(&mut self, words: &[u32]) -> u32 {
        self.words.extend(words.iter().map(|word| word.to_le_bytes()));
        (self.words.len() - words.len()) as u32
    }

    /// Adds a list of `words`.
    pub fn list(&mut self, words: &[u32]) -> u32 {
        let at = self.push(&[words.len() as u32]);
        self.push(words);
        at
    }

    /// As [`Self::push`], unless the same words have been added in this way before.
    fn share(&mut self, words: &[u32]) -> u32 {
        self.shared.get(words).copied().unwrap_or_else(|| {
            let at = self.push(words);
            self.shared.insert(words.into(), at);
            at
        })
    }

    fn shared_list(&mut self, words: &[u32]) -> u32 {
        self.share(&[&[words.len() as u32], words].concat())
    }

    fn numbers<const N: usize>(&mut self, numbers: [u128; N]) -> u32 {
        self.share(numbers.map(|number| [0, 32, 64, 96].map(|low| (number >> low) as u32)).as_flattened())
    }

    fn set(&mut self, at: u32, word: u32) {
        self.words[at as usize] = word.to_le_bytes();
    }

    /// Where `string` starts in the program's text, and its length.
    pub fn string(&mut self, string: &str) -> [u32; 2] {
        let at = self.strings.get(string).copied().unwrap_or_else(|| {
            self.strings.insert(string.into(), self.text.len() as u32);
            self.text.push_str(string);
            (self.text.len() - string.len()) as u32
        });
        [at, string.len() as u32]
    }

    fn scope(&mut self, line: LineId) -> usize {
        *self.scope_numbers.entry(line).or_insert_with(|| {
            let (model, unit) = (self.model, &self.model[line.0]);
            let word = line.1.map(|line| &unit.lines[line]);
            let text = model.text_of_line(line);
            self.scopes.push(Scope {
                line,
                is_array: word.is_some_and(|word| model.terms[word.store].count > 1),
                reads_len: text.is_some_and(|text| model.terms.text_facts(text).reads.any(Reads::LEN)),
                scripts: [0; 2],
                slots: Vec::new(),
                slot_numbers: FxHashMap::default(),
                sites: FxHashMap::default(),
                calls: Vec::new(),
            });
            self.scopes.len() - 1
        })
    }

    /// The script of a line and the record of its site. With `has_detail`, the script marks operands and formats.
    pub fn line(&mut self, line: LineId, site: Site, has_detail: bool) -> (u32, u32) {
        let number = self.scope(line);
        if self.scopes[number].scripts[usize::from(has_detail)] == 0 {
            self.scopes[number].scripts[usize::from(has_detail)] = self.line_script(number, has_detail);
        }
        (self.scopes[number].scripts[usize::from(has_detail)], self.site_record(number, site))
    }

    fn site_record(&mut self, number: usize, site: Site) -> u32 {
        let scope = &self.scopes[number];
        let site = Site { lens: site.lens.filter(|_| scope.reads_len), ..site };
        scope.sites.get(&site).copied().unwrap_or_else(|| {
            let terms = self.shared_list(&[]);
            let record = self.push(&program::Site { terms }.words());
            self.scopes[number].sites.insert(site, record);
            self.sites.insert(record, (number, site));
            record
        })
    }

    /// How an element of a script of `scope` names `term`.
    fn term_in(&mut self, scope: usize, term: TermId) -> u32 {
        if !self.terms.facts(term).reads.any(Reads::INDEX | Reads::LEN) {
            return self.node(term);
        }
        let Scope { slots, slot_numbers, .. } = &mut self.scopes[scope];
        let new = || {
            slots.push(term);
            slots.len() as u32 - 1
        };
        BY_SITE | *slot_numbers.entry(term).or_insert_with(new)
    }

    /// The node of `term` at `site`.
    pub fn node_at(&mut self, term: TermId, site: Site) -> u32 {
        let term = self.term_at(term, site);
        self.node(term)
    }

    /// The term that `node` was written for.
    pub fn term_of(&self, node: u32) -> TermId {
        self.terms_of_nodes[&node]
    }

    /// Calls `rewrite` with what replaces the first entry of each of `pairs` by the second term.
    pub fn replacement<T>(
        &mut self,
        pairs: [(TermId, TermId); 2],
        rewrite: impl FnOnce(&mut Substitution, &mut Terms) -> T,
    ) -> T {
        rewrite(self.replacements.entry(pairs).or_insert_with(|| Substitution::of_entries(&pairs)), &mut self.terms)
    }

    /// `term`, with the index and the lengths of `site` put in.
    pub fn term_at(&mut self, term: TermId, site: Site) -> TermId {
        let site = Site { lens: site.lens.filter(|_| self.terms.facts(term).reads.any(Reads::LEN)), ..site };
        let substitution = self.substitutions.entry(site).or_insert_with(|| {
            let lens = site.lens.map_or(&[][..], |lens| self.shapes.lens(lens));
            Substitution::default().with_lens(lens).with_index(self.terms.number(site.index.into()))
        });
        substitution.term(&mut self.terms, term)
    }

    /// Writes what a search has stopped for.
    pub fn provide(&mut self, need: Need) {
        match need {
            Need::Script(pending) => self.write_pending(pending),
            Need::Term { site, slot } => self.fill_site(site, slot..slot + 1),
        }
    }

    fn fill_site(&mut self, record: u32, slots: std::ops::Range<u32>) {
        let (scope, site) = self.sites[&record];
        let mut list = program::Site::read(self.program(), record).terms;
        if self.program().word(list) < slots.end {
            let mut nodes: Vec<u32> = self.program().items(list).map(|[node]| node).collect();
            nodes.resize(self.scopes[scope].slots.len().max(2 * nodes.len()), 0);
            list = self.list(&nodes);
            self.set(record, list);
        }
        for slot in slots {
            let node = self.node_at(self.scopes[scope].slots[slot as usize], site);
            self.set(list + 1 + slot, node);
        }
    }

    /// Writes all that the lines so far may need at their sites, unless the program then has more than `limit` bytes.
    pub fn complete(&mut self, limit: usize) -> Option<()> {
        let mut pending = 0;
        while pending < self.scripts.pending_count() {
            self.write_pending(pending);
            pending += 1;
            (4 * self.words.len() <= limit).then_some(())?;
        }
        let mut sites: Vec<(u32, usize)> = self.sites.iter().map(|(record, (scope, _))| (*record, *scope)).collect();
        sites.sort_unstable();
        sites.into_iter().try_for_each(|(record, scope)| {
            self.fill_site(record, 0..self.scopes[scope].slots.len() as u32);
            (4 * self.words.len() <= limit).then_some(())
        })
    }

    /// The [`Self::trie`] of a format, if it has been made. That of an opcode table is made with the script of its line.
    pub fn known_trie(&self, id: FormatId) -> Option<&PrefixTrie> {
        self.tries.get(&id).map(|trie| &**trie)
    }

    /// How each row of an opcode table begins, or else how the format's text does.
    pub fn trie(&mut self, id: FormatId) -> Arc<PrefixTrie> {
        let format = &self.model[id];
        let new = || {
            let texts = match format.kind {
                crate::model::Kind::Opcodes => format.variants.iter().map(|each| each.text).collect(),
                _ => vec![format.text],
            };
            Arc::new(PrefixTrie::new(&self.terms, texts))
        };
        self.tries.entry(id).or_insert_with(new).clone()
    }
}
