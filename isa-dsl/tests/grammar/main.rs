//! The two parsers in the repository are those that the grammar gives. `syntax/matcher.rs` says why there are two.

mod matcher;

use proc_macro2::TokenStream;
use quote::quote;

const HEAD: &str =
    "// Made from isa.pest by `SNAPSHOTS=overwrite cargo test -p isa-dsl --test grammar`. Do not edit.\n";

fn source(items: TokenStream) -> String {
    format!("{HEAD}{}", prettyplease::unparse(&syn::parse2(items).unwrap()))
}

#[test]
fn the_parser_is_up_to_date() {
    let parser = pest_generator::derive_parser(
        quote!(
            #[grammar = "syntax/isa.pest"]
            struct Grammar;
        ),
        false,
    );
    snapbox::assert_data_eq!(source(parser), snapbox::file!["../../src/syntax/isa.pest.rs": Text].raw());
}

#[test]
fn the_matcher_is_up_to_date() {
    let (_, rules) = pest_meta::parse_and_optimize(include_str!("../../src/syntax/isa.pest")).unwrap();
    let matcher = source(matcher::generate(&rules));
    snapbox::assert_data_eq!(matcher, snapbox::file!["../../src/syntax/isa.matcher.rs": Text].raw());
}
