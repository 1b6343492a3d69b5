//! Looks up a line of which some stretches may be any number or name, as the inputs of a trace are.

use std::ops::Range;

use isa_runtime::__private::encoder::tokens;
use rustc_hash::FxHashSet;

use super::{Node, PrefixTrie};
use crate::term::Style;

/// A stretch of a line that may be any other of those letters, which are in lower case.
pub struct Gap {
    pub span: Range<usize>,
    pub may_have: fn(u8) -> bool,
}

/// A line with gaps.
pub struct Pattern<'a> {
    pub line: &'a [u8],
    pub gaps: Vec<Gap>,
}

impl PrefixTrie {
    /// The least number from `from` on of a text that may stand at `at` in some line of `pattern`.
    pub fn next_match(&self, pattern: &Pattern, at: usize, from: u32) -> Option<u32> {
        let least = |(node, _): (&Node, usize)| {
            let first = node.starts.partition_point(|(_, number)| *number < from);
            let Some(crowd) = &node.crowd else { return node.starts.get(first).map(|(_, number)| *number) };
            let least_index = |(own, end): (&Node, usize)| {
                let indices = &own.starts[own.starts.partition_point(|(_, index)| (*index as usize) < first)..];
                pattern.first_at(end, indices.iter().map(|(_, index)| *index as usize), node)
            };
            let index = (at..=pattern.line.len()).flat_map(|at| crowd.reach(pattern, at)).filter_map(least_index).min();
            Some(node.starts[index?].1)
        };
        self.reach(pattern, at).into_iter().filter_map(least).min()
    }

    /// The nodes of all strings that the letters of `pattern` may begin with from `at` on, each with where it ends.
    fn reach(&self, pattern: &Pattern, at: usize) -> Vec<(&Node, usize)> {
        let (mut open, mut seen, mut found) = (vec![(0, at)], FxHashSet::default(), Vec::new());
        while let Some((node, end)) = open.pop() {
            if !seen.insert((node, end)) {
                continue;
            }
            let (node, at) = (&self.0[node], tokens::skip_blanks(pattern.line, end));
            found.push((node, end));
            match pattern.gaps.iter().find(|gap| gap.span.contains(&at)) {
                Some(gap) => {
                    let edges = node.next.iter().filter(|(letter, _)| (gap.may_have)(*letter));
                    open.extend(edges.flat_map(|&(_, next)| [(next, at), (next, gap.span.end)]));
                }
                None => {
                    let next = pattern.line.get(at).and_then(|letter| node.after(letter.to_ascii_lowercase()));
                    open.extend(next.map(|next| (next, at + 1)));
                }
            }
        }
        found
    }
}

impl Pattern<'_> {
    /// The first of `indices`, among the texts of `crowd`, whose constant may follow a string that ends at `end`.
    fn first_at(&self, end: usize, mut indices: impl Iterator<Item = usize>, crowd: &Node) -> Option<usize> {
        let mut read = None;
        indices.find(|&index| {
            let Some((constant, style)) = crowd.constants[index] else { return true };
            // The string may or may not take the blanks after it.
            let numbers = || (style, [end, tokens::skip_blanks(self.line, end)].map(|at| self.number(at, style)));
            read.take_if(|(own, _)| *own != style);
            read.get_or_insert_with(numbers).1.iter().any(|number| number.is_none_or(|number| number == Some(constant)))
        })
    }

    /// The number at `at`, or that there is none; nothing if that depends on a gap.
    fn number(&self, at: usize, style: Style) -> Option<Option<i128>> {
        let found = tokens::number(self.line, at, style);
        let first = at + self.line[at..].iter().take_while(|byte| b" +-".contains(byte)).count();
        // A number goes on past the `x` of a prefix, or a `_`, if a digit follows.
        let last = found
            .map_or(first, |(_, end)| end + usize::from(self.line.get(end).is_some_and(|&next| tokens::is_word(next))));
        self.gaps
            .iter()
            .all(|gap| last < gap.span.start || gap.span.end < at)
            .then_some(found.and_then(|(number, _)| number))
    }
}
