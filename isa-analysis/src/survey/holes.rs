//! Sorts the unknown words of an enum into opcodes, and writes a row for each.
//!
//! Which bits of an unknown word are its opcode is a guess: those that the most similar row tests. The new rows
//! overlap neither the table's nor each other, so any number of them can be pasted.

use std::cmp::Reverse;

use isa_dsl::Description;
use isa_dsl::bits::{Bits, Cube, ones};
use isa_dsl::model::{Format, FormatId, Kind, RowLine, TableLines, Tested, Variant};
use isa_dsl::notation::hex_word;
use isa_dsl::source::Span;
use isa_dsl::term::{Mode, SELF_ARG, Scene, Support, Term};
use rustc_hash::{FxHashMap, FxHashSet};

/// The most unknown opcodes of one enum that are told apart.
const MOST_HOLES: usize = 1024;

/// An unknown opcode.
pub struct Hole {
    /// Its words.
    pub cube: Cube,
    /// Its cells with their headings, such as `26-31 = 0x08`.
    pub pattern: String,
    /// The row whose cells it copies.
    pub like: Option<String>,
    /// What to paste.
    pub lines: Vec<String>,
    /// The line below which that goes.
    pub after: Span,
}

/// A row that a new one can be modelled on.
struct Template<'a> {
    table: &'a TableLines,
    row: &'a RowLine,
    variant: &'a Variant,
    /// The bits of each tested column.
    columns: Vec<u128>,
    /// What its format requires.
    fixed: Cube,
    /// The bits that the new row settles.
    mask: u128,
}

/// The unknown opcodes of one enum.
pub struct Holes<'a> {
    description: &'a Description,
    format: &'a Format,
    templates: Vec<Template<'a>>,
    /// The words of named rows and of holes.
    taken: Vec<Cube>,
    names: FxHashSet<String>,
    masks: Vec<u128>,
    indices: FxHashMap<Cube, usize>,
    pub found: Vec<Hole>,
}

impl<'a> Holes<'a> {
    pub fn new(description: &'a Description, id: FormatId) -> Self {
        let model = description.model();
        let format = &model[id];
        let mut templates = Vec::new();
        for (table, row, variant) in rows(format).filter(|(.., variant)| variant.is_named()) {
            let support = |column: &Tested| {
                let mut support = Support::default();
                column.value.term().into_iter().for_each(|term| support.add_term(&model.terms, term, u128::MAX));
                support.mask(SELF_ARG)
            };
            let columns: Vec<u128> = table.tested.iter().map(support).collect();
            let layout = variant.word.as_ref().map(|word| &model[word.format]);
            let fixed = layout.map_or(Cube::ANY, |layout| layout.fixed);
            // A range may leave bits of its column to a field, which a single number would overlap.
            let fields = layout
                .iter()
                .flat_map(|layout| &layout.fields)
                .filter(|field| !field.shared && field.value().is_some());
            let positions = table.tested.iter().filter_map(|column| column.position.as_ref());
            let in_fields = fields.fold(0, |mask, field| mask | field.bits.mask());
            let left_open = positions.fold(0, |mask, bits| mask | bits.mask()) & in_fields;
            let mask = (variant.tested & !left_open | fixed.mask) & ones(format.width);
            if variant.mode == Mode::Plain && mask != 0 && layout.is_none_or(|layout| layout.conditions.is_empty()) {
                templates.push(Template { table, row, variant, columns, fixed, mask });
            }
        }
        let named = || format.variants.iter().filter(|variant| variant.is_named());
        Self {
            description,
            format,
            templates,
            taken: named().flat_map(|variant| variant.cubes.iter().copied()).collect(),
            names: named().map(|variant| variant.mnemonic.to_lowercase()).collect(),
            masks: Vec::new(),
            indices: FxHashMap::default(),
            found: Vec::new(),
        }
    }

    /// The hole in which the word with these arguments lies; nothing once there are too many.
    pub fn find(&mut self, args: &[i128], scene: &Scene) -> Option<usize> {
        let word = args[0] as u128;
        let known = self.masks.iter().find_map(|&mask| self.indices.get(&Cube::new(mask, word)).copied());
        if known.is_some() || self.found.len() == MOST_HOLES {
            return known;
        }
        let template = self.template_for(word);
        let cube = Cube::new(template.map_or(ones(self.format.width), |template| template.mask), word);
        let digits = cube.mask.count_ones().div_ceil(4) as usize;
        let mut name = format!("op_{:0digits$x}", Bits::from_mask(cube.mask).gather(word));
        while self.names.contains(&name) {
            name.push('x');
        }
        let hole = match template {
            Some(template) => self.modelled(template, cube, &name, args, scene),
            None => self.whole_word(cube, &name),
        };
        if !self.masks.contains(&cube.mask) {
            self.masks.push(cube.mask);
        }
        self.names.insert(name);
        self.taken.push(cube);
        self.indices.insert(cube, self.found.len());
        self.found.push(hole);
        Some(self.found.len() - 1)
    }

    fn is_free(&self, cube: Cube) -> bool {
        self.taken.iter().all(|taken| taken.meet(cube).is_none())
    }

    /// The row that agrees with `word` in the most leading columns, then has the fewest, then differs the least.
    fn template_for(&self, word: u128) -> Option<&Template<'a>> {
        let mut ranked: Vec<_> = self.templates.iter().filter(|template| template.fixed.matches(word)).collect();
        ranked.sort_by_cached_key(|template| {
            let differences = template.variant.cubes.iter().map(|cube| (word ^ cube.value) & cube.mask);
            let wrong = differences.min_by_key(|wrong| wrong.count_ones()).unwrap_or(u128::MAX);
            let tested = template.columns.iter().filter(|&column| column & template.mask != 0);
            let agreed = tested.take_while(|&column| column & wrong == 0).count();
            (Reverse(agreed), template.columns.len(), wrong.count_ones(), template.variant.conditional)
        });
        let mut tried = FxHashSet::default();
        ranked.into_iter().find(|template| tried.insert(template.mask) && self.is_free(Cube::new(template.mask, word)))
    }

    fn source(&self, span: Span) -> &'a str {
        self.description.sources().text(span).trim()
    }

    fn modelled(&self, template: &Template, cube: Cube, name: &str, args: &[i128], scene: &Scene) -> Hole {
        let Template { table, row, variant, .. } = template;
        let cell = |(column, &like): (&Tested, &Span)| {
            self.pattern(column, self.source(like), variant.tested & cube.mask, args, scene)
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
            "text" if self.format.kind == Kind::Enum => String::new(),
            "text" => with_mnemonic(self.source(like), &variant.mnemonic, name),
            _ => self.source(like).to_owned(),
        });
        // The new row goes where a sorted table has it, but above any row that takes what is left.
        let value = |row: &RowLine| self.format.variants[row.index as usize].cubes.first().map(|cube| cube.value);
        let plain = table.rows.iter().take_while(|row| row.mode != Mode::Else).filter(|row| row.mode == Mode::Plain);
        let lower = plain.filter(|row| value(row) < Some(cube.value)).max_by_key(|row| value(row));
        let after = lower.unwrap_or(row).about.span;
        let given: Vec<String> = given.collect();
        let like = given[1..].iter().any(|cell| !cell.is_empty()).then(|| variant.about.name.clone());
        Hole { cube, pattern, like, lines: vec![self.lined_up(&left, &given, after)], after }
    }

    /// The cell for the bits `tested` of a word, spelt as `like` is.
    fn pattern(&self, column: &Tested, like: &str, tested: u128, args: &[i128], scene: &Scene) -> String {
        let terms = &self.description.model().terms;
        let Some(term) = column.value.term().filter(|_| !matches!(like, "" | "_")) else { return "_".to_owned() };
        let Some(value) = terms.eval(term, args, scene) else { return "none".to_owned() };
        let bits = match &terms[term] {
            Term::Arg(SELF_ARG, _) => Bits::run(0, self.format.width),
            Term::Gather(word, bits) if matches!(terms[*word], Term::Arg(SELF_ARG, _)) => bits.clone(),
            _ => return value.to_string(),
        };
        let (value, width, settled) = (value as u128, bits.width(), bits.gather(tested));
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

    /// A word like no row, or one that a row's condition refuses, gets a header of its own.
    fn whole_word(&self, cube: Cube, name: &str) -> Hole {
        let (format, model) = (self.format, self.description.model());
        let anchor = rows(format).filter(|(.., variant)| variant.is_named()).last();
        let position = model.position(&Bits::run(0, format.width), format.width);
        let value = hex_word(cube.value, format.width);
        let mode = if self.is_free(cube) { "" } else { "else " };
        let Some((table, row, _)) = anchor else {
            let after = format.tables.first().map_or(format.about.span, |table| table.about.span);
            let lines = vec![self.lined_up(std::slice::from_ref(&value), &[name.to_owned()], after)];
            return Hole { cube, pattern: value, like: None, lines, after };
        };
        let (header, after) = (self.header(table).unwrap_or("self => name | text"), row.about.span);
        let headings = header.rsplit("=>").next().unwrap_or_default().split('|').map(str::trim);
        let (mut given, mut cells) = (vec!["name", "text"], vec![name.to_owned(), format!("\"{name}\"")]);
        for (heading, &cell) in
            headings.zip(&row.given).filter(|(heading, _)| !matches!(*heading, "name" | "text" | "format"))
        {
            given.push(heading);
            cells.push(self.source(cell).to_owned());
        }
        let lines = [
            format!("{position} => {}", given.join(" | ")),
            format!("{mode}{value} => {}", cells.join(" | ")),
            header.split_whitespace().collect::<Vec<_>>().join(" "),
        ];
        let lines = lines.map(|line| format!("{}{}{line}", self.indentation(after), self.revision_mark()));
        Hole { cube, pattern: format!("{position} = {value}"), like: None, lines: lines.into(), after }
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

    /// Where revisions differ in this enum's rows, another may have the opcode already.
    fn revision_mark(&self) -> String {
        let start = self.format.about.span;
        let body = self.description.sources().files[start.file as usize].text[start.start as usize..].lines();
        let end = format!("{}}}", self.indentation(start));
        let has_marks = body.take_while(|line| !line.starts_with(&end)).any(|line| line.trim_start().starts_with('@'));
        self.description.revision().filter(|_| has_marks).map(|name| format!("@{name} ")).unwrap_or_default()
    }

    /// A row whose signs stand below those of the row at `above`, where its cells leave room.
    fn lined_up(&self, left: &[String], right: &[String], above: Span) -> String {
        let mut stops = self.line(above).match_indices(['|', '=']).map(|(at, _)| at);
        let mut line = self.indentation(above).to_owned() + &self.revision_mark();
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

fn rows(format: &Format) -> impl Iterator<Item = (&TableLines, &RowLine, &Variant)> {
    let tables = format.tables.iter().filter(|table| Some(table.row) == format.row);
    tables.flat_map(move |table| table.rows.iter().map(move |row| (table, row, &format.variants[row.index as usize])))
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
