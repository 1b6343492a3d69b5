//! Long runs on a terminal, which util-linux's `script` provides.

use std::process::{Command, Stdio};

use crate::Scratch;

/// Erases a line, which only the bar does.
const WIPE: &str = "\x1b[2K";

/// What the terminal gets from the shell command `line`, in which `isa` is the program.
fn on_terminal(scratch: &Scratch, line: &str) -> String {
    let line = format!("stty cols 100 rows 30; isa() {{ \"$ISA\" \"$@\"; }}; {line}");
    let mut script = Command::new("script");
    script.args(["--quiet", "--return", "--command", &line, "/dev/null"]).current_dir(scratch.path(""));
    script.env("ISA", env!("CARGO_BIN_EXE_isa")).env("SHELL", "sh").env("TERM", "xterm").env("NO_COLOR", "1");
    let output = script.stdin(Stdio::null()).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// Doubles the code until `line` takes long enough to show `mark`. Gives what the terminal then got.
fn long_run(scratch: &Scratch, line: &str, mark: &str) -> String {
    for words in (12..24).map(|power| 1_u32 << power) {
        scratch.save("code.bin", (0..words).flat_map(u32::to_le_bytes).collect::<Vec<_>>());
        scratch.save("code.s", (0..words).map(|word| format!("word {word:#x}\n")).collect::<String>());
        let shown = on_terminal(scratch, line);
        if shown.contains(mark) {
            return shown;
        }
    }
    panic!("`{line}` never shows `{mark}`");
}

#[test]
fn a_long_assembly_shows_a_bar_and_wipes_it() {
    let scratch = Scratch::new();
    let shown = long_run(&scratch, "isa asm --isa words.isa code.s -o out.bin", "of this pass");
    assert!(shown.ends_with(WIPE), "{shown:?}");
    assert!(scratch.read("out.bin") == scratch.read("code.bin"));
    assert_eq!(on_terminal(&scratch, "isa asm --isa words.isa code.s -o out.bin 2> messages"), "");
    assert_eq!(scratch.read("messages"), b"");
}

#[test]
fn a_long_listing_shows_a_bar_but_never_among_its_lines() {
    let scratch = Scratch::new();
    let shown = long_run(&scratch, "isa disasm --isa words.isa code.bin > out.s", " left");
    assert!(shown.ends_with(WIPE), "{shown:?}");
    let listing = String::from_utf8(scratch.read("out.s")).unwrap().replace('\n', "\r\n");
    for line in ["isa disasm --isa words.isa code.bin", "isa disasm --isa words.isa code.bin | cat"] {
        assert!(on_terminal(&scratch, line).rsplit(WIPE).next() == Some(&listing), "{line}");
    }
}
