//! The `isa` program. Each subcommand is a file in `commands`; the other modules are what they share.

mod commands;
mod error;
mod folder;
mod hex;
mod input;
mod json;
mod output;
mod pool;
mod progress;
mod report;
mod select;
mod walk;

use std::process::ExitCode;

use clap::{ColorChoice, Parser};

/// With the system's allocator, a quarter of the time of a short run goes into it.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Checks, documents, disassembles and assembles from descriptions of instruction sets.
#[derive(Parser)]
#[command(
    name = "isa",
    bin_name = "isa",
    version,
    after_help = "\
Example:
  isa disasm --isa pica200 shader.shbin

Exit status: 0 done, 1 the input is wrong, 2 the call is wrong."
)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", alias = "colour", display_order = 100)]
    color: ColorChoice,
}

fn main() -> ExitCode {
    let outcome = match Cli::try_parse() {
        Ok(cli) => {
            output::choose_colour(cli.color);
            cli.command.run()
        }
        Err(mistake) if mistake.use_stderr() => mistake.exit(),
        // Help is output like any other, and may meet a full disk.
        Err(help) => help.print().map_err(Into::into),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            error.report();
            error.exit_code()
        }
    }
}
