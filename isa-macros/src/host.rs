//! What both macros need of Cargo and rustc: paths, rebuilds and messages.

use std::path::PathBuf;
use std::sync::Arc;

use isa_dsl::{Description, Diagnostics};
use proc_macro2::{Span, TokenStream};
use quote::quote;
use syn::Error;

/// The folder from which the caller's paths start.
pub fn crate_root() -> PathBuf {
    std::env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from).unwrap_or_default()
}

/// The `text` of the string at `span`, after so many empty lines that its own count as they do in the Rust file.
pub fn at_its_line(text: &str, span: Span) -> String {
    "\n".repeat(span.unwrap().line().saturating_sub(1)) + text.trim_start_matches('\u{feff}')
}

/// Items that have Cargo rebuild the caller when a file of `description` changes.
pub fn watch(description: &Description) -> TokenStream {
    let files = description.files().filter_map(|path| Some(std::path::absolute(path).ok()?.to_str()?.to_owned()));
    quote!(#(const _: &[::core::primitive::u8] = ::core::include_bytes!(#files);)*)
}

/// Each mistake or warning as text, with files named as rustc names its own. A text that is no file stands in that
/// of `span`.
pub fn messages(diagnostics: &Diagnostics, span: Span) -> Vec<String> {
    let here = std::env::current_dir().unwrap_or_default();
    let mut sources = diagnostics.sources().as_ref().clone();
    for file in &mut sources.files {
        file.name = match file.path.as_deref() {
            Some(path) => path.strip_prefix(&here).unwrap_or(path).display().to_string(),
            None => span.unwrap().file(),
        };
    }
    let renamed = Diagnostics::new(Arc::new(sources), Vec::new());
    diagnostics.shown().map(|mistake| renamed.render_one(mistake, false)).collect()
}

/// One compile error at `span` for each mistake.
pub fn errors(diagnostics: &Diagnostics, span: Span) -> TokenStream {
    // rustc puts its own `error:` first.
    let error = |message: String| Error::new(span, message.strip_prefix("error").unwrap_or(&message));
    messages(diagnostics, span).into_iter().map(|message| error(message).into_compile_error()).collect()
}
