//! Runs the `console` blocks of the manual, in a copy of the folders that they use. `TRYCMD=overwrite` updates them.

use std::path::Path;
use std::{env, fs};

const PAGES: [&str; 3] = ["*.md", "docs/command-line.md", "docs/containers.md"];
const FOLDERS: [&str; 4] = ["isa", "docs", "tests/corpus", "isa-cli/tests/cli/objects"];

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

/// Makes the edit of the README's `diff` block, unless a reader has made it already.
fn add_opcode(readme: &str, description: &Path) {
    let mut diff = readme.split_once("```diff\n").unwrap().1.lines().map(|line| &line[1..]);
    let (above, row, text) = (diff.next().unwrap(), diff.next().unwrap(), fs::read_to_string(description).unwrap());
    assert!(text.contains(above), "the description lacks `{above}`");
    if !text.contains(row) {
        fs::write(description, text.replacen(above, &format!("{above}\n{row}"), 1)).unwrap();
    }
}

/// The only test of this program, as it changes the working directory.
#[cfg(unix)]
#[test]
fn the_commands_print_what_the_manual_shows() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let scratch = tempfile::tempdir().unwrap();
    FOLDERS.iter().for_each(|folder| copy(&root.join(folder), &scratch.path().join(folder)));
    env::set_current_dir(&scratch).unwrap();
    add_opcode(&fs::read_to_string(root.join("README.md")).unwrap(), Path::new("isa/pica200.isa"));

    // One page after another, since they share the folder.
    for page in PAGES.map(|page| root.join(page)) {
        let cases = trycmd::TestCases::new();
        cases.register_bin("isa", Path::new(env!("CARGO_BIN_EXE_isa")));
        for tool in ["cat", "cmp"] {
            let mut paths = env::split_paths(&env::var_os("PATH").unwrap())
                .map(|folder| folder.join(tool))
                .collect::<Vec<_>>()
                .into_iter();
            cases.register_bin(tool, paths.find(|path| path.is_file()).unwrap());
        }
        cases.case(page).run();
    }
}
