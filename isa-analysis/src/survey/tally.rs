//! Walks over code and counts.

use isa_dsl::interpret::{Fault, Op, Reader, State};
use isa_dsl::limits::PARAMETERS;
use isa_dsl::model::{Format, FormatId, Kind, Line, Model, Role, Typed, UnitId, Word};
use isa_dsl::term::{Printer, Scene, Term, Text};
use isa_dsl::{Description, Program};
use rustc_hash::FxHashMap;

use super::findings::{Findings, Oddity, Spot};
use super::holes::Holes;
use super::plan::Plans;

/// Progress is told once in so many bytes.
const STRIDE: usize = 1 << 16;
/// The most mnemonics that come from texts, rather than from rows, and are told apart.
const MOST_NAMES: usize = 1 << 12;

/// Most formats have no more arguments than this.
const FEW_ARGS: usize = 4;

/// An opcode, or another word in which something can be found.
pub struct Label {
    pub name: String,
    /// The enum and its row, for an opcode that has one.
    pub row: Option<(FormatId, usize)>,
    /// How often it was an instruction.
    pub count: u64,
}

/// A word of a unit that needs a look.
#[derive(Clone, Copy)]
struct Watched<'a> {
    line: &'a Line,
    /// Its label, unless that depends on its bits.
    label: Option<usize>,
    /// The label of an unknown opcode in it.
    place: usize,
}

/// The counts so far.
pub struct Tally<'a> {
    description: &'a Description,
    model: &'a Model,
    pub plans: &'a Plans<'a>,
    /// By unit: its own label, and its words.
    watched: Vec<(usize, Vec<Watched<'a>>)>,
    /// By format: the label of its first row.
    first_label: Vec<usize>,
    label_ids: FxHashMap<String, usize>,
    /// What the operands of an unknown opcode are said to occur in.
    unknown_label: usize,
    spot: Spot,
    printer: Printer,
    /// Whether the word at hand is an instruction. Other words need no text, and their tables are not asked.
    is_instruction: bool,
    /// The partial tables that have no row for the word at hand.
    misses: Vec<(FormatId, usize, i128)>,
    pub labels: Vec<Label>,
    pub holes: FxHashMap<FormatId, Holes<'a>>,
    pub findings: Findings,
    pub files: Vec<String>,
    pub bytes: u64,
    pub decoded_bytes: u64,
    pub padding_bytes: u64,
    pub unknown_instructions: u64,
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
            is_instruction: false,
            misses: Vec::new(),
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

    fn label(&mut self, name: &str) -> usize {
        let name =
            if self.label_ids.len() < MOST_NAMES || self.label_ids.contains_key(name) { name } else { "(others)" };
        if let Some(&label) = self.label_ids.get(name) {
            return label;
        }
        self.labels.push(Label { name: name.to_owned(), row: None, count: 0 });
        self.label_ids.insert(name.to_owned(), self.labels.len() - 1);
        self.labels.len() - 1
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
            while let Some(record) = reader.next() {
                self.spot.offset = start + record.offset;
                if record.offset >= due {
                    due += STRIDE;
                    progress(self.spot.offset as u64);
                }
                let bytes = &code[record.offset..];
                match record.state {
                    State::Decoded(unit, layout) => {
                        self.decoded_bytes += record.size as u64;
                        self.unit(&reader, unit, layout, bytes);
                    }
                    State::Undecoded(Fault::Padding | Fault::Data) => self.padding_bytes += record.size as u64,
                    State::Undecoded(fault) => {
                        if fault == Fault::Unknown {
                            self.unknown_word(&reader, &bytes[..record.size]);
                        }
                        self.findings.add_fault(fault, self.spot, record.size);
                    }
                }
            }
            start += code.len();
        }
        self.bytes += start as u64;
    }

    fn pools(&mut self, reader: &Reader) {
        self.is_instruction = false;
        for (id, pool) in self.model.pools() {
            let Some(word) = pool.entry.word() else { continue };
            self.spot.label = self.label(&pool.about.name);
            for index in 0..reader.entries(id).len() as u32 {
                self.inspect_word(word, &[], &reader.scene(index));
            }
        }
    }

    /// A word of the stream that no row takes belongs to the first opcode table of its size.
    fn unknown_word(&mut self, reader: &Reader, bytes: &[u8]) {
        let model = self.model;
        let is_table =
            |id: &&UnitId| model[**id].granule == bytes.len() && model[model[**id].format].kind == Kind::Opcodes;
        let Some(&unit) = model.code.iter().find(is_table) else { return };
        self.spot.label = self.watched[unit.index()].0;
        let scene = reader.scene(0);
        self.enter(&model[unit].lines[0].word, &[], &scene, |this, args| {
            args[0] = crate::bundle::element_bits(bytes, 0, 8 * bytes.len() as u32, model.big_endian) as i128;
            this.unknown_opcode(model[unit].format, args, &scene);
        });
    }

    fn unknown_opcode(&mut self, table: FormatId, args: &[i128], scene: &Scene) {
        self.unknown_instructions += 1;
        let holes = self.holes.entry(table).or_insert_with(|| Holes::new(self.description, table));
        match holes.find(args, scene) {
            Some(hole) => self.findings.add(Oddity::Opcode(table, hole), self.spot, 0),
            None => self.findings.unlisted += 1,
        }
        self.spot.label = self.unknown_label;
    }

    fn unit(&mut self, reader: &Reader, id: UnitId, layout: usize, bytes: &[u8]) {
        for unknown in &self.plans.pieces[id.index()][layout] {
            let bits = unknown.read(bytes, self.model.big_endian);
            if bits != 0 {
                self.spot.label = self.watched[id.index()].0;
                self.findings.add(Oddity::PieceBits(id, unknown.piece, unknown.line), self.spot, bits);
            }
        }
        for each in 0..self.watched[id.index()].1.len() {
            let watched = self.watched[id.index()].1[each];
            for (&entry, index) in reader.entries(watched.line.store).iter().zip(0..) {
                self.word(reader, watched, Op { line: watched.line, index, bits: watched.line.bits.gather(entry) });
            }
        }
    }

    fn word(&mut self, reader: &Reader, watched: Watched<'a>, op: Op<'a>) {
        let (word, scene) = (&op.line.word, &reader.scene(op.index));
        let format = &self.model[word.format];
        (self.spot.label, self.is_instruction) = (watched.place, op.line.role == Role::Op);
        self.enter(word, &[], scene, |this, args| {
            if !this.is_instruction {
                return this.inspect(word.format, args, scene, false);
            }
            if format.row.is_some() {
                if let Some(row) = this.opcode(word.format, args, scene) {
                    this.inspect_row(format, row, args, scene);
                }
                return;
            }
            match (format.mnemonic.as_ref().and_then(Typed::word), watched.label) {
                (Some(name), _) => {
                    _ = this.enter(name, args, scene, |this, args| this.opcode(name.format, args, scene))
                }
                (None, Some(label)) => this.count(label),
                (None, None) => {
                    let label = this.label(reader.mnemonic(&op).as_deref().unwrap_or(&format.about.name));
                    this.count(label);
                }
            }
            this.inspect(word.format, args, scene, true);
        });
        if !self.misses.is_empty() {
            self.judge_misses(reader, &op);
        }
    }

    fn count(&mut self, label: usize) {
        self.labels[label].count += 1;
        self.spot.label = label;
    }

    /// Counts an instruction whose opcode is a word of `table`, and gives its row.
    fn opcode(&mut self, table: FormatId, args: &[i128], scene: &Scene) -> Option<usize> {
        let row = self.named_row(&self.model[table], args, scene);
        match row {
            Some(row) => self.count(self.first_label[table.index()] + row),
            None => self.unknown_opcode(table, args, scene),
        }
        row
    }

    fn named_row(&self, format: &Format, args: &[i128], scene: &Scene) -> Option<usize> {
        let row = self.model.terms.eval(format.row?, args, scene)? as usize;
        (!format.variants[row].about.name.is_empty()).then_some(row)
    }

    /// Runs `step` with the arguments of `word`, which is written over `args`.
    #[inline]
    fn enter<T>(
        &mut self,
        word: &Word,
        args: &[i128],
        scene: &Scene,
        step: impl FnOnce(&mut Self, &mut [i128]) -> T,
    ) -> T {
        // Clearing room for all that a format may have would take a sixth of the time.
        let (mut few, mut all);
        let frame: &mut [i128] = if word.args.len() <= FEW_ARGS {
            few = [0; FEW_ARGS];
            &mut few
        } else {
            all = [0; PARAMETERS + 2];
            &mut all
        };
        for (slot, &arg) in frame.iter_mut().zip(&word.args) {
            *slot = self.model.terms.eval(arg, args, scene).unwrap_or(0);
        }
        step(self, frame)
    }

    fn inspect_word(&mut self, word: &Word, args: &[i128], scene: &Scene) {
        self.enter(word, args, scene, |this, args| this.inspect(word.format, args, scene, false));
    }

    fn inspect_row(&mut self, table: &Format, row: usize, args: &[i128], scene: &Scene) {
        let is_of_interest =
            |word: &&Word| self.model[word.format].row.is_some() || !self.plans[word.format].is_empty();
        if let Some(word) = table.variants[row].word.as_ref().filter(is_of_interest) {
            self.inspect_word(word, args, scene);
        }
    }

    /// Follows the plan of a format. With `is_counted`, its mnemonic has been seen to.
    fn inspect(&mut self, id: FormatId, args: &[i128], scene: &Scene, is_counted: bool) {
        let (model, plan) = (self.model, &self.plans[id]);
        if model[id].row.is_some() {
            return match self.named_row(&model[id], args, scene) {
                Some(row) => self.inspect_row(&model[id], row, args, scene),
                None => self.findings.add(Oddity::Value(id, None, args[0]), self.spot, 0),
            };
        }
        for (index, unknown) in plan.unknown.iter().enumerate() {
            let bits = args[0] as u128 & unknown.mask;
            if bits != 0 && unknown.condition.is_none_or(|condition| model.terms.holds(condition, args, scene)) {
                self.findings.add(Oddity::Bits(id, index), self.spot, bits);
            }
        }
        for (index, probe) in plan.probes.iter().enumerate().filter(|(_, probe)| !(is_counted && probe.is_opcode)) {
            let Some(value) = model.terms.eval(probe.word.bits(), args, scene) else { continue };
            let inner = &model[probe.word.format];
            let is_named = match &probe.named {
                Some(named) => named[value as usize],
                None if inner.row.is_none() => {
                    self.inspect_word(probe.word, args, scene);
                    true
                }
                None => self.enter(probe.word, args, scene, |this, args| {
                    this.named_row(inner, args, scene)
                        .inspect(|&row| this.inspect_row(inner, row, args, scene))
                        .is_some()
                }),
            };
            if !is_named {
                self.findings.add(Oddity::Value(id, Some(index), value), self.spot, 0);
            }
        }
        let tables = if self.is_instruction { &plan.tables[..] } else { &[] };
        for (index, partial) in tables.iter().enumerate().filter(|(_, partial)| !partial.is_optional.get()) {
            if let (None, Term::Row(_, key, _)) =
                (model.terms.eval(partial.table.row, args, scene), &model.terms[partial.table.row])
            {
                self.misses.extend(model.terms.eval(*key, args, scene).map(|key| (id, index, key)));
            }
        }
    }

    /// A table may lack rows by design. It is reported only while the words that it lacks have no text.
    fn judge_misses(&mut self, reader: &Reader, op: &Op) {
        let prints = op.line.text.is_none() || reader.print(op, &mut self.printer).is_some();
        for (format, table, key) in self.misses.drain(..) {
            if prints {
                self.plans[format].tables[table].is_optional.set(true);
            } else {
                self.findings.add(Oddity::Row(format, table, key), self.spot, 0);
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
