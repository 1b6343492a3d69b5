//! What a survey guesses about unknown bits, as text.

use std::io::{self, Write};

use clap::builder::styling::Style;
use isa_analysis::survey::{Histogram, RunReport, UnknownBits};
use isa_dsl::notation::{bits_at, counted};

use crate::report::{FAINT, GOOD, HEADING, ODD, paint};

const PLAIN: Style = Style::new();
/// The most values of a run that get a bar, and of a field that are named.
const BARS: usize = 6;
const LONGEST_BAR: u64 = 30;

pub fn write(line: &UnknownBits, out: &mut dyn Write) -> io::Result<()> {
    for run in &line.runs {
        let title = format!("{}, {}", line.format, bits_at(run.pattern.len() as u32, &run.bits));
        writeln!(out, "\n{}: {} in {}", paint(HEADING, &title), run.pattern, counted(line.words, "word"))?;
        write_run(run, out)?;
    }
    if let Some(lines) = &line.lines {
        let place = format!("// {} {}", if line.replaces { "in place of" } else { "above" }, line.place);
        writeln!(out, "  {}", paint(FAINT, &place))?;
        lines.lines().try_for_each(|line| writeln!(out, "{}", paint(GOOD, &line.replace('\t', "    "))))?;
    }
    Ok(())
}

fn write_run(run: &RunReport, out: &mut dyn Write) -> io::Result<()> {
    match run.fields.is_empty() {
        true => writeln!(out, "  never anything but {}", run.histogram.values[0].value)?,
        false => bars(&run.histogram, out)?,
    }
    if let Some(reason) = &run.too_little {
        writeln!(out, "  {}", paint(ODD, &format!("too little to be sure: {reason}")))?;
    }
    for field in &run.fields {
        let mut values: Vec<&str> = field.histogram.values.iter().take(BARS).map(|bar| &*bar.value).collect();
        values.extend((field.histogram.distinct > BARS).then_some("..."));
        let values = if field.bits == run.bits { String::new() } else { format!(": {}", values.join(", ")) };
        writeln!(out, "  likely a field in {}{values}", bits_at(field.run.width, &field.bits))?;
        for relation in &field.goes_with {
            writeln!(out, "    {}", paint(PLAIN, &relation.evidence))?;
        }
    }
    Ok(())
}

fn bars(histogram: &Histogram, out: &mut dyn Write) -> io::Result<()> {
    let (shown, most) = (&histogram.values[..histogram.values.len().min(BARS)], histogram.values[0].count);
    let (values, digits) = (shown.iter().map(|bar| bar.value.len()).max().unwrap_or(0), most.to_string().len());
    for bar in shown {
        let drawn = "█".repeat((bar.count * LONGEST_BAR).div_ceil(most) as usize);
        writeln!(out, "  {:>values$}  {:>digits$}  {drawn}", bar.value, bar.count)?;
    }
    match histogram.distinct - shown.len() {
        0 => Ok(()),
        more => writeln!(out, "  {}", paint(FAINT, &format!("and {}", counted(more, "more value")))),
    }
}
