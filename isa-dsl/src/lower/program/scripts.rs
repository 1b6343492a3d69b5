//! Texts as scripts: flat lists of elements, with no calls to expand.

use std::sync::Arc;

use isa_runtime::__private::encoder::program::{Choice, Element, Hole, Step, Symbol};
use rustc_hash::FxHashMap;

use super::first::FirstSets;
use super::{LineId, Lowering, PrefixTrie};
use crate::model::Kind;
use crate::term::{Base, Substitution, SymbolId, TermId, Terms, Text, TextId};

/// A scope, and whether its script marks operands and formats.
type Place = (usize, bool);

/// A row whose script is yet to be written.
#[derive(Clone, Copy, Debug)]
struct Pending {
    /// Its text; nothing for a row of the line's opcode table.
    text: Option<TextId>,
    row: u32,
    place: Place,
    /// The list of the scripts of its choice.
    scripts: u32,
}

#[derive(Debug, Default)]
pub(super) struct Scripts {
    /// By call, and whether it stands in an array.
    expansions: FxHashMap<(TextId, bool), TextId>,
    addresses: FxHashMap<(TextId, Place), u32>,
    choices: FxHashMap<(TextId, Place), u32>,
    /// By the texts of a choice, its `first` and its `trie`.
    lookaheads: FxHashMap<Arc<[TextId]>, (u32, u32)>,
    first_sets: FirstSets,
    /// By scope.
    words: FxHashMap<usize, Substitution>,
    pending: Vec<Pending>,
}

impl Scripts {
    pub fn pending_count(&self) -> u32 {
        self.pending.len() as u32
    }
}

pub(super) fn element(step: Step, a: u32, b: u32) -> [u32; 3] {
    Element { step: step as u32, a, b }.words()
}

impl Lowering<'_> {
    /// Puts in `args`, and the only index of a line that stands in no array.
    pub(super) fn substitution(&mut self, scope: usize, args: &[TermId]) -> Substitution {
        let substitution = Substitution::of_args(args);
        if self.scopes[scope].is_array { substitution } else { substitution.with_index(self.terms.number(0)) }
    }

    /// The body of `call` in `line`, with its arguments put in.
    pub fn expand(&mut self, line: LineId, call: TextId) -> TextId {
        let scope = self.scope(line);
        self.expand_in(scope, call)
    }

    fn expand_in(&mut self, scope: usize, call: TextId) -> TextId {
        let key = (call, self.scopes[scope].is_array);
        if let Some(&body) = self.scripts.expansions.get(&key) {
            return body;
        }
        let Text::Call(body, args) = self.terms[call].clone() else { return call };
        let body = self.substitution(scope, &args).text(&mut self.terms, body);
        self.scripts.expansions.insert(key, body);
        body
    }

    fn word_substitution(&mut self, scope: usize) -> Substitution {
        let ((unit, line), mut outer) = (self.scopes[scope].line, self.substitution(scope, &[]));
        let args = line.iter().flat_map(|&line| &self.model[unit].lines[line].word.args);
        let args: Vec<TermId> = args.map(|&arg| outer.term(&mut self.terms, arg)).collect();
        self.substitution(scope, &args)
    }

    /// The text of `line` as that row of its opcode table.
    pub fn opcode_text(&mut self, line: LineId, opcode: usize) -> Option<TextId> {
        let (scope, word) = (self.scope(line), &self.model[line.0].lines[line.1?].word);
        let text = self.model[word.format].variants[opcode].text?;
        Some(self.in_word(scope, |substitution, terms| substitution.text(terms, text)))
    }

    /// The term that finds the row of the opcode table of `line`.
    pub fn opcode_row(&mut self, line: LineId) -> Option<TermId> {
        let (scope, row) = (self.scope(line), self.model[self.model[line.0].lines[line.1?].word.format].row?);
        Some(self.in_word(scope, |substitution, terms| substitution.term(terms, row)))
    }

    /// The text of a line that has no opcode table.
    pub fn line_text(&mut self, line: LineId) -> Option<TextId> {
        let (scope, text) = (self.scope(line), self.model.text_of_line(line)?);
        Some(self.substitution(scope, &[]).text(&mut self.terms, text))
    }

    /// Calls `rewrite` with what puts in the arguments of the word that a line is.
    fn in_word<T>(&mut self, scope: usize, rewrite: impl FnOnce(&mut Substitution, &mut Terms) -> T) -> T {
        let mut substitution = self.scripts.words.remove(&scope).unwrap_or_else(|| self.word_substitution(scope));
        let rewritten = rewrite(&mut substitution, &mut self.terms);
        self.scripts.words.insert(scope, substitution);
        rewritten
    }

    /// The rows of the opcode table of `line` whose text may stand at the start of `text`.
    pub fn opcodes_for(&mut self, line: LineId, text: &str) -> Vec<u32> {
        let (script, _) = self.line(line, super::Site { index: 0, lens: None }, false);
        let (program, first) = (self.program(), Element::read(self.program(), script));
        let trie = Some(first)
            .filter(|first| first.step == Step::Choice as u32)
            .map(|first| Choice::read(program, first.b).trie);
        let next = |from| program.next_start(trie?, text.as_bytes(), 0, from);
        std::iter::successors(next(0), |row| next(row + 1)).collect()
    }

    pub(super) fn line_script(&mut self, scope: usize, has_detail: bool) -> u32 {
        let (model, (unit, line), mut script) = (self.model, self.scopes[scope].line, Vec::new());
        let word = line.map(|line| &model[unit].lines[line]);
        word.inspect(|word| self.literal(&word.before, &mut script));
        let format = word.map_or(model[unit].format, |word| word.word.format);
        match (model[format].kind == Kind::Opcodes).then(|| self.opcode_row((unit, line))).flatten() {
            Some(row) => {
                let scripts = self.alternatives(&vec![None; model[format].variants.len()], (scope, has_detail));
                let trie = self.trie(format).write(self);
                let choice = self.push(&Choice { scripts, first: 0, trie, is_opcode: 1 }.words());
                script.extend(element(Step::Choice, self.term_in(scope, row), choice));
            }
            None if let Some(text) = self.line_text((unit, line)) => {
                script.extend(element(Step::Pins, 0, 0));
                self.flatten(text, (scope, has_detail), &mut script);
            }
            None => script.extend(element(Step::Fail, 0, 0)),
        }
        word.inspect(|word| self.literal(&word.after, &mut script));
        script.extend(element(Step::End, 0, 0));
        self.push(&script)
    }

    pub(super) fn literal(&mut self, string: &str, script: &mut Vec<u32>) {
        if !string.is_empty() {
            let [at, len] = self.string(string);
            script.extend(element(Step::Literal, at, len));
        }
    }

    fn symbol(&mut self, symbol: SymbolId) -> [u32; 2] {
        let string = self.terms[symbol].to_owned();
        self.string(&string)
    }

    /// The script of `text`, after the elements that `script` has.
    fn script(&mut self, text: TextId, place: Place, mut script: Vec<u32>) -> u32 {
        if let Some(&address) = self.scripts.addresses.get(&(text, place)).filter(|_| script.is_empty()) {
            return address;
        }
        let is_own = script.is_empty();
        self.flatten(text, place, &mut script);
        match script[..] {
            [] => script.extend(element(Step::OnlyLiteral, 0, 0)),
            [step, _, _] if step == Step::Literal as u32 => script[0] = Step::OnlyLiteral as u32,
            _ => {}
        }
        script.extend(element(Step::End, 0, 0));
        let address = self.share(&script);
        self.scripts.addresses.extend(is_own.then_some(((text, place), address)));
        address
    }

    /// The list of the scripts of the rows with those texts. Only those that are one string are written now.
    fn alternatives(&mut self, texts: &[Option<TextId>], place: Place) -> u32 {
        let scripts = self.list(&vec![0; texts.len()]);
        for (&text, row) in texts.iter().zip(0..) {
            let address = match text.filter(|&text| self.terms.as_literal(text).is_some()) {
                Some(text) => self.script(text, place, Vec::new()),
                None => {
                    self.scripts.pending.push(Pending { text, row, place, scripts });
                    self.push(&element(Step::Pending, self.scripts.pending_count() - 1, 0))
                }
            };
            self.set(scripts + 1 + row, address);
        }
        scripts
    }

    pub(super) fn write_pending(&mut self, pending: u32) {
        let Pending { text, row, place, scripts } = self.scripts.pending[pending as usize];
        let address = match text {
            Some(text) => self.script(text, place, Vec::new()),
            None => match self.opcode_text(self.scopes[place.0].line, row as usize) {
                Some(text) => self.script(text, place, element(Step::Pins, row + 1, 0).into()),
                None => self.share(&element(Step::Fail, 0, 0)),
            },
        };
        let stand_in = self.program().item(scripts, row);
        (stand_in..).zip(element(Step::Jump, address, 0)).for_each(|(at, word)| self.set(at, word));
        self.set(scripts + 1 + row, address);
    }

    pub(super) fn flatten(&mut self, text: TextId, place @ (scope, has_detail): Place, script: &mut Vec<u32>) {
        let (step, a, b) = match self.terms[text].clone() {
            Text::Sequence(parts) => return parts.iter().for_each(|&part| self.flatten(part, place, script)),
            Text::Call(..) => {
                self.scopes[scope].calls.push(text);
                script.extend(has_detail.then(|| element(Step::Format, text.0, 0)).into_iter().flatten());
                let body = self.expand_in(scope, text);
                return self.flatten(body, place, script);
            }
            Text::Hole(_, inner) if !has_detail => return self.flatten(inner, place, script),
            Text::Hole(_, inner) => (Step::Operand, text.0, self.script(inner, place, Vec::new())),
            Text::Remark(_) | Text::Lookup(..) => return,
            Text::Literal(symbol) if self.terms[symbol].is_empty() => return,
            Text::Literal(symbol) => {
                let [at, len] = self.symbol(symbol);
                (Step::Literal, at, len)
            }
            Text::Symbol(term) => (Step::Symbol, self.term_in(scope, term), self.symbols(term)),
            Text::Number(term, style) => {
                let hole = Hole { number: text.0, style: Hole::style_word(style), ..Hole::default() };
                (Step::Hole, self.term_in(scope, term), self.push(&hole.words()))
            }
            Text::Label { address, base, unit, prefix, style } => {
                let ([prefix_at, prefix_len], style) = (self.symbol(prefix), Hole::style_word(style));
                let base =
                    [Base::Zero, Base::Here, Base::End].iter().position(|each| *each == base).unwrap_or(0) as u32;
                let hole = Hole { number: text.0, style, unit, base, prefix_at, prefix_len };
                (Step::Hole, self.term_in(scope, address), self.push(&hole.words()))
            }
            Text::Pick(row, cells) => (Step::Choice, self.term_in(scope, row), self.choice(text, place, &cells)),
            Text::Default(target, value) => (Step::Default, self.term_in(scope, target), self.term_in(scope, value)),
            Text::Warn(condition, message) => (Step::Warn, self.term_in(scope, condition), message.0),
        };
        script.extend(element(step, a, b));
    }

    /// The list of the strings that `term` can be.
    fn symbols(&mut self, term: TermId) -> u32 {
        let symbols = self.terms.symbols_of(term).into_iter().flat_map(|symbol| {
            let [at, len] = self.symbol(symbol);
            Symbol { value: symbol.0, at, len }.words()
        });
        let symbols: Vec<u32> = symbols.collect();
        self.shared_list(&symbols)
    }

    fn choice(&mut self, text: TextId, place: Place, cells: &Arc<[TextId]>) -> u32 {
        if let Some(&record) = self.scripts.choices.get(&(text, place)) {
            return record;
        }
        let (first, trie) = self.scripts.lookaheads.get(cells).copied().unwrap_or_else(|| {
            let found = match self.scripts.first_sets.table(&self.terms, cells) {
                Some(table) => (self.share(&table), 0),
                None => (0, Arc::new(PrefixTrie::new(&self.terms, cells.iter().copied().map(Some))).write(self)),
            };
            self.scripts.lookaheads.insert(cells.clone(), found);
            found
        });
        let scripts = self.alternatives(&Vec::from_iter(cells.iter().copied().map(Some)), place);
        let record = self.push(&Choice { scripts, first, trie, is_opcode: 0 }.words());
        self.scripts.choices.insert((text, place), record);
        record
    }
}
