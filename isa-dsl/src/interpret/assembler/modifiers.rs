//! Takes the modifiers of a line in any order, once the line has failed as it is written.
//!
//! A modifier is a word after a dot, where the text has a choice that begins with that dot. The dots within a
//! mnemonic are fixed text, so `fcvt.s.w` is never read as `fcvt.w.s`. Lines are put in order by their spelling
//! alone; the solver then judges them as it judges any other.

use std::cell::RefCell;
use std::ops::Range;

use rustc_hash::FxHashSet;

use crate::diagnostic::{Code, Diagnostic};
use crate::interpret::solver::{Content, Job, Place, Solver, Surroundings, tokens};
use crate::limits;
use crate::model::Model;
use crate::source::Span;
use crate::term::{SymbolId, Term, TermId, Terms, Text, TextId};

/// The most orders of one line that the solver is offered.
const ORDERS: usize = 8;
/// In a line with more dotted words than this, no repeated or conflicting one is looked for.
const WORDS: usize = 32;

/// What is to be done about a statement that fails on its own.
pub enum Finding {
    /// Read it as this, which has the same length.
    Reordered(String),
    Mistake(Diagnostic),
}

impl Finding {
    pub fn mistake(&self) -> Option<&Diagnostic> {
        if let Self::Mistake(mistake) = self { Some(mistake) } else { None }
    }
}

/// Tries the statements of a job one at a time.
pub struct Reorderer<'a, 'd> {
    pub solver: &'a mut Solver<'d>,
    pub model: &'a Model,
    pub around: &'a dyn Surroundings,
    pub job: &'a Job<'a>,
}

impl Reorderer<'_, '_> {
    /// What the modifiers of that statement, which stands at `span`, have to do with its failure.
    pub fn examine(&mut self, statement: usize, span: Span) -> Option<Finding> {
        let Content::Text(line) = self.job.statements[statement].content else { return None };
        let runs = dotted_runs(line.as_bytes());
        if self.assembles(statement, line) {
            return None;
        }
        let orders = self.orders(statement, line);
        if let Some(order) = orders.iter().find(|order| self.assembles(statement, order)) {
            return Some(Finding::Reordered(order.clone()));
        }
        match orders.into_iter().next() {
            // The mistake is in an operand, and is best explained with the modifiers out of the way.
            Some(order) => (order != line).then_some(Finding::Reordered(order)),
            None if runs.iter().map(Vec::len).sum::<usize>() > WORDS => None,
            None => self
                .surplus(statement, line, &runs, span)
                .or_else(|| self.lack(statement, line, span))
                .map(Finding::Mistake),
        }
    }

    /// A modifier that is repeated, or that cannot stand with another: the line reads without either.
    fn surplus(&self, statement: usize, line: &str, runs: &[Vec<Range<usize>>], span: Span) -> Option<Diagnostic> {
        let reads_without = |words: &[Range<usize>]| {
            let mut rest = line.to_owned();
            words.iter().rev().for_each(|word| rest.replace_range(word.clone(), ""));
            !self.orders(statement, &rest).is_empty()
        };
        let mistake = |first: &Range<usize>, second: &Range<usize>, message: String, remark: &str| {
            Diagnostic::new(Code::Conflict, span.part(second.start, second.end), message)
                .also(span.part(first.start, first.end), remark)
        };
        let earlier_twin = |run: &[Range<usize>], word: &Range<usize>| {
            let mut earlier = run.iter().take_while(|other| *other != word);
            earlier.find(|other| line[(*other).clone()].eq_ignore_ascii_case(&line[word.clone()])).cloned()
        };
        let repeats =
            runs.iter().flat_map(|run| run.iter().filter_map(|word| Some((earlier_twin(run, word)?, word.clone()))));
        let (firsts, repeats): (Vec<_>, Vec<_>) = repeats.unzip();
        if !repeats.is_empty() && reads_without(&repeats) {
            let message = format!("the modifier `{}` is given twice", &line[repeats[0].clone()]);
            return Some(mistake(&firsts[0], &repeats[0], message, "first here"));
        }
        runs.iter().find_map(|run| {
            let mut spare = run.iter().filter(|word| reads_without(std::slice::from_ref(word)));
            let (first, second) = (spare.next()?, spare.next()?);
            let message = format!("the modifier `{}` conflicts with `{}`", &line[second.clone()], &line[first.clone()]);
            Some(mistake(first, second, message, "this is given already").help("give one of them"))
        })
    }

    /// A modifier that must be given: the line reads if such choices are passed over.
    fn lack(&self, statement: usize, line: &str, span: Span) -> Option<Diagnostic> {
        let (at, spellings) = self.matched(statement, line, true).lacking?;
        let start = line[..at].trim_end().rfind([' ', '\t', ',']).map_or(0, |blank| blank + 1);
        let end = dotted_words(line.as_bytes(), at).last().map_or(at, |word| word.end);
        let spellings: Vec<String> = spellings.iter().map(|spelling| format!("`{spelling}`")).collect();
        let message = format!("`{}` lacks a modifier", line[start..end].trim());
        let advice = format!("it needs one of {}", spellings.join(", "));
        Some(Diagnostic::new(Code::Instruction, span.part(start, end), message).help(advice))
    }

    /// Whether `line` assembles in the place of that statement, with the other statements left open.
    fn assembles(&mut self, statement: usize, line: &str) -> bool {
        let mut alone = self.job.clone();
        for (index, each) in alone.statements.iter_mut().enumerate() {
            each.content = if index == statement { Content::Text(line) } else { Content::Numbers(Vec::new()) };
            each.pins.clear();
        }
        alone.statements.retain(|each| !matches!(each.place, Place::Pool(_)));
        // That one line has been read says nothing of the others.
        let has_read_all = self.solver.has_read_all;
        let solution = self.solver.solve(&alone, self.around);
        self.solver.has_read_all = has_read_all;
        solution.is_some()
    }

    /// The orders of `line` that are spelled as that statement can be.
    fn orders(&self, statement: usize, line: &str) -> Vec<String> {
        self.matched(statement, line, false).orders
    }

    fn matched(&self, statement: usize, line: &str, may_lack: bool) -> Matcher<'_> {
        let unit = &self.model[self.job.unit];
        let (before, text, after) = match self.job.statements[statement].place {
            Place::Word(word, _) => (&*unit.lines[word].before, unit.lines[word].text, &*unit.lines[word].after),
            _ => ("", self.model[unit.format].text, ""),
        };
        let mut matcher = Matcher {
            terms: &self.model.terms,
            around: self.around,
            line: line.into(),
            after,
            may_lack,
            lacking: None,
            steps: 0,
            depth: 0,
            orders: Vec::new(),
        };
        if let (Ok(at), Some(text)) = (tokens::literal(line.as_bytes(), 0, before), text) {
            matcher.go_on(at, Some(&Rest { texts: &[text], call: None, choice: None, ends: None, next: None }));
        }
        matcher
    }
}

/// The dotted words that follow one another from `at` on.
fn dotted_words(line: &[u8], mut at: usize) -> Vec<Range<usize>> {
    let mut words = Vec::new();
    while line.get(at) == Some(&b'.') {
        let is_letter = |byte: &&u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'?');
        let end = at + 1 + line[at + 1..].iter().take_while(is_letter).count();
        words.push(std::mem::replace(&mut at, end)..end);
    }
    words
}

/// Each run of dotted words in `line`.
fn dotted_runs(line: &[u8]) -> Vec<Vec<Range<usize>>> {
    let (mut runs, mut at) = (Vec::new(), 0);
    while at < line.len() {
        let words = dotted_words(line, at);
        at = words.last().map_or(at + 1, |last| last.end);
        runs.extend((!words.is_empty()).then_some(words));
    }
    runs
}

/// The arguments of the text that is being matched, which are terms over those of its caller.
struct Call<'a> {
    args: &'a [TermId],
    caller: Option<&'a Call<'a>>,
}

type End = (usize, Vec<u8>);

/// What is left to match.
#[derive(Clone, Copy)]
struct Rest<'a> {
    texts: &'a [TextId],
    call: Option<&'a Call<'a>>,
    /// The cells of the innermost choice around `texts`, and where it began in the line.
    choice: Option<(&'a [TextId], usize)>,
    /// If `texts` are a cell of a choice, each place and order of the line in which one of its cells has ended. What
    /// follows is matched once for each, however many cells are spelled alike.
    ends: Option<&'a RefCell<FxHashSet<End>>>,
    next: Option<&'a Rest<'a>>,
}

/// Matches a line against a text without looking at values, and moves modifiers to where the text has them.
struct Matcher<'t> {
    terms: &'t Terms,
    around: &'t dyn Surroundings,
    line: Vec<u8>,
    after: &'t str,
    /// Whether a modifier without a default may be passed over. If the line then reads, where it lacks which.
    may_lack: bool,
    lacking: Option<(usize, Vec<&'t str>)>,
    steps: u32,
    depth: u32,
    orders: Vec<String>,
}

impl Matcher<'_> {
    fn go_on(&mut self, at: usize, rest: Option<&Rest>) {
        self.steps += 1;
        if self.steps > limits::SOLVER_STEPS || self.depth > 4 * limits::SOLVER_DEPTH || self.orders.len() == ORDERS {
            return;
        }
        self.depth += 1;
        match rest.map(|rest| (rest, rest.texts.split_first())) {
            Some((rest, Some((&text, texts)))) => self.text(text, at, &Rest { texts, ..*rest }),
            Some((rest, None)) => {
                if rest.ends.is_none_or(|ends| ends.borrow_mut().insert((at, self.line.clone()))) {
                    self.go_on(at, rest.next);
                }
            }
            None => {
                let end = tokens::literal(&self.line, at, self.after).map(|end| tokens::skip_blanks(&self.line, end));
                let order = (end == Ok(self.line.len())).then(|| String::from_utf8_lossy(&self.line).into_owned());
                self.orders.extend(order.filter(|order| !self.orders.contains(order)));
            }
        }
        self.depth -= 1;
    }

    fn text(&mut self, text: TextId, at: usize, rest: &Rest) {
        let (terms, within) = (self.terms, Rest { ends: None, next: Some(rest), ..*rest });
        match &terms[text] {
            Text::Literal(symbol) => self.literal(&terms[*symbol], at, rest),
            Text::Symbol(term) => self.symbol(*term, rest.call, at, rest),
            Text::Number(_, style) => {
                if let Some((_, end)) = tokens::number(&self.line, at, *style) {
                    self.go_on(end, Some(rest));
                }
            }
            // The solver says what a target may be. Here it is anything before a comma, with a dot only in a known name.
            Text::Label { .. } => {
                let start = tokens::skip_blanks(&self.line, at);
                let name = str::from_utf8(&self.line).ok().and_then(|line| tokens::name(line, start));
                let named = name.filter(|(name, _)| self.around.label(name).is_some()).map_or(start, |(_, end)| end);
                let length = named - start + self.line[named..].iter().take_while(|byte| !b",.".contains(byte)).count();
                for end in start + 1..=start + length {
                    if !self.line.get(end).is_some_and(|&next| next != b'.' && tokens::is_name(next)) {
                        self.go_on(end, Some(rest));
                    }
                }
            }
            Text::Sequence(texts) => self.go_on(at, Some(&Rest { texts, ..within })),
            Text::Hole(_, inner) => self.text(*inner, at, rest),
            Text::Call(body, args) => {
                let call = Call { args, caller: rest.call };
                self.go_on(at, Some(&Rest { texts: &[*body], call: Some(&call), ..within }));
            }
            Text::Pick(_, cells) => {
                let ends = RefCell::default();
                for &cell in cells.iter() {
                    self.go_on(
                        at,
                        Some(&Rest { texts: &[cell], choice: Some((cells, at)), ends: Some(&ends), ..within }),
                    );
                }
                let spellings = cells.iter().filter(|_| self.may_lack).filter_map(|&cell| terms.as_literal(cell));
                let spellings: Vec<&str> = spellings.collect();
                if self.orders.is_empty() && spellings.len() > 1 && spellings.iter().all(|each| each.starts_with('.')) {
                    // The first that is missing is the one to name, however many follow.
                    self.go_on(at, Some(rest));
                    self.lacking = (!self.orders.is_empty()).then_some((at, spellings));
                }
            }
            Text::Default(..) | Text::Warn(..) | Text::Remark(_) | Text::Lookup(..) => self.go_on(at, Some(rest)),
        }
    }

    /// Tries each string that `term` can be.
    fn symbol(&mut self, term: TermId, call: Option<&Call>, at: usize, rest: &Rest) {
        let terms = self.terms;
        match (&terms[term], call) {
            (&Term::Const(symbol), _) => self.literal(&terms[SymbolId(symbol as u32)], at, rest),
            (&Term::Arg(index, _), Some(call)) => self.symbol(call.args[index as usize], call.caller, at, rest),
            (Term::Pick(_, cells), _) => {
                let rest = Rest { texts: &[], choice: Some((&[], at)), ends: None, next: Some(rest), ..*rest };
                cells.iter().for_each(|&cell| self.symbol(cell, call, at, &rest));
            }
            _ => {}
        }
    }

    fn literal(&mut self, wanted: &str, at: usize, rest: &Rest) {
        match rest.choice {
            Some((cells, start)) if start == at && wanted.starts_with('.') => self.modifier(wanted, cells, at, rest),
            _ => {
                if let Ok(end) = tokens::literal(&self.line, at, wanted) {
                    self.go_on(end, Some(rest));
                }
            }
        }
    }

    /// Matches `wanted`, which is one of `cells`, with any of the dotted words that stand at `at`.
    fn modifier(&mut self, wanted: &str, cells: &[TextId], at: usize, rest: &Rest) {
        let (first, more) = wanted.split_at(wanted[1..].find('.').map_or(wanted.len(), |length| length + 1));
        let at = tokens::skip_blanks(&self.line, at);
        for word in dotted_words(&self.line, at) {
            self.line[at..word.end].rotate_right(word.len());
            match tokens::literal(&self.line, at, first) {
                Ok(end) if more.is_empty() => self.go_on(end, Some(rest)),
                Ok(end) => self.modifier(more, &[], end, rest),
                Err(_) => {}
            }
            self.line[at..word.end].rotate_left(word.len());
            // Two modifiers of one kind keep their order, which is all that tells them apart.
            let mut spellings = cells.iter().filter_map(|&cell| self.terms.as_literal(cell));
            if spellings.any(|spelling| spelling.as_bytes().eq_ignore_ascii_case(&self.line[word.clone()])) {
                break;
            }
        }
    }
}
