//! The generated program builders, held against the assembler.

mod api;
mod corpus;
#[path = "../../isa-dsl/tests/robustness/generator/mod.rs"]
#[allow(dead_code)]
mod generator;
mod parts;
mod random;
