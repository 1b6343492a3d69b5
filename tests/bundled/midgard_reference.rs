//! `isakit::midgard` against Mesa's disassembler. Our text says more than Mesa's, so that the two are not equal:
//! Mesa's words must stand in ours, in their order.

use std::sync::LazyLock;

use isa_dsl::Program;
use isakit::midgard::{self, Access, Alu, Class, Code, LoadStore, Opcode, Type};
use regex_lite::{Captures, Regex};

use crate::corpus::{self, stem};
use crate::packing::Arithmetic;
use crate::records::{self, Op};

macro_rules! regex {
    ($pattern:expr) => {{
        static REGEX: LazyLock<Regex> = LazyLock::new(|| Regex::new($pattern).unwrap());
        &*REGEX
    }};
}

#[derive(Debug)]
enum Token {
    Number(f64),
    Word(String),
}

/// Uniform n counts as register 23 - n, since Mesa only guesses which is meant.
fn tokens(text: &str) -> Vec<Token> {
    let token = |found: Captures| {
        let sign = if found.get(1).is_some() { -1.0 } else { 1.0 };
        match (found.get(2), found.get(3)) {
            (Some(hex), _) => Token::Number(sign * u64::from_str_radix(hex.as_str(), 16).unwrap() as f64),
            (_, Some(decimal)) => Token::Number(sign * decimal.as_str().parse::<f64>().unwrap()),
            _ => {
                let word = found[0].trim_start_matches('.');
                let uniform = word.strip_prefix('U').and_then(|number| number.parse::<u8>().ok());
                Token::Word(uniform.map_or(word.to_owned(), |number| format!("R{}", 23 - number)))
            }
        }
    };
    regex!(r"(- ?)?(?:0x([\da-fA-F]+)|(\d+(?:\.\d+)?(?:e[-+]?\d+)?))|\.?[\w~]+")
        .captures_iter(text)
        .map(token)
        .collect()
}

/// Mesa names the register of these two stores as that of a load, though a store reads `AL0` or `AL1`.
pub fn with_stored_register(line: &str) -> String {
    regex!(r"^(ST_(?:SPECIAL|TILEBUFFER)\S*) R").replace(line, "$1 AL").into_owned()
}

/// Mesa's line cut at its commas, less slips in names, target tags, operands that are not read, and 64-bit lanes.
fn operands(line: &str) -> Vec<String> {
    let line = &with_stored_register(line);
    let line = regex!(r"\.reserved|(64)\.be|(ST_IMAGE)\.[su]32| -> .*|\b0\.[xyzw]").replace_all(line, "$1$2");
    let mut parts: Vec<&str> = line.split(", ").collect();
    let unary = regex!(r"^(F(ROUND|TRUNC|FLOOR|CEIL|2[IU]|RCP|R?SQRT|EXP2|LOG2|SIN|COS)|[IU]2F|CLZ|POPCNT)");
    if line.starts_with("MOV.") || line.starts_with("FMOV.") {
        parts.remove(1);
    } else if unary.is_match(&line) {
        parts.truncate(2);
    } else if line.contains(".discard") {
        parts[0] = parts[0].split(' ').next().unwrap();
    }
    if parts[0].contains(".f64 ") || parts[0].contains(".i64 ") {
        parts[1..].iter_mut().for_each(|source| *source = source.split('.').next().unwrap());
    }
    parts.into_iter().map(str::to_owned).collect()
}

/// An inline constant may be signed, a target is absolute, a swizzle shows masked lanes, and a type has a sign.
fn fits(mesa: &Token, ours: &Token, is_source: bool, end: usize) -> bool {
    match (mesa, ours) {
        (&Token::Number(mesa), &Token::Number(ours)) => {
            let others =
                if is_source { [mesa - 65536.0; 2] } else { [end as f64 / 16.0 + mesa, end as f64 + 16.0 * mesa] };
            others.into_iter().chain([mesa]).any(|value| (ours - value).abs() <= 1e-3 * value.abs())
        }
        (Token::Word(mesa), Token::Word(ours)) => {
            let is_swizzle = |word: &str| word.chars().all(|lane| "xyzwefghijklmnop".contains(lane));
            let width = mesa.strip_prefix('i').filter(|width| width.parse::<u8>().is_ok());
            if is_source && is_swizzle(mesa) && is_swizzle(ours) {
                let mut lanes = ours.chars();
                mesa.chars().all(|lane| lanes.any(|each| each == lane))
            } else {
                mesa == ours || width.is_some() && ours.strip_prefix(['s', 'u']) == width
            }
        }
        _ => false,
    }
}

/// Whether `op`, in a bundle that ends at byte `end`, says what Mesa's line does.
fn agrees(line: &str, op: &Op, end: usize) -> bool {
    let mut ours = tokens(&op.text).into_iter();
    let is_shown = |(index, operand): (usize, &String)| {
        let mut wanted = tokens(operand).into_iter().filter(|token| !matches!(token, Token::Number(0.0)));
        wanted.all(|mesa| ours.any(|ours| fits(&mesa, &ours, index > 0 || line.starts_with("ST"), end)))
    };
    op.mnemonic.as_deref().map(stem) == line.split(' ').next().map(stem)
        && operands(line).iter().enumerate().all(is_shown)
}

pub fn is_instruction(line: &str) -> bool {
    regex!(r"^([A-Z][A-Z2]|brx?\.)").is_match(line)
}

#[test]
fn the_comparison_tells_operands_apart() {
    let line = "FADD.f32 R1.xz, R2.yw.neg, #1.5";
    let agrees = |text: &str| agrees(line, &Op { mnemonic: Some("FADD".into()), text: text.into() }, 0);
    let right = "vadd.FADD.f32 R1.xz, R2.yyww.neg, #1.5";
    assert!(agrees(right));
    for (from, to) in [("f32", "f16"), ("R1", "R3"), ("xz", "xyz"), ("yyww", "wwyy"), (".neg", ""), ("1.5", "-1.5")] {
        assert!(!agrees(&right.replace(from, to)), "{from} as {to}");
    }
}

#[test]
fn offsets_sizes_and_mnemonics_are_mesas() {
    for sample in corpus::midgard() {
        sample.assert_structure(&records::midgard(&Program::new(&*sample.bytes)));
    }
}

#[test]
fn operands_are_mesas() {
    for sample in corpus::midgard() {
        let found = records::midgard(&Program::new(&*sample.bytes));
        let mut ops = found.iter().flat_map(|record| record.ops.iter().map(|op| (op, record.offset + record.size)));
        for bundle in sample.beside("txt").split("\n\n") {
            // Mesa misprints some embedded constants. They have a test of their own.
            let shown = regex!(r", (#[^,\n]+|<.*?>)");
            let bundle = if bundle.contains("uconstants") { shown.replace_all(bundle, ", #") } else { bundle.into() };
            for line in bundle.lines().filter(|line| is_instruction(line)) {
                let (op, end) = ops.next().unwrap();
                assert!(agrees(line, op, end), "{}: `{line}` reads as `{}`", sample.name, op.text);
            }
        }
        assert_eq!(ops.next(), None, "{}", sample.name);
    }
}

#[test]
fn opcode_vectors_read_as_in_mesa() {
    let rows = corpus::rows("midgard-opcodes.tsv");
    let found = records::midgard(&Program::new(rows.iter().flat_map(|row| corpus::hex(&row[1])).collect::<Vec<_>>()));
    assert!(rows.len() > 256 && found.len() == rows.len());
    for (record, row) in found.iter().zip(&rows) {
        let op = record.ops.first().unwrap_or_else(|| panic!("`{}` gives {record:?}", row[2]));
        assert!(agrees(&row[2], op, record.offset + 16), "{}: `{}` reads as `{}`", row[1], row[2], op.text);
    }
}

/// The words of each `uconstants` line, after the number of instructions that precede it.
fn uconstants(listing: &str) -> Vec<(usize, Vec<u32>)> {
    let (mut instructions, mut found) = (0, Vec::new());
    for line in listing.lines() {
        instructions += usize::from(is_instruction(line));
        if let Some(words) = line.strip_prefix("uconstants ") {
            let word = |word: &str| u32::from_str_radix(&word.trim()[2..], 16).unwrap();
            found.push((instructions, words.split(',').map(word).collect()));
        }
    }
    found
}

/// The width and the lanes that each source picks from `constants`, by the positions of the notes. Nothing if one
/// is read in a way that this does not work out: as bytes, in 64-bit mode, or with its halves rearranged.
fn picked(bits: u128, is_vector: bool, constants: &[u32]) -> Option<Vec<(u32, Vec<u32>)>> {
    let field = |at: u32, width: u32| (bits >> at) as usize & ((1 << width) - 1);
    let half = |lane: usize| constants[lane / 2] >> (16 * (lane % 2)) & 0xffff;
    let (registers, sources) = if is_vector { (48, [10, 23]) } else { (32, [8, 14]) };
    let is_read = [field(registers, 5) == 26, field(registers + 5, 5) == 26 && field(registers + 15, 1) == 0];
    let lanes = |at: u32| {
        if !is_vector {
            let lane = field(at + 3, 3);
            return Some(if field(at + 2, 1) == 1 { (32, vec![constants[lane / 2]]) } else { (16, vec![half(lane)]) });
        }
        let swizzle = [0, 2, 4, 6].map(|lane| field(at + 5 + lane, 2));
        let halves =
            |starts: &[usize]| starts.iter().flat_map(|start| swizzle.map(|lane| half(start + lane))).collect();
        match (8 << field(8, 2), field(at + 2, 3)) {
            (32, 0) => Some((32, swizzle.map(|lane| constants[lane]).to_vec())),
            (32, 4) | (16, 1) => Some((16, halves(&[0]))),
            (32, 5) | (16, 2) => Some((16, halves(&[4]))),
            (16, 0) => Some((16, halves(&[0, 4]))),
            _ => None,
        }
    };
    sources.into_iter().zip(is_read).filter(|(_, is_read)| *is_read).map(|(at, _)| lanes(at)).collect()
}

/// Whether `text` spells the `width` bits of `lane`.
fn spells(text: &str, lane: u32, width: u32, is_float: bool) -> bool {
    if !is_float {
        let number = text.strip_prefix("0x").map_or_else(|| text.parse(), |digits| i64::from_str_radix(digits, 16));
        return number.unwrap().rem_euclid(1 << width) == i64::from(lane);
    }
    // A half float has the bits of a single one that is 2^112 times smaller.
    let half = f32::from_bits((lane & 0x8000) << 16 | (lane & 0x7fff) << 13) * 2_f32.powi(112);
    let (exact, error) = if width == 32 { (f32::from_bits(lane), 0.0) } else { (half, half.abs() / 2048.0 + 3e-8) };
    text.parse::<f32>().map_or(exact.is_nan(), |shown| shown == exact || (shown - exact).abs() <= error)
}

/// Checks the constants that an arithmetic instruction shows, and gives how many sources that was.
fn assert_shows_its_constants(op: &midgard::Op, constants: &[u32]) -> usize {
    let Some(sources) = picked(op.bits(), !op.slot().starts_with('s'), constants) else { return 0 };
    let (text, is_float) = (op.to_string(), !matches!(op.bits() as u8, 0x40..=0x7e | 0xa0..=0xc1));
    let shown: Vec<_> = regex!("<(.*?)>").captures_iter(&text).collect();
    assert_eq!(shown.len(), sources.len(), "{text}");
    for (shown, (width, lanes)) in shown.iter().zip(&sources) {
        let numbers: Vec<_> = shown[1].split(", ").collect();
        let is_right = numbers.iter().cycle().zip(lanes).all(|(number, &lane)| spells(number, lane, *width, is_float));
        assert!(is_right && [1, lanes.len()].contains(&numbers.len()), "`{text}` reads {lanes:x?}");
    }
    sources.len()
}

#[test]
fn embedded_constants_are_those_of_the_uconstants_lines() {
    let (mut bundles, mut sources) = (0, 0);
    for sample in corpus::midgard() {
        let (mut expected, mut instructions) = (uconstants(&sample.beside("txt")).into_iter(), 0);
        let context = midgard::Context::new();
        for bundle in midgard::program(&sample.bytes).map(|found| found.unwrap().value) {
            instructions += bundle.instructions(&context).count();
            let Code::Alu(alu) = bundle else { continue };
            if alu.constants_len() > 0 {
                let (after, constants) = expected.next().unwrap();
                assert_eq!((instructions, &alu.constants_iter().collect()), (after, &constants), "{}", sample.name);
                let ops = alu.instructions(&context).filter(|op| !op.slot().starts_with("br"));
                sources += ops.map(|op| assert_shows_its_constants(&op, &constants)).sum::<usize>();
                bundles += 1;
            }
        }
        assert_eq!(expected.next(), None, "{}", sample.name);
    }
    assert!(bundles == 349 && sources > bundles, "{sources} sources in {bundles} bundles");
}

/// The opcodes that Mesa prints alike: the name, the signed one, the unsigned one.
const PAIRS: [(&str, u8, u8); 14] = [
    ("ADDSAT", 0x48, 0x49),
    ("SUBSAT", 0x4e, 0x4f),
    ("MIN", 0x60, 0x61),
    ("MAX", 0x62, 0x63),
    ("AVG.rtz", 0x64, 0x65),
    ("AVG.round", 0x66, 0x67),
    ("SHL.sat", 0x6c, 0x6d),
    ("ABSDIFF", 0x7c, 0x7d),
    ("CMP.lt", 0xa4, 0xa2),
    ("CMP.le", 0xa5, 0xa3),
    ("CMP.all.lt", 0xac, 0xaa),
    ("CMP.all.le", 0xad, 0xab),
    ("CMP.any.lt", 0xb4, 0xb2),
    ("CMP.any.le", 0xb5, 0xb3),
];

#[test]
fn signed_and_unsigned_opcodes_differ() {
    for (name, signed, unsigned) in PAIRS {
        let cases =
            [(signed, Type::S, Class::SINT, "s32", "-2"), (unsigned, Type::U, Class::UINT, "u32", "4294967294")];
        for (opcode, letter, class, suffix, constant) in cases {
            let op = Opcode::from_bits(opcode);
            assert_eq!((op.type_(), op.input()), (letter, class), "{opcode:#x}");

            // 32-bit lanes of R1 = R2 and R26.xxxx, all written, with the low bits of the result kept.
            let body = u64::from(opcode) | 2 << 8 | 0xe4 << 15 | 2 << 36 | 2 << 38 | 0xff << 40;
            let mut bundle = Arithmetic { next: 1, constants: vec![0xffff_fffe, 0, 0, 0], ..Arithmetic::default() };
            bundle.units[2] = Some(body | (2 | 26 << 5 | 1 << 10) << 48);
            let bundle = Alu::decode(&bundle.pack()).unwrap();
            let text = bundle.instructions(&midgard::Context::new()).next().unwrap().to_string();
            assert_eq!(text, format!("vadd.{name}.{suffix} R1, R2, <{constant}>"));
        }
    }
}

#[test]
fn load_offsets_are_signed() {
    // The opcode, R1, all lanes, and the identity swizzle.
    let load = |opcode: u64, operands: u64| {
        let word = opcode | 1 << 8 | 0xf << 13 | 0xe4 << 17 | operands;
        let bundle = LoadStore::decode(&crate::packing::load_store(1, [Some(word), None])).unwrap();
        let text = bundle.instructions(&midgard::Context::new()).next().unwrap().to_string();
        (bundle.first().unwrap().unwrap(), text)
    };
    for (bits, offset, term) in [
        (0x3ffff, -1, "- 0x1"),
        (0x3fff0, -16, "- 0x10"),
        (0x20000, -131_072, "- 0x20000"),
        (0x1ffff, 131_071, "+ 0x1ffff"),
    ] {
        // A 64-bit base in AL0.x, and no index.
        let (Access::Ld32(access), text) = load(0x88, 1 << 30 | 2 << 31 | 7 << 35 | bits << 42) else { panic!() };
        assert_eq!((access.address().offset(), text), (offset, format!("LD.32 R1.xyzw, AL0.u64.x {term}")));
    }
    // Uniform buffer 3, indexed by AL1.x.
    let (Access::LdUbo32(access), text) = load(0xa8, 3 << 25 | 1 << 35 | 1 << 42 | 0xfff8 << 44) else { panic!() };
    assert_eq!((access.displacement(), text.as_str()), (-8, "LD_UBO.32 R1.xyzw, 3, AL1.x - 0x8"));
}
