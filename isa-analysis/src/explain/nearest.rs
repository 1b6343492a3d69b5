//! For what does not decode: the rows, formats and layouts that it differs from in the fewest bits.

use isa_dsl::Description;
use isa_dsl::bits::{Bits, Cube, Run, ones};
use isa_dsl::model::{Format, Kind, Layout, Unit};
use isa_dsl::notation::counted;

use serde::Serialize;

use crate::Place;
use crate::bundle::element_bits;

const SHOWN: usize = 5;

/// Something that a word or bundle nearly is.
#[derive(Serialize)]
pub struct Near {
    pub name: String,
    /// In how many bits it differs.
    pub distance: u32,
    /// Which those are.
    pub bits: String,
    /// For a word, the bits that it must have.
    #[serde(skip)]
    pub picture: Option<Picture>,
    /// What else keeps it from matching.
    pub obstacle: Option<String>,
    pub place: Place,
}

/// A word and a pattern.
pub struct Picture {
    pub width: u32,
    pub word: u128,
    pub pattern: Cube,
}

/// The rows of `table` that are nearest to `word`. That lies at `position` of a wider word, if it is given.
pub fn rows(description: &Description, table: &Format, word: u128, position: Option<(&Bits, u32)>) -> Vec<Near> {
    let model = description.model();
    let rows = table.variants.iter().filter(|variant| variant.is_named());
    let candidates = rows.filter_map(|variant| {
        Some((variant, *variant.cubes.iter().min_by_key(|&&cube| wrong(cube, word).count_ones())?))
    });
    let mut candidates: Vec<_> = candidates.collect();
    // Of rows that are as near, the one that agrees in more bits is the likelier.
    candidates.sort_by_key(|&(_, cube)| (wrong(cube, word).count_ones(), cube.mask.count_zeros()));
    let near = |&(variant, pattern): &(&isa_dsl::model::Variant, Cube)| {
        let bits = Bits::from_mask(wrong(pattern, word));
        let layout = variant.word.as_ref().map_or(table, |word| &model[word.format]);
        Near {
            name: variant.about.name.clone(),
            distance: bits.width(),
            bits: match position {
                Some((field, width)) => model.position(&field.slice(&bits), width),
                None => model.position(&bits, table.width),
            },
            picture: Some(Picture { width: table.width, word, pattern }),
            obstacle: (bits.width() == 0).then(|| conditions(layout)),
            place: Place::of(description, variant.about.span),
        }
    };
    candidates.iter().take(SHOWN).map(near).collect()
}

fn wrong(cube: Cube, word: u128) -> u128 {
    (word ^ cube.value) & cube.mask
}

/// Why a word with the right bits may still be refused.
fn conditions(format: &Format) -> String {
    let reasons: Vec<&str> = format.conditions.iter().map(|rule| &*rule.about.name).collect();
    if reasons.is_empty() { "its condition does not hold".to_owned() } else { reasons.join("; or ") }
}

/// What is nearest to the `size` bytes that start `rest`, among all that `code` lists.
pub fn units(description: &Description, rest: &[u8], size: usize) -> Vec<Near> {
    let model = description.model();
    let units = || model.code.iter().map(|&unit| &model[unit]);
    let has_word_of_size = model.word_sizes().any(|each| each == size);
    let mut found = Vec::new();
    for unit in units() {
        if unit.is_bundle {
            found.extend(layouts(description, unit, rest));
        } else if unit.sizes().any(|each| each == size) || !has_word_of_size && unit.granule > rest.len() {
            let mut near = word(description, &model[unit.format], rest);
            for each in near.iter_mut().filter(|_| unit.granule > rest.len()) {
                each.obstacle = Some(too_long(unit.granule, rest));
            }
            found.extend(near);
        }
    }
    found.sort_by_key(|near| near.distance);
    found.truncate(SHOWN);
    found
}

fn too_long(size: usize, rest: &[u8]) -> String {
    format!("it takes {}, and the input has {} left", counted(size, "byte"), rest.len())
}

fn word(description: &Description, format: &Format, rest: &[u8]) -> Vec<Near> {
    let word = element_bits(rest, 0, format.width, description.model().big_endian);
    if format.kind == Kind::Opcodes {
        return rows(description, format, word, None);
    }
    let bits = Bits::from_mask(wrong(format.fixed, word));
    vec![Near {
        name: format.about.name.clone(),
        distance: bits.width(),
        bits: description.model().position(&bits, format.width),
        picture: Some(Picture { width: format.width, word, pattern: format.fixed }),
        obstacle: (bits.width() == 0).then(|| conditions(format)),
        place: Place::of(description, format.about.span),
    }]
}

/// Of layouts that differ in the same bits, the shortest stands for all. Bits count in the order of the stream.
fn layouts(description: &Description, unit: &Unit, rest: &[u8]) -> Vec<Near> {
    let model = description.model();
    let differences = |layout: &Layout| -> Vec<u32> {
        let mut bits = Vec::new();
        for (cube, start) in layout.fixed.iter().zip((0..).step_by(128)) {
            let present = ones((8 * rest.len().min(layout.size) as u32).saturating_sub(start));
            let wrong = wrong(*cube, element_bits(rest, start, 128, false)) & present;
            bits.extend(
                (0..128)
                    .filter(|bit| wrong >> bit & 1 == 1)
                    .map(|bit| (start + bit) ^ if model.big_endian { 7 } else { 0 }),
            );
        }
        bits.sort_unstable();
        bits
    };
    let mut candidates: Vec<_> = unit.layouts.iter().map(|layout| (differences(layout), layout)).collect();
    candidates.sort_by(|(a, first), (b, second)| (a.len(), a, first.size).cmp(&(b.len(), b, second.size)));
    candidates.dedup_by(|(later, _), (earlier, _)| later == earlier);
    candidates.sort_by_key(|(bits, layout)| (bits.len(), layout.size > rest.len(), layout.size));
    let near = |(bits, layout): &(Vec<u32>, &Layout)| {
        let mut elements: Vec<&str> =
            layout.elements.iter().map(|element| description.sources().text(element.span)).collect();
        elements.dedup();
        Near {
            name: format!("{}: {}", model[unit.format].about.name, elements.join(" ")),
            distance: bits.len() as u32,
            bits: stream_positions(bits.iter().copied()),
            picture: None,
            obstacle: (layout.size > rest.len()).then(|| too_long(layout.size, rest)),
            place: Place::of(description, unit.layout_lines[layout.line].span),
        }
    };
    candidates.iter().take(SHOWN).map(near).collect()
}

/// Rising bit numbers of any size, as ranges.
pub fn stream_positions(bits: impl Iterator<Item = u32>) -> String {
    bits.map(|low| Run { low, width: 1 }).collect::<Bits>().to_string()
}
