//! An instruction's word as a table of one row, which is lighter than a picture and can hold links.

use super::inline::{self, code};
use super::parts::{self, Part};
use super::reference::Reference;
use super::svg::Tone;
use super::syntax;
use super::writer::Writer;
use crate::bits::{Bits, Cube, Run};
use crate::model::{FormatId, Variant};

/// Adds the word of `variant`, whose format is `id`. Gives the fields that lie on others, and so have no cell.
pub fn write(out: &mut Writer, reference: &Reference, id: FormatId, variant: &Variant) -> Option<String> {
    let format = &reference.model[id];
    let mut parts = parts::of_format(format, variant.tested, 0);
    parts.sort_by_key(|part| (part.condition().is_some(), part.is_shared()));
    // Each bit belongs to the first part that always has it, or else to all that sometimes do.
    let owners = |bit: u32| -> Vec<usize> {
        let mut all: Vec<usize> = (0..parts.len()).filter(|&index| parts[index].bits.mask() >> bit & 1 == 1).collect();
        if all.first().is_some_and(|&first| parts[first].condition().is_none()) {
            all.truncate(1);
        }
        all
    };
    let place = |part: usize, bit: u32| parts[part].bits.gather(1 << bit).trailing_zeros();
    let bits: Vec<(u32, Vec<usize>)> =
        (0..format.width).rev().filter(|bit| format.absent >> bit & 1 == 0).map(|bit| (bit, owners(bit))).collect();
    let runs = bits
        .chunk_by(|(high, a), (low, b)| a == b && a.iter().all(|&part| place(part, *high) == place(part, *low) + 1));
    let (mut headings, mut cells) = (Vec::new(), Vec::new());
    for bits in runs {
        let run = Run { low: bits[bits.len() - 1].0, width: bits.len() as u32 };
        let position = reference.position(&Bits::run(run.low, run.width), format.width);
        // The numbers stand over the ends that they name.
        headings.push(match position.split_once('-') {
            Some((low, high)) if !reference.model.msb0 => format!("{high}-{low}"),
            _ => position,
        });
        let labels = bits[0].1.iter().map(|&part| cell(out, reference, &parts[part], run, variant));
        cells.push(inline::join(labels, " or "));
    }
    out.centred(&headings, &[cells]);
    let is_hidden = |index: usize| {
        bits.iter().any(|(bit, owners)| parts[index].bits.mask() >> bit & 1 == 1 && !owners.contains(&index))
    };
    let hidden =
        parts.iter().enumerate().filter(|(index, part)| matches!(part.tone, Tone::Value(_)) && is_hidden(*index));
    let hidden = hidden.map(|(_, part)| {
        format!("{} in {}", name(out, reference, part, &part.label), reference.position(&part.bits, format.width))
    });
    Some(inline::join(hidden, ", ")).filter(|hidden| !hidden.is_empty()).map(|hidden| format!("Shared bits: {hidden}"))
}

fn cell(out: &Writer, reference: &Reference, part: &Part, run: Run, variant: &Variant) -> String {
    let (known, label) = (Cube::common(&variant.cubes), part.label_of(run));
    let digit =
        |bit: u32| if known.mask >> bit & 1 == 0 { 'x' } else { char::from(b'0' + (known.value >> bit & 1) as u8) };
    let digits = code(&(run.low..=run.high()).rev().map(digit).collect::<String>());
    match part.tone {
        Tone::Fixed if part.is_constant() => code(&label),
        Tone::Fixed => digits,
        Tone::Unknown => "?".to_owned(),
        Tone::Unused => "–".to_owned(),
        Tone::Value(_) if known.mask & run.mask() != 0 => format!("{} {digits}", name(out, reference, part, &label)),
        Tone::Value(_) | Tone::Pool => name(out, reference, part, &label),
    }
}

/// `label`, as a link to the type of `part` if it has one; or the word of a flag.
fn name(out: &Writer, reference: &Reference, part: &Part, label: &str) -> String {
    if let Some((word, value)) = part.field.and_then(|field| syntax::flag(reference.model, field.value()?)) {
        return format!("{}{}", inline::text(word.trim()), if value { "" } else { " if clear" });
    }
    let label = inline::text(label);
    let word = part.field.and_then(|field| field.value()?.word());
    word.map_or_else(|| label.clone(), |word| out.link(&label, &reference.target(word.format)))
}
