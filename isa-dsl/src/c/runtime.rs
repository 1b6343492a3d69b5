//! The hand-written C that a header may need. Only the items that it uses go into it.
//!
//! In these files an item starts at each comment in the first column, and comes after the items that it uses.

use rustc_hash::FxHashSet;

use super::code::is_in_name;

/// Types of the interface.
pub const TYPES: &str = include_str!("types.h");
/// Arithmetic, bytes and claims.
pub const NUMBERS: &str = include_str!("numbers.h");
/// Text.
pub const LINES: &str = include_str!("lines.h");

/// Each name with the prefix that `code` has.
pub fn names_in(code: &str) -> impl Iterator<Item = &str> {
    code.split(|each| !is_in_name(each)).filter(|word| word.starts_with('$'))
}

/// The items of `source`.
pub fn items(source: &str) -> Vec<&str> {
    let starts = source.match_indices("\n/*").map(|(at, _)| at + 1);
    let bounds: Vec<usize> = [0].into_iter().chain(starts).chain([source.len()]).collect();
    bounds.windows(2).map(|pair| &source[pair[0]..pair[1]]).collect()
}

/// The items of `source` that define any of `used`, to which it adds what they use in turn.
pub fn needed<'a>(source: &'a str, used: &mut FxHashSet<&'a str>) -> String {
    let mut kept = Vec::new();
    for item in items(source).into_iter().rev() {
        let heads = item.lines().filter(|line| ["$", "struct ", "enum "].iter().any(|start| line.starts_with(start)));
        if heads.filter_map(|line| names_in(line).next()).any(|name| used.contains(name)) {
            used.extend(names_in(item));
            kept.push(item);
        }
    }
    kept.iter().rev().flat_map(|item| item.lines()).flat_map(|line| [line, "\n"]).collect()
}
