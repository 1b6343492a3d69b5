//! Makes the lines of one word or bundle lossless.
//!
//! The lines are assembled as they stand, and wherever the result differs, a pool line or a pin is added. So a
//! listing is right by construction, and says no more than the assembler needs to be told.

use super::draft::{self, Labelled};
use super::labels::Labels;
use crate::Description;
use crate::bits::{Bits, ones};
use crate::interpret::assembler::lines::{Piece, without_comments};
use crate::interpret::assembler::place::Placer;
use crate::interpret::assembler::{outline, place};
use crate::interpret::solver::{Job, SIZE_PIN, Solver};
use crate::interpret::{FieldValue, Op, Reader, State, image};
use crate::model::{Kind, Model, Role, UnitId};
use crate::notation::hex_word;
use crate::term::{Printer, StoreId};

/// So many times a difference is annotated before the bytes are listed as they are.
const ROUNDS: usize = 10;

/// A line of a listing.
#[derive(Clone, Debug, Default)]
pub struct Listed<'a> {
    pub text: String,
    /// Each is `name=value`.
    pub pins: Vec<String>,
    /// Its word, unless it is the opening line or lists a pool.
    pub op: Option<Op<'a>>,
    pool: Option<StoreId>,
    /// Whether it is needed. Only pool lines can be left out.
    pub is_shown: bool,
}

impl<'a> Listed<'a> {
    pub fn of(op: Op<'a>, text: String) -> Self {
        Self { text, op: Some(op), is_shown: op.line.role == Role::Op, ..Self::default() }
    }

    /// The line, with its pins.
    pub fn whole(&self) -> String {
        if self.pins.is_empty() { self.text.clone() } else { format!("{} {{{}}}", self.text, self.pins.join(", ")) }
    }

    fn pin(&mut self, name: &str, value: u128) -> bool {
        let pin = if value < 10 { format!("{name}={value}") } else { format!("{name}={value:#x}") };
        let is_new = !self.pins.contains(&pin);
        self.pins.extend(is_new.then_some(pin));
        is_new
    }
}

/// What the assembler makes of some lines.
enum Found {
    /// The record's bytes.
    Exact,
    /// Another size, at once or in its first pass.
    Size,
    Bytes(Vec<u8>),
    Nothing,
}

/// Annotates the record that `reader` is at.
pub struct Annotator<'a, 'd> {
    pub description: &'d Description,
    pub solver: &'a mut Solver<'d>,
    pub labels: &'a Labels<'a>,
    pub reader: &'a Reader<'d>,
    pub unit: UnitId,
    pub bytes: &'a [u8],
}

impl<'d> Annotator<'_, 'd> {
    fn model(&self) -> &'d Model {
        &self.description.model
    }

    /// The lines of a bundle before any annotation; nothing if it has no opening line.
    pub fn bundle_lines(&mut self) -> Option<Vec<Listed<'d>>> {
        let (model, reader, mut printer) = (self.model(), self.reader, Printer::default());
        reader.print_opening(&mut printer)?;
        self.labels.apply(&mut printer);
        let mut lines = vec![Listed { text: printer.line.clone(), is_shown: true, ..Listed::default() }];
        for op in reader.lines() {
            let is_op = op.line.role == Role::Op;
            let text = match reader.print(&op, &mut printer) {
                Some(text) if !text.is_empty() => {
                    self.labels.apply(&mut printer);
                    printer.line.clone()
                }
                _ if is_op => op.raw_text(),
                _ => format!(".{} {:#x}", op.line.name, op.bits),
            };
            lines.push(Listed::of(op, text));
        }
        if self.solver.lowering.order_varies(self.unit) {
            reader.sort_as_in_stream(&mut lines, |line| line.op);
        }
        for &store in model[self.unit].stores.iter().filter(|&&store| model[store].role == Role::Pool) {
            let text = pool_line(model, store, reader.entries(store));
            lines.extend((!reader.entries(store).is_empty()).then(|| Listed {
                text,
                pool: Some(store),
                ..Listed::default()
            }));
        }
        let mut placer = Placer::new(model, self.unit);
        for listed in lines.iter_mut().filter(|listed| listed.is_shown) {
            let Some(op) = listed.op else { continue };
            let line = model[self.unit].lines.iter().position(|line| std::ptr::eq(line, op.line))?;
            let text = without_comments(&listed.text, &mut Vec::new());
            if placer.guess(self.solver, Some(text.trim()).filter(|text| !text.starts_with(".raw "))) != Some(line) {
                listed.pins.push(format!("slot={}", op.line.name));
            }
            placer.take(line);
        }
        Some(lines)
    }

    /// Adds to `lines` until they assemble to the record's bytes. Says whether they do.
    pub fn annotate(&mut self, lines: &mut [Listed<'d>]) -> bool {
        for _ in 0..ROUNDS {
            let is_mended = match self.assemble(lines) {
                Found::Exact => return true,
                Found::Size => lines[0].pin(SIZE_PIN, self.bytes.len() as u128),
                Found::Bytes(found) => self.mend(lines, &found),
                Found::Nothing => false,
            };
            if !is_mended && !self.spell_out(lines) {
                return false;
            }
        }
        matches!(self.assemble(lines), Found::Exact)
    }

    /// What the assembler makes of `lines`, if it grants all of their hints.
    fn assemble(&mut self, lines: &[Listed]) -> Found {
        let model = self.model();
        let mut errors = Vec::new();
        let texts: Vec<String> = lines
            .iter()
            .filter(|line| line.is_shown)
            .map(|line| without_comments(&line.whole(), &mut errors))
            .collect();
        let pieces: Vec<Piece> = texts.iter().map(|text| Piece { text, start: 0 }.trim()).collect();
        let opens = |(index, piece): (usize, &Piece)| {
            outline::opened_by(self.solver, model, piece.text)
                == (index == 0 && model[self.unit].is_bundle).then_some(self.unit)
        };
        let is_plain = |piece: &Piece| !piece.text.is_empty() && piece.label().is_none();
        if !errors.is_empty() || !pieces.iter().all(is_plain) || !pieces.iter().enumerate().all(opens) {
            return Found::Nothing;
        }
        let units = if model[self.unit].is_bundle {
            vec![self.unit]
        } else {
            outline::words_for(self.solver, model, pieces[0].text)
        };
        let (here, bundle) = (self.reader.scene(0).here, model[self.unit].is_bundle.then_some(self.unit));
        let labelled = Labelled::new(self.labels, here);
        let mut found = self.solve(&units, &pieces, &labelled);
        if found.as_deref() == Some(self.bytes) && !self.solver.code_reads().is_acyclic {
            self.solver.ignores_code = true;
            found = self.solve(&units, &pieces, &labelled.without_code());
            self.solver.ignores_code = false;
        }
        match found {
            None => Found::Nothing,
            Some(found) if found.len() != self.bytes.len() && bundle.is_none() => Found::Size,
            Some(found) if found != self.bytes => Found::Bytes(found),
            _ if labelled.has_looked_ahead()
                && draft::size(self.solver, bundle, &pieces, &labelled) != self.bytes.len() =>
            {
                Found::Size
            }
            _ => Found::Exact,
        }
    }

    fn solve(&mut self, units: &[UnitId], pieces: &[Piece], around: &Labelled) -> Option<Vec<u8>> {
        let model = self.model();
        units.iter().find_map(|&unit| {
            let written = place::read(self.solver, model, unit, pieces).ok()?;
            let solution = self.solver.solve(&Job { here: self.reader.scene(0).here, ..written.job }, around)?;
            // A listed pool must not grow.
            let is_listed = |(pool, index, _): &(StoreId, usize, _)| *index < self.solver.pools[pool.index()].len();
            solution.entries.iter().all(is_listed).then_some(solution.bytes)
        })
    }

    /// When the assembler finds no way, tells it all that the pools hold, and then every bit.
    fn spell_out(&self, lines: &mut [Listed]) -> bool {
        if lines.iter().any(|line| !line.is_shown) {
            lines.iter_mut().for_each(|line| line.is_shown = true);
            return true;
        }
        let mut is_new = false;
        for (listed, op) in lines.iter_mut().filter_map(|listed| listed.op.map(|op| (listed, op))) {
            let width = op.line.bits.width();
            listed.pins.retain(|pin| {
                pin.starts_with("slot=") || pin.starts_with(SIZE_PIN) || pin.starts_with(&format!("0-{}=", width - 1))
            });
            is_new |= listed.pin(&format!("0-{}", width - 1), op.bits);
        }
        is_new
    }

    /// Annotates the first kind of difference between the record and `found`. Says whether that added anything.
    fn mend(&self, lines: &mut [Listed<'d>], found: &[u8]) -> bool {
        let model = self.model();
        let mut other = self.reader.with_code(found);
        let is_same_unit = matches!(other.read_at(0).state, State::Decoded(unit, _) if unit == self.unit);
        if !is_same_unit {
            return false;
        }
        let differs = |store: StoreId| other.entries(store) != self.reader.entries(store);
        let difference = |op: &Op| {
            other.entries(op.line.store).get(op.index as usize).map_or(0, |&entry| op.line.bits.gather(entry) ^ op.bits)
        };
        let mut show = |is_wanted: &dyn Fn(&Listed) -> bool| {
            lines.iter_mut().filter(|line| !line.is_shown && is_wanted(line)).map(|line| line.is_shown = true).count()
                > 0
        };
        if show(&|line| line.pool.is_some_and(differs))
            || show(&|line| line.op.as_ref().is_some_and(|op| difference(op) != 0))
        {
            return true;
        }
        let mut is_new = false;
        for (listed, op) in lines.iter_mut().filter_map(|listed| listed.op.map(|op| (listed, op))) {
            for (name, value) in self.pins(&op, difference(&op)) {
                is_new |= listed.pin(&name, value);
            }
        }
        is_new
            || model[self.unit].is_bundle
                && (self.pin_slots(&mut lines[0], &other) || self.pin_image(&mut lines[0], found))
    }

    /// Pins that settle the bits `differing` of `op`. If the opcode is among them, they settle only that.
    fn pins(&self, op: &Op, mut differing: u128) -> Vec<(String, u128)> {
        if differing == 0 {
            return Vec::new();
        }
        let (model, mut pins) = (self.model(), Vec::new());
        let table = &model[op.line.word.format];
        let variant =
            self.reader.variant(op).filter(|_| table.kind == Kind::Opcodes).map(|index| &table.variants[index]);
        if let Some(tested) = variant.map(|variant| variant.tested).filter(|tested| tested & differing != 0) {
            differing &= tested;
        }
        let fields = self.reader.fields(op);
        let is_leaf =
            |(index, field): &(usize, &FieldValue)| fields.get(index + 1).is_none_or(|next| next.depth <= field.depth);
        let mut leaves: Vec<&FieldValue> = fields.iter().enumerate().filter(is_leaf).map(|(_, field)| field).collect();
        leaves.sort_by_key(|field| field.field.shared);
        let width = op.line.bits.width();
        let columns = table.tables.iter().flat_map(|lines| &lines.tested).filter_map(|column| column.position.clone());
        let columns = columns.filter(|bits| variant.is_some_and(|variant| variant.tested & bits.mask() == bits.mask()));
        let named = leaves.iter().map(|field| (field.field.value().map(|_| field.path.clone()), field.bits.clone()));
        for (name, bits) in named.chain(columns.map(|bits| (None, bits))) {
            if bits.mask() & differing != 0 {
                differing &= !bits.mask();
                pins.push((name.unwrap_or_else(|| model.position(&bits, width)), bits.gather(op.bits)));
            }
        }
        // What is left lies in `rest`; one pin takes each stretch between the fields.
        let spare = ones(width)
            & !fields.iter().fold(variant.map_or(0, |variant| variant.tested), |mask, field| mask | field.bits.mask());
        for run in Bits::from_mask(spare | differing).runs().iter().filter(|run| run.mask() & differing != 0) {
            let bits = hull(run.mask() & differing);
            pins.push((model.position(&bits, width), bits.gather(op.bits)));
        }
        pins
    }

    /// Pins what differs in the slots that have no line.
    fn pin_slots(&self, opening: &mut Listed, other: &Reader) -> bool {
        let (model, mut is_new) = (self.model(), false);
        for &store in model[self.unit].stores.iter().filter(|&&store| model[store].role == Role::Data) {
            for (&entry, index) in self.reader.entries(store).iter().zip(0..) {
                let differing = other
                    .entries(store)
                    .get(index as usize)
                    .map_or(ones(model.terms[store].width), |found| found ^ entry);
                let name = model[store].entry_name(index);
                let whole = self.reader.parts().find(|part| part.line.store == store && part.index == index);
                let fields = whole
                    .map(|whole| self.pins(&whole, differing))
                    .filter(|_| differing != ones(model.terms[store].width));
                match fields.filter(|_| whole.is_some_and(|whole| self.reader.fields(&whole).len() > 1)) {
                    Some(fields) => fields
                        .into_iter()
                        .for_each(|(field, value)| is_new |= opening.pin(&format!("{name}.{field}"), value)),
                    None if differing != 0 => is_new |= opening.pin(&name, entry),
                    None => {}
                }
            }
        }
        is_new
    }

    /// Pins what differs among the bits that no slot has.
    fn pin_image(&self, opening: &mut Listed, found: &[u8]) -> bool {
        let mut is_new = false;
        for start in (0..8 * self.bytes.len() as u32).step_by(32) {
            let width = 32.min(8 * self.bytes.len() as u32 - start);
            let wanted = image::read(self.bytes, start, width);
            for run in hull(wanted ^ image::read(found, start, width)).runs() {
                let (low, high) = (start + run.low, start + run.high());
                is_new |= opening
                    .pin(&if low == high { low.to_string() } else { format!("{low}-{high}") }, run.gather(wanted));
            }
        }
        is_new
    }
}

/// The bits from the lowest of `mask` to its highest.
fn hull(mask: u128) -> Bits {
    if mask == 0 {
        Bits::default()
    } else {
        Bits::run(mask.trailing_zeros(), crate::bits::width_of(mask) - mask.trailing_zeros())
    }
}

/// The directive that lists `entries` of a pool.
pub fn pool_line(model: &Model, pool: StoreId, entries: &[u128]) -> String {
    let entries: Vec<String> = entries.iter().map(|&entry| hex_word(entry, model.terms[pool].width)).collect();
    format!(".{} {}", model[pool].about.name, entries.join(", "))
}
