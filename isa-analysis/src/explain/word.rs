//! The fields and values of one word.

use isa_dsl::Description;
use isa_dsl::bits::{Bits, ones};
use isa_dsl::interpret::Reader;
use isa_dsl::model::{About, Content, Format, FormatId, Kind, Model, Typed, Variant, Word};
use isa_dsl::notation::hex_word;
use isa_dsl::term::{Printer, Reads, SymbolId, TermId, TextId};
use serde::Serialize;

use super::effects::EffectsView;
use super::nearest::{self, Near};
use super::record::Source;
use crate::Place;

/// An instruction, or another word.
#[derive(Serialize)]
pub struct WordView {
    /// Where it stands in a bundle, or the value that reads it from a pool.
    pub slot: Option<String>,
    pub format: Option<String>,
    /// The row that it is of its opcode table.
    pub opcode: Option<String>,
    pub width: u32,
    pub raw: String,
    pub text: Option<String>,
    pub place: Place,
    pub doc: String,
    pub from: Vec<Source>,
    pub fields: Vec<FieldView>,
    pub values: Vec<FieldView>,
    pub nearest: Vec<Near>,
    /// Only an instruction of a program has these.
    #[serde(flatten)]
    pub effects: Option<EffectsView>,
    #[serde(skip)]
    pub bits: u128,
    #[serde(skip)]
    pub msb0: bool,
}

/// A field, or a computed value.
#[derive(Clone, Serialize)]
pub struct FieldView {
    /// The names that lead to it, joined by dots.
    pub name: String,
    /// In the outermost word; empty for a value.
    pub bits: String,
    pub raw: String,
    pub meaning: String,
    /// Whether it is an unnamed value, or unknown bits that are not 0.
    pub unknown: bool,
    pub place: Place,
    pub doc: String,
    #[serde(skip)]
    pub mask: u128,
    #[serde(skip)]
    pub depth: usize,
    #[serde(skip)]
    pub is_shared: bool,
}

/// Looks into words, for one entry of the arrays of a reader's record.
pub struct Viewer<'a> {
    pub description: &'a Description,
    pub reader: &'a Reader<'a>,
    pub index: u32,
}

/// A word within the outermost, or that itself.
struct Nest<'a> {
    /// With its dot.
    path: String,
    depth: usize,
    bits: Bits,
    outer_width: u32,
    args: &'a [i128],
}

impl Viewer<'_> {
    fn model(&self) -> &Model {
        self.description.model()
    }

    fn eval(&self, term: TermId, args: &[i128]) -> Option<i128> {
        self.model().terms.eval(term, args, &self.reader.scene(self.index))
    }

    /// The arguments of `word`, which is written over `args`.
    pub fn args(&self, word: &Word, args: &[i128]) -> Vec<i128> {
        word.args.iter().map(|&arg| self.eval(arg, args).unwrap_or(0)).collect()
    }

    pub fn print(&self, text: TextId, args: &[i128]) -> Option<String> {
        let mut printer = Printer::default();
        self.reader.print_text(text, args, self.index, &mut printer)?;
        Some(printer.finish().to_owned())
    }

    fn variant<'f>(&self, format: &'f Format, args: &[i128]) -> Option<&'f Variant> {
        self.row(format, args).filter(|variant| !variant.about.name.is_empty())
    }

    /// As [`Self::variant`], or a `?` row.
    fn row<'f>(&self, format: &'f Format, args: &[i128]) -> Option<&'f Variant> {
        Some(&format.variants[self.eval(format.row?, args)? as usize])
    }

    /// A word without a format.
    pub fn plain(&self, about: &About, width: u32, bits: u128) -> WordView {
        WordView {
            slot: None,
            format: None,
            opcode: None,
            width,
            raw: hex_word(bits, width),
            text: None,
            place: Place::of(self.description, about.span),
            doc: about.doc.clone(),
            from: Vec::new(),
            fields: Vec::new(),
            values: Vec::new(),
            nearest: Vec::new(),
            effects: None,
            bits,
            msb0: self.model().msb0,
        }
    }

    /// The word of format `id` with these arguments, followed by the entries of pools that it reads.
    pub fn view(&self, id: FormatId, args: &[i128]) -> Vec<WordView> {
        let (model, format) = (self.model(), &self.model()[id]);
        let name = format.mnemonic.as_ref().and_then(Typed::word);
        let (table, table_args) =
            name.map_or((format, args.to_vec()), |name| (&model[name.format], self.args(name, args)));
        let variant = self.variant(table, &table_args);
        let mut view =
            self.plain(variant.map_or(&format.about, |variant| &variant.about), format.width, args[0] as u128);
        view.opcode = variant.map(|variant| variant.about.name.clone());
        if table.row.is_some() && variant.is_none() {
            let field = format.named_fields().find(|(_, value)| name.is_some() && value.word() == name);
            let position = field.map(|(field, _)| (&field.bits, format.width));
            view.nearest = nearest::rows(self.description, table, table_args[0] as u128, position);
        }
        let whole =
            Nest { path: String::new(), depth: 0, bits: Bits::run(0, format.width), outer_width: format.width, args };
        let (layout, args) = self.add_fields(format, &whole, &mut view.fields);
        view.format = Some(if let Kind::Row(table) = layout.kind { &model[table] } else { layout }.about.name.clone());
        let mut entries = Vec::new();
        for value in layout.values.iter().filter(|value| Some(&value.value) != layout.mnemonic.as_ref()) {
            let Some(each) = self.value(&value.about, &value.value, &args) else { continue };
            view.values.push(each);
            let is_entry = |word: &&Word| model.terms.facts(word.bits()).reads.any(Reads::POOL);
            if let Some(word) =
                value.value.word().filter(is_entry).filter(|word| model[word.format].kind == Kind::Format)
            {
                let start = entries.len();
                entries.extend(self.view(word.format, &self.args(word, &args)));
                entries[start].slot = Some(value.about.name.clone());
            }
        }
        entries.insert(0, view);
        entries
    }

    /// Adds the fields of a word, lowest first, and gives the format that lays it out with its arguments.
    fn add_fields<'f>(
        &'f self,
        format: &'f Format,
        nest: &Nest,
        found: &mut Vec<FieldView>,
    ) -> (&'f Format, Vec<i128>) {
        let mut groups: Vec<Vec<FieldView>> = Vec::new();
        let (mut layout, mut args, mut covered) = (format, nest.args.to_vec(), 0);
        let mut opcodes = Vec::new();
        while let Some((variant, word)) = self.row(layout, &args).and_then(|row| Some((row, row.word.as_ref()?))) {
            opcodes.push(variant);
            (layout, args) = (&self.model()[word.format], self.args(word, &args));
        }
        let nest = &Nest { args: &args, path: nest.path.clone(), bits: nest.bits.clone(), ..*nest };
        let exists = |condition: &(TermId, String)| self.eval(condition.0, &args).is_some_and(|value| value != 0);
        for field in layout.fields.iter().filter(|field| field.condition.as_ref().is_none_or(exists)) {
            covered |= if field.shared { 0 } else { field.bits.mask() };
            let mut group = vec![FieldView {
                is_shared: field.shared,
                ..self.field(nest, &field.about, &field.bits, &field.content)
            }];
            let word = field.value().and_then(Typed::word).filter(|_| field.role.is_none());
            if let Some(word) = word.filter(|word| self.model()[word.format].kind != Kind::Enum) {
                let (path, bits, args) =
                    (format!("{}.", group[0].name), nest.bits.slice(&field.bits), self.args(word, &args));
                let inner = Nest { path, bits, depth: nest.depth + 1, args: &args, ..*nest };
                self.add_fields(&self.model()[word.format], &inner, &mut group);
                // A number that fills its format says nothing new.
                if matches!(&group[..], [outer, only] if outer.mask == only.mask && only.meaning == args[0].to_string())
                {
                    group.pop();
                }
            }
            groups.push(group);
        }
        let mut add = |about: &About, name: &str, meaning: Option<String>, mask: u128, content: &Content| {
            if mask & !covered != 0 {
                let view = self.field(nest, about, &Bits::from_mask(mask & !covered), content);
                let name = if name.is_empty() { view.name.clone() } else { format!("{}{name}", nest.path) };
                groups.push(vec![FieldView { name, meaning: meaning.unwrap_or(view.meaning.clone()), ..view }]);
                covered |= mask;
            }
        };
        for variant in opcodes {
            add(&variant.about, "opcode", Some(variant.about.name.clone()), variant.tested, &Content::Unused);
        }
        for table in layout.tables.iter().filter(|_| layout.row.is_none()) {
            let mask = table
                .tested
                .iter()
                .filter_map(|column| column.position.as_ref())
                .fold(0, |mask, bits| mask | bits.mask());
            let row = self
                .eval(table.row, &args)
                .and_then(|index| table.rows.iter().find(|row| i128::from(row.index) == index));
            let cells = row.map(|row| {
                row.given.iter().map(|&cell| self.description.sources().text(cell).trim()).collect::<Vec<_>>()
            });
            let meaning = cells.map_or("no row".to_owned(), |cells| cells.join(" | "));
            add(
                row.map_or(&table.about, |row| &row.about),
                &table.given.join(","),
                Some(meaning),
                mask,
                &Content::Unused,
            );
        }
        match (&layout.rest, self.variant(layout, &args)) {
            (_, Some(variant)) => {
                add(&variant.about, "value", Some(variant.about.name.clone()), ones(layout.width), &Content::Unused)
            }
            (Some((content, about)), _) if layout.row.is_none() => {
                add(about, "", None, ones(layout.width) & !layout.absent, content)
            }
            // What a row leaves open in its columns, or all of a word without a row.
            _ => add(
                &About { span: layout.about.span, ..About::default() },
                "?",
                Some(String::new()),
                ones(layout.width) & !layout.absent,
                &Content::Unused,
            ),
        }
        groups.retain(|group| group[0].mask != 0);
        groups.sort_by_key(|group| {
            if self.model().msb0 { group[0].mask.leading_zeros() } else { group[0].mask.trailing_zeros() }
        });
        found.extend(groups.into_iter().flatten());
        (layout, args)
    }

    fn field(&self, nest: &Nest, about: &About, bits: &Bits, content: &Content) -> FieldView {
        let (raw, outer) = (bits.gather(nest.args[0] as u128), nest.bits.slice(bits));
        let (name, (meaning, unknown)) = match content {
            Content::Value { value, .. } => (&*about.name, self.meaning(value, nest.args).unwrap_or_default()),
            Content::Fixed(value) if *value == raw => ("fixed", (String::new(), false)),
            Content::Fixed(value) => ("fixed", (format!("must be {value:#x}"), true)),
            Content::Unknown => ("unknown", (if raw == 0 { "" } else { "not 0" }.to_owned(), raw != 0)),
            Content::Unused => ("unused", (String::new(), false)),
        };
        FieldView {
            name: format!("{}{name}", nest.path),
            bits: self.model().position(&outer, nest.outer_width),
            raw: format!("{raw:#x}"),
            meaning,
            unknown,
            place: Place::of(self.description, about.span),
            doc: about.doc.clone(),
            mask: outer.mask(),
            depth: nest.depth,
            is_shared: false,
        }
    }

    /// A computed value, unless it is a text or `none`.
    pub fn value(&self, about: &About, value: &Typed, args: &[i128]) -> Option<FieldView> {
        let has_bits = value.word().is_none_or(|word| self.model()[word.format].width > 0);
        let (raw, (meaning, unknown)) =
            (self.eval(value.term().filter(|_| has_bits)?, args)?, self.meaning(value, args)?);
        Some(FieldView {
            name: about.name.clone(),
            bits: String::new(),
            raw: if value.word().is_some() { format!("{raw:#x}") } else { String::new() },
            meaning,
            unknown,
            place: Place::of(self.description, about.span),
            doc: about.doc.clone(),
            mask: 0,
            depth: 0,
            is_shared: false,
        })
    }

    /// What `value` says, and whether it is a value without a name.
    fn meaning(&self, value: &Typed, args: &[i128]) -> Option<(String, bool)> {
        let text = match value {
            Typed::Int(term, Some(128)) => (self.eval(*term, args)? as u128).to_string(),
            Typed::Int(term, _) => self.eval(*term, args)?.to_string(),
            Typed::Label(term, ..) => format!("address {:#x}", self.eval(*term, args)? as u64),
            Typed::Symbol(term) => self.model().terms[SymbolId(self.eval(*term, args)? as u32)].to_owned(),
            Typed::Text(text) => self.print(*text, args)?,
            Typed::Register(_) => return None,
            Typed::Word(word) => {
                let (format, args) = (&self.model()[word.format], self.args(word, args));
                let text = format.text.and_then(|text| self.print(text, &args)).unwrap_or_default();
                let name = self.variant(format, &args).map(|variant| &*variant.about.name);
                return Some(match name {
                    None if format.row.is_some() => (format!("{text} (unnamed)").trim_start().to_owned(), true),
                    Some(name) if text.is_empty() || text == name => (name.to_owned(), false),
                    Some(name) => (format!("{text} ({name})"), false),
                    None => (text, false),
                });
            }
        };
        Some((text, false))
    }
}
