//! Terms and tables, as records of the encode program.

use isa_runtime::__private::encoder::program::{self, Cell, Node, Operation, Pattern, Run};

use super::Lowering;
use crate::bits::{Bits, Cube, Range, ones};
use crate::term::{Mode, Operator, Reads, TableId, Term, TermId};

impl Lowering<'_> {
    /// The node of `term`, which reads no argument and no index.
    pub fn node(&mut self, term: TermId) -> u32 {
        if let Some(&node @ 1..) = self.nodes.get(term.index()) {
            return node;
        }
        let mut rest = Vec::new();
        let (operation, a, b) = self.operation(term, &mut rest);
        let facts = *self.terms.facts(term);
        let (Range { low, high }, width) = (facts.range, facts.range.width());
        let flags = [
            (facts.fallible, Node::FALLIBLE),
            (facts.reads.any(Reads::CODE), Node::READS_CODE),
            (facts.reads.any(Reads::SLOT), Node::READS_SLOT),
            (low == 0 && facts.range == Range::unsigned(width), Node::UNSIGNED),
            (matches!(self.terms[term], Term::Entry(..) | Term::Gather(..) | Term::Join(_)), Node::IS_BITS),
        ];
        let flags = flags.iter().filter(|(holds, _)| *holds).fold(0, |all, (_, flag)| all | flag);
        let head = operation as u32 | flags | facts.depth.min(0xffff) << 16;
        let range = self.numbers([ones(width), low as u128, high as u128]);
        let node = self.push(&Node { head, range, a, b }.words());
        self.push(&rest);
        self.nodes.resize(self.terms.count(), 0);
        self.nodes[term.index()] = node;
        self.terms_of_nodes.insert(node, term);
        node
    }

    /// The operation of `term` with its `a` and `b`. What follows its node goes to `rest`.
    fn operation(&mut self, term: TermId, rest: &mut Vec<u32>) -> (Operation, u32, u32) {
        match self.terms[term].clone() {
            Term::Const(value) => (Operation::Const, self.numbers([value as u128]), 0),
            Term::None | Term::Arg(..) | Term::Index => (Operation::None, 0, 0),
            Term::Here => (Operation::Here, 0, 0),
            Term::End => (Operation::End, 0, 0),
            Term::Len(store) => (Operation::Len, store.0, 0),
            Term::Code(address) => (Operation::Code, self.node(address), 0),
            Term::Entry(store, index) => match self.cell(term) {
                Some(cell) => (Operation::Field, cell.0, Run::new(0, self.terms[store].width).0),
                None => (Operation::Entry, store.0, self.node(index)),
            },
            Term::Gather(word, bits) => match (self.cell(word), bits.runs()) {
                (Some(cell), [run]) if run.high() < self.terms.facts(word).range.width() => {
                    (Operation::Field, cell.0, Run::new(run.low, run.width).0)
                }
                _ => (Operation::Gather, self.node(word), self.runs(&bits)),
            },
            Term::Signed(inner, width) => (Operation::Signed, self.node(inner), width),
            Term::Join(parts) => {
                let parts: Vec<u32> = parts.iter().flat_map(|&(part, width)| [self.node(part), width]).collect();
                (Operation::Join, 0, self.list(&parts))
            }
            Term::Maybe(inner, width) => (Operation::Maybe, self.node(inner), width),
            Term::Fit(inner, _) => (Operation::Fit, self.node(inner), 0),
            Term::Binary(operator, a, b) => {
                let is_connective = matches!(operator, Operator::And | Operator::Or);
                let [left, right] = [a, b].map(|side| if is_connective { self.truth(side) } else { 0 });
                rest.extend(program::Binary { operator: operator as u32, left, right }.words());
                (Operation::Binary, self.node(a), self.node(b))
            }
            Term::Or(a, b) => (Operation::Or, self.node(a), self.node(b)),
            Term::Row(table, key, guards) => {
                rest.push(guards.len() as u32 * program::Guard::WORDS);
                for &(row, guard) in guards.iter() {
                    rest.extend(program::Guard { row, term: self.node(guard), truth: self.truth(guard) }.words());
                }
                (Operation::Row, self.node(key), self.table(table))
            }
            Term::Pick(row, cells) => {
                let rows_where = |holds: &dyn Fn(TermId) -> bool| {
                    cells.iter().take(64).rev().fold(0, |rows, &cell| rows << 1 | u128::from(holds(cell)))
                };
                let absent = rows_where(&|cell| self.terms[cell] == Term::None);
                let present = rows_where(&|cell| !self.terms.facts(cell).fallible);
                rest.extend(program::Column { certain: self.numbers([absent | present << 64]) }.words());
                let cells: Vec<u32> = cells.iter().map(|&cell| self.node(cell)).collect();
                (Operation::Pick, self.node(row), self.shared_list(&cells))
            }
        }
    }

    /// The entry that `term` is, if that depends on nothing.
    fn cell(&self, term: TermId) -> Option<Cell> {
        let Term::Entry(store, index) = self.terms[term] else { return None };
        let index = u32::try_from(self.terms.as_const(index)?).ok();
        index.filter(|&index| index < self.terms[store].count).map(|index| Cell::new(store.0, index))
    }

    fn runs(&mut self, bits: &Bits) -> u32 {
        self.shared_list(&Vec::from_iter(bits.runs().iter().map(|run| Run::new(run.low, run.width).0)))
    }

    /// The node of a term that is 1 where `condition` holds.
    fn truth(&mut self, condition: TermId) -> u32 {
        let is_boolean = Range::new(0, 1).covers(self.terms.facts(condition).range);
        let truth = if is_boolean { condition } else { self.terms.binary_with(Operator::NotEqual, condition, 0) };
        self.node(truth)
    }

    fn table(&mut self, id: TableId) -> u32 {
        if let Some(&record) = self.tables.get(&id) {
            return record;
        }
        let (rows, mut patterns) = (self.terms[id].rows.clone(), Vec::new());
        for row in rows.iter() {
            let mode = match row.mode {
                Mode::Plain => Pattern::PLAIN,
                Mode::Else => Pattern::ELSE,
                Mode::Also => Pattern::ALSO,
            };
            let mut known_bits = |cube: Cube| self.numbers([cube.mask, cube.value]);
            let common = known_bits(Cube::common(&row.cubes));
            let keys: Vec<u32> = row.cubes.iter().copied().map(known_bits).collect();
            patterns.extend(Pattern { mode, common, keys: self.shared_list(&keys) }.words());
        }
        let tested = self.numbers([self.terms[id].tested()]);
        let has_also = rows.iter().any(|row| row.mode == Mode::Also).into();
        let record = self.push(&program::Table { number: id.0, rows: rows.len() as u32, tested, has_also }.words());
        self.push(&patterns);
        self.tables.insert(id, record);
        record
    }
}
