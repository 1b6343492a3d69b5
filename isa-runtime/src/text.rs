//! Text that generated code prints.

use core::fmt::{self, Debug, Display, Formatter};
use core::ops::Deref;

/// The text of a word, an instruction or a bundle's opening line. It is made when it is written, without
/// allocation. A word that has no text prints as `.raw 0x...`.
pub trait Text: Display {
    /// Writes the text, at less cost than formatting it with `{}`.
    ///
    /// # Errors
    /// Those of `out`.
    fn write_to(&self, out: &mut impl fmt::Write) -> fmt::Result;

    /// Whether it prints as `.raw`.
    fn is_raw(&self) -> bool;
}

/// The mnemonic of an instruction in a bundle: a string of up to 64 bytes, held in place.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Mnemonic {
    bytes: [u8; 64],
    len: u8,
}

impl Mnemonic {
    #[inline]
    pub(crate) fn new(name: &str) -> Option<Self> {
        let mut bytes = [0; 64];
        bytes.get_mut(..name.len())?.copy_from_slice(name.as_bytes());
        Some(Self { bytes, len: name.len().try_into().ok()? })
    }

    /// As a string slice.
    #[must_use]
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.len.into()]).unwrap_or_default()
    }
}

impl Deref for Mnemonic {
    type Target = str;

    fn deref(&self) -> &str {
        self.as_str()
    }
}

impl PartialEq<&str> for Mnemonic {
    fn eq(&self, other: &&str) -> bool {
        self.as_str() == *other
    }
}

impl Display for Mnemonic {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.pad(self)
    }
}

impl Debug for Mnemonic {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        Debug::fmt(self.as_str(), out)
    }
}
