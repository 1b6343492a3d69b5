//! What the builder of a bundle gives to the bits that its caller leaves open, and when it must refuse instead.
//!
//! A default is a guess in two cases. It may read `code[address]` when the builder has no code. And an entry that pads
//! a layout may decide whether a branch's target is an address or a plain number.

use rustc_hash::FxHashMap;

use super::encode::{Defaults, WANTED_ARG};
use super::layouts::is_always_there;
use crate::bits::Range;
use crate::model::{DefaultLine, Effects, Flow, FormatId, Kind, Line, Model, OperandRole, Role, UnitId};
use crate::term::{Operator, Reads, StoreId, Substitution, Term, TermId, Terms};

/// Holds where working out `value` reads the code. Nothing if it never does.
pub fn reads_code(terms: &mut Terms, value: TermId) -> Option<TermId> {
    let mut consults = Consults::new(Source::Code);
    let condition = consults.of(terms, value);
    (terms.as_const(condition) != Some(0)).then_some(condition)
}

/// The bits of a word of `id` that get their default only in a bundle, because it reads the code.
///
/// Only instructions have such bits. A builder can tell that any other slot is to have its defaults by its being left out.
pub fn deferred_bits(terms: &mut Terms, model: &Model, id: FormatId) -> u128 {
    let is_slot = || {
        let slots = model.stores.iter().filter(|store| store.owner.is_some_and(|unit| model[unit].is_bundle));
        slots
            .filter(|store| store.role == Role::Op)
            .any(|store| store.entry.word().is_some_and(|word| word.format == id))
    };
    let has_any = model[id].defaults.iter().any(|line| terms.facts(line.value).reads.any(Reads::CODE));
    if !has_any || model[id].kind != Kind::Format || !is_slot() {
        return 0;
    }
    let defaults = Defaults::of_format(terms, &model[id], Reads::default());
    only_from_code(terms, defaults).computed.iter().fold(0, |mask, (.., open)| mask | open)
}

/// The defaults of the [`deferred_bits`] of the entry at hand of `store`, if its format has any.
pub fn deferred_defaults(terms: &mut Terms, model: &Model, store: StoreId) -> Option<Defaults> {
    let word = model[store].entry.word().filter(|_| model[store].role == Role::Op)?;
    if deferred_bits(terms, model, word.format) == 0 {
        return None;
    }
    let (format, mut substitution) = (&model[word.format], Substitution::of_args(&word.args));
    let placed = |line: &DefaultLine| {
        let [target, value] = [line.target, line.value].map(|term| substitution.term(terms, term));
        DefaultLine { span: line.span, target, value }
    };
    let lines: Vec<DefaultLine> = format.defaults.iter().map(placed).collect();
    let defaults = Defaults::new(terms, format.fixed, Some(store), &lines);
    Some(only_from_code(terms, defaults))
}

fn only_from_code(terms: &Terms, mut defaults: Defaults) -> Defaults {
    defaults.computed.retain(|(_, value, _)| terms.facts(*value).reads.any(Reads::CODE));
    defaults
}

/// A way in which the entries that a builder adds to a slot can turn a branch's target into a plain number.
#[derive(Clone, Copy, Debug)]
pub struct LostTarget {
    /// The slot that gets the entries, by its place in the bundle.
    pub padded: usize,
    /// The slot that has the instruction.
    pub ops: usize,
    /// Holds if it has happened to the entry at hand of `ops`. [`WANTED_ARG`] is how many entries `padded` was given.
    pub condition: TermId,
}

/// All of them for the bundle `id`. Most bundles have none.
pub fn lost_targets(terms: &mut Terms, model: &Model, id: UnitId) -> Vec<LostTarget> {
    let (unit, mut found) = (&model[id], Vec::new());
    let is_padded = |&(slot, store): &(usize, &StoreId)| !model[*store].has_ops && !is_always_there(model, unit, slot);
    for (padded, &store) in unit.stores.iter().enumerate().filter(is_padded) {
        let given = terms.add(Term::Arg(WANTED_ARG, Range::new(0, terms[store].count.into())));
        let mut consults = Consults::new(Source::EntriesFrom(store, given));
        for line in unit.lines.iter().filter(|line| line.role == Role::Op) {
            let condition = loses_target(terms, model, line, &mut consults);
            let ops = unit.stores.iter().position(|&each| each == line.store);
            let ops = ops.filter(|_| terms.as_const(condition) != Some(0));
            found.extend(ops.map(|ops| LostTarget { padded, ops, condition }));
        }
    }
    found
}

fn loses_target(terms: &mut Terms, model: &Model, line: &Line, consults: &mut Consults) -> TermId {
    let (format, mut in_bundle) = (&model[line.word.format], Substitution::of_args(&line.word.args));
    let mut of_effects = |terms: &mut Terms, effects: &Effects, args: &[TermId]| {
        let targets = effects.operands.iter().filter(|operand| operand.role == OperandRole::Target);
        let (mut substitution, never) = (Substitution::of_args(args), terms.number(0));
        let is_lost = targets.filter_map(|operand| operand.value).fold(never, |any, value| {
            let value = substitution.term(terms, value);
            let is_lost = consults.for_plain_number(terms, value);
            either(terms, any, is_lost)
        });
        let Some(flow) = effects.flow.filter(|_| is_lost != never) else { return never };
        let flow = substitution.term(terms, flow);
        let leaves = terms.binary_with(Operator::NotEqual, flow, Flow::Next as i128);
        terms.choose(leaves, is_lost, never)
    };
    let Some(row) = format.row.filter(|_| format.kind == Kind::Opcodes) else {
        return of_effects(terms, &format.effects, &line.word.args);
    };
    let mut cells = Vec::new();
    for variant in &format.variants {
        cells.push(variant.word.as_ref().map_or(terms.number(0), |word| {
            let args: Vec<TermId> = word.args.iter().map(|&arg| in_bundle.term(terms, arg)).collect();
            of_effects(terms, variant.effects.as_ref().unwrap_or(&model[word.format].effects), &args)
        }));
    }
    let row = in_bundle.term(terms, row);
    by_row(terms, row, cells)
}

/// Something that a term may read.
#[derive(Clone, Copy)]
enum Source {
    Code,
    /// The entries of a slot from that index on.
    EntriesFrom(StoreId, TermId),
}

/// Makes conditions, each 0 or 1, on whether a term reads a [`Source`]. Only the cell that a row selects is read.
struct Consults {
    source: Source,
    reads: FxHashMap<TermId, TermId>,
    numbers: FxHashMap<TermId, TermId>,
}

impl Consults {
    fn new(source: Source) -> Self {
        Self { source, reads: FxHashMap::default(), numbers: FxHashMap::default() }
    }

    /// Whether working out `term` reads the source.
    fn of(&mut self, terms: &mut Terms, term: TermId) -> TermId {
        if !terms.facts(term).reads.any(if let Source::Code = self.source { Reads::CODE } else { Reads::SLOT }) {
            return terms.number(0);
        }
        if let Some(&known) = self.reads.get(&term) {
            return known;
        }
        let (own, operands) = match (terms[term].clone(), self.source) {
            (Term::Code(_), Source::Code) => (terms.number(1), Vec::new()),
            (Term::Entry(store, index), Source::EntriesFrom(padded, first)) if store == padded => {
                let is_added = terms.binary(Operator::LessOrEqual, first, index);
                (terms.truth(is_added), vec![index])
            }
            (Term::Pick(row, cells), _) => {
                let cells = cells.iter().map(|&cell| self.of(terms, cell)).collect();
                (by_row(terms, row, cells), vec![row])
            }
            (Term::Or(first, second), _) => {
                let (has_first, never) = (terms.add(Term::Maybe(first, 0)), terms.number(0));
                let second = self.of(terms, second);
                (terms.choose(has_first, never, second), vec![first])
            }
            (other, _) => (terms.number(0), other.operands()),
        };
        let condition = operands.into_iter().fold(own, |any, operand| {
            let reads = self.of(terms, operand);
            either(terms, any, reads)
        });
        self.reads.insert(term, condition);
        condition
    }

    /// Whether `term` is a plain number by a row that the source has a say in, where another row gives an address.
    fn for_plain_number(&mut self, terms: &mut Terms, term: TermId) -> TermId {
        let is_address = |terms: &Terms, term| terms.facts(term).reads.any(Reads::ADDRESS);
        if !is_address(terms, term) {
            return terms.number(0);
        }
        if let Some(&known) = self.numbers.get(&term) {
            return known;
        }
        let condition = match terms[term].clone() {
            Term::Pick(row, cells) => {
                let has_address = cells.iter().any(|&cell| is_address(terms, cell));
                let cell = |&cell: &TermId| match has_address && !is_address(terms, cell) && terms[cell] != Term::None {
                    true => self.of(terms, row),
                    false => self.for_plain_number(terms, cell),
                };
                let cells = cells.iter().map(cell).collect();
                by_row(terms, row, cells)
            }
            other => other.operands().into_iter().fold(terms.number(0), |any, operand| {
                let is_plain = self.for_plain_number(terms, operand);
                either(terms, any, is_plain)
            }),
        };
        self.numbers.insert(term, condition);
        condition
    }
}

/// The one of `conditions` that `row` selects, or 0.
fn by_row(terms: &mut Terms, row: TermId, conditions: Vec<TermId>) -> TermId {
    if conditions.iter().all(|&condition| terms.as_const(condition) == Some(0)) {
        return terms.number(0);
    }
    let picked = terms.add(Term::Pick(row, conditions.into()));
    terms.truth(picked)
}

/// Whether `a` or `b` holds. Both are 0 or 1.
fn either(terms: &mut Terms, a: TermId, b: TermId) -> TermId {
    match (terms.as_const(a), terms.as_const(b)) {
        (Some(0), _) | (_, Some(1)) => b,
        (_, Some(0)) | (Some(1), _) => a,
        _ if a == b => a,
        _ => terms.binary(Operator::Or, a, b),
    }
}
