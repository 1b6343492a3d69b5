//! `isa lsp`.

use crate::error::{Error, Result};

/// Run the language server for descriptions, on standard input and output
#[derive(clap::Args)]
#[command(after_help = "Example: an editor starts `isa lsp`, as with this in Helix's languages.toml:
  language-server.isa = { command = \"isa\", args = [\"lsp\"] }")]
pub struct Args {
    /// Changes nothing; some editors pass it to every server
    #[arg(long, hide = true)]
    stdio: bool,
}

pub fn run(_: &Args) -> Result {
    isa_lsp::serve_stdio().map_err(|error| Error::input(format!("the connection to the editor failed: {error}")))
}
