//! From text to a syntax tree: `tree` finds lines, blocks and comments, and the pest grammar reads each line.

pub(crate) mod ast;
mod effects;
mod expression;
mod files;
mod items;
#[cfg(feature = "tools")]
pub mod layout;
mod members;
mod parser;
mod rows;
pub mod tree;

pub(crate) use files::{Files, read};

use crate::diagnostic::Diagnostic;

/// The lines of `text`, which is the file of that index, with its mistakes of syntax in `errors`.
pub fn parse_tree(file: u32, text: &str, errors: &mut Vec<Diagnostic>) -> tree::Block {
    let block = tree::scan(file, text, errors);
    parser::Parser { text, errors }.items(&block);
    block
}
