//! The `read`, `write`, `modify`, `immediate` and `flow` lines of formats, rows and bundles.
//!
//! They are resolved after the members of all formats are collected, so that naming a line of `fields` here does
//! not make it a member.

use super::expression::Context;
use super::scope::{Binding, Declared};
use super::{Resolved, Resolver, all};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::model::{About, Effects, Flow, FormatId, Kind, OperandLine, OperandRole, Typed};
use crate::syntax::ast::{Effect, Expr, Member, Verb};
use crate::term::TermId;

/// The effects that one item or row writes itself, each with whether it comes from `fields`.
type Level<'a> = Vec<(&'a Effect, bool)>;

impl<'a> Resolver<'a> {
    pub(super) fn resolve_effects(&mut self) {
        for format in self.format_ids() {
            let levels = self.effect_levels(format);
            if self.scope(format).declared == Declared::Yes && levels.iter().any(|level| !level.is_empty()) {
                _ = self.type_referent(format, self.model[format].about.span);
                let effects = self.effects(format, &levels);
                self.model.formats[format.index()].broken |= effects.is_err();
                self.model.formats[format.index()].effects = effects.unwrap_or_default();
            }
        }
        for table in self.format_ids() {
            self.row_effects(table);
        }
    }

    fn row_effects(&mut self, table: FormatId) {
        let Some((_, sections)) = self.enum_table(table) else { return };
        for (index, (_, row)) in self.active_rows(sections).into_iter().enumerate() {
            let Some(first) = row.kind.effects.first() else { continue };
            if self.model[table].kind != Kind::Opcodes {
                self.report(Diagnostic::new(Code::Malformed, first.span, "only a row of an opcode table has effects"));
            } else if let Some(means) = row.kind.effects.iter().find(|effect| effect.verb == Verb::Means) {
                self.report(Diagnostic::new(Code::Malformed, means.span, "`means` belongs in the type of an operand"));
            } else if let Some(word) = self.model[table].variants.get(index).and_then(|row| row.word.clone()) {
                let mut levels = self.effect_levels(word.format);
                levels.push(row.kind.effects.iter().map(|effect| (effect, false)).collect());
                let effects = self.effects(word.format, &levels);
                self.model.formats[table.index()].broken |= effects.is_err();
                self.model.formats[table.index()].variants[index].effects = effects.ok();
            }
        }
    }

    /// The effects of each base of `format`, the furthest first, and then its own.
    pub(super) fn effect_levels(&self, format: FormatId) -> Vec<Level<'a>> {
        let lineage = std::iter::successors(Some(format), |&format| self.model[format].base).take(limits::BASES + 2);
        let mut ends: Vec<usize> = lineage.map(|format| self.scopes[format.index()].members.len()).collect();
        ends.push(0);
        let members = &self.scopes[format.index()].members;
        let levels = ends.windows(2).rev().map(|ends| {
            let lines = members.get(ends[1]..ends[0]).unwrap_or_default().iter();
            let effects = lines.flat_map(|entry| match &entry.line.kind {
                Member::Effects(effects) => effects.iter().map(|effect| (effect, entry.is_optional)).collect(),
                _ => Vec::new(),
            });
            effects.collect()
        });
        levels.collect()
    }

    /// What `levels` say in `format`. A level replaces what earlier ones say of the same name, or of the flow.
    fn effects(&mut self, format: FormatId, levels: &[Level<'a>]) -> Resolved<Effects> {
        let (mut named, mut flows) = (Vec::<(&Effect, &(Expr, Option<Expr>), bool)>::new(), Vec::new());
        for level in levels {
            let own = level.iter().filter(|(effect, _)| effect.verb != Verb::Means).flat_map(|&(effect, optional)| {
                effect.subjects.iter().map(move |subject| (effect, subject, optional && !effect.is_implicit))
            });
            let own: Vec<_> = own.collect();
            let name = |expr: &Expr| self.sources.text(expr.span);
            named.retain(|(_, (earlier, _), _)| !own.iter().any(|(_, (later, _), _)| name(later) == name(earlier)));
            named.extend(own);
            if let Some((_, (excess, _), _)) = named.get(limits::OPERANDS) {
                let message = format!("a format declares at most {} operands", limits::OPERANDS);
                return self.fail(Code::Limit, excess.span, message);
            }
            let own_flows = level.iter().filter_map(|&(effect, _)| match effect.verb {
                Verb::Flow(flow) => Some((flow, effect)),
                _ => None,
            });
            flows = Some(own_flows.collect::<Vec<_>>()).filter(|own| !own.is_empty()).unwrap_or(flows);
        }
        if let (Kind::Bundle(_), Some((effect, ..))) = (self.model[format].kind, named.first()) {
            return self.fail(Code::Malformed, effect.span, "a bundle has a `flow`, but no operands");
        }
        named.retain(|(_, (name, _), is_optional)| !is_optional || self.is_member(format, name));
        let lines =
            named.into_iter().map(|(effect, subject, optional)| self.operand(format, effect, subject, optional));
        let (operands, flow) = (all(lines), self.flow(format, &flows));
        Ok(Effects { operands: operands?, flow: flow? })
    }

    /// Whether `format` uses the line that `path` starts at.
    fn is_member(&self, format: FormatId, path: &Expr) -> bool {
        let first = self.sources.text(path.span).split('.').next().unwrap_or_default();
        match self.scopes[format.index()].names.get(first) {
            Some((Binding::Part(part), _)) => self.parts.contains_key(&(format, *part)),
            _ => true,
        }
    }

    pub(super) fn effect_condition(&mut self, context: Context, effect: &Effect) -> Resolved<TermId> {
        let Some(condition) = &effect.condition else { return Ok(self.terms().number(1)) };
        let condition = self.number(context, condition)?;
        Ok(self.terms().truth(condition))
    }

    fn operand(
        &mut self,
        format: FormatId,
        effect: &Effect,
        (name, meant): &(Expr, Option<Expr>),
        is_optional: bool,
    ) -> Resolved<OperandLine> {
        let (context, expr) = (Context::of(format), meant.as_ref().unwrap_or(name));
        if meant.is_some() && !effect.is_implicit {
            self.meaning(context, name)?;
        }
        let referent = self.referent(context, expr, effect)?;
        let (role, applies) = match effect.verb {
            Verb::Role(role) => (role, self.effect_condition(context, effect)?),
            _ => (OperandRole::Target, self.terms().number(1)),
        };
        let written = self.sources.text(expr.span);
        match (role, referent.runs.is_empty()) {
            (OperandRole::Read | OperandRole::Write | OperandRole::Modify, true) => {
                let mistake = Diagnostic::new(Code::Mismatch, expr.span, format!("`{written}` stands for no register"));
                let advice = "say which, as in `x as file[x]`, or give its type a `means` line or a `register` column";
                return Err(self.report(mistake.help(advice)));
            }
            (OperandRole::Immediate, false) => {
                let mistake = Diagnostic::new(Code::Mismatch, expr.span, format!("`{written}` stands for a register"));
                return Err(self.report(mistake.help("write `read`, `write` or `modify`")));
            }
            _ => {}
        }
        let about = About { name: self.sources.text(name.span).to_owned(), doc: String::new(), span: name.span };
        let (is_implicit, runs, value) = (effect.is_implicit, referent.runs, referent.value);
        Ok(OperandLine { about, role, is_implicit, is_optional, applies, runs, value })
    }

    /// The flow of the first of `lines` whose condition holds.
    fn flow(&mut self, format: FormatId, lines: &[(Flow, &Effect)]) -> Resolved<Option<TermId>> {
        let mut flow = self.terms().number(Flow::Next as i128);
        for (at, &(kind, effect)) in lines.iter().enumerate().rev() {
            if let (None, Some((_, later))) = (&effect.condition, lines.get(at + 1)) {
                let mistake = Diagnostic::new(Code::Unreachable, later.span, "this flow never applies");
                return Err(self.report(mistake.also(effect.span, "this has no `if`, and comes first")));
            }
            let condition = self.effect_condition(Context::of(format), effect)?;
            let kind = self.terms().number(kind as i128);
            flow = self.terms().choose(condition, kind, flow);
            self.check_size(&Typed::Int(flow, None), effect.span)?;
        }
        Ok((!lines.is_empty()).then_some(flow))
    }
}
