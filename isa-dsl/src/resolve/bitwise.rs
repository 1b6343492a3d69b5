//! Bitwise or and rotation, built from the operations that terms already have.

use super::expression::Context;
use super::{Resolved, Resolver, all};
use crate::bits::{Bits, Cube, Range, Run, ones};
use crate::diagnostic::Code;
use crate::limits;
use crate::model::Typed;
use crate::source::Span;
use crate::syntax::ast::{Expr, Type};
use crate::term::{Mode, Operator, Term, TermId};

impl Resolver<'_> {
    /// `a | b`. Parts that cannot meet, as in `high << 4 | low`, become a join, which is solved without a search.
    pub(super) fn bit_or(&mut self, context: Context, a: &Expr, b: &Expr) -> Resolved<Typed> {
        let sides = all([a, b].map(|side| self.number(context, side)))?;
        if let Some(joined) = self.side_by_side(&sides) {
            return Ok(Typed::Int(joined, None));
        }
        let terms = self.terms();
        let range = terms.facts(sides[0]).range.hull(terms.facts(sides[1]).range);
        let all_set = if range.low < 0 { -1 } else { ones(range.width()) as i128 };
        let [a, b] = [sides[0], sides[1]].map(|side| terms.binary_with(Operator::BitXor, side, all_set));
        let neither = terms.binary(Operator::BitAnd, a, b);
        Ok(Typed::Int(terms.binary_with(Operator::BitXor, neither, all_set), None))
    }

    fn side_by_side(&mut self, sides: &[TermId]) -> Option<TermId> {
        let mut placed = Vec::new();
        sides.iter().try_for_each(|&side| self.add_parts(side, 0, &mut placed))?;
        placed.sort_by_key(|(_, run)| run.low);
        let (zero, mut parts, mut next) = (self.terms().number(0), Vec::new(), 0);
        for (part, run) in placed {
            let gap = run.low.checked_sub(next)?;
            parts.extend((gap > 0).then_some((zero, gap)));
            parts.push((part, run.width));
            next = run.low + run.width;
        }
        (next > 0 && next < limits::WIDTH).then(|| self.terms().add(Term::Join(parts.into())))
    }

    /// Adds the parts of `term << shift`, each with the bits that it can set. Fails if one can be negative.
    fn add_parts(&mut self, term: TermId, shift: u32, placed: &mut Vec<(TermId, Run)>) -> Option<()> {
        let terms = &self.model.terms;
        let range = Some(terms.facts(term).range).filter(|range| range.low >= 0 && shift < limits::WIDTH)?;
        match terms[term].clone() {
            Term::Const(0) => {}
            Term::Const(value) => {
                for &run in Bits::from_mask(value as u128).runs() {
                    let part = self.terms().number(ones(run.width) as i128);
                    placed.push((part, Run { low: shift + run.low, ..run }));
                }
            }
            Term::Binary(Operator::ShiftLeft, inner, count) if let Some(count @ 0..128) = terms.as_const(count) => {
                self.add_parts(inner, shift + count as u32, placed)?;
            }
            Term::Join(parts) => {
                let mut low = shift;
                for &(part, width) in parts.iter() {
                    if self.model.terms.as_const(part) != Some(0) {
                        placed.push((part, Run { low, width }));
                    }
                    low += width;
                }
            }
            _ => placed.push((term, Run { low: shift, width: range.width().max(1) })),
        }
        Some(())
    }

    /// `rotl(x, count, width)` or `rotr(x, count, width)`: a table with a row for each count, so that encoding
    /// takes the least count that will do.
    pub(super) fn rotation(&mut self, context: Context, call: &Type, span: Span) -> Resolved<Typed> {
        let [value, count, width] = self.positional(call, "VALUE, COUNT, WIDTH", span)?;
        let (value, count, bits) =
            (self.number(context, value), self.number(context, count), self.constant(context, width));
        let Ok(width @ 1..=limits::WIDTH) = u32::try_from(bits?) else {
            return self.fail(Code::TooWide, width.span, format!("a width is 1 to {} bits", limits::WIDTH));
        };
        let (value, count, terms) = (value?, count?, self.terms());
        let key = terms.binary_with(Operator::Remainder, count, width.into());
        let key_width = Range::new(0, i128::from(width) - 1).width();
        // The last row also takes the keys that cannot occur, so that the table is known to be total.
        let last = |count: u32| if count + 1 == width { ones(key_width) } else { count.into() };
        let rows = (0..width).map(|count| (Cube::range(count.into(), last(count), key_width), Mode::Plain, None));
        let row = terms.row(key, key_width, rows.collect());
        let cells = (0..width).map(|count| {
            let low = if call.name.value == "rotr" { count } else { (width - count) % width };
            let runs = [Run { low, width: width - low }, Run { low: 0, width: low }];
            terms.gather(value, runs.into_iter().filter(|run| run.width > 0).collect())
        });
        let cells = cells.collect();
        Ok(Typed::Int(terms.add(Term::Pick(row, cells)), Some(width)))
    }
}
