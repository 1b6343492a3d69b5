//! Midgard's bundles, split by hand.

use super::{Digest, sweep};
use crate::work::Output;

pub fn split(code: &[u8], out: &mut Output) {
    sweep(code, out, |rest| {
        let first = u128::from_le_bytes(*rest.first_chunk()?);
        let mut digest = Digest::default();
        digest.add(first as u8 >> 4);
        match first as u8 & 15 {
            8.. => return alu(rest, first as u32, digest),
            5 => {
                let words = [(first >> 8) as u64 & ((1 << 60) - 1), (first >> 68) as u64];
                digest.add_all(words.into_iter().filter(|&word| word != 3));
            }
            2..=4 => digest.add(first >> 8),
            _ if first == 0 => {}
            _ => return None,
        }
        Some((16, digest))
    });
}

#[inline(always)]
fn alu(rest: &[u8], control: u32, mut digest: Digest) -> Option<(usize, Digest)> {
    let size = 16 * (control as usize % 4 + 1);
    let bytes = rest.get(..size)?;
    digest.add(control >> 2 & 1);
    let has = |bit: u32| control >> bit & 1 == 1;
    // Each multiplication adds two enable bits, four apart: the baseline x86-64 has no instruction that counts bits.
    let pair = |low: u32| ((control >> low & 0x11) * 0x11) >> 4 & 3;
    let units = pair(17) + pair(19) + (control >> 25 & 1);
    let (mut registers, mut body) = (4, 4 + 2 * units as usize);
    // A field is read with the bytes before it, of which there are always enough.
    let mut take = |width: usize| {
        body += width;
        let word = match width {
            6 => u64::from_le_bytes(*bytes.get(..body)?.last_chunk()?) >> 16,
            4 => u32::from_le_bytes(*bytes.get(..body)?.last_chunk()?).into(),
            _ => u16::from_le_bytes(*bytes.get(..body)?.last_chunk()?).into(),
        };
        Some(word)
    };
    for (bit, width) in [(17, 6), (19, 4), (21, 6), (23, 4), (25, 6)] {
        if has(bit) {
            let word = u16::from_le_bytes([bytes[registers], bytes[registers + 1]]);
            digest.add(take(width)? | u64::from(word) << (8 * width));
            registers += 2;
        }
    }
    if has(26) {
        digest.add(take(2)?);
    }
    if has(27) {
        digest.add(take(6)?);
    }
    match size - body.next_multiple_of(16) {
        0 => {}
        16 => digest.add_all(bytes.last_chunk::<16>()?.as_chunks().0.iter().map(|word| u32::from_le_bytes(*word))),
        _ => return None,
    }
    Some((size, digest))
}
