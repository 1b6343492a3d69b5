//! The index of each register that an instruction reads, and of each that it writes.

use isakit::pica200::{Context, Instruction};

use super::Shader;
use super::by_hand::bits;
use crate::work::{Output, mix};

pub fn generated(shader: &Shader, out: &mut Output) {
    let context = Context::new().with_descriptors(&shader.descriptors);
    out.sum(shader.words.iter().map(|&word| {
        let (instruction, mut reads, mut writes) = (Instruction::decode(word).ok()?, 0, 0);
        for register in instruction.reads() {
            reads = mix(reads, register.index() as u32);
        }
        for register in instruction.writes(&context) {
            writes = mix(writes, register.index() as u32);
        }
        Some(mix(reads, writes))
    }));
}

// The index of the first register of each file. Outputs start at 0, and temporaries and constants follow the inputs.
const INPUTS: u32 = 16;
const INTEGERS: u32 = 144;
const BOOLEANS: u32 = 148;
/// `a0.x`, `a0.y` and `aL`.
const ADDRESSES: u32 = 164;
const FLAGS: u32 = 167;

/// Some registers, and how many of them count.
type List<const N: usize> = ([u32; N], usize);

/// Nothing for an unknown opcode.
#[inline(always)]
fn reads(word: u32) -> Option<List<4>> {
    let (f, source) = (|low, width| bits(word, low, width), |low, width| INPUTS + bits(word, low, width));
    let (index, is_indexed) = (|low| ADDRESSES - 1 + f(low, 2), |low| usize::from(f(low, 2) != 0));
    Some(match word >> 26 {
        0..=4 | 8..=10 | 12 | 13 | 46 | 47 => ([source(12, 7), source(7, 5), index(19), 0], 2 + is_indexed(19)),
        24..=27 => ([source(14, 5), source(7, 7), index(19), 0], 2 + is_indexed(19)),
        5..=7 | 11 | 14 | 15 | 18 | 19 => ([source(12, 7), index(19), 0, 0], 1 + is_indexed(19)),
        48..=55 => ([source(17, 5), source(12, 5), source(5, 7), index(22)], 3 + is_indexed(22)),
        56..=63 => ([source(17, 5), source(10, 7), source(5, 5), index(22)], 3 + is_indexed(22)),
        35 | 37 | 40 | 44 if f(23, 1) == 1 => ([FLAGS + f(22, 1), 0, 0, 0], 1),
        35 | 37 | 40 | 44 => ([FLAGS, FLAGS + 1, 0, 0], 2),
        38 | 39 | 45 => ([BOOLEANS + f(22, 4), 0, 0, 0], 1),
        41 => ([INTEGERS + f(22, 2), 0, 0, 0], 1),
        32..=34 | 36 | 42 | 43 => ([0; 4], 0),
        _ => return None,
    })
}

#[inline(always)]
fn writes(word: u32, descriptors: &[u32]) -> List<2> {
    let dest = |low| bits(word, low, 5) + (bits(word, low, 5) & 16);
    match word >> 26 {
        18 => match descriptors.get(bits(word, 0, 7) as usize).map_or(3, |&descriptor| bits(descriptor, 2, 2)) {
            1 => ([ADDRESSES + 1, 0], 1),
            lanes => ([ADDRESSES, ADDRESSES + 1], lanes.count_ones() as usize),
        },
        0..=27 => ([dest(21), 0], 1),
        41 => ([ADDRESSES + 2, 0], 1),
        46 | 47 => ([FLAGS, FLAGS + 1], 2),
        48.. => ([dest(24), 0], 1),
        _ => ([0; 2], 0),
    }
}

/// A function for each list, as in generated code.
pub fn by_hand(shader: &Shader, out: &mut Output) {
    let digest = |registers: &[u32]| registers.iter().fold(0, |digest, &register| mix(digest, register));
    out.sum(shader.words.iter().map(|&word| {
        let ((read, reads), (written, writes)) = (reads(word)?, writes(word, &shader.descriptors));
        Some(mix(digest(&read[..reads]), digest(&written[..writes])))
    }));
}

/// No lists: one `match`, whose arms add each register straight to its digest.
pub fn fused(shader: &Shader, out: &mut Output) {
    out.sum(shader.words.iter().map(|&word| {
        let (f, mut reads, mut writes) = (|low, width| bits(word, low, width), 0, 0);
        macro_rules! read {
            ($($low:literal + $width:literal),*; $index:literal) => {{
                $(reads = mix(reads, INPUTS + f($low, $width));)*
                if f($index, 2) != 0 {
                    reads = mix(reads, ADDRESSES - 1 + f($index, 2));
                }
            }};
        }
        let dest = |low| f(low, 5) + (f(low, 5) & 16);
        match word >> 26 {
            0..=4 | 8..=10 | 12 | 13 => (_, writes) = (read!(12 + 7, 7 + 5; 19), dest(21)),
            24..=27 => (_, writes) = (read!(14 + 5, 7 + 7; 19), dest(21)),
            5..=7 | 11 | 14 | 15 | 19 => (_, writes) = (read!(12 + 7; 19), dest(21)),
            46 | 47 => (_, writes) = (read!(12 + 7, 7 + 5; 19), mix(FLAGS, FLAGS + 1)),
            48..=55 => (_, writes) = (read!(17 + 5, 12 + 5, 5 + 7; 22), dest(24)),
            56..=63 => (_, writes) = (read!(17 + 5, 10 + 7, 5 + 5; 22), dest(24)),
            18 => {
                read!(12 + 7; 19);
                let mask = shader.descriptors.get(f(0, 7) as usize).map_or(15, |descriptor| descriptor & 15);
                if mask & 8 != 0 {
                    writes = ADDRESSES;
                }
                if mask & 4 != 0 {
                    writes = mix(writes, ADDRESSES + 1);
                }
            }
            35 | 37 | 40 | 44 => {
                reads = [mix(FLAGS, FLAGS + 1), mix(FLAGS, FLAGS + 1), FLAGS, FLAGS + 1][f(22, 2) as usize]
            }
            38 | 39 | 45 => reads = BOOLEANS + f(22, 4),
            41 => (reads, writes) = (INTEGERS + f(22, 2), ADDRESSES + 2),
            32..=34 | 36 | 42 | 43 => {}
            _ => return None,
        }
        Some(mix(reads, writes))
    }));
}
