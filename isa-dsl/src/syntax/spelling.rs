//! The lines `alias` and `numbers`.

use super::ast::{At, Item, Name, NumberType};
use super::expression::{float_style, template};
use super::parser::{Node, Parsed, Rule, Source};
use crate::diagnostic::{Code, Diagnostic};
use crate::term::Style;

pub fn alias(source: &Source) -> Parsed<Item> {
    let mut parts = source.parse(Rule::alias_item, "write `alias \"mv {to}, {from}\" = \"add {to}, {from}, 0\"`")?;
    let mut side = || {
        let string = parts.one();
        template(&string).map(|value| At { span: string.span(), value })
    };
    Ok(Item::Alias(side()?, side()?))
}

pub fn numbers(source: &Source) -> Parsed<Item> {
    let mut parts = source.parse(Rule::numbers_item, "write `numbers TYPE for OPERAND, ... in (MNEMONIC, ...)`")?;
    let written = parts.one();
    let value = match written.text().split_at_checked(1) {
        Some(("i", bits)) => bits.parse().ok().filter(|bits| (2..128).contains(bits)).map(NumberType::Integer),
        Some(("f", shape)) if let Some(Style::Float { exponent, fraction }) = float_style(shape) => {
            Some(NumberType::Float(exponent, fraction))
        }
        _ => None,
    };
    let value = value.ok_or_else(|| {
        Diagnostic::new(Code::Syntax, written.span(), format!("`{}` is no type of number", written.text()))
            .help("types are `i2` to `i127`, `f16`, `f32`, `f64` and `f7.16`")
    })?;
    let mut names = |list: Rule, rule: Rule| -> Vec<Name> {
        let nodes = parts.optional(list).into_iter().flat_map(Node::children);
        nodes.filter(|node| node.rule() == rule).map(|node| node.name()).collect()
    };
    let (operands, mnemonics) = (names(Rule::numbers_for, Rule::name), names(Rule::numbers_in, Rule::row_name));
    Ok(Item::Numbers(At { span: written.span(), value }, operands, mnemonics))
}
