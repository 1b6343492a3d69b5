//! A survey as text.

use std::io::{self, Write};

use clap::builder::styling::Style;
use isa_analysis::survey::{Comparison, Sightings, Summary, UnknownOpcode};
use isa_dsl::notation::counted;

use crate::report::{FAINT, GOOD, HEADING, Table, paint};

const PLAIN: Style = Style::new();
const LINE_WIDTH: usize = 100;
/// So many names stand for a longer list within a line.
const SAMPLE: usize = 3;

/// Each list has up to `top` lines.
pub fn write(summary: &Summary, top: usize, out: &mut dyn Write) -> io::Result<()> {
    totals(summary, out)?;
    let mut page = Page { out, top };
    if let Some(comparison) = &summary.comparison {
        return page.comparison(comparison);
    }

    let mut table = Table::new(["bytes", "reason", "first seen"]);
    for each in summary.undecoded.iter().take(top) {
        table.row(PLAIN, [&each.bytes, &each.reason, &spot(&each.file, each.offset)]);
    }
    page.list("Not decoded", summary.undecoded.len(), &table)?;

    let mut table = Table::new(["count", "share", "opcode", "table"]);
    for each in summary.opcodes.iter().take(top) {
        let share = share(each.count, summary.instructions);
        table.row(PLAIN, [&each.count, &share, &each.name, &each.table.as_deref().unwrap_or_default()]);
    }
    page.list("Opcodes", summary.opcodes.len(), &table)?;

    page.unknown_opcodes(summary)?;
    page.likely_opcodes(summary)?;

    let mut table = Table::new(["count", "row", "reason", "first seen", "line"]);
    for each in summary.refused.iter().take(top) {
        let seen = &each.seen;
        table.row(PLAIN, [&seen.count, &each.name, &each.reason, &spot(&seen.file, seen.offset), &each.place]);
    }
    if !summary.refused.is_empty() {
        page.list("Refused by a condition", summary.refused.len(), &table)?;
    }

    let mut table = Table::new(["count", "field", "value", "type", "in", "first seen"]);
    for each in summary.unnamed_values.iter().take(top) {
        let (seen, kind) = (&each.seen, each.kind.as_deref().unwrap_or("table"));
        table.row(PLAIN, [&seen.count, &each.field, &each.value, &kind, &within(seen), &spot(&seen.file, seen.offset)]);
    }
    page.list("Unnamed values", summary.unnamed_values.len(), &table)?;

    let mut table = Table::new(["count", "format", "bits set", "in", "first seen", "line"]);
    for each in summary.unknown_bits.iter().take(top) {
        let (seen, set) = (&each.seen, sample(each.set.split(','), 2 * SAMPLE, ","));
        table.row(PLAIN, [&seen.count, &each.format, &set, &within(seen), &spot(&seen.file, seen.offset), &each.place]);
    }
    page.list("Unknown bits that are set", summary.unknown_bits.len(), &table)?;
    summary.unknown_bits.iter().take(top).try_for_each(|line| super::bits::write(line, page.out))?;

    page.never_seen(summary)
}

fn totals(summary: &Summary, out: &mut dyn Write) -> io::Result<()> {
    let (files, bytes) = (counted(summary.files, "file"), counted(summary.bytes, "byte"));
    writeln!(out, "{}", paint(HEADING, &format!("{}: {bytes} of code in {files}", summary.isa)))?;
    let decoded = share(summary.decoded_bytes, summary.bytes - summary.padding_bytes);
    let padding = match summary.padding_bytes {
        0 => String::new(),
        bytes => format!(", apart from {} of padding", counted(bytes, "byte")),
    };
    writeln!(out, "  {decoded} decodes{padding}")?;
    let instructions = counted(summary.instructions, "instruction");
    writeln!(out, "  {instructions}, {} with an unknown opcode", summary.unknown_instructions)?;
    if summary.unlisted > 0 {
        writeln!(out, "  {} not listed, as there are too many kinds", counted(summary.unlisted, "sighting"))?;
    }
    for line in crate::walk::phrases(&summary.skipped, |_| true) {
        writeln!(out, "  {}", paint(FAINT, &line))?;
    }
    Ok(())
}

struct Page<'a> {
    out: &'a mut dyn Write,
    top: usize,
}

impl Page<'_> {
    fn heading(&mut self, title: &str, count: usize) -> io::Result<()> {
        let count = if count == 0 { "none".to_owned() } else { count.to_string() };
        writeln!(self.out, "\n{}: {count}", paint(HEADING, title))
    }

    fn list(&mut self, title: &str, count: usize, table: &Table) -> io::Result<()> {
        self.heading(title, count)?;
        table.write(self.out)?;
        self.rest(count)
    }

    fn rest(&mut self, count: usize) -> io::Result<()> {
        match count.saturating_sub(self.top) {
            0 => Ok(()),
            more => writeln!(self.out, "  {}", paint(FAINT, &format!("and {more} more; `--top 0` shows all"))),
        }
    }

    fn unknown_opcodes(&mut self, summary: &Summary) -> io::Result<()> {
        let (all, mut table) = (&summary.unknown_opcodes, Table::new(["count", "table", "opcode", "in", "first seen"]));
        for each in all.iter().take(self.top) {
            let seen = &each.seen;
            let slots =
                if seen.within.iter().all(|slot| slot.name == each.table) { String::new() } else { within(seen) };
            table.row(PLAIN, [&seen.count, &each.table, &each.pattern, &slots, &spot(&seen.file, seen.offset)]);
        }
        self.list("Unknown opcodes", all.len(), &table)?;
        if !all.is_empty() {
            writeln!(self.out, "\n{}", paint(HEADING, "Rows to paste"))?;
        }
        all.iter().take(self.top).try_for_each(|each| self.row(each, ""))
    }

    fn row(&mut self, opcode: &UnknownOpcode, remark: &str) -> io::Result<()> {
        let like = opcode.like.as_ref().map(|like| format!(", modelled on `{like}`")).unwrap_or_default();
        writeln!(self.out, "  {}", paint(FAINT, &format!("// below {}{like}{remark}", opcode.after)))?;
        opcode.row.lines().try_for_each(|line| writeln!(self.out, "{}", paint(GOOD, &line.replace('\t', "    "))))
    }

    fn likely_opcodes(&mut self, summary: &Summary) -> io::Result<()> {
        let all = &summary.likely_opcodes;
        let mut table = Table::new(["count", "table", "opcode", "falls to", "first seen"]);
        for each in all.iter().take(self.top) {
            let (opcode, seen) = (&each.opcode, &each.opcode.seen);
            let wider = format!("{} with a reserved {} = {}", each.falls_to, each.bits, each.reserved);
            table.row(PLAIN, [&seen.count, &opcode.table, &opcode.pattern, &wider, &spot(&seen.file, seen.offset)]);
        }
        if !all.is_empty() {
            self.list("Likely new opcodes, which a wider row takes", all.len(), &table)?;
        }
        for each in all.iter().take(self.top) {
            let remark =
                if each.needs_else { format!("; start `{}` with `else`", each.falls_to) } else { String::new() };
            self.row(&each.opcode, &remark)?;
        }
        Ok(())
    }

    fn comparison(&mut self, comparison: &Comparison) -> io::Result<()> {
        let (all, files) = (&comparison.differences, comparison.files);
        let mut table = Table::new(["what", "first set", "second set", ""]);
        for each in all.iter().take(self.top) {
            let what = match (each.kind, &each.bits, &each.value) {
                (_, Some(_), Some(value)) => format!("{} = {value}", each.name),
                (_, Some(bit), None) => format!("{}, bit {bit} set", each.name),
                (kind, ..) => format!("{} {}", kind.replace('_', " "), each.name),
            };
            let [first, second] = [0, 1].map(|side| {
                let (files, words) = (counted(files[side], "file"), counted(each.of[side], "word"));
                format!("{}/{files}, {}/{words}", each.files[side], each.words[side])
            });
            let (style, remark) = if each.significant { (PLAIN, "") } else { (FAINT, "may be chance") };
            table.row(style, [&what, &first, &second, &remark]);
        }
        self.list("What tells the two sets apart", all.len(), &table)
    }

    fn never_seen(&mut self, summary: &Summary) -> io::Result<()> {
        self.heading("Rows never seen", summary.never_seen.len())?;
        for rows in summary.never_seen.chunk_by(|a, b| a.table == b.table) {
            let mut lines = vec![format!("  {}:", rows[0].table.as_deref().unwrap_or_default())];
            for row in rows {
                match lines.last_mut().filter(|line| line.len() + row.name.len() < LINE_WIDTH) {
                    Some(line) => *line += &format!(" {}", row.name),
                    None => lines.push(format!("    {}", row.name)),
                }
            }
            lines.iter().take(self.top).try_for_each(|line| writeln!(self.out, "{}", paint(PLAIN, line)))?;
            if lines.len() > self.top {
                writeln!(self.out, "    {}", paint(FAINT, "and more; `--top 0` shows all"))?;
            }
        }
        Ok(())
    }
}

/// Rounded down, so that only all is 100%.
fn share(part: u64, whole: u64) -> String {
    let tenths = (u128::from(part) * 1000).checked_div(whole.into()).unwrap_or(0);
    format!("{}.{}%", tenths / 10, tenths % 10)
}

fn spot(file: &str, offset: usize) -> String {
    format!("{file} +{offset:#x}")
}

fn within(seen: &Sightings) -> String {
    sample(seen.within.iter().map(|each| &*each.name), SAMPLE, ", ")
}

fn sample<'a>(mut names: impl Iterator<Item = &'a str>, most: usize, separator: &str) -> String {
    let mut shown: Vec<&str> = names.by_ref().take(most).collect();
    shown.extend(names.next().map(|_| "..."));
    shown.join(separator)
}
