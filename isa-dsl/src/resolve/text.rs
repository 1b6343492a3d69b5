//! Templates, and the text of a format.

use super::expression::Context;
use super::scope::TextSource;
use super::{Failed, Part, Resolved, Resolver, all};
use crate::bits::Cube;
use crate::diagnostic::{Code, Diagnostic};
use crate::model::{FormatId, Kind, Typed};
use crate::source::Span;
use crate::syntax::ast::Segment;
use crate::term::{Base, Mode, Operator, Style, Substitution, Term, TermId, Text, TextId};

impl<'a> Resolver<'a> {
    pub(super) fn template(&mut self, context: Context, segments: &[Segment], span: Span) -> Resolved<TextId> {
        let mut parts: Vec<Resolved<TextId>> = Vec::new();
        // Where in `parts` the open remark starts.
        let mut remark = None;
        for segment in segments {
            let mut rest = match segment {
                Segment::Plain(plain) => plain.as_str(),
                Segment::Hole(hole, style) => {
                    parts.push(self.hole(context, hole, *style));
                    continue;
                }
            };
            loop {
                let found = if remark.is_some() { rest.find("*/").map(|at| at + 2) } else { rest.find("/*") };
                let (before, after) = rest.split_at(found.unwrap_or(rest.len()));
                if before.contains(char::is_control)
                    || remark.is_none() && (before.contains(';') || before.contains("//"))
                {
                    let mistake =
                        Diagnostic::new(Code::Malformed, span, "a text cannot hold `;`, `//` or a control character");
                    return Err(self.report(mistake.help("they would end the line in assembly")));
                }
                parts.push(Ok(self.terms().literal(before)));
                match (found, remark.take()) {
                    (None, open) => break remark = open,
                    (Some(_), None) => {
                        remark = Some(parts.len());
                        parts.push(Ok(self.terms().literal("/*")));
                        rest = &after[2..];
                    }
                    (Some(_), Some(start)) => {
                        let inner = all(parts.drain(start..)).map(|inner| self.terms().sequence(inner));
                        parts.push(inner.map(|inner| self.terms().add_text(Text::Remark(inner))));
                        rest = after;
                    }
                }
            }
        }
        if remark.is_some() {
            return self.fail(Code::Malformed, span, "the `/*` in this text is never closed");
        }
        all(parts).map(|parts| self.terms().sequence(parts))
    }

    fn hole(
        &mut self,
        context: Context,
        hole: &crate::syntax::ast::At<Option<crate::syntax::ast::Expr>>,
        style: Option<Style>,
    ) -> Resolved<TextId> {
        let Some(expr) = &hole.value else {
            return match context.hole {
                Some(index) => self.print(&Typed::Int(index, None), style, hole.span),
                None => self.fail(Code::Malformed, hole.span, "only the row of an enum can leave a hole empty"),
            };
        };
        let value = self.value(context, expr)?;
        let text = match style.map_or_else(|| self.flag_text(context, expr, &value), |_| Ok(None))? {
            Some(spelled) => spelled,
            None => self.print(&value, style, expr.span)?,
        };
        let name = self.model.terms.symbol(self.sources.text(expr.span));
        Ok(self.terms().add_text(Text::Hole(name, text)))
    }

    /// How `value`, which stands at `span`, prints.
    pub(super) fn print(&mut self, value: &Typed, style: Option<Style>, span: Span) -> Resolved<TextId> {
        let text = match (value, style) {
            (Typed::Text(text), None) => return Ok(*text),
            (Typed::Register(_), _) => {
                return self.fail(
                    Code::Mismatch,
                    span,
                    "a text shows the field that names a register, not the register",
                );
            }
            (Typed::Symbol(symbol), None) => Text::Symbol(*symbol),
            (Typed::Word(word), None) => {
                let body = self.checked_text(word.format, span)?;
                return Ok(self.terms().call(body, &word.args));
            }
            (&Typed::Label(address, unit, (prefix, base)), None | Some(Style::Integer { .. })) => {
                let from = self.terms().add(match base {
                    Base::Zero => Term::Const(0),
                    Base::Here => Term::Here,
                    Base::End => Term::End,
                });
                let address = self.terms().binary(Operator::Subtract, address, from);
                Text::Label { address, base, unit, prefix, style: style.unwrap_or(Style::DECIMAL) }
            }
            _ => Text::Number(self.integer(value, span)?, style.unwrap_or(Style::DECIMAL)),
        };
        Ok(self.terms().add_text(text))
    }

    /// The text of `format`, which the place `span` needs, for only the words that it takes.
    pub(super) fn checked_text(&mut self, format: FormatId, span: Span) -> Resolved<TextId> {
        let own = self.model[format].about.clone();
        let checked = self.once(format, Part::CheckedText, span, |this| {
            let Some(text) = this.text(format)? else { return Ok(None) };
            let (fixed, guard) = this.conditions(format)?;
            if fixed == Cube::ANY && guard.is_none() {
                return Ok(Some(Typed::Text(text)));
            }
            let (bits, width) = (this.own_bits(format), this.model[format].width);
            let row = this.terms().row(bits, width, vec![(vec![fixed], Mode::Plain, guard)]);
            Ok(Some(Typed::Text(this.terms().add_text(Text::Pick(row, [text].into())))))
        })?;
        match checked {
            Some(Typed::Text(text)) => Ok(text),
            _ if self.scope(format).has_lost_lines => Err(Failed),
            _ => {
                let mistake = Diagnostic::new(Code::Mismatch, span, format!("`{}` has no text", own.name));
                Err(self.report(mistake.also(own.span, "give it a `text` line")))
            }
        }
    }

    /// The text of `format`, with its defaults and warnings, if it has one.
    pub(super) fn text(&mut self, format: FormatId) -> Resolved<Option<TextId>> {
        let span = self.model[format].about.span;
        let text = self.once(format, Part::Text, span, |this| {
            let text = match this.model[format].kind {
                Kind::Enum | Kind::Opcodes => this.enum_text(format)?,
                _ if this.scopes[format.index()].texts.is_empty() => return Ok(None),
                _ => {
                    let body = this.alternatives(format)?;
                    this.with_rules(format, body)?
                }
            };
            this.check_size(&Typed::Text(text), span)?;
            this.model.formats[format.index()].text = Some(text);
            Ok(Some(Typed::Text(text)))
        })?;
        Ok(text.and(self.model[format].text))
    }

    /// The text of an instruction of `format`. Without a `text` line it is the mnemonic, the modifiers
    /// and the other fields.
    pub(super) fn instruction_text(&mut self, format: FormatId) -> Resolved<TextId> {
        if let Some(text) = self.text(format)? {
            return Ok(text);
        }
        let name = self.own_name(format);
        let (mut modifiers, mut parts) = (vec![self.terms().add_text(Text::Symbol(name))], Vec::new());
        for (index, name) in self.own_fields(format) {
            let value = self.part(format, Part::Member(index))?.ok_or(Failed)?;
            if let Some(flag) = value.term().and_then(|bit| self.spelled_flag(format, &name.value, bit)) {
                modifiers.push(self.named_hole(&name.value, flag));
                continue;
            }
            let is_mute = value.word().map_or(Ok(false), |word| self.text(word.format).map(|text| text.is_none()))?;
            let text = self.print(&value, is_mute.then_some(Style::DECIMAL), name.span)?;
            let hole = self.named_hole(&name.value, text);
            if value.word().is_some_and(|word| self.model[word.format].is_modifier) {
                modifiers.push(hole);
            } else {
                parts.extend([self.terms().literal(if parts.is_empty() { " " } else { ", " }), hole]);
            }
        }
        let body = self.terms().sequence(modifiers.into_iter().chain(parts));
        let text = self.with_rules(format, body)?;
        self.model.formats[format.index()].text = Some(text);
        Ok(text)
    }

    fn named_hole(&mut self, name: &str, text: TextId) -> TextId {
        let name = self.terms().symbol(name);
        self.terms().add_text(Text::Hole(name, text))
    }

    fn with_rules(&mut self, format: FormatId, body: TextId) -> Resolved<TextId> {
        self.defaults(format)?;
        let Resolver { model, .. } = self;
        let (terms, format) = (&mut model.terms, &model.formats[format.index()]);
        let mut parts = vec![body];
        parts.extend(format.defaults.iter().rev().map(|line| terms.add_text(Text::Default(line.target, line.value))));
        for rule in &format.warnings {
            let message = terms.symbol(&rule.about.name);
            parts.push(terms.add_text(Text::Warn(rule.condition, message)));
        }
        Ok(terms.sequence(parts))
    }

    /// The `text` lines of `format`, as one choice.
    fn alternatives(&mut self, format: FormatId) -> Resolved<TextId> {
        let sources = self.scope(format).texts.clone();
        let lines = all(sources.iter().map(|&(mode, source)| {
            let (value, span) = match source {
                TextSource::Expr(expr) => {
                    self.model.formats[format.index()].templates.push((mode, expr.span));
                    (self.value(Context::of(format), expr)?, expr.span)
                }
                TextSource::Column(table, column) => {
                    let span = self.scope(format).members[table].line.span;
                    (self.part(format, Part::Column(table, column))?.ok_or(Failed)?, span)
                }
            };
            Ok((mode, self.print(&value, None, span)?, span))
        }))?;
        let first = lines[0].2;
        if lines[0].0 != Mode::Plain {
            return self.fail(Code::Malformed, first, "the first `text` takes neither `else` nor `also`");
        }
        if let Some(&(.., span)) = lines[1..].iter().find(|(mode, ..)| *mode == Mode::Plain) {
            let mistake =
                Diagnostic::new(Code::Duplicate, span, "this format has a text already").also(first, "first here");
            return Err(self.report(mistake.help("write `else text` or `also text`")));
        }
        if let [(_, only, _)] = lines[..] {
            return Ok(only);
        }
        let mut rows = Vec::new();
        for (index, &(mode, text, span)) in lines.iter().enumerate() {
            let next = lines[index + 1..].iter().find(|(mode, ..)| *mode == Mode::Else).filter(|_| mode != Mode::Also);
            let guard = next.and_then(|_| self.prints(text));
            // What a row makes of an inherited text may well be certain.
            if let (Some(&(.., next)), None, Kind::Format) = (next, guard, self.model[format].kind) {
                let mistake = Diagnostic::new(Code::Unreachable, next, "this text is never printed");
                return Err(self.report(
                    mistake.also(span, "no hole of this can be `none`").help("a second spelling is `also text`"),
                ));
            }
            rows.push((vec![Cube::ANY], mode, guard));
        }
        let zero = self.terms().number(0);
        let row = self.terms().row(zero, 0, rows);
        Ok(self.terms().add_text(Text::Pick(row, lines.iter().map(|&(_, text, _)| text).collect())))
    }

    /// The condition under which `text` prints; nothing if it always does.
    fn prints(&mut self, text: TextId) -> Option<TermId> {
        if !self.model.terms.text_facts(text).fallible {
            return None;
        }
        let whole = self.model.terms[text].clone();
        let (values, parts) = whole.parts();
        let mut conditions: Vec<TermId> = Vec::new();
        for mut value in values {
            // Whether a word exists is asked once, and not for each of its fields.
            while let Term::Gather(word, _) = self.model.terms[value] {
                value = word;
            }
            conditions.push(self.terms().add(Term::Maybe(value, 0)));
        }
        let inner: Vec<Option<TermId>> = parts.iter().map(|&part| self.prints(part)).collect();
        let terms = self.terms();
        let always = terms.number(1);
        match whole {
            Text::Pick(row, _) if inner.iter().any(Option::is_some) => {
                conditions.push(terms.add(Term::Pick(row, inner.iter().map(|cell| cell.unwrap_or(always)).collect())));
            }
            Text::Call(_, args) => {
                conditions.extend(inner[0].map(|body| Substitution::of_args(&args).term(terms, body)))
            }
            Text::Label { address, unit, .. } => {
                let rest = terms.binary_with(Operator::Remainder, address, unit.into());
                conditions.push(terms.binary_with(Operator::Equal, rest, 0));
            }
            _ => conditions.extend(inner.into_iter().flatten()),
        }
        let mut seen = vec![always];
        conditions.retain(|each| !seen.contains(each) && (seen.push(*each), true).1);
        terms.all(conditions)
    }
}
