//! Prints a description as Rust.
//!
//! Public types are thin: their methods bind arguments and call the private module `__plan`, which has one
//! function for each distinct table, large term and text. This back end decides no meaning. It must agree
//! with the interpreter on all input, and its output must never panic.
//!
//! Names that the output needs for itself start with `_`, and no name from a description does.

mod assembler;
mod builder;
mod bundle;
mod bundle_builder;
mod constructor;
mod context;
mod effects;
mod effects_api;
mod enums;
mod format;
mod inputs;
mod int;
mod layout;
mod lookup;
mod names;
mod needs;
mod op;
mod opcodes;
mod pack;
mod prose;
mod search;
mod setter;
mod spelled;
mod stream;
mod term;
mod text;
mod tree;

use proc_macro2::TokenStream;
use quote::quote;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::Description;
use crate::lower::Plans;
use crate::lower::effects::EffectPlans;
use crate::model::{FormatId, Kind, Model};
use crate::term::{StoreId, TableId, TermId, Terms, TextId};

/// How the Rust of a description is written.
#[derive(Clone, Debug)]
pub struct RustOptions {
    /// The path of the `isakit` crate.
    pub runtime: TokenStream,
    /// Whether it has the program builder.
    pub builder: bool,
}

impl Default for RustOptions {
    fn default() -> Self {
        Self { runtime: quote!(::isakit), builder: true }
    }
}

impl Description {
    /// The items of a module that decodes, encodes and prints this instruction set.
    #[doc(hidden)]
    pub fn rust(&self, options: &RustOptions) -> TokenStream {
        let names = names::Names::new(&self.model);
        let mut generator = Generator {
            model: &self.model,
            plans: &self.plans,
            names: &names,
            effects: self.effects(),
            operand_functions: FxHashMap::default(),
            terms: self.effects().terms.clone(),
            known: needs::Known::default(),
            strings: text::Strings::default(),
            searches: search::Searches::default(),
            constructors: FxHashMap::default(),
            requested: FxHashSet::default(),
            pending: Vec::new(),
            private: Vec::new(),
            displayed: Vec::new(),
        };
        let (public, runtime) = (generator.public_items(), &options.runtime);
        let assembler = options.builder.then(|| generator.assembler()).flatten();
        let (private, context) = (generator.private_items(), &names.context);
        // Lints are for code that people write, and how a description spells things is not a mistake.
        quote! {
            use #runtime::__private as __rt;
            #[allow(unused_imports, unreachable_pub)]
            pub use __items::*;

            #[allow(unused, unused_comparisons, unused_qualifications, unused_results, unreachable_pub)]
            #[allow(irrefutable_let_patterns, trivial_casts, trivial_numeric_casts, unconditional_panic)]
            #[allow(non_snake_case, clippy::all, clippy::pedantic, clippy::nursery, clippy::restriction)]
            mod __items {
                use super::__rt;

                #(#public)*
                #assembler

                mod __plan {
                    use super::{#context, __plan, __rt};
                    #private
                }
            }
        }
    }
}

#[cfg(feature = "config")]
impl Description {
    /// [`Self::rust`], laid out as people write it.
    ///
    /// # Errors
    /// It does not parse, which is a fault of this crate unless the path of the runtime is none.
    #[doc(hidden)]
    pub fn rust_source(&self, options: &RustOptions) -> Result<String, crate::Diagnostics> {
        let file = syn::parse2(self.rust(options)).map_err(|error| {
            crate::Diagnostics::placeless(crate::Code::File, format!("the generated Rust does not parse: {error}"))
        })?;
        Ok(prettyplease::unparse(&file))
    }
}

/// A function of `__plan`, which is written once however often it is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Function {
    Term(TermId),
    Table(TableId),
    Text(TextId),
    Store(StoreId),
    Refusal(FormatId),
    Effects(FormatId),
}

struct Generator<'a> {
    model: &'a Model,
    plans: &'a Plans,
    names: &'a names::Names,
    effects: &'a EffectPlans,
    operand_functions: effects::OperandFunctions,
    /// The model's terms, and those that effect plans and encode plans add.
    terms: Terms,
    known: needs::Known,
    strings: text::Strings,
    searches: search::Searches,
    constructors: FxHashMap<FormatId, constructor::Constructor>,
    requested: FxHashSet<Function>,
    pending: Vec<Function>,
    private: Vec<TokenStream>,
    /// The types of formats and enums that implement `Display`.
    displayed: Vec<TokenStream>,
}

impl Generator<'_> {
    fn request(&mut self, function: Function) {
        if self.requested.insert(function) {
            self.pending.push(function);
        }
    }

    fn public_items(&mut self) -> Vec<TokenStream> {
        let mut items = Vec::new();
        for (id, format) in self.model.formats() {
            items.push(match format.kind {
                Kind::Format | Kind::Row(_) => self.format(id),
                Kind::Enum => self.value_enum(id),
                Kind::Opcodes => self.opcode_table(id),
                Kind::Bundle(unit) => self.bundle(unit),
                Kind::Fields | Kind::Length => continue,
            });
        }
        items.extend([self.context(), self.bundle_instruction(), self.stream(), self.op_effects(), self.decoder()]);
        items
    }

    fn private_items(&mut self) -> TokenStream {
        while let Some(function) = self.pending.pop() {
            let item = match function {
                Function::Term(term) => self.term_function(term),
                Function::Table(table) => self.table_function(table),
                Function::Text(text) => self.text_function(text),
                Function::Store(store) => self.store_function(store),
                Function::Refusal(format) => self.refusal_function(format),
                Function::Effects(format) => self.effects_type(format),
            };
            self.private.push(item);
        }
        let (functions, strings) = (&self.private, self.strings.items(&self.terms));
        let registers = self.register_files();
        quote!(#(#functions)* #strings #registers)
    }
}
