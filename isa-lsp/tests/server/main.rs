//! Drives the server as an editor does, over a connection in memory.

// The client writes its URIs from Unix paths.
#![cfg(unix)]

mod bundled;
mod editor;
mod hover;
mod messages;
mod names;
mod writing;

const CPU: &str = r#"use "parts/registers.isa"

/// Two registers.
format Binary : 16 {
    0-3  dst      Reg  /// The result.
    4-7  src      Reg
    8-9  unknown
    text "{name} {dst}, {src}"
}

format Unary : 16 {
    0-3  dst  Reg
    4-9  = 0b100001
    text "{name} {dst}"
}

enum Instruction : 16 {
    10-15 => name | format
    0x00  => add  | Binary  /// Adds.
    0x01  => sub  | Binary
    0x05  => not  | Unary
}
code Instruction

test 0x04f1 = "sub r1, sp"
"#;

const PART: &str = "parts/registers.isa";
const REGISTERS: &str = r#"/// A general register.
enum Reg : 4 {
    self => name    | text  | saved
    0-14 => general | "r{}" | 0
    15   => stack   | "sp"  | 1
}
"#;

/// Both files on disk, and `cpu.isa` open.
fn cpu() -> editor::Editor {
    let mut editor = editor::Editor::with(&[("cpu.isa", CPU), (PART, REGISTERS)]);
    editor.open("cpu.isa");
    editor
}
