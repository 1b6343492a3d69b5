//! `isa gen`.

use std::path::PathBuf;

use isa_dsl::RustOptions;

use crate::error::{Error, Result};
use crate::output;
use crate::select::Selector;

/// Print the Rust that `isa!` makes of a description
#[derive(clap::Args)]
#[command(after_help = "Example:\n  isa gen isa/pica200.isa -o src/pica200.rs")]
pub struct Args {
    /// A path or a bundled name, with an optional `@REVISION`
    file: Selector,
    /// The file to write, or `-` for standard output
    #[arg(short, long, value_name = "OUT", default_value = "-")]
    output: PathBuf,
    /// The path by which the code reaches isakit, or `::isa_runtime` to depend on that small crate alone
    #[arg(long, value_name = "PATH", default_value = "::isakit")]
    runtime: String,
}

pub fn run(args: &Args) -> Result {
    let is_path = syn::parse_str::<syn::Path>(&args.runtime).is_ok();
    let runtime = args.runtime.parse().ok().filter(|_| is_path);
    let runtime =
        runtime.ok_or_else(|| Error::usage(format!("`{}` is no Rust path, as `::isakit` is", args.runtime)))?;
    let description = args.file.load()?;
    output::refuse_clashes(&[&args.output], args.file.inputs(&description))?;
    let items = description.rust(&RustOptions { runtime });
    let file =
        syn::parse2(items).map_err(|error| Error::input(format!("the generated Rust does not parse: {error}")))?;
    output::write(&args.output, prettyplease::unparse(&file).as_bytes())
}
