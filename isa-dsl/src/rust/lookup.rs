//! Prints the pages that lead to the row of a large table.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::int::{Expr, Int, count};
use crate::lower::pages::{Level, Pages};

const PADDED_RUN: u32 = 4;

/// An expression for `key`: `found` with the row in `_row`, or `none`, or `tree`.
pub fn lookup(pages: &Pages, key: &Expr, [found, none, tree]: [&TokenStream; 3]) -> TokenStream {
    let steps = pages.levels.iter().map(|Level { run, entries, .. }| {
        let size = if entries.iter().all(|&entry| entry < 256) { 1 } else { 2 };
        let mut bytes: Vec<u8> = entries.iter().flat_map(|entry| entry.to_le_bytes().into_iter().take(size)).collect();
        // Where it takes little, there is a page for every byte, and so no bound to check.
        if run.width <= PADDED_RUN {
            bytes.resize(bytes.len().max(size << (8 + run.width)), 0);
        }
        let (pages, size, width) = (Literal::byte_string(&bytes), count(size), count(run.width as usize));
        let part = key.moved(run.low, run.width, 0, Int::word(32));
        quote!(_row = __rt::entry::<#size>(#pages, _row << #width | #part as usize);)
    });
    let rows = count(pages.none);
    quote! {
        let mut _row = 0;
        #(#steps)*
        if _row < #rows { #found } else if _row == #rows { #none } else { #tree }
    }
}
