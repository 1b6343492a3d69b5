//! What `explain`, `survey` and `diff` share: the choice of text or JSON, and tables.

use std::fmt;
use std::io::{self, Write};

use clap::builder::styling::{AnsiColor, Style};
use serde::Serialize;

use crate::error::{Result, printable};
use crate::output;

pub const HEADING: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const ODD: Style = AnsiColor::Yellow.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();

/// The `--format` option.
#[derive(clap::Args)]
pub struct FormatOption {
    /// Text for reading, or one JSON object
    #[arg(long, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

impl FormatOption {
    /// Prints `report`, as JSON or by `as_text`.
    pub fn print<T: Serialize>(&self, report: &T, as_text: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result {
        output::stream(|out| {
            match self.format {
                Format::Text => as_text(out)?,
                Format::Json => {
                    serde_json::to_writer(&mut *out, report).map_err(io::Error::from)?;
                    writeln!(out)?;
                }
            }
            Ok(())
        })
    }
}

/// `text`, safe to print, in `style` if the output has colour.
pub fn paint(style: Style, text: &str) -> String {
    let style = if output::has_colour() && !text.is_empty() { style } else { Style::new() };
    format!("{style}{}{style:#}", printable(text))
}

/// Rows under headings. A column without content is left out, and counts are set to the right.
pub struct Table {
    rows: Vec<(Style, Vec<String>)>,
}

impl Table {
    /// A longer cell sticks out of its column, unless none under that heading is shorter.
    const WIDEST: usize = 48;

    pub fn new<const N: usize>(headings: [&str; N]) -> Self {
        Self { rows: vec![(FAINT, headings.map(str::to_owned).into())] }
    }

    pub fn row<const N: usize>(&mut self, style: Style, cells: [&dyn fmt::Display; N]) {
        self.rows.push((style, cells.map(|cell| printable(&cell.to_string())).into()));
    }

    /// Writes nothing if there are no rows.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let body = |column: usize| self.rows[1..].iter().map(move |(_, cells)| &cells[column]);
        let columns = (0..self.rows[0].1.len()).filter(|&column| body(column).any(|cell| !cell.is_empty()));
        let layout = |column: usize| {
            let widths = self.rows.iter().map(|(_, cells)| cells[column].chars().count());
            let is_count = matches!(&*self.rows[0].1[column], "count" | "share" | "bytes");
            let shortest = widths.clone().skip(1).min().unwrap_or(0);
            (column, widths.filter(|&width| width <= Self::WIDEST.max(shortest)).max().unwrap_or(0), is_count)
        };
        let columns: Vec<_> = columns.map(layout).collect();
        for (style, cells) in self.rows.iter().filter(|_| !columns.is_empty()) {
            let cell = |&(column, width, is_count): &(usize, usize, bool)| match &cells[column] {
                cell if is_count => format!("  {cell:>width$}"),
                cell => format!("  {cell:width$}"),
            };
            writeln!(out, "{}", paint(*style, columns.iter().map(cell).collect::<String>().trim_end()))?;
        }
        Ok(())
    }
}
