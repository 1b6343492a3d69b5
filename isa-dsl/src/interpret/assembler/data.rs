//! The directives that make bytes of their own: lists of words, and padding.

use super::around::Around;
use super::lines::Piece;
use super::symbols::{self, Position};
use crate::diagnostic::{Code, Diagnostic};
use crate::interpret::expression::Value;
use crate::interpret::image;
use crate::model::Model;
use crate::source::Span;

/// Words of data, some of which are expressions.
#[derive(Debug)]
pub struct Words<'a> {
    /// The bytes in each.
    pub width: usize,
    pub formulas: Vec<Piece<'a>>,
}

impl Words<'_> {
    pub fn size(&self) -> usize {
        self.width * self.formulas.len()
    }

    pub fn bytes(&self, model: &Model, around: &Around) -> Result<Vec<u8>, Vec<Diagnostic>> {
        let (mut bytes, mut mistakes, symbols) = (Vec::new(), Vec::new(), &around.outline.symbols);
        for (index, &formula) in self.formulas.iter().enumerate() {
            let position = Position { byte: formula.start, item: around.item };
            let names = |name: &str| {
                // `.` is the address of the word itself.
                let before = if name == "." { index * self.width } else { 0 };
                symbols.value(name, position, &|item| Ok(around.look_at(item).wrapping_add(before as u64)))
            };
            match formula.word(8 * self.width as u32, |formula| symbols::evaluate(formula, &names)) {
                Ok(word) => bytes.extend(image::word_bytes(word, self.width, model.big_endian)),
                Err(mistake) => mistakes.push(mistake),
            }
        }
        if mistakes.is_empty() { Ok(bytes) } else { Err(mistakes) }
    }
}

/// How far padding goes.
#[derive(Debug)]
pub enum Extent<'a> {
    Count(Piece<'a>),
    /// To an address, which counts so many bytes.
    Address(Piece<'a>, u64),
    /// To a multiple of so many bytes, unless that takes more than the second number.
    Multiple(u64, u64),
}

/// `.zero`, `.org` or an alignment.
#[derive(Debug)]
pub struct Fill<'a> {
    pub extent: Extent<'a>,
    pub byte: u8,
    pub span: Span,
}

impl Fill<'_> {
    /// How many bytes it makes at the address `here`.
    pub fn count(&self, here: u64, evaluate: impl Fn(Piece) -> Result<Value, Diagnostic>) -> Result<u64, Diagnostic> {
        match self.extent {
            Extent::Count(count) => count.unsigned(32, evaluate),
            Extent::Address(address, unit) => {
                byte_address(address.unsigned(64, evaluate)?, unit, address)?.checked_sub(here).ok_or_else(|| {
                    let message = format!("the code has reached {:#x} already", here.div_ceil(unit));
                    Diagnostic::new(Code::Directive, self.span, message)
                })
            }
            Extent::Multiple(unit, most) => {
                Ok(Some((unit - here % unit) % unit).filter(|&gap| gap <= most).unwrap_or(0))
            }
        }
    }
}

/// The byte at `address`, which counts `unit` bytes and is written as `formula`.
pub fn byte_address(address: u64, unit: u64, formula: Piece) -> Result<u64, Diagnostic> {
    address.checked_mul(unit).ok_or_else(|| past_the_last(formula))
}

pub fn past_the_last(formula: Piece) -> Diagnostic {
    Diagnostic::new(Code::Directive, formula.span(), "this lies past the last address")
}
