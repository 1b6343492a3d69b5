//! One revision, with what the pages need to know about how its items relate.

use rustc_hash::{FxHashMap, FxHashSet};

use super::examples::{Examples, opcode_words};
use super::inline;
use super::writer::{Target, Writer};
use crate::Description;
use crate::bits::Bits;
use crate::model::{Field, Format, FormatId, Kind, Model, Role, RowLine, TableLines, Typed, Variant};
use crate::source::Span;
use crate::syntax::Rule;

pub struct Reference<'a> {
    pub description: &'a Description,
    pub model: &'a Model,
    pub examples: Examples,
    /// For each format, what has a field, slot or row of that type.
    pub users: FxHashMap<FormatId, Vec<Target>>,
    /// For each enum whose rows are mnemonics, the formats that it is the `name` of.
    pub hosts: FxHashMap<FormatId, Vec<FormatId>>,
    /// For each format of an opcode, the bits that the table tests.
    pub opcode_bits: FxHashMap<FormatId, u128>,
    /// For each format that is only a base, the bits that its extensions have a field or an opcode in.
    pub filled_bits: FxHashMap<FormatId, u128>,
    /// For each enum and name, its rows: the one that decodes, and the `also` rows.
    pub spellings: FxHashMap<(FormatId, &'a str), Vec<usize>>,
    /// For the place of each enum and the index of each row, its header and its line.
    lines: FxHashMap<(Span, usize), (&'a TableLines, &'a RowLine)>,
    /// Opcode tables that choose the layout of some data, and not an instruction.
    layouts: FxHashSet<FormatId>,
}

impl<'a> Reference<'a> {
    pub fn new(description: &'a Description) -> Self {
        let mut reference = Self::bare(description);
        reference.examples = Examples::new(description);
        let made = super::made::examples(&reference);
        reference.examples.rows.extend(made);
        reference.find_users();
        reference
    }

    /// Without examples and users, so that an item's section depends on that item alone.
    pub fn bare(description: &'a Description) -> Self {
        let model = description.model();
        let mut reference = Self {
            description,
            model,
            examples: Examples::default(),
            users: FxHashMap::default(),
            hosts: FxHashMap::default(),
            opcode_bits: FxHashMap::default(),
            filled_bits: FxHashMap::default(),
            spellings: FxHashMap::default(),
            lines: FxHashMap::default(),
            layouts: FxHashSet::default(),
        };
        for (id, format) in model.formats() {
            if let Some(Typed::Word(word)) = format.mnemonic.as_ref().filter(|_| format.kind == Kind::Format) {
                reference.hosts.entry(word.format).or_default().push(id);
            }
            for (index, variant) in format.variants.iter().enumerate() {
                reference.spellings.entry((id, &variant.about.name)).or_default().push(index);
                if let Some(word) = &variant.word {
                    *reference.opcode_bits.entry(word.format).or_default() |= variant.tested;
                }
            }
            for table in format.tables.iter().filter(|_| format.row.is_some()) {
                reference
                    .lines
                    .extend(table.rows.iter().map(|line| ((format.about.span, line.index as usize), (table, line))));
            }
            reference.layouts.extend(format.named_fields().filter_map(|(_, value)| Some(value.word()?.format)));
        }
        reference.layouts.extend(model.stores.iter().filter_map(|store| Some(store.entry.word()?.format)));
        for line in model.units.iter().flat_map(|unit| &unit.lines).filter(|line| line.role == Role::Op) {
            reference.layouts.remove(&line.word.format);
            opcode_words(model, &model[line.word.format]).for_each(|word| _ = reference.layouts.remove(&word.format));
        }
        reference.find_filled_bits();
        reference
    }

    fn find_filled_bits(&mut self) {
        let model = self.model;
        for (id, format) in model.formats() {
            let filled = format.accounted() | self.opcode_bits.get(&id).copied().unwrap_or(0);
            let rows = format.variants.iter().fold(0, |mask, row| mask | row.tested);
            for base in std::iter::successors(format.base, |&base| model[base].base) {
                *self.filled_bits.entry(base).or_default() |= filled | rows;
            }
        }
        // A base that is a word in its own right keeps what it says of its bits.
        let code = model.code.iter().map(|&unit| model[unit].format);
        let words = self.opcode_bits.keys().chain(&self.layouts).copied().chain(code);
        words.filter(|&word| model[word].kind != Kind::Fields).for_each(|word| _ = self.filled_bits.remove(&word));
    }

    fn find_users(&mut self) {
        let model = self.model;
        let mut uses = Vec::new();
        for (id, format) in model.formats().filter(|(_, format)| !matches!(format.kind, Kind::Row(_))) {
            let values = format.values.iter().chain(&format.parameters).map(|value| &value.value);
            let words = format.named_fields().map(|(_, value)| value).chain(values).filter_map(Typed::word);
            uses.extend(words.map(|word| word.format).chain(format.base).map(|used| (used, self.target(id))));
            for variant in &format.variants {
                let user = if self.has_instructions(id) { self.row_target(id, variant) } else { self.target(id) };

                uses.extend(variant.word.iter().filter(|_| variant.is_named()).map(|word| (word.format, user.clone())));
            }
        }
        for store in &model.stores {
            let user = match store.owner {
                None => Target::Type(store.about.name.clone()),
                Some(unit) if model[unit].is_bundle => self.target(model[unit].format),
                Some(_) => continue,
            };
            uses.extend(store.entry.word().map(|word| (word.format, user)));
        }
        let mut seen = FxHashSet::default();
        for (used, user) in uses {
            if user != self.target(used) && seen.insert((used, user.clone())) {
                self.users.entry(used).or_default().push(user);
            }
        }
    }

    /// Whether each row of an enum is an instruction, with a section of its own.
    pub fn has_instructions(&self, id: FormatId) -> bool {
        match self.model[id].kind {
            Kind::Opcodes => !self.layouts.contains(&id),
            Kind::Enum => self.hosts.contains_key(&id),
            _ => false,
        }
    }

    /// The enums whose rows are instructions.
    pub fn instruction_tables(&self) -> impl Iterator<Item = (FormatId, &'a Format)> {
        self.model.formats().filter(|(id, _)| self.has_instructions(*id))
    }

    /// What the description has at `span`, on one line and with single blanks, in its strings too.
    pub fn written(&self, span: Span) -> String {
        self.description.trees()[span].written(span).split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The header and the line of an enum's row.
    pub fn line_of(&self, format: &Format, row: usize) -> Option<(&'a TableLines, &'a RowLine)> {
        self.lines.get(&(format.about.span, row)).copied()
    }

    /// The arguments that `field` gives its type, in their parentheses, if it has any.
    pub fn arguments(&self, field: &Field) -> String {
        let line = self.description.trees()[field.about.span].line(field.about.span);
        let arguments = line.and_then(|line| line.child(Rule::named)?.child(Rule::type_name)?.child(Rule::arguments));
        arguments.map_or(String::new(), |arguments| self.written(arguments.span()))
    }

    /// `bits` of a word of `width` bits, as the description would write them.
    pub fn position(&self, bits: &Bits, width: u32) -> String {
        self.model.position(bits, width).replace(',', ", ")
    }

    pub fn target(&self, id: FormatId) -> Target {
        Target::Type(self.model[id].about.name.clone())
    }

    pub fn row_target(&self, id: FormatId, variant: &Variant) -> Target {
        Target::Row(self.model[id].about.name.clone(), variant.about.name.clone())
    }

    /// The name of a format, as a link to it.
    pub fn link(&self, out: &Writer, id: FormatId) -> String {
        out.link(&inline::text(&self.model[id].about.name), &self.target(id))
    }

    /// The type of a value; nothing for a plain number.
    pub fn type_of(&self, out: &Writer, value: &Typed) -> String {
        match value {
            Typed::Word(word) => self.link(out, word.format),
            Typed::Label(..) => "address".to_owned(),
            Typed::Symbol(_) | Typed::Text(_) => "text".to_owned(),
            Typed::Register(_) => "register".to_owned(),
            Typed::Int(..) => String::new(),
        }
    }

    /// Adds the line that links to what uses a format.
    pub fn write_users(&self, out: &mut Writer, id: FormatId) {
        let links = self.users.get(&id).into_iter().flatten().map(|user| match user {
            Target::Type(name) | Target::Row(_, name) | Target::Map(name, _) => out.link(&inline::text(name), user),
        });
        let links = inline::join(links, ", ");
        if !links.is_empty() {
            out.block(&format!("Used by {links}."));
        }
    }
}
