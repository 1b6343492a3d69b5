//! Finds the fields that a decoded word has, and their values.

use super::{Op, Reader};
use crate::bits::Bits;
use crate::model::{Content, Field, FormatId, Kind, Model, Typed};
use crate::term::Scene;

/// One field of a word.
#[derive(Clone, Debug)]
pub struct FieldValue<'a> {
    /// The format that has it.
    pub format: FormatId,
    /// The field.
    pub field: &'a Field,
    /// The names that lead to it, joined by dots. A field without a name ends in its parent's.
    pub path: String,
    /// How many fields it lies within.
    pub depth: usize,
    /// Where it lies in the outermost word.
    pub bits: Bits,
    /// Its bits.
    pub raw: u128,
    /// Its value, signed and scaled.
    pub value: Option<i128>,
    /// For a field of an enum, the index of its variant; nothing for a hole or a `?` row.
    pub variant: Option<usize>,
    /// For a field of an enum or format, its arguments.
    pub args: Option<Vec<i128>>,
}

/// A field as a walk comes by it.
struct Visit<'a, 'w> {
    format: FormatId,
    field: &'a Field,
    path: &'w str,
    depth: usize,
    /// Those of `format`.
    args: &'w [i128],
}

/// Goes through the fields of a word and those within them. It allocates nothing for each.
struct Walk<'a, 'r> {
    model: &'a Model,
    scene: Scene<'r>,
    path: String,
    /// The arguments of each format on the way.
    frames: Vec<i128>,
}

impl<'a> Walk<'a, '_> {
    /// Visits the fields of `format`, whose arguments are the frames from `first` on.
    fn fields(&mut self, format: FormatId, first: usize, depth: usize, visit: &mut impl FnMut(Visit<'a, '_>)) {
        let (terms, parent, end) = (&self.model.terms, self.path.len(), self.frames.len());
        for field in &self.model[format].fields {
            let args = &self.frames[first..];
            if field.condition.as_ref().is_some_and(|(term, _)| !terms.holds(*term, args, &self.scene)) {
                continue;
            }
            if depth == 0 || field.value().is_some() {
                self.path.extend((depth > 0).then_some('.'));
                self.path.push_str(&field.about.name);
            }
            visit(Visit { format, field, path: &self.path, depth, args });
            let word = field.value().and_then(Typed::word);
            if let Some(word) = word.filter(|word| self.model[word.format].kind == Kind::Format) {
                for &arg in &word.args {
                    self.frames.push(terms.eval(arg, &self.frames[first..end], &self.scene).unwrap_or(0));
                }
                self.fields(word.format, end, depth + 1, visit);
                self.frames.truncate(end);
            }
            self.path.truncate(parent);
        }
    }
}

impl<'a> Reader<'a> {
    fn walk(&self, format: FormatId, mut frames: Vec<i128>, index: u32, mut visit: impl FnMut(Visit<'a, '_>)) {
        frames.reserve(16);
        let (model, scene, path) = (self.description().model(), self.scene(index), String::with_capacity(64));
        Walk { model, scene, path, frames }.fields(format, 0, 0, &mut visit);
    }

    /// Every field that exists in `op`, each followed by those within it. Instructions within it stay shut.
    pub fn fields(&self, op: &Op) -> Vec<FieldValue<'a>> {
        self.format(op).map(|(format, args)| self.fields_of(format, args, op.index)).unwrap_or_default()
    }

    /// As [`Self::fields`], for any format with the arguments `args`.
    pub fn fields_of(&self, format: FormatId, args: Vec<i128>, index: u32) -> Vec<FieldValue<'a>> {
        let (terms, scene, mut found) =
            (&self.description().model().terms, self.scene(index), Vec::<FieldValue>::new());
        self.walk(format, args, index, |Visit { format, field, path, depth, args }| {
            let (word, parent) = (field.value().and_then(Typed::word), found.iter().rfind(|each| each.depth < depth));
            let inner = word.map(|word| self.values(&word.args, args, index));
            found.push(FieldValue {
                format,
                field,
                path: path.to_owned(),
                depth,
                bits: parent.map_or_else(|| field.bits.clone(), |parent| parent.bits.slice(&field.bits)),
                raw: field.bits.gather(args[0] as u128),
                value: field.value().and_then(Typed::term).and_then(|term| terms.eval(term, args, &scene)),
                variant: word.zip(inner.as_ref()).and_then(|(word, args)| self.variant_of(word.format, args, index)),
                args: inner,
            });
        });
        found
    }

    /// Calls `visit` for those of [`Self::fields`] that have a name and a value: with the path, the bits, the value, and
    /// whether that can be negative.
    pub fn each_value(&self, op: &Op, mut visit: impl FnMut(&str, u128, i128, bool)) {
        let Some((format, args)) = self.format(op) else { return };
        let (terms, scene) = (&self.description().model().terms, self.scene(op.index));
        self.walk(format, args, op.index, |Visit { field, path, args, .. }| {
            if let Content::Value { signed, offset, .. } = field.content
                && let Some(value) = field.value().and_then(Typed::term).and_then(|term| terms.eval(term, args, &scene))
            {
                visit(path, field.bits.gather(args[0] as u128), value, signed || offset < 0);
            }
        });
    }
}
