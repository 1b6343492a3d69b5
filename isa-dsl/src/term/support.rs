//! Which bits of which arguments a term or text reads, so that small ones can be enumerated.

use rustc_hash::FxHashSet;

use super::{Reads, Term, TermId, Terms, Text, TextId};
use crate::bits::{Bits, Range, ones, sign_extend};

/// Bits of arguments.
#[derive(Clone, Debug, Default)]
pub struct Support {
    /// By argument: the bits that are read, and the argument's range.
    pub args: Vec<(u128, Range)>,
    seen: FxHashSet<(TermId, u128)>,
    seen_texts: FxHashSet<TextId>,
}

impl Support {
    /// How many bits are read.
    pub fn width(&self) -> u32 {
        self.args.iter().map(|(mask, _)| mask.count_ones()).sum()
    }

    /// The bits that are read of one argument.
    pub fn mask(&self, arg: u32) -> u128 {
        self.args.get(arg as usize).map_or(0, |(mask, _)| *mask)
    }

    /// Arguments whose bits, in rising order and argument by argument, are those of `case`.
    pub fn case(&self, mut case: u128) -> Vec<i128> {
        let spread = |(mask, range): &(u128, Range)| {
            let value = Bits::from_mask(*mask).scatter(case) as i128;
            case = case.unbounded_shr(mask.count_ones());
            if range.low < 0 { sign_extend(value, range.width()) } else { value }
        };
        self.args.iter().map(spread).collect()
    }

    /// Adds what the bits `mask` of `term` depend on.
    pub fn add_term(&mut self, terms: &Terms, term: TermId, mask: u128) {
        if mask == 0 || !terms.facts(term).reads.any(Reads::ARGS) || !self.seen.insert((term, mask)) {
            return;
        }
        match &terms[term] {
            Term::Arg(index, range) => {
                let index = *index as usize;
                self.args.resize(self.args.len().max(index + 1), (0, Range::new(0, 0)));
                let read = if range.low < 0 { u128::MAX } else { mask } & ones(range.width());
                let read = if *range == Range::FULL { mask } else { read };
                self.args[index] = (self.args[index].0 | read, *range);
            }
            Term::Gather(word, bits) => self.add_term(terms, *word, bits.scatter(mask)),
            other => other.operands().into_iter().for_each(|operand| self.add_term(terms, operand, u128::MAX)),
        }
    }

    /// Adds what printing `text` depends on.
    pub fn add_text(&mut self, terms: &Terms, text: TextId) {
        if !terms.text_facts(text).reads.any(Reads::ARGS) || !self.seen_texts.insert(text) {
            return;
        }
        match &terms[text] {
            Text::Default(..) | Text::Warn(..) => {}
            Text::Call(body, args) => {
                let mut inner = Self::default();
                inner.add_text(terms, *body);
                for (&arg, (mask, range)) in args.iter().zip(inner.args) {
                    let whole = range.low < 0 && range != Range::FULL || terms.facts(arg).fallible;
                    self.add_term(terms, arg, if whole { u128::MAX } else { mask });
                }
            }
            other => {
                let (values, texts) = other.parts();
                values.into_iter().for_each(|value| self.add_term(terms, value, u128::MAX));
                texts.into_iter().for_each(|part| self.add_text(terms, part));
            }
        }
    }
}
