//! Rewrites a line that is one of the description's aliases as the instruction that it stands for.

use std::ops::Range;

use super::lines::Piece;
use crate::diagnostic::Diagnostic;
use crate::interpret::solver::tokens;
use crate::limits;
use crate::model::{AliasPart, Model};
use crate::source::Span;

/// No bundle with more lines than this has room for them, and none of them is rewritten.
pub const LINES: usize = 1024;

/// A line that is not in the source, but stands for one that is.
#[derive(Clone, Debug)]
pub struct Rewritten {
    text: String,
    /// Where it pretends to start: past the end of any source, and apart from the other lines of its bundle.
    start: usize,
    original: Span,
    /// The stretches of `text` that are copied, each with where it starts in the source.
    copies: Vec<(Range<usize>, usize)>,
}

impl Rewritten {
    /// An empty rewriting of `line`, which is line number `index` of its word or bundle.
    pub fn of(line: Piece, index: usize) -> Self {
        let start = limits::ASSEMBLY_BYTES + 1 + index * (1 << 20);
        Self { text: String::new(), start, original: line.span(), copies: Vec::new() }
    }

    pub fn push(&mut self, text: &str) {
        self.text += text;
    }

    pub fn copy(&mut self, piece: Piece) {
        self.copies.push((self.text.len()..self.text.len() + piece.text.len(), piece.start));
        self.push(piece.text);
    }

    pub fn piece(&self) -> Piece<'_> {
        Piece { text: &self.text, start: self.start }
    }

    /// Makes `diagnostic` point at the source, where it points at this line.
    pub fn relocate(&self, diagnostic: &mut Diagnostic) {
        let mut is_about_it = false;
        for (span, _) in &mut diagnostic.labels {
            let Some(start) = span.range().start.checked_sub(self.start).filter(|&at| at <= self.text.len()) else {
                continue;
            };
            let end = start + span.range().len();
            let copy = self.copies.iter().find(|(copy, _)| copy.start <= start && end <= copy.end);
            let moved =
                |(copy, from): &(Range<usize>, usize)| Span::new(0, from + start - copy.start, from + end - copy.start);
            (*span, is_about_it) = (copy.map_or(self.original, moved), true);
        }
        if is_about_it && !diagnostic.is_warning() {
            diagnostic.help.push(format!("this line stands for `{}`", self.text));
        }
    }
}

/// What `line` stands for by each alias that it fits, in their order. Its pins come along.
pub fn expansions<'a>(model: &'a Model, line: Piece<'a>, index: usize) -> impl Iterator<Item = Rewritten> {
    let text = line.pins().map_or(line, |(text, _)| text);
    model.aliases.iter().filter_map(move |alias| {
        let mut matcher = Matcher { line: text, operands: Vec::new(), steps: 0 };
        matcher.matches(&alias.pattern, 0).then_some(())?;
        let mut rewritten = Rewritten::of(line, index);
        for part in &alias.expansion {
            match part {
                AliasPart::Literal(literal) => rewritten.push(literal),
                AliasPart::Operand(number) => rewritten.copy(matcher.operands[*number]),
            }
        }
        rewritten.copy(Piece { text: &line.text[text.text.len()..], start: line.start + text.text.len() });
        (rewritten.text.len() <= 4 * limits::TEXT_BYTES as usize).then_some(rewritten)
    })
}

struct Matcher<'a> {
    line: Piece<'a>,
    /// What the pattern's operands so far have taken.
    operands: Vec<Piece<'a>>,
    steps: u32,
}

impl Matcher<'_> {
    /// Whether `parts` are all of the line from `at` on.
    fn matches(&mut self, parts: &[AliasPart], at: usize) -> bool {
        let bytes = self.line.text.as_bytes();
        let is_name = |at: usize| bytes.get(at).is_some_and(|&byte| tokens::is_name(byte));
        match parts.split_first() {
            None => tokens::skip_blanks(bytes, at) == bytes.len(),
            // A blank of the pattern does not part `c.j` as it parts `j .`.
            Some((AliasPart::Literal(literal), rest)) => tokens::literal(bytes, at, literal).is_ok_and(|end| {
                !(literal.ends_with(' ') && end > 0 && is_name(end - 1) && is_name(end)) && self.matches(rest, end)
            }),
            // An operand is the least that will do. Its brackets pair off, and it has no comma outside them.
            Some((AliasPart::Operand(_), rest)) => {
                let (start, mut depth) = (tokens::skip_blanks(bytes, at), 0_usize);
                for (end, &byte) in (start + 1..).zip(&bytes[start..]) {
                    self.steps += 1;
                    match byte {
                        _ if self.steps > limits::SOLVER_STEPS => return false,
                        b'(' | b'[' | b'{' => depth += 1,
                        b')' | b']' | b'}' | b',' if depth == 0 => return false,
                        b')' | b']' | b'}' => depth -= 1,
                        _ => {}
                    }
                    if depth == 0 && !byte.is_ascii_whitespace() && self.line.text.is_char_boundary(end) {
                        self.operands.push(Piece { text: &self.line.text[start..end], start: self.line.start + start });
                        if self.matches(rest, end) {
                            return true;
                        }
                        self.operands.pop();
                    }
                }
                false
            }
        }
    }
}
