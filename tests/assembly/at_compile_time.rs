//! `asm!`. Its mistakes are in tests/ui.

use isakit::{Assembled, asm};

/// Mesa's clause, from the `test` lines of the description.
#[test]
fn a_bundled_name_needs_no_module() {
    const CODE: &[u8] = asm!(
        "bifrost@hardware",
        ".clause ds(0) nbb atest td ncph next_blend dwb(0, 6, 7)\n*NOP t0\n+ATEST r60:t1, r60, r3, @r60"
    )
    .code();
    assert_eq!(CODE, 0x4e053c3ff81ecb80073d02c08c0f464b_u128.to_be_bytes());
}

#[test]
fn a_path_gives_code_pools_and_labels() {
    const PROGRAM: Assembled = asm!(
        "docs/toy.isa",
        r"
        .org 0x100
        first:  load r2, 0xbeef
        first2: load r3, 5
                load r4, 0xbeef
        ",
    );
    const SECOND: Option<u64> = PROGRAM.label("first2");
    assert_eq!((PROGRAM.address(), PROGRAM.code()), (0x100, &[0x02, 0x40, 0x13, 0x40, 0x04, 0x40][..]));
    assert_eq!(PROGRAM.pools(), [("literals", &[0xbeef, 5][..])]);
    assert_eq!((SECOND, PROGRAM.label("firs"), PROGRAM.pool("literal")), (Some(0x102), None, None));
    assert_eq!(PROGRAM.labels(), [("first", 0x100), ("first2", 0x102)]);
    assert_eq!(asm!("docs/toy.isa", "").pool("literals"), Some(&[][..]));
}
