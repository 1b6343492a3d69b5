//! Reads `tests/corpus`, whose READMEs describe its files.

use std::fs;
use std::path::{Path, PathBuf};

use crate::records::Record;

/// A binary, and the files beside it.
pub struct Sample {
    pub name: String,
    pub bytes: Vec<u8>,
    path: PathBuf,
}

impl Sample {
    /// The file of the same name with another extension.
    pub fn beside(&self, extension: &str) -> String {
        text(self.path.with_extension(extension))
    }

    /// Checks offsets, sizes and mnemonics against the `.ops` file. All else must be padding.
    pub fn assert_structure(&self, records: &[Record]) {
        let expected = cells(&self.beside("ops")).into_iter().map(|row| {
            (row[0].parse().unwrap(), row[1].parse().unwrap(), row[2].split_whitespace().map(stem).collect::<Vec<_>>())
        });
        let expected: Vec<(usize, usize, _)> = expected.filter(|unit| !unit.2.is_empty()).collect();
        let found = records.iter().filter(|record| !record.ops.is_empty()).map(|record| {
            let stems = record.ops.iter().map(|op| stem(op.mnemonic.as_deref().unwrap_or("?")));
            (record.offset, record.size, stems.collect::<Vec<_>>())
        });
        assert_eq!(found.collect::<Vec<_>>(), expected, "{}", self.name);
        assert!(records.iter().filter_map(|record| record.fault.as_deref()).all(|fault| fault == "padding"));
    }
}

fn samples(folder: &str, extension: &str) -> Vec<Sample> {
    let paths = fs::read_dir(path(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect();
    paths.sort();
    assert!(!paths.is_empty(), "{folder} has no samples");
    let sample = |path: PathBuf| Sample { name: path.display().to_string(), bytes: fs::read(&path).unwrap(), path };
    paths.into_iter().map(sample).collect()
}

pub fn pica200() -> Vec<Sample> {
    samples("pica200", "shbin")
}

pub fn midgard() -> Vec<Sample> {
    samples("midgard", "bin")
}

pub fn bifrost() -> Vec<Sample> {
    ["bifrost-v6", "bifrost-v7"].into_iter().flat_map(|folder| samples(folder, "bin")).collect()
}

pub fn path(name: &str) -> PathBuf {
    Path::new("tests/corpus").join(name)
}

fn text(path: PathBuf) -> String {
    fs::read_to_string(path).unwrap().replace('\r', "")
}

/// The rows of a tab-separated file.
pub fn rows(name: &str) -> Vec<Vec<String>> {
    cells(&text(path(name)))
}

pub fn cells(text: &str) -> Vec<Vec<String>> {
    text.lines().map(|line| line.split('\t').map(str::to_owned).collect()).collect()
}

pub fn hex(digits: &str) -> Vec<u8> {
    let digits: String = digits.split_whitespace().collect();
    (0..digits.len()).step_by(2).map(|at| u8::from_str_radix(&digits[at..at + 2], 16).unwrap()).collect()
}

/// A mnemonic without its unit and modifiers.
pub fn stem(mnemonic: &str) -> String {
    mnemonic.trim_start_matches(['*', '+']).split('.').next().unwrap().to_lowercase()
}

/// A line without its `/* */` remarks, and with single blanks.
pub fn tidy(mut line: &str) -> String {
    let mut kept = String::new();
    while let Some((before, rest)) = line.split_once("/*") {
        kept.push_str(before.trim_end());
        line = rest.split_once("*/").unwrap().1;
    }
    (kept + line).split_whitespace().collect::<Vec<_>>().join(" ")
}
