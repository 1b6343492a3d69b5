//! Counts instructions with callgrind, and takes times.

use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use crate::Result;
use crate::work::{Output, Pass};

const ROUNDS: usize = 25;

/// The only function in which callgrind counts. It writes a profile after each call.
#[inline(never)]
fn counted(pass: &Pass, out: &mut Output) {
    pass(out);
    std::hint::black_box(out);
}

/// The part of [`count_passes`] that runs under callgrind.
pub fn run_counted<'a>(passes: impl Iterator<Item = &'a Pass>) {
    let mut out =
        Output { text: String::with_capacity(1 << 26), bytes: Vec::with_capacity(1 << 26), ..Output::default() };
    for pass in passes {
        out.clear();
        counted(pass, &mut out);
    }
}

/// Runs this program again with `arguments`, and gives the instructions of each of its `passes`.
pub fn count_passes(folder: &Path, arguments: &[&str], passes: usize) -> Result<Vec<f64>> {
    let (function, profile) = (concat!(module_path!(), "::counted"), folder.join("pass"));
    let mut command = callgrind(&profile);
    command.args([format!("--toggle-collect={function}"), format!("--dump-after={function}")]);
    run(command.arg(env::current_exe()?).args(arguments))?;
    (1..=passes).map(|part| total(&profile.with_extension(part.to_string()))).collect()
}

/// The instructions of a whole process.
pub fn count_process(profile: &Path, line: &[&OsStr]) -> Result<f64> {
    run(callgrind(profile).args(line))?;
    total(profile)
}

/// The best time of each pass, in seconds. They take turns, so that a busy machine slows them alike.
pub fn time_passes(passes: &[&Pass]) -> Vec<f64> {
    let (mut best, mut out) = (vec![Duration::MAX; passes.len()], Output::default());
    for _ in 0..ROUNDS {
        for (pass, best) in passes.iter().zip(&mut best) {
            out.clear();
            let start = Instant::now();
            counted(pass, &mut out);
            *best = start.elapsed().min(*best);
        }
    }
    best.iter().map(Duration::as_secs_f64).collect()
}

/// The best of three times of a process, in seconds.
pub fn time_process(line: &[&OsStr]) -> Result<f64> {
    let mut best = Duration::MAX;
    for _ in 0..3 {
        let start = Instant::now();
        run(Command::new(line[0]).args(&line[1..]))?;
        best = start.elapsed().min(best);
    }
    Ok(best.as_secs_f64())
}

/// Runs a command that must succeed, and drops its output.
pub fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let done = command.stdout(Stdio::null()).output().map_err(|error| format!("{program}: {error}"))?;
    if !done.status.success() {
        return Err(format!("{command:?} failed:\n{}", String::from_utf8_lossy(&done.stderr)).into());
    }
    Ok(())
}

fn callgrind(profile: &Path) -> Command {
    let mut command = Command::new("valgrind");
    command.args(["--quiet", "--tool=callgrind"]).arg(format!("--callgrind-out-file={}", profile.display()));
    command
}

fn total(profile: &Path) -> Result<f64> {
    let text = fs::read_to_string(profile).map_err(|error| format!("{}: {error}", profile.display()))?;
    let total = text.lines().find_map(|line| line.strip_prefix("totals:"));
    Ok(total.ok_or_else(|| format!("{} has no total", profile.display()))?.trim().parse()?)
}
