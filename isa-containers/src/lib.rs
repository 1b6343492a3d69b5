//! The files that machine code comes in. Nothing here decodes an instruction, or needs a description.
//!
//! | Module | Feature | Does |
//! |---|---|---|
//! | [`shbin`] | | reads, builds and writes the shader files of the 3DS |
//! | [`elf`] | `elf` | reads the code, symbols and relocations of ELF files and static archives |
//! | [`hex`] | `hex` | reads lists of numbers, C arrays, dumps and Intel HEX |
//!
//! Both features are on by default.
//!
//! ```no_run
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let file = isa_containers::shbin::Shbin::parse(&std::fs::read("sprite.shbin")?)?;
//! let (code, descriptors, shader) = (&file.code, &file.descriptors, &file.shaders[0]);
//! shader.uniforms().for_each(|uniform| println!("{} is in {}", uniform.name, uniform.registers));
//! # Ok(()) }
//! ```

#[cfg(feature = "elf")]
pub mod elf;
mod error;
#[cfg(feature = "hex")]
pub mod hex;
#[cfg(feature = "__listing")]
#[doc(hidden)]
pub mod listing;
pub mod shbin;

pub use error::{Error, ErrorKind};

/// A kind of binary file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Container {
    /// Shaders of the 3DS.
    Shbin,
    /// An object file, an executable or a shared library.
    Elf,
    /// A static library, as `ar` makes it.
    Archive,
}

impl Container {
    /// What `file` is, by its first bytes.
    pub fn of(file: &[u8]) -> Option<Self> {
        let signatures: [(&[u8], _); 4] = [
            (shbin::MAGIC, Self::Shbin),
            (b"\x7fELF", Self::Elf),
            (b"!<arch>\n", Self::Archive),
            (b"!<thin>\n", Self::Archive),
        ];
        signatures.into_iter().find(|(signature, _)| file.starts_with(signature)).map(|(_, container)| container)
    }
}
