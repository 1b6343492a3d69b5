//! RISC-V: decoding and text, on the code of a C library.

mod fields;

use std::fmt::Write;

use capstone::Capstone;
use capstone::arch::{BuildsCapstone, BuildsCapstoneExtraMode, riscv as arch};
use isakit::Text;
use isakit::riscv::{self, Code, Context};
use riscv_isa::{Target, decode_compressed, decode_full};

use crate::work::{Check, Output, Pass, Peer, Work, pass};
use crate::{Result, input};

/// An instruction, cut out by its two lowest bits for the peers that take words.
enum Word {
    Short(u16),
    Long(u32),
}

#[inline(always)]
fn words(mut code: &[u8]) -> impl Iterator<Item = Word> {
    std::iter::from_fn(move || {
        if code.first()? & 3 == 3 {
            let (word, rest) = code.split_first_chunk()?;
            code = rest;
            Some(Word::Long(u32::from_le_bytes(*word)))
        } else {
            let (word, rest) = code.split_first_chunk()?;
            code = rest;
            Some(Word::Short(u16::from_le_bytes(*word)))
        }
    })
}

pub fn works() -> Result<Vec<Work>> {
    let code = &*input::libc_text()?.leak();
    let items = words(code).count();
    let target: Target = "RV64IMAFDCZicsr_Zifencei".parse().map_err(|_| "riscv-isa lacks RV64GC")?;
    let capstone = Capstone::new().riscv().mode(arch::ArchMode::RiscV64);
    let capstone =
        capstone.extra_mode([arch::ArchExtraMode::RiscVC].into_iter()).build().map_err(|error| error.to_string())?;

    let by_riscv_isa = move |code: &[u8], out: &mut Output| {
        out.sum(words(code).map(|word| match word {
            Word::Short(word) => fields::riscv_isa_compressed(decode_compressed(word, &target)),
            Word::Long(word) => fields::riscv_isa(decode_full(word, &target)),
        }));
    };
    let unlike =
        |name, target, pass: Pass| Peer { name, pass, target: Some(target), check: Check::Unlike, budget: None };
    Ok(vec![
        Work {
            name: "RISC-V decode",
            items,
            ours: pass(code, decode),
            peers: vec![
                decoder("riscv-isa", Some(0.5), code, by_riscv_isa),
                decoder("riscv-decode", None, code, by_riscv_decode),
            ],
        },
        Work {
            name: "RISC-V text",
            items,
            ours: pass(code, text),
            peers: vec![
                unlike("riscv-isa", 0.4, Box::new(move |out| text_by_riscv_isa(code, &target, out))),
                unlike("capstone", 0.2, Box::new(move |out| text_by_capstone(code, &capstone, out))),
            ],
        },
    ])
}

/// A peer that is held against us on each instruction that it accepts.
fn decoder(
    name: &'static str,
    target: Option<f64>,
    code: &'static [u8],
    run: impl Fn(&[u8], &mut Output) + Copy + 'static,
) -> Peer {
    type Decoder = Box<dyn Fn(&[u8], &mut Output)>;
    let run = move || -> Decoder { std::hint::black_box(Box::new(run)) };
    let (whole, single) = (run(), run());
    let share = move || {
        let (mut accepted, mut same) = (0, 0);
        for found in riscv::program(code).flatten() {
            let (bytes, mut ours, mut theirs) =
                (&code[found.offset..][..found.size], Output::default(), Output::default());
            decode(bytes, &mut ours);
            single(bytes, &mut theirs);
            accepted += u32::from(theirs.refused == 0);
            same += u32::from(theirs.refused == 0 && theirs.sum == ours.sum);
        }
        f64::from(same) / f64::from(accepted)
    };
    Peer {
        name,
        target,
        pass: Box::new(move |out| whole(code, out)),
        check: Check::Each(Box::new(share)),
        budget: None,
    }
}

#[inline(never)]
fn decode(code: &[u8], out: &mut Output) {
    out.sum(riscv::program(code).map(|found| match found.ok()?.value {
        Code::Compressed(instruction) => fields::ours_compressed(instruction),
        Code::Instruction(instruction) => fields::ours(instruction),
        _ => None,
    }));
}

/// It gives a compressed instruction as the one that it stands for, so its digest of those is not ours.
fn by_riscv_decode(code: &[u8], out: &mut Output) {
    out.sum(words(code).map(|word| {
        let word = match word {
            Word::Short(word) => word.into(),
            Word::Long(word) => word,
        };
        fields::riscv_decode(riscv_decode::decode(word).ok()?)
    }));
}

pub fn text(code: &[u8], out: &mut Output) {
    let context = Context::new().with_code(code, 0);
    for found in context.program() {
        match found {
            Ok(found) => drop(found.value.display(&context.at_offset(found.offset)).write_to(&mut out.text)),
            Err(_) => out.refused += 1,
        }
        out.text.push('\n');
    }
}

fn text_by_riscv_isa(code: &[u8], target: &Target, out: &mut Output) {
    fn line<T: std::fmt::Display + PartialEq>(instruction: T, unknown: T, out: &mut Output) {
        out.refused += usize::from(instruction == unknown);
        let _ = write!(out.text, "{instruction}");
        out.text.push('\n');
    }
    for word in words(code) {
        match word {
            Word::Short(word) => line(decode_compressed(word, target), riscv_isa::Compressed::UNIMP, out),
            Word::Long(word) => line(decode_full(word, target), riscv_isa::Instruction::UNIMP, out),
        }
    }
}

fn text_by_capstone(code: &[u8], capstone: &Capstone, out: &mut Output) {
    let mut at = 0;
    while at < code.len() {
        let mut found =
            capstone.disasm_iter(&code[at..], at as u64).expect("capstone has the memory for one instruction");
        while let Some(instruction) = found.next() {
            out.text.extend([instruction.mnemonic().unwrap_or(""), " ", instruction.op_str().unwrap_or(""), "\n"]);
            at += instruction.len();
        }
        // It stops at what it does not know.
        if let Some(first) = code.get(at) {
            out.refused += 1;
            at += if first & 3 == 3 { 4 } else { 2 };
        }
    }
}
