//! Puts values and defaults into a word.

use super::code::{Block, Signature, comment};
use super::expr::{Expr, Ty};
use super::inputs::{Draft, conflict, out_of_range};
use super::needs::{CONTEXT, Needs};
use super::{Function, Generator};
use crate::bits::{Bits, Range};
use crate::lower::encode::{Defaults, WANTED_ARG};
use crate::lower::fields::{Scaling, Setter};
use crate::model::{Field, FormatId};
use crate::term::{Operator, SELF_ARG, Term, TermId};

impl Generator<'_> {
    /// The raw bits for `value`, a variable that holds anything of its type. Returns an error unless it fits.
    pub fn checked(&mut self, block: &mut Block, name: &str, value: &Expr, scaling: Scaling) -> Expr {
        let Scaling { scale, offset, range, .. } = scaling;
        let mut steps = block.failing(out_of_range(name, range, scale));
        steps.fail_if(value.outside(range, value.ty.range()).code);
        steps.bind(WANTED_ARG, value.clone());
        let given = self.terms.add(Term::Arg(WANTED_ARG, range));
        let steps_taken = self.terms.binary_with(Operator::Subtract, given, offset);
        if scale > 1 {
            let rest = self.terms.binary_with(Operator::Remainder, steps_taken, scale);
            let rest = self.value(&mut steps, rest);
            steps.fail_if(rest.is_not_zero().code);
        }
        let raw = self.terms.binary_with(Operator::Divide, steps_taken, scale);
        let raw = self.held(&mut steps, raw);
        block.text += &steps.text;
        raw
    }

    /// The function that gives a word another value of `field`.
    pub fn setter(&mut self, id: FormatId, field: &Field) -> Option<()> {
        let (word, scaling) = (self.word_of(id), Scaling::of(field)?);
        let Setter { cleared, set, verified } = Setter::new(&mut self.terms, &self.model[id], field);
        let (value, ty, needs) =
            (Expr::variable("value", Ty::of(scaling.range)), word.ty(), self.needs_of_all(verified));
        let parameters = [format!("{word} *word"), format!("{} value", value.ty.name())];
        let mut draft = Draft::new(conflict(&field.about.name), parameters);
        draft.locals.member(&["value"], self.prefix);
        self.take_inputs(id, needs, &mut draft, id)?;
        let bits = self.checked(&mut draft.block, &field.about.name, &value, scaling).scatter(&field.bits, ty);
        let kept = Expr::call("*word", ty).without(&Expr::mask(cleared, ty), ty);
        let mut new = kept.or(&Expr::mask(set, ty), ty).or(&bits, ty);
        if let Some(condition) = verified {
            new = draft.block.held(new);
            draft.block.bind_raw(SELF_ARG, new.clone(), self.model[id].width);
            let holds = self.value(&mut draft.block, condition).is_not_zero();
            draft.block.fail_if(holds.negated().code);
        }
        self.give_word(id, &mut draft.block, &new);
        let also = field.condition.as_ref().map_or("", |_| "Also sets the bits that make the field exist.");
        let name = self.name(id, &["set", &field.about.name]);
        self.finish(draft, &comment("", also), "const char *", &name);
        Some(())
    }

    /// The parameters that [`Self::filled`] reads.
    pub fn defaults_needs(&mut self, defaults: &Defaults) -> Needs {
        let mut needs = self.needs_of_all(defaults.computed.iter().map(|(_, value, _)| *value)).without(SELF_ARG);
        needs.context = false;
        needs
    }

    /// A word that has `bits` where `mask` claims them, and the defaults elsewhere. Those see an empty context.
    pub fn filled(&mut self, block: &Block, defaults: &Defaults, [mask, bits]: [&Expr; 2], ty: Ty) -> Expr {
        let constant = Expr::mask(defaults.bits, ty);
        if defaults.computed.is_empty() {
            return bits.or(&constant.without(mask, ty), ty);
        }
        let needs = self.defaults_needs(defaults);
        let name = self.function(Function::Fill(defaults.clone(), ty), |this, name| {
            let (mut body, [word, taken]) = (Block::default(), ["bits", "taken"].map(|name| Expr::variable(name, ty)));
            let own = [&taken, &word].map(|variable| format!("{} {variable}", ty.name()));
            let parameters = [own.to_vec(), needs.declare(&mut body)].concat();
            if this.needs_of_all(defaults.computed.iter().map(|(_, value, _)| *value)).context {
                body.line(format!("const struct $_context empty = $_context_of(NULL, 0, 0);\n{CONTEXT} = &empty;"));
            }
            if defaults.bits != 0 {
                body.line(format!("bits = {};", word.or(&constant.without(&taken, ty), ty).code));
            }
            body.bind(SELF_ARG, word.clone());
            for step in &defaults.computed {
                this.default_step(&mut body, step, [&word, &taken]);
            }
            body.line("return bits;");
            Signature::new(ty.name(), name, parameters).definition(&body)
        });
        Expr::call(
            format!("{name}({})", [vec![mask.passed(ty), bits.passed(ty)], needs.passed(block)].concat().join(", ")),
            ty,
        )
    }

    /// Gives the bits `open` of `word` a computed default, but for those in `taken`.
    pub fn default_step(
        &mut self,
        block: &mut Block,
        (place, value, open): &(Bits, TermId, u128),
        [word, taken]: [&Expr; 2],
    ) {
        let (mut step, ty) = (block.failing("break;"), word.ty);
        let bits = self.held(&mut step, *value).scatter(place, ty);
        let open = step.held(Expr::mask(*open, ty).without(taken, ty));
        step.line(format!("{word} = {};", word.without(&open, ty).or(&bits.and(&open, ty), ty).code));
        step.line(format!("{taken} = {};", taken.or(&open, ty).code));
        block.breakable(&step);
    }
}

/// That of a number that is stored as it is.
pub fn unscaled(range: Range) -> Scaling {
    Scaling { signed: range.low < 0, scale: 1, offset: 0, range, between: range }
}
