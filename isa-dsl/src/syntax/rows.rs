//! The headers and rows of tables and enums.

use super::ast::{At, Expr, ExprKind, Line, Name, Pattern, Row, Section, Subject};
use super::expression::{at, expression, optional_type};
use super::members::mode;
use super::parser::{Children, Node, Parsed, Parser, Rule, Source, number, with_paste_advice};
use super::tree::Block;
use crate::diagnostic::{Code, Diagnostic};
use crate::source::Span;
use crate::term::Mode;

/// A row or header, cut into cells.
struct Cells<'a> {
    mode: Mode,
    left: Vec<Cell<'a>>,
    right: Vec<Cell<'a>>,
}

/// A cell without its blanks. One that the row leaves out has no node.
#[derive(Clone)]
struct Cell<'a> {
    node: Option<Node<'a>>,
    span: Span,
    value: &'a str,
}

impl<'a> Parser<'a> {
    /// The sections of a table, or of the enum whose name stands at `enum_name`.
    pub fn sections(&mut self, block: &'a Block, enum_name: Option<Span>) -> Vec<Section> {
        let mut sections: Vec<Section> = Vec::new();
        // Rows below a header with a mistake cannot be read.
        let mut is_lost = false;
        for (index, source) in self.lines(block, &[]).iter().enumerate() {
            let Some(cells) = self.attempt(source, |_| cells(source)) else {
                is_lost |= index == 0;
                continue;
            };
            if if enum_name.is_some() { cells.right[0].value == "name" } else { index == 0 } {
                let section = self.attempt(source, |_| header(source, &cells));
                is_lost = section.is_none();
                sections.extend(section);
            } else if !is_lost {
                sections.extend(enum_name.filter(|_| sections.is_empty()).map(default_header));
                let Some(section) = sections.last_mut() else { continue };
                let row = self.attempt(source, |_| row(source.line.span, cells, section, enum_name.is_some()));
                section.rows.extend(row.map(|row| source.with(row)));
            }
        }
        sections
    }
}

fn cells<'a>(source: &Source<'a>) -> Parsed<Cells<'a>> {
    let usage = "a row is `PATTERN | ... => VALUE | ...`";
    if !source.text.contains("=>") {
        let mistake = Diagnostic::new(Code::Syntax, source.line.span, "this row has no `=>`");
        return Err(with_paste_advice(mistake, source.text, source.line.span).help(usage));
    }
    let mut parts = source.parse(Rule::row, usage)?;
    let trimmed = |cell: Node<'a>| {
        let text = cell.untrimmed().trim_end();
        let value = text.trim_start();
        Cell { span: cell.start().part(text.len() - value.len(), text.len()), value, node: Some(cell) }
    };
    let mode = mode(&mut parts);
    let mut side = || parts.one().children().map(trimmed).collect();
    Ok(Cells { mode, left: side(), right: side() })
}

fn read<'a>(rule: Rule, cell: &Cell<'a>, usage: &str) -> Parsed<Children<'a>> {
    cell.node.as_ref().expect("an empty cell is not read").parse(rule, cell.span, usage)
}

fn default_header(span: Span) -> Section {
    let column = |name: &str| (Name { span, value: name.to_owned() }, None);
    Section {
        header: None,
        tested: vec![Subject::Expr(at(span, ExprKind::Name("self".to_owned())))],
        guard_column: None,
        given: vec![column("name"), column("text")],
        rows: Vec::new(),
    }
}

fn header(source: &Source, cells: &Cells) -> Parsed<Section> {
    let header: Line<()> = source.with(());
    if cells.mode != Mode::Plain {
        return Err(Diagnostic::new(Code::Syntax, header.span, "a header takes neither `else` nor `also`"));
    }
    let mut section = Section { header: Some(header), tested: vec![], guard_column: None, given: vec![], rows: vec![] };
    for (index, cell) in cells.left.iter().enumerate() {
        if cell.value == "if" && section.guard_column.is_none() {
            section.guard_column = Some(index);
        } else if !cell.value.is_empty() || cells.left.len() > 1 {
            let node = read(Rule::tested_cell, cell, "a tested column is a position or an expression")?.one();
            section.tested.push(match node.rule() {
                Rule::ranges => Subject::Position(node.ranges()?),
                _ => Subject::Expr(expression(node)?),
            });
        }
    }
    for cell in &cells.right {
        let mut parts =
            read(Rule::given_cell, cell, "the first line of a table names its columns: `0-1 => name [Type]`")?;
        section.given.push((parts.one().name(), optional_type(&mut parts)?));
    }
    Ok(section)
}

fn row(span: Span, mut cells: Cells, section: &Section, is_named: bool) -> Parsed<Row> {
    let columns = section.tested.len() + usize::from(section.guard_column.is_some());
    if columns == 0 {
        cells.left.pop_if(|cell| cell.value.is_empty());
    }
    let miscount = |side: &str, found: usize, wanted: usize| {
        let mistake = Diagnostic::new(
            Code::Malformed,
            span,
            format!("the cells {side} of `=>` should number {wanted}, not {found}"),
        );
        Err(match &section.header {
            Some(header) => mistake.also(header.span, "its header"),
            None => mistake.help("without a header, the columns are `self => name | text`"),
        })
    };
    if cells.left.len() != columns {
        return miscount("left", cells.left.len(), columns);
    }
    if cells.right.len() > section.given.len() {
        return miscount("right", cells.right.len(), section.given.len());
    }
    let nowhere = Cell { node: None, span: Span { start: span.end, ..span }, value: "" };
    cells.right.resize(section.given.len(), nowhere.clone());
    let guard = section.guard_column.map_or(nowhere, |column| cells.left.remove(column));
    let mut effects = Vec::new();
    let column = section.given.iter().position(|(name, _)| is_named && name.value == "effects");
    if let Some(cell) = column.map(|column| &mut cells.right[column]).filter(|cell| optional_expression(cell).is_err())
    {
        effects = super::effects::effects(std::mem::take(&mut cell.value), |rule, usage| read(rule, cell, usage))?;
    }
    let given = cells
        .right
        .iter()
        .enumerate()
        .map(|(index, cell)| if is_named && index == 0 { row_name(cell) } else { optional_expression(cell) });
    Ok(Row {
        mode: cells.mode,
        patterns: cells.left.iter().map(patterns).collect::<Parsed<_>>()?,
        guard: optional_expression(&Cell { value: if guard.value == "_" { "" } else { guard.value }, ..guard })?,
        cells: given.collect::<Parsed<_>>()?,
        effects,
    })
}

fn row_name(cell: &Cell) -> Parsed<At<Option<Expr>>> {
    let node =
        read(Rule::name_cell, cell, "a row's name has letters, digits, `_`, `.` and one `/`, or is quoted")?.one();
    let name = match node.rule() {
        Rule::string => node.string().value,
        _ => node.text().replace('?', ""),
    };
    Ok(At { span: cell.span, value: Some(at(cell.span, ExprKind::Name(name))) })
}

fn optional_expression(cell: &Cell) -> Parsed<At<Option<Expr>>> {
    let value = (!cell.value.is_empty()).then(|| expression(read(Rule::expression_cell, cell, "")?.one()));
    Ok(At { span: cell.span, value: value.transpose()? })
}

fn patterns(cell: &Cell) -> Parsed<At<Vec<At<Pattern>>>> {
    let usage = "a pattern is `_`, `none`, `5`, `4-7`, `0b1x0` or the name of a value; commas join several";
    let nodes = (!cell.value.is_empty()).then(|| read(Rule::pattern_cell, cell, usage)).transpose()?;
    let each = nodes.into_iter().flatten().map(|node| Ok(At { span: node.span(), value: pattern(node)? }));
    Ok(At { span: cell.span, value: each.collect::<Parsed<_>>()? })
}

fn pattern(node: Node) -> Parsed<Pattern> {
    let integer = |node: Node| match node.text().strip_prefix('-') {
        Some(digits) => number(digits, node.span()).map(|size| (true, size)),
        None => number(node.text(), node.span()).map(|size| (false, size)),
    };
    Ok(match (node.rule(), node.text()) {
        (Rule::interval, _) => {
            let (span, mut ends) = (node.span(), node.children());
            let first = integer(ends.one())?;
            let last = ends.next().map_or(Ok(first), integer)?;
            let small = |(is_negative, size): (bool, u128)| {
                if is_negative { 0_i128.checked_sub_unsigned(size) } else { i128::try_from(size).ok() }
            };
            match (small(first).zip(small(last)), first, last) {
                (Some((first, last)), ..) => Pattern::Range(first.min(last), first.max(last)),
                (None, (false, first), (false, last)) => Pattern::Huge(first.min(last), first.max(last)),
                _ => return Err(Diagnostic::new(Code::TooWide, span, "this takes more than 128 bits")),
            }
        }
        (Rule::wildcard, text) => {
            let (prefix, digits) = (&text[..2], text[2..].replace('_', ""));
            let (all, bits) = if prefix.eq_ignore_ascii_case("0x") { ("f", 4) } else { ("1", 1) };
            let with = |free: &str| number(&format!("{prefix}{}", digits.replace(['x', 'X'], free)), node.span());
            Pattern::Wildcard(with(all)? ^ with("0")?, with("0")?, digits.len() as u32 * bits)
        }
        (_, "_") => Pattern::Any,
        (_, "none") => Pattern::None,
        (_, name) => Pattern::Row(name.to_owned()),
    })
}
