//! Lines up the cells of neighbouring lines.

use super::cells::{Cell, Shape};

/// A few cells that are this much longer than all others in their column stick out of it.
const OVERLONG: usize = 20;
const COMMENT_GAP: usize = 2;

/// One line of the result.
#[derive(Clone, Debug)]
pub struct Line {
    indent: usize,
    shape: Shape,
    /// The `@revision` marks before its first cell.
    pub marks: String,
    cells: Vec<Cell>,
    /// The comment that ends it, and those that go on below that.
    pub comments: Vec<String>,
}

impl Line {
    pub fn new(indent: usize, shape: Shape, cells: Vec<Cell>) -> Self {
        Self { indent, shape, marks: String::new(), cells, comments: Vec::new() }
    }

    pub fn plain(indent: usize, shape: Shape, text: &str) -> Self {
        Self::new(indent, shape, vec![Cell { gap: 0, text: text.to_owned() }])
    }

    pub fn append(&mut self, text: &str) {
        self.cells.push(Cell { gap: 1, text: text.to_owned() });
    }

    pub fn is_bare_brace(&self) -> bool {
        self.comments.is_empty() && matches!(&self.cells[..], [only] if only.text == "}")
    }

    fn is_row(&self) -> bool {
        matches!(self.shape, Shape::Header | Shape::Row)
    }

    /// Whether it shares the columns of `earlier`.
    fn follows(&self, earlier: &Self) -> bool {
        match self.shape {
            Shape::Blank | Shape::Single | Shape::Header => false,
            Shape::Row => earlier.is_row(),
            shape => shape == earlier.shape && self.indent == earlier.indent,
        }
    }
}

/// The text of `lines`.
pub fn render(lines: &[Line], newline: &str) -> String {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    let mut alone = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        match groups.last_mut() {
            _ if line.shape == Shape::Comment => alone.push(vec![index]),
            Some(group) if line.follows(&lines[group[0]]) => group.push(index),
            _ => groups.push(vec![index]),
        }
    }
    let mut texts = vec![String::new(); lines.len()];
    for group in groups.iter().chain(&alone) {
        let members: Vec<&Line> = group.iter().map(|&index| &lines[index]).collect();
        for (&index, text) in group.iter().zip(align(&members, newline)) {
            texts[index] = text + newline;
        }
    }
    texts.concat()
}

/// A line in the making.
struct Draft<'a> {
    line: &'a Line,
    text: String,
    /// Whether a cell of it is overlong, so that it has no say in the later columns.
    sticks_out: bool,
}

impl Draft<'_> {
    fn width(&self) -> usize {
        self.text.chars().count()
    }

    fn add(&mut self, stop: usize, gap: usize, text: &str) {
        let blanks = stop.saturating_sub(self.width()) + gap;
        self.text.extend(std::iter::repeat_n(' ', blanks));
        self.text.push_str(text);
    }
}

fn align<'a>(lines: &[&'a Line], newline: &str) -> Vec<String> {
    let has_both = |line: &Line| !line.marks.is_empty() && line.cells.first().is_some_and(|cell| !cell.text.is_empty());
    let widest = lines.iter().map(|line| line.marks.chars().count()).max().unwrap_or(0);
    let start = |&line: &&'a Line| {
        let gap = if has_both(line) { widest + 1 - line.marks.chars().count() } else { 0 };
        let text = line.marks.clone() + &" ".repeat(gap) + line.cells.first().map_or("", |cell| &cell.text);
        Draft { line, text: " ".repeat(line.indent) + &text, sticks_out: false }
    };
    let mut drafts: Vec<Draft> = lines.iter().map(start).collect();
    for column in 1..lines.iter().map(|line| line.cells.len()).max().unwrap_or(0) {
        let stop = stop(drafts.iter_mut().filter(|draft| draft.line.cells.len() >= column).collect());
        for draft in &mut drafts {
            if let Some(cell) = draft.line.cells.get(column) {
                draft.add(stop, if stop > draft.line.indent { cell.gap } else { 0 }, &cell.text);
            }
        }
    }
    drafts.iter_mut().for_each(|draft| draft.text.truncate(draft.text.trim_end().len()));
    // A line without a comment has a say only if it is not much longer than those that have one.
    let commented = drafts.iter().filter(|draft| !draft.line.comments.is_empty() && !draft.sticks_out);
    let reach = commented.map(Draft::width).max().unwrap_or(0) + OVERLONG / 2;
    let stop = stop(drafts.iter_mut().filter(|draft| draft.width() <= reach).collect());
    let finish = |mut draft: Draft| {
        let margin = format!("{newline}{}", " ".repeat(stop.max(draft.width()) + COMMENT_GAP));
        if !draft.line.comments.is_empty() {
            draft.add(stop, COMMENT_GAP, &draft.line.comments.join(&margin));
        }
        draft.text
    };
    drafts.into_iter().map(finish).collect()
}

/// Where a column ends. Marks the drafts that go past it.
fn stop(mut drafts: Vec<&mut Draft>) -> usize {
    drafts.retain(|draft| !draft.sticks_out);
    let mut widths: Vec<usize> = drafts.iter().map(|draft| draft.width()).collect();
    widths.sort_unstable_by(|a, b| b.cmp(a));
    let most = widths.len().div_ceil(5).min(widths.len().saturating_sub(2));
    let overlong = (1..=most).rev().find(|&count| widths[count - 1] - widths[count] > OVERLONG).unwrap_or(0);
    let header = drafts.iter().find(|draft| draft.line.shape == Shape::Header).map_or(0, |draft| draft.width());
    let stop = widths.get(overlong).map_or(0, |&width| width.max(header));
    for draft in drafts {
        draft.sticks_out = draft.width() > stop;
    }
    stop
}
