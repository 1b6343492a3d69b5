//! Names the pins that settle some bits of a word.

use rustc_hash::FxHashMap;

use crate::bits::{Bits, ones, width_of};
use crate::interpret::solver::pinned_bits;
use crate::interpret::{FieldValue, Op, Reader};
use crate::model::{FormatId, Kind, Model, Typed};

/// So many lists of pins are remembered at a time.
const LISTS: usize = 1 << 14;

pub struct Pin {
    pub name: String,
    /// Where it lies in the word.
    pub bits: Bits,
    /// Whether the assembler takes the name for those bits.
    pub reads_back: bool,
}

/// A format or opcode table, its row, the bits of the word that tell which fields it has, and the bits to settle.
type Key = (FormatId, Option<usize>, u128, u128);

/// The pins that have been named so far.
#[derive(Default)]
pub struct Pins {
    /// By format, the bits that tell which fields it has; nothing if more than its own bits do.
    selectors: FxHashMap<FormatId, Option<u128>>,
    lists: FxHashMap<Key, Vec<Pin>>,
    last: Vec<Pin>,
}

impl Pins {
    /// Pins that settle the bits `differing` of `op`. If the opcode is among them, they settle only that.
    pub fn settling(&mut self, reader: &Reader, op: &Op, differing: u128) -> &[Pin] {
        if differing == 0 {
            return &[];
        }
        let (model, table) = (reader.description().model(), op.line.word.format);
        let row = (model[table].kind == Kind::Opcodes).then(|| reader.variant(op)).flatten();
        let word = row.and_then(|row| model[table].variants[row].word.as_ref());
        let format = word.map(|word| word.format).or((model[table].kind != Kind::Opcodes).then_some(table));
        let selector = format.and_then(|format| *self.selectors.entry(format).or_insert_with(|| selector(model, format)));
        let Some(selector) = selector else {
            self.last = named(reader, op, row, differing);
            return &self.last;
        };
        if self.lists.len() == LISTS {
            self.lists.clear();
        }
        self.lists.entry((table, row, op.bits & selector, differing)).or_insert_with(|| named(reader, op, row, differing))
    }
}

/// The bits of a word of `format` that tell which fields it has, if nothing else does.
fn selector(model: &Model, format: FormatId) -> Option<u128> {
    use crate::term::{Reads, SELF_ARG, Support};
    model[format].fields.iter().try_fold(0, |all, field| {
        let mut support = Support::default();
        if let Some((condition, _)) = field.condition {
            (model.terms.facts(condition).reads.without(Reads::arg(SELF_ARG)) == Reads::default()).then_some(())?;
            support.add_term(&model.terms, condition, u128::MAX);
        }
        let inner = field.value().and_then(Typed::word).filter(|word| model[word.format].kind == Kind::Format);
        Some(all | support.mask(SELF_ARG) | field.bits.scatter(inner.map_or(Some(0), |word| selector(model, word.format))?))
    })
}

fn named(reader: &Reader, op: &Op, row: Option<usize>, mut differing: u128) -> Vec<Pin> {
    let (model, width, mut pins) = (reader.description().model(), op.line.bits.width(), Vec::new());
    let table = &model[op.line.word.format];
    let variant = row.map(|row| &table.variants[row]);
    let format = variant.and_then(|variant| variant.word.as_ref()).map_or(op.line.word.format, |word| word.format);
    let mut add = |name: Option<String>, bits: Bits| {
        let name = name.unwrap_or_else(|| model.position(&bits, width));
        let is_known = variant.is_some() || table.kind != Kind::Opcodes;
        let reads_back = !name.contains('=') && pinned_bits(model, is_known.then_some(format), width, &name).as_ref() == Some(&bits);
        pins.push(Pin { name, bits, reads_back });
    };
    if let Some(tested) = variant.map(|variant| variant.tested).filter(|tested| tested & differing != 0) {
        differing &= tested;
    }
    let fields = reader.fields(op);
    let is_leaf = |(index, field): &(usize, &FieldValue)| fields.get(index + 1).is_none_or(|next| next.depth <= field.depth);
    let mut leaves: Vec<&FieldValue> = fields.iter().enumerate().filter(is_leaf).map(|(_, field)| field).collect();
    leaves.sort_by_key(|field| field.field.shared);
    let columns = table.tables.iter().flat_map(|lines| &lines.tested).filter_map(|column| column.position.clone());
    let columns = columns.filter(|bits| variant.is_some_and(|variant| variant.tested & bits.mask() == bits.mask()));
    let named = leaves.iter().map(|field| (field.field.value().map(|_| field.path.clone()), field.bits.clone()));
    for (name, bits) in named.chain(columns.map(|bits| (None, bits))) {
        if bits.mask() & differing != 0 {
            differing &= !bits.mask();
            add(name, bits);
        }
    }
    // What is left lies in `rest`; one pin takes each stretch between the fields.
    let spare = ones(width) & !fields.iter().fold(variant.map_or(0, |variant| variant.tested), |mask, field| mask | field.bits.mask());
    for run in Bits::from_mask(spare | differing).runs().iter().filter(|run| run.mask() & differing != 0) {
        add(None, hull(run.mask() & differing));
    }
    pins
}

/// The bits from the lowest of `mask` to its highest.
pub fn hull(mask: u128) -> Bits {
    if mask == 0 { Bits::default() } else { Bits::run(mask.trailing_zeros(), width_of(mask) - mask.trailing_zeros()) }
}
