//! What the pins of a line, a raw word and a listed pool say of the bits.

use isa_runtime::__private::encoder::program::Cell;
use isa_runtime::__private::encoder::{KnownBits, Pin};

use super::host::Around;
use super::{Content, Job, Place, Statement};
use crate::bits::{Bits, ones};
use crate::interpret::image;
use crate::model::{FormatId, Layout, Model, Typed};
use crate::term::StoreId;

/// The pin that gives the bytes of a word or bundle. No field can have this name.
pub const SIZE_PIN: &str = ".size";

impl Job<'_> {
    pub(super) fn pinned_size(&self) -> Option<u128> {
        let pin = self.statements.first()?.pins.iter().find(|pin| pin.path.eq_ignore_ascii_case(SIZE_PIN))?;
        Some(pin.value)
    }

    /// The pins of the opening line that give bits of the bundle by position.
    pub(super) fn image_pins(&self) -> Vec<ImagePin> {
        let opening = self.statements.first().filter(|first| first.place == Place::Opening && first.pin_count() > 0);
        let pins = opening.into_iter().flat_map(|opening| &opening.pins).filter_map(|pin| {
            let bits = positions(pin.path)?.into_iter().flat_map(|(low, high)| low..=high).take(129);
            Some(ImagePin { bits: bits.collect(), value: pin.value })
        });
        pins.collect()
    }
}

impl Statement<'_> {
    /// How many things it says that are no text: its numbers, and then its pins.
    pub(super) fn pin_count(&self) -> u32 {
        let count = match (&self.content, self.place) {
            (Content::Text(_), _) => self.pins.len(),
            (Content::Numbers(words), Place::Word(..)) => words.len() + self.pins.len(),
            (Content::Numbers(entries), Place::Pool(_)) => entries.len(),
            (Content::Numbers(_), Place::Opening) => 0,
        };
        count as u32
    }
}

/// Bits of a bundle's image, low part first, and their value.
pub struct ImagePin {
    bits: Vec<u32>,
    value: u128,
}

impl ImagePin {
    fn each_bit(&self) -> impl Iterator<Item = (u32, u128)> {
        self.bits.iter().zip(0..).map(|(&bit, at)| (bit, self.value.unbounded_shr(at) & 1))
    }

    /// Whether `layout` has these bits, and no constant that differs.
    pub fn goes_with(&self, layout: &Layout) -> bool {
        let agrees = |(bit, value): (u32, u128)| {
            let fixed = layout.fixed.get(bit as usize / 128).copied().unwrap_or_default();
            (bit as usize) < 8 * layout.size
                && (fixed.mask & (fixed.value ^ value << (bit % 128))) >> (bit % 128) & 1 == 0
        };
        self.bits.len() <= 128 && self.value <= ones(self.bits.len() as u32) && self.each_bit().all(agrees)
    }

    /// Sets the bits in `bytes`. Says whether those that slots have were so already.
    pub fn apply(&self, layout: &Layout, bytes: &mut [u8]) -> bool {
        self.each_bit().all(|(bit, value)| {
            let is_carried = layout.moves.iter().any(|each| (each.at..each.at + each.width).contains(&bit));
            let agrees = !is_carried || image::read(bytes, bit, 1) == value;
            image::write(bytes, bit, 1, value);
            agrees
        })
    }
}

/// The one of `items` that has `name`; or else the first that has it in another case.
pub fn named<'a, T>(mut items: impl Iterator<Item = (T, &'a str)> + Clone, name: &str) -> Option<T> {
    let exact = items.clone().find(|(_, each)| *each == name);
    exact.or_else(|| items.find(|(_, each)| each.eq_ignore_ascii_case(name))).map(|(item, _)| item)
}

/// Says that `bits` of an entry are `value`.
fn pin_of(store: StoreId, index: u32, bits: &Bits, value: u128) -> Pin {
    match value <= ones(bits.width()) {
        true => Pin::Bits(Cell::new(store.0, index), KnownBits::new(bits.mask(), bits.scatter(value))),
        false => Pin::Misfit,
    }
}

impl Around<'_> {
    /// What the thing of that `number` among the [`Statement::pin_count`] of a statement says.
    pub(super) fn meaning_of_pin(&self, statement: usize, opcode: Option<u32>, number: usize) -> Pin {
        let (model, Statement { place, content, pins }) = (self.model, &self.job.statements[statement]);
        let numbers = if let Content::Numbers(numbers) = content { &numbers[..] } else { &[] };
        let line = |line: usize| &model[self.job.unit].lines[line];
        let pin = match (numbers.get(number), *place) {
            (Some(&entry), Place::Pool(pool)) => {
                return pin_of(pool, number as u32, &Bits::run(0, model.terms[pool].width), entry);
            }
            (Some(&word), Place::Word(own, index)) => return pin_of(line(own).store, index, &line(own).bits, word),
            _ => &pins[number - numbers.len()],
        };
        // The size has chosen the layouts already.
        if statement == 0 && pin.path.eq_ignore_ascii_case(SIZE_PIN) && Some(pin.value) == self.job.pinned_size() {
            return Pin::Elsewhere;
        }
        let found = match *place {
            Place::Word(own, index) => {
                let (line, table) = (line(own), line(own).word.format);
                let word = opcode.and_then(|opcode| model[table].variants[opcode as usize].word.as_ref());
                let bits = pinned_bits(model, Some(word.map_or(table, |word| word.format)), line.bits.width(), pin.path);
                bits.map(|bits| (line.store, index, line.bits.slice(&bits)))
            }
            _ if positions(pin.path).is_some() => return Pin::Elsewhere,
            _ => self.pinned_slot(pin.path),
        };
        found.map_or(Pin::Unknown, |(store, index, bits)| pin_of(store, index, &bits, pin.value))
    }

    /// The entry and the bits that `path` names on an opening line.
    fn pinned_slot(&self, path: &str) -> Option<(StoreId, u32, Bits)> {
        let (model, (slot, rest)) = (self.model, path.split_once('.').unwrap_or((path, "")));
        let (name, index) = slot.strip_suffix(']').and_then(|slot| slot.split_once('[')).unwrap_or((slot, "0"));
        let store = named(model[self.job.unit].stores.iter().map(|&store| (store, &*model[store].about.name)), name)?;
        let index = index.parse().ok().filter(|&index| index < model.terms[store].count)?;
        let format = model[store].entry.word().map(|word| word.format);
        Some((store, index, pinned_bits(model, format, model.terms[store].width, rest)?))
    }
}

/// The bits that `path` names in a word of `width` bits.
pub fn pinned_bits(model: &Model, format: Option<FormatId>, width: u32, path: &str) -> Option<Bits> {
    if path.is_empty() {
        return Some(Bits::run(0, width));
    }
    if let Some(runs) = positions(path) {
        let run = |(low, high): (u32, u32)| {
            (high < width).then(|| crate::bits::Run {
                low: if model.msb0 { width - 1 - high } else { low },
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
    let fields = model[format?].fields.iter().filter(|field| field.value().is_some());
    let field = named(fields.map(|field| (field, &*field.about.name)), name)?;
    let inner = field.value().and_then(Typed::word).map(|word| word.format);
    Some(field.bits.slice(&pinned_bits(model, inner, field.bits.width(), rest)?)).filter(|bits| bits.width() > 0)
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
