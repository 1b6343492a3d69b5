//! The names of a source: labels, numeric labels and the constants of `.equ`.

use std::cell::Cell;

use rustc_hash::FxHashMap;

use super::lines::Piece;
use crate::diagnostic::{Code, Diagnostic};
use crate::interpret::expression::{self, Fault, Value};
use crate::limits;
use crate::source::Span;

/// A place in the source.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    /// The byte of the text. It decides which `1:` or which `.equ` of a name is meant.
    pub byte: usize,
    /// The item that is there, or comes next. `.` is its address.
    pub item: usize,
}

/// Gives the address of an item, or says why it is not known.
pub type Addresses<'a> = &'a dyn Fn(usize) -> Result<u64, Fault>;

#[derive(Debug)]
struct Constant<'a> {
    name: Span,
    formula: Piece<'a>,
    item: usize,
    /// Its value, if that was known where it stands.
    number: Option<i128>,
}

#[derive(Debug)]
pub struct Symbols<'a> {
    /// The index of the item that each label stands before.
    pub labels: FxHashMap<&'a str, (usize, Span)>,
    numeric_labels: FxHashMap<u64, Vec<Position>>,
    /// A name may be set again. A line sees the last value above it, or else the first.
    constants: FxHashMap<&'a str, Vec<Constant<'a>>>,
    /// The bytes that the value of a label counts.
    unit: u64,
}

impl<'a> Symbols<'a> {
    pub fn new(unit: u64) -> Self {
        let (labels, numeric_labels, constants) = Default::default();
        Self { labels, numeric_labels, constants, unit }
    }

    /// Defines `name:` before `item`.
    pub fn add_label(&mut self, name: Piece<'a>, item: usize) -> Result<(), Diagnostic> {
        if name.text.starts_with(|first: char| first.is_ascii_digit()) {
            let too_long = |_| Diagnostic::new(Code::Label, name.span(), "a numeric label has at most 64 bits");
            let places = self.numeric_labels.entry(name.text.parse().map_err(too_long)?).or_default();
            places.push(Position { byte: name.start, item });
            return Ok(());
        }
        let constant = || Some(self.constants.get(name.text)?[0].name);
        if let Some(first) = self.labels.get(name.text).map(|(_, first)| *first).or_else(constant) {
            return Err(defined_twice(name, first));
        }
        self.labels.insert(name.text, (item, name.span()));
        Ok(())
    }

    /// Defines `.equ name, formula` before `item`.
    pub fn add_constant(&mut self, name: Piece<'a>, formula: Piece<'a>, item: usize) -> Result<(), Diagnostic> {
        if let Some(&(_, first)) = self.labels.get(name.text) {
            return Err(defined_twice(name, first));
        }
        let number = self.known(formula, item).ok().map(|value| value.number);
        self.constants.entry(name.text).or_default().push(Constant { name: name.span(), formula, item, number });
        Ok(())
    }

    /// Whether no label has been defined.
    pub fn has_no_labels(&self) -> bool {
        self.labels.is_empty() && self.numeric_labels.is_empty()
    }

    pub fn is_constant(&self, name: &str) -> bool {
        self.constants.contains_key(name)
    }

    /// Whether `line` has a word such as `1f`, and the source has that numeric label.
    pub fn has_numeric_label_in(&self, line: &str) -> bool {
        let words = line.split(|each: char| !each.is_ascii_alphanumeric() && each != '.' && each != '_');
        let mut numbers = words.filter_map(expression::numeric_label);
        !self.numeric_labels.is_empty() && numbers.any(|(number, _)| self.numeric_labels.contains_key(&number))
    }

    /// The value of `formula`, which may name only constants that are numbers.
    pub fn known(&self, formula: Piece, item: usize) -> Result<Value, Diagnostic> {
        let unknown = |_| Err(Fault::Other("this needs a number, and an address is not known yet".to_owned()));
        self.evaluate(formula, item, &unknown)
    }

    /// The value of `formula`, which stands at `item`.
    pub fn evaluate(&self, formula: Piece, item: usize, addresses: Addresses) -> Result<Value, Diagnostic> {
        let position = Position { byte: formula.start, item };
        evaluate(formula, &|name| self.value(name, position, addresses))
    }

    /// The mistakes in the formulas of constants.
    pub fn mistakes(&self, addresses: Addresses) -> Vec<Diagnostic> {
        let open = self.constants.values().flatten().filter(|constant| constant.number.is_none());
        open.filter_map(|constant| self.evaluate(constant.formula, constant.item, addresses).err()).collect()
    }

    /// What `name` stands for at `position`.
    pub fn value(&self, name: &str, position: Position, addresses: Addresses) -> Result<Value, Fault> {
        self.resolve(name, position, addresses, &Cell::new(limits::FORMULAS))
    }

    fn resolve(&self, name: &str, at: Position, addresses: Addresses, budget: &Cell<usize>) -> Result<Value, Fault> {
        let address = |item: usize| match addresses(item)? {
            byte if byte.is_multiple_of(self.unit) => Ok(Value::address(byte / self.unit)),
            _ => Err(Fault::Other(format!("`{name}` lies within the {} bytes that an address counts", self.unit))),
        };
        if let Some(&(item, _)) = self.labels.get(name) {
            return address(item);
        }
        if let Some((number, is_ahead)) = expression::numeric_label(name) {
            let places = self.numeric_labels.get(&number).ok_or(Fault::Undefined)?;
            let (above, below) = places.split_at(places.partition_point(|place| place.byte < at.byte));
            let place = if is_ahead { below.first() } else { above.last() };
            return address(place.ok_or(Fault::Undefined)?.item);
        }
        let Some(settings) = self.constants.get(name) else {
            return if name == "." { address(at.item) } else { Err(Fault::Undefined) };
        };
        let constant = &settings[settings.partition_point(|each| each.formula.start < at.byte).saturating_sub(1)];
        if let Some(number) = constant.number {
            return Ok(Value::number(number));
        }
        let Some(left) = budget.get().checked_sub(1) else {
            let most = limits::FORMULAS;
            return Err(Fault::Other(format!(
                "`{name}` is defined through itself, or through more than {most} others"
            )));
        };
        budget.set(left);
        let within = Position { byte: constant.formula.start, item: constant.item };
        let value =
            expression::evaluate(constant.formula.text, 10, &|name| self.resolve(name, within, addresses, budget));
        value.map_err(|(fault, _)| match fault {
            Fault::Other(_) => fault,
            _ => Fault::Other(format!("the `.equ` of `{name}` has a mistake")),
        })
    }
}

/// The value of `formula`, or the message about it.
pub fn evaluate(formula: Piece, names: expression::Names) -> Result<Value, Diagnostic> {
    expression::evaluate(formula.text, 10, names).map_err(|(fault, place)| {
        let (text, span) = (&formula.text[place.clone()], formula.span().part(place.start, place.end));
        match fault {
            Fault::Syntax => Diagnostic::new(Code::Directive, span, "expected a number"),
            Fault::Undefined => Diagnostic::new(Code::Label, span, format!("there is no label `{text}`")),
            Fault::Other(message) => Diagnostic::new(Code::Operand, span, message),
        }
    })
}

fn defined_twice(name: Piece, first: Span) -> Diagnostic {
    let mistake = Diagnostic::new(Code::Label, name.span(), format!("the label `{}` is defined twice", name.text));
    mistake.also(first, "first here")
}
