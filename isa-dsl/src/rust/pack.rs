//! Prints the choice of a bundle's layout, and writes its slots into its bytes.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::Generator;
use super::int::{Expr, Int, count};
use super::layout::{chunks, in_chunks, layout_tables, listed};
use super::tree::{groups, switch};
use crate::bits::Range;
use crate::lower::layouts::{Choice, ChoiceTable, Fit, Span, is_always_there, spans};
use crate::model::{Unit, UnitId};

/// A bundle with no more moves than this has straight code for each layout. A larger one chooses entry by entry.
const STRAIGHT_MOVES: usize = 1500;

/// Part of an entry, and the chunk of the image that it goes to.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Part {
    slot: usize,
    entry: u32,
    chunk: usize,
    span: Span,
}

/// The bits of an entry, by its slot and index.
type Entries<'a> = &'a dyn Fn(usize, u32) -> Expr;

fn is_straight(unit: &Unit) -> bool {
    unit.layouts.iter().map(|layout| layout.moves.len()).sum::<usize>() <= STRAIGHT_MOVES
}

impl Generator<'_> {
    /// Each slot's name, and whether a layout must carry exactly the entries that it is given.
    pub fn slot_fits(&self, id: UnitId, choice: &Choice) -> TokenStream {
        let names = self.model[id].stores.iter().map(|&store| &self.model[store].about.name);
        let is_exact = choice.fits.iter().map(|&fit| fit == Fit::Exact);
        quote!(&[#((#names, #is_exact)),*])
    }

    /// The layout for so many entries of each slot as the array `lens` has, in an `Option`.
    pub fn chosen(&self, id: UnitId, choice: &Choice, lens: &TokenStream) -> TokenStream {
        let Some(ChoiceTable { digits, layouts }) = &choice.table else {
            let (slots, [shapes, _]) = (self.slot_fits(id, choice), layout_tables(id));
            return quote!(__rt::first_layout(#slots, __plan::#shapes, &#lens));
        };
        let digits = digits.iter().map(|digit| [digit.slot, digit.weight, digit.radix].map(count));
        let (tests, terms): (Vec<_>, Vec<_>) =
            digits.map(|[slot, weight, radix]| (quote!(#lens[#slot] < #radix), quote!(#lens[#slot] * #weight))).unzip();
        let table = listed(layouts.iter().copied());
        quote!(if true #(&& #tests)* { __rt::listed(#table, 0 #(+ #terms)*) } else { None })
    }

    /// Where an earlier layout can take the bytes of `_bundle`, a statement that returns an error if one does.
    pub fn decodes_back(&self, id: UnitId) -> Option<TokenStream> {
        let unit = &self.model[id];
        let (name, label) = (&self.names[unit.format].name, &self.model[unit.format].about.name);
        unit.layouts.iter().find(|layout| layout.is_else)?;
        Some(quote! {
            if !matches!(#name::__layout(&_bundle.bytes), Some(_found) if _found == _bundle.layout) {
                return Err(__rt::EncodeError::NoEncoding { item: #label });
            }
        })
    }

    /// The function `pack`. Where the slots fill their layout, it saves the copies that the builder makes.
    pub fn pack_slices(&self, id: UnitId, choice: &Choice, setters: &[Ident]) -> Option<TokenStream> {
        let (unit, [shapes, _]) = (&self.model[id], layout_tables(id));
        let (option, result) = (&self.names.option, &self.names.result);
        let (mut names, mut types, mut slices, mut entry_types, mut fits) = (vec![], vec![], vec![], vec![], vec![]);
        let locals: Vec<Ident> = (0..unit.stores.len()).map(|slot| format_ident!("_slot{slot}")).collect();
        for (slot, (&store, local)) in unit.stores.iter().zip(&locals).enumerate() {
            let name = &self.names[unit.format].members[&self.model[store].about.name];
            let entry = self.type_of(&self.model[store].entry)?;
            let ty = self.type_name(entry);
            let (public, slice) = match (self.model[store].is_array, is_always_there(self.model, unit, slot)) {
                (true, _) => (quote!(&[#ty]), quote!(#name)),
                (false, true) => (ty, quote!(::core::slice::from_ref(&#name))),
                (false, false) => (quote!(#option<#ty>), quote!(#name.as_slice())),
            };
            let (number, known) = self.number_in(&quote!(#local[_index]), entry);
            fits.extend(number.outside(Range::unsigned(self.terms[store].width), known).map(|outside| {
                quote! {
                    let mut _index = 0;
                    while _index < #local.len() { _fits &= !(#outside); _index += 1; }
                }
            }));
            names.push(name);
            types.push(public);
            slices.push(slice);
            entry_types.push(entry);
        }
        let entry = |slot: usize, entry: u32| {
            let (local, entry, word) = (&locals[slot], count(entry as usize), self.terms[unit.stores[slot]].width);
            self.number_in(&quote!(#local[#entry]), entry_types[slot]).0.cast(Int::word(word))
        };
        let direct = is_straight(unit).then(|| {
            let (layout, pack, decodes_back) =
                (self.chosen(id, choice, &quote!(_lens)), self.pack(id, &entry), self.decodes_back(id));
            let (size, slots) = (count(locals.len()), (0..locals.len()).map(count));
            quote! {
                let (_lens, mut _fits): ([usize; #size], bool) = ([#(#locals.len()),*], true);
                #(#fits)*
                if let (true, Some(_layout)) = (_fits, #layout) {
                    if true #(&& _lens[#slots] == __plan::#shapes[_layout as usize].1[#slots] as usize)* {
                        let mut _result = Ok(Self { bytes: __rt::window(&[]), layout: _layout });
                        if let Ok(_bundle) = &mut _result { #pack #decodes_back }
                        return _result;
                    }
                }
            }
        });
        Some(quote! {
            /// What [`Self::builder`] makes of these slots, at less cost. It knows as little of the rest of the program.
            #[inline]
            pub const fn pack(#(#names: #types),*) -> #result<Self, __rt::EncodeError> {
                #(let #locals = #slices;)*
                #direct
                let mut _builder = Self::builder();
                #(let mut _index = 0; while _index < #locals.len() { _builder.#setters(#locals[_index]); _index += 1; })*
                _builder.build()
            }
        })
    }

    /// Statements that write the entries into `_bundle`, which has its layout and is otherwise 0.
    pub fn pack(&self, id: UnitId, bits: Entries) -> TokenStream {
        let unit = &self.model[id];
        let counts = unit.stores.iter().map(|&store| self.terms[store].count).enumerate();
        let entries: Vec<(usize, u32)> =
            counts.flat_map(|(slot, count)| (0..count).map(move |entry| (slot, entry))).collect();
        // The constants come with the first batch.
        let batches: Vec<&[(usize, u32)]> = if is_straight(unit) {
            vec![&entries]
        } else {
            [&entries[..0]].into_iter().chain(entries.chunks(1)).collect()
        };
        let choices = batches.iter().enumerate().map(|(index, batch)| {
            let work = unit.layouts.iter().map(|layout| {
                let constants: Vec<u128> = layout.fixed.iter().filter(|_| index == 0).map(|cube| cube.value).collect();
                let parts = batch.iter().flat_map(|&(slot, entry)| {
                    let spans = in_chunks(&spans(layout, unit.stores[slot], entry));
                    spans.into_iter().map(move |(chunk, span)| Part { slot, entry, chunk, span })
                });
                (constants, parts.collect::<Vec<_>>())
            });
            let arm = |((constants, parts), layouts): ((Vec<u128>, Vec<Part>), _)| {
                (self.pack_arm(unit, &constants, &parts, bits, index == 0), layouts)
            };
            switch(&quote!(_bundle.layout), groups(work).into_iter().map(arm).collect())
        });
        quote!(#(#choices;)*)
    }

    fn pack_arm(&self, unit: &Unit, constants: &[u128], parts: &[Part], bits: Entries, is_first: bool) -> TokenStream {
        let statements = (0..chunks(unit)).filter_map(|chunk| {
            let constant =
                constants.get(chunk).filter(|&&value| value != 0).map(|&value| Int::U128.literal(value as i128));
            let parts = parts.iter().filter(|part| part.chunk == chunk).map(|&Part { slot, entry, span, .. }| {
                // An entry has no bits above its width.
                let (entry, is_top) = (bits(slot, entry), span.low + span.width == self.terms[unit.stores[slot]].width);
                entry.moved(span.low, if is_top { entry.int.width - span.low } else { span.width }, span.at, Int::U128)
            });
            let (parts, chunk): (Vec<Expr>, _) = (constant.into_iter().chain(parts).collect(), count(chunk));
            let before = (!is_first).then(|| quote!(__rt::chunk(&_bundle.bytes, #chunk) |));
            (!parts.is_empty())
                .then(|| quote!({ let _v = #before #(#parts)|*; __rt::put(&mut _bundle.bytes, #chunk, _v); }))
        });
        quote!({ #(#statements)* })
    }
}
