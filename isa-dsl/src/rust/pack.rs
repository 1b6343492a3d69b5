//! The builder that makes a bundle from its slots.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::Generator;
use super::format::Methods;
use super::inputs::{Type, out_of_range};
use super::int::{Expr, Int, count, hex};
use super::layout::{Span, chunks, in_chunks, layout_tables, listed, spans};
use super::prose::{code, doc};
use super::tree::{groups, switch};
use crate::bits::{Cube, Range};
use crate::lower::encode::Defaults;
use crate::model::{DefaultLine, Typed, UnitId};
use crate::term::{Reads, Scene, StoreId};

/// A bundle with no more moves than this has straight code for each layout. A larger one chooses entry by entry.
const STRAIGHT_MOVES: usize = 1500;
/// If the slots can be given in no more ways than this, a table has the layout for each.
const LISTED_WAYS: usize = 1 << 13;

impl Generator<'_> {
    /// Adds `builder`, and gives the builder.
    pub fn bundle_builder(&mut self, id: UnitId, methods: &mut Methods) -> TokenStream {
        let (unit, item) = (&self.model[id], &self.names[self.model[id].format]);
        let (mut own, mut fields, mut starts) = (self.methods(unit.format), Vec::new(), Vec::new());
        let (mut fills, mut reads) = (Vec::new(), Reads::default());
        for (slot, &store) in unit.stores.iter().enumerate() {
            let (shape, field) = (self.terms[store], format_ident!("slot{slot}"));
            let (word, size, (entries, computed)) =
                (Int::word(shape.width), count(shape.count as usize), self.slot_defaults(id, store));
            let entries = entries.into_iter().map(hex);
            fields.push(quote!(#field: [#word; #size]));
            starts.push(quote!(#field: [#(#entries),*]));
            self.add_slot_setters(id, slot, &mut own);
            if !computed.computed.is_empty() {
                reads = reads | self.reads_of(computed.computed.iter().map(|(_, value, _)| *value));
                fills.push((slot, self.fill_slot(slot, &computed, word)));
            }
        }
        let (name, builder, slots) = (&item.name, &item.companion, count(unit.stores.len()));
        methods.items.push(quote! {
            /// Starts a bundle with no slots.
            #[inline]
            pub const fn builder() -> #builder { #builder { lens: [0; #slots], error: None, #(#starts,)* } }
        });
        let (build, pack, setters) = (self.build(id, &fills, reads), self.pack(id), own.items);
        let doc = doc("", &format!("Makes a [`{name}`] from its slots. Mistakes are reported by [`Self::build`]."));
        let option = &self.names.option;
        quote! {
            #doc
            #[derive(Clone, Debug)]
            #[must_use]
            pub struct #builder { lens: [usize; #slots], error: #option<&'static __rt::EncodeError>, #(#fields,)* }
            impl #builder { #(#setters)* #build #pack }
        }
    }

    /// The default of each entry as far as it is constant, and the rest.
    fn slot_defaults(&mut self, id: UnitId, store: StoreId) -> (Vec<u128>, Defaults) {
        let slot = &self.model[store];
        let whole = slot.entry.term().zip(slot.default).map(|(target, value)| DefaultLine {
            span: slot.about.span,
            target,
            value,
        });
        let parts = self.model[id].defaults.iter().filter(|(each, _)| *each == store).map(|(_, line)| line.clone());
        let fixed = slot.entry.word().map_or(Cube::ANY, |word| self.model[word.format].fixed);
        let mut defaults =
            Defaults::new(&mut self.terms, fixed, Some(store), &whole.into_iter().chain(parts).collect::<Vec<_>>());
        let is_constant =
            |(_, value, _): &(_, _, _)| self.terms.facts(*value).reads.without(Reads::INDEX) == Reads::default();
        let leading = defaults.computed.iter().take_while(|step| is_constant(step)).count();
        let constant: Vec<_> = defaults.computed.drain(..leading).collect();
        let entry = |index| {
            constant.iter().rev().fold(defaults.bits, |entry, (place, value, open)| {
                let value = self.terms.eval(*value, &[], &Scene { index, ..Scene::EMPTY });
                value.map_or(entry, |value| entry & !open | place.scatter(value as u128) & open)
            })
        };
        ((0..self.terms[store].count).map(entry).collect(), defaults)
    }

    /// Statements that give computed defaults to the entries that `_bundle` carries and that were not given.
    fn fill_slot(&mut self, slot: usize, defaults: &Defaults, word: Int) -> TokenStream {
        let steps: Vec<_> = defaults
            .computed
            .iter()
            .map(|(place, value, open)| self.default_step(place, *value, *open, word))
            .collect();
        let (field, slot) = (format_ident!("slot{slot}"), count(slot));
        quote! {
            while _filled.lens[#slot] < _bundle.__len(#slot) {
                let _index = _filled.lens[#slot];
                let context = &_bundle.context_in(_outer, _index as u8);
                let (mut _word, mut _taken): (#word, #word) = (_filled.#field[_index], 0);
                #(#steps;)*
                _filled.#field[_index] = _word;
                _filled.lens[#slot] += 1;
                _bundle.bytes = __rt::window(&[]);
                _filled.__pack(_bundle);
            }
        }
    }

    fn add_slot_setters(&mut self, id: UnitId, slot: usize, methods: &mut Methods) {
        let (store, format) = (self.model[id].stores[slot], self.model[id].format);
        let (about, entry, shape) = (&self.model[store].about, &self.model[store].entry, self.terms[store]);
        let (member, is_array, range) =
            (&self.names[format].members[&about.name], self.model[store].is_array, Range::unsigned(shape.width));
        let name = if is_array { methods.derived("push", member, "") } else { member.clone() };
        let mut forms = vec![(name.clone(), entry.clone())];
        if let (Some(Type::Opcodes(_)), Some(term)) = (self.type_of(entry), entry.term()) {
            forms.push((methods.derived("", &name, "bits"), Typed::Int(term, None)));
        }
        let (field, place, most) = (format_ident!("slot{slot}"), count(slot), count(shape.count as usize));
        for (name, ty) in forms.into_iter().filter_map(|(name, typed)| Some((name, self.type_of(&typed)?))) {
            let ((number, known), error) = (self.number_in(&quote!(value), ty), out_of_range(&about.name, range, 1));
            let check = number.outside(range, known).map(|test| quote!(if #test { self.error = Some(&#error); }));
            let (bits, ty) = (number.cast(Int::word(shape.width)).bare, self.type_name(ty));
            let (summary, body) = if is_array {
                (
                    "Adds an entry to",
                    quote! {
                        let _len = self.lens[#place];
                        if _len < #most { self.#field[_len] = #bits; }
                        self.lens[#place] = _len.saturating_add(1);
                    },
                )
            } else {
                ("Gives", quote!(self.#field[0] = #bits; self.lens[#place] = 1;))
            };
            let doc = doc("", &format!("{summary} {}.", code(&about.name)));
            methods.items.push(
                quote!(#doc #[inline] pub const fn #name(&mut self, value: #ty) -> &mut Self { #check #body self }),
            );
        }
    }

    fn build(&self, id: UnitId, fills: &[(usize, TokenStream)], reads: Reads) -> TokenStream {
        let (unit, [shapes, _]) = (&self.model[id], layout_tables(id));
        let (name, label) = (&self.names[unit.format].name, &self.model[unit.format].about.name);
        let slots = unit.stores.iter().map(|&store| (&self.model[store].about.name, self.model[store].has_ops));
        let slots = slots.map(|(name, has_ops)| quote!((#name, #has_ops)));
        let layout =
            self.listed_choice(id).unwrap_or_else(|| quote!(__rt::first_layout(_slots, __plan::#shapes, &self.lens)));
        let (fields, context) = ((0..unit.stores.len()).map(|slot| format_ident!("slot{slot}")), &self.names.context);
        let (computed, fills) = (fills.iter().map(|(slot, _)| count(*slot)), fills.iter().map(|(_, fill)| fill));
        // An earlier layout may take the same bytes.
        let decodes_back = unit.layouts.iter().any(|layout| layout.is_else).then(|| {
            quote! {
                if !matches!(#name::__layout(&_bundle.bytes), Some(_found) if _found == _layout) {
                    return Err(__rt::EncodeError::NoEncoding { item: #label });
                }
            }
        });
        let (result, reads_outside) = (&self.names.result, reads.any(Reads::ADDRESS | Reads::CODE | Reads::POOL));
        let build_in = reads_outside.then(|| quote! {
            /// As [`Self::build`], with defaults that read the address, code and pools of `context`.
            #[inline]
            pub const fn build_in(&self, context: &#context<'_>) -> #result<#name, __rt::EncodeError> { self.__build(context) }
        });
        quote! {
            /// Packs the slots in the first layout that has exactly the instructions given, and room for the rest.
            /// What else it carries takes its default.
            #[inline]
            pub const fn build(&self) -> #result<#name, __rt::EncodeError> { self.__build(&#context::new()) }
            #build_in
            #[inline]
            const fn __build(&self, _outer: &#context<'_>) -> #result<#name, __rt::EncodeError> {
                if let Some(_error) = self.error { return Err(*_error); }
                let _slots = &[#(#slots),*];
                let Some(_layout) = (#layout) else {
                    return Err(__rt::no_layout(#label, _slots, __plan::#shapes, &self.lens));
                };
                // Filled in place, it need not be copied.
                let mut _result = Ok(#name { bytes: __rt::window(&[]), layout: _layout });
                if let Ok(_bundle) = &mut _result {
                    self.__pack(_bundle);
                    if false #(|| self.lens[#computed] < _bundle.__len(#computed))* { self.__fill(_bundle, _outer); }
                    #decodes_back
                }
                _result
            }
            const fn __fill(&self, _bundle: &mut #name, _outer: &#context<'_>) {
                let mut _filled = Self { lens: self.lens, error: None, #(#fields: self.#fields,)* };
                #(#fills)*
            }
        }
    }

    /// Finds the layout for `self.lens` in a table, unless that would be large.
    fn listed_choice(&self, id: UnitId) -> Option<TokenStream> {
        let unit = &self.model[id];
        let (mut ways, mut digits) = (1usize, Vec::new());
        for (slot, &store) in unit.stores.iter().enumerate() {
            let is_always_there =
                !self.model[store].is_array && unit.layouts.iter().all(|layout| layout.lens[slot] == 1);
            if self.model[store].has_ops || !is_always_there {
                let radix = self.terms[store].count as usize + 1;
                digits.push((slot, ways, radix, self.model[store].has_ops));
                ways = Some(ways * radix).filter(|&ways| ways <= LISTED_WAYS)?;
            }
        }
        let mut choices = vec![None; ways];
        for (index, layout) in unit.layouts.iter().enumerate() {
            let fitting = digits.iter().fold(vec![0], |ways, &(slot, weight, _, is_exact)| {
                let most = layout.lens[slot] as usize;
                let lens = if is_exact { most..=most } else { 0..=most };
                lens.flat_map(|len| ways.iter().map(move |way| way + len * weight)).collect()
            });
            fitting.into_iter().for_each(|way| _ = choices[way].get_or_insert(index));
        }
        let digits = digits.iter().map(|&(slot, weight, radix, _)| [slot, weight, radix].map(count));
        let (tests, terms): (Vec<_>, Vec<_>) = digits
            .map(|[slot, weight, radix]| (quote!(self.lens[#slot] < #radix), quote!(self.lens[#slot] * #weight)))
            .unzip();
        let table = listed(choices.into_iter());
        Some(quote!(if true #(&& #tests)* { __rt::listed(#table, 0 #(+ #terms)*) } else { None }))
    }

    fn pack(&self, id: UnitId) -> TokenStream {
        let unit = &self.model[id];
        let entries = unit
            .stores
            .iter()
            .enumerate()
            .flat_map(|(slot, &store)| (0..self.terms[store].count).map(move |entry| (slot, entry)));
        let entries: Vec<(usize, u32)> = entries.collect();
        let is_small = unit.layouts.iter().map(|layout| layout.moves.len()).sum::<usize>() <= STRAIGHT_MOVES;
        // The constants come with the first batch.
        let batches: Vec<&[(usize, u32)]> =
            if is_small { vec![&entries] } else { [&entries[..0]].into_iter().chain(entries.chunks(1)).collect() };
        let choices = batches.iter().enumerate().map(|(index, batch)| {
            let work = unit.layouts.iter().map(|layout| {
                let constants: Vec<u128> = layout.fixed.iter().filter(|_| index == 0).map(|cube| cube.value).collect();
                let placed = |&(slot, entry): &(usize, u32)| {
                    in_chunks(&spans(layout, unit.stores[slot], entry))
                        .into_iter()
                        .map(move |(chunk, span)| (slot, entry, chunk, span))
                };
                (constants, batch.iter().flat_map(placed).collect::<Vec<_>>())
            });
            let arms = groups(work)
                .into_iter()
                .map(|((constants, moves), layouts)| (self.pack_arm(id, &constants, &moves, index == 0), layouts));
            switch(&quote!(_bundle.layout), arms.collect())
        });
        let name = &self.names[unit.format].name;
        quote!(#[inline(never)] const fn __pack(&self, _bundle: &mut #name) { #(#choices;)* })
    }

    fn pack_arm(
        &self,
        id: UnitId,
        constants: &[u128],
        moves: &[(usize, u32, usize, Span)],
        is_first: bool,
    ) -> TokenStream {
        let statements = (0..chunks(&self.model[id])).filter_map(|chunk| {
            let constant =
                constants.get(chunk).filter(|&&value| value != 0).map(|&value| Int::U128.literal(value as i128));
            let parts = moves.iter().filter(|(_, _, each, _)| *each == chunk).map(|&(slot, entry, _, span)| {
                let (field, entry, width) =
                    (format_ident!("slot{slot}"), count(entry as usize), self.terms[self.model[id].stores[slot]].width);
                let (word, value) = (Int::word(width), quote!(self.#field[#entry]));
                // An entry has no bits above its width.
                let kept = if span.low + span.width == width { word.width - span.low } else { span.width };
                Expr::atom(value, word).moved(span.low, kept, span.at, Int::U128)
            });
            let (parts, chunk): (Vec<Expr>, _) = (constant.into_iter().chain(parts).collect(), count(chunk));
            let before = (!is_first).then(|| quote!(__rt::chunk(&_bundle.bytes, #chunk) |));
            (!parts.is_empty())
                .then(|| quote!({ let _v = #before #(#parts)|*; __rt::put(&mut _bundle.bytes, #chunk, _v); }))
        });
        quote!({ #(#statements)* })
    }
}
