//! The public types of values, and how a public method gets at what its terms read.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::Generator;
use super::int::{Expr, Int, count, decimal, hex};
use super::needs::{Needs, Use};
use crate::bits::{Range, ones};
use crate::lower::stream::{own_size, reads_end};
use crate::model::{FormatId, Kind, Typed, Value};
use crate::term::{FIRST_PARAMETER, Reads, SELF_ARG, TermId};

/// The public type of a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Bool,
    Int(Int),
    /// A wrapper of bits.
    Word(FormatId),
    /// An opcode table. What is read is a `Result`.
    Opcodes(FormatId),
    /// A format without a width, which holds its arguments.
    Record(FormatId),
}

impl Type {
    pub fn of_range(range: Range) -> Self {
        if range == Range::new(0, 1) { Self::Bool } else { Self::Int(Int::narrowest(range)) }
    }
}

/// The parameters of a public method, and the statements that make them what terms read.
#[derive(Default)]
pub struct Inputs {
    /// All but the context. Each is followed by a comma.
    pub values: TokenStream,
    /// For each parameter whose type holds more than it takes: whether it is out of range, and the error.
    pub checks: Vec<(TokenStream, TokenStream)>,
    pub bindings: TokenStream,
    pub has_context: bool,
}

impl Inputs {
    pub fn is_empty(&self) -> bool {
        self.values.is_empty() && !self.has_context
    }

    /// All of the parameters.
    pub fn declared(&self, generator: &Generator) -> TokenStream {
        let (values, context) = (&self.values, self.has_context.then_some(&generator.names.context).into_iter());
        quote!(#values #(context: &#context<'_>,)*)
    }

    /// The checks and the bindings. `fail` makes an error what the method returns.
    pub fn prelude(&self, fail: impl Fn(&TokenStream) -> TokenStream) -> TokenStream {
        let (tests, results) =
            (self.checks.iter().map(|check| &check.0), self.checks.iter().map(|check| fail(&check.1)));
        let bindings = &self.bindings;
        quote!(#(if #tests { return #results; })* #bindings)
    }
}

/// The error for a value outside `range`.
pub fn out_of_range(field: &str, range: Range, step: i128) -> TokenStream {
    let [low, high, step] = [range.low, range.high, step].map(decimal);
    quote!(__rt::EncodeError::OutOfRange { field: #field, low: #low, high: #high, step: #step })
}

/// A value on its way out of a method.
pub struct Output {
    pub ty: TokenStream,
    /// It may return `None`.
    pub code: TokenStream,
    pub needs: Needs,
    pub is_fallible: bool,
}

impl<'a> Generator<'a> {
    /// Nothing for a text.
    pub fn type_of(&self, typed: &Typed) -> Option<Type> {
        let number = Type::of_range(self.terms.facts(typed.term()?).range);
        let Some(word) = typed.word() else { return Some(number) };
        Some(match (self.model[word.format].kind, self.model[word.format].width) {
            (Kind::Opcodes, _) => Type::Opcodes(word.format),
            (Kind::Format, 0) => Type::Record(word.format),
            (Kind::Format | Kind::Enum | Kind::Row(_), _) => Type::Word(word.format),
            _ => number,
        })
    }

    pub fn type_name(&self, ty: Type) -> TokenStream {
        match ty {
            Type::Bool => quote!(bool),
            Type::Int(int) => quote!(#int),
            Type::Word(format) | Type::Opcodes(format) | Type::Record(format) => self.names[format].path.clone(),
        }
    }

    pub fn word_of(&self, format: FormatId) -> Int {
        Int::word(self.model[format].width)
    }

    /// The number in `variable`, which has the type `ty`, and the values that it can have.
    pub fn number_in(&self, variable: &impl quote::ToTokens, ty: Type) -> (Expr, Range) {
        let bits = |code, format| (Expr::atom(code, self.word_of(format)), Range::unsigned(self.model[format].width));
        match ty {
            Type::Bool => (Expr::compound(quote!(#variable as u8), Int::word(8)), Range::new(0, 1)),
            Type::Int(int) => (Expr::atom(variable, int), int.range()),
            Type::Word(format) => bits(quote!(#variable.bits), format),
            Type::Opcodes(format) => bits(quote!(#variable.encode()), format),
            Type::Record(_) => (Int::I64.literal(0), Range::new(0, 0)),
        }
    }

    /// The parameters that a record holds: each with its field, its argument's index and its term.
    pub fn held(&self, record: FormatId) -> Vec<(Ident, u32, TermId, &'a Value)> {
        let parameters = self.model[record].parameters.iter().zip(FIRST_PARAMETER..);
        let held =
            |(value, index): (&'a Value, u32)| Some((format_ident!("arg{index}"), index, value.value.term()?, value));
        parameters.filter_map(held).collect()
    }

    /// The value `typed`, as its public type. `bits` replaces its own number.
    pub fn output(&mut self, typed: &Typed, bits: Option<Expr>) -> Option<Output> {
        let (ty, term) = (self.type_of(typed)?, typed.term()?);
        let (mut needs, mut is_fallible) = (Needs::default(), false);
        let value = bits.unwrap_or_else(|| {
            (needs, is_fallible) = (self.needs(term), self.is_fallible(term));
            self.value(term)
        });
        let (mut name, args) = (self.type_name(ty), typed.word().map_or(&[][..], |word| &word.args));
        let code = match ty {
            Type::Bool => quote!(#value != 0),
            Type::Int(int) => value.cast(int).bare,
            Type::Word(format) => {
                let bits = value.cast(self.word_of(format)).bare;
                quote!(#name { bits: #bits })
            }
            Type::Opcodes(table) => {
                let (callee, word) = (self.decode_needs(table), self.word_of(table));
                needs |= self.call_needs(callee, args);
                is_fallible |= self.call_is_fallible(callee, args);
                let (bits, arguments, result) =
                    (value.cast(word).bare, self.arguments(callee, args), &self.names.result);
                let code = quote!(#name::__decode(#bits, #arguments));
                name = quote!(#result<#name, __rt::Unknown<#word>>);
                code
            }
            Type::Record(record) => {
                let fields = self.held(record).into_iter().map(|(field, index, parameter, _)| {
                    let arg = args[index as usize];
                    needs |= self.needs(arg);
                    is_fallible |= self.is_fallible(arg);
                    let arg = self.value_as(arg, self.int_of(parameter)).bare;
                    quote!(#field: #arg)
                });
                quote!({ let _ = #value; #name { #(#fields),* } })
            }
        };
        Some(Output { ty: name, code, needs, is_fallible })
    }

    /// What a method of `format` takes in order to meet `needs`. `own` is the format's bits. Nothing if that
    /// takes a string, which only the description can pass.
    pub fn inputs(&mut self, id: FormatId, needs: Needs, own: &Expr) -> Option<Inputs> {
        let varying = (needs.context && reads_end(self.model)).then(|| self.size_of(id, own)).flatten();
        let size = varying.or_else(|| needs.context.then(|| self.fixed_size(id)).flatten());
        self.inputs_of_size(id, needs, own, size)
    }

    /// As [`Self::inputs`], for a method that makes a word of the format `made`, and so cannot read its size from it.
    pub fn maker_inputs(&mut self, id: FormatId, needs: Needs, own: &Expr, made: FormatId) -> Option<Inputs> {
        self.inputs_of_size(id, needs, own, needs.context.then(|| self.fixed_size(made)).flatten())
    }

    fn inputs_of_size(&mut self, id: FormatId, needs: Needs, own: &Expr, size: Option<TokenStream>) -> Option<Inputs> {
        let (format, mut inputs, mut last) = (&self.model[id], Inputs::default(), None::<(u32, Expr)>);
        let is_record = format.kind == Kind::Format && format.width == 0;
        for (index, how) in needs.args() {
            let variable = how.variable(index);
            let value = match (how, index.checked_sub(FIRST_PARAMETER)) {
                (Use::Number(int), _) if index == SELF_ARG => own.clone().cast(int).bare,
                (Use::Number(int), Some(at)) => {
                    let parameter = format.parameters.get(at as usize)?;
                    let (name, field) = (&self.names[id].members[&parameter.about.name], format_ident!("arg{index}"));
                    if is_record {
                        parameter.value.term().map(|_| quote!(self.#field as #int))?
                    } else {
                        if last.as_ref().is_none_or(|(declared, _)| *declared != index) {
                            last = Some((index, self.add_parameter(name, parameter, &mut inputs)?));
                        }
                        last.clone()?.1.cast(int).bare
                    }
                }
                // A word of the stream has its strings from `code`.
                (Use::Symbol, _) => {
                    let unit = self.model.units.iter().find(|unit| unit.format == id && !unit.is_bundle)?;
                    let arg = *unit.lines.first()?.word.args.get(index as usize)?;
                    self.terms.as_const(arg)?;
                    self.symbol(arg)
                }
                _ => return None,
            };
            inputs.bindings.extend(quote!(let #variable = #value;));
        }
        if needs.context {
            inputs.bindings.extend(size.map(|size| quote!(let context = &context.__sized(#size);)));
            inputs.has_context = true;
        }
        Some(inputs)
    }

    /// Declares `parameter` as `name`, and gives its number.
    pub fn add_parameter(&self, name: &Ident, parameter: &Value, inputs: &mut Inputs) -> Option<Expr> {
        let (ty, range) = (self.type_of(&parameter.value)?, self.terms.facts(parameter.value.term()?).range);
        let ((number, known), ty) = (self.number_in(name, ty), self.type_name(ty));
        inputs.values.extend(quote!(#name: #ty,));
        inputs
            .checks
            .extend(number.outside(range, known).map(|test| (test, out_of_range(&parameter.about.name, range, 1))));
        Some(number)
    }

    /// What a method of a bundle takes in order to read `reads`: the index, and the context around the bundle.
    pub fn bundle_inputs(&self, reads: Reads, index: Option<TokenStream>) -> Inputs {
        let mut inputs = Inputs::default();
        let index = index.unwrap_or_else(|| {
            let is_read = reads.any(Reads::INDEX);
            inputs.values.extend(is_read.then(|| quote!(index: u8,)));
            if is_read { quote!(index) } else { quote!(0) }
        });
        inputs.has_context = reads.any(Reads::ADDRESS | Reads::CODE | Reads::POOL);
        if inputs.has_context {
            inputs.bindings = quote!(let context = &self.context_in(context, #index););
        } else if reads.any(Reads::CONTEXT) {
            inputs.bindings = quote!(let context = &self.context(#index););
        }
        inputs
    }

    /// A method that gives `output`.
    pub fn accessor(&self, name: &Ident, receiver: &TokenStream, inputs: &Inputs, output: &Output) -> TokenStream {
        let (Output { ty, code, .. }, declared, option) = (output, inputs.declared(self), &self.names.option);
        let prelude = inputs.prelude(|_| quote!(None));
        let rest = if output.is_fallible || !inputs.checks.is_empty() {
            quote!(#option<#ty> { #prelude Some(#code) })
        } else {
            quote!(#ty { #prelude #code })
        };
        quote!(#[inline] #[must_use] pub const fn #name(#receiver, #declared) -> #rest)
    }

    /// Whether `word`, of the type that holds `format`, has bits beyond it; nothing if it cannot.
    pub fn too_wide(&self, format: FormatId, word: &TokenStream) -> Option<TokenStream> {
        let width = self.model[format].width;
        let most = hex(ones(width));
        (width < self.word_of(format).width).then(|| quote!(#word > #most))
    }

    /// Where `end` depends on which word is read, its size.
    fn fixed_size(&self, id: FormatId) -> Option<TokenStream> {
        let size = count(own_size(self.model, id)?);
        Some(quote!(#size))
    }
}
