//! Register files, and the lines that say what an instruction reads, writes and does next.

use super::ast::{At, Effect, Expr, Registers, Verb};
use super::expression::{expression, sequence};
use super::parser::{Children, Node, Parsed, Rule, Source};
use crate::diagnostic::{Code, Diagnostic};
use crate::model::{Flow, OperandRole};

/// The words that an effect starts with. They are not reserved: `read = 1` is still a value.
pub const VERBS: [&str; 6] = ["read", "write", "modify", "immediate", "flow", "means"];

pub fn registers(source: &Source) -> Parsed<Registers> {
    let usage = "write `registers NAME[COUNT] \"r{}\"` or `registers NAME[COUNT] TYPE`";
    let mut parts = source.parse(Rule::registers_item, usage)?;
    parts.one();
    let name = parts.one().name();
    let count = parts.optional(Rule::count).map(Node::inner_number).transpose()?;
    let spelling = sequence(std::iter::once(parts.one()), source.line.span)?;
    Ok(Registers { name, count, spelling, lanes: parts.last().map(|lanes| lanes.number()).transpose()? })
}

/// The effects in `text`, which is a line or a cell. `parse` runs a rule on it.
pub fn effects<'a>(text: &str, parse: impl FnOnce(Rule, &str) -> Parsed<Children<'a>>) -> Parsed<Vec<Effect>> {
    let usage = if text.starts_with("flow") {
        "write `flow KIND [TARGET] [if CONDITION]`"
    } else {
        "write `read NAME, ... [count N] [lanes MASK] [if CONDITION]`, on a line apart from the field"
    };
    parse(Rule::effect_line, usage)?.filter(|node| node.rule() == Rule::effect).map(effect).collect()
}

fn effect(node: Node) -> Parsed<Effect> {
    let (span, mut parts) = (node.span(), node.children());
    let verb = match parts.one().text() {
        "means" => Verb::Means,
        "flow" => Verb::Flow(flow(&parts.one())?),
        "read" => Verb::Role(OperandRole::Read),
        "write" => Verb::Role(OperandRole::Write),
        "modify" => Verb::Role(OperandRole::Modify),
        _ => Verb::Role(OperandRole::Immediate),
    };
    let is_implicit = parts.has(Rule::kw_implicit);
    let mut subjects = Vec::new();
    while let Some(node) = parts.optional(Rule::subject).or_else(|| parts.optional(Rule::expression)) {
        subjects.push(if node.rule() == Rule::expression {
            (expression(node)?, None)
        } else {
            let mut parts = node.children();
            (expression(parts.one())?, clause(&mut parts, Rule::kw_as)?)
        });
    }
    Ok(Effect {
        span,
        verb,
        is_implicit,
        subjects,
        count: clause(&mut parts, Rule::kw_count)?,
        lanes: clause(&mut parts, Rule::kw_lanes)?,
        condition: clause(&mut parts, Rule::kw_if)?,
    })
}

/// The expression after `keyword`, if that comes next.
fn clause(parts: &mut Children, keyword: Rule) -> Parsed<Option<Expr>> {
    parts.optional(keyword).map(|_| expression(parts.one())).transpose()
}

fn flow(node: &Node) -> Parsed<Flow> {
    let At { span, value: name } = node.name();
    Flow::ALL.into_iter().find(|flow| flow.name() == name).ok_or_else(|| {
        Diagnostic::new(Code::UnknownName, span, format!("there is no flow `{name}`"))
            .help(format!("it is one of: {}", Flow::ALL.map(Flow::name).join(", ")))
    })
}
