//! The procedural macros behind `isakit`'s `isa!` and `asm!`. Depend on `isakit`, not on this.

mod arguments;
mod assemble;
mod expand;
mod host;

use proc_macro::TokenStream;

/// Takes the path of the `isakit` crate, a `;`, and the arguments of `isa!`.
#[doc(hidden)]
#[proc_macro]
pub fn isa(input: TokenStream) -> TokenStream {
    syn::parse(input).map_or_else(syn::Error::into_compile_error, |call| expand::module(&call)).into()
}

/// Takes the path of the `isakit` crate, a `;`, the folder of the bundled descriptions, and the arguments of `asm!`.
#[doc(hidden)]
#[proc_macro]
pub fn asm(input: TokenStream) -> TokenStream {
    syn::parse(input).map_or_else(syn::Error::into_compile_error, |call| assemble::expression(&call)).into()
}
