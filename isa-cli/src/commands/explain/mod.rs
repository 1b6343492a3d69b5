//! `isa explain`.

mod diagram;
mod subject;
mod text;

use std::path::PathBuf;

use isa_analysis::explain::{self, Difference, Explanation};
use isa_dsl::{Description, Program};
use serde::Serialize;

use self::subject::Entries;
use crate::error::{Error, Result};
use crate::input::{InputOptions, display_name, parse_number};
use crate::report::FormatOption;
use crate::select::IsaOption;

/// Take a word or bundle apart, field by field, or show how two differ
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  isa explain --isa pica200 0x2207f100 --entry descriptors=0x6c00c
  isa explain --isa riscv 'addi a0, a1, -4'
  isa explain --isa riscv 0x00b50533 0x40b50533
  isa explain --isa midgard --file shader.bin --offset 0x40")]
pub struct Args {
    #[command(flatten)]
    isa: IsaOption,
    /// Hex or assembly, or `-` for either on standard input; two of them are compared
    #[arg(required_unless_present = "file", conflicts_with = "file")]
    code: Vec<String>,
    /// Take the code from this file
    #[arg(long)]
    file: Option<PathBuf>,
    /// A byte of the file's code, as `isa survey` gives it; two of them are compared [default: 0]
    #[arg(long, requires = "file", conflicts_with = "code", value_parser = parse_number)]
    offset: Vec<u64>,
    /// Read a number as a word of this format or enum, with 0 for its parameters
    #[arg(long = "as", value_name = "FORMAT", conflicts_with = "file")]
    word_of: Option<String>,
    /// Entries of a pool, from the index on; may be repeated
    #[arg(long, value_name = "POOL[INDEX]=NUMBER,...")]
    entry: Vec<Entries>,
    #[command(flatten)]
    format: FormatOption,
    #[command(flatten, next_help_heading = "Input")]
    input: InputOptions,
}

#[derive(Serialize)]
struct Report {
    records: Vec<Explanation>,
    #[serde(skip_serializing_if = "Option::is_none")]
    difference: Option<Difference>,
}

pub fn run(args: &Args) -> Result {
    let description = args.isa.load_draft()?;
    let texts = subject::arguments(&args.code)?;
    if texts.len().max(args.offset.len()) > 2 {
        return Err(Error::usage("give one word or bundle, or two to compare").help("a line of assembly needs quotes"));
    }
    let subjects = match &args.file {
        Some(path) => args.in_file(&description, path)?,
        None => texts.iter().map(|text| args.inline(&description, text)).collect::<Result<_>>()?,
    };
    let is_pair = subjects.len() == 2;

    if is_pair && subjects.iter().any(|records| records.len() > 1) {
        return Err(Error::input("to be compared, each side must be one word or bundle"));
    }
    let records: Vec<Explanation> = subjects.into_iter().flatten().collect();
    let difference = is_pair.then(|| explain::between(description.model(), &records[0], &records[1]));
    let report = Report { records, difference };
    args.format.print(&report, |out| match &report.difference {
        Some(difference) => text::write_difference(&report.records, difference, out),
        None => text::write(&report.records, out),
    })
}

impl Args {
    fn with_entries(&self, description: &Description, mut program: Program) -> Result<Program> {
        self.entry.iter().try_for_each(|entries| entries.fill(description, &mut program))?;
        Ok(program)
    }

    /// Every record of one argument.
    fn inline(&self, description: &Description, text: &str) -> Result<Vec<Explanation>> {
        let setting = self.with_entries(description, self.input.bare(Vec::new(), description)?)?;
        if let Some(name) = &self.word_of {
            let (format, bits) = subject::word_of(description, name, text)?;
            return Ok(vec![explain::word(description, &setting, format, bits)]);
        }
        let program = subject::program(description, text, self.input.hex_form(), setting)?;
        Ok(explain::program(description, &program))
    }

    /// The record that holds each offset. Offsets run on from one section to the next.
    fn in_file(&self, description: &Description, path: &std::path::Path) -> Result<Vec<Vec<Explanation>>> {
        let sections = self.input.load(path, description)?.sections.into_iter();
        let programs = sections.map(|section| self.with_entries(description, section.program));
        let programs = programs.collect::<Result<Vec<_>>>()?;
        let at = |&offset: &u64| {
            let record = explain::at_offset(description, &programs, offset).ok_or_else(|| {
                let (name, end) = (display_name(path), programs.iter().map(|each| each.code.len()).sum::<usize>());
                Error::input(format!("the code of {name} ends at {end:#x}, and has no offset {offset:#x}"))
            })?;
            Ok(vec![record])
        };
        if self.offset.is_empty() { &[0][..] } else { &self.offset }.iter().map(at).collect()
    }
}
