//! Names the pins that settle some bits of a word.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::bits::{Bits, ones, width_of};
use crate::interpret::solver::pinned_bits;
use crate::interpret::{FieldValue, Op, Reader};
use crate::model::{FormatId, Kind, Model, Typed, Variant};

/// The pins of so many kinds of word are remembered at a time.
const KINDS: usize = 1 << 14;

pub struct Pin {
    pub name: String,
    /// Where it lies in the word.
    pub bits: Bits,
    /// Whether the assembler takes the name for those bits.
    pub reads_back: bool,
    /// Whether it takes the name for no other bits in another row of the opcode table.
    pub is_unique: bool,
}

/// The pins that a word with certain fields may get.
struct Offer {
    /// The bits of its opcode, and those that are neither those nor a field's.
    tested: u128,
    spare: u128,
    /// Its fields and columns in the order in which they are tried, each with its bits.
    named: Vec<(u128, Pin)>,
    /// By its bits, a pin that is named by its position.
    placed: FxHashMap<Bits, Pin>,
}

/// By table and name, [`Pin::is_unique`].
type Unique = FxHashMap<(FormatId, String), bool>;

/// The pins that have been named so far.
#[derive(Default)]
pub struct Pins {
    /// By format, the bits that tell which fields it has; nothing if more than its own bits do.
    selectors: FxHashMap<FormatId, Option<u128>>,
    /// By format or opcode table, its row, and those bits of the word.
    offers: FxHashMap<(FormatId, Option<usize>, u128), Offer>,
    unique: Unique,
}

impl Pins {
    /// Calls `visit` with pins that settle the bits `differing` of `op`. If the opcode is among them, they settle only that.
    pub fn settle(&mut self, reader: &Reader, op: &Op, mut differing: u128, mut visit: impl FnMut(&Pin)) {
        if differing == 0 {
            return;
        }
        let (model, table) = (reader.description().model(), op.line.word.format);
        let row = (model[table].kind == Kind::Opcodes).then(|| reader.variant(op)).flatten();
        let word = row.and_then(|row| model[table].variants[row].word.as_ref());
        let format = word.map(|word| word.format).or((model[table].kind != Kind::Opcodes).then_some(table));
        let selector =
            format.and_then(|format| *self.selectors.entry(format).or_insert_with(|| selector(model, format)));
        if self.offers.len() == KINDS {
            self.offers.clear();
        }
        let mut namer = Namer { model, op, row, unique: &mut self.unique };
        let offer = match selector {
            Some(selector) => {
                self.offers.entry((table, row, op.bits & selector)).or_insert_with(|| namer.offer(reader))
            }
            None => &mut namer.offer(reader),
        };
        if offer.tested & differing != 0 {
            differing &= offer.tested;
        }
        for (mask, pin) in &offer.named {
            if mask & differing != 0 {
                differing &= !mask;
                visit(pin);
            }
        }
        // What is left lies in `rest`; one pin takes each stretch between the fields.
        let left = Bits::from_mask(if differing == 0 { 0 } else { offer.spare | differing });
        for run in left.runs().iter().filter(|run| run.mask() & differing != 0) {
            visit(
                offer
                    .placed
                    .entry(hull(run.mask() & differing))
                    .or_insert_with_key(|bits| namer.pin(None, bits.clone())),
            );
        }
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
        Some(
            all | support.mask(SELF_ARG)
                | field.bits.scatter(inner.map_or(Some(0), |word| selector(model, word.format))?),
        )
    })
}

/// Names the pins of `op`, which is that row of its opcode table.
struct Namer<'a> {
    model: &'a Model,
    op: &'a Op<'a>,
    row: Option<usize>,
    unique: &'a mut Unique,
}

impl Namer<'_> {
    fn pin(&mut self, name: Option<String>, bits: Bits) -> Pin {
        let (model, id, width) = (self.model, self.op.line.word.format, self.op.line.bits.width());
        let format_of = |row: &Variant| row.word.as_ref().map_or(id, |word| word.format);
        let format = self.row.map(|row| format_of(&model[id].variants[row]));
        let format = format.or((model[id].kind != Kind::Opcodes).then_some(id));
        let name = name.unwrap_or_else(|| model.position(&bits, width));
        let reads_back = !name.contains('=') && pinned_bits(model, format, width, &name).as_ref() == Some(&bits);
        let is_unique = *self.unique.entry((id, name.clone())).or_insert_with(|| {
            let formats: FxHashSet<FormatId> = model[id].variants.iter().map(format_of).collect();
            formats
                .into_iter()
                .all(|format| pinned_bits(model, Some(format), width, &name).is_none_or(|other| other == bits))
        });
        Pin { name, bits, reads_back, is_unique }
    }

    fn offer(&mut self, reader: &Reader) -> Offer {
        let (table, fields) = (&self.model[self.op.line.word.format], reader.fields(self.op));
        let tested = self.row.map_or(0, |row| table.variants[row].tested);
        let is_leaf =
            |(index, field): &(usize, &FieldValue)| fields.get(index + 1).is_none_or(|next| next.depth <= field.depth);
        let mut leaves: Vec<&FieldValue> = fields.iter().enumerate().filter(is_leaf).map(|(_, field)| field).collect();
        leaves.sort_by_key(|field| field.field.shared);
        let columns = table.tables.iter().flat_map(|lines| &lines.tested).filter_map(|column| column.position.clone());
        let columns = columns.filter(|bits| tested & bits.mask() == bits.mask());
        let named = leaves.iter().map(|field| (field.field.value().map(|_| field.path.clone()), field.bits.clone()));
        let named =
            named.chain(columns.map(|bits| (None, bits))).map(|(name, bits)| (bits.mask(), self.pin(name, bits)));
        let (named, used) = (named.collect(), fields.iter().fold(tested, |mask, field| mask | field.bits.mask()));
        Offer { tested, spare: ones(self.op.line.bits.width()) & !used, named, placed: FxHashMap::default() }
    }
}

/// The bits from the lowest of `mask` to its highest.
pub fn hull(mask: u128) -> Bits {
    if mask == 0 { Bits::default() } else { Bits::run(mask.trailing_zeros(), width_of(mask) - mask.trailing_zeros()) }
}
