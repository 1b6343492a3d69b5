//! Registers, as the description declares them.

use core::cmp::Ordering;
use core::fmt::{self, Debug, Display, Formatter};
use core::hash::{Hash, Hasher};

use crate::__private::{RegisterFile, RegisterFiles};

/// A register. It is the same whichever operand names it, and prints as a listing spells it.
///
/// Registers compare by their [`index`](Self::index), so only those of one description should be compared.
#[derive(Clone, Copy)]
pub struct Register {
    files: &'static RegisterFiles,
    index: u16,
}

impl Register {
    #[inline(always)]
    pub(crate) const fn new(files: &'static RegisterFiles, index: u16) -> Self {
        Self { files, index }
    }

    fn own_file(self) -> &'static RegisterFile {
        let files = self.files.0;
        &files[files.partition_point(|file| file.first <= self.index) - 1]
    }

    /// How a listing spells it.
    #[must_use]
    pub fn name(self) -> &'static str {
        let RegisterFile { names, stride, .. } = self.own_file();
        names[self.number() * stride..][..*stride].trim_end_matches('\n')
    }

    /// The name of its `registers` item.
    #[must_use]
    pub fn file(self) -> &'static str {
        self.own_file().name
    }

    /// Its number within its file.
    #[must_use]
    pub fn number(self) -> usize {
        usize::from(self.index - self.own_file().first)
    }

    /// Its place among all registers of the description, as in a bit set.
    #[inline(always)]
    #[must_use]
    pub const fn index(self) -> usize {
        self.index as usize
    }
}

impl PartialEq for Register {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl Eq for Register {}

impl PartialOrd for Register {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Register {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.index.cmp(&other.index)
    }
}

impl Hash for Register {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.index.hash(state);
    }
}

impl Display for Register {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}

impl Debug for Register {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}
