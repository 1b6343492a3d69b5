//! What the code for a term or text must be given: arguments, each in the type that it is read in, and the context.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use rustc_hash::FxHashMap;

use super::Generator;
use super::int::{Expr, Int};
use crate::term::{Reads, Term, TermId, Text, TextId};

/// How an argument is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    /// As a number, in one of [`Int::COMPUTING`].
    Number(Int),
    /// As a string, by its index in the list of those that are passed on.
    Symbol,
}

const USES: [Use; 4] = [Use::Number(Int::I64), Use::Number(Int::U64), Use::Number(Int::I128), Use::Symbol];

impl Use {
    /// The variable that holds the argument `index`.
    pub fn variable(self, index: u32) -> Ident {
        let suffix = match self {
            Self::Number(Int::I64) => "",
            Self::Number(Int::U64) => "u",
            Self::Number(_) => "w",
            Self::Symbol => "s",
        };
        format_ident!("_{index}{suffix}")
    }
}

/// A set of arguments and their uses, and whether the context is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Needs {
    /// Four bits for each argument.
    args: u128,
    pub context: bool,
}

impl Needs {
    const CONTEXT: Self = Self { args: 0, context: true };

    pub fn arg(index: u32, how: Use) -> Self {
        let bit = USES.iter().position(|&each| each == how).unwrap_or(0) as u32;
        Self { args: 1 << (4 * index + bit), context: false }
    }

    pub fn args(self) -> impl Iterator<Item = (u32, Use)> {
        let rest = std::iter::successors(Some(self.args), |&rest| Some(rest & rest.wrapping_sub(1)));
        rest.take_while(|&rest| rest != 0).map(u128::trailing_zeros).map(|bit| (bit / 4, USES[bit as usize % 4]))
    }

    pub fn without_arg(self, index: u32) -> Self {
        Self { args: self.args & !(0xf << (4 * index)), ..self }
    }

    pub fn without_context(self) -> Self {
        Self { context: false, ..self }
    }

    /// Statements that give the argument `index` the value `value`, in each type that it is read in.
    pub fn bound(self, index: u32, value: &Expr) -> TokenStream {
        let binding = |(_, how): (u32, Use)| {
            let Use::Number(int) = how else { return None };
            let (variable, value) = (how.variable(index), value.clone().cast(int).bare);
            Some(quote!(let #variable = #value;))
        };
        self.args().filter(|(each, _)| *each == index).filter_map(binding).collect()
    }

    /// The variables, as the arguments of a call. Each is followed by a comma.
    pub fn passed(self) -> TokenStream {
        let (variables, context) = (self.args().map(|(index, how)| how.variable(index)), self.context_argument());
        quote!(#(#variables,)* #context)
    }

    fn context_argument(self) -> Option<TokenStream> {
        self.context.then(|| quote!(context,))
    }
}

impl std::ops::BitOr for Needs {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { args: self.args | other.args, context: self.context | other.context }
    }
}

impl std::ops::BitOrAssign for Needs {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

/// What has been worked out so far.
#[derive(Default)]
pub struct Known {
    terms: FxHashMap<TermId, Needs>,
    texts: FxHashMap<TextId, Needs>,
    pub weights: FxHashMap<TermId, u32>,
}

impl Generator<'_> {
    pub fn needs(&mut self, term: TermId) -> Needs {
        if !self.terms.facts(term).reads.any(Reads::ARGS) {
            return Needs { args: 0, context: self.terms.facts(term).reads.any(Reads::CONTEXT) };
        }
        if let Some(&needs) = self.known.terms.get(&term) {
            return needs;
        }
        let own = match self.terms[term] {
            Term::Arg(index, range) => Needs::arg(index, Use::Number(Int::computing(range))),
            Term::Code(_) | Term::Entry(..) => Needs::CONTEXT,
            _ => Needs::default(),
        };
        let needs = own | self.needs_of_all(self.terms.operands(term));
        self.known.terms.insert(term, needs);
        needs
    }

    pub fn needs_of_all(&mut self, terms: impl IntoIterator<Item = TermId>) -> Needs {
        terms.into_iter().fold(Needs::default(), |needs, term| needs | self.needs(term))
    }

    /// For a term whose value is a string.
    pub fn symbol_needs(&mut self, term: TermId) -> Needs {
        match self.terms[term].clone() {
            Term::Arg(index, _) => Needs::arg(index, Use::Symbol),
            Term::Pick(row, cells) => {
                cells.iter().fold(self.needs(row), |needs, &cell| needs | self.symbol_needs(cell))
            }
            Term::Or(a, b) => self.symbol_needs(a) | self.symbol_needs(b),
            Term::Fit(inner, _) => self.symbol_needs(inner),
            _ => Needs::default(),
        }
    }

    /// For a call with `args` of something that needs `callee`.
    pub fn call_needs(&mut self, callee: Needs, args: &[TermId]) -> Needs {
        let mut needs = Needs { args: 0, ..callee };
        for (index, how) in callee.args() {
            let Some(&arg) = args.get(index as usize) else { continue };
            needs |= if how == Use::Symbol { self.symbol_needs(arg) } else { self.needs(arg) };
        }
        needs
    }

    pub fn text_needs(&mut self, text: TextId) -> Needs {
        if let Some(&needs) = self.known.texts.get(&text) {
            return needs;
        }
        let needs = match self.terms[text].clone() {
            Text::Default(..) | Text::Warn(..) => Needs::default(),
            Text::Symbol(symbol) => self.symbol_needs(symbol),
            Text::Call(body, args) => {
                let callee = self.text_needs(body);
                self.call_needs(callee, &args)
            }
            other => {
                let (terms, texts) = other.parts();
                texts.into_iter().fold(self.needs_of_all(terms), |needs, part| needs | self.text_needs(part))
            }
        };
        self.known.texts.insert(text, needs);
        needs
    }

    /// The parameters of a private function. Each is followed by a comma.
    pub fn declared(&self, needs: Needs) -> TokenStream {
        let parameters = needs.args().map(|(index, how)| match (how.variable(index), how) {
            (variable, Use::Number(int)) => quote!(#variable: #int),
            (variable, Use::Symbol) => quote!(#variable: usize),
        });
        let context = &self.names.context;
        let context = needs.context.then(|| quote!(context: &#context<'_>,));
        quote!(#(#parameters,)* #context)
    }

    /// The arguments of a call with `args` of something that needs `callee`. If one is `none`, it returns `None`.
    pub fn arguments(&mut self, callee: Needs, args: &[TermId]) -> TokenStream {
        let values = callee.args().map(|(index, how)| match (args.get(index as usize), how) {
            (Some(&arg), Use::Number(int)) => self.value_as(arg, int).bare,
            (Some(&arg), Use::Symbol) => self.symbol(arg),
            (None, _) => quote!(0),
        });
        let context = callee.context_argument();
        quote!(#(#values,)* #context)
    }

    /// `args`, with 0 in the place of `none`.
    pub fn or_zero(&mut self, args: &[TermId]) -> Vec<TermId> {
        crate::lower::stream::or_zero(&mut self.terms, args)
    }

    /// Whether [`Self::arguments`] can return `None`.
    pub fn call_is_fallible(&self, callee: Needs, args: &[TermId]) -> bool {
        callee.args().any(|(index, _)| args.get(index as usize).is_some_and(|&arg| self.terms.facts(arg).fallible))
    }
}
