//! Decides which slot of a bundle each line fills, and reads a line into a statement.

use super::lines::Piece;
use crate::diagnostic::{Code, Diagnostic};
use crate::interpret::solver::{Content, Job, Pin, Place, Solver, Statement, named, tokens};
use crate::model::{Model, Role, UnitId};
use crate::notation;
use crate::source::Span;

/// A job, and where its statements and their pins are written.
#[derive(Clone, Debug)]
pub struct Written<'a> {
    pub job: Job<'a>,
    pub spans: Vec<(Span, Vec<Span>)>,
}

/// Gives the lines of one bundle their places, in order.
pub struct Placer<'d> {
    model: &'d Model,
    unit: UnitId,
    /// The line and entry that each statement so far took.
    taken: Vec<(usize, u32)>,
}

impl<'d> Placer<'d> {
    pub fn new(model: &'d Model, unit: UnitId) -> Self {
        Self { model, unit, taken: Vec::new() }
    }

    /// The entry that `line` would fill next.
    fn next_entry(&self, line: usize) -> u32 {
        let lines = &self.model[self.unit].lines;
        match self.taken.iter().rfind(|(other, _)| lines[*other].store == lines[line].store) {
            Some(&(other, entry)) => entry + u32::from(other >= line),
            None => 0,
        }
    }

    fn is_free(&self, line: usize) -> bool {
        self.next_entry(line) < self.model.terms[self.model[self.unit].lines[line].store].count
    }

    /// The unit's lines in the order in which the next statement tries them.
    fn order(&self) -> Vec<usize> {
        let lines = &self.model[self.unit].lines;
        let next = self.taken.last().map_or(0, |(last, _)| last + 1);
        let mut order: Vec<usize> = (next..lines.len()).chain(0..next).collect();
        let is_elsewhere = |line: usize| next > 0 && lines[line].store != lines[next - 1].store;
        order.sort_by_key(|&line| (!self.is_free(line), !self.is_free(line) || is_elsewhere(line)));
        order
    }

    /// The line that a text of `line` is, if no line that is unlike it may have that text.
    #[cfg(feature = "traces")]
    pub fn first_like(&self, line: usize) -> Option<usize> {
        let lines = &self.model[self.unit].lines;
        self.order().into_iter().find(|&other| lines[other].is_like(&lines[line]))
    }

    /// The line that `text` is; with no text, the next instruction. It may have no room left.
    pub fn guess(&self, solver: &mut Solver, text: Option<&str>) -> Option<usize> {
        let lines = &self.model[self.unit].lines;
        let order = self.order();
        let ops = || order.iter().copied().filter(|&line| lines[line].role == Role::Op);
        let Some(text) = text else { return ops().next() };
        let after_unit = |line: usize| tokens::literal(text.as_bytes(), 0, &lines[line].before).ok();
        let begins = |line: &usize| {
            after_unit(*line).is_some_and(|at| solver.trie(lines[*line].word.format).any(text.as_bytes(), at))
        };
        let fitting: Vec<usize> = order.iter().copied().filter(begins).collect();
        let spelled = if fitting.iter().all(|&line| lines[line].is_like(&lines[fitting[0]])) {
            None
        } else {
            fitting.iter().copied().find(|&line| solver.spells(self.unit, line, text))
        };
        let by_unit = || {
            ops()
                .filter_map(|line| Some((std::cmp::Reverse(after_unit(line)?), line)))
                .min_by_key(|(length, _)| *length)
        };
        spelled.or(fitting.first().copied()).or_else(|| Some(by_unit()?.1))
    }

    /// Takes the next entry of `line`.
    pub fn take(&mut self, line: usize) -> Place {
        self.taken.push((line, self.next_entry(line)));
        Place::Word(line, self.taken[self.taken.len() - 1].1)
    }

    /// Reads a line within the bundle. `slot` is its pin of that name.
    fn statement<'a>(
        &mut self,
        solver: &mut Solver,
        text: Piece<'a>,
        slot: Option<Piece>,
    ) -> Result<(Place, Content<'a>), Diagnostic> {
        let (model, unit) = (self.model, &self.model[self.unit]);
        let mistake = |span, message: String| Diagnostic::new(Code::Directive, span, message);
        let (name, rest) = text.directive().unwrap_or(("", text));
        let is_numbers = !rest.text.is_empty() && rest.items().all(|item| item.number(128).is_ok());
        let listed = unit
            .stores
            .iter()
            .find(|&&store| model[store].role == Role::Pool && model[store].about.name.eq_ignore_ascii_case(name));
        if let Some(&store) = listed {
            let (shape, entries) = (model.terms[store], rest.numbers(model.terms[store].width)?);
            if entries.len() > shape.count as usize {
                return Err(mistake(
                    rest.span(),
                    format!("`{name}` has room for {}", notation::counted(shape.count, "entry")),
                ));
            }
            return Ok((Place::Pool(store), Content::Numbers(entries)));
        }
        let is_raw = name.eq_ignore_ascii_case("raw");
        let by_name = unit
            .lines
            .iter()
            .position(|line| line.role == Role::Pool && line.name.eq_ignore_ascii_case(name) && is_numbers);
        let line = match slot {
            Some(slot) => named(unit.lines.iter().map(|line| &*line.name).enumerate(), slot.text).ok_or_else(|| {
                mistake(slot.span(), format!("there is no slot `{}`", slot.text))
                    .suggest(slot.text, unit.lines.iter().map(|line| &*line.name))
            })?,
            None => by_name.or_else(|| self.guess(solver, (!is_raw).then_some(text.text))).ok_or_else(|| {
                let units = unit
                    .lines
                    .iter()
                    .filter(|line| !line.before.is_empty())
                    .map(|line| format!("`{}`", line.before.trim()));
                let units = units.collect::<Vec<_>>().join(", ");
                let mistake = Diagnostic::new(
                    Code::Instruction,
                    text.span(),
                    format!("`{}` has no such instruction", model[unit.format].about.name),
                );
                if units.is_empty() { mistake } else { mistake.help(format!("its instructions begin with {units}")) }
            })?,
        };
        if !self.is_free(line) {
            let (store, count) = (&model[unit.lines[line].store].about.name, self.next_entry(line));
            let message = if count == 1 {
                format!("the slot `{store}` is taken")
            } else {
                format!("`{store}` has room for {}", notation::counted(count, "entry"))
            };
            return Err(
                Diagnostic::new(Code::Conflict, text.span(), message).help("begin another bundle before this line")
            );
        }
        let content = if is_raw || by_name.is_some() {
            Content::Numbers(vec![rest.number(unit.lines[line].bits.width())?])
        } else {
            Content::Text(text.text)
        };
        Ok((self.take(line), content))
    }

    /// The first entry that has some of its instructions and lacks another, with the statement that begins it.
    fn gap(&self) -> Option<(usize, String)> {
        let lines = &self.model[self.unit].lines;
        self.taken.iter().enumerate().find_map(|(at, &(taken, entry))| {
            let is_missing = |line: &usize| {
                lines[*line].store == lines[taken].store
                    && lines[*line].role == Role::Op
                    && !self.taken.contains(&(*line, entry))
            };
            Some((at, self.model.path(&lines[(0..lines.len()).find(is_missing)?], entry)))
        })
    }
}

/// The job that `lines` are. For a bundle, the first opens it.
pub fn read<'a>(
    solver: &mut Solver,
    model: &Model,
    unit: UnitId,
    lines: &[Piece<'a>],
) -> Result<Written<'a>, Vec<Diagnostic>> {
    let (mut placer, mut errors, mut placed) = (Placer::new(model, unit), Vec::new(), Vec::new());
    let mut written = Written { job: Job { unit, here: 0, statements: Vec::new() }, spans: Vec::new() };
    for (index, line) in lines.iter().enumerate() {
        let statement = line.pins().and_then(|(text, mut pins)| {
            let (place, content) = match (model[unit].is_bundle, index) {
                (false, _) => (Place::Word(0, 0), Content::Text(text.text)),
                (true, 0) => (Place::Opening, Content::Text(text.text)),
                (true, _) => {
                    let is_slot = |[name, value, _]: &[Piece; 3]| {
                        name.text.eq_ignore_ascii_case("slot") && value.number(128).is_err()
                    };
                    let slot = pins.iter().position(is_slot).map(|at| pins.remove(at)[1]);
                    placer.statement(solver, text, slot)?
                }
            };
            placed.extend(matches!(place, Place::Word(..)).then_some(text.span()));
            let spans = (text.span(), pins.iter().map(|[.., whole]| whole.span()).collect());
            let pins = pins.iter().map(|[name, value, _]| Ok(Pin { path: name.text, value: value.number(128)? }));
            Ok((Statement { place, content, pins: pins.collect::<Result<_, _>>()? }, spans))
        });
        match statement {
            Ok((statement, spans)) => {
                written.job.statements.push(statement);
                written.spans.push(spans);
            }
            Err(mistake) => errors.push(mistake),
        }
    }
    if let Some((at, missing)) = placer.gap().filter(|_| errors.is_empty()) {
        errors.push(Diagnostic::new(
            Code::Conflict,
            placed[at],
            format!("the instruction `{missing}` that goes with this line is missing"),
        ));
    }
    if errors.is_empty() { Ok(written) } else { Err(errors) }
}
