//! The builders of `isakit::bifrost`, against Mesa's packer and the packing algorithm of the notes.

use isakit::EncodeError;
use isakit::bifrost::{self, Add, Clause, ConstantKind, ConstantWord, Fau, Header, Registers, Selector, Tuple};
use proptest::array::{uniform7, uniform8};
use proptest::prelude::*;

use crate::{corpus, description, packing, seeded};

fn rebuilt_header(header: Header) -> Result<Header, EncodeError> {
    Header::new()
        .with_flush(header.flush())
        .with_no_inf(header.no_inf())
        .with_no_nan(header.no_nan())
        .with_exceptions(header.exceptions())
        .with_flow(header.flow())
        .with_terminate(header.terminate())
        .with_prefetch(header.prefetch())
        .with_barrier(header.barrier())
        .with_wait(header.wait())
        .with_message(header.message())
        .with_next_message(header.next_message())
        .with_staging(header.staging())?
        .with_slot(header.slot())
}

/// From the registers that it reads and writes, with none of its fields.
fn rebuilt_registers(regs: Registers, first: bool) -> Result<Registers, EncodeError> {
    let fau = regs.fau();
    let source = Fau::builder().uniform(fau.uniform()).constant(fau.constant()).special(fau.special());
    Registers::builder()
        .fau(if fau.constant().is_some() { source.low(fau.low()) } else { source }.build()?)
        .port0(regs.port0())
        .port1(regs.port1())
        .port2(regs.port2(first))
        .fma_reg(regs.fma_reg(first))
        .add_reg(regs.add_reg(first))
        .mode(regs.mode(first))
        .build(first)
}

/// Constants that no tuple reads are left for the builder to make up.
fn rebuilt(clause: &Clause) -> Result<Clause, EncodeError> {
    let mut builder = Clause::builder();
    builder.header(rebuilt_header(clause.header())?);
    for (index, tuple) in clause.tuple_iter().enumerate() {
        let regs = rebuilt_registers(tuple.regs(), index == 0)?;
        builder.push_tuple(Tuple::new().with_regs(regs).with_fma(tuple.fma().unwrap()).with_add(tuple.add().unwrap()));
    }
    let last_read = clause.tuple_iter().filter_map(|tuple| tuple.regs().fau().constant()).max();
    let given = last_read.map_or(0, |last| {
        // What makes a constant a branch offset is the top nibble of the one beside it, which is then no dummy.
        let is_plain = ConstantWord::new().kind(last.into(), &clause.context(0)) == Some(ConstantKind::PLAIN);
        usize::from(last) + if is_plain { 1 } else { 2 }
    });
    for constant in clause.constants_iter().take(given) {
        builder.push_constants(constant);
    }
    if let Some(modifier) = clause.modifier() {
        builder.modifier(modifier);
    }
    builder.build()
}

#[test]
fn every_clause_of_the_corpus_is_built_again() {
    let mut clauses = 0;
    for sample in corpus::bifrost() {
        for found in bifrost::program(&sample.bytes).flatten() {
            let (built, expected) = (rebuilt(&found.value).unwrap(), &sample.bytes[found.offset..][..found.size]);
            assert_eq!(built.as_bytes(), expected, "{} at {}", sample.name, found.offset);
            clauses += 1;
        }
    }
    assert_eq!(clauses, 1039);
}

#[test]
fn every_register_block_of_the_corpus_is_built_again() {
    for sample in corpus::bifrost() {
        for found in bifrost::program(&sample.bytes).flatten() {
            for (index, regs) in found.value.tuple_iter().map(Tuple::regs).enumerate() {
                assert_eq!(rebuilt_registers(regs, index == 0), Ok(regs), "{} at {}", sample.name, found.offset);
            }
        }
    }
}

#[test]
fn every_pair_of_read_ports_has_the_encoding_of_the_notes() {
    for port0 in 0..64 {
        let reads = |port1| Registers::builder().port0(Some(port0)).port1(port1).mode(Some(27)).build(false);
        // Bits 20-34 are the fields of ports 0 and 1, and the control value, which is 11 for this mode.
        let fields =
            |regs: Registers| [(20, 31), (25, 63), (31, 15)].map(|(at, mask)| (regs.bits() >> at & mask) as u8);
        assert_eq!(reads(None).map(fields), Ok([port0 & 31, 11 << 2 | port0 >> 5, 0]), "r{port0}");
        for port1 in port0 + 1..64 {
            let expected = if port0 < 32 { [port0, port1, 11] } else { [63 - port0, 63 - port1, 11] };
            assert_eq!(reads(Some(port1)).map(fields), Ok(expected), "r{port0}, r{port1}");
        }
    }
}

#[test]
fn a_block_that_is_only_asked_to_read_writes_nothing() {
    for (first, port1) in [(true, None), (false, None), (true, Some(2)), (false, Some(2))] {
        let mut builder = Registers::builder().port0(Some(1));
        port1.inspect(|_| builder = builder.port1(port1));
        let regs = builder.build(first).unwrap();
        assert_eq!((regs.port0(), regs.port1()), (Some(1), port1));
        assert_eq!([regs.port2(first), regs.fma_reg(first), regs.add_reg(first)], [None; 3]);
    }
}

/// The first clause that the assembler makes of `lines`.
fn assembled(description: &isa_dsl::Description, lines: &str) -> Clause {
    let text = format!(".clause ds(0) eos\n{lines}");
    Clause::decode(&description.assemble("test.s", &text).unwrap().program.code).unwrap()
}

#[test]
fn a_branch_against_zero_gets_its_test_from_a_setter() {
    let from = |selector| bifrost::Source::new().with_selector(selector);
    let made = Add::branchz_i16(from(Selector::T0), bifrost::BranchLane::H0, from(Selector::T1));
    let Ok(Add::BranchzI16(fields)) = made else { panic!("{made:?}") };
    let expected = assembled(&description("bifrost"), "*NOP t0\n+BRANCHZ.i16.eq t1, t0.h0, t1");
    assert_eq!(Add::BranchzI16(fields.with_strict(true)).encode(), expected.tuple(0).unwrap().add_bits());
}

#[test]
fn a_branch_keeps_its_type_whatever_the_order_of_its_sources() {
    let description = description("bifrost");
    let sources = [(4, "u0.w0"), (6, "t0"), (7, "t1")];
    let variants = [
        (Add::BranchS32 as fn(_) -> _, "s32", 0, ""),
        (Add::BranchU32, "u32", 0, ""),
        (Add::BranchS16, "s16", 1, ".h0"),
        (Add::BranchU16, "u16", 2, ".h1"),
    ];
    for (variant, kind, sizes, lane) in variants {
        for (condition, test) in (0..).zip(["lt", "le", "ge", "gt"]) {
            for [(a, first), (b, second)] in [[0, 1], [1, 0], [1, 2], [2, 0]].map(|pair| pair.map(|at| sources[at])) {
                let line = format!("+BRANCH.{kind}.{test} t1, {first}{lane}, {second}{lane}, r9");
                let expected = assembled(&description, &format!("*NOP t0\n{line}")).tuple(0).unwrap().add_bits();
                let fields = bifrost::Branch::from_bits(a | b << 3 | condition << 9 | sizes << 12).unwrap();
                assert_eq!(variant(fields).encode(), expected, "{line}");
            }
        }
    }
}

fn built(header: u64, tuples: &[u128], constants: &[u64]) -> Result<Clause, EncodeError> {
    let mut builder = Clause::builder();
    builder.header(Header::from_bits(header)?);
    for &tuple in tuples {
        builder.push_tuple(Tuple::from_bits(tuple)?);
    }
    for &constant in constants {
        builder.push_constants(constant);
    }
    builder.build()
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn every_shape_is_packed_as_the_notes_say(
        header in 0..1_u64 << 45,
        tuples in uniform8(0..1_u128 << 78),
        constants in uniform7(0..1_u64 << 60),
    ) {
        for count in 1..=8 {
            for given in 0..=packing::room_for_constants(count) {
                let (tuples, stored) = (&tuples[..count], packing::with_dummies(count, &constants[..given]));
                let clause = built(header, tuples, &constants[..given])?;
                let bytes = packing::clause(header, tuples, &stored);
                prop_assert_eq!(clause.as_bytes(), &bytes, "{} tuples, {} constants", count, given);
                let (logical, modifier): (Vec<_>, _) = (clause.tuple_iter().collect(), clause.modifier());
                for constants in [&constants[..given], &stored] {
                    let packed = Clause::pack(clause.header(), &logical, constants, modifier)?;
                    prop_assert_eq!(packed.as_bytes(), &bytes, "{} tuples, {} constants", count, constants.len());
                }

                let back = Clause::decode(&[&bytes[..], &[0xff; 32]].concat())?;
                prop_assert_eq!((back.size(), back.header().bits()), (bytes.len(), header));
                prop_assert_eq!(back.tuple_iter().map(Tuple::bits).collect::<Vec<_>>(), tuples);
                prop_assert_eq!(back.constants_iter().collect::<Vec<_>>(), stored);
            }
        }
    }
}

#[test]
fn what_no_clause_can_hold_is_an_error_that_says_why() {
    let error = |tuples, constants: &[u64]| built(0, &vec![0; tuples], constants).unwrap_err().to_string();
    assert_eq!(error(9, &[]), "`tuple` has 9 entries, and room for 8");
    assert_eq!(error(0, &[]), "no layout of `Clause` carries this set of slots");
    assert_eq!(error(1, &[1 << 60]), "`constants` takes 0 to 1152921504606846975");
    for (tuples, room) in (1..=8).zip([2, 2, 3, 4, 5, 7, 6, 5]) {
        let given = room + 1;
        assert_eq!(error(tuples, &vec![1; given]), format!("`constants` has {given} entries, and room for {room}"));
    }
}
