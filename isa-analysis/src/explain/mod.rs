//! Takes a word or bundle apart, field by field.

mod difference;
mod effects;
mod lone;
mod nearest;
mod record;
mod word;

use isa_dsl::interpret::Reader;
use isa_dsl::model::{FormatId, Test, TestClaim};
use isa_dsl::term::FIRST_PARAMETER;
use isa_dsl::{Description, Program};

pub use self::difference::{Difference, FieldPair, Reading, between};
pub use self::effects::{EffectsView, OperandView};
pub use self::lone::assemble;
pub use self::nearest::{Near, Picture};
pub use self::record::{BundleView, ElementView, Explanation, PieceLine, Source};
pub use self::word::{FieldView, WordView};

/// Every record of `program`.
pub fn program(description: &Description, program: &Program) -> Vec<Explanation> {
    let (mut reader, mut records) = (Reader::new(description, program), Vec::new());
    while let Some(record) = reader.next() {
        records.push(record::explain(description, program, &reader, &record));
    }
    records
}

/// The record that holds the byte at `offset`. Offsets run on from one section to the next.
pub fn at_offset(description: &Description, sections: &[Program], offset: u64) -> Option<Explanation> {
    let mut start = 0;
    for program in sections {
        let mut reader = Reader::new(description, program);
        if let Some(record) = reader.find(|record| (start + record.offset + record.size) as u64 > offset) {
            let explanation = record::explain(description, program, &reader, &record);
            return Some(Explanation { offset: start + record.offset, ..explanation });
        }
        start += program.code.len();
    }
    None
}

/// A word of any format, with 0 for its parameters and with the address and pools of `setting`.
pub fn word(description: &Description, setting: &Program, format: FormatId, bits: u128) -> Explanation {
    let mut args = vec![0; FIRST_PARAMETER as usize + description.model()[format].parameters.len()];
    args[0] = bits as i128;
    record::of_word(description, &Reader::new(description, setting), format, &args)
}

/// The code or the word of a `test` line, at its address and with its pools.
pub fn test(description: &Description, test: &Test) -> Vec<Explanation> {
    let model = description.model();
    let mut setting = Program::default();
    setting.address = test.address;
    setting.pools = test.pools.iter().map(|(id, entries)| (model[*id].about.name.clone(), entries.clone())).collect();
    match &test.claim {
        TestClaim::Code { bytes, .. } => {
            setting.code.clone_from(bytes);
            program(description, &setting)
        }
        TestClaim::Word { word, .. } => {
            let reader = Reader::new(description, &setting);
            let args = word::Viewer { description, reader: &reader, index: 0 }.args(word, &[]);
            vec![record::of_word(description, &reader, word.format, &args)]
        }
    }
}
