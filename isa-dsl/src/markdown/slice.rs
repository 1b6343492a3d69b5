//! The bits of a slot that a piece's line or a layout's element names, as they are written.

use crate::source::Span;
use crate::syntax::{Node, Rule, Tree};

/// A name and its subscripts, such as `tuple[2][45-77]`.
#[derive(Clone, Debug)]
pub struct Slice {
    pub slot: String,
    /// The number in the first subscript, which for an array is the entry.
    pub first: Option<u32>,
    /// What follows the first subscript.
    pub rest: String,
    /// If it ends in one range of bits: what stands before that, and the range's two ends.
    pub range: Option<(String, u32, u32)>,
}

impl Slice {
    /// Nothing unless the expression at `span` starts with a name.
    pub fn at(tree: &Tree, span: Span) -> Option<Self> {
        let name = tree.within(span).find(|node| node.rule() == Rule::name && node.span().start == span.start)?;
        let mut subscripts: Vec<Node> = Vec::new();
        for node in tree.within(span).filter(|node| node.rule() == Rule::subscript) {
            if subscripts.last().is_none_or(|outer| outer.span().end <= node.span().start) {
                subscripts.push(node);
            }
        }
        let first = subscripts.first();
        let range = subscripts.last().filter(|last| last.span().end == span.end).and_then(|&last| {
            let [low, high] = numbers(last)?;
            Some((tree.written(Span { end: last.span().start, ..span }), low, high))
        });
        Some(Self {
            slot: name.text().to_owned(),
            first: first.and_then(|&first| numbers(first)).map(|[number]| number),
            rest: first.map_or_else(String::new, |first| tree.written(Span { start: first.span().end, ..span })),
            range,
        })
    }
}

/// The ends of the one range that `subscript` has, if they are so many.
fn numbers<const COUNT: usize>(subscript: Node) -> Option<[u32; COUNT]> {
    let [range] = subscript.child(Rule::ranges)?.children().collect::<Vec<_>>().try_into().ok()?;
    let number = |end: Node| u32::try_from(crate::notation::number(end.text())?).ok();
    range.children().map(number).collect::<Option<Vec<u32>>>()?.try_into().ok()
}
