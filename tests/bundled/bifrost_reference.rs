//! `isakit::bifrost` against Mesa's disassembler.

use isa_dsl::Program;
use isakit::bifrost::{self, Clause, Flow, Header, Message};

use crate::corpus::{self, Sample, tidy};
use crate::records;

#[test]
fn offsets_sizes_and_mnemonics_are_mesas() {
    for sample in corpus::bifrost() {
        sample.assert_structure(&records::bifrost(&Program::new(&*sample.bytes)));
    }
}

#[test]
fn text_is_mesas() {
    for sample in corpus::bifrost() {
        let listing = sample.beside("txt");
        let expected: Vec<_> = listing.lines().map(str::trim).filter(|line| line.starts_with(['*', '+'])).collect();
        let ops: Vec<_> =
            records::bifrost(&Program::new(&*sample.bytes)).into_iter().flat_map(|each| each.ops).collect();
        assert_eq!(ops.len(), expected.len(), "{}", sample.name);
        for (op, line) in ops.iter().zip(expected) {
            assert_eq!(tidy(&op.text), tidy(line), "{}", sample.name);
        }
    }
}

/// The clause that a row of `bifrost-opcodes.tsv` was read in.
pub fn vector(row: &[String]) -> [u8; 16] {
    let nops = u128::from_le_bytes(corpus::hex("498580a7281ecb809365070000050000").try_into().unwrap());
    let put = |into: u128, at: u32, width: u32, value: u128| {
        let mask = ((1 << width) - 1) << at;
        into & !mask | value << at & mask
    };
    let bits = u128::from_str_radix(&row[1], 16).unwrap();
    if row[0] == "add" { put(put(nops, 66, 17, bits), 0, 3, bits >> 17) } else { put(nops, 43, 23, bits) }.to_le_bytes()
}

#[test]
fn opcode_vectors_read_as_in_mesa() {
    let rows = corpus::rows("bifrost-opcodes.tsv");
    assert!(rows.len() >= 304);
    for row in rows {
        let found = records::bifrost(&Program::new(vector(&row)));
        assert_eq!(tidy(&found[0].ops[usize::from(row[0] == "add")].text), tidy(&row[2]), "{} {}", row[0], row[1]);
    }
}

/// Each clause, with the line under its label in Mesa's listing.
fn headed(sample: &Sample) -> Vec<(Clause, String)> {
    let listing = sample.beside("txt");
    let clauses = bifrost::program(&sample.bytes).flatten().map(|found| {
        let (_, rest) = listing.split_once(&format!("clause_{}:\n", found.offset / 16)).unwrap();
        (found.value, tidy(rest.lines().next().unwrap()))
    });
    let clauses: Vec<_> = clauses.collect();
    assert_eq!(clauses.len(), listing.lines().filter(|line| line.starts_with("clause_")).count(), "{}", sample.name);
    clauses
}

#[test]
fn opening_lines_are_mesas_header_lines() {
    for sample in corpus::bifrost() {
        for (clause, line) in headed(&sample) {
            assert_eq!(clause.to_string(), format!(".clause {line}"), "{}", sample.name);
        }
    }
}

/// Mesa's line for a header, from its accessors alone. The corpus leaves the float modes at their defaults.
fn mesa_line(header: Header) -> String {
    let message = |message| match message {
        Message::VARYING => "vary",
        Message::ATTRIBUTE => "attr",
        Message::TEXTURE => "tex",
        Message::VAR_TEX => "vartex",
        other => other.kind().unwrap().name(),
    };
    let flow = match header.flow() {
        Flow::END => "eos",
        Flow::RECONVERGE => "nbb",
        Flow::RECONVERGE_ALWAYS => "nbb r_uncond",
        other => panic!("the corpus has no {other:?}"),
    };
    let wait = header.wait();
    let later = [wait.slot1(), wait.slot2(), wait.slot3(), wait.slot4(), wait.slot5(), wait.depth(), wait.colour()];
    let waits = [wait.slot0()].into_iter().chain(later.map(|flag| flag.set())).zip(0..);
    let waits: Vec<_> = waits.filter(|(is_set, _)| *is_set).map(|(_, slot)| format!("{slot}")).collect();
    let words = [
        (true, format!("ds({})", header.slot())),
        (header.barrier().set(), "osrb".into()),
        (true, flow.into()),
        (header.message() != Message::NO_MESSAGE, message(header.message()).into()),
        (header.terminate().set(), "td".into()),
        (header.prefetch().set(), "ncph".into()),
        (header.next_message() != Message::NO_MESSAGE, format!("next_{}", message(header.next_message()))),
        (!waits.is_empty(), format!("dwb({})", waits.join(", "))),
    ];
    words.into_iter().filter_map(|(is_shown, word)| is_shown.then_some(word)).collect::<Vec<_>>().join(" ")
}

#[test]
fn header_accessors_give_mesas_header_lines() {
    for sample in corpus::bifrost() {
        for (clause, line) in headed(&sample) {
            assert_eq!(mesa_line(clause.header()), line, "{}", sample.name);
        }
    }
}
