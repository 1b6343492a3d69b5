//! Holds the messages for each description in `errors/` against the `.stderr` file beside it.
//!
//! `SNAPSHOTS=overwrite cargo test -p isa-dsl --test errors` writes those files anew.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use isa_dsl::{Code, Description, Diagnostics, Origin};
use snapbox::{Assert, Data};

/// Each case, with its mistakes.
fn cases() -> Vec<(PathBuf, Diagnostics)> {
    let paths = fs::read_dir("tests/errors").unwrap().map(|entry| entry.unwrap().path());
    let compile = |path: PathBuf| {
        let origin = Origin::text(path.file_name().unwrap().to_string_lossy(), fs::read_to_string(&path).unwrap());
        let Err(mistakes) = Description::compile_all(&origin) else { panic!("{} compiles", path.display()) };
        (path, mistakes)
    };
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "isa")).map(compile).collect()
}

#[test]
fn messages_match_their_snapshots() {
    let assert = Assert::new().action_env("SNAPSHOTS").normalize_paths(false);
    for (path, mistakes) in cases() {
        assert.eq(format!("{mistakes}\n"), Data::read_from(&path.with_extension("stderr"), None));
    }
}

#[test]
fn one_mistake_gives_one_message() {
    for (path, mistakes) in cases() {
        let expected = if path.ends_with(Path::new("several-mistakes.isa")) { 4 } else { 1 };
        assert_eq!(mistakes.codes().count(), expected, "{}: {mistakes:?}", path.display());
    }
}

#[test]
fn every_code_of_a_description_has_a_case() {
    let seen: BTreeSet<Code> = cases().iter().flat_map(|(_, mistakes)| mistakes.codes()).collect();
    let all: BTreeSet<Code> = Code::ALL.iter().copied().filter(|code| code.id() < "E0200").collect();
    assert_eq!(seen, all);
}
