//! `isa.toml`, as `isa doc` and build scripts read it.

use std::fs;

use crate::{Scratch, assert_has};

#[test]
fn paths_start_from_the_file_however_it_was_saved() {
    let text = "\u{feff}docs = \"../pagés\"\t# déjà\r\n[[description]]\r\nname = \"toy\"\r\npath = \"../words.isa\"";
    for content in [text.as_bytes().to_vec(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        let scratch = Scratch::new();
        fs::create_dir(scratch.path("isa")).unwrap();
        scratch.save("isa/isa.toml", content).run("doc").success();
        assert!(scratch.path("pagés/toy").is_dir());
    }
}

#[test]
fn mistakes_have_their_line() {
    let scratch = Scratch::new();
    let entry = |name: &str| format!("[[description]]\nname = \"{name}\"\npath = \"words.isa\"\n");
    for (text, place, message) in [
        ("\ndoc = \"pages\"".to_owned(), "isa.toml:2:1", "unknown field `doc`"),
        (entry("toy") + "features = \"toy\"", "isa.toml:4:1", "unknown field `features`"),
        ("[[description]]\nname = \"toy\"".to_owned(), "isa.toml:1:1", "missing field `path`"),
        ("docs = “pages”".to_owned(), "isa.toml:1:8", "quoted"),
        (entry("../toy"), "isa.toml:2:8", "letters, digits"),
        (entry("toy") + &entry("Toy"), "isa.toml:5:8", "two descriptions are called `Toy`"),
    ] {
        let refusal = scratch.save("isa.toml", text).refusal("doc", 1);
        assert_has(&refusal, place);
        assert_has(&refusal, message);
    }
}

/// A build script reads `OUT_DIR`, so this test runs itself again with that set.
#[test]
fn a_build_script_may_build_several_files() {
    if std::env::var_os("IS_BUILD_SCRIPT").is_some() {
        ["a.toml", "b.toml", "./a.toml"].into_iter().try_for_each(isa_dsl::build).unwrap();
        return assert_has(&isa_dsl::build("again.toml").unwrap_err().to_string(), "both have a description `a`");
    }
    let scratch = Scratch::new();
    for (file, name) in [("a.toml", "a"), ("b.toml", "b"), ("again.toml", "a")] {
        scratch.save(file, format!("[[description]]\nname = \"{name}\"\npath = \"words.isa\"\n"));
    }
    fs::create_dir(scratch.path("isakit")).unwrap();
    scratch.save("isakit/earlier.rs", "");
    let script =
        snapbox::cmd::Command::new(std::env::current_exe().unwrap()).arg("a_build_script_may_build_several_files");
    script
        .current_dir(scratch.path(""))
        .env("OUT_DIR", scratch.path(""))
        .env("IS_BUILD_SCRIPT", "1")
        .assert()
        .success();
    assert_eq!(
        ["a", "b", "earlier"].map(|name| scratch.path(&format!("isakit/{name}.rs")).exists()),
        [true, true, false]
    );
}
