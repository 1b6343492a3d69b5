//! Assembles the text of `asm!`, and makes an expression of the result or of its mistakes.

use std::path::Path;

use isa_dsl::{Assembly, Description, Origin};
use proc_macro2::{Literal, TokenStream};
use quote::{quote, quote_spanned};
use syn::Error;

use crate::arguments::{AsmCall, split_revision};
use crate::host;

pub fn expression(call: &AsmCall) -> TokenStream {
    let runtime = &call.runtime;
    // With a value of the right type, the mistakes are not followed by others.
    assembled(call).unwrap_or_else(|errors| quote!({ #errors #runtime::Assembled::__new(&[], 0, &[], &[]) }))
}

fn assembled(call: &AsmCall) -> Result<TokenStream, TokenStream> {
    // Messages point at the name, since rustc would show all of the text again below each.
    let (description, span) = (description(call)?, call.isa.span());
    let text = host::at_its_line(&call.text.value(), call.text.span());
    let Assembly { program, labels, warnings, .. } =
        description.assemble("asm!", &text).map_err(|mistakes| host::errors(&mistakes, span))?;
    // A procedural macro can only warn by using something deprecated.
    let warnings = host::messages(&warnings, span)
        .into_iter()
        .map(|message| quote_spanned!(span=> { #[deprecated = #message] struct Assembly; let _ = Assembly; }));
    let pools = description.model().pools().map(|(_, pool)| {
        let (name, entries) = (&pool.about.name, program.pools.get(&pool.about.name).into_iter().flatten());
        quote!((#name, &[#(#entries),*]))
    });
    let labels = labels.iter().map(|(name, address)| quote!((#name, #address)));
    let (runtime, code, address) = (&call.runtime, Literal::byte_string(&program.code), program.address);
    let watch = host::watch(&description);
    Ok(quote!({
        #watch
        #(#warnings)*
        #runtime::Assembled::__new(#code, #address, &[#(#pools),*], &[#(#labels),*])
    }))
}

/// As on the command line, a bundled name wins over a file of that name, which `./` reaches.
fn description(call: &AsmCall) -> Result<Description, TokenStream> {
    let written = call.isa.value();
    let (name, revision) = split_revision(&written);
    let is_path = name.contains(['/', '\\', '.']);
    let (bundled, own) = (Path::new(&call.bundled).join(name).with_extension("isa"), host::crate_root().join(name));
    let compiled = if !is_path && bundled.is_file() {
        Description::compile_trusted(&Origin::File(bundled), revision)
    } else if is_path || own.exists() {
        Description::compile(&Origin::File(own), revision)
    } else {
        let names = bundled_names(&call.bundled).join(", ");
        let message =
            format!("no instruction set is called `{name}`; give the path of a description, or one of {names}");
        return Err(Error::new(call.isa.span(), message).into_compile_error());
    };
    compiled.map_err(|mistakes| host::errors(&mistakes, call.isa.span()))
}

fn bundled_names(folder: &str) -> Vec<String> {
    let files = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<String> =
        files.filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".isa")?.to_owned())).collect();
    names.sort();
    names
}
