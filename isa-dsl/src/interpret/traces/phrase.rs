//! One way in which a phrase prints: its strings, and the numbers and labels that stand between them.

use isa_runtime::__private::encoder::tokens;

use super::observe::Observer;
use crate::bits::Range;
use crate::lower::program::Piece;
use crate::model::Kind;
use crate::term::{Label, Style, TermId, Text, TextId};

/// A stretch of a phrase. All but strings are *inputs* of the traces.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Token {
    String(String),
    Number(Style, Range),
    Label(Label),
}

/// A token, and how it is printed.
#[derive(Clone, Debug)]
pub struct Printed {
    pub token: Token,
    /// The value of an input.
    pub term: TermId,
    /// Whether it lies in a comment.
    pub is_remark: bool,
}

/// What `pieces` print for the bits at hand; nothing if they have no text, or one that is not for traces to judge.
pub fn printed(observer: &mut Observer, pieces: &[Piece]) -> Option<Vec<Printed>> {
    let mut walker = Walker { observer, printed: Vec::new(), is_remark: false };
    for piece in pieces {
        match *piece {
            Piece::Text(text) => walker.text(text)?,
            Piece::Take(..) => {}
            Piece::Line => walker.line()?,
        }
    }
    is_regular(&walker.printed).then_some(walker.printed)
}

/// The tokens of `printed` as the assembler reads them, with a blank for each comment.
pub fn read_tokens(printed: &[Printed]) -> Vec<Token> {
    let mut tokens = Vec::new();
    for each in printed {
        let token = if each.is_remark { Token::String(" ".to_owned()) } else { each.token.clone() };
        match (tokens.last_mut(), token) {
            (Some(Token::String(before)), Token::String(string)) => push_string(before, &string),
            (_, token) => tokens.push(token),
        }
    }
    tokens
}

fn push_string(before: &mut String, string: &str) {
    before.push_str(if before.ends_with(' ') { string.trim_start_matches(' ') } else { string });
}

/// Whether the assembler cuts the same tokens out of `printed` for all values of its inputs, and sees neither comments
/// nor pins but for its remarks.
fn is_regular(printed: &[Printed]) -> bool {
    let is_plain = |each: &Printed| match &each.token {
        Token::String(string) => each.is_remark || !string.contains([';', '/', '"', '{', '\n', '\u{a0}', '\0']),
        Token::Number(_, range) => *range != Range::FULL,
        Token::Label(_) => !each.is_remark,
    };
    let is_one_comment = |remark: &[Printed]| {
        let text = remark.iter().map(|each| if let Token::String(string) = &each.token { string } else { "0" });
        let text: String = text.collect();
        text.strip_prefix("/*").is_some_and(|rest| rest.find("*/").is_some_and(|end| end + 2 == rest.len()))
    };
    let mut remarks = printed.chunk_by(|a, b| a.is_remark == b.is_remark).filter(|run| run[0].is_remark);
    let tokens = read_tokens(printed);
    // Within a name such as `r12d` a number has only its own digits. Elsewhere `0` and an `x` would begin another.
    let ends_well = |at: usize| match (&tokens[at], tokens.get(at + 1)) {
        (Token::String(_), _) | (_, None) => true,
        (_, Some(Token::String(next))) if !tokens::is_word(next.as_bytes()[0]) => true,
        (&Token::Number(style, range), Some(Token::String(next))) if let Some(Token::String(name)) = tokens[..at].last() => {
            let is_digit = matches!(style, Style::Integer { radix, .. } if next.starts_with(|first: char| first.is_digit(radix)));
            range.low >= 0 && !is_digit && tokens::is_in_name(name.as_bytes(), name.len(), style)
        }
        _ => false,
    };
    // What follows a dot at the start tells whether a float before it goes on.
    let has_bare_dot = match &tokens[..] {
        [Token::String(dot)] | [Token::String(dot), Token::Number(Style::Integer { radix: 16, .. }, _) | Token::Label(_), ..] => dot == ".",
        _ => false,
    };
    printed.iter().all(is_plain)
        && remarks.all(is_one_comment)
        && (0..tokens.len()).all(ends_well)
        && !has_bare_dot
        && tokens.iter().filter(|token| matches!(token, Token::Label(_))).count() <= 1
}

struct Walker<'a, 'o, 'd> {
    observer: &'a mut Observer<'o, 'd>,
    printed: Vec<Printed>,
    is_remark: bool,
}

impl Walker<'_, '_, '_> {
    fn line(&mut self) -> Option<()> {
        let (model, line) = (self.observer.lowering.model(), self.observer.line);
        let word = line.1.map(|word| &model[line.0].lines[word]);
        word.inspect(|word| self.string(&word.before));
        let text = match word.is_some_and(|word| model[word.word.format].kind == Kind::Opcodes) {
            true => self.observer.opcode()?.2,
            false => self.observer.lowering.line_text(line)?,
        };
        self.text(text)?;
        word.inspect(|word| self.string(&word.after));
        Some(())
    }

    fn string(&mut self, string: &str) {
        match self.printed.last_mut() {
            _ if string.is_empty() => {}
            Some(Printed { token: Token::String(before), is_remark, .. }) if *is_remark == self.is_remark => {
                push_string(before, string);
            }
            _ => self.push(Token::String(string.to_owned()), TermId(0)),
        }
    }

    fn push(&mut self, token: Token, term: TermId) {
        self.printed.push(Printed { token, term, is_remark: self.is_remark });
    }

    fn text(&mut self, text: TextId) -> Option<()> {
        let Observer { lowering, site, .. } = self.observer;
        match lowering.terms[text].clone() {
            Text::Literal(symbol) => {
                let string = lowering.terms[symbol].to_owned();
                self.string(&string);
            }
            Text::Symbol(term) => {
                let symbol = crate::term::SymbolId(self.observer.observe(term)? as u32);
                let string = self.observer.lowering.terms[symbol].to_owned();
                self.string(&string);
            }
            Text::Number(term, style) => {
                let (range, term) = (lowering.terms.facts(term).range, lowering.term_at(term, *site));
                self.push(Token::Number(style, range), term);
            }
            Text::Label { address, base, unit, prefix, style } => {
                let address = lowering.term_at(address, *site);
                self.push(Token::Label(Label { base, unit, prefix, style }), address);
            }
            Text::Sequence(parts) => parts.iter().try_for_each(|&part| self.text(part))?,
            Text::Pick(row, cells) => {
                let index = self.observer.observe(row)?;
                self.text(cells[index as usize])?;
            }
            Text::Call(..) => {
                let body = self.observer.expand(text)?;
                self.text(body)?;
            }
            Text::Remark(inner) => {
                let outer = std::mem::replace(&mut self.is_remark, true);
                self.text(inner)?;
                self.is_remark = outer;
            }
            Text::Hole(_, inner) => self.text(inner)?,
            Text::Default(..) | Text::Warn(..) | Text::Lookup(..) => {}
        }
        Some(())
    }
}

/// What lies around a phrase in its line, as far as reading it can tell; and how its label is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Setting(u8);

/// How a target is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    /// As the address that the description prints.
    Address,
    /// As a label made of the description's prefix and a number.
    Counted,
    /// As any other label.
    Given,
}

impl Setting {
    /// The last character before it, blanks aside, is part of a word.
    const AFTER_WORD: u8 = 1;
    const AFTER_BLANK: u8 = 2;
    /// A character follows with which a name goes on; and then a letter, or else something that a float may go on with.
    const BEFORE_NAME: u8 = 4;
    const BEFORE_FRACTION: u8 = 8;

    #[inline]
    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub fn of_naming(naming: Naming) -> Self {
        Self((naming as u8) << 4)
    }

    pub fn naming(self) -> Naming {
        [Naming::Address, Naming::Counted, Naming::Given][usize::from(self.0 >> 4)]
    }

    /// Strings that stand for what comes before it, and after it.
    pub fn neighbours(self) -> [&'static str; 2] {
        let before = ["", "a", " ", "a "][usize::from(self.0 & (Self::AFTER_WORD | Self::AFTER_BLANK))];
        [before, [";", ".a", ".0"][usize::from(self.0 >> 2 & 3)]]
    }
}

/// How a phrase bears on the settings of itself and its neighbours.
#[derive(Clone, Copy, Debug, Default)]
pub struct Edges {
    pub is_empty: bool,
    pub own: Setting,
    /// What it adds to the settings of the phrases that end where it begins.
    pub for_previous: Setting,
    /// The next setting is the bits `kept` of the one that it was given, and `for_next`.
    kept: u8,
    for_next: u8,
}

impl Edges {
    pub fn of(tokens: &[Token]) -> Self {
        let text = tokens.iter().map(|token| if let Token::String(string) = token { string } else { "0" });
        let text: Vec<u8> = text.flat_map(str::bytes).collect();
        let flag = |holds: bool, flag: u8| if holds { flag } else { 0 };
        let for_previous = match text[..] {
            [first, ..] if !tokens::is_name(first) || tokens::is_word(first) => 0,
            [b'.', second, ..] if !second.is_ascii_alphabetic() => Setting::BEFORE_FRACTION,
            _ => flag(!text.is_empty(), Setting::BEFORE_NAME),
        };
        let last = text.trim_ascii_end().last();
        Self {
            is_empty: text.is_empty(),
            own: Setting(flag(text.starts_with(b" "), Setting::AFTER_BLANK)),
            for_previous: Setting(for_previous),
            kept: flag(last.is_none(), u8::MAX),
            for_next: flag(last.is_some_and(|&last| tokens::is_word(last)), Setting::AFTER_WORD)
                | flag(text.ends_with(b" "), Setting::AFTER_BLANK),
        }
    }

    /// What the phrase after it comes after, if it comes after `before` itself.
    #[inline]
    pub fn next(self, before: Setting) -> Setting {
        Setting(before.0 & self.kept | self.for_next)
    }
}
