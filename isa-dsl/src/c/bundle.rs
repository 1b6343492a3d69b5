//! A bundle as a structure of its slots.

use super::Generator;
use super::code::{Block, Signature, comment, indented, plain, string};
use super::expr::{Expr, Storage, Ty};
use super::inputs::Draft;
use super::layout::CODE;
use super::names::Scope;
use super::needs::CONTEXT;
use super::text::BUFFER;
use crate::lower::encode::Defaults;
use crate::lower::stream::or_zero;
use crate::model::UnitId;
use crate::term::{Reads, StoreId};

/// What a bundle reads of the context around it.
pub const OUTSIDE: [Reads; 3] = [Reads::ADDRESS, Reads::CODE, Reads::POOL];

/// The members that hold a slot.
#[derive(Clone)]
pub struct Slot {
    name: String,
    /// The count of an array, or the flag of a slot that may be left out.
    pub given: Option<String>,
    pub is_array: bool,
    /// The constant part of each entry's default, and the rest.
    pub defaults: (Vec<u128>, Defaults),
}

impl Slot {
    /// How many entries it has, in the structure that `path` leads into.
    pub fn count(&self, path: &str) -> String {
        match &self.given {
            Some(given) if self.is_array => format!("{path}{given}"),
            Some(given) => format!("(unsigned){path}{given}"),
            None => "1".to_owned(),
        }
    }

    pub fn entry(&self, path: &str, index: &str) -> String {
        if self.is_array { format!("{path}{}[{index}]", self.name) } else { format!("{path}{}", self.name) }
    }

    /// The statement that sets its count, if it has one.
    pub fn set_count(&self, path: &str, count: &str) -> Option<String> {
        Some(format!("{path}{} = {count}{};", self.given.as_ref()?, if self.is_array { "" } else { " != 0" }))
    }
}

/// What the parts of a bundle are called.
#[derive(Clone)]
pub struct Names {
    /// The type, with its `struct`.
    pub ty: String,
    pub slots: Vec<Slot>,
    pub unpack: String,
    pub context: String,
    pub validate: String,
    /// Private tables and functions.
    pub layouts: String,
    pub fixed: String,
    pub find: String,
    pub read: String,
    pub write: String,
}

impl Generator<'_> {
    pub fn name_bundles(&mut self) {
        for (id, unit) in (0..).map(UnitId).zip(&self.model.units).filter(|(_, unit)| unit.is_bundle) {
            let mut scope = Scope::without(["size"]);
            let names: Vec<String> =
                unit.stores.iter().map(|&store| scope.member(&[&self.model[store].about.name], self.prefix)).collect();
            let slots = unit.stores.iter().zip(names).enumerate().map(|(slot, (&store, name))| {
                let (own, is_array) = (&*self.model[store].about.name, self.model[store].is_array);
                let defaults = Defaults::of_slot(&mut self.terms, self.model, id, store);
                let is_optional =
                    unit.layouts.iter().any(|layout| layout.lens[slot] == 0) || !defaults.1.computed.is_empty();
                let given = (is_array || is_optional)
                    .then(|| scope.member(&if is_array { [own, "count"] } else { ["has", own] }, self.prefix));
                Slot { name, given, is_array, defaults }
            });
            let (slots, stem) = (slots.collect(), self.stems[unit.format.index()].clone());
            let ty = format!("struct {}", self.name(unit.format, &[]));
            let [unpack, context, validate] =
                ["unpack", "context", "validate"].map(|verb| self.name(unit.format, &[verb]));
            let [layouts, fixed, find, read, write] =
                ["layouts", "fixed", "find", "read", "write"].map(|noun| self.globals.global(&["impl", &stem, noun]));
            self.bundles.insert(id, Names { ty, slots, unpack, context, validate, layouts, fixed, find, read, write });
        }
    }

    pub fn slot(&self, unit: UnitId, store: StoreId) -> &Slot {
        &self.bundles[&unit].slots[self.model[unit].stores.iter().position(|&each| each == store).unwrap_or(0)]
    }

    pub fn bundle(&mut self, id: UnitId) {
        let format = self.model[id].format;
        let print = self.name(format, &["print"]);
        self.bundle_type(id);
        self.layouts(id);
        self.unpack(id);
        self.packing(id);
        self.bundle_context(id);
        self.bundle_validate(id);
        for value in &self.model[format].values {
            for (argument, term) in self.numbers(&value.value) {
                let draft = self.bundle_reader(id, self.terms.facts(term).reads, "return false;", &[]);
                let name = self.name(format, &[&[&*value.about.name], argument.as_slice()].concat());
                self.accessor(draft, &name, (term, &value.value), &value.about.doc, "");
            }
        }
        if let Some(plan) = self.model[format].text.map(|text| self.plans.printing(text)) {
            let mut draft =
                self.bundle_reader(id, self.terms.text_facts(plan).reads.without(Reads::INDEX), "", &BUFFER);
            Self::start_line(&mut draft.block);
            let call = self.printed(&draft.block, plan);
            draft.block.line(format!("out = {call};"));
            Self::finish_line(&mut draft.block, Some((&Expr::literal(0, Ty::U64), "0".to_owned())));
            self.finish(draft, &comment("", "The line that opens it in a listing."), "size_t", &print);
        }
    }

    fn bundle_type(&mut self, id: UnitId) {
        let (unit, names, mut members) = (&self.model[id], self.bundles[&id].clone(), String::new());
        for (&store, slot) in unit.stores.iter().zip(&names.slots) {
            let (shape, format) =
                (self.terms[store], self.model[store].entry.word().map(|word| &self.model[word.format]));
            let kind = format.map_or(String::new(), |format| {
                format!("{} of {}.", if slot.is_array { "Words" } else { "A word" }, plain(&format.about.name))
            });
            members += &comment(&self.model[store].about.doc, &kind);
            members += &format!("{} {};\n", Storage::word(shape.width), slot.entry("", &shape.count.to_string()));
            members.extend(
                slot.given
                    .iter()
                    .map(|given| format!("{} {given};\n", if slot.is_array { "unsigned" } else { "bool" })),
            );
        }
        members += "/* The bytes that it was unpacked from. Packing does not read this. */\nunsigned size;\n";
        let (most, size) = (self.constant(unit.format, &["max_size"]), self.largest(id));
        self.interface += &format!("/* The bytes of its largest layout. */\n#define {most} {size}\n\n");
        self.interface += &format!("{} {{\n{}}};\n\n", names.ty, indented(&members));
    }

    pub fn largest(&self, id: UnitId) -> usize {
        self.model[id].layouts.iter().map(|layout| layout.size).max().unwrap_or(0).max(1)
    }

    fn unpack(&mut self, id: UnitId) {
        let (Names { ty, slots, unpack, layouts, find, read, .. }, mut block) =
            (self.bundles[&id].clone(), Block::default());
        block.line(format!("const int layout = {find}(code, size);\n"));
        block.when(format!("layout < 0 || {layouts}[layout].size > size"), "return false;");
        block.line(format!("bundle->size = {layouts}[layout].size;"));
        for (index, (slot, &store)) in slots.iter().zip(&self.model[id].stores).enumerate() {
            let Some(statement) = slot.set_count("bundle->", &format!("{layouts}[layout].counts[{index}]")) else {
                continue;
            };
            block.line(self.flag_on_reading(id, index).map_or(statement, |flag| format!("bundle->{flag} = false;")));
            if !slot.is_array {
                block.line(format!(
                    "{} = {};",
                    slot.entry("bundle->", ""),
                    Expr::literal(0, Ty::of_width(self.terms[store].width))
                ));
            }
        }
        block.line(format!("{read}(bundle, code, layout);\nreturn true;"));
        let summary = "Reads the bundle that starts `code`, unless no layout matches or the code ends within it. Its \
            words are not validated, and the entries of an array past its count are left as they were.";
        let parameters = [format!("{ty} *bundle")].into_iter().chain(CODE.map(String::from));
        self.publish(&comment("", summary), &Signature::new("bool", &unpack, parameters), &block);
    }

    fn bundle_context(&mut self, id: UnitId) {
        let (names, mut block) = (self.bundles[&id].clone(), Block::default());
        block.line("struct $_context context = outer ? *outer : $_context_of(NULL, 0, 0);\n");
        for (unit, member) in &self.context.bundles {
            block.line(format!("context.{member} = {};", if *unit == id { "bundle" } else { "NULL" }));
        }
        block.line("context.size = bundle->size;\ncontext.index = (uint8_t)index;\nreturn context;");
        let summary = "The context of the words in entry `index` of its arrays, which points to `bundle`. It has the \
            address, code and pools of `outer`, unless that is NULL.";
        let parameters =
            [format!("const {} *bundle", names.ty), "unsigned index".into(), "const struct $_context *outer".into()];
        self.publish(&comment("", summary), &Signature::new("struct $_context", &names.context, parameters), &block);
    }

    /// A function of a bundle that reads `reads`. It takes the index and the context around it, if those are read.
    fn bundle_reader(&self, id: UnitId, reads: Reads, fail: &str, first: &[&str]) -> Draft {
        let (names, mut draft) = (&self.bundles[&id], Draft::new(fail, first.iter().copied()));
        let (has_index, has_outer) = (reads.any(Reads::INDEX), OUTSIDE.iter().any(|&each| reads.any(each)));
        draft.parameters.push(format!("const {} *bundle", names.ty));
        draft.parameters.extend(has_index.then(|| "unsigned index".to_owned()));
        draft.parameters.extend(has_outer.then(|| "const struct $_context *outer".to_owned()));
        let (index, outer) = (if has_index { "index" } else { "0" }, if has_outer { "outer" } else { "NULL" });
        draft.block.line(format!(
            "const struct $_context here = {}(bundle, {index}, {outer});\n{CONTEXT} = &here;",
            names.context
        ));
        draft
    }

    /// Whether any word of the bundle can be invalid.
    pub fn can_be_invalid(&mut self, id: UnitId) -> bool {
        self.model[id].parts.iter().any(|part| self.refusal_needs(part.word.format).is_some())
    }

    fn bundle_validate(&mut self, id: UnitId) {
        let (names, mut block) = (self.bundles[&id].clone(), Block::default());
        if self.can_be_invalid(id) {
            block.line(format!("struct $_context here = {}(bundle, 0, outer);\n{CONTEXT} = &here;\n", names.context));
        }
        for part in &self.model[id].parts {
            let Some(needs) = self.refusal_needs(part.word.format) else { continue };
            let (args, mut body) = (or_zero(&mut self.terms, &part.word.args), block.inner());
            let places = (0..self.terms[part.store].count).map(|index| string(&self.model.path(part, index)));
            body.line(super::code::array("char *const", "places", places));
            body.line("\nhere.index = (uint8_t)i;");
            let arguments = self.arguments(&mut body, needs, &args);
            let (refusal, mut refused) = (self.refusal(part.word.format, &arguments), Block::default());
            body.line(format!("const char *error = {refusal};"));
            refused.when("place", "*place = places[i];");
            refused.line("return error;");
            body.braces("if (error)", &refused);
            let count = self.store_len(part.store);
            block.braces(format!("for (unsigned i = 0; i < {count}; i++)"), &body);
        }
        block.line("return NULL;");
        let summary = "Checks the fixed bits and `where` lines of its words, other than instructions, and names the word \
            that fails in `*place`. Both `outer` and `place` may be NULL.";
        let parameters = [
            format!("const {} *bundle", names.ty),
            "const struct $_context *outer".into(),
            "const char **place".into(),
        ];
        self.publish(&comment("", summary), &Signature::new("const char *", &names.validate, parameters), &block);
    }
}
