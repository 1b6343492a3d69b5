use isa_dsl::{Description, Origin, compare, format_source};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use snapbox::assert_data_eq;

use crate::{PACKETS, Scratch, TOY, assert_has, bundled_files};

/// Also checks that formatting the result changes nothing, and that no word or comment was touched.
#[track_caller]
fn formatted(text: &str) -> String {
    let once = format_source("test.isa", text).unwrap();
    assert_eq!(format_source("test.isa", &once).unwrap(), once);
    assert_eq!(tokens(&once), tokens(text));
    once
}

/// Words, signs, strings and comments. A `;` only ends a line.
fn tokens(text: &str) -> Vec<&str> {
    let (mut tokens, mut rest) = (Vec::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let is_word = |each: char| each.is_alphanumeric() || each == '_';
        let length = match first {
            _ if rest.starts_with("//") => rest.find('\n').unwrap_or(rest.len()),
            '"' => {
                let line = rest.lines().next().unwrap();
                line.replace("\\\\", "..").replace("\\\"", "..")[1..].find('"').unwrap() + 2
            }
            _ if is_word(first) => rest.find(|each| !is_word(each)).unwrap_or(rest.len()),
            _ if ["||", "=>", "==", "<=", ">=", "!="].iter().any(|sign| rest.starts_with(sign)) => 2,
            _ => first.len_utf8(),
        };
        tokens.extend(Some(rest[..length].trim_end()).filter(|token| *token != ";"));
        rest = rest[length..].trim_start();
    }
    tokens
}

/// `text` without indentation or alignment.
fn crumpled(text: &str) -> String {
    let line = |line: &str| line.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ") + "\n";
    text.lines().map(line).collect()
}

/// Checks that `text` is what becomes of it crumpled.
#[track_caller]
fn assert_standard(text: &str) {
    assert_data_eq!(formatted(&crumpled(text)), snapbox::Data::text(text).raw());
}

#[test]
fn fields_rows_slots_and_comments_line_up() {
    assert_standard(TOY);
    assert_standard(PACKETS);
}

#[test]
fn headers_and_blank_lines_bound_the_columns() {
    assert_standard(
        r#"enum E : 8 {
    0-1 | if     => name      | text
    0   | a || b => long_name | "a | b => c"  // Not cells.
    // A remark parts nothing.
    1   |        => b                         /// Short.
    0-7  => name
    0xff => c

    7 => d
}
"#,
    );
}

#[test]
fn an_overlong_cell_sticks_out_alone() {
    assert_standard(
        r#"enum E : 8 {
    0  => a  | "a"   /// One.
    1  => bb | "a text that is much longer than all of the others"  /// Two.
    2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12 => c | "c"  /// Three.
    13 => d  | "dd"  /// Four.
}
"#,
    );
}

#[test]
fn revisions_branches_and_brackets() {
    assert_standard(
        r#"format F : 8 {
    @old       0-3  unknown
    @new,newer 0-3  value    signed
    if value == 0 {  // Why.
        4-7  a
    } else {
        4-7  b
    }
    warn "bad" if (
        a == 1 || // One.
        b == 2
    )
    table {
        a     => x
        @old {
            0 => 1
        }
        1     => 2
    }
}
"#,
    );
}

#[test]
fn short_blocks_stay_on_their_line_and_long_ones_are_opened() {
    assert_eq!(formatted("enum E:1{0=>a;1=>b;}  /// Doc."), "enum E : 1 { 0 => a; 1 => b }  /// Doc.\n");
    let rows: Vec<String> = (0..10).map(|value| format!("{value} => a_long_name_{value}")).collect();
    let expected = format!("enum E : 4 {{\n    {}\n}}\n", rows.join("\n    "));
    assert_eq!(formatted(&format!("enum E : 4 {{ {} }}", rows.join("; "))), expected);
}

#[test]
fn marks_of_any_length_line_up() {
    let marks = "@r ".repeat(22_000);
    assert!(formatted(&format!("{marks}code  A\n")) == format!("{marks}code A\n"));
}

#[test]
fn prose_stays_with_its_line() {
    let text = "format F : 8 {\n0-3 a /// Of a,\n      /// and more.\n/// Of b.\n4-7 b\n}\n";
    let expected = "format F : 8 {\n    0-3  a  /// Of a,\n            /// and more.\n    /// Of b.\n    4-7  b\n}\n";
    assert_eq!(formatted(text), expected);
}

#[test]
fn blank_lines_shrink_and_line_ends_stay() {
    assert_eq!(formatted("code  A\r\n"), "code A\r\n");
    assert_eq!(
        formatted("\n\nformat A : 1\n{\n\n0 a\n\n}\n\n\n\ncode A\n\n"),
        "format A : 1 {\n    0  a\n}\n\ncode A\n"
    );
    assert_eq!(formatted(""), "");
}

#[test]
fn the_bundled_descriptions_keep_their_meaning() {
    let scratch = Scratch::new();
    for (path, text) in bundled_files() {
        formatted(text);
        // Crumpling would part a `///` from the one that it goes on from, but that is only prose.
        scratch.save(path, formatted(&crumpled(text)));
    }
    for (root, _) in bundled_files().filter(|(path, _)| !path.contains('/')) {
        let bundled = isakit::sources(root.trim_end_matches(".isa")).unwrap();
        let origins = [Origin::files(bundled), Origin::File(scratch.0.path().join(root))];
        let revisions = Description::compile_trusted(&origins[0], None).unwrap().model().revisions.clone();
        for revision in revisions.iter().map(|revision| Some(&*revision.name)).chain([None]) {
            let [old, new] = origins.each_ref().map(|origin| Description::compile_trusted(origin, revision).unwrap());
            assert_eq!(compare(&old, &new), [], "{root}");
        }
    }
}

proptest! {
    #![proptest_config(Config { cases: 512, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    /// Whatever still parses after some stray blanks, breaks and comments keeps its tokens, and settles at once.
    #[test]
    fn any_layout_settles(edits in prop::collection::vec((any::<prop::sample::Index>(), 0..9usize), 1..6)) {
        let mut text = format!("{TOY}{PACKETS}");
        for (at, kind) in edits {
            let gaps: Vec<usize> = text.match_indices([' ', '\n']).map(|(at, _)| at).collect();
            let at = *at.get(&gaps);
            let insertion = [" ", "\t", "\n", "\n\n", ";", " // é\n", " /// d\n", "\n/// d\n", ""][kind];
            text.replace_range(at..at + usize::from(matches!(insertion, ";" | "")), insertion);
        }
        if let Ok(once) = format_source("test.isa", &text) {
            prop_assert_eq!(&format_source("test.isa", &once).unwrap(), &once);
            // A comment between a line and its brace moves to the line that it belongs to.
            let [before, after] = [&text, &once].map(|text| {
                let mut tokens = tokens(text);
                tokens.sort_by_key(|&token| token.starts_with("//").then_some(token));
                tokens
            });
            prop_assert_eq!(before, after);
        }
    }
}

#[test]
fn check_changes_nothing_and_a_file_with_mistakes_is_left_alone() {
    let (scratch, broken) = (Scratch::new(), "format  F : 8 {\n0-7  \"\n}\n");
    scratch.save("all/a.isa", broken).save("all/sub/b.isa", "code A\ncode  B\n").save("all/c.txt", "a  b");
    assert_has(&scratch.refusal(&["fmt", "--check", "all"], 1), "b.isa:2 is not formatted");
    assert_eq!(scratch.read("all/sub/b.isa"), "code A\ncode  B\n");
    assert_has(&scratch.refusal(&["fmt", "all"], 1), "a.isa:2");
    assert_eq!(
        ["all/a.isa", "all/sub/b.isa", "all/c.txt"].map(|name| scratch.read(name)),
        [broken, "code A\ncode B\n", "a  b"]
    );
    assert_eq!(scratch.text(&["fmt", "--check", "all/sub", "toy.isa"]), "");
    assert_has(&scratch.refusal(&["fmt", "missing.isa"], 1), "missing.isa");
    scratch.command(&["fmt", "-"]).stdin("code  A").assert().success().stdout_eq("code A\n");
}

#[test]
fn the_bundled_descriptions_are_formatted() {
    Scratch::new().text(&["fmt", "--check", crate::repository("isa").to_str().unwrap()]);
}

#[test]
fn tails_modifiers_and_repetition_are_laid_out() {
    assert_standard(
        r#"address_unit 2

modifier Round : 1 {
    0 => near | ""
    1 => up
}

format Load : 32 {
    0     long
    1     neg    flag
    2-31  first
    tail 16-31 if !long
    data = run("r{}", first, 2, ":")
}
"#,
    );
}
