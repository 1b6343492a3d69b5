//! Words of several sizes: optional tails, and opcode tables whose rows differ in width.
//!
//! Such a word is held at its greatest width, with zeros in the bytes that the stream lacks. So its fields, tables and
//! texts are those of any other word, and only its [`Sizing`] is new.

use super::expression::Context;
use super::scope::Declared;
use super::{Failed, Resolved, Resolver, about, all};
use crate::bits::{Bits, Cube, ones};
use crate::diagnostic::{Code, Diagnostic};
use crate::lower::stream::reads_end;
use crate::model::{DefaultLine, Format, FormatId, Kind, Sizing, Tail, Typed};
use crate::notation;
use crate::source::Span;
use crate::syntax::ast::{Expr, ExprKind, Line, Member, Ranges};
use crate::term::{Operator, Reads, SELF_ARG, Term, TermId};

impl Resolver<'_> {
    /// The bits that the positions of `format` count in. A row that is narrower than its table lies at the table's start.
    pub(super) fn extent(&self, format: FormatId) -> Bits {
        Bits::from_mask(ones(self.model[format].width) & !self.model[format].absent)
    }

    /// The bits of `format` that `ranges` name.
    pub(super) fn own_position(&mut self, format: FormatId, ranges: &Ranges) -> Resolved<Bits> {
        let extent = self.extent(format);
        Ok(extent.slice(&self.bits(ranges, extent.width(), self.model.msb0)?))
    }

    /// Fills in the `tail` lines of `format`.
    pub(super) fn tails(&mut self, format: FormatId) -> Resolved<()> {
        let lines: Vec<_> = self.scope(format).members.iter().map(|each| each.line).collect();
        let mut tails = all(lines.into_iter().filter_map(|line| match &line.kind {
            Member::Tail(ranges, condition) => Some(self.tail(format, line, ranges, condition)),
            _ => None,
        }))?;
        tails.sort_by_key(|(tail, _)| tail.start);
        let (mut end, mut flags) = (self.extent(format).width() as usize / 8, 0);
        for (tail, size) in tails.iter().rev() {
            if tail.start + size != end {
                return self.fail(
                    Code::Malformed,
                    tail.about.span,
                    "a tail ends the word, or ends where another begins",
                );
            }
            if flags & tail.flag.mask != 0 {
                return self.fail(Code::Malformed, tail.about.span, "each tail needs a bit of its own");
            }
            (end, flags) = (tail.start, flags | tail.flag.mask);
        }
        self.model.formats[format.index()].tails = tails.into_iter().map(|(tail, _)| tail).collect();
        Ok(())
    }

    /// A tail, and its bytes.
    fn tail(
        &mut self,
        format: FormatId,
        line: &Line<Member>,
        ranges: &Ranges,
        condition: &Expr,
    ) -> Resolved<(Tail, usize)> {
        let (bits, width) = (self.own_position(format, ranges)?, self.model[format].width);
        let past = |size: usize| self.model.bits_past(width, size);
        let size = bits.width() as usize / 8;
        let start = (1..width as usize / 8).find(|&start| past(start) & !past(start + size) == bits.mask());
        let Some(start) = start.filter(|_| self.extent(format).width().is_multiple_of(8)) else {
            return self.fail(Code::Malformed, ranges.span, "a tail is whole bytes, which follow others in the stream");
        };
        let (later, (flag, is_set)) = (
            past(start),
            match &*condition.value {
                ExprKind::Not(flag) => (flag, false),
                _ => (condition, true),
            },
        );
        let flag = self.number(Context::of(format), flag)?;
        let Some(flag) = self.as_own_bits(flag).filter(|flag| flag.width() == 1 && flag.mask() & later == 0) else {
            let mistake = Diagnostic::new(Code::Mismatch, condition.span, "expected one bit that lies before the tail");
            return Err(self.report(mistake.help("write `if long` or `if !last`, with a field of one bit")));
        };
        let flag = Cube::new(flag.mask(), flag.scatter(is_set.into()));
        Ok((Tail { about: about(line, None), start, bits, flag }, size))
    }

    /// Gives each format and opcode table whose words differ in size its [`Sizing`].
    pub(super) fn size_words(&mut self) {
        for id in self.format_ids() {
            if matches!(self.model[id].kind, Kind::Format | Kind::Row(_)) && !self.model[id].tails.is_empty() {
                self.model.formats[id.index()].sizing = Some(self.sizing(id));
                self.default_flags(id);
            }
        }
        for id in self.format_ids() {
            if self.model[id].kind == Kind::Opcodes && self.scope(id).declared == Declared::Yes {
                _ = self.size_table(id).inspect_err(|_| self.model.formats[id.index()].broken = true);
            }
        }
    }

    fn sizing(&mut self, id: FormatId) -> Sizing {
        let (word, tails, width) = (self.own_bits(id), self.model[id].tails.clone(), self.model[id].width);
        let most = self.extent(id).width() as usize / 8;
        let mut size = self.terms().number(most as i128);
        for tail in tails.iter().rev() {
            let terms = self.terms();
            let (flag, short) = (terms.gather(word, Bits::from_mask(tail.flag.mask)), terms.number(tail.start as i128));
            size = if tail.flag.value == 0 { terms.choose(flag, short, size) } else { terms.choose(flag, size, short) };
        }
        let mut flags: Vec<(u32, TermId)> = Vec::new();
        for tail in &tails {
            let (is_needed, terms) = (self.is_needed(id, tail), self.terms());
            let present = terms.number((tail.flag.value != 0).into());
            let given = terms.gather(word, Bits::from_mask(tail.flag.mask));
            flags.push((tail.flag.mask.trailing_zeros(), terms.choose(is_needed, present, given)));
        }
        flags.sort_unstable_by_key(|(bit, _)| *bit);
        let (terms, mut parts, mut next) = (self.terms(), Vec::new(), 0);
        for (bit, flag) in flags.into_iter().map(|(bit, flag)| (bit, Some(flag))).chain([(width, None)]) {
            parts.extend((bit > next).then(|| (terms.gather(word, Bits::run(next, bit - next)), bit - next)));
            parts.extend(flag.map(|flag| (flag, 1)));
            next = bit + 1;
        }
        let written = if tails.is_empty() { word } else { terms.add(Term::Join(parts.into())) };
        Sizing { sizes: self.model[id].sizes(), size, written }
    }

    /// 1 where `tail`, or a later one, has a bit set.
    fn is_needed(&mut self, id: FormatId, tail: &Tail) -> TermId {
        let later = self.model.bits_past(self.model[id].width, tail.start) & !self.model[id].absent;
        let word = self.own_bits(id);
        let bits = self.terms().gather(word, Bits::from_mask(later));
        self.terms().binary_with(Operator::NotEqual, bits, 0)
    }

    /// Has generated constructors leave out the tails that they can. The assembler tries each size instead.
    fn default_flags(&mut self, id: FormatId) {
        // A constructor must know `end` before it knows the bits, so it then takes the longest form.
        let reads_address = |text| self.model.terms.text_facts(text).reads.any(Reads::ADDRESS);
        let is_longest = self.model[id].text.is_some_and(reads_address) && reads_end(&self.model);
        for tail in self.model[id].tails.clone() {
            let is_needed = if is_longest { self.terms().number(1) } else { self.is_needed(id, &tail) };
            let (word, terms) = (self.own_bits(id), self.terms());
            let target = terms.gather(word, Bits::from_mask(tail.flag.mask));
            let value = terms.binary_with(Operator::Equal, is_needed, (tail.flag.value != 0).into());
            self.model.formats[id.index()].defaults.insert(0, DefaultLine { span: tail.about.span, target, value });
        }
    }

    fn size_table(&mut self, id: FormatId) -> Resolved<()> {
        let table = &self.model[id];
        let formats: Vec<FormatId> = table.variants.iter().filter_map(|row| Some(row.word.as_ref()?.format)).collect();
        let is_uniform = |&format: &FormatId| self.model[format].absent == 0 && self.model[format].tails.is_empty();
        if table.broken || formats.iter().all(is_uniform) {
            return Ok(());
        }
        let (row, span) = (table.row.ok_or(Failed)?, table.about.span);
        if self.model.terms.facts(row).reads.without(Reads::arg(SELF_ARG)) != Reads::default() {
            let mistake = Diagnostic::new(Code::Mismatch, span, "the size of a word can depend only on its own bits");
            let advice = "the rows of this table differ in size, so no condition in it may read anything else";
            return Err(self.report(mistake.help(advice)));
        }
        let rows: Vec<Sizing> = formats.into_iter().map(|format| self.sizing(format)).collect();
        let mut sizes: Vec<usize> = rows.iter().flat_map(|row| row.sizes.iter().copied()).collect();
        sizes.sort_unstable();
        sizes.dedup();
        let (word, terms) = (self.own_bits(id), self.terms());
        let size = terms.add(Term::Pick(row, rows.iter().map(|row| row.size).collect()));
        let written = match rows.iter().all(|row| row.written == word) {
            true => word,
            false => {
                let written = terms.add(Term::Pick(row, rows.iter().map(|row| row.written).collect()));
                terms.add(Term::Or(written, word))
            }
        };
        self.model.formats[id.index()].sizing = Some(Sizing { sizes, size, written });
        Ok(())
    }

    /// Refuses a word of several sizes in a field, a slot or a pool, which have room for exactly one.
    pub(super) fn check_sized_types(&mut self) {
        let model = &self.model;
        let fields = model.formats.iter().flat_map(Format::named_fields).map(|(field, value)| (&field.about, value));
        let stores = model.stores.iter().filter(|store| store.owner.is_none_or(|unit| model[unit].is_bundle));
        let typed = fields.chain(stores.map(|store| (&store.about, &store.entry)));
        for (about, value) in typed {
            let Typed::Word(word) = value else { continue };
            let format = &model[word.format];
            if format.sizing.is_some() {
                let message = format!("`{}` varies in size, so only `code` can list it", format.about.name);
                self.errors
                    .push(Diagnostic::new(Code::Mismatch, about.span, message).also(format.about.span, "its type"));
            }
        }
    }

    /// Refuses an `address_unit` that does not divide the size of every word and bundle.
    pub(super) fn check_address_unit(&mut self, span: Span) {
        let (model, unit) = (&self.model, self.model.address_unit() as usize);
        let sizes = model.code.iter().flat_map(|&id| model[id].layouts.iter().map(move |layout| (id, layout.size)));
        if let Some((id, size)) = sizes.into_iter().find(|(_, size)| !size.is_multiple_of(unit)) {
            let format = &model[model[id].format].about;
            let message = format!(
                "an address counts {unit} bytes, and `{}` can have {}",
                format.name,
                notation::counted(size, "byte")
            );
            self.errors
                .push(Diagnostic::new(Code::Mismatch, span, message).also(format.span, "this would end within a unit"));
        }
    }
}
