//! The pieces of a bundle: which bits of its slots, and which constants, each one carries.

use super::expression::Context;
use super::{Resolved, Resolver, about, all};
use crate::bits::{Bits, Range, ones};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::model::{self, About, Typed, UnitId};
use crate::notation;
use crate::source::Span;
use crate::syntax::ast::{self, Expr, Filler, PieceLine};
use crate::term::{Reads, StoreId, Term, TermId};

/// A piece's constants read these arguments, then its parameters.
const CONSTANTS: [&str; 2] = ["size", "last"];

/// Bits of an entry, whose index may depend on a piece's parameters.
#[derive(Clone)]
pub struct Slice {
    pub store: StoreId,
    pub entry: TermId,
    pub bits: Bits,
}

#[derive(Clone)]
pub enum Load {
    Slices(Vec<Slice>),
    Constant(TermId),
}

/// A piece, or slices that stand in a layout by themselves.
#[derive(Clone)]
pub struct Carrier {
    pub width: u32,
    pub lines: Vec<(Bits, Load, Span)>,
}

impl Resolver<'_> {
    pub(super) fn piece(&mut self, unit: UnitId, about: About, piece: &ast::Piece) -> Resolved<Carrier> {
        let mut written = model::Piece { about, width: 0, lines: Vec::new() };
        let carrier = self.piece_lines(unit, piece, &mut written);
        self.model.units[unit.index()].pieces.push(written);
        carrier
    }

    fn piece_lines(&mut self, unit: UnitId, piece: &ast::Piece, written: &mut model::Piece) -> Resolved<Carrier> {
        let width = self.width(&piece.width)?;
        written.width = width;
        if piece.parameters.len() > limits::PARAMETERS {
            return self.fail(
                Code::Limit,
                piece.name.span,
                format!("a piece has at most {} parameters", limits::PARAMETERS),
            );
        }
        let names = CONSTANTS.into_iter().chain(piece.parameters.iter().map(|each| &*each.name.value)).zip(0..);
        let locals: Vec<_> = names
            .map(|(name, arg)| (name, Typed::Int(self.terms().add(Term::Arg(arg, Range::signed(64))), None)))
            .collect();
        let context = Context { locals: &locals, ..Context::of(self.model[unit].format) };
        let (mut carrier, mut next, mut rest) = (Carrier { width, lines: Vec::new() }, 0, None);
        let filler_name = |filler: &Filler| if matches!(filler, Filler::Unknown) { "unknown" } else { "unused" };
        let active: Vec<_> = piece.lines.iter().filter(|line| self.is_active(line)).collect();
        all(active.into_iter().map(|line| {
            let named = |name: &str| About { name: name.to_owned(), ..about(line, None) };
            let (position, name, expr) = match &line.kind {
                PieceLine::Rest(filler) => {
                    rest = Some(named(filler_name(filler)));
                    return Ok(());
                }
                PieceLine::Filler(position, filler) => (position, filler_name(filler), None),
                PieceLine::Carries(position, expr) => (position, self.sources.text(expr.span), Some(expr)),
            };
            let bits = self.position(position, width, &mut next)?;
            if let Some((first, other)) = written.lines.iter().find(|(_, other)| other.mask() & bits.mask() != 0) {
                let both = self.model.position(&Bits::from_mask(other.mask() & bits.mask()), width);
                let mistake = Diagnostic::new(
                    Code::FieldOverlap,
                    line.span,
                    format!("two lines of this piece overlap at {both}"),
                );
                return Err(self.report(mistake.also(first.span, "the other")));
            }
            written.lines.push((named(name), bits.clone()));
            if let Some(expr) = expr {
                carrier.lines.push((bits.clone(), self.load(context, expr, bits.width())?, line.span));
            }
            Ok(())
        }))?;
        let left = Bits::from_mask(written.lines.iter().fold(ones(width), |left, (_, bits)| left & !bits.mask()));
        match rest {
            _ if left.width() == 0 || self.scope(self.model[unit].format).has_lost_lines => {}
            Some(about) => written.lines.push((about, left)),
            None => {
                let message = format!(
                    "bits {} of `{}` are not accounted for",
                    self.model.position(&left, width),
                    piece.name.value
                );
                return Err(self.report(
                    Diagnostic::new(Code::Unaccounted, piece.name.span, message)
                        .help("add `rest unknown` or `rest unused`"),
                ));
            }
        }
        Ok(carrier)
    }

    /// What the `width` bits of a piece's line hold.
    fn load(&mut self, context: Context, expr: &Expr, width: u32) -> Resolved<Load> {
        let term = self.number(context, expr)?;
        if let Some(slices) = self.slices(context, term) {
            let found: u32 = slices.iter().map(|slice| slice.bits.width()).sum();
            if found != width {
                return self.fail(
                    Code::SlotBits,
                    expr.span,
                    format!("this has {}, and its place has {width}", notation::counted(found, "bit")),
                );
            }
            return Ok(Load::Slices(slices));
        }
        if !self.is_constant(term) {
            let mistake = Diagnostic::new(
                Code::Mismatch,
                expr.span,
                "this is neither bits of a slot nor a constant of the layout",
            );
            return Err(
                self.report(mistake.help("a constant may use `size`, `last`, `has`, `len` and the piece's parameters"))
            );
        }
        Ok(Load::Constant(term))
    }

    pub(super) fn slices(&self, context: Context, term: TermId) -> Option<Vec<Slice>> {
        let terms = &self.model.terms;
        match &terms[term] {
            &Term::Entry(store, entry) => {
                let is_own = self.model[store].owner.map(|unit| self.model[unit].format) == context.scope;
                let is_fixed = !terms.facts(entry).reads.any(Reads::CONTEXT);
                (is_own && is_fixed).then(|| vec![Slice { store, entry, bits: Bits::run(0, terms[store].width) }])
            }
            Term::Gather(word, bits) => match &self.slices(context, *word)?[..] {
                [whole] => Some(vec![Slice { bits: whole.bits.slice(bits), ..whole.clone() }]),
                _ => None,
            },
            Term::Join(parts) => {
                Some(parts.iter().map(|(part, _)| self.slices(context, *part)).collect::<Option<Vec<_>>>()?.concat())
            }
            _ => None,
        }
    }

    /// Whether a layout settles `term`.
    fn is_constant(&self, term: TermId) -> bool {
        let terms = &self.model.terms;
        match &terms[term] {
            _ if !terms.facts(term).reads.any(Reads::CONTEXT) => true,
            &Term::Maybe(inner, 0) if let Term::Entry(store, index) = terms[inner] => {
                !terms[store].global && self.is_constant(index)
            }
            Term::Len(store) => !terms[*store].global,
            Term::Here | Term::End | Term::Index | Term::Code(_) | Term::Entry(..) => false,
            other => other.operands().into_iter().all(|operand| self.is_constant(operand)),
        }
    }
}
