//! Compiles and runs C.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::TempDir;

const WARNINGS: [&str; 4] = ["-Wall", "-Wextra", "-Werror", "-pedantic"];

/// A folder of sources.
pub struct Project(TempDir);

impl Project {
    pub fn new(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        Self(folder)
    }

    /// `compiler` is a command line that the warnings and `main.c` are added to.
    #[track_caller]
    pub fn compile(&self, compiler: &str) {
        let mut words = compiler.split(' ');
        self.output(Command::new(words.next().unwrap()).args(words).args(WARNINGS).args(["main.c", "-o", "main"]));
    }

    /// What the program prints, given `input`.
    #[track_caller]
    pub fn run(&self, input: &str) -> String {
        let path = self.0.path().join("input");
        fs::write(&path, input).unwrap();
        self.output(Command::new(self.0.path().join("main")).stdin(Stdio::from(fs::File::open(path).unwrap())))
    }

    #[track_caller]
    fn output(&self, command: &mut Command) -> String {
        let output = command.current_dir(self.0.path()).output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        let errors: String = String::from_utf8_lossy(&output.stderr).chars().take(3000).collect();
        assert!(output.status.success() && errors.is_empty(), "{command:?}: {}\n{errors}", output.status);
        String::from_utf8(output.stdout).unwrap()
    }
}

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}
