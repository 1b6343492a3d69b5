//! Puts values and defaults into a word.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::Generator;
use super::inputs::{Type, out_of_range};
use super::int::{Expr, Int, count, hex};
use super::needs::Needs;
use super::prose::{code, doc};
use crate::bits::{Bits, Range, ones};
use crate::lower::encode::Defaults;
use crate::lower::fields::{Scaling, Setter};
use crate::model::{Field, FormatId, Typed};
use crate::term::{Reads, SELF_ARG};

/// A value on its way into a word.
pub struct Placed {
    pub ty: Type,
    /// Unless its type fits exactly: whether it does not fit, and the error.
    pub check: Option<(TokenStream, TokenStream)>,
    /// A word that holds it, and 0 elsewhere.
    pub bits: Expr,
}

impl Placed {
    /// A statement that returns the error.
    pub fn checked(&self) -> Option<TokenStream> {
        self.check.as_ref().map(|(test, error)| quote!(if #test { return Err(#error); }))
    }
}

impl Generator<'_> {
    /// `variable` as the value of `field`, in a word of the type `word`.
    pub fn placed(&self, field: &Field, value: &Typed, variable: &Ident, word: Int) -> Option<Placed> {
        let Scaling { signed, scale, offset, range, between } = Scaling::of(field)?;
        let ty = if value.word().is_some() { self.type_of(value)? } else { Type::of_range(range) };
        let (mut number, known) = self.number_in(variable, ty);
        let mut tests: Vec<TokenStream> = number.outside(range, known).into_iter().collect();
        let int = Int::computing(between);
        if offset != 0 {
            let (whole, offset) = (number.cast(int), int.literal(offset));
            number = Expr::atom(quote!(#int::wrapping_sub(#whole, #offset)), int);
        }
        if scale.count_ones() == 1 && scale > 1 {
            let (whole, low, power) = (number.cast(int), hex(scale as u128 - 1), count(scale.ilog2() as usize));
            tests.push(quote!(#whole & #low != 0));
            number = Expr::compound(quote!(#whole >> #power), int);
        } else if scale > 1 {
            let (whole, scale) = (number.cast(int), int.literal(scale));
            tests.push(quote!(#whole % #scale != 0));
            number = Expr::compound(quote!(#whole / #scale), int);
        }
        let check = (!tests.is_empty()).then(|| (quote!(#(#tests)||*), out_of_range(&field.about.name, range, scale)));
        Some(Placed { ty, check, bits: in_place(number, &field.bits, signed, word) })
    }

    /// `variable` as the number in `bits`.
    pub fn placed_bits(&self, name: &str, bits: &Bits, variable: &Ident, word: Int) -> Placed {
        let range = Range::unsigned(bits.width());
        let (number, known) = self.number_in(variable, Type::of_range(range));
        let check = number.outside(range, known).map(|test| (test, out_of_range(name, range, 1)));
        Placed { ty: Type::of_range(range), check, bits: in_place(number, bits, false, word) }
    }

    /// The method `name`, which gives the word another value of `field`.
    pub fn setter(&mut self, id: FormatId, field: &Field, value: &Typed, name: &Ident) -> Option<TokenStream> {
        let (word, variable) = (self.word_of(id), &self.names[id].members[&field.about.name]);
        let placed = self.placed(field, value, variable, word)?;
        let Setter { cleared, set, verified } = Setter::new(&mut self.terms, &self.model[id], field);
        let needs = verified.map_or_else(Needs::default, |condition| self.needs(condition));
        let inputs = self.inputs(id, needs, &Expr::atom(quote!(_word), word))?;
        let verified = verified.map(|condition| {
            let (prelude, holds, name) =
                (inputs.prelude(|error| quote!(Err(#error))), self.holds(condition), &field.about.name);
            quote!(#prelude if !#holds { return Err(__rt::EncodeError::Conflict { field: #name }); })
        });
        let kept = hex(ones(word.width) & !cleared);
        let (bits, set) = (&placed.bits, (set != 0).then(|| hex(set)).into_iter());
        let (new, checked) = (quote!(self.bits & #kept #(| #set)* | #bits), placed.checked());
        let (ty, declared, result) = (self.type_name(placed.ty), inputs.declared(self), &self.names.result);
        let also = if field.condition.is_some() { ", and the bits that make the field exist" } else { "" };
        let doc = doc("", &format!("Sets {}{also}.", code(&field.about.name)));
        Some(if checked.is_none() && verified.is_none() {
            quote!(#doc #[inline] #[must_use] pub const fn #name(self, #variable: #ty) -> Self { Self { bits: #new } })
        } else {
            quote! {
                #doc #[inline]
                pub const fn #name(self, #variable: #ty, #declared) -> #result<Self, __rt::EncodeError> {
                    #checked
                    let _word = #new;
                    #verified
                    Ok(Self { bits: _word })
                }
            }
        })
    }

    /// The defaults of a format, without those that read any of `unknown`.
    pub fn defaults(&mut self, id: FormatId, unknown: Reads) -> Defaults {
        Defaults::of_format(&mut self.terms, &self.model[id], unknown)
    }

    /// The parameters that [`Self::filled`] reads.
    pub fn defaults_needs(&mut self, defaults: &Defaults) -> Needs {
        let mut needs = self.needs_of_all(defaults.computed.iter().map(|(_, value, _)| *value)).without_arg(SELF_ARG);
        needs.context = false;
        needs
    }

    /// A word that has the defaults wherever `claims`, a mask and its bits, leave it open.
    pub fn filled(&mut self, defaults: &Defaults, word: Int, claims: Option<[&TokenStream; 2]>) -> TokenStream {
        let constant = hex(defaults.bits);
        let start = match claims {
            None => quote!(#constant),
            Some([_, bits]) if defaults.bits == 0 => quote!(#bits),
            Some([mask, bits]) => quote!(#bits | #constant & !#mask),
        };
        if defaults.computed.is_empty() {
            return start;
        }
        let steps = defaults.computed.iter().map(|(place, value, open)| {
            let own = self.needs(*value).bound(SELF_ARG, &Expr::atom(quote!(_word), word));
            let step = self.default_step(place, *value, *open, word);
            quote!(#own #step;)
        });
        let (steps, context): (Vec<_>, _) = (steps.collect(), &self.names.context);
        let mask = claims.map_or_else(|| quote!(0), |[mask, _]| mask.clone());
        quote!({
            let context = &#context::new();
            let (mut _word, mut _taken): (#word, #word) = (#start, #mask);
            #(#steps)*
            _word
        })
    }

    /// Gives the bits `open` of `_word` a computed default, but for those in `_taken`.
    pub fn default_step(&mut self, place: &Bits, value: crate::term::TermId, open: u128, word: Int) -> TokenStream {
        let open = hex(open);
        self.map_or(value, &quote!(()), |value| {
            let bits = value.scatter(place, word);
            quote!({ let _open = #open & !_taken; _word = _word & !_open | #bits & _open; _taken |= _open; })
        })
    }
}

/// A number that fits `bits`, in place.
fn in_place(number: Expr, bits: &Bits, signed: bool, word: Int) -> Expr {
    match bits.runs() {
        [run] if !signed => number.cast(word).shifted_up(run.low),
        _ => number.cast(word).scatter(bits, word),
    }
}
