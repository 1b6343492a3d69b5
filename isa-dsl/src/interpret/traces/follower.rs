//! The host of a search that is traced: it gives the search its inputs as symbols, and notes what it looks at.
//!
//! The text of an input changes with its value. So wherever the search reads such text as anything but that input, the
//! trace is held to this sign or this value, or is given up.

use std::cell::RefCell;
use std::ops::Range as Span;
use std::sync::Arc;

use isa_runtime::__private::encoder::program::{Cell, Hole};
use isa_runtime::__private::encoder::{
    Cause, Host, Input, KnownBits, Origin, Pin, Search, Sight, Tracer, Value, tokens,
};
use rustc_hash::FxHashMap;

use super::phrase::Token;
use super::symbolic::{Symbolic, with_tape};
use super::syntax::LabelNames;
use crate::bits::{Range, ones};
use crate::lower::program::{self, Gap, Lowering};
use crate::term::{Label, Mode, Naming, Pattern, Scene, Style, TableId, Term, TermId, Text, TextId};

/// An input within the text of a statement.
#[derive(Clone, Debug)]
pub struct Variable {
    pub token: Token,
    pub naming: Naming,
    pub span: Span<usize>,
    /// The end of its first characters, which are the same for all values of one sign.
    pub fixed_end: usize,
    /// Which argument of the trace it is.
    pub input: u32,
}

impl Variable {
    /// What may stand in its place; nothing if it has only one value.
    fn gap(&self) -> Option<Gap> {
        let may_have: fn(u8) -> bool = match self.token {
            Token::Number(_, range) if range.low == range.high => return None,
            Token::Number(Style::Integer { radix: 10, prefix: false, .. }, _) => {
                |letter| b"+-0123456789".contains(&letter)
            }
            Token::Number(..) => |letter| letter.is_ascii_hexdigit() || b"+-.x".contains(&letter),
            _ => |_| true,
        };
        Some(Gap { span: self.span.clone(), may_have })
    }
}

/// What a statement says.
#[derive(Clone, Debug, Default)]
pub struct Saying {
    pub text: String,
    pub variables: Vec<Variable>,
    /// Entries, each with the bits of it that an argument gives.
    pub pins: Vec<(Cell, u128, u32)>,
}

/// What a search has looked at, by statement; nothing for what came after the last.
#[derive(Debug, Default)]
pub struct Log {
    pub bits: Vec<(Option<u32>, Cell, u128)>,
    pub rooms: Vec<(Option<u32>, u32)>,
    pub nodes: Vec<(Option<u32>, u32)>,
    pub also_rows: Vec<(Option<u32>, u32)>,
    /// Each statement that has been read in another way for the sake of later ones, with a bit for each of those.
    pub retries: Vec<(u32, u128)>,
    /// How often it has come to the agenda, and whether that has made a fact.
    pub readings: u32,
    pub has_chosen: bool,
    pub reads_place: bool,
    pub reads_end: bool,
}

/// The tables and columns of the description that the terms of the traces have too.
#[derive(Debug, Default)]
pub struct Copies {
    /// Whole, or one row.
    tables: FxHashMap<(u32, Option<u32>), TableId>,
    columns: FxHashMap<u32, Option<Arc<[TermId]>>>,
    /// By column and row, the term of the cell.
    picks: FxHashMap<(u32, TermId), TermId>,
}

pub struct Follower<'a> {
    pub lowering: &'a Lowering<'a>,
    pub sayings: &'a [Saying],
    pub args: &'a [i128],
    pub scene: &'a Scene<'a>,
    pub labels: &'a LabelNames,
    pub log: &'a RefCell<Log>,
    pub copies: &'a RefCell<Copies>,
}

fn add_new<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.iter().rev().any(|each| *each == item) {
        list.push(item);
    }
}

fn give_up() {
    with_tape(|tape| tape.is_cut = true);
}

/// The one value of an integer with which `string` may match from where that starts; no value if there is none, and
/// nothing if there may be several.
fn rival(saying: &Saying, variable: &Variable, string: &[u8]) -> Option<Option<i128>> {
    let Token::Number(style @ Style::Integer { radix, digits: 1, plus: false, .. }, range) = variable.token else {
        return None;
    };
    (!saying.text.as_bytes().get(variable.span.end).is_some_and(|&next| tokens::is_word(next))).then_some(())?;
    let (Some(number), end) = tokens::number(string, 0, style)? else { return None };
    // A string that ends in digits begins each number that has more.
    let is_longest = number == 0 && string[0] != b'-' && string.len() > variable.fixed_end - variable.span.start
        || number.checked_mul(radix.into()).is_none_or(|longer| !range.contains(longer));
    match string.get(end) {
        Some(&next) if tokens::is_word(next) => None,
        None if !is_longest => None,
        _ => Some(range.contains(number).then_some(number)),
    }
}

impl Follower<'_> {
    fn argument(&self, input: u32, range: Range) -> Symbolic {
        with_tape(|tape| {
            let term = tape.terms.add(Term::Arg(input, range));
            tape.symbol(term, self.args[input as usize])
        })
    }

    fn value(&self, variable: &Variable) -> Symbolic {
        let range = match variable.token {
            Token::Number(Style::Float { exponent, fraction }, _) => Range::unsigned(1 + exponent + fraction),
            Token::Number(_, range) => range,
            _ => Range::signed(63),
        };
        self.argument(variable.input, range)
    }

    fn pin_value(&self, variable: &Variable) {
        self.value(variable).number();
    }

    fn pin_sign(&self, variable: &Variable) {
        match variable.token {
            Token::Number(Style::Float { exponent, fraction }, _) => {
                _ = self.value(variable).has_any(1 << (exponent + fraction))
            }
            Token::Number(..) => _ = self.value(variable).has_any(1 << 127),
            _ => {}
        }
    }

    /// Notes that the bytes `span` of a statement have been read as something else than their inputs.
    fn misread(&self, saying: &Saying, span: Span<usize>) {
        for variable in saying.variables.iter().filter(|each| each.span.start < span.end && span.start < each.span.end)
        {
            if span.end > variable.fixed_end { self.pin_value(variable) } else { self.pin_sign(variable) }
        }
    }

    fn see_literal(&self, saying: &Saying, wanted: &str, at: usize, found: Result<usize, (usize, usize)>) {
        let line = saying.text.as_bytes();
        let (end, index) = match found {
            // A blank at the end of a string has looked at what follows a word.
            Ok(end) => {
                (end, (wanted.ends_with(' ') && end > 0 && tokens::is_word(line[end - 1])).then(|| wanted.len() - 1))
            }
            Err((end, index)) => (end, Some(index)),
        };
        let variable =
            saying.variables.iter().find(|each| each.span.start <= end && end <= each.span.end && at < each.span.end);
        let Some((variable, index)) = variable.zip(index) else { return self.misread(saying, at..end) };
        self.misread(saying, at..variable.span.start.max(at));
        let next = wanted.as_bytes()[index].to_ascii_lowercase();
        let may_have = match variable.token {
            _ if end > variable.span.start && end >= variable.fixed_end.max(variable.span.start + 1) => true,
            _ if variable.naming == Naming::Given => tokens::is_name(next),
            Token::Number(Style::Integer { radix, .. }, _) => char::from(next).is_digit(radix.max(10)),
            Token::Number(..) => next.is_ascii_digit(),
            _ => next.is_ascii_hexdigit() || b" +-".contains(&next),
        };
        if may_have && end >= variable.fixed_end {
            let rest = (index + variable.span.start).checked_sub(end).filter(|_| at <= variable.span.start);
            match rest.and_then(|rest| rival(saying, variable, &wanted.as_bytes()[rest..])) {
                Some(rival) => _ = rival.map(|rival| self.value(variable).is(rival)),
                None => self.pin_value(variable),
            }
        } else if may_have || end > variable.span.start || b" +-".contains(&next) {
            self.pin_sign(variable);
        }
    }

    /// Notes that no number was found at `at`.
    fn see_no_number(&self, saying: &Saying, at: usize) {
        let line = saying.text.as_bytes();
        let first = at + line[at..].iter().take_while(|byte| b" +-".contains(byte)).count();
        // `i` and `n` begin floats.
        let is_letter = line.get(first).is_some_and(|byte| byte.is_ascii_alphabetic() && !b"iInN".contains(byte));
        let length =
            if is_letter { 0 } else { line[first..].iter().take_while(|&&byte| tokens::is_name(byte)).count() };
        self.misread(saying, at..first + length + 1);
    }

    /// Notes that no label and no address was found at `at`.
    fn see_no_label(&self, saying: &Saying, hole: Hole, at: usize) {
        let (line, first) = (saying.text.as_bytes(), tokens::skip_blanks(saying.text.as_bytes(), at));
        let is_counted = |name: &str, prefix: &str| {
            name.strip_prefix(prefix).is_some_and(|rest| rest.bytes().all(|byte| byte.is_ascii_hexdigit()))
        };
        let may_be_label = |(name, _): (&str, _)| {
            self.labels.is_any || self.labels.prefixes.iter().any(|prefix| is_counted(name, prefix))
        };
        let may_begin_name = |variable: &Variable| {
            variable.span.start == first
                && matches!(variable.token, Token::Number(Style::Integer { radix: 16, prefix: false, .. }, _))
        };
        if tokens::name(&saying.text, at).is_some_and(may_be_label) || saying.variables.iter().any(may_begin_name) {
            return give_up();
        }
        let prefix = self.lowering.program().string(hole.prefix_at, hole.prefix_len);
        let found = tokens::literal(line, at, prefix);
        self.see_literal(saying, prefix, at, found);
        found.into_iter().for_each(|end| self.see_no_number(saying, end));
    }

    /// Whether a hole of the style `reader` at `at` gives back every value of `variable`.
    fn reads_number(&self, saying: &Saying, variable: &Variable, reader: Style, at: usize) -> bool {
        let Token::Number(printer, _) = variable.token else { return false };
        let is_in_name = tokens::is_in_name(saying.text.as_bytes(), at, reader);
        match (printer, reader) {
            _ if Hole::style_word(printer) == Hole::style_word(reader) => true,
            _ if is_in_name
                || at > 0 && tokens::is_word(saying.text.as_bytes()[at - 1]) && at == variable.span.start =>
            {
                false
            }
            (Style::Integer { radix: 16, prefix: true, .. }, Style::Integer { .. }) => true,
            (Style::Integer { radix: 16, prefix: true, plus: false, .. }, Style::Float { .. }) => {
                !self.value(variable).has_any(1 << 127)
            }
            (Style::Integer { radix: 10, .. }, Style::Integer { radix, prefix, .. }) => prefix || radix == 10,
            _ => false,
        }
    }

    /// Whether `hole` gives back every target that `variable` can be.
    fn reads_label(&self, variable: &Variable, hole: Hole) -> bool {
        let (terms, Token::Label(printer)) = (&self.lowering.terms, &variable.token) else { return false };
        let Text::Label { base, unit, prefix, style, .. } = terms[TextId(hole.number)] else { return false };
        variable.naming != Naming::Address
            || *printer == Label { base, unit, prefix, style } && (terms[prefix].is_empty() || !self.labels.is_any)
    }
}

impl Tracer<Symbolic> for Follower<'_> {
    fn see(&self, statement: Option<u32>, sight: Sight) {
        let (mut log, saying) = (self.log.borrow_mut(), || &self.sayings[statement.unwrap_or(0) as usize]);
        match sight {
            Sight::Bits(cell, mask) => match log.bits.iter_mut().rfind(|each| (each.0, each.1) == (statement, cell)) {
                Some((.., known)) => *known |= mask,
                None => log.bits.push((statement, cell, mask)),
            },
            Sight::Room(store) => add_new(&mut log.rooms, (statement, store)),
            Sight::Node(node) => log.nodes.push((statement, node)),
            Sight::AlsoRow(node) => add_new(&mut log.also_rows, (statement, node)),
            Sight::Literal(..) if saying().variables.is_empty() => {}
            Sight::Literal(wanted, at, found) => self.see_literal(saying(), wanted, at, found),
            Sight::NoToken(hole, at) if hole.unit == 0 => self.see_no_number(saying(), at),
            Sight::NoToken(hole, at) => self.see_no_label(saying(), hole, at),
            Sight::Retry(statements) => {
                let own = statement.unwrap_or(0);
                let later = statements & ones(self.sayings.len() as u32) & !ones(own + 1);
                if later != 0 {
                    add_new(&mut log.retries, (own, later));
                }
            }
            Sight::Agenda => log.readings += 1,
            Sight::Fact => log.has_chosen |= statement.is_none(),
        }
    }

    fn input(&self, statement: u32, input: Input, number: i128) -> Symbolic {
        let (Input::Number(_, at, end) | Input::Label(_, at, end)) = input else {
            let (mut log, is_end) = (self.log.borrow_mut(), matches!(input, Input::End));
            (log.reads_place, log.reads_end) = (true, log.reads_end || is_end);
            return with_tape(|tape| {
                let term = tape.terms.add(if is_end { Term::End } else { Term::Here });
                tape.symbol(term, number)
            });
        };
        let saying = &self.sayings[statement as usize];
        let span = tokens::skip_blanks(saying.text.as_bytes(), at)..end;
        let is_read = |variable: &&Variable| {
            self.args[variable.input as usize] == number
                && match input {
                    Input::Number(Style::Float { .. }, ..) if saying.text[span.clone()].starts_with("nan(0x") => {
                        variable.span == (span.start + "nan(".len()..span.end - 1)
                            && matches!(variable.token, Token::Number(Style::HEX, Range { low: 0.., .. }))
                    }
                    _ if variable.span != span => false,
                    Input::Number(style, ..) => self.reads_number(saying, variable, style, at),
                    Input::Label(hole, ..) => self.reads_label(variable, hole),
                    Input::Here | Input::End => false,
                }
        };
        if let Some(variable) = saying.variables.iter().find(is_read) {
            return self.value(variable);
        }
        let is_float = |variable: &Variable| {
            variable.span == span && matches!(variable.token, Token::Number(Style::Float { .. }, _))
        };
        match input {
            Input::Label(..) => give_up(),
            // Floats of all sizes are written alike. The reading may well fail whatever its value.
            Input::Number(Style::Float { exponent, fraction }, ..) if saying.variables.iter().any(is_float) => {
                return with_tape(|tape| tape.unknown(1 + exponent + fraction, number));
            }
            _ => {}
        }
        // What ends a number has been looked at too, and a prefix with the digit after it.
        self.misread(saying, at..end + 2);
        Symbolic::of(number)
    }

    fn next_variable(&self, statement: u32, at: usize) -> Option<usize> {
        let variables = self.sayings[statement as usize].variables.iter();
        variables.map(|variable| &variable.span).find(|span| span.end > at).map(|span| span.start.max(at))
    }

    fn next_start(&self, trie: u32, statement: u32, at: usize, from: u32) -> Option<u32> {
        let saying = &self.sayings[statement as usize];
        let pattern = program::Pattern {
            line: saying.text.as_bytes(),
            gaps: saying.variables.iter().filter_map(Variable::gap).collect(),
        };
        self.lowering.written_tries[&trie].next_match(&pattern, at, from)
    }

    fn code(&self, address: Symbolic) -> Option<Symbolic> {
        self.log.borrow_mut().reads_place = true;
        with_tape(|tape| {
            let term = Term::Code(tape.term(address));
            let term = tape.terms.add(term);
            tape.optional(term, self.scene.code_at(address.value as i128))
        })
    }

    fn row(&self, table: u32, key: Symbolic) -> Option<Symbolic> {
        let own = &self.lowering.terms[TableId(table)];
        let row = own.row_of(key.value).map(i128::from);
        if !key.is_variable() {
            return row.map(Symbolic::of);
        }
        with_tape(|tape| {
            let copy = *self
                .copies
                .borrow_mut()
                .tables
                .entry((table, None))
                .or_insert_with(|| tape.terms.table(own.width, own.rows.to_vec()));
            let term = Term::Row(copy, tape.term(key), Arc::default());
            let term = tape.terms.add(term);
            tape.optional(term, row)
        })
    }

    fn has_key(&self, table: u32, index: u32, key: Symbolic) -> bool {
        let own = &self.lowering.terms[TableId(table)];
        let cubes = &own.rows[index as usize].cubes;
        let has_key = cubes.iter().any(|cube| cube.matches(key.value));
        if key.is_variable() {
            with_tape(|tape| {
                let term = tape.term(key);
                let Range { low, high } = tape.terms.facts(term).range;
                if low >= 0 && high < 256 && (low..=high).all(|key| cubes.iter().any(|cube| cube.matches(key as u128)))
                {
                    return;
                }
                let new = || {
                    tape.terms
                        .table(own.width, vec![Pattern { cubes: cubes.clone(), mode: Mode::Plain, guarded: false }])
                };
                let row = Term::Row(
                    *self.copies.borrow_mut().tables.entry((table, Some(index))).or_insert_with(new),
                    tape.term(key),
                    Arc::default(),
                );
                let row = tape.terms.add(row);
                tape.optional(row, has_key.then_some(0));
            });
        }
        has_key
    }

    fn cell(&self, column: u32, row: Symbolic) -> Option<Option<Symbolic>> {
        row.is_variable().then_some(())?;
        let terms = &self.lowering.terms;
        let Term::Pick(_, cells) = &terms[self.lowering.term_of(column)] else { return None };
        with_tape(|tape| {
            let copy = |&cell: &TermId| {
                matches!(terms[cell], Term::Const(_) | Term::None).then(|| tape.terms.add(terms[cell].clone()))
            };
            let mut copies = self.copies.borrow_mut();
            let copy = copies.columns.entry(column).or_insert_with(|| cells.iter().map(copy).collect()).clone()?;
            let row_term = tape.term(row);
            let term =
                *copies.picks.entry((column, row_term)).or_insert_with(|| tape.terms.add(Term::Pick(row_term, copy)));
            Some(tape.optional(term, terms.as_const(cells[row.value as usize])))
        })
    }
}

impl Host<Symbolic> for Follower<'_> {
    fn label(&self, name: &str) -> Option<u64> {
        let named = |saying: &Saying| {
            let mut labels = saying.variables.iter().filter(|each| each.naming != Naming::Address);
            labels
                .find(|each| saying.text[each.span.clone()] == *name)
                .map(|each| self.args[each.input as usize] as u64)
        };
        self.sayings.iter().find_map(named)
    }

    fn code(&self, _: i128) -> Option<i128> {
        None
    }

    fn pool_len(&self, _: u32) -> u32 {
        0
    }

    fn pool_entry(&self, _: Cell) -> Option<KnownBits<Symbolic>> {
        None
    }

    fn enumerates(&self, must_know: bool) -> bool {
        crate::interpret::solver::enumerates(self.lowering.model(), must_know)
    }

    fn note(&self, _: &mut Search<Symbolic>, _: Origin, _: Cause, _: (u32, u32, u32)) {}

    fn is_rule(&self, _: u32) -> bool {
        false
    }

    fn pin(&self, statement: u32, _: Option<u32>, pin: u32) -> Pin<Symbolic> {
        let (cell, mask, input) = self.sayings[statement as usize].pins[pin as usize];
        let width = self.lowering.program().store(cell.store()).width;
        Pin::Bits(cell, KnownBits::new(mask, self.argument(input, Range::unsigned(width))))
    }

    fn tracer(&self) -> Option<&dyn Tracer<Symbolic>> {
        Some(self)
    }
}
