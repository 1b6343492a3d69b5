//! Claims the bits that a line's pins name.

use super::facts::exactly;
use super::{Job, Outcome, Place, Search};
use crate::bits::Bits;
use crate::model::{FormatId, Typed};

/// The pin that gives the bytes of a word or bundle. No field can have this name.
pub const SIZE_PIN: &str = ".size";

impl Job<'_> {
    pub(super) fn pinned_size(&self) -> Option<u128> {
        let pin = self.statements.first()?.pins.iter().find(|pin| pin.path.eq_ignore_ascii_case(SIZE_PIN))?;
        Some(pin.value)
    }
}

/// The one of `items` that has `name`; or else the first that has it in another case.
pub fn named<'a, T>(mut items: impl Iterator<Item = (T, &'a str)> + Clone, name: &str) -> Option<T> {
    let exact = items.clone().find(|(_, each)| *each == name);
    exact.or_else(|| items.find(|(_, each)| each.eq_ignore_ascii_case(name))).map(|(item, _)| item)
}

impl<'s> Search<'s, '_> {
    /// The pins of a statement, but for the size, which has chosen the layouts already.
    fn bit_pins(&self, statement: usize) -> impl Iterator<Item = &'s super::Pin<'s>> + use<'s> {
        let size = self.job.pinned_size().filter(|_| statement == 0);
        let pins = self.job.statements[statement].pins.iter();
        pins.filter(move |pin| !(pin.path.eq_ignore_ascii_case(SIZE_PIN) && Some(pin.value) == size))
    }

    /// Claims the pins of a statement whose word has `format`.
    pub(super) fn pin_word(&mut self, statement: usize, format: FormatId) -> Outcome {
        let Place::Word(line, index) = self.job.statements[statement].place else { return Ok(()) };
        let line = &self.model[self.job.unit].lines[line];
        for pin in self.bit_pins(statement) {
            let bits = self.pinned_bits(Some(format), line.bits.width(), pin.path).ok_or(self.blame)?;
            let term = self.entry_bits(line.store, index, line.bits.slice(&bits));
            self.claim(term, exactly(pin.value as i128))?;
        }
        Ok(())
    }

    /// Claims the pins of an opening line: slots by name, and the bundle's own bits by position.
    pub(super) fn pin_bundle(&mut self, statement: usize) -> Outcome {
        for pin in self.bit_pins(statement) {
            if let Some(runs) = positions(pin.path) {
                let bits = runs.into_iter().flat_map(|(low, high)| low..=high).take(129);
                self.image_pins.push((bits.collect(), pin.value));
                continue;
            }
            let (slot, rest) = pin.path.split_once('.').unwrap_or((pin.path, ""));
            let (name, index) = slot.strip_suffix(']').and_then(|slot| slot.split_once('[')).unwrap_or((slot, "0"));
            let stores = self.model[self.job.unit].stores.iter().map(|&store| (store, &*self.model[store].about.name));
            let store = named(stores, name).ok_or(self.blame)?;
            let shape = self.solver.terms[store];
            let index = index.parse().ok().filter(|&index| index < shape.count).ok_or(self.blame)?;
            let format = self.model[store].entry.word().map(|word| word.format);
            let bits = self.pinned_bits(format, shape.width, rest).ok_or(self.blame)?;
            let term = self.entry_bits(store, index, bits);
            self.claim(term, exactly(pin.value as i128))?;
        }
        Ok(())
    }

    /// The bits that `path` names in a word of `width` bits.
    fn pinned_bits(&self, format: Option<FormatId>, width: u32, path: &str) -> Option<Bits> {
        if path.is_empty() {
            return Some(Bits::run(0, width));
        }
        if let Some(runs) = positions(path) {
            let run = |(low, high): (u32, u32)| {
                (high < width).then(|| crate::bits::Run {
                    low: if self.model.msb0 { width - 1 - high } else { low },
                    width: high - low + 1,
                })
            };
            return runs
                .into_iter()
                .map(run)
                .collect::<Option<Bits>>()
                .filter(|bits| bits.width() == bits.mask().count_ones());
        }
        let (name, rest) = path.split_once('.').unwrap_or((path, ""));
        let fields = self.model[format?].fields.iter().filter(|field| field.value().is_some());
        let field = named(fields.map(|field| (field, &*field.about.name)), name)?;
        let inner = field.value().and_then(Typed::word).map(|word| word.format);
        Some(field.bits.slice(&self.pinned_bits(inner, field.bits.width(), rest)?)).filter(|bits| bits.width() > 0)
    }
}

/// The ranges that `path` is, if it is a position such as `9-13,0`.
fn positions(path: &str) -> Option<Vec<(u32, u32)>> {
    let range = |range: &str| {
        let (low, high) = range.split_once('-').unwrap_or((range, range));
        let (low, high): (u32, u32) = (low.trim().parse().ok()?, high.trim().parse().ok()?);
        Some((low.min(high), low.max(high)))
    };
    path.split(',').map(range).collect()
}
