//! `isa completions`.

use clap::CommandFactory;
use clap_complete::Shell;

use crate::error::Result;
use crate::{Cli, output};

/// Print a script that completes `isa` commands in a shell
#[derive(clap::Args)]
#[command(after_help = "Example:\n  isa completions bash > ~/.local/share/bash-completion/completions/isa")]
pub struct Args {
    /// The shell
    shell: Shell,
}

pub fn run(args: &Args) -> Result {
    // `generate` panics where it cannot write, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "isa", &mut script);
    output::stream(|out| Ok(out.write_all(&script)?))
}
