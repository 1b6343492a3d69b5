//! Expressions, types and text templates.

use std::iter::Peekable;

use super::ast::{Argument, At, Expr, ExprKind, Segment, Type};
use super::parser::{Children, Node, Parsed, Rule};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::source::Span;
use crate::term::{Operator, Style};

pub fn at(span: Span, kind: ExprKind) -> Expr {
    At { span, value: Box::new(kind) }
}

/// An `expression`, or another rule whose children make one.
pub fn expression(node: Node) -> Parsed<Expr> {
    let span = node.span();
    sequence(node.children(), span)
}

/// A `string`, as a text.
pub fn string_expression(string: Node) -> Parsed<Expr> {
    Ok(at(string.span(), ExprKind::Template(template(&string)?)))
}

/// Operands and operators, which together stand at `span`.
pub fn sequence<'a>(nodes: impl Iterator<Item = Node<'a>> + Clone, span: Span) -> Parsed<Expr> {
    // Version 0.1 took any 256 parts, which can be more prefixes than that. Members and slices are no operators,
    // but they deepen the tree too, so they have an allowance of their own.
    let count = |rules: [Rule; 2]| nodes.clone().filter(|node| rules.contains(&node.rule())).count();
    let is_excess = || {
        count([Rule::infix, Rule::prefix]) > limits::OPERATORS && nodes.clone().count() > 2 * limits::OPERATORS
            || count([Rule::member, Rule::subscript]) > 4 * limits::OPERATORS
    };
    if span.range().len() > limits::OPERATORS && is_excess() {
        let message = format!("this expression has more than {} operators", limits::OPERATORS);
        return Err(Diagnostic::new(Code::Limit, span, message));
    }
    binary(&mut nodes.peekable(), 0)
}

/// How tightly an `infix` binds; the higher, the tighter.
pub fn precedence(operator: &str) -> u8 {
    match operator {
        "or" => 1,
        "||" => 2,
        "&&" => 3,
        "|" => 5,
        "^" => 6,
        "&" => 7,
        "<<" | ">>" => 8,
        "+" | "-" => 9,
        "*" | "/" | "%" => 10,
        _ => 4,
    }
}

fn binary<'a>(nodes: &mut Peekable<impl Iterator<Item = Node<'a>>>, above: u8) -> Parsed<Expr> {
    let mut left = operand(nodes)?;
    while let Some(infix) = nodes.next_if(|node| precedence(node.text()) > above) {
        let right = binary(nodes, precedence(infix.text()))?;
        let span = left.span.to(right.span);
        let plain = |operator, left, right| ExprKind::Binary(operator, left, right);
        let kind = match infix.text() {
            "or" => ExprKind::Or(left, right),
            "|" => ExprKind::BitOr(left, right),
            ">" => plain(Operator::Less, right, left),
            ">=" => plain(Operator::LessOrEqual, right, left),
            "<" => plain(Operator::Less, left, right),
            "<=" => plain(Operator::LessOrEqual, left, right),
            "||" => plain(Operator::Or, left, right),
            "&&" => plain(Operator::And, left, right),
            "==" => plain(Operator::Equal, left, right),
            "!=" => plain(Operator::NotEqual, left, right),
            "^" => plain(Operator::BitXor, left, right),
            "&" => plain(Operator::BitAnd, left, right),
            "<<" => plain(Operator::ShiftLeft, left, right),
            ">>" => plain(Operator::ShiftRight, left, right),
            "+" => plain(Operator::Add, left, right),
            "-" => plain(Operator::Subtract, left, right),
            "*" => plain(Operator::Multiply, left, right),
            "/" => plain(Operator::Divide, left, right),
            _ => plain(Operator::Remainder, left, right),
        };
        left = at(span, kind);
    }
    Ok(left)
}

fn operand<'a>(nodes: &mut Peekable<impl Iterator<Item = Node<'a>>>) -> Parsed<Expr> {
    let node = nodes.next().expect("the grammar requires an operand");
    let span = node.span();
    let kind = match node.rule() {
        Rule::prefix => {
            let inner = operand(nodes)?;
            let whole = span.to(inner.span);
            let kind = match node.text() {
                "-" => ExprKind::Negate(inner),
                "~" => ExprKind::Binary(Operator::BitXor, inner, at(span, ExprKind::Number(u128::MAX))),
                _ => ExprKind::Not(inner),
            };
            return Ok(at(whole, kind));
        }
        Rule::number => ExprKind::Number(node.number()?.value),
        Rule::name => ExprKind::Name(node.text().to_owned()),
        Rule::string => ExprKind::Template(template(&node)?),
        Rule::call => ExprKind::Call(type_name(node)?),
        Rule::choice => {
            let mut parts = node.children().filter(|part| part.rule() == Rule::expression).map(expression);
            let mut next = || parts.next().expect("the grammar requires three");
            ExprKind::If(next()?, next()?, next()?)
        }
        _ => match node.children().map(expression).collect::<Parsed<Vec<_>>>()? {
            mut parts if parts.len() == 1 => *parts.remove(0).value,
            parts => ExprKind::Join(parts),
        },
    };
    let mut whole = at(span, kind);
    while let Some(suffix) = nodes.next_if(|node| node.rule() != Rule::infix) {
        let (span, inner) = (span.to(suffix.span()), suffix.children().one());
        let kind = match inner.rule() {
            Rule::name => ExprKind::Member(whole, inner.name()),
            Rule::ranges => ExprKind::Slice(whole, inner.ranges()?),
            _ => ExprKind::Entry(whole, expression(inner)?),
        };
        whole = at(span, kind);
    }
    Ok(whole)
}

/// A `type_name` or a `call`.
pub fn type_name(node: Node) -> Parsed<Type> {
    let mut parts = node.children();
    let name = parts.one().name();
    let argument = |argument: Node| {
        let mut parts = argument.children();
        Ok(Argument { name: parts.optional(Rule::name).map(|name| name.name()), value: expression(parts.one())? })
    };
    Ok(Type { name, arguments: parts.flat_map(Node::children).map(argument).collect::<Parsed<_>>()? })
}

pub fn optional_type(parts: &mut Children) -> Parsed<Option<Type>> {
    parts.optional(Rule::type_name).map(type_name).transpose()
}

pub fn template(string: &Node) -> Parsed<Vec<Segment>> {
    let length = string.text().len();
    let (inner, span) = (&string.text()[1..length - 1], string.span().part(1, length - 1));
    if inner.len() > limits::OPERATORS && inner.matches(['(', '[']).count() > limits::OPERATORS {
        return Err(Diagnostic::new(
            Code::Limit,
            span,
            format!("this text has more than {} brackets", limits::OPERATORS),
        ));
    }
    if !inner.bytes().any(|byte| matches!(byte, b'{' | b'}' | b'\\')) {
        return Ok(vec![Segment::Plain(inner.to_owned())]);
    }
    let usage = "a hole is `{value}` or `{value:style}`; `{{`, `}}`, `\\\"` and `\\\\` stand for themselves";
    let mut segments = Vec::new();
    for node in string.parse(Rule::template, span, usage)? {
        let plain = match node.rule() {
            Rule::plain => node.untrimmed(),
            Rule::escape => &node.text()[1..],
            _ => {
                let (span, mut parts) = (node.span(), node.children());
                let value = parts.optional(Rule::expression).map(expression).transpose()?;
                segments.push(Segment::Hole(At { span, value }, parts.next().map(|node| style(&node)).transpose()?));
                continue;
            }
        };
        match segments.last_mut() {
            Some(Segment::Plain(before)) => before.push_str(plain),
            _ => segments.push(Segment::Plain(plain.to_owned())),
        }
    }
    Ok(segments)
}

fn style(node: &Node) -> Parsed<Style> {
    let style = node.text().strip_prefix('f').map_or_else(|| integer_style(node.text()), float_style);
    style.ok_or_else(|| {
        Diagnostic::new(Code::Syntax, node.span(), format!("`{}` is no style", node.text()))
            .help("styles are `d`, `+d`, `x`, `#x`, `02X`, `#010x`, `b`, `f16`, `f32`, `f64` and `f7.16`")
    })
}

pub fn float_style(shape: &str) -> Option<Style> {
    let (exponent, fraction) = match shape {
        "16" => (5, 10),
        "32" => (8, 23),
        "64" => (11, 52),
        _ => shape.split_once('.').and_then(|(a, b)| a.parse().ok().zip(b.parse().ok()))?,
    };
    ((2..=11).contains(&exponent) && (1..=52).contains(&fraction)).then_some(Style::Float { exponent, fraction })
}

fn integer_style(mut rest: &str) -> Option<Style> {
    let mut take = |mark: char| rest.strip_prefix(mark).map(|after| rest = after).is_some();
    let (plus, prefix) = (take('+'), take('#'));
    let (width, letter) = rest.split_at(rest.find(|each: char| !each.is_ascii_digit()).unwrap_or(rest.len()));
    let radix = match letter {
        "" | "d" if !prefix => 10,
        "x" | "X" => 16,
        "b" => 2,
        _ => return None,
    };
    let width: u32 = if width.is_empty() { 1 } else { width.strip_prefix('0')?.parse().ok()? };
    let digits = width.saturating_sub(2 * u32::from(prefix)).max(1);
    (digits <= 128).then_some(Style::Integer { radix, prefix, upper: letter == "X", plus, digits })
}
