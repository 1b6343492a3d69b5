//! Turns a tally into its report, with names for its numbers.

use std::cmp::Reverse;

use isa_dsl::Description;
use isa_dsl::bits::{Bits, Cube, ones};
use isa_dsl::model::{Format, FormatId, Model, TableLines};
use isa_dsl::source::Span;
use isa_dsl::term::Mode;

use super::contrast::{Feature, Owner};
use super::findings::{Finding, Oddity};
use super::holes::Writer;
use super::infer::{self, Known, Subject};
use super::report::*;
use super::tally::Tally;
use crate::place::{Places, full_name};
use crate::tables::opcode_tables;

pub fn summarise(description: &Description, mut tally: Tally, skipped: Vec<Skipped>) -> Summary {
    let model = description.model();
    let mut summary = Summary {
        isa: full_name(description),
        files: tally.files.len() as u64,
        skipped,
        bytes: tally.bytes,
        decoded_bytes: tally.decoded_bytes,
        padding_bytes: tally.padding_bytes,
        instructions: tally.labels.iter().map(|label| label.count).sum::<u64>() + tally.unknown_instructions,
        unknown_instructions: tally.unknown_instructions,
        unlisted: tally.findings.unlisted,
        ..Summary::default()
    };
    let tables = opcode_tables(model);
    for label in &tally.labels {
        let table = label.row.map(|(table, _)| model[table].about.name.clone());
        let opcode = Opcode { table, name: label.name.clone(), count: label.count };
        let could_be_seen = |(table, row): (FormatId, usize)| {
            !label.is_seen && tables.contains(&table) && model[table].variants[row].is_named()
        };
        if label.count > 0 {
            summary.opcodes.push(opcode);
        } else if label.row.is_some_and(could_be_seen) {
            summary.never_seen.push(opcode);
        }
    }
    summary.opcodes.sort_by_key(|opcode| Reverse(opcode.count));
    for (table, holes) in tally.holes.values_mut() {
        holes.finish(table);
        summary.unlisted += holes.unlisted;
    }
    let (findings, contrast) = (std::mem::take(&mut tally.findings), tally.contrast.take());
    let known = Known::new(model);
    let reporter = Reporter { description, model, tally: &tally, known: &known, places: Places::new(description) };
    let files = reporter.opcodes(&mut summary);
    findings.ranked().into_iter().for_each(|(oddity, finding)| reporter.add(&mut summary, &oddity, &finding));
    summary.comparison = contrast.map(|mut contrast| {
        for (index, mut files) in files.into_iter().enumerate() {
            files.sort_unstable();
            files
                .into_iter()
                .for_each(|(file, words)| contrast.add(Owner::Instruction, Feature::UnknownOpcode(index), file, words));
        }
        contrast.report(model, tally.files.len(), |feature| match feature {
            Feature::Opcode(label) => tally.labels[label].name.clone(),
            Feature::UnknownOpcode(at) => {
                format!("{} {}", summary.unknown_opcodes[at].table, summary.unknown_opcodes[at].pattern)
            }
            _ => String::new(),
        })
    });
    summary
}

/// Words the findings of a tally.
struct Reporter<'a> {
    description: &'a Description,
    model: &'a Model,
    tally: &'a Tally<'a>,
    known: &'a Known<'a>,
    places: Places<'a>,
}

impl Reporter<'_> {
    fn name(&self, id: FormatId) -> String {
        self.model[id].about.name.clone()
    }

    fn sightings(&self, finding: &Finding) -> Sightings {
        let (labels, first) = (&self.tally.labels, finding.first);
        let within = finding.labels.iter().map(|(&label, &count)| Within { name: labels[label].name.clone(), count });
        let mut within: Vec<Within> = within.collect();
        within.sort_by_key(|each| Reverse(each.count));
        Sightings { count: finding.count, within, file: self.tally.files[first.file].clone(), offset: first.offset }
    }

    /// Adds the unknown and the likely opcodes. For each of the former it gives the files that have it, with counts.
    fn opcodes(&self, summary: &mut Summary) -> Vec<Vec<(usize, u64)>> {
        let mut tables: Vec<_> = self.tally.holes.iter().filter(|(_, (_, holes))| !holes.found.is_empty()).collect();
        tables.sort_by_key(|(id, _)| **id);
        let mut unknown = Vec::new();
        for (&id, (table, holes)) in tables {
            let mut writer = Writer::new(self.description, table);
            let position = |mask: u128| self.model.position(&Bits::from_mask(mask), table.format.width);
            let mut found: Vec<_> = holes.found.iter().collect();
            found.sort_by_key(|(_, hole)| hole.words.seen.first);
            for (wider, hole) in found {
                let (proposal, cube) = (writer.propose(hole, *wider), Cube::common(&hole.cubes));
                let opcode = UnknownOpcode {
                    table: self.name(id),
                    pattern: proposal.pattern,
                    mask: format!("{:#x}", cube.mask),
                    value: format!("{:#x}", cube.value),
                    varies: position(ones(table.format.width) & !hole.words.common.mask),
                    seen: self.sightings(&hole.words.seen),
                    like: proposal.like,
                    row: proposal.lines.join("\n"),
                    after: self.places.of(Span { start: proposal.after.end, ..proposal.after }),
                };
                match wider {
                    None => unknown.push((opcode, hole.words.files.clone())),
                    Some(wider) => summary.likely_opcodes.push(LikelyOpcode {
                        opcode,
                        falls_to: table.rows[wider.row].variant.about.name.clone(),
                        bits: position(wider.field),
                        reserved: format!("{:#x}", Bits::from_mask(wider.field).gather(cube.value)),
                        needs_else: table.rows[wider.row].variant.mode != Mode::Else,
                    }),
                }
            }
        }
        unknown.sort_by_key(|(opcode, _)| Reverse(opcode.seen.count));
        summary.likely_opcodes.sort_by_key(|likely| Reverse(likely.opcode.seen.count));
        let files;
        (summary.unknown_opcodes, files) = unknown.into_iter().unzip();
        files
    }

    fn add(&self, summary: &mut Summary, oddity: &Oddity, finding: &Finding) {
        let (model, plans, seen) = (self.model, self.tally.plans, self.sightings(finding));
        match *oddity {
            Oddity::Undecoded(ref reason) => {
                let (bytes, Sightings { count, file, offset, .. }) = (finding.amount as u64, seen);
                summary.undecoded.push(Undecoded { reason: reason.clone(), bytes, count, file, offset });
            }
            Oddity::Refused(table, row, rule) => {
                let row = &self.tally.holes[&table].0.rows[row];
                let rule = &row.layout.expect("only a format has rules").conditions[rule].about;
                let (name, place) = (row.variant.about.name.clone(), self.places.of(rule.span));
                summary.refused.push(Refused { table: self.name(table), name, reason: rule.name.clone(), seen, place });
            }
            Oddity::Value(format, probe, value) => {
                let probe = probe.map(|probe| &plans[format].probes[probe]);
                let (kind, name) = (probe.map_or(format, |probe| probe.word.format), self.name(format));
                summary.unnamed_values.push(UnnamedValue {
                    field: probe.map_or_else(|| name.clone(), |probe| format!("{name}.{}", probe.name)),
                    kind: Some(self.name(kind)),
                    value: format!("{value:#x}"),
                    seen,
                    place: self.places.of(model[kind].about.span),
                });
            }
            Oddity::Row(format, table, key) => {
                let table = plans[format].tables[table].table;
                let (field, value) = missing_row(self.description, &model[format], table, key as u128);
                let place = self.places.of(table.about.span);
                summary.unnamed_values.push(UnnamedValue { field, kind: None, value, seen, place });
            }
            Oddity::Bits(format, line, mask) => {
                let (line, pile) = (&plans[format].unknown[line], self.tally.samples.pile(oddity));
                let subject = Subject { format: Some(format), width: model[format].width, mask, pile };
                summary.unknown_bits.push(self.bits(
                    self.name(format),
                    &subject,
                    line.span,
                    line.rest.is_none(),
                    finding,
                ));
            }
            Oddity::PieceBits(unit, piece, line) => {
                let (piece, pile) = (&model[unit].pieces[piece], self.tally.samples.pile(oddity));
                let (name, (line, bits)) =
                    (format!("{}.{}", self.name(model[unit].format), piece.about.name), &piece.lines[line]);
                let subject = Subject { format: None, width: piece.width.min(128), mask: bits.mask(), pile };
                summary.unknown_bits.push(self.bits(name, &subject, line.span, true, finding));
            }
        }
    }

    /// The report on the `unknown` line at `span`. New lines take its place, unless it is a `rest`.
    fn bits(&self, format: String, subject: &Subject, span: Span, replaces: bool, finding: &Finding) -> UnknownBits {
        let [bits, set] =
            [subject.mask, finding.amount].map(|mask| self.model.position(&Bits::from_mask(mask), subject.width));
        let runs = infer::runs(self.known, &self.tally.labels, subject);
        // They start as that line does: with its indentation, and the revisions that have it.
        let line = self.places.line(span);
        let text = line.trim_start();
        let marks = text.split_inclusive(' ').next().filter(|first| first.starts_with('@') && !text.contains('{'));
        let start = format!("{}{}", &line[..line.len() - text.len()], marks.unwrap_or_default());
        let lines = infer::lines(self.known, subject, &runs, replaces).into_iter().map(|line| format!("{start}{line}"));
        let lines = Some(lines.collect::<Vec<_>>().join("\n")).filter(|lines| !lines.is_empty());
        let (seen, place) = (self.sightings(finding), self.places.of(span));
        UnknownBits { format, bits, set, seen, place, words: subject.pile.words, runs, lines, replaces }
    }
}

/// The headings of `table`, and the cells of the row that it lacks for `key`.
fn missing_row(description: &Description, format: &Format, table: &TableLines, key: u128) -> (String, String) {
    let terms = &description.model().terms;
    let headings: Vec<&str> =
        table.tested.iter().map(|column| description.sources().text(column.span).trim()).collect();
    let cells = table.tested.iter().map(|column| {
        let (cell, top) = (column.key.gather(key), column.key.width().saturating_sub(1));
        match column.value.term().is_some_and(|term| terms.facts(term).fallible) {
            true if cell >> top == 0 => "none".to_owned(),
            true => format!("{:#x}", cell & ones(top)),
            false => format!("{cell:#x}"),
        }
    });
    (format!("{}.({})", format.about.name, headings.join(" | ")), cells.collect::<Vec<_>>().join(" | "))
}
