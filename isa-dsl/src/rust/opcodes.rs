//! An opcode table as an enum with a variant for each row.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use rustc_hash::FxHashMap;

use super::Generator;
use super::enums::Label;
use super::format::Methods;
use super::int::{Expr, Int, count, hex, matches_any};
use super::names::{Case, Scope};
use super::needs::Needs;
use super::prose::{code, doc};
use super::tree::{Tree, groups};
use crate::bits::Cube;
use crate::lower::pages::is_deep;
use crate::lower::respell::{Respelling, respellings};
use crate::model::{FormatId, Kind, Variant};
use crate::term::{SELF_ARG, Term};

/// The decoder of a table with more rows is too large to force into each caller.
const INLINED_ROWS: usize = 512;

/// A row that has a variant.
struct Row<'a> {
    /// Its place in the table.
    index: usize,
    line: &'a Variant,
    variant: Ident,
    format: FormatId,
}

impl Generator<'_> {
    /// What the table's `__decode` takes after the word.
    pub fn decode_needs(&mut self, table: FormatId) -> Needs {
        self.needs_of_all(self.model[table].row).without_arg(SELF_ARG)
    }

    pub fn opcode_table(&mut self, id: FormatId) -> TokenStream {
        let (format, item, mut scope) = (&self.model[id], &self.names[id], Scope::default());
        let rows = format.named_rows().filter_map(|(index, line)| {
            Some(Row {
                index,
                line,
                format: line.word.as_ref()?.format,
                variant: scope.add(&line.about.name, Case::Type),
            })
        });
        let (rows, mut methods, mut impls): (Vec<Row>, _, _) = (rows.collect(), self.methods(id), Vec::new());
        let own = Expr::atom(quote!(self.encode()), self.word_of(id));
        self.add_decode(id, &rows, &mut methods);
        self.add_encode(id, &rows, &mut methods);
        let opcodes = self.add_opcode(id, &rows, &mut methods);
        methods.items.extend(self.bytes_function(id, &own));
        self.add_values(id, &own, &mut methods);
        let display = self.add_display(id, &own, &mut methods);
        self.add_display_word(id, &mut methods);
        for row in &rows {
            let name = methods.names.add(&row.line.about.name, Case::Function);
            methods.items.extend(self.constructor(id, row.line, [&name, &row.variant], &mut impls));
        }
        self.add_effects(id, &own, &mut methods);
        let variants = rows.iter().map(|Row { line, variant, format, .. }| {
            let (doc, format) = (doc(&line.about.doc, &code(&line.about.name)), &self.names[*format].path);
            quote!(#doc #variant(#format))
        });
        let variants: Vec<TokenStream> = variants.collect();
        let summary = format!("An instruction of the {}-bit table {}.", format.width, code(&format.about.name));
        let (name, doc, items) = (&item.name, doc(&format.about.doc, &summary), methods.items);
        let (module, traits) = (self.row_module(id), self.table_traits(id, &rows));
        quote! {
            #doc
            #[derive(Clone, Copy)]
            #[non_exhaustive]
            pub enum #name { #(#variants,)* }
            impl #name { #(#items)* }
            #traits #display #opcodes #module #(#impls)*
        }
    }

    /// The declarations of the formats that the table's rows make.
    fn row_module(&mut self, id: FormatId) -> Option<TokenStream> {
        let made = self.model.formats().filter(|(_, format)| format.kind == Kind::Row(id));
        let types: Vec<TokenStream> = made.map(|(format, _)| self.wrapper(format, true)).collect();
        let summary = format!("The formats of the rows of `{}` that have a text of their own.", self.names[id].name);
        let (name, doc) = (&self.names.modules[&id], doc("", &summary));
        (!types.is_empty()).then(|| quote!(#doc pub mod #name { #(#types)* }))
    }

    fn add_decode(&mut self, id: FormatId, rows: &[Row], methods: &mut Methods) {
        let (format, name, word, result) =
            (&self.model[id], &self.names[id].name, self.word_of(id), &self.names.result);
        let (needs, width) = (self.decode_needs(id), count(format.width as usize));
        let (declared, passed) = (self.declared(needs), needs.passed());
        let signature = quote!((_word: #word, #declared) -> #result<#name, __rt::Unknown<#word>>);
        let unknown = quote!(Err(__rt::unknown(_word, #width)));
        let by_index: FxHashMap<usize, &Row> = rows.iter().map(|row| (row.index, row)).collect();
        let own = Expr::atom(quote!(_word), word);
        let (table, guards, fixed) = match format.row.map(|row| self.terms[row].clone()) {
            Some(Term::Row(table, _, guards)) => (Some(table), guards.to_vec(), None),
            Some(Term::Const(row)) => (None, Vec::new(), Some(row as u32)),
            _ => (None, Vec::new(), None),
        };
        let (model, names) = (self.model, self.names);
        let variant = |row: Option<u32>| match row.and_then(|row| by_index.get(&(row as usize))) {
            Some(Row { variant, format, .. }) => {
                let (path, bits) = (&names[*format].path, own.clone().cast(Int::word(model[*format].width)).bare);
                quote!(Ok(#name::#variant(#path { bits: #bits })))
            }
            None => unknown.clone(),
        };
        let body = match table.zip(format.row) {
            None => variant(fixed),
            // The text needs the row too, so a deep table is written once, for both.
            Some((table, row)) if is_deep(&self.terms[table]) => {
                let (own, row) = (self.needs(row).bound(SELF_ARG, &own), self.option(row));
                let (indices, results) =
                    (rows.iter().map(|row| count(row.index)), rows.iter().map(|row| variant(Some(row.index as u32))));
                quote! {
                    #own
                    let Some(_row) = #row else { return #unknown };
                    match _row { #(#indices => #results,)* _ => #unknown }
                }
            }
            Some((table, _)) => {
                let guards = guards.into_iter().map(|(row, guard)| {
                    let (own, holds) = (self.needs(guard).bound(SELF_ARG, &own), self.holds(guard));
                    (row, quote!(({ #own #holds })))
                });
                let guards: FxHashMap<u32, TokenStream> = guards.collect();
                let (dispatch, signature, arguments) =
                    (self.terms[table].dispatch(), signature.clone(), quote!(_word, #passed));
                let guard = |row| guards.get(&row).cloned().unwrap_or_else(|| quote!(true));
                Tree { dispatch, chunk: &|_| own.clone(), guard: &guard, result: &variant, signature, arguments }.body()
            }
        };
        // Only once it is inlined does the caller's `match` merge with the one on the row.
        let must_inline = rows.len() <= INLINED_ROWS && table.is_some_and(|table| is_deep(&self.terms[table]));
        let inline = if must_inline { quote!(#[inline(always)]) } else { quote!(#[inline]) };
        methods.items.push(quote!(#inline const fn __decode #signature { #body }));
        let Some(inputs) = self.inputs(id, needs, &own) else { return };
        let too_wide = self.too_wide(id, &quote!(_word)).map(|test| quote!(if #test { return #unknown; }));
        let (declared, prelude) = (inputs.declared(self), inputs.prelude(|_| unknown.clone()));
        methods.items.push(quote! {
            /// The instruction that `word` is. The error still holds the word.
            #inline
            pub const fn decode(word: #word, #declared) -> #result<Self, __rt::Unknown<#word>> {
                let _word = word;
                #too_wide #prelude
                Self::__decode(_word, #passed)
            }
        });
    }

    fn add_encode(&mut self, id: FormatId, rows: &[Row], methods: &mut Methods) {
        let word = self.word_of(id);
        let (mut parts, mut common, mut odd) = (Vec::new(), Vec::new(), Vec::new());
        for (index, Row { index: place, line, variant, format }) in rows.iter().enumerate() {
            let (index, bits) = (count(index), Expr::atom(quote!(_v.bits), self.word_of(*format)).cast(word).bare);
            parts.push(quote!(Self::#variant(_v) => (#index, #bits)));
            let agreed = Cube::common(&line.cubes);
            let (kept, value) = (hex(crate::bits::ones(word.width) & !agreed.mask), hex(agreed.value));
            common.push(quote!((#kept, #value)));
            let first = line.cubes.first().filter(|_| agreed.outside(&line.cubes, &mut (1 << 12)) != Some(None));
            let mended = first.map(|first| {
                let (mask, value) = (hex(first.mask), hex(first.value));
                (matches_any(&quote!(_word), &line.cubes), quote!(_word & !#mask | #value))
            });
            odd.extend(match (mended, self.respelled(id, *place, methods)) {
                (None, None) => None,
                (Some((matches, mended)), None) => Some(quote!(#index if !(#matches) => #mended)),
                (None, Some(respelled)) => Some(quote!(#index => Self::#respelled(_word))),
                (Some((matches, mended)), Some(respelled)) => {
                    Some(quote!(#index => Self::#respelled(if #matches { _word } else { #mended })))
                }
            });
        }
        methods.items.push(quote! {
            #[inline]
            const fn __parts(self) -> (usize, #word) { match self { #(#parts,)* } }
            /// Its bits. Where those of the format are not an opcode of this variant, they are made one. Operands
            /// whose order tells it from another variant are exchanged, if the description spells them both ways.
            #[inline] #[must_use]
            pub const fn encode(self) -> #word {
                const OPCODES: &[(#word, #word)] = &[#(#common),*];
                let (_row, _bits) = self.__parts();
                let _word = _bits & OPCODES[_row].0 | OPCODES[_row].1;
                match _row { #(#odd,)* _ => _word }
            }
        });
    }

    /// Adds a function that gives a word of row `index` for one that only has its patterns, if there is a way to.
    fn respelled(&mut self, id: FormatId, index: usize, methods: &mut Methods) -> Option<Ident> {
        let (word, ways) = (self.word_of(id), respellings(&mut self.terms, self.model, id, index));
        let row = self.model[id].row.filter(|_| !ways.is_empty())?;
        let (mut needs, mut tries) = (self.needs(row), Vec::new());
        for Respelling { question, values, kept } in ways {
            needs |= self.needs_of_all(values.iter().copied());
            let ((search, _), kept) = (self.answer(question), hex(kept));
            let want =
                |value| self.map_or(value, &quote!(__rt::Want::Absent), |value| quote!(__rt::Want::Is(#value as i128)));
            let wants: Vec<TokenStream> = values.into_iter().map(want).collect();
            tries.push(quote! {
                if let Some(_found) = #search(#kept, _word as u128 & #kept, &[#(#wants),*]) { return _found as #word; }
            });
        }
        let (name, own) =
            (format_ident!("__respelled{index}"), needs.bound(SELF_ARG, &Expr::atom(quote!(_word), word)));
        let (found, index) = (self.option(row), count(index));
        methods.items.push(quote! {
            #[inline(never)]
            const fn #name(_word: #word) -> #word { #own if !matches!(#found, Some(#index)) { #(#tries)* } _word }
        });
        Some(name)
    }

    /// Adds `opcode`, `mnemonic` and `name`, and gives the enum of mnemonics.
    fn add_opcode(&mut self, id: FormatId, rows: &[Row], methods: &mut Methods) -> TokenStream {
        let (item, mut scope) = (&self.names[id], Scope::default());
        let (mut labels, mut opcodes) = (Vec::new(), vec![TokenStream::new(); rows.len()]);
        let opcode = &item.companion;
        for (mnemonic, sharing) in groups(rows.iter().map(|row| row.line.mnemonic.as_str())) {
            let variant = scope.add(mnemonic, Case::Type);
            sharing.iter().for_each(|&row| opcodes[row] = quote!(#opcode::#variant));
            labels.push(Label { variant, name: mnemonic, doc: &rows[sharing[0]].line.about.doc });
        }
        let names = rows.iter().map(|row| &row.line.about.name);
        methods.items.push(quote! {
            /// Its mnemonic, as an enum.
            #[inline] #[must_use]
            pub const fn opcode(self) -> #opcode {
                const OPCODES: &[#opcode] = &[#(#opcodes),*];
                OPCODES[self.__parts().0]
            }
            /// Its mnemonic.
            #[inline] #[must_use]
            pub const fn mnemonic(self) -> &'static str { self.opcode().mnemonic() }
            /// The name of its row, which tells apart rows that share a mnemonic.
            #[inline] #[must_use]
            pub const fn name(self) -> &'static str {
                const NAMES: &[&str] = &[#(#names),*];
                NAMES[self.__parts().0]
            }
        });
        self.labels(id, &format!("The mnemonics of [`type@{}`].", item.name), &labels, &quote!(mnemonic), &quote!())
    }

    fn add_display_word(&mut self, id: FormatId, methods: &mut Methods) -> Option<()> {
        let (text, word, width) = (self.model[id].text?, self.word_of(id), count(self.model[id].width as usize));
        let needs = self.printer_needs(text);
        let inputs = self.inputs(id, needs, &Expr::atom(quote!(word), word))?;
        let (too_wide, prelude) = (self.too_wide(id, &quote!(word)).into_iter(), inputs.prelude(|_| quote!(None)));
        let printer = self.printer(text, &quote!(#(if #too_wide { return None; })* #prelude), ["", ""]);
        let (signature, bits) =
            (self.text_signature(&quote!(word: #word), &inputs), Expr::atom(quote!(word), word).cast(Int::U128).bare);
        methods.items.push(quote! {
            /// The text of any word, whether or not it has a variant.
            #[inline] #[must_use]
            pub fn display_word #signature { __rt::text(#bits, #width, #printer) }
        });
        Some(())
    }

    /// Derived, these would have code for every variant.
    fn table_traits(&self, id: FormatId, rows: &[Row]) -> TokenStream {
        let name = &self.names[id].path;
        let arms = groups(rows.iter().map(|row| row.format)).into_iter().map(|(_, sharing)| {
            let variants = sharing.iter().map(|&row| &rows[row].variant);
            quote!(#(Self::#variants(ref _v))|* => _v)
        });
        let debug = self.formatter(
            name,
            &quote!(Debug),
            &quote! {
                let _format: &dyn ::core::fmt::Debug = match *self { #(#arms,)* };
                _out.debug_tuple(self.name()).field(_format).finish()
            },
        );
        quote! {
            #debug
            impl ::core::cmp::PartialEq for #name {
                #[inline]
                fn eq(&self, other: &Self) -> bool { self.__parts().0 == other.__parts().0 && self.encode() == other.encode() }
            }
            impl ::core::cmp::Eq for #name {}
            impl ::core::hash::Hash for #name {
                #[inline]
                fn hash<__H: ::core::hash::Hasher>(&self, state: &mut __H) { ::core::hash::Hash::hash(&self.encode(), state); }
            }
        }
    }
}
