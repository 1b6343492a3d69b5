//! Writes listings that assemble back to the same bytes.

mod annotate;
mod labels;
mod memo;
mod page;

use std::collections::BTreeMap;
use std::io::{self, Write};

pub(super) use annotate::pool_line;
use annotate::{Annotator, Listed};
use labels::Labels;
use memo::Memo;
use page::{Margin, Page};

use super::assembler::outline::word_size;
use super::solver::Solver;
use super::{Fault, ListingOptions, Program, Reader, Record, State, image};
use crate::Description;
use crate::model::UnitId;
use crate::term::Printer;

const ENTRIES_A_LINE: usize = 8;
const BYTES_A_LINE: usize = 16;

impl Description {
    /// The listing of `program`. It assembles to the same code and pools.
    pub fn disassemble(&self, program: &Program) -> String {
        let mut listing = Vec::new();
        // Writing to memory cannot fail, and all that is written is text.
        _ = self.write_listing(program, &ListingOptions::default(), &mut listing);
        String::from_utf8(listing).unwrap_or_default()
    }

    /// The labels that a listing makes of [`ListingOptions::names`], for a container's directives to refer to.
    #[doc(hidden)]
    pub fn label_names(&self, program: &Program, names: BTreeMap<u64, String>) -> BTreeMap<u64, String> {
        let options = ListingOptions { names, ..ListingOptions::default() };
        Labels::new(self, program, &options).given().collect()
    }

    /// Writes the listing of `program` as it is made.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn write_listing(&self, program: &Program, options: &ListingOptions, out: &mut dyn Write) -> io::Result<()> {
        let model = &self.model;
        let widest = model.code.iter().flat_map(|&unit| &model[unit].lines).map(|line| line.bits.width()).max();
        let mut lister = Lister {
            description: self,
            program,
            labels: Labels::new(self, program, options),
            reader: Reader::new(self, program),
            solver: Solver::new(self),
            page: Page::new(
                options,
                out,
                program.address.saturating_add(program.code.len() as u64),
                widest.unwrap_or(0),
            ),
            printer: Printer::default(),
            lines: Memo::new(model),
            is_in_bundle: false,
        };
        lister.write()?;
        lister.page.flush()
    }
}

struct Lister<'a> {
    description: &'a Description,
    program: &'a Program,
    labels: Labels<'a>,
    reader: Reader<'a>,
    solver: Solver<'a>,
    page: Page<'a>,
    printer: Printer,
    /// The text and the pins of words that are listed the same wherever they stand.
    lines: Memo<(Box<str>, Box<[String]>)>,
    /// Whether the assembler would take the next line for a part of the last bundle.
    is_in_bundle: bool,
}

impl Lister<'_> {
    fn write(&mut self) -> io::Result<()> {
        let model = &self.description.model;
        if self.program.address != 0 {
            self.page.heading(&format!(".org {:#x}", self.program.address))?;
        }
        for (pool, _) in model.pools() {
            self.solver.list_entries(pool, self.reader.entries(pool));
            for entries in self.reader.entries(pool).chunks(ENTRIES_A_LINE) {
                self.page.heading(&pool_line(model, pool, entries))?;
            }
        }
        let (mut offset, size) = (0, self.program.code.len());
        loop {
            if self.labels.has(offset) {
                self.page.label(&self.labels.name(offset))?;
                self.is_in_bundle = false;
            }
            if offset == size {
                return Ok(());
            }
            let rest = &self.program.code[offset..];
            if let Some((size, (text, pins))) = self.lines.get(rest) {
                let word =
                    self.page.shows_words().then(|| (image::word(&rest[..size], model.big_endian), 8 * size as u32));
                self.page.line(
                    Margin { address: Some(self.program.address.wrapping_add(offset as u64)), word },
                    1,
                    text,
                    pins,
                )?;
                offset += size;
                continue;
            }
            let mut record = self.reader.read_at(offset);
            match record.state.clone() {
                State::Decoded(unit, _) if model[unit].is_bundle => self.bundle(&record, unit)?,
                State::Decoded(unit, _) => self.word(&record, unit)?,
                State::Undecoded(Fault::Padding) => record.size = self.padding(&record)?,
                State::Undecoded(Fault::Unknown) if !model.code.iter().any(|&unit| model[unit].is_bundle) => {
                    self.data(&record)?
                }
                State::Undecoded(fault) => {
                    self.page.comment(&format!("offset {offset:#x}: {fault}"))?;
                    self.data(&record)?;
                }
            }
            offset += record.size;
        }
    }

    fn address(&self, record: &Record) -> u64 {
        self.program.address.wrapping_add(record.offset as u64)
    }

    fn word(&mut self, record: &Record, unit: UnitId) -> io::Result<()> {
        let Some(op) = self.reader.ops().next().filter(|op| self.reader.print(op, &mut self.printer).is_some()) else {
            return self.data(record);
        };
        self.labels.apply(&mut self.printer);
        let Self { description, labels, reader, solver, .. } = self;
        let bytes = &self.program.code[record.offset..][..record.size];
        let mut lines = [Listed::of(op, self.printer.line.clone())];
        let is_exact = Annotator { description, solver, labels, reader, unit, bytes }.annotate(&mut lines);
        let [Listed { text, pins, .. }] = lines;
        if !is_exact {
            self.page.comment(&text)?;
            return self.data(record);
        }
        if std::mem::take(&mut self.is_in_bundle) {
            self.page.heading(".end")?;
        }
        let word = Some((op.bits, op.line.bits.width()));
        self.page.line(Margin { address: Some(self.address(record)), word }, 1, &text, &pins)?;
        let reads = self.reader.text_of(&op).map(|text| self.description.model.terms.text_facts(text).reads);
        if !self.solver.read_surroundings && !reads.is_some_and(memo::depends_on_place) {
            self.lines.insert(bytes, (text.into(), pins.into()));
        }
        Ok(())
    }

    fn bundle(&mut self, record: &Record, unit: UnitId) -> io::Result<()> {
        let Self { description, labels, reader, solver, .. } = self;
        let bytes = &self.program.code[record.offset..][..record.size];
        let mut annotator = Annotator { description, solver, labels, reader, unit, bytes };
        let mut lines = annotator.bundle_lines().unwrap_or_default();
        if !lines.is_empty() && annotator.annotate(&mut lines) {
            self.is_in_bundle = true;
            return self.page.bundle(self.address(record), &lines);
        }
        self.page.comment(&format!("offset {:#x}: no text assembles to this bundle", record.offset))?;
        for line in &lines {
            self.page.comment(&line.text)?;
        }
        self.data(record)
    }

    /// Lists a run of padding up to the next label as one line, and gives its size.
    fn padding(&mut self, first: &Record) -> io::Result<usize> {
        let mut end = first.offset + first.size;
        while end < self.program.code.len() && !self.labels.has(end) {
            match self.reader.read_at(end) {
                Record { size, state: State::Undecoded(Fault::Padding), .. } => end += size,
                _ => break,
            }
        }
        self.is_in_bundle = false;
        self.page.line(
            Margin { address: Some(self.address(first)), word: None },
            0,
            &format!(".zero {}", end - first.offset),
            &[],
        )?;
        Ok(end - first.offset)
    }

    /// Lists a record as a raw word if it is one, and else as bytes.
    fn data(&mut self, record: &Record) -> io::Result<()> {
        let (model, bytes) = (&self.description.model, &self.program.code[record.offset..][..record.size]);
        let mut margin = Margin { address: Some(self.address(record)), word: None };
        self.is_in_bundle = false;
        let has_only_words = model.code.iter().all(|&unit| !model[unit].is_bundle);
        if has_only_words && model.code.iter().any(|&unit| model[unit].granule == bytes.len()) {
            let (word, width) = (image::word(bytes, model.big_endian), 8 * bytes.len());
            let suffix = if word_size(model).is_some() { String::new() } else { width.to_string() };
            margin.word = Some((word, width as u32));
            return self.page.line(margin, 1, &format!(".raw{suffix} {word:#0digits$x}", digits = 2 + width / 4), &[]);
        }
        for line in bytes.chunks(BYTES_A_LINE) {
            let listed: Vec<String> = line.iter().map(|byte| format!("{byte:#04x}")).collect();
            self.page.line(margin, 1, &format!(".bytes {}", listed.join(", ")), &[])?;
            margin.address = None;
        }
        Ok(())
    }
}
