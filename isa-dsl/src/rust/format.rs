//! A format as a wrapper of its bits, or as a record of its arguments, and what enums share with formats.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::inputs::{Inputs, Type, out_of_range};
use super::int::{Expr, Int, count, hex};
use super::names::{Case, Scope};
use super::needs::{Needs, Use};
use super::prose::{code, doc};
use super::{Function, Generator};
use crate::bits::Range;
use crate::lower::stream::varying_size;
use crate::lower::stream::{Check, checks};
use crate::model::{About, Field, FormatId, Kind, Typed};
use crate::notation;
use crate::term::{Reads, SELF_ARG};

/// The methods of a type so far.
pub struct Methods {
    pub items: Vec<TokenStream>,
    pub names: Scope,
    /// The fields that `Debug` shows.
    shown: Vec<Ident>,
}

impl Methods {
    /// A new name, made of a member's and what goes around it.
    pub fn derived(&mut self, before: &str, member: &Ident, after: &str) -> Ident {
        self.names.add(&format!("{before} {member} {after}"), Case::Function)
    }
}

impl Generator<'_> {
    pub fn methods(&self, id: FormatId) -> Methods {
        Methods { items: Vec::new(), names: self.names[id].methods.clone(), shown: Vec::new() }
    }

    /// The trait implementations and methods of a format, with its type unless a row makes it.
    pub fn format(&mut self, id: FormatId) -> TokenStream {
        let format = &self.model[id];
        if format.kind == Kind::Format && format.width == 0 {
            return self.record(id);
        }
        let (own, mut methods) = (Expr::atom(quote!(self.bits), self.word_of(id)), self.methods(id));
        self.add_wrapper_methods(id, &mut methods);
        for (field, value) in format.named_fields() {
            self.add_field(id, field, value, &mut methods);
        }
        self.add_values(id, &own, &mut methods);
        self.add_validate(id, &own, &mut methods);
        let (display, builder) = (self.add_display(id, &own, &mut methods), self.value_builder(id, &mut methods));
        self.add_identity(id, &mut methods);
        self.add_float(id, &mut methods);
        let (path, name) = (&self.names[id].path, self.names[id].name.to_string());
        let declaration = (format.kind == Kind::Format).then(|| self.wrapper(id, false));
        let (items, fields) = (&methods.items, &methods.shown);
        let labels = fields.iter().map(Ident::to_string);
        let debug = self.formatter(
            path,
            &quote!(Debug),
            &quote! {
                __rt::debug(_out, #name, self.bits as u128, &[#((#labels, &Self::#fields(*self))),*])
            },
        );
        let default = self.default_impl(id);
        quote!(#declaration impl #path { #(#items)* } #default #debug #display #builder)
    }

    /// The declaration of a wrapper of bits, and of its builder if it has one.
    pub fn wrapper(&mut self, id: FormatId, is_in_module: bool) -> TokenStream {
        let (format, name, word) = (&self.model[id], &self.names[id].name, self.word_of(id));
        let (bits, what) = (notation::counted(format.width, "bit"), code(&format.about.name));
        let summary = match format.kind {
            Kind::Enum => format!("A value of {what}: any pattern of {bits}, whether or not it has a name."),
            Kind::Row(_) => format!("The {bits} of {what}."),
            _ => format!("A word of the {}-bit format {what}.", format.width),
        };
        let (doc, visible) = (doc(&format.about.doc, &summary), is_in_module.then(|| quote!(pub(super))));
        let builder = self.value_builder_type(id, visible.as_ref());
        let order = (format.kind == Kind::Enum).then(|| quote!(PartialOrd, Ord));
        quote! {
            #doc
            #[derive(Clone, Copy, PartialEq, Eq, Hash, #order)]
            #[repr(transparent)]
            pub struct #name { #visible bits: #word }
            #builder
        }
    }

    pub fn default_impl(&self, id: FormatId) -> TokenStream {
        let path = &self.names[id].path;
        quote!(impl ::core::default::Default for #path { #[inline] fn default() -> Self { Self::new() } })
    }

    /// An implementation of `Debug` or `Display`.
    pub fn formatter(&self, ty: &TokenStream, which: &TokenStream, body: &TokenStream) -> TokenStream {
        quote! {
            impl ::core::fmt::#which for #ty {
                #[inline]
                fn fmt(&self, _out: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result { #body }
            }
        }
    }

    /// `new`, `from_bits`, `bits` and `to_bytes`.
    pub fn add_wrapper_methods(&mut self, id: FormatId, methods: &mut Methods) {
        let (format, word, result) = (&self.model[id], self.word_of(id), &self.names.result);
        let defaults = self.defaults(id, Reads::ARGS.without(Reads::arg(SELF_ARG)));
        let filled = self.filled(&defaults, word, None);
        let from_bits = match self.too_wide(id, &quote!(bits)) {
            None => quote! {
                /// Takes any bits as they are.
                #[inline] #[must_use]
                pub const fn from_bits(bits: #word) -> Self { Self { bits } }
            },
            Some(too_wide) => {
                let error = out_of_range(&format.about.name, Range::unsigned(format.width), 1);
                quote! {
                    /// Takes bits as they are, unless there are too many.
                    #[inline]
                    pub const fn from_bits(bits: #word) -> #result<Self, __rt::EncodeError> {
                        if #too_wide { Err(#error) } else { Ok(Self { bits }) }
                    }
                }
            }
        };
        let to_bytes = self.bytes_function(id, &Expr::atom(quote!(self.bits), word));
        methods.items.push(quote! {
            /// Has the fixed bits and the defaults, and 0 elsewhere.
            #[inline] #[must_use]
            pub const fn new() -> Self { Self { bits: #filled } }
            #from_bits
            /// All of its bits.
            #[inline] #[must_use]
            pub const fn bits(self) -> #word { self.bits }
            #to_bytes
        });
    }

    /// For a word that `code` lists, the method that gives its bytes.
    pub fn bytes_function(&mut self, id: FormatId, own: &Expr) -> Option<TokenStream> {
        self.model.units.iter().find(|unit| unit.format == id)?;
        let (size, whole) = (self.model[id].width as usize / 8, own.int.width as usize / 8);
        let (all, first) =
            if self.model.big_endian { (quote!(to_be_bytes), whole - size) } else { (quote!(to_le_bytes), 0) };
        let (places, size) = ((first..first + size).map(count), count(size));
        let Some(sizing) = &self.model[id].sizing else {
            return Some(quote! {
                /// Its bytes, as they stand in a program.
                #[inline] #[must_use]
                pub const fn to_bytes(self) -> [u8; #size] { let _bytes = #own.#all(); [#(_bytes[#places]),*] }
            });
        };
        let (bound, written) =
            (self.needs(sizing.written).bound(SELF_ARG, own), self.value_as(sizing.written, own.int).bare);
        let (int, used) = (own.int, self.size_of(id, &Expr::atom(quote!(_word), own.int))?);
        Some(quote! {
            /// Its bytes, and how many of them stand in a program. A tail that has a bit set is made present.
            #[inline] #[must_use]
            pub const fn to_bytes(self) -> ([u8; #size], usize) {
                #bound
                let _word: #int = #written;
                let _bytes = _word.#all();
                ([#(_bytes[#places]),*], #used)
            }
        })
    }

    /// How many bytes the word `own` has, if that varies.
    pub fn size_of(&mut self, id: FormatId, own: &Expr) -> Option<TokenStream> {
        let size = varying_size(&mut self.terms, self.model, id)?;
        let (bound, size) = (self.needs(size).bound(SELF_ARG, own), self.value_as(size, Int::I64));
        Some(quote!({ #bound let _size: i64 = #size; _size as _ }))
    }

    fn add_field(&mut self, id: FormatId, field: &Field, value: &Typed, methods: &mut Methods) {
        let (name, own) = (&self.names[id].members[&field.about.name], Expr::atom(quote!(self.bits), self.word_of(id)));
        let position = self.model.position(&field.bits, self.model[id].width);
        let bits = format!("{} {position}", if field.bits.width() == 1 { "Bit" } else { "Bits" });
        let summary = match &field.condition {
            Some((_, condition)) => format!("{bits}, where {}.", code(condition)),
            None => format!("{bits}."),
        };
        if self
            .add_accessor(id, name, &doc(&field.about.doc, &summary), value, &own, methods)
            .is_some_and(|inputs| inputs.is_empty())
        {
            methods.shown.push(name.clone());
        }
        let setter = methods.derived("with", name, "");
        methods.items.extend(self.setter(id, field, value, &setter));
        // An opcode table's type cannot hold a word that it does not know.
        if let (Some(Type::Opcodes(_)), Some(term)) = (self.type_of(value), value.term()) {
            let (getter, setter) = (methods.derived("", name, "bits"), methods.derived("with", name, "bits"));
            let (number, summary) = (Typed::Int(term, None), format!("{bits}, as a number."));
            self.add_accessor(id, &getter, &doc("", &summary), &number, &own, methods);
            methods.items.extend(self.setter(id, field, &number, &setter));
        }
    }

    fn add_accessor(
        &mut self,
        id: FormatId,
        name: &Ident,
        doc: &TokenStream,
        value: &Typed,
        own: &Expr,
        methods: &mut Methods,
    ) -> Option<Inputs> {
        let output = self.output(value, None)?;
        let inputs = self.inputs(id, output.needs, own)?;
        let accessor = self.accessor(name, &quote!(self), &inputs, &output);
        methods.items.push(quote!(#doc #accessor));
        Some(inputs)
    }

    /// An accessor for each value that is no text.
    pub fn add_values(&mut self, id: FormatId, own: &Expr, methods: &mut Methods) {
        for value in &self.model[id].values {
            let name = &self.names[id].members[&value.about.name];
            self.add_accessor(id, name, &value_doc(&value.about), &value.value, own, methods);
        }
    }

    /// Adds `display`, and gives the implementation of `Display` if that takes nothing.
    pub fn add_display(&mut self, id: FormatId, own: &Expr, methods: &mut Methods) -> Option<TokenStream> {
        let (text, width) = (self.model[id].text?, self.model[id].width);
        let needs = self.printer_needs(text);
        let inputs = self.inputs(id, needs, own)?;
        let printer = self.printer(text, &inputs.prelude(|_| quote!(None)), ["", ""]);
        let (bits, width) = (own.clone().cast(Int::U128).bare, count(width as usize));
        let signature = self.text_signature(&quote!(self), &inputs);
        methods.items.push(quote! {
            /// Its text.
            #[inline] #[must_use]
            pub fn display #signature { __rt::text(#bits, #width, #printer) }
        });
        let body = quote!(::core::fmt::Display::fmt(&self.display(), _out));
        let is_operand = inputs.is_empty() && matches!(self.model[id].kind, Kind::Format | Kind::Enum);
        self.displayed.extend(is_operand.then(|| self.names[id].path.clone()));
        inputs.is_empty().then(|| self.formatter(&self.names[id].path, &quote!(Display), &body))
    }

    /// The generics, parameters and result of a function that gives a text. Its lifetime is spelled out, as
    /// editions differ on what `impl` captures.
    pub fn text_signature(&self, first: &TokenStream, inputs: &Inputs) -> TokenStream {
        let (values, context) = (&inputs.values, &self.names.context);
        if inputs.has_context {
            quote!(<'a>(#first, #values context: &'a #context<'a>) -> impl __rt::Text + 'a)
        } else {
            quote!((#first, #values) -> impl __rt::Text + 'static)
        }
    }

    fn add_validate(&mut self, id: FormatId, own: &Expr, methods: &mut Methods) {
        let Some(needs) = self.refusal_needs(id) else { return };
        let Some(inputs) = self.inputs(id, needs, own) else { return };
        let (declared, prelude, result) =
            (inputs.declared(self), inputs.prelude(|error| quote!(Err(#error))), &self.names.result);
        let check = self.refuse(id, &needs.passed());
        methods.items.push(quote! {
            /// Checks its fixed bits and `where` lines.
            #[inline]
            pub const fn validate(self, #declared) -> #result<(), __rt::EncodeError> { #prelude #check Ok(()) }
        });
    }

    /// A statement that returns an error if the format does not take the word.
    pub fn refuse(&mut self, id: FormatId, arguments: &TokenStream) -> TokenStream {
        let (refusal, name) = (self.refusal(id, arguments), &self.model[id].about.name);
        quote!(if let Some(_why) = #refusal { return Err(__rt::EncodeError::Invalid(__rt::invalid(#name, _why))); })
    }

    /// What it takes to tell whether the format takes a word; nothing if it takes all.
    pub fn refusal_needs(&mut self, id: FormatId) -> Option<Needs> {
        let format = &self.model[id];
        let (checks, own) = (checks(format), Use::Number(Int::computing(Range::unsigned(format.width))));
        let terms = checks.iter().filter_map(|(check, _)| check.term());
        (!checks.is_empty()).then(|| Needs::arg(SELF_ARG, own) | self.needs_of_all(terms))
    }

    /// Why the format does not take a word, in an `Option`.
    pub fn refusal(&mut self, id: FormatId, arguments: &TokenStream) -> TokenStream {
        self.request(Function::Refusal(id));
        let name = format_ident!("refusal{}", id.0);
        quote!(__plan::#name(#arguments))
    }

    pub fn refusal_function(&mut self, id: FormatId) -> TokenStream {
        let (format, name) = (&self.model[id], format_ident!("refusal{}", id.0));
        let needs = self.refusal_needs(id).unwrap_or_default();
        let (checks, reasons): (Vec<_>, Vec<_>) = checks(format).into_iter().unzip();
        let test = |check| match check {
            Check::Fixed(cube) => {
                let own = Use::Number(Int::computing(Range::unsigned(format.width))).variable(SELF_ARG);
                let (word, mask, value) = (self.word_of(id), hex(cube.mask), hex(cube.value));
                quote!((#own as #word & #mask == #value))
            }
            Check::Opcode(row) => {
                let row = self.option(row);
                quote!(#row.is_some())
            }
            Check::Holds(condition) => self.holds(condition),
        };
        let (tests, parameters): (Vec<_>, _) = (checks.into_iter().map(test).collect(), self.declared(needs));
        quote! {
            #[inline]
            pub const fn #name(#parameters) -> Option<&'static str> { #(if !#tests { return Some(#reasons); })* None }
        }
    }

    /// A format without a width holds its arguments instead of bits.
    fn record(&mut self, id: FormatId) -> TokenStream {
        let (format, item, own) = (&self.model[id], &self.names[id], Int::word(0).literal(0));
        let (mut methods, mut inputs) = (self.methods(id), Inputs::default());
        let (mut fields, mut values) = (Vec::new(), Vec::new());
        for (field, _, term, parameter) in self.held(id) {
            let (name, int) = (&item.members[&parameter.about.name], self.int_of(term));
            let Some(number) = self.add_parameter(name, parameter, &mut inputs) else { continue };
            let number = number.cast(int).bare;
            fields.push(quote!(#field: #int));
            values.push(quote!(#field: #number));
            let summary = format!("Its argument {}.", code(&parameter.about.name));
            let Some(output) = self.output(&parameter.value, Some(Expr::atom(quote!(self.#field), int))) else {
                continue;
            };
            let (accessor, doc) =
                (self.accessor(name, &quote!(self), &Inputs::default(), &output), doc(&parameter.about.doc, &summary));
            methods.items.push(quote!(#doc #accessor));
        }
        self.add_values(id, &own, &mut methods);
        let display = self.add_display(id, &own, &mut methods);
        let (declared, prelude, result) =
            (&inputs.values, inputs.prelude(|error| quote!(Err(#error))), &self.names.result);
        let new = if inputs.checks.is_empty() {
            quote!(Self { Self { #(#values),* } })
        } else {
            quote!(#result<Self, __rt::EncodeError> { #prelude Ok(Self { #(#values),* }) })
        };
        let doc =
            doc(&format.about.doc, &format!("The arguments of {}, a format without bits.", code(&format.about.name)));
        let (name, items) = (&item.name, methods.items);
        quote! {
            #doc
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
            pub struct #name { #(#fields),* }
            impl #name {
                /// Holds these arguments.
                #[inline]
                pub const fn new(#declared) -> #new
                #(#items)*
            }
            #display
        }
    }
}

pub fn value_doc(about: &About) -> TokenStream {
    doc(&about.doc, &if about.doc.is_empty() { format!("The value {}.", code(&about.name)) } else { String::new() })
}
