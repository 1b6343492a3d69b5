//! Scripts for stretches of a line, so that the encoder can be run on those alone.

use isa_runtime::__private::encoder::program::Step;

use super::scripts::element;
use super::{LineId, Lowering, Site};
use crate::term::{Reads, TermId, TextId};

/// What a stretch of a line is a list of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    /// A text of the line, with its arguments put in.
    Text(TextId),
    /// The end of that row of a choice, whose text came before.
    Take(TermId, u32),
    /// All of the line.
    Line,
}

impl Lowering<'_> {
    /// The script that matches `pieces` between two strings, and the record of its site.
    pub fn phrase(&mut self, line: LineId, site: Site, pieces: &[Piece], [before, after]: [&str; 2]) -> (u32, u32) {
        let (scope, mut script) = (self.scope(line), Vec::new());
        self.literal(before, &mut script);
        for &piece in pieces {
            match piece {
                Piece::Text(text) => self.flatten(text, (scope, false), &mut script),
                Piece::Take(row, index) => script.extend(element(Step::Take, self.term_in(scope, row), index)),
                Piece::Line => script.extend(element(Step::Operand, 0, self.line(line, site, false).0)),
            }
        }
        self.literal(after, &mut script);
        script.extend(element(Step::End, 0, 0));
        (self.share(&script), self.site_record(scope, site))
    }

    /// What `piece` of `line` reads.
    pub fn reads_of(&self, line: LineId, piece: Piece) -> Reads {
        match piece {
            Piece::Text(text) => self.terms.text_facts(text).reads,
            Piece::Take(row, _) => self.terms.facts(row).reads,
            Piece::Line => self.model.text_of_line(line).map(|text| self.terms.text_facts(text).reads).unwrap_or_default(),
        }
    }
}
