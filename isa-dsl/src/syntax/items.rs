//! The lines at the top level of a file.

use super::ast::{At, Item, Keyword, Line, Member, Name, Parameter, Store, Test, TestSubject, WordItem};
use super::expression::{expression, optional_type, string_expression};
use super::parser::{Children, Node, Parsed, Parser, Rule, Source, with_paste_advice};
use super::tree::{Block, Comment, CommentKind, prose};
use crate::diagnostic::{Code, Diagnostic};
use crate::model::Role;
use crate::source::Span;

/// The words that start an item.
pub const KEYWORDS: [&str; 18] = [
    "format",
    "enum",
    "modifier",
    "fields",
    "bundle",
    "pool",
    "registers",
    "code",
    "length",
    "use",
    "revision",
    "test",
    "byte_order",
    "bit_order",
    "address_unit",
    "elf",
    "alias",
    "numbers",
];

impl<'a> Parser<'a> {
    pub fn items(&mut self, file: &'a Block) -> Vec<Line<Item>> {
        let mut items = Vec::new();
        for source in self.lines(file, &[]) {
            self.add_prose(&source.statement.before, &source.line.revisions, &mut items);
            let item = self.attempt(&source, |parser| parser.item(&source));
            if source.statement.block.as_ref().is_some_and(|block| block.is_unclosed) {
                self.quietly(|parser| parser.item(&source));
            }
            let meant =
                || Some(source.word(1).to_owned()).filter(|_| source.first_word() != "use" && !source.text.is_empty());
            items.push(source.with(item.unwrap_or_else(|| Item::Broken(meant()))));
        }
        self.add_prose(&file.comments, &[], &mut items);
        items
    }

    /// Adds an item for each run of adjacent `//!` lines.
    fn add_prose(&self, comments: &[Comment], revisions: &[Vec<Name>], items: &mut Vec<Line<Item>>) {
        let adjacent = |a: &Comment, b: &Comment| {
            a.kind == b.kind && self.record.text[a.span.end as usize..b.span.start as usize].matches('\n').count() == 1
        };
        for run in comments.chunk_by(adjacent).filter(|run| run[0].kind == CommentKind::Prose) {
            let span = run[0].span.to(run[run.len() - 1].span);
            items.push(Line {
                span,
                doc: prose(self.record.text, run.iter()),
                revisions: revisions.to_vec(),
                kind: Item::Prose,
            });
        }
    }

    fn item(&mut self, source: &Source<'a>) -> Parsed<Item> {
        let names = |usage| Ok(source.parse(Rule::names_item, usage)?.skip(1).map(|name| name.name()).collect());
        let name = |usage| {
            let mut names: Vec<Name> = names(usage)?;
            match names.get(1) {
                Some(second) => Err(Diagnostic::new(Code::Syntax, second.span, "expected only one name").help(usage)),
                None => Ok(names.remove(0)),
            }
        };
        Ok(match source.first_word() {
            "format" => self.word_item(source, Keyword::Format)?,
            "enum" => self.word_item(source, Keyword::Enum)?,
            "modifier" => self.word_item(source, Keyword::Modifier)?,
            "fields" => self.word_item(source, Keyword::Fields)?,
            "bundle" => self.word_item(source, Keyword::Bundle)?,
            "length" => self.word_item(source, Keyword::Length)?,
            "test" => Item::Test(test(source)?),
            "alias" => super::spelling::alias(source)?,
            "numbers" => super::spelling::numbers(source)?,
            "pool" => Item::Pool(store(source)?),
            "registers" => Item::Registers(super::effects::registers(source)?),
            "code" => Item::Code(names("write `code NAME, ...`")?),
            "use" => Item::Use(source.parse(Rule::use_item, "write `use \"PATH\"`")?.one().string(), None),
            "revision" => Item::Revision(name("write `revision NAME`, one a line")?),
            "byte_order" => Item::ByteOrder(name("write `byte_order little` or `byte_order big`")?),
            "bit_order" => Item::BitOrder(name("write `bit_order lsb0` or `bit_order msb0`")?),
            "address_unit" => {
                Item::AddressUnit(source.parse(Rule::unit_item, "write `address_unit BYTES`")?.one().number()?)
            }
            "elf" => {
                let mut parts = source.parse(Rule::elf_item, "write `elf machine NUMBER, class 32` or `class 64`")?;
                Item::Elf(parts.one().number()?, parts.next().map(|class| class.number()).transpose()?)
            }
            word => {
                let span = if word.is_empty() { source.line.span } else { source.line.span.part(0, word.len()) };
                let mistake = Diagnostic::new(Code::Syntax, span, "expected an item").suggest(word, KEYWORDS);
                let mistake = with_paste_advice(mistake, source.text, source.line.span);
                let listed = format!("an item starts with one of: {}", KEYWORDS.join(", "));
                return Err(if mistake.help.is_empty() { mistake.help(listed) } else { mistake });
            }
        })
    }

    fn word_item(&mut self, source: &Source<'a>, keyword: Keyword) -> Parsed<Item> {
        let (rule, shape) = match keyword {
            Keyword::Length => (Rule::length_item, ""),
            _ => (Rule::word_item, " NAME"),
        };
        let usage = format!("write `{}{shape} : WIDTH {{`", source.first_word());
        let mut parts = source.parse_head(rule, &usage).inspect_err(|_| {
            self.quietly(|parser| Some(parser.body(source, source.block().ok()?, keyword, source.line.span)));
        })?;
        let first = parts.one();
        let name = parts.optional(Rule::name).unwrap_or(first).name();
        let parameters = parameters(&mut parts)?;
        let width = parts.optional(Rule::width).map(Node::inner_number).transpose()?;
        let base = parts.next().and_then(|base| base.children().last()).map(|name| name.name());
        let (block, errors) = (source.block()?, self.errors.len());
        let members = self.body(source, block, keyword, name.span);
        let broken = self.errors.len() > errors || has_broken_line(block);
        Ok(Item::Word(Box::new(WordItem { keyword, name, parameters, width, base, members, broken })))
    }

    /// The lines of the item whose name stands at `name`.
    fn body(&mut self, source: &Source<'a>, block: &'a Block, keyword: Keyword, name: Span) -> Vec<Line<Member>> {
        match keyword {
            Keyword::Enum | Keyword::Modifier | Keyword::Length => {
                let table = Member::Table(self.sections(block, (keyword != Keyword::Length).then_some(name)));
                vec![Line { doc: String::new(), ..source.with(table) }]
            }
            _ => self.members(block, keyword == Keyword::Bundle),
        }
    }
}

fn has_broken_line(block: &Block) -> bool {
    block.statements.iter().any(|each| each.broken || each.block.as_ref().is_some_and(has_broken_line))
}

pub fn parameters(parts: &mut Children) -> Parsed<Vec<Parameter>> {
    let parameter = |node: Node| {
        let mut parts = node.children();
        let name = parts.one().name();
        let width = parts.optional(Rule::width).map(Node::inner_number).transpose()?;
        Ok(Parameter { name, width, type_name: parts.next().map(|name| name.name()) })
    };
    parts.optional(Rule::parameters).into_iter().flat_map(Node::children).map(parameter).collect()
}

pub fn role(node: &Node) -> Role {
    match node.text() {
        "op" => Role::Op,
        "pool" => Role::Pool,
        _ => Role::Data,
    }
}

pub fn store(source: &Source) -> Parsed<Store> {
    let usage = format!("write `{0} NAME[COUNT] TYPE` or `{0} NAME[COUNT] : WIDTH`", source.first_word());
    let mut parts = source.parse(Rule::store_line, &usage)?;
    Ok(Store {
        role: role(&parts.one()),
        name: parts.one().name(),
        count: parts.optional(Rule::count).map(Node::inner_number).transpose()?,
        width: parts.optional(Rule::width).map(Node::inner_number).transpose()?,
        type_name: optional_type(&mut parts)?,
        around: parts.next().map(|string| string_expression(string)).transpose()?,
    })
}

fn test(source: &Source) -> Parsed<Test> {
    let mut parts = source.parse(Rule::test_item, "write `test WORD = \"text\"`")?;
    let subject = match parts.optional(Rule::test_bytes).and_then(|bytes| bytes.children().last()) {
        Some(string) => TestSubject::Bytes(string.string()),
        None => TestSubject::Word(optional_type(&mut parts)?, parts.one().number()?),
    };
    let address =
        parts.optional(Rule::test_at).and_then(|at| at.children().last()).map(|at| at.number()).transpose()?;
    let mut pools = Vec::new();
    while let Some(pool) = parts.optional(Rule::test_pool) {
        let mut parts = pool.children();
        parts.one();
        pools.push((parts.one().name(), parts.map(|entry| entry.number()).collect::<Parsed<_>>()?));
    }
    let direction = parts.one().text();
    let (mut lines, mut values) = (Vec::new(), Vec::new());
    for part in parts {
        if part.rule() == Rule::string {
            lines.push(part.string());
            continue;
        }
        let mut parts = part.children();
        let mut path: Vec<At<String>> = vec![parts.one().name()];
        while let Some(member) = parts.optional(Rule::member) {
            path.push(member.children().one().name());
        }
        values.push((path, expression(parts.one())?));
    }
    Ok(Test { subject, address, pools, prints: direction != "<=", assembles: direction != "=>", lines, values })
}
