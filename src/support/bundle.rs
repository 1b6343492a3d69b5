//! A bundle's bytes, and its layouts.

use crate::EncodeError;

/// The size of a layout, and how many entries it carries of each of `SLOTS` slots.
#[derive(Debug)]
pub struct Shape<const SLOTS: usize>(pub u16, pub [u16; SLOTS]);

/// The 128 bits from byte `16 * index` on.
#[inline]
pub const fn chunk<const N: usize>(bytes: &[u8; N], index: usize) -> u128 {
    u128::from_le_bytes(bytes.as_chunks().0[index])
}

/// The first `N` bytes, filled up with zeros.
#[inline]
pub const fn window<const N: usize>(bytes: &[u8]) -> [u8; N] {
    if let Some(whole) = bytes.first_chunk() {
        return *whole;
    }
    let mut padded = [0; N];
    padded.split_at_mut(bytes.len()).0.copy_from_slice(bytes);
    padded
}

/// The bytes of `chunks`. `N` is 16 times `CHUNKS`.
#[inline]
pub const fn image<const CHUNKS: usize, const N: usize>(chunks: &[u128; CHUNKS]) -> [u8; N] {
    let (mut bytes, mut index) = ([0; N], 0);
    while index < CHUNKS {
        bytes.as_chunks_mut().0[index] = chunks[index].to_le_bytes();
        index += 1;
    }
    bytes
}

/// Whether `bytes` are the start of a longer layout. Each layout has a mask and a value for each 128 bits.
#[cold]
pub const fn is_cut_off<const SLOTS: usize>(bytes: &[u8], shapes: &[Shape<SLOTS>], fixed: &[&[(u128, u128)]]) -> bool {
    let mut layout = 0;
    while layout < shapes.len() {
        let (mut agrees, mut at) = (shapes[layout].0 as usize > bytes.len(), 0);
        while agrees && at < bytes.len() && at / 16 < fixed[layout].len() {
            let (mask, value) = fixed[layout][at / 16];
            agrees = bytes[at] & mask.to_le_bytes()[at % 16] == value.to_le_bytes()[at % 16];
            at += 1;
        }
        if agrees {
            return true;
        }
        layout += 1;
    }
    false
}

/// Why no layout carries `given` entries of the slots, each of which has a name and may hold instructions.
#[cold]
pub const fn no_layout<const SLOTS: usize>(
    bundle: &'static str,
    slots: &[(&'static str, bool); SLOTS],
    shapes: &[Shape<SLOTS>],
    given: &[usize; SLOTS],
) -> EncodeError {
    // The most entries in any layout, and in those that carry exactly the instructions.
    let (mut anywhere, mut beside, mut ops_fit, mut layout) = ([0; SLOTS], [0; SLOTS], false, 0);
    while layout < shapes.len() {
        let (lens, mut exact, mut slot) = (&shapes[layout].1, true, 0);
        while slot < SLOTS {
            exact &= !slots[slot].1 || lens[slot] as usize == given[slot];
            slot += 1;
        }
        while slot > 0 {
            slot -= 1;
            if lens[slot] > anywhere[slot] {
                anywhere[slot] = lens[slot];
            }
            if exact && lens[slot] > beside[slot] {
                beside[slot] = lens[slot];
            }
        }
        ops_fit |= exact;
        layout += 1;
    }
    let (room, mut slot) = (if ops_fit { beside } else { anywhere }, 0);
    while slot < SLOTS {
        if given[slot] > room[slot] as usize {
            return EncodeError::TooMany { slot: slots[slot].0, given: given[slot], room: room[slot] as usize };
        }
        slot += 1;
    }
    EncodeError::NoLayout { bundle }
}
