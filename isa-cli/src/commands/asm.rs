//! `isa asm`.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;

use isa_containers::hex;
use isa_containers::listing::{SECTION, shbin};
use isa_dsl::{Assembly, Description};

use crate::error::{Error, Result, show, warn};
use crate::pool::PoolFile;
use crate::progress::Progress;
use crate::select::IsaOption;
use crate::{input, output};

/// Assemble a listing, or code that was written by hand
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  isa asm --isa pica200 shader.s -o shader.shbin
  isa disasm --isa vp1 code.bin | isa asm --isa vp1 - -o copy.bin")]
pub struct Args {
    #[command(flatten)]
    isa: IsaOption,
    /// The assembly, or `-` for standard input
    file: PathBuf,
    /// The file to write, as hex text for a .hex or .txt name, or `-` for standard output; it is left alone on an error
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// What to write [default: shbin for SHBIN directives, descriptors or a .shbin name, and otherwise raw]
    #[arg(long, value_name = "KIND")]
    container: Option<Container>,
    /// Write a pool of the description to a file, beside bare code; may be repeated
    #[arg(long, value_name = "NAME=FILE")]
    pool: Vec<PoolFile>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Container {
    Raw,
    Shbin,
}

pub fn run(args: &Args) -> Result {
    if args.output == Path::new("-") && io::stdout().is_terminal() {
        return Err(Error::usage("code is not written to a terminal").help("name a file after `-o`, or use a pipe"));
    }
    let description = args.isa.load()?;
    let outputs: Vec<&Path> = [&*args.output].into_iter().chain(args.pool.iter().map(|pool| &*pool.path)).collect();
    output::refuse_clashes(&outputs, args.isa.inputs(&description).chain([&*args.file]))?;
    let assembly = assemble(&description, &args.file)?;
    let descriptors = shbin::pool(&description).map(|(name, _)| name);
    let container = args.container.unwrap_or_else(|| args.infer_container(descriptors.as_deref().ok(), &assembly));
    let contained = match container {
        Container::Raw => None,
        Container::Shbin => Some(descriptors.map_err(|lack| Error::usage(lack.to_string()))?),
    };
    args.check_pools_are_kept(contained, &assembly)?;

    let mut files = Vec::new();
    for pool in &args.pool {
        let entries = assembly.program.pools.get(&pool.name).map_or(&[][..], Vec::as_slice);
        files.push((pool.path.as_path(), pool.content(entries, &description)?));
    }
    // The directives are checked even where they are not written.
    let shbin = shbin::parse(&assembly)?;
    let content = match container {
        Container::Raw => assembly.program.code,
        Container::Shbin => {
            let (file, warnings) = shbin.write(&description).map_err(|error| Error::input(error.to_string()))?;
            show(&warnings);
            file
        }
    };
    let is_text = input::has_hex_name(&args.output);
    files.push((&args.output, if is_text { hex::write(&content).into_bytes() } else { content }));
    output::write_all(&files)
}

/// The sections of the file at `path`, as one.
fn assemble(description: &Description, path: &Path) -> Result<Assembly> {
    let (name, text) = (input::display_name(path), input::read_assembly(path)?);
    let directives = shbin::DIRECTIVES.map(|(name, _)| name);
    let foreign = if shbin::has_directives(description, &text) { &directives[..] } else { &[] };
    let reached = Arc::new(AtomicUsize::new(0));
    let sections = Progress::in_passes(text.len() as u64)
        .watch(&reached, |_| description.assemble_watched(&name, &text, foreign, SECTION, &reached))?;
    show(&sections[0].warnings);
    let wraps = |each: &&Assembly| each.program.address.checked_add(each.program.code.len() as u64).is_none();
    if let Some(Assembly { program, .. }) = sections.iter().find(wraps) {
        return Err(Error::input(format!("{name}: at {:#x}, the code runs past the last address", program.address)));
    }
    let is_bare = |each: &Assembly| each.directives.is_empty() && each.program.pools.values().all(Vec::is_empty);
    if sections.len() > 1 && !sections.iter().all(is_bare) {
        return Err(Error::input(format!(
            "{name} has several sections, and so can have neither pools nor SHBIN directives"
        )));
    }
    let join = |mut whole: Assembly, next: Assembly| {
        whole.program.code.extend(next.program.code);
        whole
    };
    sections.into_iter().reduce(join).ok_or(Error::Reported)
}

impl Args {
    fn names_pool(&self, name: &str) -> bool {
        self.pool.iter().any(|pool| pool.name == name)
    }

    /// `descriptors` is the pool that a SHBIN file would hold. Only its usual name says that one is wanted.
    fn infer_container(&self, descriptors: Option<&str>, assembly: &Assembly) -> Container {
        let has_descriptors = assembly.program.pools.contains_key(shbin::POOL) && !self.names_pool(shbin::POOL);
        let has_shbin_name = self.output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("shbin"));
        let is_implied = descriptors == Some(shbin::POOL) && (has_descriptors || has_shbin_name);
        if is_implied || !assembly.directives.is_empty() { Container::Shbin } else { Container::Raw }
    }

    /// Code is of no use without its pools, so one is left out only on request. The output has room for `contained`.
    fn check_pools_are_kept(&self, contained: Option<&str>, assembly: &Assembly) -> Result {
        for (name, entries) in &assembly.program.pools {
            if entries.is_empty() || self.names_pool(name) || contained == Some(name) {
                continue;
            }
            let (loss, remedy) =
                (format!("the output has no room for the pool `{name}`"), format!("`--pool {name}=FILE` writes it"));
            if self.container.is_none() {
                return Err(Error::input(loss).help(format!("{remedy}, and `--container raw` leaves it out")));
            }
            warn(&format!("{loss}; {remedy}"));
        }
        Ok(())
    }
}
