//! Makes terms, folding what is constant and working out their facts.

use super::{Facts, Mode, Operator, Pattern, Reads, Scene, Term, TermId, Terms};
use crate::bits::{Bits, Cube, Range};

impl Terms {
    /// Interns `term`, or something simpler with the same value.
    pub fn add(&mut self, term: Term) -> TermId {
        if let Some(&id) = self.term_ids.get(&term) {
            return id;
        }
        let id = self.simplify(&term).unwrap_or_else(|| {
            let facts = self.facts_of(&term);
            self.methods.push(self.method_of(&term, &facts));
            self.facts.push(facts);
            self.terms.push(term.clone());
            TermId(self.terms.len() as u32 - 1)
        });
        self.term_ids.insert(term, id);
        id
    }

    /// A number.
    pub fn number(&mut self, value: i128) -> TermId {
        self.add(Term::Const(value))
    }

    /// Some bits of `word`.
    pub fn gather(&mut self, word: TermId, bits: Bits) -> TermId {
        self.add(Term::Gather(word, bits))
    }

    /// `a` and `b` under `operator`.
    pub fn binary(&mut self, operator: Operator, a: TermId, b: TermId) -> TermId {
        self.add(Term::Binary(operator, a, b))
    }

    /// `a` and the number `b` under `operator`.
    pub fn binary_with(&mut self, operator: Operator, a: TermId, b: i128) -> TermId {
        let b = self.number(b);
        self.binary(operator, a, b)
    }

    /// 1 if `condition` holds, and 0 if it is 0 or `none`.
    pub fn truth(&mut self, condition: TermId) -> TermId {
        let (zero, boolean) = (self.number(0), self.binary_with(Operator::NotEqual, condition, 0));
        self.add(Term::Or(boolean, zero))
    }

    /// Whether all of `conditions` hold; nothing if there are none.
    pub fn all(&mut self, conditions: impl IntoIterator<Item = TermId>) -> Option<TermId> {
        conditions.into_iter().reduce(|all, next| self.binary(Operator::And, all, next))
    }

    /// The row of a table whose patterns come each with its mode and guard.
    pub fn row(&mut self, key: TermId, width: u32, rows: Vec<(Vec<Cube>, Mode, Option<TermId>)>) -> TermId {
        let guards = rows.iter().zip(0..).filter_map(|((_, _, guard), row)| Some((row, (*guard)?))).collect();
        let patterns = rows.into_iter().map(|(cubes, mode, guard)| Pattern { cubes, mode, guarded: guard.is_some() });
        let table = self.table(width, patterns.collect());
        self.add(Term::Row(table, key, guards))
    }

    /// Row 0 where `condition` holds, and row 1 elsewhere.
    pub fn branch(&mut self, condition: TermId) -> TermId {
        let key = self.truth(condition);
        let rows = [1, 0].map(|value| (vec![Cube::new(1, value)], Mode::Plain, None));
        self.row(key, 1, rows.into())
    }

    /// `a` where `condition` holds, and `b` where it is 0 or `none`.
    pub fn choose(&mut self, condition: TermId, a: TermId, b: TermId) -> TermId {
        match (self.as_const(a), self.as_const(b)) {
            _ if a == b => a,
            (Some(1), Some(0)) => self.truth(condition),
            _ => {
                let row = self.branch(condition);
                self.add(Term::Pick(row, [a, b].into()))
            }
        }
    }

    fn simplify(&mut self, term: &Term) -> Option<TermId> {
        if self.is_foldable(term) {
            let value = self.eval_term(term, &[], &Scene::EMPTY);
            return Some(self.add(value.map_or(Term::None, Term::Const)));
        }
        let range = |x: &TermId| self.facts(*x).range;
        match term {
            Term::Gather(x, bits) => self.simplify_gather(*x, bits),
            Term::Join(parts) => self.simplify_join(parts),
            Term::Fit(x, wanted) if wanted.covers(range(x)) => Some(*x),
            Term::Maybe(x, 0) if !self.facts(*x).fallible => Some(self.number(1)),
            Term::Or(a, _) if !self.facts(*a).fallible => Some(*a),
            Term::Or(a, b) if self[*a] == Term::None => Some(*b),
            Term::Pick(row, cells) => cells.get(self.as_const(*row)? as usize).copied(),
            Term::Binary(operator, a, b) => match (operator, self.as_const(*a), self.as_const(*b)) {
                (Operator::Add | Operator::Subtract | Operator::BitXor, _, Some(0))
                | (Operator::Multiply | Operator::Divide, _, Some(1)) => Some(*a),
                (Operator::NotEqual, _, Some(0)) if Range::new(0, 1).covers(range(a)) => Some(*a),
                (_, Some(left), _) => operator.shortcut(left).map(|value| self.number(value)),
                _ => None,
            },
            _ => None,
        }
    }

    fn is_foldable(&self, term: &Term) -> bool {
        let is_fixed = |x: &TermId| matches!(self[*x], Term::Const(_) | Term::None);
        match term {
            Term::Const(_) | Term::None | Term::Arg(..) | Term::Here | Term::End | Term::Index | Term::Len(_) => false,
            Term::Code(x) | Term::Entry(_, x) => self[*x] == Term::None,
            Term::Pick(row, _) => self[*row] == Term::None,
            // The assembler must still be offered the `also` rows.
            Term::Row(table, ..) => {
                term.operands().iter().all(is_fixed) && self[*table].rows.iter().all(|row| row.mode != Mode::Also)
            }
            _ => term.operands().iter().all(is_fixed),
        }
    }

    fn simplify_gather(&mut self, word: TermId, bits: &Bits) -> Option<TermId> {
        let width = bits.width();
        if *bits == Bits::run(0, width) && self.facts(word).range == Range::unsigned(width) {
            return Some(word);
        }
        let Term::Gather(inner, outer) = &self[word] else { return None };
        let (inner, composed) = (*inner, outer.slice(bits));
        (composed.width() == width).then(|| self.gather(inner, composed))
    }

    /// Parts of one word are a gather from it.
    fn simplify_join(&mut self, parts: &[(TermId, u32)]) -> Option<TermId> {
        if let [(part, width)] = *parts {
            return Some(self.gather(part, Bits::run(0, width)));
        }
        let (mut word, mut runs, mut seen) = (None, Vec::new(), 0);
        for (part, width) in parts {
            let Term::Gather(from, bits) = &self[*part] else { return None };
            if *word.get_or_insert(*from) != *from || bits.width() != *width || seen & bits.mask() != 0 {
                return None;
            }
            seen |= bits.mask();
            runs.extend_from_slice(bits.runs());
        }
        Some(self.gather(word?, runs.into_iter().collect()))
    }

    fn facts_of(&self, term: &Term) -> Facts {
        let mut facts =
            Facts { range: Range::new(0, 0), fallible: false, reads: Reads::default(), depth: 0, size: 1, work: 1 };
        for operand in term.operands() {
            let part = self.facts(operand);
            facts.fallible |= part.fallible;
            facts.reads = facts.reads | part.reads;
            facts.depth = facts.depth.max(part.depth + 1);
            facts.size = facts.size.saturating_add(part.size);
        }
        let of = |x: &TermId| *self.facts(*x);
        let work = match term {
            Term::Pick(row, cells) => {
                of(row).work.saturating_add(cells.iter().map(|cell| of(cell).work).max().unwrap_or(0))
            }
            _ => term.operands().iter().map(|operand| of(operand).work).fold(0, u32::saturating_add),
        };
        facts.work = work.saturating_add(1);
        let place = |store: super::StoreId| if self[store].global { Reads::POOL } else { Reads::SLOT };
        let (range, fallible, reads) = match term {
            Term::Const(value) => (Range::new(*value, *value), false, None),
            Term::None => (Range::new(0, 0), true, None),
            Term::Arg(index, range) => (*range, false, Some(Reads::arg(*index))),
            Term::Here | Term::End => (Range::unsigned(64), false, Some(Reads::ADDRESS)),
            Term::Index => (Range::unsigned(8), false, Some(Reads::INDEX)),
            Term::Len(store) => (Range::new(0, self[*store].count.into()), false, Some(Reads::LEN | place(*store))),
            Term::Code(_) => (Range::unsigned(64), true, Some(Reads::CODE)),
            Term::Entry(store, _) => (Range::unsigned(self[*store].width), true, Some(place(*store))),
            Term::Gather(_, bits) => (Range::unsigned(bits.width()), facts.fallible, None),
            Term::Signed(_, width) => (Range::signed(*width), facts.fallible, None),
            Term::Join(parts) => (Range::unsigned(parts.iter().map(|(_, width)| width).sum()), facts.fallible, None),
            Term::Maybe(_, width) => (Range::unsigned(width + 1), false, None),
            Term::Fit(_, range) => (*range, true, None),
            Term::Binary(operator, a, b) => {
                let (a, b) = (of(a).range, of(b).range);
                (super::operator::range(*operator, a, b), facts.fallible || super::can_fail(*operator, a, b), None)
            }
            Term::Or(a, b) => (of(a).range.hull(of(b).range), of(b).fallible, None),
            Term::Row(table, key, _) => {
                let table = &self[*table];
                (Range::new(0, (table.rows.len() as i128 - 1).max(0)), of(key).fallible || !table.total, None)
            }
            Term::Pick(_, cells) => {
                let ranges = cells.iter().filter(|cell| self[**cell] != Term::None).map(|cell| of(cell).range);
                (ranges.reduce(Range::hull).unwrap_or(facts.range), facts.fallible, None)
            }
        };
        Facts { range, fallible, reads: facts.reads | reads.unwrap_or_default(), ..facts }
    }
}
