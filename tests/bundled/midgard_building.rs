//! The builders of `isakit::midgard`, against Mesa's packer and the layouts of the notes.

use isakit::EncodeError;
use isakit::midgard::{
    Alu, Branch, Code, Context, ExtendedBranch, LoadStore, Next, Padding, Scalar, Tag, Texture, Vector,
};
use proptest::array::{uniform4, uniform7};
use proptest::prelude::*;

use crate::packing::{self, Arithmetic, UNITS};
use crate::{corpus, seeded};

/// Hands each slot that has a value to the builder's method of that name.
macro_rules! fill {
    ($builder:ident: $($slot:ident = $value:expr),*) => {
        $(if let Some(value) = $value { $builder.$slot(value); })*
    };
}

/// The bytes of `bundle`, built from its slots. Where `keeps_next` refuses its next tag, the builder finds that in
/// the code of `here`.
pub fn rebuilt(bundle: &Code, here: &Context, keeps_next: impl Fn(&Next) -> bool) -> Result<Vec<u8>, EncodeError> {
    let next = |next| Some(next).filter(&keeps_next);
    Ok(match bundle {
        Code::Alu(old) => {
            let mut new = Alu::builder();
            fill!(new: vmul = old.vmul(), sadd = old.sadd(), vadd = old.vadd(), smul = old.smul(), lut = old.lut());
            fill!(new: br = old.br(), brx = old.brx(), next = next(old.next()));
            old.constants_iter().fold(&mut new, |new, constant| new.push_constants(constant));
            new.writeout(old.writeout()).build_in(here)?.as_bytes().to_vec()
        }
        Code::LoadStore(old) => {
            let mut new = LoadStore::builder();
            fill!(new: first = old.first().and_then(Result::ok), second = old.second().and_then(Result::ok));
            fill!(new: first_bits = old.first().and_then(Result::err).map(|unknown| unknown.bits()));
            fill!(new: second_bits = old.second().and_then(Result::err).map(|unknown| unknown.bits()));
            fill!(new: next = next(old.next()));
            new.build_in(here)?.as_bytes().to_vec()
        }
        Code::Texture(old) => {
            let mut new = Texture::builder();
            fill!(new: word = old.word(), barrier = old.barrier(), fragment = old.fragment(), next = next(old.next()));
            new.build_in(here)?.as_bytes().to_vec()
        }
        _ => Padding::builder().build()?.as_bytes().to_vec(),
    })
}

#[test]
fn every_bundle_of_the_corpus_is_built_again() {
    for sample in corpus::midgard() {
        let (context, mut end) = (Context::new().with_code(&sample.bytes, 0), 0);
        for found in context.program().map(Result::unwrap) {
            // Where a program stops is the compiler's choice. Every other tag follows from the code.
            let built = rebuilt(&found.value, &context.at_offset(found.offset), |next| next.tag() == Tag::STOP);
            assert_eq!(built.unwrap(), sample.bytes[end..][..found.size], "{} at {end}", sample.name);
            end += found.size;
        }
        assert_eq!(end, sample.bytes.len());
    }
}

fn built(bundle: &Arithmetic, constants: &[u32]) -> Result<Alu, EncodeError> {
    let ([vmul, sadd, vadd, smul, lut, br, brx], mut new) = (bundle.units, Alu::builder());
    let (vector, scalar) = (Vector::from_bits, |bits| Scalar::from_bits(bits).unwrap());
    fill!(new: vmul = vmul.map(vector), vadd = vadd.map(vector), lut = lut.map(vector));
    fill!(new: sadd = sadd.map(scalar), smul = smul.map(scalar));
    fill!(new: br = br.map(|bits| Branch::from_bits(bits as u16)));
    fill!(new: brx = brx.map(ExtendedBranch::from_bits).transpose()?);
    constants.iter().fold(&mut new, |new, &constant| new.push_constants(constant));
    new.next(Next::from_bits(bundle.next)?).writeout(bundle.writeout).build()
}

/// The units whose bits are set in `present`, each with as much of its word as it takes.
pub fn units(present: u8, words: [u64; 7]) -> [Option<u64>; 7] {
    std::array::from_fn(|unit| {
        let width = UNITS[unit].2 + if unit < 5 { 16 } else { 0 };
        (present >> unit & 1 == 1).then_some(words[unit] >> (64 - width))
    })
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn every_combination_of_units_is_packed_as_the_notes_say(
        words in uniform7(any::<u64>()),
        constants in uniform4(any::<u32>()),
        next in 0..16_u8,
        writeout: bool,
    ) {
        for (present, given) in (0..128).flat_map(|present| (0..=4).map(move |given| (present, given))) {
            let mut stored = constants[..given].to_vec();
            stored.resize(given.next_multiple_of(4), 0);
            let bundle = Arithmetic { units: units(present, words), constants: stored, next, writeout };
            let (alu, bytes) = (built(&bundle, &constants[..given])?, bundle.pack());
            prop_assert_eq!(alu.as_bytes(), &bytes, "{:x?}", bundle);
            let (vmul, sadd, vadd, smul, lut) = (alu.vmul(), alu.sadd(), alu.vadd(), alu.smul(), alu.lut());
            let (br, brx) = (alu.br(), alu.brx());
            let packed = Alu::pack(vmul, sadd, vadd, smul, lut, br, brx, alu.next(), &constants[..given], writeout)?;
            prop_assert_eq!(packed.as_bytes(), &bytes, "{:x?}", bundle);

            let back = Alu::decode(&[&bytes[..], &[0xff; 32]].concat())?;
            let expected = UNITS.iter().zip(bundle.units).filter_map(|(unit, word)| Some((unit.0, word?.into())));
            let found: Vec<_> = back.instructions(&Context::new()).map(|op| (op.slot(), op.bits())).collect();
            prop_assert_eq!(found, expected.collect::<Vec<_>>());
            prop_assert_eq!(back.constants_iter().collect::<Vec<_>>(), bundle.constants);
            prop_assert_eq!((back.size(), back.next().bits(), back.writeout()), (bytes.len(), next, writeout));
        }
    }

    #[test]
    fn either_load_store_slot_may_be_empty(first in 4..1_u64 << 60, second in 4..1_u64 << 60, next in 0..16_u8) {
        for words in [[None, None], [Some(first), None], [None, Some(second)], [Some(first), Some(second)]] {
            let mut new = LoadStore::builder();
            fill!(new: first_bits = words[0], second_bits = words[1]);
            let (bundle, bytes) = (new.next(Next::from_bits(next)?).build()?, packing::load_store(next, words));
            prop_assert_eq!(bundle.as_bytes(), &bytes);
            let back = LoadStore::decode(&bytes)?;
            prop_assert_eq!([back.first_bits(), back.second_bits()], words);
        }
    }
}

#[test]
fn a_fifth_constant_is_an_error_that_says_why() {
    let error = built(&Arithmetic::default(), &[1; 5]).unwrap_err();
    assert_eq!(error.to_string(), "`constants` has 5 entries, and room for 4");
}
