//! The committed references.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use crate::site::Site;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
/// GitHub does not render a larger file.
const LARGEST_PAGE: usize = 512 << 10;

fn read_tree(folder: &Path, prefix: &str, files: &mut BTreeMap<String, String>) {
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            read_tree(&entry.path(), &format!("{name}/"), files);
        } else if name.ends_with(".md") || name.ends_with(".svg") {
            files.insert(name, fs::read_to_string(entry.path()).unwrap());
        }
    }
}

#[test]
fn generated_docs_are_fresh() {
    let output = Command::new(env!("CARGO_BIN_EXE_isa")).current_dir(ROOT).args(["doc", "--check"]).output().unwrap();
    assert!(output.status.success(), "{}\nRun `cargo run --bin isa -- doc`.", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn every_link_image_and_anchor_of_generated_docs_is_alive() {
    let mut site = Site(BTreeMap::new());
    read_tree(&Path::new(ROOT).join("generated-docs"), "", &mut site.0);
    assert!(!site.page("README.md").links.is_empty());
    assert_eq!(site.faults(), [""; 0]);
    for (path, text) in &site.0 {
        assert!(text.len() < LARGEST_PAGE, "{path} has {} bytes", text.len());
    }
}
