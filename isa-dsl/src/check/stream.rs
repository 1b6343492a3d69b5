//! Words (E0103) and bundles (E0108) of `code` that match the same bytes.

use super::Checker;
use super::bundles::{example, meet};
use super::index::Index;
use super::query::Tests;
use super::search::{Answer, pinned};
use crate::bits::{Cube, ones, subsets};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::model::{Kind, Unit};
use crate::source::Span;
use crate::term::{Mode, SELF_ARG, Term, TermId, guard_of};

/// One way in which a word or bundle of `code` can match.
struct Entry<'a> {
    unit: &'a Unit,
    name: &'a str,
    span: Span,
    /// Its constants, in the image.
    fixed: Vec<Cube>,
    /// What else must hold of a word.
    conditions: Vec<TermId>,
}

impl<'a> Checker<'a> {
    pub(super) fn check_stream(&mut self) {
        let model = self.model;
        let units = model.code.iter().map(|&unit| &model[unit]).filter(|unit| !model[unit.format].broken);
        let by_unit: Vec<Vec<Entry>> = units.filter(|_| model.code.len() > 1).map(|unit| self.entries(unit)).collect();
        let all: Vec<&Entry> = by_unit.iter().flatten().collect();
        let head = |entry: &Entry| entry.fixed.first().copied().unwrap_or_default();
        let index = Index::new((0..).zip(all.iter().map(|entry| head(entry))).collect());
        let mut start = 0;
        for entries in &by_unit {
            for entry in entries {
                let rivals = index.meeting(head(entry), start).take_while(|_| self.search.spend(1)).flatten();
                let mut rivals: Vec<u32> = rivals.map(|(other, _)| other).collect();
                rivals.sort_unstable();
                let shared = rivals.into_iter().map(|other| all[other as usize]).find_map(|rival| {
                    let (both, is_certain) = self.shared_code(entry, rival)?;
                    Some((rival, both, is_certain))
                });
                if let Some((rival, both, is_certain)) = shared {
                    self.report_shared(entry, rival, &both, is_certain);
                }
                if self.gives_up(entry.span) {
                    return;
                }
            }
            start += entries.len() as u32;
        }
    }

    fn entries(&self, unit: &'a Unit) -> Vec<Entry<'a>> {
        let (model, format) = (self.model, &self.model[unit.format]);
        let entry = |name, span, fixed, conditions| Entry { unit, name, span, fixed, conditions };
        let name = format.about.name.as_str();
        if unit.is_bundle {
            let layouts = unit.layouts.iter();
            return layouts
                .map(|each| entry(name, unit.layout_lines[each.line].span, each.fixed.clone(), vec![]))
                .collect();
        }
        let row = format.row.filter(|_| format.kind == Kind::Opcodes);
        let Some(Term::Row(_, _, guards)) = row.map(|row| &model.terms[row]) else {
            let conditions = format.conditions.iter().map(|rule| rule.condition).collect();
            return vec![entry(name, format.about.span, vec![self.reorder(unit, format.fixed)], conditions)];
        };
        let variants = format.variants.iter().zip(0..).filter(|(variant, _)| {
            variant.mode != Mode::Also && variant.word.as_ref().is_none_or(|word| !model[word.format].broken)
        });
        let entries = variants.flat_map(|(variant, row)| {
            let name = if variant.about.name.is_empty() { name } else { &variant.about.name };
            let conditions = move || guard_of(guards, row).into_iter().collect();
            variant
                .cubes
                .iter()
                .map(move |&cube| entry(name, variant.about.span, vec![self.reorder(unit, cube)], conditions()))
        });
        entries.collect()
    }

    /// Turns a pattern for a word of `unit` into one for the image, or the other way.
    fn reorder(&self, unit: &Unit, cube: Cube) -> Cube {
        let width = self.model[unit.format].width;
        let turn = |bits: u128| match bits & ones(width) {
            bits if self.model.big_endian => bits.swap_bytes().unbounded_shr(128 - width),
            bits => bits,
        };
        Cube { mask: turn(cube.mask), value: turn(cube.value) }
    }

    /// Code that both may take, and whether they certainly do.
    fn shared_code(&mut self, a: &Entry, b: &Entry) -> Option<(Vec<Cube>, bool)> {
        let mut both = meet(&a.fixed, &b.fixed)?;
        let head = both.first().copied().unwrap_or_default();
        // The two may read the image as words of different sizes, so bits that both read are tried in turn.
        let open = self.read_by(a) & self.read_by(b) & !head.mask;
        if open.count_ones() > limits::ENUMERATED_BITS {
            return Some((both, false));
        }
        let (head, is_certain) = subsets(open).find_map(|bits| {
            let (head, first) = self.passing(a, Cube { mask: head.mask | open, value: head.value | bits })?;
            self.passing(b, head).map(|(head, second)| (head, first && second))
        })?;
        both.iter_mut().take(1).for_each(|first| *first = head);
        Some((both, is_certain))
    }

    /// The bits of the image that the conditions of `entry` read.
    fn read_by(&mut self, entry: &Entry) -> u128 {
        let read = entry.conditions.iter().fold(0, |bits, &term| bits | self.search.reads(term).of(SELF_ARG));
        self.reorder(entry.unit, Cube::new(read, 0)).mask
    }

    /// Those images of `head` for which the conditions of `entry` may hold, and whether they certainly do.
    fn passing(&mut self, entry: &Entry, head: Cube) -> Option<(Cube, bool)> {
        let tests = Tests::default().bits(SELF_ARG, self.reorder(entry.unit, head));
        match self.search.find(&tests.holding(&self.model.terms, entry.conditions.iter().copied()), &[]) {
            Answer::Never => None,
            Answer::Unsettled => Some((head, false)),
            Answer::At(pins) => Some((head.meet(self.reorder(entry.unit, pinned(&pins, SELF_ARG)))?, true)),
        }
    }

    fn report_shared(&mut self, entry: &Entry, rival: &Entry, both: &[Cube], is_certain: bool) {
        let code = if entry.unit.is_bundle || rival.unit.is_bundle { Code::LayoutOverlap } else { Code::RowOverlap };
        // One missing constant makes every row or layout of a unit meet the other unit.
        let [this, that] = [entry, rival].map(|each| self.model[each.unit.format].about.span);
        if !self.is_news(code, this, that) {
            return;
        }
        let (verb, both_match) =
            if is_certain { ("overlaps", "both match") } else { ("may overlap", "both may match") };
        self.report(
            Diagnostic::new(code, entry.span, format!("`{}` {verb} `{}`", entry.name, rival.name))
                .label(format!("{both_match} {}", example(both)))
                .also(rival.span, "`code` tries this first")
                .help("the words and bundles that `code` lists must differ in some fixed bit"),
        );
    }
}
