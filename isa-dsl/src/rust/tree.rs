//! Prints decision trees.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::int::{Expr, Int, hex, one_of};
use crate::dispatch::{Candidate, Dispatch, Node};
pub use crate::lower::groups;

/// A decision tree, and the code that goes around it.
pub struct Tree<'a> {
    pub dispatch: &'a Dispatch,
    /// The subject's chunk of that index, as an unsigned number.
    pub chunk: &'a dyn Fn(usize) -> Expr,
    /// The condition of a guarded row.
    pub guard: &'a dyn Fn(u32) -> TokenStream,
    /// The result for a row, or for none.
    pub result: &'a dyn Fn(Option<u32>) -> TokenStream,
    /// For the functions that shared nodes become: the parameters and the result type, as in `(a: u8) -> u8`.
    pub signature: TokenStream,
    /// The arguments of those.
    pub arguments: TokenStream,
}

impl Tree<'_> {
    /// The body of a function that makes the decision.
    pub fn body(&self) -> TokenStream {
        let (nodes, parents) = (&self.dispatch.nodes, self.dispatch.parents());
        let (mut functions, mut printed) = (Vec::new(), Vec::<TokenStream>::new());
        for (index, node) in nodes.iter().enumerate() {
            let code = match node {
                Node::Leaf(candidates) => self.leaf(candidates),
                Node::Switch { chunk, run, arms } => {
                    let key = (self.chunk)(*chunk).moved(run.low, run.width, 0, Int::word(32)).bare;
                    let arms = groups(arms.iter().copied()).into_iter();
                    switch(&key, arms.map(|(child, values)| (printed[child as usize].clone(), values)).collect())
                }
            };
            let is_small = matches!(node, Node::Leaf(candidates) if candidates.len() < 2);
            printed.push(if parents[index] < 2 || is_small {
                code
            } else {
                let (name, Self { signature, arguments, .. }) = (format_ident!("_node{index}"), self);
                functions.push(quote!(#[inline] const fn #name #signature { #code }));
                quote!(#name(#arguments))
            });
        }
        let root = printed.pop().unwrap_or_else(|| (self.result)(None));
        quote!(#(#functions)* #root)
    }

    fn leaf(&self, candidates: &[Candidate]) -> TokenStream {
        let (mut tried, mut last) = (Vec::new(), None);
        for candidate in candidates {
            let tested = candidate.chunks.iter().enumerate().filter(|(_, cube)| cube.mask != 0).map(|(index, cube)| {
                let (chunk, mask, value) = ((self.chunk)(index), hex(cube.mask), hex(cube.value));
                quote!(#chunk & #mask == #value)
            });
            let tests: Vec<TokenStream> =
                tested.chain(candidate.guarded.then(|| (self.guard)(candidate.row))).collect();
            if tests.is_empty() {
                last = Some(candidate.row);
                break;
            }
            tried.push((quote!(#(#tests)&&*), (self.result)(Some(candidate.row))));
        }
        let (tests, results): (Vec<_>, Vec<_>) = tried.into_iter().unzip();
        let last = (self.result)(last);
        // A long chain of `else` would nest deeply.
        if tests.is_empty() { last } else { quote!(match () { #(() if #tests => #results,)* () => #last }) }
    }
}

/// A `match` on `key`, whose arm with the most values also takes those that no arm has.
pub fn switch(key: &TokenStream, mut arms: Vec<(TokenStream, Vec<usize>)>) -> TokenStream {
    let Some(largest) = (0..arms.len()).max_by_key(|&index| arms[index].1.len()) else { return quote!({}) };
    let (last, _) = arms.remove(largest);
    let (results, patterns): (Vec<_>, Vec<_>) = arms.into_iter().map(|(code, values)| (code, one_of(&values))).unzip();
    quote!(match #key { #(#patterns => #results,)* _ => #last })
}
