//! The section of one instruction, and the list of those of an enum.

use rustc_hash::FxHashMap;

use super::inline::{self, code};
use super::parts::{self, Part};
use super::reference::{Reference, line_of, named_rows};
use super::svg::Tone;
use super::writer::Writer;
use super::{prose, syntax, table};
use crate::bits::{Bits, Cube, Run};
use crate::model::{Format, FormatId, Kind, Typed, Variant};
use crate::term::{Mode, SELF_ARG, Term};

pub fn write(out: &mut Writer, reference: &Reference, id: FormatId, row: usize) {
    let (model, format) = (reference.model, &reference.model[id]);
    let variant = &format.variants[row];
    out.heading(3, &variant.about.name, reference.row_target(id, variant));
    out.doc(&variant.about.doc);
    let mut facts = vec![format!("Opcode: {}", opcode(reference, format, row, None))];
    let mut lines = Vec::new();
    if let Some(word) = &variant.word {
        let known = Cube::common(&variant.cubes);
        lines.extend(variant.text.into_iter().flat_map(|text| syntax::lines(&model.terms, text, &[known])));
        facts.extend(format_link(out, reference, variant).map(|link| format!("Format: {link}")));
        out.fence(&lines);
        facts.extend(write_encoding(out, reference, word.format, variant));
    } else {
        let hosts = reference.hosts.get(&id).map_or(&[][..], Vec::as_slice);
        for line in hosts.iter().flat_map(|&host| hosted_syntax(reference, &model[host], variant)) {
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
        out.fence(&lines);
        facts.push(format!("Format: {}", inline::join(hosts.iter().map(|&host| reference.link(out, host)), ", ")));
    }
    facts.extend(attributes(out, reference, format, row));
    let mut items = vec![facts.join(" · ")];
    for &other in reference.spellings[&(id, variant.about.name.as_str())].iter().filter(|&&other| other != row) {
        items.push(also(out, reference, format, other));
    }
    if let Some(example) = reference.examples.rows.get(&(id, row)) {
        items.push(format!("Example: {} is {}", code(&example.text), example.word));
    }
    out.list(items);
}

/// Adds the table of all instructions of an enum.
pub fn write_summary(out: &mut Writer, reference: &Reference, id: FormatId) {
    let format = &reference.model[id];
    let mut counts: FxHashMap<String, usize> = FxHashMap::default();
    for lines in &format.tables {
        let Some(first) = lines.tested.first() else { continue };
        *counts.entry(table::heading(reference, first)).or_default() += lines.rows.len();
    }
    let usual = counts.into_iter().find(|(_, count)| 2 * count > format.variants.len()).map(|(heading, _)| heading);
    let rows = named_rows(format).map(|(row, variant)| {
        let is_own =
            variant.word.as_ref().is_some_and(|word| matches!(reference.model[word.format].kind, Kind::Row(_)));
        vec![
            opcode(reference, format, row, usual.as_deref()),
            out.link(&inline::text(&variant.about.name), &reference.row_target(id, variant)),
            format_link(out, reference, variant).filter(|_| !is_own).unwrap_or_default(),
            prose::summary(&variant.about.doc),
        ]
    });
    let rows: Vec<_> = rows.collect();
    out.title(3, "Opcode list");
    for lines in format.tables.iter().filter(|lines| lines.about.doc != format.about.doc) {
        out.doc(&lines.about.doc);
    }
    let heading = usual.map_or("Opcode".to_owned(), table::capitalised);
    out.table(&[heading.as_str(), "Name", "Format", "Summary"], &rows);
    for (row, variant) in format.variants.iter().enumerate().filter(|(_, variant)| variant.about.name.is_empty()) {
        let text = variant.text.map(|text| syntax::lines(&reference.model.terms, text, &[])).unwrap_or_default();
        let text = text.first().map_or(String::new(), |text| format!(" It reads as {}.", code(text)));
        let doc = out.cell(&variant.about.doc);
        let when = opcode(reference, format, row, None);
        out.block(format!("An opcode without a name: {when}.{text} {doc}").trim_end());
    }
}

/// What a row tests. The column `implied` goes without its heading.
fn opcode(reference: &Reference, format: &Format, row: usize, implied: Option<&str>) -> String {
    let Some((lines, line)) = line_of(format, row) else { return String::new() };
    let tests = table::headings(reference, lines).into_iter().zip(&line.tested).map(|(heading, &span)| match reference
        .written(span)
        .as_str()
    {
        "" | "_" => String::new(),
        cell if heading == "value" || implied == Some(&heading) => code(cell),
        cell if heading == "if" => format!("if {}", code(cell)),
        cell => format!("{heading} = {}", code(cell)),
    });
    match (inline::join(tests, ", "), line.mode) {
        (tests, Mode::Else) if tests.is_empty() => "any other".to_owned(),
        (tests, Mode::Else) => format!("{tests}, unless an earlier row matches"),
        (tests, _) if tests.is_empty() => "any".to_owned(),
        (tests, _) => tests,
    }
}

/// Where the fields of an opcode are described.
fn format_link(out: &Writer, reference: &Reference, variant: &Variant) -> Option<String> {
    let id = variant.word.as_ref()?.format;
    let Kind::Row(table) = reference.model[id].kind else { return Some(reference.link(out, id)) };
    Some(reference.link(out, reference.model[table].base?))
}

fn attributes(out: &Writer, reference: &Reference, format: &Format, row: usize) -> Vec<String> {
    let Some((lines, line)) = line_of(format, row) else { return Vec::new() };
    let cells = lines.given.iter().zip(&line.given).map(|(name, &span)| (name, reference.written(span)));
    let shown = cells.filter(|(name, cell)| !table::is_built_in(format, name) && !cell.is_empty());
    shown
        .map(|(name, cell)| format!("{}: {}", table::given_heading(out, reference, format, name), code(&cell)))
        .collect()
}

/// An `also` row, as an item of a list.
fn also(out: &mut Writer, reference: &Reference, format: &Format, row: usize) -> String {
    let variant = &format.variants[row];
    let known = [Cube::common(&variant.cubes)];
    let lines = variant.text.map(|text| syntax::lines(&reference.model.terms, text, &known)).unwrap_or_default();
    let text = match variant.word.as_ref().map(|word| word.format) {
        Some(id) if !matches!(reference.model[id].kind, Kind::Row(_)) => format!("format {}", reference.link(out, id)),
        _ => lines.first().map_or("it".to_owned(), |line| code(line)),
    };
    let opcode = opcode(reference, format, row, None);
    inline::join([format!("The assembler also takes {text}, with {opcode}."), out.cell(&variant.about.doc)], " ")
}

/// The syntax of `host` where its mnemonic is `variant`.
fn hosted_syntax(reference: &Reference, host: &Format, variant: &Variant) -> Vec<String> {
    let terms = &reference.model.terms;
    let value = Cube::common(&variant.cubes);
    let known = match host.mnemonic.as_ref().and_then(Typed::term).map(|term| &terms[term]) {
        Some(Term::Gather(word, bits)) if matches!(terms[*word], Term::Arg(SELF_ARG, _)) => value.scatter(bits),
        Some(Term::Arg(SELF_ARG, _)) => value,
        _ => Cube::ANY,
    };
    host.text.map(|text| syntax::lines(terms, text, &[known])).unwrap_or_default()
}

/// Adds the word as a table of one row. Gives the fields that lie on others, and so have no cell.
fn write_encoding(out: &mut Writer, reference: &Reference, id: FormatId, variant: &Variant) -> Option<String> {
    let format = &reference.model[id];
    let mut parts = parts::of_format(format, variant.tested);
    parts.sort_by_key(|part| (part.condition().is_some(), part.is_shared()));
    // Each bit belongs to the first part that always has it, or else to all that sometimes do.
    let owners = |bit: u32| -> Vec<usize> {
        let mut all: Vec<usize> = (0..parts.len()).filter(|&index| parts[index].bits.mask() >> bit & 1 == 1).collect();
        if all.first().is_some_and(|&first| parts[first].condition().is_none()) {
            all.truncate(1);
        }
        all
    };
    let place = |part: usize, bit: u32| parts[part].bits.gather(1 << bit).trailing_zeros();
    let bits: Vec<(u32, Vec<usize>)> = (0..format.width).rev().map(|bit| (bit, owners(bit))).collect();
    let runs = bits
        .chunk_by(|(high, a), (low, b)| a == b && a.iter().all(|&part| place(part, *high) == place(part, *low) + 1));
    let (mut headings, mut cells) = (Vec::new(), Vec::new());
    for bits in runs {
        let run = Run { low: bits[bits.len() - 1].0, width: bits.len() as u32 };
        headings.push(reference.position(&Bits::run(run.low, run.width), format.width));
        let labels = bits[0].1.iter().map(|&part| cell(out, reference, &parts[part], run, variant));
        cells.push(inline::join(labels, " or "));
    }
    out.centred(&headings, &[cells]);
    let is_hidden = |index: usize| {
        bits.iter().any(|(bit, owners)| parts[index].bits.mask() >> bit & 1 == 1 && !owners.contains(&index))
    };
    let hidden =
        parts.iter().enumerate().filter(|(index, part)| matches!(part.tone, Tone::Value(_)) && is_hidden(*index));
    let hidden = hidden.map(|(_, part)| {
        format!("{} in {}", name(out, reference, part, &part.label), reference.position(&part.bits, format.width))
    });
    Some(inline::join(hidden, ", ")).filter(|hidden| !hidden.is_empty()).map(|hidden| format!("Shared bits: {hidden}"))
}

fn cell(out: &Writer, reference: &Reference, part: &Part, run: Run, variant: &Variant) -> String {
    let (known, label) = (Cube::common(&variant.cubes), part.label_of(run));
    let digit =
        |bit: u32| if known.mask >> bit & 1 == 0 { 'x' } else { char::from(b'0' + (known.value >> bit & 1) as u8) };
    let digits = code(&(run.low..=run.high()).rev().map(digit).collect::<String>());
    match part.tone {
        Tone::Fixed if part.is_constant() => code(&label),
        Tone::Fixed => digits,
        Tone::Unknown => "?".to_owned(),
        Tone::Unused => "–".to_owned(),
        Tone::Value(_) if known.mask & run.mask() != 0 => format!("{} {digits}", name(out, reference, part, &label)),
        Tone::Value(_) => name(out, reference, part, &label),
    }
}

/// `label`, as a link to the type of `part` if it has one.
fn name(out: &Writer, reference: &Reference, part: &Part, label: &str) -> String {
    let label = inline::text(label);
    let word = part.field.and_then(|field| field.value()?.word());
    word.map_or_else(|| label.clone(), |word| out.link(&label, &reference.target(word.format)))
}
