//! Lays out the bits of a word, highest first, in a box for each field.

use crate::explain::{FieldView, WordView};

/// A longer field takes several boxes.
const BOX_BITS: usize = 64;

/// A box, and what its bits belong to.
pub struct Cell<K> {
    /// Its positions, its bits and its name, all of one width.
    pub lines: [String; 3],
    pub owner: K,
}

/// Rows of boxes that fit `line_width` with a bar around each. `describe` gives the owner and the digit of a bit.
pub fn boxes<'a, K: Copy + PartialEq>(
    width: u32,
    msb0: bool,
    line_width: usize,
    describe: impl Fn(u32) -> (K, char),
    name: impl Fn(K) -> &'a str,
) -> Vec<Vec<Cell<K>>> {
    let bits: Vec<(u32, (K, char))> = (0..width).rev().map(|bit| (bit, describe(bit))).collect();
    let number = |bit: u32| if msb0 { width - 1 - bit } else { bit }.to_string();
    let (mut rows, mut room) = (Vec::<Vec<Cell<K>>>::new(), 0);
    for run in bits.chunk_by(|a, b| a.1.0 == b.1.0).flat_map(|run| run.chunks(BOX_BITS)) {
        let (left, right, owner) = (number(run[0].0), number(run[run.len() - 1].0), run[0].1.0);
        let digits: String = run.iter().map(|(_, (_, digit))| digit).collect();
        let least = if run.len() == 1 { left.len() } else { left.len() + 1 + right.len() };
        let name = &name(owner)[..name(owner).floor_char_boundary(line_width)];
        let inner = least.max(run.len()).max(name.chars().count());
        let positions = if run.len() == 1 { left } else { format!("{left}{right:>0$}", inner - left.len()) };
        let cell = Cell { lines: [&*positions, &digits, name].map(|line| format!("{line:^inner$}")), owner };
        match rows.last_mut().filter(|_| inner < room) {
            Some(row) => row.push(cell),
            None => {
                rows.push(vec![cell]);
                room = line_width - 1;
            }
        }
        room = room.saturating_sub(inner + 1);
    }
    rows
}

/// The boxes of a word's outermost fields. An owner is an index into its `fields`.
pub fn of_word(word: &WordView, line_width: usize) -> Vec<Vec<Cell<Option<usize>>>> {
    let describe = |bit: u32| {
        let has_bit = |(_, field): &(usize, &FieldView)| field.depth == 0 && field.mask >> bit & 1 == 1;
        let owner = word.fields.iter().enumerate().filter(has_bit).min_by_key(|(_, field)| field.is_shared);
        (owner.map(|(index, _)| index), if word.bits >> bit & 1 == 1 { '1' } else { '0' })
    };
    boxes(word.width, word.msb0, line_width, describe, |owner| owner.map_or("", |index| &word.fields[index].name))
}
