//! The subcommands. Each has its `Args`, whose doc comment is its help, and a `run`.

mod check;
mod completions;
mod disasm;
mod doc;
mod generate;

use crate::error::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    Check(check::Args),
    Doc(doc::Args),
    Disasm(disasm::Args),
    Gen(generate::Args),
    Completions(completions::Args),
}

impl Command {
    pub fn run(&self) -> Result {
        match self {
            Self::Check(args) => check::run(args),
            Self::Doc(args) => doc::run(args),
            Self::Disasm(args) => disasm::run(args),
            Self::Gen(args) => generate::run(args),
            Self::Completions(args) => completions::run(args),
        }
    }
}
