//! The builder that makes a bundle from its slots.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::Generator;
use super::format::Methods;
use super::inputs::{Type, out_of_range};
use super::int::{Expr, Int, count, hex};
use super::layout::layout_tables;
use super::prose::{code, doc};
use crate::bits::Range;
use crate::lower::encode::Defaults;
use crate::lower::layouts::Choice;
use crate::model::{Typed, UnitId};
use crate::term::Reads;

impl Generator<'_> {
    /// Adds `builder`, and gives the builder.
    pub fn bundle_builder(&mut self, id: UnitId, methods: &mut Methods) -> TokenStream {
        let (unit, item) = (&self.model[id], &self.names[self.model[id].format]);
        let (mut own, mut fields, mut starts) = (self.methods(unit.format), Vec::new(), Vec::new());
        let (mut fills, mut reads, mut setter_names) = (Vec::new(), Reads::default(), Vec::new());
        for (slot, &store) in unit.stores.iter().enumerate() {
            let (shape, field) = (self.terms[store], format_ident!("slot{slot}"));
            let (word, size, (entries, computed)) = (
                Int::word(shape.width),
                count(shape.count as usize),
                Defaults::of_slot(&mut self.terms, self.model, id, store),
            );
            let entries = entries.into_iter().map(hex);
            fields.push(quote!(#field: [#word; #size]));
            starts.push(quote!(#field: [#(#entries),*]));
            setter_names.push(self.add_slot_setters(id, slot, &mut own));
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
        let entry = |slot: usize, entry: u32| {
            let (field, entry, word) =
                (format_ident!("slot{slot}"), count(entry as usize), self.terms[unit.stores[slot]].width);
            Expr::atom(quote!(self.#field[#entry]), Int::word(word))
        };
        let choice = Choice::new(self.model, unit);
        let (build, pack, setters) = (self.build(id, &choice, &fills, reads), self.pack(id, &entry), own.items);
        methods.items.extend(self.pack_slices(id, &choice, &setter_names));
        let doc = doc(
            "",
            &format!(
                "Makes a [`type@{name}`] from the bits of its slots. Mistakes are reported by [`Self::build`].\n\n\
                 It cannot know what follows the bundle, what a branch goes to, or whether a pool entry is meant as an \
                 address. Bits that are given stay as they are, and a slot that is left out takes its default. The \
                 program builder in the module `{}` works all that out.",
                self.names.asm
            ),
        );
        let option = &self.names.option;
        quote! {
            #doc
            #[derive(Clone, Debug)]
            #[must_use]
            pub struct #builder { lens: [usize; #slots], error: #option<&'static __rt::EncodeError>, #(#fields,)* }
            impl #builder {
                #(#setters)*
                #build
                #[inline(never)]
                const fn __pack(&self, _bundle: &mut #name) { #pack }
            }
        }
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

    /// Gives the name of the one that takes the slot's own type.
    fn add_slot_setters(&mut self, id: UnitId, slot: usize, methods: &mut Methods) -> Ident {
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
        name
    }

    fn build(&self, id: UnitId, choice: &Choice, fills: &[(usize, TokenStream)], reads: Reads) -> TokenStream {
        let (unit, [shapes, _]) = (&self.model[id], layout_tables(id));
        let (name, label) = (&self.names[unit.format].name, &self.model[unit.format].about.name);
        let (slots, layout) = (self.slot_fits(id, choice), self.chosen(id, choice, &quote!(self.lens)));
        let (fields, context) = ((0..unit.stores.len()).map(|slot| format_ident!("slot{slot}")), &self.names.context);
        let (computed, fills) = (fills.iter().map(|(slot, _)| count(*slot)), fills.iter().map(|(_, fill)| fill));
        let decodes_back = self.decodes_back(id);
        let (result, reads_outside) = (&self.names.result, reads.any(Reads::ADDRESS | Reads::CODE | Reads::POOL));
        let build_in = reads_outside.then(|| quote! {
            /// As [`Self::build`], with defaults that read the address, code and pools of `context`. Only slots
            /// that were left out take them: a word that was given keeps all its bits.
            #[inline]
            pub const fn build_in(&self, context: &#context<'_>) -> #result<#name, __rt::EncodeError> { self.__build(context) }
        });
        quote! {
            /// Packs the slots in the first layout that has exactly the instructions given, and room for the rest.
            /// What else it carries takes its default. One that reads the code finds none, as if the program ended here.
            #[inline]
            pub const fn build(&self) -> #result<#name, __rt::EncodeError> { self.__build(&#context::new()) }
            #build_in
            #[inline]
            const fn __build(&self, _outer: &#context<'_>) -> #result<#name, __rt::EncodeError> {
                if let Some(_error) = self.error { return Err(*_error); }
                let Some(_layout) = (#layout) else {
                    return Err(__rt::no_layout(#label, #slots, __plan::#shapes, &self.lens));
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
}
