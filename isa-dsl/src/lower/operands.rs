//! Which operands the text of a format shows, and in what order.

use rustc_hash::FxHashSet;

use crate::bits::{Bits, ones};
use crate::model::{Format, TableLines};
use crate::term::{Mode, Reads, SELF_ARG, Term, TermId, Terms, Text, TextId};

/// Something that an instruction's text shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Operand {
    /// That one of [`Format::fields`].
    Field(usize),
    /// That one of [`Format::values`]: a given column of a table that tests bits by position.
    Value(usize),
    /// Bits that a table tests by position, and that only its text tells.
    Column(Bits),
}

/// The operands of `text`, which is written over the arguments of `format`. Conditional fields are left out.
pub fn operands(terms: &Terms, format: &Format, text: TextId) -> Vec<Operand> {
    let mut walk =
        Walk { terms, format, found: Vec::new(), terms_seen: FxHashSet::default(), texts_seen: FxHashSet::default() };
    walk.text(text);
    walk.found
}

/// The bits that `table` tests by position.
pub fn positions(table: &TableLines) -> impl Iterator<Item = &Bits> {
    table.tested.iter().filter_map(|column| column.position.as_ref())
}

/// The table that gives the value `index` of `format`, if it is a column.
pub fn table_of(format: &Format, index: usize) -> Option<&TableLines> {
    format.tables.iter().find(|table| table.given.contains(&format.values[index].about.name))
}

struct Walk<'a> {
    terms: &'a Terms,
    format: &'a Format,
    found: Vec<Operand>,
    terms_seen: FxHashSet<TermId>,
    texts_seen: FxHashSet<TextId>,
}

impl Walk<'_> {
    fn add(&mut self, operand: Operand) {
        if !self.found.contains(&operand) {
            self.found.push(operand);
        }
    }

    fn text(&mut self, text: TextId) {
        if !self.texts_seen.insert(text) {
            return;
        }
        match &self.terms[text] {
            Text::Default(..) | Text::Warn(..) | Text::Remark(_) => {}
            Text::Call(_, args) => args.iter().for_each(|&arg| self.term(arg)),
            // What only chooses among the cells comes after what they show.
            Text::Pick(row, cells) => {
                self.decoding(*row, cells).into_iter().for_each(|cell| self.text(cell));
                self.term(*row);
            }
            other => {
                let (terms, texts) = other.parts();
                terms.into_iter().for_each(|term| self.term(term));
                texts.into_iter().for_each(|part| self.text(part));
            }
        }
    }

    fn decoding<T: Copy>(&self, row: TermId, cells: &[T]) -> Vec<T> {
        let Term::Row(table, ..) = self.terms[row] else { return cells.to_vec() };
        let rows = self.terms[table].rows.iter().zip(cells);
        rows.filter(|(pattern, _)| pattern.mode != Mode::Also).map(|(_, &cell)| cell).collect()
    }

    fn term(&mut self, term: TermId) {
        if !self.terms.facts(term).reads.any(Reads::arg(SELF_ARG)) || !self.terms_seen.insert(term) {
            return;
        }
        let format = self.format;
        let is_given = |&index: &usize| {
            format.values[index].value.term() == Some(term)
                && table_of(format, index).is_some_and(|table| positions(table).next().is_some())
        };
        if let Some(index) = (0..format.values.len()).find(is_given) {
            return self.add(Operand::Value(index));
        }
        match &self.terms[term] {
            Term::Arg(..) => self.bits(&Bits::from_mask(ones(format.width))),
            Term::Gather(word, bits) if matches!(self.terms[*word], Term::Arg(SELF_ARG, _)) => self.bits(bits),
            Term::Pick(row, cells) => {
                self.decoding(*row, cells).into_iter().for_each(|cell| self.term(cell));
                self.term(*row);
            }
            other => other.operands().into_iter().for_each(|operand| self.term(operand)),
        }
    }

    fn bits(&mut self, bits: &Bits) {
        let (format, mask) = (self.format, bits.mask());
        let named = || format.fields.iter().enumerate().filter(|(_, field)| field.value().is_some());
        let holding = named().filter(|(_, field)| field.bits.mask() & mask == mask);
        if let Some((index, field)) = holding.min_by_key(|(_, field)| (field.bits.width(), field.condition.is_none())) {
            if field.condition.is_none() {
                self.add(Operand::Field(index));
            }
            return;
        }
        let mut left = mask;
        for run in bits.runs() {
            let touched = named().filter(|(_, field)| field.bits.mask() & run.mask() != 0 && !field.shared);
            for (index, field) in touched {
                left &= !field.bits.mask();
                if field.condition.is_none() {
                    self.add(Operand::Field(index));
                }
            }
        }
        for table in format.tables.iter().filter(|table| positions(table).any(|bits| bits.mask() & left != 0)) {
            let given = (0..format.values.len()).filter(|&index| {
                table.given.contains(&format.values[index].about.name) && format.values[index].value.term().is_some()
            });
            let values: Vec<Operand> = given.map(Operand::Value).collect();
            let columns = positions(table).filter(|_| values.is_empty()).cloned().map(Operand::Column);
            columns.chain(values.iter().cloned()).for_each(|operand| self.add(operand));
        }
    }
}
