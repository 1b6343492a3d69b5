//! An enum of values as a wrapper of its bits, and the fieldless enums that name rows and mnemonics.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::Generator;
use super::format::Methods;
use super::inputs::{Output, out_of_range};
use super::int::{Expr, count, hex, matches_any};
use super::names::{Case, Scope};
use super::prose::{code, doc};
use crate::bits::Range;
use crate::lower::construct::index_check;
use crate::model::FormatId;
use crate::term::{SELF_ARG, Term};

/// A variant of a fieldless enum.
pub struct Label<'a> {
    pub variant: Ident,
    pub name: &'a str,
    pub doc: &'a str,
}

impl Generator<'_> {
    /// The fieldless enum that goes with `id`. `getter` is the method that gives a variant's name.
    pub fn labels(
        &self,
        id: FormatId,
        summary: &str,
        labels: &[Label],
        getter: &TokenStream,
        more: &TokenStream,
    ) -> TokenStream {
        let (name, table, result) = (&self.names[id].companion, &self.model[id].about.name, &self.names.result);
        let variants: Vec<&Ident> = labels.iter().map(|label| &label.variant).collect();
        let (names, docs) =
            (labels.iter().map(|label| label.name), labels.iter().map(|label| doc(label.doc, &code(label.name))));
        let index = if labels.is_empty() { quote!(match self {}) } else { quote!(self as usize) };
        let display = self.formatter(&quote!(#name), &quote!(Display), &quote!(_out.pad(self.#getter())));
        let doc = doc("", summary);
        quote! {
            #doc
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
            #[non_exhaustive]
            pub enum #name { #(#docs #variants,)* }
            impl #name {
                /// All of them, in the order of the description.
                pub const ALL: &'static [Self] = &[#(Self::#variants),*];
                const __NAMES: &'static [&'static str] = &[#(#names),*];
                /// Each of [`Self::ALL`].
                #[inline]
                pub fn iter() -> ::core::iter::Copied<::core::slice::Iter<'static, Self>> { Self::ALL.iter().copied() }
                #[inline]
                const fn __index(self) -> usize { #index }
                /// As the description spells it. `Display` and `FromStr` use this.
                #[inline] #[must_use]
                pub const fn #getter(self) -> &'static str { Self::__NAMES[self.__index()] }
                #more
            }
            #display
            impl ::core::str::FromStr for #name {
                type Err = __rt::UnknownName;
                #[inline]
                fn from_str(name: &str) -> #result<Self, __rt::UnknownName> {
                    Ok(Self::ALL[__rt::find(Self::__NAMES, name, #table)?])
                }
            }
        }
    }

    pub fn value_enum(&mut self, id: FormatId) -> TokenStream {
        let (format, item) = (&self.model[id], &self.names[id]);
        let (own, mut methods) = (Expr::atom(quote!(self.bits), self.word_of(id)), self.methods(id));
        let (mut variants, mut constants) = (Scope::default(), Scope::default());
        let (mut labels, mut makers) = (Vec::new(), Vec::new());
        for (index, row) in format.named_rows() {
            labels.push(Label {
                variant: variants.add(&row.about.name, Case::Type),
                name: &row.about.name,
                doc: &row.about.doc,
            });
            makers.push(self.add_row(id, index, &mut constants, &mut methods));
        }
        self.add_wrapper_methods(id, &mut methods);
        let has_plain_kind = self.add_kind(id, &labels, &own, &mut methods);
        self.add_index(id, &own, &mut methods);
        self.add_values(id, &own, &mut methods);
        let display = self.add_display(id, &own, &mut methods);
        let mnemonics = format.named_rows().map(|(_, row)| &row.mnemonic);
        let mnemonic = quote! {
            /// Its name, up to any slash.
            #[inline] #[must_use]
            pub const fn mnemonic(self) -> &'static str {
                const MNEMONICS: &[&str] = &[#(#mnemonics),*];
                MNEMONICS[self.__index()]
            }
        };
        let kinds =
            self.labels(id, &format!("The named rows of [`type@{}`].", item.name), &labels, &quote!(name), &mnemonic);
        for ((_, row), maker) in format.named_rows().zip(&makers) {
            maker.iter().for_each(|by_index| self.add_numbered(id, row, by_index, &mut methods));
        }
        let (path, debug) = (&item.path, self.enum_debug(id, &makers, has_plain_kind));
        let (declaration, default, items) = (self.wrapper(id, false), self.default_impl(id), methods.items);
        quote!(#declaration impl #path { #(#items)* } #default #debug #display #kinds)
    }

    /// `makers` are what [`Self::add_row`] gave for each named row.
    fn enum_debug(&self, id: FormatId, makers: &[Option<Ident>], has_plain_kind: bool) -> TokenStream {
        let (format, item) = (&self.model[id], &self.names[id]);
        let names: Vec<String> =
            makers.iter().map(|name| name.as_ref().map(Ident::to_string).unwrap_or_default()).collect();
        let bounds: Vec<_> = format.named_rows().map(|(_, row)| row.bounds(format.width).unwrap_or_default()).collect();
        let has_calls = bounds.iter().any(|(low, high)| low < high);
        let (name, names, lowest) =
            (item.name.to_string(), names.join(" "), bounds.iter().filter(|_| has_calls).map(|&(low, _)| hex(low)));
        let row = if has_plain_kind { quote!(self.kind().map(|kind| kind.__index())) } else { quote!(None) };
        let body = quote!(__rt::debug_value(_out, #name, (#names, &[#(#lowest),*]), #row, self.bits as u128));
        self.formatter(&item.path, &quote!(Debug), &body)
    }

    /// Adds a constant for a row of one value, or a constructor for a row of more, and gives its name.
    fn add_row(&mut self, id: FormatId, index: usize, constants: &mut Scope, methods: &mut Methods) -> Option<Ident> {
        let (format, word, result) = (&self.model[id], self.word_of(id), &self.names.result);
        let (row, term) = (&format.variants[index], format.row?);
        let (low, high) = row.bounds(format.width)?;
        let (label, lowest) = (&row.about.name, hex(low));
        if low == high {
            let (name, doc) = (
                constants.add(label, Case::Constant),
                doc(&row.about.doc, &format!("{}, the value {lowest}.", code(label))),
            );
            methods.items.push(quote!(#doc pub const #name: Self = Self { bits: #lowest };));
            return Some(name);
        }
        let (name, last) = (methods.names.add(label, Case::Function), hex(high - low));
        let error = out_of_range(label, Range::new(0, (high - low).min(i128::MAX as u128) as i128), 1);
        let belongs = index_check(&self.terms, format, row).map(|must_decode| {
            if !must_decode {
                return matches_any(&quote!(_word), &row.cubes);
            }
            let (own, index) = (self.needs(term).bound(SELF_ARG, &Expr::atom(quote!(_word), word)), count(index));
            let found = self.option(term);
            quote!({ #own matches!(#found, Some(#index)) })
        });
        let belongs =
            belongs.map(|test| quote!(if !(#test) { return Err(__rt::EncodeError::NoEncoding { item: #label }); }));
        let doc = doc(&row.about.doc, &format!("{}, the value {lowest} plus `index`.", code(label)));
        methods.items.push(quote! {
            #doc #[inline]
            pub const fn #name(index: #word) -> #result<Self, __rt::EncodeError> {
                if index > #last { return Err(#error); }
                let _word = #lowest + index;
                #belongs
                Ok(Self { bits: _word })
            }
        });
        Some(name)
    }

    /// Adds `kind`, and says whether it takes nothing.
    fn add_kind(&mut self, id: FormatId, labels: &[Label], own: &Expr, methods: &mut Methods) -> bool {
        let (format, kind, option) = (&self.model[id], &self.names[id].companion, &self.names.option);
        let Some(term) = format.row else { return false };
        let mut kinds = vec![quote!(None); format.variants.len()];
        for ((index, _), Label { variant, .. }) in format.named_rows().zip(labels) {
            kinds[index] = quote!(Some(#kind::#variant));
        }
        let (needs, row) = (self.needs(term), self.value(term));
        let (declared, passed) = (self.declared(needs), needs.passed());
        methods.items.push(quote! {
            #[inline]
            const fn __kind(#declared) -> #option<#kind> {
                const KINDS: &[#option<#kind>] = &[#(#kinds),*];
                KINDS[#row as usize]
            }
        });
        let Some(inputs) = self.inputs(id, needs, own) else { return false };
        let (declared, prelude) = (inputs.declared(self), inputs.prelude(|_| quote!(None)));
        methods.items.push(quote! {
            /// Its row, unless it has no name.
            #[inline] #[must_use]
            pub const fn kind(self, #declared) -> #option<#kind> { #prelude Self::__kind(#passed) }
        });
        inputs.is_empty()
    }

    fn add_index(&mut self, id: FormatId, own: &Expr, methods: &mut Methods) {
        let (format, word) = (&self.model[id], self.word_of(id));
        let has_ranges =
            format.named_rows().filter_map(|(_, row)| row.bounds(format.width)).any(|(low, high)| low < high);
        let Some(row) = format.row.filter(|_| has_ranges) else { return };
        let none = self.terms.add(Term::None);
        let mut cells = vec![none; format.variants.len()];
        for (index, variant) in format.variants.iter().enumerate() {
            let lowest = variant.bounds(format.width).map_or(0, |(low, _)| low);
            if !variant.about.name.is_empty() {
                cells[index] = self.terms.number(lowest as i128);
            }
        }
        let lowest = self.terms.add(Term::Pick(row, cells.into()));
        let (needs, is_fallible, lowest) = (self.needs(lowest), self.is_fallible(lowest), self.value_as(lowest, word));
        let ty = if format.width <= 32 { quote!(usize) } else { quote!(#word) };
        let output = Output { code: quote!(self.bits.wrapping_sub(#lowest) as #ty), ty, needs, is_fallible };
        let Some(inputs) = self.inputs(id, needs, own) else { return };
        let accessor = self.accessor(&quote::format_ident!("index"), &quote!(self), &inputs, &output);
        methods.items.push(quote! {
            /// The value less the lowest of its row, such as the number of a register.
            #accessor
        });
    }
}
