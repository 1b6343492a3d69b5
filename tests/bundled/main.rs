//! The bundled modules, held against the reference tools, the documents and the interpreter.

mod agreement;
mod bifrost_building;
mod bifrost_by_hand;
mod bifrost_reference;
mod corpus;
#[path = "../generated/effects.rs"]
mod effects;
mod examples;
mod midgard_building;
mod midgard_reference;
mod operands;
mod packing;
mod pica200;
mod records;
mod released;
mod spelled;
mod sweep;
mod tables;
mod valhall;
mod vliw;
mod vp1;

use std::path::Path;

use isa_dsl::{Description, Origin};
use proptest::test_runner::{Config, RngSeed};

/// The bundled description `name`, which may end in `@revision`.
fn description(name: &str) -> Description {
    let (name, revision) = name.split_once('@').map_or((name, None), |(name, revision)| (name, Some(revision)));
    Description::compile_trusted(&Origin::File(Path::new("isa").join(name).with_extension("isa")), revision).unwrap()
}

/// The same cases in every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
