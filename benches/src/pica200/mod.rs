//! PICA200: decoding, encoding, registers and text.

mod by_hand;
mod chipi;
mod registers;

use isakit::Text;
use isakit::pica200::{Boolean, Comparison, Condition, Context, Dest, Index, Instruction, Integer, Invert, Source};

use crate::work::{Output, Peer, Work, fields, pass, read};
use crate::{Result, input};

pub struct Shader {
    pub words: Vec<u32>,
    pub descriptors: Vec<u32>,
}

impl Shader {
    fn read(shbin: &[u8]) -> Self {
        let file: Vec<u32> = shbin.as_chunks().0.iter().map(|word| u32::from_le_bytes(*word)).collect();
        // The DVLP block follows the offsets of the DVLEs, and gives the place and length of both tables.
        let block = &file[2 + file[1] as usize..];
        let descriptors = block[block[4] as usize / 4..].iter().step_by(2).take(block[5] as usize);
        let words = block[block[2] as usize / 4..][..block[3] as usize].to_vec();
        Self { words, descriptors: descriptors.copied().collect() }
    }

    fn corpus() -> Result<Vec<Self>> {
        Ok(input::corpus("pica200", "shbin")?.iter().map(|file| Self::read(file)).collect())
    }

    /// Words and descriptors drawn from the corpus.
    fn drawn() -> Result<&'static Self> {
        let (words, descriptors): (Vec<_>, Vec<_>) =
            Self::corpus()?.into_iter().map(|shader| (shader.words, shader.descriptors)).unzip();
        let (words, descriptors) = (input::drawn(&words.concat(), 1 << 16), input::drawn(&descriptors.concat(), 128));
        Ok(Box::leak(Box::new(Self { words, descriptors })))
    }

    /// The longest shader, repeated. Its listing is an ordinary one, which that of drawn words is not.
    pub fn longest() -> Result<&'static Self> {
        let longest = Self::corpus()?.into_iter().max_by_key(|shader| shader.words.len()).ok_or("no shaders")?;
        Ok(Box::leak(Box::new(Self { words: longest.words.repeat(16), ..longest })))
    }
}

/// An instruction as a compiler might hold it: plain numbers, which an encoder must check.
#[derive(Clone, Copy, Default)]
struct Operands {
    opcode: u8,
    dst: u8,
    desc: u8,
    index: u8,
    src: [u8; 3],
    /// Comparisons; or a condition or uniform, and a count or flags.
    extra: [u8; 2],
    target: u16,
}

pub fn works() -> Result<Vec<Work>> {
    let shader = Shader::drawn()?;
    let bare = &*Box::leak(Box::new(Shader { words: shader.words.clone(), descriptors: Vec::new() }));
    let (words, items) = (&shader.words[..], shader.words.len());
    let operands = &*words.iter().map(|&word| by_hand::operands(word)).collect::<Vec<_>>().leak();
    Ok(vec![
        Work {
            name: "PICA200 decode",
            items,
            ours: pass(words, decode),
            peers: vec![
                Peer::equal("by hand", Some(1.05), pass(words, by_hand::decode)),
                Peer::equal("chipi", Some(1.0), pass(words, chipi::decode)),
            ],
        },
        Work {
            name: "PICA200 encode",
            items,
            ours: pass(operands, encode),
            peers: vec![Peer::equal("by hand", Some(1.05), pass(operands, by_hand::encode))],
        },
        Work {
            name: "PICA200 reads and writes",
            items,
            ours: pass(shader, registers::generated),
            peers: vec![
                Peer::equal("by hand", Some(1.2), pass(shader, registers::by_hand)),
                Peer::equal("by hand, fused", None, pass(shader, registers::fused)),
            ],
        },
        Work {
            name: "PICA200 text",
            items,
            ours: pass(shader, text),
            peers: vec![Peer::equal("by hand", None, pass(shader, by_hand::text))],
        },
        Work {
            name: "PICA200 text, no pool",
            items,
            ours: pass(bare, text),
            peers: vec![
                Peer::equal("by hand", None, pass(bare, by_hand::text)),
                Peer::equal("chipi", Some(0.25), pass(words, chipi::text)),
            ],
        },
    ])
}

fields!(|value| value.bits(); Boolean, Comparison, Condition, Dest, Index, Integer, Invert, Source);

fn decode(words: &[u32], out: &mut Output) {
    out.sum(words.iter().map(|&word| {
        read! { Instruction::decode(word).ok()?, Instruction;
            Add | Dp3 | Dp4 | Dph | Dst | Mul | Sge | Slt | Max | Min | Dphi | Dsti | Sgei | Slti: (i)
                => [i.desc(), i.src2(), i.src1(), i.index(), i.dst()],
            Ex2 | Lg2 | Litp | Flr | Rcp | Rsq | Mov: (i) => [i.desc(), i.src1(), i.index(), i.dst()],
            Mova: (i) => [i.desc(), i.src1(), i.index()],
            Cmp: (i) => [i.desc(), i.src2(), i.src1(), i.index(), i.cmpy(), i.cmpx()],
            Mad | Madi: (i) => [i.desc(), i.src3(), i.src2(), i.src1(), i.index(), i.dst()],
            Break | Nop | End | Emit: (_) => [],
            Breakc: (i) => [i.condition()],
            Call: (i) => [i.num(), i.dst()],
            Callc | Ifc: (i) => [i.num(), i.dst(), i.condition()],
            Callu | Ifu: (i) => [i.num(), i.dst(), i.uniform()],
            Loop: (i) => [i.dst(), i.uniform()],
            Jmpc: (i) => [i.dst(), i.condition()],
            Jmpu: (i) => [i.invert(), i.dst(), i.uniform()],
            Setemit: (i) => [i.winding(), i.primitive(), i.vertex()],
        }
    }));
}

fn encode(all: &[Operands], out: &mut Output) {
    out.sum(all.iter().map(encoded));
}

#[inline(always)]
fn encoded(o: &Operands) -> Option<u32> {
    macro_rules! word {
        ($row:ident $(, $operand:tt)*) => { Instruction::$row($(word!(@ $operand)),*).ok()?.encode() };
        (@ dst) => { Dest::from_bits(o.dst).ok()? };
        (@ desc) => { o.desc };
        (@ index) => { Index::from_bits(o.index).ok()? };
        (@ $source:literal) => { Source::from_bits(o.src[$source - 1]).ok()? };
        (@ condition) => { Condition::from_bits(o.extra[0]).ok()? };
        (@ boolean) => { Boolean::from_bits(o.extra[0]).ok()? };
        (@ target) => { o.target };
        (@ count) => { o.extra[1] };
        (@ ($other:expr)) => { $other };
    }
    let comparison = |which: usize| Comparison::from_bits(o.extra[which]).ok();
    Some(match o.opcode {
        0x00 => word!(add, dst, desc, 1, index, 2),
        0x01 => word!(dp3, dst, desc, 1, index, 2),
        0x02 => word!(dp4, dst, desc, 1, index, 2),
        0x03 => word!(dph, dst, desc, 1, index, 2),
        0x04 => word!(dst, dst, desc, 1, index, 2),
        0x05 => word!(ex2, dst, desc, 1, index),
        0x06 => word!(lg2, dst, desc, 1, index),
        0x07 => word!(litp, dst, desc, 1, index),
        0x08 => word!(mul, dst, desc, 1, index, 2),
        0x09 => word!(sge, dst, desc, 1, index, 2),
        0x0a => word!(slt, dst, desc, 1, index, 2),
        0x0b => word!(flr, dst, desc, 1, index),
        0x0c => word!(max, dst, desc, 1, index, 2),
        0x0d => word!(min, dst, desc, 1, index, 2),
        0x0e => word!(rcp, dst, desc, 1, index),
        0x0f => word!(rsq, dst, desc, 1, index),
        0x12 => word!(mova, desc, 1, index),
        0x13 => word!(mov, dst, desc, 1, index),
        0x18 => word!(dphi, dst, desc, 1, 2, index),
        0x19 => word!(dsti, dst, desc, 1, 2, index),
        0x1a => word!(sgei, dst, desc, 1, 2, index),
        0x1b => word!(slti, dst, desc, 1, 2, index),
        0x20 => Instruction::break_().encode(),
        0x21 => Instruction::nop().encode(),
        0x22 => Instruction::end().encode(),
        0x23 => Instruction::breakc(word!(@ condition)).encode(),
        0x24 => word!(call, target, count),
        0x25 => word!(callc, condition, target, count),
        0x26 => word!(callu, boolean, target, count),
        0x27 => word!(ifu, boolean, target, count),
        0x28 => word!(ifc, condition, target, count),
        0x29 => word!(loop_, (Integer::from_bits(o.extra[0]).ok()?), target),
        0x2a => Instruction::emit().encode(),
        0x2b => word!(setemit, (o.extra[0]), (o.extra[1] & 2 != 0), (o.extra[1] & 1 != 0)),
        0x2c => word!(jmpc, condition, target),
        0x2d => word!(jmpu, (Invert::from_bits(o.extra[1]).ok()?), boolean, target),
        0x2e => word!(cmp, desc, 1, index, (comparison(0)?), (comparison(1)?), 2),
        0x30 => word!(madi, dst, desc, 1, 2, 3, index),
        0x38 => word!(mad, dst, desc, 1, 2, index, 3),
        _ => return None,
    })
}

pub fn text(shader: &Shader, out: &mut Output) {
    let context = Context::new().with_descriptors(&shader.descriptors);
    for &word in &shader.words {
        let _ = Instruction::display_word(word, &context).write_to(&mut out.text);
        out.text.push('\n');
    }
}
