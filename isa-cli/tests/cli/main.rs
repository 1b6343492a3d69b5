//! Runs `isa` as its users do.

mod calls;
mod config;
mod elf;
mod generate;
mod hex;
mod json;
mod output;
mod picasso;
#[cfg(target_os = "linux")]
mod progress;
mod shbin;

use std::fs;
use std::path::{Path, PathBuf};

use snapbox::cmd::{Command, OutputAssert};

/// Words of 32 bits, whose text is their value.
const WORDS: &str = "format Word : 32 { 0-31 value; text \"word {value:#010x}\" }\ncode Word\n";

/// A folder in which the program runs.
struct Scratch(tempfile::TempDir);

impl Scratch {
    /// It holds `words.isa`.
    fn new() -> Self {
        let scratch = Self(tempfile::tempdir().unwrap());
        scratch.save("words.isa", WORDS);
        scratch
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn save(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::write(self.path(name), content).unwrap();
        self
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// `isa` with `arguments`, which are parted by blanks.
    fn command(&self, arguments: &str) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_isa"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path()).env_remove("CLICOLOR_FORCE");
        command
    }

    fn run(&self, arguments: &str) -> OutputAssert {
        Command::from_std(self.command(arguments)).assert()
    }

    /// What a call prints that succeeds without a warning.
    #[track_caller]
    fn stdout(&self, arguments: &str) -> String {
        String::from_utf8(self.run(arguments).success().stderr_eq("").get_output().stdout.clone()).unwrap()
    }

    /// The message of a call that ends with `status` and prints nothing else.
    #[track_caller]
    fn refusal(&self, arguments: &str, status: i32) -> String {
        String::from_utf8(self.run(arguments).code(status).stdout_eq("").get_output().stderr.clone()).unwrap()
    }

    /// The records of `isa disasm --format json` with `arguments`.
    #[track_caller]
    fn records(&self, arguments: &str) -> Vec<serde_json::Value> {
        let lines = self.stdout(&format!("disasm --format json {arguments}"));
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    fn disassemble(&self, isa: &str, file: &[u8]) -> String {
        self.save("in.bin", file).stdout(&format!("disasm --isa {isa} in.bin"))
    }

    #[track_caller]
    fn assemble(&self, isa: &str, text: &str) -> Vec<u8> {
        self.save("in.s", text).stdout(&format!("asm --isa {isa} in.s -o out.bin"));
        self.read("out.bin")
    }
}

fn corpus(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/corpus/pica200").join(name)
}

fn shader(name: &str) -> Vec<u8> {
    fs::read(corpus(&format!("{name}.shbin"))).unwrap()
}

/// The names of the corpus's SHBIN files.
fn shader_names() -> Vec<String> {
    let files = fs::read_dir(corpus("")).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let names: Vec<_> = files.filter_map(|file| Some(file.strip_suffix(".shbin")?.to_owned())).collect();
    assert!(names.len() >= 17);
    names
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "`{part}` is not in:\n{text}");
}
