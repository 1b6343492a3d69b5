//! Past each limit comes a refusal that names it, and hostile input within the limits is dealt with.

use std::fs;

use isa_dsl::{Code, Description, Diagnostics, Origin, Program, limits};

use crate::compile;
use crate::generator::dice::Dice;
use crate::random::round_trip;

/// `line(0)` to `line(count - 1)`, a line each.
fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

/// A stream of bytes with the field `v0` and the lines of `body`.
fn word(body: &str) -> String {
    format!("format W : 8 {{\n0-7 v0\n{body}\n}}\ncode W\n")
}

/// Values `v1` to `v{count}`, each of which is `expression` with the one before in the place of `@`.
fn chain(count: usize, expression: &str) -> String {
    lines(count, |index| format!("v{} = {}", index + 1, expression.replace('@', &format!("v{index}"))))
}

fn bundle(body: &str) -> String {
    format!("bundle B : 8 {{\ntext \".b\"\n{body}\n}}\ncode B\n")
}

#[track_caller]
fn refused<T>(result: Result<T, Diagnostics>, code: Code, words: &str) {
    let mistakes = result.err().expect("it is refused");
    let shown = mistakes.to_string();
    assert!(mistakes.codes().any(|each| each == code) && shown.contains(words), "{shown:.2000}");
    assert!(shown.len() < 4 << 20, "{} bytes of messages", shown.len());
}

#[track_caller]
fn too_much(text: &str, words: &str) {
    refused(compile(text), Code::Limit, words);
}

/// Compiles `0.isa` among `count` files.
fn compile_files(count: usize, text: impl Fn(usize) -> String) -> Result<Description, Diagnostics> {
    let folder = tempfile::tempdir().unwrap();
    (0..count).for_each(|index| fs::write(folder.path().join(format!("{index}.isa")), text(index)).unwrap());
    Description::compile(&Origin::File(folder.path().join("0.isa")), None)
}

#[test]
fn files() {
    let (long, using) = (" ".repeat(limits::FILE_BYTES + 1), |index| format!("use \"{index}.isa\""));
    too_much(&long, "longer than 16 MiB");
    refused(compile_files(1, |_| long.clone()), Code::Limit, "longer than 16 MiB");
    refused(compile_files(20, |index| using(index + 1)), Code::Limit, "nest more than 16 deep");
    let many = |index| lines(if index == 0 { limits::FILES } else { 0 }, |other| using(other + 1));
    refused(compile_files(limits::FILES + 1, many), Code::Limit, "at most 256 files");
    refused(compile_files(1, using), Code::Cycle, "uses itself");
    refused(compile_files(3, |index| using((index + 1) % 3)), Code::Cycle, "uses itself");
    refused(compile_files(1, |_| "use \".\"".into()), Code::File, "cannot read");
    too_much(&lines(limits::REVISIONS + 1, |index| format!("revision r{index}")), "at most 32 revisions");
}

#[test]
fn lines_and_expressions() {
    too_much(&word(&format!("x = {}", "a".repeat(limits::LINE_BYTES))), "longer than 256 KiB");
    too_much(&word(&"if v0 {".repeat(10_000)), "more than 16 blocks");
    too_much(&word(&format!("x = {}", "(".repeat(10_000))), "more than 16 blocks");
    for place in ["x = @", "text \"{@}\"", "table { v0 => x; _ => @ }"] {
        for (link, words) in [("if v0 then 1 else ", "128 `if`s"), ("-", "128 operators"), ("1 + ", "128 operators")] {
            too_much(&word(&place.replace('@', &(link.repeat(1000) + "0"))), words);
        }
    }
    too_much(&word(&format!("text \"{{{}\"", "(".repeat(10_000))), "128 brackets");
    let branches = lines(1000, |index| format!("else if v0 == {index} {{ shared 0 b{index} }}"));
    too_much(&word(&format!("if v0 {{}}\n{branches}")), "more than 64 conditions");
}

#[test]
fn a_chain_of_branches_may_be_as_long_as_the_limit() {
    let chain = |count| {
        let branch = |index| format!("{} v == {index} {{ 16-23 b{index} }}", if index == 0 { "if" } else { "else if" });
        let texts = lines(count, |index| format!("else text \"w{index} {{b{index}}}\""));
        let rest = "else { 16-23 z }\ntext \"z {v}, {z}\"";
        format!("format W : 24 {{\n0-15 v\n{}{rest}\n{texts}}}\ncode W", lines(count, branch))
    };
    let listing = round_trip(&compile(&chain(limits::BRANCHES)).unwrap(), &Program::new([63, 0, 7, 64, 0, 9]));
    assert_eq!(listing.lines().map(str::trim).collect::<Vec<_>>(), ["w63 7", "z 64, 9"]);
    too_much(&chain(limits::BRANCHES + 1), "more than 64 conditions");
    refused(compile(&chain(8).replace("else { 16-23 z }", "else { 16-22 z }")), Code::Unaccounted, "bit 23");
    refused(compile(&chain(8).replace("else if v == 5", "if v >= 4")), Code::FieldOverlap, "`b5` overlaps `b4`");
}

#[test]
fn an_expression_may_have_as_many_operators_as_the_limit() {
    for (link, sum) in [("v0 + ", "w 3 /* 387 */"), ("v0[0] + ", "w 3 /* 131 */")] {
        let text = |count| word(&format!("x = {}v0\ntext \"w {{v0}} /* {{x}} */\"", link.repeat(count)));
        assert_eq!(round_trip(&compile(&text(limits::OPERATORS)).unwrap(), &Program::new([3])).trim(), sum);
        too_much(&text(limits::OPERATORS + 1), "more than 128 operators");
    }
}

#[test]
fn definitions_within_definitions() {
    too_much(&word(&chain(200, "@ * v0")), "more than 160 deep");
    let backwards = lines(2000, |index| format!("a{index} = a{}", index + 1));
    too_much(&word(&format!("{backwards}a2000 = 1")), "more than 160 deep");
    let bases = lines(100, |index| format!("format F{} extends F{index} {{}}", index + 1));
    too_much(&format!("format F0 : 8 {{ 0-7 a }}\n{bases}"), "`extends` nests more than 32 deep");
    for recursive in [
        "format A : 8 { 0-7 a A; text \"a\" }",
        "format A extends A {}",
        "format A(a A) : 8 { 0-7 x }",
        "enum A : 8 { 0-7 => name | format; 0 => a | A }",
        "format A : 8 { 0-7 a; b = A(a).b }",
    ] {
        assert!(compile(recursive).is_err(), "{recursive}");
    }
}

#[test]
fn what_doubles_at_each_step() {
    let work = "runs more than 65536 operations";
    for doubling in ["@ * @", "@ + @", "if @ == 1 then 2 else @ + 1"] {
        too_much(&word(&chain(24, doubling)), work);
    }
    let texts = |first: &str, step| format!("format W : 8 {{\n0-7 a\nv0 = {first}\n{}}}", chain(40, step));
    too_much(&texts("if a then \"\" else \"\"", "\"{@}{@}\""), work);
    too_much(&texts("\"x\"", "\"{@}{@}\""), "more than 4096 bytes");
    too_much(&texts("\"{a}\"", "if a == 1 then \"x{@}\" else \"y{@}\""), "more than 1073741824 operations");
    let pair = |index| format!("format F{} : 8 {{ 0-7 a F{index}; shared 0-7 b F{index}; text \"\" }}", index + 1);
    too_much(&format!("format F0 : 8 {{ 0-7 a; text \"\" }}\n{}", lines(40, pair)), "more than 4096 fields");
}

#[test]
fn widths_and_counts() {
    refused(compile("format W : 129 { rest unused }"), Code::TooWide, "1 to 128 bits");
    refused(compile("format W : 128 { 0-127 a; b = (a, a) }"), Code::TooWide, "128 is the most");
    let parameters = lines(limits::PARAMETERS + 1, |index| format!("p{index},"));
    too_much(&format!("format W({parameters}) {{}}"), "at most 24 parameters");
    too_much("pool p[65537] : 8", "65536");
    too_much(&bundle("slot s[257] : 1; layout { s }"), "256");
    too_much(&bundle("slot s[33] : 128; layout { s }"), "at most 512 bytes");
    let (slots, optional) = (lines(40, |index| format!("slot s{index} : 8")), lines(40, |index| format!("s{index}?")));
    too_much(&bundle(&format!("{slots}layout {{ {} }}", optional.replace('\n', " "))), "at most 4096 layouts");
    refused(compile(&bundle("slot s : 8; layout { s? }")), Code::Malformed, "0 bits");
}

#[test]
fn tables() {
    too_much(&format!("enum E : 8 {{\n{}}}", "0=>a\n".repeat(limits::ROWS + 1)), "at most 65000 rows");
    let ranges = "0-31 | 32-63 | 64-95 => x; 1-0xfffffffe | 1-0xfffffffe | 1-0xfffffffe => 1";
    too_much(&format!("format W : 96 {{ table {{ {ranges} }} }}"), "more than 4096 bit patterns");
}

#[test]
fn rows_that_no_decision_tree_can_tell_apart() {
    let row = |index: usize| {
        let (mut pattern, mut dice) = (['x'; 64], Dice(index as u64));
        (0..8).for_each(|_| pattern[dice.below(64)] = dice.pick(&['0', '1']));
        format!("else 0b{} => r{index}", String::from_iter(pattern))
    };
    let text = format!("enum W : 64 {{\n0 => zero\n{}}}\ncode W", lines(200, row));
    let listing = round_trip(&compile(&text).unwrap(), &Program::new([0; 8]));
    assert_eq!(listing.trim(), "zero");
}

#[test]
fn floods_of_mistakes() {
    for flood in ["x;", "}", ")(\n"] {
        refused(compile(&flood.repeat(3000)), Code::Syntax, "test.isa:");
    }
    let misspelt = lines(1200, |index| format!("format F{index} : 8 {{ 0-7 a G{index} }}"));
    refused(compile(&misspelt), Code::UnknownName, "and 200 more");
}

#[test]
fn assembly() {
    let description = compile(&word("text \"w {v0}\"")).unwrap();
    let assemble = |text: &str| description.assemble("test.s", text);
    for bomb in [".zero 0x10000001", "w 1\n.org 0xffffffffffffffff", "w 1\n.align 0x40000000"] {
        refused(assemble(bomb), Code::Limit, "more than 256 MiB of code");
    }
    refused(assemble(&format!("w {}", "1".repeat(20_000))), Code::Limit, "more than 16384 bytes");
    refused(assemble(&format!("w {}", "1".repeat(10_000))), Code::Operand, "test.s:1");
    refused(assemble(&"x\n".repeat(3000)), Code::Instruction, "and 2000 more");
}

#[test]
fn a_text_that_can_be_read_in_very_many_ways() {
    let (fields, holes) = (lines(64, |bit| format!("{bit} f{bit} A")), lines(64, |bit| format!("{{f{bit}}}")));
    let format = format!("format W : 64 {{\n{fields}text \"w {}+\"\n}}", holes.replace('\n', ""));
    let description = compile(&format!("enum A : 1 {{ 0 => a; 1 => aa }}\n{format}\ncode W")).unwrap();
    refused(description.assemble("test.s", &format!("w {}-", "a".repeat(96))), Code::Limit, "test.s:1");
}

#[test]
fn addresses_that_never_settle() {
    let text = "format Short : 8 { 0 = 0; 1-7 unused; to label(1) = here + 2; text \"go {to}\" }
        format Long : 16 { 0 = 1; 1-15 unused; to label(1) = here + 1; text \"go {to}\" }
        code Short, Long";
    refused(compile(text).unwrap().assemble("test.s", "go next\nnext:"), Code::Limit, "has not settled");
}

#[test]
fn what_a_limit_leaves_unread_is_not_missed() {
    let deep = "(".repeat(20) + "a" + &")".repeat(20);
    let text = format!("format A : 8 {{ 0-7 a C }}\nformat B : 8 {{ 0-7 a; b = {deep} }}\nformat C : 8 {{ 0-7 c }}");
    assert_eq!(compile(&text).unwrap_err().codes().collect::<Vec<_>>(), [Code::Limit]);
}
