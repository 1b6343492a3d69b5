//! Bifrost's clauses, unpacked and packed by hand. Both refuse what no layout has.

use super::{Digest, Unpacked, sweep};
use crate::work::Output;

/// The bit of a tag that ends a clause.
const LAST: u8 = 0x40;
/// For each count of tuples, the tags of the quadwords of constants that may follow.
const PAIRS: [&[u8]; 9] = [
    &[],
    &[0x30],
    &[0x31],
    &[0x33],
    &[0x32, 0x35],
    &[0x34, 0x38],
    &[0x37, 0x3b, 0x3e],
    &[0x36, 0x3a, 0x3d],
    &[0x39, 0x3c],
];

#[inline(always)]
fn bits(word: u128, low: u32, width: u32) -> u128 {
    word >> low & ((1 << width) - 1)
}

pub fn unpack(code: &[u8], out: &mut Output) {
    let mut clause = Unpacked::default();
    sweep(code, out, |rest| {
        let (size, mut digest) = (unpack_one(rest, &mut clause)?, Digest::default());
        digest.add(clause.header);
        digest.add_all(clause.tuples[..clause.tuple_count].iter().copied());
        digest.add_all(clause.constants[..clause.constant_count].iter().copied());
        digest.add_all(clause.modifier);
        Some((size, digest))
    });
}

#[inline(always)]
pub(super) fn unpack_one(code: &[u8], clause: &mut Unpacked) -> Option<usize> {
    let mut quads = code.as_chunks().0.iter().map(|quad| u128::from_le_bytes(*quad));
    let whole = |quad, top| bits(quad, 8, 75) | bits(quad, top, 3) << 75;
    let split = |before: u128, quad, top| before >> 83 | bits(quad, 83, 30) << 45 | bits(quad, top, 3) << 75;
    (clause.constant_count, clause.modifier) = (0, None);

    let mut quad = quads.next()?;
    (clause.header, clause.tuples[0]) = ((quad >> 83) as u64, whole(quad, 0));
    clause.tuple_count = 'tuples: {
        match quad as u8 >> 3 {
            1 | 9 => break 'tuples 1,
            5 => quad = quads.next()?,
            _ => return None,
        }
        if quad as u8 & !LAST == 3 {
            clause.tuples[1] = whole(quad, 125);
            break 'tuples 2;
        }
        // Tuples 1 to 4 and 4 to 7 are packed alike, under other tags.
        for (at, opening, with_constant, even, straddling, closing) in [(1, 4, 4, 5, 2, 2), (4, 12, 6, 7, 3, 3)] {
            if quad as u8 >> 3 != opening {
                return None;
            }
            let before = quad;
            quad = quads.next()?;
            clause.tuples[at] = whole(before, 0);
            if quad as u8 >> 6 == straddling {
                (clause.tuples[at + 1], clause.tuples[at + 2]) = (split(before, quad, 0), whole(quad, 3));
                let low = (quad >> 113) as u64;
                quad = quads.next().filter(|&quad| (quad as u8 & !LAST) >> 3 == closing)?;
                clause.tuples[at + 3] = whole(quad, 0);
                (clause.constants[0], clause.constant_count) = (low | ((quad >> 83) as u64) << 15, 1);
                break 'tuples at + 4;
            }
            clause.tuples[at + 1] = split(before, quad, 125);
            if quad as u8 & !LAST == with_constant {
                (clause.constants[0], clause.constant_count) = (bits(quad, 8, 60) as u64, 1);
                clause.modifier = Some((quad >> 68) as u8);
                break 'tuples at + 2;
            }
            clause.tuples[at + 2] = whole(quad, 122);
            if quad as u8 & !LAST == even {
                break 'tuples at + 3;
            }
            if quad as u8 != 1 {
                return None;
            }
            quad = quads.next()?;
        }
        return None;
    };
    let mut tags = PAIRS[clause.tuple_count].iter();
    while quad as u8 & LAST == 0 {
        quad = quads.next()?;
        if quad as u8 & !LAST != *tags.next()? {
            return None;
        }
        let pair = [bits(quad, 8, 60) as u64, (quad >> 68) as u64];
        clause.constants.get_mut(clause.constant_count..clause.constant_count + 2)?.copy_from_slice(&pair);
        clause.constant_count += 2;
    }
    Some((code.len() / 16 - quads.len()) * 16)
}

pub(super) fn pack(clauses: &[Unpacked], out: &mut Output) {
    out.refused = clauses.iter().filter(|clause| pack_one(clause, &mut out.bytes).is_none()).count();
}

#[inline(always)]
fn pack_one(clause: &Unpacked, out: &mut Vec<u8>) -> Option<()> {
    let (t, count) = (&clause.tuples, clause.tuple_count);
    let constants = clause.constants.get(..clause.constant_count)?;
    let (embedded, rest) = constants.split_at_checked(matches!(count, 3 | 5 | 6 | 8).into())?;
    let (tags, (pairs, odd)) = (*PAIRS.get(count)?, rest.as_chunks::<2>());
    // The header and the tuples are trusted to fit, as isakit's types promise that they do.
    let fits = constants.iter().all(|constant| constant >> 60 == 0);
    if !fits || count == 0 || !odd.is_empty() || pairs.len() > tags.len() || clause.modifier.is_some() && count % 3 != 0
    {
        return None;
    }
    let constant = u128::from(embedded.first().copied().unwrap_or(0));
    let whole = |tuple: u128, top: u32| bits(tuple, 0, 75) << 8 | tuple >> 75 << top;
    let upper = |tuple: u128, top: u32| bits(tuple, 45, 30) << 83 | tuple >> 75 << top;
    let mut put = |quad: u128| out.extend_from_slice(&quad.to_le_bytes());

    let mut last = whole(t[0], 0) | u128::from(clause.header) << 83 | 0x08;
    if count > 1 {
        put(last | 0x20);
        last = 'tuples: {
            if count == 2 {
                break 'tuples whole(t[1], 125) | 3;
            }
            for (at, opening, with_constant, even, straddling, closing) in
                [(1, 0x20, 4, 5, 0x80, 0x10), (4, 0x60, 6, 7, 0xc0, 0x18)]
            {
                put(whole(t[at], 0) | t[at + 1] << 83 | opening);
                match count - at {
                    2 => {
                        let modifier = u128::from(clause.modifier.unwrap_or(0));
                        break 'tuples upper(t[at + 1], 125) | constant << 8 | modifier << 68 | with_constant;
                    }
                    3 => break 'tuples upper(t[at + 1], 125) | whole(t[at + 2], 122) | even,
                    4 => {
                        put(upper(t[at + 1], 0) | whole(t[at + 2], 3) | constant << 113 | straddling);
                        break 'tuples whole(t[at + 3], 0) | constant >> 15 << 83 | closing;
                    }
                    _ => put(upper(t[at + 1], 125) | whole(t[at + 2], 122) | 1),
                }
            }
            return None;
        };
    }
    for (&[low, high], &tag) in pairs.iter().zip(tags) {
        put(last);
        last = u128::from(tag) | u128::from(low) << 8 | u128::from(high) << 68;
    }
    put(last | u128::from(LAST));
    Some(())
}
