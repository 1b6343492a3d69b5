//! Types: reading bits as a format, passing its arguments, and reaching its members.

use super::expression::{Context, Meaning};
use super::{Failed, Resolved, Resolver, all};
use crate::bits::Range;
use crate::diagnostic::{Code, Diagnostic};
use crate::model::{FormatId, Kind, Typed, Value, Word};
use crate::notation;
use crate::source::Span;
use crate::syntax::ast::{Argument, Expr, Name, Type};
use crate::term::{Base, Substitution, Term, TermId, Text, TextId};

impl<'a> Resolver<'a> {
    /// The format or enum called `name`, for use as a type.
    pub(super) fn word_type(&mut self, name: &Name) -> Resolved<FormatId> {
        let format = self.format_named(name)?;
        let advice = match self.model[format].kind {
            Kind::Fields => "it is a list of fields to choose from; extend it",
            Kind::Bundle(_) => "it is a bundle; only `code` can list it",
            _ => return Ok(format),
        };
        let mistake = Diagnostic::new(Code::Mismatch, name.span, format!("`{}` is no type", name.value));
        Err(self.report(mistake.help(advice)))
    }

    /// The enum whose rows a value of `type_name` may be named by.
    pub(super) fn expected_by(&mut self, type_name: Option<&Type>) -> Resolved<Option<FormatId>> {
        let named = type_name.filter(|each| !self.is_built_in_type(&each.name));
        named.map(|each| self.word_type(&each.name)).transpose()
    }

    fn is_built_in_type(&self, name: &Name) -> bool {
        ["text", "label"].contains(&&*name.value) && !self.globals.contains_key(&*name.value)
    }

    /// The value of `expr`, as `type_name` if there is one.
    pub(super) fn typed_value(&mut self, context: Context, expr: &Expr, type_name: Option<&Type>) -> Resolved<Typed> {
        let expected = self.expected_by(type_name)?;
        let value = self.value(context.expecting(expected), expr)?;
        type_name.map_or(Ok(value.clone()), |type_name| self.convert(context, &value, type_name, expr.span))
    }

    /// `value`, which stands at `span`, as `type_name`.
    pub(super) fn convert(&mut self, context: Context, value: &Typed, type_name: &Type, span: Span) -> Resolved<Typed> {
        if !self.is_built_in_type(&type_name.name) {
            let format = self.word_type(&type_name.name)?;
            let bits = self.integer(value, span)?;
            let bits = self.fit(bits, Range::unsigned(self.model[format].width), span)?;
            return self.word(context, format, bits, &type_name.arguments, type_name.name.span).map(Typed::Word);
        }
        if type_name.name.value == "text" {
            return self.print(value, None, span).map(Typed::Text);
        }
        let (unit, prefix, base) = match &type_name.arguments[..] {
            [unit] => (unit, self.terms().literal(""), Base::Zero),
            [unit, second] => match self.value(context, &second.value)? {
                Typed::Int(from, _) if self.model.terms[from] == Term::Here => {
                    (unit, self.terms().literal(""), Base::Here)
                }
                Typed::Int(from, _) if self.model.terms[from] == Term::End => {
                    (unit, self.terms().literal(""), Base::End)
                }
                prefix => (unit, self.print(&prefix, None, second.value.span)?, Base::Zero),
            },
            _ => {
                return self.fail(
                    Code::Mismatch,
                    type_name.name.span,
                    "write `label(UNIT)`, `label(UNIT, \"PREFIX\")`, `label(UNIT, here)` or `label(UNIT, end)`",
                );
            }
        };
        let is_word = |text: &str| {
            text.bytes().all(|each| each.is_ascii_alphanumeric() || each == b'_')
                && !text.starts_with(|each: char| each.is_ascii_digit())
        };
        match (u32::try_from(self.constant(context, &unit.value)?), &self.model.terms[prefix]) {
            (Ok(unit @ 1..), &Text::Literal(prefix)) if is_word(&self.model.terms[prefix]) => {
                Ok(Typed::Label(self.integer(value, span)?, unit, (prefix, base)))
            }
            _ => self.fail(
                Code::Mismatch,
                type_name.name.span,
                "a label's unit is 1 byte or more, and its prefix is a word",
            ),
        }
    }

    /// `term`, or `none` where it is outside `range`. A number outside it is a mistake.
    pub(super) fn fit(&mut self, term: TermId, range: Range, span: Span) -> Resolved<TermId> {
        match self.model.terms.as_const(term) {
            Some(value) if !range.contains(value) => self.fail(
                Code::TooWide,
                span,
                format!("{value} does not fit {}", notation::counted(range.width(), "bit")),
            ),
            _ => Ok(self.terms().add(Term::Fit(term, range))),
        }
    }

    /// `Format(bits, arguments...)`.
    pub(super) fn cast(&mut self, context: Context, call: &Type, span: Span) -> Resolved<Typed> {
        let format = self.word_type(&call.name)?;
        let (bits, arguments) = match (self.model[format].width, &call.arguments[..]) {
            (0, arguments) => (self.terms().number(0), arguments),
            (width, [Argument { name: None, value }, arguments @ ..]) => {
                let bits = self.number(context.expecting(Some(format)), value)?;
                (self.fit(bits, Range::unsigned(width), value.span)?, arguments)
            }
            _ => {
                return self.fail(Code::Mismatch, span, format!("say which bits to read: `{}(bits)`", call.name.value));
            }
        };
        self.word(context, format, bits, arguments, span).map(Typed::Word)
    }

    /// `bits` as `format`. Parameters that `arguments` leave out are found by name.
    pub(super) fn word(
        &mut self,
        context: Context,
        format: FormatId,
        bits: TermId,
        arguments: &[Argument],
        span: Span,
    ) -> Resolved<Word> {
        self.scope(format).is_used = true;
        let name = match context.scope {
            Some(scope) if !matches!(self.model[scope].kind, Kind::Bundle(_)) => self.own_name(scope),
            _ => self.name_symbol(format),
        };
        let given = self.arguments(context, format, arguments, span)?;
        Ok(Word { format, args: [bits, name].into_iter().chain(given).collect() })
    }

    /// What each parameter of `format` is passed.
    pub(super) fn arguments(
        &mut self,
        context: Context,
        format: FormatId,
        arguments: &[Argument],
        span: Span,
    ) -> Resolved<Vec<TermId>> {
        let parameters = self.model[format].parameters.clone();
        let owner = self.model[format].about.name.clone();
        let mut given: Vec<Option<&Expr>> = vec![None; parameters.len()];
        for (position, argument) in arguments.iter().enumerate() {
            let index = match &argument.name {
                None if position < parameters.len() => position,
                None => {
                    let message = format!("`{owner}` takes {}", notation::counted(parameters.len(), "argument"));
                    return self.fail(Code::Mismatch, argument.value.span, message);
                }
                Some(name) => parameters.iter().position(|each| each.about.name == name.value).ok_or_else(|| {
                    let message = format!("`{owner}` has no parameter `{}`", name.value);
                    let mistake = Diagnostic::new(Code::UnknownName, name.span, message);
                    self.report(mistake.suggest(&name.value, parameters.iter().map(|each| &*each.about.name)))
                })?,
            };
            self.model.links.extend(argument.name.as_ref().map(|name| (name.span, parameters[index].about.span)));
            if let Some(first) = given[index].replace(&argument.value) {
                return Err(self.duplicate(&parameters[index].about.name, argument.value.span, first.span));
            }
        }
        all(parameters.iter().zip(given).map(|(parameter, expr)| {
            let name = &parameter.about.name;
            let value = match (expr, expr.map_or_else(|| self.local(context, name), |_| None)) {
                (Some(expr), _) => {
                    self.value(context.expecting(parameter.value.word().map(|word| word.format)), expr)?
                }
                (None, Some(meaning)) => {
                    context.scope.inspect(|&scope| self.link_member(parameter.about.span, scope, name));
                    self.as_value(context, meaning?, span)?
                }
                (None, None) => return Err(self.missing_argument(context, &owner, parameter, span)),
            };
            self.pass(&value, parameter, expr.map_or(span, |expr| expr.span))
        }))
    }

    fn missing_argument(&mut self, context: Context, owner: &str, parameter: &Value, span: Span) -> Failed {
        let name = &parameter.about.name;
        let mistake = Diagnostic::new(Code::UnknownName, span, format!("`{owner}` needs a value for `{name}`"))
            .also(parameter.about.span, "this parameter")
            .help(format!("pass it, as in `{owner}({name} = 0)`, or define `{name}` here"));
        match context.scope.map(|format| self.scope(format)) {
            Some(scope) if scope.has_lost_lines => {}
            Some(scope) => scope.missing.push((name.clone(), mistake)),
            None => self.errors.push(mistake),
        }
        Failed
    }

    /// `value` as the argument for `parameter`.
    pub(super) fn pass(&mut self, value: &Typed, parameter: &Value, span: Span) -> Resolved<TermId> {
        let name = &parameter.about.name;
        match (&parameter.value, value) {
            (Typed::Symbol(_), Typed::Symbol(symbol)) => Ok(*symbol),
            (Typed::Symbol(_), _) => {
                let text = self.print(value, None, span)?;
                let message = || format!("`{name}` takes a fixed string of up to {} bytes", Text::LONGEST_SYMBOL);
                self.symbol_of(text).map_or_else(|| self.fail(Code::Mismatch, span, message()), Ok)
            }
            (Typed::Word(wanted), Typed::Word(found)) if wanted.format != found.format => {
                let [wanted, found] = [wanted, found].map(|word| &self.model[word.format].about.name);
                self.fail(Code::Mismatch, span, format!("`{name}` is a `{wanted}`, and this is a `{found}`"))
            }
            (wanted, _) => {
                let (term, wanted) = (self.integer(value, span)?, self.integer(wanted, span)?);
                self.fit(term, self.model.terms.facts(wanted).range, span)
            }
        }
    }

    /// The symbol that `text` prints, if it only chooses among fixed strings.
    fn symbol_of(&mut self, text: TextId) -> Option<TermId> {
        match self.model.terms[text].clone() {
            Text::Literal(symbol) if self.model.terms[symbol].len() <= Text::LONGEST_SYMBOL as usize => {
                Some(self.terms().number(symbol.0.into()))
            }
            Text::Symbol(symbol) => Some(symbol),
            Text::Number(none, _) if self.model.terms[none] == Term::None => Some(none),
            Text::Hole(_, inner) => self.symbol_of(inner),
            Text::Pick(row, cells) => {
                let cells = cells.iter().map(|&cell| self.symbol_of(cell)).collect::<Option<_>>()?;
                Some(self.terms().add(Term::Pick(row, cells)))
            }
            Text::Call(body, args) => {
                let inner = self.symbol_of(body)?;
                Some(Substitution::of_args(&args).term(self.terms(), inner))
            }
            _ => None,
        }
    }

    /// The member `name` of `format`, over that format's arguments.
    pub(super) fn member(&mut self, format: FormatId, name: &Name) -> Resolved<Typed> {
        let is_enum = matches!(self.model[format].kind, Kind::Enum | Kind::Opcodes);
        self.link_member(name.span, format, &name.value);
        match (self.lookup(format, &name.value), &*name.value) {
            (Some(meaning), _) => match meaning? {
                Meaning::Value(value) => Ok(value),
                _ => Err(Failed),
            },
            (None, "text") => self.checked_text(format, name.span).map(Typed::Text),
            (None, "name") if is_enum => self.mnemonics(format).map(Typed::Text),
            (None, _) => self.built_in_member(format, &name.value).ok_or_else(|| self.no_member(format, name)),
        }
    }

    pub(super) fn no_member(&mut self, format: FormatId, name: &Name) -> Failed {
        let scope = &self.scopes[format.index()];
        if scope.has_lost_lines || scope.declared == super::scope::Declared::Failed {
            return Failed;
        }
        let message = format!("`{}` has no `{}`", self.model[format].about.name, name.value);
        let known = scope.names.keys().copied().chain(self.row_names(format));
        self.report(Diagnostic::new(Code::UnknownName, name.span, message).suggest(&name.value, self.rationed(known)))
    }

    /// `value.name`.
    pub(super) fn word_member(&mut self, value: &Typed, name: &Name) -> Resolved<Typed> {
        let Typed::Word(word) = value else {
            return self.fail(Code::Mismatch, name.span, "only a format or enum has members");
        };
        let member = match self.member(word.format, name)? {
            Typed::Text(body) => return Ok(Typed::Text(self.terms().call(body, &word.args))),
            member => member,
        };
        Ok(self.substitute(&member, &mut Substitution::of_args(&word.args)))
    }

    pub(super) fn substitute(&mut self, value: &Typed, substitution: &mut Substitution) -> Typed {
        let terms = self.terms();
        match value {
            Typed::Int(term, width) => Typed::Int(substitution.term(terms, *term), *width),
            Typed::Label(term, unit, prefix) => Typed::Label(substitution.term(terms, *term), *unit, *prefix),
            Typed::Symbol(term) => Typed::Symbol(substitution.term(terms, *term)),
            Typed::Register(term) => Typed::Register(substitution.term(terms, *term)),
            Typed::Text(text) => Typed::Text(substitution.text(terms, *text)),
            Typed::Word(word) => {
                let args = word.args.iter().map(|&arg| substitution.term(terms, arg)).collect();
                Typed::Word(Word { format: word.format, args })
            }
        }
    }
}
