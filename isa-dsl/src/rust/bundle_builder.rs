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
use crate::lower::encode::{Defaults, WANTED_ARG};
use crate::lower::filling::{LostTarget, deferred_defaults, lost_targets, reads_code};
use crate::lower::layouts::Choice;
use crate::model::{Role, Typed, UnitId};
use crate::term::{Reads, StoreId};

/// Work that is left once the entries given are packed. Most bundles that are built need none of it.
#[derive(Clone)]
struct Fill {
    /// Whether `self` needs it to become `_bundle`.
    is_due: TokenStream,
    /// Statements that change `_filled`, a copy of `self`, and `_bundle` with it. They may return an error.
    work: TokenStream,
}

impl Generator<'_> {
    /// Adds `builder`, and gives the builder.
    pub fn bundle_builder(&mut self, id: UnitId, methods: &mut Methods) -> TokenStream {
        let (unit, item) = (&self.model[id], &self.names[self.model[id].format]);
        let (mut own, mut fields, mut starts) = (self.methods(unit.format), Vec::new(), Vec::new());
        let (mut fills, mut reads, mut setter_names) = (Vec::new(), Reads::default(), Vec::new());
        let mut completions = Vec::new();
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
                fills.push(self.fill_slot(slot, store, &computed));
            }
            if let Some(deferred) = deferred_defaults(&mut self.terms, self.model, store) {
                let unset = format_ident!("unset{slot}");
                fields.push(quote!(#unset: [#word; #size]));
                starts.push(quote!(#unset: [0; #size]));
                reads = reads | Reads::CODE;
                completions.push(self.complete_slot(slot, store, &deferred));
            }
        }
        // What is set late sees the entries that are added.
        fills.extend(completions);
        let (choice, targets) = (Choice::new(self.model, unit), self.check_targets(id));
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
        let (build, pack, setters) =
            (self.build(id, &choice, &[fills, targets].concat(), reads), self.pack(id, &entry), own.items);
        methods.items.extend(self.pack_slices(id, &choice, &setter_names));
        let doc = doc(
            "",
            &format!(
                "Makes a [`type@{name}`] from the bits of its slots. Mistakes are reported by [`Self::build`].\n\n\
             It chooses no pool entry, and knows no other bundle. To build a program, use the module `{}`.",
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

    /// Gives computed defaults to the entries that `_bundle` carries and that were not given.
    fn fill_slot(&mut self, slot: usize, store: StoreId, defaults: &Defaults) -> Fill {
        let (fill, slot) = (self.fill_entry(slot, store, defaults, &quote!(0)), count(slot));
        let work = quote! {
            while _filled.lens[#slot] < _bundle.__len(#slot) {
                let _index = _filled.lens[#slot];
                _filled.lens[#slot] += 1;
                #fill
            }
        };
        Fill { is_due: quote!(self.lens[#slot] < _bundle.__len(#slot)), work }
    }

    /// Gives their defaults to the bits that the instructions of a slot have left unset.
    fn complete_slot(&mut self, slot: usize, store: StoreId, defaults: &Defaults) -> Fill {
        let (unset, indices) = (format_ident!("unset{slot}"), (0..self.terms[store].count as usize).map(count));
        let (fill, slot) = (self.fill_entry(slot, store, defaults, &quote!(!self.#unset[_index])), count(slot));
        let work = quote! {
            let mut _index = 0;
            while _index < self.lens[#slot] {
                if self.#unset[_index] != 0 { #fill }
                _index += 1;
            }
        };
        Fill { is_due: quote!(#(self.#unset[#indices])|* != 0), work }
    }

    /// Statements that give `defaults` to the entry `_index`, but for the bits `taken`, and pack the bundle again.
    fn fill_entry(&mut self, slot: usize, store: StoreId, defaults: &Defaults, taken: &TokenStream) -> TokenStream {
        let (word, name, mut steps) = (Int::word(self.terms[store].width), &self.model[store].about.name, Vec::new());
        for (place, value, open) in &defaults.computed {
            let refusal = reads_code(&mut self.terms, *value).map(|condition| {
                let (reads_code, open) = (self.holds(condition), hex(*open));
                let error = quote!(__rt::EncodeError::NeedsCode { slot: #name });
                quote!(if !_has_code && #open & !_taken != 0 && #reads_code { return Some(&#error); })
            });
            let step = self.default_step(place, *value, *open, word);
            steps.push(quote!(#refusal #step;));
        }
        let field = format_ident!("slot{slot}");
        quote! {
            let context = &_bundle.context_in(_outer, _index as u8);
            let (mut _word, mut _taken): (#word, #word) = (_filled.#field[_index], #taken);
            #(#steps)*
            _filled.#field[_index] = _word;
            _bundle.bytes = __rt::window(&[]);
            _filled.__pack(_bundle);
        }
    }

    /// Refuses a bundle in which an entry that was not given makes a branch's target a plain number.
    fn check_targets(&mut self, id: UnitId) -> Vec<Fill> {
        let targets = lost_targets(&mut self.terms, self.model, id);
        let check = |LostTarget { padded, ops, condition }| {
            let (name, [padded, ops]) =
                (&self.model[self.model[id].stores[padded]].about.name, [padded, ops].map(count));
            let given =
                self.needs(condition).bound(WANTED_ARG, &Expr::atom(quote!((self.lens[#padded] as u64)), Int::U64));
            let (is_due, is_lost) = (quote!(self.lens[#padded] < _bundle.__len(#padded)), self.holds(condition));
            let work = quote! {
                let mut _index = 0;
                while #is_due && _index < self.lens[#ops] {
                    let context = &_bundle.context_in(_outer, _index as u8);
                    #given
                    if #is_lost { return Some(&__rt::EncodeError::NeedsEntry { slot: #name }); }
                    _index += 1;
                }
            };
            Fill { is_due, work }
        };
        targets.into_iter().map(check).collect()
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
            let unset = (self.defers(ty) && self.model[store].role == Role::Op).then(|| {
                let (unset, index) = (format_ident!("unset{slot}"), if is_array { quote!(_len) } else { quote!(0) });
                quote!(self.#unset[#index] = value.unset;)
            });
            let (bits, ty) = (number.cast(Int::word(shape.width)).bare, self.type_name(ty));
            let (summary, body) = if is_array {
                (
                    "Adds an entry to",
                    quote! {
                        let _len = self.lens[#place];
                        if _len < #most { self.#field[_len] = #bits; #unset }
                        self.lens[#place] = _len.saturating_add(1);
                    },
                )
            } else {
                ("Gives", quote!(self.#field[0] = #bits; #unset self.lens[#place] = 1;))
            };
            let doc = doc("", &format!("{summary} {}.", code(&about.name)));
            methods.items.push(
                quote!(#doc #[inline] pub const fn #name(&mut self, value: #ty) -> &mut Self { #check #body self }),
            );
        }
        name
    }

    fn build(&self, id: UnitId, choice: &Choice, fills: &[Fill], reads: Reads) -> TokenStream {
        let (unit, [shapes, _]) = (&self.model[id], layout_tables(id));
        let (name, label) = (&self.names[unit.format].name, &self.model[unit.format].about.name);
        let (slots, layout) = (self.slot_fits(id, choice), self.chosen(id, choice, &quote!(self.lens)));
        let (context, option) = (&self.names.context, &self.names.option);
        let (is_due, work) = (fills.iter().map(|fill| &fill.is_due), fills.iter().map(|fill| &fill.work));
        let decodes_back = self.decodes_back(id);
        let (result, reads_outside) = (&self.names.result, reads.any(Reads::ADDRESS | Reads::CODE | Reads::POOL));
        let build_in = reads_outside.then(|| quote! {
            /// As [`Self::build`], with defaults that read the address, code and pools of `context`. Its code must be
            /// the whole program, with each bundle in its place.
            #[inline]
            pub const fn build_in(&self, context: &#context<'_>) -> #result<#name, __rt::EncodeError> { self.__build(context, true) }
        });
        quote! {
            /// Packs the slots in the first layout that has exactly the instructions given, and room for the rest.
            /// What else it carries takes its default. It is an error if that reads the code, or makes a branch's
            /// target a plain number.
            #[inline]
            pub const fn build(&self) -> #result<#name, __rt::EncodeError> { self.__build(&#context::new(), false) }
            #build_in
            #[inline]
            const fn __build(&self, _outer: &#context<'_>, _has_code: bool) -> #result<#name, __rt::EncodeError> {
                if let Some(_error) = self.error { return Err(*_error); }
                let Some(_layout) = (#layout) else {
                    return Err(__rt::no_layout(#label, #slots, __plan::#shapes, &self.lens));
                };
                // Filled in place, it need not be copied.
                let mut _result = Ok(#name { bytes: __rt::window(&[]), layout: _layout });
                if let Ok(_bundle) = &mut _result {
                    self.__pack(_bundle);
                    if false #(|| #is_due)* {
                        if let Some(_error) = self.__fill(_bundle, _outer, _has_code) { return Err(*_error); }
                    }
                    #decodes_back
                }
                _result
            }
            const fn __fill(&self, _bundle: &mut #name, _outer: &#context<'_>, _has_code: bool) -> #option<&'static __rt::EncodeError> {
                let mut _filled = Self { ..*self };
                #(#work)*
                None
            }
        }
    }
}
