//! Draws the boxes of a word's fields, in colour.

use clap::builder::styling::Style;
use isa_analysis::diagram::{Cell, of_word};
use isa_analysis::explain::WordView;

use crate::report::{BAD, FAINT, HEADING, paint};

/// After the indent.
const LINE_WIDTH: usize = 98;

/// The lines of the diagram.
pub fn draw(word: &WordView) -> Vec<String> {
    let bar = paint(FAINT, "│");
    let line = |row: &[Cell<Option<usize>>], index: usize| {
        let text = |cell: &Cell<Option<usize>>| {
            let bits = if cell.owner.is_some_and(|field| word.fields[field].unknown) { BAD } else { HEADING };
            paint([FAINT, bits, Style::new()][index], &cell.lines[index]) + &bar
        };
        format!("  {bar}{}", row.iter().map(text).collect::<String>())
    };
    of_word(word, LINE_WIDTH).iter().flat_map(|row| [line(row, 0), line(row, 1), line(row, 2), String::new()]).collect()
}
