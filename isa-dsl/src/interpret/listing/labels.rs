//! Finds the addresses that branches lead to, and names them.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::memo::Memo;
use crate::interpret::solver::{Surroundings, tokens};
use crate::interpret::{Program, Reader, State};
use crate::term::{Printer, Reads, Scene};
use crate::{Description, ListingOptions};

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
    scene: Scene<'a>,
    labelled: Offsets,
    /// A label without a name of its own is this prefix and its address in units, in hex or not.
    prefix: String,
    unit: u64,
    is_hex: bool,
    names: BTreeMap<usize, String>,
    offsets: FxHashMap<String, usize>,
}

impl<'a> Labels<'a> {
    pub fn new(description: &Description, program: &'a Program, options: &ListingOptions) -> Self {
        let (model, size) = (&description.model, program.code.len());
        let scene =
            Scene { code: &program.code, origin: program.address, big_endian: model.big_endian, ..Scene::EMPTY };
        let (labelled, names, offsets) = (Offsets::new(size), BTreeMap::new(), FxHashMap::default());
        let mut labels = Self { scene, labelled, prefix: "L".to_owned(), unit: 0, is_hex: false, names, offsets };
        let has_labels =
            |text: Option<_>| text.is_some_and(|text| model.terms.text_facts(text).reads.any(Reads::LABEL));
        let (mut starts, mut reader, mut printer) =
            (Offsets::new(size), Reader::new(description, program), Printer::default());
        let units = model.code.iter().map(|&unit| &model[unit]);
        let mut texts = units.flat_map(|unit| unit.lines.iter().map(|line| line.text).chain([model[unit.format].text]));
        let is_needed = texts.any(has_labels) || !options.names.is_empty();
        let (mut offset, mut without_targets) = (0, Memo::new(model));
        while is_needed && offset < size {
            starts.add(offset);
            if let Some((size, ())) = without_targets.get(&program.code[offset..]) {
                offset += size;
                continue;
            }
            let (record, mut has_targets) = (reader.read_at(offset), false);
            if reader.print_opening(&mut printer).is_some() {
                labels.add_targets(description, &printer);
            }
            for op in reader.ops().filter(|op| has_labels(reader.text_of(op))) {
                has_targets = true;
                if reader.print(&op, &mut printer).is_some() {
                    labels.add_targets(description, &printer);
                }
            }
            if !has_targets && matches!(record.state, State::Decoded(..)) {
                without_targets.insert(&program.code[offset..][..record.size], ());
            }
            offset += record.size;
        }
        starts.add(size);
        labels.unit = labels.unit.max(1);
        labels.labelled.0.iter_mut().zip(&starts.0).for_each(|(labelled, starts)| *labelled &= starts);
        for (&address, name) in &options.names {
            if let Some(offset) = labels.offset(address.into()).filter(|&offset| starts.has(offset)) {
                labels.add_name(offset, name);
            }
        }
        labels
    }

    fn offset(&self, address: i128) -> Option<usize> {
        usize::try_from(address.checked_sub(self.scene.origin.into())?)
            .ok()
            .filter(|&offset| offset <= self.scene.code.len())
    }

    fn add_targets(&mut self, description: &Description, printer: &Printer) {
        for target in &printer.targets {
            if self.unit == 0 {
                let prefix = &description.model.terms[target.prefix];
                (self.unit, self.is_hex) = (target.unit.into(), printer.line[target.place.clone()].contains("0x"));
                self.prefix = if prefix.is_empty() { "L" } else { prefix }.to_owned();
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
        self.names.insert(offset, name);
    }

    /// The address that `name` would be the label of, if it had no name of its own.
    fn numbered(&self, name: &str) -> Option<u64> {
        u64::from_str_radix(name.strip_prefix(&self.prefix)?, if self.is_hex { 16 } else { 10 })
            .ok()?
            .checked_mul(self.unit)
    }

    /// The address and name of each label that was given a name.
    pub fn given(self) -> impl Iterator<Item = (u64, String)> {
        self.names.into_iter().map(move |(offset, name)| (self.scene.origin.wrapping_add(offset as u64), name))
    }

    /// Whether a label stands at `offset`.
    pub fn has(&self, offset: usize) -> bool {
        self.labelled.has(offset)
    }

    /// The name of the label at `offset`.
    pub fn name(&self, offset: usize) -> String {
        let number = self.scene.origin.wrapping_add(offset as u64) / self.unit;
        match self.names.get(&offset) {
            Some(name) => name.clone(),
            None if self.is_hex => format!("{}{number:x}", self.prefix),
            None => format!("{}{number}", self.prefix),
        }
    }

    /// Puts names in the place of the addresses that have a label.
    pub fn apply(&self, printer: &mut Printer) {
        for target in printer.targets.iter().rev() {
            if let Some(offset) = self.offset(target.address).filter(|&offset| self.has(offset)) {
                printer.line.replace_range(target.place.clone(), &self.name(offset));
            }
        }
    }
}

impl Surroundings for Labels<'_> {
    fn label(&self, name: &str) -> Option<u64> {
        let numbered =
            || self.offset(self.numbered(name)?.into()).filter(|&offset| self.has(offset) && self.name(offset) == name);
        Some(self.scene.origin.wrapping_add(self.offsets.get(name).copied().or_else(numbered)? as u64))
    }

    fn code(&self, address: i128) -> Option<i128> {
        self.scene.code_at(address)
    }
}
