//! Arithmetic in assembly, with the operators and the precedence of GNU as.
//!
//! Unlike there, integers have 128 bits and a result that does not fit them is an error.

use std::ops::Range;

use super::solver::tokens;
use crate::limits;

/// What an expression comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value {
    pub number: i128,
    /// Whether it is made from a label. The distance between two labels is a plain number.
    pub is_address: bool,
}

impl Value {
    pub fn number(number: i128) -> Self {
        Self { number, is_address: false }
    }

    pub fn address(address: u64) -> Self {
        Self { number: address.into(), is_address: true }
    }
}

/// Why an expression has no value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It is no expression.
    Syntax,
    /// A name in it is neither a label nor a constant.
    Undefined,
    /// The message.
    Other(String),
}

/// Gives the value of a name: a label, a constant, `.`, or a numeric label such as `1b`.
pub type Names<'a> = &'a dyn Fn(&str) -> Result<Value, Fault>;

/// A fault, and the bytes of the text that have it.
pub type Mistake = (Fault, Range<usize>);

/// The binary operators, loosest first. As in GNU as, `1 + 2 & 3` is `1 + (2 & 3)`.
const LEVELS: [&[&str]; 3] = [&["+", "-"], &["|", "&", "^"], &["*", "/", "%", "<<", ">>"]];

/// The value of all of `text`. Numbers without a prefix have the digits of `radix`.
pub fn evaluate(text: &str, radix: u32, names: Names) -> Result<Value, Mistake> {
    let mut parser = Parser { text, at: 0, radix, names, depth: 0 };
    let value = parser.binary(0)?;
    let end = parser.next();
    if end < text.len() { Err((Fault::Syntax, end..text.len())) } else { Ok(value) }
}

/// Each length at which the start of `text` is a whole expression, rising.
pub fn lengths(text: &str, radix: u32) -> Vec<usize> {
    let (bytes, mut lengths, mut depth, mut at) = (text.as_bytes(), Vec::new(), 0, 0);
    for _ in 0..=limits::OPERATORS {
        at = tokens::skip_blanks(bytes, at);
        while let Some(&mark @ (b'(' | b'+' | b'-' | b'~')) = bytes.get(at) {
            depth += usize::from(mark == b'(');
            at = tokens::skip_blanks(bytes, at + 1);
        }
        let Some((_, end)) = atom(text, at, radix) else { break };
        at = end;
        while depth > 0 && bytes.get(tokens::skip_blanks(bytes, at)) == Some(&b')') {
            (depth, at) = (depth - 1, tokens::skip_blanks(bytes, at) + 1);
        }
        lengths.extend((depth == 0).then_some(at));
        at = tokens::skip_blanks(bytes, at);
        let Some(operator) = LEVELS.iter().copied().flatten().find(|each| text[at..].starts_with(**each)) else {
            break;
        };
        at += operator.len();
    }
    lengths
}

/// The number of a reference such as `1b` or `12f`, and whether it looks forward.
pub fn numeric_label(word: &str) -> Option<(u64, bool)> {
    let digits = word.strip_suffix(['b', 'f']).filter(|digits| digits.bytes().all(|byte| byte.is_ascii_digit()))?;
    Some((digits.parse().ok()?, word.ends_with('f')))
}

enum Atom<'a> {
    /// Nothing if it does not fit an `i128`.
    Number(Option<i128>),
    Name(&'a str),
}

/// The number, character or name that starts at `at`, and where it ends.
fn atom(text: &str, at: usize, radix: u32) -> Option<(Atom<'_>, usize)> {
    let rest = &text.as_bytes()[at..];
    let word = &text[at..at + rest.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count()];
    match rest {
        [b'\'', character @ b' '..=b'~', b'\'', ..] if *character != b'\\' => {
            Some((Atom::Number(Some((*character).into())), at + 3))
        }
        _ if numeric_label(word).is_some() => Some((Atom::Name(word), at + word.len())),
        [b'0'..=b'9', ..] => {
            let (number, end) = tokens::integer(text.as_bytes(), at, radix)?;
            Some((Atom::Number(number.filter(|number| *number >= 0)), end))
        }
        _ => tokens::name(text, at).map(|(name, end)| (Atom::Name(name), end)),
    }
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    radix: u32,
    names: Names<'a>,
    /// How many brackets and signs are open.
    depth: usize,
}

impl Parser<'_> {
    /// Where the next token starts.
    fn next(&self) -> usize {
        tokens::skip_blanks(self.text.as_bytes(), self.at)
    }

    fn take(&mut self, marks: &[&'static str]) -> Option<&'static str> {
        let mark = marks.iter().find(|mark| self.text[self.next()..].starts_with(**mark))?;
        self.at = self.next() + mark.len();
        Some(mark)
    }

    fn binary(&mut self, level: usize) -> Result<Value, Mistake> {
        let Some(operators) = LEVELS.get(level) else { return self.unary() };
        let (start, mut left) = (self.next(), self.binary(level + 1)?);
        while let Some(operator) = self.take(operators) {
            let right = self.binary(level + 1)?;
            let number = apply(operator, left.number, right.number);
            let number = number.map_err(|message| (Fault::Other(message.to_owned()), start..self.at))?;
            let is_distance = operator == "-" && left.is_address && right.is_address;
            left = Value { number, is_address: (left.is_address || right.is_address) && !is_distance };
        }
        Ok(left)
    }

    fn unary(&mut self) -> Result<Value, Mistake> {
        let start = self.next();
        let Some(mark) = self.take(&["(", "+", "-", "~"]) else {
            let (atom, end) = atom(self.text, start, self.radix).ok_or((Fault::Syntax, start..self.text.len()))?;
            self.at = end;
            let value = match atom {
                Atom::Number(number) => number.map(Value::number).ok_or_else(|| Fault::Other(TOO_LARGE.to_owned())),
                Atom::Name(name) => (self.names)(name),
            };
            return value.map_err(|fault| (fault, start..end));
        };
        self.depth += 1;
        if self.depth > limits::OPERATORS {
            let message = format!("more than {} brackets and signs are open here", limits::OPERATORS);
            return Err((Fault::Other(message), start..self.at));
        }
        let inner = if mark == "(" { self.binary(0) } else { self.unary() }?;
        self.depth -= 1;
        let number = match mark {
            "(" => self.take(&[")"]).map(|_| inner.number).ok_or((Fault::Syntax, start..self.at))?,
            "-" => inner.number.checked_neg().ok_or_else(|| (Fault::Other(TOO_LARGE.to_owned()), start..self.at))?,
            "~" => !inner.number,
            _ => inner.number,
        };
        Ok(Value { number, ..inner })
    }
}

const TOO_LARGE: &str = "this is too large for arithmetic, which has 128 bits with the sign";

fn apply(operator: &str, left: i128, right: i128) -> Result<i128, &'static str> {
    let count = u32::try_from(right).unwrap_or(u32::MAX);
    let result = match operator {
        "/" | "%" if right == 0 => return Err("this divides by zero"),
        "<<" | ">>" if right < 0 => return Err("this shifts by a negative count"),
        "+" => left.checked_add(right),
        "-" => left.checked_sub(right),
        "*" => left.checked_mul(right),
        "/" => left.checked_div(right),
        "%" => left.checked_rem(right),
        "<<" => Some(left.unbounded_shl(count)).filter(|shifted| shifted.unbounded_shr(count) == left),
        ">>" => Some(left.unbounded_shr(count)),
        "|" => Some(left | right),
        "&" => Some(left & right),
        _ => Some(left ^ right),
    };
    result.ok_or(TOO_LARGE)
}
