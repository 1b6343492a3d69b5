//! Explanations as text.

use std::io::{self, Write};

use clap::builder::styling::Style;
use isa_analysis::explain::{BundleView, Difference, EffectsView, Explanation, Near, Picture, Reading, WordView};
use isa_dsl::notation::{bits_at, hex_bytes};
use isa_dsl::walk::{Flow, OperandRole};

use super::diagram;
use crate::report::{BAD, FAINT, HEADING, Table, paint};

const PLAIN: Style = Style::new();
/// Wider words get no picture of their nearest rows.
const WIDEST_PICTURE: u32 = 64;
const LONGEST_NOTE: usize = 60;

pub fn write(records: &[Explanation], out: &mut dyn Write) -> io::Result<()> {
    let mut page = Vec::new();
    for record in records {
        heading(record, &mut page)?;
        if let Some(bundle) = &record.bundle {
            elements(bundle, &mut page)?;
        }
        nearest(&record.nearest, &mut page)?;
        record.words.iter().try_for_each(|word| write_word(word, &mut page))?;
    }
    // Each part ends in an empty line, which the last does not need.
    page.pop();
    out.write_all(&page)
}

pub fn write_difference(records: &[Explanation], difference: &Difference, out: &mut dyn Write) -> io::Result<()> {
    for (record, name) in records.iter().zip(["first: ", "second:"]) {
        let code = match (&record.bundle, record.words.first()) {
            (None, Some(word)) => word.raw.clone(),
            _ => hex_bytes(&record.bytes),
        };
        let opening = record.bundle.iter().filter_map(|bundle| bundle.opening.as_deref());
        let lines = record.words.iter().filter(|word| word.opcode.is_some() || word.slot.is_none());
        let lines: Vec<&str> =
            opening.chain(lines.filter_map(|word| word.text.as_deref())).chain(record.reason.as_deref()).collect();
        writeln!(out, "{name} {code}  {}", paint(HEADING, &lines.join("; ")))?;
    }
    match difference.bits.as_deref() {
        Some("") => writeln!(out, "\nNo bit differs.")?,
        Some(bits) => writeln!(out, "\nBits that differ: {bits}")?,
        None => writeln!(out, "\nTheir sizes differ.")?,
    }
    let mut table = Table::new(["field", "bits", "first", "second"]);
    for pair in &difference.fields {
        let shown = |side: &Option<Reading>| {
            side.as_ref().map_or("-".to_owned(), |side| format!("{} {}", side.raw, side.meaning).trim().to_owned())
        };
        let mut bits: Vec<&str> = [&pair.first, &pair.second].into_iter().flatten().map(|side| &*side.bits).collect();
        bits.dedup();
        table.row(PLAIN, [&pair.name, &bits.join(" / "), &shown(&pair.first), &shown(&pair.second)]);
    }
    table.write(out)
}

/// A word of the stream that decodes is its own heading.
fn heading(record: &Explanation, out: &mut dyn Write) -> io::Result<()> {
    let title = match (&record.reason, &record.bundle) {
        (Some(reason), _) => paint(BAD, &format!("does not decode: {reason}")),
        (None, Some(bundle)) => paint(HEADING, bundle.opening.as_deref().unwrap_or(&bundle.kind)),
        (None, None) => return Ok(()),
    };
    writeln!(out, "{title}")?;
    for (bytes, start) in record.bytes.chunks(16).zip((0..).step_by(16)) {
        writeln!(
            out,
            "  {} {}",
            paint(FAINT, &format!("{:#06x}:", record.address.wrapping_add(start))),
            hex_bytes(bytes)
        )?;
    }
    writeln!(out)
}

fn elements(bundle: &BundleView, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "  {}, laid out by {}", bundle.kind, paint(PLAIN, &bundle.place.to_string()))?;
    let mut table = Table::new(["#", "bits", "element", "raw", "line"]);
    for (index, element) in bundle.elements.iter().enumerate().filter(|(_, element)| !element.bits.is_empty()) {
        let raw = if element.lines.is_empty() { &*element.raw } else { "" };
        table.row(PLAIN, [&index, &element.bits, &element.name, &raw, &""]);
        for line in &element.lines {
            let is_spare = matches!(&*line.holds, "unknown" | "unused");
            let style = if line.holds == "unknown" && line.raw != "0x0" { BAD } else { PLAIN };
            let holds = format!("  {} {}{}", line.bits, if is_spare { "" } else { "= " }, line.holds);
            table.row(style, [&"", &"", &holds, &line.raw, &line.place]);
        }
    }
    table.write(out)?;
    writeln!(out)
}

fn write_word(word: &WordView, out: &mut dyn Write) -> io::Result<()> {
    let slot = word.slot.as_ref().map(|slot| format!("{slot} = ")).unwrap_or_default();
    let title = format!("{slot}{}  {}", word.raw, word.text.as_deref().unwrap_or_default());
    writeln!(out, "{}", paint(HEADING, title.trim_end()))?;
    let kind =
        [word.opcode.as_ref(), word.format.as_ref()].into_iter().flatten().cloned().collect::<Vec<_>>().join(" in ");
    let about = [kind, word.place.to_string(), note(&word.doc)].into_iter().filter(|part| !part.is_empty());
    writeln!(out, "  {}", paint(PLAIN, &about.collect::<Vec<_>>().join("  ")))?;
    for source in &word.from {
        let (bits, verb) = if source.bits.contains(['-', ',']) { ("bits", "come") } else { ("bit", "comes") };
        let element = format!("#{} {}", source.element, source.name);
        let line = format!("{bits} {} {verb} from {bits} {} of {element}", source.bits, source.element_bits);
        writeln!(out, "  {}", paint(PLAIN, &line))?;
    }
    writeln!(out)?;
    if !word.fields.is_empty() {
        diagram::draw(word).iter().try_for_each(|line| writeln!(out, "{line}"))?;
    }
    if word.fields.iter().any(|field| field.name != "?") {
        let mut table = Table::new(["bits", "field", "raw", "meaning", "line", ""]);
        for field in word.fields.iter().chain(&word.values) {
            let own = if field.depth == 0 { &field.name } else { field.name.rsplit('.').next().unwrap_or_default() };
            let name = format!("{}{own}", "  ".repeat(field.depth));
            let bits = if field.bits.is_empty() { "=" } else { &field.bits };
            let style = if field.unknown { BAD } else { PLAIN };
            table.row(style, [&bits, &name, &field.raw, &field.meaning, &field.place, &note(&field.doc)]);
        }
        table.write(out)?;
        writeln!(out)?;
    }
    word.effects.iter().try_for_each(|each| effects(each, out))?;
    nearest(&word.nearest, out)
}

/// The operands that the description declares, and the flow unless it falls through.
fn effects(effects: &EffectsView, out: &mut dyn Write) -> io::Result<()> {
    if effects.operands.iter().any(|operand| operand.role != OperandRole::Unknown.name()) {
        let mut table = Table::new(["operand", "role", "text", "reads", "writes"]);
        for operand in &effects.operands {
            let text = if operand.implicit { "(implicit)" } else { &operand.text };
            table
                .row(PLAIN, [&operand.name, &operand.role, &text, &operand.reads.join(" "), &operand.writes.join(" ")]);
        }
        table.write(out)?;
        writeln!(out)?;
    }
    if effects.flow != Flow::Next.name() {
        writeln!(out, "  flow: {}\n", effects.flow)?;
    }
    Ok(())
}

/// The start of `doc`: its first sentence, if that is short.
fn note(doc: &str) -> String {
    let paragraph = doc.split("\n\n").next().unwrap_or_default().replace('\n', " ");
    let sentence = paragraph.split_inclusive(". ").next().unwrap_or_default().trim();
    match sentence[..sentence.floor_char_boundary(LONGEST_NOTE)].rsplit_once(' ') {
        Some((start, _)) if sentence.len() > LONGEST_NOTE => format!("{start} ..."),
        _ => sentence.to_owned(),
    }
}

fn nearest(found: &[Near], out: &mut dyn Write) -> io::Result<()> {
    let picture = |near: &'_ Near, bit: &dyn Fn(&Picture, u32) -> char| -> String {
        let picture = near.picture.iter().filter(|picture| picture.width <= WIDEST_PICTURE);
        picture.flat_map(|picture| (0..picture.width).rev().map(move |at| bit(picture, at))).collect()
    };
    let digit = |word: u128, at: u32| if word >> at & 1 == 1 { '1' } else { '0' };
    let Some(first) = found.first() else { return Ok(()) };
    let mut table = Table::new(["nearest", "pattern", "differs in", "line", ""]);
    if first.picture.as_ref().is_some_and(|picture| picture.width <= WIDEST_PICTURE) {
        table.row(HEADING, [&"(this)", &picture(first, &|picture, at| digit(picture.word, at)), &"", &"", &""]);
    }
    for near in found {
        let pattern = picture(near, &|picture, at| match picture.pattern.mask >> at & 1 {
            0 => '.',
            _ => digit(picture.pattern.value, at),
        });
        let bits = match near.distance {
            0 => "no bit".to_owned(),
            count => bits_at(count, &near.bits),
        };
        table.row(PLAIN, [&near.name, &pattern, &bits, &near.place, &near.obstacle.as_deref().unwrap_or_default()]);
    }
    table.write(out)?;
    writeln!(out)
}
