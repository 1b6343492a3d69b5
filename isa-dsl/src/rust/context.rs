//! The context: all that terms read besides their arguments.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::Generator;
use super::int::{Expr, Int, count};
use super::names::{Case, Scope};
use super::prose::{code, doc};
use crate::bits::Range;
use crate::model::{Unit, UnitId};
use crate::term::StoreId;

pub fn bundle_field(unit: UnitId) -> Ident {
    format_ident!("bundle{}", unit.0)
}

fn pool_field(store: StoreId) -> Ident {
    format_ident!("pool{}", store.0)
}

impl<'a> Generator<'a> {
    pub fn bundles(&self) -> impl Iterator<Item = (UnitId, &'a Unit)> + use<'a> {
        (0..).map(UnitId).zip(&self.model.units).filter(|(_, unit)| unit.is_bundle)
    }

    /// The size of what does not decode, unless the description says otherwise.
    pub fn granule(&self) -> usize {
        crate::lower::stream::granule(self.model)
    }

    pub fn context(&self) -> TokenStream {
        let (name, option, granule) = (&self.names.context, &self.names.option, count(self.granule()));
        let (mut fields, mut empty, mut setters) = (Vec::new(), Vec::new(), Vec::new());
        let mut scope = Scope::without(&[&["with_code"]]);
        for (id, pool) in self.model.pools() {
            let (field, word) = (pool_field(id), Int::word(self.terms[id].width));
            let setter = scope.add(&format!("with {}", pool.about.name), Case::Function);
            let summary = format!(
                "Gives the entries of {}. Entries and bits that it has no room for are not read.",
                code(&pool.about.name)
            );
            let doc = doc(&pool.about.doc, &summary);
            fields.push(quote!(#field: &'a [#word]));
            empty.push(quote!(#field: &[]));
            setters.push(quote! {
                #doc #[inline] #[must_use]
                pub const fn #setter(mut self, entries: &'a [#word]) -> Self { self.#field = entries; self }
            });
        }
        for (id, unit) in self.bundles() {
            let (field, ty) = (bundle_field(id), &self.names[unit.format].name);
            fields.push(quote!(#field: #option<&'a #ty>));
            empty.push(quote!(#field: None));
        }
        let bundles: Vec<Ident> = self.bundles().map(|(id, _)| bundle_field(id)).collect();
        quote! {
            /// What a word's text and values read besides its bits: its address, the program's code and pools,
            /// and the bundle that it stands in.
            #[derive(Clone, Copy, Debug)]
            pub struct #name<'a> { place: __rt::Place<'a>, #(#fields,)* }
            impl<'a> #name<'a> {
                /// Address 0 of no code, with empty pools.
                #[inline] #[must_use]
                pub const fn new() -> Self {
                    Self { place: __rt::Place { here: 0, size: #granule, index: 0, code: &[], origin: 0 }, #(#empty,)* }
                }
                /// Moves to the word or bundle at this byte address.
                #[inline] #[must_use]
                pub const fn at(mut self, address: u64) -> Self { self.place.here = address; self }
                /// Moves to the word or bundle so many bytes into the code.
                #[inline] #[must_use]
                pub const fn at_offset(self, offset: usize) -> Self { self.at(self.place.origin.wrapping_add(offset as u64)) }
                /// The byte address that it is at.
                #[inline] #[must_use]
                pub const fn address(&self) -> u64 { self.place.here }
                /// Gives the program's code and the byte address at which it starts, and moves there.
                #[inline] #[must_use]
                pub const fn with_code(mut self, code: &'a [u8], address: u64) -> Self {
                    self.place.code = code;
                    self.place.origin = address;
                    self.at(address)
                }
                #(#setters)*
                #[inline]
                const fn __sized(mut self, size: u16) -> Self {
                    if true #(&& self.#bundles.is_none())* { self.place.size = size; }
                    self
                }
                #[inline]
                const fn __alone(mut self) -> Self { #(self.#bundles = None;)* self }
            }
            impl ::core::default::Default for #name<'_> { #[inline] fn default() -> Self { Self::new() } }
        }
    }

    /// The bundle that carries `store`, and the store's place among its slots.
    pub fn slot_of(&self, store: StoreId) -> Option<(UnitId, usize)> {
        let unit = self.model[store].owner.filter(|&unit| self.model[unit].is_bundle)?;
        Some((unit, self.model[unit].stores.iter().position(|&each| each == store)?))
    }

    /// How many entries `store` has in `context`, as an `i64`.
    pub fn store_len(&self, store: StoreId) -> TokenStream {
        let (pool, most) = (pool_field(store), count(self.terms[store].count as usize));
        match self.slot_of(store).map(|(unit, slot)| (bundle_field(unit), count(slot))) {
            Some((bundle, slot)) => {
                quote!(match context.#bundle { Some(_bundle) => _bundle.__len(#slot) as i64, None => 0 })
            }
            None if self.model[store].owner.is_some() => quote!(0i64),
            None => quote!(if context.#pool.len() < #most { context.#pool.len() as i64 } else { #most }),
        }
    }

    /// The function that reads an entry.
    pub fn store_function(&self, store: StoreId) -> TokenStream {
        let (shape, name, context) = (self.terms[store], format_ident!("store{}", store.0), &self.names.context);
        let (int, word) = (Int::computing(Range::unsigned(shape.width)), Int::word(shape.width));
        let body = match self.slot_of(store) {
            Some((unit, slot)) => {
                let (bundle, read, slot) = (bundle_field(unit), format_ident!("__slot{slot}"), count(slot));
                quote!(match context.#bundle {
                    Some(_bundle) if _index < _bundle.__len(#slot) => Some(_bundle.#read(_index) as #int),
                    _ => None,
                })
            }
            None if self.model[store].owner.is_some() => quote!(None),
            None => {
                let (pool, most) = (pool_field(store), count(shape.count as usize));
                let entry = Expr::atom(quote!(context.#pool[_index]), word).moved(0, shape.width, 0, int).bare;
                quote!(if _index < #most && _index < context.#pool.len() { Some(#entry) } else { None })
            }
        };
        quote!(#[inline] pub const fn #name(context: &#context<'_>, _index: usize) -> Option<#int> { #body })
    }
}
