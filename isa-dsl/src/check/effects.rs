//! Operands that are declared but not shown, or shown but not declared, and registers without a name of their own.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Checker;
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::lower::effects::register_names;
use crate::lower::words::{Words, holes, is_declared, is_mnemonic};
use crate::model::{About, Effects, Format, Kind};
use crate::term::{Mode, Reads};

impl Checker<'_> {
    pub(super) fn check_effects(&mut self) {
        self.check_register_names();
        let (model, mut instructions, mut checked) = (self.model, FxHashSet::default(), FxHashSet::default());
        for id in model.instruction_formats() {
            instructions.insert(id);
            if model[id].kind != Kind::Opcodes {
                self.check_operands(&model[id], &model[id].effects, &model[id].about);
            }
            for variant in model[id].variants.iter().filter(|variant| variant.mode != Mode::Also) {
                let Some(word) = &variant.word else { continue };
                let format = &model[word.format];
                instructions.insert(word.format);
                match &variant.effects {
                    Some(effects) => self.check_operands(format, effects, &variant.about),
                    None if !model[id].broken && checked.insert(word.format) => {
                        self.check_operands(format, &format.effects, &format.about);
                    }
                    None => {}
                }
            }
        }
        let types = model.formats.iter().flat_map(Format::named_fields).filter_map(|(_, value)| value.word());
        for id in types.map(|word| word.format).filter(|id| !instructions.contains(id)) {
            let Some(line) = model[id].effects.operands.first() else { continue };
            let message = format!("`{}` is no instruction, and so has no operands", model[id].about.name);
            let mistake = Diagnostic::new(Code::Malformed, line.about.span, message);
            self.report(mistake.help("`means` says which registers a type stands for"));
        }
    }

    /// Holds `effects`, which are those of `owner`, against the text of `format`.
    fn check_operands(&mut self, format: &Format, effects: &Effects, owner: &About) {
        let Some(text) = format.text.filter(|_| !format.broken && !effects.is_empty()) else { return };
        let terms = &self.model.terms;
        let runs = effects.operands.iter().flat_map(|line| &line.runs);
        if runs.map(|run| terms.facts(run.count).range.high).sum::<i128>() > limits::INSTRUCTION_REGISTERS {
            let message = format!("`{}` can name more than {} registers", owner.name, limits::INSTRUCTION_REGISTERS);
            return self.report(Diagnostic::new(Code::Limit, owner.span, message));
        }
        let Some(words) = Words::of(terms, text, effects) else {
            let message = format!("`{}` shows its operands in more than {} ways", owner.name, limits::TEXT_FORMS);
            return self.report(Diagnostic::new(Code::Limit, owner.span, message));
        };
        let lines = words.lines();
        let shown: FxHashSet<&str> = lines.iter().copied().flatten().flat_map(|word| holes(word)).collect();
        for line in effects.operands.iter().filter(|line| !line.is_implicit && !line.is_optional) {
            let About { name, span, .. } = &line.about;
            if !shown.contains(&**name) && self.is_news(Code::Malformed, *span, *span) {
                let message = format!("the text of `{}` does not show the operand `{name}`", owner.name);
                let advice = format!("put `{{{name}}}` in the text, or write `implicit` before the name");
                let mistake = Diagnostic::new(Code::Malformed, *span, message);
                self.report(mistake.also(format.templates.first().map_or(owner.span, |text| text.1), "").help(advice));
            }
        }
        let is_implicit = |name: &str| effects.operands.iter().any(|line| line.about.name == name);
        for (index, word) in lines.iter().flat_map(|line| line.iter().enumerate()) {
            let names: Vec<String> = holes(word).map(|name| format!("{{{name}}}")).collect();
            if names.is_empty() || is_mnemonic(index, word) || holes(word).any(|name| is_declared(effects, name)) {
                continue;
            }
            let place = format.templates.first().map_or(owner.span, |text| text.1);
            let advice = match holes(word).any(is_implicit) {
                true => "an operand that the text shows is not `implicit`",
                false => "name it in a `read`, `write`, `modify`, `immediate` or `flow` line",
            };
            let message = format!("the text shows `{}`, which is no declared operand", names.concat());
            self.report(Diagnostic::new(Code::Malformed, place, message).help(advice));
        }
    }

    fn check_register_names(&mut self) {
        let (model, mut seen) = (self.model, FxHashMap::default());
        for (index, name) in register_names(model) {
            let file = &model.registers[index];
            let Some(text) = file.text else { continue };
            let is_fixed = !model.terms.text_facts(text).reads.any(Reads::CONTEXT);
            let mistake = match name.filter(|name| is_fixed && !name.is_empty()) {
                None => {
                    let message = format!("a register of `{}` has no fixed spelling", file.about.name);
                    Diagnostic::new(Code::Malformed, file.about.span, message)
                }
                Some(name) => {
                    let Some(first) = seen.insert(name.clone(), file.about.span) else { continue };
                    let message = format!("two registers are spelled `{name}`");
                    let mistake = Diagnostic::new(Code::Duplicate, file.about.span, message);
                    if first == file.about.span { mistake } else { mistake.also(first, "first here") }
                }
            };
            if self.is_news(Code::Duplicate, file.about.span, file.about.span) {
                self.report(mistake);
            }
        }
    }
}
