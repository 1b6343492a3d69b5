//! The function that makes a word from the values of its tables.

use super::Generator;
use super::code::{comment, indented};
use super::constructor::WANT;
use super::expr::{Expr, Ty};
use super::inputs::{Draft, conflict, no_encoding};
use super::names::Scope;
use crate::lower::construct::builder_values;
use crate::lower::encode::Question;
use crate::lower::fields::Scaling;
use crate::model::FormatId;
use crate::term::Reads;

impl Generator<'_> {
    pub fn builder(&mut self, id: FormatId, name: &str) -> Option<()> {
        let (format, mut scope, mut members, mut goals) = (&self.model[id], Scope::default(), Vec::new(), Vec::new());
        for value in builder_values(&self.terms, format) {
            for (argument, term) in self.numbers(&value.value) {
                let parts = [&[&*value.about.name], argument.as_slice()].concat();
                members.push(scope.member(&parts, self.prefix));
                goals.push((parts.join(" "), term));
            }
        }
        goals.first()?;
        let terms: Vec<_> = goals.iter().map(|(_, term)| *term).collect();
        let (question, ty) = (
            Question::new(&mut self.terms, format, &terms, Reads::CONTEXT),
            format!("struct {}", self.name(id, &["values"])),
        );
        let mut draft = Draft::new(
            no_encoding(&format.about.name),
            [format!("{} *word", self.word_of(id)), format!("const {ty} *values")],
        );
        let needs = self.search_needs(&question);
        ["values", "goals"].iter().for_each(|name| _ = draft.locals.member(&[name], self.prefix));
        self.take_inputs(id, needs, &mut draft, id)?;
        let wants: Vec<String> = members.iter().map(|member| format!("values->{member}")).collect();
        draft.block.line(format!("const {WANT} goals[] = {{{}}};", wants.join(", ")));
        draft.block.line("struct $_impl_claims made = {{0, 0}, {0, 0}};");
        draft.block.gap();
        for (field, _) in format.named_fields().filter(|(field, _)| field.condition.is_none()) {
            let (member, mut set) = (scope.member(&[&field.about.name], self.prefix), draft.block.inner());
            let value = Expr::variable(format!("values->{member}.value"), Ty::Wide);
            let bits =
                self.checked(&mut set, &field.about.name, &value, Scaling::of(field)?).scatter(&field.bits, Ty::Wide);
            let mask = Expr::mask(field.bits.mask(), Ty::Wide);
            set.when(format!("!$_impl_claim(&made, {mask}, {bits})"), conflict(&field.about.name));
            draft.block.when(format!("values->{member}.kind == $$_WANT_NONE"), draft.block.fail.clone());
            draft.block.braces(format!("if (values->{member}.kind == $$_WANT_VALUE)"), &set);
            members.push(member);
        }
        let [mask, bits] = ["made.mask", "made.bits"].map(|name| Expr::variable(name, Ty::Wide));
        let found = self.searched(&mut draft.block, &question, &goals, [&mask, &bits]);
        self.give_word(id, &mut draft.block, &found);
        let members: String = members.iter().map(|member| format!("{WANT} {member};\n")).collect();
        self.interface += &format!("{ty} {{\n{}}};\n\n", indented(&members));
        let summary = "Makes the first word that has the values asked for, by running its tables backwards. Other bits \
            take their defaults.";
        self.finish(draft, &comment("", summary), "const char *", name);
        Some(())
    }
}
