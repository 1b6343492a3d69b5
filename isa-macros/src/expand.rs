//! Compiles the description, and makes a module of the result or of its mistakes.

use std::path::PathBuf;
use std::sync::Arc;

use isa_dsl::{Description, Diagnostics, Origin, RustOptions};
use proc_macro2::TokenStream;
use quote::quote;
use syn::Error;
use syn::ext::IdentExt;

use crate::arguments::{Call, Input, Source};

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
    let root = std::env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from).unwrap_or_default();
    let origin = match &input.source {
        Source::File(path) => Origin::File(root.join(path)),
        Source::Text(text) => {
            // The lines then count as they do in the Rust file.
            let text = "\n".repeat(input.span.unwrap().line().saturating_sub(1)) + text.trim_start_matches('\u{feff}');
            Origin::Text { name: call.name.unraw().to_string(), text, folder: root }
        }
    };
    match Description::compile(&origin, input.revision.as_deref()) {
        Ok(description) => {
            let items = description.rust(&RustOptions { runtime: call.runtime.clone() });
            // Cargo rebuilds a crate when a file that it includes changes.
            let files =
                description.files().filter_map(|path| Some(std::path::absolute(path).ok()?.to_str()?.to_owned()));
            quote! {
                #items
                #(const _: &[::core::primitive::u8] = ::core::include_bytes!(#files);)*
            }
        }
        Err(diagnostics) => errors(&diagnostics, call, input),
    }
}

/// One compile error for each mistake, with files named as rustc names its own.
fn errors(diagnostics: &Diagnostics, call: &Call, input: &Input) -> TokenStream {
    let here = std::env::current_dir().unwrap_or_default();
    let mut sources = diagnostics.sources().as_ref().clone();
    for file in &mut sources.files {
        file.name = match file.path.as_deref() {
            Some(path) => path.strip_prefix(&here).unwrap_or(path).display().to_string(),
            None => input.span.unwrap().file(),
        };
    }
    let renamed = Diagnostics::new(Arc::new(sources), Vec::new());
    // rustc would show all of a text again, below each message.
    let span = if matches!(input.source, Source::Text(_)) { call.name.span() } else { input.span };
    let errors = diagnostics.shown().map(|mistake| {
        let message = renamed.render_one(mistake, false);
        // rustc puts its own `error:` first.
        Error::new(span, message.strip_prefix("error").unwrap_or(&message)).into_compile_error()
    });
    errors.collect()
}
