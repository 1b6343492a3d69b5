//! What the harness must print for a walk over a program, by the interpreter.

use std::collections::HashMap;
use std::fmt::Write;

use isa_dsl::interpret::{Op, Reader, State, image};
use isa_dsl::model::{Layout, UnitId};
use isa_dsl::term::Printer;
use isa_dsl::{Description, Program};

use crate::calls::{Header, c_name, shown};

/// An expected line that ends so says nothing of the rest.
pub const ANYTHING: &str = "...";

/// The functions `set_pool` and `rebuild`.
pub fn glue(description: &Description, header: &Header) -> String {
    let (model, mut code) = (description.model(), String::new());
    code += "static void set_pool(uint64_t pool, size_t count) {\n(void)pool; (void)count;\n";
    for (index, (id, pool)) in model.pools().enumerate() {
        let (name, width) = (c_name(&pool.about.name), model.terms[id].width.next_power_of_two().max(8));
        let ty = if width > 64 { "struct isa_u128".to_owned() } else { format!("uint{width}_t") };
        let entry =
            if width > 64 { "isa_u128_of(args[i].lo, args[i].hi)".to_owned() } else { format!("({ty})args[i].lo") };
        writeln!(code, "if (pool == {index}) {{ static {ty} entries[256]; context.{name} = entries;").unwrap();
        writeln!(code, "context.{name}_count = count; for (size_t i = 0; i < count; i++) entries[i] = {entry}; }}")
            .unwrap();
    }
    code += "}\n";
    if model.code.is_empty() {
        return code;
    }
    code +=
        "#define HAS_CODE\nstatic void rebuild(const struct isa_record *record, const uint8_t *code) {\n(void)code;\n";
    for unit in model.code.iter().map(|&unit| &model[unit]) {
        let name = c_name(&model[unit.format].about.name);
        let member = format!("record->as.{}", header.member(&name));
        let body = if unit.is_bundle {
            let outer = if header.parameters(&format!("{name}_pack")).unwrap().len() > 4 { ", &context" } else { "" };
            format!("REBUILD(isa_{name}, isa_{name}_pack(&{member}, bytes, 512, &size{outer}), {member}, code);")
        } else {
            format!(
                "uint8_t bytes[16]; isa_{name}_to_bytes(bytes, {member}.word); show_bytes(\"bytes\", NULL, bytes, record->size);"
            )
        };
        writeln!(code, "if (record->kind == ISA_RECORD_{}) {{ {body} }}", name.to_uppercase()).unwrap();
    }
    code + "}\n"
}

/// The commands that give `program`.
pub fn load(description: &Description, program: &Program) -> String {
    let mut input = format!("code {:x} {:x}", program.address, program.code.len());
    program.code.iter().for_each(|byte| write!(input, " {byte:x}").unwrap());
    for (index, (_, pool)) in description.model().pools().enumerate() {
        let entries = program.pools.get(&pool.about.name).map_or(&[][..], Vec::as_slice);
        write!(input, "\npool {index:x} {:x}", entries.len()).unwrap();
        entries.iter().for_each(|&entry| input += &shown(entry as i128).replace(':', " "));
    }
    input + "\n"
}

/// Follows the harness from one program to the next.
pub struct Oracle<'a> {
    description: &'a Description,
    /// The entries of each slot of the last bundle of each kind.
    last: HashMap<UnitId, Vec<Vec<u128>>>,
    pub decoded: usize,
}

impl<'a> Oracle<'a> {
    pub fn new(description: &'a Description) -> Self {
        Self { description, last: HashMap::new(), decoded: 0 }
    }

    pub fn walk(&mut self, program: &Program) -> Vec<String> {
        let (model, mut reader) = (self.description.model(), Reader::new(self.description, program));
        let (mut lines, mut printer) = (Vec::new(), Printer::default());
        while let Some(record) = reader.next() {
            let (head, code) =
                (format!("record {} {}", record.offset, record.size), &program.code[record.offset..][..record.size]);
            let (id, layout) = match record.state {
                State::Decoded(id, layout) => (id, layout),
                State::Undecoded(fault) => {
                    lines.push(format!("{head} {fault}"));
                    continue;
                }
            };
            self.decoded += 1;
            let text = match reader.ops().next().filter(|_| !model[id].is_bundle) {
                Some(op) => text(&reader, &op),
                None => reader.print_opening(&mut printer).unwrap_or(".raw 0x0").to_owned(),
            };
            lines.push(format!("{head} {text}"));
            reader.ops().for_each(|op| op_lines(&reader, &op, &mut lines));
            if model[id].is_bundle {
                let entries: Vec<Vec<u128>> =
                    model[id].stores.iter().map(|&store| reader.entries(store).to_vec()).collect();
                lines.push(format!("packed {}", self.packed(id, &entries)));
                let last = self.last.insert(id, entries.clone()).unwrap_or(entries);
                lines.push(format!("repacked {}", self.written(id, layout, &last, code.to_vec())));
            } else {
                lines.push(format!("bytes {}", hex(code)));
            }
        }
        lines
    }

    fn packed(&self, id: UnitId, entries: &[Vec<u128>]) -> String {
        let (model, unit) = (self.description.model(), &self.description.model()[id]);
        let fits = |layout: &Layout| {
            let mut slots = unit.stores.iter().zip(entries).zip(&layout.lens);
            slots.all(|((&store, given), &len)| {
                given.len() == len as usize || !model[store].has_ops && given.len() < len as usize
            })
        };
        let index = unit.layouts.iter().position(fits).unwrap();
        let layout = &unit.layouts[index];
        if !has_lens(layout, entries) {
            // Defaults fill the rest.
            return ANYTHING.to_owned();
        }
        let fixed = layout.fixed.iter().flat_map(|cube| cube.value.to_le_bytes()).chain(std::iter::repeat(0));
        self.written(id, index, entries, fixed.take(layout.size).collect())
    }

    /// `bytes` with `entries` in the places that a layout has for them.
    fn written(&self, id: UnitId, index: usize, entries: &[Vec<u128>], mut bytes: Vec<u8>) -> String {
        let unit = &self.description.model()[id];
        if !has_lens(&unit.layouts[index], entries) {
            return "refused".to_owned();
        }
        for each in &unit.layouts[index].moves {
            let entry =
                entries[unit.stores.iter().position(|&store| store == each.store).unwrap()][each.entry as usize];
            for bit in 0..each.width {
                let (byte, shift) = (&mut bytes[(each.at + bit) as usize / 8], (each.at + bit) % 8);
                *byte = *byte & !(1 << shift) | ((entry >> (each.low + bit) & 1) as u8) << shift;
            }
        }
        let found =
            self.description.plans().layouts[id.index()].find(|chunk| image::chunk(&bytes, 16 * chunk), |_| true);
        if found == Some(index as u32) { hex(&bytes) } else { "refused".to_owned() }
    }
}

fn has_lens(layout: &Layout, entries: &[Vec<u128>]) -> bool {
    layout.lens.iter().map(|&len| len as usize).eq(entries.iter().map(Vec::len))
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

fn text(reader: &Reader, op: &Op) -> String {
    reader.print(op, &mut Printer::default()).map_or_else(|| op.raw_text(), str::to_owned)
}

fn op_lines(reader: &Reader, op: &Op, lines: &mut Vec<String>) {
    let (mnemonic, effects) = (reader.mnemonic(op).unwrap_or_default(), reader.effects(op));
    lines.push(format!("op {}[{}] {}: {}", op.line.name, op.index, mnemonic.trim_end(), text(reader, op)));
    lines.push(format!("flow {}", effects.flow() as u8));
    for operand in effects.operands() {
        let text = if operand.is_implicit { "implicit" } else { &operand.text };
        let mut line = format!(
            "operand {} {} {text}{}",
            operand.name,
            operand.role as u8,
            operand.value.map(shown).unwrap_or_default()
        );
        for (label, registers) in [("reads", &operand.reads), ("writes", &operand.writes)] {
            registers.iter().for_each(|(register, lanes)| write!(line, " {label} {register}/{lanes:x}").unwrap());
        }
        lines.push(line);
    }
}
