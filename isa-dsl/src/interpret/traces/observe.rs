//! Follows a line's text as the bits at hand lead, and notes each test that this takes.

use crate::bits::Range;
use crate::lower::program::{LineId, Lowering, Site};
use crate::term::{Reads, Scene, Term, TermId, Text, TextId};

/// Reads terms for one line of the word or bundle in `scene`.
pub struct Observer<'o, 'd> {
    pub lowering: &'o mut Lowering<'d>,
    pub line: LineId,
    pub site: Site,
    pub scene: &'o Scene<'o>,
    /// Whatever has the same values of these takes the same course.
    pub tests: Vec<TermId>,
}

impl Observer<'_, '_> {
    /// The value of `term`, on which what follows depends.
    pub fn observe(&mut self, term: TermId) -> Option<i128> {
        let term = self.lowering.term_at(term, self.site);
        let terms = &self.lowering.terms;
        if terms.facts(term).reads.any(Reads::CONTEXT) && !self.tests.contains(&term) {
            self.tests.push(term);
        }
        terms.eval(term, &[], self.scene)
    }

    /// The row term of the line's opcode table, its value, and the text of that row.
    pub fn opcode(&mut self) -> Option<(TermId, u32, TextId)> {
        let row = self.lowering.opcode_row(self.line)?;
        let index = self.observe(row)? as usize;
        Some((row, index as u32, self.lowering.opcode_text(self.line, index)?))
    }

    /// The body of `call`; nothing if an argument is `none`, with which nothing prints.
    pub fn expand(&mut self, call: TextId) -> Option<TextId> {
        let Text::Call(_, args) = self.lowering.terms[call].clone() else { return Some(call) };
        for &arg in args.iter() {
            if self.may_be_none(arg) {
                let exists = self.lowering.terms.add(Term::Maybe(arg, 0));
                self.observe(exists).filter(|&exists| exists == 1)?;
            }
        }
        Some(self.lowering.expand(self.line, call))
    }

    /// Whether `term` can be `none` although the entry that has the line exists.
    fn may_be_none(&mut self, term: TermId) -> bool {
        let (term, model) = (self.lowering.term_at(term, self.site), self.lowering.model());
        let terms = &mut self.lowering.terms;
        let Some(store) = self.line.1.map(|line| model[self.line.0].lines[line].store) else {
            return terms.facts(term).fallible;
        };
        let index = terms.number(self.site.index.into());
        let (own, present) = (terms.add(Term::Entry(store, index)), terms.add(Term::Arg(0, Range::unsigned(terms[store].width))));
        let term = self.lowering.replaced(term, [(own, present); 2]);
        self.lowering.terms.facts(term).fallible
    }
}
