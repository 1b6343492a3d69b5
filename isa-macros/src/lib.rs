//! The procedural macro behind `isakit`'s `isa!`. Depend on `isakit`, not on this.

mod arguments;
mod expand;

use proc_macro::TokenStream;

/// Takes the path of the `isakit` crate, a `;`, and the arguments of `isa!`.
#[doc(hidden)]
#[proc_macro]
pub fn isa(input: TokenStream) -> TokenStream {
    syn::parse(input).map_or_else(syn::Error::into_compile_error, |call| expand::module(&call)).into()
}
