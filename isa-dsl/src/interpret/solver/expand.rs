//! What the solver works out once about a description: its texts within each slot.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Solver;
use super::beginnings::Beginnings;
use crate::model::{FormatId, Kind, UnitId};
use crate::term::{Mode, Reads, StoreId, Substitution, TableId, Term, TermId, Text, TextId};

/// Where a text stands: the entry of its slot, and which lengths the arrays have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Site {
    pub index: u32,
    /// An index into [`Expansions::lens`].
    pub lens: u32,
}

impl Site {
    /// The site, less what something that reads `reads` does not depend on.
    pub fn relevant_to(self, reads: Reads) -> Self {
        Self {
            index: if reads.any(Reads::INDEX) { self.index } else { 0 },
            lens: if reads.any(Reads::LEN) { self.lens } else { u32::MAX },
        }
    }
}

/// The row of an opcode table, and a text.
type Root = (Option<TermId>, Option<TextId>);

#[derive(Debug, Default)]
pub struct Expansions {
    pub lens: Vec<Vec<Option<u32>>>,
    pub shapes: FxHashMap<super::pack::ShapeKey, Arc<super::pack::Shape>>,
    /// By unit, whether its layouts have its slots in different orders.
    pub orders_vary: FxHashMap<UnitId, bool>,
    pub code_reads: Option<super::lookahead::CodeReads>,
    /// By unit and opcode row.
    pub plain: FxHashMap<(UnitId, usize), bool>,
    cells: Vec<Option<TermId>>,
    /// By table: the bits that it tests, and whether it has an `also` row.
    tables: Vec<Option<(u128, bool)>>,
    calls: FxHashMap<(TextId, Site), TextId>,
    /// By unit, line, opcode row and site: the table's row, and the text.
    roots: FxHashMap<(UnitId, Option<usize>, Option<u32>, Site), Root>,
    formats: FxHashMap<FormatId, Arc<Beginnings>>,
}

impl Solver<'_> {
    /// The term for an entry of a store.
    #[inline]
    pub(super) fn cell(&mut self, store: StoreId, index: u32) -> TermId {
        let at = self.terms[store].first_cell + index as usize;
        self.expansions.cells.get(at).copied().flatten().unwrap_or_else(|| self.new_cell(store, index, at))
    }

    #[cold]
    fn new_cell(&mut self, store: StoreId, index: u32, at: usize) -> TermId {
        let index = self.terms.number(index.into());
        let cell = self.terms.add(Term::Entry(store, index));
        self.expansions.cells.resize(self.terms.cell_count(), None);
        self.expansions.cells[at] = Some(cell);
        cell
    }

    #[inline]
    fn table(&mut self, table: TableId) -> (u128, bool) {
        self.expansions.tables.get(table.index()).copied().flatten().unwrap_or_else(|| self.new_table(table))
    }

    #[cold]
    fn new_table(&mut self, table: TableId) -> (u128, bool) {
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

    /// The body of `call`, with its arguments put in.
    pub(super) fn expand(&mut self, call: TextId, site: Site) -> TextId {
        let key = (call, site.relevant_to(self.terms.text_facts(call).reads));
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
        let site = text.map_or(site, |text| site.relevant_to(self.terms.text_facts(text).reads));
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

    /// How each row of an opcode table begins, or else how the format's text does.
    pub fn beginnings(&mut self, id: FormatId) -> Arc<Beginnings> {
        let format = &self.model[id];
        let new = || {
            let texts = if format.kind == Kind::Opcodes {
                format.variants.iter().map(|each| each.text).collect()
            } else {
                vec![format.text]
            };
            Arc::new(Beginnings::new(&self.terms, texts))
        };
        self.expansions.formats.entry(id).or_insert_with(new).clone()
    }
}
