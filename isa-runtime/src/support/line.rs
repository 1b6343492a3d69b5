//! A line of text on the stack.

use core::fmt::{self, Display, Formatter, Write};

use crate::{Mnemonic, Text};

/// Where the text starts. The byte before it is a blank, so that one rule drops a blank both at the start of
/// the line and after another.
const START: usize = 16;
/// The length byte of a list's entry that has no string.
const MISSING: u8 = 0x7f;

/// A buffer of `N` bytes, which the compiler makes large enough for any text and the padding of any list.
#[repr(C, align(16))]
pub struct Line<const N: usize> {
    bytes: [u8; N],
    end: usize,
}

impl<const N: usize> Line<N> {
    #[inline]
    fn new() -> Self {
        let mut bytes = [0; N];
        bytes[START - 1] = b' ';
        Self { bytes, end: START }
    }

    /// Copies all of `padded`, whose size is known at compile time, and keeps `len` bytes.
    #[inline]
    fn copy(&mut self, padded: &[u8], len: usize) {
        let end = self.end;
        if padded.len() <= N && end <= N - padded.len() {
            self.bytes[end..end + padded.len()].copy_from_slice(padded);
            self.end = end + len;
        }
    }

    /// Takes back a blank at the end, for a string that starts with one.
    #[inline]
    pub fn unblank(&mut self) {
        let last = self.end.wrapping_sub(1);
        if self.bytes.get(last) == Some(&b' ') {
            self.end = last;
        }
    }

    /// Adds a string as it is.
    #[inline]
    pub fn push(&mut self, string: &str) {
        self.copy(string.as_bytes(), string.len());
    }

    /// Adds a string that may be missing, or start with a blank.
    pub fn any(&mut self, string: Option<&str>) -> Option<()> {
        if string?.starts_with(' ') {
            self.unblank();
        }
        self.push(string?);
        Some(())
    }

    /// Adds an entry of a list. Each has `STRIDE` bytes, of which the last is its length. `IRREGULAR` says
    /// that some are missing, or start with a blank.
    #[inline]
    pub fn list<const STRIDE: usize, const IRREGULAR: bool>(&mut self, list: &str, index: usize) -> Option<()> {
        let entry = list.as_bytes().as_chunks::<STRIDE>().0.get(index)?;
        let len = entry[STRIDE - 1];
        if IRREGULAR && len == MISSING {
            return None;
        }
        if IRREGULAR && entry[0] == b' ' {
            self.unblank();
        }
        self.copy(entry, len.into());
        Some(())
    }

    /// Adds a number of at least `least` digits.
    #[inline]
    pub fn digits<const RADIX: u64, const UPPER: bool>(&mut self, value: u64, least: usize) {
        if value < RADIX && least == 1 {
            return self.copy(&[digit::<UPPER>(value)], 1);
        }
        let count = match RADIX {
            10 => value.checked_ilog10().map_or(0, |log| log + 1),
            _ => (u64::BITS - value.leading_zeros()).div_ceil(RADIX.ilog2()),
        };
        let (end, mut rest) = (self.end + least.max(count as usize), value);
        if let Some(places) = self.bytes.get_mut(self.end..end) {
            for place in places.iter_mut().rev() {
                (*place, rest) = (digit::<UPPER>(rest % RADIX), rest / RADIX);
            }
            self.end = end;
        }
    }

    /// As [`Self::digits`], for a number that may have more than 64 bits.
    pub fn wide_digits<const RADIX: u64, const UPPER: bool>(&mut self, value: u128, least: usize) {
        if let Ok(narrow) = u64::try_from(value) {
            return self.digits::<RADIX, UPPER>(narrow, least);
        }
        let split = u128::from(RADIX.pow(15));
        self.wide_digits::<RADIX, UPPER>(value / split, least.saturating_sub(15));
        self.digits::<RADIX, UPPER>((value % split) as u64, 15);
    }

    /// Adds a float with so many bits of exponent and fraction.
    pub fn float(&mut self, bits: u64, exponent: u32, fraction: u32) {
        let bits = bits & u64::MAX >> (63 - exponent - fraction);
        // Writing to a line cannot fail.
        let _ = match super::float::value(bits, exponent, fraction) {
            None => write!(self, "nan({bits:#x})"),
            Some(value) if exponent <= 8 && fraction <= 23 => write!(self, "{:?}", value as f32),
            Some(value) => write!(self, "{value:?}"),
        };
    }

    #[cold]
    fn raw(&mut self, bits: u128, width: u8) {
        self.end = START;
        self.push(".raw 0x");
        self.wide_digits::<16, false>(bits, width.div_ceil(4).max(1).into());
    }

    #[inline]
    fn finish(&mut self) -> &str {
        self.unblank();
        let len = self.end.saturating_sub(START);
        // Whole blocks of 16 bytes are checked many times faster than the odd bytes at the end of a string.
        let blocks = self.bytes.get(START..START + ((len + 15) & !15)).and_then(|blocks| str::from_utf8(blocks).ok());
        blocks.and_then(|blocks| blocks.get(..len)).unwrap_or_else(|| self.exactly(len))
    }

    /// The text, where the bytes after it are the remains of a character.
    #[cold]
    fn exactly(&self, len: usize) -> &str {
        self.bytes.get(START..START + len).and_then(|bytes| str::from_utf8(bytes).ok()).unwrap_or_default()
    }
}

impl<const N: usize> Write for Line<N> {
    fn write_str(&mut self, string: &str) -> fmt::Result {
        self.push(string);
        Ok(())
    }
}

#[inline]
fn digit<const UPPER: bool>(value: u64) -> u8 {
    (if UPPER { b"0123456789ABCDEF" } else { b"0123456789abcdef" })[value as usize & 15]
}

struct Printed<const N: usize, F> {
    print: F,
    bits: u128,
    width: u8,
}

impl<const N: usize, F: Fn(&mut Line<N>) -> Option<()>> Text for Printed<N, F> {
    #[inline]
    fn write_to(&self, out: &mut impl Write) -> fmt::Result {
        let mut line = Line::new();
        out.write_str(self.fill(&mut line))
    }

    fn is_raw(&self) -> bool {
        (self.print)(&mut Line::new()).is_none()
    }
}

impl<const N: usize, F: Fn(&mut Line<N>) -> Option<()>> Printed<N, F> {
    #[inline]
    fn fill<'a>(&self, line: &'a mut Line<N>) -> &'a str {
        if (self.print)(line).is_none() {
            line.raw(self.bits, self.width);
        }
        line.finish()
    }
}

impl<const N: usize, F: Fn(&mut Line<N>) -> Option<()>> Display for Printed<N, F> {
    #[inline]
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.pad(self.fill(&mut Line::new()))
    }
}

/// What `print` writes, or else the `width` bits `bits` as `.raw`.
#[inline]
pub fn text<const N: usize>(bits: u128, width: u8, print: impl Fn(&mut Line<N>) -> Option<()>) -> impl Text {
    Printed { print, bits, width }
}

/// Formats what `print` writes, or nothing if it fails.
pub fn print_operand<const N: usize>(
    out: &mut Formatter<'_>,
    print: impl FnOnce(&mut Line<N>) -> Option<()>,
) -> fmt::Result {
    let mut line = Line::new();
    out.pad(if print(&mut line).is_some() { line.finish() } else { "" })
}

/// The mnemonic of a row.
#[inline]
pub fn mnemonic(name: &str) -> Option<Mnemonic> {
    Mnemonic::new(name)
}

/// What `print` writes, or only the first word of it, as a mnemonic.
pub fn printed_mnemonic<const N: usize>(
    first_word: bool,
    print: impl Fn(&mut Line<N>) -> Option<()>,
) -> Option<Mnemonic> {
    let mut line = Line::new();
    print(&mut line)?;
    let text = line.finish();
    Mnemonic::new(if first_word { text.split(' ').next()? } else { text })
}
