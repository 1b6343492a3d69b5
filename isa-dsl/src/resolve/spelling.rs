//! `alias` and `numbers` lines.

use std::collections::BTreeSet;

use super::{Failed, Resolved, Resolver, about, all};
use crate::diagnostic::{Code, Diagnostic};
use crate::model::{About, Alias, AliasPart, Model, NumberKind, Numbers};
use crate::syntax::ast::{At, ExprKind, Item, Line, Name, NumberType, Segment};
use crate::term::{Text, TextId};

impl<'a> Resolver<'a> {
    /// Resolves those of `items` that are about hand-written assembly. All texts have been made.
    pub(super) fn spellings(&mut self, items: &[&'a Line<Item>]) {
        let mut names = None;
        for line in items {
            match &line.kind {
                Item::Alias(pattern, expansion) => {
                    let alias = self.alias(line, pattern, expansion);
                    self.model.aliases.extend(alias);
                }
                Item::Numbers(kind, operands, mnemonics) => {
                    if !operands.is_empty() || !mnemonics.is_empty() {
                        let (known_operands, known_mnemonics) = names.get_or_insert_with(|| self.names_in_texts());
                        self.require_names("operand", operands, known_operands);
                        self.require_names("instruction", mnemonics, known_mnemonics);
                    }
                    self.link_numbers(operands, mnemonics);
                    let numbers = self.numbers(line, kind, operands, mnemonics);
                    self.model.numbers.push(numbers);
                }
                _ => {}
            }
        }
    }

    fn alias(
        &mut self,
        line: &Line<Item>,
        pattern: &At<Vec<Segment>>,
        expansion: &At<Vec<Segment>>,
    ) -> Resolved<Alias> {
        let (mut operands, mut used): (Vec<Name>, _) = (Vec::new(), BTreeSet::new());
        let left = self.alias_parts(pattern, |this, name| {
            if let Some(first) = operands.iter().find(|each| each.value == name.value) {
                return Err(this.duplicate(&name.value, name.span, first.span));
            }
            operands.push(name);
            Ok(operands.len() - 1)
        })?;
        let right = self.alias_parts(expansion, |this, name| {
            let number = operands.iter().position(|each| each.value == name.value).ok_or_else(|| {
                let message = format!("the left side has no operand `{}`", name.value);
                let mistake = Diagnostic::new(Code::UnknownName, name.span, message);
                this.report(mistake.suggest(&name.value, operands.iter().map(|each| &*each.value)))
            })?;
            this.model.links.push((name.span, operands[number].span));
            used.insert(number);
            Ok(number)
        })?;
        if let Some((_, name)) = operands.iter().enumerate().find(|(number, _)| !used.contains(number)) {
            return self.fail(Code::Malformed, name.span, format!("the right side does not use `{}`", name.value));
        }
        if left.windows(2).any(|pair| matches!(pair, [AliasPart::Operand(_), AliasPart::Operand(_)])) {
            return self.fail(Code::Malformed, pattern.span, "a blank or a mark must part the operands of an alias");
        }
        let [name, meaning] =
            [pattern, expansion].map(|side| self.sources.text(side.span).trim_matches('"').to_owned());
        Ok(Alias { about: About { name, ..about(line, None) }, meaning, pattern: left, expansion: right })
    }

    /// One side of an alias. `operand` gives the number of each hole.
    fn alias_parts(
        &mut self,
        side: &At<Vec<Segment>>,
        mut operand: impl FnMut(&mut Self, Name) -> Resolved<usize>,
    ) -> Resolved<Vec<AliasPart>> {
        let text = self.sources.text(side.span).trim_matches('"').trim();
        if text.is_empty() || text.starts_with('.') || [";", "//", "/*"].iter().any(|mark| text.contains(mark)) {
            return self.fail(Code::Malformed, side.span, "each side of an alias is one instruction, with no comment");
        }
        all(side.value.iter().map(|segment| match segment {
            Segment::Plain(plain) => Ok(AliasPart::Literal(plain.clone())),
            Segment::Hole(hole, style) => match (hole.value.as_ref().map(|expr| (expr.span, &*expr.value)), style) {
                (Some((span, ExprKind::Name(name))), None) => {
                    operand(self, At { span, value: name.clone() }).map(AliasPart::Operand)
                }
                _ => self.fail(Code::Malformed, hole.span, "an operand of an alias is only a name, such as `{target}`"),
            },
        }))
    }

    fn numbers(&mut self, line: &Line<Item>, kind: &At<NumberType>, operands: &[Name], mnemonics: &[Name]) -> Numbers {
        let about = About { name: self.sources.text(kind.span).to_owned(), ..about(line, None) };
        let terms = self.terms();
        let kind = match kind.value {
            NumberType::Integer(width) => NumberKind::Integer(width),
            NumberType::Float(exponent, fraction) => {
                let bare = "an integer stands where a float is read, and is taken for its bits: `1` is not `1.0`";
                let wide = format!(
                    "one wider float stands where floats of {} bits are read; a plain decimal such as `1.0` fills each",
                    1 + exponent + fraction
                );
                NumberKind::Float { exponent, fraction, bare: terms.symbol(bare), wide: terms.symbol(&wide) }
            }
        };
        let operands = operands.iter().map(|name| terms.symbol(&name.value)).collect();
        Numbers { about, kind, operands, mnemonics: mnemonics.iter().map(|name| name.value.clone()).collect() }
    }

    /// A `numbers` line means every member and every row of the names that it lists.
    fn link_numbers(&mut self, operands: &[Name], mnemonics: &[Name]) {
        for format in self.format_ids() {
            operands.iter().for_each(|name| self.link_member(name.span, format, &name.value));
            let Model { formats, links, .. } = &mut self.model;
            for (_, row) in formats[format.index()].named_rows() {
                let listed = mnemonics.iter().filter(|name| name.value == row.about.name);
                links.extend(listed.map(|name| (name.span, row.about.span)));
            }
        }
    }

    /// The names of all holes; and of all rows, with the first word of each string, for a format that is an instruction.
    fn names_in_texts(&self) -> (BTreeSet<String>, BTreeSet<String>) {
        let (terms, mut operands) = (&self.model.terms, BTreeSet::new());
        let rows = self.model.formats.iter().flat_map(|format| &format.variants);
        let mut mnemonics: BTreeSet<&str> = rows.map(|row| &*row.mnemonic).collect();
        for text in (0..terms.text_count() as u32).map(TextId) {
            match terms[text] {
                Text::Hole(name, _) => _ = operands.insert(&terms[name]),
                Text::Literal(symbol) => mnemonics.extend(terms[symbol].split_whitespace().next()),
                _ => {}
            }
        }
        (operands.into_iter().map(str::to_owned).collect(), mnemonics.into_iter().map(str::to_owned).collect())
    }

    fn require_names(&mut self, kind: &str, names: &[Name], known: &BTreeSet<String>) {
        // A text with a mistake was never made, and neither were its holes.
        let is_whole = !self.has_lost_file && self.model.formats.iter().all(|format| !format.broken);
        for name in names.iter().filter(|name| is_whole && !known.contains(&name.value)) {
            let mistake =
                Diagnostic::new(Code::UnknownName, name.span, format!("no text has an {kind} `{}`", name.value));
            let _: Failed = self.report(mistake.suggest(&name.value, self.rationed(known.iter().map(String::as_str))));
        }
    }
}
