//! The subcommands. Each has its `Args`, whose doc comment is its help, and a `run`.

mod asm;
mod check;
mod completions;
mod diff;
mod disasm;
mod doc;
mod explain;
mod find;
mod fmt;
mod generate;
mod lsp;
mod survey;

use crate::error::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    Check(check::Args),
    Doc(doc::Args),
    Disasm(disasm::Args),
    Asm(asm::Args),
    Gen(generate::Args),
    Explain(explain::Args),
    Survey(survey::Args),
    Find(find::Args),
    Diff(diff::Args),
    Fmt(fmt::Args),
    Lsp(lsp::Args),
    Completions(completions::Args),
}

impl Command {
    pub fn run(&self) -> Result {
        match self {
            Self::Check(args) => check::run(args),
            Self::Doc(args) => doc::run(args),
            Self::Disasm(args) => disasm::run(args),
            Self::Asm(args) => asm::run(args),
            Self::Gen(args) => generate::run(args),
            Self::Explain(args) => explain::run(args),
            Self::Survey(args) => survey::run(args),
            Self::Find(args) => find::run(args),
            Self::Diff(args) => diff::run(args),
            Self::Fmt(args) => fmt::run(args),
            Self::Lsp(args) => lsp::run(args),
            Self::Completions(args) => completions::run(args),
        }
    }
}
