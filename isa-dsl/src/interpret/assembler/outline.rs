//! Sorts the lines of a source into words, bundles, data, labels and directives.

use super::data::{Extent, Fill, Words, byte_address, past_the_last};
use super::lines::Piece;
use super::symbols::Symbols;
use crate::diagnostic::{Code, Diagnostic, nearest};
use crate::interpret::solver::{Solver, tokens};
use crate::interpret::{Directive, image};
use crate::limits;
use crate::model::{Model, Role, UnitId};
use crate::source::Span;
use crate::term::StoreId;

/// Something that takes up bytes.
#[derive(Debug)]
pub enum Item<'a> {
    /// One of the words of `code`, or that bundle; and which of [`Outline::lines`] it has.
    Code(Option<UnitId>, std::ops::Range<usize>),
    Bytes(Vec<u8>),
    Words(Words<'a>),
    Fill(Box<Fill<'a>>),
}

/// A source, in order.
#[derive(Debug)]
pub struct Outline<'a> {
    /// Where the code starts.
    pub origin: u64,
    pub items: Vec<Item<'a>>,
    pub lines: Vec<Piece<'a>>,
    pub symbols: Symbols<'a>,
    /// The lines that list entries of the program's pools.
    pub pools: Vec<(StoreId, Vec<u128>, Span)>,
    pub directives: Vec<Directive>,
}

impl<'a> Outline<'a> {
    pub fn new(model: &Model) -> Self {
        let (origin, items, lines, pools, directives) = Default::default();
        Self { origin, items, lines, symbols: Symbols::new(model.address_unit()), pools, directives }
    }

    /// The lines of `item`, if it is a word or bundle.
    pub fn lines_of(&self, item: usize) -> &[Piece<'a>] {
        if let Some(Item::Code(_, lines)) = self.items.get(item) { &self.lines[lines.clone()] } else { &[] }
    }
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
            while let Some((name, rest)) = line.label().filter(|(name, _)| !self.is_text(name.text, line.text)) {
                self.open = None;
                self.errors.extend(self.outline.symbols.add_label(name, self.outline.items.len()).err());
                line = rest;
            }
            if !line.text.is_empty() {
                let mistake = self.line(line).err();
                self.errors.extend(mistake);
            }
        }
        self.outline
    }

    /// Whether `line` is an instruction although it begins as the numeric label `name` would.
    fn is_text(&mut self, name: &str, line: &str) -> bool {
        let model = self.model;
        let mut units = model.code.iter().filter(|&&unit| !model[unit].is_bundle || Some(unit) == self.open);
        name.starts_with(|first: char| first.is_ascii_digit()) && {
            let text = Piece { text: line, start: 0 }.pins().map_or(line, |(text, _)| text.text);
            opened_by(self.solver, model, text).is_some()
                || units.any(|&unit| (0..model[unit].lines.len()).any(|slot| self.solver.spells(unit, slot, text)))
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
            self.model.code.iter().filter_map(|&unit| self.solver.trie(self.model[unit].format).first_word());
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
    fn directive(&mut self, name: &str, line: Piece<'a>, rest: Piece<'a>) -> Result<bool, Diagnostic> {
        let model = self.model;
        let fill = |extent| Item::Fill(Box::new(Fill { extent, byte: 0, span: line.span() }));
        let item = match name {
            "bytes" | "byte" => self.data(1, rest)?,
            "zero" => fill(Extent::Count(rest)),
            "align" => fill(self.align(self.unsigned(rest, 32)?, line)?),
            "org" if self.outline.items.is_empty() && self.outline.symbols.has_no_labels() => {
                self.outline.origin = self.origin(rest)?;
                return Ok(true);
            }
            "org" => fill(Extent::Address(rest, model.address_unit())),
            "end" if rest.text.is_empty() && self.open.take().is_some() => return Ok(true),
            "raw" if self.open.is_some() => return Ok(false),
            _ if let Some(bits) =
                name.strip_prefix("raw").filter(|bits| bits.bytes().all(|each| each.is_ascii_digit())) =>
            {
                self.raw(bits, line, rest)?
            }
            _ if let Some((pool, _)) = model.pools().find(|(_, pool)| pool.about.name.eq_ignore_ascii_case(name)) => {
                let width = model.terms[pool].width;
                let known = |formula: Piece| formula.word(width, |formula| self.outline.symbols.known(formula, 0));
                let entries = match rest.is_numbers() {
                    true => rest.numbers(width),
                    false => rest.formulas().into_iter().map(known).collect(),
                };
                self.outline.pools.push((pool, entries?, line.span()));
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
            "equ" | "set" => return self.constant(rest).map(|()| true),
            "balign" | "p2align" => self.padded_align(name == "p2align", line, rest)?,
            _ => {
                let pools =
                    model.stores.iter().filter(|store| store.role == Role::Pool).map(|store| &*store.about.name);
                let known = ["raw", "bytes", "zero", "align", "balign", "p2align", "org", "equ", "set", "end"]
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
                    || at
                        .is_ok_and(|at| at > 0 || self.solver.trie(line.word.format).longest(text.as_bytes()).is_some())
            })
    }

    /// The byte address of the first `.org`. Where addresses count words, a second number gives a byte within one.
    fn origin(&self, rest: Piece) -> Result<u64, Diagnostic> {
        let unit = self.model.address_unit();
        let (address, byte) = match rest.formulas()[..] {
            [address, byte] if unit > 1 => (address, self.unsigned(byte, 16)?),
            _ => (rest, 0),
        };
        if byte >= unit {
            return Err(Diagnostic::new(Code::Directive, rest.span(), format!("an address counts {unit} bytes")));
        }
        let start = byte_address(self.unsigned(address, 64)?, unit, address)?;
        start.checked_add(byte).ok_or_else(|| past_the_last(address))
    }

    /// Other assemblers take the logarithm, so a count that can only be meant as one is refused.
    fn align(&self, bytes: u64, line: Piece) -> Result<Extent<'a>, Diagnostic> {
        let is_multiple = |&unit: &UnitId| bytes.is_multiple_of(self.model[unit].granule as u64);
        if bytes > 0 && (bytes.is_power_of_two() || self.model.code.iter().any(is_multiple)) {
            return Ok(Extent::Multiple(bytes, u64::MAX));
        }
        let mistake = Diagnostic::new(Code::Directive, line.span(), format!("code is not aligned to {bytes} bytes"));
        Err(mistake.help("`.align` counts bytes: a power of two, or a multiple of a word"))
    }

    /// `.balign BYTES, FILL, MOST`, or `.p2align` with the logarithm of the bytes. Only the first must be given.
    fn padded_align(&self, is_logarithm: bool, line: Piece, rest: Piece) -> Result<Item<'a>, Diagnostic> {
        let formulas = rest.formulas();
        if let Some(surplus) = formulas.get(3) {
            return Err(Diagnostic::new(Code::Directive, surplus.span(), "expected at most three numbers"));
        }
        let given = |index: usize| formulas.get(index).copied().filter(|formula| !formula.text.is_empty());
        let unit = match self.unsigned(formulas[0], if is_logarithm { 5 } else { 32 })? {
            bits if is_logarithm => 1 << bits,
            bytes => bytes.max(1),
        };
        if !unit.is_power_of_two() {
            return Err(Diagnostic::new(Code::Directive, formulas[0].span(), format!("{unit} is no power of two")));
        }
        let byte = given(1).map_or(Ok(0), |byte| byte.word(8, |byte| self.outline.symbols.known(byte, 0)))? as u8;
        let most = given(2).map_or(Ok(0), |most| self.unsigned(most, 32))?;
        let extent = Extent::Multiple(unit, if most == 0 { u64::MAX } else { most });
        Ok(Item::Fill(Box::new(Fill { extent, byte, span: line.span() })))
    }

    /// `.equ NAME, FORMULA`.
    fn constant(&mut self, rest: Piece<'a>) -> Result<(), Diagnostic> {
        let is_name = |name: &Piece| tokens::name(name.text, 0).is_some_and(|(all, _)| all == name.text && all != ".");
        let ([name, formula], symbols) = match rest.formulas()[..] {
            [name, formula] if is_name(&name) => ([name, formula], &mut self.outline.symbols),
            _ => return Err(Diagnostic::new(Code::Directive, rest.span(), "expected a name, a comma and a value")),
        };
        if self.open.is_some() && symbols.is_constant(name.text) {
            let mistake = Diagnostic::new(Code::Directive, name.span(), "a constant cannot change within a bundle");
            return Err(mistake.help("end the bundle with `.end` first"));
        }
        symbols.add_constant(name, formula, self.outline.items.len())
    }

    /// A number that is needed before any address is known.
    fn unsigned(&self, formula: Piece, width: u32) -> Result<u64, Diagnostic> {
        formula.unsigned(width, |formula| self.outline.symbols.known(formula, self.outline.items.len()))
    }

    /// Words of `width` bytes. Blanks may part plain numbers, and only commas part expressions.
    fn data(&self, width: usize, rest: Piece<'a>) -> Result<Item<'a>, Diagnostic> {
        if !rest.is_numbers() {
            return Ok(Item::Words(Words { width, formulas: rest.formulas() }));
        }
        let words = rest.numbers(8 * width as u32)?.into_iter();
        Ok(Item::Bytes(words.flat_map(|word| image::word_bytes(word, width, self.model.big_endian)).collect()))
    }

    fn raw(&self, bits: &str, line: Piece, rest: Piece<'a>) -> Result<Item<'a>, Diagnostic> {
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
        self.data(size, rest)
    }
}

/// The bytes in each word of `code`, if it has only words, all of one size.
pub fn word_size(model: &Model) -> Option<usize> {
    model.word_sizes().next().filter(|&size| !model.has_bundles() && model.word_sizes().all(|each| each == size))
}

/// The bundle that `text` opens.
pub fn opened_by(solver: &mut Solver, model: &Model, text: &str) -> Option<UnitId> {
    let bundles = model.code.iter().rev().filter(|&&unit| model[unit].is_bundle);
    let matched = bundles.filter_map(|&unit| Some((solver.trie(model[unit].format).longest(text.as_bytes())?, unit)));
    matched.max_by_key(|(length, _)| *length).map(|(_, unit)| unit)
}

/// The words of `code` that `text` may be; all of them if it begins like none.
pub fn words_for(solver: &mut Solver, model: &Model, text: &str) -> Vec<UnitId> {
    let words = model.code.iter().copied().filter(|&unit| !model[unit].is_bundle);
    let has_choice = words.clone().nth(1).is_some();
    let begins = |unit: &UnitId| has_choice && solver.trie(model[*unit].format).any(text.as_bytes(), 0);
    let found: Vec<UnitId> = words.clone().filter(begins).collect();
    if found.is_empty() { words.collect() } else { found }
}
