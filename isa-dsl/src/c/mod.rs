//! Prints a description as one C header.
//!
//! The header has its interface first: types, and a comment and a prototype for each function. Then come the parts of
//! the hand-written runtime that it uses, one private function for each distinct table, large term and text, and the
//! public functions. The program builder comes last, behind a macro. This back end decides no meaning. It must agree
//! with the interpreter on all input, and its output must have no undefined behaviour.

mod assembler;
mod builder;
mod bundle;
mod code;
mod constructor;
mod context;
mod effects;
mod enums;
mod expr;
mod format;
mod inputs;
mod layout;
mod names;
mod needs;
mod op;
mod pack;
mod runtime;
mod search;
mod setter;
mod stream;
mod term;
mod text;
mod tree;

use std::sync::Arc;

use rustc_hash::FxHashMap;

use self::code::{Block, Signature, comment, plain};
use self::names::Scope;
use crate::Description;
use crate::lower::Plans;
use crate::lower::effects::EffectPlans;
use crate::lower::encode::{Defaults, Question};
use crate::model::{FormatId, Kind, Model};
use crate::term::{StoreId, TableId, Term, TermId, Terms, Text, TextId};

/// The names that every header may define, besides those of the runtime.
const FIXED_NAMES: &str = "$_context $_context_of $_record $_record_kind $_record_print $_record_ops $_decode $_op \
    $_op_next $_op_print $_op_mnemonic $_slot $_impl_string $_op_effects $_op_print_operand $_role $_flow $_operand $_access $_effects $_register_name \
    $_impl_operand $_impl_operand_value $_impl_access $_impl_sized $_impl_diagnose $$_H \
    $$_TEXT_SIZE $$_IMPL_LINE_SIZE $$_FAULT_UNKNOWN $$_FAULT_PADDING $$_FAULT_CUT_OFF $$_FAULT_INVALID";

/// What starts every name of a header: lower-case letters and digits, in words that `_` joins.
#[derive(Clone, Debug)]
pub struct Prefix(String);

impl Prefix {
    /// The description's name, made fit.
    pub fn of(name: &str) -> Self {
        let name = names::joined(&[name]);
        Self(if name.starts_with(|first: char| first.is_ascii_digit()) { format!("isa_{name}") } else { name })
    }
}

impl std::str::FromStr for Prefix {
    type Err = &'static str;

    /// A `_` at the end is the one that joins it to each name.
    fn from_str(prefix: &str) -> Result<Self, Self::Err> {
        let prefix = prefix.strip_suffix('_').unwrap_or(prefix);
        let is_word =
            |word: &str| !word.is_empty() && word.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'));
        if prefix.starts_with(|first: char| first.is_ascii_lowercase()) && prefix.split('_').all(is_word) {
            Ok(Self(prefix.to_owned()))
        } else {
            Err("a prefix is a lower-case letter, then lower-case letters and digits in words that `_` joins")
        }
    }
}

/// What a header is to be like.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// What starts every name; by default, the description's name.
    pub prefix: Option<Prefix>,
    /// Whether it has the program builder, as it does by default.
    pub builder: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { prefix: None, builder: true }
    }
}

/// A header that decodes, encodes and prints the instruction set.
pub fn header(description: &Description, options: &Options) -> String {
    let prefix = options.prefix.clone().unwrap_or_else(|| Prefix::of(description.name()));
    crate::stack::with_deep_stack(|| {
        let mut generator = Generator::new(description, &prefix.0);
        generator.public_items();
        let builder = options.builder.then(|| generator.assembler()).flatten().unwrap_or_default();
        code::finished(&generator.whole(description, &builder), &prefix.0)
    })
}

/// A private function, which is written once however often it is called.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Function {
    Term(TermId),
    Table(TableId, Arc<[(u32, TermId)]>),
    Text(TextId),
    List(text::List),
    /// The list of the strings that are passed as arguments. It is written last.
    Strings,
    Entry(StoreId),
    Len(StoreId),
    Refusal(FormatId),
    Fill(Defaults, expr::Ty),
    Search(Question),
    /// What the plan of that index does, and the texts of its operands.
    Plan(usize),
    OperandTexts(Vec<Option<TextId>>),
    /// The same, for any word of an instruction format.
    Effects(FormatId),
    Operands(FormatId),
}

impl Function {
    /// The last word of its name.
    fn noun(&self) -> &'static str {
        match self {
            Self::Term(_) => "value",
            Self::Table(..) => "row",
            Self::Text(_) => "text",
            Self::List(_) | Self::Strings => "list",
            Self::Entry(_) => "entry",
            Self::Len(_) => "count",
            Self::Refusal(_) => "refusal",
            Self::Fill(..) => "fill",
            Self::Search(_) => "search",
            Self::Plan(_) | Self::Effects(_) => "effects",
            Self::OperandTexts(_) | Self::Operands(_) => "operand",
        }
    }
}

struct Generator<'a> {
    model: &'a Model,
    plans: &'a Plans,
    effects: &'a EffectPlans,
    prefix: &'a str,
    /// The model's terms, and those that effect plans and encode plans add.
    terms: Terms,
    globals: Scope,
    /// What the names of each format start with, after the prefix.
    stems: Vec<String>,
    /// The private functions so far.
    functions: FxHashMap<Function, String>,
    /// What to name a private function after. Any other is named after `owner`.
    hints: FxHashMap<Function, String>,
    owner: String,
    term_needs: FxHashMap<TermId, needs::Needs>,
    text_needs: FxHashMap<TextId, needs::Needs>,
    sizes: FxHashMap<TermId, u32>,
    strings: text::Strings,
    context: context::Members,
    rows: FxHashMap<FormatId, enums::Rows>,
    bundles: FxHashMap<crate::model::UnitId, bundle::Names>,
    constructors: FxHashMap<(FormatId, expr::Ty), constructor::Constructor>,
    interface: String,
    private: String,
    public: String,
}

impl<'a> Generator<'a> {
    fn new(description: &'a Description, prefix: &'a str) -> Self {
        let (model, plans, effects) = (description.model(), description.plans(), description.effects());
        let of_builder = assembler::names();
        let fixed =
            [FIXED_NAMES, runtime::TYPES, runtime::NUMBERS, runtime::LINES].into_iter().flat_map(runtime::names_in);
        let fixed = fixed.chain(of_builder.iter().map(String::as_str));
        let (mut scope, mut stems) = (Scope::without(["$_impl"]), Vec::<String>::new());
        for format in &model.formats {
            let table = if let Kind::Row(table) = format.kind { stems.get(table.index()) } else { None };
            let parts: Vec<&str> = table.map(String::as_str).into_iter().chain([&*format.about.name]).collect();
            stems.push(scope.global(&parts)["$_".len()..].to_owned());
        }
        Self {
            model,
            plans,
            prefix,
            effects,
            terms: effects.terms.clone(),
            globals: Scope::without(fixed),
            hints: hints(model, plans, &stems),
            stems,
            functions: FxHashMap::default(),
            owner: String::new(),
            term_needs: FxHashMap::default(),
            text_needs: FxHashMap::default(),
            sizes: FxHashMap::default(),
            strings: text::Strings::default(),
            context: context::Members::default(),
            rows: FxHashMap::default(),
            bundles: FxHashMap::default(),
            constructors: FxHashMap::default(),
            interface: String::new(),
            private: String::new(),
            public: String::new(),
        }
    }

    /// The name of `function`. If it is new, `write` gives its definition, which goes after all that it calls.
    fn function(&mut self, function: Function, write: impl FnOnce(&mut Self, &str) -> String) -> String {
        if let Some(name) = self.functions.get(&function) {
            return name.clone();
        }
        let owner = self.hints.get(&function).unwrap_or(&self.owner).clone();
        let name = self.globals.global(&["impl", &owner, function.noun()]);
        let outer = std::mem::replace(&mut self.owner, owner);
        let definition = write(self, &name);
        self.owner = outer;
        self.private += &definition;
        self.functions.insert(function, name.clone());
        name
    }

    /// A new name for something of the format `id`.
    fn name(&mut self, id: FormatId, parts: &[&str]) -> String {
        self.globals.global(&[&[&*self.stems[id.index()]], parts].concat())
    }

    fn constant(&mut self, id: FormatId, parts: &[&str]) -> String {
        self.globals.constant(&[&[&*self.stems[id.index()]], parts].concat())
    }

    /// Adds a public function, with the comment `about`.
    fn publish(&mut self, about: &str, signature: &Signature, body: &Block) {
        self.interface.extend([about, &signature.prototype(), "\n"]);
        self.public += &signature.definition(body);
    }

    fn public_items(&mut self) {
        let model = self.model;
        self.name_bundles();
        self.context_type();
        self.effect_types();
        let instructions = model.instruction_formats();
        // Any function may call that of a bundle or an opcode table, or name one of their types.
        for (id, _) in model.formats().filter(|(_, format)| matches!(format.kind, Kind::Enum | Kind::Opcodes)) {
            self.name_rows(id);
        }
        for (id, format) in model.formats().filter(|(_, format)| !matches!(format.kind, Kind::Fields | Kind::Length)) {
            self.owner = self.stems[id.index()].clone();
            self.interface += &heading(&format.about.name, &format.about.doc);
            match format.kind {
                Kind::Enum => self.value_enum(id),
                Kind::Opcodes => self.opcode_table(id),
                Kind::Bundle(unit) => self.bundle(unit),
                _ => self.format(id),
            }
            if instructions.binary_search(&id).is_ok() {
                self.effect_functions(id);
            }
        }
        self.owner = "code".to_owned();
        let listed = self.stream();
        self.ops(&listed);
    }

    fn whole(&self, description: &Description, builder: &str) -> String {
        let private = self.text_prelude() + &self.private;
        let mut used =
            [&self.interface, &private, &self.public, builder].into_iter().flat_map(runtime::names_in).collect();
        let [lines, numbers, types] =
            [runtime::LINES, runtime::NUMBERS, runtime::TYPES].map(|source| runtime::needed(source, &mut used));
        let revision = description.revision().map_or(String::new(), |name| format!(", revision {}", plain(name)));
        let origin = format!(
            "Generated by `isa gen --lang c` from the description {}{revision}. Do not edit.",
            plain(description.name())
        );
        let prose = self.model.prose.first().map_or("", |about| &about.doc);
        let includes: String =
            ["stdbool", "stddef", "stdint", "string"].map(|name| format!("#include <{name}.h>\n")).concat();
        let text_size = format!(
            "/* Bytes that hold any text, with its terminator. */\n#define $$_TEXT_SIZE {}\n\n",
            self.strings.text_size()
        );
        [
            &comment("", &origin),
            "\n",
            &comment(prose, CONVENTIONS),
            "\n#ifndef $$_H\n#define $$_H\n\n",
            &includes,
            "\n",
            &text_size,
            &types,
            &self.interface,
            &heading("Implementation", "Names with `impl` after the prefix are private, and may change."),
            &numbers,
            &lines,
            &private,
            &self.public,
            "#endif /* $$_H */\n",
            builder,
        ]
        .concat()
    }
}

const CONVENTIONS: &str = "This header is C99 and C++17. Nothing in it allocates or keeps state.\n\n\
    A word is an unsigned integer, whose bits beyond its width are not read. A function that can refuse returns NULL \
    or a constant message, and writes nothing if it refuses. One that prints is like snprintf: it returns the length \
    of the whole text, and always terminates what it writes.";

/// The comment that starts the part of the interface called `name`.
fn heading(name: &str, prose: &str) -> String {
    let rule = "=".repeat(name.chars().count().clamp(3, 80));
    comment(format!("{name}\n{rule}\n\n{prose}").trim_end(), "") + "\n"
}

/// What the description calls its terms, texts and tables.
fn hints(model: &Model, plans: &Plans, stems: &[String]) -> FxHashMap<Function, String> {
    let mut hints = FxHashMap::default();
    let mut add = |function, hint: &str| _ = hints.entry(function).or_insert_with(|| hint.to_owned());
    for (format, stem) in model.formats.iter().zip(stems) {
        if let Some(plan) = format.text.map(|text| plans.printing(text)) {
            add(Function::Text(plan), stem);
            if let Text::Lookup(_, list) = &model.terms[plan] {
                add(Function::List(list.clone()), stem);
            }
        }
        if let Some(Term::Row(table, _, guards)) = format.row.map(|row| &model.terms[row]) {
            add(Function::Table(*table, guards.clone()), stem);
        }
        for value in &format.values {
            value
                .value
                .term()
                .into_iter()
                .for_each(|term| add(Function::Term(term), &format!("{stem} {}", value.about.name)));
        }
    }
    for (store, id) in model.stores.iter().zip((0..).map(StoreId)) {
        [Function::Entry(id), Function::Len(id)].into_iter().for_each(|function| add(function, &store.about.name));
    }
    hints
}
