//! `isa doc`.

use std::path::{Path, PathBuf};

use isa_dsl::notation;
use isa_dsl::{Description, markdown};

use crate::error::{Error, Result, printable};
use crate::folder::Folder;
use crate::output;
use crate::select::{self, Selector};

const DEFAULT_FOLDER: &str = "generated-docs";
/// `--check` names no more stale files than this.
const MOST_NAMED: usize = 50;

/// Write reference pages, in a folder for each description that `mdbook build` takes too
#[derive(clap::Args)]
#[command(after_help = "Example:\n  isa doc isa/pica200.isa --out pages")]
pub struct Args {
    /// Paths or bundled names [default: those that isa.toml or isa/isa.toml lists, with an index of them]
    #[arg(value_name = "FILE")]
    files: Vec<Selector>,
    /// Where to write [default: `docs` of isa.toml, or generated-docs]
    #[arg(short, long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Write nothing, and fail if a page is stale
    #[arg(long)]
    check: bool,
}

pub fn run(args: &Args) -> Result {
    let config = args.files.is_empty().then(|| select::config("doc")).transpose()?.map(|(_, config)| config);
    let mut references: Vec<(String, Vec<Description>)> = Vec::new();
    for entry in config.iter().flat_map(|config| &config.descriptions) {
        let revisions = match &entry.revision {
            Some(revision) => vec![Description::compile(&entry.origin(), Some(revision))?],
            None => Description::compile_all(&entry.origin())?,
        };
        references.push((markdown::folder(&entry.name), revisions));
    }
    for file in &args.files {
        let revisions = file.load_all()?;
        references.push((markdown::folder(revisions[0].name()), revisions));
    }

    let root = args.out.as_deref().or(config.as_ref().and_then(|config| config.docs.as_deref()));
    let mut folder = Folder::new(root.unwrap_or(Path::new(DEFAULT_FOLDER)));
    let mut sites = Vec::new();
    for (index, (name, revisions)) in references.iter().enumerate() {
        if references[..index].iter().any(|(other, _)| other == name) {
            let error = Error::usage(format!("two descriptions would share the folder `{name}`"));
            return Err(error.help("give each its own --out, or its own name in isa.toml"));
        }
        folder.own(name);
        let site = markdown::site(revisions);
        for page in site.pages.iter().chain(&site.book()) {
            folder.add(format!("{name}/{}", page.path), &page.content);
        }
        sites.push((name.as_str(), site));
    }
    if config.is_some() {
        let defaults = references.iter().filter_map(|(name, revisions)| Some((name.as_str(), revisions.last()?)));
        let index = markdown::overview(&defaults.collect::<Vec<_>>());
        folder.own("");
        let book = markdown::overview_book(&sites.iter().map(|(name, site)| (*name, site)).collect::<Vec<_>>());
        book.into_iter().chain([index]).for_each(|page| folder.add(page.path, &page.content));
    }
    if args.check { check(&folder) } else { update(&folder) }
}

fn check(folder: &Folder) -> Result {
    let stale = folder.stale()?;
    if stale.is_empty() {
        return report(folder, "up to date");
    }
    let lines =
        stale.iter().take(MOST_NAMED).map(|(path, fault)| format!("{} {fault}", folder.root().join(path).display()));
    let error = Error::input(format!("the pages in {} are stale", folder.root().display()));
    let more = (stale.len() > MOST_NAMED).then(|| format!("{} more files are stale", stale.len() - MOST_NAMED));
    Err(lines.chain(more).fold(error, Error::help).help("run this again without --check"))
}

fn update(folder: &Folder) -> Result {
    let (written, removed) = folder.update()?;
    report(folder, &format!("{written} written, {removed} removed"))
}

fn report(folder: &Folder, outcome: &str) -> Result {
    let root = printable(&folder.root().display().to_string());
    output::stream(|out| Ok(writeln!(out, "{root}: {}, {outcome}", notation::counted(folder.files(), "file"))?))
}
