//! The constants and conversions that follow from how a type is spelled. They are named after all else.

use proc_macro2::Ident;
use quote::quote;

use super::Generator;
use super::format::Methods;
use super::inputs::out_of_range;
use super::int::{Int, hex};
use super::names::Case;
use super::prose::{code, doc};
use crate::bits::Range;
use crate::lower::spelled::{self, Numbering};
use crate::model::{FormatId, Variant};

impl Generator<'_> {
    /// Adds `IDENTITY` to a format that has one.
    pub fn add_identity(&self, id: FormatId, methods: &mut Methods) {
        let Some(bits) = spelled::identity(self.model, id).map(hex) else { return };
        let summary = match self.model[id].text {
            Some(_) => "The one word whose text is empty.",
            None => "The word whose fields all have an empty text.",
        };
        let doc = doc("", summary);
        methods.items.push(quote!(#doc pub const IDENTITY: Self = Self { bits: #bits };));
    }

    /// Adds the conversions of a format that prints as a float.
    pub fn add_float(&self, id: FormatId, methods: &mut Methods) {
        let Some((exponent, fraction)) = spelled::float(&self.terms, &self.model[id]) else { return };
        let ty = if exponent <= 8 && fraction <= 23 { quote!(f32) } else { quote!(f64) };
        let [to, from] = ["to", "from"].map(|verb| methods.names.add(&format!("{verb} {ty}"), Case::Function));
        let (word, option) = (self.word_of(id), &self.names.option);
        methods.items.push(quote! {
            /// The number that its text shows.
            #[inline] #[must_use]
            pub const fn #to(self) -> ::core::primitive::#ty {
                match __rt::float::value(self.bits as u64, #exponent, #fraction) { Some(_v) => _v as _, None => ::core::primitive::#ty::NAN }
            }
            /// The nearest to `value`; nothing for a NaN, or a finite number that is too large.
            #[inline] #[must_use]
            pub const fn #from(value: ::core::primitive::#ty) -> #option<Self> {
                match __rt::float::bits(value as _, #exponent, #fraction) { Some(_v) => Some(Self { bits: _v as #word }), None => None }
            }
        });
    }

    /// Where the text of `row` does not show the index that `by_index` takes, adds a constructor from what it shows.
    pub fn add_numbered(&self, id: FormatId, row: &Variant, by_index: &Ident, methods: &mut Methods) {
        let Some(Numbering { low, high, is_reversed }) = spelled::numbering(&self.terms, row, self.model[id].width)
        else {
            return;
        };
        let (name, range) = (methods.derived("", by_index, "numbered"), Range::new(low as i128, high as i128));
        let (int, word, result) = (Int::narrowest(range), self.word_of(id), &self.names.result);
        let (error, low, high) = (out_of_range(&row.about.name, range, 1), hex(low), hex(high));
        let index = if is_reversed { quote!(#high - number) } else { quote!(number - #low) };
        let doc = doc("", &format!("The {} whose text shows `number`.", code(&row.about.name)));
        methods.items.push(quote! {
            #doc #[inline]
            pub const fn #name(number: #int) -> #result<Self, __rt::EncodeError> {
                if number < #low || number > #high { return Err(#error); }
                Self::#by_index((#index) as #word)
            }
        });
    }
}
