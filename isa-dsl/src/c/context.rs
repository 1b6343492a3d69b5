//! The context: all that terms read besides their arguments.

use rustc_hash::FxHashMap;

use super::code::{Block, Signature, comment, indented};
use super::expr::{Expr, Storage, Ty};
use super::names::Scope;
use super::needs::CONTEXT;
use super::{Function, Generator};
use crate::lower::stream::reads_end;
use crate::model::UnitId;
use crate::term::StoreId;

/// What the members of the context are called.
#[derive(Default)]
pub struct Members {
    /// For each pool, its entries and their count.
    pools: FxHashMap<StoreId, [String; 2]>,
    pub bundles: Vec<(UnitId, String)>,
    /// Whether anything reads its `size`.
    pub reads_end: bool,
}

impl Members {
    pub fn bundle(&self, unit: UnitId) -> &str {
        self.bundles.iter().find(|(each, _)| *each == unit).map_or("", |(_, name)| name)
    }
}

impl Generator<'_> {
    pub fn context_type(&mut self) {
        let mut scope = Scope::without(["code", "code_size", "origin", "address", "size", "index"]);
        let mut members = "/* The program's code, and the byte address at which it starts. */\n\
            const uint8_t *code;\nsize_t code_size;\nuint64_t origin;\n\
            /* The byte address of the word or bundle at hand. */\nuint64_t address;\n"
            .to_owned();
        for (id, pool) in self.model.pools() {
            let [entries, count] =
                [&[&*pool.about.name][..], &[&pool.about.name, "count"]].map(|parts| scope.member(parts, self.prefix));
            let about = comment(
                &pool.about.doc,
                &format!("The program's pool. No more than {} entries are read.", self.terms[id].count),
            );
            members += &format!("{about}const {} *{entries};\nsize_t {count};\n", Storage::word(self.terms[id].width));
            self.context.pools.insert(id, [entries, count]);
        }
        members += "\n/* The functions of this header set the rest. */\nunsigned size;\nuint8_t index;\n";
        for (id, unit) in (0..).map(UnitId).zip(&self.model.units).filter(|(_, unit)| unit.is_bundle) {
            let (name, ty) = (scope.member(&[&self.model[unit.format].about.name], self.prefix), &self.bundles[&id].ty);
            self.interface += &format!("{ty};\n");
            members += &format!("const {ty} *{name};\n");
            self.context.bundles.push((id, name));
        }
        self.interface += if self.context.bundles.is_empty() { "" } else { "\n" };
        self.interface += &comment("", "What a word's text and values read besides its bits.");
        self.interface += &format!("struct $_context {{\n{}}};\n\n", indented(&members));

        let mut block = Block::default();
        block.line("struct $_context context;\n\nmemset(&context, 0, sizeof(context));");
        block.line("context.code = (const uint8_t *)code;\ncontext.code_size = size;");
        block.line("context.origin = address;\ncontext.address = address;");
        block.line(format!("context.size = {};\nreturn context;", crate::lower::stream::granule(self.model)));
        let parameters = ["const void *code", "size_t size", "uint64_t address"].map(String::from);
        let about = comment("", "The context at the start of some code, which may be NULL and 0. Its pools are empty.");
        self.publish(&about, &Signature::new("struct $_context", "$_context_of", parameters), &block);

        self.context.reads_end = reads_end(self.model);
        if self.context.reads_end {
            let mut block = Block::default();
            block.line("struct $_context context = *outer;\n");
            let is_alone =
                Expr::all(self.context.bundles.iter().map(|(_, name)| Expr::test(format!("!context.{name}"))));
            block.when(is_alone.code, "context.size = size;");
            block.line("return context;");
            let parameters = ["const struct $_context *outer", "unsigned size"].map(String::from);
            self.private += &Signature::new("struct $_context", "$_impl_sized", parameters).definition(&block);
        }
    }

    /// Where `store` is in the context: a test that it is there at all, its count, and its entry `index`. Nothing for
    /// the slot of a word.
    fn place_of(&self, store: StoreId) -> Option<(Option<String>, String, String)> {
        if let Some([entries, count]) = self.context.pools.get(&store) {
            return Some((None, format!("context->{count}"), format!("context->{entries}[index]")));
        }
        let unit = self.model[store].owner.filter(|&unit| self.model[unit].is_bundle)?;
        let (bundle, slot) = (format!("context->{}", self.context.bundle(unit)), self.slot(unit, store));
        let path = format!("{bundle}->");
        Some((Some(bundle), slot.count(&path), slot.entry(&path, "index")))
    }

    /// How many entries `store` has in the context.
    pub fn store_len(&mut self, store: StoreId) -> Expr {
        let Some((bundle, count, _)) = self.place_of(store) else { return Expr::literal(0, Ty::U64) };
        let name = self.function(Function::Len(store), |this, name| {
            let (mut block, most) = (Block::default(), this.terms[store].count);
            bundle.into_iter().for_each(|bundle| block.when(format!("!{bundle}"), "return 0;"));
            match this.model[store].is_array || this.model[store].owner.is_none() {
                true => block.line(format!("return {count} < {most} ? {count} : {most};")),
                false => block.line(format!("return {count};")),
            }
            Signature::new("uint64_t", name, [CONTEXT.to_owned()]).definition(&block)
        });
        Expr::call(format!("{name}(context)"), Ty::U64)
    }

    /// The function that reads an entry.
    pub fn store_function(&mut self, store: StoreId) -> String {
        self.function(Function::Entry(store), |this, name| {
            let (shape, mut block) = (this.terms[store], Block::new("return false;"));
            let ty = Ty::of_width(shape.width);
            if let Some((bundle, count, entry)) = this.place_of(store) {
                let mut counts = vec![shape.count.to_string(), count];
                counts.dedup();
                let beyond = counts.iter().map(|count| format!("index >= {count}"));
                block.fail_if(
                    bundle
                        .map(|bundle| format!("!{bundle}"))
                        .into_iter()
                        .chain(beyond)
                        .collect::<Vec<_>>()
                        .join(" || "),
                );
                let entry = Storage::word(shape.width).read(entry).slice(0, shape.width);
                block.line(format!("*result = {};\nreturn true;", entry.passed(ty)));
            } else {
                block.fail_now();
            }
            let parameters = [CONTEXT.to_owned(), "uint64_t index".to_owned(), format!("{} *result", ty.name())];
            Signature::new("bool", name, parameters).definition(&block)
        })
    }
}
