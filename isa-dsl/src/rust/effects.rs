//! Prints effect plans as private types that implement the runtime's `Effects`.
//!
//! Each instruction format gets a type that holds a row and what the plans read. It shows a visitor the operands of
//! that row, by way of one function for each distinct operand. Those functions are generic, so a program that does not
//! ask for operands has no machine code for them.

use std::fmt::Debug;

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use rustc_hash::FxHashMap;

use super::int::{Int, count};
use super::needs::{Needs, Use};
use super::tree::{groups, switch};
use super::{Function, Generator};
use crate::lower::effects::{EffectPlan, OperandPlan};
use crate::model::{Flow, FormatId, Kind, OperandRole};
use crate::term::{SELF_ARG, Support, TermId, TextId};

/// A description with more plans than this has too many to force into each caller.
const INLINED_PLANS: usize = 32;

/// The function of each operand that has been written. Operands that differ only in their text share one.
pub type OperandFunctions = FxHashMap<OperandPlan, Ident>;

/// Picks the terms of a plan that one question depends on.
pub type PlanTerms = fn(&EffectPlan) -> Vec<TermId>;

fn operand_terms(operand: &OperandPlan) -> impl Iterator<Item = TermId> {
    let runs = operand.runs.iter().flat_map(|(_, run)| [run.first, run.count, run.lanes]);
    runs.chain([operand.role]).chain(operand.value)
}

/// The name of the private type of an instruction format.
pub fn effects_name(id: FormatId) -> Ident {
    format_ident!("Effects{}", id.0)
}

impl<'a> Generator<'a> {
    /// The plan of each row of `id`, and its index in the table. The rows that have a variant come first, so that the
    /// place of a variant in its enum is its place here.
    fn plan_rows(&self, id: FormatId) -> Vec<(usize, &'a EffectPlan)> {
        let (effects, variants) = (self.effects, &self.model[id].variants);
        let mut rows: Vec<_> = effects.rows(id).iter().map(|&plan| &effects.plans[plan]).enumerate().collect();
        if self.model[id].kind == Kind::Opcodes {
            rows.sort_by_key(|&(index, _)| !variants[index].is_named());
        }
        rows
    }

    fn operand_plans(&self, id: FormatId) -> impl Iterator<Item = &'a OperandPlan> + use<'a> {
        self.plan_rows(id).into_iter().flat_map(|(_, plan)| &plan.operands)
    }

    fn operand_texts(&self, id: FormatId) -> Vec<TextId> {
        let mut texts: Vec<TextId> = self.operand_plans(id).filter_map(|operand| operand.text).collect();
        texts.sort_unstable();
        texts.dedup();
        texts
    }

    /// What the terms that `terms` picks from each plan of `id` need.
    pub fn plan_needs(&mut self, id: FormatId, terms: PlanTerms) -> Needs {
        self.needs_of_all(self.plan_rows(id).into_iter().flat_map(|(_, plan)| terms(plan)))
    }

    /// Whether any of the terms that `terms` picks from a plan of `id` reads the opcode of its row.
    pub fn reads_opcode(&self, id: FormatId, terms: PlanTerms) -> bool {
        let rows = self.plan_rows(id);
        groups(rows.iter().map(|&(_, plan)| plan)).into_iter().any(|(plan, sharing)| {
            let mut support = Support::default();
            terms(plan).into_iter().for_each(|term| support.add_term(&self.terms, term, u128::MAX));
            let mut cubes = sharing.iter().flat_map(|&row| &self.model[id].variants[rows[row].0].cubes);
            cubes.any(|cube| cube.mask & support.mask(SELF_ARG) != 0)
        })
    }

    /// What the private type of `id` holds besides its row.
    pub fn effects_needs(&mut self, id: FormatId) -> Needs {
        let terms =
            self.plan_needs(id, |plan| plan.operands.iter().flat_map(operand_terms).chain([plan.flow]).collect());
        self.operand_texts(id).into_iter().fold(terms, |needs, text| needs | self.printer_needs(text))
    }

    /// The most registers that an instruction of any of `formats` reads, or writes.
    pub fn most_registers(&self, formats: impl IntoIterator<Item = FormatId>) -> usize {
        let of_plan = |(_, plan): (usize, &EffectPlan)| {
            [OperandRole::reads, OperandRole::writes]
                .map(|wanted| plan.runs(wanted).map(|run| self.terms.facts(run.count).range.high as usize).sum())
        };
        formats.into_iter().flat_map(|id| self.plan_rows(id)).flat_map(of_plan).max().unwrap_or(0)
    }

    /// A value of the private type of `id`. `row` is a place in [`Self::plan_rows`], or any other number for a word
    /// that does not decode, and `arguments` meet [`Self::effects_needs`].
    pub fn effects_value(&mut self, id: FormatId, row: &TokenStream, arguments: &TokenStream) -> TokenStream {
        self.request(Function::Effects(id));
        let name = effects_name(id);
        quote!(__plan::#name::new(#row, #arguments))
    }

    /// The `row` for [`Self::effects_value`], of a word with `args`.
    pub fn effects_row(&mut self, id: FormatId, args: &[TermId]) -> TokenStream {
        let Some(row) = self.model[id].row.filter(|_| self.model[id].kind == Kind::Opcodes) else {
            let Some(needs) = self.refusal_needs(id) else { return quote!(0) };
            let arguments = self.arguments(needs, args);
            let refusal = self.refusal(id, &arguments);
            return quote!(#refusal.is_some() as usize);
        };
        let mut places: Vec<(usize, usize)> = self.plan_rows(id).iter().map(|row| row.0).zip(0..).collect();
        let is_in_order = places.is_sorted();
        places.sort_unstable();
        let places = places.iter().map(|&(_, place)| count(place));
        let place = if is_in_order {
            quote!(_row as usize)
        } else {
            quote!({ const PLACES: &[u32] = &[#(#places),*]; PLACES[_row as usize] as usize })
        };
        let needs = self.needs(row);
        let (variables, arguments, row) = (needs.passed(), self.arguments(needs, args), self.option(row));
        quote!({ let (#variables) = (#arguments); match #row { Some(_row) => #place, None => usize::MAX } })
    }

    /// An implementation of `Effects` for `ty`, which has the lifetime `'a`. `visit` may use `_visitor`, and `print`
    /// `_text` and `_out`.
    pub fn effects_impl(&self, ty: &TokenStream, most: usize, visit: &TokenStream, print: &TokenStream) -> TokenStream {
        let (most, inline) = (count(most), self.effects_inline());
        quote! {
            impl<'a> __rt::Effects for #ty {
                type __Buffer<__T: ::core::marker::Copy> = [__T; #most];
                const __FILES: &'static __rt::RegisterFiles = &__plan::REGISTERS;
                #inline
                fn __visit<__V: __rt::Visitor>(&self, _visitor: &mut __V) { #visit }
                #[inline]
                fn __print(&self, _text: u32, _out: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result { #print }
            }
        }
    }

    pub fn effects_inline(&self) -> TokenStream {
        if self.effects.plans.len() <= INLINED_PLANS { quote!(#[inline(always)]) } else { quote!(#[inline]) }
    }

    /// The private type of the instruction format `id`.
    pub fn effects_type(&mut self, id: FormatId) -> TokenStream {
        let (name, needs, context) = (effects_name(id), self.effects_needs(id), &self.names.context);
        let variables: Vec<Ident> = needs.args().map(|(index, how)| how.variable(index)).collect();
        let types = needs.args().map(|(_, how)| if let Use::Number(int) = how { quote!(#int) } else { quote!(usize) });
        let (parameters, unpack) =
            (self.declared(needs.without_context()), quote!(let Self { _row, #(#variables,)* ref context } = *self;));
        let (held, parameter, value) = match needs.context {
            true => (quote!(#context<'a>), quote!(context: &#context<'a>), quote!(*context)),
            false => (quote!(::core::marker::PhantomData<&'a ()>), quote!(), quote!(::core::marker::PhantomData)),
        };

        let plans = groups(self.plan_rows(id).into_iter().map(|(_, plan)| plan));
        let (patterns, arms): (Vec<_>, Vec<_>) =
            plans.into_iter().map(|(plan, rows)| (super::int::one_of(&rows), self.plan_statements(plan))).unzip();
        let visit = quote!(#unpack match _row { #(#patterns => { #arms })* _ => {} });

        let texts = self.operand_texts(id).into_iter().map(|text| (self.line_statements(text), vec![text.index()]));
        let texts = switch(&quote!(_text), texts.map(|(code, ids)| (quote!({ #code }), ids)).collect());
        let print = quote!(#unpack __rt::print_operand(_out, |_out: &mut Line| { #texts Some(()) }));

        let effects = self.effects_impl(&quote!(#name<'a>), self.most_registers([id]), &visit, &print);
        quote! {
            #[derive(Clone, Copy)]
            pub struct #name<'a> { _row: usize, #(#variables: #types,)* context: #held }
            impl<'a> #name<'a> {
                #[inline(always)]
                pub const fn new(_row: usize, #parameters #parameter) -> Self { Self { _row, #(#variables,)* context: #value } }
            }
            #effects
        }
    }

    fn plan_statements(&mut self, plan: &EffectPlan) -> TokenStream {
        let mut statements = TokenStream::new();
        for operand in &plan.operands {
            let (function, needs) = (self.operand_function(operand), self.needs_of_all(operand_terms(operand)));
            let text = operand.text.map(|text| count(text.index())).map_or(quote!(None), |text| quote!(Some(#text)));
            let arguments = needs.passed();
            statements.extend(quote!(#function(_visitor, #text, #arguments);));
        }
        statements.extend(self.flow_statement(plan.flow));
        statements
    }

    /// Tells `_visitor` of the flow that `term` gives.
    pub fn flow_statement(&mut self, term: TermId) -> Option<TokenStream> {
        (self.terms.as_const(term) != Some(Flow::Next as i128)).then(|| {
            let flow = self.variant_of(term, &quote!(__rt::Flow), &Flow::ALL);
            quote!(if __V::FLOW { if let Some(_flow) = #flow { _visitor.flow(_flow); } })
        })
    }

    /// The one of `all`, the variants of `ty`, that `term` gives the index of, in an `Option`.
    fn variant_of(&mut self, term: TermId, ty: &TokenStream, all: &[impl Debug]) -> TokenStream {
        let Some(index) = self.terms.as_const(term) else {
            return self.map_or(term, &quote!(None), |index| quote!(Some(#ty::ALL[#index as usize])));
        };
        let variant = format_ident!("{}", format!("{:?}", all[index as usize]));
        quote!(Some(#ty::#variant))
    }

    /// The value of `term` as an `int`, or 0 where it is `none`.
    fn number_or_zero(&mut self, term: TermId, int: Int) -> TokenStream {
        match self.terms.as_const(term) {
            Some(_) => self.value_as(term, int).bare,
            None => self.map_or(term, &quote!(0), |value| value.cast(int).bare),
        }
    }

    fn operand_function(&mut self, operand: &OperandPlan) -> Ident {
        let key = OperandPlan { text: None, ..operand.clone() };
        if let Some(function) = self.operand_functions.get(&key) {
            return function.clone();
        }
        let function = format_ident!("operand{}", self.operand_functions.len());
        self.operand_functions.insert(key, function.clone());

        let (name, role) =
            (&operand.name, self.variant_of(operand.role, &quote!(__rt::OperandRole), &OperandRole::ALL));
        let value = operand.value.map(|term| self.map_or(term, &quote!(None), |value| quote!(Some(#value as i128))));
        let value = value.unwrap_or_else(|| quote!(None));
        let runs = operand.runs.iter().map(|(role, run)| {
            let role = format_ident!("{}", format!("{role:?}"));
            let (len, lanes) =
                (self.number_or_zero(run.count, Int::word(16)), self.number_or_zero(run.lanes, Int::word(32)));
            let tell = self.map_or(
                run.first,
                &quote!({}),
                |first| quote!(_visitor.registers(#first as u16, #len, if __V::LANES { #lanes } else { 0 })),
            );
            quote!(if _visitor.takes(__rt::OperandRole::#role) { #tell })
        });
        let runs: Vec<TokenStream> = runs.collect();
        let needs = self.needs_of_all(operand_terms(operand));
        let (parameters, inline) = (self.declared(needs), self.effects_inline());
        self.private.push(quote! {
            #inline
            fn #function<__V: __rt::Visitor>(_visitor: &mut __V, _text: Option<u32>, #parameters) {
                if _visitor.next_operand() { _visitor.operand(#name, _text, #role, #value); }
                #(#runs)*
            }
        });
        function
    }

    /// The private table of the register files.
    pub fn register_files(&self) -> TokenStream {
        let files = self.model.registers.iter().map(|file| {
            let names = &self.effects.register_names[file.first as usize..][..file.count as usize];
            let stride = names.iter().map(String::len).max().unwrap_or(0);
            let names: String = names.iter().map(|name| name.clone() + &"\n".repeat(stride - name.len())).collect();
            let (name, first, stride) = (&file.about.name, count(file.first as usize), count(stride));
            quote!(__rt::RegisterFile { name: #name, first: #first, stride: #stride, names: #names })
        });
        quote!(pub static REGISTERS: __rt::RegisterFiles = __rt::RegisterFiles(&[#(#files),*]);)
    }
}
