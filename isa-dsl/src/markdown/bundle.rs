//! The section of a bundle: its slots, layouts and pieces.

use super::inline::{self, code};
use super::parts::{self, Part};
use super::reference::Reference;
use super::slice::Slice;
use super::svg::Tone;
use super::writer::{Target, Writer};
use super::{diagram, format, layout};
use crate::model::{Model, Piece, Role, Unit};
use crate::notation;
use crate::term::StoreId;

pub fn write(out: &mut Writer, reference: &Reference, unit: &Unit) {
    let format = &reference.model[unit.format];
    out.heading(2, &format.about.name, reference.target(unit.format));
    out.doc(&format.about.doc);
    out.block(&format!("A bundle of {}.", sizes(unit)));
    write_slots(out, reference, unit);
    format::write_syntax(out, reference, format);
    format::write_members(out, reference, format);
    if let Some(lines) = reference.examples.bundles.get(&unit.format) {
        out.block("Example, after its bytes:");
        out.fence(lines);
    }
    out.title(3, &format!("Layout of {}", format.about.name));
    out.block("Each picture shows the fullest case, in stream order from the left. What is dashed may be absent.");
    for (index, line) in unit.layout_lines.iter().enumerate() {
        out.block(&code(&reference.written(line.span)));
        out.doc(&line.doc);
        if let Some(picture) = layout::draw(reference, unit, index) {
            out.picture(&format!("{} layout {}", format.about.name, index + 1), picture);
        }
    }
}

pub fn write_piece(out: &mut Writer, reference: &Reference, unit: &Unit, piece: &Piece) {
    let bundle = &reference.model[unit.format].about.name;
    out.heading(3, &format!("Piece {} of {bundle}", piece.about.name), piece_target(reference.model, unit, piece));
    out.doc(&piece.about.doc);
    let parts = parts_of(reference, unit, piece);
    if parts.len() > 1 {
        out.picture(
            &format!("{bundle} {}", piece.about.name),
            diagram::draw(&parts, piece.width, reference.model.msb0),
        );
    }
    format::write_parts(out, reference, &parts, piece.width);
}

/// A piece goes by the name that [`crate::compare`] gives it.
pub fn piece_target(model: &Model, unit: &Unit, piece: &Piece) -> Target {
    Target::Type(format!("{}.{}", model[unit.format].about.name, piece.about.name))
}

/// The sizes that a word or bundle can have.
pub fn sizes(unit: &Unit) -> String {
    match (unit.sizes().min().unwrap_or(unit.granule), unit.sizes().max().unwrap_or(unit.granule)) {
        _ if !unit.is_bundle => word_sizes(&unit.sizes().collect::<Vec<_>>()),
        (least, most) if least == most => notation::counted(least, "byte"),
        (least, most) => format!("{least} to {most} bytes, in steps of {}", unit.granule),
    }
}

pub fn parts_of<'a>(reference: &Reference, unit: &Unit, piece: &'a Piece) -> Vec<Part<'a>> {
    parts::of_piece(reference.description.trees(), piece, |slice| tone_of(reference.model, unit, slice))
}

/// The tone of `slice`, if it is a part of a slot.
pub fn tone_of(model: &Model, unit: &Unit, slice: &Slice) -> Option<Tone> {
    let store = *unit.stores.iter().find(|&&store| model[store].about.name == slice.slot)?;
    Some(tone(model, store, slice.first.filter(|_| model[store].is_array).unwrap_or(0)))
}

/// The tone of an entry of a slot, which is the same in all pictures.
pub fn tone(model: &Model, store: StoreId, entry: u32) -> Tone {
    if model[store].role == Role::Pool { Tone::Pool } else { Tone::Value(store.index() + entry as usize) }
}

fn write_slots(out: &mut Writer, reference: &Reference, unit: &Unit) {
    let mut rows = Vec::new();
    for &id in &unit.stores {
        let (store, shape) = (&reference.model[id], reference.model.terms[id]);
        let name = store.entry_name(shape.count);
        let role = match store.role {
            Role::Op => "instruction",
            Role::Data if store.has_ops => "instructions",
            Role::Data => "data",
            Role::Pool => "pool",
        };
        let lines =
            unit.lines.iter().filter(|line| line.store == id && !(line.before.is_empty() && line.after.is_empty()));
        let written = inline::join(lines.map(|line| code(&format!("{}{{}}{}", line.before, line.after))), ", ");
        let kind = reference.type_of(out, &store.entry);
        rows.push(vec![
            code(&name),
            role.to_owned(),
            shape.width.to_string(),
            kind,
            written,
            out.cell(&store.about.doc),
        ]);
    }
    out.table(&["Slot", "Holds", "Bits", "Type", "Written", "Description"], &rows);
}

/// Rising sizes, as in `2, 4 or 6 bytes`.
pub fn word_sizes(sizes: &[usize]) -> String {
    let Some((&last, others)) = sizes.split_last() else { return String::new() };
    let others = inline::join(others.iter().map(usize::to_string), ", ");
    inline::join([others, notation::counted(last, "byte")], " or ")
}
