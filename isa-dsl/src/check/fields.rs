//! Bits of a format that nothing accounts for (E0101), or that two lines take (E0102).

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::branches::{are_exhaustive, exclude_one_another};
use super::query::Tests;
use super::search::Answer;
use super::{Checker, more};
use crate::bits::{Bits, Cube, ones};
use crate::diagnostic::{Code, Diagnostic};
use crate::model::{Content, Field, Format, FormatId, Kind, Typed, Variant};
use crate::syntax::Rule;
use crate::term::{NAME_ARG, Reads, SELF_ARG, TextId};

/// A row of an opcode table, as its format sees it.
struct Use<'a> {
    variant: &'a Variant,
    /// The bits that are the same in all of its words.
    common: Cube,
    /// The bits of the fields that it tests by name.
    named: u128,
}

/// Bits that two lines take, and all the bits of those lines.
struct Clash {
    bits: u128,
    around: u128,
    /// The index of its message, unless another format with the same lines got that.
    message: Option<usize>,
}

impl<'a> Checker<'a> {
    pub(super) fn check_fields(&mut self) {
        let (uses, whole) = (self.uses(), self.whole_words());
        let bases: FxHashSet<FormatId> = self.model.formats.iter().filter_map(|format| format.base).collect();
        let mut formats: Vec<_> =
            self.formats().filter(|(_, format)| matches!(format.kind, Kind::Format | Kind::Row(_))).collect();
        // A base goes first, so that a mistake in it is reported there.
        formats.sort_by_key(|(id, _)| self.lineage(*id).count());
        let mut told = FxHashSet::default();
        for (id, format) in formats {
            let rows = uses.get(&id).map_or(&[][..], Vec::as_slice);
            let mut clashes = self.check_overlaps(id, format);
            clashes.extend(self.check_opcode_bits(id, format, rows));
            // A format that waits for its first row cannot account for the opcode.
            let is_part = bases.contains(&id) || format.text.is_some_and(|text| self.shows_name(text));
            let stands_alone = whole.contains(&id) || rows.is_empty() && !is_part && format.kind == Kind::Format;
            for (gap, rows) in self.gaps(format, if stands_alone { None } else { Some(rows) }) {
                let root = self.lineage(id).last();
                let is_row = matches!(format.kind, Kind::Row(_));
                if told.insert((root, if is_row { 0 } else { gap })) && !self.explains(&clashes, format, gap) {
                    self.report_gap(format, gap, &rows);
                }
            }
            if self.gives_up(format.about.span) {
                return;
            }
        }
    }

    fn shows_name(&self, text: TextId) -> bool {
        self.model.terms.text_facts(text).reads.any(Reads::arg(NAME_ARG))
    }

    /// A format, its base, and so on.
    fn lineage(&self, id: FormatId) -> impl Iterator<Item = FormatId> + use<'a> {
        let model = self.model;
        std::iter::successors(Some(id), move |&id| model[id].base).take(crate::limits::DEPTH as usize)
    }

    /// The rows that use each format.
    fn uses(&mut self) -> FxHashMap<FormatId, Vec<Use<'a>>> {
        let mut uses: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for (_, table) in self.formats().filter(|(_, format)| format.kind == Kind::Opcodes) {
            for header in table.tables.iter().filter(|header| table.row == Some(header.row)) {
                let by_name = header.tested.iter().filter(|column| column.position.is_none());
                let by_name = by_name.filter_map(|column| column.value.term());
                let named = by_name.fold(0, |bits, term| bits | self.search.reads(term).of(SELF_ARG));
                for variant in header.rows.iter().filter_map(|row| table.variants.get(row.index as usize)) {
                    if let Some(word) = variant.word.as_ref().filter(|_| !variant.cubes.is_empty()) {
                        let row = Use { variant, common: Cube::common(&variant.cubes), named };
                        uses.entry(word.format).or_default().push(row);
                    }
                }
            }
        }
        uses
    }

    /// The formats that are the type of a field, a slot or the code.
    fn whole_words(&self) -> FxHashSet<FormatId> {
        let model = self.model;
        let fields = model.formats.iter().flat_map(Format::named_fields).map(|(_, value)| value);
        let words = fields.chain(model.stores.iter().map(|store| &store.entry)).filter_map(Typed::word);
        words.map(|word| word.format).chain(model.units.iter().map(|unit| unit.format)).collect()
    }

    /// What is known of the arguments of `format` where `row` uses it.
    fn known(&self, format: &Format, row: Option<&Use>) -> Tests {
        let terms = &self.model.terms;
        let mut known = Tests::default().bits(SELF_ARG, row.map_or(format.fixed, |row| row.common));
        let args = row.and_then(|row| row.variant.word.as_ref()).map_or(&[][..], |word| &word.args);
        for (index, &arg) in (0..).zip(args).skip(1) {
            if let Some(value) = terms.as_const(arg) {
                known = known.bits(index, Cube::new(u128::MAX, value as u128));
            }
        }
        known.holding(terms, format.conditions.iter().map(|rule| rule.condition))
    }

    /// Whether there may be a word in which all of `fields` exist.
    fn coexist(&mut self, format: &Format, row: Option<&Use>, fields: &[&Field]) -> bool {
        let conditions: Vec<_> = fields.iter().filter_map(|field| Some(field.condition.as_ref()?.0)).collect();
        conditions.is_empty()
            || !exclude_one_another(&self.model.terms, &conditions) && {
                let tests = self.known(format, row).holding(&self.model.terms, conditions);
                self.search.find(&tests, &[]) != Answer::Never
            }
    }

    /// Whether `field` comes from a `fields` list that the format `id` extends.
    fn is_chosen(&self, id: FormatId, field: &Field) -> bool {
        let mut lists = self.lineage(id).map(|id| &self.model[id]).filter(|each| each.kind == Kind::Fields);
        lists.any(|list| list.fields.iter().any(|each| each.about.span == field.about.span))
    }

    fn check_overlaps(&mut self, id: FormatId, format: &Format) -> Vec<Clash> {
        let mut fields: Vec<&Field> = format.fields.iter().filter(|field| !field.shared).collect();
        fields.sort_by_key(|field| field.about.span);
        let masks: Vec<u128> = fields.iter().map(|field| field.bits.mask()).collect();
        let (mut clashes, mut blamed) = (Vec::new(), vec![false; fields.len()]);
        for (at, field) in fields.iter().enumerate() {
            if !self.search.spend(at) {
                break;
            }
            let meets = |&earlier: &usize| masks[earlier] & masks[at] != 0;
            let found = (0..at).filter(meets).find(|&earlier| self.coexist(format, None, &[fields[earlier], field]));
            // One line that is too wide is one mistake, however many others it runs into.
            let Some(earlier) = found.filter(|&earlier| !blamed[earlier]) else { continue };
            (blamed[earlier], blamed[at]) = (true, true);
            let (other, bits) = (fields[earlier], masks[earlier] & masks[at]);
            let is_news = [field, other].map(|each| self.is_news(Code::FieldOverlap, each.about.span, each.about.span))
                == [true; 2];
            clashes.push(Clash {
                bits,
                around: masks[earlier] | masks[at],
                message: is_news.then_some(self.found.len()),
            });
            if !is_news {
                continue;
            }
            let message = format!("{} overlaps {} in {}", name(field), name(other), self.bits(bits, format.width));
            let diagnostic = if self.is_chosen(id, field) && self.is_chosen(id, other) {
                let user = Diagnostic::new(Code::FieldOverlap, format.about.span, message).label("this uses both");
                user.also(field.about.span, self.extent(format, field))
            } else {
                Diagnostic::new(Code::FieldOverlap, field.about.span, message).label(self.extent(format, field))
            };
            let mut diagnostic = diagnostic.also(other.about.span, self.extent(format, other));
            let line = self.trees[field.about.span].line(field.about.span).filter(|_| field.value().is_some());
            let position = line.and_then(|line| line.children().find(|part| part.rule() != Rule::role));
            diagnostic.edits.extend(position.map(|position| (position.span().part(0, 0), "shared ".to_owned())));
            self.report(
                diagnostic.help("correct a position, or write `shared` before a field that reads the same bits"),
            );
        }
        clashes
    }

    /// Where a field lies, and when.
    fn extent(&self, format: &Format, field: &Field) -> String {
        let bits = self.bits(field.bits.mask(), format.width);
        field.condition.as_ref().map_or_else(|| bits.clone(), |(_, condition)| format!("{bits}, if `{condition}`"))
    }

    /// Reports the fields whose bits a row takes for its opcode.
    fn check_opcode_bits(&mut self, id: FormatId, format: &Format, rows: &[Use]) -> Vec<Clash> {
        let mut clashes = Vec::new();
        for (field, _) in format.named_fields().filter(|(field, _)| !field.shared && !rows.is_empty()) {
            let mask = field.bits.mask();
            let taken = |row: &Use| mask & row.common.mask & row.variant.tested & !row.named & !format.fixed.mask;
            if !self.search.spend(rows.len()) || self.is_chosen(id, field) {
                continue;
            }
            let mut guilty: Vec<&Use> = rows.iter().filter(|row| taken(row) != 0).collect();
            guilty.retain(|row| self.coexist(format, Some(row), &[field]));
            let [first, rest @ ..] = &guilty[..] else { continue };
            let is_news = self.is_news(Code::FieldOverlap, field.about.span, field.about.span)
                && self.is_news(Code::FieldOverlap, first.variant.about.span, first.variant.about.span);
            clashes.push(Clash { bits: taken(first), around: mask, message: is_news.then_some(self.found.len()) });
            if !is_news {
                continue;
            }
            let (row, bits) = (&first.variant.about, self.bits(taken(first), format.width));
            let message = format!("{} overlaps the opcode of `{}` in {bits}", name(field), row_name(first.variant));
            let others = if rest.is_empty() { String::new() } else { format!(", like {}", more(rest.len(), "row")) };
            let mut places =
                [(field.about.span, self.extent(format, field)), (row.span, format!("fixes {bits}{others}"))];
            if guilty.len() < rows.len() {
                places.reverse();
            }
            let [(here, this), (there, that)] = places;
            let advice = "correct a position, or write `shared` before the field if it is to read the opcode";
            self.report(Diagnostic::new(Code::FieldOverlap, here, message).label(this).also(there, that).help(advice));
        }
        clashes
    }

    /// The bits of `format` that are left over in some word, where `row` uses it.
    fn gap(&mut self, format: &Format, row: Option<&Use>) -> u128 {
        let terms = &self.model.terms;
        let (conditional, certain): (Vec<&Field>, Vec<_>) =
            format.fields.iter().partition(|each| each.condition.is_some());
        let columns = format.tables.iter().flat_map(|table| &table.tested).filter_map(|each| each.position.as_ref());
        let taken = certain.iter().map(|field| &field.bits).chain(columns).fold(0, |mask, bits| mask | bits.mask());
        let mut open = ones(format.width) & !taken & !format.absent & !row.map_or(0, |row| row.variant.tested);
        let mut gap = 0;
        while open != 0 && self.search.spend(format.fields.len()) {
            // Bits that lie in the same conditional fields are judged together.
            let (bit, mut alike, mut conditions) = (1 << open.trailing_zeros(), open, Vec::new());
            for field in &conditional {
                let is_within = field.bits.mask() & bit != 0;
                alike &= if is_within { field.bits.mask() } else { !field.bits.mask() };
                conditions.extend(field.condition.as_ref().filter(|_| is_within).map(|(condition, _)| *condition));
            }
            let tests = || conditions.iter().map(|&each| Tests::default().holding(terms, [each])).collect::<Vec<_>>();
            if conditions.is_empty()
                || !are_exhaustive(terms, conditions.clone())
                    && self.search.find(&self.known(format, row), &tests()) != Answer::Never
            {
                gap |= alike;
            }
            open &= !alike;
        }
        gap
    }

    /// Each set of bits that is left over, with the rows that leave it. What all rows leave comes first, with none.
    fn gaps<'r>(&mut self, format: &Format, rows: Option<&'r [Use<'a>]>) -> Vec<(u128, Vec<&'r Use<'a>>)> {
        if format.rest.is_some() || self.only_computes(format) {
            return Vec::new();
        }
        let alone = self.gap(format, None);
        let Some(rows) = rows else { return Vec::from_iter((alone != 0).then(|| (alone, Vec::new()))) };
        let is_conditional = format.fields.iter().any(|field| field.condition.is_some());
        let mut gap_of = |row: &Use| match alone & !row.variant.tested {
            gap if gap != 0 && is_conditional => self.gap(format, Some(row)),
            gap => gap,
        };
        let by_row: Vec<(u128, &Use)> = rows.iter().map(|row| (gap_of(row), row)).collect();
        let common = by_row.iter().map(|(gap, _)| *gap).reduce(|all, gap| all & gap).unwrap_or(0);
        let mut groups: BTreeMap<u128, Vec<&Use>> = BTreeMap::new();
        by_row.into_iter().for_each(|(gap, row)| groups.entry(gap & !common).or_default().push(row));
        [(common, Vec::new())].into_iter().chain(groups).filter(|(gap, _)| *gap != 0).collect()
    }

    /// Whether `format` has no position, and reads its bits as `self`.
    fn only_computes(&self, format: &Format) -> bool {
        let (terms, own) = (&self.model.terms, Reads::arg(SELF_ARG));
        let reads_own = |value: &Typed| match value {
            Typed::Text(text) => terms.text_facts(*text).reads.any(own),
            _ => value.term().is_some_and(|term| terms.facts(term).reads.any(own)),
        };
        format.accounted() == format.absent
            && (format.text.is_some_and(|text| reads_own(&Typed::Text(text)))
                || format.values.iter().any(|value| reads_own(&value.value)))
    }

    /// Whether `gap` is where an overlapping field was meant to be. If so, that one's message says it.
    fn explains(&mut self, clashes: &[Clash], format: &Format, gap: u128) -> bool {
        let is_shifted =
            |clash: &&Clash| clash.bits.count_ones() == gap.count_ones() && (gap << 1 | gap >> 1) & clash.around != 0;
        let Some(clash) = clashes.iter().find(is_shifted) else { return false };
        let remark = format!("nothing accounts for {}", self.bits(gap, format.width));
        if let Some(diagnostic) = clash.message.and_then(|index| self.found.get_mut(index)) {
            diagnostic.help.insert(0, remark);
        }
        true
    }

    fn report_gap(&mut self, format: &Format, gap: u128, rows: &[&Use]) {
        let (bits, them) = (self.bits(gap, format.width), if gap.count_ones() == 1 { "it" } else { "them" });
        let message = |name: &str| format!("nothing accounts for {bits} of `{name}`");
        let mut diagnostic = match rows {
            [] => Diagnostic::new(Code::Unaccounted, format.about.span, message(&format.about.name)),
            [first, rest @ ..] => {
                let others =
                    if rest.is_empty() { String::new() } else { format!(", like {}", more(rest.len(), "row")) };
                Diagnostic::new(Code::Unaccounted, first.variant.about.span, message(row_name(first.variant)))
                    .label(format!("does not test {them}{others}"))
                    .also(format.about.span, "has no field there")
            }
        };
        for field in format.fields.iter().filter(|field| field.bits.mask() & gap != 0).take(2) {
            let condition = field.condition.as_ref().map_or("", |(_, condition)| condition);
            diagnostic = diagnostic.also(field.about.span, format!("exists only if `{condition}`"));
        }
        if rows.is_empty()
            && format.kind == Kind::Format
            && format.fields.iter().all(|field| field.bits.mask() & gap == 0)
        {
            let line = format!("{} unknown", self.model.position(&Bits::from_mask(gap), format.width));
            diagnostic.edits.extend(self.trees[format.about.span].append(format.about.span, &line));
        }
        self.report(diagnostic.help(match format.kind {
            Kind::Row(_) => {
                format!("show {them} in the text, or end the `fields` list with `rest unused` or `rest unknown`")
            }
            _ => format!("give {them} a field or a fixed value, or call {them} `unknown` or `unused`"),
        }));
    }
}

fn row_name(variant: &Variant) -> &str {
    if variant.about.name.is_empty() { "?" } else { &variant.about.name }
}

/// How a message speaks of a line.
fn name(field: &Field) -> String {
    match field.content {
        Content::Value { .. } => format!("`{}`", field.about.name),
        Content::Fixed(_) => "a fixed value".to_owned(),
        Content::Unknown => "an `unknown` line".to_owned(),
        Content::Unused => "an `unused` line".to_owned(),
    }
}
