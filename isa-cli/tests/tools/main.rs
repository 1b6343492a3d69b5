//! Runs `isa explain`, `survey`, `find`, `diff` and `fmt` as their users do.

mod diff;
mod explain;
mod find;
mod fmt;
mod infer;
mod survey;

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use snapbox::cmd::{Command, OutputAssert};

/// Words of 16 bits, with something of everything that can be unknown.
const TOY: &str = r#"enum Reg : 4 {
    0-13 => general | "r{}"
    15   => stack   | "sp"
}

format Binary : 16 {
    0-3  dst      Reg  /// The result.
    4-7  src      Reg
    8-9  unknown
    text "{name} {dst}, {src}"
}

format Jump : 16 {
    4-9,0-3  distance  signed * 2
    target label(1) = here + distance
    text "{name} {target:#x}"
}

enum Instruction : 16 {
    10-15 => name | format
    0x00  => add  | Binary  /// Adds.
    0x01  => sub  | Binary
    0x3c  => jump | Jump
}

code Instruction
"#;

/// Bundles in which an instruction is cut across two pieces, and whose mnemonic is a field.
const PACKETS: &str = r#"enum Op : 4 {
    1      => inc
    2      => dec
    else _ => ?   | "op{self:d}"
}

format Alu : 12 {
    0-7   value
    8-11  op     Op
    name = op
    text "{op} {value}"
}

bundle Packet : 16 {
    op  left   Alu
    op  right  Alu
    text ".packet"

    piece Head : 16 {
        0-1  = 0b01
        2    = has(right)
        3    unknown
        4-15 = left
    }
    piece Low : 8 {
        0-7 = right[0-7]
    }
    piece High : 8 {
        0-3 = 0xa
        4-7 = right[8-11]
    }
    layout {
        Head
        Head Low High
    }
}

code Packet
"#;

/// A folder in which the program runs. It starts with `toy.isa` and `packets.isa`.
struct Scratch(tempfile::TempDir);

impl Scratch {
    fn new() -> Self {
        let scratch = Self(tempfile::tempdir().unwrap());
        scratch.save("toy.isa", TOY).save("packets.isa", PACKETS);
        scratch
    }

    fn save(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn command(&self, arguments: &[&str]) -> Command {
        Command::new(env!("CARGO_BIN_EXE_isa")).args(arguments).current_dir(self.0.path()).env_remove("CLICOLOR_FORCE")
    }

    fn run(&self, arguments: &[&str]) -> OutputAssert {
        self.command(arguments).assert()
    }

    /// What a call prints that succeeds.
    #[track_caller]
    fn text(&self, arguments: &[&str]) -> String {
        String::from_utf8(self.run(arguments).success().get_output().stdout.clone()).unwrap()
    }

    #[track_caller]
    fn json(&self, arguments: &[&str]) -> Value {
        serde_json::from_str(&self.text(&[arguments, &["--format", "json"]].concat())).unwrap()
    }

    /// The message of a call that ends with `status` and prints nothing else.
    #[track_caller]
    fn refusal(&self, arguments: &[&str], status: i32) -> String {
        String::from_utf8(self.run(arguments).code(status).stdout_eq("").get_output().stderr.clone()).unwrap()
    }
}

/// A path in the repository.
fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().join(path)
}

/// The path below `isa/`, and the text, of each bundled file.
fn bundled_files() -> impl Iterator<Item = (&'static str, &'static str)> {
    isakit::SOURCES.iter().copied()
}

/// For each object of `list`, the values at `keys` with blanks between. A key may be a path, such as `place/line`.
#[track_caller]
fn rows(list: &Value, keys: &[&str]) -> Vec<String> {
    let cell = |object: &Value, key: &str| match object.pointer(&format!("/{key}")) {
        Some(Value::String(text)) => text.clone(),
        Some(other) => other.to_string(),
        None => panic!("{object} has no `{key}`"),
    };
    let row = |object| keys.iter().map(|key| cell(object, key)).collect::<Vec<_>>().join(" ").trim().to_owned();
    list.as_array().unwrap().iter().map(row).collect()
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "`{part}` is not in:\n{text}");
}

/// The same bytes on every run, with no pattern that matters.
fn noise(count: usize) -> Vec<u8> {
    let states =
        std::iter::successors(Some(1u64), |state| Some(state.wrapping_mul(6364136223846793005).wrapping_add(1)));
    states.skip(1).map(|state| (state >> 56) as u8).take(count).collect()
}
