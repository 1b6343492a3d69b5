//! The generated Rust of small descriptions, against bits and texts that are worked out from those.
#![deny(warnings, clippy::pedantic)]

use isakit::{Cause, EncodeError, must};

isakit::isa!("tests/generated/arithmetic.isa");
isakit::isa!("tests/generated/encoding.isa");
isakit::isa!("tests/generated/filling.isa");
isakit::isa!("tests/generated/names.isa");
isakit::isa!("tests/generated/operands.isa");
isakit::isa!("tests/generated/stream.isa");

use encoding::{Instruction, Odd, Operand, Packet, Ports, Reg, Scaled, Sign, Write};

fn message<T: std::fmt::Debug>(result: Result<T, EncodeError>) -> String {
    result.unwrap_err().to_string()
}

#[test]
fn a_new_word_has_its_fixed_bits_and_defaults() {
    assert_eq!(Scaled::new().bits(), 0x0d00);
    assert_eq!(Operand::default().bits(), 9);
    assert_eq!(Ports::new().bits(), 0xc00);
}

#[test]
fn a_setter_changes_only_its_own_bits() {
    let ones = Scaled::from_bits(0xffff);
    assert_eq!(ones.with_split(1).unwrap().bits(), 0x0fe7);
    assert_eq!(Scaled::from_bits(0).with_split(-5).unwrap().bits(), 0xf018);
    assert_eq!(Scaled::from_bits(0).with_split(-191).unwrap().bits(), 0x0010);
    assert_eq!(ones.with_high(must(Reg::r(10))).unwrap().bits(), 0xfffa);
}

#[test]
fn a_value_that_does_not_fit_is_an_error_with_its_range() {
    for value in [-197, 0, 2, 193] {
        assert_eq!(message(Scaled::new().with_split(value)), "`split` takes -191 to 187, in steps of 6");
    }
    assert_eq!(message(Scaled::new().with_high(must(Reg::r(7)))), "`high` takes 8 to 15");
    assert_eq!(message(Ports::from_bits(0x1000)), "`Ports` takes 0 to 4095");
    assert_eq!(message(Write::new(8, false)), "`register` takes 0 to 7");
}

#[test]
fn validation_gives_the_reason() {
    assert_eq!(Scaled::new().validate(), Ok(()));
    assert_eq!(message(Scaled::from_bits(0x0f00).validate()), "Scaled: flags 7 are reserved");
    assert_eq!(message(Scaled::from_bits(0).validate()), "Scaled: a fixed bit has the wrong value");
}

#[test]
fn a_conditional_field_claims_its_condition() {
    let immediate = Operand::from_bits(0x43).with_value(-1).unwrap();
    assert_eq!((immediate.bits(), immediate.value(), immediate.register()), (0xbf, Some(-1), None));
    // Three modes have a register, so the setter cannot choose one.
    assert_eq!(immediate.with_register(Reg::new()), Err(EncodeError::Conflict { field: "register" }));
    assert_eq!(Operand::from_bits(0x43).with_register(Reg::new()).unwrap().bits(), 0x40);
}

#[test]
fn a_row_of_several_values_takes_only_its_own() {
    assert_eq!(Odd::odd(8).unwrap().bits(), 9);
    assert_eq!(Odd::odd(1), Err(EncodeError::NoEncoding { item: "odd" }));
    assert_eq!(Odd::small(3), Err(EncodeError::NoEncoding { item: "small" }));
    assert_eq!([0x7ffd, 0x7ffe, 0xfffe].map(|index| encoding::Sparse::most(index).is_ok()), [true, false, true]);
    let hole = Odd::from_bits(12).unwrap();
    assert_eq!((hole.kind(), hole.index(), hole.to_string().as_str()), (None, None, "?12"));
}

#[test]
fn a_constructor_must_decode_back() {
    assert_eq!(Instruction::move_(1, 0).unwrap().encode(), 0x0001);
    assert_eq!(Instruction::move_(0, 0), Err(EncodeError::NoEncoding { item: "move" }));
}

#[test]
fn shared_fields_must_agree() {
    assert_eq!(Instruction::overlap(0x47, 3).unwrap().encode(), 0x1047);
    assert_eq!(Instruction::overlap(0x47, 2), Err(EncodeError::Conflict { field: "low" }));
    assert_eq!(Instruction::flagged(true, 0x123).unwrap().encode(), 0x3123);
    assert_eq!(Instruction::flagged(false, 0x123).unwrap().encode(), 0x2123);
}

#[test]
fn a_constructor_runs_a_table_of_positions_backwards() {
    let mul = |first, second| Instruction::mul(first, 1, second, 2).map(Instruction::encode);
    assert_eq!(mul(Sign::PLUS, Sign::MINUS), Ok(0x4121));
    assert_eq!(mul(Sign::MINUS, Sign::MINUS), Ok(0x4021));
    assert_eq!(message(mul(Sign::MINUS, Sign::PLUS)), "`Signs` has no encoding for these values");
    assert_eq!(Instruction::suffix(2).unwrap().encode(), 0x5002);
}

#[test]
fn encoding_keeps_a_second_opcode_and_replaces_a_wrong_one() {
    let encode = |bits| Instruction::Mul(encoding::Signs::from_bits(bits)).encode();
    assert_eq!([encode(0xb021), encode(0x4021), encode(0x7021)], [0xb021, 0x4021, 0x4021]);
}

#[test]
fn a_builder_backtracks_through_its_tables() {
    const WRITE: Write = must(Write::new(5, false));
    const BUILT: Ports = must(Ports::builder().read(Some(2)).write(Some(WRITE)).build(true));
    assert_eq!(BUILT.bits(), 0b110_011_101_010);
    assert_eq!(BUILT.write(true), Some(WRITE));

    let build = |read, write| Ports::builder().read(read).write(write).build(false).map(Ports::bits);
    assert_eq!(build(Some(3), None), Ok(0b110_001_011_011));
    assert_eq!(build(None, None), Ok(0b110_000_001_000));
    assert_eq!(build(Some(9), Write::new(4, true).ok()), Ok(0b110_100_100_110));
    assert_eq!(build(Some(6), Some(WRITE)), Err(EncodeError::NoEncoding { item: "Ports" }));
    assert_eq!(message(build(Some(16), None)), "`read` takes 0 to 15");
}

#[test]
fn a_builder_solves_for_what_is_not_claimed() {
    assert_eq!(Ports::builder().total(9).build(false).unwrap().bits(), 0b110_000_011_011);
    assert_eq!(Ports::builder().a(7).total(9).build(false).unwrap().bits(), 0b010_000_111_111);
}

#[test]
fn a_builder_claims_the_bits_of_a_quotient_a_mask_and_a_comparison() {
    let builder = encoding::Computed::builder;
    assert_eq!(builder().quarter(7).masked(true).large(true).build().map(encoding::Computed::bits), Ok(0xbc8));
    assert_eq!(builder().half(3).z(14).large(true).build().map(encoding::Computed::bits), Ok(0xe06));
    assert!(builder().z(10).large(true).build().is_err());
}

#[test]
fn a_bundle_takes_the_first_layout_with_room_and_fills_the_rest() {
    let r3 = must(Reg::r(3));
    assert_eq!(Packet::builder().left(r3).build().unwrap().as_bytes(), [0xf1, 0xf3]);
    assert_eq!(Packet::builder().left(r3).right(r3).build().unwrap().as_bytes(), [0xf1, 0x33]);
    let packet = Packet::builder().left(r3).push_words(0xabc).build().unwrap();
    assert_eq!(packet.as_bytes(), [0xf2, 0xc3, 0xab, 0x01, 0x2d, 0xd0]);
    assert_eq!(packet.words_iter().collect::<Vec<_>>(), [0xabc, 0xd01, 0xd02]);

    let context = encoding::Context::new().with_code(&[0, 0, 0x32], 0);
    assert_eq!(Packet::builder().left(r3).build_in(&context).unwrap().as_bytes(), [0x21, 0xf3]);
}

#[test]
fn only_a_slot_that_is_left_out_reads_the_code() {
    use filling::{Call, Linked, Tail};
    let call = must(Call::new().with_distance(1));
    let context = filling::Context::new().with_code(&[0, 0, 0, 0, 0x42, 0x43], 0);

    let mut builder = Linked::builder();
    builder.push_calls(call);
    assert_eq!(builder.build().unwrap().as_bytes(), [0x14, 0xff, 0x01, 0xff]);
    assert_eq!(builder.build_in(&context).unwrap().as_bytes(), [0x14, 0x42, 0x01, 0xff]);
    assert_eq!(Linked::pack(&[call], Tail::from_bits(7)).unwrap().as_bytes(), [0x14, 7, 0x01, 0xff]);
}

#[test]
fn an_added_entry_may_make_a_target_a_plain_number() {
    let pack = |literals| filling::Pooled::pack(filling::Jump::from_bits(1), literals).unwrap();
    assert_eq!(pack(&[8]).as_bytes(), [0x20, 1, 8, 0]);
    assert_eq!(pack(&[8, 1]).as_bytes(), [0x20, 1, 8, 1]);
}

#[test]
fn a_variant_exchanges_operands_whose_order_is_another_row() {
    use filling::{Compare, Test};
    let (rising, falling) = (Compare::from_bits(0b01_101_010), Compare::from_bits(0b00_010_101));
    assert_eq!([rising, falling].map(|word| Test::Signed(word).encode()), [0b11_101_010; 2]);
    assert_eq!([rising, falling].map(|word| Test::Unsigned(word).encode()), [0b10_010_101; 2]);
}

#[test]
fn slices_pack_as_the_builder_does() {
    let (r3, next) = (Reg::r(3).ok(), encoding::Next::new());
    let pack = |right, words| Packet::pack(r3.unwrap(), right, next, words).map(|packet| packet.as_bytes().to_vec());
    assert_eq!(pack(r3, &[]), Ok(vec![0xf1, 0x33]));
    assert_eq!(pack(None, &[0xabc, 0x123, 0x456]), Ok(vec![0xf2, 0xc3, 0xab, 0x23, 0x61, 0x45]));
    assert_eq!(pack(None, &[0xabc]), Ok(vec![0xf2, 0xc3, 0xab, 0x01, 0x2d, 0xd0]));
    assert_eq!(message(pack(None, &[0, 0, 0x1000])), "`words` takes 0 to 4095");
    assert_eq!(message(pack(None, &[0; 4])), "`words` has 4 entries, and room for 3");
    assert_eq!(
        EncodeError::TooMany { slot: "words", given: 1, room: 0 }.to_string(),
        "`words` has 1 entry, and room for 0"
    );
    assert_eq!(pack(Reg::r(15).ok(), &[]), Err(EncodeError::NoEncoding { item: "Packet" }));
}

#[test]
fn presence_bits_follow_the_instructions_given() {
    let [b, d] = [0x1234, 0x5678].map(encoding::Move::from_bits);
    let wide = encoding::Wide::builder().d(d).b(b).build().unwrap();
    assert_eq!(wide.as_bytes(), [0x54, 0x12, 0x78, 0x56, 0x34]);
    assert_eq!([wide.a(), wide.b(), wide.c(), wide.d()], [None, Some(b), None, Some(d)]);
}

#[test]
fn long_arrays_choose_a_layout_too() {
    let short = encoding::Masks::builder().push_ones(false).build().unwrap();
    assert_eq!((short.size(), &short.as_bytes()[..3]), (13, &[0, 0xfe, 0xff][..]));
    let long = encoding::Masks::builder().push_zeros(true).build().unwrap();
    assert_eq!((long.size(), &long.as_bytes()[12..15]), (25, &[0xff, 1, 0][..]));
}

#[test]
fn a_bundle_that_cannot_be_built_says_why() {
    let (r3, r15) = (must(Reg::r(3)), must(Reg::r(15)));
    let crowded = Packet::builder().left(r3).right(r3).push_words(1).build();
    assert_eq!(crowded, Err(EncodeError::TooMany { slot: "words", given: 1, room: 0 }));
    assert_eq!(Packet::builder().right(r3).build(), Err(EncodeError::NoLayout { bundle: "Packet" }));
    assert_eq!(message(Packet::builder().left(r3).push_words(0x1000).build()), "`words` takes 0 to 4095");
    // Those bits would read as an empty slot.
    assert_eq!(Packet::builder().left(r3).right(r15).build(), Err(EncodeError::NoEncoding { item: "Packet" }));
}

#[test]
fn words_may_have_128_bits() {
    let wide = arithmetic::Wide::new().with_ends(0xa5).with_middle(-2).with_high(8).unwrap();
    assert_eq!(wide.bits(), 0xa000_0000_0000_001f_ffff_ffff_ffff_ffe5);
    assert_eq!((wide.ends(), wide.middle(), wide.high()), (0xa5, -2, 8));
    assert!(stream::Huge::new().with_value(1 << 124).is_err());
    assert!(stream::Huge::new().with_value(u128::MAX).is_err());
}

#[test]
fn a_big_endian_stream_has_its_highest_bytes_first() {
    let min = stream::Middle::min(1, 2).unwrap();
    assert_eq!((min.encode(), min.to_bytes()), (0x10_0201, [0x10, 0x02, 0x01]));
    assert_eq!(stream::decode(&[0x10, 0x02, 0x01]).unwrap().value, stream::Code::Middle(min));
    assert_eq!(stream::Middle::decode(0x0110_0201).unwrap_err().bits(), 0x0110_0201);
    assert!(stream::Middle::min(2, 1).is_err());

    let step = stream::Step::from_bits(0x1234);
    let group = stream::Group::builder().push_steps(step).push_steps(step).build().unwrap();
    assert_eq!(group.as_bytes(), [0xf8, 0x12, 0x12, 0x34, 0x00, 0x34, 0x42, 0x43]);
}

#[test]
fn an_invalid_bundle_is_skipped_whole() {
    let records: Vec<_> = stream::program(&[0xf4, 0, 0, 200, 0x01, 0xf4, 0]).collect();
    let [Err(invalid), Ok(short), Err(cut)] = records[..] else { panic!("{records:?}") };
    assert_eq!((invalid.size, invalid.to_string().as_str()), (4, "at offset 0x0: mode: the mode is reserved"));
    assert_eq!((short.offset, short.size), (4, 1));
    assert_eq!((cut.offset, cut.size, cut.cause), (5, 2, Cause::CutOff));
    assert_eq!(stream::decode(&[]).unwrap_err().cause, Cause::CutOff);
}

#[test]
fn awkward_names_get_names_of_their_own() {
    let word = names::Context::new().with_type_2(names::Option::SELF);
    let word = word.with_loop(names::Result::ERR).with_n2d(true).with_foo_bar_2(true);
    assert_eq!(word.bits(), 0x0146);
    assert_eq!(
        (word.type_(), word.bits_(), word.foo_bar(), word.with_type()),
        (names::Option::SELF, false, false, false)
    );
    assert_eq!(word.display(&names::Context2::new().at(7)).to_string(), "self Err 0 0 1 0 1 0 0 7");

    assert_eq!(names::Option::N2D.kind(), Some(names::OptionKind::N2d));
    assert_eq!("self".parse(), Ok(names::OptionKind::Self_));
    assert_eq!(names::Result::new_(1).unwrap().bits(), 3);
    assert_eq!([names::Some::A_B.bits(), names::Some::A_B_2.bits()], [0, 1]);
    assert!(names::NamelessKind::ALL.is_empty());
    assert_eq!(names::U8::break_(5), Ok(names::U8::Break(names::u8_::Break::from_bits(5))));
    assert_eq!([names::U8::add_s().name(), names::U8::add_s_2().name()], ["add.s", "add_s"]);
    let bundle = names::Op::builder().size_(names::Code::from_bits(7)).into_(true).to_owned_(true).build().unwrap();
    assert_eq!((bundle.as_bytes(), bundle.into_()), (&[0xfe, 7, 0][..], true));
}

#[test]
fn a_row_without_a_name_prints_but_is_unknown() {
    assert_eq!(names::U8::decode(0x9000).unwrap_err().to_string(), ".raw 0x9000");
    assert_eq!(names::U8::display_word(0x9000).to_string(), "op9");
}

fn names(registers: impl Iterator<Item = isakit::Register>) -> Vec<&'static str> {
    registers.map(isakit::Register::name).collect()
}

#[test]
fn operands_take_the_parameters_of_their_table_and_yield_their_names_to_rows() {
    let [reads, flow] = [0x40, 0x80].map(|word| operands::Banked::decode(word).unwrap());
    assert_eq!((names(reads.reads_2(3)), names(flow.reads_2(3))), (vec!["r3"], vec!["r7"]));
    assert_eq!((flow.flow_2(0), flow.operands(4).count()), (isakit::Flow::Next, 0));
}

#[test]
fn operands_see_the_opcode_that_a_word_is_encoded_with() {
    let one = operands::Coded::One(operands::coded::One::from_bits(0));
    assert_eq!((one.encode(), names(one.writes())), (0x40, vec!["r1"]));
}

#[test]
fn a_row_without_a_name_has_operands_but_no_typed_instruction() {
    use isakit::Effects;
    let pair = operands::Pair::decode(&[0x00, 0xc0]).unwrap();
    let [first, second] = pair.instructions(&operands::Context::new()).collect::<Vec<_>>()[..] else { panic!() };
    assert_eq!((names(first.reads()), first.instruction()), (vec!["r2"], None));
    let some = operands::Coded::decode(0xc0).unwrap();
    assert_eq!(
        (names(second.writes()), second.instruction()),
        (vec!["r3"], Some(operands::AnyInstruction::Coded(some)))
    );
}
