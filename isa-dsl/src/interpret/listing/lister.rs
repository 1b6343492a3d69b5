//! Lists a stretch of code, a word or bundle at a time.

use std::ops::Range;

use super::Section;
use super::annotate::{Annotator, Listed, pool_line};
use super::labels::Labels;
use super::memo::Memo;
use super::page::{Margin, Page};
use crate::Description;
use crate::interpret::assembler::outline::word_size;
use crate::interpret::solver::Solver;
use crate::interpret::{Fault, ListingOptions, Program, Reader, Record, State, image};
use crate::model::{Model, UnitId};
use crate::term::Printer;

const ENTRIES_A_LINE: usize = 8;
const BYTES_A_LINE: usize = 16;

pub struct Lister<'a> {
    description: &'a Description,
    section: &'a Section<'a>,
    program: &'a Program,
    labels: &'a Labels<'a>,
    reader: Reader<'a>,
    solver: Solver<'a>,
    page: Page<'a>,
    printer: Printer,
    /// The lines of what is listed the same wherever it stands.
    memo: Memo<'a>,
    /// Whether a line in the memo may have a target, whose name holds only in this section.
    has_local_lines: bool,
    /// Whether the assembler would take the next line for a part of the last bundle.
    is_in_bundle: bool,
}

impl<'a> Lister<'a> {
    /// A lister of `section`, which takes over what the lister of another section has learnt.
    pub fn new(
        description: &'a Description,
        section: &'a Section<'a>,
        options: &'a ListingOptions,
        labels: &'a Labels<'a>,
        earlier: Option<Self>,
    ) -> Self {
        let (model, program) = (&description.model, section.program);
        let widest = model.code.iter().flat_map(|&unit| &model[unit].lines).map(|line| line.bits.width()).max();
        let last = program.address.saturating_add(program.code.len() as u64) / model.address_unit();
        let page = Page::new(options, last, widest.unwrap_or(0));
        let (mut solver, memo) = match earlier {
            Some(earlier) => {
                let has_same_lines = !earlier.has_local_lines
                    && earlier.program.pools == program.pools
                    && page.has_margin_of(&earlier.page);
                (earlier.solver, has_same_lines.then(|| earlier.memo.with_code(&program.code)))
            }
            None => (Solver::new(description), None),
        };
        let (reader, memo) =
            (Reader::new(description, program), memo.unwrap_or_else(|| Memo::new(model, &program.code)));
        solver.pools.clear();
        model.pools().for_each(|(pool, _)| solver.pools.list(model, pool, reader.entries(pool)));
        Self {
            description,
            section,
            program,
            labels,
            reader,
            solver,
            page,
            printer: Printer::default(),
            memo,
            has_local_lines: false,
            is_in_bundle: false,
        }
    }

    /// The lines of `stretch`. The first has the program's headings, and the last the label at its end.
    pub fn list(&mut self, stretch: Range<usize>) -> String {
        if stretch.start == 0 {
            self.headings();
        }
        self.is_in_bundle = false;
        let mut offset = stretch.start;
        let comments = &self.section.comments;
        let mut comments = comments[comments.partition_point(|(at, _)| *at < offset)..].iter().peekable();
        while offset < stretch.end {
            self.label(offset);
            offset += self.record(offset);
            while let Some((_, comment)) = comments.next_if(|(at, _)| *at < offset) {
                self.page.remark(comment);
            }
        }
        if offset == self.program.code.len() {
            self.label(offset);
        }
        self.page.take()
    }

    fn headings(&mut self) {
        let model = &self.description.model;
        self.page.push(&self.section.heading);
        if self.program.address != 0 {
            self.page.heading(&org_line(model, self.program.address));
        }
        for (pool, _) in model.pools() {
            for entries in self.reader.entries(pool).chunks(ENTRIES_A_LINE) {
                self.page.heading(&pool_line(model, pool, entries));
            }
        }
    }

    fn label(&mut self, offset: usize) {
        if self.labels.has(offset) {
            self.page.label(&self.labels.name(offset));
            self.labels.aliases(offset).iter().for_each(|alias| self.page.label(alias));
            self.is_in_bundle = false;
        }
    }

    /// Lists what starts at `offset`, and gives its size.
    fn record(&mut self, offset: usize) -> usize {
        let address = self.address(offset);
        if let Some((size, lines)) = self.memo.word_at(offset, &self.program.marks) {
            self.page.repeat(lines, address);
            return size;
        }
        let (model, record) = (&self.description.model, self.reader.read_at(offset));
        match &record.state {
            State::Decoded(unit, _) => self.decoded(&record, *unit),
            State::Undecoded(Fault::Padding) => return self.padding(&record),
            State::Undecoded(Fault::Data) => self.data(&record),
            State::Undecoded(Fault::Unknown) if !model.has_bundles() => self.data(&record),
            State::Undecoded(fault) => {
                self.page.comment(&format!("offset {offset:#x}: {fault}"));
                self.data(&record);
            }
        }
        record.size
    }

    /// The address that the margin shows.
    #[inline]
    fn address(&self, offset: usize) -> u64 {
        let byte = self.program.address.wrapping_add(offset as u64);
        self.description.model.address_unit.map_or(byte, |unit| byte / u64::from(unit))
    }

    fn decoded(&mut self, record: &Record, unit: UnitId) {
        let is_bundle = self.description.model[unit].is_bundle;
        if let Some(lines) = self.memo.bundle(record) {
            self.is_in_bundle = true;
            return self.page.repeat(lines, self.address(record.offset));
        }
        self.solver.read_surroundings = false;
        self.solver.read_following = false;
        let start = if is_bundle { self.bundle(record, unit) } else { self.word(record, unit) };
        let Some(start) = start else { return self.data(record) };
        // A bundle is remembered together with the code that follows it.
        if !(self.reader.read_place() || self.solver.read_surroundings || self.solver.read_following && !is_bundle) {
            self.has_local_lines |= is_bundle || !self.printer.targets.is_empty();
            self.memo.insert(record, self.page.since(start));
        }
    }

    /// Lists a word if its text assembles to it, and gives where on the page that starts.
    fn word(&mut self, record: &Record, unit: UnitId) -> Option<usize> {
        let op = self.reader.word()?;
        self.reader.print(&op, &mut self.printer)?;
        let (address, mut pins) = (self.address(record.offset), Vec::new());
        let is_low = |address: i128| (0..1 << 63).contains(&address);
        let is_plain = self.reader.variant(&op).is_some_and(|opcode| self.solver.is_plain(unit, opcode))
            && self
                .printer
                .targets
                .iter()
                .all(|target| is_low(target.address) && is_low(self.reader.scene(0).here.into()));
        self.labels.apply(&mut self.printer);
        // Unoptimised builds, and so the tests, hold the shortcut against the assembler.
        if !is_plain || cfg!(debug_assertions) {
            let mut lines = [Listed::of(op, self.printer.line.clone())];
            let is_exact = self.annotator(record, unit).annotate(&mut lines);
            [Listed { pins, .. }] = lines;
            debug_assert!(!is_plain || is_exact && pins.is_empty(), "`{}` is not plain", self.printer.line);
            if !is_exact {
                self.page.comment(&self.printer.line);
                return None;
            }
        }
        if std::mem::take(&mut self.is_in_bundle) {
            self.page.heading(".end");
        }
        let word = self.description.model.leading(op.bits, op.line.bits.width(), record.size);
        let (start, word) = (self.page.len(), Some((word, 8 * record.size as u32)));
        self.page.line(Margin { address: Some(address), word }, 1, &self.printer.line, &pins);
        Some(start)
    }

    /// As [`Self::word`], for a bundle.
    fn bundle(&mut self, record: &Record, unit: UnitId) -> Option<usize> {
        let (start, mut annotator) = (self.page.len(), self.annotator(record, unit));
        let mut lines = annotator.bundle_lines().unwrap_or_default();
        if !lines.is_empty() && annotator.annotate(&mut lines) {
            self.is_in_bundle = true;
            self.page.bundle(self.address(record.offset), &lines);
            return Some(start);
        }
        self.page.comment(&format!("offset {:#x}: no text assembles to this bundle", record.offset));
        lines.iter().for_each(|line| self.page.comment(&line.text));
        None
    }

    fn annotator(&mut self, record: &Record, unit: UnitId) -> Annotator<'_, 'a> {
        let Self { description, labels, reader, solver, program, .. } = self;
        Annotator { description, solver, labels, reader, unit, bytes: &program.code[record.offset..][..record.size] }
    }

    /// Lists a run of padding up to the next label as one line, and gives its size.
    fn padding(&mut self, first: &Record) -> usize {
        let mut end = first.offset + first.size;
        while end < self.program.code.len() && !self.labels.has(end) {
            match self.reader.read_at(end) {
                Record { size, state: State::Undecoded(Fault::Padding), .. } => end += size,
                _ => break,
            }
        }
        self.is_in_bundle = false;
        let margin = Margin { address: Some(self.address(first.offset)), word: None };
        self.page.line(margin, 0, &format!(".zero {}", end - first.offset), &[]);
        end - first.offset
    }

    /// Lists a record as a raw word if it is one, and else as bytes.
    fn data(&mut self, record: &Record) {
        let (model, bytes) = (&self.description.model, &self.program.code[record.offset..][..record.size]);
        let mut margin = Margin { address: Some(self.address(record.offset)), word: None };
        self.is_in_bundle = false;
        let is_code = record.state != State::Undecoded(Fault::Data);
        if is_code && !model.has_bundles() && model.word_sizes().any(|size| size == bytes.len()) {
            let (word, width) = (image::word(bytes, model.big_endian), 8 * bytes.len());
            let suffix = if word_size(model).is_some() { String::new() } else { width.to_string() };
            margin.word = Some((word, width as u32));
            return self.page.line(margin, 1, &format!(".raw{suffix} {word:#0digits$x}", digits = 2 + width / 4), &[]);
        }
        for line in bytes.chunks(BYTES_A_LINE) {
            let listed: Vec<String> = line.iter().map(|byte| format!("{byte:#04x}")).collect();
            self.page.line(margin, 1, &format!(".bytes {}", listed.join(", ")), &[]);
            margin.address = None;
        }
    }
}

/// The directive that starts code at the byte `address`.
pub fn org_line(model: &Model, address: u64) -> String {
    match (address / model.address_unit(), address % model.address_unit()) {
        (address, 0) => format!(".org {address:#x}"),
        (address, byte) => format!(".org {address:#x}, {byte}"),
    }
}
