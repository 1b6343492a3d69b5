//! `isakit::vp1` against envydis.

use std::fs;

use isa_dsl::Program;

use crate::corpus::{self, tidy};
use crate::records;

#[test]
fn every_vector_reads_as_envydis_reads_it() {
    let found = records::vp1(&Program::new(fs::read(corpus::path("vp1/vectors.bin")).unwrap()));
    let rows = corpus::rows("vp1/vectors.tsv");
    assert_eq!((found.len(), rows.len()), (4611, 4611));
    for (record, row) in found.iter().zip(&rows) {
        let (word, expected, remarks) = (&row[1], &row[2], row[3].as_str());
        assert_eq!((record.offset.to_string(), record.size), (row[0].clone(), 4));
        if remarks.contains("insn") {
            assert!(record.fault.is_some(), "{word} is unknown to envydis, and reads as {:?}", record.ops);
            continue;
        }
        let op = record.ops.first().unwrap_or_else(|| panic!("{word} does not decode"));
        // Only the name is comparable where envydis lacks an operand, or wraps a target below address 0.
        if remarks.contains("operand") || expected.contains("0xffffffffff") {
            assert_eq!(op.text.split(' ').next(), expected.split(' ').next(), "{word}");
        } else {
            assert_eq!(tidy(&op.text), tidy(expected), "{word}");
        }
    }
}
