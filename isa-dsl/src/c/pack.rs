//! Makes the bytes of a bundle from its slots.

use super::Generator;
use super::bundle::{Names, OUTSIDE, Slot};
use super::code::{Block, Signature, array, comment};
use super::expr::{Expr, Storage};
use super::inputs::{no_encoding, out_of_range, refuse};
use super::needs::CONTEXT;
use crate::bits::Range;
use crate::lower::layouts::{Choice, ChoiceTable, Digit, Fit};
use crate::model::UnitId;
use crate::notation::counted;

/// `body` for each entry `i` of `slot` from `first` up to `end`.
fn each_entry(block: &mut Block, slot: &Slot, [first, end]: [&str; 2], body: &Block) {
    match slot.given {
        _ if slot.is_array => block.braces(format!("for (unsigned i = {first}; i < {end}; i++)"), body),
        Some(_) if first == "0" => block.braces(format!("if ({})", end.trim_start_matches("(unsigned)")), body),
        Some(_) => block.braces(format!("if ({first} < {end})"), body),
        None => block.text += &body.text,
    }
}

impl Generator<'_> {
    pub fn packing(&mut self, id: UnitId) {
        let format = self.model[id].format;
        let [init, pack, repack] = ["init", "pack", "repack"].map(|verb| self.name(format, &[verb]));
        let [check, fill] =
            ["check", "fill"].map(|verb| self.globals.global(&["impl", &self.stems[format.index()], verb]));
        self.init(id, &init);
        self.check_slots(id, &check);
        let takes_context = self.fill(id, &fill, &init);
        self.pack(id, &pack, [&check, &fill], takes_context);
        self.repack(id, &repack, &check);
    }

    fn init(&mut self, id: UnitId, name: &str) {
        let (Names { ty, slots, .. }, mut block) = (self.bundles[&id].clone(), Block::default());
        block.line("memset(bundle, 0, sizeof(*bundle));");
        for (slot, &store) in slots.iter().zip(&self.model[id].stores) {
            for (index, &bits) in slot.defaults.0.iter().enumerate().filter(|(_, bits)| **bits != 0) {
                let bits = Expr::mask(bits, Storage::word(self.terms[store].width).ty());
                block.line(format!("{} = {bits};", slot.entry("bundle->", &index.to_string())));
            }
        }
        let about = comment(
            "",
            "Starts a bundle: arrays are empty, optional slots are left out, and the rest have their defaults.",
        );
        self.publish(&about, &Signature::new("void", name, [format!("{ty} *bundle")]), &block);
    }

    /// The function that refuses counts and entries that are too large.
    fn check_slots(&mut self, id: UnitId, name: &str) {
        let (Names { ty, slots, .. }, mut block) = (self.bundles[&id].clone(), Block::default());
        for (slot, &store) in slots.iter().zip(&self.model[id].stores) {
            let (shape, name, count) = (self.terms[store], &self.model[store].about.name, slot.count("bundle->"));
            if slot.is_array {
                let message = format!("`{name}` has room for {}", counted(shape.count, "entry"));
                block.when(format!("{count} > {}", shape.count), refuse(&message));
            }
            let (word, mut body) = (Storage::word(shape.width), Block::default());
            if shape.width < word.width {
                let excess = word.read(slot.entry("bundle->", "i")).slice(shape.width, word.width - shape.width);
                body.when(excess.is_not_zero().code, out_of_range(name, Range::unsigned(shape.width), 1));
                each_entry(&mut block, slot, ["0", &count], &body);
            }
        }
        block.line("return NULL;");
        self.private += &Signature::new("const char *", name, [format!("const {ty} *bundle")]).definition(&block);
    }

    /// The function that copies a bundle, with defaults for what else a layout carries. Says whether it takes `outer`.
    fn fill(&mut self, id: UnitId, name: &str, init: &str) -> bool {
        let (Names { ty, slots, layouts, context, .. }, mut block) = (self.bundles[&id].clone(), Block::default());
        block.line(format!("{init}(filled);\nfilled->size = {layouts}[layout].size;"));
        for (index, slot) in slots.iter().enumerate() {
            let mut body = Block::default();
            body.line(format!("{} = {};", slot.entry("filled->", "i"), slot.entry("bundle->", "i")));
            each_entry(&mut block, slot, ["0", &slot.count("bundle->")], &body);
            block.text.extend(
                slot.set_count("filled->", &format!("{layouts}[layout].counts[{index}]")).map(|line| line + "\n"),
            );
        }
        let mut values =
            slots.iter().flat_map(|slot| &slot.defaults.1.computed).map(|(_, value, _)| self.terms.facts(*value).reads);
        let takes_outer = values.any(|reads| OUTSIDE.iter().any(|&each| reads.any(each)));
        for (slot, &store) in
            slots.iter().zip(&self.model[id].stores).filter(|(slot, _)| !slot.defaults.1.computed.is_empty())
        {
            let (word, mut body) = (Storage::word(self.terms[store].width), block.inner());
            let (index, outer) = (if slot.is_array { "i" } else { "0" }, if takes_outer { "outer" } else { "NULL" });
            body.line(format!(
                "const struct $_context here = {context}(filled, {index}, {outer});\n{CONTEXT} = &here;"
            ));
            let entry = slot.entry("filled->", "i");
            let [bits, taken] =
                [word.read(&entry), Expr::literal(0, word.ty())].map(|start| body.variable(&start, word.ty()));
            body.gap();
            slot.defaults.1.computed.iter().for_each(|step| self.default_step(&mut body, step, [&bits, &taken]));
            body.line(format!("{entry} = {};", word.convert(&bits)));
            each_entry(&mut block, slot, [&slot.count("bundle->"), &slot.count("filled->")], &body);
        }
        let mut parameters = vec![format!("{ty} *filled"), format!("const {ty} *bundle"), "int layout".to_owned()];
        parameters.extend(takes_outer.then(|| "const struct $_context *outer".to_owned()));
        self.private += &Signature::new("void", name, parameters).definition(&block);
        takes_outer
    }

    /// Whether the slots of `bundle` fit `layout`, each as `fit` says.
    fn carries(&self, id: UnitId, fit: impl Fn(usize) -> Fit) -> Expr {
        let Names { slots, layouts, .. } = &self.bundles[&id];
        Expr::all(slots.iter().enumerate().filter(|(_, slot)| slot.given.is_some()).map(|(index, slot)| {
            let sign = if fit(index) == Fit::Exact { "==" } else { ">=" };
            Expr::test(format!("{layouts}[layout].counts[{index}] {sign} {}", slot.count("bundle->")))
        }))
    }

    /// Sets `layout` for a `bundle` whose counts are in range; to the number of layouts if none will do.
    fn choose_layout(&self, block: &mut Block, id: UnitId) {
        let (choice, count) = (Choice::new(self.model, &self.model[id]), self.model[id].layouts.len());
        let Some(ChoiceTable { digits, layouts }) = choice.table else {
            let fits = self.carries(id, |slot| choice.fits[slot]).code;
            return block.line(format!("while (layout < {count} && !({fits}))\n   layout++;"));
        };
        let slots = &self.bundles[&id].slots;
        let part = |&Digit { slot, weight, .. }: &Digit| match (&slots[slot].given, slots[slot].count("bundle->")) {
            (None, _) => weight.to_string(),
            (_, count) if weight == 1 => count,
            (_, count) => format!("{count} * {weight}"),
        };
        let index = digits.iter().map(part).reduce(|sum, next| format!("{sum} +\n   {next}"));
        let (index, ty) =
            (index.unwrap_or_else(|| "0".to_owned()), Storage::word(count.max(1).ilog2() + 1).to_string());
        block.gap();
        block.line(array(&ty, "choices", layouts.iter().map(|layout| layout.unwrap_or(count).to_string())));
        block.line(format!("layout = choices[{index}];"));
    }

    /// Writes the slots into `bytes`, and copies those to `code` unless an earlier layout would take them.
    fn write_out(&self, block: &mut Block, id: UnitId, bundle: &str) {
        let (Names { layouts, find, write, .. }, unit) = (&self.bundles[&id], &self.model[id]);
        block.line(format!("{write}({bundle}, bytes, layout);"));
        if unit.layouts.iter().any(|layout| layout.is_else) {
            block.when(
                format!("{find}(bytes, sizeof(bytes)) != layout"),
                no_encoding(&self.model[unit.format].about.name),
            );
        }
        block.line(format!("memcpy(code, bytes, {layouts}[layout].size);"));
    }

    fn pack(&mut self, id: UnitId, name: &str, [check, fill]: [&str; 2], takes_outer: bool) {
        let (Names { ty, layouts, fixed, .. }, mut block) = (self.bundles[&id].clone(), Block::default());
        let (count, label) = (self.model[id].layouts.len(), &self.model[self.model[id].format].about.name);
        block.line(format!("const char *error = {check}(bundle);\nuint8_t bytes[{}] = {{0}};", self.largest(id)));
        block.line(format!("{ty} filled;\nint layout = 0;\n"));
        block.when("error", "return error;");
        self.choose_layout(&mut block, id);
        block.when(format!("layout == {count}"), refuse(&format!("no layout of `{label}` carries this set of slots")));
        block.when(format!("{layouts}[layout].size > capacity"), refuse("the buffer is too small"));
        block.line(format!("\nconst struct $_impl_fixed *fixed = &{fixed}[{layouts}[layout].first_fixed];"));
        block.line(format!(
            "for (unsigned i = 0; i < {layouts}[layout].fixed_count; i++)\n   bytes[fixed[i].offset] = fixed[i].value;"
        ));
        block.line(format!("{fill}(&filled, bundle, layout{});", if takes_outer { ", outer" } else { "" }));
        self.write_out(&mut block, id, "&filled");
        block.line("*size = filled.size;\nreturn NULL;");
        let mut parameters = ["uint8_t *code", "size_t capacity", "size_t *size"].map(String::from).to_vec();
        parameters.insert(0, format!("const {ty} *bundle"));
        parameters.extend(takes_outer.then(|| "const struct $_context *outer".to_owned()));
        let summary = "Writes a bundle in the first layout that has exactly its instructions, and room for the rest. What \
            else that layout carries takes its default, and spare bits are 0. It cannot know whether a default is what \
            the program needs: without a context, one that reads the code finds none. Bits that are given stay as they \
            are. `isa asm` works out pool entries, tags and offsets.";
        self.publish(&comment("", summary), &Signature::new("const char *", name, parameters), &block);
    }

    fn repack(&mut self, id: UnitId, name: &str, check: &str) {
        let (Names { ty, layouts, find, .. }, mut block) = (self.bundles[&id].clone(), Block::default());
        block.line(format!("const char *error = {check}(bundle);\nconst int layout = {find}(code, size);"));
        block.line(format!("uint8_t bytes[{}] = {{0}};\n", self.largest(id)));
        block.when("error", "return error;");
        block.when(
            format!("layout < 0 || {layouts}[layout].size > size"),
            refuse("the code starts with no such bundle"),
        );
        block.when(
            self.carries(id, |_| Fit::Exact).negated().code,
            refuse("the bundle in the code has another set of slots"),
        );
        block.line(format!("memcpy(bytes, code, {layouts}[layout].size);"));
        self.write_out(&mut block, id, "bundle");
        block.line("return NULL;");
        let parameters = [format!("const {ty} *bundle"), "uint8_t *code".to_owned(), "size_t size".to_owned()];
        let summary = "Writes the slots over the bundle that starts `code`, which keeps its layout and its spare bits.";
        self.publish(&comment("", summary), &Signature::new("const char *", name, parameters), &block);
    }
}
