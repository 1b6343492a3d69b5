//! The instructions of bundles, whatever their formats, with their text and mnemonic.

use proc_macro2::TokenStream;
use quote::quote;

use super::Generator;
use super::format::Methods;
use super::int::{Int, count};
use super::tree::switch;
use crate::lower::stream::Mnemonic;
use crate::model::{FormatId, Kind, Line, Role, UnitId};
use crate::term::{SELF_ARG, TermId, TextId};

impl<'a> Generator<'a> {
    /// The instruction lines of all bundles. An `Op` holds an index into these.
    pub fn op_lines(&self) -> Vec<&'a Line> {
        self.bundles().flat_map(|(_, unit)| &unit.lines).filter(|line| line.role == Role::Op).collect()
    }

    pub fn add_instructions(&self, id: UnitId, methods: &mut Methods) {
        let (unit, all) = (&self.model[id], self.op_lines());
        let mut places = Vec::new();
        for (slot, &store) in unit.stores.iter().enumerate() {
            for index in 0..self.terms[store].count as usize {
                let lines = (0..all.len()).filter(|&line| all[line].store == store);
                places.extend(
                    lines
                        .map(|line| [line, slot, index].map(count))
                        .map(|[line, slot, index]| quote!((#line, #slot, #index))),
                );
            }
        }
        let (context, op) = (&self.names.context, &self.names.op);
        methods.items.push(quote! {
            const __OPS: &'static [(u16, u8, u8)] = &[#(#places),*];
            #[inline]
            const fn __next_op<'a>(&'a self, outer: &#context<'a>, next: &mut usize) -> ::core::option::Option<#op<'a>> {
                while *next < Self::__OPS.len() {
                    let (line, slot, index) = Self::__OPS[*next];
                    *next += 1;
                    if (index as usize) < self.__len(slot as usize) {
                        return Some(#op { context: self.context_in(outer, index), line });
                    }
                }
                None
            }
            /// Its instructions, in the order of a listing. `context` has its address, and the code and pools.
            #[inline]
            pub fn instructions<'a>(&'a self, context: &#context<'a>) -> impl ::core::iter::Iterator<Item = #op<'a>> + use<'a> {
                let (outer, mut next) = (*context, 0);
                ::core::iter::from_fn(move || self.__next_op(&outer, &mut next))
            }
        });
    }

    /// The type `Op`, if there are bundles.
    pub fn bundle_instruction(&mut self) -> TokenStream {
        if self.bundles().next().is_none() {
            return quote!();
        }
        let (lines, mut bits, mut texts, mut mnemonics) = (self.op_lines(), Vec::new(), Vec::new(), Vec::new());
        for line in &lines {
            let own = self.or_zero(&[line.word.bits()])[0];
            bits.push(self.value_as(own, Int::U128).bare);
            let printer = line.text.map(|text| self.printer(text, &quote!(), [&line.before, &line.after]));
            texts.push(printer.map_or(quote!(None), |printer| quote!((#printer)(_out))));
            mnemonics.push(self.mnemonic(line));
        }
        let by_line = |arms: Vec<TokenStream>, empty: TokenStream| {
            let arms: Vec<_> = arms.into_iter().enumerate().map(|(line, code)| (code, vec![line])).collect();
            if arms.is_empty() { empty } else { switch(&quote!(self.line), arms) }
        };
        let (bits, text, mnemonic) =
            (by_line(bits, quote!(0)), by_line(texts, quote!(None)), by_line(mnemonics, quote!(None)));
        let (names, widths) =
            (lines.iter().map(|line| &line.name), lines.iter().map(|line| count(line.bits.width() as usize)));
        let (name, context, option) = (&self.names.op, &self.names.context, &self.names.option);
        let display = self.formatter(
            &quote!(#name<'_>),
            &quote!(Display),
            &quote!(::core::fmt::Display::fmt(&self.display(), _out)),
        );
        let debug = self.formatter(
            &quote!(#name<'_>),
            &quote!(Debug),
            &quote! {
                __rt::debug(_out, self.slot(), self.bits(), &[("index", &self.index())])
            },
        );
        quote! {
            /// An instruction in a bundle, of whatever format.
            #[derive(Clone, Copy)]
            pub struct #name<'a> { context: #context<'a>, line: u16 }
            impl<'a> #name<'a> {
                const __LINES: &'static [(&'static str, u8)] = &[#((#names, #widths)),*];
                /// The name of the slot or field that holds it.
                #[inline] #[must_use]
                pub const fn slot(&self) -> &'static str { Self::__LINES[self.line as usize].0 }
                /// The entry of the slot, or 0 if that is no array.
                #[inline] #[must_use]
                pub const fn index(&self) -> usize { self.context.place.index as usize }
                /// What its text and values read.
                #[inline] #[must_use]
                pub const fn context(&self) -> &#context<'a> { &self.context }
                /// Its bits.
                #[inline] #[must_use]
                pub const fn bits(&self) -> u128 { let context = &self.context; #bits }
                /// Its mnemonic, unless its opcode has no name.
                #[inline] #[must_use]
                pub fn mnemonic(&self) -> #option<__rt::Mnemonic> { let context = &self.context; #mnemonic }
                /// Its line in a listing, without the annotations that only the assembler needs.
                #[inline] #[must_use]
                pub fn display(&self) -> impl __rt::Text + '_ {
                    let context = &self.context;
                    __rt::text(self.bits(), Self::__LINES[self.line as usize].1, move |_out: &mut __plan::Line| #text)
                }
            }
            #display #debug
        }
    }

    /// The mnemonic of the instruction at `line`, in an `Option`.
    fn mnemonic(&mut self, line: &Line) -> TokenStream {
        let args = self.or_zero(&line.word.args);
        match Mnemonic::of(&mut self.terms, self.model, line.word.format, args) {
            Some(Mnemonic::Row(format, args)) => self.row_mnemonic(format, &args),
            Some(Mnemonic::Printed { text, args, first_word }) => self.printed_mnemonic(text, &args, first_word),
            None => quote!(None),
        }
    }

    fn row_mnemonic(&mut self, id: FormatId, args: &[TermId]) -> TokenStream {
        let (path, Some(row)) = (&self.names[id].path, self.model[id].row) else { return quote!(None) };
        let found = if self.model[id].kind == Kind::Opcodes {
            let (needs, word) = (self.decode_needs(id), self.value_as(args[SELF_ARG as usize], self.word_of(id)).bare);
            let arguments = self.arguments(needs, args);
            quote!(#path::__decode(#word, #arguments).ok())
        } else {
            let needs = self.needs(row);
            let arguments = self.arguments(needs, args);
            quote!(#path::__kind(#arguments))
        };
        quote!(__rt::mnemonic(#found?.mnemonic()))
    }

    fn printed_mnemonic(&mut self, text: TextId, args: &[TermId], first_word: bool) -> TokenStream {
        let call = self.terms.call(self.plans.printing(text), args);
        let printer = self.printer(call, &quote!(), ["", ""]);
        quote!(__rt::printed_mnemonic(#first_word, #printer))
    }
}
