//! What the solver works out once about a description: its texts within each slot, and how they begin.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Solver, tokens};
use crate::model::{FormatId, Kind, UnitId};
use crate::term::{Mode, Reads, StoreId, Substitution, SymbolId, TableId, Term, TermId, Terms, Text, TextId};

/// More ways to begin than this are not told apart.
const BEGINNINGS: usize = 16;

/// Where a text stands: the entry of its slot, and which lengths the arrays have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Site {
    pub index: u32,
    /// An index into [`Expansions::lens`].
    pub lens: u32,
}

/// The ways in which each of some texts begins.
#[derive(Debug, Default)]
pub struct Beginnings {
    /// By the first byte in lower case: the fixed start, and the text's number.
    by_first: FxHashMap<u8, Vec<(String, u32)>>,
    /// The texts that may begin with anything.
    open: Vec<u32>,
}

impl Beginnings {
    fn new(starts: impl Iterator<Item = Vec<String>>) -> Self {
        let mut index = Self::default();
        for (starts, number) in starts.zip(0..) {
            for start in starts {
                match start.trim_start().bytes().next() {
                    Some(first) => index.by_first.entry(first.to_ascii_lowercase()).or_default().push((start, number)),
                    None => index.open.push(number),
                }
            }
        }
        index
    }

    /// The numbers of the texts that may stand at `at` in `line`, in order.
    pub fn matching(&self, line: &[u8], at: usize) -> Vec<u32> {
        let first = line[at..].iter().find(|byte| !byte.is_ascii_whitespace()).map(u8::to_ascii_lowercase);
        let listed = first.and_then(|first| self.by_first.get(&first)).into_iter().flatten();
        let fitting = listed.filter(|(start, _)| tokens::literal(line, at, start).is_ok());
        let mut numbers: Vec<u32> = fitting.map(|(_, number)| *number).chain(self.open.iter().copied()).collect();
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }

    /// The first word of one of them.
    pub fn first_word(&self) -> Option<String> {
        self.by_first
            .values()
            .flatten()
            .filter_map(|(start, _)| start.split_whitespace().next())
            .min()
            .map(str::to_owned)
    }

    /// The most bytes of `line` that the fixed start of any of them matches.
    pub fn longest(&self, line: &[u8]) -> Option<usize> {
        let listed = line.first().and_then(|first| self.by_first.get(&first.to_ascii_lowercase()))?;
        listed
            .iter()
            .filter_map(|(start, _)| {
                tokens::literal(line, 0, start.trim_end()).ok().filter(|_| tokens::literal(line, 0, start).is_ok())
            })
            .max()
    }
}

/// The row of an opcode table, and a text.
type Root = (Option<TermId>, Option<TextId>);

#[derive(Debug, Default)]
pub struct Expansions {
    pub lens: Vec<Vec<Option<u32>>>,
    pub shapes: FxHashMap<(UnitId, Vec<u32>), Arc<super::pack::Shape>>,
    cells: Vec<Option<TermId>>,
    /// By table: the bits that it tests, and whether it has an `also` row.
    tables: Vec<Option<(u128, bool)>>,
    calls: FxHashMap<(TextId, Site), TextId>,
    /// By unit, line, opcode row and site: the table's row, and the text.
    roots: FxHashMap<(UnitId, Option<usize>, Option<u32>, Site), Root>,
    picks: FxHashMap<TextId, Arc<Beginnings>>,
    formats: FxHashMap<FormatId, Arc<Beginnings>>,
}

impl Solver<'_> {
    /// The term for an entry of a store.
    #[inline]
    pub(super) fn cell(&mut self, store: StoreId, index: u32) -> TermId {
        let at = self.terms[store].first_cell + index as usize;
        if let Some(Some(cell)) = self.expansions.cells.get(at) {
            return *cell;
        }
        let index = self.terms.number(index.into());
        let cell = self.terms.add(Term::Entry(store, index));
        self.expansions.cells.resize(self.terms.cell_count(), None);
        self.expansions.cells[at] = Some(cell);
        cell
    }

    fn table(&mut self, table: TableId) -> (u128, bool) {
        let tables = &mut self.expansions.tables;
        tables.resize(tables.len().max(table.index() + 1), None);
        *tables[table.index()].get_or_insert_with(|| {
            let rows = &self.terms[table].rows;
            let tested = rows.iter().flat_map(|row| &row.cubes).fold(0, |mask, cube| mask | cube.mask);
            (tested, rows.iter().any(|row| row.mode == Mode::Also))
        })
    }

    pub(super) fn tested_bits(&mut self, table: TableId) -> u128 {
        self.table(table).0
    }

    pub(super) fn has_also(&mut self, table: TableId) -> bool {
        self.table(table).1
    }

    pub(super) fn substitution(&mut self, args: &[TermId], site: Site) -> Substitution {
        let lens = self.expansions.lens.get(site.lens as usize).map_or(&[][..], Vec::as_slice);
        Substitution::of_args(args).with_lens(lens).with_index(self.terms.number(site.index.into()))
    }

    /// `site`, less what something that reads `reads` does not depend on.
    fn relevant(site: Site, reads: Reads) -> Site {
        Site {
            index: if reads.any(Reads::INDEX) { site.index } else { 0 },
            lens: if reads.any(Reads::LEN) { site.lens } else { u32::MAX },
        }
    }

    /// The body of `call`, with its arguments put in.
    pub(super) fn expand(&mut self, call: TextId, site: Site) -> TextId {
        let key = (call, Self::relevant(site, self.terms.text_facts(call).reads));
        if let Some(&body) = self.expansions.calls.get(&key) {
            return body;
        }
        let Text::Call(body, args) = self.terms[call].clone() else { return call };
        let body = self.substitution(&args, key.1).text(&mut self.terms, body);
        self.expansions.calls.insert(key, body);
        body
    }

    /// The text of a line, or with no line of the opening one. With an opcode's number it is that row's text,
    /// and comes with the table's row.
    pub(super) fn root(&mut self, unit: UnitId, line: Option<usize>, opcode: Option<u32>, site: Site) -> Root {
        let (model, whole) = (self.model, &self.model[unit]);
        let text = line.map_or(model[whole.format].text, |line| whole.lines[line].text);
        let site = text.map_or(site, |text| Self::relevant(site, self.terms.text_facts(text).reads));
        if let Some(&found) = self.expansions.roots.get(&(unit, line, opcode, site)) {
            return found;
        }
        let mut outer = self.substitution(&[], site);
        let found = match line.zip(opcode) {
            Some((line, opcode)) => {
                let word = &whole.lines[line].word;
                let args: Vec<TermId> = word.args.iter().map(|&arg| outer.term(&mut self.terms, arg)).collect();
                let (table, mut inner) = (&model[word.format], self.substitution(&args, site));
                let row = table.row.map(|row| inner.term(&mut self.terms, row));
                (row, table.variants[opcode as usize].text.map(|text| inner.text(&mut self.terms, text)))
            }
            None => (None, text.map(|text| outer.text(&mut self.terms, text))),
        };
        self.expansions.roots.insert((unit, line, opcode, site), found);
        found
    }

    /// How the cells of `pick` begin.
    pub(super) fn cell_beginnings(&mut self, pick: TextId, cells: &[TextId]) -> Arc<Beginnings> {
        let new = || Arc::new(Beginnings::new(cells.iter().map(|&cell| starts(&self.terms, cell))));
        self.expansions.picks.entry(pick).or_insert_with(new).clone()
    }

    /// How each row of an opcode table begins, or else how the format's text does.
    pub fn beginnings(&mut self, id: FormatId) -> Arc<Beginnings> {
        let format = &self.model[id];
        let new = || {
            let texts = if format.kind == Kind::Opcodes {
                format.variants.iter().map(|each| each.text).collect()
            } else {
                vec![format.text]
            };
            Arc::new(Beginnings::new(
                texts.into_iter().map(|text| text.map_or_else(Vec::new, |text| starts(&self.terms, text))),
            ))
        };
        self.expansions.formats.entry(id).or_insert_with(new).clone()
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
