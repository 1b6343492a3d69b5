//! Names the `where` line that a text breaks, and the field that two of its operands both need.

use super::expand::Site;
use super::failure::Cause;
use super::{Outcome, Search};
use crate::model::{Field, Format};
use crate::term::{Operator, Term, TermId, Text, TextId};

/// What the formats of the texts that have been read say. It is gathered only when a failure is to be explained.
#[derive(Debug, Default)]
pub struct Rules {
    /// Each condition, over the bits of the job, with its reason.
    reasons: Vec<(TermId, String)>,
    /// Each field that its format passes to several of its operands: its entry, its bits there, and what to say.
    shared: Vec<(TermId, u128, String)>,
}

impl Rules {
    /// What to say of a conflict over `bits` of `term`.
    pub fn advice(&self, term: TermId, bits: u128) -> Option<String> {
        let found = self.shared.iter().find(|(entry, mask, _)| *entry == term && bits != 0 && bits & !mask == 0);
        found.map(|(.., advice)| advice.clone())
    }
}

impl Search<'_, '_> {
    /// Notes the rules of the format whose text `call` prints.
    pub(super) fn note_rules(&mut self, call: TextId, site: Site) {
        let (Some(_), Text::Call(body, args)) = (&self.notes, &self.solver.terms[call]) else { return };
        let (model, body, args) = (self.model, *body, args.clone());
        // The text of a format with conditions is called through a table of one row that tests them.
        let inner = if let Text::Pick(_, cells) = &self.solver.terms[body] { cells.first().copied() } else { None };
        let mut substitution = self.solver.substitution(&args, site);
        for format in
            model.formats.iter().filter(|format| format.text.is_some_and(|text| text == body || Some(text) == inner))
        {
            for rule in &format.conditions {
                let reason = (substitution.term(&mut self.solver.terms, rule.condition), rule.about.name.clone());
                let reasons = self.notes.iter_mut().map(|notes| &mut notes.rules.reasons);
                reasons.filter(|reasons| !reasons.contains(&reason)).for_each(|reasons| reasons.push(reason.clone()));
            }
            for (field, value) in passed_fields(format) {
                let value = substitution.term(&mut self.solver.terms, value);
                let Some((entry, bits)) = self.place(value, None) else { continue };
                let advice = format!("they share `{}`. {}", field.about.name, field.about.doc.replace('\n', " "));
                let shared = (entry, bits.mask(), advice.trim_end().to_owned());
                let known = self.notes.iter_mut().map(|notes| &mut notes.rules.shared);
                known.filter(|known| !known.contains(&shared)).for_each(|known| known.push(shared.clone()));
            }
        }
    }

    /// Fails because `term` is not what is claimed of it, with the reason if it is a rule.
    pub(super) fn refuse_value(&mut self, term: TermId) -> Outcome {
        let cause = self.broken_rule(term).unwrap_or(Cause::Misfit);
        self.refuse(cause)
    }

    /// The reason of a rule within `guard` that the claims so far break.
    fn broken_rule(&mut self, guard: TermId) -> Option<Cause> {
        let known = self.notes.as_ref()?.rules.reasons.iter().find(|(condition, _)| *condition == guard).cloned();
        match (known, &self.solver.terms[guard]) {
            (Some((_, reason)), _) => matches!(self.compute::<false>(guard, u128::MAX).value(), Some(None | Some(0)))
                .then_some(Cause::Rule(reason)),
            (None, &Term::Binary(Operator::And, a, b)) => self.broken_rule(a).or_else(|| self.broken_rule(b)),
            _ => None,
        }
    }
}

/// The fields of `format` that are an argument of more than one other field, each with its value.
fn passed_fields(format: &Format) -> impl Iterator<Item = (&Field, TermId)> {
    format.named_fields().filter_map(|(field, value)| {
        let value = value.term()?;
        let words = format.named_fields().filter_map(|(_, other)| other.word());
        (words.filter(|word| word.args[1..].contains(&value)).count() > 1).then_some((field, value))
    })
}
