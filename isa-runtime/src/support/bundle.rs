//! A bundle's bytes, and its layouts.

use crate::EncodeError;

/// The size of a layout, how many entries it carries of each of `SLOTS` slots, and the byte offsets of the parts
/// of entries that lie elsewhere in other layouts.
#[derive(Debug)]
pub struct Shape<const SLOTS: usize, const PARTS: usize>(pub u16, pub [u16; SLOTS], pub [u16; PARTS]);

/// An entry of a table of layouts, which has two bytes for each.
#[inline]
pub const fn listed(table: &[u8], index: usize) -> Option<u16> {
    match u16::from_le_bytes(table.as_chunks().0[index]) {
        u16::MAX => None,
        layout => Some(layout),
    }
}

/// The `SIZE` bytes from `offset` on.
#[inline]
pub const fn read<const SIZE: usize>(bytes: &[u8], offset: u16) -> u128 {
    let mut wide = [0; 16];
    wide.split_at_mut(SIZE).0.copy_from_slice(bytes.split_at(offset as usize + SIZE).0.split_at(offset as usize).1);
    u128::from_le_bytes(wide)
}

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

/// Writes the 128 bits from byte `16 * index` on.
#[inline]
pub const fn put<const N: usize>(bytes: &mut [u8; N], index: usize, bits: u128) {
    bytes.as_chunks_mut().0[index] = bits.to_le_bytes();
}

/// Whether `bytes` are the start of a longer layout. Each layout has a mask and a value for each 128 bits.
#[cold]
pub const fn is_cut_off<const SLOTS: usize, const PARTS: usize>(
    bytes: &[u8],
    shapes: &[Shape<SLOTS, PARTS>],
    fixed: &[&[(u128, u128)]],
) -> bool {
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

/// The first layout with room for `given` entries of each slot. Each slot comes with its name, and whether the layout
/// must carry no more than those.
pub const fn first_layout<const SLOTS: usize, const PARTS: usize>(
    slots: &[(&str, bool); SLOTS],
    shapes: &[Shape<SLOTS, PARTS>],
    given: &[usize; SLOTS],
) -> Option<u16> {
    let (mut layout, mut slot) = (0, 0);
    while layout < shapes.len() && slot < SLOTS {
        let room = shapes[layout].1[slot] as usize;
        let fits = if slots[slot].1 { given[slot] == room } else { given[slot] <= room };
        (layout, slot) = if fits { (layout, slot + 1) } else { (layout + 1, 0) };
    }
    if layout < shapes.len() { Some(layout as u16) } else { None }
}

/// Why there is no [`first_layout`].
#[cold]
pub const fn no_layout<const SLOTS: usize, const PARTS: usize>(
    bundle: &'static str,
    slots: &[(&'static str, bool); SLOTS],
    shapes: &[Shape<SLOTS, PARTS>],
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
