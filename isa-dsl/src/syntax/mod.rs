//! From text to syntax. The `scanner` finds lines, blocks and comments, and the pest grammar reads each line.
//!
//! One pass gives both the [`Tree`], which keeps how a file is written, and the `ast`, which is what it says.

pub(crate) mod ast;
mod effects;
mod expression;
mod files;
mod items;
#[cfg(feature = "tools")]
pub mod layout;
mod matcher;
mod members;
mod origin;
mod parser;
mod rows;
mod scanner;
mod spelling;
pub mod token;
pub mod tree;

pub use expression::precedence;
#[cfg(feature = "tools")]
pub(crate) use files::read_again;
pub(crate) use files::{Files, read};
pub use files::{Unsaved, identity, read_text};
pub use items::KEYWORDS;
pub use matcher::Rule;
pub use origin::Origin;
pub use tree::{Node, Tree, Trees};

impl Tree {
    /// The tree of `text`, which is the file of that index.
    pub fn parse(file: u32, text: &str) -> Self {
        parse(file, text).0
    }
}

fn parse(file: u32, text: &str) -> (Tree, Vec<ast::Line<ast::Item>>) {
    let mut mistakes = Vec::new();
    let root = scanner::scan(file, text, &mut mistakes);
    let record = parser::Record { text, file, ..parser::Record::default() };
    let items = parser::Parser { record: &record, errors: &mut mistakes }.items(&root);
    let (matches, mut tops) = (record.matches.into_inner(), record.tops.into_inner());
    // The marks of a block's lines are read before any of those lines.
    tops.sort_by_key(|&index| matches[index as usize].start);
    (Tree { text: text.to_owned(), root, mistakes, matches, tops, line_starts: Default::default() }, items)
}
