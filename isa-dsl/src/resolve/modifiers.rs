//! How modifiers are spelled: the rows of a `modifier`, and `flag` fields.

use super::expression::{Context, Meaning};
use super::scope::Binding;
use super::{Part, Resolved, Resolver};
use crate::bits::Cube;
use crate::model::{FormatId, Typed};
use crate::syntax::ast::{Content, Expr, ExprKind, Field, Member, Type};
use crate::term::{Mode, Text, TextId};

impl Resolver<'_> {
    /// The text of the row `name` of a `modifier`, whose text cell gives `written`. A row that prints nothing is
    /// the default, and may be written out.
    pub(super) fn modifier_text(&mut self, name: &str, written: Option<TextId>) -> TextId {
        let terms = self.terms();
        let spelled = terms.literal(&format!(".{name}"));
        match written {
            None => spelled,
            Some(text) if terms.as_literal(text) == Some("") => {
                let zero = terms.number(0);
                let row =
                    terms.row(zero, 0, [Mode::Plain, Mode::Also].map(|mode| (vec![Cube::ANY], mode, None)).into());
                terms.add_text(Text::Pick(row, [text, spelled].into()))
            }
            Some(text) => text,
        }
    }

    pub(super) fn is_flag(&self, type_name: &Type) -> bool {
        type_name.name.value == "flag" && type_name.arguments.is_empty() && !self.globals.contains_key("flag")
    }

    /// What `expr`, whose value is `value`, prints if it names a `flag` field: a dot and that name, where it is set.
    pub(super) fn flag_text(&mut self, context: Context, expr: &Expr, value: &Typed) -> Resolved<Option<TextId>> {
        let &Typed::Int(bit, Some(1)) = value else { return Ok(None) };
        let (owner, name) = match &*expr.value {
            ExprKind::Name(name) => (context.scope, name),
            ExprKind::Member(owner, name) => match self.meaning(context, owner)? {
                Meaning::Value(Typed::Word(word)) => (Some(word.format), &name.value),
                _ => return Ok(None),
            },
            _ => return Ok(None),
        };
        Ok(owner.and_then(|owner| self.spelled_flag(owner, name, bit)))
    }

    /// What `bit` prints as, if the field `name` of `format` is a `flag`.
    pub(super) fn spelled_flag(&mut self, format: FormatId, name: &str, bit: crate::term::TermId) -> Option<TextId> {
        let scope = &self.scopes[format.index()];
        let &(Binding::Part(Part::Member(index)), _) = scope.names.get(name)? else { return None };
        let Member::Field(Field { content: Content::Named { type_name, .. }, .. }) = &scope.members[index].line.kind
        else {
            return None;
        };
        type_name.as_ref().filter(|type_name| self.is_flag(type_name))?;
        let terms = self.terms();
        let row = terms.row(bit, 1, [1, 0].map(|value| (vec![Cube::new(1, value)], Mode::Plain, None)).into());
        let cells = [terms.literal(&format!(".{name}")), terms.literal("")];
        Some(terms.add_text(Text::Pick(row, cells.into())))
    }
}
