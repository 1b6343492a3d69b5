//! The analysis behind `isa explain`, `isa survey` and `isa find`. It takes a compiled description and code in memory, and
//! gives reports that serialise as the commands' JSON. It reads no file and prints nothing.
//!
//! This crate serves the `isa` program alone, and promises no API.

mod bundle;
#[doc(hidden)]
pub mod diagram;
#[doc(hidden)]
pub mod explain;
#[doc(hidden)]
pub mod find;
mod leaves;
mod place;
#[doc(hidden)]
pub mod survey;
mod tables;

#[doc(hidden)]
pub use place::{Place, full_name};
