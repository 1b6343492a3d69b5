//! One way in which a phrase prints: its strings, and the numbers and labels that stand between them.

use isa_runtime::__private::encoder::tokens;

use super::observe::Observer;
use crate::bits::{Bits, Cube, Range, ones};
use crate::lower::program::{LineId, Lowering, Piece};
use crate::model::Kind;
use crate::term::{Label, Mode, Naming, Operator, Reads, Style, Term, TermId, Terms, Text, TextId};

/// A test that runs more operations than this is not worth making before a phrase is printed.
const TEST_WORK: u32 = 40;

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
    let mut walker = Walker { observer, printed: Vec::new(), is_remark: false, keys: Vec::new() };
    for piece in pieces {
        match *piece {
            Piece::Text(text) => walker.text(text)?,
            Piece::Take(..) => {}
            Piece::Line => walker.line()?,
        }
    }
    is_regular(&walker.printed).then_some(walker.printed)
}

/// A term that is not 0 whenever `pieces` of `line` print a label, and is quicker to evaluate than they are to print.
pub fn label_test(lowering: &mut Lowering, line: LineId, pieces: &[Piece]) -> Option<TermId> {
    let has_label = |lowering: &Lowering, text: TextId| lowering.terms.text_facts(text).reads.any(Reads::LABEL);
    let mut open: Vec<TextId> =
        pieces.iter().filter_map(|piece| if let Piece::Text(text) = piece { Some(*text) } else { None }).collect();
    let mut tests = Vec::new();
    // Down to where a label may be in several places, each table on the way must have a key of a row with a label.
    loop {
        open.retain(|&text| has_label(lowering, text));
        let [only] = open[..] else { break };
        open = match lowering.terms[only].clone() {
            Text::Call(..) => vec![lowering.expand(line, only)],
            Text::Pick(row, cells) if let Term::Row(table, key, _) = lowering.terms[row] => {
                let (patterns, width) = (lowering.terms[table].rows.clone(), lowering.terms[table].width);
                let rows = Vec::from_iter(
                    patterns
                        .iter()
                        .zip(&*cells)
                        .filter(|(row, cell)| row.mode != Mode::Also && has_label(lowering, **cell)),
                );
                let cubes = rows.iter().flat_map(|(row, _)| row.cubes.iter().copied()).collect();
                let row = lowering.terms.row(key, width, vec![(cubes, Mode::Plain, None)]);
                let test = lowering.terms.add(Term::Maybe(row, 0));
                tests.extend((lowering.terms.facts(test).work <= TEST_WORK).then_some(test));
                rows.iter().map(|(_, cell)| **cell).collect()
            }
            Text::Sequence(_) | Text::Hole(..) | Text::Remark(_) => lowering.terms[only].parts().1,
            _ => break,
        };
        // Texts such as `{a}` and `{a}!` lead to the same label.
        for text in &mut open {
            while let [inner] =
                Vec::from_iter(within(&lowering.terms, *text).filter(|&part| has_label(lowering, part)))[..]
            {
                *text = inner;
            }
        }
        open.dedup();
    }
    lowering.terms.all(tests)
}

/// The parts of `text`, if it prints all of them.
fn within(terms: &Terms, text: TextId) -> impl Iterator<Item = TextId> {
    matches!(terms[text], Text::Sequence(_) | Text::Hole(..)).then(|| terms[text].parts().1).into_iter().flatten()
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
        (&Token::Number(style, range), Some(Token::String(next)))
            if let Some(Token::String(name)) = tokens[..at].last() =>
        {
            let is_digit =
                matches!(style, Style::Integer { radix, .. } if next.starts_with(|first: char| first.is_digit(radix)));
            range.low >= 0 && !is_digit && tokens::is_in_name(name.as_bytes(), name.len(), style)
        }
        _ => false,
    };
    // What follows a dot at the start tells whether a float before it goes on.
    let has_bare_dot = match &tokens[..] {
        [Token::String(dot)]
        | [Token::String(dot), Token::Number(Style::Integer { radix: 16, .. }, _) | Token::Label(_), ..] => dot == ".",
        _ => false,
    };
    printed.iter().all(is_plain)
        && remarks.all(is_one_comment)
        && (0..tokens.len()).all(ends_well)
        && !has_bare_dot
        && tokens.iter().filter(|token| matches!(token, Token::Label(_))).count() <= 1
}

/// The key of `row`, and a range with all that it can be in the row of that `index`.
fn key_of(terms: &Terms, row: TermId, index: usize) -> Option<(TermId, Range)> {
    let Term::Row(table, key, _) = terms[row] else { return None };
    let all = Some(Range::unsigned(terms[table].width)).filter(|all| all.low == 0 && *all == terms.facts(key).range)?;
    let of_cube = |cube: &Cube| Range::new(cube.value as i128, cube.value as i128 | all.high & !cube.mask as i128);
    Some((key, terms[table].rows[index].cubes.iter().map(of_cube).reduce(Range::hull)?))
}

struct Walker<'a, 'o, 'd> {
    observer: &'a mut Observer<'o, 'd>,
    printed: Vec<Printed>,
    is_remark: bool,
    /// The key of each table on the way, and the values that its row has.
    keys: Vec<(TermId, Range)>,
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

    /// The bits of `term`, if the assembler is to read it as a float and it is no number.
    fn nan(&mut self, term: TermId, style: Style) -> Option<Option<TermId>> {
        let (Style::Float { exponent, fraction }, false) = (style, self.is_remark) else { return Some(None) };
        let terms = &mut self.observer.lowering.terms;
        let [magnitude, bits] = [0, 1].map(|sign| terms.gather(term, Bits::run(0, sign + exponent + fraction)));
        let is_number = terms.binary_with(Operator::LessOrEqual, magnitude, (ones(exponent) << fraction) as i128);
        Some((self.observer.observe(is_number)? == 0).then(|| self.observer.lowering.term_at(bits, self.observer.site)))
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
                if let Some(bits) = self.nan(term, style)? {
                    self.string("nan(");
                    self.push(Token::Number(Style::HEX, self.observer.lowering.terms.facts(bits).range), bits);
                    self.string(")");
                    return Some(());
                }
                let Observer { lowering, site, .. } = self.observer;
                // A narrower range spares a trace the guards against the names of other rows.
                let known = self.keys.iter().rfind(|(key, _)| *key == term).map(|(_, range)| *range);
                let (range, term) = (known.unwrap_or(lowering.terms.facts(term).range), lowering.term_at(term, *site));
                self.push(Token::Number(style, range), term);
            }
            Text::Label { address, base, unit, prefix, style } => {
                let address = lowering.term_at(address, *site);
                self.push(Token::Label(Label { base, unit, prefix, style }), address);
            }
            Text::Sequence(parts) => parts.iter().try_for_each(|&part| self.text(part))?,
            Text::Pick(row, cells) => {
                let index = self.observer.observe(row)?;
                self.keys.extend(key_of(&self.observer.lowering.terms, row, index as usize));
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

/// What follows a phrase, as far as a float or a label at its end can tell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Sequel {
    #[default]
    Apart,
    /// More of a name.
    Name,
    /// More of a name, or of a float.
    Fraction,
}

impl Sequel {
    /// What `tokens` are to the phrases that end where they begin; nothing if they are empty.
    pub fn of(tokens: &[Token]) -> Option<Self> {
        Some(match if let Token::String(string) = tokens.first()? { string.as_bytes() } else { b"0" } {
            [first, ..] if !tokens::is_name(*first) || tokens::is_word(*first) => Self::Apart,
            [b'.', rest @ ..] if !rest.first().is_some_and(u8::is_ascii_alphabetic) => Self::Fraction,
            _ => Self::Name,
        })
    }

    /// A string that stands for all of its kind.
    pub fn example(self) -> &'static str {
        [";", ".a", ".0"][self as usize]
    }
}

/// All that bears on reading a phrase besides its tokens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Setting {
    pub naming: Naming,
    pub sequel: Sequel,
}
