//! Prints the characters of phrases, and has the automaton read them.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::outline::Strings;
use super::phrase::{Printed, Setting, Token};
use super::speech::Speech;
use super::syntax::{Automaton, MARK, SAFE, State};
use crate::bits::ones;
use crate::interpret::solver::tokens;
use crate::term::{Flat, FlatCode, Label, Namer, Naming, Printer, Probe, Scene, Style, Terms};

/// So many floats are remembered with their text.
const FLOATS: usize = 1 << 14;
/// Targets are followed only this far from 0, where no way to write an address wraps.
const REACH: u128 = 1 << 61;

/// The characters before, between or after the inputs of a phrase.
#[derive(Debug)]
struct Fixed {
    /// In [`Stock::characters`], what is printed runs from the first of these to the second. What the automaton reads
    /// in its place follows, up to the third.
    bounds: [u32; 3],
    /// The state of the automaton before it last read them, and after.
    states: [State; 2],
}

#[derive(Clone, Copy, Debug)]
enum Kind {
    Number(Style),
    Label(Label),
}

/// A number or a target, and what follows it.
#[derive(Debug)]
struct Input {
    kind: Kind,
    term: Flat,
    is_remark: bool,
    after: Fixed,
    /// Two states of the automaton, and a bit for each small number that is known to lead from the first to the second.
    states: [State; 2],
    numbers: u64,
}

/// All the characters of a phrase.
#[derive(Debug)]
pub struct Chars {
    start: Fixed,
    /// Where [`Stock::inputs`] has the rest.
    inputs: Range<u32>,
}

/// What all phrases are made of.
#[derive(Default)]
pub struct Stock {
    characters: String,
    inputs: Vec<Input>,
    /// The text of a float, and whether that is a decimal which reads back as its bits.
    floats: FxHashMap<(u64, Style), (Box<str>, bool)>,
}

impl Stock {
    /// The characters of `printed`, with a cut after them unless it `is_mute`.
    pub fn add(&mut self, terms: &Terms, code: &mut FlatCode<false>, printed: &[Printed], is_mute: bool) -> Chars {
        let input = |each: &Printed| match each.token {
            Token::String(_) => None,
            Token::Number(style, _) => Some(Kind::Number(style)),
            Token::Label(label) => Some(Kind::Label(label)),
        };
        let (mut between, first) = (printed.split(|each| input(each).is_some()).peekable(), self.inputs.len() as u32);
        let mut fixed = |characters: &mut String, follows_remark| {
            let strings = between.next().unwrap_or_default();
            Fixed::new(characters, strings, follows_remark, between.peek().is_none() && !is_mute)
        };
        let start = fixed(&mut self.characters, false);
        for (kind, &Printed { term, is_remark, .. }) in printed.iter().filter_map(|each| Some((input(each)?, each))) {
            let after = fixed(&mut self.characters, is_remark);
            self.inputs.push(Input {
                kind,
                term: code.add(terms, term),
                is_remark,
                after,
                states: [SAFE; 2],
                numbers: 0,
            });
        }
        Chars { start, inputs: first..self.inputs.len() as u32 }
    }

    pub fn has_label(&self, chars: &Chars) -> bool {
        chars.inputs.clone().any(|at| matches!(self.inputs[at as usize].kind, Kind::Label(_)))
    }

    /// Prints a float, and says whether it reads back.
    #[inline(never)]
    fn float(&mut self, printer: &mut Printer, bits: u64, style: Style) -> bool {
        if self.floats.len() == FLOATS {
            self.floats.clear();
        }
        let (text, reads_back) = self.floats.entry((bits, style)).or_insert_with(|| {
            let mut own = Printer::default();
            own.number(bits.into(), false, style);
            let is_same = tokens::number(own.line.as_bytes(), 0, style) == Some((Some(bits.into()), own.line.len()));
            let is_decimal = own.line.ends_with(|last: char| last.is_ascii_digit());
            (own.line.into(), is_same && is_decimal)
        });
        printer.line.push_str(text);
        *reads_back
    }
}

impl Fixed {
    /// The automaton reads a blank for each part of a remark, and a mark where the phrase `ends`.
    fn new(characters: &mut String, strings: &[Printed], follows_remark: bool, ends: bool) -> Self {
        let (start, mut read) = (characters.len(), String::from(if follows_remark { " " } else { "" }));
        for each in strings {
            let Token::String(string) = &each.token else { continue };
            let rest = string.strip_prefix(' ').filter(|_| characters[start..].ends_with(' '));
            characters.push_str(rest.unwrap_or(string));
            read.push_str(if each.is_remark { " " } else { string });
        }
        let middle = characters.len();
        characters.extend(read.chars().chain(ends.then_some(MARK.into())));
        Self { bounds: [start, middle, characters.len()].map(|at| at as u32), states: [SAFE; 2] }
    }
}

/// Prints the phrases of a line, has the automaton read them, and adds their inputs to a speech.
pub struct Voice<'a> {
    pub terms: &'a Terms,
    pub scene: &'a Scene<'a>,
    pub automaton: &'a mut Automaton,
    pub strings: &'a mut Strings,
    pub state: State,
    /// Without one, targets stay in the printer as addresses.
    pub namer: Option<&'a dyn Namer>,
    pub printer: &'a mut Printer,
    pub speech: &'a mut Speech,
}

impl Voice<'_> {
    /// Gives nothing if an input has no value, or one that is left to the search.
    #[inline(always)]
    pub fn say(&mut self, stock: &mut Stock, probe: &Probe<false>, chars: &mut Chars) -> Option<Setting> {
        let mut setting = Setting::default();
        self.fixed(&stock.characters, &mut chars.start);
        for at in chars.inputs.clone() {
            let Input { kind, term, is_remark, .. } = stock.inputs[at as usize];
            let (start, mut value) = (self.printer.line.len(), probe.eval(term)?);
            match kind {
                Kind::Number(style @ Style::Float { exponent, fraction }) => {
                    value &= ones(1 + exponent + fraction) as i128;
                    (stock.float(self.printer, value as u64, style) || is_remark).then_some(())?;
                }
                Kind::Number(style) => self.printer.number(value, false, style),
                Kind::Label(label) => (value, setting.naming) = self.target(label, value)?,
            }
            let input = &mut stock.inputs[at as usize];
            if !is_remark {
                self.read(input, value, start);
                self.speech.inputs.push(value);
            }
            self.fixed(&stock.characters, &mut input.after);
        }
        Some(setting)
    }

    #[inline(always)]
    fn fixed(&mut self, characters: &str, fixed: &mut Fixed) {
        let [start, middle, end] = fixed.bounds.map(|at| at as usize);
        if start != middle {
            self.printer.push(&characters[start..middle]);
        }
        if fixed.states[0] != self.state {
            let read = &characters.as_bytes()[middle..end];
            fixed.states = [self.state, self.automaton.read(self.terms, self.strings, self.state, read)];
        }
        self.state = fixed.states[1];
    }

    /// Has the automaton read the `value` that the line has from `start` on.
    #[inline(always)]
    fn read(&mut self, input: &mut Input, value: i128, start: usize) {
        let is_small = (0..64).contains(&value) && matches!(input.kind, Kind::Number(_));
        let (bit, before) = (u64::from(is_small) << (value as u32 % 64), self.state);
        if input.numbers & bit != 0 && input.states[0] == before {
            return self.state = input.states[1];
        }
        self.state = self.automaton.read(self.terms, self.strings, before, &self.printer.line.as_bytes()[start..]);
        input.numbers = bit | if input.states == [before, self.state] { input.numbers } else { 0 };
        input.states = [before, self.state];
    }

    /// Prints the target that lies `distance` past the base of `label`, and gives its address.
    #[inline(never)]
    fn target(&mut self, label: Label, distance: i128) -> Option<(i128, Naming)> {
        self.printer.label(self.terms, label, distance, self.scene)?;
        let address = self.printer.targets.last()?.address;
        let Some(namer) = self.namer else { return Some((address, Naming::Address)) };
        (address.unsigned_abs() < REACH && u128::from(self.scene.end.max(self.scene.here)) < REACH).then_some(())?;
        let naming = namer.name_target(self.printer);
        self.speech.labels.extend((naming != Naming::Address).then_some(self.speech.inputs.len() as u32));
        Some((address, naming))
    }
}
