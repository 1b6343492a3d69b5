//! What is said once for many: runs and lists of registers, and counts over all the fields of one type.

use super::expression::{Context, Meaning};
use super::{Failed, Part, Resolved, Resolver, all};
use crate::bits::{Bits, Cube, Range};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::model::{FormatId, Kind, Typed, Word};
use crate::source::Span;
use crate::syntax::ast::{Expr, ExprKind, Type};
use crate::term::{Mode, Operator, Substitution, Term, TermId, Text, TextId};

impl Resolver<'_> {
    /// `run(ITEM, first, count, "separator")`: a table with a text for each count.
    pub(super) fn register_run(&mut self, context: Context, call: &Type, span: Span) -> Resolved<Typed> {
        let [item, first, count, separator] = self.positional(call, "ITEM, FIRST, COUNT, \"SEPARATOR\"", span)?;
        let (first, key, separator) =
            (self.number(context, first), self.number(context, count), self.printed(context, separator));
        let (first, key, separator) = (first?, key?, separator?);
        let range = self.model.terms.facts(key).range;
        if !Range::new(0, limits::LISTED.into()).covers(range) {
            let message =
                format!("a run has 0 to {} items, and this is {} to {}", limits::LISTED, range.low, range.high);
            return self.fail(Code::Limit, count.span, message);
        }
        let (mut parts, mut rows, mut cells) = (Vec::new(), Vec::new(), Vec::new());
        for length in 0..=range.high {
            if length > 0 {
                let number = self.terms().binary_with(Operator::Add, first, length - 1);
                parts.extend((length > 1).then_some(separator));
                parts.push(self.item(context, item, number)?);
            }
            if length >= range.low {
                rows.push((vec![Cube::new(crate::bits::ones(range.width()), length as u128)], Mode::Plain, None));
                cells.push(self.terms().sequence(parts.clone()));
            }
        }
        let row = self.terms().row(key, range.width(), rows);
        Ok(Typed::Text(self.terms().add_text(Text::Pick(row, cells.into()))))
    }

    /// `list(ITEM, mask, "separator")`: an item for each bit that is set.
    pub(super) fn register_list(&mut self, context: Context, call: &Type, span: Span) -> Resolved<Typed> {
        let [item, mask, separator] = self.positional(call, "ITEM, MASK, \"SEPARATOR\"", span)?;
        let (bits, separator) = (self.number(context, mask), self.printed(context, separator));
        let (bits, separator) = (bits?, separator?);
        let range = self.model.terms.facts(bits).range;
        if !Range::unsigned(limits::LISTED).covers(range) {
            return self.fail(Code::Limit, mask.span, format!("a list's mask has up to {} bits", limits::LISTED));
        }
        let mut parts = Vec::new();
        for bit in 0..range.width() {
            let number = self.terms().number(bit.into());
            let (item, terms) = (self.item(context, item, number)?, self.terms());
            let [own, lower] = [Bits::run(bit, 1), Bits::run(0, bit.max(1))].map(|part| terms.gather(bits, part));
            let listed = match bit {
                0 => item,
                _ => {
                    let separator = self.text_if(lower, separator);
                    self.terms().sequence([separator, item])
                }
            };
            parts.push(self.text_if(own, listed));
        }
        Ok(Typed::Text(self.terms().sequence(parts)))
    }

    /// `text` where `condition` holds, and nothing elsewhere.
    pub(super) fn text_if(&mut self, condition: TermId, text: TextId) -> TextId {
        let terms = self.terms();
        let (row, nothing) = (terms.branch(condition), terms.literal(""));
        terms.add_text(Text::Pick(row, [text, nothing].into()))
    }

    fn printed(&mut self, context: Context, expr: &Expr) -> Resolved<TextId> {
        let value = self.value(context, expr)?;
        self.print(&value, None, expr.span)
    }

    /// How `number` prints as `item`, which is a type or a text with `{}`.
    fn item(&mut self, context: Context, item: &Expr, number: TermId) -> Resolved<TextId> {
        match self.meaning(Context { hole: Some(number), ..context }, item)? {
            Meaning::Item(format) if matches!(self.model[format].kind, Kind::Format | Kind::Enum) => {
                let bits = self.fit(number, Range::unsigned(self.model[format].width), item.span)?;
                let word = self.word(context, format, bits, &[], item.span)?;
                self.print(&Typed::Word(word), None, item.span)
            }
            Meaning::Value(Typed::Text(text)) if matches!(*item.value, ExprKind::Template(_)) => Ok(text),
            _ => self.fail(Code::Mismatch, item.span, "an item is an enum, a format, or a text such as \"r{}\""),
        }
    }

    /// `distinct(Type.member)`: how many different values that member has in the fields of that type.
    pub(super) fn distinct(&mut self, context: Context, call: &Type, span: Span) -> Resolved<Typed> {
        let [subject] = self.positional(call, "TYPE.MEMBER", span)?;
        // Which lines of a `fields` list a format has is known only once its text is, and rules come after that.
        let (Some(format), Some((_, Part::Conditions | Part::Defaults, _))) = (context.scope, self.started.last())
        else {
            return self.fail(Code::Malformed, span, "`distinct` belongs in a `where` or `warn` line");
        };
        let ExprKind::Member(owner, member) = &*subject.value else { return Err(self.no_subject(subject)) };
        let Meaning::Item(wanted) = self.meaning(context, owner)? else { return Err(self.no_subject(subject)) };
        let value = self.member(wanted, member)?;
        let value = self.integer(&value, subject.span)?;
        let words = match self.model[format].kind {
            Kind::Fields => Vec::new(),
            _ => self.words_of_type(format, wanted, span)?,
        };
        let terms = self.terms();
        let (zero, none) = (terms.number(0), terms.add(Term::None));
        let (mut count, mut earlier) = (zero, Vec::new());
        for word in words {
            let (exists, own) =
                (terms.add(Term::Maybe(word.bits(), 0)), Substitution::of_args(&word.args).term(terms, value));
            let row = terms.branch(exists);
            let own = terms.add(Term::Pick(row, [own, none].into()));
            let mut is_new = terms.add(Term::Maybe(own, 0));
            for &other in &earlier {
                let (differs, always) = (terms.binary(Operator::NotEqual, own, other), terms.number(1));
                let differs = terms.add(Term::Or(differs, always));
                is_new = terms.binary(Operator::And, is_new, differs);
            }
            count = terms.binary(Operator::Add, is_new, count);
            earlier.push(own);
        }
        self.has_counted = true;
        Ok(Typed::Int(count, None))
    }

    fn no_subject(&mut self, subject: &Expr) -> Failed {
        let mistake = Diagnostic::new(Code::Mismatch, subject.span, "expected a type and one of its members");
        self.report(mistake.help("`distinct(Source.bank)` counts over all the fields that are a `Source`"))
    }

    /// The words of type `wanted` in the fields of `format`, at any depth, over the arguments of `format`.
    fn words_of_type(&mut self, format: FormatId, wanted: FormatId, span: Span) -> Resolved<Vec<Word>> {
        let (mut open, mut found, mut visited) = (self.field_words(format)?, Vec::new(), 0);
        while let Some(word) = open.pop() {
            visited += 1;
            if found.len() > limits::LISTED as usize || visited > limits::FIELDS {
                return self.fail(Code::Limit, span, format!("this counts over more than {} fields", limits::LISTED));
            }
            if word.format == wanted {
                found.push(word);
            } else if self.model[word.format].kind == Kind::Format {
                self.text(word.format)?;
                for inner in self.field_words(word.format)? {
                    let inner = self.substitute(&Typed::Word(inner), &mut Substitution::of_args(&word.args));
                    open.extend(inner.word().cloned());
                }
            }
        }
        Ok(found)
    }

    /// The fields of `format` that have a type, in the order of their lines.
    pub(super) fn field_words(&mut self, format: FormatId) -> Resolved<Vec<Word>> {
        let own = self.own_fields(format);
        all(own.into_iter().map(|(index, _)| self.part(format, Part::Member(index))))?;
        let mut fields: Vec<_> = self.scopes[format.index()].fields.iter().collect();
        fields.sort_by_key(|(index, _)| **index);
        Ok(fields.into_iter().filter_map(|(_, field)| field.value()?.word().cloned()).collect())
    }

    /// Whether `condition` is a comparison that the ranges of its sides settle as true.
    pub(super) fn is_certain(&self, condition: TermId) -> bool {
        let terms = &self.model.terms;
        let range = |term: TermId| terms.facts(term).range;
        match terms[condition] {
            _ if terms.facts(condition).fallible => false,
            Term::Const(value) => value != 0,
            Term::Binary(Operator::Less, a, b) => range(a).high < range(b).low,
            Term::Binary(Operator::LessOrEqual, a, b) => range(a).high <= range(b).low,
            _ => false,
        }
    }
}
