//! `isa gen`.

mod depfile;

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use isa_dsl::c;
use isa_dsl::config::{Language, Output};
use isa_dsl::{Description, RustOptions, notation};

use crate::error::{Error, Result};
use crate::folder::Fault;
use crate::output;
use crate::select::{self, Selector};

const STANDARD_OUTPUT: &str = "-";

/// Write a description as Rust, as a C header or as a JSON model
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  isa gen isa/pica200.isa -o src/pica200.rs\n  isa gen --lang c bifrost -o bifrost.h"
)]
pub struct Args {
    /// A path or a bundled name, with an optional `@REVISION` [default: the outputs that isa.toml or isa/isa.toml lists]
    file: Option<Selector>,
    /// What to write
    #[arg(long, default_value = "rust", requires = "file", value_parser = languages())]
    lang: Language,
    /// The file to write, or `-` for standard output
    #[arg(short, long, value_name = "OUT", default_value = STANDARD_OUTPUT, requires = "file")]
    output: PathBuf,
    /// For Rust: the path by which the code reaches isakit, or `::isa_runtime` to depend on that small crate alone
    /// [default: ::isakit]
    #[arg(long, value_name = "PATH", requires = "file")]
    runtime: Option<String>,
    /// For Rust and C: leave out the program builder
    #[arg(long, requires = "file")]
    no_builder: bool,
    /// For C: what starts every name [default: the description's name]
    #[arg(long, value_name = "NAME", requires = "file")]
    prefix: Option<String>,
    /// Also write a Make rule that lists the files which the output comes from
    #[arg(long, value_name = "FILE", conflicts_with = "check")]
    depfile: Option<PathBuf>,
    /// Write nothing, and fail if an output is stale
    #[arg(long)]
    check: bool,
}

fn languages() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(["rust", "c", "json"]).map(|name| match name.as_str() {
        "rust" => Language::Rust,
        "c" => Language::C,
        _ => Language::Json,
    })
}

/// The content of each output, and the files that went into them.
#[derive(Default)]
struct Made {
    files: Vec<(PathBuf, String)>,
    inputs: Vec<PathBuf>,
}

pub fn run(args: &Args) -> Result {
    let Made { mut files, inputs } = match &args.file {
        Some(file) => named(file, args)?,
        None => listed()?,
    };
    if let Some(path) = &args.depfile {
        let rule = depfile::rule(files.iter().map(|(path, _)| path.as_path()), &inputs)?;
        files.push((path.clone(), rule));
    }
    let files: Vec<(&Path, &String)> = files.iter().map(|(path, content)| (path.as_path(), content)).collect();
    let paths: Vec<&Path> = files.iter().map(|(path, _)| *path).collect();
    output::refuse_clashes(&paths, inputs.iter().map(PathBuf::as_path))?;
    if args.check { check(&files) } else { output::write_all(&files) }
}

/// The one output that the options ask for.
fn named(file: &Selector, args: &Args) -> Result<Made> {
    if args.output == Path::new(STANDARD_OUTPUT) && (args.check || args.depfile.is_some()) {
        return Err(Error::usage("--check and --depfile are about a file").help("name it with -o"));
    }
    let Args { lang, output, runtime, prefix, .. } = args;
    let output = Output { path: output.clone(), lang: *lang, prefix: prefix.clone(), runtime: runtime.clone() };
    let printer = Printer::new(&output, !args.no_builder).map_err(Error::usage)?;
    let description = file.load()?;
    let inputs = file.inputs(&description).map(Path::to_owned).collect();
    Ok(Made { files: vec![(output.path, printer.print(&description)?)], inputs })
}

/// The outputs that `isa.toml` lists.
fn listed() -> Result<Made> {
    let ((path, config), mut made) = (select::config("gen")?, Made::default());
    made.inputs.push(path.to_owned());
    for entry in &config.descriptions {
        let description = Description::compile(&entry.origin(), entry.revision.as_deref())?;
        made.inputs.extend(description.files().map(Path::to_owned));
        for output in &entry.outputs {
            let blame =
                |cause| Error::input(format!("{}: the output {}: {cause}", path.display(), output.path.display()));
            made.files
                .push((output.path.clone(), Printer::new(output, entry.builder).map_err(blame)?.print(&description)?));
        }
    }
    if made.files.is_empty() {
        let error = Error::usage(format!("no description is named, and {} lists no output", path.display()));
        return Err(error.help("name one, as in `isa gen my.isa`, or add a `[[description.output]]`"));
    }
    Ok(made)
}

fn check(files: &[(&Path, &String)]) -> Result {
    let mut stale = Vec::new();
    for (path, content) in files {
        stale.extend(Fault::of(path, content)?.map(|fault| format!("{} {fault}", path.display())));
    }
    if stale.is_empty() {
        return output::stream(|out| Ok(writeln!(out, "{}, up to date", notation::counted(files.len(), "file"))?));
    }
    let error = stale.into_iter().fold(Error::input("generated files are stale"), Error::help);
    Err(error.help("run this again without --check"))
}

/// A language, with its options.
enum Printer {
    Rust(RustOptions),
    C(c::Options),
    Json,
}

impl Printer {
    fn new(output: &Output, builder: bool) -> std::result::Result<Self, String> {
        match (output.lang, output.runtime.as_deref(), output.prefix.as_deref()) {
            (Language::Rust, runtime, None) => {
                let path = runtime.unwrap_or("::isakit");
                let runtime = path.parse().ok().filter(|_| syn::parse_str::<syn::Path>(path).is_ok());
                let runtime = runtime.ok_or_else(|| format!("`{path}` is no Rust path, as `::isakit` is"))?;
                Ok(Self::Rust(RustOptions { runtime, builder }))
            }
            (Language::C, None, prefix) => {
                let mut options = c::Options::default();
                (options.prefix, options.builder) = (prefix.map(str::parse).transpose()?, builder);
                Ok(Self::C(options))
            }
            (Language::Json, None, None) => Ok(Self::Json),
            (Language::Rust | Language::Json, _, Some(_)) => Err("only C takes a prefix".to_owned()),
            (Language::C | Language::Json, Some(_), _) => Err("only Rust takes a runtime".to_owned()),
        }
    }

    fn print(self, description: &Description) -> Result<String> {
        Ok(match self {
            Self::Rust(options) => description.rust_source(&options)?,
            Self::C(options) => c::header(description, &options),
            Self::Json => isa_dsl::json::model(description),
        })
    }
}
