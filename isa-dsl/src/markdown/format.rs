//! The section of a format or a pool.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::inline::{self, code};
use super::parts::{self, Part};
use super::reference::Reference;
use super::svg::Tone;
use super::writer::{Target, Writer};
use super::{diagram, operands, syntax, table};
use crate::bits::Bits;
use crate::model::{Content, Format, FormatId, Kind, Role, Rule, Tail};
use crate::notation;
use crate::source::Span;
use crate::syntax::Rule as Grammar;
use crate::term::StoreId;

pub fn write(out: &mut Writer, reference: &Reference, id: FormatId) {
    let format = &reference.model[id];
    out.heading(2, &format.about.name, reference.target(id));
    out.doc(&format.about.doc);
    let parts = parts_of(reference, id);
    if parts.len() > 1 {
        out.picture(&format.about.name, diagram::draw(&parts, format.width, reference.model.msb0));
    }
    write_parts(out, reference, &parts, format.width);
    if format.kind == Kind::Fields {
        let rest = match format.rest {
            Some((Content::Unknown, _)) => " Its other bits are unknown.",
            Some(_) => " Its other bits are unused.",
            None => "",
        };
        out.block(&format!("These are fields to choose from: a word has only those that it needs.{rest}"));
    }
    write_parameters(out, reference, format);
    write_syntax(out, reference, format);
    out.block(&operands::line(reference, id, 0).unwrap_or_default());
    write_members(out, reference, format);
    write_examples(out, reference, id);
    reference.write_users(out, id);
}

pub fn write_pool(out: &mut Writer, reference: &Reference, id: StoreId) {
    let (pool, shape) = (&reference.model[id], reference.model.terms[id]);
    out.heading(2, &format!("Pool {}", pool.about.name), Target::Type(pool.about.name.clone()));
    out.doc(&pool.about.doc);
    let entry =
        pool.entry.word().map_or(String::new(), |word| format!(", each a {}", reference.link(out, word.format)));
    out.block(&format!(
        "It lies outside the code, and has up to {} of {}{entry}.",
        notation::counted(shape.count, "entry"),
        notation::counted(shape.width, "bit")
    ));
}

/// The parts of a format as it stands alone.
pub fn parts_of<'a>(reference: &Reference<'a>, id: FormatId) -> Vec<Part<'a>> {
    let [opcode, filled] =
        [&reference.opcode_bits, &reference.filled_bits].map(|bits| bits.get(&id).copied().unwrap_or(0));
    parts::of_format(&reference.model[id], opcode, filled)
}

/// Adds the table of a word's parts.
pub fn write_parts(out: &mut Writer, reference: &Reference, parts: &[Part], width: u32) {
    let mut rows = Vec::new();
    for part in parts {
        let name = match part.tone {
            _ if part.is_constant() && part.label.len() > 1 => code(&format!("= 0b{}", part.label)),
            _ if part.is_constant() => code(&format!("= {}", part.label)),
            Tone::Unknown | Tone::Unused => format!("*{}*", part.label),
            Tone::Fixed | Tone::Pool | Tone::Value(_) => code(&part.label),
        };
        let remarks = [
            part.condition().map_or(String::new(), |condition| format!("Only if {}.", code(condition))),
            out.cell_about(&part.label, part.doc),
            match part.field.and_then(|field| field.role) {
                Some(Role::Op) => "An instruction.",
                Some(Role::Pool) => "The assembler fills it.",
                _ if part.is_shared() => "It may lie on other fields.",
                _ => "",
            }
            .to_owned(),
        ];
        rows.push(vec![
            reference.position(&part.bits, width),
            name,
            type_of(out, reference, part),
            inline::join(remarks, " "),
        ]);
    }
    out.table(&["Bits", "Field", "Type", "Description"], &rows);
}

fn type_of(out: &Writer, reference: &Reference, part: &Part) -> String {
    let Some(Content::Value { value, signed, scale, offset }) = part.field.map(|field| &field.content) else {
        return String::new();
    };
    if part.field.is_some_and(|field| field.is_flag) {
        return format!("{} if set", code(&format!(".{}", part.label)));
    }
    if let Some((word, value)) = syntax::flag(reference.model, value) {
        return format!("{} if {}", code(word.trim()), if value { "set" } else { "clear" });
    }
    let only = |is_shown: bool, text: String| if is_shown { text } else { String::new() };
    let words = [
        only(*signed, "signed".to_owned()),
        reference.type_of(out, value),
        part.field.filter(|_| value.word().is_some()).map_or(String::new(), |field| code(&reference.arguments(field))),
        only(*scale != 1, format!("× {scale}")),
        only(*offset != 0, format!("{} {}", if *offset < 0 { '−' } else { '+' }, offset.unsigned_abs())),
    ];
    inline::join(words, " ")
}

pub fn write_parameters(out: &mut Writer, reference: &Reference, format: &Format) {
    let parameters = format.parameters.iter().map(|parameter| match parameter.value.word() {
        Some(word) => format!("{} ({})", code(&parameter.about.name), reference.link(out, word.format)),
        None => code(&parameter.about.name),
    });
    let parameters = inline::join(parameters, ", ");
    let sentences = [
        format.base.map_or(String::new(), |base| format!("Extends {}.", reference.link(out, base))),
        if parameters.is_empty() { parameters } else { format!("From its context it takes {parameters}.") },
    ];
    out.block(&inline::join(sentences, " "));
}

/// Adds the format's text, unless one of its tables shows that.
pub fn write_syntax(out: &mut Writer, reference: &Reference, format: &Format) {
    let is_in_table = format.tables.iter().any(|table| table.given.iter().any(|name| name == "text"));
    if let Some(text) = format.text.filter(|_| !is_in_table) {
        out.fence(&syntax::folded(&syntax::lines(&reference.model.terms, text, &[])));
    }
}

/// Adds the values, tables and rules that the format does not have from another.
pub fn write_members(out: &mut Writer, reference: &Reference, format: &Format) {
    let model = reference.model;
    let slots = if let Kind::Bundle(unit) = format.kind { &model[unit].stores[..] } else { &[] };
    let values = format.named_fields().map(|(_, value)| value).chain(slots.iter().map(|&slot| &model[slot].entry));
    let nested = values.filter_map(|value| Some(value.word()?.format));
    let borrowed: FxHashSet<Span> = nested.chain(format.base).flat_map(|other| member_spans(&model[other])).collect();
    let mut rows = Vec::new();
    for value in format.values.iter().filter(|value| !borrowed.contains(&value.about.span)) {
        if let Some(expression) = value.expression {
            let (name, kind) = (code(&value.about.name), reference.type_of(out, &value.value));
            rows.push(vec![
                name,
                code(&reference.written(expression)),
                kind,
                out.cell_about(&value.about.name, &value.about.doc),
            ]);
        }
    }
    out.table(&["Value", "Definition", "Type", "Description"], &rows);
    if format.row.is_none() {
        for lines in format.tables.iter().filter(|lines| !borrowed.contains(&lines.about.span)) {
            out.doc(&lines.about.doc);
            table::write_rows(out, reference, format, std::slice::from_ref(lines));
        }
    }
    let mut rules: Vec<String> = format.tails.iter().map(|tail| tail_rule(out, reference, format, tail)).collect();
    let mut defaults: BTreeSet<Span> = format.defaults.iter().map(|line| line.span).collect();
    if let Kind::Bundle(unit) = format.kind {
        defaults.extend(model[unit].defaults.iter().map(|(_, line)| line.span));
    }
    for span in defaults.into_iter().filter(|span| !borrowed.contains(span)) {
        rules.extend(default_rule(reference, span));
    }
    for (kind, list) in [("Required", &format.conditions), ("Warning", &format.warnings)] {
        for each in list.iter().filter(|rule| !borrowed.contains(&rule.about.span)) {
            rules.extend(rule(out, reference, kind, each));
        }
    }
    out.list(rules);
}

fn member_spans(format: &Format) -> impl Iterator<Item = Span> {
    let rules = format.conditions.iter().chain(&format.warnings).map(|rule| &rule.about);
    let abouts = format.values.iter().map(|value| &value.about).chain(format.tables.iter().map(|table| &table.about));
    abouts.chain(rules).map(|about| about.span).chain(format.defaults.iter().map(|line| line.span))
}

/// A `tail` line, as an item of a list.
fn tail_rule(out: &mut Writer, reference: &Reference, format: &Format, tail: &Tail) -> String {
    let [bits, flag] =
        [&tail.bits, &Bits::from_mask(tail.flag.mask)].map(|bits| reference.position(bits, format.width));
    let state = if tail.flag.value == 0 { "clear" } else { "set" };
    let text = format!("Tail: bits {bits} are present only if bit {flag} is {state}, and otherwise read as zero.");
    inline::join([text, out.cell(&tail.about.doc)], " ")
}

/// The `default` line at `span`, as an item of a list. Fixed bits make defaults too, which are no such lines.
fn default_rule(reference: &Reference, span: Span) -> Option<String> {
    let line = reference.description.trees()[span].line(span).filter(|line| line.rule() == Grammar::default_line)?;
    let start = line.child(Grammar::default_target)?.span().start;
    Some(format!("Default: {}", code(&reference.written(Span { start, ..span }))))
}

/// A `where` or `warn` line, as an item of a list. Fixed bits under a condition make rules too, which are no such lines.
fn rule(out: &mut Writer, reference: &Reference, kind: &str, rule: &Rule) -> Option<String> {
    let line = reference.description.trees()[rule.about.span].line(rule.about.span)?;
    let condition = code(&reference.written(line.child(Grammar::expression)?.span()));
    let (message, doc) = (inline::prose(&rule.about.name), out.cell(&rule.about.doc));
    let text = match (line.rule(), line.child(Grammar::string)) {
        (Grammar::warn_line, _) => format!("{message}, if {condition}."),
        (_, Some(_)) => format!("{condition} ({message})."),
        (_, None) => format!("{condition}."),
    };
    Some(inline::join([format!("{kind}: {text}"), doc], " "))
}

pub fn write_examples(out: &mut Writer, reference: &Reference, id: FormatId) {
    let examples = reference.examples.formats.get(&id).into_iter().flatten();
    let rows: Vec<_> = examples.map(|example| vec![example.word.clone(), code(&example.text)]).collect();
    out.table(&["Example", "Reads as"], &rows);
}
