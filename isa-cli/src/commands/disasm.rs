//! `isa disasm`.

use std::path::PathBuf;

use isa_dsl::ListingOptions;

use crate::error::Result;
use crate::input::InputOptions;
use crate::progress::Progress;
use crate::select::IsaOption;
use crate::{json, output};

/// Disassemble bare code, hex text, a SHBIN file, an ELF file or a static archive
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  isa disasm --isa pica200 shader.shbin
  isa disasm --isa riscv --section .text --offsets --raw libc.so.6
  echo 0x88000000 | isa disasm --isa pica200 --input hex --format json -")]
pub struct Args {
    #[command(flatten)]
    isa: IsaOption,
    /// The code, or `-` for standard input
    file: PathBuf,
    /// A listing that `isa asm` reads, or one JSON object a line
    #[arg(long, default_value = "text")]
    format: Format,
    /// Show the address of each word or bundle
    #[arg(long)]
    offsets: bool,
    /// Show the bits of each line
    #[arg(long)]
    raw: bool,
    #[command(flatten, next_help_heading = "Input")]
    input: InputOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

pub fn run(args: &Args) -> Result {
    // Taking it apart again would be a twentieth of a short run.
    let description = std::mem::ManuallyDrop::new(args.isa.load_draft()?);
    let input = args.input.load(&args.file, &description)?;
    output::stream(|out| match args.format {
        Format::Json => {
            Progress::of_output().watch_output(None, out, |out| Ok(json::write(&description, &input.sections, out)?))
        }
        Format::Text => {
            let mut options = ListingOptions::default();
            (options.offsets, options.raw, options.colour) = (args.offsets, args.raw, output::has_colour());
            let progress = Progress::new(input.sections.iter().map(|section| section.program.code.len() as u64).sum());
            progress.watch_output(Some(&options.listed), out, |out| Ok(input.write(&description, &options, out)?))
        }
    })
}
