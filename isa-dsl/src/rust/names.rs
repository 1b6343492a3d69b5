//! Rust names for a description's names. Whoever comes first in the description keeps the plain one.

use heck::{ToShoutySnakeCase, ToSnakeCase, ToUpperCamelCase};
use proc_macro2::{Ident, Span, TokenStream};
use quote::quote;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::model::{Format, FormatId, Kind, Model};

const KEYWORDS: &[&str] = &[
    "Self", "abstract", "as", "async", "await", "become", "box", "break", "const", "continue", "crate", "do", "dyn",
    "else", "enum", "extern", "false", "final", "fn", "for", "gen", "if", "impl", "in", "let", "loop", "macro",
    "match", "mod", "move", "mut", "override", "priv", "pub", "ref", "return", "self", "static", "struct", "super",
    "trait", "true", "try", "type", "typeof", "unsafe", "unsized", "use", "virtual", "where", "while", "yield",
];
/// A module of one of these names would hide something that the output uses.
const NO_MODULES: &[&str] = &[
    "bool", "clippy", "core", "i128", "i16", "i32", "i64", "i8", "std", "str", "u128", "u16", "u32", "u64", "u8",
    "usize",
];
const ANY_METHODS: &[&str] = &["clone", "context", "default", "display", "to_string"];
const FORMAT_METHODS: &[&str] = &["bits", "build", "builder", "from_bits", "new", "to_bytes", "validate"];
const ENUM_METHODS: &[&str] = &["bits", "from_bits", "index", "kind", "new", "to_bytes"];
const OPCODE_METHODS: &[&str] = &["decode", "display_word", "encode", "mnemonic", "name", "opcode", "to_bytes", "word"];
const BUNDLE_METHODS: &[&str] = &[
    "as_bytes",
    "build",
    "build_in",
    "builder",
    "context_in",
    "decode",
    "index",
    "instructions",
    "pack",
    "size",
    "validate",
];

/// The prelude's methods that a call would find ahead of a bundle's or its builder's, which take references.
const PRELUDE_METHODS: &[&str] = &["clone_into", "into", "to_owned", "try_into"];

/// How a kind of name is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Case {
    Type,
    Function,
    Constant,
}

/// Names that must differ from one another.
#[derive(Clone, Default)]
pub struct Scope {
    reserved: Vec<&'static [&'static str]>,
    taken: FxHashSet<String>,
}

impl Scope {
    pub fn without(reserved: &[&'static [&'static str]]) -> Self {
        Self { reserved: reserved.to_vec(), taken: FxHashSet::default() }
    }

    /// A name of its own for `name`: with `_` after a reserved word, and a number after one that is taken.
    pub fn add(&mut self, name: &str, case: Case) -> Ident {
        let mut words: String =
            name.chars().map(|each| if each.is_ascii_alphanumeric() { each } else { ' ' }).collect();
        words = words.trim().to_owned();
        if !words.starts_with(|first: char| first.is_ascii_alphabetic()) {
            words.insert(0, if case == Case::Function { 'n' } else { 'N' });
        }
        let (base, joint) = match case {
            Case::Type => (words.to_upper_camel_case(), ""),
            Case::Function => (words.to_snake_case(), "_"),
            Case::Constant => (words.to_shouty_snake_case(), "_"),
        };
        let is_reserved = self.reserved.iter().chain([&KEYWORDS]).any(|list| list.contains(&base.as_str()));
        let mut chosen = if is_reserved { format!("{base}_") } else { base.clone() };
        for number in 2.. {
            if self.taken.insert(chosen.clone()) {
                break;
            }
            chosen = format!("{base}{joint}{number}");
        }
        Ident::new(&chosen, Span::call_site())
    }
}

/// The names that belong to a format.
pub struct Item {
    /// Its type.
    pub name: Ident,
    /// That, from the top of the module.
    pub path: TokenStream,
    /// The fieldless enum of its rows or mnemonics, or its builder.
    pub companion: Ident,
    /// Its parameters, fields, values and slots.
    pub members: FxHashMap<String, Ident>,
    /// The names of its methods so far.
    pub methods: Scope,
}

/// The names of a whole module.
pub struct Names {
    items: Vec<Item>,
    /// For each opcode table, the module of the formats that its rows make.
    pub modules: FxHashMap<FormatId, Ident>,
    pub context: Ident,
    pub code: Ident,
    pub op: Ident,
    /// The enum of the types that an `Op` can have.
    pub any_instruction: Ident,
    /// The module of the program builder.
    pub asm: Ident,
    /// `Option` and `Result`, in full if the description has types of those names.
    pub option: TokenStream,
    pub result: TokenStream,
}

impl Names {
    pub fn new(model: &Model) -> Self {
        let (mut types, mut module_names) = (Scope::default(), Scope::without(&[NO_MODULES]));
        let tables = model.formats().filter(|(_, format)| format.kind == Kind::Opcodes);
        let modules: FxHashMap<FormatId, Ident> =
            tables.map(|(id, table)| (id, module_names.add(&table.about.name, Case::Function))).collect();
        let mut scopes: FxHashMap<FormatId, Scope> = FxHashMap::default();
        let own = model.formats.iter().map(|format| match format.kind {
            Kind::Row(table) => scopes.entry(table).or_default().add(&format.about.name, Case::Type),
            Kind::Fields | Kind::Length => Ident::new("__Unused", Span::call_site()),
            _ => types.add(&format.about.name, Case::Type),
        });
        let own: Vec<Ident> = own.collect();
        let [context, code, op] = ["Context", "Code", "Op"].map(|name| types.add(name, Case::Type));
        let items = model.formats.iter().zip(own).map(|(format, name)| {
            let (scope, path, suffix) = match format.kind {
                Kind::Row(table) => {
                    let module = &modules[&table];
                    (scopes.entry(table).or_default(), quote!(#module::#name), "Builder")
                }
                Kind::Enum => (&mut types, quote!(#name), "Kind"),
                Kind::Opcodes => (&mut types, quote!(#name), "Opcode"),
                _ => (&mut types, quote!(#name), "Builder"),
            };
            let companion = scope.add(&format!("{name}{suffix}"), Case::Type);
            let (members, methods) = members(model, format);
            Item { name, path, companion, members, methods }
        });
        let items = items.collect();
        Self {
            items,
            // Names that came after version 0.1 are given last, so that they take none away.
            any_instruction: types.add("AnyInstruction", Case::Type),
            asm: module_names.add("asm", Case::Function),
            modules,
            context,
            code,
            op,
            option: if types.taken.contains("Option") { quote!(::core::option::Option) } else { quote!(Option) },
            result: if types.taken.contains("Result") { quote!(::core::result::Result) } else { quote!(Result) },
        }
    }
}

impl std::ops::Index<FormatId> for Names {
    type Output = Item;

    fn index(&self, id: FormatId) -> &Item {
        &self.items[id.index()]
    }
}

fn members(model: &Model, format: &Format) -> (FxHashMap<String, Ident>, Scope) {
    let (reserved, stores): (&[_], &[_]) = match format.kind {
        Kind::Enum => (&[ANY_METHODS, ENUM_METHODS], &[]),
        Kind::Opcodes => (&[ANY_METHODS, OPCODE_METHODS], &[]),
        Kind::Bundle(unit) => (&[ANY_METHODS, BUNDLE_METHODS, PRELUDE_METHODS], &model[unit].stores),
        _ => (&[ANY_METHODS, FORMAT_METHODS], &[]),
    };
    let (mut members, mut scope) = (FxHashMap::default(), Scope::without(reserved));
    let fields = format.named_fields().filter(|_| format.kind != Kind::Opcodes).map(|(field, _)| &field.about);
    let values = format.parameters.iter().chain(&format.values).map(|value| &value.about);
    for about in stores.iter().map(|&store| &model[store].about).chain(fields).chain(values) {
        members.entry(about.name.clone()).or_insert_with(|| scope.add(&about.name, Case::Function));
    }
    (members, scope)
}
