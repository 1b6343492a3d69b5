//! Decoded code as JSON: one object a line, for each word, bundle or run of undecoded bytes.

use std::collections::HashSet;
use std::io::{self, Write};

use isa_containers::listing::Section;
use isa_dsl::Description;
use isa_dsl::walk::{Fault, Field, Instruction, Register};
use serde::{Serialize, Serializer};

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
    ops: Vec<OpObject<'a>>,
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
    slot: Option<&'a str>,
    #[serde(serialize_with = "named_values")]
    fields: &'a [Field],
    operands: Vec<OperandObject<'a>>,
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

/// Writes the records of `sections`. Offsets run on from one section to the next, so that they tile the code.
pub fn write(description: &Description, sections: &[Section], out: &mut dyn Write) -> io::Result<()> {
    let (mut line, mut start) = (Vec::new(), 0);
    for section in sections {
        for record in description.records(&section.program) {
            let address = section.program.address.wrapping_add(record.offset as u64);
            let object = RecordObject {
                offset: start + record.offset,
                size: record.size,
                address: (section.name.is_some() || section.program.address != 0).then_some(address),
                member: section.member.as_ref().map(|(_, name)| name.as_str()),
                section: section.name.as_deref(),
                symbol: section.symbols.get(&address).map(String::as_str),
                kind: record.bundle,
                opening: record.opening.as_deref(),
                ops: record.instructions.iter().map(op_object).collect(),
                cause: record.fault.as_ref().map(Fault::name),
                reason: record.fault.as_ref().map(Fault::to_string),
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

fn op_object<'a>(op: &'a Instruction) -> OpObject<'a> {
    let operands =
        op.operands.iter().map(|each| OperandObject { name: each.name, role: each.role.name(), text: &each.text });
    OpObject {
        mnemonic: &op.mnemonic,
        text: &op.text,
        slot: op.slot.as_deref(),
        fields: &op.fields,
        operands: operands.collect(),
        flow: op.flow.name(),
        reads: distinct(op.reads()),
        writes: distinct(op.writes()),
    }
}

/// The names of `registers`, each where it first comes.
fn distinct<'a>(registers: impl Iterator<Item = Register<'a>>) -> Vec<&'a str> {
    let mut seen = HashSet::new();
    registers.filter(|&register| seen.insert(register.index())).map(Register::name).collect()
}

fn named_values<S: Serializer>(fields: &[Field], serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    #[serde(untagged)]
    enum Number {
        Signed(i128),
        Unsigned(u128),
    }
    let number = |field: &Field| {
        if field.is_signed { Number::Signed(field.value) } else { Number::Unsigned(field.value as u128) }
    };
    serializer.collect_map(fields.iter().map(|field| (&field.path, number(field))))
}
