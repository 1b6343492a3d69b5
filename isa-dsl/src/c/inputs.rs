//! The parameters of public functions, and how they become what terms read.

use super::Generator;
use super::code::{Block, Signature, comment, plain, string};
use super::expr::{Expr, Storage};
use super::names::Scope;
use super::needs::{CONTEXT, Needs};
use crate::bits::Range;
use crate::lower::stream::{granule, own_size, varying_size};
use crate::model::{FormatId, Kind, Typed};
use crate::term::{FIRST_PARAMETER, SELF_ARG, TermId};

/// What public functions call their own parameters and variables.
const LOCALS: [&str; 14] = [
    "word", "context", "outer", "here", "result", "buffer", "size", "line", "out", "made", "error", "rows", "effects",
    "operand",
];

/// A public function in the making.
pub struct Draft {
    pub block: Block,
    pub parameters: Vec<String>,
    pub locals: Scope,
}

impl Draft {
    pub fn new(fail: impl Into<String>, parameters: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let parameters = parameters.into_iter().map(Into::into).collect();
        Self { block: Block::new(fail), parameters, locals: Scope::without(LOCALS) }
    }
}

/// The statement that returns `message`.
pub fn refuse(message: &str) -> String {
    format!("return {};", string(message))
}

pub fn out_of_range(name: &str, range: Range, step: i128) -> String {
    let steps = if step == 1 { String::new() } else { format!(", in steps of {step}") };
    refuse(&format!("`{name}` takes {} to {}{steps}", range.low, range.high))
}

pub fn no_encoding(name: &str) -> String {
    refuse(&format!("`{name}` has no encoding for these values"))
}

pub fn conflict(name: &str) -> String {
    refuse(&format!("`{name}` disagrees with the rest of the word"))
}

impl<'a> Generator<'a> {
    pub fn word_of(&self, id: FormatId) -> Storage {
        Storage::word(self.model[id].width)
    }

    /// Adds the parameter `word`, unless the format has no bits.
    pub fn take_word(&self, id: FormatId, draft: &mut Draft) {
        if self.model[id].width > 0 {
            draft.parameters.push(format!("{} word", self.word_of(id)));
            draft.block.bind_raw(SELF_ARG, self.word_of(id).read("word"), self.model[id].width);
        }
    }

    /// Adds the format's parameters that `needs` has, and then the context. Nothing if that takes a string, which only
    /// the description can pass. `end` is that of a word of the format `made`, with all its tails.
    pub fn take_inputs(&mut self, id: FormatId, needs: Needs, draft: &mut Draft, made: FormatId) -> Option<()> {
        self.take_sized_inputs(id, needs, draft, |this, _| this.fixed_size(made))
    }

    fn fixed_size(&self, id: FormatId) -> String {
        own_size(self.model, id).unwrap_or_else(|| granule(self.model)).to_string()
    }

    fn take_sized_inputs(
        &mut self,
        id: FormatId,
        needs: Needs,
        draft: &mut Draft,
        size: impl FnOnce(&mut Self, &mut Block) -> String,
    ) -> Option<()> {
        for (index, _) in needs.without(SELF_ARG).args() {
            if needs.is_string(index) {
                // A word of the stream has its strings from `code`.
                let unit = self.model.units.iter().find(|unit| unit.format == id && !unit.is_bundle)?;
                let arg = *unit.lines.first()?.word.args.get(index as usize)?;
                self.terms.as_const(arg)?;
                let arg = self.renumbered(arg);
                let value = self.value(&mut draft.block, arg);
                draft.block.bind(index, value);
                continue;
            }
            let parameter = self.model[id].parameters.get(index.checked_sub(FIRST_PARAMETER)? as usize)?;
            let (range, name) =
                (self.range(parameter.value.term()?), draft.locals.member(&[&parameter.about.name], self.prefix));
            let storage = Storage::of(range);
            draft.parameters.push(format!("{storage} {name}"));
            if range.low < 0 {
                draft.block.bind(index, storage.read(name));
            } else {
                draft.block.bind_raw(index, storage.read(name), range.width());
            }
        }
        if needs.context && self.context.reads_end {
            let size = size(self, &mut draft.block);
            draft.parameters.push("const struct $_context *outer".to_owned());
            draft.block.line(format!("const struct $_context here = $_impl_sized(outer, {size});\n{CONTEXT} = &here;"));
        } else if needs.context {
            draft.parameters.push(CONTEXT.to_owned());
        }
        Some(())
    }

    /// A function of a word of the format `id` that meets `needs`.
    pub fn reader(&mut self, id: FormatId, needs: Needs, fail: &str, first: &[&str]) -> Option<Draft> {
        let mut draft = Draft::new(fail, first.iter().copied());
        self.take_word(id, &mut draft);
        self.take_sized_inputs(id, needs, &mut draft, |this, block| {
            let varying = varying_size(&mut this.terms, this.model, id);
            varying.map(|size| format!("(unsigned){}", this.value(block, size))).unwrap_or_else(|| this.fixed_size(id))
        })?;
        Some(draft)
    }

    pub fn finish(&mut self, draft: Draft, about: &str, returns: impl Into<String>, name: &str) {
        self.publish(about, &Signature::new(returns, name, draft.parameters), &draft.block);
    }

    /// The numbers that stand for `typed`, each with what follows the member's name. A text has none, and a format
    /// without bits has its arguments.
    pub fn numbers(&self, typed: &Typed) -> Vec<(Option<&'a str>, TermId)> {
        match typed
            .word()
            .filter(|word| self.model[word.format].kind == Kind::Format && self.model[word.format].width == 0)
        {
            Some(word) => {
                let parameters = self.model[word.format].parameters.iter().zip(&word.args[FIRST_PARAMETER as usize..]);
                let numbers = parameters.filter(|(parameter, _)| parameter.value.term().is_some());
                numbers.map(|(parameter, &arg)| (Some(&*parameter.about.name), arg)).collect()
            }
            None => typed.term().map(|term| (None, term)).into_iter().collect(),
        }
    }

    /// Finishes `draft` as the function `name`, which gives `term`. `typed` is what the description makes of it.
    pub fn accessor(
        &mut self,
        mut draft: Draft,
        name: &str,
        (term, typed): (TermId, &Typed),
        prose: &str,
        summary: &str,
    ) {
        let word = typed.word().filter(|word| word.bits() == term).map(|word| word.format);
        let storage = word.map_or(Storage::of(self.range(term)), |format| self.word_of(format));
        let value = self.value(&mut draft.block, term);
        let (value, is_fallible) = (storage.convert(&value), self.is_fallible(term));
        let kind = word.map(|format| format!("A word of {}.", plain(&self.model[format].about.name)));
        let none = is_fallible.then(|| "False if it has no value.".to_owned());
        let summary: Vec<String> =
            [Some(summary.to_owned()).filter(|text| !text.is_empty()), kind, none].into_iter().flatten().collect();
        let about = comment(prose, &summary.join(" "));
        if is_fallible {
            draft.parameters.push(format!("{storage} *result"));
            draft.block.line(format!("*result = {value};\nreturn true;"));
            self.finish(draft, &about, "bool", name);
        } else {
            draft.block.line(format!("return {value};"));
            self.finish(draft, &about, storage.to_string(), name);
        }
    }

    /// Writes `value` to `*word`, which has the format `id`, and returns no error.
    pub fn give_word(&self, id: FormatId, block: &mut Block, value: &Expr) {
        block.line(format!("*word = {};\nreturn NULL;", self.word_of(id).convert(value)));
    }
}
