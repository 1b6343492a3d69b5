//! Flattens a description into items, and each item into entries of one shape.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashSet;

use super::Subject;
use super::phrase::{Phrase, Renames};
use crate::Description;
use crate::bits::{Bits, Cube, ones};
use crate::model::{
    Content, Field, Format, FormatId, Kind, Model, Piece, Role, RowLine, Store, TableLines, Typed, Unit,
};
use crate::source::Span;
use crate::syntax::tree::Block;
use crate::syntax::{Rule, Tree, Trees};
use crate::term::Mode;

/// A top-level item, or a piece.
pub struct Item {
    pub head: Entry,
    pub entries: Vec<Entry>,
    columns: FxHashSet<String>,
}

impl Item {
    fn new(name: &str, span: Option<Span>, signature: Phrase, entries: Vec<Entry>) -> Self {
        let columns = entries.iter().filter(|entry| entry.subject == Subject::Column);
        let columns = columns.map(|column| column.name.clone()).collect();
        Self { head: Entry::new(Subject::Item, name, span).with(signature), entries, columns }
    }

    /// Names each row for the first column of its table that `other` has too, so that it finds its partner there.
    pub fn name_rows_like(&mut self, other: &Self) {
        for entry in self.entries.iter_mut().filter(|entry| entry.subject == Subject::Row) {
            if let Some(column) = entry.table.iter().find(|column| other.has_column(column)) {
                entry.name.clone_from(column);
            }
        }
    }

    pub fn has_column(&self, name: &str) -> bool {
        self.columns.contains(name)
    }
}

/// Anything that can be added, removed or changed.
pub struct Entry {
    pub subject: Subject,
    /// A table's rows go by one of its given columns.
    pub name: String,
    /// For a row, the given columns of its table, sorted.
    table: Vec<String>,
    /// Its bits, or the left side of its row.
    pub place: Phrase,
    /// All else. Only a row has several, each under the name of its column.
    details: Vec<(String, Phrase)>,
    pub span: Option<Span>,
    /// Whether the line stands in a base, where its changes are reported.
    pub inherited: bool,
    /// Entries that agree in this are tried in order.
    pub rivals: Option<String>,
}

impl Entry {
    fn new(subject: Subject, name: &str, span: Option<Span>) -> Self {
        let (name, place) = (name.to_owned(), Phrase::default());
        Self { subject, name, table: Vec::new(), place, details: Vec::new(), span, inherited: false, rivals: None }
    }

    fn at(self, place: &str) -> Self {
        Self { place: Phrase::new(place), ..self }
    }

    fn with(mut self, detail: Phrase) -> Self {
        self.details.push((String::new(), detail));
        self
    }

    fn among(self, rivals: &str) -> Self {
        Self { rivals: Some(rivals.to_owned()), ..self }
    }

    /// Whether its name tells it from its neighbours.
    pub fn is_named(&self) -> bool {
        self.subject != Subject::Row && !matches!(&*self.name, "" | "?")
    }

    /// Equal for entries whose details are written alike.
    pub fn detail_key(&self) -> String {
        self.details.iter().map(|(column, cell)| format!("{column}={}\n", cell.spelling())).collect()
    }

    /// The columns in which `new` says something else.
    pub fn differing_details<'a>(&'a self, new: &'a Self, renames: &Renames) -> Vec<&'a str> {
        let empty = Phrase::default();
        let cell = |entry: &'a Self, name: &str| entry.details.iter().find(|(column, _)| column == name);
        let mut columns: Vec<&str> = self.details.iter().chain(&new.details).map(|(column, _)| &**column).collect();
        columns.retain(|name| {
            let [was, is] = [self, new].map(|entry| cell(entry, name).map_or(&empty, |(_, cell)| cell));
            !was.means(is, renames)
        });
        columns
    }

    /// All of it but its name.
    pub fn summary(&self) -> String {
        self.excerpt(&self.details.iter().map(|(column, _)| &**column).collect::<Vec<_>>())
    }

    /// Its place, and its details in `columns`.
    pub fn excerpt(&self, columns: &[&str]) -> String {
        let cells = self.details.iter().filter(|(column, cell)| columns.contains(&&**column) && !cell.shown.is_empty());
        let cells: Vec<String> = cells
            .map(|(column, cell)| match &**column {
                "" => cell.shown.clone(),
                _ => format!("{column} = {}", cell.shown),
            })
            .collect();
        let is_row = matches!(self.subject, Subject::Opcode | Subject::Value | Subject::Row) && !cells.is_empty();
        format!("{}{}{}", self.place.shown, if is_row { " => " } else { " " }, cells.join(" | ")).trim().to_owned()
    }
}

/// The items of `description`, in reading order.
pub fn items(description: &Description) -> Vec<Item> {
    let model = description.model();
    let mnemonics = model.formats.iter().filter_map(|format| Some(format.mnemonic.as_ref()?.word()?.format));
    let outline = Outline { model, trees: description.trees(), mnemonics: mnemonics.collect() };
    let mut items = vec![outline.stream()];
    for (_, store) in model.pools() {
        items.push(Item::new(&store.about.name, Some(store.about.span), outline.store(store), Vec::new()));
    }
    for (id, format) in model.formats().filter(|(_, format)| !matches!(format.kind, Kind::Row(_))) {
        items.push(outline.format(id, format));
        if let Kind::Bundle(unit) = format.kind {
            items.extend(model[unit].pieces.iter().map(|piece| outline.piece(format, piece)));
        }
    }
    items
}

/// The kinds of line that are compared by what the model makes of them.
const OUTLINED: [Rule; 11] = [
    Rule::field_line,
    Rule::rest_line,
    Rule::value_line,
    Rule::text_line,
    Rule::default_line,
    Rule::where_line,
    Rule::warn_line,
    Rule::row,
    Rule::store_line,
    Rule::piece_line,
    Rule::layout_line,
];

struct Outline<'a> {
    model: &'a Model,
    trees: &'a Trees,
    mnemonics: FxHashSet<FormatId>,
}

impl Outline<'_> {
    fn written(&self, span: Span) -> Phrase {
        Phrase::written(&self.trees[span], span)
    }

    /// What follows the name at `span` on its line.
    fn after(&self, span: Span) -> Phrase {
        let end = self.trees[span].statement_at(span.start).map_or(span.end, |line| line.span.end);
        self.written(Span { start: span.end, end, ..span })
    }

    /// `if` and the condition under which `field` exists, if it has one.
    fn condition(&self, field: &Field) -> Phrase {
        let Some((_, shown)) = &field.condition else { return Phrase::default() };
        Phrase::new("if").then(Phrase::condition(&self.trees[field.about.span], field.about.span, shown))
    }

    fn position(&self, mask: u128, width: u32) -> String {
        self.model.position(&Bits::from_mask(mask), width)
    }

    fn stream(&self) -> Item {
        let model = self.model;
        let units: Vec<&str> = model.code.iter().map(|&unit| &*model[model[unit].format].about.name).collect();
        let settings = [
            ("code", &*units.join(", ")),
            ("byte_order", if model.big_endian { "big" } else { "little" }),
            ("bit_order", if model.msb0 { "msb0" } else { "lsb0" }),
            ("address_unit", &model.address_unit().to_string()),
            ("elf", &model.elf.map_or("any".to_owned(), |target| target.to_string())),
        ];
        let entries = settings.map(|(name, value)| Entry::new(Subject::Setting, name, None).with(Phrase::new(value)));
        let aliases = model.aliases.iter().map(|alias| {
            let entry =
                Entry::new(Subject::Setting, &format!("alias \"{}\"", alias.about.name), Some(alias.about.span));
            entry.with(Phrase::new(&format!("\"{}\"", alias.meaning)))
        });
        let numbers = model.numbers.iter().map(|rule| {
            let operands: Vec<&str> = rule.operands.iter().map(|&operand| &model.terms[operand]).collect();
            let name = format!("numbers {} {}", rule.about.name, operands.join(", "));
            Entry::new(Subject::Setting, name.trim_end(), Some(rule.about.span))
                .with(Phrase::new(&rule.mnemonics.join(", ")))
        });
        Item::new("code", None, Phrase::default(), entries.into_iter().chain(aliases).chain(numbers).collect())
    }

    fn store(&self, store: &Store) -> Phrase {
        Phrase::new(keyword_of(store.role)).then(self.after(store.about.span))
    }

    fn format(&self, id: FormatId, format: &Format) -> Item {
        let mut entries = self.members(id, format);
        let bases = std::iter::successors(format.base, |&base| self.model[base].base);
        let inherited: FxHashSet<Span> = bases.flat_map(|base| self.model[base].line_spans()).collect();
        for entry in &mut entries {
            entry.inherited = entry.span.is_some_and(|span| inherited.contains(&span));
        }
        let (keyword, width) = match format.kind {
            Kind::Bundle(unit) => {
                entries.extend(self.bundle(&self.model[unit]));
                ("bundle", 8 * self.model[unit].granule as u32)
            }
            Kind::Format | Kind::Row(_) => ("format", format.width),
            Kind::Fields => ("fields", format.width),
            Kind::Enum if format.is_modifier => ("modifier", format.width),
            Kind::Enum | Kind::Opcodes => ("enum", format.width),
            Kind::Length => ("length", format.width),
        };
        let tree = &self.trees[format.about.span];
        if let Some(block) = tree.statement_at(format.about.span.start).and_then(|head| head.block.as_ref()) {
            let known = entries.iter().filter_map(|entry| entry.span).collect();
            self.other_lines(tree, block, &known, &mut entries);
        }
        let base = format.base.map(|base| format!(" extends {}", self.model[base].about.name)).unwrap_or_default();
        let name = if format.kind == Kind::Length { keyword } else { &format.about.name };
        Item::new(name, Some(format.about.span), Phrase::new(&format!("{keyword} : {width}{base}")), entries)
    }

    /// Adds the lines of `block` that no other method knows the kind of, unless an entry is `known` to stand in
    /// them. So a new kind of line is compared word by word until it gets a method of its own.
    fn other_lines(&self, tree: &Tree, block: &Block, known: &BTreeSet<Span>, entries: &mut Vec<Entry>) {
        let revision = self.model.revision.map(|index| &*self.model.revisions[index].name);
        for statement in &block.statements {
            let is_active = tree.marks(statement).all(|mark| mark.children().any(|name| Some(name.text()) == revision));
            let span = tree.unmarked(statement);
            let is_known = || known.range(span.part(0, 0)..Span { start: span.end, ..span }).next().is_some();
            match (&statement.block, tree.line(span)) {
                _ if !is_active => {}
                (Some(inner), _) => self.other_lines(tree, inner, known, entries),
                (None, Some(line)) if !OUTLINED.contains(&line.rule()) && !is_known() => entries.push(self.rule(span)),
                _ => {}
            }
        }
    }

    fn members(&self, id: FormatId, format: &Format) -> Vec<Entry> {
        let mut entries = Vec::new();
        for parameter in &format.parameters {
            let kind = match &parameter.value {
                Typed::Word(word) => format!("parameter {}", self.model[word.format].about.name),
                Typed::Int(_, Some(width)) => format!("parameter : {width}"),
                Typed::Int(..) | Typed::Label(..) => "parameter".to_owned(),
                Typed::Symbol(_) | Typed::Text(_) | Typed::Register(_) => "parameter text".to_owned(),
            };
            let entry = Entry::new(Subject::Definition, &parameter.about.name, Some(parameter.about.span));
            entries.push(entry.with(Phrase::new(&kind)).among("parameters"));
        }
        for (field, _) in format.named_fields() {
            let role = field.role.map_or_else(Phrase::default, |role| Phrase::new(&format!("({})", keyword_of(role))));
            let rest = self.after(field.about.span).then(self.condition(field)).then(role);
            let entry = Entry::new(Subject::Field, &field.about.name, Some(field.about.span));
            entries.push(entry.at(&self.model.position(&field.bits, format.width)).with(rest));
        }
        entries.extend(self.nameless_bits(format));
        for value in format.values.iter().filter(|value| value.expression.is_some()) {
            let entry = Entry::new(Subject::Definition, &value.about.name, Some(value.about.span));
            entries.push(entry.with(self.after(value.about.span)));
        }
        entries.extend(self.tables(id, format));
        for &(mode, span) in &format.templates {
            let text = Phrase::new(prefix_of(mode)).then(self.written(span));
            entries.push(Entry::new(Subject::Text, "", Some(span)).with(text).among(prefix_of(mode)));
        }
        let rules = format.conditions.iter().chain(&format.warnings).map(|rule| rule.about.span);
        entries.extend(self.rules(rules.chain(format.defaults.iter().map(|line| line.span)), format));
        entries
    }

    /// The `where`, `warn` and `default` lines among `spans` that `owner` does not have from the types of its fields.
    fn rules(&self, spans: impl Iterator<Item = Span>, owner: &Format) -> Vec<Entry> {
        let types = owner.named_fields().filter_map(|(_, value)| Some(&self.model[value.word()?.format]));
        let mut seen: FxHashSet<Span> = types.flat_map(Format::line_spans).collect();
        seen.extend(owner.fields.iter().map(|field| field.about.span));
        spans.filter(|&span| seen.insert(span)).map(|span| self.rule(span)).collect()
    }

    /// Lines with one keyword, and those that assign to one thing, stand in for one another.
    fn rule(&self, span: Span) -> Entry {
        let tree = &self.trees[span];
        let keyword = span.part(0, tree.tokens(span).next().map_or(0, |first| first.text.len()));
        let (name, rest) = match tree.line(span).and_then(|line| line.assignment()) {
            Some((target, value)) => (target, value.span()),
            None => (keyword, Span { start: keyword.end, ..span }),
        };
        Entry::new(Subject::Rule, &tree.written(name), Some(span)).with(self.written(rest))
    }

    /// Fixed, unknown and unused bits, however they are split into lines.
    fn nameless_bits(&self, format: &Format) -> Vec<Entry> {
        let mut groups: BTreeMap<(&str, String), (Cube, Span, Phrase)> = BTreeMap::new();
        let lines = format
            .fields
            .iter()
            .map(|field| (&field.content, field.bits.clone(), self.condition(field), field.about.span));
        let remaining = Bits::from_mask(ones(format.width) & !format.accounted());
        let rest =
            format.rest.iter().map(|(content, about)| (content, remaining.clone(), Phrase::default(), about.span));
        for (content, bits, condition, span) in lines.chain(rest).filter(|(_, bits, ..)| bits.width() > 0) {
            let (name, value) = match content {
                Content::Value { .. } => continue,
                Content::Fixed(value) => ("fixed", *value),
                Content::Unknown => ("unknown", 0),
                Content::Unused => ("unused", 0),
            };
            let (cube, ..) = groups.entry((name, condition.spelling())).or_insert((Cube::ANY, span, condition));
            *cube = Cube::new(cube.mask | bits.mask(), cube.value | bits.scatter(value));
        }
        let entry = |((name, _), (cube, span, condition)): ((&str, String), (Cube, Span, Phrase))| {
            let mut place = self.position(cube.mask, format.width);
            if name == "fixed" {
                place += &format!(" = {:#x}", Bits::from_mask(cube.mask).gather(cube.value));
            }
            Entry::new(Subject::Bits, name, Some(span)).at(&place).with(condition)
        };
        groups.into_iter().map(entry).collect()
    }

    fn tables(&self, id: FormatId, format: &Format) -> Vec<Entry> {
        let (mut entries, mut columns) = (Vec::new(), FxHashSet::default());
        for table in &format.tables {
            let is_enum = matches!(format.kind, Kind::Enum | Kind::Opcodes) && Some(table.row) == format.row;
            let is_built_in = |column: &str| is_enum && matches!(column, "name" | "text" | "format");
            for column in table.given.iter().filter(|column| !is_built_in(column) && columns.insert(*column)) {
                let value = format.values.iter().find(|value| value.about.name == *column);
                let kind = value.and_then(|value| value.value.word()).map(|word| &*self.model[word.format].about.name);
                let entry = Entry::new(Subject::Column, column, Some(table.about.span));
                entries.push(entry.with(Phrase::new(kind.unwrap_or_default())));
            }
            for row in &table.rows {
                let mut entry = self.row(table, row);
                if let Some(variant) = format.variants.get(row.index as usize).filter(|_| is_enum) {
                    let is_opcode = format.kind == Kind::Opcodes || self.mnemonics.contains(&id);
                    let default_text = format!("\"{}\"", variant.mnemonic);
                    let mut cubes: Vec<_> = variant.cubes.iter().map(|cube| (cube.mask, cube.value)).collect();
                    cubes.sort_unstable();
                    entry.subject = if is_opcode { Subject::Opcode } else { Subject::Value };
                    entry.name = if variant.about.name.is_empty() { "?" } else { &variant.about.name }.to_owned();
                    entry.details.retain(|(column, cell)| column != "name" && cell.shown != default_text);
                    let meaning = (!variant.conditional).then(|| format!("{}{cubes:x?}", prefix_of(row.mode)));
                    entry.place = entry.place.with_meaning(meaning);
                    entry.rivals = Some(if row.mode == Mode::Else { "else" } else { &variant.mnemonic }.to_owned());
                }
                entries.push(entry);
            }
        }
        entries
    }

    fn row(&self, table: &TableLines, row: &RowLine) -> Entry {
        let mut tests = Vec::new();
        for (index, &cell) in row.tested.iter().enumerate() {
            let cell = self.written(cell);
            tests.push(match table.tested.get(index).map(|column| self.written(column.span)) {
                _ if matches!(&*cell.shown, "" | "_") => continue,
                None => Phrase::new("if").then(cell),
                // Without a header, the heading and the table both stand at the enum's name.
                Some(heading) if heading.shown == "self" || table.tested[index].span == table.about.span => cell,
                Some(heading) => heading.then(Phrase::new("=")).then(cell),
            });
        }
        let left = tests.into_iter().reduce(|all, next| all.then(Phrase::new("|")).then(next));
        let name = table.given.first().map_or("", String::as_str);
        let mut entry = Entry::new(Subject::Row, name, Some(row.about.span));
        entry.place = Phrase::new(prefix_of(row.mode)).then(left.unwrap_or_else(|| Phrase::new("_")));
        entry.details = table.given.iter().cloned().zip(row.given.iter().map(|&cell| self.written(cell))).collect();
        entry.details.retain(|(_, cell)| !cell.shown.is_empty());
        entry.table.clone_from(&table.given);
        entry.table.sort_unstable();
        // Decoding minds the order of `else` rows, and encoding that of rows that give the same.
        let rivals = if row.mode == Mode::Else { name.to_owned() } else { entry.detail_key() };
        entry.among(&rivals)
    }

    fn bundle(&self, unit: &Unit) -> Vec<Entry> {
        let mut entries = Vec::new();
        for &id in &unit.stores {
            let store = &self.model[id];
            let line = self.store(store);
            entries.push(Entry::new(Subject::Slot, &store.about.name, Some(store.about.span)).with(line).among(""));
        }
        let types = unit.stores.iter().filter_map(|&id| Some(&self.model[self.model[id].entry.word()?.format]));
        let foreign: FxHashSet<Span> = types.chain([&self.model[unit.format]]).flat_map(Format::line_spans).collect();
        let defaults = unit.defaults.iter().map(|(_, line)| line.span).filter(|span| !foreign.contains(span));
        entries.extend(self.rules(defaults, &self.model[unit.format]));
        for line in &unit.layout_lines {
            entries.push(Entry::new(Subject::Layout, "", Some(line.span)).with(self.written(line.span)).among(""));
        }
        entries
    }

    fn piece(&self, bundle: &Format, piece: &Piece) -> Item {
        let (mut entries, mut spare) = (Vec::new(), BTreeMap::new());
        for (line, bits) in &piece.lines {
            if matches!(&*line.name, "unknown" | "unused") {
                spare.entry(&line.name).or_insert((0, line.span)).0 |= bits.mask();
            } else {
                let entry = Entry::new(Subject::Field, "", Some(line.span));
                let value = self.trees[line.span].line(line.span).and_then(|line| line.child(Rule::expression));
                let right =
                    Phrase::new("=").then(value.map_or_else(Phrase::default, |value| self.written(value.span())));
                entries.push(entry.at(&self.model.position(bits, piece.width)).with(right));
            }
        }
        for (name, (mask, span)) in spare {
            entries.push(Entry::new(Subject::Bits, name, Some(span)).at(&self.position(mask, piece.width)));
        }
        let name = format!("{}.{}", bundle.about.name, piece.about.name);
        Item::new(&name, Some(piece.about.span), Phrase::new(&format!("piece : {}", piece.width)), entries)
    }
}

impl Format {
    /// Where each of its lines stands.
    fn line_spans(&self) -> impl Iterator<Item = Span> {
        let rows = self.tables.iter().flat_map(|table| table.rows.iter().map(|row| &row.about).chain([&table.about]));
        let values = self.parameters.iter().chain(&self.values).map(|value| &value.about);
        let rules = self.conditions.iter().chain(&self.warnings).map(|rule| &rule.about);
        let fields = self.fields.iter().map(|field| &field.about).chain(self.rest.iter().map(|(_, about)| about));
        let texts = self.templates.iter().map(|(_, span)| *span);
        let named = fields.chain(values).chain(rows).chain(rules).map(|about| about.span);
        named.chain(texts).chain(self.defaults.iter().map(|line| line.span))
    }
}

const fn prefix_of(mode: Mode) -> &'static str {
    match mode {
        Mode::Plain => "",
        Mode::Else => "else ",
        Mode::Also => "also ",
    }
}

const fn keyword_of(role: Role) -> &'static str {
    match role {
        Role::Op => "op",
        Role::Data => "slot",
        Role::Pool => "pool",
    }
}
