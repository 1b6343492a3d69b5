//! Texts that show a number from which the assembler cannot work out any bit (E0105).

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Checker;
use super::query::Masks;
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::lower::inverse::obstacle;
use crate::model::{Format, FormatId, Kind, Model};
use crate::source::Span;
use crate::syntax::{Node, Rule};
use crate::term::{Operator, SELF_ARG, Support, SymbolId, Term, TermId, Terms, Text, TextId};

/// The most [`Knot`]s of one text that are judged. Later ones go unreported, which bounds the work on deeply nested texts.
const KNOTS: usize = 64;

/// An operator in a text whose value is not enough to undo it; see [`obstacle`].
#[derive(Clone, PartialEq, Eq)]
struct Knot {
    operator: Operator,
    /// What its unknowns read. It does no harm once one of them is known.
    unknowns: Vec<Masks>,
    /// What the whole value that it is part of reads.
    deciding: Masks,
    /// The operand that it is in.
    hole: Option<SymbolId>,
    /// The called text that it is in.
    body: Option<TextId>,
}

/// What a text says of its arguments.
#[derive(Default)]
struct Summary {
    /// The bits that it can claim.
    claimed: Masks,
    knots: Vec<Knot>,
}

impl Summary {
    fn add_knot(&mut self, knot: Knot) {
        if self.knots.len() < KNOTS && knot.unknowns.iter().all(|read| read.count() > 0) && !self.knots.contains(&knot)
        {
            self.knots.push(knot);
        }
    }
}

/// Works out what texts show.
pub struct Shown<'a> {
    terms: &'a Terms,
    summaries: FxHashMap<TextId, Rc<Summary>>,
    /// The texts that those summarised so far call.
    called: FxHashSet<TextId>,
}

impl<'a> Shown<'a> {
    pub fn new(terms: &'a Terms) -> Self {
        Self { terms, summaries: FxHashMap::default(), called: FxHashSet::default() }
    }

    /// The bits of the word that `text` depends on.
    pub fn own_bits(&mut self, text: TextId) -> u128 {
        let summary = self.summary(text);
        let knotted = summary.knots.iter().flat_map(|knot| &knot.unknowns);
        knotted.fold(summary.claimed.of(SELF_ARG), |bits, read| bits | read.of(SELF_ARG))
    }

    fn summary(&mut self, text: TextId) -> Rc<Summary> {
        if let Some(known) = self.summaries.get(&text) {
            return known.clone();
        }
        let (terms, mut summary) = (self.terms, Summary::default());
        let mut seen = FxHashSet::default();
        match &terms[text] {
            Text::Default(..) | Text::Warn(..) | Text::Remark(_) => {}
            Text::Call(body, args) => {
                self.called.insert(*body);
                let inner = self.summary(*body);
                let given = |read: &Masks| -> Vec<(TermId, u128)> {
                    read.each().filter_map(|(index, mask)| Some((*args.get(index as usize)?, mask))).collect()
                };
                given(&inner.claimed)
                    .into_iter()
                    .for_each(|(arg, mask)| claim(terms, [arg; 2], mask, &mut summary, &mut seen));
                for knot in &inner.knots {
                    let unknowns = knot.unknowns.iter().map(|read| reads(terms, &given(read))).collect();
                    let deciding = reads(terms, &given(&knot.deciding));
                    summary.add_knot(Knot { unknowns, deciding, body: knot.body.or(Some(*body)), ..knot.clone() });
                }
            }
            other => {
                let hole = if let Text::Hole(name, _) = other { Some(*name) } else { None };
                let (values, texts) = other.parts();
                values.into_iter().for_each(|value| claim(terms, [value; 2], u128::MAX, &mut summary, &mut seen));
                for inner in texts.into_iter().map(|inner| self.summary(inner)) {
                    summary.claimed.extend(inner.claimed.each());
                    inner
                        .knots
                        .iter()
                        .for_each(|knot| summary.add_knot(Knot { hole: knot.hole.or(hole), ..knot.clone() }));
                }
            }
        }
        self.summaries.entry(text).or_insert(Rc::new(summary)).clone()
    }
}

/// What those bits of those terms read.
fn reads(terms: &Terms, parts: &[(TermId, u128)]) -> Masks {
    let mut support = Support::default();
    parts.iter().for_each(|&(term, mask)| support.add_term(terms, term, mask));
    (0..).zip(support.args.iter().map(|(mask, _)| *mask)).collect()
}

/// Follows a claim on the bits `mask` of `term`, which is part of the value `whole`, back to the arguments.
fn claim(
    terms: &Terms,
    [whole, term]: [TermId; 2],
    mask: u128,
    summary: &mut Summary,
    seen: &mut FxHashSet<(TermId, u128)>,
) {
    if mask == 0 || !seen.insert((term, mask)) {
        return;
    }
    if let Some((operator, unknowns)) = obstacle(terms, term) {
        let unknowns = unknowns.into_iter().map(|each| reads(terms, &[(each, u128::MAX)])).collect();
        let deciding = reads(terms, &[(whole, u128::MAX)]);
        return summary.add_knot(Knot { operator, unknowns, deciding, hole: None, body: None });
    }
    match &terms[term] {
        Term::Gather(word, bits) => claim(terms, [whole, *word], bits.scatter(mask), summary, seen),
        // Rows and entries are searched for, so whatever selects them is settled.
        Term::Arg(..) | Term::Row(..) | Term::Entry(..) | Term::Code(_) => {
            summary.claimed.extend(reads(terms, &[(term, mask)]).each());
        }
        other => {
            other.operands().into_iter().for_each(|operand| claim(terms, [whole, operand], u128::MAX, summary, seen))
        }
    }
}

/// For each text, whether it may have a knot. Few do, and only those are summarised.
fn suspects(terms: &Terms) -> Vec<bool> {
    let mut knotted: Vec<bool> = Vec::with_capacity(terms.count());
    for term in (0..terms.count() as u32).map(TermId) {
        let inherits = || terms.operands(term).iter().any(|operand| knotted[operand.index()]);
        knotted.push(!matches!(terms[term], Term::Row(..)) && (obstacle(terms, term).is_some() || inherits()));
    }
    let mut suspects: Vec<bool> = Vec::with_capacity(terms.text_count());
    for text in (0..terms.text_count() as u32).map(|index| &terms[TextId(index)]) {
        let (values, texts) = text.parts();
        let inherits =
            values.iter().any(|each| knotted[each.index()]) || texts.iter().any(|each| suspects[each.index()]);
        suspects.push(inherits && !matches!(text, Text::Default(..) | Text::Warn(..) | Text::Remark(_)));
    }
    suspects
}

/// A knot whose unknowns nothing else in the text shows.
struct Unsolved {
    format: FormatId,
    /// The format whose text has it.
    owner: FormatId,
    knot: Knot,
    /// Whether so few bits decide its value that the assembler can try them all.
    is_small: bool,
}

fn unsolved(model: &Model) -> Vec<Unsolved> {
    let (suspects, mut shown, mut found) = (suspects(&model.terms), Shown::new(&model.terms), Vec::new());
    let texts = model.formats().filter(|(_, format)| !format.broken || format.row.is_some());
    let texts = texts.filter(|(_, format)| !matches!(format.kind, Kind::Opcodes | Kind::Fields));
    let texts = texts.filter_map(|(id, format)| Some((id, format.text.filter(|text| suspects[text.index()])?)));
    let summaries: Vec<_> = texts.map(|(id, text)| (id, text, shown.summary(text))).collect();
    let mut tested = vec![0; model.formats.len()];
    for variant in model.formats.iter().flat_map(|format| &format.variants) {
        variant.word.iter().for_each(|word| tested[word.format.index()] |= variant.tested);
    }
    // A text that another calls is judged as part of that one, which may show the bits elsewhere.
    for &(format, _, ref summary) in summaries.iter().filter(|(_, text, _)| !shown.called.contains(text)) {
        let settled = summary.claimed.of(SELF_ARG) | tested[format.index()] | model[format].fixed.mask;
        let is_unknown = |read: &Masks| read.of(SELF_ARG) != 0 && read.of(SELF_ARG) & settled == 0;
        for knot in summary.knots.iter().filter(|knot| knot.unknowns.iter().all(is_unknown)) {
            let owner = summaries.iter().find(|(_, text, _)| Some(*text) == knot.body).map_or(format, |(id, ..)| *id);
            let is_small = knot.deciding.of(SELF_ARG).count_ones() <= limits::ENUMERATED_BITS;
            found.push(Unsolved { format, owner, knot: knot.clone(), is_small });
        }
    }
    found
}

/// Whether a text of `model` shows a value that can be solved only by trying all of its bits.
pub fn needs_enumeration(model: &Model) -> bool {
    unsolved(model).iter().any(|each| each.is_small)
}

impl Checker<'_> {
    pub(super) fn check_solvable(&mut self) {
        let model = self.model;
        for each in unsolved(model).into_iter().filter(|each| !each.is_small) {
            self.report_knot(&model[each.format], &model[each.owner], &each.knot);
        }
    }

    fn report_knot(&mut self, format: &Format, owner: &Format, knot: &Knot) {
        let hole = knot.hole.map(|name| &self.model.terms[name]);
        let span = hole.and_then(|hole| self.place_of_hole(owner, hole));
        let span = span.or(owner.templates.first().map(|(_, span)| *span)).unwrap_or(owner.about.span);
        if !self.is_news(Code::NotInvertible, span, span) {
            return;
        }
        let what = match knot.operator {
            Operator::Multiply => "a product of two fields",
            Operator::ShiftLeft => "the count of a shift",
            Operator::Remainder => "a divisor",
            Operator::Divide => "`/`",
            Operator::ShiftRight => "`>>`",
            Operator::BitAnd => "`&`",
            _ => "a comparison",
        };
        let bits = self.bits(knot.unknowns.iter().fold(0, |bits, read| bits | read.of(SELF_ARG)), format.width);
        let message = format!("{bits} of `{}` cannot be worked out from its text", format.about.name);
        self.report(
            Diagnostic::new(Code::NotInvertible, span, message)
                .label(format!("the assembler cannot undo {what}, and tries at most {} bits", limits::ENUMERATED_BITS))
                .help("use a slice or a table, show the field itself too, or put the number in a `/* remark */`"),
        );
    }

    /// Where the texts of `format` have `{hole}`.
    fn place_of_hole(&self, format: &Format, hole: &str) -> Option<Span> {
        let cells = format.tables.iter().flat_map(|table| &table.rows).flat_map(|row| row.given.iter().copied());
        let values = format.values.iter().filter_map(|value| value.expression);
        format.templates.iter().map(|(_, span)| *span).chain(cells).chain(values).find_map(|span| {
            let holes = self.trees[span].within(span).filter(|node| node.rule() == Rule::hole);
            holes.filter_map(|node| node.child(Rule::expression)).find(|shown| shown.text() == hole).map(Node::span)
        })
    }
}
