//! Makes an example for each instruction that no `test` line shows.
//!
//! The row's opcode is written into a word or bundle from the tests, or else into an empty one. That is decoded,
//! and its text is assembled, so that the example has the bits which the encoder gives that text.

use std::fmt::Write;

use rustc_hash::{FxHashMap, FxHashSet};

use super::examples::{Example, rows_of};
use super::reference::Reference;
use crate::bits::{Bits, Cube, ones};
use crate::interpret::{Op, Reader, State, image, org_line};
use crate::model::{Format, FormatId, Line, Model, Role, TestClaim, UnitId};
use crate::term::{Printer, SELF_ARG, Term};
use crate::{Description, Diagnostics, Program};

/// The most instructions of one table that are kept as hosts, and the most that are tried for one row.
const MOST_HOSTS: usize = 512;
const TRIED_HOSTS: usize = 12;
/// The sets of operands that are tried in each host.
const FILLS: u32 = 24;
/// The most texts that are assembled for one row.
const ROUNDS: usize = 12;
/// The directive that parts the texts which are assembled together.
const OPENER: &str = "section";

type Row = (FormatId, usize);

/// An instruction in a word or bundle of its own, whose opcode can be replaced.
struct Host<'a> {
    program: Program,
    unit: UnitId,
    layout: usize,
    op: Op<'a>,
    /// Where the table's word lies in the instruction.
    position: Bits,
    /// The row that it is, if it comes from a test.
    row: Option<usize>,
}

/// The lines that may make an example, and the example as it was decoded.
struct Draft {
    source: String,
    example: Example,
    /// Whether it has a value without a name.
    is_odd: bool,
}

/// Examples for those rows that `reference` has none for.
pub fn examples(reference: &Reference) -> Vec<(Row, Example)> {
    let (description, model) = (reference.description, reference.model);
    let rows = reference.instruction_tables().flat_map(|(id, table)| table.named_rows().map(move |(row, _)| (id, row)));
    let mut wanted: Vec<Row> = rows.filter(|row| !reference.examples.rows.contains_key(row)).collect();
    let hosts = if wanted.is_empty() { FxHashMap::default() } else { hosts(description) };
    wanted.retain(|(table, _)| hosts.contains_key(table));
    let (mut made, mut decoded) = (Vec::new(), FxHashMap::default());
    for round in 0..ROUNDS {
        let mut tried = Vec::new();
        for &row in &wanted {
            let near = nearest(&model[row.0], row.1, &hosts[&row.0]);
            if let Some(draft) = near.get(round).and_then(|host| draft(description, host, row)) {
                decoded.entry(row).or_insert_with(|| draft.example.clone());
                tried.push((row, draft));
            }
        }
        let done: FxHashMap<Row, Example> = assembled(description, tried).into_iter().collect();
        wanted.retain(|row| !done.contains_key(row));
        made.extend(done);
    }
    // What the assembler takes only with a warning is shown as it decodes.
    made.extend(wanted.into_iter().filter_map(|row| Some((row, decoded.remove(&row)?))));
    made
}

/// Where the word of `table` lies in a word of `format`, if it is the opcode of that.
fn position(model: &Model, format: FormatId, table: FormatId) -> Option<Bits> {
    if format == table {
        return Some(Bits::run(0, model[table].width));
    }
    let word = super::examples::opcode_words(model, &model[format]).find(|word| word.format == table)?;
    match &model.terms[word.bits()] {
        Term::Arg(SELF_ARG, _) => Some(Bits::run(0, model[format].width)),
        Term::Gather(word, bits) if matches!(model.terms[*word], Term::Arg(SELF_ARG, _)) => Some(bits.clone()),
        _ => None,
    }
}

/// By table: the instructions of the tests, then one in each slot of each layout, with no other bits set.
fn hosts(description: &Description) -> FxHashMap<FormatId, Vec<Host<'_>>> {
    let (model, mut hosts) = (description.model(), FxHashMap::<FormatId, Vec<Host>>::default());
    let mut add = |program: &Program, unit, layout, op, table: FormatId, row| {
        let (op, hosts): (Op, _) = (op, hosts.entry(table).or_default());
        if let Some(position) = position(model, op.line.word.format, table).filter(|_| hosts.len() < MOST_HOSTS) {
            hosts.push(Host { program: program.clone(), unit, layout, op, position, row });
        }
    };
    for test in &model.tests {
        let TestClaim::Code { bytes, .. } = &test.claim else { continue };
        let mut reader = Reader::bare(description, bytes, test.address);
        test.pools.iter().for_each(|(pool, entries)| reader.set_pool(*pool, entries));
        let pools = test.pools.iter().map(|(pool, entries)| (model[*pool].about.name.clone(), entries.clone()));
        while let Some(record) = reader.next() {
            let State::Decoded(unit, layout) = record.state else { continue };
            let code = bytes[record.offset..][..record.size].to_vec();
            let program = Program {
                code,
                address: reader.scene(0).here,
                pools: pools.clone().collect(),
                marks: Default::default(),
            };
            for op in reader.ops() {
                // The reader's own `op` borrows the test's bytes.
                let Some(line) = model[unit].lines.iter().find(|line| std::ptr::eq(*line, op.line)) else { continue };
                for (table, row) in rows_of(model, &reader, &op) {
                    add(&program, unit, layout, Op { line, index: op.index, bits: op.bits }, table, Some(row));
                }
            }
        }
    }
    for &unit in &model.code {
        for line in model[unit].lines.iter().filter(|line| line.role == Role::Op) {
            let slot = model[unit].stores.iter().position(|&store| store == line.store);
            let carrying =
                model[unit].layouts.iter().enumerate().filter(|(_, each)| slot.is_some_and(|slot| each.lens[slot] > 0));
            let Some((index, layout)) = carrying.min_by_key(|(_, layout)| layout.size) else { continue };
            let code = layout.fixed.iter().flat_map(|cube| cube.value.to_le_bytes()).chain(std::iter::repeat(0));
            let (program, format) =
                (Program::new(code.take(layout.size).collect::<Vec<_>>()), &model[line.word.format]);
            let inner = super::examples::opcode_words(model, format).map(|word| word.format);
            for table in inner.chain(format.row.map(|_| line.word.format)) {
                add(&program, unit, index, Op { line, index: 0, bits: format.fixed.value }, table, None);
            }
        }
    }
    hosts
}

/// The hosts to try for a row. Those of its format and close to it in the table are the likeliest to have operands
/// that suit it. One of each slot comes early, since not every slot may take every opcode.
fn nearest<'h, 'a>(table: &Format, row: usize, hosts: &'h [Host<'a>]) -> Vec<&'h Host<'a>> {
    let format = |row: usize| table.variants[row].word.as_ref().map(|word| word.format);
    let mut hosts: Vec<&Host> = hosts.iter().collect();
    hosts.sort_by_key(|host| {
        host.row.map_or((2, 0), |other| (u8::from(format(other) != format(row)), other.abs_diff(row)))
    });
    let mut seen: FxHashSet<(*const Line, bool)> = FxHashSet::default();
    let (mut first, again): (Vec<&Host>, Vec<&Host>) =
        hosts.into_iter().partition(|host| seen.insert((host.op.line, host.row.is_some())));
    let tested = first.partition_point(|host| host.row.is_some());
    first.splice(tested..tested, again.into_iter().take(TRIED_HOSTS.saturating_sub(first.len())));
    first
}

/// `host` with `bits` for its instruction.
fn patched(model: &Model, host: &Host, bits: u128) -> Program {
    let (mut program, line) = (host.program.clone(), host.op.line);
    if model[line.word.format].sizing.is_some() {
        // At its full width a word has room for any row, and decoding takes what it needs.
        return Program { code: image::word_bytes(bits, line.bits.width() as usize / 8, model.big_endian), ..program };
    }
    let (mask, value) = (line.bits.mask(), line.bits.scatter(bits));
    let moves = model[host.unit].layouts[host.layout].moves.iter();
    for each in moves.filter(|each| (each.store, each.entry) == (line.store, host.op.index)) {
        let old = image::read(&program.code, each.at, each.width);
        let mut flips = vec![0; program.code.len()];
        image::write(&mut flips, each.at, each.width, (old ^ value >> each.low) & mask >> each.low & ones(each.width));
        program.code.iter_mut().zip(flips).for_each(|(byte, flip)| *byte ^= flip);
    }
    program
}

/// `row` in `host`: with its operands, with zeros, or with others, whichever first has a text and no unnamed value.
fn draft(description: &Description, host: &Host, row: Row) -> Option<Draft> {
    let (model, mut odd) = (description.model(), None);
    let cubes = &model[row.0].variants[row.1].cubes;
    let fixed = model[host.op.line.word.format].fixed;
    for (fill, cube) in (0..FILLS).zip(cubes.iter().cycle()) {
        let operands = match fill {
            0 => host.op.bits,
            1 => 0,
            // Any bits will do that are the same on every run.
            _ => 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835_u128.wrapping_mul(fill.into()).rotate_right(7 * fill),
        };
        let Cube { mask, value } = cube.scatter(&host.position).meet(fixed)?;
        let found = decoded(
            description,
            &patched(model, host, (operands & !mask | value) & ones(host.op.line.bits.width())),
            row,
        );
        match found {
            Some(draft) if !draft.is_odd => return Some(draft),
            found => odd = odd.or(found),
        }
    }
    odd
}

/// The first record of `program`, if it has a text and is or has `row`.
fn decoded(description: &Description, program: &Program, row: Row) -> Option<Draft> {
    let (model, mut reader, mut printer) = (description.model(), Reader::new(description, program), Printer::default());
    matches!(reader.next()?.state, State::Decoded(..)).then_some(())?;
    let op = reader.ops().find(|op| rows_of(model, &reader, op).contains(&row))?;
    let mut source = format!(".{OPENER} example\n{}\n", org_line(model, program.address));
    for (pool, entries) in program.pools.iter().filter(|(_, entries)| !entries.is_empty()) {
        let entries: Vec<String> = entries.iter().map(|entry| format!("{entry:#x}")).collect();
        let _ = writeln!(source, ".{pool} {}", entries.join(", "));
    }
    source.extend(reader.print_opening(&mut printer).map(|line| format!("{line}\n")));
    for each in reader.ops() {
        let _ = writeln!(source, "{}", reader.print(&each, &mut printer)?);
    }
    let is_odd = reader.fields(&op).iter().any(|each| {
        let is_enum =
            each.field.value().and_then(|value| value.word()).is_some_and(|word| model[word.format].row.is_some());
        is_enum && each.value.is_some() && each.variant.is_none()
    });
    Some(Draft { source, example: Example::of(model, &reader, &op, &mut printer)?, is_odd })
}

/// The examples of those `drafts` that assemble with no warning, and come back as their row.
fn assembled(description: &Description, mut drafts: Vec<(Row, Draft)>) -> Vec<(Row, Example)> {
    while !drafts.is_empty() {
        let source: String = drafts.iter().map(|(_, draft)| &*draft.source).collect();
        let ends = drafts.iter().scan(0, |end, (_, draft)| {
            *end += draft.source.len();
            Some(*end)
        });
        let ends: Vec<usize> = ends.collect();
        let blamed = |messages: &Diagnostics| -> FxHashSet<usize> {
            let places = messages.list().iter().filter_map(|message| message.labels.first());
            places.map(|(span, _)| ends.partition_point(|&end| end <= span.start as usize)).collect()
        };
        match description.assemble_sections("", &source, &[], OPENER) {
            Ok(assemblies) => {
                let warned = blamed(&assemblies[0].warnings);
                let sections = assemblies.iter().filter(|assembly| !assembly.program.code.is_empty());
                let clean = drafts.iter().zip(sections).enumerate().filter(|(at, _)| !warned.contains(at));
                let read = |(_, ((row, _), assembly)): (usize, (&(Row, Draft), &crate::Assembly))| {
                    Some((*row, decoded(description, &assembly.program, *row)?.example))
                };
                return clean.filter_map(read).collect();
            }
            Err(mistakes) => {
                let (failed, before) = (blamed(&mistakes), drafts.len());
                drafts = drafts
                    .into_iter()
                    .zip(0..)
                    .filter(|(_, at)| !failed.contains(at))
                    .map(|(draft, _)| draft)
                    .collect();
                if drafts.len() == before {
                    break;
                }
            }
        }
    }
    Vec::new()
}
