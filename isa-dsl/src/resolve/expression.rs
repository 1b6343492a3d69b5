//! Names and expressions.

use super::scope::Binding;
use super::{Failed, Global, Part, Resolved, Resolver, all};
use crate::bits::{Bits, Range};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::model::{FormatId, Kind, Typed};
use crate::notation;
use crate::source::Span;
use crate::syntax::ast::{Expr, ExprKind, Name, Ranges, Type};
use crate::term::{Operator, StoreId, Substitution, Term, TermId};

/// Where an expression stands.
#[derive(Clone, Copy, Default)]
pub struct Context<'c> {
    /// The format whose names it sees.
    pub scope: Option<FormatId>,
    /// Names that come before those.
    pub locals: &'c [(&'c str, Typed)],
    /// What `{}` prints.
    pub hole: Option<TermId>,
    /// The enum whose rows may be named without it.
    pub expected: Option<FormatId>,
}

impl Context<'_> {
    pub fn of(format: FormatId) -> Self {
        Self { scope: Some(format), ..Self::default() }
    }

    pub fn expecting(self, expected: Option<FormatId>) -> Self {
        Self { expected, ..self }
    }
}

/// What a name can stand for.
pub enum Meaning {
    Value(Typed),
    Array(StoreId),
    Item(FormatId),
    /// That one of [`crate::model::Model::registers`].
    Registers(usize),
    Code,
}

impl<'a> Resolver<'a> {
    /// The value of `expr`.
    pub(super) fn value(&mut self, context: Context, expr: &Expr) -> Resolved<Typed> {
        let meaning = self.meaning(context, expr)?;
        self.as_value(context, meaning, expr.span)
    }

    /// The number that `expr` gives.
    pub(super) fn number(&mut self, context: Context, expr: &Expr) -> Resolved<TermId> {
        let value = self.value(context, expr)?;
        self.integer(&value, expr.span)
    }

    /// A number that is known now.
    pub(super) fn constant(&mut self, context: Context, expr: &Expr) -> Resolved<i128> {
        let term = self.number(context, expr)?;
        self.model
            .terms
            .as_const(term)
            .map_or_else(|| self.fail(Code::Mismatch, expr.span, "expected a fixed number"), Ok)
    }

    pub(super) fn integer(&mut self, value: &Typed, span: Span) -> Resolved<TermId> {
        let found = if matches!(value, Typed::Register(_)) { "register" } else { "text" };
        value
            .term()
            .map_or_else(|| self.fail(Code::Mismatch, span, format!("expected a number, and this is a {found}")), Ok)
    }

    pub(super) fn as_value(&mut self, context: Context, meaning: Meaning, span: Span) -> Resolved<Typed> {
        let name = self.sources.text(span);
        match meaning {
            Meaning::Value(value) => Ok(value),
            Meaning::Item(format) if self.model[format].kind == Kind::Format && self.model[format].width == 0 => {
                let zero = self.terms().number(0);
                self.word(context, format, zero, &[], span).map(Typed::Word)
            }
            Meaning::Item(_) => self.fail(Code::Mismatch, span, format!("`{name}` is a type, and no value")),
            Meaning::Registers(file) if !self.model.registers[file].is_array => {
                let zero = self.terms().number(0);
                self.register(file, zero, span)
            }
            Meaning::Array(_) | Meaning::Registers(_) | Meaning::Code => {
                self.fail(Code::Mismatch, span, format!("say which entry: `{name}[0]`"))
            }
        }
    }

    pub(super) fn meaning(&mut self, context: Context, expr: &Expr) -> Resolved<Meaning> {
        let meaning = self.deeper(expr.span, |this| this.meaning_of(context, expr))?;
        if let Meaning::Value(value) = &meaning {
            self.check_size(value, expr.span)?;
        }
        Ok(meaning)
    }

    pub(super) fn check_size(&mut self, value: &Typed, span: Span) -> Resolved<()> {
        let terms = &self.model.terms;
        let of_terms = |list: &[TermId]| {
            let facts = list.iter().map(|&term| terms.facts(term));
            facts.fold((0, 0, 0, 0), |most, each| {
                (most.0.max(each.depth), most.1.max(each.size), most.2.max(each.work), 0)
            })
        };
        let (depth, size, work, longest) = match value {
            Typed::Int(term, _) | Typed::Label(term, ..) | Typed::Symbol(term) | Typed::Register(term) => {
                of_terms(&[*term])
            }
            Typed::Word(word) => of_terms(&word.args),
            Typed::Text(text) => {
                let facts = terms.text_facts(*text);
                (facts.depth, facts.size, facts.work, facts.longest)
            }
        };
        let excess = if depth > limits::DEPTH {
            format!("nests more than {} deep", limits::DEPTH)
        } else if size > limits::TERM_SIZE {
            format!("takes more than {} operations", limits::TERM_SIZE)
        } else if work > limits::TERM_WORK {
            format!("runs more than {} operations for one word", limits::TERM_WORK)
        } else if longest > limits::TEXT_BYTES {
            format!("can print more than {} bytes", limits::TEXT_BYTES)
        } else if terms.count() + terms.text_count() > limits::TERMS {
            if self.errors.last().is_some_and(|last| last.code == Code::Limit) {
                return Err(Failed);
            }
            format!("brings the description to more than {} operations", limits::TERMS)
        } else {
            return Ok(());
        };
        self.fail(Code::Limit, span, format!("written out in full, this {excess}"))
    }

    fn meaning_of(&mut self, context: Context, expr: &Expr) -> Resolved<Meaning> {
        let plain = context.expecting(None);
        let value = match &*expr.value {
            ExprKind::Name(name) => return self.name(context, name, expr.span),
            ExprKind::Member(owner, name) => return self.member_of(plain, owner, name),
            ExprKind::Number(number) => Typed::Int(self.terms().number(*number as i128), None),
            ExprKind::Template(segments) => Typed::Text(self.template(plain, segments, expr.span)?),
            ExprKind::Slice(owner, ranges) => self.slice(plain, owner, ranges)?,
            ExprKind::Entry(owner, index) => {
                let (meaning, index) = (self.meaning(plain, owner), self.number(plain, index));
                self.entry(meaning?, index?, expr.span)?
            }
            ExprKind::Call(call) => self.call(plain, call, expr.span)?,
            ExprKind::Join(parts) => self.join(plain, parts, expr.span)?,
            ExprKind::Negate(inner) => {
                let (zero, inner) = (self.terms().number(0), self.number(plain, inner)?);
                Typed::Int(self.terms().binary(Operator::Subtract, zero, inner), None)
            }
            ExprKind::Not(inner) => {
                let inner = self.number(plain, inner)?;
                Typed::Int(self.terms().binary_with(Operator::Equal, inner, 0), Some(1))
            }
            ExprKind::Binary(operator, a, b) => self.binary(plain, *operator, a, b)?,
            ExprKind::BitOr(a, b) => self.bit_or(plain, a, b)?,
            ExprKind::Or(a, b) => {
                let first = self.value(context, a)?;
                let second = self.number(plain.expecting(first.word().map(|word| word.format)), b)?;
                let term = Term::Or(self.integer(&first, a.span)?, second);
                let term = self.terms().add(term);
                self.like(&first, term)
            }
            ExprKind::If(condition, a, b) => {
                let condition = self.number(plain, condition);
                let cells = all([a, b].map(|cell| Ok((self.value(context, cell)?, cell.span))))?;
                let row = self.terms().branch(condition?);
                self.pick(row, cells)?
            }
        };
        Ok(Meaning::Value(value))
    }

    /// `term`, with the type of `value` as far as it fits.
    pub(super) fn like(&mut self, value: &Typed, term: TermId) -> Typed {
        let fits = |width| Range::unsigned(width).covers(self.model.terms.facts(term).range);
        match value {
            Typed::Word(word) if fits(self.model[word.format].width) => {
                let mut word = word.clone();
                word.args[0] = term;
                Typed::Word(word)
            }
            Typed::Label(_, unit, prefix) => Typed::Label(term, *unit, *prefix),
            Typed::Int(old, width) if self.model.terms.facts(*old).range.covers(self.model.terms.facts(term).range) => {
                Typed::Int(term, *width)
            }
            _ => Typed::Int(term, None),
        }
    }

    /// What `name` means within `format`, if it has such a member or parameter.
    pub(super) fn lookup(&mut self, format: FormatId, name: &str) -> Option<Resolved<Meaning>> {
        let (binding, span) = self.scope(format).names.get(name)?.clone();
        let value = match binding {
            Binding::Known(value) => Ok(Some(value)),
            Binding::Part(part) => self.part(format, part),
            Binding::Cell(column, cell, type_name) => {
                let part = Part::Column(usize::MAX, column);
                self.once(format, part, span, |this| this.cell(Context::of(format), cell, type_name).map(Some))
            }
            Binding::Store(_, store) if self.model[store].is_array => return Some(Ok(Meaning::Array(store))),
            Binding::Store(_, store) => {
                let first = self.terms().number(0);
                self.entry(Meaning::Array(store), first, span).map(Some)
            }
        };
        Some(value.and_then(|value| value.map(Meaning::Value).ok_or(Failed)))
    }

    /// The names that every format, or every bundle, has.
    pub(super) fn built_in_member(&mut self, format: FormatId, name: &str) -> Option<Typed> {
        let (kind, width) = (self.model[format].kind, self.model[format].width);
        Some(match name {
            "i" if matches!(kind, Kind::Bundle(_)) => Typed::Int(self.terms().add(Term::Index), None),
            "self" if self.model[format].absent != 0 => {
                let (word, extent) = (self.own_bits(format), self.extent(format));
                Typed::Int(self.terms().gather(word, extent.clone()), Some(extent.width()))
            }
            "self" if width > 0 => Typed::Int(self.own_bits(format), Some(width)),
            "name" => Typed::Symbol(self.own_name(format)),
            _ => return None,
        })
    }

    /// What `name` means here, leaving aside the rows of the expected enum and the top level.
    pub(super) fn local(&mut self, context: Context, name: &str) -> Option<Resolved<Meaning>> {
        if let Some((_, value)) = context.locals.iter().find(|(each, _)| *each == name) {
            return Some(Ok(Meaning::Value(value.clone())));
        }
        let format = context.scope?;
        self.lookup(format, name).or_else(|| Some(Ok(Meaning::Value(self.built_in_member(format, name)?))))
    }

    fn name(&mut self, context: Context, name: &str, span: Span) -> Resolved<Meaning> {
        let row = context.expected.filter(|&format| self.has_row(format, name));
        // In a column of that enum, its row wins over a column of the same name, which could only be a cycle.
        let is_column = |this: &mut Self| {
            let binding = context.scope.and_then(|format| this.scopes[format.index()].names.get(name));
            matches!(binding, Some((Binding::Part(Part::Column(..)) | Binding::Cell(..), _)))
        };
        if let Some(found) = (row.is_none() || !is_column(self)).then(|| self.local(context, name)).flatten() {
            if let Some(format) = context.scope.filter(|_| context.locals.iter().all(|(each, _)| *each != name)) {
                self.link_member(span, format, name);
            }
            return found;
        }
        if let Some(format) = row {
            return self.row_value(context, format, name, span).map(Meaning::Value);
        }
        let term = match (self.global(name, span), name) {
            (Some(Global::Format(format)), _) => return self.declare(format).map(|()| Meaning::Item(format)),
            (Some(Global::Pool(pool)), _) => return Ok(Meaning::Array(pool)),
            (Some(Global::Registers(file)), _) => return Ok(Meaning::Registers(file)),
            (None, "code") => return Ok(Meaning::Code),
            (None, "none") => Term::None,
            (None, "here") => Term::Here,
            (None, "end") => Term::End,
            (None, _) => return Err(self.unknown_name(context, name, span)),
        };
        Ok(Meaning::Value(Typed::Int(self.terms().add(term), None)))
    }

    pub(super) fn unknown_name(&mut self, context: Context, name: &str, span: Span) -> Failed {
        let lost = |format: Option<FormatId>| format.is_some_and(|format| self.scopes[format.index()].has_lost_lines);
        if self.is_lost(name) || lost(context.scope) || lost(context.expected) {
            return Failed;
        }
        // The formats that share the line must not each report it with advice of their own.
        let mistake = self.unknown_names.get(&span).cloned().unwrap_or_else(|| {
            let members =
                context.scope.into_iter().flat_map(|format| self.scopes[format.index()].names.keys().copied());
            let rows = context.expected.into_iter().flat_map(|format| self.row_names(format));
            let known = members
                .chain(rows)
                .chain(self.globals.keys().copied())
                .chain(context.locals.iter().map(|(name, _)| *name));
            let mistake = Diagnostic::new(Code::UnknownName, span, format!("there is no `{name}` here"));
            mistake.suggest(name, self.rationed(known.chain(["self", "name", "none", "here", "end"])))
        });
        self.unknown_names.insert(span, mistake.clone());
        match context.scope {
            Some(format) => self.scope(format).missing.push((name.to_owned(), mistake)),
            None => self.errors.push(mistake),
        }
        Failed
    }

    fn slice(&mut self, context: Context, owner: &Expr, ranges: &Ranges) -> Resolved<Typed> {
        let span = owner.span.to(ranges.span);
        let value = match (self.meaning(context, owner)?, &ranges.value[..]) {
            (array @ (Meaning::Array(_) | Meaning::Registers(_) | Meaning::Code), &[(low, high)]) if low == high => {
                let index = self.terms().number(low as i128);
                return self.entry(array, index, span);
            }
            (meaning, _) => self.as_value(context, meaning, owner.span)?,
        };
        let term = self.integer(&value, owner.span)?;
        let bits = self.bits(ranges, self.width_of(&value).unwrap_or(limits::WIDTH), false)?;
        let width = bits.width();
        Ok(Typed::Int(self.terms().gather(term, bits), Some(width)))
    }

    pub(super) fn entry(&mut self, array: Meaning, index: TermId, span: Span) -> Resolved<Typed> {
        let store = match array {
            Meaning::Array(store) => store,
            Meaning::Registers(file) => return self.register(file, index, span),
            Meaning::Code => return Ok(Typed::Int(self.terms().add(Term::Code(index)), Some(64))),
            _ => {
                return self.fail(
                    Code::Mismatch,
                    span,
                    "only a pool or array has entries, and a slice has fixed positions",
                );
            }
        };
        let count = self.model.terms[store].count;
        if self.model.terms.as_const(index).is_some_and(|index| !Range::new(0, i128::from(count) - 1).contains(index)) {
            return self.fail(
                Code::TooWide,
                span,
                format!("`{}` has only {}", self.model[store].about.name, notation::counted(count, "entry")),
            );
        }
        let entry = self.store_entry(store)?;
        Ok(self.substitute(&entry, &mut Substitution::default().with_index(index)))
    }

    /// How many bits `value` has, if it is a field, slice, join or word.
    pub(super) fn width_of(&self, value: &Typed) -> Option<u32> {
        match value {
            Typed::Int(_, width) => *width,
            Typed::Word(word) => Some(self.model[word.format].width),
            _ => None,
        }
    }

    fn sized(&mut self, context: Context, expr: &Expr, is_last: bool) -> Resolved<(TermId, u32)> {
        let value = self.value(context, expr)?;
        let term = self.integer(&value, expr.span)?;
        let range = self.model.terms.facts(term).range;
        let digits = self.sources.text(expr.span).strip_prefix("0b").map(|digits| digits.replace('_', "").len() as u32);
        let is_fixed = self.model.terms.as_const(term).is_some();
        let by_range = (range.low >= 0 && (is_last || !is_fixed)).then(|| range.width().max(1));
        match self.width_of(&value).or(digits.filter(|_| matches!(*expr.value, ExprKind::Number(_)))).or(by_range) {
            Some(width) => Ok((term, width)),
            None => {
                let mistake = Diagnostic::new(Code::Mismatch, expr.span, "the width of this is not known");
                Err(self.report(mistake.help("take a slice, such as `x[0-7]`, or write a number in binary")))
            }
        }
    }

    fn join(&mut self, context: Context, parts: &[Expr], span: Span) -> Resolved<Typed> {
        let sized =
            all(parts.iter().enumerate().map(|(index, part)| self.sized(context, part, index + 1 == parts.len())))?;
        let width: u32 = sized.iter().map(|(_, width)| width).sum();
        if width > limits::WIDTH {
            return self.fail(
                Code::TooWide,
                span,
                format!("this joins {width} bits, and {} is the most", limits::WIDTH),
            );
        }
        Ok(Typed::Int(self.terms().add(Term::Join(sized.into())), Some(width)))
    }

    fn call(&mut self, context: Context, call: &Type, span: Span) -> Resolved<Typed> {
        let name = &*call.name.value;
        match name {
            _ if self.globals.contains_key(name) => return self.cast(context, call, span),
            "rotl" | "rotr" => return self.rotation(context, call, span),
            "run" => return self.register_run(context, call, span),
            "list" => return self.register_list(context, call, span),
            "distinct" => return self.distinct(context, call, span),
            "signed" | "has" | "len" => {}
            _ => return self.cast(context, call, span),
        }
        let [argument] = &call.arguments[..] else {
            return self.fail(Code::Mismatch, span, format!("`{name}` takes one argument"));
        };
        let expr = &argument.value;
        if name == "signed" {
            let (term, width) = self.sized(context, expr, false)?;
            let bits = self.terms().gather(term, Bits::run(0, width));
            return Ok(Typed::Int(self.terms().add(Term::Signed(bits, width.max(1))), Some(width)));
        }
        let term = match (name, self.meaning(context, expr)?) {
            ("len", Meaning::Array(store)) => return Ok(Typed::Int(self.terms().add(Term::Len(store)), None)),
            ("len", _) => return self.fail(Code::Mismatch, expr.span, "only a pool or array has a length"),
            (_, Meaning::Array(store)) => {
                let first = self.terms().number(0);
                self.terms().add(Term::Entry(store, first))
            }
            (_, meaning) => {
                let value = self.as_value(context, meaning, expr.span)?;
                self.integer(&value, expr.span)?
            }
        };
        Ok(Typed::Int(self.terms().add(Term::Maybe(term, 0)), Some(1)))
    }

    /// The arguments of a built-in function, which `usage` names.
    pub(super) fn positional<'e, const COUNT: usize>(
        &mut self,
        call: &'e Type,
        usage: &str,
        span: Span,
    ) -> Resolved<[&'e Expr; COUNT]> {
        match <&[_; COUNT]>::try_from(&call.arguments[..]) {
            Ok(arguments) if arguments.iter().all(|each| each.name.is_none()) => {
                Ok(arguments.each_ref().map(|each| &each.value))
            }
            _ => self.fail(Code::Mismatch, span, format!("write `{}({usage})`", call.name.value)),
        }
    }

    fn binary(&mut self, context: Context, operator: Operator, a: &Expr, b: &Expr) -> Resolved<Typed> {
        let left = self.value(context, a);
        let expected = left.as_ref().ok().and_then(Typed::word).map(|word| word.format);
        let is_comparison = matches!(operator, Operator::Equal | Operator::NotEqual);
        if left.is_err() && is_comparison {
            return Err(Failed);
        }
        let right = self.number(context.expecting(expected), b);
        let (left, right) = (self.integer(&left?, a.span)?, right?);
        let terms = self.terms();
        if is_comparison && matches!(&*b.value, ExprKind::Name(name) if name == "none") && terms[right] == Term::None {
            let exists = terms.add(Term::Maybe(left, 0));
            return Ok(Typed::Int(terms.binary_with(operator, exists, 0), Some(1)));
        }
        Ok(Typed::Int(terms.binary(operator, left, right), None))
    }

    fn member_of(&mut self, context: Context, owner: &Expr, name: &Name) -> Resolved<Meaning> {
        let value = match self.meaning(context, owner)? {
            Meaning::Item(format) if matches!(self.model[format].kind, Kind::Bundle(_)) => {
                self.link_member(name.span, format, &name.value);
                return self
                    .local(Context::of(format), &name.value)
                    .unwrap_or_else(|| Err(self.no_member(format, name)));
            }
            Meaning::Item(format) if self.has_row(format, &name.value) => {
                return self.row_value(context, format, &name.value, name.span).map(Meaning::Value);
            }
            Meaning::Item(format) if self.model[format].kind == Kind::Enum => return Err(self.no_member(format, name)),
            meaning => self.as_value(context, meaning, owner.span)?,
        };
        self.word_member(&value, name).map(Meaning::Value)
    }
}
