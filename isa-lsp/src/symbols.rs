//! What the files define, read from their trees alone, so that no mistake elsewhere hides it.

use isa_dsl::limits;
use isa_dsl::source::Span;
use isa_dsl::syntax::token::{Token, TokenKind};
use isa_dsl::syntax::tree::{Block, Statement};
use isa_dsl::syntax::{Node, Rule, Tree, Trees};
use lsp_types::{CompletionItemKind, SymbolKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A `format` or `fields` item.
    Format,
    /// An `enum` or a `modifier`.
    Enum,
    Bundle,
    /// A pool, a slot or a register file.
    Store,
    Revision,
    Parameter,
    Field,
    /// A value, or a given column.
    Value,
    Row,
    Piece,
}

impl Kind {
    pub fn in_outline(self) -> SymbolKind {
        match self {
            Self::Format | Self::Piece => SymbolKind::STRUCT,
            Self::Enum => SymbolKind::ENUM,
            Self::Bundle => SymbolKind::CLASS,
            Self::Store => SymbolKind::ARRAY,
            Self::Revision => SymbolKind::NAMESPACE,
            Self::Parameter => SymbolKind::VARIABLE,
            Self::Field => SymbolKind::FIELD,
            Self::Value => SymbolKind::PROPERTY,
            Self::Row => SymbolKind::ENUM_MEMBER,
        }
    }

    pub fn in_completion(self) -> CompletionItemKind {
        match self {
            Self::Format | Self::Piece => CompletionItemKind::STRUCT,
            Self::Enum => CompletionItemKind::ENUM,
            Self::Bundle => CompletionItemKind::CLASS,
            Self::Store | Self::Parameter => CompletionItemKind::VARIABLE,
            Self::Revision => CompletionItemKind::MODULE,
            Self::Field => CompletionItemKind::FIELD,
            Self::Value => CompletionItemKind::PROPERTY,
            Self::Row => CompletionItemKind::ENUM_MEMBER,
        }
    }

    pub fn is_type(self) -> bool {
        matches!(self, Self::Format | Self::Enum | Self::Bundle)
    }
}

/// A definition.
pub struct Symbol {
    pub name: String,
    pub kind: Kind,
    /// Its name, without any quotes.
    pub span: Span,
    /// Its line, with the block that it opens.
    pub extent: Span,
    /// What it extends, or the name of its type.
    pub like: Option<String>,
    pub members: Vec<Symbol>,
}

impl Symbol {
    fn new(tree: &Tree, kind: Kind, name: Span, statement: &Statement, like: Option<&str>) -> Self {
        let (span, like) = (unquoted(tree, name), like.map(str::to_owned));
        Self { name: tree.source(span).to_owned(), kind, span, extent: statement.extent(), like, members: Vec::new() }
    }

    /// Its line as it is written, without comments and padding.
    pub fn line(&self, tree: &Tree) -> String {
        tree.statement_at(self.span.start).map_or_else(String::new, |statement| tree.written(statement.span))
    }

    /// Its `///` lines. Those of a parameter's line are about the item.
    pub fn doc(&self, tree: &Tree) -> String {
        let statement = tree.statement_at(self.span.start).filter(|_| self.kind != Kind::Parameter);
        statement.map_or_else(String::new, |statement| statement.doc(&tree.text))
    }
}

/// `span`, less the quotes that the name of a row may have.
pub fn unquoted(tree: &Tree, span: Span) -> Span {
    let text = tree.source(span);
    if text.len() > 2 && text.starts_with('"') && text.ends_with('"') { span.part(1, text.len() - 1) } else { span }
}

/// The items of all files and revisions, in the order of their places.
pub struct Symbols(Vec<Symbol>);

impl Symbols {
    pub fn of(trees: &Trees) -> Self {
        let mut items = Vec::new();
        trees.0.iter().for_each(|tree| add_items(tree, &tree.root, &mut items));
        Self(items)
    }

    pub fn items(&self) -> impl Iterator<Item = &Symbol> {
        self.0.iter()
    }

    /// The items that an expression can name.
    pub fn globals(&self) -> impl Iterator<Item = &Symbol> {
        self.items().filter(|item| item.kind != Kind::Revision)
    }

    /// The last item that starts at or before `span`, in its file.
    pub fn before(&self, span: Span) -> Option<&Symbol> {
        let count = self.0.partition_point(|item| (item.extent.file, item.extent.start) <= (span.file, span.start));
        self.0[..count].last().filter(|item| item.extent.file == span.file)
    }

    /// The definition whose name stands at `span`.
    pub fn at(&self, span: Span) -> Option<&Symbol> {
        let item = self.before(span)?;
        let members = item.members.iter().flat_map(|member| std::iter::once(member).chain(&member.members));
        std::iter::once(item).chain(members).find(|symbol| symbol.span == span)
    }

    /// The members of an item with those that it inherits, or those of a member's type. The nearest come first.
    pub fn members<'a>(&'a self, symbol: &'a Symbol) -> Vec<&'a Symbol> {
        let (mut lineage, mut next) = (vec![symbol], 0);
        while let Some(&last) = lineage.get(next).filter(|_| next <= limits::BASES) {
            let bases = self.items().filter(|item| item.kind.is_type() && Some(&item.name) == last.like.as_ref());
            let bases: Vec<&Symbol> = bases.filter(|base| lineage.iter().all(|seen| seen.span != base.span)).collect();
            lineage.extend(bases);
            next += 1;
        }
        lineage.into_iter().flat_map(|each| &each.members).collect()
    }
}

fn span_of(tree: &Tree, token: &Token) -> Span {
    tree.root.span.part(token.start, token.end())
}

/// The words and signs of a line. They serve where a mistake leaves it without nodes.
fn tokens<'a>(tree: &'a Tree, statement: &Statement) -> Vec<Token<'a>> {
    tree.tokens(tree.unmarked(statement)).filter(|token| token.kind != TokenKind::Comment).collect()
}

fn add_items(tree: &Tree, block: &Block, items: &mut Vec<Symbol>) {
    for statement in &block.statements {
        let tokens = tokens(tree, statement);
        let (keyword, name) = match &tokens[..] {
            [keyword, name, ..] if name.kind == TokenKind::Word => (keyword.text, span_of(tree, name)),
            [] => {
                statement.block.iter().for_each(|revision| add_items(tree, revision, items));
                continue;
            }
            _ => continue,
        };
        let kind = match keyword {
            "format" | "fields" => Kind::Format,
            "enum" | "modifier" => Kind::Enum,
            "bundle" => Kind::Bundle,
            "pool" | "registers" => Kind::Store,
            "revision" => Kind::Revision,
            _ => continue,
        };
        let line = tree.line(statement.span);
        let base = tokens[2..].windows(2).find(|pair| pair[0].text == "extends").map(|pair| pair[1].text);
        let mut item = Symbol::new(tree, kind, name, statement, base.or_else(|| type_name(line?)));
        item.members = parameters(tree, statement, line);
        statement.block.iter().for_each(|block| add_members(tree, block, &mut item.members));
        items.push(item);
    }
}

fn type_name<'a>(line: Node<'a>) -> Option<&'a str> {
    Some(line.child(Rule::type_name)?.child(Rule::name)?.text())
}

fn parameters(tree: &Tree, statement: &Statement, line: Option<Node>) -> Vec<Symbol> {
    let parameter = |node: Node| {
        let mut names = node.children().filter(|child| child.rule() == Rule::name);
        Some(Symbol::new(tree, Kind::Parameter, names.next()?.span(), statement, names.next().map(Node::text)))
    };
    line.and_then(|line| line.child(Rule::parameters))
        .into_iter()
        .flat_map(Node::children)
        .filter_map(parameter)
        .collect()
}

fn add_members(tree: &Tree, block: &Block, members: &mut Vec<Symbol>) {
    for statement in &block.statements {
        let named = |kind, node: Node| {
            // A value such as `Format(bits)` has the type that it names.
            let cast = || node.child(Rule::expression)?.child(Rule::call)?.child(Rule::name).map(Node::text);
            Some(Symbol::new(tree, kind, node.child(Rule::name)?.span(), statement, type_name(node).or_else(cast)))
        };
        let Some(line) = tree.line(statement.span) else {
            members.extend(broken_member(tree, statement));
            statement.block.iter().for_each(|block| add_members(tree, block, members));
            continue;
        };
        match line.rule() {
            Rule::field_line => members.extend(line.child(Rule::named).and_then(|node| named(Kind::Field, node))),
            Rule::value_line => members.extend(named(Kind::Value, line).filter(|value| value.name != "text")),
            Rule::store_line => members.extend(named(Kind::Store, line)),
            Rule::piece_head => {
                let with_parameters = |piece| Symbol { members: parameters(tree, statement, Some(line)), ..piece };
                members.extend(named(Kind::Piece, line).map(with_parameters));
            }
            Rule::row => {
                let cells = || line.descendants();
                let columns = cells().filter(|node| node.rule() == Rule::given_cell);
                let columns = columns.filter_map(|node| named(Kind::Value, node));
                members.extend(columns.filter(|each| !["name", "text", "format", "effects"].contains(&&*each.name)));
                let row = cells().find(|node| node.rule() == Rule::name_cell && !matches!(node.text(), "?" | "\"\""));
                let row = row.filter(|_| line.child(Rule::kw_also).is_none());
                members.extend(row.map(|name| Symbol::new(tree, Kind::Row, name.span(), statement, None)));
            }
            _ => statement.block.iter().for_each(|branch| add_members(tree, branch, members)),
        }
    }
}

/// The field or value that a line with a mistake starts to define.
fn broken_member(tree: &Tree, statement: &Statement) -> Option<Symbol> {
    let tokens = tokens(tree, statement);
    let is_position =
        |token: &&Token| matches!(token.text, "-" | "," | "+") || isa_dsl::notation::number(token.text).is_some();
    let count = tokens.iter().take_while(is_position).count();
    let (kind, name) = match &tokens[count..] {
        _ if tree.source(statement.span).contains("=>") => return None,
        [name, ..] if count > 0 => (Kind::Field, name),
        [name, sign, ..] if sign.text == "=" => (Kind::Value, name),
        _ => return None,
    };
    let is_name = name.kind == TokenKind::Word && !["unknown", "unused", "text"].contains(&name.text);
    is_name.then(|| Symbol::new(tree, kind, span_of(tree, name), statement, None))
}
