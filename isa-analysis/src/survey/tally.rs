//! Walks over code and counts.

use isa_dsl::interpret::{Fault, Op, Reader, State};
use isa_dsl::model::{Format, FormatId, Line, Model, Role, Typed, UnitId};
use isa_dsl::term::{Printer, Text};
use isa_dsl::{Description, Program};
use rustc_hash::FxHashMap;

use super::contrast::{Contrast, Owner};
use super::findings::{Findings, Oddity, Spot};
use super::holes::{Holes, Table};
use super::plan::Plans;
use super::samples::{Samples, Starts};

/// Progress is told once in so many bytes.
const STRIDE: usize = 1 << 16;
/// The most mnemonics that come from texts, rather than from rows, and are told apart.
const MOST_NAMES: usize = 1 << 12;

/// An opcode, or another word in which something can be found.
pub struct Label {
    pub name: String,
    /// The enum and its row, for an opcode that has one.
    pub row: Option<(FormatId, usize)>,
    /// How often it was an instruction.
    pub count: u64,
    /// Whether it occurred, if only as the prefix of an opcode in another table.
    pub is_seen: bool,
}

/// A word of a unit that needs a look.
#[derive(Clone, Copy)]
pub(super) struct Watched<'a> {
    line: &'a Line,
    /// Its label, unless that depends on its bits.
    pub label: Option<usize>,
    /// The label of an unknown opcode in it.
    pub place: usize,
}

/// The counts so far. This file walks over records, and `inspect.rs` looks into their words.
pub struct Tally<'a> {
    description: &'a Description,
    pub(super) model: &'a Model,
    pub(super) plans: &'a Plans<'a>,
    /// By unit: its own label, and its words.
    pub(super) watched: Vec<(usize, Vec<Watched<'a>>)>,
    /// By format: the label of its first row.
    pub(super) first_label: Vec<usize>,
    label_ids: FxHashMap<String, usize>,
    /// What the operands of an unknown opcode are said to occur in.
    pub(super) unknown_label: usize,
    pub(super) spot: Spot,
    pub(super) printer: Printer,
    pub(super) current: super::inspect::Current,
    pub(super) labels: Vec<Label>,
    /// The enums in which words had no row, or a reserved value.
    pub(super) holes: FxHashMap<FormatId, (Table<'a>, Holes)>,
    /// For an opcode table, a row of it, some bits and their unnamed value: whether that is likely another opcode.
    pub(super) verdicts: FxHashMap<(FormatId, usize, u128, u128), bool>,
    pub(super) findings: Findings,
    pub(super) samples: Samples,
    pub(super) contrast: Option<Contrast>,
    pub(super) files: Vec<String>,
    pub(super) bytes: u64,
    pub(super) decoded_bytes: u64,
    pub(super) padding_bytes: u64,
    pub(super) unknown_instructions: u64,
}

impl<'a> Tally<'a> {
    pub fn new(description: &'a Description, plans: &'a Plans<'a>) -> Self {
        let model = description.model();
        let (mut labels, mut first_label) = (Vec::new(), Vec::new());
        for (id, format) in model.formats() {
            first_label.push(labels.len());
            let rows = format.variants.iter().enumerate();
            labels.extend(rows.map(|(row, each)| Label {
                name: each.about.name.clone(),
                row: Some((id, row)),
                count: 0,
                is_seen: false,
            }));
        }
        let mut tally = Self {
            description,
            model,
            plans,
            watched: Vec::new(),
            first_label,
            label_ids: FxHashMap::default(),
            unknown_label: 0,
            spot: Spot::default(),
            printer: Printer::default(),
            current: Default::default(),
            verdicts: FxHashMap::default(),
            samples: Samples::default(),
            contrast: plans.compares.then(Contrast::default),
            labels,
            holes: FxHashMap::default(),
            findings: Findings::default(),
            files: Vec::new(),
            bytes: 0,
            decoded_bytes: 0,
            padding_bytes: 0,
            unknown_instructions: 0,
        };
        tally.unknown_label = tally.label("(unknown)");
        for unit in &model.units {
            let parts = unit
                .parts
                .iter()
                .filter(|part| model[part.word.format].row.is_some() || !plans[part.word.format].is_empty());
            let lines = unit.lines.iter().filter(|line| line.role == Role::Op).chain(parts);
            let words = lines.map(|line| tally.watch(line)).collect();
            let label = tally.label(&model[unit.format].about.name);
            tally.watched.push((label, words));
        }
        tally
    }

    fn watch(&mut self, line: &'a Line) -> Watched<'a> {
        let place = self.label(&line.name);
        let name = fixed_mnemonic(self.model, &self.model[line.word.format]);
        Watched {
            line,
            place,
            label: if line.role == Role::Op { name.map(|name| self.label(name)) } else { Some(place) },
        }
    }

    pub(super) fn label(&mut self, name: &str) -> usize {
        let name =
            if self.label_ids.len() < MOST_NAMES || self.label_ids.contains_key(name) { name } else { "(others)" };
        if let Some(&label) = self.label_ids.get(name) {
            return label;
        }
        self.labels.push(Label { name: name.to_owned(), row: None, count: 0, is_seen: false });
        self.label_ids.insert(name.to_owned(), self.labels.len() - 1);
        self.labels.len() - 1
    }

    /// Says that the files from here on are the second of two sets.
    pub fn begin_second_set(&mut self) {
        self.contrast.iter_mut().for_each(|contrast| contrast.second = Some(self.files.len()));
    }

    /// Counts one file. `progress` is told now and then how many bytes of its code are done.
    pub fn add(&mut self, name: String, sections: &[Program], progress: impl Fn(u64)) {
        self.spot.file = self.files.len();
        self.files.push(name);
        let mut start = 0;
        for section in sections {
            let (code, mut due) = (&section.code, 0);
            let mut reader = Reader::new(self.description, section);
            self.spot.offset = start;
            self.pools(&reader);
            let mut starts = Starts::new(section.address, code.len());
            while let Some(record) = reader.next() {
                self.spot.offset = start + record.offset;
                if record.offset >= due {
                    due += STRIDE;
                    progress(self.spot.offset as u64);
                }
                let bytes = &code[record.offset..];
                match record.state {
                    State::Decoded(unit, layout) => {
                        starts.add(record.offset);
                        self.decoded_bytes += record.size as u64;
                        self.unit(&reader, unit, layout, bytes);
                    }
                    State::Undecoded(Fault::Padding | Fault::Data) => self.padding_bytes += record.size as u64,
                    State::Undecoded(fault) => {
                        if fault == Fault::Unknown {
                            starts.add(record.offset);
                            self.unknown_word(&reader, &bytes[..record.size]);
                        }
                        self.findings.add_fault(fault, self.spot, record.size);
                    }
                }
            }
            self.samples.end_section(Some(starts));
            start += code.len();
        }
        self.bytes += start as u64;
    }

    fn pools(&mut self, reader: &Reader) {
        self.current.is_instruction = false;
        for (id, pool) in self.model.pools() {
            let Some(word) = pool.entry.word() else { continue };
            self.spot.label = self.label(&pool.about.name);
            for index in 0..reader.entries(id).len() as u32 {
                self.inspect_word(word, &[], &reader.scene(index));
            }
        }
        self.samples.end_section(None);
    }

    fn unit(&mut self, reader: &Reader, id: UnitId, layout: usize, bytes: &[u8]) {
        self.spot.label = self.watched[id.index()].0;
        for unknown in &self.plans.pieces[id.index()][layout] {
            let (line, word) =
                (Oddity::PieceBits(id, unknown.piece, unknown.line), unknown.read(bytes, self.model.big_endian));
            self.unknown_bits(line, unknown.mask, word, &reader.scene(0));
            if let Some(contrast) = &mut self.contrast {
                let owner = Owner::Piece(id, unknown.piece);
                let lines = &self.plans.pieces[id.index()][layout];
                if lines
                    .iter()
                    .find(|each| each.offset == unknown.offset)
                    .is_some_and(|first| first.line == unknown.line)
                {
                    contrast.word(owner, self.spot.file);
                }
                contrast.bits(owner, None, word & unknown.mask, self.spot.file);
            }
        }
        for each in 0..self.watched[id.index()].1.len() {
            let watched = self.watched[id.index()].1[each];
            for (&entry, index) in reader.entries(watched.line.store).iter().zip(0..) {
                self.word(reader, watched, Op { line: watched.line, index, bits: watched.line.bits.gather(entry) });
            }
        }
    }
}

/// The mnemonic of a plain format, if it is the same for all words.
fn fixed_mnemonic<'a>(model: &'a Model, format: &'a Format) -> Option<&'a str> {
    let terms = &model.terms;
    match (&format.mnemonic, format.text) {
        (Some(Typed::Text(text)), _) => terms.as_literal(*text),
        (Some(_), _) => None,
        (None, None) => Some(&format.about.name),
        (None, Some(text)) => match &terms[text] {
            Text::Sequence(parts) => Some(terms.as_literal(*parts.first()?)?.trim_start().split_once(' ')?.0),
            _ => terms.as_literal(text)?.split_whitespace().next(),
        },
    }
}
