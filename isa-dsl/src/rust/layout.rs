//! Finds a bundle's layout, and reads its slots from its bytes.
//!
//! Each has two forms. Where layouts are few or irregular, code chooses among them. Where they are the
//! combinations of a few bits, which only shift the slots along, tables do.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

use super::Generator;
use super::int::{Expr, Int, count, hex};
use super::tree::{Tree, groups, switch};
use crate::lower::layouts::{FEW, Listed, MANY, Span, only_shifts, spans};
use crate::model::{Unit, UnitId};
use crate::term::StoreId;

/// The parts of `spans` in each 128-bit chunk of the image, each with that chunk and its place in it.
pub fn in_chunks(spans: &[Span]) -> Vec<(usize, Span)> {
    let mut parts = Vec::new();
    for span in spans {
        let (mut low, mut at, end) = (span.low, span.at, span.at + span.width);
        while at < end {
            let width = end.min((at / 128 + 1) * 128) - at;
            parts.push((at as usize / 128, Span { low, at: at % 128, width }));
            (low, at) = (low + width, at + width);
        }
    }
    parts
}

/// How many 128-bit chunks the largest layout has.
pub fn chunks(unit: &Unit) -> usize {
    unit.layouts.iter().map(|layout| layout.size.div_ceil(16)).max().unwrap_or(0).max(1)
}

/// The constants of `__plan` that hold the shape, and the fixed bits, of each layout.
pub fn layout_tables(id: UnitId) -> [Ident; 2] {
    [format_ident!("SHAPES{}", id.0), format_ident!("FIXED{}", id.0)]
}

/// A table of layouts for `__rt::listed`. One literal compiles far faster than an array.
pub fn listed(layouts: impl Iterator<Item = Option<usize>>) -> Literal {
    let bytes = layouts.flat_map(|layout| layout.map_or(u16::MAX, |layout| layout as u16).to_le_bytes());
    Literal::byte_string(&bytes.collect::<Vec<u8>>())
}

fn chunk(bytes: &TokenStream, index: usize) -> Expr {
    let index = count(index);
    Expr::atom(quote!(__rt::chunk(#bytes, #index)), Int::U128)
}

impl Generator<'_> {
    /// The private methods `__layout`, `__len` and, for each slot, `__slot`.
    pub fn layout_methods(&mut self, id: UnitId) -> TokenStream {
        let (unit, [shapes, fixed_name]) = (&self.model[id], layout_tables(id));
        let mut offsets = vec![Vec::new(); unit.layouts.len()];
        let slots: Vec<TokenStream> =
            (0..unit.stores.len()).map(|slot| self.slot_methods(id, slot, &mut offsets)).collect();
        let rows = unit.layouts.iter().zip(&offsets).map(|(layout, offsets)| {
            let (size, lens) = (count(layout.size), layout.lens.iter().map(|&len| count(len as usize)));
            quote!(__rt::Shape(#size, [#(#lens),*], [#(#offsets),*]))
        });
        let fixed = unit.layouts.iter().map(|layout| {
            let used = layout.fixed.iter().rposition(|cube| cube.mask != 0).map_or(0, |last| last + 1);
            let cubes = layout.fixed[..used].iter().map(|cube| [cube.mask, cube.value].map(hex));
            let cubes = cubes.map(|[mask, value]| quote!((#mask, #value)));
            quote!(&[#(#cubes),*])
        });
        let [lens, places] = [unit.stores.len(), offsets.first().map_or(0, Vec::len)].map(count);
        self.private.push(quote! {
            pub const #shapes: &[__rt::Shape<#lens, #places>] = &[#(#rows),*];
            pub const #fixed_name: &[&[(u128, u128)]] = &[#(#fixed),*];
        });
        let (size, option) = (count(16 * chunks(unit)), &self.names.option);
        let signature = quote!((_bytes: &[u8; #size]) -> #option<u16>);
        let find = self.listed_layout(id).unwrap_or_else(|| {
            let result = |layout: Option<u32>| match layout.map(|layout| count(layout as usize)) {
                Some(layout) => quote!(Some(#layout)),
                None => quote!(None),
            };
            let (dispatch, chunk) = (&self.plans.layouts[id.index()], |index| chunk(&quote!(_bytes), index));
            let (signature, arguments) = (signature.clone(), quote!(_bytes));
            Tree { dispatch, chunk: &chunk, guard: &|_| quote!(true), result: &result, signature, arguments }.body()
        });
        quote! {
            #[inline(always)]
            const fn __layout #signature { #find }
            #[inline]
            const fn __len(&self, slot: usize) -> usize { __plan::#shapes[self.layout as usize].1[slot] as usize }
            #(#slots)*
        }
    }

    /// Finds the layout in a table, if few bits of the first chunk decide.
    fn listed_layout(&self, id: UnitId) -> Option<TokenStream> {
        let Listed { common, deciding, layouts } = Listed::new(&self.model[id], &self.plans.layouts[id.index()])?;
        let table = listed(layouts.into_iter());
        let index = Expr::atom(quote!(_first), Int::U128).gather(&deciding, Int::word(32));
        let (mask, value) = (hex(common.mask), hex(common.value));
        Some(quote! {
            let _first = __rt::chunk(_bytes, 0);
            if _first & #mask == #value { __rt::listed(#table, #index as usize) } else { None }
        })
    }

    /// In a layout that does not carry an entry, what these give for it means nothing.
    fn slot_methods(&self, id: UnitId, slot: usize, offsets: &mut [Vec<Literal>]) -> TokenStream {
        let store = self.model[id].stores[slot];
        let (shape, word) = (self.terms[store], Int::word(self.terms[store].width));
        let entries: Vec<TokenStream> =
            (0..shape.count).map(|entry| self.entry_bits(id, store, entry, offsets)).collect();
        let one = switch(&quote!(_index), entries.into_iter().zip((0..).map(|entry| vec![entry])).collect());
        let read = format_ident!("__slot{slot}");
        quote!(#[inline(always)] const fn #read(&self, _index: usize) -> #word { #one })
    }

    /// The bits of an entry. If they are read at offsets from a table, it adds those to each layout's.
    fn entry_bits(&self, id: UnitId, store: StoreId, entry: u32, offsets: &mut [Vec<Literal>]) -> TokenStream {
        let (word, [shapes, _]) = (Int::word(self.terms[store].width), layout_tables(id));
        let all: Vec<Vec<Span>> = self.model[id].layouts.iter().map(|layout| spans(layout, store, entry)).collect();
        let places: Vec<_> = groups(&all).into_iter().filter(|(spans, _)| !spans.is_empty()).collect();
        let Some(&(first, _)) = places.first() else { return quote!(0) };
        if only_shifts(&all) {
            let parts = first.iter().enumerate().map(|(part, span)| {
                let (place, size) = (count(offsets[0].len()), count((span.at % 8 + span.width).div_ceil(8) as usize));
                for (offsets, spans) in offsets.iter_mut().zip(&all) {
                    offsets.push(count(spans.get(part).map_or(0, |span| span.at as usize / 8)));
                }
                let read = quote!(__rt::read::<#size>(&self.bytes, __plan::#shapes[self.layout as usize].2[#place]));
                Expr::atom(read, Int::U128).moved(span.at % 8, span.width, span.low, word)
            });
            return Expr::union(parts.collect(), word).bare;
        }
        let arms = places.into_iter().map(|(spans, layouts)| (gathered(spans, word), layouts));
        switch(&quote!(self.layout), arms.collect())
    }

    /// An array of all the entries of a slot and their number, if they move so much that one choice of layout beats one for each.
    pub fn all_entries(&self, id: UnitId, store: StoreId) -> Option<TokenStream> {
        let (layouts, shape) = (&self.model[id].layouts, self.terms[store]);
        let of_layout = |layout| (0..shape.count).map(|entry| spans(layout, store, entry)).collect::<Vec<_>>();
        let all: Vec<Vec<Vec<Span>>> = layouts.iter().map(of_layout).collect();
        let places =
            |entry: usize| groups(all.iter().map(|spans| &spans[entry]).filter(|spans| !spans.is_empty())).len();
        if layouts.len() > MANY || (0..shape.count as usize).all(|entry| places(entry) <= FEW) {
            return None;
        }
        let arm = |(entries, layouts): (&Vec<Vec<Span>>, Vec<usize>)| {
            let bits = entries
                .iter()
                .map(|spans| if spans.is_empty() { quote!(0) } else { gathered(spans, Int::word(shape.width)) });
            let len = count(entries.iter().filter(|spans| !spans.is_empty()).count());
            (quote!(([#(#bits),*], #len)), layouts)
        };
        Some(switch(&quote!(self.layout), groups(&all).into_iter().map(arm).collect()))
    }
}

/// The entry that lies at `spans` of the bundle's bytes.
fn gathered(spans: &[Span], word: Int) -> TokenStream {
    let part =
        |(index, span): (usize, Span)| chunk(&quote!(&self.bytes), index).moved(span.at, span.width, span.low, word);
    Expr::union(in_chunks(spans).into_iter().map(part).collect(), word).bare
}
