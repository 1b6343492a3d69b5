//! Makes the lines of one word or bundle lossless.
//!
//! The lines are assembled as they stand, and wherever the result differs, a pool line or a pin is added. So a
//! listing is right by construction, and says no more than the assembler needs to be told.

use std::fmt::Write;
use std::ops::Range;

use super::draft::{self, Labelled};
use super::labels::Labels;
use super::pins;
use super::{Method, Tools};
use crate::Description;
use crate::bits::ones;
use crate::interpret::assembler::lines::{Piece, without_comments};
use crate::interpret::assembler::place::Placer;
use crate::interpret::assembler::{outline, place};
use crate::interpret::solver::{Job, SIZE_PIN};
use crate::interpret::traces::{Assembled, Shown, Spelled};
use crate::interpret::{Op, Reader, State, image};
use crate::model::{Model, Role, UnitId};
use crate::term::{Printer, StoreId, Style};

/// So many times a difference is annotated before the bytes are listed as they are.
const ROUNDS: usize = 10;

/// A line of a listing.
#[derive(Clone, Debug, Default)]
pub struct Listed<'a> {
    /// Where [`Lines::texts`] has it, once it is shown.
    text: Range<usize>,
    /// Each is `name=value`.
    pub pins: Vec<String>,
    /// The bits of its entry that they give, and whether one says something else.
    pinned: u128,
    has_other_pin: bool,
    /// Its word, unless it is the opening line or lists a pool.
    pub op: Option<Op<'a>>,
    pool: Option<StoreId>,
    /// Whether it is needed. Only pool lines can be left out.
    pub is_shown: bool,
    spelled: Option<Spelled>,
}

impl Listed<'_> {
    fn is_whole(&self) -> bool {
        self.spelled.as_ref().is_some_and(|spelled| spelled.is_whole)
    }

    /// Adds a pin that traces do not follow, and says whether it is new.
    fn pin(&mut self, name: &str, value: u128) -> bool {
        self.has_other_pin = true;
        self.add_pin(name, value)
    }

    fn add_pin(&mut self, name: &str, value: u128) -> bool {
        let mut pin = Printer { line: String::with_capacity(name.len() + 12), targets: Vec::new() };
        pin.line.extend([name, "="]);
        pin.number(value as i128, true, if value < 10 { Style::DECIMAL } else { Style::HEX });
        let is_new = !self.pins.contains(&pin.line);
        self.pins.extend(is_new.then_some(pin.line));
        is_new
    }
}

/// The lines of a word or bundle.
#[derive(Default)]
pub struct Lines<'a> {
    pub list: Vec<Listed<'a>>,
    texts: String,
    printer: Printer,
}

impl Lines<'_> {
    /// The text of `line`, without its pins.
    #[inline]
    pub fn text(&self, line: &Listed) -> &str {
        &self.texts[line.text.clone()]
    }
}

/// What the assembler makes of some lines.
#[derive(Debug, PartialEq)]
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
    pub tools: &'a mut Tools<'d>,
    pub labels: &'a Labels<'a>,
    pub reader: &'a Reader<'d>,
    pub unit: UnitId,
    pub bytes: &'a [u8],
    /// Whether the traces have turned to it.
    pub is_traced: bool,
}

impl<'d> Annotator<'_, 'd> {
    fn model(&self) -> &'d Model {
        &self.description.model
    }

    /// Writes the lines before any annotation. Gives nothing if the word, or the opening line, has no text.
    pub fn write(&mut self, lines: &mut Lines<'d>) -> Option<()> {
        let (model, reader) = (self.model(), self.reader);
        lines.list.clear();
        lines.texts.clear();
        lines.list.push(Listed { op: reader.word(), ..Listed::default() });
        self.show(lines, 0)?;
        if !model[self.unit].is_bundle {
            return Some(());
        }
        reader.lines().for_each(|op| lines.list.push(Listed { op: Some(op), ..Listed::default() }));
        if !self.is_traced && self.tools.solver.lowering.order_varies(self.unit) {
            reader.sort_as_in_stream(&mut lines.list, |line| line.op);
        }
        let mut is_placed = self.is_traced && self.tools.traces().is_some_and(|(traces, _)| traces.is_placed());
        for at in 1..lines.list.len() {
            if lines.list[at].op.is_some_and(|op| op.line.role == Role::Op) {
                self.show(lines, at);
                is_placed &= lines.list[at].spelled.is_some();
            }
        }
        lines.list.extend(reader.pools().iter().map(|&store| Listed { pool: Some(store), ..Listed::default() }));
        if is_placed { Some(()) } else { self.pin_places(lines) }
    }

    /// Shows the line of that index. Gives nothing if it is the first and has no text.
    fn show(&mut self, Lines { list, texts, printer }: &mut Lines<'d>, at: usize) -> Option<()> {
        let (reader, line, start) = (self.reader, &mut list[at], texts.len());
        if let Some((traces, lowering)) = self.tools.traces().filter(|_| self.is_traced && line.pool.is_none()) {
            line.spelled = traces.spell(lowering, reader, at, self.labels, printer);
        }
        match (line.pool, line.op) {
            _ if line.spelled.is_some() => texts.push_str(&printer.line),
            (Some(pool), _) => *texts += &pool_line(self.model(), pool, reader.entries(pool)),
            (_, op) => match (reader.print_line(op.as_ref(), printer).map(str::len), op) {
                (None | Some(0), Some(op)) if at > 0 && op.line.role == Role::Op => *texts += &op.raw_text(),
                (None | Some(0), Some(op)) if at > 0 => _ = write!(texts, ".{} {:#x}", op.line.name, op.bits),
                (None, _) => return None,
                (Some(_), _) => {
                    self.tools.has_targets |= !printer.targets.is_empty();
                    self.labels.apply(printer);
                    texts.push_str(&printer.line);
                }
            },
        }
        (line.text, line.is_shown) = (start..texts.len(), true);
        Some(())
    }

    /// Shows the lines that are wanted, and says whether there was one.
    fn show_all(&mut self, lines: &mut Lines<'d>, is_wanted: impl Fn(&Listed) -> bool) -> bool {
        let count = lines.list.len();
        let shows =
            |&at: &usize| !lines.list[at].is_shown && is_wanted(&lines.list[at]) && self.show(lines, at).is_some();
        (0..count).filter(shows).count() > 0
    }

    /// Pins the slot of each line that the assembler would put elsewhere.
    fn pin_places(&mut self, Lines { list, texts, .. }: &mut Lines<'d>) -> Option<()> {
        let model = self.model();
        let mut placer = Placer::new(model, self.unit);
        for listed in list.iter_mut().filter(|listed| listed.is_shown) {
            let Some(op) = listed.op else { continue };
            let line = model[self.unit].lines.iter().position(|line| std::ptr::eq(line, op.line))?;
            let text = without_comments(&texts[listed.text.clone()], &mut Vec::new());
            if placer.guess(&mut self.tools.solver, Some(text.trim()).filter(|text| !text.starts_with(".raw ")))
                != Some(line)
            {
                listed.pins.push(format!("slot={}", op.line.name));
                listed.has_other_pin = true;
            }
            placer.take(line);
        }
        Some(())
    }

    /// Adds to `lines` until they assemble to the record's bytes. Says whether they do.
    pub fn annotate(&mut self, lines: &mut Lines<'d>) -> bool {
        for _ in 0..ROUNDS {
            let is_mended = match self.assemble(lines) {
                Found::Exact => return true,
                Found::Size => lines.list[0].pin(SIZE_PIN, self.bytes.len() as u128),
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
    #[inline]
    fn assemble(&mut self, lines: &Lines) -> Found {
        let Some(found) = self.by_traces(lines) else {
            self.tools.tally.searched += 1;
            return self.by_search(lines);
        };
        self.tools.tally.traced += 1;
        if self.tools.method == Method::Both {
            assert_eq!(found, self.by_search(lines), "traces and search differ on {:?}", lines.texts);
        }
        found
    }

    fn by_traces(&mut self, lines: &Lines) -> Option<Found> {
        let (traces, lowering) = self.tools.traces().filter(|_| self.is_traced)?;
        let shown = lines.list.iter().enumerate().filter(|(_, line)| line.is_shown).map(|(at, line)| match line.pool {
            Some(pool) => Some(Shown::Pool(pool)),
            None => Some(Shown::Line(at, line.spelled.as_ref().filter(|_| !line.has_other_pin)?, line.pinned)),
        });
        Some(match traces.assemble(lowering, self.reader, self.bytes, shown)? {
            Assembled::Same => Found::Exact,
            // Traces may have taken an opcode that has no field of a pin's name, which the assembler passes over.
            _ if lines.list.iter().any(|line| line.is_whole() && line.pinned != 0) => return None,
            Assembled::OtherDraft => Found::Size,
            Assembled::Other(bytes) => Found::Bytes(bytes),
        })
    }

    #[inline(never)]
    fn by_search(&mut self, lines: &Lines) -> Found {
        let model = self.model();
        let mut errors = Vec::new();
        let whole = |line: &Listed| match line.pins.is_empty() {
            true => without_comments(lines.text(line), &mut errors),
            false => without_comments(&format!("{} {{{}}}", lines.text(line), line.pins.join(", ")), &mut errors),
        };
        let texts: Vec<String> = lines.list.iter().filter(|line| line.is_shown).map(whole).collect();
        let pieces: Vec<Piece> = texts.iter().map(|text| Piece { text, start: 0 }.trim()).collect();
        let opens = |(index, piece): (usize, &Piece)| {
            outline::opened_by(&mut self.tools.solver, model, piece.text)
                == (index == 0 && model[self.unit].is_bundle).then_some(self.unit)
        };
        let is_plain = |piece: &Piece| !piece.text.is_empty() && piece.label().is_none();
        if !errors.is_empty() || !pieces.iter().all(is_plain) || !pieces.iter().enumerate().all(opens) {
            return Found::Nothing;
        }
        let units = if model[self.unit].is_bundle {
            vec![self.unit]
        } else {
            outline::words_for(&mut self.tools.solver, model, pieces[0].text)
        };
        let (here, bundle) = (self.reader.scene(0).here, model[self.unit].is_bundle.then_some(self.unit));
        let labelled = Labelled::new(self.labels, here);
        let mut found = self.solve(&units, &pieces, &labelled);
        if found.as_deref() == Some(self.bytes) && !self.tools.solver.code_reads().is_acyclic {
            self.tools.solver.ignores_code = true;
            found = self.solve(&units, &pieces, &labelled.without_code());
            self.tools.solver.ignores_code = false;
        }
        let lists_pool = lines.list.iter().any(|line| line.is_shown && line.pool.is_some());
        match found {
            None => Found::Nothing,
            Some(found) if found.len() != self.bytes.len() && bundle.is_none() => Found::Size,
            Some(found) if found != self.bytes => Found::Bytes(found),
            _ if labelled.has_looked_ahead()
                && draft::size(&mut self.tools.solver, bundle, &pieces, lists_pool, &labelled) != self.bytes.len() =>
            {
                Found::Size
            }
            _ => Found::Exact,
        }
    }

    fn solve(&mut self, units: &[UnitId], pieces: &[Piece], around: &Labelled) -> Option<Vec<u8>> {
        let model = self.model();
        units.iter().find_map(|&unit| {
            let written = place::read(&mut self.tools.solver, model, unit, pieces).ok()?;
            let solution = self.tools.solver.solve(&Job { here: self.reader.scene(0).here, ..written.job }, around)?;
            // A listed pool must not grow.
            let is_listed =
                |(pool, index, _): &(StoreId, usize, _)| *index < self.tools.solver.pools[pool.index()].len();
            solution.entries.iter().all(is_listed).then_some(solution.bytes)
        })
    }

    /// When the assembler finds no way, tells it all that the pools hold, and then every bit.
    fn spell_out(&mut self, lines: &mut Lines<'d>) -> bool {
        if self.show_all(lines, |_| true) {
            return true;
        }
        let mut is_new = false;
        for (listed, op) in lines.list.iter_mut().filter_map(|listed| listed.op.map(|op| (listed, op))) {
            let width = op.line.bits.width();
            listed.pins.retain(|pin| {
                pin.starts_with("slot=") || pin.starts_with(SIZE_PIN) || pin.starts_with(&format!("0-{}=", width - 1))
            });
            is_new |= listed.pin(&format!("0-{}", width - 1), op.bits);
        }
        is_new
    }

    /// Annotates the first kind of difference between the record and `found`. Says whether that added anything.
    fn mend(&mut self, lines: &mut Lines<'d>, found: &[u8]) -> bool {
        let (model, reader) = (self.model(), self.reader);
        let mut other = reader.with_code(found);
        let is_same_unit =
            matches!(self.tools.read_at(&mut other, 0).state, State::Decoded(unit, _) if unit == self.unit);
        self.tools.traces().into_iter().for_each(|(traces, _)| traces.forget());
        if !is_same_unit {
            return false;
        }
        let differs = |store: StoreId| other.entries(store) != reader.entries(store);
        let difference = |op: &Op| {
            other.entries(op.line.store).get(op.index as usize).map_or(0, |&entry| op.line.bits.gather(entry) ^ op.bits)
        };
        if self.show_all(lines, |line| line.pool.is_some_and(differs))
            || self.show_all(lines, |line| line.op.as_ref().is_some_and(|op| difference(op) != 0))
        {
            return true;
        }
        let mut is_new = false;
        for (listed, op) in lines.list.iter_mut().filter_map(|listed| listed.op.map(|op| (listed, op))) {
            self.tools.pins.settle(reader, &op, difference(&op), |pin| {
                is_new |= listed.add_pin(&pin.name, pin.bits.gather(op.bits));
                listed.pinned |= op.line.bits.scatter(pin.bits.mask());
                listed.has_other_pin |= !pin.reads_back || !pin.is_unique && listed.is_whole();
            });
        }
        is_new
            || model[self.unit].is_bundle
                && (self.pin_slots(&mut lines.list[0], &other) || self.pin_image(&mut lines.list[0], found))
    }

    /// Pins what differs in the slots that have no line.
    fn pin_slots(&mut self, opening: &mut Listed, other: &Reader) -> bool {
        let (model, mut is_new) = (self.model(), false);
        for &store in model[self.unit].stores.iter().filter(|&&store| model[store].role == Role::Data) {
            for (&entry, index) in self.reader.entries(store).iter().zip(0..) {
                let differing = other
                    .entries(store)
                    .get(index as usize)
                    .map_or(ones(model.terms[store].width), |found| found ^ entry);
                let name = model[store].entry_name(index);
                let whole = self.reader.parts().find(|part| part.line.store == store && part.index == index);
                let has_fields =
                    |whole: &Op| differing != ones(model.terms[store].width) && self.reader.fields(whole).len() > 1;
                match whole.filter(has_fields) {
                    Some(whole) => {
                        self.tools.pins.settle(self.reader, &whole, differing, |pin| {
                            is_new |= opening.pin(&format!("{name}.{}", pin.name), pin.bits.gather(whole.bits));
                        });
                    }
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
            for run in pins::hull(wanted ^ image::read(found, start, width)).runs() {
                let (low, high) = (start + run.low, start + run.high());
                is_new |= opening
                    .pin(&if low == high { low.to_string() } else { format!("{low}-{high}") }, run.gather(wanted));
            }
        }
        is_new
    }
}

/// The directive that lists `entries` of a pool.
pub fn pool_line(model: &Model, pool: StoreId, entries: &[u128]) -> String {
    let digits = model.terms[pool].width.div_ceil(4);
    let mut printer =
        Printer { line: String::with_capacity(16 + entries.len() * (4 + digits as usize)), targets: Vec::new() };
    printer.line.extend([".", &model[pool].about.name, " "]);
    for (at, &entry) in entries.iter().enumerate() {
        printer.line.push_str(if at == 0 { "" } else { ", " });
        printer.number(
            entry as i128,
            true,
            Style::Integer { radix: 16, prefix: true, upper: false, plus: false, digits },
        );
    }
    printer.line
}
