//! The program builder: the description's encode program as data, and the hand-written C that runs it.
//!
//! That C knows no instruction set. It does what `isa-runtime`'s `encoder` and `builder` do, choice for choice, and gets
//! their records, codes and limits from [`definitions`].

mod definitions;

use super::code::{Block, Signature, array, comment};
use super::expr::{Expr, Storage, Ty};
use super::{Generator, heading, runtime};
use crate::lower::program::Catalog;

const TYPES: &str = include_str!("types.h");
/// Each file comes after those that it uses.
const PRIVATE: &str = concat!(
    include_str!("bits.h"),
    include_str!("program.h"),
    include_str!("tokens.h"),
    include_str!("items.h"),
    include_str!("search.h"),
    include_str!("facts.h"),
    include_str!("stores.h"),
    include_str!("evaluate.h"),
    include_str!("invert.h"),
    include_str!("choices.h"),
    include_str!("agenda.h"),
    include_str!("parse.h"),
    include_str!("solve.h"),
    include_str!("compose.h"),
    include_str!("explain.h"),
    include_str!("passes.h"),
    include_str!("calls.h"),
);
/// Each function has a comment, a line for its result, and one for its name and parameters.
const PUBLIC: &str = include_str!("public.h");

const ABOUT: &str = "It takes opcodes, operands and labels, makes the choices that `isa asm` makes, and gives the same \
    bytes. Exactly one file of a program that calls it must define $$_BUILDER_IMPLEMENTATION before it includes this \
    header.\n\n\
    A function that can refuse returns NULL or a message, which lasts until the next call. A mistake in a call that \
    returns nothing is reported by the next that can refuse. A call may need 256 KB of stack.";

/// The names that a builder takes, whatever the description.
pub fn names() -> Vec<String> {
    let sources = [TYPES, PRIVATE, PUBLIC, ABOUT, "$$_IMPL_BUILDER", &definitions::all()];
    sources.into_iter().flat_map(runtime::names_in).map(str::to_owned).collect()
}

/// `source` with each condition and list of arguments on one line, so that it is wrapped to suit the prefix.
fn unwrapped(source: &str) -> String {
    let mut text = String::new();
    for line in source.lines() {
        let last = text.trim_end_matches('\n').rsplit('\n').next().unwrap_or_default();
        let is_open = last.ends_with(',') && last.matches('(').count() > last.matches(')').count();
        if !last.trim_start().starts_with(['*', '/']) && (is_open || last.ends_with("&&") || last.ends_with("||")) {
            text.pop();
            text.extend([" ", line.trim_start(), "\n"]);
        } else {
            text.extend([line, "\n"]);
        }
    }
    text
}

impl Generator<'_> {
    /// Adds the builder's interface and gives its implementation, unless the description has no code to build.
    pub fn assembler(&mut self) -> Option<String> {
        let Catalog { bytes, text, .. } = Catalog::new(self.model)?;
        let (mut prototypes, mut public) = (String::new(), String::new());
        for item in runtime::items(PUBLIC) {
            let lines: Vec<&str> = item.lines().collect();
            let name = lines.iter().position(|line| line.starts_with('$'))?;
            if self.has_function(runtime::names_in(lines[name]).next()?) {
                let declaration = super::code::declaration(lines[name - 1], lines[name]);
                prototypes += &format!("{}\n{declaration};\n\n", lines[..name - 1].join("\n"));
                public += &(lines[name - 1..].join("\n") + "\n");
            }
        }
        for (about, signature, body) in self.pool_functions() {
            prototypes += &format!("{about}{}\n", signature.prototype().trim_start_matches("static inline "));
            public += signature.definition(&body).trim_start_matches("static inline ");
        }
        let title = heading("The program builder", "");
        self.interface.extend([
            &*title,
            &comment("", ABOUT),
            "\n",
            TYPES,
            "#ifdef __cplusplus\nextern \"C\" {\n#endif\n\n",
        ]);
        self.interface.extend([&*prototypes, "#ifdef __cplusplus\n}\n#endif\n\n"]);

        let words = bytes.as_chunks().0.iter().map(|word| u32::from_le_bytes(*word).to_string());
        let letters = text.bytes().chain([0]).map(|byte| byte.to_string());
        let parts = [
            "\n#if defined($$_BUILDER_IMPLEMENTATION) && !defined($$_IMPL_BUILDER)\n#define $$_IMPL_BUILDER\n\n",
            "/* The encode program: all that the builder knows of the description, as records of words. */\n",
            &array("uint32_t", "$_impl_program", words),
            "\n\n/* The strings that those point into. */\n",
            &array("unsigned char", "$_impl_letters", letters),
            "\n\n",
            &self.slot_table(),
            &definitions::all(),
            &unwrapped(PRIVATE),
            &unwrapped(&public),
            "#endif /* $$_BUILDER_IMPLEMENTATION */\n",
        ];
        Some(parts.concat())
    }

    /// Whether the description has a use for that function of [`PUBLIC`].
    fn has_function(&self, name: &str) -> bool {
        let mut units = self.model.code.iter().map(|&unit| &self.model[unit]);
        match name {
            "$_asm_register" => !self.effects.plans.is_empty() && !self.model.registers.is_empty(),
            "$_asm_push" => units.any(|unit| !unit.is_bundle),
            "$_asm_begin" | "$_asm_end" => units.any(|unit| unit.is_bundle),
            "$_asm_add" => units.any(|unit| unit.is_bundle && Catalog::lines(unit).next().is_some()),
            _ => true,
        }
    }

    fn slot_table(&self) -> String {
        if !self.has_function("$_asm_add") {
            return String::new();
        }
        let slots = self.model.units.iter().enumerate().flat_map(|(index, unit)| {
            let number = self.model.code.iter().position(|each| each.index() == index).filter(|_| unit.is_bundle);
            let number = number.map_or("UINT32_MAX".to_owned(), |number| number.to_string());
            (0..Catalog::lines(unit).count()).map(move |line| format!("{{{number}, {line}}}"))
        });
        let about = comment("", "For each slot: its bundle among the units, and which of that one's lines it is.");
        format!("{about}{}\n\n", array("struct { uint32_t unit, line; }", "$_impl_slots", slots))
    }

    /// The comment, the signature and the body of the function that reads each of the program's pools.
    fn pool_functions(&mut self) -> Vec<(String, Signature, Block)> {
        let function = |(store, pool): (crate::term::StoreId, &crate::model::Store)| {
            let (storage, mut block) = (Storage::word(self.terms[store].width), Block::default());
            let entry = Expr::variable(format!("$_impl_pool_entry(code, {}, i).value", store.0), Ty::Wide);
            block.line(format!(
                "const uint32_t count = code->stage == $$_IMPL_FINISHED ? $_impl_pool_length(code, {}) : 0;\n",
                store.0
            ));
            block.line("for (uint32_t i = 0; i < count && i < capacity; i++)");
            block.line(format!("   entries[i] = {};\nreturn count;", storage.convert(&entry)));
            let summary =
                "Copies up to `capacity` entries of this pool of a finished program, and gives how many it has.";
            let parameters = ["const struct $_asm *code", &format!("{storage} *entries"), "size_t capacity"];
            let name = self.globals.global(&["asm", "pool", &pool.about.name]);
            (comment(&pool.about.doc, summary), Signature::new("size_t", &name, parameters.map(String::from)), block)
        };
        self.model.pools().map(function).collect()
    }
}
