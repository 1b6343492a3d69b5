//! A condition on the fields and values of an instruction, such as `dst == src1 && imm < 0`.
//!
//! It is spelt as a description's expressions are. It cannot be compiled as one, since it belongs to no format:
//! each instruction has its own fields, and where it lacks one the condition does not hold.

use isa_dsl::bits::Bits;
use isa_dsl::diagnostic::nearest;
use isa_dsl::interpret::{Op, Reader};
use isa_dsl::model::{FormatId, Model, Typed};
use isa_dsl::notation::number;
use isa_dsl::term::Printer;

use super::Mistake;

/// The most names, numbers and signs in a condition. This bounds its depth too.
const MOST_TOKENS: usize = 256;
/// The operators with two operands, the loosest first.
const LEVELS: [&[&str]; 8] = [
    &["||"],
    &["&&"],
    &["==", "!=", "<=", ">=", "<", ">"],
    &["^"],
    &["&"],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "/", "%"],
];

pub enum Condition {
    Number(i128),
    /// What a field prints.
    Text(String),
    /// `self`, a path of fields, a value, or a row of an enum.
    Name(String),
    Slice(Box<Self>, Bits),
    Not(Box<Self>),
    Binary(&'static str, Box<[Self; 2]>),
}

/// What a part of a condition stands for in one instruction.
#[derive(Default)]
struct Value {
    number: Option<i128>,
    /// Its row's name and its text; or the one of those that was written.
    words: Vec<String>,
}

impl Condition {
    pub fn parse(model: &Model, text: &str) -> Result<Self, Mistake> {
        let mut parser = Parser { model, rest: text.trim(), tokens: 0 };
        let condition = parser.level(0)?;
        match parser.rest {
            "" => Ok(condition),
            rest if rest.starts_with('=') => Err(Mistake::new(format!("unexpected `{rest}`"), "`==` compares")),
            rest => Err(Mistake::new(format!("unexpected `{rest}`"), "`&&` and `||` join conditions")),
        }
    }

    pub fn holds(&self, model: &Model, reader: &Reader, op: &Op) -> bool {
        self.value(&Instruction { model, reader, op }).number.is_some_and(|number| number != 0)
    }

    fn value(&self, instruction: &Instruction) -> Value {
        let number = match self {
            Self::Number(number) => Some(*number),
            Self::Text(text) => return Value { number: None, words: vec![text.clone()] },
            Self::Name(name) if name == "self" => Some(instruction.op.bits as i128),
            Self::Name(name) => return instruction.member(name).unwrap_or_default(),
            Self::Slice(whole, bits) => {
                whole.value(instruction).number.map(|number| bits.gather(number as u128) as i128)
            }
            Self::Not(inner) => inner.value(instruction).number.map(|number| (number == 0).into()),
            Self::Binary(sign @ ("==" | "!="), sides) => {
                Self::equal(sides, instruction).map(|equal| (equal == (*sign == "==")).into())
            }
            Self::Binary(sign, sides) => {
                apply(sign, sides[0].value(instruction).number, sides[1].value(instruction).number)
            }
        };
        Value { number, words: Vec::new() }
    }

    /// A name that the instruction has no field for may be a row of the other side's enum.
    fn equal(sides: &[Self; 2], instruction: &Instruction) -> Option<bool> {
        let values = sides.each_ref().map(|side| side.value(instruction));
        if let [Some(a), Some(b)] = values.each_ref().map(|value| value.number) {
            return Some(a == b);
        }
        [(0, 1), (1, 0)].into_iter().find_map(|(known, other)| match &sides[other] {
            _ if values[known].words.is_empty() || matches!(sides[known], Self::Text(_)) => None,
            Self::Text(word) => Some(values[known].words.contains(word)),
            Self::Name(word) if is_row(instruction.model, word) => Some(values[known].words.contains(word)),
            _ => None,
        })
    }
}

fn is_row(model: &Model, name: &str) -> bool {
    model.formats.iter().any(|format| format.variants.iter().any(|row| row.about.name == name))
}

fn apply(sign: &str, a: Option<i128>, b: Option<i128>) -> Option<i128> {
    let holds = |side: Option<i128>| side.is_some_and(|number| number != 0);
    match sign {
        "||" => return Some((holds(a) || holds(b)).into()),
        "&&" => return Some((holds(a) && holds(b)).into()),
        _ => {}
    }
    let (a, b) = (a?, b?);
    let quotient = || Some(a.checked_div(b)? - i128::from(a % b != 0 && (a < 0) != (b < 0)));
    match sign {
        "<" => Some((a < b).into()),
        "<=" => Some((a <= b).into()),
        ">" => Some((a > b).into()),
        ">=" => Some((a >= b).into()),
        "^" => Some(a ^ b),
        "&" => Some(a & b),
        "<<" => a.checked_shl(b.try_into().ok()?),
        ">>" => a.checked_shr(b.try_into().ok()?),
        "+" => a.checked_add(b),
        "-" => a.checked_sub(b),
        "*" => a.checked_mul(b),
        "/" => quotient(),
        _ => Some(a.wrapping_sub(quotient()?.wrapping_mul(b))),
    }
}

struct Instruction<'a> {
    model: &'a Model,
    reader: &'a Reader<'a>,
    op: &'a Op<'a>,
}

impl Instruction<'_> {
    /// The field or value at `path`, such as `src1.register`.
    fn member(&self, path: &str) -> Option<Value> {
        let (mut format, mut args) = self.reader.format(self.op)?;
        let mut names = path.split('.').peekable();
        loop {
            let (name, is_last) = (names.next()?, names.peek().is_none());
            let (value, around) = self.lookup(format, &args, name)?;
            let number = value.term().and_then(|term| self.eval(term, &around));
            let Typed::Word(word) = value else {
                let text = if let Typed::Text(text) = value { self.print(*text, &around) } else { None };
                return is_last.then(|| Value { number, words: text.into_iter().collect() });
            };
            number?;
            (format, args) = (word.format, word.args.iter().map(|&arg| self.eval(arg, &around).unwrap_or(0)).collect());
            if is_last {
                let inner = &self.model[format];
                let row = inner
                    .row
                    .and_then(|row| self.eval(row, &args))
                    .map(|row| inner.variants[row as usize].about.name.clone());
                let text = inner.text.and_then(|text| self.print(text, &args));
                return Some(Value { number, words: row.into_iter().chain(text).collect() });
            }
        }
    }

    /// The member `name` of a word, with the arguments that it is written over. Those of an opcode table within it
    /// count as its own.
    fn lookup(&self, id: FormatId, args: &[i128], name: &str) -> Option<(&Typed, Vec<i128>)> {
        let format = &self.model[id];
        let fields = format.named_fields().map(|(field, value)| (&field.about.name, value));
        let members = fields.chain(format.values.iter().map(|value| (&value.about.name, &value.value)));
        let exists = |value: &Typed| value.term().is_none_or(|term| self.eval(term, args).is_some());
        if let Some((_, value)) = members.into_iter().find(|(each, value)| *each == name && exists(value)) {
            return Some((value, args.to_vec()));
        }
        let row =
            format.row.and_then(|row| self.eval(row, args)).and_then(|row| format.variants[row as usize].word.as_ref());
        let tables = format.named_fields().filter_map(|(_, value)| value.word());
        let tables = tables.filter(|word| self.model[word.format].kind == isa_dsl::model::Kind::Opcodes);
        row.into_iter().chain(tables).find_map(|word| {
            let args: Vec<i128> = word.args.iter().map(|&arg| self.eval(arg, args).unwrap_or(0)).collect();
            self.lookup(word.format, &args, name)
        })
    }

    fn eval(&self, term: isa_dsl::term::TermId, args: &[i128]) -> Option<i128> {
        self.model.terms.eval(term, args, &self.reader.scene(self.op.index))
    }

    fn print(&self, text: isa_dsl::term::TextId, args: &[i128]) -> Option<String> {
        let mut printer = Printer::default();
        self.reader.print_text(text, args, self.op.index, &mut printer)?;
        Some(printer.finish().to_owned())
    }
}

struct Parser<'a> {
    model: &'a Model,
    rest: &'a str,
    tokens: usize,
}

impl Parser<'_> {
    fn skip(&mut self, bytes: usize) -> Result<(), Mistake> {
        (self.rest, self.tokens) = (self.rest[bytes..].trim_start(), self.tokens + 1);
        let too_long = || Mistake::new(format!("it has more than {MOST_TOKENS} parts"), "`--where` may be repeated");
        if self.tokens > MOST_TOKENS { Err(too_long()) } else { Ok(()) }
    }

    fn expected(&self, what: &str) -> Mistake {
        let found = if self.rest.is_empty() { "the end".to_owned() } else { format!("`{}`", self.rest) };
        Mistake { message: format!("expected {what}, and found {found}"), help: None }
    }

    fn level(&mut self, level: usize) -> Result<Condition, Mistake> {
        let Some(signs) = LEVELS.get(level) else { return self.operand() };
        let mut left = self.level(level + 1)?;
        loop {
            let longest = LEVELS
                .iter()
                .copied()
                .flatten()
                .filter(|sign| self.rest.starts_with(**sign))
                .max_by_key(|sign| sign.len());
            let Some(sign) = longest.filter(|sign| signs.contains(sign)) else { return Ok(left) };
            self.skip(sign.len())?;
            left = Condition::Binary(sign, Box::new([left, self.level(level + 1)?]));
        }
    }

    fn operand(&mut self) -> Result<Condition, Mistake> {
        let rest = self.rest;
        let word =
            &rest[..rest.find(|each: char| !each.is_alphanumeric() && !"_.".contains(each)).unwrap_or(rest.len())];
        let (mut operand, size) = match rest.chars().next() {
            Some(sign @ ('!' | '-')) => {
                self.skip(1)?;
                let inner = self.operand()?;
                return Ok(if sign == '!' {
                    Condition::Not(Box::new(inner))
                } else {
                    Condition::Binary("-", Box::new([Condition::Number(0), inner]))
                });
            }
            Some('(') => {
                self.skip(1)?;
                let inner = self.level(0)?;
                (self.rest.starts_with(')').then_some(inner).ok_or_else(|| self.expected("`)`"))?, 1)
            }
            Some(quote @ ('"' | '\'')) => {
                let (text, _) = rest[1..].split_once(quote).ok_or_else(|| self.expected("a text that ends"))?;
                (Condition::Text(text.to_owned()), text.len() + 2)
            }
            _ if word.is_empty() => return Err(self.expected("a field, a number or a text in quotes")),
            _ => (
                number(word).map_or_else(|| self.name(word), |number| Ok(Condition::Number(number as i128)))?,
                word.len(),
            ),
        };
        self.skip(size)?;
        while let Some(inside) = self.rest.strip_prefix('[') {
            let slice = inside.split_once(']').and_then(|(text, _)| Some((text, super::pattern::position(text)?)));
            let (text, bits) = slice.ok_or_else(|| self.expected("a slice such as `[4-7]`"))?;
            self.skip(text.len() + 2)?;
            operand = Condition::Slice(Box::new(operand), bits);
        }
        Ok(operand)
    }

    /// Refuses a name that nothing in the description has.
    fn name(&self, path: &str) -> Result<Condition, Mistake> {
        let members = || {
            let formats = self.model.formats.iter();
            let abouts = formats.flat_map(|format| {
                format.fields.iter().map(|field| &field.about).chain(format.values.iter().map(|value| &value.about))
            });
            abouts.map(|about| &*about.name).filter(|name| !name.is_empty())
        };
        let unknown = path.split('.').find(|name| !members().any(|member| member == *name));
        match unknown.filter(|_| path != "self" && !is_row(self.model, path)) {
            None => Ok(Condition::Name(path.to_owned())),
            Some(name) => {
                let quotes = format!("what a field prints goes in quotes: \"{path}\"");
                let help = nearest(name, members())
                    .map_or(quotes.clone(), |near| format!("did you mean `{near}`? If not, {quotes}"));
                Err(Mistake::new(format!("no field, value or row is called `{name}`"), help))
            }
        }
    }
}
