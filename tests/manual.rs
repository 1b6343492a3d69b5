//! Holds the manual against the compiler.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use isa_dsl::{Code, Description, Origin};

fn pages() -> impl Iterator<Item = PathBuf> {
    let files = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    files.filter(|path| path.extension().is_some_and(|extension| extension == "md")).chain(["README.md".into()])
}

/// Each `isa` code block of `page`, after as many empty lines as make messages name the page's own lines.
fn examples(page: &str) -> Vec<String> {
    let (mut examples, mut lines) = (Vec::new(), page.lines().enumerate());
    while let Some((number, _)) = lines.find(|(_, line)| line.trim() == "```isa") {
        let block = lines.by_ref().map(|(_, line)| line).take_while(|line| line.trim() != "```");
        examples.push("\n".repeat(number + 1) + &block.collect::<Vec<_>>().join("\n"));
    }
    examples
}

#[test]
fn every_example_compiles_in_every_revision() {
    let (mut count, mut failures) = (0, Vec::new());
    for path in pages() {
        for example in examples(&fs::read_to_string(&path).unwrap()) {
            count += 1;
            let compiled = Description::compile_all(&Origin::text(path.display().to_string(), example));
            failures.extend(compiled.err().map(|mistakes| mistakes.to_string()));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
    assert!(count >= 10, "only {count} examples were found");
}

#[test]
fn every_error_code_is_explained() {
    let page = fs::read_to_string("docs/errors.md").unwrap();
    let first_cells = page.lines().filter_map(|line| Some(line.strip_prefix("| ")?.split_once(' ')?.0));
    let listed: Vec<&str> = first_cells.filter(|cell| *cell != "Code").collect();
    assert_eq!(listed, Code::ALL.iter().map(|code| code.id()).collect::<Vec<_>>());
}

#[test]
fn the_readme_shows_the_description_that_its_examples_use() {
    let read = |path| fs::read_to_string(path).unwrap();
    assert!(read("README.md").contains(&read("docs/examples/tiny.isa")));
}

#[test]
fn links_lead_to_files_and_the_readme_to_every_page() {
    let readme = fs::read_to_string("README.md").unwrap();
    for path in pages() {
        let page = fs::read_to_string(&path).unwrap();
        let prose: String = page.split("\n```").step_by(2).collect();
        let targets = prose.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.is_empty() && !target.contains("://")) {
            assert!(path.with_file_name(target).exists(), "{} links to {target}", path.display());
        }
        let link = format!("(docs/{})", path.file_name().unwrap().display());
        assert!(page == readme || readme.contains(&link), "README.md lacks {link}");
    }
}

/// The name and value of each constant in `source` that is written as `1_000` or `16 << 20`.
fn constants(source: &str) -> BTreeMap<String, u64> {
    let constant = |line: &str| {
        let (name, rest) = line
            .trim_start_matches("pub(crate) ")
            .trim_start_matches("pub ")
            .strip_prefix("const ")?
            .split_once(':')?;
        let value = rest.split_once(" = ")?.1.replace(['_', ';'], "");
        let (number, shift) = value.split_once(" << ").unwrap_or((&value, "0"));
        Some((name.to_owned(), number.parse::<u64>().ok()? << shift.parse::<u32>().ok()?))
    };
    source.lines().filter_map(constant).collect()
}

#[test]
fn every_limit_is_listed_with_its_value() {
    let mut listed = BTreeMap::new();
    for row in fs::read_to_string("docs/limits.md").unwrap().lines().filter_map(|line| line.strip_suffix("` |")) {
        let (row, name) = row.rsplit_once(" | `").unwrap();
        let value = row.rsplit_once(" | ").unwrap().1.replace(',', "");
        let value = match value.split_once(' ') {
            Some((number, "MiB")) => number.parse::<u64>().unwrap() << 20,
            Some((number, "GiB")) => number.parse::<u64>().unwrap() << 30,
            _ => value.parse().unwrap(),
        };
        if let Some((file, name)) = name.split_once(": ") {
            let source = fs::read_to_string(file).unwrap();
            assert_eq!(constants(&source).get(name), Some(&value), "{name} in {file}");
        } else {
            listed.insert(name.to_owned(), value);
        }
    }
    let source = fs::read_to_string("isa-dsl/src/limits.rs").unwrap();
    assert_eq!(listed, constants(&source));
    assert_eq!(listed.len(), source.matches("pub const ").count(), "a constant could not be read");
}
