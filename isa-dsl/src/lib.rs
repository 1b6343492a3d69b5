//! The compiler behind `isakit`: it reads `.isa` descriptions of instruction sets,
//! checks them, and then disassembles, assembles, or writes Rust and reference pages.
//!
//! Start at [`Description`]. [`walk`] has an example that decodes code.

// The parser that pest writes asks for it.
extern crate alloc;

#[doc(hidden)]
pub mod bits;
#[cfg(feature = "config")]
mod build_script;
#[cfg(feature = "c")]
#[doc(hidden)]
pub mod c;
mod check;
#[cfg(feature = "tools")]
mod compare;
#[cfg(feature = "config")]
#[doc(hidden)]
pub mod config;
mod description;
#[doc(hidden)]
pub mod diagnostic;
#[doc(hidden)]
pub mod dispatch;
#[cfg(feature = "tools")]
#[doc(hidden)]
pub mod draft;
mod driver;
#[doc(hidden)]
pub mod interpret;
#[cfg(feature = "json")]
#[doc(hidden)]
pub mod json;
#[doc(hidden)]
pub mod limits;
#[doc(hidden)]
pub mod lower;
#[cfg(feature = "markdown")]
pub mod markdown;
#[doc(hidden)]
pub mod model;
#[doc(hidden)]
pub mod notation;
mod resolve;
mod rust;
#[doc(hidden)]
pub mod source;
mod stack;
#[doc(hidden)]
pub mod syntax;
#[doc(hidden)]
pub mod term;
pub mod walk;

#[cfg(feature = "config")]
pub use build_script::build;
#[cfg(feature = "tools")]
#[doc(hidden)]
pub use compare::{Action, Change, Side, Subject, compare};
pub use description::Description;
pub use diagnostic::{Code, Diagnostics};
pub use interpret::{Assembly, ListingOptions, Program};
#[doc(hidden)]
pub use rust::RustOptions;
pub use syntax::Origin;
#[cfg(feature = "tools")]
#[doc(hidden)]
pub use syntax::layout::format_source;
