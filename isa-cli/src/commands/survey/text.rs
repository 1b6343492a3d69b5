//! A survey as text.

use std::collections::BTreeMap;
use std::io::{self, Write};

use clap::builder::styling::Style;
use isa_analysis::survey::{Sightings, Skipped, Summary};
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
    for line in skipped(&summary.skipped, "\n").lines().skip(1) {
        writeln!(out, "  {}", paint(FAINT, line))?;
    }
    Ok(())
}

/// A phrase for each reason to skip a file, each after `separator`.
pub fn skipped(skipped: &[Skipped], separator: &str) -> String {
    let mut by_reason: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    skipped.iter().for_each(|each| by_reason.entry(&each.reason).or_default().push(&each.file));
    let phrase = |(reason, files): (&str, Vec<&str>)| {
        let (count, names) = (counted(files.len(), "file"), sample(files.into_iter(), 1, ", "));
        format!("{separator}skipped {count} ({reason}): {}", crate::error::printable(&names))
    };
    by_reason.into_iter().map(phrase).collect()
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
        for each in all.iter().take(self.top) {
            let like = each.like.as_ref().map(|like| format!(", modelled on `{like}`")).unwrap_or_default();
            writeln!(self.out, "  {}", paint(FAINT, &format!("// below {}{like}", each.after)))?;
            for line in each.row.lines() {
                writeln!(self.out, "{}", paint(GOOD, &line.replace('\t', "    ")))?;
            }
        }
        Ok(())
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
