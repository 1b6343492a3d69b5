//! VP1: encoding a row of each kind, with operands drawn at random.

use isakit::Text;
use isakit::vp1::{
    Address, Context, Flag, FlagOutput, Half, Instruction, ResultSign, Rounding, Scalar, Scaling, Signedness, Vector,
    VectorFlagOutput,
};

use crate::input::Random;
use crate::work::{Output, Peer, Work, pass};

#[derive(Clone, Copy)]
enum Row {
    Add,
    AddImm,
    MovImm,
    Sethi,
    Vadd,
    Vmul,
    Ldvh,
    BraIf,
}

/// An instruction as a compiler might hold it: plain numbers, which an encoder must check.
struct Operands {
    row: Row,
    dst: u8,
    src1: u8,
    src2: u8,
    cdst: u8,
    cond: u8,
    slct: u8,
    /// One bit each: the result's sign, rounding, scaling, half, and the signs of the sources.
    modes: [u8; 6],
    short: i16,
    long: i32,
}

pub fn works() -> Vec<Work> {
    use Row::*;
    let mut random = Random::new();
    let operands = (0..1 << 16).map(|_| {
        let row = [Add, AddImm, MovImm, Sethi, Vadd, Vmul, Ldvh, BraIf][random.below(8)];
        let [dst, src1, src2, cdst, cond, slct] = [32, 32, 32, 8, 4, 15].map(|limit| random.below(limit) as u8);
        let modes = [2; 6].map(|limit| random.below(limit) as u8);
        let mut signed = |width: u32| random.below(1 << width) as i32 - (1 << (width - 1));
        let (short, long) = match row {
            Vmul => (signed(3), 0),
            Ldvh => (signed(11) + 1024, 0),
            Sethi => (0, signed(16) << 16),
            BraIf => (0, signed(15) * 4),
            _ => (signed(11), signed(19)),
        };
        Operands { row, dst, src1, src2, cdst, cond, slct, modes, short: short as i16, long }
    });
    let operands = &*operands.collect::<Vec<_>>().leak();
    let by_hand = pass(operands, |all, out| out.sum(all.iter().map(by_hand)));
    vec![Work {
        name: "VP1 encode",
        items: operands.len(),
        ours: pass(operands, |all, out| out.sum(all.iter().map(encoded))),
        peers: vec![Peer::equal("by hand", Some(1.05), by_hand)],
    }]
}

#[inline(always)]
fn encoded(o: &Operands) -> Option<u32> {
    let (scalar, vector) = (|bits| Scalar::from_bits(bits).ok(), |bits| Vector::from_bits(bits).ok());
    let (cdst, slct) = (|| FlagOutput::from_bits(o.cdst).ok(), || Flag::from_bits(o.slct).ok());
    let sign = || ResultSign::from_bits(o.modes[0]).ok();
    Some(match o.row {
        Row::Add => {
            Instruction::add(scalar(o.dst)?, cdst()?, scalar(o.src1)?, scalar(o.src2)?, o.cond, slct()?).ok()?.encode()
        }
        Row::AddImm => Instruction::add_imm(scalar(o.dst)?, cdst()?, scalar(o.src1)?, o.short).ok()?.encode(),
        Row::MovImm => Instruction::mov_imm(scalar(o.dst)?, o.long).ok()?.encode(),
        Row::Sethi => Instruction::sethi(scalar(o.dst)?, o.long as u32).ok()?.encode(),
        Row::Vadd => {
            let flags = VectorFlagOutput::from_bits(o.cdst).ok()?;
            Instruction::vadd(sign()?, vector(o.dst)?, flags, vector(o.src1)?, vector(o.src2)?).encode()
        }
        Row::Vmul => Instruction::vmul(
            sign()?,
            Rounding::from_bits(o.modes[1]).ok()?,
            Scaling::from_bits(o.modes[2]).ok()?,
            o.short as i8,
            Half::from_bits(o.modes[3]).ok()?,
            vector(o.dst)?,
            Signedness::from_bits(o.modes[4]).ok()?,
            vector(o.src1)?,
            Signedness::from_bits(o.modes[5]).ok()?,
            vector(o.src2)?,
        )
        .ok()?
        .encode(),
        Row::Ldvh => {
            Instruction::ldvh(vector(o.dst)?, cdst()?, Address::from_bits(o.src1).ok()?, o.short as u16).ok()?.encode()
        }
        Row::BraIf => Instruction::bra_if(cdst()?, o.cond, slct()?, o.long).ok()?.encode(),
    })
}

#[inline(always)]
fn by_hand(o: &Operands) -> Option<u32> {
    let field = |value: u8, low: u32, width: u32| (value < 1 << width).then(|| u32::from(value) << low);
    let signed = |value: i32, low: u32, width: u32| {
        (-1 << (width - 1)..1 << (width - 1)).contains(&value).then(|| (value as u32 & ((1 << width) - 1)) << low)
    };
    let (dst, cdst, mode) =
        (|| field(o.dst, 19, 5), || field(o.cdst, 0, 3), |which: usize, low| field(o.modes[which], low, 1));
    let two = || Some(dst()? | field(o.src1, 14, 5)?);
    let three = || Some(two()? | field(o.src2, 9, 5)?);
    let predicate = || Some(field(o.cond, 3, 2)? | field(o.slct, 5, 4)?);
    Some(match o.row {
        Row::Add => 0x4c << 24 | three()? | cdst()? | predicate()?,
        Row::AddImm => 0x6c << 24 | two()? | cdst()? | signed(o.short.into(), 3, 11)?,
        Row::MovImm => 0x65 << 24 | dst()? | signed(o.long, 0, 19)?,
        Row::Sethi if o.long & 0xffff == 0 => 0x75 << 24 | dst()? | o.long as u32 >> 16,
        Row::Vadd => 0x8c << 24 | mode(0, 28)? | three()? | cdst()?,
        Row::Vmul => {
            let modes = mode(0, 28)? | mode(1, 8)? | mode(2, 3)? | mode(3, 4)? | mode(4, 2)? | mode(5, 1)?;
            0x81 << 24 | modes | three()? | signed((o.short as i8).into(), 5, 3)?
        }
        Row::Ldvh if (o.short as u16) < 2048 => 0xd8 << 24 | two()? | cdst()? | (o.short as u32) << 3,
        // That predicate is the unconditional `bra`.
        Row::BraIf if o.long & 3 == 0 && predicate()? != 15 << 5 => {
            0xe0 << 24 | cdst()? | predicate()? | signed(o.long >> 2, 9, 15)?
        }
        _ => return None,
    })
}

pub fn text(code: &[u8], out: &mut Output) {
    for (word, address) in code.as_chunks().0.iter().zip((0..).step_by(4)) {
        let _ =
            Instruction::display_word(u32::from_le_bytes(*word), &Context::new().at(address)).write_to(&mut out.text);
        out.text.push('\n');
    }
}
