//! `isa!` and `asm!`.

/// Compiles a description into a module of decoders, encoders, opcode enums and text.
///
/// | Call | Gives |
/// |---|---|
/// | `isa!("isa/toy.isa");` | `pub mod toy`, named after the file |
/// | `isa!("isa/toy.isa@old");` or `isa!("isa/toy.isa", revision = "old");` | the same, for that revision |
/// | `isa!(pub(crate) mod name = "isa/toy.isa");` | a module of that name and visibility |
/// | `isa!(mod name, text = r#"..."#);` | the same, from a description in the call |
///
/// Attributes and doc comments may come first in any form, and `revision` last. `builder = false` after the
/// description leaves out the program builder, the module `asm`. Paths start from the folder
/// of the crate's `Cargo.toml`, and so do the `use` lines of a `text`.
///
/// The description is checked and its `test` lines are run. Each mistake is a compile error that shows its
/// file and line. Editing the description, or a file that it uses, rebuilds the crate.
///
/// ```
/// isakit::isa!(mod toy, text = r#"
///     format Binary : 16 {
///         0-3   dst
///         4-7   src
///         8-11  unused
///         text "{name} r{dst}, r{src}"
///     }
///     enum Instruction : 16 {
///         12-15 => name | format
///         0     => add  | Binary
///         1     => sub  | Binary
///     }
///     code Instruction
/// "#);
///
/// let instruction = toy::Instruction::decode(0x1021).unwrap();
/// assert!(matches!(instruction, toy::Instruction::Sub(_)));
/// assert_eq!(instruction.to_string(), "sub r1, r2");
/// ```
#[macro_export]
macro_rules! isa {
    ($($arguments:tt)*) => {
        // `$crate` names this crate whatever the caller's `Cargo.toml` calls it.
        $crate::__isa! { $crate; $($arguments)* }
    };
}

/// Assembles at compile time, and gives an [`Assembled`](crate::Assembled) as a constant expression.
///
/// The first string is a bundled name, which needs no feature, or the path of a description from the folder of the
/// crate's `Cargo.toml`. Either may end in `@revision`. The second is what `isa asm` takes, less the directives of
/// containers. A mistake is a compile error that shows its line, and a warning comes under the lint `deprecated`.
///
/// ```
/// const SHADER: isakit::Assembled = isakit::asm!("pica200", "
///     main:
///         mov o0, v0
///         end
/// ");
/// const CODE: &[u8] = SHADER.code();
///
/// assert_eq!(CODE, [0x00, 0x00, 0x00, 0x4c, 0x00, 0x00, 0x00, 0x88]);
/// assert_eq!(SHADER.pool("descriptors"), Some(&[0x36f][..]));
/// assert_eq!(SHADER.label("main"), Some(0));
/// ```
#[macro_export]
macro_rules! asm {
    ($($arguments:tt)*) => {
        $crate::__asm_with_bundled! { $($arguments)* }
    };
}

// Defines `__asm_with_bundled!`, which adds the folder of the bundled descriptions. Only build.rs knows that.
include!(concat!(env!("OUT_DIR"), "/asm.rs"));
