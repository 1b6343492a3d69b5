//! Looks into one word for a survey: its opcode, its unnamed values and its unknown bits.

use isa_dsl::interpret::{Op, Reader};
use isa_dsl::limits::PARAMETERS;
use isa_dsl::model::{Content, Format, FormatId, Kind, Role, Typed, UnitId, Word};
use isa_dsl::term::{Scene, Term};

use super::contrast::{Feature, Owner};
use super::findings::Oddity;
use super::holes::{self, Holes, Table, Wider};
use super::tally::{Tally, Watched};

/// Most formats have no more arguments than this.
const FEW_ARGS: usize = 4;
/// The most reserved values for which it is worked out whether they are opcodes.
const MOST_VERDICTS: usize = 1 << 12;

/// What has been learnt of the word at hand.
#[derive(Default)]
pub struct Current {
    /// Whether it is an instruction. Other words need no text, and their tables are not asked.
    pub is_instruction: bool,
    /// The label that it counts under, unless an opcode table within it has a say.
    opcode: Option<usize>,
    /// The format that lays out its operands, and their word.
    layout: Option<(FormatId, u128)>,
    /// The partial tables that have no row for it.
    misses: Vec<(FormatId, usize, i128)>,
}

/// The row of an opcode table that a word is.
#[derive(Clone, Copy)]
struct Host<'h> {
    table: FormatId,
    row: usize,
    /// The table's arguments.
    args: &'h [i128],
}

impl<'a> Tally<'a> {
    /// A word of the stream that no row takes belongs to the first opcode table of its size, unless a rule of any
    /// such table's rows refuses it.
    pub(super) fn unknown_word(&mut self, reader: &Reader, bytes: &[u8]) {
        let (model, scene) = (self.model, reader.scene(0));
        let is_table = |id: &&UnitId| {
            model[**id].sizes().any(|size| size == bytes.len()) && model[model[**id].format].kind == Kind::Opcodes
        };
        let Some(&first) = model.code.iter().find(is_table) else { return };
        let mut with_word = |unit: UnitId, step: fn(&mut Self, FormatId, &[i128], &Scene) -> bool| {
            self.spot.label = self.watched[unit.index()].0;
            self.enter(&model[unit].lines[0].word, &[], &scene, |this, args| {
                args[0] =
                    crate::bundle::element_bits(bytes, 0, model[model[unit].format].width, model.big_endian) as i128;
                step(this, model[unit].format, args, &scene)
            })
        };
        if !model.code.iter().filter(is_table).any(|&unit| with_word(unit, Self::is_refused)) {
            with_word(first, |this, table, args, _| {
                this.unknown_opcode(table, args);
                true
            });
        }
    }

    fn table(&mut self, id: FormatId) -> &mut (Table<'a>, Holes) {
        self.holes.entry(id).or_insert_with(|| (Table::new(self.model, id), Holes::default()))
    }

    /// Whether the word fits a row of `table` but for a `where` line, and is counted as such.
    fn is_refused(&mut self, table: FormatId, args: &[i128], scene: &Scene) -> bool {
        let found = holes::refusal(self.model, &self.table(table).0, args, scene);
        found.inspect(|&(row, rule)| self.findings.add(Oddity::Refused(table, row, rule), self.spot, 0)).is_some()
    }

    fn unknown_opcode(&mut self, table: FormatId, args: &[i128]) {
        self.unknown_instructions += 1;
        let spot = self.spot;
        let (table, holes) = self.table(table);
        holes.add(table, None, args, spot);
        self.contrast.iter_mut().for_each(|contrast| contrast.word(Owner::Instruction, spot.file));
    }

    pub(super) fn word(&mut self, reader: &Reader, watched: Watched<'a>, op: Op<'a>) {
        let (word, scene) = (&op.line.word, &reader.scene(op.index));
        let format = &self.model[word.format];
        (self.spot.label, self.current.is_instruction) = (watched.place, op.line.role == Role::Op);
        if !self.current.is_instruction {
            return self.inspect_word(word, &[], scene);
        }
        self.enter(word, &[], scene, |this, args| {
            if format.row.is_some() {
                return this.opcode(word.format, args, scene);
            }
            this.current.layout = Some((word.format, op.bits));
            match (format.mnemonic.as_ref().and_then(Typed::word), watched.label) {
                // The format's plan comes to an opcode table.
                (Some(name), _) if this.model[name.format].kind == Kind::Opcodes => {}
                (Some(name), _) => this.enter(name, args, scene, |this, args| this.opcode(name.format, args, scene)),
                (None, _) if this.has_table(word.format, args, scene) => {}
                (None, Some(label)) => this.count_as(label),
                (None, None) => {
                    let label = this.label(reader.mnemonic(&op).as_deref().unwrap_or(&format.about.name));
                    this.count_as(label);
                }
            }
            this.inspect(word.format, args, scene, None, true);
        });
        self.count();
        if let Some((format, bits)) = self.current.layout.take() {
            self.samples.end_instruction(format, bits);
        }
        if !self.current.misses.is_empty() {
            self.judge_misses(reader, &op);
        }
    }

    /// Whether a field of the word is an opcode table.
    fn has_table(&self, format: FormatId, args: &[i128], scene: &Scene) -> bool {
        let tables =
            self.plans[format].probes.iter().take_while(|probe| self.model[probe.word.format].kind == Kind::Opcodes);
        tables.into_iter().any(|probe| self.model.terms.eval(probe.word.bits(), args, scene).is_some())
    }

    fn count_as(&mut self, label: usize) {
        self.labels[label].is_seen = true;
        (self.current.opcode, self.spot.label) = (Some(label), label);
    }

    /// Counts the instruction at hand, unless that is done.
    fn count(&mut self) {
        let Some(label) = self.current.opcode.take() else { return };
        self.labels[label].count += 1;
        if let Some(contrast) = &mut self.contrast {
            contrast.word(Owner::Instruction, self.spot.file);
            contrast.add(Owner::Instruction, Feature::Opcode(label), self.spot.file, 1);
        }
    }

    /// Looks into an instruction whose opcode is a word of `table`. Where tables lie within one another, the
    /// innermost names it; tables side by side are an instruction each.
    fn opcode(&mut self, table: FormatId, args: &[i128], scene: &Scene) {
        self.current.opcode = None;
        let Some(row) = self.named_row(&self.model[table], args, scene) else {
            if !self.is_refused(table, args, scene) {
                self.unknown_opcode(table, args);
            }
            self.spot.label = self.unknown_label;
            return;
        };
        self.count_as(self.first_label[table.index()] + row);
        if let Some(word) = &self.model[table].variants[row].word {
            self.current.layout = Some((word.format, args[0] as u128));
            self.inspect_row(Host { table, row, args }, scene);
            self.count();
        }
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

    pub(super) fn inspect_word(&mut self, word: &Word, args: &[i128], scene: &Scene) {
        self.enter(word, args, scene, |this, args| this.inspect(word.format, args, scene, None, false));
    }

    fn inspect_row(&mut self, host: Host, scene: &Scene) {
        let word = self.model[host.table].variants[host.row].word.as_ref();
        if let Some(word) = word.filter(|word| !self.plans[word.format].is_empty()) {
            self.enter(word, host.args, scene, |this, args| this.inspect(word.format, args, scene, Some(host), false));
        }
    }

    /// Follows the plan of a format. With `is_named`, its mnemonic has been seen to.
    fn inspect(&mut self, id: FormatId, args: &[i128], scene: &Scene, host: Option<Host>, is_named: bool) {
        let (model, plan) = (self.model, &self.plans[id]);
        if model[id].row.is_some() {
            return match self.named_row(&model[id], args, scene) {
                Some(row) => self.inspect_row(Host { table: id, row, args }, scene),
                None => self.findings.add(Oddity::Value(id, None, args[0]), self.spot, 0),
            };
        }
        let place = self.spot.label;
        for (index, probe) in plan.probes.iter().enumerate().filter(|(_, probe)| !(is_named && probe.is_mnemonic)) {
            let Some(value) = model.terms.eval(probe.word.bits(), args, scene) else { continue };
            let (table, inner) = (probe.word.format, &model[probe.word.format]);
            let is_named = match &probe.named {
                Some(named) => named[value as usize],
                None => self.enter(probe.word, args, scene, |this, args| {
                    if inner.row.is_none() {
                        this.inspect(table, args, scene, None, false);
                    } else if inner.kind == Kind::Opcodes && this.current.is_instruction {
                        this.spot.label = place;
                        this.opcode(table, args, scene);
                    } else {
                        let Some(row) = this.named_row(inner, args, scene) else { return false };
                        this.inspect_row(Host { table, row, args }, scene);
                    }
                    true
                }),
            };
            if !is_named {
                self.findings.add(Oddity::Value(id, Some(index), value), self.spot, 0);
                host.filter(|_| self.current.is_instruction).inspect(|&host| self.reserved_value(host, probe.mask));
            }
        }
        let (word, mut unknown) = (args[0] as u128, 0);
        let opcode = host.map_or(0, |host| model[host.table].variants[host.row].tested);
        for (index, line) in plan.unknown.iter().enumerate() {
            let mask = line.mask_in(model, args, scene, opcode);
            self.unknown_bits(Oddity::Bits(id, index, mask), mask, word, scene);
            unknown |= mask;
        }
        if plan.is_compared {
            self.compare(id, args, scene, unknown);
        }
        let tables = if self.current.is_instruction { &plan.tables[..] } else { &[] };
        for (index, partial) in tables.iter().enumerate().filter(|(_, partial)| !partial.is_optional.get()) {
            if let (None, Term::Row(_, key, _)) =
                (model.terms.eval(partial.table.row, args, scene), &model.terms[partial.table.row])
            {
                self.current.misses.extend(model.terms.eval(*key, args, scene).map(|key| (id, index, key)));
            }
        }
    }

    /// Counts a word in which `line` leaves the bits `mask` unknown.
    pub(super) fn unknown_bits(&mut self, line: Oddity, mask: u128, word: u128, scene: &Scene) {
        if word & mask != 0 {
            self.findings.add(line.clone(), self.spot, word & mask);
        }
        if mask != 0 {
            self.samples.add(line, mask, word, self.spot.label, (scene.here, scene.end));
        }
    }

    /// The bits `field` of an instruction have a value without a name. That is likely an opcode of its own, if such
    /// bits tell other opcodes from its row.
    fn reserved_value(&mut self, host: Host, field: u128) {
        let (word, spot) = (host.args[0] as u128, self.spot);
        let Some(row) = self.table(host.table).0.row_of(host.row) else { return };
        let (table, holes) = self.holes.get_mut(&host.table).expect("the table has just been made");
        let key = (host.table, row, field, word & field);
        if (self.verdicts.len() < MOST_VERDICTS || self.verdicts.contains_key(&key))
            && *self.verdicts.entry(key).or_insert_with(|| table.is_opcode_elsewhere(row, field, word))
        {
            holes.add(table, Some(Wider { row, field }), host.args, spot);
        }
    }

    /// Counts the fields of a word and its `unknown` bits, for the comparison of two sets.
    fn compare(&mut self, id: FormatId, args: &[i128], scene: &Scene, unknown: u128) {
        let (Some(contrast), format) = (&mut self.contrast, &self.model[id]) else { return };
        let (model, word, file) = (self.model, args[0] as u128, self.spot.file);
        contrast.word(Owner::Format(id), file);
        contrast.bits(Owner::Format(id), None, word & unknown, file);
        for (index, field) in format.fields.iter().enumerate() {
            if field.condition.as_ref().is_some_and(|(condition, _)| !model.terms.holds(*condition, args, scene)) {
                continue;
            }
            // A word within this one is counted by itself, and a mnemonic as an opcode.
            let is_apart = |value: &Typed| {
                format.mnemonic.as_ref() == Some(value)
                    || value.word().is_some_and(|word| model[word.format].kind != Kind::Enum)
            };
            match &field.content {
                Content::Value { value, .. } if !is_apart(value) => contrast.field(id, index, &field.bits, word, file),
                Content::Unused => contrast.bits(Owner::Format(id), Some(index), word & field.bits.mask(), file),
                _ => {}
            }
        }
    }

    /// A table may lack rows by design. It is reported only while the words that it lacks have no text.
    fn judge_misses(&mut self, reader: &Reader, op: &Op) {
        let prints = op.line.text.is_none() || reader.print(op, &mut self.printer).is_some();
        for (format, table, key) in self.current.misses.drain(..) {
            if prints {
                self.plans[format].tables[table].is_optional.set(true);
            } else {
                self.findings.add(Oddity::Row(format, table, key), self.spot, 0);
            }
        }
    }
}
