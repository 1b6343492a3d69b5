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

fn generated_docs() -> Site {
    let mut site = Site(BTreeMap::new());
    read_tree(&Path::new(ROOT).join("generated-docs"), "", &mut site.0);
    site
}

#[test]
fn generated_docs_are_fresh() {
    let output = Command::new(env!("CARGO_BIN_EXE_isa")).current_dir(ROOT).args(["doc", "--check"]).output().unwrap();
    assert!(output.status.success(), "{}\nRun `cargo run --bin isa -- doc`.", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn every_link_image_and_anchor_of_generated_docs_is_alive() {
    let site = generated_docs();
    assert!(!site.page("README.md").links.is_empty());
    assert_eq!(site.faults(), [""; 0]);
    for (path, text) in &site.0 {
        assert!(text.len() < LARGEST_PAGE, "{path} has {} bytes", text.len());
    }
}

/// The examples are words that the reference tools made, so they check the positions and the digits.
#[test]
fn the_fixed_bits_of_each_encoding_are_those_of_its_example() {
    let mut checked = 0;
    for (path, text) in &generated_docs().0 {
        for section in text.split("\n### ").skip(1) {
            let table: Vec<Vec<&str>> = section
                .lines()
                .filter_map(|line| line.strip_prefix("| "))
                .map(|line| line.split('|').collect())
                .collect();
            let word = section.lines().find_map(|line| line.strip_prefix("- Example: ")?.split_once("` is `0x"));
            let (Some((_, word)), [positions, cells, ..]) = (word, &table[..]) else { continue };
            let word = u128::from_str_radix(word.split('`').next().unwrap(), 16).unwrap();
            for (position, cell) in positions.iter().zip(cells).filter(|(_, cell)| !cell.contains(" or ")) {
                let (Some(digits), Ok(high)) =
                    (cell.split('`').nth(1), position.trim().split('-').next().unwrap().parse::<u32>())
                else {
                    continue;
                };
                for (digit, bit) in digits.chars().zip((0..=high).rev()).filter(|(digit, _)| *digit != 'x') {
                    assert_eq!(digit == '1', word >> bit & 1 == 1, "bit {bit} in {path}: {section}");
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 1000, "only {checked} bits were checked");
}
