//! Does one kind of work with the generated Rust. work.c does the same, and c_cost.py compares the two.
#![allow(dead_code)]

use isa_runtime::Text;

mod set {
    include!(env!("SET"));
}

const fn mix(digest: u64, part: u64) -> u64 {
    digest.wrapping_mul(9).wrapping_add(part)
}

fn mix_all<T: Into<u64>>(digest: u64, parts: impl IntoIterator<Item = T>) -> u64 {
    parts.into_iter().fold(digest, |digest, part| mix(digest, part.into()))
}

const fn folded(wide: u128) -> u64 {
    wide as u64 ^ (wide >> 64) as u64
}

/// Prints each record, and each instruction of a bundle.
#[inline(never)]
fn work_text(code: &[u8], _descriptors: &[u32], out: &mut String) {
    let context = set::Context::new().with_code(code, 0);
    #[cfg(pica200)]
    let context = context.with_descriptors(_descriptors);
    for found in context.program().flatten() {
        let _here = context.at_offset(found.offset);
        #[cfg(bifrost)]
        let _ = found.value.display().write_to(out);
        #[cfg(not(bifrost))]
        let _ = found.value.display(&_here).write_to(out);
        out.push('\n');
        #[cfg(any(bifrost, midgard))]
        for op in found.value.instructions(&_here) {
            let _ = op.display().write_to(out);
            out.push('\n');
        }
    }
}

#[cfg(pica200)]
#[inline(never)]
fn work_decode(code: &[u8]) -> u64 {
    use set::Instruction::{self, *};
    code.as_chunks().0.iter().fold(0, |sum, word| match Instruction::decode(u32::from_le_bytes(*word)) {
        Ok(Add(i) | Dp3(i) | Dp4(i) | Mul(i) | Max(i) | Min(i)) => {
            mix_all(sum, [i.desc(), i.src1().bits(), i.src2().bits(), i.index().bits(), i.dst().bits()])
        }
        Ok(Mov(i) | Rcp(i) | Rsq(i)) => mix_all(sum, [i.desc(), i.src1().bits(), i.index().bits(), i.dst().bits()]),
        Ok(Mad(i)) => {
            let sum = mix_all(sum, [i.desc(), i.src1().bits(), i.src2().bits()]);
            mix_all(sum, [i.src3().bits(), i.index().bits(), i.dst().bits()])
        }
        Ok(Call(i)) => mix_all(sum, [i.num().into(), i.dst()]),
        Ok(_) => mix(sum, 1),
        Err(_) => sum,
    })
}

#[cfg(riscv)]
#[inline(never)]
fn work_decode(code: &[u8]) -> u64 {
    set::program(code).flatten().fold(0, |sum, found| match found.value {
        set::Code::Instruction(word) => mix(sum, word.opcode() as u64),
        set::Code::Compressed(word) => mix(sum, word.opcode() as u64),
    })
}

#[cfg(midgard)]
#[inline(never)]
fn work_decode(mut code: &[u8]) -> u64 {
    let mut sum = 0;
    macro_rules! slots {
        ($bundle:ident: $($slot:ident),*) => { $(sum = mix_all(sum, $bundle.$slot().map(|word| word.bits()));)* };
    }
    while let Ok(found) = set::decode(code) {
        match &found.value {
            set::Code::Alu(alu) => {
                sum = mix(sum, alu.next().bits().into());
                slots!(alu: vmul, sadd, vadd, smul, lut, br, brx);
                sum = mix_all(sum, alu.constants_iter());
            }
            set::Code::LoadStore(pair) => sum = mix_all(mix_all(sum, pair.first_bits()), pair.second_bits()),
            set::Code::Texture(texture) => sum = mix_all(sum, texture.word().map(|word| folded(word.bits()))),
            _ => {}
        }
        code = &code[found.size..];
    }
    sum
}

#[cfg(bifrost)]
#[inline(never)]
fn work_decode(mut code: &[u8]) -> u64 {
    let mut sum = 0;
    while let Ok(clause) = set::Clause::decode(code) {
        sum = mix_all(mix(sum, clause.header().bits()), clause.tuple_iter().map(|tuple| folded(tuple.bits())));
        sum = mix_all(mix_all(sum, clause.constants_iter()), clause.modifier().map(|word| word.bits()));
        code = &code[clause.size()..];
    }
    sum
}

/// usage: work text|decode FILE
fn main() -> std::io::Result<()> {
    let arguments: Vec<String> = std::env::args().collect();
    let code = std::fs::read(&arguments[2])?;
    #[cfg(any(pica200, riscv, midgard, bifrost))]
    if arguments[1] == "decode" {
        println!("{}", work_decode(&code));
        return Ok(());
    }
    let descriptors: Vec<u32> = (0..128u32).map(|index| index.wrapping_mul(0x9e37_79b9)).collect();
    let mut text = String::with_capacity(1 << 28);
    work_text(&code, &descriptors, &mut text);
    std::io::Write::write_all(&mut std::io::stdout(), text.as_bytes())
}
