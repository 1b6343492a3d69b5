//! Pools that are large, or too small.

use crate::{BIFROST, code, compile, refused};

/// Past a few hundred entries they are found by an index, which must give the first that agrees as a search would.
#[test]
fn a_large_pool_is_shared_as_a_small_one_is() {
    let description = compile(
        r#"pool literals[2000] : 32
        format Whole : 16 { 0-11 i; 12-15 = 0; text "whole {literals[i]}" }
        format Low   : 16 { 0-11 i; 12-15 = 1; text "low {literals[i][0-15]}" }
        format High  : 16 { 0-11 i; 12-15 = 2; text "high {literals[i][16-31]}" }
        code Whole, Low, High"#,
    );
    let (mut source, mut expected, mut entries) = (String::new(), Vec::new(), Vec::<[Option<u32>; 2]>::new());
    for line in 0..1500_u32 {
        let random = line.wrapping_mul(0x9e37_79b9);
        let (kind, low, high) = ((random >> 7) % 3, (random >> 12) % 400, (random >> 22) % 400);
        let (text, wanted) = match kind {
            0 => (format!("whole {}", high << 16 | low), [Some(low), Some(high)]),
            1 => (format!("low {low}"), [Some(low), None]),
            _ => (format!("high {high}"), [None, Some(high)]),
        };
        let agrees =
            |entry: &[Option<u32>; 2]| entry.iter().zip(wanted).all(|(a, b)| a.zip(b).is_none_or(|(a, b)| a == b));
        let index = entries.iter().position(agrees).unwrap_or(entries.len());
        entries.resize(entries.len().max(index + 1), [None; 2]);
        entries[index] = [0, 1].map(|half| entries[index][half].or(wanted[half]));
        source += &(text + "\n");
        expected.extend((index as u16 | (kind as u16) << 12).to_le_bytes());
    }
    assert!(entries.len() > 500);
    assert_eq!(code(&description, &source), expected);
}

#[test]
fn the_first_constant_too_many_is_refused_without_a_search() {
    let tuple = |n: u32| format!("*FADD.f32 t0, {:#x}, {:#x}\n+NOP t1\n", 0x1234_5670 * n, 0x0765_4320 * n);
    let clause = |pairs: u32| {
        format!(
            ".clause eos\n{}{}",
            (1..=pairs).map(tuple).collect::<String>(),
            "*NOP t0\n+NOP t1\n".repeat(8 - pairs as usize)
        )
    };
    assert_eq!(code(&BIFROST, &clause(5)).len(), 128);
    for pairs in [6, 8] {
        let shown = refused(&BIFROST, &clause(pairs), &["needs one more entry in `constants`", "test.s:12:"]);
        assert!(!shown.contains("given up"), "{shown}");
    }
}
