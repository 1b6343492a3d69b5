//! The fields in which two records differ.

use isa_dsl::bits::Bits;
use isa_dsl::model::Model;
use serde::Serialize;

use super::nearest::stream_positions;
use super::record::Explanation;
use super::word::WordView;

#[derive(Serialize)]
pub struct Difference {
    /// The bits that differ, if the two have one size.
    pub bits: Option<String>,
    pub fields: Vec<FieldPair>,
}

#[derive(Serialize)]
pub struct FieldPair {
    pub name: String,
    pub first: Option<Reading>,
    pub second: Option<Reading>,
}

#[derive(Clone, PartialEq, Eq, Serialize)]
pub struct Reading {
    pub bits: String,
    pub raw: String,
    pub meaning: String,
}

pub fn between(model: &Model, first: &Explanation, second: &Explanation) -> Difference {
    let mut fields: Vec<FieldPair> =
        readings(first).map(|(name, reading)| FieldPair { name, first: Some(reading), second: None }).collect();
    for (name, reading) in readings(second) {
        // Bits without a name are told apart by their position.
        let is_nameless = matches!(name.rsplit('.').next(), Some("unknown" | "unused" | "fixed"));
        let is_partner = |pair: &&mut FieldPair| {
            let is_in_place = pair.first.as_ref().is_some_and(|first| first.bits == reading.bits);
            pair.name == name && pair.second.is_none() && (is_in_place || !is_nameless)
        };
        match fields.iter_mut().find(is_partner) {
            Some(pair) => pair.second = Some(reading),
            None => fields.push(FieldPair { name, first: None, second: Some(reading) }),
        }
    }
    fields.retain(|pair| pair.first != pair.second);
    Difference { bits: bits(model, first, second), fields }
}

fn readings(record: &Explanation) -> impl Iterator<Item = (String, Reading)> {
    let of_word = |word: &WordView| -> Vec<_> {
        let slot = word.slot.as_deref().unwrap_or_default();
        if word.fields.is_empty() {
            return vec![(
                slot.to_owned(),
                Reading { bits: String::new(), raw: word.raw.clone(), meaning: String::new() },
            )];
        }
        let fields = word.fields.iter().chain(&word.values).map(|field| {
            let name = if slot.is_empty() { field.name.clone() } else { format!("{slot}.{}", field.name) };
            (name, Reading { bits: field.bits.clone(), raw: field.raw.clone(), meaning: field.meaning.clone() })
        });
        fields.collect()
    };
    record.words.iter().flat_map(of_word)
}

fn bits(model: &Model, first: &Explanation, second: &Explanation) -> Option<String> {
    let (a, b) = (&first.bytes, &second.bytes);
    if a.is_empty() {
        let (a, b) = (first.words.first()?, second.words.first()?);
        return Some(model.position(&Bits::from_mask(a.bits ^ b.bits), a.width));
    }
    let width = (a.len() == b.len()).then_some(8 * a.len() as u32)?;
    let is_word = first.bundle.is_none() && second.bundle.is_none() && width <= 128;
    let differs = |&position: &u32| {
        let from_low_end =
            if is_word && model.msb0 || !is_word && model.big_endian { width - 1 - position } else { position };
        let at = crate::bundle::image_bit(0, width, from_low_end, model.big_endian);
        (a[at as usize / 8] ^ b[at as usize / 8]) >> (at % 8) & 1 == 1
    };
    Some(stream_positions((0..width).filter(differs)))
}
