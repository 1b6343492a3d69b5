//! `isakit::pica200` against nihstro's reading of what picasso assembled.

use std::collections::BTreeMap;

use isa_dsl::Program;
use isakit::pica200::{
    Combine, Condition, Context, Descriptor, Dest, DestKind, Index, Instruction, Invert, Mask, Reference, Sign, Source,
    SourceKind, Swizzle,
};

use crate::corpus::{self, Sample};
use crate::records;

/// The cells of a `.fields.tsv` row that apply, by column.
type Fields = BTreeMap<String, String>;

/// The code and descriptors of a SHBIN file.
pub fn unpack(shbin: &[u8]) -> Program {
    let word = |at: usize| u32::from_le_bytes(shbin[at..][..4].try_into().unwrap()) as usize;
    let dvlp = 8 + 4 * word(4);
    let [code, words, table, entries] = [8, 12, 16, 20].map(|at| word(dvlp + at));
    let mut program = Program::new(&shbin[dvlp + code..][..4 * words]);
    let descriptors = (0..entries).map(|index| word(dvlp + table + 8 * index) as u128);
    program.pools.insert("descriptors".into(), descriptors.collect());
    program
}

pub fn reference(sample: &Sample) -> Vec<Fields> {
    let rows = corpus::cells(&sample.beside("fields.tsv"));
    let fields = |row: &Vec<String>| rows[0].iter().cloned().zip(row.clone()).filter(|(_, cell)| cell != "-").collect();
    rows[1..].iter().map(fields).collect()
}

#[test]
fn offsets_and_mnemonics_are_nihstros() {
    for sample in corpus::pica200() {
        sample.assert_structure(&records::pica200(&unpack(&sample.bytes)));
    }
}

fn lanes(mask: Mask) -> String {
    let written = [mask.x(), mask.y(), mask.z(), mask.w()];
    "xyzw".chars().zip(written).filter_map(|(lane, is_written)| is_written.then_some(lane)).collect()
}

fn dest(register: Dest, descriptor: Descriptor) -> String {
    let class = if register.kind() == Some(DestKind::Output) { 'o' } else { 'r' };
    format!("{class}{}.{}", register.index(), lanes(descriptor.mask()))
}

fn source(register: Source, index: Index, sign: Sign, swizzle: Swizzle) -> String {
    let class = match register.kind().unwrap() {
        SourceKind::Input => 'v',
        SourceKind::Temp => 'r',
        _ => 'c',
    };
    let index = match index {
        Index::X => "[a0.x]",
        Index::Y => "[a0.y]",
        Index::COUNTER => "[aL]",
        _ => "",
    };
    let sign = if sign == Sign::MINUS { "-" } else { "" };
    let swizzle = [swizzle.x(), swizzle.y(), swizzle.z(), swizzle.w()].map(|lane| lane.kind().unwrap().name());
    format!("{sign}{class}{}{index}.{}", register.index(), swizzle.concat())
}

fn condition(condition: Condition) -> String {
    let not = |reference| if reference == Reference::SET { "" } else { "!" };
    let (x, y) = (format!("{}cmp.x", not(condition.refx())), format!("{}cmp.y", not(condition.refy())));
    match condition.condop() {
        Combine::EITHER => format!("{x} || {y}"),
        Combine::BOTH => format!("{x} && {y}"),
        Combine::X => x,
        _ => y,
    }
}

/// The columns that the accessors give, without the help of any generated text.
fn accessed(instruction: Instruction, context: &Context) -> Vec<(&'static str, String)> {
    use Instruction::*;
    let arithmetic = |desc: u8, d: Option<Descriptor>, dst: Option<Dest>, sources: &[(Source, Index)]| {
        let d = d.unwrap();
        let modifiers =
            [("src1", d.neg1(), d.swizzle1()), ("src2", d.neg2(), d.swizzle2()), ("src3", d.neg3(), d.swizzle3())];
        let mut cells = vec![("desc", desc.to_string())];
        cells.extend(dst.map(|dst| ("dst", dest(dst, d))));
        for (&(register, index), (column, sign, swizzle)) in sources.iter().zip(modifiers) {
            cells.push((column, source(register, index, sign, swizzle)));
        }
        cells
    };
    let direct = |register| (register, Index::DIRECT);
    let target = |dst: u16| ("target", dst.to_string());
    let count = |num: u8| ("count", num.to_string());
    match instruction {
        Add(i) | Dp3(i) | Dp4(i) | Dph(i) | Dst(i) | Mul(i) | Sge(i) | Slt(i) | Max(i) | Min(i) => {
            arithmetic(i.desc(), i.d(context), Some(i.dst()), &[(i.src1(), i.index()), direct(i.src2())])
        }
        Dphi(i) | Dsti(i) | Sgei(i) | Slti(i) => {
            arithmetic(i.desc(), i.d(context), Some(i.dst()), &[direct(i.src1()), (i.src2(), i.index())])
        }
        Ex2(i) | Lg2(i) | Litp(i) | Flr(i) | Rcp(i) | Rsq(i) | Mov(i) => {
            arithmetic(i.desc(), i.d(context), Some(i.dst()), &[(i.src1(), i.index())])
        }
        Mad(i) => {
            let sources = [direct(i.src1()), (i.src2(), i.index()), direct(i.src3())];
            arithmetic(i.desc(), i.d(context), Some(i.dst()), &sources)
        }
        Madi(i) => {
            let sources = [direct(i.src1()), direct(i.src2()), (i.src3(), i.index())];
            arithmetic(i.desc(), i.d(context), Some(i.dst()), &sources)
        }
        Mova(i) => {
            let mut cells = arithmetic(i.desc(), i.d(context), None, &[(i.src1(), i.index())]);
            cells.push(("dst", format!("a0.{}", lanes(i.d(context).unwrap().mask()))));
            cells
        }
        Cmp(i) => {
            let mut cells = arithmetic(i.desc(), i.d(context), None, &[(i.src1(), i.index()), direct(i.src2())]);
            cells.push(("cmp", [i.cmpx(), i.cmpy()].map(|test| test.kind().unwrap().name()).join(",")));
            cells
        }
        Breakc(i) => vec![("cond", condition(i.condition()))],
        Call(i) => vec![target(i.dst()), count(i.num())],
        Callc(i) | Ifc(i) => vec![("cond", condition(i.condition())), target(i.dst()), count(i.num())],
        Callu(i) | Ifu(i) => vec![("uniform", format!("b{}", i.uniform().index())), target(i.dst()), count(i.num())],
        Loop(i) => vec![("uniform", format!("i{}", i.uniform().index())), target(i.dst())],
        Jmpc(i) => vec![("cond", condition(i.condition())), target(i.dst())],
        Jmpu(i) => {
            let not = if i.invert() == Invert::INVERTED { "!" } else { "" };
            vec![("uniform", format!("{not}b{}", i.uniform().index())), target(i.dst())]
        }
        Setemit(i) => {
            let (primitive, winding) =
                (if i.primitive() { " prim" } else { "" }, if i.winding() { " inv" } else { "" });
            vec![("emit", format!("{}{primitive}{winding}", i.vertex()))]
        }
        _ => Vec::new(),
    }
}

#[test]
fn accessors_give_nihstros_operands() {
    let mut checked = 0;
    for sample in corpus::pica200() {
        let program = unpack(&sample.bytes);
        let descriptors: Vec<u32> = program.pools["descriptors"].iter().map(|&entry| entry as u32).collect();
        let context = Context::new().with_code(&program.code, 0).with_descriptors(&descriptors);
        for (found, expected) in context.program().map(Result::unwrap).zip(reference(&sample)) {
            let mut cells = accessed(found.value, &context);
            cells.push(("offset", found.offset.to_string()));
            cells.push(("word", format!("{:08x}", found.value.encode())));
            cells.push(("op", found.value.mnemonic().to_owned()));
            let fields: Fields = cells.into_iter().map(|(column, cell)| (column.to_owned(), cell)).collect();
            assert_eq!(fields, expected, "{}", sample.name);
            checked += 1;
        }
    }
    assert_eq!(checked, 762);
}

/// A row as picasso spells it: a whole mask or a plain swizzle is left out, and a block has its end for a length.
fn spelled(fields: &Fields) -> String {
    let number = |column: &str| fields[column].parse::<u32>().unwrap();
    let columns = ["dst", "src1", "cmp", "src2", "src3", "cond", "uniform", "target", "count", "emit"];
    let operands = columns.into_iter().filter_map(|column| {
        let cell = fields.get(column)?;
        Some(match column {
            "cmp" => cell.replace(',', ", "),
            "count" => (number("target") + number("count")).to_string(),
            "emit" => cell.replacen(' ', ", ", 1),
            _ => cell.trim_end_matches(".xyzw").to_owned(),
        })
    });
    format!("{} {}", fields["op"], operands.collect::<Vec<_>>().join(", ")).trim_end().to_owned()
}

#[test]
fn text_shows_nihstros_operands() {
    for sample in corpus::pica200() {
        let ops = records::pica200(&unpack(&sample.bytes)).into_iter().flat_map(|record| record.ops);
        let expected: Vec<String> = reference(&sample).iter().map(spelled).collect();
        assert_eq!(ops.map(|op| op.text).collect::<Vec<_>>(), expected, "{}", sample.name);
    }
}
