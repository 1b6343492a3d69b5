//! Runs the grammar on one stretch of text.
//!
//! Two parsers are generated from `isa.pest`, and a test holds them to the same result. The [`Matcher`] reads every
//! line: it keeps no record of what it tried, and so takes a small part of pest's time. A line that it refuses goes to
//! pest's own parser, which tells where the mistake is and what was expected there.

use pest::Parser as _;
use pest::error::{ErrorVariant, InputLocation};

/// Both are kept in the tree, so that users of `isa!` need not build their generators.
#[allow(dead_code, missing_docs, non_snake_case, unused, clippy::all)]
mod generated {
    use super::{ATOMIC, COMPOUND, Matcher, SPACED};
    pub struct Grammar;
    include!("isa.pest.rs");
    include!("isa.matcher.rs");
}
pub use generated::Rule;

// pest's three kinds of atomicity, which each generated rule takes as a constant.
/// Blanks and comments may stand between the parts of a rule.
const SPACED: u8 = 0;
/// They may not.
const COMPOUND: u8 = 1;
/// They may not, and inner rules leave no [`Match`].
const ATOMIC: u8 = 2;

/// One match of a rule. In a list of them, each is followed by those within it.
#[derive(Clone, Copy, Debug)]
pub struct Match {
    pub rule: Rule,
    /// Offsets in the file. Blanks at either end may be included.
    pub start: u32,
    pub end: u32,
    /// The index of the first match that is not within this one.
    pub after: u32,
    /// For a cell or a text, which is read a second time, the index of that reading. Otherwise 0.
    pub reading: u32,
}

/// Appends the matches of `rule` at `start`, if there are any. `text` ends where the rule's input does.
pub fn run(rule: Rule, text: &str, start: usize, matches: &mut Vec<Match>) -> bool {
    generated::run(rule, &mut Matcher { bytes: text.as_bytes(), start, at: start, matches })
}

/// Where `text` stops following `rule`, and the rules that could go on there.
pub fn expectation(rule: Rule, text: &str) -> (usize, Vec<Rule>) {
    let Err(error) = generated::Grammar::parse(rule, text) else { return (0, Vec::new()) };
    let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = error.location;
    match error.variant {
        ErrorVariant::ParsingError { positives, .. } => (at, positives),
        ErrorVariant::CustomError { .. } => (at, Vec::new()),
    }
}

/// The operators of the grammar. Each says whether it matched, and changes nothing if it did not.
pub struct Matcher<'a> {
    bytes: &'a [u8],
    start: usize,
    at: usize,
    matches: &'a mut Vec<Match>,
}

impl Matcher<'_> {
    #[inline(always)]
    fn rule(&mut self, rule: Rule, is_kept: bool, body: impl FnOnce(&mut Self) -> bool) -> bool {
        if !is_kept {
            return body(self);
        }
        let index = self.matches.len();
        self.matches.push(Match { rule, start: self.at as u32, end: 0, after: 0, reading: 0 });
        if !body(self) {
            self.matches.truncate(index);
            return false;
        }
        let after = self.matches.len() as u32;
        let own = &mut self.matches[index];
        (own.end, own.after) = (self.at as u32, after);
        true
    }

    /// Whether the next byte is one of the set `first`, which holds a bit for each ASCII code. Any other byte passes.
    #[inline(always)]
    fn is_at(&self, first: [u64; 2]) -> bool {
        let is_member = |&byte: &u8| first.get(usize::from(byte >> 6)).is_none_or(|set| set >> (byte & 63) & 1 == 1);
        self.bytes.get(self.at).is_some_and(is_member)
    }

    #[inline(always)]
    fn sequence(&mut self, parts: impl FnOnce(&mut Self) -> bool) -> bool {
        let (at, count) = (self.at, self.matches.len());
        parts(self) || {
            self.at = at;
            self.matches.truncate(count);
            false
        }
    }

    #[inline(always)]
    fn repeat(&mut self, mut part: impl FnMut(&mut Self) -> bool) -> bool {
        while part(self) {}
        true
    }

    #[inline(always)]
    fn peek(&mut self, part: impl FnOnce(&mut Self) -> bool) -> bool {
        let mut is_match = false;
        self.sequence(|this| {
            is_match = part(this);
            false
        });
        is_match
    }

    #[inline(always)]
    fn advance(&mut self, is_match: bool, length: usize) -> bool {
        if is_match {
            self.at += length;
        }
        is_match
    }

    #[inline(always)]
    fn text(&mut self, text: &str) -> bool {
        self.advance(self.bytes.get(self.at..self.at + text.len()) == Some(text.as_bytes()), text.len())
    }

    #[inline(always)]
    fn text_in_any_case(&mut self, text: &str) -> bool {
        let found = self.bytes.get(self.at..self.at + text.len());
        self.advance(found.is_some_and(|found| found.eq_ignore_ascii_case(text.as_bytes())), text.len())
    }

    #[inline(always)]
    fn range(&mut self, low: u8, high: u8) -> bool {
        self.advance(self.bytes.get(self.at).is_some_and(|&byte| low <= byte && byte <= high), 1)
    }

    #[inline(always)]
    fn any(&mut self) -> bool {
        match self.bytes.get(self.at) {
            None => false,
            Some(byte) => self.advance(true, if byte.is_ascii() { 1 } else { byte.leading_ones() as usize }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every rule is tried on every piece of a few lines, so that most attempts fail, in many places.
    #[test]
    fn the_matcher_agrees_with_pest() {
        let lines = [
            "op shared 0-3,0x1_F a2 signed T(x = -b.c[1-2], if !d then \"é{e:#x}\\\"{{\" else f[g]) * 4 - 1",
            "else 0b1x, -1-2, a.b/c | x || y => \"a|b\" | (p, // why\n\u{a0}q) or 2d",
            "test F(1) 0X5 at 0b1 with p [1, 2,] => (a.b = 1)",
            "@a, b format F(a : 1, b T) : 8 extends G",
            "default (a, b)[1] = 0; warn \"w\" if a <= b; where a \"r\"; rest unused; also text a",
            "Head(1)? (a[0][1-2] | b else c) pool p[2] : 8 \"{}\" piece P : 8",
        ];
        let mut accepted = 0;
        for line in lines {
            let cuts: Vec<usize> = line.match_indices([' ', '"', ';', '(', ']']).map(|(at, _)| at).collect();
            let starts = cuts.iter().flat_map(|&at| [at, at + 1]).chain([0]);
            let ranges = starts.flat_map(|start| cuts.iter().copied().chain([line.len()]).map(move |end| start..end));
            for (range, &rule) in
                ranges.flat_map(|range| Rule::all_rules().iter().map(move |rule| (range.clone(), rule)))
            {
                let Some(text) = line.get(range).filter(|text| text.len() < 24 || line.ends_with(text)) else {
                    continue;
                };
                let mut matches = Vec::new();
                let ours = run(rule, text, 0, &mut matches)
                    .then(|| matches.iter().map(|each| (each.rule, each.start as usize, each.end as usize)).collect());
                let theirs: Option<Vec<_>> = generated::Grammar::parse(rule, text).ok().map(|pairs| {
                    let pairs = pairs.flatten().filter(|pair| pair.as_rule() != Rule::EOI);
                    pairs.map(|pair| (pair.as_rule(), pair.as_span().start(), pair.as_span().end())).collect()
                });
                assert_eq!(ours, theirs, "{rule:?} on {text:?}");
                accepted += usize::from(ours.is_some());
            }
        }
        assert!(accepted > 1000, "{accepted}");
    }
}
