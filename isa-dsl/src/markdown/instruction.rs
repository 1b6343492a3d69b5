//! The section of one instruction, and the list of those of an enum.

use rustc_hash::{FxHashMap, FxHashSet};

use super::inline::{self, code};
use super::reference::Reference;
use super::writer::Writer;
use super::{bundle, encoding, operands, prose, syntax, table};
use crate::bits::Cube;
use crate::model::{Format, FormatId, Kind, Line, Role, Typed, Variant};
use crate::source::Span;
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
        let own = variant.text.into_iter().flat_map(|text| syntax::lines(&model.terms, text, &[known]));
        lines.extend(in_slot(reference, id, own));
        facts.extend(format_link(out, reference, variant).map(|link| format!("Format: {link}")));
        facts.extend(
            format.sizing.as_ref().map(|_| format!("Size: {}", bundle::word_sizes(&model[word.format].sizes()))),
        );
        out.fence(&syntax::folded(&lines));
        facts.extend(encoding::write(out, reference, word.format, variant));
    } else {
        let hosts = reference.hosts.get(&id).map_or(&[][..], Vec::as_slice);
        for line in
            hosts.iter().flat_map(|&host| in_slot(reference, host, hosted_syntax(reference, &model[host], variant)))
        {
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
        out.fence(&syntax::folded(&lines));
        facts.push(format!("Format: {}", inline::join(hosts.iter().map(|&host| reference.link(out, host)), ", ")));
    }
    facts.extend(attributes(out, reference, format, row));
    let mut items = vec![facts.join(" · ")];
    items.extend(variant.word.as_ref().and_then(|_| operands::line(reference, id, row)));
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
    let rows = format.named_rows().map(|(row, variant)| {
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
    let Some((lines, line)) = reference.line_of(format, row) else { return String::new() };
    let test = |(heading, &span): (String, &Span)| match reference.written(span).as_str() {
        "" | "_" => String::new(),
        cell if heading == "value" || implied == Some(&heading) => code(cell),
        cell if heading == "if" => format!("if {}", code(cell)),
        cell => format!("{heading} = {}", code(cell)),
    };
    let tests = table::headings(reference, lines).into_iter().zip(&line.tested).map(test);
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
    let base = if reference.model[id].absent == 0 { reference.model[table].base } else { reference.model[id].base };
    Some(reference.link(out, base?))
}

fn attributes(out: &Writer, reference: &Reference, format: &Format, row: usize) -> Vec<String> {
    let Some((lines, line)) = reference.line_of(format, row) else { return Vec::new() };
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

/// `lines` of the format `id`, with the text that a bundle puts around them.
fn in_slot(reference: &Reference, id: FormatId, lines: impl IntoIterator<Item = String>) -> Vec<String> {
    let slots = reference
        .model
        .units
        .iter()
        .flat_map(|unit| &unit.lines)
        .filter(|slot| slot.role == Role::Op && slot.word.format == id);
    let either = |side: fn(&Line) -> &str| {
        let mut seen = FxHashSet::default();
        let texts: Vec<&str> = slots.clone().map(side).filter(|text| seen.insert(*text)).collect();
        if texts.len() > 1 { format!("{{{}}}", texts.join("|")) } else { texts.concat() }
    };
    let (before, after) = (either(|slot| &slot.before), either(|slot| &slot.after));
    let around = |line: String| match line.strip_suffix(syntax::ALSO) {
        Some(line) => format!("{before}{line}{after}{}", syntax::ALSO),
        None => format!("{before}{line}{after}"),
    };
    lines.into_iter().map(around).collect()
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
