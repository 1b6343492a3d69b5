//! Limits the tree of words within words, which listings and tools walk field by field.

use super::{Resolved, Resolver};
use crate::diagnostic::Code;
use crate::limits;
use crate::model::FormatId;

impl Resolver<'_> {
    pub(super) fn limit_nesting(&mut self) {
        // Formats with mistakes may contain themselves.
        if self.errors.is_empty() {
            let mut counts = vec![None; self.model.formats.len()];
            _ = self.format_ids().try_for_each(|format| self.count_fields(format, &mut counts).map(drop));
        }
    }

    /// How many fields a word of `id` can have in all.
    fn count_fields(&mut self, id: FormatId, counts: &mut [Option<u32>]) -> Resolved<u32> {
        if let Some(count) = counts[id.index()] {
            return Ok(count);
        }
        let format = &self.model[id];
        let fields: Vec<_> = format.named_fields().map(|(_, value)| value.word().map(|word| word.format)).collect();
        let rows: Vec<_> = format.variants.iter().filter_map(|row| Some(row.word.as_ref()?.format)).collect();
        let span = format.about.span;
        let mut count_of = |inner| self.deeper(span, |this| this.count_fields(inner, counts));
        let mut count = fields.len() as u32;
        for inner in fields.into_iter().flatten() {
            count = count.saturating_add(count_of(inner)?);
        }
        for inner in rows {
            count = count.max(count_of(inner)?);
        }
        if count > limits::FIELDS {
            let message = format!("with the words within it, this has more than {} fields", limits::FIELDS);
            return self.fail(Code::Limit, span, message);
        }
        counts[id.index()] = Some(count);
        Ok(count)
    }
}
