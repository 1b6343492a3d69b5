//! The records, codes and limits of the encode program, in C. The runtime's Rust decides them.

use heck::{ToShoutySnakeCase, ToSnakeCase};
use isa_runtime::__private::builder;
use isa_runtime::__private::builder::catalog::{Arrangement, Form, Line, Piece, Root, Unit};
use isa_runtime::__private::encoder::program::{
    self, Binary, Cell, Choice, Column, Element, Guard, Hole, Layout, Move, Node, Operation, Pattern, Run, Shape, Site,
    Start, Step, Store, Symbol, Table, Trie,
};
use isa_runtime::__private::encoder::{self, NumberRule, Operator, Style};

use crate::c::code::{Block, Signature};
use crate::c::names::Scope;

macro_rules! fields_of {
    ($($record:ident),*) => { [$((stringify!($record), $record::FIELDS)),*] };
}

/// All of them. They come after the array of the program.
pub fn all() -> String {
    use Start as TrieStart;
    let records = fields_of![
        Node,
        Binary,
        Column,
        Guard,
        Table,
        Pattern,
        Element,
        Site,
        Choice,
        Trie,
        TrieStart,
        Symbol,
        Hole,
        Store,
        Shape,
        Layout,
        Move,
        Root,
        Unit,
        Line,
        Arrangement,
        Form,
        Piece
    ];
    let codes = [("OPERATION", Operation::NAMES), ("OPERATOR", Operator::NAMES), ("STEP", Step::NAMES)];
    let codes = codes.into_iter().map(|(stem, names)| {
        macros(names.iter().zip(0..).map(|(name, code)| (format!("{stem}_{}", name.to_shouty_snake_case()), code)))
    });
    let root = "#define $$_IMPL_ROOT (sizeof($_impl_program) / sizeof(uint32_t) - $$_IMPL_ROOT_WORDS)\n\n".to_owned();
    let constants = [macros(kinds()), macros(packing()), macros(limits()), root];
    codes.chain(constants).chain(records.map(record)).collect()
}

fn macros(constants: impl IntoIterator<Item = (impl AsRef<str>, u32)>) -> String {
    let lines = constants.into_iter().map(|(name, value)| format!("#define $$_IMPL_{} {value}u\n", name.as_ref()));
    lines.chain(["\n".to_owned()]).collect()
}

/// A structure, its size in words, and the function that reads it from the program.
fn record((name, fields): (&str, &[&str])) -> String {
    let (stem, mut scope, mut block) = (name.to_snake_case(), Scope::default(), Block::default());
    let members: Vec<String> = fields.iter().map(|field| scope.member(&[field], "$")).collect();
    let words: Vec<String> = (0..fields.len()).map(|index| format!("words[{index}]")).collect();
    let ty = format!("struct $_impl_{stem}");
    block.line("const uint32_t *words = $_impl_program + at;");
    block.line(format!("const {ty} record = {{{}}};\nreturn record;", words.join(", ")));
    let reader = Signature::new(&ty, &format!("$_impl_{stem}_at"), ["uint32_t at".to_owned()]).definition(&block);
    let size = macros([(format!("{}_WORDS", name.to_shouty_snake_case()), fields.len() as u32)]);
    format!("{size}{ty} {{\n   uint32_t {};\n}};\n\n{reader}", members.join(", "))
}

fn kinds() -> [(&'static str, u32); 14] {
    [
        ("NODE_FALLIBLE", Node::FALLIBLE),
        ("NODE_READS_CODE", Node::READS_CODE),
        ("NODE_UNSIGNED", Node::UNSIGNED),
        ("NODE_IS_BITS", Node::IS_BITS),
        ("NODE_READS_SLOT", Node::READS_SLOT),
        ("PATTERN_ELSE", Pattern::ELSE),
        ("PATTERN_ALSO", Pattern::ALSO),
        ("STORE_GLOBAL", Store::GLOBAL),
        ("STORE_OPS", Store::OPS),
        ("PIECE_MNEMONIC", Piece::MNEMONIC),
        ("PIECE_REQUIRED", Piece::REQUIRED),
        ("PIECE_OPTIONAL", Piece::OPTIONAL),
        ("STORES", program::STORES),
        ("BY_SITE", program::BY_SITE),
    ]
}

/// For words that hold several things: what a 1 in each adds.
fn packing() -> [(&'static str, u32); 8] {
    let integer = |prefix, plus| Hole::style_word(Style::Integer { radix: 0, prefix, upper: false, plus, digits: 1 });
    let float = |exponent, fraction| Hole::style_word(Style::Float { exponent, fraction });
    [
        ("CELL", Cell::new(0, 0).0),
        ("CELL_STORE", Cell::new(1, 0).0 - Cell::new(0, 0).0),
        ("RUN_WIDTH", Run::new(0, 1).0),
        ("STYLE_PREFIX", integer(true, false)),
        ("STYLE_PLUS", integer(false, true)),
        ("STYLE_EXPONENT", float(1, 0)),
        ("STYLE_FRACTION", float(0, 1)),
        ("RULE_WIDTH", NumberRule::Integer(1).word()),
    ]
}

fn limits() -> [(&'static str, u32); 13] {
    [
        ("BUNDLE_BYTES", encoder::BUNDLE_BYTES as u32),
        ("STEPS", encoder::STEPS),
        ("ENUMERATED_BITS", encoder::ENUMERATED_BITS),
        ("LINES", builder::LINES as u32),
        ("MOST", builder::MOST as u32),
        ("SIGHTS", builder::SIGHTS as u32),
        ("PASSES", builder::PASSES),
        ("SHRINKS", builder::SHRINKS),
        ("TRIAL_BITS", encoder::TRIAL_BITS),
        ("WAYS", encoder::WAYS),
        ("KEY_BITS", encoder::KEY_BITS),
        ("FREE_CELLS", encoder::FreeBits::CELLS as u32),
        ("FREE_VISITS", encoder::FreeBits::VISITS),
    ]
}
