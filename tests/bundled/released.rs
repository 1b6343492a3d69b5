//! Uses of the bundled modules that version 0.1 allowed, with the results that it gave.

use isakit::bifrost::Clause;
use isakit::midgard::{Alu, Branch, BranchOp, Context, ExtendedBranch, LoadStore, Next, Tag};

#[test]
fn a_branch_is_a_pattern() {
    const COMPACT: Branch = Branch::new().with_op(BranchOp::DISCARD);
    const EXTENDED: ExtendedBranch = ExtendedBranch::new().with_op(BranchOp::DISCARD);
    assert!(matches!(Branch::from_bits(COMPACT.bits()), COMPACT));
    assert!(matches!(ExtendedBranch::from_bits(EXTENDED.bits()), Ok(EXTENDED)));
    assert!(!matches!(Branch::new(), COMPACT));
}

#[test]
fn a_branch_is_as_large_as_its_word() {
    assert_eq!((size_of::<Branch>(), align_of::<Branch>()), (size_of::<u16>(), align_of::<u16>()));
    assert_eq!((size_of::<ExtendedBranch>(), align_of::<ExtendedBranch>()), (size_of::<u64>(), align_of::<u64>()));
}

#[test]
fn a_last_bundle_needs_no_next() {
    let last = LoadStore::builder().build().unwrap();
    assert_eq!((last.next().tag(), last.as_bytes()[0]), (Tag::STOP, 0x15));
    assert_eq!(LoadStore::builder().next(Next::new()).build(), Ok(last));
}

#[test]
fn a_branch_keeps_its_tag() {
    // Every quadword starts a load/store bundle.
    let context = Context::new().with_code(&[0x55; 128], 0);
    let compact = Branch::new().with_op(BranchOp::UNCOND);
    let extended = ExtendedBranch::new().with_op(BranchOp::UNCOND);
    assert_eq!((compact.tag(), extended.tag()), (Tag::STOP, Tag::STOP));

    let mut builder = Alu::builder();
    builder.br(compact).brx(extended);
    for (built, next) in [(builder.build_in(&context), Tag::LDST), (builder.build(), Tag::STOP)] {
        let built = built.unwrap();
        assert_eq!((built.br(), built.brx(), built.next().tag()), (Some(compact), Some(extended), next));
    }
}

#[test]
fn an_absolute_jump_takes_the_dummy_constant() {
    let code = isakit::asm!("bifrost", ".clause ds(0) eos \n *NOP t0 \n +JUMP t1, 0x40000020").code();
    let clause = Clause::decode(code).unwrap();
    let packed = Clause::pack(clause.header(), &[clause.tuple(0).unwrap()], &[clause.constants(0).unwrap()], None);
    assert_eq!((packed, clause.constants_len()), (Ok(clause), 2));
}
