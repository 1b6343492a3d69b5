//! The lines of a format: fields, values, conditions and defaults.

use super::expression::Context;
use super::scope::{Binding, Declared, columns};
use super::{Failed, Part, Progress, Resolved, Resolver, about, all};
use crate::bits::{Bits, Cube, Range, ones};
use crate::diagnostic::{Code, Diagnostic};
use crate::model::{About, Content, DefaultLine, Field, FormatId, Kind, Rule, Typed, Value, Word};
use crate::notation;
use crate::source::Span;
use crate::syntax::ast::{self, Expr, ExprKind, Filler, Line, Member, Name, Subject};
use crate::term::{Operator, Substitution, Term, TermId};

impl<'a> Resolver<'a> {
    /// The value of a field, value, slot, column or table. That of a table is its row.
    pub(super) fn part(&mut self, format: FormatId, part: Part) -> Resolved<Option<Typed>> {
        let (Part::Member(index) | Part::Column(index, _)) = part else { return Err(Failed) };
        let line = self.scope(format).members[index].line;
        let context = Context::of(format);
        let span = match (&line.kind, part) {
            (Member::Table(sections), Part::Column(_, column)) => columns(sections)[column].0.span,
            _ => line.span,
        };
        self.once(format, part, span, |this| match (&line.kind, part) {
            (Member::Field(field), _) => this.field(format, index, line, field),
            (Member::Value(_, type_name, expr), _) => this.typed_value(context, expr, type_name.as_ref()).map(Some),
            (Member::Table(sections), Part::Column(_, column)) => {
                this.column(format, index, sections, column).map(Some)
            }
            (Member::Table(sections), _) => Ok(Some(Typed::Int(this.table(format, index, sections)?, None))),
            (Member::Store(store), _) => this.slot_entry(format, store).map(Some),
            _ => Ok(None),
        })
    }

    fn field(
        &mut self,
        format: FormatId,
        index: usize,
        line: &Line<Member>,
        field: &ast::Field,
    ) -> Resolved<Option<Typed>> {
        let bits = self.scope(format).members[index].bits.clone().ok_or(Failed)?;
        let context = Context::of(format);
        let branches = all(field.conditions.iter().map(|(expr, holds)| Ok((self.number(context, expr)?, *holds))))?;
        let (name, content) = match &field.content {
            ast::Content::Filler(filler) => (None, filled(*filler)),
            ast::Content::Fixed(number) if number.value > ones(bits.width()) => {
                let message = format!(
                    "{} does not fit {}",
                    self.sources.text(number.span),
                    notation::counted(bits.width(), "bit")
                );
                return self.fail(Code::TooWide, number.span, message);
            }
            ast::Content::Fixed(number) => (None, Content::Fixed(number.value)),
            ast::Content::Named { name, .. } => {
                (Some(name), self.named_field(format, &bits, &field.content, &branches)?)
            }
        };
        let is_word = matches!(content, Content::Value { value: Typed::Word(_), .. });
        if field.role.is_some() && (!is_word || !branches.is_empty()) {
            return self.fail(
                Code::Malformed,
                line.span,
                "an `op` or `pool` field has a format, and stands in no branch",
            );
        }
        let terms = self.terms();
        let holds = branches.iter().map(|&(condition, holds)| {
            let truth = terms.truth(condition);
            if holds { truth } else { terms.binary_with(Operator::Equal, truth, 0) }
        });
        let holds: Vec<TermId> = holds.collect();
        let written = field.conditions.iter().map(|(expr, holds)| {
            let text = self.sources.text(expr.span);
            match (holds, &*expr.value) {
                (true, _) => text.to_owned(),
                (false, ExprKind::Name(_) | ExprKind::Member(..)) => format!("!{text}"),
                (false, _) => format!("!({text})"),
            }
        });
        let condition = self.model.terms.all(holds).map(|term| (term, written.collect::<Vec<_>>().join(" && ")));
        let is_flag = matches!(&field.content, ast::Content::Named { type_name: Some(kind), .. } if self.is_flag(kind));
        let field = Field {
            about: about(line, name),
            bits,
            content,
            is_flag,
            shared: field.shared,
            condition,
            role: field.role,
        };
        let value = field.value().cloned();
        self.scope(format).fields.insert(index, field);
        Ok(value)
    }

    fn named_field(
        &mut self,
        format: FormatId,
        bits: &Bits,
        content: &ast::Content,
        branches: &[(TermId, bool)],
    ) -> Resolved<Content> {
        let ast::Content::Named { name, signed, type_name, scale, offset } = content else { return Err(Failed) };
        let (word, width) = (self.own_bits(format), bits.width());
        let mut term = self.terms().gather(word, bits.clone());
        if *signed {
            term = self.terms().add(Term::Signed(term, width));
        }
        let (scale, offset) =
            (scale.as_ref().map_or(1, |each| each.value as i128), offset.as_ref().map_or(0, |each| each.value));
        let scaled = self.terms().binary_with(Operator::Multiply, term, scale);
        let moved = self.terms().binary_with(Operator::Add, scaled, offset);
        let range = self.model.terms.facts(moved).range;
        if scale < 1 || moved != term && (range.low == i128::MIN || range.high == i128::MAX) {
            return self.fail(Code::TooWide, name.span, "a scale is 1 or more, and the value must fit 128 bits");
        }
        let mut value = Typed::Int(moved, (moved == term).then_some(width));
        if type_name.as_ref().is_some_and(|type_name| self.is_flag(type_name)) {
            if range != Range::new(0, 1) || moved != term {
                return self.fail(Code::TooWide, name.span, "a flag is one bit, with no sign, scale or offset");
            }
        } else if let Some(type_name) = type_name {
            if let Some(inner) = self.expected_by(Some(type_name))? {
                self.check_field_type(name, inner, range)?;
            }
            value = self.convert(Context::of(format), &value, type_name, name.span)?;
        }
        let (mut term, none) = (self.integer(&value, name.span)?, self.terms().add(Term::None));
        for &(condition, holds) in branches.iter().rev() {
            let row = self.terms().branch(condition);
            term = self.terms().add(Term::Pick(row, if holds { [term, none] } else { [none, term] }.into()));
        }
        Ok(Content::Value { value: self.like(&value, term), signed: *signed, scale, offset })
    }

    fn check_field_type(&mut self, name: &Name, inner: FormatId, range: Range) -> Resolved<()> {
        let inner = &self.model[inner];
        if Range::unsigned(inner.width).covers(range) {
            return Ok(());
        }
        let message = format!(
            "`{}` needs {}, and `{}` has {}",
            name.value,
            notation::counted(range.width(), "bit"),
            inner.about.name,
            inner.width
        );
        let message =
            if range.low < 0 { format!("`{}` can be negative, and a word cannot", name.value) } else { message };
        Err(self.report(Diagnostic::new(Code::TooWide, name.span, message).also(inner.about.span, "its type")))
    }

    /// The named fields that `format` has whether it uses them or not, each with its index.
    pub(super) fn own_fields(&mut self, format: FormatId) -> Vec<(usize, &'a Name)> {
        let members =
            self.scope(format).members.iter().enumerate().filter(|(_, each)| !each.is_optional && !each.is_replaced);
        let named = members.filter_map(|(index, each)| match &each.line.kind {
            Member::Field(ast::Field { content: ast::Content::Named { name, .. }, .. }) => Some((index, name)),
            _ => None,
        });
        named.collect()
    }

    /// Resolves all that `format` has, so that its mistakes are found.
    pub(super) fn resolve_members(&mut self, format: FormatId) {
        if self.scope(format).declared == Declared::Failed {
            return;
        }
        self.resolve_own_lines(format);
        if self.model[format].kind != Kind::Opcodes && self.tails(format).is_err() {
            self.model.formats[format.index()].broken = true;
        }
        _ = self.text(format);
        _ = self.conditions(format);
        _ = self.defaults(format);
    }

    fn resolve_own_lines(&mut self, format: FormatId) {
        for index in 0..self.scope(format).members.len() {
            let entry = &self.scope(format).members[index];
            if entry.is_optional || entry.is_replaced {
                continue;
            }
            if let Member::Table(sections) = &entry.line.kind {
                for column in self.attribute_columns(format, sections) {
                    _ = self.part(format, Part::Column(index, column));
                }
            }
            _ = self.part(format, Part::Member(index));
        }
    }

    fn attribute_columns(&self, format: FormatId, sections: &[ast::Section]) -> Vec<usize> {
        let is_enum = matches!(self.model[format].kind, Kind::Enum | Kind::Opcodes);
        let has_effects = sections.iter().flat_map(|section| &section.rows).any(|row| !row.kind.effects.is_empty());
        let special = |name: &Name| {
            is_enum && ["name", "text", "format"].contains(&&*name.value) || has_effects && name.value == "effects"
        };
        columns(sections).iter().enumerate().filter(|(_, (name, _))| !special(name)).map(|(index, _)| index).collect()
    }

    /// The lines of `format` for which `subject` gives an expression. One from `fields` counts only if the
    /// first name in that expression is used.
    fn rule_lines(
        &mut self,
        format: FormatId,
        subject: fn(&'a Member) -> Option<Option<&'a Expr>>,
    ) -> Vec<&'a Line<Member>> {
        let members = self.scope(format).members.iter();
        let lines: Vec<_> =
            members.filter_map(|each| Some((each.line, each.is_optional, subject(&each.line.kind)?))).collect();
        if lines.iter().any(|(_, is_optional, _)| *is_optional) {
            self.resolve_own_lines(format);
        }
        let is_used = |expr: Option<&Expr>| match expr
            .and_then(first_name)
            .and_then(|name| self.scopes[format.index()].names.get(name))
        {
            Some((Binding::Part(part), _)) => self.parts.contains_key(&(format, *part)),
            _ => true,
        };
        lines
            .into_iter()
            .filter(|&(_, is_optional, expr)| !is_optional || is_used(expr))
            .map(|(line, ..)| line)
            .collect()
    }

    /// The fixed bits of `format`, and all else that a word must meet.
    pub(super) fn conditions(&mut self, format: FormatId) -> Resolved<(Cube, Option<TermId>)> {
        self.once(format, Part::Conditions, self.model[format].about.span, |this| {
            let chosen = |each: &super::scope::Entry| each.is_optional && matches!(each.line.kind, Member::Where(..));
            if this.model[format].kind != Kind::Opcodes && this.scope(format).members.iter().any(chosen) {
                this.text(format)?;
            }
            if this.model[format].kind != Kind::Opcodes {
                let fixed = this.fixed_bits(format);
                this.where_lines(format).and(fixed)?;
            }
            Ok(None)
        })?;
        let format = &self.model.formats[format.index()];
        Ok((format.fixed, self.model.terms.all(format.conditions.iter().map(|rule| rule.condition))))
    }

    fn fixed_bits(&mut self, format: FormatId) -> Resolved<()> {
        for index in 0..self.scope(format).members.len() {
            let line = self.scope(format).members[index].line;
            let Member::Field(ast::Field { content: ast::Content::Fixed(number), .. }) = &line.kind else { continue };
            self.part(format, Part::Member(index))?;
            let Field { bits, condition, .. } = self.scope(format).fields[&index].clone();
            let Some((condition, _)) = condition else {
                let fixed = &mut self.model.formats[format.index()].fixed;
                // Fixed bits that disagree overlap, which the checker reports.
                *fixed = fixed.meet(Cube::new(bits.mask(), bits.scatter(number.value))).unwrap_or(*fixed);
                continue;
            };
            let word = self.own_bits(format);
            let terms = self.terms();
            let (found, row, always) = (terms.gather(word, bits), terms.branch(condition), terms.number(1));
            let equal = terms.binary_with(Operator::Equal, found, number.value as i128);
            let condition = terms.add(Term::Pick(row, [equal, always].into()));
            let about = About { name: "a fixed bit has the wrong value".to_owned(), ..about(line, None) };
            self.model.formats[format.index()].conditions.push(Rule { about, condition });
        }
        Ok(())
    }

    fn where_lines(&mut self, format: FormatId) -> Resolved<()> {
        let lines =
            self.rule_lines(format, |member| if let Member::Where(expr, _) = member { Some(Some(expr)) } else { None });
        let rules = all(lines.into_iter().map(|line| {
            let Member::Where(expr, reason) = &line.kind else { return Err(Failed) };
            if matches!(self.model[format].kind, Kind::Bundle(_)) {
                return self.fail(Code::Malformed, line.span, "`where` belongs in the format of a slot");
            }
            let name = reason.clone().unwrap_or_else(|| format!("`{}` does not hold", self.sources.text(expr.span)));
            self.has_counted = false;
            let condition = self.number(Context::of(format), expr)?;
            let is_idle = std::mem::take(&mut self.has_counted) && self.is_certain(condition);
            let is_kept = !is_idle || self.model[format].kind == Kind::Fields;
            Ok(is_kept.then(|| Rule { about: About { name, ..about(line, None) }, condition }))
        }))?;
        self.model.formats[format.index()].conditions.extend(rules.into_iter().flatten());
        Ok(())
    }

    /// Fills in the defaults and warnings of `format`.
    pub(super) fn defaults(&mut self, format: FormatId) -> Resolved<()> {
        let resolve = |this: &mut Self| {
            if matches!(this.model[format].kind, Kind::Enum | Kind::Opcodes) {
                return Ok(None);
            }
            let lines = this.rule_lines(format, |member| match member {
                Member::Default(Subject::Expr(expr), _) | Member::Warn(_, expr) => Some(Some(expr)),
                Member::Default(..) => Some(None),
                _ => None,
            });
            // The first default for a bit wins, and that must be the one that replaces an inherited line.
            all(lines.into_iter().rev().map(|line| this.default_or_warning(format, line)))?;
            this.model.formats[format.index()].warnings.reverse();
            this.nested_defaults(format).map(|()| None)
        };
        self.once(format, Part::Defaults, self.model[format].about.span, resolve).map(drop)
    }

    fn default_or_warning(&mut self, format: FormatId, line: &Line<Member>) -> Resolved<()> {
        let context = Context::of(format);
        match &line.kind {
            Member::Warn(message, expr) => {
                let rule = Rule {
                    about: About { name: message.clone(), ..about(line, None) },
                    condition: self.number(context, expr)?,
                };
                self.model.formats[format.index()].warnings.push(rule);
            }
            Member::Default(subject, expr) => {
                let target = match subject {
                    Subject::Expr(target) => match self.meaning(context, target)? {
                        super::expression::Meaning::Array(store) => self.store_entry(store)?,
                        meaning => self.as_value(context, meaning, target.span)?,
                    },
                    Subject::Position(_) => self.subject(format, subject)?.0,
                };
                let value = self.number(context.expecting(target.word().map(|word| word.format)), expr)?;
                let target = self.integer(&target, subject.span())?;
                if self.model.terms.as_const(target).is_none() {
                    self.fit(value, self.model.terms.facts(target).range, expr.span)?;
                    self.model.formats[format.index()].defaults.push(DefaultLine { span: line.span, target, value });
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn nested_defaults(&mut self, format: FormatId) -> Resolved<()> {
        for (index, _) in self.own_fields(format) {
            self.part(format, Part::Member(index))?;
        }
        let mut fields: Vec<(&usize, &Field)> = self.scopes[format.index()].fields.iter().collect();
        fields.sort_by_key(|(index, _)| **index);
        let certain = fields.into_iter().filter(|(_, field)| field.condition.is_none());
        let words: Vec<(Word, Span)> =
            certain.filter_map(|(_, field)| Some((field.value()?.word()?.clone(), field.about.span))).collect();
        for (word, span) in words {
            let nested = self.defaults_of(&word, span)?;
            self.model.formats[format.index()].defaults.extend(nested);
        }
        Ok(())
    }

    /// The defaults and the fixed bits of `word`, which stands at `span`.
    pub(super) fn defaults_of(&mut self, word: &Word, span: Span) -> Resolved<Vec<DefaultLine>> {
        if self.model[word.format].kind != Kind::Format {
            return Ok(Vec::new());
        }
        self.defaults(word.format)?;
        let (fixed, _) = self.conditions(word.format)?;
        let (terms, mut substitution) = (&mut self.model.terms, Substitution::of_args(&word.args));
        let mut lines = Vec::new();
        if fixed != Cube::ANY {
            let bits = Bits::from_mask(fixed.mask);
            let value = terms.number(bits.gather(fixed.value) as i128);
            lines.push(DefaultLine { span, target: terms.gather(word.bits(), bits), value });
        }
        for line in &self.model.formats[word.format.index()].defaults {
            let [target, value] = [line.target, line.value].map(|term| substitution.term(terms, term));
            lines.push(DefaultLine { span: line.span, target, value });
        }
        Ok(lines)
    }

    /// Puts the lines that turned out to be used into the model.
    pub(super) fn collect_members(&mut self, id: FormatId) {
        let (scope, format) = (&mut self.scopes[id.index()], &mut self.model.formats[id.index()]);
        let done = |part| match self.parts.get(&(id, part)) {
            Some(Progress::Done(Ok(value))) => value.clone().filter(|value| !matches!(value, Typed::Register(_))),
            _ => None,
        };
        for (index, entry) in scope.members.iter().enumerate().filter(|(_, entry)| !entry.is_replaced) {
            format.fields.extend(scope.fields.remove(&index));
            format.tables.extend(scope.tables.remove(&index).into_iter().flatten());
            match &entry.line.kind {
                Member::Rest(filler) => format.rest = Some((filled(*filler), about(entry.line, None))),
                Member::Value(name, _, expr) => format.values.extend(done(Part::Member(index)).map(|value| Value {
                    about: about(entry.line, Some(name)),
                    value,
                    expression: Some(expr.span),
                })),
                Member::Table(sections) => {
                    for (column, (name, _)) in columns(sections).into_iter().enumerate() {
                        let part = Part::Column(index, column);
                        if matches!(scope.names.get(&*name.value), Some((Binding::Part(bound), _)) if *bound == part) {
                            let about = About { name: name.value.clone(), doc: String::new(), span: name.span };
                            format.values.extend(done(part).map(|value| Value { about, value, expression: None }));
                        }
                    }
                }
                _ => {}
            }
        }
        let field = format.field("name").and_then(Field::value);
        let name = field.or_else(|| Some(&format.values.iter().find(|value| value.about.name == "name")?.value));
        format.mnemonic = name.filter(|name| matches!(name, Typed::Text(_) | Typed::Word(_))).cloned();
    }
}

fn filled(filler: Filler) -> Content {
    match filler {
        Filler::Unknown => Content::Unknown,
        Filler::Unused => Content::Unused,
    }
}

fn first_name(expr: &Expr) -> Option<&str> {
    match &*expr.value {
        ExprKind::Name(name) => Some(name),
        ExprKind::Number(_) | ExprKind::Template(_) => None,
        ExprKind::Member(x, _)
        | ExprKind::Slice(x, _)
        | ExprKind::Entry(x, _)
        | ExprKind::Negate(x)
        | ExprKind::Not(x) => first_name(x),
        ExprKind::Binary(_, a, b) | ExprKind::BitOr(a, b) | ExprKind::Or(a, b) | ExprKind::If(a, b, _) => {
            first_name(a).or_else(|| first_name(b))
        }
        ExprKind::Call(call) => call.arguments.iter().find_map(|argument| first_name(&argument.value)),
        ExprKind::Join(parts) => parts.iter().find_map(first_name),
    }
}
