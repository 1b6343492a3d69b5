//! Draws a word's bits, highest first, in a box for each field.

use clap::builder::styling::Style;
use isa_analysis::explain::{FieldView, WordView};

use crate::report::{BAD, FAINT, HEADING, paint};

const LINE_WIDTH: usize = 100;
/// A longer field takes several boxes.
const BOX_BITS: usize = 64;

/// A box's positions, bits and name.
struct Cell {
    lines: [String; 3],
    width: usize,
    style: Style,
}

/// The lines of the diagram.
pub fn draw(word: &WordView) -> Vec<String> {
    let outermost = || word.fields.iter().filter(|field| field.depth == 0);
    let owner = |bit: u32| outermost().filter(|field| field.mask >> bit & 1 == 1).min_by_key(|field| field.is_shared);
    let owners: Vec<(u32, Option<&FieldView>)> = (0..word.width).rev().map(|bit| (bit, owner(bit))).collect();
    let runs = owners.chunk_by(|a, b| a.1.map(|field| field.mask) == b.1.map(|field| field.mask));
    let mut rows: Vec<Vec<Cell>> = Vec::new();
    for cell in runs.flat_map(|run| run.chunks(BOX_BITS)).map(|run| cell(word, run)) {
        let has_room =
            |row: &&mut Vec<Cell>| row.iter().map(|each| each.width + 1).sum::<usize>() + cell.width < LINE_WIDTH - 3;
        match rows.last_mut().filter(has_room) {
            Some(row) => row.push(cell),
            None => rows.push(vec![cell]),
        }
    }
    let bar = paint(FAINT, "│");
    let line = |row: &[Cell], index: usize| {
        let text = |cell: &Cell| {
            let style = [FAINT, cell.style, Style::new()][index];
            paint(style, &format!("{:^1$}", cell.lines[index], cell.width)) + &bar
        };
        format!("  {bar}{}", row.iter().map(text).collect::<String>())
    };
    rows.iter().flat_map(|row| [line(row, 0), line(row, 1), line(row, 2), String::new()]).collect()
}

fn cell(word: &WordView, run: &[(u32, Option<&FieldView>)]) -> Cell {
    let number = |bit: u32| if word.msb0 { word.width - 1 - bit } else { bit }.to_string();
    let (left, right, field) = (number(run[0].0), number(run[run.len() - 1].0), run[0].1);
    let digits: String = run.iter().map(|(bit, _)| if word.bits >> bit & 1 == 1 { '1' } else { '0' }).collect();
    let name = field.map(|field| field.name.clone()).unwrap_or_default();
    let least = if run.len() == 1 { left.len() } else { left.len() + 1 + right.len() };
    let width = least.max(digits.len()).max(name.chars().count());
    let positions = if run.len() == 1 { left } else { format!("{left}{right:>0$}", width - left.len()) };
    Cell {
        lines: [positions, digits, name],
        width,
        style: if field.is_some_and(|field| field.unknown) { BAD } else { HEADING },
    }
}
