//! Packers written by hand from the Mali ISA notes. They share nothing with the descriptions.

/// Bits in stream order.
#[derive(Default)]
struct Stream {
    bytes: Vec<u8>,
    len: usize,
}

impl Stream {
    /// Adds the low `width` bits of `value`; at most 120.
    fn push(&mut self, value: u128, width: usize) {
        let (first, bits) = (self.len / 8, (value & ((1 << width) - 1)) << (self.len % 8));
        self.len += width;
        self.bytes.resize(self.len.div_ceil(8), 0);
        self.bytes[first..].iter_mut().zip(bits.to_le_bytes()).for_each(|(byte, part)| *byte |= part);
    }

    /// Adds fields that fill a quadword, the lowest first.
    fn quadword(&mut self, fields: &[(u128, usize)]) {
        fields.iter().for_each(|&(value, width)| self.push(value, width));
        assert_eq!(self.len % 128, 0);
    }
}

/// For each Midgard unit in order: its name, its bit in the control word, and the width of its body.
pub const UNITS: [(&str, u32, usize); 7] = [
    ("vmul", 17, 48),
    ("sadd", 19, 32),
    ("vadd", 21, 48),
    ("smul", 23, 32),
    ("lut", 25, 48),
    ("br", 26, 16),
    ("brx", 27, 48),
];

/// A Midgard ALU bundle.
#[derive(Debug, Default)]
pub struct Arithmetic {
    /// The body of each of [`UNITS`]. The first five have their register word above it.
    pub units: [Option<u64>; 7],
    /// None, or four.
    pub constants: Vec<u32>,
    pub next: u8,
    pub writeout: bool,
}

impl Arithmetic {
    pub fn pack(&self) -> Vec<u8> {
        let units = || self.units.iter().zip(UNITS).map(|(word, (_, bit, width))| (word.map(u128::from), bit, width));
        let mut out = Stream::default();
        out.push(units().filter_map(|(word, bit, _)| word.map(|_| 1 << bit)).sum(), 32);
        units().take(5).for_each(|(word, _, width)| word.into_iter().for_each(|word| out.push(word >> width, 16)));
        units().for_each(|(word, _, width)| word.into_iter().for_each(|word| out.push(word, width)));
        let mut bytes = out.bytes;
        bytes.resize(bytes.len().next_multiple_of(16), 0);
        bytes.extend(self.constants.iter().flat_map(|word| word.to_le_bytes()));
        bytes[0] = (7 + bytes.len() as u8 / 16 + 4 * u8::from(self.writeout)) | self.next << 4;
        bytes
    }
}

/// A Midgard load/store bundle.
pub fn load_store(next: u8, words: [Option<u64>; 2]) -> Vec<u8> {
    let ([first, second], mut out) = (words.map(|word| u128::from(word.unwrap_or(3))), Stream::default());
    out.quadword(&[(5, 4), (next.into(), 4), (first, 60), (second, 60)]);
    out.bytes
}

/// The numbers of tuples, and of constants before the quadword, that each value of `pos` stands for.
const POS: [(usize, usize); 15] = [
    (1, 0),
    (2, 0),
    (4, 0),
    (3, 1),
    (5, 1),
    (4, 2),
    (7, 0),
    (6, 1),
    (5, 3),
    (8, 1),
    (7, 2),
    (6, 3),
    (8, 3),
    (7, 4),
    (6, 5),
];

/// How many constants share the quadwords of so many tuples.
pub fn shared_constants(tuples: usize) -> usize {
    usize::from(matches!(tuples, 3 | 5 | 6 | 8))
}

/// The most constants that so many tuples can have.
pub fn room_for_constants(tuples: usize) -> usize {
    POS.iter().filter(|row| row.0 == tuples).map(|row| row.1 + 2).max().unwrap()
}

/// `constants`, and the dummies that fill their last quadword. A dummy is 0, unless the difference of the top
/// nibbles would then be 1 to 7, which makes the constant before it an offset from the program counter.
pub fn with_dummies(tuples: usize, constants: &[u64]) -> Vec<u64> {
    let mut all = constants.to_vec();
    all.resize(all.len().max(shared_constants(tuples)), 0);
    if (all.len() - shared_constants(tuples)) % 2 == 1 {
        let top = all[all.len() - 1] >> 56;
        all.push(if top < 8 { top << 56 } else { 0 });
    }
    all
}

/// A Bifrost clause. `constants` includes the dummies.
pub fn clause(header: u64, tuples: &[u128], constants: &[u64]) -> Vec<u8> {
    let (count, mut out) = (tuples.len(), Stream::default());
    let (shared, pairs) = constants.split_at(shared_constants(count));
    let constant = shared.first().map_or(0, |&constant| u128::from(constant));
    let (body, start) = (|n: usize| (tuples[n], 75), |n: usize| (tuples[n], 45));
    let (middle, top) = (|n: usize| (tuples[n] >> 45, 30), |n: usize| (tuples[n] >> 75, 3));
    // Bit 6 of a tag that can end the clause.
    let end = u128::from(pairs.is_empty()) << 6;

    let first = if count == 1 { 0b00001 | end >> 3 } else { 0b00101 };
    out.quadword(&[top(0), (first, 5), body(0), (header.into(), 45)]);
    match count {
        1 => {}
        2 => out.quadword(&[(0b011 | end, 8), body(1), (0, 42), top(1)]),
        _ => out.quadword(&[top(1), (0b00100, 5), body(1), start(2)]),
    }
    let last_third = if count == 4 { 0b101 | end } else { 0b001 };
    match count {
        1 | 2 => {}
        3 => out.quadword(&[(0b100 | end, 8), (constant, 60), (0, 15), middle(2), (0, 12), top(2)]),
        5 => out.quadword(&[top(2), top(3), (0b10, 2), body(3), middle(2), (constant, 15)]),
        _ => out.quadword(&[(last_third, 8), body(3), middle(2), (0, 9), top(3), top(2)]),
    }
    match count {
        ..5 => {}
        5 => out.quadword(&[top(4), (0b00010 | end >> 3, 5), body(4), (constant >> 15, 45)]),
        _ => out.quadword(&[top(4), (0b01100, 5), body(4), start(5)]),
    }
    match count {
        ..6 => {}
        6 => out.quadword(&[(0b110 | end, 8), (constant, 60), (0, 15), middle(5), (0, 12), top(5)]),
        7 => out.quadword(&[(0b111 | end, 8), body(6), middle(5), (0, 9), top(6), top(5)]),
        _ => {
            out.quadword(&[top(5), top(6), (0b11, 2), body(6), middle(5), (constant, 15)]);
            out.quadword(&[top(7), (0b00011 | end >> 3, 5), body(7), (constant >> 15, 45)]);
        }
    }
    for before in (shared.len()..constants.len()).step_by(2) {
        let pos = POS.iter().position(|&row| row == (count, before)).unwrap() as u128;
        let tag = if before + 2 == constants.len() { 0b0111 } else { 0b0011 };
        out.quadword(&[(pos, 4), (tag, 4), (constants[before].into(), 60), (constants[before + 1].into(), 60)]);
    }
    out.bytes
}
