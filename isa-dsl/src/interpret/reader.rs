//! Walks over code, a word or bundle at a time.

use super::marks::LastRun;
use super::{Marks, Program, image};
use crate::Description;
use crate::bits::{Cube, ones};
use crate::lower::unpack::Unpacking;
use crate::model::{FormatId, Kind, Layout, Line, Model, Role, Typed, Unit, UnitId, Word};
use crate::term::{Printer, Reads, Recall, Scene, StoreId, TermId, TextId};

/// A record of data has at most so many bytes.
const DATA_BYTES: usize = 16;

/// A word, a bundle, or bytes that are neither. Records tile the code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Bytes of code before it.
    pub offset: usize,
    /// Its bytes; at least 1.
    pub size: usize,
    /// What it is.
    pub state: State,
}

/// What a record is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum State {
    /// That unit, in the layout of that index.
    Decoded(UnitId, usize),
    /// Nothing that the description knows.
    Undecoded(Fault),
}

/// Why bytes do not decode.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// No opcode or layout matches.
    Unknown,
    /// They are zeros, in a stream of bundles.
    Padding,
    /// The container marks them as data.
    Data,
    /// The code ends within the word or bundle.
    CutOff,
    /// A layout matches, but a word in it fails a `where` line; or a symbol cuts the word off. The text says which.
    Invalid(String),
}

impl Fault {
    /// Its kind, as the `cause` of the JSON listing spells it.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Unknown => "unknown",
            Self::Padding => "padding",
            Self::Data => "data",
            Self::CutOff => "cut-off",
            Self::Invalid(_) => "invalid",
        }
    }
}

impl std::fmt::Display for Fault {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(match self {
            Self::Unknown => "no opcode or layout matches",
            Self::Padding => "padding",
            Self::Data => "data",
            Self::CutOff => "cut off by the end of the code",
            Self::Invalid(reason) => reason,
        })
    }
}

/// A word of the current record: an instruction, or another part of a bundle.
#[derive(Clone, Copy, Debug)]
pub struct Op<'a> {
    /// Its place in the unit.
    pub line: &'a Line,
    /// The entry of the slot.
    pub index: u32,
    /// Its bits.
    pub bits: u128,
}

impl Op<'_> {
    /// How it is listed if it has no text.
    pub fn raw_text(&self) -> String {
        format!(".raw {}", crate::notation::hex_word(self.bits, self.line.bits.width()))
    }
}

/// Decodes a program. As an iterator it gives each record in turn, and the other methods look into the last.
#[derive(Clone, Debug)]
pub struct Reader<'a> {
    description: &'a Description,
    model: &'a Model,
    code: &'a [u8],
    marks: Option<&'a Marks>,
    run: LastRun,
    origin: u64,
    cells: Vec<u128>,
    lens: Vec<u32>,
    unit: Option<&'a Unit>,
    layout: Option<(&'a Layout, &'a Unpacking)>,
    offset: usize,
    next: usize,
    /// The size of what does not decode, unless the description says otherwise.
    granule: usize,
    /// The row of its opcode table that the current record is, if it is a word.
    opcode: Option<usize>,
    recall: Recall,
}

impl<'a> Reader<'a> {
    /// A reader at the start of `program`. Pools that the description lacks are passed over, and so are the
    /// entries and bits that a pool has no room for.
    pub fn new(description: &'a Description, program: &'a Program) -> Self {
        let mut reader = Self::bare(description, &program.code, program.address);
        reader.marks = Some(&program.marks);
        for (id, store) in description.model.pools() {
            reader.set_pool(id, program.pools.get(&store.about.name).map_or(&[], Vec::as_slice));
        }
        reader
    }

    /// A reader at the start of `code`, with empty pools.
    pub fn bare(description: &'a Description, code: &'a [u8], origin: u64) -> Self {
        let model = &description.model;
        let units = || model.code.iter().map(|&unit| &model[unit]);
        Self {
            description,
            model,
            code,
            marks: None,
            run: LastRun::default(),
            origin,
            cells: vec![0; model.terms.cell_count()],
            lens: vec![0; model.stores.len()],
            unit: None,
            layout: None,
            offset: 0,
            next: 0,
            granule: units().map(|unit| unit.granule).min().unwrap_or(1),
            opcode: None,
            recall: Recall::default(),
        }
    }

    /// A reader of `code`, as if it stood where the current record does.
    pub fn with_code<'b>(&self, code: &'b [u8]) -> Reader<'b>
    where
        'a: 'b,
    {
        let (cells, lens, recall) = (self.cells.clone(), self.lens.clone(), Recall::default());
        let (origin, run) = (self.scene(0).here, LastRun::default());
        Reader { code, marks: None, run, origin, offset: 0, next: 0, cells, lens, recall, ..*self }
    }

    /// The description that it decodes by.
    pub fn description(&self) -> &'a Description {
        self.description
    }

    /// The text of `op`; that of its row, if it has an opcode table.
    pub fn text_of(&self, op: &Op) -> Option<TextId> {
        let format = &self.model[op.line.word.format];
        let row = format.row.filter(|_| format.kind == Kind::Opcodes && format.parameters.is_empty());
        let Some(row) = row else { return op.line.text };
        let find = || Some(self.model.terms.eval(row, &[op.bits as i128], &self.scene(op.index))? as usize);
        format.variants[self.known_opcode(op).or_else(find)?].text
    }

    pub(super) fn known_opcode(&self, op: &Op) -> Option<usize> {
        self.opcode.filter(|_| op.line.role == Role::Op)
    }

    /// Fills a pool.
    pub fn set_pool(&mut self, pool: StoreId, entries: &[u128]) {
        let shape = self.model.terms[pool];
        let kept = &entries[..entries.len().min(shape.count as usize)];
        for (cell, entry) in self.cells[shape.first_cell..].iter_mut().zip(kept) {
            *cell = entry & ones(shape.width);
        }
        self.lens[pool.index()] = kept.len() as u32;
        self.recall.forget();
    }

    /// Makes a pool end after `length` of the entries that it was filled with.
    pub fn set_pool_length(&mut self, pool: StoreId, length: usize) {
        self.lens[pool.index()] = length as u32;
        self.recall.forget();
    }

    /// What terms read, for entry `index` of the current record's arrays.
    #[inline]
    pub fn scene(&self, index: u32) -> Scene<'_> {
        Scene {
            here: self.origin.wrapping_add(self.offset as u64),
            end: self.origin.wrapping_add(self.next as u64),
            index,
            cells: &self.cells,
            lens: &self.lens,
            code: self.code,
            origin: self.origin,
            big_endian: self.model.big_endian,
            recall: Some(&self.recall),
        }
    }

    /// Whether decoding or printing the current record has read its address.
    pub fn read_place(&self) -> bool {
        self.recall.read_place.get()
    }

    /// Decodes what starts at `offset`, which is within the code. The iterator goes on after it.
    pub fn read_at(&mut self, offset: usize) -> Record {
        self.read_with(offset, |_, _, _| None)
    }

    /// As [`Self::read_at`]. `accepts` may know a quicker way to see that what has been unpacked in that layout breaks
    /// no rule, and then gives the row of a word.
    #[inline]
    pub(crate) fn read_with(
        &mut self,
        offset: usize,
        mut accepts: impl FnMut(&Self, UnitId, usize) -> Option<Option<usize>>,
    ) -> Record {
        let (end, is_data) =
            self.marks.map_or((self.code.len(), false), |marks| self.run.at(marks, offset, self.code.len()));
        let (model, rest) = (self.model, &self.code[offset..end]);
        let mut undecoded = is_data.then(|| (rest.len().min(DATA_BYTES), Fault::Data));
        self.offset = offset;
        self.recall.read_place.set(false);
        let first_bytes = &self.description.plans.first_bytes;
        let may_start = |id: &&UnitId| rest.first().is_none_or(|&byte| first_bytes[id.index()][usize::from(byte)]);
        for &id in model.code.iter().filter(|_| !is_data).filter(may_start) {
            let tree = &self.description.plans.layouts[id.index()];
            let index = match model[id].is_bundle {
                true => tree.find(|chunk| image::chunk(rest, 16 * chunk), |_| true),
                false => self.word_layout(&model[id], rest),
            };
            let Some(index) = index else { continue };
            let (unit, layout) = (&model[id], &model[id].layouts[index as usize]);
            if layout.size > rest.len() {
                continue;
            }
            self.unpack(id, index as usize, rest);
            if let Some(opcode) = accepts(self, id, index as usize) {
                self.opcode = opcode;
                return Record { offset, size: layout.size, state: State::Decoded(id, index as usize) };
            } else if unit.is_bundle {
                match self.invalid_part(unit) {
                    Some(reason) => _ = undecoded.get_or_insert((layout.size, Fault::Invalid(reason))),
                    None => return Record { offset, size: layout.size, state: State::Decoded(id, index as usize) },
                }
            } else if let Ok(opcode) = self.accept(&unit.lines[0].word, 0) {
                self.opcode = opcode;
                return Record { offset, size: layout.size, state: State::Decoded(id, index as usize) };
            }
        }
        let (size, mut fault) = undecoded.unwrap_or_else(|| self.diagnose(rest));
        if fault == Fault::CutOff && end < self.code.len() {
            fault = Fault::Invalid("cut off by a symbol".to_owned());
        }
        self.forget();
        self.next = offset + size;
        Record { offset, size, state: State::Undecoded(fault) }
    }

    /// Which of its sizes the word of `unit` that starts `rest` has.
    #[inline]
    fn word_layout(&self, unit: &Unit, rest: &[u8]) -> Option<u32> {
        let (model, format) = (self.model, &self.model[unit.format]);
        let Some(sizing) = &format.sizing else { return Some(0) };
        let is_whole = |size: usize| {
            let lacking = if model.big_endian { format.width - 8 * size as u32 } else { 0 };
            let word = image::word(&rest[..size], model.big_endian) << lacking;
            model.terms.eval(sizing.size, &[word as i128], &Scene::EMPTY) == Some(size as i128)
        };
        sizing.sizes.iter().rposition(|&size| size <= rest.len() && is_whole(size)).map(|index| index as u32)
    }

    fn forget(&mut self) {
        self.opcode = None;
        self.recall.forget();
        for store in self.unit.take().into_iter().flat_map(|unit| &unit.stores) {
            self.lens[store.index()] = 0;
        }
    }

    #[inline(always)]
    fn unpack(&mut self, id: UnitId, index: usize, bytes: &[u8]) {
        let (unit, plan) = (&self.model[id], self.description.plans.unpacking(self.model, id, index));
        let layout = &unit.layouts[index];
        if !self.unit.and(self.layout).is_some_and(|(last, _)| std::ptr::eq(last, layout)) {
            self.forget();
            (self.unit, self.layout) = (Some(unit), Some((layout, plan)));
            unit.stores.iter().zip(&layout.lens).for_each(|(store, &len)| self.lens[store.index()] = len);
        }
        self.recall.forget();
        (self.opcode, self.next) = (None, self.offset + layout.size);
        plan.cells.iter().for_each(|&cell| self.cells[cell as usize] = 0);
        for load in &plan.loads {
            let bits = image::chunk(bytes, load.byte.into()) as u64 >> (load.shift % 8) & load.mask;
            self.cells[load.cell as usize] |= u128::from(bits) << (load.low % 128);
        }
    }

    fn invalid_part(&self, unit: &Unit) -> Option<String> {
        unit.parts.iter().find_map(|part| {
            let refusal = |index| Some((index, self.accept(&part.word, index).err()?));
            let (index, reason) = (0..self.lens[part.store.index()]).find_map(refusal)?;
            Some(format!("{}: {reason}", self.model.path(part, index)))
        })
    }

    /// The row of `word`, if its format is an opcode table; or why the format does not take it.
    fn accept(&self, word: &Word, index: u32) -> Result<Option<usize>, &'a str> {
        let (terms, format, scene) = (&self.model.terms, &self.model[word.format], self.scene(index));
        let row = format.row.filter(|_| format.kind == Kind::Opcodes);
        if row.is_none() && format.fixed == Cube::ANY && format.conditions.is_empty() {
            return Ok(None);
        }
        // Most words have no parameters, and are not worth an allocation.
        let frame: &[i128] = match word.args[..] {
            [bits, name] => &[bits, name].map(|arg| terms.eval(arg, &[], &scene).unwrap_or(0)),
            _ => &self.values(&word.args, &[], index),
        };
        if !format.fixed.matches(frame[0] as u128) {
            return Err("a fixed bit has the wrong value");
        }
        let row = row.map(|row| terms.eval(row, frame, &scene).ok_or("no opcode matches")).transpose()?;
        match format.conditions.iter().find(|rule| !terms.holds(rule.condition, frame, &scene)) {
            Some(rule) => Err(&rule.about.name),
            None => Ok(row.map(|row| row as usize)),
        }
    }

    /// The size and fault of what starts `rest` and does not decode.
    fn diagnose(&self, rest: &[u8]) -> (usize, Fault) {
        let size = self.stated_length(rest).unwrap_or(self.granule);
        if self.model.has_bundles() && rest.iter().take(size).all(|&byte| byte == 0) {
            return (size.min(rest.len()), Fault::Padding);
        }
        let could_go_on = |layout: &Layout| {
            let matches = |(index, cube): (usize, &Cube)| {
                let present = ones(8 * rest.len().saturating_sub(16 * index).min(16) as u32);
                Cube::new(cube.mask & present, cube.value).matches(image::chunk(rest, 16 * index))
            };
            layout.size > rest.len() && layout.fixed.iter().enumerate().all(matches)
        };
        let mut bundles = self.model.code.iter().map(|&unit| &self.model[unit]).filter(|unit| unit.is_bundle);
        let is_near_end = rest.len() < crate::limits::BUNDLE_BYTES;
        if size > rest.len() || is_near_end && bundles.any(|unit| unit.layouts.iter().any(could_go_on)) {
            return (rest.len(), Fault::CutOff);
        }
        (size, Fault::Unknown)
    }

    fn stated_length(&self, rest: &[u8]) -> Option<usize> {
        let (format, bits) = self.model.length?;
        let word = image::word(rest.get(..self.model[format].width as usize / 8)?, self.model.big_endian);
        let bits = self.model.terms.eval(bits, &[word as i128], &Scene::EMPTY)?;
        usize::try_from(bits / 8).ok().filter(|&bytes| bytes > 0)
    }

    /// The words of the current record that have a line in a listing, in order: instructions and `pool` fields.
    #[inline]
    pub fn lines(&self) -> impl Iterator<Item = Op<'a>> {
        let (lines, entries) =
            self.unit.zip(self.layout).map(|(unit, (_, plan))| (&unit.lines[..], &plan.lines[..])).unwrap_or_default();
        entries.iter().map(|&[line, index, cell]| {
            let line = &lines[line as usize];
            Op { line, index, bits: line.bits.gather(self.cells[cell as usize]) }
        })
    }

    /// The pools of which the current record has an entry.
    pub(crate) fn pools(&self) -> &'a [StoreId] {
        self.unit.and(self.layout).map_or(&[], |(_, plan)| &plan.pools)
    }

    /// The instructions of the current record, in order.
    pub fn ops(&self) -> impl Iterator<Item = Op<'a>> {
        self.lines().filter(|op| op.line.role == Role::Op)
    }

    /// The one instruction of the current record, if that is a word. It costs less than [`Self::ops`].
    #[inline]
    pub(crate) fn word(&self) -> Option<Op<'a>> {
        let line = self.unit.filter(|unit| !unit.is_bundle)?.lines.first()?;
        Some(Op { line, index: 0, bits: line.bits.gather(*self.entries(line.store).first()?) })
    }

    /// Puts the lines of the current record in the order in which its instructions lie in the stream. Lines that are no
    /// instructions keep to the front.
    pub fn sort_as_in_stream<'o, T>(&self, lines: &mut [T], op: impl Fn(&T) -> Option<Op<'o>>) {
        let Some((unit, (layout, _))) = self.unit.zip(self.layout) else { return };
        let entries = crate::lower::order::in_stream(self.model, unit, layout);
        let place = |op: Op| entries.iter().position(|&each| each == (op.line.store, op.index));
        lines.sort_by_key(|line| op(line).and_then(place));
    }

    /// The words of the current record that are no instructions.
    pub fn parts(&self) -> impl Iterator<Item = Op<'a>> {
        self.unit.map_or(&[][..], |unit| &unit.parts).chunk_by(|a, b| a.store == b.store).flat_map(move |lines| {
            self.entries(lines[0].store).iter().zip(0..).flat_map(move |(&entry, index)| {
                lines.iter().map(move |line| Op { line, index, bits: line.bits.gather(entry) })
            })
        })
    }

    /// The entries of a pool, or of a slot of the current record.
    #[inline]
    pub fn entries(&self, store: StoreId) -> &[u128] {
        &self.cells[self.model.terms[store].first_cell..][..self.lens[store.index()] as usize]
    }

    /// The values of `terms`, which are written over `args`.
    pub(super) fn values(&self, terms: &[TermId], args: &[i128], index: u32) -> Vec<i128> {
        let scene = self.scene(index);
        terms.iter().map(|&term| self.model.terms.eval(term, args, &scene).unwrap_or(0)).collect()
    }

    /// Prints `op` as a new line. Gives nothing if it has no text.
    pub fn print<'p>(&self, op: &Op, printer: &'p mut Printer) -> Option<&'p str> {
        printer.clear();
        printer.push(&op.line.before);
        match self.known_opcode(op) {
            Some(_) => self.print_text(self.text_of(op)?, &[op.bits as i128], op.index, printer)?,
            None => self.print_text(op.line.text?, &[], op.index, printer)?,
        }
        printer.push(&op.line.after);
        Some(printer.finish())
    }

    /// As [`Self::print`], with [`Op::raw_text`] where there is no text.
    pub fn print_or_raw<'p>(&self, op: &Op, printer: &'p mut Printer) -> &'p str {
        if self.print(op, printer).is_none() {
            printer.line = op.raw_text();
        }
        &printer.line
    }

    /// Whether the line of `op` may have a target. It is much quicker to ask this than to print the line.
    pub fn may_have_target(&self, op: &Op, printer: &mut Printer) -> bool {
        let terms = &self.model.terms;
        let (text, args) = match self.known_opcode(op) {
            Some(_) => (self.text_of(op), &[op.bits as i128][..]),
            None => (op.line.text, &[][..]),
        };
        let Some(text) = text.filter(|&text| terms.text_facts(text).reads.any(Reads::LABEL)) else { return false };
        // The row of a word has a label nearly always if it has one at all.
        if !args.is_empty() {
            return true;
        }
        printer.clear();
        printer.text(terms, self.description.plans.labels(text), args, &self.scene(op.index));
        !printer.targets.is_empty()
    }

    /// Prints the opening line of the current record. Gives nothing unless it is a bundle that has one.
    pub fn print_opening<'p>(&self, printer: &'p mut Printer) -> Option<&'p str> {
        printer.clear();
        self.print_text(self.model[self.unit.filter(|unit| unit.is_bundle)?.format].text?, &[], 0, printer)?;
        Some(printer.finish())
    }

    /// [`Self::print`] for an `op`, and else [`Self::print_opening`].
    pub(crate) fn print_line<'p>(&self, op: Option<&Op>, printer: &'p mut Printer) -> Option<&'p str> {
        match op {
            Some(op) => self.print(op, printer),
            None => self.print_opening(printer),
        }
    }

    /// Adds any text of the model to a line.
    pub fn print_text(&self, text: TextId, args: &[i128], index: u32, printer: &mut Printer) -> Option<()> {
        printer.text(&self.model.terms, self.description.plans.printing(text), args, &self.scene(index))
    }

    /// The row of its opcode table that `op` is, if it has such a table and a row in it.
    pub fn variant(&self, op: &Op) -> Option<usize> {
        match self.known_opcode(op) {
            Some(row) => (!self.model[op.line.word.format].variants[row].about.name.is_empty()).then_some(row),
            None => self.variant_of(op.line.word.format, &self.values(&op.line.word.args, &[], op.index), op.index),
        }
    }

    pub(super) fn variant_of(&self, format: FormatId, args: &[i128], index: u32) -> Option<usize> {
        let format = &self.model[format];
        let row = self.model.terms.eval(format.row?, args, &self.scene(index))? as usize;
        (!format.variants[row].about.name.is_empty()).then_some(row)
    }

    /// The format that lays out `op`, with its arguments. Nothing for an unknown opcode.
    pub fn format(&self, op: &Op) -> Option<(FormatId, Vec<i128>)> {
        let (word, args) = (&op.line.word, self.values(&op.line.word.args, &[], op.index));
        if self.model[word.format].kind != Kind::Opcodes {
            return Some((word.format, args));
        }
        let word = self.model[word.format].variants[self.variant(op)?].word.as_ref()?;
        Some((word.format, self.values(&word.args, &args, op.index)))
    }

    /// The mnemonic of `op`. Nothing for an opcode without a name.
    pub fn mnemonic(&self, op: &Op) -> Option<String> {
        let format = &self.model[op.line.word.format];
        if format.row.is_some() {
            return Some(format.variants[self.variant(op)?].mnemonic.clone());
        }
        let args = self.values(&op.line.word.args, &[], op.index);
        let name_in = |format: FormatId, args: &[i128]| {
            Some(self.model[format].variants[self.variant_of(format, args, op.index)?].mnemonic.clone())
        };
        let mut printer = Printer::default();
        match &format.mnemonic {
            Some(Typed::Word(word)) => name_in(word.format, &self.values(&word.args, &args, op.index)),
            Some(Typed::Text(text)) => self.print_text(*text, &args, op.index, &mut printer).map(|()| printer.line),
            _ => {
                self.print_text(format.text?, &args, op.index, &mut printer)?;
                printer.line.split(' ').next().map(str::to_owned)
            }
        }
    }

    /// What to call `op`, whose text is `text`: its mnemonic, or else what its unnamed opcode prints.
    pub fn mnemonic_or_word(&self, op: &Op, text: &str) -> String {
        self.mnemonic(op).unwrap_or_else(|| {
            let (args, mut printer) = (self.values(&op.line.word.args, &[], op.index), Printer::default());
            let opcode = self.model[op.line.word.format].mnemonic.as_ref().and_then(Typed::word).and_then(|word| {
                let args = self.values(&word.args, &args, op.index);
                self.print_text(self.model[word.format].text?, &args, op.index, &mut printer)
            });
            let text = opcode.map_or(text.strip_prefix(&op.line.before).unwrap_or(text), |()| &printer.line);
            text.split(' ').next().unwrap_or_default().to_owned()
        })
    }
}

impl Iterator for Reader<'_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        (self.next < self.code.len()).then(|| self.read_at(self.next))
    }
}
