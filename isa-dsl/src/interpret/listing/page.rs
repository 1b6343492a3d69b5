//! Lays out the lines of a listing: margin, indentation and colour.

use std::io::{self, Write};

use super::annotate::Listed;
use crate::ListingOptions;

const LABEL: &str = "\x1b[1;33m";
const MNEMONIC: &str = "\x1b[1;32m";
const DIRECTIVE: &str = "\x1b[36m";
const PINS: &str = "\x1b[35m";
const COMMENT: &str = "\x1b[2m";
const PLAIN: &str = "\x1b[0m";

/// Output is passed on in pieces of about this size.
const CHUNK: usize = 1 << 16;

pub struct Page<'a> {
    options: &'a ListingOptions,
    out: &'a mut dyn Write,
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
    pub fn new(options: &'a ListingOptions, out: &'a mut dyn Write, last_address: u64, widest_word: u32) -> Self {
        let address_digits = (crate::bits::width_of(last_address.into()).div_ceil(4) as usize).max(4);
        Self { options, out, buffer: String::new(), address_digits, word_digits: widest_word.div_ceil(4) as usize }
    }

    fn paint(&mut self, colour: &str, parts: &[&str]) {
        self.buffer.push_str(if self.options.colour { colour } else { "" });
        parts.iter().for_each(|part| self.buffer.push_str(part));
        self.buffer.push_str(if self.options.colour { PLAIN } else { "" });
    }

    fn end_line(&mut self) -> io::Result<()> {
        self.buffer.push('\n');
        if self.buffer.len() >= CHUNK { self.flush() } else { Ok(()) }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.write_all(self.buffer.as_bytes())?;
        self.buffer.clear();
        Ok(())
    }

    pub fn shows_words(&self) -> bool {
        self.options.raw
    }

    pub fn label(&mut self, name: &str) -> io::Result<()> {
        self.paint(LABEL, &[name, ":"]);
        self.end_line()
    }

    pub fn comment(&mut self, text: &str) -> io::Result<()> {
        self.buffer.push_str("    ");
        self.paint(COMMENT, &["; ", text]);
        self.end_line()
    }

    /// A directive that is about the whole program.
    pub fn heading(&mut self, text: &str) -> io::Result<()> {
        self.text(text);
        self.end_line()
    }

    /// A line of code or data, `depth` levels in.
    pub fn line(&mut self, margin: Margin, depth: usize, text: &str, pins: &[String]) -> io::Result<()> {
        if self.options.offsets || self.options.raw {
            let (digits, most) = (self.address_digits, self.word_digits);
            let address = margin.address.map_or_else(String::new, |address| format!("{address:0digits$x}"));
            let word = margin.word.map_or_else(String::new, |(word, width)| {
                format!("{word:0digits$x}", digits = width.div_ceil(4) as usize)
            });
            let address = if self.options.offsets { format!("{address:digits$} ") } else { String::new() };
            let word = if self.options.raw { format!("{word:>most$} ") } else { String::new() };
            self.paint(COMMENT, &["/* ", &address, &word, "*/"]);
            self.buffer.push(' ');
        }
        (0..depth).for_each(|_| self.buffer.push_str("    "));
        self.text(text);
        if !pins.is_empty() {
            self.buffer.push(' ');
            self.paint(PINS, &["{", &pins.join(", "), "}"]);
        }
        self.end_line()
    }

    pub fn bundle(&mut self, address: u64, lines: &[Listed]) -> io::Result<()> {
        for (index, line) in lines.iter().enumerate().filter(|(_, line)| line.is_shown) {
            let margin = Margin {
                address: (index == 0).then_some(address),
                word: line.op.map(|op| (op.bits, op.line.bits.width())),
            };
            self.line(margin, usize::from(index > 0), &line.text, &line.pins)?;
        }
        Ok(())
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
