//! The program builders, on the shaders of the corpus, against a budget. The assembler gives the expected bytes.

use std::fs;
use std::path::Path;

use isa_dsl::{Description, Origin, Program};
use isakit::{AssembleError, Label, bifrost, midgard};

use crate::Result;
use crate::parts::{Parts, address, plain_listing, take_apart, unit_of};
use crate::work::{Output, Peer, Work, pass};

/// A bundle, as a compiler would have it.
struct Bundle {
    kind: String,
    opening: String,
    ops: Vec<Op>,
}

struct Op {
    slot: String,
    mnemonic: String,
    /// The text of each operand, and the bundle that it is the address of.
    operands: Vec<(String, Option<usize>)>,
}

struct Shaders {
    description: Description,
    bundles: Vec<Vec<Bundle>>,
    listings: Vec<String>,
}

fn shaders(name: &str, folder: &str) -> Result<&'static Shaders> {
    let description = Description::compile(&Origin::files(isakit::sources(name).ok_or("it is not bundled")?), None)?;
    let (mut bundles, mut listings) = (Vec::new(), Vec::new());
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/corpus").join(folder))?;
    let mut paths = files.map(|file| Ok(file?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    for path in paths.iter().filter(|path| path.extension().is_some_and(|extension| extension == "bin")) {
        let mut program = Program::new(fs::read(path)?);
        let last = description.records(&program).filter(|record| record.fault.is_none()).last().ok_or("no code")?;
        program.code.truncate(last.offset + last.size);
        let records = Vec::from_iter(description.records(&program));
        let offsets =
            Vec::from_iter(records.iter().map(|record| record.offset as i128).chain([program.code.len() as i128]));
        let op = |op: &isa_dsl::walk::Instruction| {
            let Parts { mnemonic, operands } = take_apart(op, &unit_of(op));
            let operands = operands.into_iter().map(|(text, operand)| {
                (text, operand.and_then(address).and_then(|at| offsets.binary_search(&at).ok()))
            });
            Op { slot: op.slot.clone().unwrap_or_default(), mnemonic, operands: operands.collect() }
        };
        bundles.push(Vec::from_iter(records.iter().map(|record| Bundle {
            kind: record.bundle.unwrap_or_default().to_owned(),
            opening: record.opening.iter().filter_map(|opening| Some(opening.split_once(' ')?.1)).collect(),
            ops: record.instructions.iter().map(op).collect(),
        })));
        listings.push(plain_listing(&description, &program));
    }
    Ok(Box::leak(Box::new(Shaders { description, bundles, listings })))
}

/// The work of building all shaders with the module `$isa`. `$add` adds one bundle.
macro_rules! work {
    ($name:literal, $isa:ident, $folder:literal, $budget:literal, $add:expr) => {{
        use $isa::asm::{Assembler, Instruction};
        type Add = fn(&mut Assembler, &Bundle, &dyn Fn(&Op) -> Instruction) -> std::result::Result<(), AssembleError>;
        fn build(shaders: &Shaders, out: &mut Output) {
            let (mut buffer, add): (_, Add) = (vec![0; 1 << 20], $add);
            for bundles in &shaders.bundles {
                let mut code = Assembler::new(&mut buffer);
                let labels: Vec<Label> = (0..=bundles.len()).map(|_| code.label()).collect();
                let instruction = |op: &Op| {
                    op.operands.iter().fold(Instruction::new(&op.mnemonic), |built, (text, target)| match target {
                        Some(target) => built.operand(labels[*target]),
                        None => built.operand(text.as_str()),
                    })
                };
                for (bundle, &label) in bundles.iter().zip(&labels) {
                    code.bind(label);
                    out.refused += usize::from(add(&mut code, bundle, &instruction).is_err());
                }
                code.bind(labels[bundles.len()]);
                out.bytes.extend(code.finish().iter().flat_map(|program| program.code()));
            }
        }
        let shaders = shaders(stringify!($isa), $folder)?;
        let (items, peers) = (
            shaders.bundles.iter().map(Vec::len).sum(),
            vec![Peer { budget: Some($budget), ..Peer::equal("budget", Some(1.0), pass(shaders, assemble)) }],
        );
        Work { name: $name, items, ours: pass(shaders, build), peers }
    }};
}

fn assemble(shaders: &Shaders, out: &mut Output) {
    let programs = shaders.listings.iter().flat_map(|listing| shaders.description.assemble("plain.s", listing));
    out.bytes.extend(programs.flat_map(|assembly| assembly.program.code));
}

pub fn works() -> Result<Vec<Work>> {
    let clauses = work!("Bifrost program builder", bifrost, "bifrost-v7", 15_000.0, |code, bundle, make| {
        let clause = code.clause().with(&*bundle.opening);
        bundle.ops.chunks(2).fold(clause, |clause, ops| clause.tuple(make(&ops[0]), make(&ops[1]))).end()
    });
    let bundles = work!("Midgard program builder", midgard, "midgard", 3_000.0, |code, bundle, make| {
        let (words, ops) = (&*bundle.opening, bundle.ops.iter().map(|op| (&*op.slot, make(op))));
        match &*bundle.kind {
            "Alu" => ops
                .fold(code.alu().with(words), |alu, (slot, op)| match slot {
                    "vmul" => alu.vmul(op),
                    "sadd" => alu.sadd(op),
                    "vadd" => alu.vadd(op),
                    "smul" => alu.smul(op),
                    "lut" => alu.lut(op),
                    "br" => alu.br(op),
                    _ => alu.brx(op),
                })
                .end(),
            "LoadStore" => ops
                .fold(
                    code.load_store().with(words),
                    |both, (slot, op)| if slot == "first" { both.first(op) } else { both.second(op) },
                )
                .end(),
            "Padding" => code.padding().end(),
            _ => ops
                .fold(
                    code.texture().with(words),
                    |one, (slot, op)| if slot == "word" { one.word(op) } else { one.barrier(op) },
                )
                .end(),
        }
    });
    Ok(vec![clauses, bundles])
}
