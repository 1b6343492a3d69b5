//! Effect plans: the operands, registers and flow of each instruction, as plain terms and texts.
//!
//! A back end finds the plan of an instruction with [`EffectPlans::of`] or [`EffectPlans::rows`], and evaluates or
//! prints what is in it. The plans have an arena of their own, since they are made only when first asked for.

use rustc_hash::FxHashMap;

use super::linear::linear;
use super::words::{Part, Words, decodes, is_mnemonic, operand_names};
use crate::model::{Effects, Flow, Format, FormatId, Kind, Line, Model, OperandRole, RegisterRun, Role, Unit};
use crate::term::{Operator, Printer, Reads, SELF_ARG, Scene, Substitution, Term, TermId, Terms, Text, TextId};

/// One operand of an instruction.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct OperandPlan {
    /// Its name.
    pub name: String,
    /// Its index in [`OperandRole::ALL`]; `none` where the instruction lacks it.
    pub role: TermId,
    /// A print plan of it with its modifiers. An implicit operand has none, and prints the names of its registers.
    pub text: Option<TextId>,
    /// The number or address that it stands for, if it ever does.
    pub value: Option<TermId>,
    /// Its registers, each run with what is done to it. Where the operand is absent, so are they.
    pub runs: Vec<(OperandRole, RegisterRun)>,
}

/// What an instruction does. The terms are over the arguments of its opcode table, or of its plain format.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct EffectPlan {
    /// Those of the text in its order, then the implicit ones.
    pub operands: Vec<OperandPlan>,
    /// Its index in [`Flow::ALL`]. It is never `none`.
    pub flow: TermId,
}

impl EffectPlan {
    /// The runs whose role passes `wanted`, such as [`OperandRole::reads`], in order.
    pub fn runs(&self, wanted: fn(OperandRole) -> bool) -> impl Iterator<Item = &RegisterRun> {
        let runs = self.operands.iter().flat_map(|operand| &operand.runs);
        runs.filter(move |(role, _)| wanted(*role)).map(|(_, run)| run)
    }
}

/// The effect plans of a description.
#[derive(Clone, Debug)]
pub struct EffectPlans {
    /// The model's terms and texts, under the same ids, and those that the plans add.
    pub terms: Terms,
    /// The distinct plans.
    pub plans: Vec<EffectPlan>,
    /// How each register is spelled, by its index.
    pub register_names: Vec<String>,
    rows: FxHashMap<FormatId, Vec<usize>>,
    /// By slot and name of the line.
    bundle_flows: FxHashMap<(usize, String), TermId>,
}

impl EffectPlans {
    /// Makes the plans of every opcode table, and of every other format that is an instruction.
    pub fn new(model: &Model) -> Self {
        let mut planner =
            Planner { model, terms: model.terms.clone(), shown: FxHashMap::default(), firsts: FxHashMap::default() };
        let (mut plans, mut rows) = (Vec::new(), FxHashMap::default());
        let (mut indices, mut of_formats) = (FxHashMap::default(), FxHashMap::default());
        for id in model.instruction_formats() {
            let format = &model[id];
            let mut made = Vec::new();
            if format.kind != Kind::Opcodes {
                made.push(planner.plan(format, &format.effects));
            }
            for (variant, word) in format.variants.iter().filter_map(|row| Some((row, row.word.as_ref()?))) {
                let inner = &model[word.format];
                let plan = match &variant.effects {
                    Some(effects) => planner.plan(inner, effects),
                    None => {
                        of_formats.entry(word.format).or_insert_with(|| planner.plan(inner, &inner.effects)).clone()
                    }
                };
                made.push(planner.applied(plan, &word.args));
            }
            let index = |plan| {
                *indices.entry(plan).or_insert_with_key(|plan: &EffectPlan| {
                    plans.push(plan.clone());
                    plans.len() - 1
                })
            };
            rows.insert(id, made.into_iter().map(index).collect());
        }
        let bundle_flows = model.units.iter().flat_map(|unit| planner.bundle_flows(unit)).collect();
        let mut terms = planner.terms;
        let texts = plans.iter_mut().flat_map(|plan| &mut plan.operands).filter_map(|operand| operand.text.as_mut());
        let texts: Vec<&mut TextId> = texts.collect();
        let printing = super::print::plans(&mut terms, &texts.iter().map(|text| **text).collect::<Vec<_>>());
        texts.into_iter().for_each(|text| *text = printing[text]);
        let register_names = register_names(model).map(|(_, name)| name.unwrap_or_default()).collect();
        Self { terms, plans, register_names, rows, bundle_flows }
    }

    /// The index in [`Self::plans`] for each row of an opcode table. Any other instruction format has one index.
    pub fn rows(&self, format: FormatId) -> &[usize] {
        self.rows.get(&format).map_or(&[], Vec::as_slice)
    }

    /// The plan of that row of an opcode table, or with row 0 of any other instruction format.
    pub fn of(&self, format: FormatId, row: usize) -> Option<&EffectPlan> {
        self.rows(format).get(row).map(|&index| &self.plans[index])
    }

    /// The flow of the instruction at `line` where its own is [`Flow::Next`]: that of its bundle if it is the last
    /// instruction there. Nothing if the bundle declares none. The term reads no arguments, and is never `none`.
    pub fn bundle_flow(&self, line: &Line) -> Option<TermId> {
        self.bundle_flows.get(&(line.store.index(), line.name.clone())).copied()
    }
}

/// The index of each register's file, and its spelling if it has one.
pub fn register_names(model: &Model) -> impl Iterator<Item = (usize, Option<String>)> {
    let numbers = model.registers.iter().enumerate().flat_map(|(index, file)| (0..file.count).map(move |n| (index, n)));
    numbers.map(|(index, number)| {
        let mut printer = Printer::default();
        let text = model.registers[index].text;
        let printed = text.and_then(|text| printer.text(&model.terms, text, &[number.into()], &Scene::EMPTY));
        (index, printed.map(|()| printer.finish().to_owned()))
    })
}

/// Where one line of text shows an operand.
struct Shown<'a> {
    name: &'a str,
    /// Its own hole.
    hole: TextId,
    /// That hole with its modifiers.
    parts: Vec<Part<'a>>,
}

/// The operands in `words`. A word is one operand, unless it has several that are declared, or is the mnemonic.
/// Each of those has only its hole and the holes that follow it.
fn shown<'a>(words: &[Vec<Part<'a>>], format: &Format, effects: &Effects) -> Vec<Shown<'a>> {
    let mut found: Vec<Shown> = Vec::new();
    for (index, word) in words.iter().enumerate() {
        let names = operand_names(index, word, format, effects);
        let (is_whole, before) = (names.len() == 1 && !is_mnemonic(index, word), found.len());
        for part in word {
            match *part {
                Part::Hole(name, hole) if names.contains(&name) => {
                    found.push(Shown { name, hole, parts: if is_whole { word.clone() } else { vec![part.clone()] } });
                }
                Part::Hole(..) if !is_whole => found[before..].iter_mut().last().into_iter().for_each(|operand| {
                    operand.parts.push(part.clone());
                }),
                _ => {}
            }
        }
    }
    found
}

struct Planner<'a> {
    model: &'a Model,
    terms: Terms,
    /// The results of [`Self::prints_something`].
    shown: FxHashMap<TextId, TermId>,
    /// The results of [`linear`].
    firsts: FxHashMap<TermId, TermId>,
}

impl Planner<'_> {
    /// The plan of `format` under `effects`, over the arguments of that format.
    fn plan(&mut self, format: &Format, effects: &Effects) -> EffectPlan {
        let words = format.text.and_then(|text| Words::of(&self.model.terms, text, effects));
        let words = words.unwrap_or(Words::Line(Vec::new(), Vec::new()));
        let mut names: Vec<&str> = Vec::new();
        for line in words.lines() {
            // An operand that only some lines have goes before the next one that is known already.
            let mut place = names.len();
            for Shown { name, .. } in shown(line, format, effects).into_iter().rev() {
                match names.iter().position(|known| *known == name) {
                    Some(known) => place = known,
                    None => names.insert(place, name),
                }
            }
        }
        let mut operands = Vec::new();
        for name in names {
            let find = |line: &[_]| shown(line, format, effects).into_iter().find(|operand| operand.name == name);
            let (is_shown, text) = self.appearance(&words, &find);
            operands.push(self.operand(name, effects, is_shown, text));
        }
        for line in effects.operands.iter().filter(|line| line.is_implicit) {
            if !operands.iter().any(|operand| operand.name == line.about.name) {
                let always = self.terms.number(1);
                operands.push(self.operand(&line.about.name, effects, always, None));
            }
        }
        EffectPlan { operands, flow: effects.flow.unwrap_or_else(|| self.terms.number(Flow::Next as i128)) }
    }

    /// Whether `words` show the operand that `find` finds in a line, and its text if they ever do.
    fn appearance<'w>(
        &mut self,
        words: &Words<'w>,
        find: &impl Fn(&[Vec<Part<'w>>]) -> Option<Shown<'w>>,
    ) -> (TermId, Option<TextId>) {
        match words {
            Words::Line(line, _) => {
                let Some(Shown { hole, parts, .. }) = find(line) else { return (self.terms.number(0), None) };
                let parts = parts.into_iter().map(|part| match part {
                    Part::Literal(string) => self.terms.literal(string),
                    Part::Hole(_, text) | Part::Other(text) => text,
                });
                let mut parts: Vec<TextId> = parts.collect();
                parts[0] = self.trimmed(parts[0], &mut FxHashMap::default());
                (self.prints_something(hole), Some(self.terms.sequence(parts)))
            }
            Words::Choice(row, rows) => {
                let (conditions, texts): (Vec<_>, Vec<_>) = rows.iter().map(|each| self.appearance(each, find)).unzip();
                let first = texts.iter().flatten().next().copied();
                let text = first.map(|first| match texts.iter().flatten().all(|&text| text == first) {
                    true => first,
                    false => self.terms.add_text(Text::Pick(*row, texts.iter().map(|t| t.unwrap_or(first)).collect())),
                });
                (self.by_row(*row, conditions), text)
            }
        }
    }

    /// The one of `conditions` that `row` selects, or 0. If all that can be selected agree, `row` is not read.
    fn by_row(&mut self, row: TermId, conditions: Vec<TermId>) -> TermId {
        let mut live = conditions.iter().enumerate().filter(|(index, _)| decodes(&self.terms, row, *index));
        match live.next() {
            Some((_, &first)) if live.all(|(_, &other)| other == first) => first,
            _ => {
                let picked = self.terms.add(Term::Pick(row, conditions.into()));
                self.terms.truth(picked)
            }
        }
    }

    /// 0 where `text` is empty, and 1 where it prints something. Where it has no text, this may be either.
    fn prints_something(&mut self, text: TextId) -> TermId {
        if let Some(&known) = self.shown.get(&text) {
            return known;
        }
        let term = match self.terms[text].clone() {
            Text::Literal(symbol) => {
                let is_blank = self.terms[symbol].trim_matches([' ', ',']).is_empty();
                self.terms.number((!is_blank).into())
            }
            Text::Default(..) | Text::Warn(..) | Text::Remark(_) => self.terms.number(0),
            Text::Hole(_, inner) => self.prints_something(inner),
            Text::Sequence(parts) => {
                let never = self.terms.number(0);
                parts.iter().fold(never, |any, &part| {
                    let part = self.prints_something(part);
                    self.either(any, part)
                })
            }
            Text::Pick(row, cells) => {
                let cells = cells.iter().map(|&cell| self.prints_something(cell)).collect();
                self.by_row(row, cells)
            }
            Text::Call(body, args) => {
                let inner = self.prints_something(body);
                let term = Substitution::of_args(&args).term(&mut self.terms, inner);
                self.terms.truth(term)
            }
            _ => self.terms.number(1),
        };
        self.shown.insert(text, term);
        term
    }

    /// Whether `a` or `b` holds. Both are 0 or 1.
    fn either(&mut self, a: TermId, b: TermId) -> TermId {
        match (self.terms.as_const(a), self.terms.as_const(b)) {
            (Some(0), _) | (_, Some(1)) => b,
            (_, Some(0)) | (Some(1), _) => a,
            _ => self.terms.binary(Operator::Or, a, b),
        }
    }

    /// `text` without the comma that it may bring along, as an optional last operand does.
    fn trimmed(&mut self, text: TextId, done: &mut FxHashMap<TextId, TextId>) -> TextId {
        if let Some(&known) = done.get(&text) {
            return known;
        }
        let trimmed = match self.terms[text].clone() {
            Text::Literal(symbol) if let Some(rest) = self.terms[symbol].strip_prefix(',').map(str::to_owned) => {
                Text::Literal(self.terms.symbol(&rest))
            }
            Text::Sequence(parts) => Text::Sequence([&[self.trimmed(parts[0], done)], &parts[1..]].concat().into()),
            Text::Pick(row, cells) => Text::Pick(row, cells.iter().map(|&cell| self.trimmed(cell, done)).collect()),
            Text::Call(body, args) => Text::Call(self.trimmed(body, done), args),
            Text::Hole(name, inner) => Text::Hole(name, self.trimmed(inner, done)),
            other => other,
        };
        let trimmed = self.terms.add_text(trimmed);
        done.insert(text, trimmed);
        trimmed
    }

    /// The operand `name`, which exists only where `is_shown` holds.
    fn operand(&mut self, name: &str, effects: &Effects, is_shown: TermId, text: Option<TextId>) -> OperandPlan {
        let (none, never) = (self.terms.add(Term::None), self.terms.number(0));
        let (mut runs, mut value, mut roles) = (Vec::new(), None, [never; OperandRole::ALL.len()]);
        roles[OperandRole::Unknown as usize] = if effects.is_empty() { is_shown } else { never };
        for line in effects.operands.iter().filter(|line| line.about.name == name) {
            let mut applies = self.terms.choose(is_shown, line.applies, never);
            for run in &line.runs {
                let first = self.terms.choose(applies, run.first, none);
                let first = *self.firsts.entry(first).or_insert_with(|| linear(&mut self.terms, first));
                runs.push((line.role, RegisterRun { first, ..*run }));
            }
            if text.is_none() {
                let mut exists = never;
                for term in line.runs.iter().map(|run| run.first).chain(line.value) {
                    let has = self.terms.add(Term::Maybe(term, 0));
                    exists = self.either(exists, has);
                }
                applies = self.terms.choose(applies, exists, never);
            }
            let own = line.value.map(|value| self.terms.choose(line.applies, value, none));
            value = value.into_iter().chain(own).reduce(|a, b| self.terms.add(Term::Or(a, b)));
            roles[line.role as usize] = self.either(roles[line.role as usize], applies);
        }
        let [read, write, modify] = [OperandRole::Read, OperandRole::Write, OperandRole::Modify].map(|r| r as usize);
        let both = self.terms.choose(roles[read], roles[write], never);
        roles[modify] = self.either(roles[modify], both);
        // Of the roles that apply, the last in `OperandRole::ALL` is the operand's.
        let role = roles.into_iter().zip(0..).fold(none, |earlier, (applies, role)| {
            let role = self.terms.number(role);
            self.terms.choose(applies, role, earlier)
        });
        OperandPlan { name: name.to_owned(), role, text, value, runs }
    }

    /// `plan` for a word with `args`, whose first is the bits of the opcode table as they are.
    fn applied(&mut self, mut plan: EffectPlan, args: &[TermId]) -> EffectPlan {
        let (terms, others) = (&mut self.terms, Reads::ARGS.without(Reads::arg(SELF_ARG)));
        let (mut substitution, zero) = (Substitution::of_args(args), terms.number(0));
        let mut apply = |terms: &mut Terms, term: &mut TermId| {
            let before = *terms.facts(*term);
            if before.reads.any(others) {
                *term = substitution.term(terms, *term);
                *term = if before.fallible { *term } else { terms.add(Term::Or(*term, zero)) };
            }
        };
        apply(terms, &mut plan.flow);
        for operand in &mut plan.operands {
            let runs = operand.runs.iter_mut().flat_map(|(_, run)| [&mut run.first, &mut run.count, &mut run.lanes]);
            runs.chain([&mut operand.role]).chain(&mut operand.value).for_each(|term| apply(terms, term));
            if let Some(text) = operand.text.as_mut().filter(|text| terms.text_facts(**text).reads.any(others)) {
                *text = terms.call(*text, args);
            }
            operand.runs.retain(|(_, run)| terms[run.first] != Term::None);
        }
        plan.operands.retain(|operand| terms[operand.role] != Term::None);
        plan
    }

    /// The entries of [`EffectPlans::bundle_flows`] for `unit`.
    fn bundle_flows(&mut self, unit: &Unit) -> Vec<((usize, String), TermId)> {
        let Some(flow) = self.model[unit.format].effects.flow.filter(|_| unit.is_bundle) else { return Vec::new() };
        let (terms, mut flows) = (&mut self.terms, Vec::new());
        let ops: Vec<&Line> = unit.lines.iter().filter(|line| line.role == Role::Op).collect();
        let (index, next) = (terms.add(Term::Index), terms.number(Flow::Next as i128));
        // The number of entries in the slots that come later.
        let mut later = terms.number(0);
        for line in ops.chunk_by(|a, b| a.store == b.store).rev().filter_map(<[_]>::last) {
            let len = terms.add(Term::Len(line.store));
            later = terms.binary(Operator::Add, len, later);
            let left = terms.binary(Operator::Subtract, later, index);
            let is_last = terms.binary_with(Operator::Equal, left, 1);
            flows.push(((line.store.index(), line.name.clone()), terms.choose(is_last, flow, next)));
        }
        flows
    }
}
