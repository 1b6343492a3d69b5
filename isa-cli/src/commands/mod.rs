//! The subcommands. Each has its `Args`, whose doc comment is its help, and a `run`.

mod check;
mod completions;
mod disasm;

use crate::error::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    Check(check::Args),
    Disasm(disasm::Args),
    Completions(completions::Args),
}

impl Command {
    pub fn run(&self) -> Result {
        match self {
            Self::Check(args) => check::run(args),
            Self::Disasm(args) => disasm::run(args),
            Self::Completions(args) => completions::run(args),
        }
    }
}
