//! PICA200 by chipi.

use std::fmt::Write;

use crate::work::{Output, digest};

chipi_macros::isa!("pica200.chipi");

pub fn decode(words: &[u32], out: &mut Output) {
    macro_rules! read {
        ($opcode:expr; $($($name:ident)|+ => $fields:tt,)*) => {
            match $opcode {
                $($(Pica::opcode::$name => Some(digest!($name $fields)),)+)*
                _ => None,
            }
        };
    }
    out.sum(words.iter().map(|&word| {
        let i = Pica::decode(word).0;
        read! { i.opcode();
            ADD | DP3 | DP4 | DPH | DST | MUL | SGE | SLT | MAX | MIN => [i.desc(), i.b(), i.a(), i.idx(), i.dst()],
            DPHI | DSTI | SGEI | SLTI => [i.desc(), i.ib(), i.ia(), i.idx(), i.dst()],
            EX2 | LG2 | LITP | FLR | RCP | RSQ | MOV => [i.desc(), i.a(), i.idx(), i.dst()],
            MOVA => [i.desc(), i.a(), i.idx()],
            CMP => [i.desc(), i.b(), i.a(), i.idx(), i.cmpy(), i.cmpx()],
            MAD => [i.mdesc(), i.mc(), i.mb(), i.ma(), i.midx(), i.mdst()],
            MADI => [i.mdesc(), i.mic(), i.mib(), i.ma(), i.midx(), i.mdst()],
            BREAK | NOP | END | EMIT => [],
            BREAKC => [i.cond()],
            CALL => [i.num(), i.target()],
            CALLC | IFC => [i.num(), i.target(), i.cond()],
            CALLU | IFU => [i.num(), i.target(), i.flag()],
            LOOP => [i.target(), i.counter()],
            JMPC => [i.target(), i.cond()],
            JMPU => [i.invert(), i.target(), i.flag()],
            SETEMIT => [i.emits() & 1, i.emits() >> 1, i.vertex()],
        }
    }));
}

pub fn text(words: &[u32], out: &mut Output) {
    for &word in words {
        let _ = write!(out.text, "{}", Pica::decode(word).0);
        out.text.push('\n');
    }
}
