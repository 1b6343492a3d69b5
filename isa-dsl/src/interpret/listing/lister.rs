//! Lists a stretch of code, a word or bundle at a time.

use std::ops::Range;

use super::annotate::{Annotator, Lines, pool_line};
use super::labels::Labels;
use super::memo::Memo;
use super::page::{Margin, Page};
use super::{Section, Tally, Tools};
use crate::Description;
use crate::interpret::assembler::outline::word_size;
use crate::interpret::{Fault, ListingOptions, Program, Reader, Record, State, image};
use crate::model::{Model, UnitId};

const ENTRIES_A_LINE: usize = 8;
const BYTES_A_LINE: usize = 16;

pub struct Lister<'a> {
    description: &'a Description,
    section: &'a Section<'a>,
    program: &'a Program,
    labels: &'a Labels<'a>,
    reader: Reader<'a>,
    tools: Box<Tools<'a>>,
    page: Page<'a>,
    lines: Lines<'a>,
    /// The lines of what is listed the same wherever it stands.
    memo: Memo<'a>,
    /// Whether a line in the memo may have a target, whose name holds only in this section.
    has_local_lines: bool,
    /// Whether the assembler would take the next line for a part of the last bundle.
    is_in_bundle: bool,
}

/// What a lister starts from.
pub enum Earlier<'a> {
    Tools(Box<Tools<'a>>),
    /// That of another section.
    Lister(Box<Lister<'a>>),
}

impl<'a> Lister<'a> {
    /// A lister of `section`. It takes over what the lister of another section has remembered, if it can.
    pub fn new(
        description: &'a Description,
        section: &'a Section<'a>,
        options: &'a ListingOptions,
        labels: &'a Labels<'a>,
        earlier: Earlier<'a>,
    ) -> Self {
        let (model, program) = (&description.model, section.program);
        let widest = model.code.iter().flat_map(|&unit| &model[unit].lines).map(|line| line.bits.width()).max();
        let last = program.address.saturating_add(program.code.len() as u64) / model.address_unit();
        let page = Page::new(options, last, widest.unwrap_or(0));
        let (mut tools, memo) = match earlier {
            Earlier::Lister(earlier) => {
                let has_same_lines = !earlier.has_local_lines
                    && earlier.program.pools == program.pools
                    && page.has_margin_of(&earlier.page);
                (earlier.tools, has_same_lines.then_some(earlier.memo.with_code(&program.code)))
            }
            Earlier::Tools(tools) => (tools, None),
        };
        let (reader, memo) =
            (Reader::new(description, program), memo.unwrap_or_else(|| Memo::new(model, &program.code)));
        tools.solver.pools.clear();
        model.pools().for_each(|(pool, _)| tools.solver.pools.list(model, pool, reader.entries(pool)));
        let (lines, has_local_lines, is_in_bundle) = (Lines::default(), false, false);
        Self { description, section, program, labels, reader, tools, page, lines, memo, has_local_lines, is_in_bundle }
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

    pub fn tally(&self) -> Tally {
        self.tools.tally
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

    #[inline(always)]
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
        let (model, record) = (&self.description.model, self.tools.read_at(&mut self.reader, offset));
        match &record.state {
            &State::Decoded(unit, layout) => self.decoded(&record, unit, layout),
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

    fn decoded(&mut self, record: &Record, unit: UnitId, layout: usize) {
        let is_bundle = self.description.model[unit].is_bundle;
        if let Some(lines) = self.memo.bundle(record) {
            self.is_in_bundle = true;
            return self.page.repeat(lines, self.address(record.offset));
        }
        let (searches, tools) = (self.tools.tally.searched, &mut self.tools);
        (tools.solver.read_surroundings, tools.solver.read_following, tools.has_targets) = (false, false, false);
        let is_traced = tools.traces().is_some_and(|(traces, lowering)| traces.begin(lowering, unit, layout));
        let Self { description, labels, ref reader, ref mut lines, program, .. } = *self;
        let bytes = &program.code[record.offset..][..record.size];
        let mut annotator = Annotator { description, tools, labels, reader, unit, bytes, is_traced };
        let has_text = annotator.write(lines).is_some();
        if !(has_text && annotator.annotate(lines)) {
            return self.unlisted(record, is_bundle, has_text);
        }
        let start = if is_bundle { self.bundle(record) } else { self.word(record) };
        let Tools { solver, traces, .. } = &*self.tools;
        // A bundle is remembered together with the code that follows it.
        let reads_place = self.reader.read_place()
            || solver.read_surroundings
            || solver.read_following && !is_bundle
            || is_traced && traces.as_ref().is_some_and(|traces| traces.reads_place());
        if !reads_place {
            self.has_local_lines |= self.tools.has_targets || is_bundle;
            self.memo.insert(record, self.page.since(start), self.tools.tally.searched > searches);
        }
    }

    /// Lists a word or bundle that no lines assemble to.
    fn unlisted(&mut self, record: &Record, is_bundle: bool, has_text: bool) {
        if is_bundle {
            self.page.comment(&format!("offset {:#x}: no text assembles to this bundle", record.offset));
        }
        for line in self.lines.list.iter().filter(|line| has_text && line.is_shown) {
            self.page.comment(self.lines.text(line));
        }
        self.data(record);
    }

    /// Adds the line of a word, and gives where on the page that starts.
    fn word(&mut self, record: &Record) -> usize {
        if std::mem::take(&mut self.is_in_bundle) {
            self.page.heading(".end");
        }
        let (model, line, start) = (&self.description.model, &self.lines.list[0], self.page.len());
        let word =
            line.op.map(|op| (model.leading(op.bits, op.line.bits.width(), record.size), 8 * record.size as u32));
        self.page.line(
            Margin { address: Some(self.address(record.offset)), word },
            1,
            self.lines.text(line),
            &line.pins,
        );
        start
    }

    /// As [`Self::word`], for a bundle.
    fn bundle(&mut self, record: &Record) -> usize {
        let start = self.page.len();
        self.is_in_bundle = true;
        self.page.bundle(self.address(record.offset), &self.lines);
        start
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
