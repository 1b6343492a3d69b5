//! Runs docs/tutorial.md and docs/tools.md.
//!
//! In a `console` block, `$` starts a command, `? N` is its status, and `...` stands for any lines of its output.
//! A block with `file=NAME` is saved under that name, or applied to that file if it is a `diff`.
#![cfg(unix)]

use std::path::Path;
use std::process::Command;
use std::{env, fs};

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// Follows `page` in `folder`, and gives the number of commands.
fn follow(page: &str, folder: &Path) -> usize {
    let (page, mut commands) = (fs::read_to_string(repository().join(page)).unwrap(), 0);
    for block in page.split("\n```").skip(1).step_by(2) {
        let (info, body) = block.split_once('\n').unwrap();
        match info.split_once(" file=") {
            Some(("diff", name)) => patch(&folder.join(name), body),
            Some((_, name)) => fs::write(folder.join(name), format!("{body}\n")).unwrap(),
            None => {
                assert_eq!(info, "console", "this block would go untested");
                for step in format!("\n{body}").split("\n$ ").skip(1) {
                    run(step, folder);
                    commands += 1;
                }
            }
        }
    }
    commands
}

fn patch(path: &Path, diff: &str) {
    let side =
        |other| diff.lines().filter(|line| !line.starts_with(other)).map(|line| format!("{}\n", &line[1..])).collect();
    let (old, new, text): (String, String, _) = (side('+'), side('-'), fs::read_to_string(path).unwrap());
    assert_eq!(text.matches(&old).count(), 1, "{} must have this once:\n{old}", path.display());
    fs::write(path, text.replace(&old, &new)).unwrap();
}

fn run(step: &str, folder: &Path) {
    let mut lines = step.lines().peekable();
    let command = lines.next().unwrap();
    let status = lines.next_if(|line| line.starts_with("? ")).map_or(0, |line| line[2..].parse().unwrap());
    let programs = Path::new(env!("CARGO_BIN_EXE_isa")).parent().unwrap().to_owned();
    let path = env::join_paths([programs].into_iter().chain(env::split_paths(&env::var_os("PATH").unwrap()))).unwrap();
    let output = Command::new("sh")
        .args(["-c", &format!("exec 2>&1; {command}")])
        .current_dir(folder)
        .env("PATH", path)
        .env("ISAKIT", repository())
        .env("CARGO_NET_OFFLINE", "true")
        .env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap())
        .env_remove("CLICOLOR_FORCE")
        .output()
        .unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(status), "$ {command}\n{printed}");
    let expected = comparable(lines);
    snapbox::Assert::new()
        .normalize_paths(false)
        .try_eq(Some(&command), comparable(printed.trim_end().lines()).into(), expected.into())
        .unwrap_or_else(|error| panic!("{error}"));
}

/// Leaves out the line numbers of descriptions, and the alignment that depends on them, as any edit moves those.
fn comparable<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let word = |word: &str| match word.split_once(".isa:") {
        Some((file, _)) => format!("{file}.isa"),
        None => word.to_owned(),
    };
    lines.map(|line| line.split_whitespace().map(word).collect::<Vec<_>>().join(" ") + "\n").collect()
}

#[test]
fn the_tutorial_can_be_followed() {
    let folder = tempfile::tempdir().unwrap();
    // With these versions, the crate that it makes needs no network.
    fs::copy(repository().join("Cargo.lock"), folder.path().join("Cargo.lock")).unwrap();
    assert!(follow("docs/tutorial.md", folder.path()) > 20);
}

#[test]
fn the_tools_print_what_their_page_shows() {
    assert!(follow("docs/tools.md", repository()) > 4);
}
