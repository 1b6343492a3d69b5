//! Sorts the lines of a source into words, bundles, data, labels and directives.

use rustc_hash::FxHashMap;

use super::lines::Piece;
use crate::diagnostic::{Code, Diagnostic, nearest};
use crate::interpret::solver::{Solver, tokens};
use crate::interpret::{Directive, image};
use crate::limits;
use crate::model::{Model, Role, UnitId};
use crate::source::Span;
use crate::term::StoreId;

/// Something that takes up bytes.
#[derive(Debug)]
pub enum Item {
    /// One of the words of `code`, or that bundle; and which of [`Outline::lines`] it has.
    Code(Option<UnitId>, std::ops::Range<usize>),
    Bytes(Vec<u8>),
    Zeros(usize, Span),
    /// Zeros up to that address.
    Origin(u64, Span),
    /// Zeros up to a multiple of that.
    Align(u64, Span),
}

/// A source, in order.
#[derive(Debug, Default)]
pub struct Outline<'a> {
    /// Where the code starts.
    pub origin: u64,
    pub items: Vec<Item>,
    pub lines: Vec<Piece<'a>>,
    /// The index of the item that each label stands before.
    pub labels: FxHashMap<&'a str, (usize, Span)>,
    /// The lines that list entries of the program's pools.
    pub pools: Vec<(StoreId, Vec<u128>, Span)>,
    pub directives: Vec<Directive>,
}

pub struct Outliner<'a, 'b, 'd> {
    pub solver: &'b mut Solver<'d>,
    pub model: &'d Model,
    pub foreign: &'b [&'b str],
    pub errors: &'b mut Vec<Diagnostic>,
    pub outline: Outline<'a>,
    /// The bundle that the last item is, while more lines may join it.
    pub open: Option<UnitId>,
}

impl<'a> Outliner<'a, '_, '_> {
    pub fn read(mut self, source: Piece<'a>) -> Outline<'a> {
        let mut start = source.start;
        for whole in source.text.split('\n') {
            let mut line = Piece { text: whole, start }.trim();
            start += whole.len() + 1;
            while let Some((name, rest)) = line.label() {
                self.label(name);
                line = rest;
            }
            if !line.text.is_empty() {
                let mistake = self.line(line).err();
                self.errors.extend(mistake);
            }
        }
        self.outline
    }

    fn label(&mut self, name: Piece<'a>) {
        self.open = None;
        match self.outline.labels.get(name.text) {
            Some(&(_, first)) => {
                let mistake =
                    Diagnostic::new(Code::Label, name.span(), format!("the label `{}` is defined twice", name.text));
                self.errors.push(mistake.also(first, "first here"));
            }
            None => _ = self.outline.labels.insert(name.text, (self.outline.items.len(), name.span())),
        }
    }

    fn line(&mut self, line: Piece<'a>) -> Result<(), Diagnostic> {
        let model = self.model;
        if let Some((name, rest)) = line.directive()
            && self.directive(&name.to_ascii_lowercase(), line, rest)?
        {
            return Ok(());
        }
        if line.text.len() > 4 * limits::TEXT_BYTES as usize {
            return Err(Diagnostic::new(
                Code::Limit,
                line.span().part(0, 0),
                format!("this line has more than {} bytes", 4 * limits::TEXT_BYTES),
            ));
        }
        let opening = opened_by(self.solver, model, line.text);
        let at = self.outline.lines.len();
        match (opening, self.open, self.outline.items.last_mut()) {
            (None, Some(_), Some(Item::Code(_, lines))) => lines.end += 1,
            (None, ..) if model.code.iter().all(|&unit| model[unit].is_bundle) => return Err(self.stray(line)),
            _ => {
                self.outline.items.push(Item::Code(opening, at..at + 1));
                self.open = opening;
            }
        }
        self.outline.lines.push(line);
        Ok(())
    }

    fn stray(&mut self, line: Piece) -> Diagnostic {
        let openings =
            self.model.code.iter().filter_map(|&unit| self.solver.beginnings(self.model[unit].format).first_word());
        let openings = openings.map(|word| format!("`{word}`")).collect::<Vec<_>>().join(", ");
        if openings.is_empty() {
            return Diagnostic::new(
                Code::Instruction,
                line.span(),
                "the description has no `code` line, so it has no instructions",
            );
        }
        let mistake = Diagnostic::new(Code::Instruction, line.span(), "this line is in no bundle");
        mistake.help(format!("a bundle begins with {openings}, and ends at a label or data"))
    }

    /// Whether it is a directive that stands outside words and bundles.
    fn directive(&mut self, name: &str, line: Piece, rest: Piece) -> Result<bool, Diagnostic> {
        let model = self.model;
        let one = |width| rest.number(width).map(|number| number as u64);
        let item = match name {
            "bytes" | "byte" => Item::Bytes(rest.numbers(8)?.into_iter().map(|byte| byte as u8).collect()),
            "zero" => Item::Zeros(one(32)? as usize, line.span()),
            "align" => self.align(one(32)?, line)?,
            "org" if self.outline.items.is_empty() && self.outline.labels.is_empty() => {
                self.outline.origin = one(64)?;
                return Ok(true);
            }
            "org" => Item::Origin(one(64)?, line.span()),
            "end" if rest.text.is_empty() && self.open.take().is_some() => return Ok(true),
            "raw" if self.open.is_some() => return Ok(false),
            _ if let Some(bits) =
                name.strip_prefix("raw").filter(|bits| bits.bytes().all(|each| each.is_ascii_digit())) =>
            {
                self.raw(bits, line, rest)?
            }
            _ if let Some((pool, _)) = model.pools().find(|(_, pool)| pool.about.name.eq_ignore_ascii_case(name)) => {
                self.outline.pools.push((pool, rest.numbers(model.terms[pool].width)?, line.span()));
                return Ok(true);
            }
            _ if self.foreign.contains(&name) => {
                self.outline.directives.push(Directive {
                    name: name.to_owned(),
                    arguments: rest.text.to_owned(),
                    span: rest.span(),
                });
                return Ok(true);
            }
            _ if self.is_described(name, line.text) => return Ok(false),
            _ => {
                let pools =
                    model.stores.iter().filter(|store| store.role == Role::Pool).map(|store| &*store.about.name);
                let known = ["raw", "bytes", "zero", "align", "org", "end"]
                    .into_iter()
                    .chain(pools)
                    .chain(self.foreign.iter().copied());
                let span = line.span().part(0, 1 + name.len());
                let is_data = ["word", "half", "hword", "dword", "short", "long", "quad", "int"].contains(&name);
                let advice = match nearest(name, known) {
                    _ if is_data => Some("words are written with `.raw`, or with their bits as in `.raw32`".to_owned()),
                    near => near.map(|near| format!("did you mean `.{near}`?")),
                };
                let mistake = Diagnostic::new(Code::Directive, span, format!("there is no directive `.{name}` here"));
                return Err(advice.into_iter().fold(mistake, Diagnostic::help));
            }
        };
        self.open = None;
        self.outline.items.push(item);
        Ok(true)
    }

    /// Whether the description has a line that begins as `text` does, with a dot and `name`.
    fn is_described(&mut self, name: &str, text: &str) -> bool {
        let model = self.model;
        let units = model
            .code
            .iter()
            .filter(|&&unit| !model[unit].is_bundle || Some(unit) == self.open)
            .map(|&unit| &model[unit]);
        let is_pool = units
            .clone()
            .flat_map(|unit| &unit.stores)
            .any(|&store| model[store].about.name.eq_ignore_ascii_case(name));
        let mut lines = units.flat_map(|unit| &unit.lines);
        is_pool
            || opened_by(self.solver, model, text).is_some()
            || lines.any(|line| {
                let at = tokens::literal(text.as_bytes(), 0, &line.before);
                line.name.eq_ignore_ascii_case(name)
                    || at.is_ok_and(|at| {
                        at > 0 || self.solver.beginnings(line.word.format).longest(text.as_bytes()).is_some()
                    })
            })
    }

    /// Other assemblers take the logarithm, so a count that can only be meant as one is refused.
    fn align(&self, bytes: u64, line: Piece) -> Result<Item, Diagnostic> {
        let is_multiple = |&unit: &UnitId| bytes.is_multiple_of(self.model[unit].granule as u64);
        if bytes > 0 && (bytes.is_power_of_two() || self.model.code.iter().any(is_multiple)) {
            return Ok(Item::Align(bytes, line.span()));
        }
        let mistake = Diagnostic::new(Code::Directive, line.span(), format!("code is not aligned to {bytes} bytes"));
        Err(mistake.help("`.align` counts bytes: a power of two, or a multiple of a word"))
    }

    fn raw(&self, bits: &str, line: Piece, rest: Piece) -> Result<Item, Diagnostic> {
        let size = match bits.parse::<usize>() {
            Ok(bits @ 8..=128) if bits % 8 == 0 => Some(bits / 8),
            _ => word_size(self.model).filter(|_| bits.is_empty()),
        };
        let Some(size) = size else {
            return Err(Diagnostic::new(
                Code::Directive,
                line.span(),
                "say how many bits this word has, as in `.raw32`",
            ));
        };
        let words = rest.numbers(8 * size as u32)?.into_iter();
        Ok(Item::Bytes(words.flat_map(|word| image::word_bytes(word, size, self.model.big_endian)).collect()))
    }
}

/// The bytes in each word of `code`, if it has only words, all of one size.
pub fn word_size(model: &Model) -> Option<usize> {
    let size = model[*model.code.first()?].granule;
    model.code.iter().all(|&unit| !model[unit].is_bundle && model[unit].granule == size).then_some(size)
}

/// The bundle that `text` opens.
pub fn opened_by(solver: &mut Solver, model: &Model, text: &str) -> Option<UnitId> {
    let bundles = model.code.iter().rev().filter(|&&unit| model[unit].is_bundle);
    let matched =
        bundles.filter_map(|&unit| Some((solver.beginnings(model[unit].format).longest(text.as_bytes())?, unit)));
    matched.max_by_key(|(length, _)| *length).map(|(_, unit)| unit)
}

/// The words of `code` that `text` may be; all of them if it begins like none.
pub fn words_for(solver: &mut Solver, model: &Model, text: &str) -> Vec<UnitId> {
    let words: Vec<UnitId> = model.code.iter().copied().filter(|&unit| !model[unit].is_bundle).collect();
    if words.len() == 1 {
        return words;
    }
    let begins = |unit: &UnitId| solver.beginnings(model[*unit].format).any(text.as_bytes(), 0);
    Some(words.iter().copied().filter(begins).collect::<Vec<_>>()).filter(|found| !found.is_empty()).unwrap_or(words)
}
