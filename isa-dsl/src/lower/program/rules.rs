//! What the formats in a line have to say of a failure: the reasons of their `where` lines, and which fields they share.

use rustc_hash::FxHashMap;

use super::{LineId, Lowering, Site};
use crate::model::{Field, Format, FormatId};
use crate::term::{Substitution, TermId, Text, TextId};

impl<'m> Lowering<'m> {
    /// The formats whose text `call` prints in a line of `scope`, and their arguments.
    fn called(&mut self, scope: usize, call: TextId) -> (Vec<&'m Format>, Substitution) {
        let (model, Text::Call(body, args)) = (self.model, self.terms[call].clone()) else { return Default::default() };
        let owners = self.owners.get_or_insert_with(|| {
            let mut owners = FxHashMap::<TextId, Vec<FormatId>>::default();
            model.formats().for_each(|(id, format)| {
                format.text.into_iter().for_each(|text| owners.entry(text).or_default().push(id))
            });
            owners
        });
        // The text of a format with conditions is called through a table of one row that tests them.
        let inner = if let Text::Pick(_, cells) = &self.terms[body] { cells.first() } else { None };
        let formats = [Some(&body), inner].into_iter().flatten().filter_map(|text| owners.get(text)).flatten();
        (formats.map(|&id| &model[id]).collect(), self.substitution(scope, &args))
    }

    /// The node and the reason of each `where` line of the format that `call` prints in `line`.
    pub fn reasons(&mut self, line: LineId, site: Site, call: TextId) -> Vec<(u32, &'m str)> {
        let scope = self.scope(line);
        let (formats, mut substitution) = self.called(scope, call);
        let reason = |rule: &'m crate::model::Rule| {
            let condition = substitution.term(&mut self.terms, rule.condition);
            (self.node_at(condition, site), &*rule.about.name)
        };
        formats.into_iter().flat_map(|format| &format.conditions).map(reason).collect()
    }

    /// [`Self::reasons`] for all that has been written, by rising node.
    pub fn all_reasons(&mut self) -> Vec<(u32, &'m str)> {
        let mut reasons = Vec::new();
        for scope in 0..self.scopes.len() {
            let (line, mut calls) = (self.scopes[scope].line, std::mem::take(&mut self.scopes[scope].calls));
            calls.sort_unstable();
            calls.dedup();
            calls.retain(|&call| self.called(scope, call).0.iter().any(|format| !format.conditions.is_empty()));
            let mut sites = Vec::from_iter(self.scopes[scope].sites.iter().map(|(site, record)| (*record, *site)));
            sites.sort_unstable_by_key(|(record, _)| *record);
            for (_, site) in sites {
                calls.iter().for_each(|&call| reasons.extend(self.reasons(line, site, call)));
            }
        }
        reasons.sort_unstable();
        reasons.dedup_by_key(|(node, _)| *node);
        reasons
    }

    /// Each field that the format of `call` passes to several of its operands, with its node.
    pub fn shared_fields(&mut self, line: LineId, site: Site, call: TextId) -> Vec<(u32, &'m Field)> {
        let scope = self.scope(line);
        let (formats, mut substitution) = self.called(scope, call);
        let located = |(field, value)| {
            let value = substitution.term(&mut self.terms, value);
            (self.node_at(value, site), field)
        };
        formats.into_iter().flat_map(passed_fields).map(located).collect()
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
