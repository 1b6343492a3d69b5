//! `isa doc`: what it writes, what it leaves alone, and the bundled pages.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

const TOY: &str = "\
enum Op : 8 { 0 => halt; 1 => wait }
//! # Extras
format Pair : 8 { 0-3 low; 4-7 high }
";
const SMALLER: &str = "enum Op : 8 { 0 => halt; 2 => wait }\n";

/// Runs `isa doc` in `folder`, and gives its status and standard error.
fn doc(folder: &Path, args: &[&str]) -> (i32, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_isa")).current_dir(folder).arg("doc").args(args).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap().replace('\\', "/"))
}

fn project(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// Every file under `folder`, with its content.
fn tree(folder: &Path) -> BTreeMap<String, String> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.file_type().unwrap().is_dir() {
            files.extend(tree(&entry.path()).into_iter().map(|(path, text)| (format!("{name}/{path}"), text)));
        } else {
            files.insert(name, fs::read_to_string(entry.path()).unwrap_or_default());
        }
    }
    files
}

#[test]
fn check_names_what_is_stale_and_writes_nothing() {
    let folder = project(&[("toy.isa", TOY)]);
    let root = folder.path();
    assert_eq!(doc(root, &["toy.isa"]), (0, String::new()));
    assert_eq!(doc(root, &["toy.isa", "--check"]), (0, String::new()));

    fs::write(root.join("toy.isa"), SMALLER).unwrap();
    fs::remove_file(root.join("generated-docs/toy/unknown.md")).unwrap();
    let before = tree(root);
    let (status, errors) = doc(root, &["toy.isa", "--check"]);
    assert_eq!(status, 1);
    for line in ["toy/definitions.md differs", "toy/unknown.md is missing", "toy/img/pair.svg is no longer needed"] {
        assert!(errors.contains(line), "{line} is not in {errors}");
    }
    assert_eq!(tree(root), before);
}

#[test]
fn pages_with_other_line_ends_are_fresh() {
    let folder = project(&[("toy.isa", TOY)]);
    doc(folder.path(), &["toy.isa"]);
    let index = folder.path().join("generated-docs/toy/README.md");
    fs::write(&index, fs::read_to_string(&index).unwrap().replace('\n', "\r\n")).unwrap();
    assert_eq!(doc(folder.path(), &["toy.isa", "--check"]), (0, String::new()));
}

#[test]
fn obsolete_pages_go_and_foreign_files_stay() {
    let folder =
        project(&[("toy.isa", TOY), ("other.isa", TOY), ("out/toy/notes.md", "mine"), ("out/README.md", "mine")]);
    let (root, out) = (folder.path(), folder.path().join("out"));
    assert_eq!(doc(root, &["toy.isa", "other.isa", "--out", "out"]).0, 0);
    fs::copy(out.join("toy/extras.md"), out.join("toy/my-copy.md")).unwrap();
    let others = tree(&out.join("other"));

    fs::write(root.join("toy.isa"), SMALLER).unwrap();
    assert_eq!(doc(root, &["toy.isa", "--out", "out"]).0, 0);
    let left: Vec<String> = tree(&out.join("toy")).into_keys().collect();
    assert_eq!(
        left,
        ["README.md", "SUMMARY.md", "book.css", "book.toml", "definitions.md", "my-copy.md", "notes.md", "unknown.md"]
    );
    assert!(!out.join("toy/img").exists());
    assert_eq!(tree(&out.join("other")), others);
    assert_eq!(tree(&out)["README.md"], "mine");
}

#[test]
fn a_foreign_file_in_the_way_stops_all_writing() {
    let folder = project(&[("toy.isa", TOY), ("generated-docs/toy/unknown.md", "mine")]);
    let before = tree(folder.path());
    let (status, errors) = doc(folder.path(), &["toy.isa"]);
    assert_eq!(status, 1);
    assert!(errors.contains("toy/unknown.md is in the way"), "{errors}");
    assert_eq!(tree(folder.path()), before);
}

#[cfg(unix)]
#[test]
fn a_link_out_of_the_folder_is_not_followed() {
    let folder = project(&[("toy.isa", TOY), ("elsewhere/kept", ""), ("out/kept", "")]);
    std::os::unix::fs::symlink("../elsewhere", folder.path().join("out/toy")).unwrap();
    assert_eq!(doc(folder.path(), &["toy.isa", "--out", "out"]).0, 1);
    assert_eq!(tree(&folder.path().join("elsewhere")).len(), 1);
}

#[test]
fn titles_that_look_like_paths_stay_inside() {
    let text = "enum A : 1 { 0 => a }\n//! # ../../up\nenum B : 1 { 0 => b }\n//! # /README\nenum C : 1 { 0 => c }\n";
    let folder = project(&[("deep/...isa", text)]);
    assert_eq!(doc(&folder.path().join("deep"), &["...isa", "--out", "out"]), (0, String::new()));
    let pages =
        ["README.md", "SUMMARY.md", "book.css", "book.toml", "definitions.md", "readme-1.md", "unknown.md", "up.md"];
    let written: Vec<String> = tree(folder.path()).into_keys().filter(|path| path != "deep/...isa").collect();
    assert_eq!(written, pages.map(|page| format!("deep/out/untitled/{page}")));
}

#[test]
fn a_wrong_description_changes_nothing() {
    let folder = project(&[("toy.isa", TOY), ("wrong.isa", "format {")]);
    assert_eq!(doc(folder.path(), &["toy.isa", "wrong.isa"]).0, 1);
    assert!(!folder.path().join("generated-docs").exists());
}

#[test]
fn the_configuration_gives_names_the_folder_and_an_index() {
    let listed = |name: &str| format!("docs = '../pages'\n[[description]]\nname = '{name}'\npath = 'toy.isa'\n");
    let folder = project(&[("isa/toy.isa", TOY), ("isa/isa.toml", &listed("first"))]);
    let pages = folder.path().join("pages");
    assert_eq!(doc(folder.path(), &[]), (0, String::new()));
    assert!(tree(&pages)["README.md"].contains("(first/README.md)"));

    fs::write(folder.path().join("isa/isa.toml"), listed("second")).unwrap();
    assert_eq!(doc(&folder.path().join("isa"), &[]), (0, String::new()));
    assert!(pages.join("second/README.md").exists() && !pages.join("first").exists());
}

#[test]
fn wrong_calls_exit_with_2() {
    let folder = project(&[("a/toy.isa", TOY), ("b/toy.isa", TOY)]);
    let (status, errors) = doc(folder.path(), &[]);
    assert!(status == 2 && errors.contains("isa.toml"), "{errors}");
    let (status, errors) = doc(folder.path(), &["a/toy.isa", "b/toy.isa"]);
    assert!(status == 2 && errors.contains("share the folder `toy`"), "{errors}");
}
