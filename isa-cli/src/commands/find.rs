//! `isa find`.

use std::io::{self, Write};
use std::path::PathBuf;

use isa_analysis::find::{Condition, Found, Pattern, Query};
use serde::Serialize;

use crate::error::{Error, Result, warn};
use crate::input::InputOptions;
use crate::output;
use crate::report::{FAINT, paint};
use crate::select::{IsaOption, require_code};
use crate::walk::{self, Walk};

/// List the instructions that have a mnemonic, a bit pattern, a register or a condition on their fields
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  isa find --isa bifrost --mnemonic FRCP shaders/
  isa find --isa pica200 --bits 26-31=0x0b shaders/
  isa find --isa riscv --register sp --where 'imm < -1024' --format json libc.so.6")]
pub struct Args {
    #[command(flatten)]
    isa: IsaOption,
    /// Files, folders, or `-` for standard input
    #[arg(required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten, next_help_heading = "What an instruction must have (each may be repeated)")]
    wanted: Wanted,
    /// A line of text, or of JSON, for each instruction
    #[arg(long, default_value = "text", help_heading = "Options")]
    format: Format,
    #[command(flatten, next_help_heading = "Input")]
    input: InputOptions,
}

#[derive(clap::Args)]
#[group(required = true, multiple = true)]
struct Wanted {
    /// One of these mnemonics, with any suffix after a dot; `*` stands for anything
    #[arg(short, long, value_name = "NAME,...", value_delimiter = ',')]
    mnemonic: Vec<String>,
    /// These bits, such as 26-31=0x0b, 0x2cxxxxxx or VALUE/MASK
    #[arg(short, long, value_name = "[POSITION=]PATTERN")]
    bits: Vec<Pattern>,
    /// This register, as the listing spells it
    #[arg(short, long, value_name = "NAME", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    register: Vec<String>,
    /// Fields for which this holds, such as 'dst == src1 && imm < 0'
    #[arg(short, long = "where", value_name = "CONDITION", allow_hyphen_values = true)]
    where_: Vec<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

#[derive(Serialize)]
struct Line<'a> {
    file: &'a str,
    #[serde(flatten)]
    found: Found,
}

pub fn run(args: &Args) -> Result {
    let (description, wanted) = (args.isa.load_draft()?, &args.wanted);
    require_code(&description)?;
    let condition = |text: &String| {
        Condition::parse(description.model(), text).map_err(|mistake| {
            mistake
                .help
                .into_iter()
                .fold(Error::usage(format!("in `--where {text}`: {}", mistake.message)), Error::help)
        })
    };
    let query = Query {
        mnemonics: wanted.mnemonic.clone(),
        patterns: wanted.bits.clone(),
        registers: wanted.register.clone(),
        conditions: wanted.where_.iter().map(condition).collect::<Result<_>>()?,
    };
    for (name, near) in query.misspelt(description.model()) {
        warn(&format!("no row is called `{name}`; did you mean `{near}`?"));
    }
    let mut walk = Walk::new(&args.input, &description);
    let files = walk.list(&args.paths)?;
    output::stream(|out| {
        walk.read(&files, |file, sections, _| {
            Ok(query.search(&description, sections, |found| write(args.format, Line { file, found }, out))?)
        })
    })?;
    walk::phrases(&walk.skipped, |reason| reason != walk::TEXT && reason != walk::HIDDEN)
        .iter()
        .for_each(|phrase| warn(phrase));
    Ok(())
}

fn write(format: Format, line: Line, out: &mut dyn Write) -> io::Result<()> {
    if let Format::Json = format {
        serde_json::to_writer(&mut *out, &line)?;
        return writeln!(out);
    }
    let Line { file, found } = line;
    let place = format!("{file} +{:#x}{}", found.offset, found.slot.map(|slot| format!(" {slot}")).unwrap_or_default());
    writeln!(out, "{}  {}", paint(FAINT, &place), paint(Default::default(), &found.text))
}
