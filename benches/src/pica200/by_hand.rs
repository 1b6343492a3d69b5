//! PICA200 by shifts and masks.

use super::{Operands, Shader};
use crate::work::{Output, digest};

#[inline(always)]
pub fn bits(word: u32, low: u32, width: u32) -> u32 {
    word >> low & ((1 << width) - 1)
}

pub fn decode(words: &[u32], out: &mut Output) {
    macro_rules! read {
        ($opcode:expr; $($($pattern:pat, $name:ident);+ => $fields:tt,)*) => {
            match $opcode {
                $($($pattern => Some(digest!($name $fields)),)+)*
                _ => None,
            }
        };
    }
    out.sum(words.iter().map(|&word| {
        let f = |low, width| bits(word, low, width);
        read! { word >> 26;
            0, add; 1, dp3; 2, dp4; 3, dph; 4, dst; 8, mul; 9, sge; 10, slt; 12, max; 13, min
                => [f(0, 7), f(7, 5), f(12, 7), f(19, 2), f(21, 5)],
            24, dphi; 25, dsti; 26, sgei; 27, slti => [f(0, 7), f(7, 7), f(14, 5), f(19, 2), f(21, 5)],
            5, ex2; 6, lg2; 7, litp; 11, flr; 14, rcp; 15, rsq; 19, mov => [f(0, 7), f(12, 7), f(19, 2), f(21, 5)],
            18, mova => [f(0, 7), f(12, 7), f(19, 2)],
            46..=47, cmp => [f(0, 7), f(7, 5), f(12, 7), f(19, 2), f(21, 3), f(24, 3)],
            56..=63, mad => [f(0, 5), f(5, 5), f(10, 7), f(17, 5), f(22, 2), f(24, 5)],
            48..=55, madi => [f(0, 5), f(5, 7), f(12, 5), f(17, 5), f(22, 2), f(24, 5)],
            32, break_; 33, nop; 34, end; 42, emit => [],
            35, breakc => [f(22, 4)],
            36, call => [f(0, 8), f(10, 12)],
            37, callc; 38, callu; 39, ifu; 40, ifc => [f(0, 8), f(10, 12), f(22, 4)],
            41, loop_ => [f(10, 12), f(22, 2)],
            44, jmpc => [f(10, 12), f(22, 4)],
            45, jmpu => [f(0, 1), f(10, 12), f(22, 4)],
            43, setemit => [f(22, 1), f(23, 1), f(24, 2)],
        }
    }));
}

/// The input of the encoders.
pub(super) fn operands(word: u32) -> Operands {
    let f = |low, width| bits(word, low, width) as u8;
    let (opcode, target) = (f(26, 6), bits(word, 10, 12) as u16);
    let src = [f(12, 7), f(7, 5), 0];
    let plain = Operands { opcode, dst: f(21, 5), desc: f(0, 7), index: f(19, 2), src, extra: [0; 2], target };
    let mad = Operands { opcode: opcode & 0x38, dst: f(24, 5), desc: f(0, 5), index: f(22, 2), ..plain };
    match opcode {
        0..=23 => plain,
        24..=31 => Operands { src: [f(14, 5), f(7, 7), 0], ..plain },
        43 => Operands { extra: [f(24, 2), f(22, 2)], ..plain },
        32..=45 => Operands { extra: [f(22, 4), f(0, 8)], ..plain },
        46..=47 => Operands { opcode: 46, extra: [f(24, 3), f(21, 3)], ..plain },
        48..=55 => Operands { src: [f(17, 5), f(12, 5), f(5, 7)], ..mad },
        _ => Operands { src: [f(17, 5), f(10, 7), f(5, 5)], ..mad },
    }
}

pub(super) fn encode(all: &[Operands], out: &mut Output) {
    // Each field is a value, its lowest bit and its width.
    macro_rules! word {
        ($o:ident $(, $value:expr => $low:literal + $width:literal)*) => {
            (true $(&& u32::from($value) < 1 << $width)*).then(|| u32::from($o.opcode) << 26 $(| u32::from($value) << $low)*)
        };
    }
    out.sum(all.iter().map(|o| match o.opcode {
        0..=4 | 8..=10 | 12 | 13 => word!(o, o.desc => 0+7, o.src[1] => 7+5, o.src[0] => 12+7, o.index => 19+2, o.dst => 21+5),
        24..=27 => word!(o, o.desc => 0+7, o.src[1] => 7+7, o.src[0] => 14+5, o.index => 19+2, o.dst => 21+5),
        5..=7 | 11 | 14 | 15 | 19 => word!(o, o.desc => 0+7, o.src[0] => 12+7, o.index => 19+2, o.dst => 21+5),
        18 => word!(o, o.desc => 0+7, o.src[0] => 12+7, o.index => 19+2),
        32..=34 | 42 => Some(u32::from(o.opcode) << 26),
        35 => word!(o, o.extra[0] => 22+4),
        36 => word!(o, o.extra[1] => 0+8, o.target => 10+12),
        37..=40 => word!(o, o.extra[1] => 0+8, o.target => 10+12, o.extra[0] => 22+4),
        41 => word!(o, o.target => 10+12, o.extra[0] => 22+2),
        43 => word!(o, o.extra[1] & 3 => 22+2, o.extra[0] => 24+2),
        44 => word!(o, o.target => 10+12, o.extra[0] => 22+4),
        45 => word!(o, o.extra[1] => 0+1, o.target => 10+12, o.extra[0] => 22+4),
        46 => word!(o, o.desc => 0+7, o.src[1] => 7+5, o.src[0] => 12+7, o.index => 19+2, o.extra[1] => 21+3, o.extra[0] => 24+3),
        48 => word!(o, o.desc => 0+5, o.src[2] => 5+7, o.src[1] => 12+5, o.src[0] => 17+5, o.index => 22+2, o.dst => 24+5),
        56 => word!(o, o.desc => 0+5, o.src[2] => 5+5, o.src[1] => 10+7, o.src[0] => 17+5, o.index => 22+2, o.dst => 24+5),
        _ => None,
    }));
}

#[rustfmt::skip]
const NAMES: [&str; 64] = [
    "add ", "dp3 ", "dp4 ", "dph ", "dst ", "ex2 ", "lg2 ", "litp ", "mul ", "sge ", "slt ", "flr ", "max ", "min ",
    "rcp ", "rsq ", "", "", "mova ", "mov ", "", "", "", "", "dphi ", "dsti ", "sgei ", "slti ", "", "", "", "",
    "break", "nop", "end", "breakc ", "call ", "callc ", "callu ", "ifu ", "ifc ", "loop ", "emit", "setemit ",
    "jmpc ", "jmpu ", "cmp ", "cmp ", "madi ", "madi ", "madi ", "madi ", "madi ", "madi ", "madi ", "madi ",
    "mad ", "mad ", "mad ", "mad ", "mad ", "mad ", "mad ", "mad ",
];
#[rustfmt::skip]
const MASKS: [&str; 16] = [
    ".none", ".w", ".z", ".zw", ".y", ".yw", ".yz", ".yzw", ".x", ".xw", ".xz", ".xzw", ".xy", ".xyw", ".xyz", "",
];
const COMPARISONS: [&str; 8] = [", eq", ", ne", ", lt", ", le", ", gt", ", ge", ", unk6", ", unk7"];

/// Pushes straight onto a `String`, in safe code and without `write!`.
struct Printer<'a> {
    out: &'a mut String,
    descriptor: Option<u32>,
}

impl Printer<'_> {
    #[inline(always)]
    fn put(&mut self, text: &str) {
        self.out.push_str(text);
    }

    #[inline(always)]
    fn digit(&mut self, value: u32) {
        self.out.push(char::from(b'0' + (value % 10) as u8));
    }

    #[inline(always)]
    fn number(&mut self, value: u32) {
        if value >= 100 {
            if value >= 1000 {
                self.digit(value / 1000);
            }
            self.digit(value / 100);
        }
        if value >= 10 {
            self.digit(value / 10);
        }
        self.digit(value);
    }

    #[inline(always)]
    fn dest(&mut self, register: u32) {
        self.out.push(if register < 16 { 'o' } else { 'r' });
        self.number(register & 15);
        match self.descriptor {
            Some(descriptor) if descriptor & 15 != 15 => self.put(MASKS[descriptor as usize & 15]),
            _ => {}
        }
        self.put(", ");
    }

    #[inline(always)]
    fn source(&mut self, which: u32, register: u32, index: u32) {
        let modifiers = self.descriptor.map_or(0x1b << 1, |descriptor| bits(descriptor, 4 + 9 * which, 9));
        if modifiers & 1 == 1 {
            self.out.push('-');
        }
        let (class, number) = match register {
            0..16 => ('v', register),
            16..32 => ('r', register - 16),
            _ => ('c', register - 32),
        };
        self.out.push(class);
        self.number(number);
        if index != 0 {
            self.put(["", "[a0.x]", "[a0.y]", "[aL]"][index as usize]);
        }
        if modifiers >> 1 != 0x1b {
            self.out.push('.');
            for low in [7, 5, 3, 1] {
                self.out.push(char::from(b"xyzw"[bits(modifiers, low, 2) as usize] & 0x7f));
            }
        }
    }

    fn condition(&mut self, condition: u32) {
        let x = if condition & 8 == 0 { "!cmp.x" } else { "cmp.x" };
        let y = if condition & 4 == 0 { "!cmp.y" } else { "cmp.y" };
        match condition & 3 {
            2 => self.put(x),
            3 => self.put(y),
            both => self.out.extend([x, if both == 1 { " && " } else { " || " }, y]),
        }
    }

    #[inline(always)]
    fn arithmetic(&mut self, word: u32, descriptors: &[u32]) {
        let (opcode, f) = (word >> 26, |low, width| bits(word, low, width));
        let desc = if opcode >= 48 { f(0, 5) } else { f(0, 7) };
        self.descriptor = descriptors.get(desc as usize).copied();
        match opcode {
            48.. => {
                let (second, third, index) = match opcode {
                    56.. => (f(10, 7), f(5, 5), [f(22, 2), 0]),
                    _ => (f(12, 5), f(5, 7), [0, f(22, 2)]),
                };
                self.dest(f(24, 5));
                self.source(0, f(17, 5), 0);
                self.put(", ");
                self.source(1, second, index[0]);
                self.put(", ");
                self.source(2, third, index[1]);
            }
            46.. => {
                self.source(0, f(12, 7), f(19, 2));
                self.put(COMPARISONS[f(24, 3) as usize]);
                self.put(COMPARISONS[f(21, 3) as usize]);
                self.put(", ");
                self.source(1, f(7, 5), 0);
            }
            24.. => {
                self.dest(f(21, 5));
                self.source(0, f(14, 5), 0);
                self.put(", ");
                self.source(1, f(7, 7), f(19, 2));
            }
            18 => {
                let mask =
                    |descriptor: u32| if descriptor & 15 == 15 { ".xyzw" } else { MASKS[descriptor as usize & 15] };
                self.out.extend(["a0", self.descriptor.map_or("", mask), ", "]);
                self.source(0, f(12, 7), f(19, 2));
            }
            _ => {
                self.dest(f(21, 5));
                self.source(0, f(12, 7), f(19, 2));
                if matches!(opcode, 0..=4 | 8..=10 | 12 | 13) {
                    self.put(", ");
                    self.source(1, f(7, 5), 0);
                }
            }
        }
        if self.descriptor.is_none() {
            self.put(", desc ");
            self.number(desc);
        }
    }

    #[inline(always)]
    fn flow(&mut self, word: u32) {
        let (opcode, f) = (word >> 26, |low, width| bits(word, low, width));
        match opcode {
            35 => return self.condition(f(22, 4)),
            37 | 40 | 44 => self.condition(f(22, 4)),
            38 | 39 | 45 => {
                self.put(if opcode == 45 && word & 1 == 1 { "!b" } else { "b" });
                self.number(f(22, 4));
            }
            41 => {
                self.put("i");
                self.digit(f(22, 2));
            }
            43 => {
                self.digit(f(24, 2));
                return self.put(["", ", inv", ", prim", ", prim inv"][f(22, 2) as usize]);
            }
            36 => {}
            _ => return,
        }
        if opcode != 36 {
            self.put(", ");
        }
        self.number(f(10, 12));
        if opcode <= 40 {
            self.put(", ");
            self.number(f(10, 12) + f(0, 8));
        }
    }
}

pub fn text(shader: &Shader, out: &mut Output) {
    for &word in &shader.words {
        let mut printer = Printer { out: &mut out.text, descriptor: None };
        printer.put(NAMES[word as usize >> 26]);
        match word >> 26 {
            16 | 17 | 20..=23 | 28..=31 => out.refused += 1,
            32..=45 => printer.flow(word),
            _ => printer.arithmetic(word, &shader.descriptors),
        }
        out.text.push('\n');
    }
}
