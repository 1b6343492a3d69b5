//! The bits of formats, rows, fields and pieces. The model may lack whatever has a mistake.

use isa_analysis::diagram::boxes;
use isa_dsl::bits::{Bits, Cube, ones};
use isa_dsl::limits;
use isa_dsl::model::{Content, Field, Format, FormatId, Kind, Model, Piece, RowLine, Variant};
use isa_dsl::notation::{bits_at, counted, hex_word, number};
use isa_dsl::syntax::Trees;
use isa_dsl::term::Mode;

use super::{LINE_WIDTH, columns, diagram, fenced, paragraphs};

/// Longer lists of rows and patterns are cut.
const MOST_LINES: usize = 16;
/// What bits are called that hold nothing that is known.
const FREE: [&str; 3] = ["unknown", "unused", "unaccounted"];

/// The bits of a word, each with a label. Where parts overlap, the first has the bit.
struct Parts<'a> {
    model: &'a Model,
    width: u32,
    parts: Vec<(&'a str, u128)>,
    fixed: Cube,
}

impl<'a> Parts<'a> {
    /// The lines of `format`, where a row tests the bits `opcode`.
    fn of(model: &'a Model, format: &'a Format, opcode: u128) -> Self {
        let mut fields: Vec<&Field> = format.fields.iter().collect();
        fields.sort_by_key(|field| (field.value().is_none(), field.shared));
        let mut parts: Vec<_> =
            fields.iter().map(|field| (label(&field.content, &field.about.name), field.bits.mask())).collect();
        parts.extend([("table", format.accounted()), ("opcode", opcode)]);
        Self { model, width: format.width, parts, fixed: format.fixed }
    }

    fn with_rest(mut self, format: &Format) -> Self {
        self.parts.push((format.rest.as_ref().map_or(FREE[2], |(content, _)| label(content, "")), u128::MAX));
        self
    }

    fn label(&self, bit: u32) -> &'a str {
        self.parts.iter().find(|(_, mask)| mask >> bit & 1 == 1).map_or(FREE[2], |(label, _)| label)
    }

    fn diagram(&self) -> String {
        diagram(&boxes(
            self.width,
            self.model.msb0,
            LINE_WIDTH,
            |bit| (self.label(bit), digit(self.fixed, bit)),
            |label| label,
        ))
    }

    fn free(&self) -> String {
        let kinds = FREE.into_iter().filter_map(|kind| {
            let mask = (0..self.width).filter(|&bit| self.label(bit) == kind).fold(0, |mask, bit| mask | 1 << bit);
            (mask != 0).then(|| format!("{} {kind}", position(self.model, mask, self.width)))
        });
        match kinds.collect::<Vec<_>>() {
            kinds if kinds.is_empty() => "No bit is free.".to_owned(),
            kinds => format!("Free bits: {}.", kinds.join("; ")),
        }
    }
}

fn label<'a>(content: &Content, name: &'a str) -> &'a str {
    match content {
        Content::Value { .. } => name,
        Content::Fixed(_) => "fixed",
        Content::Unknown => FREE[0],
        Content::Unused => FREE[1],
    }
}

fn digit(cube: Cube, bit: u32) -> char {
    match (cube.mask >> bit & 1, cube.value >> bit & 1) {
        (0, _) => '.',
        (_, 0) => '0',
        _ => '1',
    }
}

fn pattern(cube: Cube, width: u32) -> String {
    (0..width).rev().map(|bit| digit(cube, bit)).collect()
}

/// The bits of `mask` as the description numbers them, in rising order.
fn position(model: &Model, mask: u128, width: u32) -> String {
    let mut runs = Bits::from_mask(mask).runs().to_vec();
    if model.msb0 {
        runs.reverse();
    }
    model.position(&runs.into_iter().collect(), width)
}

fn cut<const COUNT: usize>(mut lines: Vec<[String; COUNT]>) -> String {
    let rest = lines.split_off(lines.len().min(MOST_LINES)).len();
    columns(&lines) + &if rest > 0 { format!("\nand {rest} more") } else { String::new() }
}

/// The diagram, the fields that it cannot show in full, and the bits that are free.
pub fn format(model: &Model, id: FormatId) -> String {
    let format = &model[id];
    if format.width == 0 {
        return String::new();
    }
    let extends = |other: FormatId| {
        std::iter::successors(Some(other), |&each| model[each].base).take(limits::BASES + 2).any(|each| each == id)
    };
    let rows = model.formats.iter().flat_map(|table| &table.variants);
    let rows = rows.filter(|row| row.word.as_ref().is_some_and(|word| extends(word.format)));
    let mut parts = Parts::of(model, format, rows.fold(0, |mask, row| mask | row.tested));
    let heirs = model.formats().filter(|&(other, _)| other != id && extends(other));
    parts.parts.push(("varies", heirs.fold(0, |mask, (_, heir)| mask | heir.accounted())));
    let parts = parts.with_rest(format);
    let is_hidden = |field: &&Field| {
        let mut bits = (0..format.width).filter(|bit| field.bits.mask() >> bit & 1 == 1);
        field.condition.is_some() || bits.any(|bit| parts.label(bit) != field.about.name)
    };
    let hidden = format.named_fields().map(|(field, _)| field).filter(is_hidden).map(|field| {
        let condition = field.condition.as_ref().map_or_else(String::new, |(_, text)| format!("if {text}"));
        [model.position(&field.bits, format.width), field.about.name.clone(), condition]
    });
    paragraphs([fenced("text", &paragraphs([parts.diagram(), cut(hidden.collect())])), parts.free()])
}

/// The first rows of an enum, each with what it tests as that is written.
pub fn table(trees: &Trees, table: &Format) -> String {
    let row = |line: &RowLine| {
        let row = table.variants.get(line.index as usize).filter(|row| row.is_named())?;
        let cells = line.tested.iter().map(|&cell| trees[cell].written(cell)).filter(|cell| !cell.is_empty());
        Some([cells.collect::<Vec<_>>().join(" | "), row.about.name.clone()])
    };
    let own = table.tables.iter().filter(|header| Some(header.row) == table.row);
    fenced("text", &cut(own.flat_map(|header| &header.rows).filter_map(row).collect()))
}

/// All the bits that a row requires, those that its format fixes included.
pub fn row(model: &Model, table: &Format, row: &Variant) -> String {
    if row.cubes.is_empty() {
        return String::new();
    }
    let parts = row.word.as_ref().filter(|_| table.kind == Kind::Opcodes).map(|word| {
        let parts = Parts::of(model, &model[word.format], row.tested).with_rest(&model[word.format]);
        Parts { fixed: Cube::common(&row.cubes), ..parts }
    });
    let numbers = |cube: &Cube| {
        let [mask, value] = [cube.mask & ones(table.width), cube.value].map(|bits| hex_word(bits, table.width));
        [pattern(*cube, table.width), format!("mask {mask}"), format!("value {value}")]
    };
    let patterns = cut(row.cubes.iter().map(numbers).collect());
    let remarks = [
        (row.conditional, "A condition must hold too."),
        (row.mode == Mode::Else, "An earlier row that matches wins."),
    ];
    let remarks = remarks.into_iter().filter(|(holds, _)| *holds).map(|(_, remark)| remark.to_owned());
    let remarks: Vec<String> = remarks.chain(parts.as_ref().map(Parts::free)).collect();
    let picture = parts.as_ref().map_or_else(String::new, Parts::diagram);
    paragraphs([fenced("text", &paragraphs([picture, patterns])), remarks.join(" ")])
}

/// Where a field lies, which a line with `+WIDTH` does not show.
pub fn field(model: &Model, format: &Format, field: &Field) -> String {
    let (count, mask) = (field.bits.width(), hex_word(field.bits.mask(), format.width));
    let bits = bits_at(count, &model.position(&field.bits, format.width));
    format!("In `{}`: {bits}, {} with the mask {mask}.", format.about.name, counted(count, "bit"))
}

pub fn piece(model: &Model, piece: &Piece) -> String {
    let mut parts = Parts { model, width: piece.width, parts: Vec::new(), fixed: Cube::ANY };
    for (about, bits) in &piece.lines {
        let constant = number(&about.name).map(|value| Cube::new(bits.mask(), bits.scatter(value)));
        parts.fixed = constant.and_then(|cube| cube.meet(parts.fixed)).unwrap_or(parts.fixed);
        parts.parts.push((if constant.is_some() { "fixed" } else { &about.name }, bits.mask()));
    }
    paragraphs([fenced("text", &parts.diagram()), parts.free()])
}
