//! The functions of a format, and those that enums share with formats.

use super::code::{Block, Signature, comment, plain, string};
use super::expr::{Expr, Ty};
use super::inputs::Draft;
use super::needs::Needs;
use super::text::BUFFER;
use super::{Function, Generator};
use crate::lower::encode::Defaults;
use crate::lower::stream::{Check, checks, varying_size};
use crate::model::{About, FormatId, Sizing, Typed};
use crate::notation;
use crate::term::{Reads, SELF_ARG};

impl Generator<'_> {
    pub fn format(&mut self, id: FormatId) {
        // These keep their names whatever the members are called.
        let [default, validate, print, build] =
            ["default", "validate", "print", "build"].map(|verb| self.name(id, &[verb]));
        let format = &self.model[id];
        for (field, value) in format.named_fields() {
            let position = self.model.position(&field.bits, format.width);
            let bits = notation::bits_at(field.bits.width(), &position).replacen('b', "B", 1);
            let condition =
                field.condition.as_ref().map_or(String::new(), |(_, text)| format!(", where {}", plain(text)));
            self.member(id, &field.about, value, &format!("{bits}{condition}."));
            self.setter(id, field);
        }
        self.values(id);
        if format.width > 0 {
            self.default_word(id, &default);
            self.builder(id, &build);
            self.validate(id, &validate);
            self.bytes_function(id);
        }
        self.print(id, &print);
    }

    /// An accessor for each value that is no text.
    pub fn values(&mut self, id: FormatId) {
        for value in &self.model[id].values {
            self.member(id, &value.about, &value.value, "");
        }
    }

    fn member(&mut self, id: FormatId, about: &About, typed: &Typed, summary: &str) {
        for (argument, term) in self.numbers(typed) {
            let needs = self.needs(term);
            let Some(draft) = self.reader(id, needs, "return false;", &[]) else { continue };
            let name = self.name(id, &[&[&*about.name], argument.as_slice()].concat());
            self.accessor(draft, &name, (term, typed), &about.doc, summary);
        }
    }

    fn default_word(&mut self, id: FormatId, name: &str) {
        let defaults = Defaults::of_format(&mut self.terms, &self.model[id], Reads::ARGS.without(Reads::arg(SELF_ARG)));
        let (mut block, word) = (Block::default(), self.word_of(id));
        let zero = Expr::literal(0, word.ty());
        let filled = self.filled(&block, &defaults, [&zero, &zero], word.ty());
        block.line(format!("return {};", word.convert(&filled)));
        let about = comment("", "The word that has the fixed bits and the defaults, and 0 elsewhere.");
        self.publish(&about, &Signature::new(word.to_string(), name, []), &block);
    }

    pub fn print(&mut self, id: FormatId, name: &str) -> Option<()> {
        let plan = self.plans.printing(self.model[id].text?);
        let needs = self.text_needs(plan);
        let mut draft = self.reader(id, needs, "", &BUFFER)?;
        Self::start_line(&mut draft.block);
        let (call, raw) = (self.printed(&draft.block, plan), draft.block.arg(SELF_ARG).cleaned());
        draft.block.line(format!("out = {call};"));
        let raw = self.terms.text_facts(plan).fallible.then_some((&raw, self.model[id].width.to_string()));
        Self::finish_line(&mut draft.block, raw);
        self.finish(draft, "", "size_t", name);
        Some(())
    }

    pub fn validate(&mut self, id: FormatId, name: &str) -> Option<()> {
        let needs = self.refusal_needs(id)?;
        let mut draft = self.reader(id, needs, "", &[])?;
        let refusal = self.refusal(id, &needs.passed(&draft.block));
        draft.block.line(format!("return {refusal};"));
        self.finish(draft, &comment("", "Checks the fixed bits and the `where` lines."), "const char *", name);
        Some(())
    }

    /// For a word that `code` lists, the function that gives its bytes.
    pub fn bytes_function(&mut self, id: FormatId) -> Option<()> {
        let unit = self.model.units.iter().find(|unit| unit.format == id && !unit.is_bundle)?;
        let (size, word) = (self.model[id].width / 8, self.word_of(id).read("word"));
        let mut draft = Draft::new("", ["uint8_t *code"]);
        self.take_word(unit.format, &mut draft);
        if let Some(sizing) = &self.model[id].sizing {
            return self.varying_bytes(id, sizing, draft);
        }
        for byte in 0..size {
            let place = if self.model.big_endian { size - 1 - byte } else { byte };
            draft.block.line(format!("code[{byte}] = (uint8_t){};", word.slice(8 * place, 8)));
        }
        let summary = format!("Writes the {} of a word, as they stand in a program.", notation::counted(size, "byte"));
        let name = self.name(id, &["to_bytes"]);
        self.finish(draft, &comment("", &summary), "void", &name);
        Some(())
    }

    /// As [`Self::to_bytes`], for a word of several sizes.
    fn varying_bytes(&mut self, id: FormatId, sizing: &Sizing, mut draft: Draft) -> Option<()> {
        let (most, block) = (self.model[id].width / 8, &mut draft.block);
        let word = self.value(block, sizing.written).cast(self.word_of(id).ty());
        let word = block.held(word);
        block.bind(SELF_ARG, word.clone());
        let size = varying_size(&mut self.terms, self.model, id)?;
        let size = self.value(block, size);
        block.line(format!("const size_t size = (size_t){size};"));
        for byte in 0..*sizing.sizes.last()? as u32 {
            let place = if self.model.big_endian { most - 1 - byte } else { byte };
            let write = format!("code[{byte}] = (uint8_t){};", word.slice(8 * place, 8));
            if (byte as usize) < sizing.sizes[0] {
                block.line(write)
            } else {
                block.when(format!("size > {byte}"), write)
            }
        }
        block.line("return size;");
        let summary = format!(
            "Writes up to {most} bytes of a word, as they stand in a program, and gives how many. A tail that has a bit \
             set is made present."
        );
        let name = self.name(id, &["to_bytes"]);
        self.finish(draft, &comment("", &summary), "size_t", &name);
        Some(())
    }

    /// What it takes to tell whether the format takes a word; nothing if it takes all.
    pub fn refusal_needs(&mut self, id: FormatId) -> Option<Needs> {
        let checks = checks(&self.model[id]);
        let own = Needs::arg(SELF_ARG, Ty::of_width(self.model[id].width));
        (!checks.is_empty()).then(|| own | self.needs_of_all(checks.iter().filter_map(|(check, _)| check.term())))
    }

    /// A call that says why the format does not take a word, or gives `NULL`.
    pub fn refusal(&mut self, id: FormatId, arguments: &[String]) -> String {
        self.hints.insert(Function::Refusal(id), self.stems[id.index()].clone());
        let name = self.function(Function::Refusal(id), |this, name| {
            let mut block = Block::default();
            let parameters = this.refusal_needs(id).unwrap_or_default().declare(&mut block);
            for (check, reason) in checks(&this.model[id]) {
                block.fail = format!("return {};", string(reason));
                this.check(&mut block, check);
            }
            block.line("return NULL;");
            Signature::new("const char *", name, parameters).definition(&block)
        });
        format!("{name}({})", arguments.join(", "))
    }

    /// Leaves the block unless the word passes.
    pub fn check(&mut self, block: &mut Block, check: Check) {
        let passes = match check {
            Check::Fixed(cube) => block.arg(SELF_ARG).value.matches(cube),
            Check::Opcode(row) => {
                self.held(block, row);
                return;
            }
            Check::Holds(condition) => self.value(block, condition).is_not_zero(),
        };
        block.fail_if(passes.negated().code);
    }
}
