//! Reads the code of many files, for `survey` and `find`.

mod files;

use std::collections::BTreeMap;
use std::path::PathBuf;

use isa_analysis::survey::Skipped;
use isa_dsl::notation::counted;
use isa_dsl::{Description, Program};

use self::files::Candidate;
pub use self::files::{HIDDEN, TEXT};
use crate::error::{Error, Result, printable};
use crate::input::{InputOptions, display_name};
use crate::progress::Progress;

/// A walk over files and folders.
pub struct Walk<'a> {
    input: &'a InputOptions,
    description: &'a Description,
    /// The files that were passed over so far.
    pub skipped: Vec<Skipped>,
}

impl<'a> Walk<'a> {
    pub fn new(input: &'a InputOptions, description: &'a Description) -> Self {
        Self { input, description, skipped: Vec::new() }
    }

    /// The files among and below `paths` that may hold code.
    pub fn list(&mut self, paths: &[PathBuf]) -> Result<Vec<Candidate>> {
        let (files, skipped) = files::list(paths, self.input.is_hex_forced())?;
        self.skipped.extend(skipped);
        Ok(files)
    }

    /// Gives `visit` the name and the sections of each file in turn, and a function to which it may tell how many
    /// bytes of that code are done. A progress bar appears once that is called. It is an error if no file has code.
    pub fn read(
        &mut self,
        files: &[Candidate],
        mut visit: impl FnMut(&str, &[Program], &dyn Fn(u64)) -> Result,
    ) -> Result {
        let progress = Progress::new(files.iter().map(|file| file.size).sum());
        let (mut done, mut has_code) = (0, false);
        for file in files {
            match progress.suspend(|| self.input.load(&file.path, self.description)) {
                Ok(input) => {
                    let programs: Vec<_> = input.sections.into_iter().map(|section| section.program).collect();
                    // The bar counts the bytes of files, of which a container's code is a part.
                    visit(&display_name(&file.path), &programs, &|offset| progress.show(done + offset.min(file.size)))?;
                    has_code = true;
                }
                Err(Error::Input(message)) if !file.is_named => {
                    self.skipped.push(Skipped::new(&file.path, &message.headline))
                }
                Err(error) => return Err(error),
            }
            done += file.size;
        }
        if !has_code {
            let reasons: String = phrases(&self.skipped, |_| true).iter().map(|phrase| format!("; {phrase}")).collect();
            let error = Error::input(format!("found no code{reasons}"));
            return Err(error.help("a file that is named by itself is read whatever it looks like"));
        }
        Ok(())
    }
}

/// A phrase for each reason to skip a file that `is_told`.
pub fn phrases(skipped: &[Skipped], is_told: impl Fn(&str) -> bool) -> Vec<String> {
    let mut by_reason: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    skipped
        .iter()
        .filter(|each| is_told(&each.reason))
        .for_each(|each| by_reason.entry(&each.reason).or_default().push(&each.file));
    let phrase = |(reason, files): (&str, Vec<&str>)| {
        let more = if files.len() > 1 { ", ..." } else { "" };
        format!("skipped {} ({reason}): {}{more}", counted(files.len(), "file"), printable(files[0]))
    };
    by_reason.into_iter().map(phrase).collect()
}
