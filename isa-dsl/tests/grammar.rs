//! The parser in the repository is the one that pest makes of the grammar.

use quote::quote;

const HEAD: &str =
    "// Made from isa.pest by `SNAPSHOTS=overwrite cargo test -p isa-dsl --test grammar`. Do not edit.\n";

#[test]
fn the_parser_is_up_to_date() {
    let parser = pest_generator::derive_parser(
        quote!(
            #[grammar = "syntax/isa.pest"]
            struct Grammar;
        ),
        false,
    );
    let parser = prettyplease::unparse(&syn::parse2(parser).unwrap());
    snapbox::assert_data_eq!(format!("{HEAD}{parser}"), snapbox::file!["../src/syntax/isa.pest.rs": Text].raw());
}
