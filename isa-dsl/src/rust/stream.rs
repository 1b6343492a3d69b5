//! Decodes what `code` lists, from a byte slice and over a whole program.

use proc_macro2::TokenStream;
use quote::quote;

use super::Generator;
use super::int::{Expr, Int, count, hex};
use super::layout::layout_tables;
use super::needs::Needs;
use super::prose::{code, doc};
use crate::bits::Cube;
use crate::lower::stream::{has_size, mark_of_next, word_args};
use crate::model::{FormatId, Kind, Unit};
use crate::term::SELF_ARG;

impl Generator<'_> {
    pub fn stream(&mut self) -> TokenStream {
        let (model, name, context) = (self.model, &self.names.code, &self.names.context);
        let declaration = match model.code[..] {
            [] => return quote!(),
            [only] => {
                let ty = &self.names[model[only].format].path;
                quote!(#[doc = " What a program is a sequence of."] pub type #name = #ty;)
            }
            _ => self.code_enum(),
        };
        let tries: Vec<TokenStream> = (0..model.code.len()).map(|index| self.try_unit(index)).collect();
        let bundles = model.code.iter().filter(|&&unit| model[unit].is_bundle).map(|&unit| layout_tables(unit));
        let cut_off: Vec<_> =
            bundles.map(|[shapes, fixed]| quote!(__rt::is_cut_off(_rest, __plan::#shapes, __plan::#fixed))).collect();
        let (has_bundles, granule) = (!cut_off.is_empty(), count(self.granule()));
        let (length, result) = (self.stated_length().unwrap_or_else(|| quote!(None)), &self.names.result);
        let record = quote!(#result<__rt::Decoded<#name>, __rt::DecodeError>);
        quote! {
            #declaration
            impl<'a> #context<'a> {
                #[inline(always)]
                const fn __decode(&self, _rest: &[u8]) -> #record {
                    let mut _fault = ::core::option::Option::<__rt::DecodeError>::None;
                    #(#tries)*
                    match _fault { Some(_fault) => Err(_fault), None => Err(Self::__diagnose(_rest)) }
                }
                #[cold]
                const fn __diagnose(_rest: &[u8]) -> __rt::DecodeError {
                    const fn stated(_rest: &[u8]) -> ::core::option::Option<usize> { #length }
                    let _size = match stated(_rest) { Some(_size @ 1..) => _size, _ => #granule };
                    __rt::diagnose(_rest, _size, #has_bundles, false #(|| #cut_off)*)
                }
                /// Each word or bundle of its code, and each stretch that does not decode. They tile the code.
                #[inline]
                pub fn program(self) -> impl ::core::iter::Iterator<Item = #record> + ::core::clone::Clone + 'a {
                    __rt::records(self.place.code, #[inline(always)] move |offset, rest| self.at_offset(offset).__decode(rest))
                }
            }
            /// The word or bundle that starts `code`, which lies at address 0.
            #[inline(always)]
            pub const fn decode(code: &[u8]) -> #record { #context::new().with_code(code, 0).__decode(code) }
            /// Each word or bundle of `code`, which lies at address 0, and each stretch that does not decode.
            #[inline]
            pub fn program(code: &[u8]) -> impl ::core::iter::Iterator<Item = #record> + ::core::clone::Clone + '_ {
                #context::new().with_code(code, 0).program()
            }
        }
    }

    /// The word of `format` in `_bytes`.
    fn word_from_bytes(&self, format: FormatId) -> TokenStream {
        let (word, width) = (self.word_of(format), self.model[format].width);
        let spare = count((word.width - width) as usize);
        if self.model.big_endian {
            quote!(#word::from_be_bytes(__rt::window(_bytes)) >> #spare)
        } else {
            quote!(#word::from_le_bytes(__rt::window(_bytes)))
        }
    }

    /// The body of a function that gives the bytes that `length` states.
    fn stated_length(&mut self) -> Option<TokenStream> {
        let (format, bits) = self.model.length?;
        let (size, word) = (count(self.model[format].width as usize / 8), self.word_from_bytes(format));
        let (needs, context) = (self.needs(bits), &self.names.context);
        let (own, bits) =
            (needs.bound(SELF_ARG, &Expr::atom(quote!(_word), self.word_of(format))), self.value_as(bits, Int::I128));
        Some(quote! {
            let Some(_bytes) = _rest.first_chunk::<#size>() else { return None };
            let (_word, context) = (#word, &#context::new());
            #own
            let _size = #bits / 8;
            if _size < 0 || _size > usize::MAX as i128 { None } else { Some(_size as usize) }
        })
    }

    /// A call's arguments for the word `_word` of the stream, and the statements that must come first.
    pub fn stream_arguments(&mut self, unit: &Unit, callee: Needs) -> (TokenStream, TokenStream) {
        let args = word_args(&mut self.terms, self.model, unit);
        let own = self.call_needs(callee, &args).bound(SELF_ARG, &Expr::atom(quote!(_word), self.word_of(unit.format)));
        (own, self.arguments(callee, &args))
    }

    /// A statement that returns the entry `index` of `code` if it starts `_rest`.
    fn try_unit(&mut self, index: usize) -> TokenStream {
        let model = self.model;
        let (unit, next) = (&model[model.code[index]], model.code.get(index + 1));
        let (ty, code) = (&self.names[unit.format].name, &self.names.code);
        let value = if self.model.code.len() == 1 { quote!(_value) } else { quote!(#code::#ty(_value)) };
        if unit.is_bundle {
            return quote! {
                if let Some(_value) = #ty::__decode(_rest) {
                    match _value.__validate(self) {
                        Ok(()) => return Ok(__rt::decoded(#value, _value.size())),
                        Err(_why) if _fault.is_none() => _fault = Some(__rt::fault(_value.size(), __rt::Cause::Invalid(_why))),
                        Err(_) => {}
                    }
                }
            };
        }
        let mark = next.and_then(|&next| mark_of_next(model, unit, &model[next]));
        unit.sizes().rev().map(|size| self.try_word(unit, size, mark, &value)).collect()
    }

    /// A statement that returns `value` if a word of `unit` with so many `bytes`, and without `mark`, starts `_rest`.
    fn try_word(&mut self, unit: &Unit, bytes: usize, mark: Option<Cube>, value: &TokenStream) -> TokenStream {
        let (format, ty) = (&self.model[unit.format], &self.names[unit.format].name);
        let (size, word) = (count(bytes), self.word_from_bytes(unit.format));
        let mut taken = quote!(let _value = #ty { bits: _word }; return Ok(__rt::decoded(#value, #size)););
        let has_unnamed = format.variants.iter().any(|row| row.about.name.is_empty());
        if format.kind == Kind::Opcodes {
            let needs = self.decode_needs(unit.format);
            let (own, arguments) = self.stream_arguments(unit, needs);
            let unnamed = has_unnamed.then(|| quote!(return Err(__rt::fault(#size, __rt::Cause::Unknown));));
            taken = quote!(#own if let Ok(_value) = #ty::__decode(_word, #arguments) { return Ok(__rt::decoded(#value, #size)); } #unnamed);
        }
        let decoding_is_enough = format.fixed == Cube::ANY && format.conditions.is_empty() && !has_unnamed;
        if let Some(needs) = self.refusal_needs(unit.format).filter(|_| !decoding_is_enough) {
            let (own, arguments) = self.stream_arguments(unit, needs);
            let refusal = self.refusal(unit.format, &arguments);
            taken = quote!(#own if #refusal.is_none() { #taken });
        }
        if let Some(is_whole) = has_size(&mut self.terms, self.model, unit.format, bytes) {
            let own = self.needs(is_whole).bound(SELF_ARG, &Expr::atom(quote!(_word), self.word_of(unit.format)));
            let is_whole = self.holds(is_whole);
            taken = quote!(#own if #is_whole { #taken });
        }
        if let Some(mark) = mark {
            let (mask, value) = (hex(mark.mask), hex(mark.value));
            taken = quote!(if _word & #mask != #value { #taken });
        }
        quote! {
            if let Some(_bytes) = _rest.first_chunk::<#size>() {
                let (_word, context) = (#word, &self.__sized(#size));
                #taken
            }
        }
    }

    fn code_enum(&mut self) -> TokenStream {
        let (model, name, context) = (self.model, &self.names.code, &self.names.context);
        let types: Vec<_> = model.code.iter().map(|&unit| &self.names[model[unit].format].name).collect();
        let docs = model.code.iter().map(|&unit| doc("", &code(&model[model[unit].format].about.name)));
        let (mut raws, mut texts) = (Vec::new(), Vec::new());
        for unit in model.code.iter().map(|&unit| &model[unit]) {
            let format = &model[unit.format];
            let (width, size) = (count(format.width as usize), count(format.width as usize / 8));
            let size = self.size_of(unit.format, &Expr::compound(quote!(_raw), Int::U128)).unwrap_or(quote!(#size));
            let word = if format.kind == Kind::Opcodes { quote!(_value.encode()) } else { quote!(_value.bits) };
            raws.push(if unit.is_bundle { quote!((0, 0)) } else { quote!((#word as u128, #width)) });
            let printer = format.text.map(|text| {
                if unit.is_bundle {
                    return self.printer(text, &quote!(let context = &_value.context_in(context, 0);), ["", ""]);
                }
                let args = word_args(&mut self.terms, self.model, unit);
                let call = self.terms.call(self.plans.printing(text), &args);
                let own = self.printer_needs(call).bound(SELF_ARG, &Expr::compound(quote!(_raw), Int::U128));
                self.printer(call, &quote!(let context = &context.__sized(#size); #own), ["", ""])
            });
            texts.push(printer.map_or(quote!(None), |printer| quote!((#printer)(_out))));
        }
        let bundles = model.code.iter().zip(&types).filter(|(unit, _)| model[**unit].is_bundle).map(|(_, ty)| ty);
        let (bundles, op): (Vec<_>, _) = (bundles.collect(), &self.names.op);
        let instructions = (!bundles.is_empty()).then(|| quote! {
            /// The instructions within a bundle. A word has none within it.
            #[inline]
            pub fn instructions<'a>(&'a self, context: &#context<'a>) -> impl ::core::iter::Iterator<Item = #op<'a>> + use<'a> {
                let (outer, mut next) = (*context, 0);
                ::core::iter::from_fn(move || match self {
                    #(Self::#bundles(_value) => _value.__next_op(&outer, &mut next),)*
                    _ => None,
                })
            }
        });
        quote! {
            /// What a program is a sequence of.
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
            #[non_exhaustive]
            // With its tag hidden in a word's, each word would be packed into one register and unpacked again.
            #[repr(u16)]
            pub enum #name { #(#docs #types(#types),)* }
            impl #name {
                /// The text of a word, or the line that opens a bundle.
                #[inline] #[must_use]
                pub fn display<'a>(&'a self, context: &'a #context<'a>) -> impl __rt::Text + 'a {
                    let (_raw, _width): (u128, u8) = match self { #(Self::#types(_value) => #raws,)* };
                    __rt::text(_raw, _width, move |_out: &mut __plan::Line| match self { #(Self::#types(_value) => #texts,)* })
                }
                #instructions
            }
        }
    }
}
