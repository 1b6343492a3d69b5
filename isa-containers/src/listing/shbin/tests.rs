//! Whatever file is accepted comes back from its listing. These run too many files to start the program for each.

use std::sync::LazyLock;

use isa_dsl::{Description, ListingOptions, Origin};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{DIRECTIVES, parse};
use crate::listing::Input;
use crate::shbin::layout::Part;

static TOY: LazyLock<Description> = LazyLock::new(|| {
    let text = "pool descriptors[2] : 32\nformat Word : 32 { 0-31 value; text \"word {value}\" }\ncode Word";
    Description::compile(&Origin::text("toy", text), None).unwrap()
});

/// Two shaders that have every table, and more descriptors than the pool holds.
const SAMPLE: &str = "
    .dvle
    .entry first, second
    .label start first
    .label L1 second
    .in pos v0
    .in - v3
    .fvec matrix c0-c3
    .out position o0
    .setf c95(1.0, 0.1, -2.0, 0.0)
    .seti i0(1, 2, 3, 4)
    .setb b1 true
    .dvle
    .gsh fixed c8 2
    .entry second
    .bool flag b0
    .out dummy o1.xy
    .descriptors 1, 2
    .spare_descriptors 3
    first:
    word 1
    second:
    word 2
";

fn assemble(text: &str) -> Vec<u8> {
    let assembly = TOY.assemble_with("test.s", text, &DIRECTIVES.map(|(name, _)| name)).unwrap();
    parse(&assembly).unwrap().write(&TOY).unwrap().0
}

/// Whether `file` is accepted; if it is, it must come back.
fn comes_back(file: &[u8]) -> bool {
    let Ok(input) = Input::from_shbin(file, &TOY) else { return false };
    assert_eq!(input.shbin.as_ref().unwrap().to_bytes().unwrap(), file);
    let mut text = Vec::new();
    input.write(&TOY, &ListingOptions::default(), &mut text).unwrap();
    let text = String::from_utf8(text).unwrap();
    assert!(text.bytes().all(|byte| byte == b'\n' || (b' '..=b'~').contains(&byte)), "{text:?}");
    assert_eq!(assemble(&text), file, "{text}");
    true
}

#[test]
fn any_one_byte_may_change() {
    let sample = assemble(SAMPLE);
    let mut accepted = 0;
    for (at, &old) in sample.iter().enumerate() {
        for new in [0, old ^ 1, old.wrapping_sub(4), old ^ 0x80] {
            let mut file = sample.clone();
            file[at] = new;
            accepted += usize::from(comes_back(&file));
        }
    }
    assert!(accepted > 2 * sample.len(), "only {accepted} were accepted");
}

#[test]
fn only_the_last_padding_may_be_cut_off() {
    let sample = assemble(SAMPLE);
    let accepted: Vec<_> = (0..=sample.len()).filter(|&size| comes_back(&sample[..size])).collect();
    // The last string, `flag` and its zero, leaves three bytes of padding.
    assert_eq!(accepted, Vec::from_iter(sample.len() - 3..=sample.len()));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn parts_may_stand_in_any_order(
        parts in Just(Part::all(2).collect::<Vec<_>>()).prop_shuffle(),
        gaps in prop::collection::vec(prop::sample::select(&["", "", "align", "zero(5)", "bytes(00ff)"][..]), 15),
        changes in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 0..6),
    ) {
        let layout: String = parts.iter().zip(gaps).map(|(part, gap)| format!(".layout {part} {gap}\n")).collect();
        let mut file = assemble(&(layout + SAMPLE));
        prop_assert!(comes_back(&file));
        for (at, byte) in changes {
            *at.get_mut(&mut file) = byte;
            comes_back(&file);
        }
    }
}
