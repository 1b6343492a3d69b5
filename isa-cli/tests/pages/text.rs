//! A description's text stays text.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::site::Site;

const AWKWARD: &[&str] = &[
    "a | b <i>c</i> *d* _e_ __f__ [g](h) ![i](j) &amp; &#65; ~~k~~ $l$ <!-- m",
    r"back\slash \| \* ends\",
    "1. not a list",
    "2) nor this",
    "+ nor this",
    "* * *",
    "---",
    "===",
    "> no quote",
    "## no heading ##",
    "[label]: destination",
    "[^note] [ ] <mail@example.com>",
    "~~~",
    "one ` tick",
    "déjà vu ±½",
];

/// Puts `prose` wherever prose can stand, and finds `shown` there.
fn assert_shown(prose: &str, shown: &str) {
    let site = Site::of(&format!(
        "//! # {prose}\n//!\n//! {prose}\n//!\n//! - {prose}\n//!\n//! Erratum: {prose}\n\n\
         /// {prose}\nformat Word : 8 {{\n0-3 low /// {prose}\n4-7 high Value\n}}\n\
         enum Value : 4 {{\n0 => zero /// {prose}\n}}\n"
    ));
    let (index, page) = (site.page("README.md"), site.page("definitions.md"));
    assert_eq!(index.blocks.iter().filter(|block| !block.is_empty()).take(3).collect::<Vec<_>>(), [shown; 3]);
    index.assert_block(&format!("Erratum: {shown}"));
    assert!(page.blocks.windows(2).any(|pair| pair == ["Word", shown]), "{:#?}", page.blocks);
    page.assert_row(&["0-3", "low", "", shown]);
    page.assert_row(&["0", "zero", shown]);
    page.assert_link(shown, "README.md");
    site.page("errata.md").assert_block(&format!("{shown}: {shown}"));
    assert_eq!(page.html, [""; 0]);
}

#[test]
fn markup_in_prose_is_shown_as_it_is() {
    for prose in AWKWARD {
        assert_shown(prose, prose);
    }
}

#[test]
fn an_address_is_a_link() {
    for prose in ["See https://example.com/a_b?c=1&d=*2.", "See <https://example.com/a_b?c=1&d=*2>."] {
        let page = Site::of(&format!("/// {prose}\nenum Value : 1 {{ 0 => zero }}\n")).page("definitions.md");
        page.assert_link("https://example.com/a_b?c=1&d=*2", "https://example.com/a_b?c=1&d=*2");
    }
}

#[test]
fn code_keeps_its_characters() {
    assert_shown(r"see `a || *b* <c> &amp; \d` and `e`", r"see a || *b* <c> &amp; \d and e");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_punctuation_is_shown_as_it_is(prose in r"[!-_a{-~]{2}[ -_a{-~]{0,10}[!-_a{-~]") {
        assert_shown(&prose, &prose);
    }
}

#[test]
fn lists_and_fences_work() {
    let site = Site::of(
        "/// Two\n/// lines:\n///\n/// - one\n///   more\n/// - two\n///\n/// ```\n/// a  *b*\n///\n///   - c\n/// ```\n\
         /// After.\nenum Value : 1 { 0 => zero }\n",
    );
    let blocks = site.page("definitions.md").blocks;
    let start = blocks.iter().position(|block| block == "Value").unwrap();
    assert_eq!(blocks[start + 1..][..5], ["Two lines:", "one more", "two", "a  *b*\n\n  - c", "After."]);
}

#[test]
fn awkward_names_and_texts_have_headings_and_links() {
    let site = Site::of(
        r#"
        enum Op : 8 {
            0-1 => name     | format
            0   => "<*|&>"  | Word
            1   => "+"      | Word
            2   => "[é]_"   | Word
            3   => word     | Word
        }
        format Word : 8 { 2-7 _a_; text "{name} <{_a_}> | ``` &" }
        code Op
        "#,
    );
    let page = site.page("instructions.md");
    page.assert_row(&["", "<*|&>", "+", "[é]_", "word"]);
    page.assert_row(&["_a_", "00"]);
    page.assert_block("<*|&> <{_a_}> | ``` &");
    page.assert_link("word", "#word");
    page.assert_link("Word", "#word-1");
}

#[test]
fn conditions_stay_text_in_pictures() {
    let site = Site::of("format Word : 16 {\n0-3 a\nif a < 2 && a > 0 { 4-15 b } else { 4-15 c }\n}\n");
    let picture = roxmltree::Document::parse(&site.0["img/word.svg"]).unwrap();
    assert!(picture.descendants().any(|node| node.text() == Some("if a < 2 && a > 0")));
}
