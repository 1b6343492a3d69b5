//! Register files, and the registers or the number that a value stands for.

use super::expression::{Context, Meaning};
use super::{Failed, Global, Part, Resolved, Resolver, about, all};
use crate::bits::{Range, ones};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::model::{FormatId, Kind, RegisterFile, RegisterRun, Typed, Word};
use crate::notation;
use crate::source::Span;
use crate::syntax::ast::{self, Effect, Expr, ExprKind, Item, Line, Verb};
use crate::term::{Operator, SELF_ARG, Substitution, Term, TermId};

/// What an operand stands for.
#[derive(Clone, Debug, Default)]
pub struct Referent {
    pub runs: Vec<RegisterRun>,
    pub value: Option<TermId>,
}

impl<'a> Resolver<'a> {
    pub(super) fn declare_registers(&mut self, items: &[&'a Line<Item>]) {
        for line in items {
            let Item::Registers(item) = &line.kind else { continue };
            match self.register_file(line, item) {
                Ok(file) => {
                    self.name_global(&item.name, Global::Registers(self.model.registers.len()));
                    self.model.registers.push(file);
                }
                Err(Failed) => _ = self.lost_names.insert(&item.name.value),
            }
        }
    }

    fn register_file(&mut self, line: &Line<Item>, item: &ast::Registers) -> Resolved<RegisterFile> {
        let first = self.model.register_count();
        let count = item.count.as_ref().map_or(1, |count| count.value);
        if count == 0 {
            return self.fail(Code::Malformed, item.name.span, "this has no registers");
        }
        if count > u128::from(limits::REGISTERS - first) || self.model.registers.len() == limits::REGISTER_FILES {
            let (most, files) = (limits::REGISTERS, limits::REGISTER_FILES);
            let message = format!("a description has at most {most} registers, in {files} files");
            return self.fail(Code::Limit, item.name.span, message);
        }
        let lanes = match &item.lanes {
            None => 1,
            Some(lanes) if (1..=32).contains(&lanes.value) => lanes.value as u32,
            Some(lanes) => return self.fail(Code::TooWide, lanes.span, "a register has 1 to 32 lanes"),
        };
        let format = match &*item.spelling.value {
            ExprKind::Name(name) => Some(self.word_type(&ast::At { span: item.spelling.span, value: name.clone() })?),
            _ => None,
        };
        if let Some(other) = self.model.registers.iter().find(|file| format.is_some() && file.format == format) {
            let (name, first) = (self.sources.text(item.spelling.span), other.about.span);
            return Err(self.duplicate(name, item.spelling.span, first));
        }
        let (about, is_array) = (about(line, Some(&item.name)), item.count.is_some());
        Ok(RegisterFile { about, first, count: count as u32, is_array, lanes, format, text: None })
    }

    pub(super) fn spell_registers(&mut self, items: &[&'a Line<Item>]) {
        for line in items {
            let Item::Registers(item) = &line.kind else { continue };
            let Some(index) = self.model.registers.iter().position(|file| file.about.span == item.name.span) else {
                continue;
            };
            let (file, span) = (self.model.registers[index].clone(), item.spelling.span);
            let number = self.terms().add(Term::Arg(SELF_ARG, Range::new(0, i128::from(file.count) - 1)));
            let locals = [("i", Typed::Int(number, None))];
            let context = Context { locals: &locals, hole: Some(number), ..Context::default() };
            let value = match file.format {
                Some(format) => self
                    .fit(number, Range::unsigned(self.model[format].width), span)
                    .and_then(|bits| self.word(context, format, bits, &[], span).map(Typed::Word)),
                None => self.value(context, &item.spelling),
            };
            self.model.registers[index].text = value.and_then(|value| self.print(&value, None, span)).ok();
        }
    }

    /// Register `number` of that file, or `none` if the file has no such register.
    pub(super) fn register(&mut self, file: usize, number: TermId, span: Span) -> Resolved<Typed> {
        let RegisterFile { about, first, count, .. } = self.model.registers[file].clone();
        let (terms, numbers) = (self.terms(), Range::new(0, i128::from(count) - 1));
        if terms.as_const(number).is_some_and(|number| !numbers.contains(number)) {
            let message = format!("`{}` has only {}", about.name, notation::counted(count, "register"));
            return self.fail(Code::TooWide, span, message);
        }
        let number = terms.add(Term::Fit(number, numbers));
        Ok(Typed::Register(terms.binary_with(Operator::Add, number, first.into())))
    }

    /// The one of `cells` that `row` selects, where each is a register or `none`.
    pub(super) fn pick_register(&mut self, row: TermId, cells: &[(Typed, Span)]) -> Resolved<Typed> {
        let indices = all(cells.iter().map(|(cell, span)| match *cell {
            Typed::Register(index) => Ok(index),
            Typed::Int(none, _) if self.model.terms[none] == Term::None => Ok(none),
            _ => self.fail(Code::Mismatch, *span, "expected a register, as the other cases are"),
        }))?;
        Ok(Typed::Register(self.terms().add(Term::Pick(row, indices.into()))))
    }

    /// `property` of the file that holds the register `index`.
    fn of_file(&mut self, index: TermId, property: fn(&RegisterFile) -> i128) -> TermId {
        let (terms, files) = (&mut self.model.terms, &self.model.registers);
        let range = terms.facts(index).range;
        let mut files = files.iter().rev().filter(|file| {
            i128::from(file.first) <= range.high && range.low < i128::from(file.first) + i128::from(file.count)
        });
        let last = terms.number(files.next().map_or(0, property));
        files.fold(last, |later, file| {
            let is_within = terms.binary_with(Operator::Less, index, (file.first + file.count).into());
            let own = terms.number(property(file));
            terms.choose(is_within, own, later)
        })
    }

    /// `count` registers from `first` on, with those lanes. A `count` of `none` is 0, and `lanes` of `none` are all.
    fn run_of(&mut self, first: TermId, count: Option<TermId>, lanes: Option<TermId>) -> RegisterRun {
        let all_lanes = self.of_file(first, |file| ones(file.lanes) as i128);
        let lanes = lanes.map_or(all_lanes, |lanes| {
            let terms = self.terms();
            let known = terms.binary(Operator::BitAnd, lanes, all_lanes);
            terms.add(Term::Or(known, all_lanes))
        });
        let Some(count) = count else { return RegisterRun { first, count: self.terms().number(1), lanes } };
        let end = self.of_file(first, |file| (file.first + file.count).into());
        let terms = self.terms();
        let room = terms.binary(Operator::Subtract, end, first);
        let most = terms.facts(count).range.high.min(terms.facts(room).range.high).max(0);
        let fits = terms.binary(Operator::LessOrEqual, count, room);
        let (count, zero) = (terms.choose(fits, count, room), terms.number(0));
        let count = terms.add(Term::Fit(count, Range::new(0, most)));
        RegisterRun { first, count: terms.add(Term::Or(count, zero)), lanes }
    }

    /// What `expr` stands for, under the `count` and `lanes` of `effect`.
    pub(super) fn referent(&mut self, context: Context, expr: &Expr, effect: &Effect) -> Resolved<Referent> {
        let mut referent = match self.meaning(context, expr)? {
            Meaning::Registers(file) => {
                let RegisterFile { first, count, .. } = self.model.registers[file];
                let [first, count] = [first, count].map(|number| self.terms().number(number.into()));
                Referent { runs: vec![self.run_of(first, Some(count), None)], value: None }
            }
            meaning => match self.as_value(context, meaning, expr.span)? {
                Typed::Word(word) => self.word_referent(&word, expr.span)?,
                value => self.plain_referent(&value),
            },
        };
        let [count, lanes] = [&effect.count, &effect.lanes].map(|clause| {
            let Some(clause) = clause else { return Ok(None) };
            if referent.runs.is_empty() {
                let mistake = Diagnostic::new(Code::Mismatch, clause.span, "only registers have a count and lanes");
                return Err(self.report(mistake.also(expr.span, "this stands for no register")));
            }
            self.number(context, clause).map(Some)
        });
        let (count, lanes) = (count?, lanes?);
        for run in &mut referent.runs {
            let given = self.run_of(run.first, count, lanes);
            run.count = if count.is_some() { given.count } else { run.count };
            run.lanes = if lanes.is_some() { given.lanes } else { run.lanes };
        }
        self.check_referent(&referent, expr.span).map(|()| referent)
    }

    fn plain_referent(&mut self, value: &Typed) -> Referent {
        match *value {
            Typed::Register(index) => Referent { runs: vec![self.run_of(index, None, None)], value: None },
            _ => Referent { runs: Vec::new(), value: value.term() },
        }
    }

    fn check_referent(&mut self, referent: &Referent, span: Span) -> Resolved<()> {
        if referent.runs.len() > limits::OPERAND_RUNS {
            let message = format!("this stands for more than {} runs of registers", limits::OPERAND_RUNS);
            return self.fail(Code::Limit, span, message);
        }
        let terms = referent.runs.iter().flat_map(|run| [run.first, run.count, run.lanes]).chain(referent.value);
        terms.into_iter().try_for_each(|term| self.check_size(&Typed::Int(term, None), span))
    }

    /// `referent` where `condition` holds, and nothing elsewhere.
    pub(super) fn only_if(&mut self, mut referent: Referent, condition: TermId) -> Referent {
        let terms = self.terms();
        let none = terms.add(Term::None);
        for term in referent.runs.iter_mut().map(|run| &mut run.first).chain(&mut referent.value) {
            *term = terms.choose(condition, *term, none);
        }
        referent
    }

    fn word_referent(&mut self, word: &Word, span: Span) -> Resolved<Referent> {
        if let Some(known) = self.referents.get(&(word.format, word.args.clone())) {
            return Ok(known.clone());
        }
        let Referent { runs, value } = self.type_referent(word.format, span)?;
        let (terms, mut substitution) = (&mut self.model.terms, Substitution::of_args(&word.args));
        let zero = terms.number(0);
        let runs = runs.iter().map(|run| {
            let [first, count, lanes] = [run.first, run.count, run.lanes].map(|term| substitution.term(terms, term));
            let [count, lanes] = [count, lanes].map(|term| terms.add(Term::Or(term, zero)));
            RegisterRun { first, count, lanes }
        });
        let runs = runs.collect();
        let referent = Referent { runs, value: value.map(|value| substitution.term(terms, value)) };
        let exists = terms.add(Term::Maybe(word.bits(), 0));
        let referent = self.only_if(referent, exists);
        self.referents.insert((word.format, word.args.clone()), referent.clone());
        Ok(referent)
    }

    /// What a word of `format` stands for, over that format's arguments. The place `span` needs it.
    pub(super) fn type_referent(&mut self, format: FormatId, span: Span) -> Resolved<Referent> {
        self.once(format, Part::Referent, span, |this| {
            this.scope(format).referent = this.find_type_referent(format)?;
            Ok(None)
        })?;
        Ok(self.scope(format).referent.clone())
    }

    fn find_type_referent(&mut self, format: FormatId) -> Resolved<Referent> {
        let means = |level: Vec<(&'a Effect, bool)>| {
            let lines = level.into_iter().map(|(effect, _)| effect).filter(|effect| effect.verb == Verb::Means);
            Some(lines.collect::<Vec<_>>()).filter(|lines| !lines.is_empty())
        };
        if let Some(lines) = self.effect_levels(format).into_iter().rev().find_map(means) {
            return self.meant(format, &lines);
        }
        if self.model[format].kind == Kind::Enum
            && let Some(Meaning::Value(column @ Typed::Register(_))) = self.lookup(format, "register").transpose()?
        {
            return Ok(self.plain_referent(&column));
        }
        let (bits, span) = (self.own_bits(format), self.model[format].about.span);
        let value = match self.model.registers.iter().position(|file| file.format == Some(format)) {
            Some(file) => self.register(file, bits, span)?,
            None if self.model[format].width == 0 => return Ok(Referent::default()),
            None => Typed::Int(bits, None),
        };
        Ok(self.plain_referent(&value))
    }

    /// All the registers of those `means` lines, and the first of their numbers that is not `none`.
    fn meant(&mut self, format: FormatId, lines: &[&Effect]) -> Resolved<Referent> {
        let (context, mut whole) = (Context::of(format), Referent::default());
        for effect in lines {
            let condition = self.effect_condition(context, effect)?;
            for (expr, _) in &effect.subjects {
                let part = self.referent(context, expr, effect)?;
                let Referent { runs, value } = self.only_if(part, condition);
                whole.runs.extend(runs);
                whole.value = whole.value.into_iter().chain(value).reduce(|a, b| self.terms().add(Term::Or(a, b)));
                self.check_referent(&whole, expr.span)?;
            }
        }
        Ok(whole)
    }
}
