//! What can be written at the cursor.

use std::collections::BTreeSet;

use isa_dsl::model::Flow;
use isa_dsl::notation::number;
use isa_dsl::source::Span;
use isa_dsl::syntax::KEYWORDS;
use isa_dsl::syntax::token::is_letter;
use lsp_types::{CompletionItem, CompletionItemKind, Documentation, MarkupContent, MarkupKind};

use crate::project::Project;
use crate::scope::Scope;
use crate::symbols::{Kind, Symbol};

const FORMAT_LINES: &[&str] = &[
    "text",
    "table",
    "default",
    "where",
    "warn",
    "tail",
    "rest",
    "shared",
    "if",
    "else",
    "also",
    "read",
    "write",
    "modify",
    "immediate",
    "flow",
    "means",
];
const BUNDLE_LINES: &[&str] = &["op", "slot", "pool", "piece", "layout", "text", "table", "default", "warn", "flow"];
const IN_EXPRESSIONS: &[&str] = &[
    "self", "name", "none", "here", "end", "code", "if", "then", "else", "or", "signed", "has", "len", "rotl", "rotr",
    "run", "list", "distinct",
];

/// The editor narrows these down to what fits the letters that have been typed.
pub fn at(project: &Project, cursor: Span) -> Vec<CompletionItem> {
    let start = project.trees()[cursor].text[..cursor.start as usize].trim_end_matches(is_letter).len();
    let Some(scope) = Scope::at(project, Span::new(cursor.file, start, start)) else { return Vec::new() };
    let (symbols, keywords) = offers(project, &scope);
    let symbols = symbols.into_iter().map(|symbol| {
        let tree = &project.trees()[symbol.span];
        let doc = MarkupContent { kind: MarkupKind::Markdown, value: symbol.doc(tree) };
        CompletionItem {
            kind: Some(symbol.kind.in_completion()),
            documentation: (!doc.value.is_empty()).then_some(Documentation::MarkupContent(doc)),
            ..CompletionItem::new_simple(symbol.name.clone(), symbol.line(tree))
        }
    });
    let keywords = keywords.into_iter().map(|word| CompletionItem {
        label: word.to_owned(),
        kind: Some(CompletionItemKind::KEYWORD),
        ..CompletionItem::default()
    });
    let mut seen = BTreeSet::new();
    let items = symbols.chain(keywords).filter(|item| seen.insert(item.label.clone()));
    items.zip(0..).map(|(item, rank)| CompletionItem { sort_text: Some(format!("{rank:05}")), ..item }).collect()
}

/// The definitions and the keywords that fit, the likeliest first.
fn offers<'a>(project: &'a Project, scope: &Scope<'a>) -> (Vec<&'a Symbol>, Vec<&'static str>) {
    let words = |words: &[&'static str]| (Vec::new(), words.to_vec());
    let types = |words: &[&'static str]| {
        (project.symbols().items().filter(|item| item.kind.is_type()).collect(), words.to_vec())
    };
    let expression = || (scope.visible(), IN_EXPRESSIONS.to_vec());
    let before = &scope.before[..];
    match (scope.item.map(|item| item.kind), before) {
        (_, ["@"] | [.., "."]) => (scope.visible(), Vec::new()),
        _ if scope.is_in_hole => expression(),
        (None, []) => words(&KEYWORDS),
        (None, ["byte_order"]) => words(&["little", "big"]),
        (None, ["bit_order"]) => words(&["lsb0", "msb0"]),
        (None, ["test"]) => types(&["bytes"]),
        (None, ["test", ..]) => (scope.visible(), vec!["at", "with"]),
        (None, ["code", ..] | [.., "extends"]) => types(&[]),
        (None, [_] | ["use" | "alias" | "numbers" | "elf" | "revision", ..]) => words(&[]),
        (None, _) => types(&["extends"]),
        (_, [.., "flow"]) => words(&Flow::ALL.map(Flow::name)),
        _ if scope.is_in_rows() => expression(),
        (Some(Kind::Bundle), []) => (scope.visible(), BUNDLE_LINES.to_vec()),
        (Some(Kind::Bundle), ["op" | "slot" | "pool" | "piece"]) => words(&[]),
        (Some(Kind::Bundle), ["op" | "slot" | "pool", ..]) => types(&[]),
        (_, []) => words(FORMAT_LINES),
        (_, ["rest"]) => words(&["unknown", "unused"]),
        (_, ["else" | "also"]) => words(&["text", "if"]),
        _ => match after_position(before) {
            Some([]) => words(&["unknown", "unused"]),
            Some(rest) if !rest.contains(&"(") && !rest.contains(&"=") => types(&["signed", "flag"]),
            _ => expression(),
        },
    }
}

/// What follows the position, if `line` is a field.
fn after_position<'a, 'b>(line: &'a [&'b str]) -> Option<&'a [&'b str]> {
    let line = &line[line.iter().take_while(|word| matches!(**word, "op" | "pool" | "shared")).count()..];
    let count = line.iter().take_while(|word| matches!(**word, "-" | "," | "+") || number(word).is_some()).count();
    (count > 0).then(|| &line[count..])
}
