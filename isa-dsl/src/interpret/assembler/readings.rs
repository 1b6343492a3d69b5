//! The ways in which the lines of a word or bundle can be read, in the order in which they are tried.
//!
//! The description's own texts come first, so that a line which they read keeps its meaning. Then operands may be
//! expressions, and at last a line may be an alias.

use super::aliases::{self, Rewritten};
use super::hints::{self, Effort, Outcome};
use super::lines::Piece;
use super::outline::{self, Item, Outline};
use super::symbols;
use crate::diagnostic::{Code, Diagnostic};
use crate::interpret::solver::{Reading, Solver, Surroundings, spelling};
use crate::model::{Role, UnitId};

/// The lines of a word or bundle, and where they stand.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub bundle: Option<UnitId>,
    pub lines: &'a [Piece<'a>],
    pub here: u64,
    pub around: &'a dyn Surroundings,
    /// Whether a line has a word such as `1f` that is a label of the source, which then goes before a number.
    pub has_numeric_label: bool,
}

impl<'a> Request<'a> {
    pub fn new(outline: &'a Outline, item: usize, here: u64, around: &'a dyn Surroundings) -> Self {
        let lines = outline.lines_of(item);
        let bundle = if let Item::Code(bundle, _) = outline.items[item] { bundle } else { None };
        let has_numeric_label = lines.iter().any(|line| outline.symbols.has_numeric_label_in(line.text));
        Self { bundle, lines, here, around, has_numeric_label }
    }
}

pub fn assemble(solver: &mut Solver, request: &Request, effort: Effort) -> Outcome {
    solver.ignores_code = effort == Effort::Draft;
    let outcome = with_rewritings(solver, request, effort);
    (solver.ignores_code, solver.reading) = (false, Reading::Plain);
    outcome
}

fn with_rewritings(solver: &mut Solver, request: &Request, effort: Effort) -> Outcome {
    let quiet = effort.min(Effort::Solve);
    let mut outcome = in_each_reading(solver, request, quiet);
    if outcome.solution.is_some() {
        return outcome;
    }
    let rewritings = rewritings(solver, request, &mut outcome);
    for rewriting in &rewritings {
        outcome = rewritten(solver, request, rewriting, quiet).after(&outcome);
        if outcome.solution.is_some() {
            return outcome;
        }
    }
    if effort != Effort::Explain {
        return outcome;
    }
    let own = in_each_reading(solver, request, effort);
    let is_unread = own.first_error().is_some_and(|error| matches!(error.code, Code::Instruction | Code::Directive));
    let others = rewritings.iter().filter(|_| is_unread).map(|each| rewritten(solver, request, each, effort));
    // Of the messages, the first that comes furthest is shown.
    let progress = |outcome: &Outcome| {
        let place =
            |error: &Diagnostic| (error.code != Code::Instruction, error.labels.first().map(|(span, _)| span.start));
        (!outcome.is_unknown, outcome.first_error().map(place))
    };
    others.fold(own, |best, other| if progress(&other) > progress(&best) { other } else { best }).after(&outcome)
}

/// With [`Effort::Explain`], the failure is that of the last reading that is worth trying.
fn in_each_reading(solver: &mut Solver, request: &Request, effort: Effort) -> Outcome {
    let (model, Request { lines, here, around, .. }) = (solver.description.model(), *request);
    let units = request.bundle.map_or_else(|| outline::words_for(solver, model, lines[0].text), |unit| vec![unit]);
    let is_checked = lines.iter().any(|line| spelling::may_mislead(model, line.text));
    let plain = (!request.has_numeric_label).then_some(if is_checked { Reading::Checked } else { Reading::Plain });
    let mut outcome = Outcome::default();
    for reading in plain.into_iter().chain([Reading::Expressions, Reading::Addresses]) {
        (solver.reading, solver.has_read_all) = (reading, false);
        outcome =
            hints::assemble(solver, model, &units, lines, here, around, effort.min(Effort::Solve)).after(&outcome);
        // Once every line has been read, another way to read them would only hide what is wrong.
        if outcome.solution.is_some() || solver.has_read_all {
            break;
        }
    }
    if outcome.solution.is_none() && effort == Effort::Explain {
        return hints::assemble(solver, model, &units, lines, here, around, effort).after(&outcome);
    }
    outcome
}

/// For each line of a word or bundle, what stands in its place, if anything does.
type Rewriting = Vec<Option<Rewritten>>;

fn rewritten(solver: &mut Solver, request: &Request, rewriting: &Rewriting, effort: Effort) -> Outcome {
    let lines = request.lines.iter().zip(rewriting).map(|(line, new)| new.as_ref().map_or(*line, Rewritten::piece));
    let mut outcome = in_each_reading(solver, &Request { lines: &lines.collect::<Vec<_>>(), ..*request }, effort);
    for diagnostic in &mut outcome.diagnostics {
        rewriting.iter().flatten().for_each(|line| line.relocate(diagnostic));
    }
    outcome
}

/// A word has one for each alias that it fits. A bundle has at most one, for the lines that no slot spells.
fn rewritings(solver: &mut Solver, request: &Request, outcome: &mut Outcome) -> Vec<Rewriting> {
    let model = solver.description.model();
    let Some(unit) = request.bundle else {
        return aliases::expansions(model, request.lines[0], 0).map(|line| vec![Some(line)]).collect();
    };
    let mut rewriting = vec![None];
    for (index, &line) in request.lines.iter().enumerate().take(aliases::LINES).skip(1) {
        let numbers = worked_out(solver, unit, line, index, request.around);
        outcome.read_surroundings |= numbers.is_some();
        let expansions: Vec<Rewritten> = aliases::expansions(model, line, index).collect();
        solver.reading = Reading::Addresses;
        let mut is_spelled = |line: Piece| {
            let text = line.pins().map_or(line, |(text, _)| text).text;
            (0..model[unit].lines.len()).any(|slot| solver.spells(unit, slot, text))
        };
        let is_alias = !expansions.is_empty() && !is_spelled(line);
        let best = is_alias.then(|| expansions.iter().position(|each| is_spelled(each.piece())).unwrap_or(0));
        rewriting.push(numbers.or_else(|| expansions.into_iter().nth(best?)));
    }
    let is_any = rewriting.iter().any(Option::is_some) && rewriting.len() == request.lines.len();
    Vec::from_iter(is_any.then_some(rewriting))
}

/// A `.raw` or pool line of a bundle that has expressions, with numbers in their place.
fn worked_out(
    solver: &Solver,
    unit: UnitId,
    line: Piece,
    index: usize,
    around: &dyn Surroundings,
) -> Option<Rewritten> {
    let (model, (name, rest)) = (solver.description.model(), line.directive()?);
    let mut pools = model[unit].stores.iter().map(|&store| &model[store]).filter(|store| store.role == Role::Pool);
    let has_numbers = name.eq_ignore_ascii_case("raw") || pools.any(|pool| pool.about.name.eq_ignore_ascii_case(name));
    (has_numbers && !rest.is_numbers()).then_some(())?;
    let mut rewritten = Rewritten::of(line, index);
    rewritten.push(&format!(".{name}"));
    for formula in rest.formulas() {
        let value = symbols::evaluate(formula, &|name| around.symbol(name)).ok()?;
        rewritten.push(&format!(" {}", value.number));
    }
    Some(rewritten)
}
