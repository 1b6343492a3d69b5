//! Divides a word into labelled parts, for its diagram and its tables.

use super::slice::Slice;
use super::svg::Tone;
use crate::bits::{Bits, Run, ones};
use crate::model::{Content, Field, Format, Piece};
use crate::notation::number;
use crate::syntax::Trees;

/// Some bits of a word.
#[derive(Clone, Debug)]
pub struct Part<'a> {
    /// A name, the digits of fixed bits, `unknown` or `unused`.
    pub label: String,
    pub bits: Bits,
    pub tone: Tone,
    pub doc: &'a str,
    /// The line that it comes from, unless that is a table, a piece's line or `rest`.
    pub field: Option<&'a Field>,
    /// For a piece's line, the bits of a slot that it carries.
    pub slice: Option<Slice>,
}

impl<'a> Part<'a> {
    fn new(content: &Content, name: &str, bits: Bits, doc: &'a str, colour: usize) -> Self {
        let (label, tone) = match content {
            Content::Value { .. } => (name.to_owned(), Tone::Value(colour)),
            Content::Fixed(value) => (format!("{value:00$b}", bits.width() as usize), Tone::Fixed),
            Content::Unknown => ("unknown".to_owned(), Tone::Unknown),
            Content::Unused => ("unused".to_owned(), Tone::Unused),
        };
        Self { label, bits, tone, doc, field: None, slice: None }
    }

    /// When it exists, if not always.
    pub fn condition(&self) -> Option<&'a str> {
        Some(&self.field?.condition.as_ref()?.1)
    }

    /// Whether it may lie on other parts.
    pub fn is_shared(&self) -> bool {
        self.field.is_some_and(|field| field.shared)
    }

    /// Whether it is a constant, whose label is its digits.
    pub fn is_constant(&self) -> bool {
        self.tone == Tone::Fixed && self.label.bytes().all(|digit| matches!(digit, b'0' | b'1'))
    }

    /// The label of `run`, which lies within one of its runs: `offset[4-7]` if that is not all of a value.
    pub fn label_of(&self, run: Run) -> String {
        let low = self.bits.gather(1 << run.low).trailing_zeros();
        let (high, width) = (low + run.width - 1, self.bits.width());
        let (name, first) = self.slice().unwrap_or((&self.label, self.shift()));
        match self.tone {
            _ if self.is_constant() => self.label[(width - 1 - high) as usize..(width - low) as usize].to_owned(),
            Tone::Value(_) | Tone::Pool if run.width < width && low == high => format!("{name}[{}]", first + low),
            Tone::Value(_) | Tone::Pool if run.width < width => format!("{name}[{}-{}]", first + low, first + high),
            _ => self.label.clone(),
        }
    }

    /// The bit of its value that its lowest bit stands for. A scale that is no plain shift leaves that 0.
    fn shift(&self) -> u32 {
        match self.field.map(|field| &field.content) {
            Some(Content::Value { scale, offset: 0, .. }) if scale.count_ones() == 1 => scale.trailing_zeros(),
            _ => 0,
        }
    }

    /// If its label is itself a slice, such as `slot[8-15]`: the slot, and the first bit.
    fn slice(&self) -> Option<(&str, u32)> {
        let (name, low, high) = self.slice.as_ref()?.range.as_ref()?;
        (high.checked_sub(*low)? + 1 == self.bits.width()).then_some((name, *low))
    }
}

/// The parts of `format`, where an opcode table tests the bits `opcode`, and what extends it has the bits `filled`.
pub fn of_format(format: &Format, opcode: u128, filled: u128) -> Vec<Part<'_>> {
    let mut parts: Vec<Part> = Vec::new();
    let mut colour = 0;
    for field in &format.fields {
        let part = Part::new(&field.content, &field.about.name, field.bits.clone(), &field.about.doc, colour);
        colour += usize::from(field.value().is_some());
        parts.push(Part { field: Some(field), ..part });
    }
    let mut taken = parts.iter().fold(0, |mask, part| mask | part.bits.mask());
    for table in &format.tables {
        let positions = table.tested.iter().filter_map(|column| column.position.as_ref());
        let bits: Bits = positions.filter(|bits| bits.mask() & !taken != 0).flat_map(Bits::runs).copied().collect();
        if bits.width() > 0 {
            taken |= bits.mask();
            let label = table.given.join(", ");
            parts.push(Part {
                label,
                bits,
                tone: Tone::Value(colour),
                doc: "By the table below.",
                field: None,
                slice: None,
            });
            colour += 1;
        }
    }
    if opcode & !taken != 0 {
        let bits = Bits::from_mask(opcode & !taken);
        parts.push(Part { label: "opcode".to_owned(), bits, tone: Tone::Fixed, doc: "", field: None, slice: None });
    }
    let left = ones(format.width) & !taken & !opcode & !format.absent;
    if left & filled != 0 && format.rest.is_some() {
        let (label, doc) = ("varies".to_owned(), "What extends this format has its fields and opcodes here.");
        parts.push(Part {
            label,
            bits: Bits::from_mask(left & filled),
            tone: Tone::Fixed,
            doc,
            field: None,
            slice: None,
        });
    }
    let left = left & !filled;
    if let Some((content, about)) = format.rest.as_ref().filter(|_| left != 0) {
        parts.push(Part::new(content, "", Bits::from_mask(left), &about.doc, 0));
    }
    parts
}

/// The parts of `piece`. `tone_of` gives the tone of a line that carries a slot.
pub fn of_piece<'a>(trees: &Trees, piece: &'a Piece, tone_of: impl Fn(&Slice) -> Option<Tone>) -> Vec<Part<'a>> {
    let lines = piece.lines.iter().filter(|(_, bits)| bits.width() > 0);
    let parts = lines.map(|(about, bits)| {
        let content = match about.name.as_str() {
            "unknown" => Content::Unknown,
            "unused" => Content::Unused,
            name => match number(name).filter(|value| *value <= ones(bits.width())) {
                Some(value) => Content::Fixed(value),
                None => {
                    let tree = &trees[about.span];
                    let value = tree.line(about.span).and_then(|line| line.assignment());
                    let slice = value.and_then(|(_, value)| Slice::at(tree, value.span()));
                    let tone = slice.as_ref().and_then(&tone_of).unwrap_or(Tone::Fixed);
                    return Part {
                        label: name.to_owned(),
                        bits: bits.clone(),
                        tone,
                        doc: &about.doc,
                        field: None,
                        slice,
                    };
                }
            },
        };
        Part::new(&content, "", bits.clone(), &about.doc, 0)
    });
    parts.collect()
}
