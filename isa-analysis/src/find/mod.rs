//! Finds the instructions that have a mnemonic, a bit pattern, a register or a condition on their fields.

mod condition;
mod pattern;

use isa_dsl::diagnostic::nearest;
use isa_dsl::interpret::{Fault, Op, Reader, State, image};
use isa_dsl::model::Model;
use isa_dsl::notation::hex_word;
use isa_dsl::term::Printer;
use isa_dsl::{Description, Program};
use serde::Serialize;

pub use self::condition::Condition;
pub use self::pattern::Pattern;

/// What is wrong with a part of a query.
#[derive(Debug)]
pub struct Mistake {
    pub message: String,
    pub help: Option<String>,
}

impl Mistake {
    fn new(message: String, help: impl Into<String>) -> Self {
        Self { message, help: Some(help.into()) }
    }
}

/// What an instruction must have: one of the mnemonics if there are any, and all the rest.
#[derive(Default)]
pub struct Query {
    pub mnemonics: Vec<String>,
    pub patterns: Vec<Pattern>,
    pub registers: Vec<String>,
    pub conditions: Vec<Condition>,
}

/// An instruction that was found.
#[derive(Serialize)]
pub struct Found {
    /// Of its word or bundle, in the file's code.
    pub offset: usize,
    pub address: u64,
    /// Where it stands in a bundle.
    pub slot: Option<String>,
    pub raw: String,
    /// Nothing for a word that does not decode.
    pub mnemonic: Option<String>,
    pub text: String,
}

impl Query {
    /// Gives each match to `found`, until that fails. Offsets run on from one section to the next.
    pub fn search<E>(
        &self,
        description: &Description,
        sections: &[Program],
        mut found: impl FnMut(Found) -> Result<(), E>,
    ) -> Result<(), E> {
        let (model, mut printer, mut start) = (description.model(), Printer::default(), 0);
        for program in sections {
            let mut reader = Reader::new(description, program);
            while let Some(record) = reader.next() {
                let (offset, address) = (start + record.offset, program.address.wrapping_add(record.offset as u64));
                match record.state {
                    State::Decoded(unit, _) => {
                        for op in reader.ops() {
                            let Some((mnemonic, text)) = self.accept(model, &reader, &op, &mut printer) else {
                                continue;
                            };
                            let slot = model[unit].is_bundle.then(|| model.path(op.line, op.index));
                            let raw = hex_word(op.bits, op.line.bits.width());
                            found(Found { offset, address, slot, raw, mnemonic: Some(mnemonic), text })?;
                        }
                    }
                    State::Undecoded(Fault::Unknown) => {
                        if let Some(raw) = self.accept_unknown(model, &program.code[record.offset..][..record.size]) {
                            found(Found {
                                offset,
                                address,
                                slot: None,
                                text: format!(".raw {raw}"),
                                raw,
                                mnemonic: None,
                            })?;
                        }
                    }
                    State::Undecoded(_) => {}
                }
            }
            start += program.code.len();
        }
        Ok(())
    }

    /// The mnemonic and the text of `op`, if it matches.
    fn accept(&self, model: &Model, reader: &Reader, op: &Op, printer: &mut Printer) -> Option<(String, String)> {
        let is_wanted = self.patterns.iter().all(|pattern| pattern.matches(model, op.bits, op.line.bits.width()))
            && self.conditions.iter().all(|condition| condition.holds(model, reader, op));
        let text = is_wanted.then(|| reader.print(op, printer).map_or_else(|| op.raw_text(), str::to_owned))?;
        let mnemonic = reader.mnemonic_or_word(op, &text);
        let row = || reader.variant(op).map(|row| &*model[op.line.word.format].variants[row].about.name);
        let is_named =
            |wanted: &String| is_mnemonic(wanted, &mnemonic) || row().is_some_and(|row| is_mnemonic(wanted, row));
        let is_wanted = (self.mnemonics.is_empty() || self.mnemonics.iter().any(is_named))
            && self.registers.iter().all(|register| has_word(&text, register));
        is_wanted.then_some((mnemonic, text))
    }

    /// A word that does not decode has bits and nothing else.
    fn accept_unknown(&self, model: &Model, bytes: &[u8]) -> Option<String> {
        let asks_only_bits = self.mnemonics.is_empty() && self.registers.is_empty() && self.conditions.is_empty();
        let is_word = bytes.len() <= 16 && model.code.iter().any(|&unit| !model[unit].is_bundle);
        let (word, width) = (image::word(bytes, model.big_endian), 8 * bytes.len() as u32);
        (asks_only_bits && is_word && self.patterns.iter().all(|pattern| pattern.matches(model, word, width)))
            .then(|| hex_word(word, width))
    }

    /// For each mnemonic that no row has, but that is close to one: both.
    pub fn misspelt<'a>(&'a self, model: &'a Model) -> impl Iterator<Item = (&'a str, &'a str)> {
        let names = || crate::tables::opcode_tables(model).into_iter().flat_map(|table| model[table].named_rows());
        let unknown =
            self.mnemonics.iter().filter(move |wanted| !names().any(|(_, row)| is_mnemonic(wanted, &row.about.name)));
        unknown.filter_map(move |wanted| {
            let stems =
                names().flat_map(|(_, row)| [&*row.mnemonic, row.mnemonic.split('.').next().unwrap_or_default()]);
            Some((&**wanted, nearest(wanted, stems)?))
        })
    }
}

/// Whether `name` is `wanted`, in either case and with any suffixes after a dot or slash. A `*` stands for anything.
fn is_mnemonic(wanted: &str, name: &str) -> bool {
    let (wanted, name) = (wanted.to_lowercase(), name.to_lowercase());
    let is_whole = |stem: &str| {
        let mut parts = wanted.split('*');
        let Some(mut rest) = stem.strip_prefix(parts.next().unwrap_or_default()) else { return false };
        let Some(last) = parts.next_back() else { return rest.is_empty() };
        parts.all(|part| rest.split_once(part).inspect(|(_, after)| rest = after).is_some()) && rest.ends_with(last)
    };
    name.match_indices(['.', '/']).map(|(at, _)| &name[..at]).chain([&*name]).any(is_whole)
}

/// Whether `text` has `word` in either case, other than as a part of a longer word.
fn has_word(text: &str, word: &str) -> bool {
    let (text, word) = (text.to_lowercase(), word.to_lowercase());
    let is_letter = |each: char| each.is_alphanumeric() || each == '_';
    text.match_indices(&word)
        .any(|(at, _)| !text[..at].ends_with(is_letter) && !text[at + word.len()..].starts_with(is_letter))
}
