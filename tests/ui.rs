//! What users of `isa!` see. `TRYBUILD=overwrite cargo test --test ui` writes the `.stderr` files anew.

#[test]
fn calls_compile_or_say_why_not() {
    let cases = trybuild::TestCases::new();
    cases.pass("tests/ui/pass/*.rs");
    cases.compile_fail("tests/ui/fail/*.rs");
}
