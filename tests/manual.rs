//! Holds the manual against the compiler.

use std::fs;

use isa_dsl::{Code, Description, Origin};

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
    let pages = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let (mut count, mut failures) = (0, Vec::new());
    for path in pages.filter(|path| path.extension().is_some_and(|extension| extension == "md")) {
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
