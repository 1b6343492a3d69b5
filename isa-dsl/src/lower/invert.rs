//! Runs a term backwards: from the value that it should have, to claims on bits and on the columns of tables.
//!
//! The claims are a guess. What cannot be solved is left out, so whoever uses them checks the result.

use super::inverse::Inverse;
use crate::bits::{Bits, Range, Run, ones};
use crate::term::{Operator, Reads, SELF_ARG, StoreId, Term, TermId, Terms};

/// What is asked of a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Want {
    /// That it has the value of this term.
    Is(TermId),
    /// That it is `none`.
    Absent,
    /// That it is not `none`.
    Present,
}

/// One claim. It fails if its term is `none`. A term that reads the word sees the bits claimed so far, and
/// the defaults.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// These bits of the word are the low bits of the term.
    Bits(Bits, TermId),
    /// A claim on a [`Term::Pick`], for its table to meet.
    Column(TermId, Want),
    /// The term holds.
    Test(TermId),
    /// The first list if all of those bits are claimed, and otherwise the second.
    IfClaimed(u128, Vec<Step>, Vec<Step>),
}

/// Gathers the claims on one word.
pub struct Inverter<'a> {
    terms: &'a mut Terms,
    /// The slot whose entry at hand is the word; otherwise the word is the format's own bits.
    store: Option<StoreId>,
    /// Whether a claim on a column is met by the row that applies, and so chooses none.
    passive: bool,
    /// The claims so far.
    pub steps: Vec<Step>,
    /// Whether an operation could not be solved.
    pub has_left_out: bool,
}

impl<'a> Inverter<'a> {
    /// For claims on a format's own bits.
    pub fn new(terms: &'a mut Terms) -> Self {
        Self { terms, store: None, passive: false, steps: Vec::new(), has_left_out: false }
    }

    /// For defaults, which leave the choice of rows alone.
    pub fn for_defaults(terms: &'a mut Terms, store: Option<StoreId>) -> Self {
        Self { terms, store, passive: true, steps: Vec::new(), has_left_out: false }
    }

    /// Whether `term` is settled without the word.
    pub fn is_known(&self, term: TermId) -> bool {
        !self.terms.facts(term).reads.any(if self.store.is_some() { Reads::SLOT } else { Reads::arg(SELF_ARG) })
    }

    fn is_word(&self, term: TermId) -> bool {
        match self.terms[term] {
            Term::Arg(SELF_ARG, _) => self.store.is_none(),
            Term::Entry(store, index) => self.store == Some(store) && self.terms[index] == Term::Index,
            _ => false,
        }
    }

    /// Whether `term` is only bits of the word.
    pub fn is_slice(&self, term: TermId) -> bool {
        self.is_word(term) || matches!(self.terms[term], Term::Gather(word, _) if self.is_word(word))
    }

    fn test(&mut self, condition: TermId) {
        if self.terms.as_const(condition).is_none_or(|value| value == 0) {
            self.steps.push(Step::Test(condition));
        }
    }

    fn test_equal(&mut self, a: TermId, b: TermId) {
        let equal = self.terms.binary(Operator::Equal, a, b);
        self.test(equal);
    }

    fn fail(&mut self) {
        let never = self.terms.number(0);
        self.test(never);
    }

    /// Claims that `term` is `value`.
    pub fn equal(&mut self, term: TermId, value: TermId) {
        if self.is_known(term) {
            return self.test_equal(term, value);
        }
        if let Term::Or(first, _) = self.terms[term] {
            let range = self.terms.facts(first).range;
            let only_second = self.terms.as_const(value).is_some_and(|value| !range.contains(value));
            return if only_second { self.absent(first) } else { self.equal(first, value) };
        }
        let range = self.terms.facts(term).range;
        let value = self.terms.add(Term::Fit(value, range));
        if self.terms[value] == Term::None {
            return self.fail();
        }
        match self.terms[term].clone() {
            Term::Fit(inner, _) => self.equal(inner, value),
            Term::Binary(operator, a, b) => self.binary(operator, a, b, value),
            Term::Pick(..) if !self.passive => self.steps.push(Step::Column(term, Want::Is(value))),
            Term::Row(..) | Term::Code(_) => {}
            _ => self.run(term, Run { low: 0, width: range.width().max(1) }, value),
        }
    }

    /// Claims that `condition` is neither 0 nor `none`.
    pub fn holds(&mut self, condition: TermId) {
        if self.is_known(condition) {
            self.test(condition);
        } else if Range::new(0, 1).covers(self.terms.facts(condition).range) {
            let one = self.terms.number(1);
            self.equal(condition, one);
        }
    }

    /// Claims that the bits `bits` of `term` are the low bits of `value`.
    pub fn slice(&mut self, term: TermId, bits: &Bits, value: TermId) {
        let mut low = 0;
        for &run in bits.runs() {
            let part = self.terms.gather(value, Bits::run(low, run.width));
            self.run(term, run, part);
            low += run.width;
        }
    }

    fn run(&mut self, term: TermId, run: Run, value: TermId) {
        let bits = Bits::run(run.low, run.width);
        if self.is_word(term) {
            return self.steps.push(Step::Bits(bits, value));
        }
        if self.is_known(term) {
            let (found, wanted) = (self.terms.gather(term, bits), self.terms.gather(value, Bits::run(0, run.width)));
            return self.test_equal(found, wanted);
        }
        let range = self.terms.facts(term).range;
        match self.terms[term].clone() {
            Term::Gather(word, outer) => self.slice(word, &outer.slice(&bits), value),
            Term::Signed(inner, width) => self.slice(inner, &Bits::run(0, width).slice(&bits), value),
            Term::Join(parts) => {
                let mut start = 0;
                for &(part, width) in parts.iter() {
                    let (low, end) = (run.low.max(start), (run.high() + 1).min(start + width));
                    if low < end {
                        let share = self.terms.gather(value, Bits::run(low - run.low, end - low));
                        self.run(part, Run { low: low - start, width: end - low }, share);
                    }
                    start += width;
                }
            }
            Term::Maybe(inner, width) => {
                let flag = self.terms.as_const(value).filter(|_| (run.low..=run.high()).contains(&width));
                match flag.map(|value| value >> (width - run.low) & 1) {
                    Some(0) => return self.absent(inner),
                    Some(_) => self.present(inner),
                    None => {}
                }
                self.slice(inner, &Bits::run(0, width).slice(&bits), value);
            }
            Term::Pick(row, cells) if self.passive => {
                let none = self.terms.add(Term::None);
                for (index, &cell) in cells.iter().enumerate() {
                    if !self.is_known(cell) {
                        let only_here = (0..cells.len()).map(|each| if each == index { value } else { none });
                        let value = self.terms.add(Term::Pick(row, only_here.collect()));
                        if run.low == 0 && run.width >= range.width() {
                            self.equal(cell, value);
                        } else {
                            self.run(cell, run, value);
                        }
                    }
                }
            }
            Term::Binary(..) | Term::Pick(..) | Term::Or(..) if run.low == 0 && run.width >= range.width() => {
                let value = self.terms.gather(value, bits);
                let value = if range.low < 0 { self.terms.add(Term::Signed(value, run.width)) } else { value };
                self.equal(term, value);
            }
            Term::Fit(inner, _) => self.run(inner, run, value),
            // The low bits of a sum depend on low bits alone.
            Term::Binary(operator, a, b) if run.low == 0 && Inverse::of(self.terms, operator, b) == Inverse::Sum => {
                self.sum(operator, a, b, value, |inverter, side, value| inverter.run(side, run, value));
            }
            _ => self.has_left_out = true,
        }
    }

    fn binary(&mut self, operator: Operator, a: TermId, b: TermId, value: TermId) {
        let (open, known) = if self.is_known(a) { (b, a) } else { (a, b) };
        let (has_known, wanted) = (self.is_known(known), self.terms.as_const(value));
        match Inverse::of(self.terms, operator, b) {
            Inverse::Sum => self.sum(operator, a, b, value, Self::equal),
            Inverse::Product if has_known => self.factor(open, known, value),
            Inverse::Scaled(factor) => {
                let factor = self.terms.number(factor);
                self.factor(a, factor, value);
            }
            // A default fills no bits through `/` or `&`.
            _ if self.passive && matches!(operator, Operator::Divide | Operator::BitAnd) => self.has_left_out = true,
            Inverse::HighBits(low) => {
                let width = self.terms.facts(a).range.width().saturating_sub(low);
                self.slice(a, &Bits::run(low, width), value);
            }
            Inverse::LowBits(width) => self.run(a, Run { low: 0, width }, value),
            Inverse::Residue => self.equal(a, value),
            Inverse::Equality if has_known => {
                let differs = self.terms.binary_with(Operator::BitXor, value, (operator == Operator::Equal).into());
                if self.terms.as_const(differs) == Some(0) {
                    self.equal(open, known);
                } else if [open, known].iter().all(|&side| Range::new(0, 1).covers(self.terms.facts(side).range)) {
                    let other = self.terms.binary(Operator::BitXor, known, differs);
                    self.equal(open, other);
                } else {
                    self.has_left_out = true;
                }
            }
            Inverse::Connective(1) if wanted == Some(1) => [a, b].into_iter().for_each(|side| self.holds(side)),
            Inverse::Connective(0) if wanted == Some(0) => [a, b].into_iter().for_each(|side| self.equal(side, value)),
            Inverse::Masked(mask) => {
                let bits = Bits::from_mask(mask & ones(self.terms.facts(a).range.width()));
                let value = self.terms.gather(value, bits.clone());
                self.slice(a, &bits, value);
            }
            Inverse::Product | Inverse::Shifted | Inverse::Equality | Inverse::Connective(_) | Inverse::None => {
                self.has_left_out = true;
            }
        }
    }

    fn factor(&mut self, open: TermId, factor: TermId, value: TermId) {
        let (remainder, zero) = (self.terms.binary(Operator::Remainder, value, factor), self.terms.number(0));
        self.test_equal(remainder, zero);
        let quotient = self.terms.binary(Operator::Divide, value, factor);
        self.equal(open, quotient);
    }

    /// Solves for the first side that is not claimed yet.
    fn sum(
        &mut self,
        operator: Operator,
        a: TermId,
        b: TermId,
        value: TermId,
        claim: impl Fn(&mut Self, TermId, TermId),
    ) {
        let (left, right) = match operator {
            Operator::Add => ((Operator::Subtract, value, b), (Operator::Subtract, value, a)),
            Operator::Subtract => ((Operator::Add, value, b), (Operator::Subtract, a, value)),
            _ => ((operator, value, b), (operator, value, a)),
        };
        let (a_is_known, b_is_known) = (self.is_known(a), self.is_known(b));
        let mut solve = |side, (operator, x, y)| {
            let (outer, value) = (std::mem::take(&mut self.steps), self.terms.binary(operator, x, y));
            claim(self, side, value);
            std::mem::replace(&mut self.steps, outer)
        };
        let steps = if a_is_known {
            solve(b, right)
        } else if b_is_known {
            solve(a, left)
        } else {
            let (first, second) = (solve(a, left), solve(b, right));
            vec![Step::IfClaimed(claimed_bits(&first), second, first)]
        };
        self.steps.extend(steps);
    }

    /// Claims that `term` is `none`.
    pub fn absent(&mut self, term: TermId) {
        if !self.terms.facts(term).fallible {
            return self.fail();
        }
        match (&self.terms[term], &self.fallible_operands(term)[..]) {
            (Term::Pick(..), _) if !self.is_known(term) => self.steps.push(Step::Column(term, Want::Absent)),
            (&Term::Or(a, b), _) => [a, b].into_iter().for_each(|side| self.absent(side)),
            (_, &[first, ..]) => self.absent(first),
            _ => {}
        }
    }

    /// Claims that `term` is not `none`.
    pub fn present(&mut self, term: TermId) {
        match self.terms[term] {
            _ if !self.terms.facts(term).fallible => {}
            Term::None => self.fail(),
            Term::Pick(..) if !self.is_known(term) => self.steps.push(Step::Column(term, Want::Present)),
            _ => self.fallible_operands(term).into_iter().for_each(|operand| self.present(operand)),
        }
    }

    /// The operands that make `term` `none` by being so.
    fn fallible_operands(&self, term: TermId) -> Vec<TermId> {
        let mut operands = match self.terms[term] {
            Term::Or(..) | Term::Row(..) | Term::Pick(..) | Term::Binary(Operator::And | Operator::Or, ..) => vec![],
            _ => self.terms.operands(term),
        };
        operands.retain(|&operand| self.terms.facts(operand).fallible);
        operands
    }
}

/// The bits that `steps` always claim.
fn claimed_bits(steps: &[Step]) -> u128 {
    steps.iter().fold(0, |mask, step| if let Step::Bits(bits, _) = step { mask | bits.mask() } else { mask })
}
