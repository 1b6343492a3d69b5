//! The language server behind `isa lsp`.
//!
//! This crate serves the `isa` program alone, and promises no API.

mod complete;
mod convert;
mod documents;
mod hover;
mod messages;
mod names;
mod project;
mod rename;
mod requests;
mod roots;
mod scope;
mod server;
mod symbols;
mod workspace;

#[doc(hidden)]
pub use server::{Error, serve, serve_stdio};
