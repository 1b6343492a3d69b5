//! Compiles the description, and makes a module of the result or of its mistakes.

use isa_dsl::{Description, Origin, RustOptions};
use proc_macro2::TokenStream;
use quote::quote;
use syn::ext::IdentExt;

use crate::arguments::{Call, Input, Source};
use crate::host;

pub fn module(call: &Call) -> TokenStream {
    let Call { attributes, visibility, name, .. } = call;
    let items = match &call.input {
        Ok(input) => items(call, input),
        // rustc does not complain of names missing from a module with an error in it.
        Err(error) => error.to_compile_error(),
    };
    let is_documented = attributes.iter().any(|attribute| attribute.path().is_ident("doc"));
    let summary = (!is_documented).then(|| format!(" The instruction set `{}`.", name.unraw())).into_iter();
    quote! {
        #(#[doc = #summary])*
        #(#attributes)*
        #visibility mod #name { #items }
    }
}

fn items(call: &Call, input: &Input) -> TokenStream {
    let root = host::crate_root();
    let origin = match &input.source {
        Source::File(path) => Origin::File(root.join(path)),
        Source::Text(text) => {
            let text = host::at_its_line(text, input.span);
            Origin::Text { name: call.name.unraw().to_string(), text, folder: root }
        }
    };
    match Description::compile(&origin, input.revision.as_deref()) {
        Ok(description) => {
            let items = description.rust(&RustOptions { runtime: call.runtime.clone(), builder: input.builder });
            let watch = host::watch(&description);
            quote!(#items #watch)
        }
        Err(diagnostics) => {
            // rustc would show all of a text again, below each message.
            let span = if matches!(input.source, Source::Text(_)) { call.name.span() } else { input.span };
            host::errors(&diagnostics, span)
        }
    }
}
