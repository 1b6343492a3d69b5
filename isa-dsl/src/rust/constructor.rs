//! The constructor of each row of an opcode table. It is one call of a function that all rows of its format share.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::Generator;
use super::int::{Expr, Int, hex, matches_any};
use super::names::{Case, Scope};
use super::needs::Needs;
use super::prose::{code, doc};
use crate::bits::Cube;
use crate::lower::construct::{Attempts, has_empty_cell};
use crate::lower::operands::{Operand, operands, positions, table_of};
use crate::model::{FormatId, Variant};
use crate::notation;
use crate::term::{Reads, SELF_ARG};

/// A format's `__new(mask, bits, operands, needs)`, which puts operands beside the opcode's bits.
#[derive(Clone)]
pub struct Constructor {
    /// Each with its name in the description, and its type.
    operands: Vec<(String, TokenStream)>,
    /// The bits that they settle.
    mask: u128,
    needs: Needs,
    is_fallible: bool,
}

impl Generator<'_> {
    /// The shared function of a format. If it is new, it is added to `impls`.
    fn shared_constructor(&mut self, id: FormatId, impls: &mut Vec<TokenStream>) -> Constructor {
        if let Some(done) = self.constructors.get(&id) {
            return done.clone();
        }
        let (format, word) = (&self.model[id], self.word_of(id));
        let shown = format.text.map_or_else(Vec::new, |text| operands(&self.terms, format, text));
        let mut made = Constructor { operands: Vec::new(), mask: 0, needs: Needs::default(), is_fallible: false };
        let (mut checks, mut claims, mut claimed, mut wants) = (Vec::new(), Vec::new(), 0, Vec::new());
        for operand in &shown {
            let variable = format_ident!("_operand{}", made.operands.len());
            let (name, bits, placed) = match operand {
                &Operand::Field(index) => {
                    let field = &format.fields[index];
                    let Some(placed) = field.value().and_then(|value| self.placed(field, value, &variable, word))
                    else {
                        continue;
                    };
                    (field.about.name.clone(), &field.bits, placed)
                }
                Operand::Column(bits) => {
                    let name = notation::bits_at(bits.width(), &self.model.position(bits, format.width));
                    let placed = self.placed_bits(&name, bits, &variable, word);
                    (name, bits, placed)
                }
                &Operand::Value(index) => {
                    let Some(goal) =
                        self.goal(&format.values[index], &variable, has_empty_cell(&self.terms, &format.values[index]))
                    else {
                        continue;
                    };
                    made.mask |= table_of(format, index)
                        .into_iter()
                        .flat_map(positions)
                        .fold(0, |mask, bits| mask | bits.mask());
                    checks.extend(goal.check.map(|(test, error)| quote!(if #test { return Err(#error); })));
                    wants.extend(goal.wants);
                    made.operands.push((format.values[index].about.name.clone(), goal.ty));
                    continue;
                }
            };
            checks.extend(placed.checked());
            let (shared, value) = (claimed & bits.mask(), &placed.bits);
            if shared != 0 {
                let (shared, error) = (hex(shared), quote!(__rt::EncodeError::Conflict { field: #name }));
                claims.push(quote!(if (_bits ^ #value) & #shared != 0 { return Err(#error); }));
                made.is_fallible = true;
            }
            claims.push(quote!(_bits |= #value;));
            claimed |= bits.mask();
            made.operands.push((name, self.type_name(placed.ty)));
        }
        made.mask |= claimed;
        let (parameters, claimed, name) = (Reads::ARGS.without(Reads::arg(SELF_ARG)), hex(claimed), &format.about.name);
        let (found, mut refuse) = if wants.is_empty() {
            let defaults = self.defaults(id, parameters);
            (self.filled(&defaults, word, Some([&quote!((_mask | #claimed)), &quote!(_bits)])), None)
        } else {
            let (terms, wants): (Vec<_>, Vec<_>) = wants.into_iter().unzip();
            let (search, needs) = self.search(id, &terms, parameters | Reads::CONTEXT);
            let (passed, error) = (needs.passed(), quote!(__rt::EncodeError::NoEncoding { item: #name }));
            (made.needs, made.is_fallible) = (needs, true);
            let search = quote!(#search((_mask | #claimed) as u128, _bits as u128, &[#(#wants),*], #passed));
            (quote!(match #search { Some(_found) => _found as #word, None => return Err(#error) }), None)
        };
        let alone = self.refusal_needs(id).filter(|needs| needs.without_arg(SELF_ARG) == Needs::default());
        if let Some(needs) = alone.filter(|_| !format.conditions.is_empty()) {
            let (own, check) =
                (needs.bound(SELF_ARG, &Expr::atom(quote!(_word), word)), self.refuse(id, &needs.passed()));
            refuse = Some(quote!(#own #check));
        }
        made.is_fallible |= !checks.is_empty() || refuse.is_some();
        let (mut output, mut value, result) = (quote!(Self), quote!(Self { bits: _word }), &self.names.result);
        if made.is_fallible {
            (output, value) = (quote!(#result<Self, __rt::EncodeError>), quote!(Ok(#value)));
        }
        let variables = (0..made.operands.len()).map(|index| format_ident!("_operand{index}"));
        let (types, declared) = (made.operands.iter().map(|(_, ty)| ty), self.declared(made.needs));
        let path = &self.names[id].path;
        impls.push(quote! {
            impl #path {
                #[inline(always)]
                const fn __new(_mask: #word, mut _bits: #word, #(#variables: #types,)* #declared) -> #output {
                    #(#checks)* #(#claims)*
                    let _word = #found;
                    #refuse
                    #value
                }
            }
        });
        self.constructors.insert(id, made.clone());
        made
    }

    /// The function `name`, which makes the variant `variant` of `table` from the operands of `row`.
    pub fn constructor(
        &mut self,
        table: FormatId,
        row: &Variant,
        [name, variant]: [&Ident; 2],
        impls: &mut Vec<TokenStream>,
    ) -> Option<TokenStream> {
        let (word, int) = (row.word.as_ref()?, self.word_of(table));
        let shared = self.shared_constructor(word.format, impls);
        let Attempts { rests, taken, must_decode, is_certain } = Attempts::new(&self.model[table], row, shared.mask);
        let first = *rests.first()?;
        let args = self.or_zero(&word.args);
        let decode_needs = if must_decode { self.decode_needs(table) } else { Needs::default() };
        let needs = self.call_needs(shared.needs, &args) | decode_needs;
        let inputs = self.maker_inputs(table, needs, &int.literal(first.value as i128), word.format)?;
        let mut scope = Scope::without(&[&["context"]]);
        if !inputs.is_empty() {
            self.model[table].parameters.iter().for_each(|each| {
                _ = scope.add(&self.names[table].members[&each.about.name].to_string(), Case::Function)
            });
        }
        let names: Vec<Ident> = shared.operands.iter().map(|(name, _)| scope.add(name, Case::Function)).collect();
        let (types, declared) = (shared.operands.iter().map(|(_, ty)| ty), inputs.declared(self));
        let (format, arguments) = (&self.names[word.format].path, self.arguments(shared.needs, &args));
        let signature = quote!(pub const fn #name(#(#names: #types,)* #declared));
        let made = |rest: Cube| {
            let (mask, bits) = (hex(rest.mask), hex(rest.value));
            quote!(#format::__new(#mask, #bits, #(#names,)* #arguments))
        };
        let doc = doc(
            &row.about.doc,
            &if row.about.doc.is_empty() { format!("Makes {}.", code(&row.about.name)) } else { String::new() },
        );
        let (prelude, result) = (inputs.prelude(|error| quote!(Err(#error))), &self.names.result);
        let (only, label) = (made(first), &row.about.name);
        let body = match (is_certain, shared.is_fallible) {
            (true, false) if inputs.checks.is_empty() => {
                return Some(quote!(#doc #[inline] #[must_use] #signature -> Self { #prelude Self::#variant(#only) }));
            }
            (true, false) => quote!(Ok(Self::#variant(#only))),
            (true, true) => quote!(match #only { Ok(_made) => Ok(Self::#variant(_made)), Err(_error) => Err(_error) }),
            (false, _) => {
                let passed = decode_needs.passed();
                let decodes = if must_decode {
                    quote!(let Ok(Self::#variant(_)) = Self::__decode(_made.bits as #int, #passed))
                } else {
                    let word = Expr::compound(quote!(_made.bits as #int), Int::U128);
                    let (own, taken) = (matches_any(&word, &row.cubes), matches_any(&word, &taken));
                    quote!((#own) && !(#taken))
                };
                let tries = rests.iter().map(|&rest| made(rest)).map(|made| {
                    if shared.is_fallible {
                        quote!(match #made { Ok(_made) => _made, Err(_error) => return Err(_error) })
                    } else {
                        made
                    }
                });
                quote! {
                    #(let _made = #tries; if #decodes { return Ok(Self::#variant(_made)); })*
                    Err(__rt::EncodeError::NoEncoding { item: #label })
                }
            }
        };
        Some(quote!(#doc #[inline] #signature -> #result<Self, __rt::EncodeError> { #prelude #body }))
    }
}
