//! The builder that makes a word from the values of its tables.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::Generator;
use super::format::Methods;
use super::inputs::{Type, out_of_range};
use super::int::{Int, count, hex};
use super::prose::{code, doc};
use crate::lower::construct::builder_values;
use crate::model::{Field, Format, FormatId, Kind, Value};
use crate::term::{Reads, TermId};

/// A value that a search is asked for.
pub struct Goal {
    pub ty: TokenStream,
    /// Its terms, each with the `Want` that the variable makes of it.
    pub wants: Vec<(TermId, TokenStream)>,
    /// Unless its type fits exactly: whether it does not fit, and the error.
    pub check: Option<(TokenStream, TokenStream)>,
}

impl<'a> Generator<'a> {
    /// `variable` as what is asked of `value`. It is an `Option` if `takes_none`.
    pub fn goal(&self, value: &Value, variable: &Ident, takes_none: bool) -> Option<Goal> {
        let (ty, term) = (self.type_of(&value.value)?, value.value.term()?);
        let (range, (number, known)) = (self.terms.facts(term).range, self.number_in(variable, ty));
        let mut check = number.outside(range, known).map(|test| (test, out_of_range(&value.about.name, range, 1)));
        let mut wants = vec![(term, quote!(__rt::Want::Is(#number as i128)))];
        if let (Type::Record(record), Some(word)) = (ty, value.value.word()) {
            let args = self.held(record).into_iter();
            wants.extend(args.map(|(field, index, ..)| {
                (word.args[index as usize], quote!(__rt::Want::Is(#variable.#field as i128)))
            }));
        }
        let (mut ty, option) = (self.type_name(ty), &self.names.option);
        if takes_none {
            ty = quote!(#option<#ty>);
            check = check.map(|(test, error)| (quote!(matches!(#variable, Some(#variable) if #test)), error));
            for (index, (_, want)) in wants.iter_mut().enumerate() {
                let none = if index == 0 { quote!(Absent) } else { quote!(Free) };
                *want = quote!(match #variable { Some(#variable) => #want, None => __rt::Want::#none });
            }
        }
        Some(Goal { ty, wants, check })
    }

    fn builder_goals(&self, id: FormatId) -> Vec<(&'a Value, &'a Ident, Goal)> {
        let goal = |value: &'a Value| {
            let name = &self.names[id].members[&value.about.name];
            Some((value, name, self.goal(value, name, self.is_fallible(value.value.term()?))?))
        };
        builder_values(&self.terms, &self.model[id]).into_iter().filter_map(goal).collect()
    }

    pub fn value_builder_type(&self, id: FormatId, visible: Option<&TokenStream>) -> Option<TokenStream> {
        let size = self.builder_goals(id).iter().map(|(.., goal)| goal.wants.len()).reduce(|a, b| a + b)?;
        let (item, size) = (&self.names[id], count(size));
        let summary =
            format!("Makes a word of [`type@{}`] from its values. A value that is not set is free.", item.name);
        let (name, doc, up) = (&item.companion, doc("", &summary), visible.map(|_| quote!(super::)));
        Some(quote! {
            #doc
            #[derive(Clone, Copy, Debug)]
            #[must_use]
            pub struct #name {
                #visible claims: #up __rt::Claims<#size>,
                #visible error: ::core::option::Option<&'static #up __rt::EncodeError>,
            }
        })
    }

    /// Adds `builder`, and gives the builder's methods.
    pub fn value_builder(&mut self, id: FormatId, methods: &mut Methods) -> Option<TokenStream> {
        let (format, item, goals) = (&self.model[id], &self.names[id], self.builder_goals(id));
        let terms: Vec<TermId> = goals.iter().flat_map(|(.., goal)| &goal.wants).map(|(term, _)| *term).collect();
        terms.first()?;
        let (search, needs) = self.search(id, &terms, Reads::CONTEXT);
        let inputs = self.maker_inputs(id, needs, &Int::I64.literal(0), id)?;
        let mut indices = (0..).map(count);
        let values = goals.iter().map(|(value, name, goal)| {
            let sets = goal
                .wants
                .iter()
                .zip(&mut indices)
                .map(|((_, want), index)| quote!(self.claims.wants[#index] = #want;));
            builder_setter(name, &value.about.name, &goal.ty, goal.check.as_ref(), &sets.collect())
        });
        let mut setters: Vec<TokenStream> = values.collect();
        for (field, value) in format.named_fields().filter(|(field, _)| field.condition.is_none()) {
            let name = &item.members[&field.about.name];
            let Some(placed) = self.placed(field, value, name, Int::U128) else { continue };
            let (mask, bits, label) = (hex(field.bits.mask()), &placed.bits, &field.about.name);
            let again =
                (!overlaps(format, field)).then(|| quote!(self.claims.mask &= !#mask; self.claims.bits &= !#mask;));
            let conflict = quote!(self.error = Some(&__rt::EncodeError::Conflict { field: #label }););
            let body = quote!(#again if !self.claims.claim(#mask, #bits) { #conflict });
            setters.push(builder_setter(name, label, &self.type_name(placed.ty), placed.check.as_ref(), &body));
        }
        let (path, companion, word) = (&item.path, &item.companion, self.word_of(id));
        let module = if let Kind::Row(table) = format.kind { self.names.modules.get(&table) } else { None }.into_iter();
        let builder = quote!(#(#module::)* #companion);
        methods.items.push(quote! {
            /// Starts a word that is made from values, by running its tables backwards.
            #[inline]
            pub const fn builder() -> #builder { #builder { claims: __rt::Claims::new(0, 0, &[]), error: None } }
        });
        let (declared, prelude, result) =
            (inputs.declared(self), inputs.prelude(|error| quote!(Err(#error))), &self.names.result);
        let (passed, name) = (needs.passed(), &format.about.name);
        Some(quote! {
            impl #builder {
                #(#setters)*
                /// The first word that has the values given. Other bits take their defaults.
                #[inline]
                pub const fn build(self, #declared) -> #result<#path, __rt::EncodeError> {
                    if let Some(_error) = self.error { return Err(*_error); }
                    #prelude
                    match #search(self.claims.mask, self.claims.bits, &self.claims.wants, #passed) {
                        Some(_found) => Ok(#path { bits: _found as #word }),
                        None => Err(__rt::EncodeError::NoEncoding { item: #name }),
                    }
                }
            }
        })
    }
}

fn overlaps(format: &Format, field: &Field) -> bool {
    format.named_fields().filter(|(other, _)| other.bits.mask() & field.bits.mask() != 0).count() > 1
}

fn builder_setter(
    name: &Ident,
    label: &str,
    ty: &TokenStream,
    check: Option<&(TokenStream, TokenStream)>,
    body: &TokenStream,
) -> TokenStream {
    let check = check.map(|(test, error)| quote!(if #test { self.error = Some(&#error); return self; }));
    let doc = doc("", &format!("Asks for this {}.", code(label)));
    quote!(#doc #[inline] pub const fn #name(mut self, #name: #ty) -> Self { #check #body self })
}
