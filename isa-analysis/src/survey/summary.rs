//! The result of a survey, with names for its numbers. This is the JSON.

use std::cmp::Reverse;
use std::path::Path;

use isa_dsl::Description;
use isa_dsl::bits::{Bits, ones};
use isa_dsl::model::{Format, FormatId, Model, Role, TableLines, Typed};
use isa_dsl::source::Span;

use serde::Serialize;

use super::findings::{Finding, Oddity};
use super::tally::Tally;
use crate::{Place, full_name};

#[derive(Default, Serialize)]
pub struct Summary {
    pub isa: String,
    pub files: u64,
    pub skipped: Vec<Skipped>,
    pub bytes: u64,
    pub decoded_bytes: u64,
    pub padding_bytes: u64,
    pub instructions: u64,
    pub unknown_instructions: u64,
    pub undecoded: Vec<Undecoded>,
    pub opcodes: Vec<Opcode>,
    pub unknown_opcodes: Vec<UnknownOpcode>,
    pub unnamed_values: Vec<UnnamedValue>,
    pub unknown_bits: Vec<UnknownBits>,
    pub unlisted: u64,
    pub never_seen: Vec<Opcode>,
}

/// A file that was passed over.
#[derive(Serialize)]
pub struct Skipped {
    pub file: String,
    pub reason: String,
}

impl Skipped {
    pub fn new(path: &Path, reason: &str) -> Self {
        Self { file: path.display().to_string(), reason: reason.to_owned() }
    }
}

#[derive(Serialize)]
pub struct Opcode {
    pub table: Option<String>,
    pub name: String,
    pub count: u64,
}

#[derive(Serialize)]
pub struct Sightings {
    pub count: u64,
    #[serde(rename = "in")]
    pub within: Vec<Within>,
    pub file: String,
    pub offset: usize,
}

#[derive(Serialize)]
pub struct Within {
    pub name: String,
    pub count: u64,
}

#[derive(Serialize)]
pub struct Undecoded {
    pub reason: String,
    pub bytes: u64,
    pub count: u64,
    pub file: String,
    pub offset: usize,
}

#[derive(Serialize)]
pub struct UnknownOpcode {
    pub table: String,
    pub pattern: String,
    mask: String,
    value: String,
    #[serde(flatten)]
    pub seen: Sightings,
    pub like: Option<String>,
    pub row: String,
    pub after: Place,
}

#[derive(Serialize)]
pub struct UnnamedValue {
    pub field: String,
    #[serde(rename = "type")]
    pub kind: Option<String>,
    pub value: String,
    #[serde(flatten)]
    pub seen: Sightings,
    pub place: Place,
}

#[derive(Serialize)]
pub struct UnknownBits {
    pub format: String,
    pub bits: String,
    pub set: String,
    #[serde(flatten)]
    pub seen: Sightings,
    pub place: Place,
}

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
        let could_be_seen =
            |(table, row): (FormatId, usize)| tables.contains(&table) && model[table].variants[row].is_named();
        if label.count > 0 {
            summary.opcodes.push(opcode);
        } else if label.row.is_some_and(could_be_seen) {
            summary.never_seen.push(opcode);
        }
    }
    summary.opcodes.sort_by_key(|opcode| Reverse(opcode.count));
    for (oddity, finding) in std::mem::take(&mut tally.findings).ranked() {
        summary.add(description, &tally, oddity, &finding);
    }
    summary
}

/// The enums whose rows are the instructions of the stream.
fn opcode_tables(model: &Model) -> Vec<FormatId> {
    let lines = model.code.iter().flat_map(|&unit| &model[unit].lines).filter(|line| line.role == Role::Op);
    let table =
        |format: FormatId| model[format].mnemonic.as_ref().and_then(Typed::word).map_or(format, |word| word.format);
    lines.map(|line| table(line.word.format)).collect()
}

impl Summary {
    fn add(&mut self, description: &Description, tally: &Tally, oddity: Oddity, finding: &Finding) {
        let (model, plans) = (description.model(), tally.plans);
        let within =
            finding.labels.iter().map(|(&label, &count)| Within { name: tally.labels[label].name.clone(), count });
        let mut within: Vec<Within> = within.collect();
        within.sort_by_key(|each| Reverse(each.count));
        let (count, file, offset) = (finding.count, tally.files[finding.first.file].clone(), finding.first.offset);
        let seen = Sightings { count, within, file: file.clone(), offset };
        let (name, place) = (|id: FormatId| model[id].about.name.clone(), |span| Place::of(description, span));
        let unknown_bits = |format: String, width: u32, mask: u128, span: Span, seen| {
            let [bits, set] = [mask, finding.amount].map(|mask| model.position(&Bits::from_mask(mask), width));
            UnknownBits { format, bits, set, seen, place: place(span) }
        };
        match oddity {
            Oddity::Undecoded(reason) => {
                self.undecoded.push(Undecoded { reason, bytes: finding.amount as u64, count, file, offset });
            }
            Oddity::Opcode(table, hole) => {
                let hole = &tally.holes[&table].found[hole];
                self.unknown_opcodes.push(UnknownOpcode {
                    table: name(table),
                    pattern: hole.pattern.clone(),
                    mask: format!("{:#x}", hole.cube.mask),
                    value: format!("{:#x}", hole.cube.value),
                    seen,
                    like: hole.like.clone(),
                    row: hole.lines.join("\n"),
                    after: place(Span { start: hole.after.end, ..hole.after }),
                });
            }
            Oddity::Value(format, probe, value) => {
                let probe = probe.map(|probe| &plans[format].probes[probe]);
                let kind = probe.map_or(format, |probe| probe.word.format);
                self.unnamed_values.push(UnnamedValue {
                    field: probe.map_or_else(|| name(format), |probe| format!("{}.{}", name(format), probe.name)),
                    kind: Some(name(kind)),
                    value: format!("{value:#x}"),
                    seen,
                    place: place(model[kind].about.span),
                });
            }
            Oddity::Row(format, table, key) => {
                let table = plans[format].tables[table].table;
                let (field, value) = missing_row(description, &model[format], table, key as u128);
                self.unnamed_values.push(UnnamedValue {
                    field,
                    kind: None,
                    value,
                    seen,
                    place: place(table.about.span),
                });
            }
            Oddity::Bits(format, line) => {
                let line = &plans[format].unknown[line];
                self.unknown_bits.push(unknown_bits(name(format), model[format].width, line.mask, line.span, seen));
            }
            Oddity::PieceBits(unit, piece, line) => {
                let piece = &model[unit].pieces[piece];
                let (format, (line, bits)) =
                    (format!("{}.{}", name(model[unit].format), piece.about.name), &piece.lines[line]);
                self.unknown_bits.push(unknown_bits(format, piece.width, bits.mask(), line.span, seen));
            }
        }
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
