//! Deletes opcode rows and fields from the bundled descriptions, and asks the survey to find them in the corpus.
//!
//! The ordinary tests try a seeded sample. `cargo test --release -p isa-analysis -- --ignored --nocapture` tries
//! all, and prints the figures of docs/tools.md.

mod fields;
mod rows;

use std::fmt;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use isa_analysis::survey::{Plans, Summary, Tally, summarise};
use isa_dsl::source::Span;
use isa_dsl::{Description, Origin, Program};

/// What the corpus uses less often than this is not deleted.
const LEAST_USES: u64 = 5;
const SETS: [(&str, &[&str]); 3] =
    [("bifrost", &["bifrost-v6", "bifrost-v7"]), ("midgard", &["midgard"]), ("pica200", &["pica200"])];

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// A bundled description, and real code for it.
struct Set {
    name: &'static str,
    intact: Description,
    programs: Vec<Program>,
}

/// Puts a text in the place of some bytes of a file.
type Edit = (u32, Range<usize>, String);

impl Set {
    fn all() -> impl Iterator<Item = Self> {
        SETS.into_iter().map(|(name, folders)| {
            let origin = Origin::File(repository().join(format!("isa/{name}.isa")));
            let folders = folders.iter().map(|folder| repository().join("tests/corpus").join(folder));
            let files = folders.flat_map(|folder| fs::read_dir(folder).unwrap()).map(|entry| entry.unwrap().path());
            let mut files: Vec<PathBuf> = files.collect();
            files.sort();
            let programs = files.iter().filter_map(|path| program(path)).collect();
            Self { name, intact: Description::compile_trusted(&origin, None).unwrap(), programs }
        })
    }

    fn survey_by(&self, description: &Description) -> Summary {
        let plans = Plans::new(description, false);
        let mut tally = Tally::new(description, &plans);
        self.programs.iter().for_each(|program| tally.add(String::new(), std::slice::from_ref(program), |_| {}));
        summarise(description, tally, Vec::new())
    }

    /// The survey by the edited description; nothing if other lines need what was deleted.
    fn survey_after(&self, mut edits: Vec<Edit>) -> Option<Summary> {
        let folder = tempfile::tempdir().unwrap();
        edits.sort_by_key(|(_, range, _)| std::cmp::Reverse(range.start));
        for (file, index) in self.intact.sources().files.iter().zip(0..) {
            let mut text = file.text.clone();
            edits
                .iter()
                .filter(|edit| edit.0 == index)
                .for_each(|(_, range, new)| text.replace_range(range.clone(), new));
            let path = folder.path().join(file.path.as_ref().unwrap().strip_prefix(repository().join("isa")).unwrap());
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let origin = Origin::File(folder.path().join(format!("{}.isa", self.name)));
        Some(self.survey_by(&Description::compile_trusted(&origin, None).ok()?))
    }

    fn text(&self, file: u32) -> &str {
        &self.intact.sources().files[file as usize].text
    }

    /// The line in which `span` starts, without its end.
    fn line(&self, span: Span) -> Range<usize> {
        let (text, at) = (self.text(span.file), span.start as usize);
        text[..at].rfind('\n').map_or(0, |end| end + 1)..at + text[at..].find('\n').unwrap()
    }
}

fn program(path: &Path) -> Option<Program> {
    match path.extension()?.to_str()? {
        "bin" => Some(Program::new(fs::read(path).unwrap())),
        "shbin" => {
            let file = fs::read(path).unwrap();
            let word = |at: usize| u32::from_le_bytes(file[at..at + 4].try_into().unwrap()) as usize;
            let dvlp = 8 + 4 * word(4);
            let mut program = Program::new(&file[dvlp + word(dvlp + 8)..][..4 * word(dvlp + 12)]);
            let descriptors = (0..word(dvlp + 20)).map(|at| word(dvlp + word(dvlp + 16) + 8 * at) as u128);
            program.pools.insert("descriptors".to_owned(), descriptors.collect());
            Some(program)
        }
        _ => None,
    }
}

/// All of `cases`, or `count` of them by a fixed seed.
fn sample<T>(mut cases: Vec<T>, count: Option<usize>) -> Vec<T> {
    if let Some(count) = count {
        fastrand::Rng::with_seed(16).shuffle(&mut cases);
        cases.truncate(count);
    }
    cases
}

/// How many trials of one kind came out right.
#[derive(Default)]
struct Score {
    right: usize,
    wrong: Vec<String>,
}

impl Score {
    fn add(&mut self, is_right: bool, case: impl FnOnce() -> String) {
        if is_right { self.right += 1 } else { self.wrong.push(case()) }
    }

    fn absorb(&mut self, other: Self) {
        self.right += other.right;
        self.wrong.extend(other.wrong);
    }

    #[track_caller]
    fn assert_at_least(&self, percent: usize, what: &str) {
        println!("all, {what}: {self}");
        assert!(
            self.right > 0 && 100 * self.right >= percent * (self.right + self.wrong.len()),
            "{what}: {self}: {:#?}",
            self.wrong
        );
    }
}

impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let all = self.right + self.wrong.len();
        write!(out, "{} of {all} ({:.1}%)", self.right, 100.0 * self.right as f64 / all.max(1) as f64)
    }
}

/// Runs `trials` on each set, and sums its scores, which have these `names`.
fn totals<const N: usize>(names: [&str; N], trials: impl Fn(&Set) -> [Score; N]) -> [Score; N] {
    let mut totals = names.map(|_| Score::default());
    for set in Set::all() {
        for ((score, total), name) in trials(&set).into_iter().zip(&mut totals).zip(names) {
            println!("{}, {name}: {score}", set.name);
            score.wrong.iter().for_each(|case| println!("    {case}"));
            total.absorb(score);
        }
    }
    totals
}
