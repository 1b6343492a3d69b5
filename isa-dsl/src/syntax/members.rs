//! The lines within formats and bundles.

use super::ast::{
    Alternative, At, Content, Element, ElementKind, Expr, Field, Filler, Line, Member, Name, Piece, PieceLine, Subject,
};
use super::effects::{VERBS, effects};
use super::expression::{expression, optional_type, sequence};
use super::items::{parameters, role, store};
use super::parser::{Children, Node, Parsed, Parser, Rule, Source};
use super::tree::Block;
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::term::Mode;

/// Conditions, each with whether it holds.
type Conditions = Vec<(Expr, bool)>;

const USAGE: &str = "a field is `0-3 name [Type]`, a value is `name = expression`, and a text is `text \"...\"`";

impl<'a> Parser<'a> {
    pub fn members(&mut self, block: &'a Block, in_bundle: bool) -> Vec<Line<Member>> {
        let mut members = Vec::new();
        self.add_members(block, in_bundle, &[], &[], &mut members);
        members
    }

    fn add_members(
        &mut self,
        block: &'a Block,
        in_bundle: bool,
        revisions: &[Vec<Name>],
        conditions: &[(Expr, bool)],
        members: &mut Vec<Line<Member>>,
    ) {
        // The conditions of the `if` chain that an `else` may go on with.
        let mut chain: Option<Conditions> = None;
        for source in self.lines(block, revisions) {
            if let (Some(inner), "if" | "else") = (&source.statement.block, source.first_word()) {
                let earlier = chain.take();
                let Some((mut own, condition)) = self.attempt(&source, |_| branch(&source, earlier, conditions.len()))
                else {
                    chain = Some(Vec::new());
                    continue;
                };
                chain = condition.clone().map(|condition| [&own[..], &[(condition, false)]].concat());
                own.extend(condition.map(|condition| (condition, true)));
                self.add_members(inner, in_bundle, &source.line.revisions, &[conditions, &own].concat(), members);
                continue;
            }
            chain = None;
            let member = self.attempt(&source, |parser| match parser.member(&source, in_bundle)? {
                Member::Field(field) => Ok(Member::Field(Field { conditions: conditions.to_vec(), ..field })),
                member if conditions.is_empty() => Ok(member),
                _ => Err(Diagnostic::new(Code::Malformed, source.line.span, "only fields may stand in a branch")
                    .help("move this line out; a field is `none` where its branch does not apply")),
            });
            members.extend(member.map(|member| source.with(member)));
        }
    }

    fn member(&mut self, source: &Source<'a>, in_bundle: bool) -> Parsed<Member> {
        let assigns = source.text[source.first_word().len()..].trim_start().starts_with('=');
        Ok(match source.first_word() {
            "table" if source.text == "table" => Member::Table(self.sections(source.block()?, None)),
            "layout" if in_bundle && source.text == "layout" => {
                let usage = "a layout is a sequence of pieces, slices of slots and `pad(BITS)`";
                Member::Layout(
                    self.each_line(source.block()?, |line| alternative(line.parse(Rule::layout_line, usage)?)),
                )
            }
            "piece" if in_bundle && !assigns => {
                let mut parts = source.parse_head(Rule::piece_head, "write `piece NAME : WIDTH {`")?;
                parts.one();
                Member::Piece(Piece {
                    name: parts.one().name(),
                    parameters: parameters(&mut parts)?,
                    width: parts.one().inner_number()?,
                    lines: self.each_line(source.block()?, piece_line),
                })
            }
            "op" | "slot" | "pool" if in_bundle && !assigns => Member::Store(store(source)?),
            word => match source.parse(Rule::member_line, USAGE) {
                Err(_) if VERBS.contains(&word) && !assigns && source.statement.block.is_none() => {
                    Member::Effects(effects(source.text, |rule, usage| source.parse(rule, usage))?)
                }
                parts => plain_member(parts?.one())?,
            },
        })
    }

    fn each_line<T>(&mut self, block: &'a Block, read: impl Fn(&Source<'a>) -> Parsed<T>) -> Vec<Line<T>> {
        let lines = self.lines(block, &[]);
        lines.iter().filter_map(|line| Some(line.with(self.attempt(line, |_| read(line))?))).collect()
    }
}

/// The conditions that must have failed before this branch, and its own.
fn branch(source: &Source, earlier: Option<Conditions>, around: usize) -> Parsed<(Conditions, Option<Expr>)> {
    let mut parts = source.parse_head(Rule::branch_line, "write `if CONDITION {` or `} else {`")?;
    let earlier = if parts.has(Rule::kw_else) { earlier } else { Some(Vec::new()) };
    let earlier =
        earlier.ok_or_else(|| Diagnostic::new(Code::Syntax, source.line.span, "this `else` follows no `if`"))?;
    let condition = parts.last();
    if around + earlier.len() + usize::from(condition.is_some()) > limits::BRANCHES {
        let message = format!("this branch depends on more than {} conditions", limits::BRANCHES);
        return Err(Diagnostic::new(Code::Limit, source.line.span, message).help("a table has room for more"));
    }
    Ok((earlier, condition.map(expression).transpose()?))
}

fn plain_member(node: Node) -> Parsed<Member> {
    let (rule, mut parts) = (node.rule(), node.children());
    Ok(match rule {
        Rule::field_line => Member::Field(Field {
            role: parts.optional(Rule::role).as_ref().map(role),
            shared: parts.has(Rule::kw_shared),
            position: parts.one().position()?,
            content: content(parts.one())?,
            conditions: Vec::new(),
        }),
        Rule::value_line => match (parts.one().name(), optional_type(&mut parts)?, expression(parts.one())?) {
            (name, None, value) if name.value == "text" => Member::Text(Mode::Plain, value),
            (name, type_name, value) => Member::Value(name, type_name, value),
        },
        Rule::text_line => {
            let mode = mode(&mut parts);
            parts.one();
            Member::Text(mode, expression(parts.one())?)
        }
        _ => {
            parts.one();
            let first = parts.one();
            match rule {
                Rule::rest_line => Member::Rest(filler(&first)),
                Rule::where_line => Member::Where(expression(first)?, parts.next().map(|reason| reason.string().value)),
                Rule::tail_line => {
                    parts.one();
                    Member::Tail(first.ranges()?, expression(parts.one())?)
                }
                Rule::warn_line => {
                    parts.one();
                    Member::Warn(first.string().value, expression(parts.one())?)
                }
                _ => {
                    let target = match first.clone().children().optional(Rule::ranges) {
                        Some(ranges) => Subject::Position(ranges.ranges()?),
                        None => Subject::Expr(expression(first)?),
                    };
                    Member::Default(target, expression(parts.one())?)
                }
            }
        }
    })
}

pub fn mode(parts: &mut Children) -> Mode {
    if parts.has(Rule::kw_else) {
        Mode::Else
    } else if parts.has(Rule::kw_also) {
        Mode::Also
    } else {
        Mode::Plain
    }
}

fn filler(node: &Node) -> Filler {
    if node.text().ends_with("unknown") { Filler::Unknown } else { Filler::Unused }
}

fn content(node: Node) -> Parsed<Content> {
    let offset = |node: Node| {
        let (span, mut parts) = (node.span(), node.children());
        let (sign, number) = (parts.one(), parts.one().number()?.value as i128);
        Ok(At { span, value: if sign.text() == "-" { number.wrapping_neg() } else { number } })
    };
    Ok(match node.rule() {
        Rule::fixed => Content::Fixed(node.inner_number()?),
        Rule::filler => Content::Filler(filler(&node)),
        _ => {
            let mut parts = node.children();
            Content::Named {
                name: parts.one().name(),
                signed: parts.has(Rule::kw_signed),
                type_name: optional_type(&mut parts)?,
                scale: parts.optional(Rule::scale).map(Node::inner_number).transpose()?,
                offset: parts.next().map(offset).transpose()?,
            }
        }
    })
}

fn piece_line(source: &Source) -> Parsed<PieceLine> {
    let mut parts = source.parse(Rule::piece_line, "write `0-7 = slot[0-7]`, `0-7 = CONSTANT` or `0-7 unused`")?;
    let first = parts.one();
    Ok(match parts.next() {
        None => PieceLine::Rest(filler(&first)),
        Some(second) if second.rule() == Rule::filler => PieceLine::Filler(first.position()?, filler(&second)),
        Some(second) => PieceLine::Carries(first.position()?, expression(second)?),
    })
}

fn alternative(mut parts: Children) -> Parsed<Alternative> {
    next_alternative(&mut parts).expect("the grammar requires one")
}

fn next_alternative(parts: &mut Children) -> Option<Parsed<Alternative>> {
    let is_else = parts.has(Rule::kw_else);
    let elements: Parsed<_> = parts.next()?.children().map(element).collect();
    Some(elements.map(|elements| Alternative { is_else, elements }))
}

fn element(node: Node) -> Parsed<Element> {
    let mut parts: Vec<Node> = node.children().collect();
    let optional = parts.pop_if(|last| last.rule() == Rule::optional).is_some();
    let span = parts[0].span().to(parts[parts.len() - 1].span());
    let kind = if parts[0].rule() == Rule::options {
        let mut options = parts.remove(0).children();
        ElementKind::Options(std::iter::from_fn(|| next_alternative(&mut options)).collect::<Parsed<_>>()?)
    } else {
        ElementKind::One(sequence(parts.into_iter(), span)?)
    };
    Ok(Element { optional, kind })
}
