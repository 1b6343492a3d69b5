//! The picture of one line of a bundle's `layout`: its fullest combination, in rows of up to 128 bits.

use super::bundle;
use super::reference::Reference;
use super::slice::Slice;
use super::svg::{self, Area, Canvas, Tone};
use crate::bits::Run;
use crate::model::{Element, Layout, Model, Unit};

const ROW_BITS: u32 = 128;
const WIDEST: f32 = 768.0;
const WIDEST_BIT: f32 = 24.0;
const BOX_HEIGHT: f32 = 30.0;
const ROW_HEIGHT: f32 = 50.0;
/// The room for the offsets of the rows.
const GUTTER: f32 = 56.0;
/// A piece of at least so many bits shows what it carries.
const OPENED_BITS: u32 = 64;

/// Bits that follow one another in the stream.
struct Stretch {
    start: u32,
    width: u32,
    /// The first that fits is taken.
    labels: Vec<String>,
    tone: Tone,
    slice: Option<Slice>,
}

pub fn draw(reference: &Reference, unit: &Unit, line: usize) -> Option<String> {
    let layouts: Vec<&Layout> = unit.layouts.iter().filter(|layout| layout.line == line).collect();
    let carried = |layout: &&Layout| (layout.moves.iter().map(|each| each.width).sum::<u32>(), layout.size);
    let fullest = layouts.iter().copied().rev().max_by_key(carried)?;
    let row_bits = ROW_BITS.min(8 * fullest.size as u32).max(1);
    let bit = (WIDEST / row_bits as f32).floor().min(WIDEST_BIT);
    let corner =
        |at: u32| (GUTTER + (at % row_bits) as f32 * bit, (at / row_bits + 1) as f32 * ROW_HEIGHT - BOX_HEIGHT);
    let mut canvas = Canvas::default();
    let rows = (8 * fullest.size as u32).div_ceil(row_bits);
    for start in (0..rows).map(|row| row * row_bits) {
        canvas.caption(0.0, corner(start).1 + BOX_HEIGHT / 2.0 + 3.0, &format!("byte {}", start / 8));
    }
    for element in fullest.elements.iter().filter(|element| element.width > 0) {
        let is_in = |layout: &&Layout| layout.elements.iter().any(|other| other.span == element.span);
        let is_optional = !layouts.iter().all(is_in);
        let written = reference.written(element.span);
        let slice = Slice::at(&reference.description.trees()[element.span], element.span);
        let opened = opened(reference, unit, element);
        let (x, y) = corner(element.offset);
        let caption = if opened.is_some() { written.clone() } else { (element.offset % row_bits).to_string() };
        if (caption.len() + 1) as f32 * svg::SMALL_CHARACTER <= element.width as f32 * bit {
            canvas.caption(x, y - 5.0, &caption);
        }
        let tone = match element.piece {
            Some(_) => Tone::Fixed,
            None => {
                slice.as_ref().and_then(|slice| bundle::tone_of(reference.model, unit, slice)).unwrap_or(Tone::Unused)
            }
        };
        let whole =
            || vec![Stretch { start: element.offset, width: element.width, labels: vec![written], tone, slice }];
        for mut stretch in opened.unwrap_or_else(whole) {
            name_entry(reference.model, fullest, &mut stretch);
            let (mut start, end) = (stretch.start, stretch.start + stretch.width);
            while start < end {
                let (width, (x, y)) = ((end - start).min(row_bits - start % row_bits), corner(start));
                let area = Area { x, y, width: width as f32 * bit, height: BOX_HEIGHT };
                canvas.rectangle(area, stretch.tone, is_optional);
                if let Some(label) = stretch.labels.iter().find(|label| svg::fits(label, area.width)) {
                    canvas.label(area, label);
                }
                start += width;
            }
        }
    }
    Some(canvas.finish(GUTTER + row_bits as f32 * bit, rows as f32 * ROW_HEIGHT))
}

/// Names the entry of an array that `stretch` carries, which its line may give by a parameter, or not at all.
/// Adds shorter labels.
fn name_entry(model: &Model, layout: &Layout, stretch: &mut Stretch) {
    let in_image = if model.big_endian { stretch.start ^ 7 } else { stretch.start };
    let carried = layout.moves.iter().find(|each| (each.at..each.at + each.width).contains(&in_image));
    let (Some(carried), Tone::Value(_) | Tone::Pool) = (carried, stretch.tone) else { return };
    let (store, entry) = (&model[carried.store], carried.entry);
    let name = &store.about.name;
    if store.is_array {
        let slice = stretch.slice.as_ref().map_or("", |slice| &slice.rest);
        let initial = name.chars().next().unwrap_or_default();
        stretch.labels =
            vec![format!("{name}[{entry}]{slice}"), format!("{name}[{entry}]"), format!("{initial}{entry}")];
    } else {
        stretch.labels.push(name.clone());
    }
    stretch.tone = bundle::tone(model, carried.store, entry);
}

/// The lines of `element`, if it is a large piece.
fn opened(reference: &Reference, unit: &Unit, element: &Element) -> Option<Vec<Stretch>> {
    let model = reference.model;
    let piece = &unit.pieces[element.piece.filter(|_| element.width >= OPENED_BITS)?];
    let mut stretches = Vec::new();
    for part in bundle::parts_of(reference, unit, piece) {
        for &Run { low, width } in part.bits.runs() {
            let start = element.offset + if model.big_endian { piece.width - low - width } else { low };
            let labels = match part.tone {
                // Digits would read backwards here.
                _ if part.is_constant() => Vec::new(),
                Tone::Unknown => vec![part.label.clone(), "?".to_owned()],
                _ => vec![part.label.clone()],
            };
            stretches.push(Stretch { start, width, labels, tone: part.tone, slice: part.slice.clone() });
        }
    }
    Some(stretches)
}
