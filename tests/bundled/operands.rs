//! What the bundled modules say that instructions read and write, against the text of the reference tools.

use std::collections::BTreeSet;

use isa_dsl::{Description, Program};
use isakit::{Decoder, Effects, Flow, OperandRole, Register, bifrost, midgard, pica200, riscv, vp1};
use regex_lite::Regex;

use crate::corpus;
use crate::effects::effects_agree;

#[path = "../../examples/live_in.rs"]
#[allow(dead_code)]
mod example;

type Names = BTreeSet<String>;

fn descriptors(program: &Program) -> Vec<u32> {
    program.pools["descriptors"].iter().map(|&entry| entry as u32).collect()
}

/// Holds the module of `description` against the interpreter, and gives how many instructions that was.
pub fn agree(description: &Description, program: &Program) -> usize {
    let (code, address) = (&program.code, program.address);
    match description.name() {
        "pica200" => {
            let (context, pool) = (pica200::Context::new().with_code(code, address), descriptors(program));
            effects_agree(description, program, context.with_descriptors(&pool))
        }
        "vp1" => effects_agree(description, program, vp1::Context::new().with_code(code, address)),
        "riscv" => effects_agree(description, program, riscv::Context::new().with_code(code, address)),
        "midgard" => effects_agree(description, program, midgard::Context::new().with_code(code, address)),
        _ => effects_agree(description, program, bifrost::Context::new().with_code(code, address)),
    }
}

#[test]
fn the_interpreter_agrees_on_the_corpus() {
    let programs = |samples: Vec<corpus::Sample>| samples.into_iter().map(|each| Program::new(each.bytes)).collect();
    let sets: [(&str, Vec<Program>); 4] = [
        ("pica200", corpus::pica200().iter().map(|sample| crate::pica200::unpack(&sample.bytes)).collect()),
        ("vp1", vec![Program::new(std::fs::read(corpus::path("vp1/vectors.bin")).unwrap())]),
        ("midgard", programs(corpus::midgard())),
        ("bifrost", programs(corpus::bifrost())),
    ];
    for (name, programs) in sets {
        let description = crate::description(name);
        assert!(programs.iter().map(|program| agree(&description, program)).sum::<usize>() > 500, "{name}");
    }
}

/// The registers of one instruction.
#[derive(Debug, Default, PartialEq)]
struct Uses {
    reads: Names,
    writes: Names,
}

impl Uses {
    fn all(op: impl Effects) -> Self {
        Self { reads: names(op.reads()), writes: names(op.writes()) }
    }

    /// Those of the operands that a text shows.
    fn shown(op: impl Effects) -> Self {
        let shown = op.operands().filter(|operand| !operand.is_implicit());
        Self {
            reads: names(shown.clone().flat_map(|operand| operand.reads()).map(|(register, _)| register)),
            writes: names(shown.flat_map(|operand| operand.writes()).map(|(register, _)| register)),
        }
    }
}

fn names(registers: impl IntoIterator<Item = Register>) -> Names {
    registers.into_iter().map(|register| register.to_string()).collect()
}

fn found(pattern: &Regex, text: &str) -> Names {
    pattern.find_iter(text).map(|each| each.as_str().to_owned()).collect()
}

#[test]
fn pica200_has_nihstros_registers_and_lanes() {
    let register = Regex::new(r"a0\.[xy]|aL|cmp\.[xy]|\b[ovrcib]\d+").unwrap();
    for sample in corpus::pica200() {
        let (program, rows) = (crate::pica200::unpack(&sample.bytes), crate::pica200::reference(&sample));
        let pool = descriptors(&program);
        let context = pica200::Context::new().with_code(&program.code, 0).with_descriptors(&pool);
        assert_eq!(context.program().count(), rows.len());
        for (record, row) in context.program().zip(&rows) {
            let (op, cell) = (record.unwrap().value, |column: &str| row.get(column).map_or("", String::as_str));
            let reads = found(&register, &["src1", "src2", "src3", "cond", "uniform"].map(cell).join(" "));
            // The wiki says what these three write besides a `dst`.
            let writes = match cell("op") {
                "mova" => cell("dst")[3..].chars().map(|lane| format!("a0.{lane}")).collect(),
                "cmp" => found(&register, "cmp.x cmp.y"),
                "loop" => found(&register, "aL"),
                _ => found(&register, cell("dst")),
            };
            assert_eq!(Uses::all(op.effects(&context)), Uses { reads, writes }, "{}: {row:?}", sample.name);

            for operand in op.operands(&context).filter(|_| cell("op") != "mova") {
                let (name, used) = (operand.name(), operand.reads().chain(operand.writes()).next());
                if name == "dst" || name.starts_with("src") {
                    let letters = cell(name).rsplit('.').next().unwrap();
                    let lanes = "xyzw".chars().zip(0..).map(|(lane, bit)| u32::from(letters.contains(lane)) << bit);
                    assert_eq!(used.unwrap().1, lanes.sum::<u32>(), "{}: {name} of {row:?}", sample.name);
                } else if operand.role() == OperandRole::Target {
                    assert_eq!(operand.value(), Some(4 * cell("target").parse::<i128>().unwrap()), "{row:?}");
                }
            }
            let flow = match cell("op") {
                "end" => Flow::End,
                "break" => Flow::Jump,
                "call" | "callc" | "callu" => Flow::Call,
                "breakc" | "ifc" | "ifu" | "jmpc" | "jmpu" => Flow::Branch,
                _ => Flow::Next,
            };
            assert_eq!(op.flow(), flow, "{row:?}");
        }
    }
}

/// The staging registers of Mesa's opcode data: their direction, their count, and the opcodes that have them.
const STAGING: &[(&str, &str, &str)] = &[
    ("r", "1", "STORE.i8 STORE.i16 STORE.i24 STORE.i32"),
    ("r", "2", "ACMPSTORE.i32 STORE.i48 STORE.i64"),
    ("r", "3", "STORE.i96"),
    ("r", "4", "ACMPSTORE.i64 STORE.i128"),
    ("r", "format", "ST_CVT ST_TILE"),
    ("r", "sr_count", "BLEND"),
    ("rw", "1", "AXCHG.i32"),
    ("rw", "2", "ACMPXCHG.i32 AXCHG.i64"),
    ("rw", "4", "ACMPXCHG.i64"),
    ("rw", "sr_count", "ATOM_CX TEXC"),
    ("w", "1", "ATEST ZS_EMIT LOAD.i8 LOAD.i16 LOAD.i24 LOAD.i32"),
    ("w", "2", "LD_GCLK.u64 LOAD.i48 LOAD.i64 TEXS_2D.f16 TEXS_CUBE.f16 VAR_TEX.f16"),
    ("w", "3", "LEA_ATTR LEA_ATTR_IMM LEA_ATTR_TEX LEA_TEX LEA_TEX_IMM LOAD.i96"),
    ("w", "4", "LOAD.i128 TEXS_2D.f32 TEXS_CUBE.f32 VAR_TEX.f32"),
    ("w", "format", "LD_ATTR LD_ATTR_IMM LD_ATTR_TEX LD_CVT LD_TILE"),
    ("w", "format", "LD_VAR LD_VAR_IMM LD_VAR_FLAT LD_VAR_FLAT_IMM LD_VAR_SPECIAL"),
];

/// Checks `op` against Mesa's line for it, and gives its name in [`STAGING`] if it has one.
fn assert_bifrost(op: bifrost::Op, line: &str, register: &Regex) -> Option<&'static str> {
    let line = corpus::tidy(line);
    let (mnemonic, operands) = line[1..].split_once(' ').unwrap();
    let (operands, staging) = operands.split_once(", @r").unwrap_or((operands, ""));
    let (result, sources) = operands.split_once(", ").unwrap_or((operands, ""));
    let mut expected = Uses { reads: found(register, sources), writes: found(register, result) };

    let mut opcodes =
        STAGING.iter().flat_map(|&(way, count, names)| names.split(' ').map(move |name| (way, count, name)));
    let data = opcodes.find(|(.., name)| format!("{mnemonic}.").starts_with(&format!("{name}.")));
    assert_eq!(data.is_some(), !staging.is_empty(), "{line}");
    if let Some((way, count, _)) = data {
        let has = |modifier: &str| mnemonic.split('.').any(|each| each == modifier);
        let operand = op.operands().find(|operand| operand.name() == "staging").unwrap();
        let [reads, writes] = match count {
            "format" => {
                let components: usize =
                    (2..=4).find(|n| has(&format!("v{n}"))).unwrap_or(1 + usize::from(has("point")));
                let is_wide = |bits: &usize| ["f", "s", "u", "i"].iter().any(|class| has(&format!("{class}{bits}")));
                [(components * [16, 64].into_iter().find(is_wide).unwrap_or(32)).div_ceil(32); 2]
            }
            // The bits of the instruction do not hold this count, so the data gives only the direction.
            "sr_count" => [operand.reads().len().max(usize::from(!has("TEXC"))), operand.writes().len().max(1)],
            count => [count.parse().unwrap(); 2],
        };
        let first: usize = staging.parse().unwrap();
        let run = |count: usize| (first..(first + count).min(64)).map(|number| format!("r{number}"));
        expected.reads.extend(run(if way.contains('r') { reads } else { 0 }));
        expected.writes.extend(run(if way.contains('w') { writes } else { 0 }));
    }
    assert_eq!(Uses::shown(op), expected, "{line}");
    data.map(|(.., name)| name)
}

#[test]
fn bifrost_has_mesas_registers_and_staging_counts() {
    let (register, context) = (Regex::new(r"\br\d+|\bu\d+\.w[01]").unwrap(), bifrost::Context::new());
    for sample in corpus::bifrost() {
        let listing = sample.beside("txt");
        let mut lines = listing.lines().map(str::trim).filter(|line| line.starts_with(['*', '+']));
        for clause in bifrost::program(&sample.bytes).flatten() {
            for op in clause.value.instructions(&context) {
                assert_bifrost(op, lines.next().unwrap(), &register);
            }
        }
        assert_eq!(lines.next(), None, "{}", sample.name);
    }
    let mut staged = BTreeSet::new();
    for row in corpus::rows("bifrost-opcodes.tsv") {
        let clause = bifrost::Clause::decode(&crate::bifrost_reference::vector(&row)).unwrap();
        let op = clause.instructions(&context).find(|op| op.slot() == row[0]).unwrap();
        staged.extend(assert_bifrost(op, &row[2], &register));
        match op.instruction() {
            Some(bifrost::AnyInstruction::Fma(fma)) => assert_eq!(Ok(fma), clause.tuple(0).unwrap().fma()),
            Some(bifrost::AnyInstruction::Add(add)) => assert_eq!(Ok(add), clause.tuple(0).unwrap().add()),
            other => panic!("{row:?} is {other:?}"),
        }
    }
    assert_eq!(staged, STAGING.iter().flat_map(|(.., names)| names.split(' ')).collect());
}

/// Uniform n counts as register 23 - n, since Mesa only guesses which is meant.
fn without_uniforms(names: Names) -> Names {
    let number = |name: &str| name.strip_prefix('U')?.parse::<u8>().ok();
    names.into_iter().map(|name| number(&name).map_or(name, |number| format!("R{}", 23 - number))).collect()
}

fn assert_midgard(op: midgard::Op, line: &str, register: &Regex) {
    let line = &crate::midgard_reference::with_stored_register(line);
    let (mnemonic, operands) = line.split_once(' ').unwrap_or((line, ""));
    let (result, sources) = match operands.split_once(", ") {
        _ if mnemonic.starts_with("ST") => ("", operands),
        parts => parts.unwrap_or((operands, "")),
    };
    let [reads, writes] = [sources, result].map(|text| without_uniforms(found(register, text)));
    let ours = Uses::shown(op);
    let ours = Uses { reads: without_uniforms(ours.reads), writes: without_uniforms(ours.writes) };
    assert_eq!(ours, Uses { reads, writes }, "`{line}` reads as `{op}`");
}

#[test]
fn midgard_has_mesas_registers() {
    let register = Regex::new(r"\b((R|U|TMP|AL|AT|TA)\d+|PC_SP|\w+_PTR|\w+_ID)\b").unwrap();
    let context = midgard::Context::new();
    for sample in corpus::midgard() {
        let listing = sample.beside("txt");
        let mut lines = listing.lines().filter(|line| crate::midgard_reference::is_instruction(line));
        for bundle in midgard::program(&sample.bytes).flatten() {
            bundle.value.instructions(&context).for_each(|op| assert_midgard(op, lines.next().unwrap(), &register));
        }
        assert_eq!(lines.next(), None, "{}", sample.name);
    }
    for row in corpus::rows("midgard-opcodes.tsv") {
        let bundle = midgard::decode(&corpus::hex(&row[1])).unwrap().value;
        assert_midgard(bundle.instructions(&context).next().unwrap(), &row[2], &register);
    }
}

/// The registers that a word of envydis's text stands for: with `d` the pair that holds it, and with `q` the four.
fn vp1_group(word: &str) -> Names {
    let Some(digits) = word.find(|each: char| each.is_ascii_digit()) else { return [word.to_owned()].into() };
    let (file, number) = (&word[..digits], word[digits..].trim_end_matches(['d', 'q']).parse::<usize>().unwrap());
    let size = if word.ends_with('q') { 4 } else { 1 + usize::from(word.ends_with('d')) };
    // There are four loop counters, and `$r31` is always 0.
    let first = if file == "$l" { number % 4 } else { number / size * size };
    (first..first + size).map(|number| format!("{file}{number}")).filter(|name| name != "$r31").collect()
}

#[test]
fn vp1_has_the_registers_of_envydis() {
    // The result comes first, unless there is none or it is the scalar register that is always 0.
    let no_result = Regex::new(r"^(st|xd|bvec|vcmpad)| # ").unwrap();
    let dropped_result = Regex::new(r"^(bitop \w+|[^v ]\w*( [a-z]+)*) 0x0 ").unwrap();
    let rows = corpus::rows("vp1/vectors.tsv");
    let rows: Vec<_> = rows.iter().filter(|row| !row[3].contains("insn") && !row[3].contains("operand")).collect();
    assert!(rows.len() > 2951);
    for row in rows {
        let (op, text) = (vp1::Instruction::decode(u32::from_str_radix(&row[1], 16).unwrap()).unwrap(), &row[2]);
        // A bare `$vc` is all four of them, as an implicit operand.
        let words = text.split([' ', ')']).filter(|word| word.starts_with('$') && *word != "$vc");
        let (groups, ours) = (words.map(vp1_group).collect::<Vec<_>>(), Uses::shown(op.effects(&vp1::Context::new())));
        assert_eq!(&ours.reads | &ours.writes, groups.iter().flatten().cloned().collect(), "{text}");

        let is_dropped = dropped_result.is_match(text) && !text.starts_with("bitop 0x0 $");
        let has_result = !no_result.is_match(text) && !is_dropped;
        // Flags and loop counters may be read or written wherever they stand.
        let is_data = |name: &&String| !["$c", "$vc", "$l"].iter().any(|file| name.starts_with(file));
        for (index, group) in groups.iter().enumerate() {
            let side = if index == 0 && has_result { &ours.writes } else { &ours.reads };
            assert!(group.iter().filter(is_data).all(|name| side.contains(name)), "{text}: {ours:?}");
        }
    }
}

#[test]
fn every_bundled_instruction_declares_its_operands() {
    for name in ["pica200", "vp1", "midgard", "bifrost", "riscv"] {
        let description = crate::description(name);
        let plans = description.effects();
        for operand in plans.plans.iter().flat_map(|plan| &plan.operands) {
            let roles = plans.terms.facts(operand.role).range;
            assert!(!roles.contains(OperandRole::Unknown as i128), "{name}: {}", operand.name);
        }
    }
}

/// The programs are our own, and the expected registers are read off their text.
#[test]
fn one_pass_serves_four_instruction_sets() {
    let live = |registers: BTreeSet<Register>| names(registers).into_iter().collect::<Vec<_>>().join(" ");

    const PICA200: isakit::Assembled = isakit::asm!("pica200", "mul r0, c95[a0.x], v2\n add o0, r0, r1\n end");
    assert_eq!(live(example::live_in(pica200::Context::new().with_code(PICA200.code(), 0))), "a0.x c95 r1 v2");

    const RISCV: isakit::Assembled = isakit::asm!("riscv", "lw t0, 4(a0)\n c.add t0, a1\n sw t0, 0(sp)\n c.jr ra");
    assert_eq!(live(example::live_in(riscv::Context::new().with_code(RISCV.code(), 0))), "a0 a1 ra sp");

    const MIDGARD: isakit::Assembled =
        isakit::asm!("midgard", ".alu\n vmul.FMUL.f32 R1, R2, U0\n.alu\n vadd.FADD.f32 R0, R1, R3");
    assert_eq!(live(example::live_in(midgard::Context::new().with_code(MIDGARD.code(), 0))), "R2 R3 U0");

    const BIFROST: isakit::Assembled = isakit::asm!(
        "bifrost",
        ".clause ds(0) nbb\n *IMUL.i32 r2:t0, r40, u3.w0\n +NOP t1
         .clause ds(0) eos store\n *NOP t0\n +STORE.i64 t1, r2, r3, @r8"
    );
    assert_eq!(live(example::live_in(bifrost::Context::new().with_code(BIFROST.code(), 0))), "r3 r40 r8 r9 u3.w0");
}

#[test]
fn an_implicit_operand_prints_as_its_registers() {
    // `cmp c5, gt, gt, r2`, from nihstro's reading of the corpus.
    let cmp = pica200::Instruction::decode(0xbc82_5900).unwrap();
    let flags = cmp.operands(&pica200::Context::new()).last().unwrap();
    assert_eq!((flags.name(), flags.role(), flags.is_implicit()), ("flags", OperandRole::Write, true));
    assert_eq!(
        format!("{flags}|{flags:13}|{flags:->13}|{flags:^13}|"),
        "cmp.x cmp.y|cmp.x cmp.y  |--cmp.x cmp.y| cmp.x cmp.y |"
    );
    assert_eq!(<pica200::Context as Decoder>::registers().filter(|each| each.file() == "flags").count(), 2);
}
