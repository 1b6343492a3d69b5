//! The innermost fields of a format, at their places in its word.

use isa_dsl::bits::Bits;
use isa_dsl::model::{Field, Format, FormatId, Kind, Model};
use isa_dsl::term::{Reads, SELF_ARG, TermId, Text, TextId};
use rustc_hash::FxHashSet;

/// A named field that has no fields within it.
pub struct Leaf<'a> {
    /// The names that lead to it, joined by dots.
    pub path: String,
    pub bits: Bits,
    pub field: &'a Field,
    /// The format that has it.
    pub owner: &'a Format,
}

impl Leaf<'_> {
    pub fn kind(&self) -> Option<FormatId> {
        Some(self.field.value()?.word()?.format)
    }

    /// Whether it looks like the number of a register: of an enum that numbers a range of values (`r{}`) or names
    /// many, or else printed right after a letter (`r{dst}`).
    pub fn is_register(&self, model: &Model) -> bool {
        let Some(kind) = self.kind().map(|kind| &model[kind]) else {
            let term = self.field.value().and_then(|value| value.term());
            return term
                .zip(self.owner.text)
                .is_some_and(|(term, text)| follows_letter(model, text, term, &mut FxHashSet::default()));
        };
        let prints_number = |text: TextId| model.terms.text_facts(text).reads.any(Reads::arg(SELF_ARG));
        let is_opcode = self.owner.mnemonic.as_ref() == self.field.value();
        let is_shared =
            self.owner.named_fields().filter(|(_, value)| value.word().map(|word| word.format) == self.kind());
        kind.kind == Kind::Enum
            && !is_opcode
            && (kind.named_rows().any(|(_, row)| row.text.is_some_and(prints_number))
                || kind.variants.len() >= 8
                    && kind.variants.len() >> self.bits.width().min(16) == 1
                    && is_shared.count() > 1)
    }
}

fn follows_letter(model: &Model, text: TextId, term: TermId, seen: &mut FxHashSet<TextId>) -> bool {
    let terms = &model.terms;
    let is_it = |text: TextId| {
        let text = if let Text::Hole(_, inner) = terms[text] { inner } else { text };
        matches!(terms[text], Text::Number(number, _) if number == term)
    };
    let ends_in_letter = |text| {
        terms.as_literal(text).is_some_and(|text| text.ends_with(|last: char| last.is_alphabetic() || last == '$'))
    };
    match &terms[text] {
        Text::Sequence(parts) if parts.windows(2).any(|pair| ends_in_letter(pair[0]) && is_it(pair[1])) => true,
        Text::Call(..) => false,
        other => other.parts().1.into_iter().any(|part| seen.insert(part) && follows_letter(model, part, term, seen)),
    }
}

/// The leaves of `format`, in all branches of its layout. A format with a single field counts as a leaf itself.
pub fn leaves<'a>(model: &'a Model, format: &'a Format) -> Vec<Leaf<'a>> {
    let mut found = Vec::new();
    for (field, value) in format.named_fields().filter(|(field, _)| field.role.is_none()) {
        let inner = value.word().map(|word| &model[word.format]).filter(|inner| inner.kind == Kind::Format);
        match inner.filter(|inner| inner.named_fields().count() > 1) {
            // Overlapping fields could otherwise multiply at each level.
            Some(inner) if found.len() < 256 => found.extend(leaves(model, inner).into_iter().map(|leaf| Leaf {
                path: format!("{}.{}", field.about.name, leaf.path),
                bits: field.bits.slice(&leaf.bits),
                ..leaf
            })),
            _ => found.push(Leaf { path: field.about.name.clone(), bits: field.bits.clone(), field, owner: format }),
        }
    }
    found
}
