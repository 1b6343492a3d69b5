//! The pages that gather from all others: what is still unknown, and the errata.

use rustc_hash::FxHashSet;

use super::inline;
use super::prose::Topic;
use super::reference::Reference;
use super::svg::Tone;
use super::writer::{Note, Writer};
use super::{bundle, format, map, table};
use crate::model::{Content, FormatId, Kind, Model, Typed};

pub fn write_unknown(out: &mut Writer, reference: &Reference) {
    let mut holes = Vec::new();
    let mut values = Vec::new();
    let attributes = attribute_types(reference.model);
    for (id, format) in reference.model.formats() {
        let (list, text) = match format.kind {
            _ if reference.has_instructions(id) => (&mut holes, map::holes(out, reference, id)),
            Kind::Enum | Kind::Opcodes if !attributes.contains(&id) => (&mut values, table::unnamed(format)),
            _ => continue,
        };
        list.extend(text.map(|text| vec![reference.link(out, id), text]));
    }
    let sections = [
        ("Opcode holes", &["Table", "Holes"][..], holes),
        ("Unknown bits", &["Word", "Bits", "Description"], unknown_bits(out, reference)),
        ("Values without a name", &["Enum", "Values"], values),
    ];
    let is_unverified = has_notes(out, Topic::Unverified);
    if !is_unverified && sections.iter().all(|(_, _, rows)| rows.is_empty()) {
        out.block("The description leaves nothing open.");
    }
    for (title, headings, rows) in sections.iter().filter(|(_, _, rows)| !rows.is_empty()) {
        out.title(2, title);
        out.table(headings, rows);
    }
    if is_unverified {
        out.title(2, "Unverified");
        write_notes(out, Topic::Unverified);
    }
}

/// The enums that only tables and parameters have as a type. No bits hold them, so their holes mean nothing.
fn attribute_types(model: &Model) -> FxHashSet<FormatId> {
    let values = || model.formats.iter().flat_map(|format| format.values.iter().chain(&format.parameters));
    let given = values().filter(|value| value.expression.is_none()).map(|value| &value.value);
    let fields = model.formats.iter().flat_map(|format| format.named_fields().map(|(_, value)| value));
    let held = fields.chain(model.stores.iter().map(|store| &store.entry));
    let type_of = |value: &Typed| Some(value.word()?.format);
    &given.filter_map(type_of).collect::<FxHashSet<_>>() - &held.filter_map(type_of).collect()
}

fn unknown_bits(out: &mut Writer, reference: &Reference) -> Vec<Vec<String>> {
    let model = reference.model;
    let mut rows = Vec::new();
    for (id, format) in model.formats() {
        let link = reference.link(out, id);
        let words = match format.kind {
            Kind::Format | Kind::Fields => vec![(link.clone(), format.width, format::parts_of(reference, id))],
            Kind::Bundle(unit) => {
                let pieces = model[unit].pieces.iter().map(|piece| {
                    let label = inline::text(&piece.about.name);
                    let name = format!(
                        "{link}, piece {}",
                        out.link(&label, &bundle::piece_target(model, &model[unit], piece))
                    );
                    (name, piece.width, bundle::parts_of(reference, &model[unit], piece))
                });
                pieces.collect()
            }
            _ => continue,
        };
        for (name, width, parts) in words {
            let unknown: Vec<_> = parts.iter().filter(|part| part.tone == Tone::Unknown).collect();
            let bits = unknown.iter().map(|part| match part.condition() {
                Some(condition) => format!("{} if {}", reference.position(&part.bits, width), inline::code(condition)),
                None => reference.position(&part.bits, width),
            });
            let is_rest = format.kind == Kind::Fields && matches!(format.rest, Some((Content::Unknown, _)));
            let bits = inline::join(bits.chain(is_rest.then(|| "whatever a word does not use".to_owned())), "; ");
            if !bits.is_empty() {
                rows.push(vec![name, bits, inline::join(unknown.iter().map(|part| out.cell(part.doc)), " ")]);
            }
        }
    }
    rows
}

pub fn has_notes(out: &Writer, topic: Topic) -> bool {
    out.notes.iter().any(|note| note.topic == topic)
}

/// Adds the notes on `topic`, each with a link to where it stands.
pub fn write_notes(out: &mut Writer, topic: Topic) {
    let notes: Vec<Note> = out.notes.iter().filter(|note| note.topic == topic).cloned().collect();
    let items = notes.iter().map(|note| {
        let when = if note.is_old { " (in an older revision)" } else { "" };
        format!("{}{when}: {}", out.link_to(&note.place.title, &note.place), note.text)
    });
    out.list(items.collect::<Vec<_>>());
}
