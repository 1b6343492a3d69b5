//! Writes the row for an unknown opcode, in the style of its table.

use isa_dsl::Description;
use isa_dsl::bits::{Bits, Cube, ones};
use isa_dsl::model::{Kind, TableLines, Tested};
use isa_dsl::notation::hex_word;
use isa_dsl::source::Span;
use isa_dsl::term::{Mode, SELF_ARG, Scene, Term};
use rustc_hash::FxHashSet;

use super::table::{Row, Table};
use super::{Hole, Wider};

const DEFAULT_HEADER: &str = "self => name | text";

/// A row to paste.
pub struct Proposal {
    /// Its cells with their headings, such as `26-31 = 0x08`.
    pub pattern: String,
    /// The row whose cells it copies.
    pub like: Option<String>,
    pub lines: Vec<String>,
    /// The line below which they go.
    pub after: Span,
}

/// Writes rows for one enum, no two with one name.
pub struct Writer<'a> {
    description: &'a Description,
    table: &'a Table<'a>,
    names: FxHashSet<String>,
    /// What starts each line. Where revisions differ in this enum's rows, another may have the opcode already.
    revision_mark: String,
    /// The plain rows that come before any `else` row of their header, sorted by header and value.
    sorted: Vec<(Span, u128, usize)>,
}

impl<'a> Writer<'a> {
    pub fn new(description: &'a Description, table: &'a Table<'a>) -> Self {
        let mut sorted = Vec::new();
        for header in table.format.tables.iter().filter(|header| Some(header.row) == table.format.row) {
            let lines = header.rows.iter().take_while(|line| line.mode != Mode::Else);
            let rows = lines.filter_map(|line| table.row_of(line.index as usize));
            sorted.extend(
                rows.filter_map(|at| Some((header.about.span, table.rows[at].variant.cubes.first()?.value, at))),
            );
        }
        sorted.sort_unstable();
        let names = table.rows.iter().map(|row| row.variant.mnemonic.to_lowercase()).collect();
        let mut writer = Self { description, table, names, revision_mark: String::new(), sorted };
        let start = table.format.about.span;
        let body = description.sources().files[start.file as usize].text[start.start as usize..].lines();
        let end = format!("{}}}", writer.indentation(start));
        let has_marks = body.take_while(|line| !line.starts_with(&end)).any(|line| line.trim_start().starts_with('@'));
        writer.revision_mark =
            description.revision().filter(|_| has_marks).map(|name| format!("@{name} ")).unwrap_or_default();
        writer
    }

    /// The row of `hole`. It goes above the `wider` row that takes its words today, and below any whose guard
    /// refuses them.
    pub fn propose(&mut self, hole: &Hole, wider: Option<Wider>) -> Proposal {
        let cube = Cube::common(&hole.cubes);
        let digits = cube.mask.count_ones().div_ceil(4) as usize;
        let mut name = format!("op_{:0digits$x}", Bits::from_mask(cube.mask).gather(cube.value));
        while !self.names.insert(name.clone()) {
            name.push('x');
        }
        let rows = &self.table.rows;
        let (mode, anchor) = match (wider, hole.shadowed.last()) {
            (Some(wider), _) => ("", Some(self.line_above(&rows[wider.row]))),
            (None, Some(&last)) => ("else ", Some((rows[last].header, rows[last].line.about.span))),
            (None, None) => ("", None),
        };
        match hole.like {
            Some(like) => self.modelled(&rows[like], hole, &name, mode, anchor),
            None => self.with_own_header(cube, &name, mode, anchor),
        }
    }

    /// The row or header that `row` follows.
    fn line_above(&self, row: &Row<'a>) -> (&'a TableLines, Span) {
        let earlier = row.header.rows.iter().take_while(|line| line.index < row.line.index);
        (row.header, earlier.last().map_or(row.header.about.span, |line| line.about.span))
    }

    fn source(&self, span: Span) -> &'a str {
        self.description.sources().text(span).trim()
    }

    fn modelled(
        &self,
        model: &Row,
        hole: &Hole,
        name: &str,
        mode: &str,
        anchor: Option<(&TableLines, Span)>,
    ) -> Proposal {
        let Row { header: table, line: row, variant, .. } = model;
        let cell = |(column, &like): (&Tested, &Span)| {
            let mut patterns: Vec<String> = Vec::new();
            for cube in &hole.cubes {
                let cube = Cube::new(cube.mask & variant.tested, cube.value);
                let pattern = self.pattern(column, self.source(like), cube, &hole.words.args);
                if !patterns.contains(&pattern) {
                    patterns.push(pattern);
                }
            }
            let is_as_model = column.position.as_ref().is_some_and(|bits| {
                let within = |cubes: &[Cube]| -> FxHashSet<Cube> {
                    cubes.iter().map(|cube| Cube::new(cube.mask & bits.mask(), cube.value)).collect()
                };
                within(&hole.cubes) == within(&variant.cubes)
            });
            if is_as_model && patterns.len() > 1 { self.source(like).to_owned() } else { patterns.join(", ") }
        };
        let mut left: Vec<String> = table.tested.iter().zip(&row.tested).map(cell).collect();
        let headed = table.tested.iter().zip(&left).filter(|(_, cell)| *cell != "_").map(|(column, cell)| {
            let heading = self.source(column.span);
            if heading == "self" || self.header(table).is_none() { cell.clone() } else { format!("{heading} = {cell}") }
        });
        let pattern = headed.collect::<Vec<_>>().join(" | ");
        if table.has_guards {
            let headings = self.header(table).and_then(|header| header.split("=>").next()).unwrap_or_default();
            let column = headings.replace("||", "").split('|').position(|heading| heading.trim() == "if");
            left.insert(column.unwrap_or(left.len()).min(left.len()), String::new());
        }
        let given = table.given.iter().zip(&row.given).map(|(column, &like)| match &**column {
            "name" => name.to_owned(),
            "text" if self.table.format.kind == Kind::Enum => String::new(),
            "text" => with_mnemonic(self.source(like), &variant.mnemonic, name),
            _ => self.source(like).to_owned(),
        });
        let given: Vec<String> = given.collect();
        let like = given[1..].iter().any(|cell| !cell.is_empty()).then(|| variant.about.name.clone());
        if let Some(first) = left.first_mut() {
            first.insert_str(0, mode);
        }
        let (above, after) = anchor.unwrap_or_else(|| (table, self.sorted_place(model, hole.cubes[0].value)));
        let lines = match (self.header(table), self.header(above)) {
            (Some(own), Some(other)) if above.about.span != table.about.span => {
                vec![self.plain(own, after), self.lined_up(&left, &given, row.about.span), self.plain(other, after)]
            }
            _ => vec![self.lined_up(&left, &given, after)],
        };
        Proposal { pattern, like, lines, after }
    }

    /// The row below which a sorted table has `value`, but above any row that takes what is left.
    fn sorted_place(&self, model: &Row, value: u128) -> Span {
        let header = model.header.about.span;
        let lower = self.sorted[..self.sorted.partition_point(|each| (each.0, each.1) < (header, value))].last();
        lower.filter(|each| each.0 == header).map_or(model, |each| &self.table.rows[each.2]).line.about.span
    }

    /// The cell that fixes what `cube` does of `column`, spelt as `like` is.
    fn pattern(&self, column: &Tested, like: &str, cube: Cube, args: &[i128]) -> String {
        let terms = &self.description.model().terms;
        let Some(term) = column.value.term().filter(|_| !matches!(like, "" | "_")) else { return "_".to_owned() };
        let bits = match &terms[term] {
            Term::Arg(SELF_ARG, _) => Bits::run(0, self.table.format.width),
            Term::Gather(word, bits) if matches!(terms[*word], Term::Arg(SELF_ARG, _)) => bits.clone(),
            _ => return terms.eval(term, args, &Scene::EMPTY).map_or("none".to_owned(), |value| value.to_string()),
        };
        let (value, width, settled) = (bits.gather(cube.value), bits.width(), bits.gather(cube.mask));
        if settled == 0 {
            return "_".to_owned();
        }
        if like.starts_with("0b") || settled != ones(width) {
            let digit =
                |bit: u32| if settled >> bit & 1 == 0 { 'x' } else { char::from(b'0' + (value >> bit & 1) as u8) };
            return "0b".chars().chain((0..width).rev().map(digit)).collect();
        }
        let digits = like.strip_prefix("0x").map(|digits| digits.chars().take_while(char::is_ascii_hexdigit).count());
        digits.map_or_else(|| value.to_string(), |digits| format!("0x{value:0digits$x}"))
    }

    /// An opcode that has the shape of no row gets a header of its own. A range accounts for the bits of its
    /// operands, and its text shows them.
    fn with_own_header(&self, cube: Cube, name: &str, mode: &str, anchor: Option<(&TableLines, Span)>) -> Proposal {
        let (format, model) = (self.table.format, self.description.model());
        let [opcode, operands] = [cube.mask, ones(format.width) & !cube.mask].map(Bits::from_mask);
        let position = |bits: &Bits| model.position(bits, format.width);
        let value = hex_word(opcode.gather(cube.value), opcode.width());
        let Some(last) = self.table.rows.last() else {
            let after = format.tables.first().map_or(format.about.span, |table| table.about.span);
            let lines = vec![self.lined_up(std::slice::from_ref(&value), &[name.to_owned()], after)];
            return Proposal { pattern: value, like: None, lines, after };
        };
        let (table, after) = anchor.unwrap_or((last.header, last.line.about.span));
        let (mut headings, mut left, mut text) = (position(&opcode), format!("{mode}{value}"), name.to_owned());
        let pattern = format!("{headings} = {value}");
        for (run, separator) in operands.runs().iter().zip(std::iter::once("").chain(std::iter::repeat(","))) {
            headings += &format!(" | {}", position(&Bits::run(run.low, run.width)));
            left += &format!(" | 0-{:#x}", ones(run.width));
            text += &format!("{separator} {{self[{run}]:#x}}");
        }
        let (mut given, mut cells) = (vec!["name", "text"], vec![name.to_owned(), format!("\"{text}\"")]);
        for (heading, &cell) in self.headings(last.header).zip(&last.line.given) {
            if !matches!(heading, "name" | "text" | "format") {
                given.push(heading);
                cells.push(self.source(cell).to_owned());
            }
        }
        let lines = [
            &format!("{headings} => {}", given.join(" | ")),
            &format!("{left} => {}", cells.join(" | ")),
            self.header(table).unwrap_or(DEFAULT_HEADER),
        ];
        Proposal { pattern, like: None, lines: lines.map(|line| self.plain(line, after)).into(), after }
    }

    /// The headings of the given columns, with their types.
    fn headings(&self, table: &TableLines) -> impl Iterator<Item = &'a str> + use<'a> {
        self.header(table).unwrap_or(DEFAULT_HEADER).rsplit("=>").next().unwrap_or_default().split('|').map(str::trim)
    }

    /// `line` with single blanks, to go below `above`.
    fn plain(&self, line: &str, above: Span) -> String {
        let words: Vec<&str> = line.split_whitespace().collect();
        format!("{}{}{}", self.indentation(above), self.revision_mark, words.join(" "))
    }

    /// The header of `table`, unless it has the default.
    fn header(&self, table: &TableLines) -> Option<&'a str> {
        Some(self.source(table.about.span)).filter(|header| header.contains("=>"))
    }

    /// The line in which `span` starts.
    fn line(&self, span: Span) -> &'a str {
        let text = &self.description.sources().files[span.file as usize].text;
        text[text[..span.start as usize].rfind('\n').map_or(0, |at| at + 1)..].lines().next().unwrap_or_default()
    }

    fn indentation(&self, span: Span) -> &'a str {
        let line = self.line(span);
        &line[..line.len() - line.trim_start().len()]
    }

    /// A row whose signs stand below those of the row at `above`, where its cells leave room.
    fn lined_up(&self, left: &[String], right: &[String], above: Span) -> String {
        let mut stops = self.line(above).match_indices(['|', '=']).map(|(at, _)| at);
        let mut line = self.indentation(above).to_owned() + &self.revision_mark;
        let kept = right.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        for (index, cell) in left.iter().chain(&right[..kept]).enumerate() {
            if index > 0 {
                let sign = if index == left.len() { "=>" } else { "|" };
                line = format!("{line:0$} {sign} ", stops.next().unwrap_or(0).saturating_sub(1));
            }
            line += cell;
        }
        line
    }
}

/// The cell `text`, printing `name` in the place of `mnemonic`.
fn with_mnemonic(text: &str, mnemonic: &str, name: &str) -> String {
    let first_word = text.split([' ', '{']).next().unwrap_or_default();
    match text.strip_prefix('"') {
        _ if text.contains("{name}") => text.to_owned(),
        Some(_) if first_word.contains(mnemonic) => text.replacen(mnemonic, name, 1),
        Some(rest) => format!("\"{name} {rest}"),
        None => text.to_owned(),
    }
}
