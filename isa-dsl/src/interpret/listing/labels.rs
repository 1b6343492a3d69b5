//! Finds the addresses that branches lead to, and names them.

use std::collections::BTreeMap;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::memo::Memo;
use super::{Section, Tools};
use crate::Description;
use crate::interpret::solver::{Surroundings, tokens};
use crate::interpret::{Fault, Program, Reader, Record, State};
use crate::model::Model;
use crate::term::{Namer, Naming, Printer, Reads, Scene, Style, SymbolId, Target};

/// A stretch ends at the first chance after so many bytes.
pub const STRETCH_BYTES: usize = 16 << 10;

/// What a record is, as far as the listing of the next depends on it.
#[derive(Clone, Copy)]
enum Fill {
    Word,
    Bundle,
    Padding,
    Other,
}

impl Fill {
    fn of(model: &Model, record: &Record) -> Self {
        match record.state {
            State::Decoded(unit, _) if model[unit].is_bundle => Self::Bundle,
            State::Decoded(..) => Self::Word,
            State::Undecoded(Fault::Padding) => Self::Padding,
            State::Undecoded(_) => Self::Other,
        }
    }
}

/// A set of offsets in the code, its end included.
struct Offsets(Vec<u64>);

impl Offsets {
    fn new(size: usize) -> Self {
        Self(vec![0; size / 64 + 1])
    }

    fn add(&mut self, offset: usize) {
        self.0[offset / 64] |= 1 << (offset % 64);
    }

    fn has(&self, offset: usize) -> bool {
        self.0.get(offset / 64).is_some_and(|bits| bits >> (offset % 64) & 1 == 1)
    }
}

/// The labels of a listing.
pub struct Labels<'a> {
    program: &'a Program,
    big_endian: bool,
    labelled: Offsets,
    /// A label without a name of its own is this prefix and its address in units, in hex or not.
    prefix: String,
    /// The description's prefix that it is made from.
    first_prefix: Option<SymbolId>,
    unit: u64,
    is_hex: bool,
    /// A target is written with the first name of its offset.
    names: BTreeMap<usize, Vec<String>>,
    offsets: FxHashMap<String, usize>,
}

impl<'a> Labels<'a> {
    /// Reads all the code once. Gives its labels, and stretches of it that can be listed on their own; at least one.
    pub fn sweep(description: &Description, section: &Section<'a>, tools: &mut Tools) -> (Self, Vec<Range<usize>>) {
        let program = section.program;
        let (model, size) = (&description.model, program.code.len());
        let (labelled, names, offsets) = (Offsets::new(size), BTreeMap::new(), FxHashMap::default());
        let (big_endian, prefix) = (model.big_endian, "L".to_owned());
        let mut labels =
            Self { program, big_endian, labelled, prefix, first_prefix: None, unit: 0, is_hex: false, names, offsets };
        let (mut reader, mut printer) = (Reader::new(description, program), Printer::default());
        let (mut starts, mut stretches, mut cut) = (Offsets::new(size), Vec::new(), 0);
        // A word that comes again adds no label, unless that depends on where it stands.
        let (mut offset, mut seen, mut last) = (0, Memo::new(model, &program.code), Fill::Other);
        while offset < size {
            starts.add(offset);
            let (size, fill) =
                seen.word_at(offset, &program.marks).map(|(size, _)| (size, Fill::Word)).unwrap_or_else(|| {
                    let record = tools.read_at(&mut reader, offset);
                    if seen.bundle(&record).is_none() {
                        let is_traced = labels.add_record(description, &reader, &record, tools, &mut printer);
                        if !reader.read_place() {
                            seen.insert(&record, "", !is_traced);
                        }
                    }
                    (record.size, Fill::of(model, &record))
                });
            let is_joined = matches!((last, fill), (Fill::Padding, Fill::Padding) | (Fill::Bundle, Fill::Word));
            if offset - cut >= STRETCH_BYTES && !is_joined {
                stretches.push(std::mem::replace(&mut cut, offset)..offset);
            }
            (offset, last) = (offset + size, fill);
        }
        stretches.push(cut..size);
        starts.add(size);
        labels.unit = labels.unit.max(1);
        labels.labelled.0.iter_mut().zip(&starts.0).for_each(|(labelled, starts)| *labelled &= starts);
        for &(address, ref name) in &section.names {
            if let Some(offset) = labels.offset(address.into()).filter(|&offset| starts.has(offset)) {
                labels.add_name(offset, name);
            }
        }
        (labels, stretches)
    }

    /// Adds the targets of a record, and says whether traces have found them.
    #[inline]
    fn add_record(
        &mut self,
        description: &Description,
        reader: &Reader,
        record: &Record,
        tools: &mut Tools,
        printer: &mut Printer,
    ) -> bool {
        let (model, &State::Decoded(unit, layout)) = (&description.model, &record.state) else { return false };
        if let Some((traces, lowering)) = tools.traces()
            && traces.begin(lowering, unit, layout)
        {
            traces.find_targets(lowering, reader, printer, |number, is_printed, printer| {
                let op = || reader.lines().nth(number.checked_sub(model[unit].is_bundle.into())?);
                if is_printed || reader.print_line(op().as_ref(), printer).is_some() {
                    self.add_targets(description, printer);
                }
            });
            return true;
        }
        let opening = model[model[unit].format].text.filter(|_| model[unit].is_bundle);
        if opening.is_some_and(|text| model.terms.text_facts(text).reads.any(Reads::LABEL))
            && reader.print_opening(printer).is_some()
        {
            self.add_targets(description, printer);
        }
        for op in reader.ops() {
            if reader.may_have_target(&op, printer) && reader.print(&op, printer).is_some() {
                self.add_targets(description, printer);
            }
        }
        false
    }

    fn offset(&self, address: i128) -> Option<usize> {
        usize::try_from(address.checked_sub(self.program.address.into())?)
            .ok()
            .filter(|&offset| offset <= self.program.code.len())
    }

    fn add_targets(&mut self, description: &Description, printer: &Printer) {
        for target in &printer.targets {
            if self.unit == 0 {
                (self.unit, self.is_hex) =
                    (target.label.unit.into(), printer.line[target.place.clone()].contains("0x"));
                (self.prefix, self.first_prefix) =
                    (target.label.name_prefix(&description.model.terms).to_owned(), Some(target.label.prefix));
            }
            // An address that the first unit does not divide would share its name with another.
            if let Some(offset) = self.offset(target.address).filter(|_| target.address % i128::from(self.unit) == 0) {
                self.labelled.add(offset);
            }
        }
    }

    fn add_name(&mut self, offset: usize, wanted: &str) {
        let allowed = |each: char| if each.is_ascii() && tokens::is_name(each as u8) { each } else { '_' };
        let mut name: String = wanted.chars().map(allowed).collect();
        if tokens::name(&name, 0).is_none() || name.starts_with('.') {
            name.insert(0, '_');
        }
        if self.offsets.contains_key(&name) || self.numbered(&name).is_some() {
            name = format!("{name}_{offset:x}");
        }
        while self.offsets.contains_key(&name) {
            name.push('_');
        }
        self.labelled.add(offset);
        self.offsets.insert(name.clone(), offset);
        self.names.entry(offset).or_default().push(name);
    }

    /// The address that `name` would be the label of, if it had no name of its own.
    fn numbered(&self, name: &str) -> Option<u64> {
        u64::from_str_radix(name.strip_prefix(&self.prefix)?, if self.is_hex { 16 } else { 10 })
            .ok()?
            .checked_mul(self.unit)
    }

    /// The address and name of each label that was given a name.
    pub fn given(self) -> impl Iterator<Item = (u64, String)> {
        let address = move |offset: usize| self.program.address.wrapping_add(offset as u64);
        self.names.into_iter().map(move |(offset, mut names)| (address(offset), names.swap_remove(0)))
    }

    /// Whether a label stands at `offset`.
    pub fn has(&self, offset: usize) -> bool {
        self.labelled.has(offset)
    }

    /// The name of the label at `offset`.
    pub fn name(&self, offset: usize) -> String {
        let mut printer = Printer { line: String::with_capacity(self.prefix.len() + 20), targets: Vec::new() };
        self.print_name(offset, &mut printer);
        printer.line
    }

    /// Adds [`Self::name`] to the line, and says whether that was given to it.
    fn print_name(&self, offset: usize, printer: &mut Printer) -> bool {
        if let Some(names) = self.names.get(&offset) {
            printer.line.push_str(&names[0]);
            return true;
        }
        let (number, radix) =
            (self.program.address.wrapping_add(offset as u64) / self.unit, if self.is_hex { 16 } else { 10 });
        let style = Style::Integer { radix, prefix: false, upper: false, plus: false, digits: 1 };
        printer.line.push_str(&self.prefix);
        printer.number(number.into(), true, style);
        false
    }

    /// The names that `offset` has besides [`Self::name`].
    pub fn aliases(&self, offset: usize) -> &[String] {
        self.names.get(&offset).map_or(&[], |names| &names[1..])
    }

    /// Puts names in the place of the addresses that have a label, and a sign in the others that look like names.
    pub fn apply(&self, printer: &mut Printer) {
        while let Some(target) = printer.targets.pop() {
            self.rewrite(printer, &target);
        }
    }

    fn rewrite(&self, printer: &mut Printer, target: &Target) -> Naming {
        let Some(offset) = self.offset(target.address).filter(|&offset| self.has(offset)) else {
            printer.mark_as_address(target);
            return Naming::Address;
        };
        let rest = printer.line[target.place.end..].to_owned();
        printer.line.truncate(target.place.start);
        let is_counted = !self.print_name(offset, printer) && self.first_prefix == Some(target.label.prefix);
        printer.line.push_str(&rest);
        if is_counted { Naming::Counted } else { Naming::Given }
    }
}

impl Namer for Labels<'_> {
    fn name_target(&self, printer: &mut Printer) -> Naming {
        printer.targets.pop().map_or(Naming::Address, |target| self.rewrite(printer, &target))
    }
}

impl Surroundings for Labels<'_> {
    fn label(&self, name: &str) -> Option<u64> {
        let numbered =
            || self.offset(self.numbered(name)?.into()).filter(|&offset| self.has(offset) && self.name(offset) == name);
        Some(self.program.address.wrapping_add(self.offsets.get(name).copied().or_else(numbered)? as u64))
    }

    fn code(&self, address: i128) -> Option<i128> {
        Scene::of_code(&self.program.code, self.program.address, self.big_endian).code_at(address)
    }
}
