//! Runs the programs in `examples/`.

use std::collections::BTreeMap;
use std::process::{Command, Output};

use crate::corpus;

fn run(example: &str, arguments: &[&str]) -> Output {
    Command::new(env!("CARGO")).args(["run", "--quiet", "--example", example, "--"]).args(arguments).output().unwrap()
}

fn printed(example: &str, arguments: &[&str]) -> String {
    let output = run(example, arguments);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_bifrost_example_prints_its_clauses() {
    let output = printed("bifrost_clause", &[]);
    let lines: Vec<String> = output.lines().map(corpus::tidy).collect();
    for line in
        ["*FMA.f32 r2:t0, r40, 0x3f000000, r41.neg", "+BRANCHZ.i16.eq t1, r3.h0, clause_4", "40: .clause ds(0) eos"]
    {
        assert!(lines.iter().any(|each| each == line), "`{line}` is not in:\n{output}");
    }
}

#[test]
fn the_midgard_example_counts_what_mesa_lists() {
    let mut expected = BTreeMap::new();
    for row in corpus::rows("midgard/atomics.comp.ops") {
        row[2].split_whitespace().for_each(|name| *expected.entry(corpus::stem(name)).or_default() += 1);
    }
    let (mut found, mut counts) = (BTreeMap::<String, usize>::new(), Vec::<usize>::new());
    for line in printed("midgard_opcodes", &["tests/corpus/midgard/atomics.comp.bin"]).lines() {
        let (count, name) = line.trim().split_once("  ").unwrap();
        counts.push(count.parse().unwrap());
        *found.entry(corpus::stem(name)).or_default() += counts[counts.len() - 1];
    }
    assert_eq!(found, expected);
    assert!(counts.is_sorted_by(|a, b| a >= b));

    let missing = run("midgard_opcodes", &["no-such-file"]);
    assert!(!missing.status.success() && String::from_utf8_lossy(&missing.stderr).contains("cannot read no-such-file"));
}

/// The names and values are those of `sprite2d.pica`.
#[test]
fn the_shbin_example_prints_the_uniforms() {
    let output = printed("shbin_uniforms", &["tests/corpus/pica200/sprite2d.shbin"]);
    for line in ["v1       uv", "c0       screenScale", "c2       tint", "c95      = [0.0, 1.0, -0.5, 0.00392"] {
        assert!(output.contains(line), "`{line}` is not in:\n{output}");
    }
}
