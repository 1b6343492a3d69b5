//! Runs the programs in `examples/`.

use std::collections::BTreeMap;
use std::process::{Command, Output};

use crate::corpus;
use crate::packing;

fn run(example: &str, arguments: &[&str]) -> Output {
    Command::new(env!("CARGO")).args(["run", "--quiet", "--example", example, "--"]).args(arguments).output().unwrap()
}

fn printed(example: &str, arguments: &[&str]) -> String {
    let output = run(example, arguments);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_bifrost_example_prints_its_clause() {
    let output = printed("bifrost_clause", &[]);
    let (listing, quadwords) = output.split_once("\n\n").unwrap();
    assert_eq!(
        listing.lines().map(corpus::tidy).collect::<Vec<_>>(),
        [
            ".clause ds(0) eos",
            "*IMUL.i32 t0, r40, 0x0019660d",
            "+IADD.u32 t1, t, 0x3c6ef35f",
            "*IMUL.i32 r2:t0, t1, r41",
            "+NOP t1",
        ]
    );

    // A register block is the FAU field, then ports 3, 2, 0 and 1. With a control value of 0, port 1's field has the
    // real one above the top bit of port 0: 9 writes the FMA's result from the first block, and 11 writes nothing.
    let block = |fau: u128, written: u128, read: u128, control: u128| {
        fau | written << 8 | written << 14 | (read & 31) << 20 | (control << 2 | read >> 5) << 25
    };
    let (imul, iadd, nop) = (0x73c0c0, 0xbc680, 0x3d964);
    let tuples = [
        block(0x4d, 2, 40, 9) | (imul | 4 << 3) << 35 | (iadd | 3 | 5 << 3) << 58,
        block(0, 0, 41, 11) | (imul | 7) << 35 | nop << 58,
    ];
    let constants = packing::with_dummies(2, &[0x3c6e_f35f_0019_660d >> 4]);
    assert_eq!(corpus::hex(quadwords), packing::clause(0, &tuples, &constants));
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
