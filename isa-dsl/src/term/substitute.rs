//! Puts terms in the place of arguments, the index and lengths.

use rustc_hash::FxHashMap;

use super::{Reads, Term, TermId, Terms, Text, TextId};

/// What to put in, and what has been rewritten so far.
#[derive(Debug, Default)]
pub struct Substitution {
    args: Vec<TermId>,
    index: Option<TermId>,
    lens: Vec<Option<u32>>,
    replaced: Reads,
    terms: FxHashMap<TermId, TermId>,
    texts: FxHashMap<TextId, TextId>,
}

impl Substitution {
    /// Replaces each argument.
    pub fn of_args(args: &[TermId]) -> Self {
        Self { args: args.to_vec(), replaced: Reads::ARGS, ..Self::default() }
    }

    /// Replaces each first term of `pairs`, which is an entry of a slot, with the second.
    pub fn of_entries(pairs: &[(TermId, TermId)]) -> Self {
        Self { replaced: Reads::SLOT, terms: pairs.iter().copied().collect(), ..Self::default() }
    }

    /// Replaces [`Term::Index`] too.
    #[must_use]
    pub fn with_index(self, index: TermId) -> Self {
        Self { index: Some(index), replaced: self.replaced | Reads::INDEX, ..self }
    }

    /// Replaces [`Term::Len`] too, for each store whose length is given.
    #[must_use]
    pub fn with_lens(self, lens: &[Option<u32>]) -> Self {
        Self { lens: lens.to_vec(), replaced: self.replaced | Reads::LEN, ..self }
    }

    /// `term`, rewritten.
    pub fn term(&mut self, terms: &mut Terms, term: TermId) -> TermId {
        if !terms.facts(term).reads.any(self.replaced) {
            return term;
        }
        if let Some(&done) = self.terms.get(&term) {
            return done;
        }
        let original = terms[term].clone();
        let mut put = |x: &TermId| self.term(terms, *x);
        let rewritten = match &original {
            Term::Const(_) | Term::None | Term::Here | Term::End => return term,
            Term::Arg(index, _) => return self.args.get(*index as usize).copied().unwrap_or(term),
            Term::Index => return self.index.unwrap_or(term),
            Term::Len(store) => match self.lens.get(store.index()) {
                Some(Some(len)) => Term::Const((*len).into()),
                _ => return term,
            },
            Term::Code(x) => Term::Code(put(x)),
            Term::Entry(store, x) => Term::Entry(*store, put(x)),
            Term::Gather(x, bits) => Term::Gather(put(x), bits.clone()),
            Term::Signed(x, width) => Term::Signed(put(x), *width),
            Term::Join(parts) => Term::Join(parts.iter().map(|(x, width)| (put(x), *width)).collect()),
            Term::Maybe(x, width) => Term::Maybe(put(x), *width),
            Term::Fit(x, range) => Term::Fit(put(x), *range),
            Term::Binary(operator, a, b) => Term::Binary(*operator, put(a), put(b)),
            Term::Or(a, b) => Term::Or(put(a), put(b)),
            Term::Row(table, key, guards) => {
                Term::Row(*table, put(key), guards.iter().map(|(row, guard)| (*row, put(guard))).collect())
            }
            Term::Pick(row, cells) => Term::Pick(put(row), cells.iter().map(put).collect()),
        };
        let done = terms.add(rewritten);
        self.terms.insert(term, done);
        done
    }

    /// `text`, rewritten. The bodies of its calls stay as they are.
    pub fn text(&mut self, terms: &mut Terms, text: TextId) -> TextId {
        if !terms.text_facts(text).reads.any(self.replaced) {
            return text;
        }
        if let Some(&done) = self.texts.get(&text) {
            return done;
        }
        let rewritten = match terms[text].clone() {
            Text::Literal(_) => return text,
            Text::Symbol(x) => Text::Symbol(self.term(terms, x)),
            Text::Number(x, style) => Text::Number(self.term(terms, x), style),
            Text::Label { address, base, unit, prefix, style } => {
                Text::Label { address: self.term(terms, address), base, unit, prefix, style }
            }
            Text::Sequence(parts) => {
                let parts: Vec<TextId> = parts.iter().map(|&part| self.text(terms, part)).collect();
                let whole = terms.sequence(parts);
                terms[whole].clone()
            }
            Text::Pick(row, cells) => {
                Text::Pick(self.term(terms, row), cells.iter().map(|&cell| self.text(terms, cell)).collect())
            }
            Text::Call(body, args) => Text::Call(body, args.iter().map(|&arg| self.term(terms, arg)).collect()),
            Text::Lookup(x, strings) => Text::Lookup(self.term(terms, x), strings),
            Text::Remark(inner) => Text::Remark(self.text(terms, inner)),
            Text::Hole(name, inner) => Text::Hole(name, self.text(terms, inner)),
            Text::Default(target, value) => Text::Default(self.term(terms, target), self.term(terms, value)),
            Text::Warn(condition, message) => Text::Warn(self.term(terms, condition), message),
        };
        let done = terms.add_text(rewritten);
        self.texts.insert(text, done);
        done
    }
}
