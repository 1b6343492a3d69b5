//! Which definitions a place can name, judged from the words before it. It serves where the resolver cannot: in a
//! line that is half written.

use isa_dsl::source::Span;
use isa_dsl::syntax::token::{Token, TokenKind, tokens};
use isa_dsl::syntax::{Rule, Tree};

use crate::project::Project;
use crate::symbols::{Kind, Symbol, Symbols};

/// The place at which a name starts.
pub struct Scope<'a> {
    symbols: &'a Symbols,
    tree: &'a Tree,
    offset: u32,
    /// The item in whose block it lies.
    pub item: Option<&'a Symbol>,
    /// The tokens of its line before it, without revision marks. Within a hole, only those of the hole.
    pub before: Vec<&'a str>,
    pub is_in_hole: bool,
}

impl<'a> Scope<'a> {
    /// Nothing within a comment, or within a string but outside its holes.
    pub fn at(project: &'a Project, place: Span) -> Option<Self> {
        let (symbols, tree, offset) = (project.symbols(), &project.trees()[place], place.start);
        let line_start = tree.line_starts()[tree.line_number(offset)];
        let start = tree.statement_at(offset).filter(|statement| offset <= statement.span.end);
        let start = start.map_or(line_start, |statement| statement.span.start.min(line_start));
        // The character at the place shows whether a string or comment runs on to there.
        let text = format!("{}x", tree.source(Span { start, end: offset, ..place }));
        let (mut line, mut is_in_hole): (Vec<Token>, _) = (tokens(&text).collect(), false);
        match line.last()?.kind {
            TokenKind::Comment => return None,
            TokenKind::String => {
                let string = line.pop()?;
                let hole = string.start + holes(string.text).pop().filter(|hole| hole.end == string.text.len())?.start;
                line = tokens(&text[hole..]).map(|token| Token { start: hole + token.start, ..token }).collect();
                is_in_hole = true;
            }
            _ => {}
        }
        line.pop();
        let own = line.rsplit(|token| matches!(token.text, ";" | "{" | "}")).next()?;
        let own = own.iter().filter(|token| token.kind != TokenKind::Comment);
        let mut before: Vec<&str> = own.map(|token| &tree.text[start as usize..][token.start..token.end()]).collect();
        let mut is_in_mark = false;
        while before.len() > 1 && (before[0] == "@" || is_in_mark && before[0] == ",") {
            before.drain(..2);
            is_in_mark = true;
        }
        if is_in_mark && before == [","] {
            before = vec!["@"];
        }
        let is_around = |item: &&Symbol| {
            let block = tree.statement_at(item.span.start).and_then(|head| head.block.as_ref());
            block.is_some_and(|block| block.span.start < offset && (offset < block.span.end || block.is_unclosed))
        };
        Some(Self { symbols, tree, offset, item: symbols.before(place).filter(is_around), before, is_in_hole })
    }

    /// Whether it lies in a table or an enum.
    pub fn is_in_rows(&self) -> bool {
        let heads = self.tree.path(self.offset).filter_map(<[_]>::last).filter(|head| head.span.end < self.offset);
        self.item.is_some_and(|item| item.kind == Kind::Enum)
            || heads.into_iter().any(|head| self.tree.source(self.tree.unmarked(head)) == "table")
    }

    /// What the name may mean, the nearest first.
    pub fn visible(&self) -> Vec<&'a Symbol> {
        self.after(&self.before)
    }

    fn after(&self, before: &[&str]) -> Vec<&'a Symbol> {
        match before {
            ["@"] => self.symbols.items().filter(|item| item.kind == Kind::Revision).collect(),
            [rest @ .., "."] => {
                let Some((name, rest)) = without_index(rest).split_last() else { return Vec::new() };
                let Some(owner) = self.after(rest).into_iter().find(|each| each.name == *name) else {
                    return Vec::new();
                };
                let is_reached = |member: &&Symbol| (member.kind == Kind::Row) == (owner.kind == Kind::Enum);
                self.symbols.members(owner).into_iter().filter(is_reached).collect()
            }
            _ => {
                let (members, rows) = self.locals();
                members.into_iter().chain(rows).chain(self.symbols.globals()).collect()
            }
        }
    }

    /// The members of the item, and of a format that its row or test names; and the rows of the enums that the
    /// line, or its table's header, has values of.
    fn locals(&self) -> (Vec<&'a Symbol>, Vec<&'a Symbol>) {
        let line = self.tree.statement_at(self.offset).filter(|line| self.offset <= line.span.end);
        let words = |span| self.tree.tokens(span).map(|token| token.text);
        let mut named: Vec<&str> = line.map_or_else(|| self.before.clone(), |line| words(line.span).collect());
        let mut members = self.item.map_or_else(Vec::new, |item| self.symbols.members(item));
        let piece = members
            .iter()
            .find(|each| each.kind == Kind::Piece && each.extent.range().contains(&(self.offset as usize)));
        members.splice(..0, piece.copied().into_iter().flat_map(|piece| &piece.members));
        if self.item.is_none_or(|item| item.kind == Kind::Enum) {
            let formats = self.symbols.items().filter(|item| item.kind == Kind::Format && named.contains(&&*item.name));
            members.splice(..0, formats.flat_map(|format| self.symbols.members(format)));
        }
        members.retain(|member| member.kind != Kind::Row);
        if self.is_in_rows() {
            let is_header = |span| self.tree.within(span).any(|node| node.rule() == Rule::given_cell);
            let block = self.tree.path(self.offset).filter_map(|lines| lines.last()?.block.as_ref()).last();
            let lines = block.into_iter().flat_map(|block| &block.statements).map(|line| line.span);
            let header = lines.rev().find(|&line| line.end < self.offset && is_header(line));
            named.extend(header.into_iter().flat_map(words));
        }
        let typed = members.iter().filter(|member| named.contains(&&*member.name));
        let mut rows: Vec<&Symbol> = typed.flat_map(|member| self.symbols.members(member)).collect();
        rows.retain(|member| member.kind == Kind::Row);
        (members, rows)
    }
}

/// `tokens` without the `[...]` that they end in.
fn without_index<'a, 'b>(tokens: &'a [&'b str]) -> &'a [&'b str] {
    let open = tokens.iter().rposition(|&token| token == "[").filter(|_| tokens.last() == Some(&"]"));
    &tokens[..open.unwrap_or(tokens.len())]
}

/// The expression of each hole of `string`, which need not be closed.
pub fn holes(string: &str) -> Vec<std::ops::Range<usize>> {
    let (mut holes, mut at) = (Vec::new(), 0);
    while let Some(open) = string[at..].find('{').map(|length| at + length + 1) {
        at = if string[open..].starts_with('{') {
            open + 1
        } else {
            let end = string[open..].find(['}', ':', '"']).map_or(string.len(), |length| open + length);
            holes.push(open..end);
            end
        };
    }
    holes
}
