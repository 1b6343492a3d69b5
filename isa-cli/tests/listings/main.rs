//! A listing that a release wrote assembles to the same bytes for ever.
//!
//! `tests/frozen/0.1-listings/README.md` says what is frozen, and how to run the longer tests.

#[path = "../../../isa-dsl/tests/robustness/generator/mod.rs"]
mod generator;
mod record;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use walkdir::WalkDir;

const ISA: &str = env!("CARGO_BIN_EXE_isa");

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The files below `folder` that end in `extension`, in order.
fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = WalkDir::new(folder).sort_by_file_name().into_iter().map(|entry| entry.unwrap().into_path());
    paths.filter(|path| path.extension().is_some_and(|each| each == extension)).collect()
}

/// Runs `program asm` on `SET/NAME.s`, with the description `SET/NAME.isa` or else the bundled one called `SET`.
fn assemble(program: &Path, listing: &Path) -> Output {
    let own = listing.with_extension("isa");
    let set = if own.exists() { own.as_os_str() } else { listing.parent().unwrap().file_name().unwrap() };
    let container = if listing.with_extension("shbin").exists() { "shbin" } else { "raw" };
    let mut command = Command::new(program);
    command.args(["asm", "--container", container, "-o", "-", "--isa"]).arg(set).arg(listing).output().unwrap()
}

/// Why `program` does not assemble `listing` to the file beside it, with all of its pins and pool lines kept.
fn fault(program: &Path, listing: &Path) -> Option<String> {
    let expected = fs::read(listing.with_extension("bin")).or_else(|_| fs::read(listing.with_extension("shbin")));
    let (expected, output) = (expected.unwrap(), assemble(program, listing));
    let messages = String::from_utf8_lossy(&output.stderr);
    if !output.status.success() || messages.contains("W0201") {
        return Some(format!("{}:\n{messages}", listing.display()));
    }
    let first = (0..expected.len().max(output.stdout.len())).find(|&at| expected.get(at) != output.stdout.get(at))?;
    Some(format!("{}: the bytes differ from offset {first:#x} on", listing.display()))
}

fn assert_all_assemble(listings: &[PathBuf]) {
    assert!(!listings.is_empty());
    let faults: Vec<String> = listings.iter().filter_map(|listing| fault(Path::new(ISA), listing)).collect();
    assert!(faults.is_empty(), "{} of {} listings fail:\n{}", faults.len(), listings.len(), faults.join("\n"));
}

fn frozen() -> Vec<PathBuf> {
    files(&repository().join("tests/frozen/0.1-listings"), "s")
}

/// Of the shaders every sixteenth, of each set's damaged and random code the first, and all random descriptions.
#[test]
fn a_sample_of_the_frozen_listings_assembles() {
    let is_sampled = |(index, path): &(usize, PathBuf)| {
        let name = path.file_stem().unwrap().to_string_lossy();
        if name.starts_with("corpus-") { index % 16 == 0 } else { name.ends_with("-0") || !name.contains('-') }
    };
    assert_all_assemble(&Vec::from_iter(frozen().into_iter().enumerate().filter(is_sampled).map(|(_, path)| path)));
}

#[test]
#[ignore = "slow"]
fn all_frozen_listings_assemble() {
    assert_all_assemble(&frozen());
}

#[test]
#[ignore = "needs a released `isa`, named by ISA_RELEASED"]
fn fresh_listings_of_a_release_assemble() {
    let Some(released) = std::env::var_os("ISA_RELEASED") else { panic!("ISA_RELEASED names no released `isa`") };
    let scratch = tempfile::tempdir().unwrap();
    let folder = std::env::var_os("ISA_KEEP").map_or_else(|| scratch.path().to_owned(), PathBuf::from);
    record::Recorder { released: released.as_ref(), folder: &folder }.record_all();
    assert_all_assemble(&files(&folder, "s"));
}
