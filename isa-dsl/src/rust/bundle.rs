//! A bundle as its bytes and the index of its layout.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::context::bundle_field;
use super::format::{Methods, value_doc};
use super::inputs::{Output, Type};
use super::int::{Expr, Int, count, hex};
use super::prose::{code, doc};
use super::tree::{Tree, groups, switch};
use super::{Generator, allow, allow_in_type};
use crate::model::{Layout, Typed, Unit, UnitId};
use crate::term::{Reads, StoreId, TermId};

/// Adjacent bits of an entry that lie within one 128-bit chunk of the image.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Span {
    pub low: u32,
    pub chunk: usize,
    pub at: u32,
    pub width: u32,
}

/// Where an entry lies in a layout.
pub fn spans(layout: &Layout, store: StoreId, entry: u32) -> Vec<Span> {
    let mut spans: Vec<Span> = Vec::new();
    for each in layout.moves.iter().filter(|each| each.store == store && each.entry == entry) {
        let (mut low, mut at, end) = (each.low, each.at, each.at + each.width);
        while at < end {
            let width = end.min((at / 128 + 1) * 128) - at;
            spans.push(Span { low, chunk: at as usize / 128, at: at % 128, width });
            (low, at) = (low + width, at + width);
        }
    }
    spans.sort_by_key(|span| span.low);
    spans
}

/// How many 128-bit chunks the largest layout has.
pub fn chunks(unit: &Unit) -> usize {
    unit.layouts.iter().map(|layout| layout.size.div_ceil(16)).max().unwrap_or(0).max(1)
}

/// The constants of `__plan` that hold the shape, and the fixed bits, of each layout.
pub fn layout_tables(id: UnitId) -> [Ident; 2] {
    [format_ident!("SHAPES{}", id.0), format_ident!("FIXED{}", id.0)]
}

impl Generator<'_> {
    pub fn bundle(&mut self, id: UnitId) -> TokenStream {
        let unit = &self.model[id];
        let (format, name, mut methods) =
            (&self.model[unit.format], &self.names[unit.format].name, self.methods(unit.format));
        self.add_layout_tables(id);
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
        let (size, items, allow, allow_in_type) = (count(16 * chunks(unit)), methods.items, allow(), allow_in_type());
        quote! {
            #doc #allow_in_type
            #[derive(Clone, Copy)]
            pub struct #name { bytes: [u8; #size], layout: u16 }
            #allow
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

    fn add_layout_tables(&mut self, id: UnitId) {
        let (unit, [shapes_name, fixed_name]) = (&self.model[id], layout_tables(id));
        let shapes = unit.layouts.iter().map(|layout| {
            let (size, lens) = (count(layout.size), layout.lens.iter().map(|&len| count(len as usize)));
            quote!(__rt::Shape(#size, [#(#lens),*]))
        });
        let fixed = unit.layouts.iter().map(|layout| {
            let used = layout.fixed.iter().rposition(|cube| cube.mask != 0).map_or(0, |last| last + 1);
            let (masks, values): (Vec<_>, Vec<_>) =
                layout.fixed[..used].iter().map(|cube| (hex(cube.mask), hex(cube.value))).unzip();
            quote!(&[#((#masks, #values)),*])
        });
        let slots = count(unit.stores.len());
        self.private.push(quote! {
            pub const #shapes_name: &[__rt::Shape<#slots>] = &[#(#shapes),*];
            pub const #fixed_name: &[&[(u128, u128)]] = &[#(#fixed),*];
        });
    }

    fn add_bundle_basics(&self, id: UnitId, methods: &mut Methods) {
        let (unit, [shapes, fixed], field) = (&self.model[id], layout_tables(id), bundle_field(id));
        let (option, result, context) = (&self.names.option, &self.names.result, &self.names.context);
        let (size, granule) = (count(16 * chunks(unit)), count(unit.granule));
        let signature = quote!((_bytes: &[u8; #size]) -> #option<u16>);
        let tree = Tree {
            dispatch: &self.plans.layouts[id.index()],
            chunk: &|index| chunk(&quote!(_bytes), index),
            guard: &|_| quote!(true),
            result: &|layout| {
                layout.map(|layout| count(layout as usize)).map_or(quote!(None), |layout| quote!(Some(#layout)))
            },
            signature: signature.clone(),
            arguments: quote!(_bytes),
        };
        let tree = tree.body();
        methods.items.push(quote! {
            #[inline]
            const fn __layout #signature { #tree }
            #[inline]
            const fn __decode(code: &[u8]) -> #option<Self> {
                let bytes = __rt::window(code);
                match Self::__layout(&bytes) {
                    Some(layout) if __plan::#shapes[layout as usize].0 as usize <= code.len() => Some(Self { bytes, layout }),
                    _ => None,
                }
            }
            #[inline]
            const fn __len(&self, slot: usize) -> usize { __plan::#shapes[self.layout as usize].1[slot] as usize }
            /// The bundle that starts `code`. Only its layout is checked; [`Self::validate`] checks its words.
            #[inline]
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
        let entries = (0..shape.count).map(|entry| (entry_bits(unit, store, entry, word), vec![entry as usize]));
        let body = switch(&quote!(_index), entries.collect());
        methods.items.push(quote!(#[inline] const fn #read(&self, _index: usize) -> #word { #body }));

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
                let all = is_array.then(|| self.add_entries(&name, &place, &output, methods));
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
        &self,
        getter: &Ident,
        slot: &proc_macro2::Literal,
        output: &Output,
        methods: &mut Methods,
    ) -> Ident {
        let (name, ty) = (methods.derived("", getter, "iter"), &output.ty);
        let doc = doc("", &format!("Each [`Self::{getter}`] in turn."));
        methods.items.push(quote! {
            #doc #[inline]
            pub fn #name(&self) -> impl ::core::iter::Iterator<Item = #ty> + '_ {
                (0..self.__len(#slot)).map_while(|index| self.#getter(index))
            }
        });
        name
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

fn chunk(bytes: &TokenStream, index: usize) -> Expr {
    let index = count(index);
    Expr::atom(quote!(__rt::chunk(#bytes, #index)), Int::U128)
}

/// The bits of an entry, in the layouts that carry it. In the others they mean nothing.
fn entry_bits(unit: &Unit, store: StoreId, entry: u32, word: Int) -> TokenStream {
    let places = groups(unit.layouts.iter().map(|layout| spans(layout, store, entry)));
    let arms = places.into_iter().filter(|(spans, _)| !spans.is_empty()).map(|(spans, layouts)| {
        let parts =
            spans.iter().map(|span| chunk(&quote!(&self.bytes), span.chunk).moved(span.at, span.width, span.low, word));
        (Expr::union(parts.collect(), word).bare, layouts)
    });
    let arms: Vec<_> = arms.collect();
    if arms.is_empty() { quote!(0) } else { switch(&quote!(self.layout), arms) }
}
