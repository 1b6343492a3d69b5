//! The calling convention: which arguments the code for a term or text takes, in which types, and whether it takes
//! the context.

use super::Generator;
use super::code::Block;
use super::expr::{Expr, Ty};
use crate::term::{NAME_ARG, Reads, SELF_ARG, Term, TermId, Text, TextId};

pub const CONTEXT: &str = "const struct $_context *context";

/// Sets of arguments, each with a bit for each index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Needs {
    read: u32,
    signed: u32,
    wide: u32,
    /// Those that are strings. Such a one is passed as its index in the header's list of them.
    strings: u32,
    pub context: bool,
}

impl Needs {
    pub fn arg(index: u32, ty: Ty) -> Self {
        let bit = |is_set: bool| u32::from(is_set) << index;
        Self { read: bit(true), signed: bit(ty == Ty::I64), wide: bit(ty == Ty::Wide), ..Self::default() }
    }

    pub fn args(self) -> impl Iterator<Item = (u32, Ty)> {
        (0..32).filter(move |&index| self.has(index)).map(move |index| match 1 << index {
            bit if self.wide & bit != 0 => (index, Ty::Wide),
            bit if self.signed & bit != 0 => (index, Ty::I64),
            _ => (index, Ty::U64),
        })
    }

    pub fn has(self, index: u32) -> bool {
        self.read >> index & 1 == 1
    }

    pub fn is_string(self, index: u32) -> bool {
        self.strings >> index & 1 == 1
    }

    pub fn without(self, index: u32) -> Self {
        let [read, signed, wide, strings] =
            [self.read, self.signed, self.wide, self.strings].map(|set| set & !(1 << index));
        Self { read, signed, wide, strings, ..self }
    }

    /// The parameters of a private function whose body is `block`.
    pub fn declare(self, block: &mut Block) -> Vec<String> {
        let parameters = self.args().map(|(index, ty)| {
            let name = match index {
                SELF_ARG => "word".to_owned(),
                NAME_ARG => "name".to_owned(),
                _ => format!("arg{index}"),
            };
            block.bind(index, Expr::variable(&name, ty));
            format!("{} {name}", ty.name())
        });
        parameters.chain(self.context.then(|| CONTEXT.to_owned())).collect()
    }

    /// The arguments of `block`, for a call of a function that has the same.
    pub fn passed(self, block: &Block) -> Vec<String> {
        let values = self.args().map(|(index, ty)| block.arg(index).cleaned().passed(ty));
        values.chain(self.context.then(|| "context".to_owned())).collect()
    }
}

impl std::ops::BitOr for Needs {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self {
            read: self.read | other.read,
            signed: self.signed | other.signed,
            wide: self.wide | other.wide,
            strings: self.strings | other.strings,
            context: self.context | other.context,
        }
    }
}

impl Generator<'_> {
    pub fn needs(&mut self, term: TermId) -> Needs {
        let reads = self.terms.facts(term).reads;
        let context = Needs { context: reads.any(Reads::CONTEXT), ..Needs::default() };
        if !reads.any(Reads::ARGS) {
            return context;
        }
        if let Some(&needs) = self.term_needs.get(&term) {
            return needs;
        }
        let needs = match self.terms[term] {
            Term::Arg(index, range) => Needs::arg(index, Ty::of(range)),
            _ => context | self.needs_of_all(self.terms.operands(term)),
        };
        self.term_needs.insert(term, needs);
        needs
    }

    pub fn needs_of_all(&mut self, terms: impl IntoIterator<Item = TermId>) -> Needs {
        terms.into_iter().fold(Needs::default(), |needs, term| needs | self.needs(term))
    }

    /// For a term whose value is a string.
    fn string_needs(&mut self, term: TermId) -> Needs {
        let choices = match &self.terms[term] {
            Term::Arg(index, _) => return Needs { strings: 1 << index, ..Needs::arg(*index, Ty::U64) },
            Term::Pick(_, cells) => cells.to_vec(),
            other => other.operands(),
        };
        choices.into_iter().fold(self.needs(term), |needs, choice| needs | self.string_needs(choice))
    }

    /// For a call with `args` of something that needs `callee`.
    pub fn call_needs(&mut self, callee: Needs, args: &[TermId]) -> Needs {
        let given = callee.args().filter_map(|(index, _)| Some((index, *args.get(index as usize)?)));
        given.fold(Needs { context: callee.context, ..Needs::default() }, |needs, (index, arg)| {
            needs | if callee.is_string(index) { self.string_needs(arg) } else { self.needs(arg) }
        })
    }

    pub fn text_needs(&mut self, text: TextId) -> Needs {
        if let Some(&needs) = self.text_needs.get(&text) {
            return needs;
        }
        let needs = match self.terms[text].clone() {
            Text::Default(..) | Text::Warn(..) => Needs::default(),
            Text::Symbol(symbol) => self.string_needs(symbol),
            Text::Call(body, args) => {
                let callee = self.text_needs(body);
                self.call_needs(callee, &args)
            }
            other => {
                let (terms, texts) = other.parts();
                texts.into_iter().fold(self.needs_of_all(terms), |needs, part| needs | self.text_needs(part))
            }
        };
        self.text_needs.insert(text, needs);
        needs
    }

    /// The arguments of a call with `args` of something that needs `callee`.
    pub fn arguments(&mut self, block: &mut Block, callee: Needs, args: &[TermId]) -> Vec<String> {
        let values = callee.args().map(|(index, ty)| match args.get(index as usize) {
            Some(&arg) if callee.is_string(index) => self.string(block, arg),
            Some(&arg) => self.value(block, arg).passed(ty),
            None => Expr::literal(0, ty).code,
        });
        values.chain(callee.context.then(|| "context".to_owned())).collect()
    }
}
