//! Formats, enums and instructions.

use serde_json::{Value, json};

use super::{Writer, number, pattern, runs};
use crate::bits::Cube;
use crate::lower::effects::EffectPlan;
use crate::model::{self, Content, Field, Flow, Format, FormatId, Kind, OperandRole, Role, Typed, Variant};
use crate::notation;
use crate::term::{Mode, Term, TermId, Text, TextId};

pub fn role(role: Role) -> &'static str {
    match role {
        Role::Op => "op",
        Role::Data => "data",
        Role::Pool => "pool",
    }
}

impl Writer<'_> {
    /// The named rows of all opcode tables.
    pub fn instructions(&self) -> Value {
        let tables = self.model.formats().filter(|(_, format)| format.kind == Kind::Opcodes);
        let rows = tables.flat_map(|(id, table)| table.named_rows().map(move |(index, row)| (id, table, index, row)));
        let instruction = |(id, table, index, row): (FormatId, &Format, usize, &Variant)| {
            let mut object = pattern(Cube::common(&row.cubes), table.width, self.row(table, index));
            object["table"] = json!(self.name(id));
            object["width"] = json!(table.width);
            object["sizes"] = json!(row.word.as_ref().map(|word| self.model[word.format].sizes()));
            self.add_effects(&mut object, self.description.effects().of(id, index));
            object
        };
        rows.map(instruction).collect()
    }

    pub fn format(&self, id: FormatId) -> Value {
        let format = &self.model[id];
        let kind = match format.kind {
            Kind::Format | Kind::Row(_) | Kind::Bundle(_) => "format",
            Kind::Fields => "fields",
            Kind::Enum => "enum",
            Kind::Opcodes => "opcodes",
            Kind::Length => "length",
        };
        let rule = |rule: &model::Rule| self.about(&rule.about, json!({}));
        let tail = |tail: &model::Tail| {
            self.about(&tail.about, pattern(tail.flag, format.width, json!({ "bits": runs(&tail.bits) })))
        };
        let mut object = json!({
            "name": self.name(id),
            "kind": kind,
            "width": format.width,
            "tails": format.tails.iter().map(tail).collect::<Value>(),
            "extends": format.base.map(|base| self.name(base)),
            "fixed": pattern(format.fixed, format.width, json!({})),
            "parameters": self.values(&format.parameters),
            "fields": format.fields.iter().map(|field| self.field(field, format.width)).collect::<Value>(),
            "values": self.values(&format.values),
            "conditions": format.conditions.iter().map(rule).collect::<Value>(),
            "texts": format.templates.iter().map(|&(mode, span)| json!({ "mode": mode_name(mode), "template": self.written(span) })).collect::<Value>(),
            "rows": (0..format.variants.len()).map(|index| self.row(format, index)).collect::<Value>(),
        });
        if format.kind != Kind::Opcodes {
            self.add_effects(&mut object, self.description.effects().of(id, 0));
        }
        self.about(&format.about, object)
    }

    pub fn values(&self, values: &[model::Value]) -> Value {
        let value = |value: &model::Value| {
            let expression = value.expression.map(|span| self.written(span));
            self.about(&value.about, json!({ "type": self.type_name(&value.value), "expression": expression }))
        };
        values.iter().map(value).collect()
    }

    /// The format or enum that a value is a word of.
    pub fn type_name(&self, typed: &Typed) -> Option<String> {
        typed.word().map(|word| self.name(word.format))
    }

    fn field(&self, field: &Field, width: u32) -> Value {
        let mut object = match &field.content {
            Content::Value { value, signed, scale, offset } => json!({
                "kind": "value",
                "type": self.type_name(value),
                "signed": signed,
                "scale": number(*scale),
                "offset": number(*offset),
                "role": role(field.role.unwrap_or(Role::Data)),
            }),
            Content::Fixed(value) => {
                json!({ "kind": "fixed", "value": notation::hex_word(*value, field.bits.width()) })
            }
            Content::Unknown => json!({ "kind": "unknown" }),
            Content::Unused => json!({ "kind": "unused" }),
        };
        object["bits"] = runs(&field.bits);
        object["width"] = json!(field.bits.width());
        object["mask"] = json!(notation::hex_word(field.bits.mask(), width));
        object["condition"] = json!(field.condition.as_ref().map(|(_, written)| written));
        self.about(&field.about, object)
    }

    fn row(&self, table: &Format, index: usize) -> Value {
        let (row, terms) = (&table.variants[index], &self.model.terms);
        let literal = |text: TextId| match &terms[text] {
            Text::Pick(own, cells) if Some(*own) == table.row => terms.as_literal(cells[index]),
            _ => terms.as_literal(text),
        };
        let constant = |term: TermId| match &terms[term] {
            Term::Pick(own, cells) if Some(*own) == table.row => terms.as_const(cells[index]),
            _ => terms.as_const(term),
        };
        let attributes = table.values.iter().map(|value| {
            let cell = match &value.value {
                Typed::Text(text) => json!(literal(*text)),
                other => json!(other.term().and_then(constant).map(number)),
            };
            (value.about.name.clone(), cell)
        });
        let object = json!({
            "mnemonic": Some(&row.mnemonic).filter(|_| !row.about.name.is_empty()),
            "mode": mode_name(row.mode),
            "patterns": row.cubes.iter().map(|&cube| pattern(cube, table.width, json!({}))).collect::<Value>(),
            "conditional": row.conditional,
            "format": row.word.as_ref().map(|word| self.name(word.format)),
            "text": row.text.and_then(literal),
            "attributes": attributes.collect::<serde_json::Map<_, _>>(),
        });
        self.about(&row.about, object)
    }

    /// Adds `operands` and `flow`. What depends on the word is `null`.
    fn add_effects(&self, object: &mut Value, plan: Option<&EffectPlan>) {
        let (Some(plan), terms) = (plan, &self.description.effects().terms) else { return };
        let only = |term: TermId| {
            Some(terms.facts(term).range).filter(|range| range.low == range.high).map(|range| range.low as usize)
        };
        let operands = plan.operands.iter().filter(|operand| terms[operand.role] != Term::None).map(|operand| {
            json!({
                "name": operand.name,
                "role": only(operand.role).map(|index| OperandRole::ALL[index].name()),
                "implicit": operand.text.is_none(),
                "optional": terms.facts(operand.role).fallible,
            })
        });
        object["operands"] = operands.collect();
        object["flow"] = json!(only(plan.flow).map(|index| Flow::ALL[index].name()));
    }
}

fn mode_name(mode: Mode) -> &'static str {
    match mode {
        Mode::Plain => "plain",
        Mode::Else => "else",
        Mode::Also => "also",
    }
}
