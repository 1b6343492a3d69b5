//! Decoded code as JSON: one object a line, for each word, bundle or run of undecoded bytes.

use std::collections::HashSet;
use std::io::{self, Write};

use isa_containers::listing::Section;
use isa_dsl::Description;
use isa_dsl::interpret::{Fault, FieldValue, Op, Operand, Reader, Record, Register, State};
use isa_dsl::model::{Content, Model};
use isa_dsl::term::Printer;
use serde::{Serialize, Serializer};

#[derive(Default, Serialize)]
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
    opening: Option<String>,
    ops: Vec<OpObject<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

#[derive(Serialize)]
struct OpObject<'a> {
    mnemonic: String,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    slot: Option<String>,
    #[serde(serialize_with = "named_values")]
    fields: Vec<FieldValue<'a>>,
    operands: Vec<OperandObject<'a>>,
    flow: &'static str,
    reads: Vec<&'a str>,
    writes: Vec<&'a str>,
}

#[derive(Serialize)]
struct OperandObject<'a> {
    name: &'a str,
    role: &'static str,
    text: String,
}

/// Writes the records of `sections`. Offsets run on from one section to the next, so that they tile the code.
pub fn write(description: &Description, sections: &[Section], out: &mut dyn Write) -> io::Result<()> {
    let (mut printer, mut line, mut start) = (Printer::default(), Vec::new(), 0);
    for section in sections {
        let mut reader = Reader::new(description, &section.program);
        while let Some(record) = reader.next() {
            let address = section.program.address.wrapping_add(record.offset as u64);
            let object = RecordObject {
                offset: start + record.offset,
                size: record.size,
                address: (section.name.is_some() || section.program.address != 0).then_some(address),
                member: section.member.as_ref().map(|(_, name)| name.as_str()),
                section: section.name.as_deref(),
                symbol: section.symbols.get(&address).map(String::as_str),
                ..contents(description.model(), &reader, &record, &mut printer)
            };
            line.clear();
            serde_json::to_writer(&mut line, &object)?;
            line.push(b'\n');
            out.write_all(&line)?;
        }
        start += section.program.code.len();
    }
    Ok(())
}

/// The keys that say what `record` is, rather than where.
fn contents<'a>(model: &'a Model, reader: &Reader<'a>, record: &Record, printer: &mut Printer) -> RecordObject<'a> {
    match &record.state {
        State::Decoded(unit, _) => {
            let unit = &model[*unit];
            let slot = |op: &Op| unit.is_bundle.then(|| model.path(op.line, op.index));
            RecordObject {
                kind: unit.is_bundle.then(|| model[unit.format].about.name.as_str()),
                opening: reader.print_opening(printer).map(str::to_owned),
                ops: reader.ops().map(|op| op_object(reader, &op, slot(&op), printer)).collect(),
                ..RecordObject::default()
            }
        }
        State::Undecoded(fault) => {
            let cause = match fault {
                Fault::Unknown => "unknown",
                Fault::Padding => "padding",
                Fault::Data => "data",
                Fault::CutOff => "cut-off",
                Fault::Invalid(_) => "invalid",
            };
            RecordObject { cause: Some(cause), reason: Some(fault.to_string()), ..RecordObject::default() }
        }
    }
}

fn op_object<'a>(reader: &Reader<'a>, op: &Op, slot: Option<String>, printer: &mut Printer) -> OpObject<'a> {
    let text = reader.print(op, printer).map_or_else(|| op.raw_text(), str::to_owned);
    let mnemonic = reader.mnemonic_or_word(op, &text);
    let effects = reader.effects(op);
    let operand = |Operand { name, role, text, .. }| OperandObject { name, role: role.name(), text };
    OpObject {
        mnemonic,
        text,
        slot,
        fields: reader.fields(op),
        operands: effects.operands().map(operand).collect(),
        flow: effects.flow().name(),
        reads: distinct(effects.reads()),
        writes: distinct(effects.writes()),
    }
}

/// The names of `registers`, each where it first comes.
fn distinct<'a>(registers: impl Iterator<Item = Register<'a>>) -> Vec<&'a str> {
    let mut seen = HashSet::new();
    registers.filter(|&register| seen.insert(register.index())).map(Register::name).collect()
}

fn named_values<S: Serializer>(fields: &[FieldValue], serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    #[serde(untagged)]
    enum Number {
        Signed(i128),
        Unsigned(u128),
    }
    serializer.collect_map(fields.iter().filter_map(|each| {
        let Content::Value { signed, offset, .. } = each.field.content else { return None };
        let value = each.value?;
        // Only this tells a negative value from 128 bits of which the highest is set.
        let number = if signed || offset < 0 { Number::Signed(value) } else { Number::Unsigned(value as u128) };
        Some((&each.path, number))
    }))
}
