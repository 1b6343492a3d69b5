//! Lays out the lines of a listing: margin, indentation and colour.

use super::annotate::Lines;
use crate::ListingOptions;

const LABEL: &str = "\x1b[1;33m";
const MNEMONIC: &str = "\x1b[1;32m";
const DIRECTIVE: &str = "\x1b[36m";
const PINS: &str = "\x1b[35m";
const COMMENT: &str = "\x1b[2m";
const PLAIN: &str = "\x1b[0m";

const MARGIN: &str = "/* ";

pub struct Page<'a> {
    options: &'a ListingOptions,
    buffer: String,
    address_digits: usize,
    /// The most hex digits that a word has.
    word_digits: usize,
}

/// What the margin shows of a line.
#[derive(Clone, Copy, Default)]
pub struct Margin {
    pub address: Option<u64>,
    /// The word and its width.
    pub word: Option<(u128, u32)>,
}

impl<'a> Page<'a> {
    pub fn new(options: &'a ListingOptions, last_address: u64, widest_word: u32) -> Self {
        let address_digits = (crate::bits::width_of(last_address.into()).div_ceil(4) as usize).max(4);
        Self { options, buffer: String::new(), address_digits, word_digits: widest_word.div_ceil(4) as usize }
    }

    fn colour(&mut self, colour: &str) {
        if self.options.colour {
            self.buffer.push_str(colour);
        }
    }

    fn paint(&mut self, colour: &str, parts: &[&str]) {
        self.colour(colour);
        parts.iter().for_each(|part| self.buffer.push_str(part));
        self.colour(PLAIN);
    }

    pub fn len(&self) -> usize {
        self.buffer.len()
    }

    /// What has been added since the page was `start` long.
    pub fn since(&self, start: usize) -> &str {
        &self.buffer[start..]
    }

    /// Gives all the lines, and begins anew.
    pub fn take(&mut self) -> String {
        let next = String::with_capacity(self.buffer.capacity());
        std::mem::replace(&mut self.buffer, next)
    }

    /// Adds the `lines` that a word or bundle had before, for the same at `address`.
    #[inline]
    pub fn repeat(&mut self, lines: &str, address: u64) {
        if !self.options.offsets {
            return self.buffer.push_str(lines);
        }
        let start = MARGIN.len() + if self.options.colour { COMMENT.len() } else { 0 };
        self.buffer.push_str(&lines[..start]);
        self.hex(Some((address.into(), self.address_digits)), self.address_digits);
        self.buffer.push_str(&lines[start + self.address_digits + 1..]);
    }

    /// Adds a column of the margin, with so many digits of a number at its right.
    fn hex(&mut self, number: Option<(u128, usize)>, width: usize) {
        let (number, digits) = number.unwrap_or_default();
        (digits..width).for_each(|_| self.buffer.push(' '));
        for half in (0..digits.div_ceil(16)).rev() {
            let (bits, count) = ((number >> (64 * (half % 2))) as u64, (digits - 16 * half).min(16));
            let digit = |at: usize| char::from(b"0123456789abcdef"[(bits >> (4 * at)) as usize & 15] & 127);
            (0..count).rev().for_each(|at| self.buffer.push(digit(at)));
        }
        self.buffer.push(' ');
    }

    pub fn label(&mut self, name: &str) {
        self.paint(LABEL, &[name, ":"]);
        self.buffer.push('\n');
    }

    pub fn comment(&mut self, text: &str) {
        self.buffer.push_str("    ");
        self.paint(COMMENT, &["; ", text]);
        self.buffer.push('\n');
    }

    /// Adds a comment to the end of the last line.
    pub fn remark(&mut self, text: &str) {
        self.buffer.pop();
        self.comment(text);
    }

    /// Whether [`Self::repeat`] takes the lines of `other`.
    pub fn has_margin_of(&self, other: &Self) -> bool {
        self.address_digits == other.address_digits
    }

    /// Adds text as it is.
    pub fn push(&mut self, text: &str) {
        self.buffer.push_str(text);
    }

    /// A directive that is about the whole program.
    pub fn heading(&mut self, text: &str) {
        self.text(text);
        self.buffer.push('\n');
    }

    /// A line of code or data, `depth` levels in.
    pub fn line(&mut self, margin: Margin, depth: usize, text: &str, pins: &[String]) {
        if self.options.offsets || self.options.raw {
            self.colour(COMMENT);
            self.buffer.push_str(MARGIN);
            if self.options.offsets {
                self.hex(margin.address.map(|address| (address.into(), self.address_digits)), self.address_digits);
            }
            if self.options.raw {
                self.hex(margin.word.map(|(word, width)| (word, width.div_ceil(4) as usize)), self.word_digits);
            }
            self.buffer.push_str("*/");
            self.colour(PLAIN);
            self.buffer.push(' ');
        }
        (0..depth).for_each(|_| self.buffer.push_str("    "));
        self.text(text);
        if !pins.is_empty() {
            self.buffer.push(' ');
            self.colour(PINS);
            pins.iter().enumerate().for_each(|(at, pin)| self.buffer.extend([if at == 0 { "{" } else { ", " }, pin]));
            self.buffer.push('}');
            self.colour(PLAIN);
        }
        self.buffer.push('\n');
    }

    pub fn bundle(&mut self, address: u64, lines: &Lines) {
        for (index, line) in lines.list.iter().enumerate().filter(|(_, line)| line.is_shown) {
            let margin = Margin {
                address: (index == 0).then_some(address),
                word: line.op.map(|op| (op.bits, op.line.bits.width())),
            };
            self.line(margin, usize::from(index > 0), lines.text(line), &line.pins);
        }
    }

    fn text(&mut self, text: &str) {
        if !self.options.colour {
            return self.buffer.push_str(text);
        }
        let (first, rest) = text.split_at(text.find(' ').unwrap_or(text.len()));
        self.paint(if first.starts_with('.') { DIRECTIVE } else { MNEMONIC }, &[first]);
        self.buffer.push_str(rest);
    }
}
