//! Decoded code as JSON: one object a line, for each word, bundle or run of undecoded bytes.

use std::cell::RefCell;
use std::io::{self, Write};

use isa_containers::listing::Section;
use isa_dsl::Description;
use isa_dsl::interpret::{Fault, Op, OpEffects, Reader, Register, State};
use isa_dsl::term::Printer;
use rustc_hash::FxHashMap;
use serde::ser::{SerializeMap, SerializeSeq};
use serde::{Serialize, Serializer};

/// Real code repeats its words, so the objects of so many are remembered.
const REMEMBERED_WORDS: usize = 1 << 15;

#[derive(Serialize)]
struct RecordObject<'a> {
    offset: usize,
    size: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    address: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    member: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    section: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    symbol: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    opening: Option<&'a str>,
    /// Empty, for bytes that do not decode. Those of any other record are written after this object's keys.
    #[serde(skip_serializing_if = "Option::is_none")]
    ops: Option<[(); 0]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

#[derive(Serialize)]
struct OpObject<'a> {
    mnemonic: &'a str,
    text: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    slot: Option<String>,
    fields: Fields<'a>,
    operands: Operands<'a>,
    flow: &'static str,
    reads: Vec<&'a str>,
    writes: Vec<&'a str>,
}

#[derive(Serialize)]
struct OperandObject<'a> {
    name: &'a str,
    role: &'static str,
    text: &'a str,
}

/// The instructions of the record that `reader` is at.
struct Ops<'a> {
    reader: &'a Reader<'a>,
    is_bundle: bool,
    /// For the text of an instruction, and for that of an operand.
    printers: &'a [RefCell<Printer>; 2],
}

struct Fields<'a>(&'a Reader<'a>, &'a Op<'a>);

struct Operands<'a>(&'a OpEffects<'a, 'a>, &'a RefCell<Printer>);

/// Writes the records of `sections`. Offsets run on from one section to the next, so that they tile the code.
pub fn write(description: &Description, sections: &[Section], out: &mut dyn Write) -> io::Result<()> {
    let (model, printers, mut opening) = (description.model(), Default::default(), Printer::default());
    let (mut line, mut start) = (Vec::new(), 0);
    for section in sections {
        let (mut reader, mut words) = (Reader::new(description, &section.program), FxHashMap::<_, Vec<u8>>::default());
        while let Some(record) = reader.next() {
            let (unit, fault) = match &record.state {
                State::Decoded(unit, _) => (Some(*unit), None),
                State::Undecoded(fault) => (None, Some(fault)),
            };
            let kind = unit.filter(|&unit| model[unit].is_bundle).map(|unit| &*model[model[unit].format].about.name);
            let address = section.program.address.wrapping_add(record.offset as u64);
            let object = RecordObject {
                offset: start + record.offset,
                size: record.size,
                address: (section.name.is_some() || section.program.address != 0).then_some(address),
                member: section.member.as_ref().map(|(_, name)| name.as_str()),
                section: section.name.as_deref(),
                symbol: section.symbols.get(&address).map(String::as_str),
                kind,
                opening: reader.print_opening(&mut opening),
                ops: fault.map(|_| []),
                cause: fault.map(Fault::name),
                reason: fault.map(Fault::to_string),
            };
            line.clear();
            serde_json::to_writer(&mut line, &object)?;
            if let Some(unit) = unit {
                line.pop();
                line.extend(br#","ops":"#);
                let word = kind.is_none().then(|| (unit, &section.program.code[record.offset..][..record.size]));
                if let Some(known) = word.and_then(|word| words.get(&word)) {
                    line.extend_from_slice(known);
                } else {
                    let (first, is_bundle) = (line.len(), kind.is_some());
                    serde_json::to_writer(&mut line, &Ops { reader: &reader, is_bundle, printers: &printers })?;
                    let word = word.filter(|_| !reader.read_place() && words.len() < REMEMBERED_WORDS);
                    words.extend(word.map(|word| (word, line[first..].to_vec())));
                }
                line.push(b'}');
            }
            line.push(b'\n');
            out.write_all(&line)?;
        }
        start += section.program.code.len();
    }
    Ok(())
}

impl Serialize for Ops<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (reader, mut ops) = (self.reader, serializer.serialize_seq(None)?);
        for op in reader.ops() {
            let (effects, mut printer) = (reader.effects(&op), self.printers[0].borrow_mut());
            let text = reader.print_or_raw(&op, &mut printer);
            ops.serialize_element(&OpObject {
                mnemonic: &reader.mnemonic_or_word(&op, text),
                text,
                slot: self.is_bundle.then(|| reader.description().model().path(op.line, op.index)),
                fields: Fields(reader, &op),
                operands: Operands(&effects, &self.printers[1]),
                flow: effects.flow().name(),
                reads: distinct(effects.reads()),
                writes: distinct(effects.writes()),
            })?;
        }
        ops.end()
    }
}

impl Serialize for Fields<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (mut fields, mut mistake) = (serializer.serialize_map(None)?, None);
        self.0.each_value(self.1, |path, _, value, is_signed| {
            let written = match u64::try_from(value) {
                Ok(small) => fields.serialize_entry(path, &small),
                Err(_) if is_signed => fields.serialize_entry(path, &value),
                Err(_) => fields.serialize_entry(path, &(value as u128)),
            };
            mistake = mistake.take().or(written.err());
        });
        mistake.map_or_else(|| fields.end(), Err)
    }
}

impl Serialize for Operands<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (mut operands, mut mistake) = (serializer.serialize_seq(None)?, None);
        self.0.each_operand(&mut self.1.borrow_mut(), |name, role, text| {
            mistake =
                mistake.take().or(operands.serialize_element(&OperandObject { name, role: role.name(), text }).err());
        });
        mistake.map_or_else(|| operands.end(), Err)
    }
}

/// The names of `registers`, each where it first comes.
fn distinct<'a>(registers: impl Iterator<Item = Register<'a>>) -> Vec<&'a str> {
    let mut seen = rustc_hash::FxHashSet::default();
    registers.filter(|&register| seen.insert(register.index())).map(Register::name).collect()
}
