//! Each folder of tests/frozen is what an earlier version accepted. Mend the code, never those files.

use std::fs;
use std::path::{Path, PathBuf};

use snapbox::cmd::Command;
use snapbox::dir::DirRoot;

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// Calls `check` in a copy of each version's folder.
fn for_each_version(check: impl Fn(&Path)) {
    let folders = fs::read_dir(repository().join("tests/frozen")).unwrap().map(|entry| entry.unwrap().path());
    // The others have only listings, which the test of that name assembles.
    let versions: Vec<PathBuf> = folders.filter(|folder| folder.join("isa.toml").exists()).collect();
    assert!(!versions.is_empty());
    for version in versions {
        check(DirRoot::mutable_temp().unwrap().with_template(&version).unwrap().path().unwrap());
    }
}

/// What `isa` prints, if it succeeds without a warning.
#[track_caller]
fn isa(folder: &Path, arguments: &str) -> Vec<u8> {
    let command = Command::new(env!("CARGO_BIN_EXE_isa")).args(arguments.split(' '));
    command.current_dir(folder).assert().success().stderr_eq("").get_output().stdout.clone()
}

fn bytes(hex: &Path) -> Vec<u8> {
    let text = fs::read_to_string(hex).unwrap();
    let digits = text.lines().flat_map(|line| line.split('#').next().unwrap().split_whitespace());
    digits.map(|byte| u8::from_str_radix(byte, 16).unwrap()).collect()
}

#[test]
fn listings_assemble_to_their_bytes() {
    for_each_version(|folder| {
        // Each version has the listing `wide`, and one more with a pool.
        let (own, pools, literals): (_, _, &[u8]) = match folder.join("machine.s").exists() {
            true => ("machine", " --pool operands=operands.bin", &[5, 0, 0, 0, 0xef, 0xbe, 0, 0, 7, 0, 0, 0]),
            false => ("gpu", "", &[0, 0, 0, 0x3f]),
        };
        for (name, pools) in [(own, &*format!(" --pool literals=literals.bin{pools}")), ("wide", "")] {
            isa(folder, &format!("check {name}.isa"));
            let code = isa(folder, &format!("asm --isa {name}.isa {name}.s -o -{pools}"));
            assert_eq!(code, bytes(&folder.join(format!("{name}.hex"))), "{name}.s");
        }
        assert_eq!(fs::read(folder.join("literals.bin")).unwrap(), literals);
    });
}

#[test]
fn isa_toml_leads_to_its_outputs() {
    let copy = DirRoot::mutable_temp().unwrap().with_template(&repository().join("tests/frozen/0.2")).unwrap();
    let read = |name| fs::read_to_string(copy.path().unwrap().join(name)).unwrap();
    isa(copy.path().unwrap(), "gen");
    assert!(read("wide.h").contains("w_instruction_decode(") && read("wide.json").contains(r#""version": 1"#));
    assert!(read("wide.rs").contains("::isa_runtime") && !read("wide.rs").contains("mod asm"));
}

#[test]
fn isa_toml_leads_to_pages() {
    for_each_version(|folder| {
        Command::new(env!("CARGO_BIN_EXE_isa")).arg("doc").current_dir(folder).assert().success();
        assert!(folder.join("reference/wide/README.md").is_file());
    });
}

#[test]
fn programs_build_and_their_assertions_hold() {
    let (isakit, compiler, containers) =
        (repository(), repository().join("isa-dsl"), repository().join("isa-containers"));
    let manifest = format!(
        "workspace = {{}}
        features = {{ default = ['wide'], wide = [] }}
        dependencies.isakit.path = {isakit:?}
        dependencies.isa-dsl = {{ path = {compiler:?}, features = ['config'] }}
        dependencies.isa-containers = {{ path = {containers:?}, default-features = false }}
        build-dependencies = {{ isa-dsl = {{ path = {compiler:?}, features = ['config'] }} }}
        profile.dev.debug = false"
    );
    for_each_version(|folder| {
        // Packages of one name would share what their build scripts write.
        let name = if folder.join("machine.s").exists() { "first" } else { "second" };
        fs::write(folder.join("Cargo.toml"), format!("package = {{ name = '{name}', edition = '2021' }}\n{manifest}"))
            .unwrap();
        // With these versions, it needs no network.
        fs::copy(repository().join("Cargo.lock"), folder.join("Cargo.lock")).unwrap();
        let cargo = Command::new(env!("CARGO")).args(["run", "--offline"]).current_dir(folder);
        // In the workspace's own target folder, whatever other crates have built is built already.
        cargo.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap()).assert().success();
    });
}
