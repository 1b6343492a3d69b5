//! Bifrost's clauses and Midgard's bundles.

mod bifrost_by_hand;
mod midgard_by_hand;

use isakit::bifrost::{Clause, ConstantModifier, Header, Tuple};
use isakit::midgard::Code;
use isakit::{Text, bifrost, midgard};

use crate::work::{Output, Peer, Work, mix, pass};
use crate::{Result, input};

const ITEMS: usize = 1 << 14;

/// The content of a clause.
#[derive(Clone, Default)]
struct Unpacked {
    header: u64,
    tuples: [u128; 8],
    constants: [u64; 7],
    tuple_count: usize,
    constant_count: usize,
    modifier: Option<u8>,
}

/// The same, in isakit's types, which cannot hold too many bits.
struct Typed {
    header: Header,
    tuples: Vec<Tuple>,
    constants: Vec<u64>,
    modifier: Option<ConstantModifier>,
}

impl Typed {
    fn new(bytes: &[u8]) -> Result<Self> {
        let clause = Clause::decode(bytes)?;
        let (tuples, constants) = (clause.tuple_iter().collect(), clause.constants_iter().collect());
        Ok(Self { header: clause.header(), tuples, constants, modifier: clause.modifier() })
    }
}

/// Adds the parts of a bundle up, so that each must be read whole.
#[derive(Default)]
struct Digest(u64);

impl Digest {
    #[inline(always)]
    fn add(&mut self, part: impl Into<u128>) {
        let part = part.into();
        self.0 = self.0.wrapping_mul(9).wrapping_add(part as u64).wrapping_add((part >> 64) as u64);
    }

    #[inline(always)]
    fn add_all(&mut self, parts: impl IntoIterator<Item = impl Into<u128>>) {
        for part in parts {
            self.add(part);
        }
    }

    #[inline(always)]
    fn finish(self) -> u32 {
        mix(self.0 as u32, (self.0 >> 32) as u32)
    }
}

/// Reads records one after another, with `read` giving the size and digest of each.
#[inline(always)]
fn sweep(mut code: &[u8], out: &mut Output, mut read: impl FnMut(&[u8]) -> Option<(usize, Digest)>) {
    let mut sum = 0;
    while !code.is_empty() {
        let Some((size, digest)) = read(code) else {
            out.refused += 1;
            break;
        };
        (sum, code) = (mix(sum, digest.finish()), &code[size..]);
    }
    out.sum = sum;
}

pub fn midgard_shaders() -> Result<Vec<u8>> {
    Ok(input::corpus("midgard", "bin")?.concat())
}

pub fn bifrost_shaders() -> Result<Vec<u8>> {
    Ok(input::corpus("bifrost-v7", "bin")?.concat())
}

pub fn works() -> Result<Vec<Work>> {
    let code = bifrost_shaders()?;
    let clauses: Vec<_> = bifrost::program(&code).flatten().map(|found| &code[found.offset..][..found.size]).collect();
    let clauses = input::drawn(&clauses, ITEMS);
    let unpacked = clauses.iter().map(|bytes| {
        let mut clause = Unpacked::default();
        bifrost_by_hand::unpack_one(bytes, &mut clause).map(|_| clause)
    });
    let unpacked = &*unpacked.collect::<Option<Vec<_>>>().ok_or("a clause does not unpack by hand")?.leak();
    let typed = &*clauses.iter().map(|bytes| Typed::new(bytes)).collect::<Result<Vec<_>>>()?.leak();
    let clauses = &*clauses.concat().leak();

    let code = midgard_shaders()?;
    let found = midgard::program(&code).flatten().filter(|found| !matches!(found.value, Code::Padding(_)));
    let bundles: Vec<_> = found.map(|found| &code[found.offset..][..found.size]).collect();
    let bundles = &*input::drawn(&bundles, ITEMS).concat().leak();

    let work = |name, ours, by_hand| Work {
        name,
        items: ITEMS,
        ours,
        peers: vec![Peer::equal("by hand", Some(1.2), by_hand)],
    };
    Ok(vec![
        work("Bifrost clause unpack", pass(clauses, unpack), pass(clauses, bifrost_by_hand::unpack)),
        work("Bifrost clause pack", pass(typed, pack), pass(unpacked, bifrost_by_hand::pack)),
        work("Midgard bundle split", pass(bundles, split), pass(bundles, midgard_by_hand::split)),
    ])
}

fn unpack(code: &[u8], out: &mut Output) {
    sweep(code, out, |rest| {
        let (clause, mut digest) = (Clause::decode(rest).ok()?, Digest::default());
        digest.add(clause.header().bits());
        digest.add_all(clause.tuple_iter().map(Tuple::bits));
        digest.add_all(clause.constants_iter());
        digest.add_all(clause.modifier().map(ConstantModifier::bits));
        Some((clause.size(), digest))
    });
}

fn pack(clauses: &[Typed], out: &mut Output) {
    for Typed { header, tuples, constants, modifier } in clauses {
        match &Clause::pack(*header, tuples, constants, *modifier) {
            Ok(clause) => out.bytes.extend_from_slice(clause.as_bytes()),
            Err(_) => out.refused += 1,
        }
    }
}

fn split(code: &[u8], out: &mut Output) {
    sweep(code, out, |rest| {
        let (found, mut digest) = (midgard::decode(rest).ok()?, Digest::default());
        match &found.value {
            Code::Alu(alu) => {
                digest.add(alu.next().bits());
                digest.add(alu.writeout());
                digest.add_all(alu.vmul().map(|word| word.bits()));
                digest.add_all(alu.sadd().map(|word| word.bits()));
                digest.add_all(alu.vadd().map(|word| word.bits()));
                digest.add_all(alu.smul().map(|word| word.bits()));
                digest.add_all(alu.lut().map(|word| word.bits()));
                digest.add_all(alu.br().map(|word| word.bits()));
                digest.add_all(alu.brx().map(|word| word.bits()));
                digest.add_all(alu.constants_iter());
            }
            Code::LoadStore(pair) => {
                digest.add(pair.next().bits());
                digest.add_all(pair.first_bits());
                digest.add_all(pair.second_bits());
            }
            Code::Texture(texture) => {
                digest.add(texture.next().bits());
                digest.add_all(texture.word().map(|word| word.bits()));
                digest.add_all(texture.barrier().map(|word| word.bits()));
            }
            _ => {}
        }
        Some((found.size, digest))
    });
}

/// Prints each bundle's opening line and instructions.
macro_rules! text {
    ($name:ident, $module:ident) => {
        pub fn $name(code: &[u8], out: &mut Output) {
            let context = $module::Context::new().with_code(code, 0);
            for found in context.program().flatten() {
                let here = context.at_offset(found.offset);
                let _ = text!(@ $module, found.value, here).write_to(&mut out.text);
                out.text.push('\n');
                for op in found.value.instructions(&here) {
                    let _ = op.display().write_to(&mut out.text);
                    out.text.push('\n');
                }
            }
        }
    };
    (@ bifrost, $value:expr, $here:ident) => { $value.display() };
    (@ midgard, $value:expr, $here:ident) => { $value.display(&$here) };
}
text!(bifrost_text, bifrost);
text!(midgard_text, midgard);
