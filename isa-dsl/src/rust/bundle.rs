//! A bundle as its bytes and the index of its layout.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::Generator;
use super::context::bundle_field;
use super::format::{Methods, value_doc};
use super::inputs::{Output, Type};
use super::int::{Expr, Int, count};
use super::layout::{chunks, layout_tables};
use super::prose::{code, doc};
use crate::model::{Typed, UnitId};
use crate::term::{Reads, StoreId, TermId};

impl Generator<'_> {
    pub fn bundle(&mut self, id: UnitId) -> TokenStream {
        let unit = &self.model[id];
        let (format, name, mut methods) =
            (&self.model[unit.format], &self.names[unit.format].name, self.methods(unit.format));
        methods.items.push(self.layout_methods(id));
        self.add_bundle_basics(id, &mut methods);
        let shown: Vec<TokenStream> =
            (0..unit.stores.len()).filter_map(|slot| self.add_slot(id, slot, &mut methods)).collect();
        for value in &format.values {
            let Some(output) = self.output(&value.value, None) else { continue };
            let reads = self.output_reads(&value.value, true);
            let inputs = self.bundle_inputs(reads, None);
            let accessor =
                self.accessor(&self.names[unit.format].members[&value.about.name], &quote!(&self), &inputs, &output);
            methods.items.extend([value_doc(&value.about), accessor]);
        }
        self.add_bundle_validate(id, &mut methods);
        self.add_instructions(id, &mut methods);
        let (display, builder) = (self.add_opening(id, &mut methods), self.bundle_builder(id, &mut methods));
        let label = name.to_string();
        let debug =
            self.formatter(&quote!(#name), &quote!(Debug), &quote!(_out.debug_struct(#label) #(#shown)*.finish()));
        let doc = doc(&format.about.doc, &format!("The bundle {}. It owns its bytes.", code(&format.about.name)));
        let (size, items) = (count(16 * chunks(unit)), methods.items);
        quote! {
            #doc
            #[derive(Clone, Copy)]
            // Bundles of all sizes then overlap alike in an enum, and are copied into it in whole chunks.
            #[repr(C)]
            pub struct #name { layout: u16, bytes: [u8; #size] }
            impl #name { #(#items)* }
            impl ::core::cmp::PartialEq for #name {
                #[inline]
                fn eq(&self, other: &Self) -> bool { self.as_bytes() == other.as_bytes() }
            }
            impl ::core::cmp::Eq for #name {}
            impl ::core::hash::Hash for #name {
                #[inline]
                fn hash<__H: ::core::hash::Hasher>(&self, state: &mut __H) { ::core::hash::Hash::hash(self.as_bytes(), state); }
            }
            #debug #display #builder
        }
    }

    fn add_bundle_basics(&self, id: UnitId, methods: &mut Methods) {
        let (unit, [shapes, fixed], field) = (&self.model[id], layout_tables(id), bundle_field(id));
        let (option, result, context) = (&self.names.option, &self.names.result, &self.names.context);
        let granule = count(unit.granule);
        methods.items.push(quote! {
            #[inline(always)]
            const fn __decode(code: &[u8]) -> #option<Self> {
                let padded;
                let bytes = match code.first_chunk() {
                    Some(bytes) => bytes,
                    None => { padded = __rt::window(code); &padded }
                };
                match Self::__layout(bytes) {
                    Some(layout) if (layout as usize) < __plan::#shapes.len() && __plan::#shapes[layout as usize].0 as usize <= code.len() => {
                        Some(Self { bytes: *bytes, layout })
                    }
                    _ => None,
                }
            }
            /// The bundle that starts `code`. Only its layout is checked; [`Self::validate`] checks its words.
            #[inline(always)]
            pub const fn decode(code: &[u8]) -> #result<Self, __rt::DecodeError> {
                match Self::__decode(code) {
                    Some(bundle) => Ok(bundle),
                    None => Err(__rt::diagnose(code, #granule, true, __rt::is_cut_off(code, __plan::#shapes, __plan::#fixed))),
                }
            }
            /// How many bytes it has.
            #[inline] #[must_use]
            pub const fn size(&self) -> usize { __plan::#shapes[self.layout as usize].0 as usize }
            /// Its bytes, as they stand in a program.
            #[inline] #[must_use]
            pub const fn as_bytes(&self) -> &[u8] { self.bytes.split_at(self.size()).0 }
            /// The context of the words in entry `index` of its arrays, at address 0 of no code.
            #[inline] #[must_use]
            pub const fn context(&self, index: u8) -> #context<'_> { self.context_in(&#context::new(), index) }
            /// As [`Self::context`], with the address, code and pools of `outer`.
            #[inline] #[must_use]
            pub const fn context_in<'a>(&'a self, outer: &#context<'a>, index: u8) -> #context<'a> {
                let mut context = outer.__alone();
                context.#field = Some(self);
                context.place.size = self.size() as u16;
                context.place.index = index;
                context
            }
        });
    }

    /// What [`Self::output`] reads for `typed`, with or without its own number.
    fn output_reads(&mut self, typed: &Typed, with_own: bool) -> Reads {
        let args = typed.word().map_or(&[][..], |word| &word.args);
        let mut read: Vec<TermId> = match self.type_of(typed) {
            Some(Type::Opcodes(table)) => {
                self.decode_needs(table).args().filter_map(|(index, _)| args.get(index as usize).copied()).collect()
            }
            Some(Type::Record(_)) => args.to_vec(),
            _ => Vec::new(),
        };
        read.extend(typed.term().filter(|_| with_own));
        if let Some(Type::Opcodes(table)) = self.type_of(typed) {
            read.extend(self.model[table].row);
        }
        self.reads_of(read)
    }

    pub fn reads_of(&self, terms: impl IntoIterator<Item = TermId>) -> Reads {
        terms.into_iter().fold(Reads::default(), |reads, term| reads | self.terms.facts(term).reads)
    }

    /// Adds the accessors of a slot, and gives what `Debug` shows of it.
    fn add_slot(&mut self, id: UnitId, slot: usize, methods: &mut Methods) -> Option<TokenStream> {
        let (unit, store) = (&self.model[id], self.model[id].stores[slot]);
        let (shape, about) = (self.terms[store], &self.model[store].about);
        let (word, read, place) = (Int::word(shape.width), format_ident!("__slot{slot}"), count(slot));
        let (name, is_array, entry) =
            (&self.names[unit.format].members[&about.name], self.model[store].is_array, &self.model[store].entry);
        let is_optional = is_array || unit.layouts.iter().any(|layout| layout.lens[slot] == 0);
        let mut forms = vec![(name.clone(), entry.clone(), "")];
        if let (Some(Type::Opcodes(_)), Some(term)) = (self.type_of(entry), entry.term()) {
            forms.push((methods.derived("", name, "bits"), Typed::Int(term, None), ", as a number"));
        }
        let mut shown = None;
        for (name, typed, how) in forms {
            let index = if is_array { quote!(index) } else { quote!(0) };
            let output = self.output(&typed, Some(Expr::atom(quote!(self.#read(#index)), word)))?;
            let reads = self.output_reads(&typed, false);
            let mut inputs = self.bundle_inputs(reads, Some(quote!(#index as u8)));
            inputs.values.extend(is_array.then(|| quote!(index: usize,)));
            inputs.checks.extend(is_optional.then(|| (quote!(#index >= self.__len(#place)), quote!())));
            let summary = format!("{} {}{how}.", if is_array { "An entry of" } else { "The slot" }, code(&about.name));
            methods.items.extend([doc(&about.doc, &summary), self.accessor(&name, &quote!(&self), &inputs, &output)]);
            if !inputs.has_context {
                let label = &about.name;
                let all = if is_array { Some(self.add_entries(id, store, &name, &typed, methods)?) } else { None };
                shown.get_or_insert(match all {
                    Some(all) => quote!(.field(#label, &::core::fmt::from_fn(|_out| _out.debug_list().entries(self.#all()).finish()))),
                    None => quote!(.field(#label, &self.#name())),
                });
            }
        }
        if is_array {
            let (len, doc) =
                (methods.derived("", name, "len"), doc("", &format!("How many entries {} has.", code(&about.name))));
            methods
                .items
                .push(quote!(#doc #[inline] #[must_use] pub const fn #len(&self) -> usize { self.__len(#place) }));
        }
        shown
    }

    fn add_entries(
        &mut self,
        id: UnitId,
        store: StoreId,
        getter: &Ident,
        typed: &Typed,
        methods: &mut Methods,
    ) -> Option<Ident> {
        let (name, shape) = (methods.derived("", getter, "iter"), self.terms[store]);
        let (most, bits) = (count(shape.count as usize), Expr::atom(quote!(_all[index]), Int::word(shape.width)));
        let Output { ty, code: entry, needs, is_fallible } = self.output(typed, Some(bits))?;
        let entries = match self.all_entries(id, store).filter(|_| !is_fallible && needs == Default::default()) {
            Some(all) => quote!(let (_all, _len) = #all; (0.._len).map(move |index: usize| #entry)),
            // With a constant bound the caller's loop unrolls, and the choice of an entry goes.
            None => quote!((0..#most).map_while(#[inline(always)] |index| self.#getter(index))),
        };
        let doc = doc("", &format!("Each [`Self::{getter}`] in turn."));
        methods.items.push(quote! {
            #doc #[inline]
            pub fn #name(&self) -> impl ::core::iter::Iterator<Item = #ty> + '_ { #entries }
        });
        Some(name)
    }

    fn add_bundle_validate(&mut self, id: UnitId, methods: &mut Methods) {
        let (unit, mut checks, mut reads) = (&self.model[id], Vec::new(), Reads::default());
        for part in &unit.parts {
            let (format, Some((_, slot))) = (&self.model[part.word.format], self.slot_of(part.store)) else { continue };
            let Some(needs) = self.refusal_needs(part.word.format) else { continue };
            let args = self.or_zero(&part.word.args);
            let passed = needs.args().filter_map(|(index, _)| args.get(index as usize).copied());
            reads = reads
                | self.reads_of(format.conditions.iter().map(|rule| rule.condition).chain(format.row).chain(passed));
            let arguments = self.arguments(needs, &args);
            let (refusal, slot) = (self.refusal(part.word.format, &arguments), count(slot));
            let places = (0..self.terms[part.store].count).map(|index| self.model.path(part, index));
            checks.push(quote! {
                let mut _index = 0;
                while _index < self.__len(#slot) {
                    let context = &self.context_in(_outer, _index as u8);
                    if let Some(_why) = #refusal { return Err(__rt::invalid([#(#places),*][_index], _why)); }
                    _index += 1;
                }
            });
        }
        let (inputs, result, context) =
            (self.bundle_inputs(reads, Some(quote!(0))), &self.names.result, &self.names.context);
        let (declared, outer) =
            (inputs.declared(self), if inputs.has_context { quote!(context) } else { quote!(&#context::new()) });
        methods.items.push(quote! {
            #[inline]
            const fn __validate(&self, _outer: &#context<'_>) -> #result<(), __rt::Invalid> { #(#checks)* Ok(()) }
            /// Checks the fixed bits and `where` lines of its words, other than instructions.
            #[inline]
            pub const fn validate(&self, #declared) -> #result<(), __rt::Invalid> { self.__validate(#outer) }
        });
    }

    /// Adds `display`, and gives the implementation of `Display` if that takes nothing.
    fn add_opening(&mut self, id: UnitId, methods: &mut Methods) -> Option<TokenStream> {
        let format = self.model[id].format;
        let (text, context) = (self.model[format].text?, &self.names.context);
        let inputs = self.bundle_inputs(self.terms.text_facts(self.plans.printing(text)).reads, Some(quote!(0)));
        let (printer, context) =
            (self.printer(text, &inputs.bindings, ["", ""]), inputs.has_context.then_some(context).into_iter());
        methods.items.push(quote! {
            /// The line that opens it in a listing.
            #[inline] #[must_use]
            pub fn display<'a>(&'a self, #(context: &'a #context<'a>)*) -> impl __rt::Text + 'a { __rt::text(0, 0, #printer) }
        });
        let body = quote!(::core::fmt::Display::fmt(&self.display(), _out));
        inputs.is_empty().then(|| self.formatter(&self.names[format].path, &quote!(Display), &body))
    }
}
