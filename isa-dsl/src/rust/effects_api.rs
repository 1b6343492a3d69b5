//! The public ways to the effects of an instruction: from an opcode table, from an `Op`, and from a whole program.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::Generator;
use super::effects::{PlanTerms, effects_name};
use super::format::Methods;
use super::int::{Expr, count};
use super::names::{Case, Scope};
use super::prose::{code, doc};
use super::tree::{groups, switch};
use crate::lower::effects::EffectPlan;
use crate::model::{FormatId, Kind, Line, OperandRole, Typed, Word};
use crate::term::TermId;

/// A `match` on the line of an `Op`, or `empty` where bundles have no instructions.
fn by_line(arms: Vec<(TokenStream, Vec<usize>)>, empty: TokenStream) -> TokenStream {
    if arms.is_empty() { empty } else { switch(&quote!(self.line), arms) }
}

fn read_terms(plan: &EffectPlan) -> Vec<TermId> {
    plan.runs(OperandRole::reads).flat_map(|run| [run.first, run.count]).collect()
}

fn write_terms(plan: &EffectPlan) -> Vec<TermId> {
    plan.runs(OperandRole::writes).flat_map(|run| [run.first, run.count]).collect()
}

impl Generator<'_> {
    /// Adds `effects`, `operands`, `reads`, `writes` and `flow` to an opcode table. A row or a value of one of those
    /// names keeps it, so this comes last.
    pub fn add_effects(&mut self, id: FormatId, own: &Expr, methods: &mut Methods) -> Option<()> {
        let (needs, context, inline) = (self.effects_needs(id), &self.names.context, self.effects_inline());
        let registers =
            quote!(impl ::core::iter::ExactSizeIterator<Item = __rt::Register> + ::core::clone::Clone + use<'a>);
        let operands = quote! {
            impl ::core::iter::Iterator<Item = __rt::Operand<impl __rt::Effects + use<'a>>> + ::core::clone::Clone + use<'a>
        };
        let all: [(_, Option<PlanTerms>, _, _); 5] = [
            ("effects", None, quote!(impl __rt::Effects + use<'a>), "It as code for any instruction set takes it."),
            ("operands", None, operands, "Its operands: those of the text in its order, then the implicit ones."),
            (
                "reads",
                Some(read_terms),
                registers.clone(),
                "The registers that it reads, in the order of its operands.",
            ),
            ("writes", Some(write_terms), registers, "The registers that it writes, in the order of its operands."),
            ("flow", Some(|plan| vec![plan.flow]), quote!(__rt::Flow), "How control goes on after it."),
        ];
        for (method, terms, output, summary) in all {
            let own_needs = terms.map_or(needs, |terms| self.plan_needs(id, terms));
            // `encode` mends the opcode, which is wasted where that is not read.
            let is_encoded = terms.is_none_or(|terms| self.reads_opcode(id, terms));
            let bits = if is_encoded { own.clone() } else { Expr::atom(quote!(self.__parts().1), own.int) };
            let inputs = self.inputs(id, needs, &bits)?;
            let (tests, bindings) = (inputs.checks.iter().map(|(test, _)| test), &inputs.bindings);
            let value = self.effects_value(id, &quote!(_row), &needs.passed());
            let value = quote! {
                let _row = #(if #tests { usize::MAX } else)* { self.__parts().0 };
                #bindings
                let _effects = #value;
            };
            let (name, doc, values) = (methods.names.add(method, Case::Function), doc("", summary), &inputs.values);
            let parameter = own_needs.context.then(|| quote!(context: &#context<'a>));
            let unread = (needs.context && !own_needs.context).then(|| quote!(let context = &#context::<'a>::new();));
            let (must_use, call) =
                (matches!(method, "effects" | "flow").then(|| quote!(#[must_use])), format_ident!("{method}"));
            let result = if method == "effects" { quote!(_effects) } else { quote!(__rt::Effects::#call(_effects)) };
            methods.items.push(quote! {
                #doc #inline #must_use
                pub fn #name<'a>(self, #values #parameter) -> #output { #unread #value #result }
            });
        }
        Some(())
    }

    /// `Effects` for `Op`, and its typed instruction.
    pub fn op_effects(&mut self) -> TokenStream {
        if self.bundles().next().is_none() {
            return quote!();
        }
        let (lines, mut visits, mut prints) = (self.op_lines(), Vec::new(), Vec::new());
        for (index, line) in lines.iter().enumerate() {
            let (id, args) = (line.word.format, self.or_zero(&line.word.args));
            let (needs, row) = (self.effects_needs(id), self.effects_row(id, &args));
            let arguments = self.arguments(needs, &args);
            let flow = self.effects.bundle_flow(line).and_then(|term| self.flow_statement(term));
            // A text is found by its number alone.
            let [found, any] = [row, quote!(0)].map(|row| self.effects_value(id, &row, &arguments));
            visits.push((quote!({ __rt::Effects::__visit(&#found, _visitor); #flow }), vec![index]));
            prints.push((quote!(__rt::Effects::__print(&#any, _text, _out)), vec![index]));
        }
        let (visit, print) = (switch(&quote!(self.line), visits), by_line(prints, quote!(Ok(()))));
        let (op, most) = (&self.names.op, self.most_registers(lines.iter().map(|line| line.word.format)));
        let [visit, print] = [visit, print].map(|code| quote!(let context = &self.context; #code));
        let (effects, typed) =
            (self.effects_impl(&quote!(#op<'a>), most, &visit, &print), self.typed_instruction(&lines));
        quote!(#effects #typed)
    }

    /// The enum of the formats of `lines`, and the method of `Op` that gives it.
    fn typed_instruction(&mut self, lines: &[&Line]) -> TokenStream {
        let (name, op, option) = (&self.names.any_instruction, &self.names.op, &self.names.option);
        let (mut variants, mut arms, mut scope) = (Vec::new(), Vec::new(), Scope::default());
        for (id, sharing) in groups(lines.iter().map(|line| line.word.format)) {
            let (format, path) = (&self.model[id], &self.names[id].path);
            let (variant, doc) = (scope.add(&format.about.name, Case::Type), doc("", &code(&format.about.name)));
            variants.push(quote!(#doc #variant(#path)));
            for line in sharing {
                let word = Word { format: id, args: self.or_zero(&lines[line].word.args) };
                let Some(value) = self.output(&Typed::Word(word), None).map(|output| output.code) else { continue };
                let typed = match format.kind {
                    Kind::Opcodes => quote!(match #value { Ok(_v) => Some(#name::#variant(_v)), Err(_) => None }),
                    _ => quote!(Some(#name::#variant(#value))),
                };
                arms.push((typed, vec![line]));
            }
        }
        let typed = by_line(arms, quote!(None));
        quote! {
            /// An instruction of a bundle, in the type of its slot.
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
            #[non_exhaustive]
            pub enum #name { #(#variants,)* }
            impl #op<'_> {
                /// It in the type of its slot, unless that is an opcode table without a variant for it.
                #[inline] #[must_use]
                pub const fn instruction(&self) -> #option<#name> { let context = &self.context; #typed }
            }
        }
    }

    /// `Decoder` for `Context`, if there is a `code` line.
    pub fn decoder(&mut self) -> TokenStream {
        let (model, names) = (self.model, self.names);
        if model.code.is_empty() {
            return quote!();
        }
        let (context, code, op, result) = (&names.context, &names.code, &names.op, &names.result);
        let (mut variants, mut types, mut arms) = (Vec::new(), Vec::new(), Vec::new());
        let mut formats: Vec<FormatId> = self.op_lines().iter().map(|line| line.word.format).collect();
        if self.bundles().next().is_some() {
            variants.push(format_ident!("Op"));
            types.push(quote!(super::#op<'a>));
        }
        for (index, unit) in model.code.iter().map(|&unit| &model[unit]).enumerate() {
            let (id, ty) = (unit.format, &names[unit.format].name);
            let pattern = if model.code.len() == 1 { quote!(_value) } else { quote!(#code::#ty(_value)) };
            if unit.is_bundle {
                arms.push(quote!(#pattern => _value.__next_op(&_outer, &mut _next).map(__plan::AnyEffects::Op)));
                continue;
            }
            let (word, row) = match model[id].kind {
                Kind::Opcodes => (quote!(_value.encode()), quote!(_value.__parts().0)),
                _ => (quote!(_value.bits), quote!(0)),
            };
            let (needs, size) = (self.effects_needs(id), count(model[id].width as usize / 8));
            let size = self.size_of(id, &Expr::atom(quote!(_word), self.word_of(id))).unwrap_or(quote!(#size));
            let (own, arguments) = self.stream_arguments(unit, needs);
            let (value, variant, name) =
                (self.effects_value(id, &row, &arguments), format_ident!("Word{index}"), effects_name(id));
            arms.push(quote!(#pattern => {
                if ::core::mem::replace(&mut _next, 1) == 1 { return None; }
                let _word = #word;
                let context = &_outer.__sized(#size);
                #own
                Some(__plan::AnyEffects::#variant(#value))
            }));
            variants.push(variant);
            types.push(quote!(#name<'a>));
            formats.push(id);
        }
        let visit = quote!(match self { #(Self::#variants(_v) => __rt::Effects::__visit(_v, _visitor),)* });
        let print = quote!(match self { #(Self::#variants(_v) => __rt::Effects::__print(_v, _text, _out),)* });
        let effects = self.effects_impl(&quote!(AnyEffects<'a>), self.most_registers(formats), &visit, &print);
        self.private.push(quote!(#[derive(Clone, Copy)] pub enum AnyEffects<'a> { #(#variants(#types),)* } #effects));
        let (registers, iterator, clone) =
            (count(model.register_count() as usize), quote!(::core::iter::Iterator), quote!(::core::clone::Clone));
        quote! {
            impl #context<'_> {
                #[inline]
                fn __instructions<'a>(_outer: #context<'a>, _code: &'a #code) -> impl #iterator<Item = __plan::AnyEffects<'a>> + use<'a> {
                    let mut _next = 0_usize;
                    ::core::iter::from_fn(move || match _code { #(#arms,)* })
                }
            }
            impl __rt::Decoder for #context<'_> {
                type Code = #code;
                #[inline]
                fn registers() -> impl ::core::iter::ExactSizeIterator<Item = __rt::Register> + #clone {
                    __rt::registers(&__plan::REGISTERS, #registers)
                }
                #[inline]
                fn records(self) -> impl #iterator<Item = #result<__rt::Decoded<#code>, __rt::DecodeError>> + #clone { self.program() }
                #[inline]
                fn instructions<'r>(&'r self, record: &'r __rt::Decoded<#code>) -> impl #iterator<Item = impl __rt::Effects> {
                    Self::__instructions(self.at_offset(record.offset), &record.value)
                }
            }
        }
    }
}
