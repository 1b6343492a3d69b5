//! Rows that overlap without saying so (E0103), and rows that no word reaches (E0104).

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::index::Index;
use super::query::Tests;
use super::search::{Answer, pinned};
use super::{Checker, more};
use crate::bits::{Cube, Range, sign_extend};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::model::{Format, RowLine, TableLines};
use crate::notation::hex_word;
use crate::source::Span;
use crate::term::{FIRST_PARAMETER, Mode, Pattern, SELF_ARG, Term, TermId, Terms, guard_of};

/// Past so many earlier patterns, only those without a condition can make a row unreachable.
const RIVALS: usize = 64;

/// A table, with the rows of all of its headers.
pub struct Rows<'a> {
    pub format: &'a Format,
    /// Its [`Term::Row`].
    pub term: TermId,
    pub key: TermId,
    pub patterns: &'a [Pattern],
    guards: &'a [(u32, TermId)],
    /// Each row that is sound, by index, under its header.
    pub lines: BTreeMap<u32, (&'a TableLines, &'a RowLine)>,
}

impl<'a> Rows<'a> {
    pub fn guard(&self, row: u32) -> Option<TermId> {
        guard_of(self.guards, row)
    }

    /// Whether the rows are those of an enum.
    pub fn is_enum(&self) -> bool {
        self.format.row == Some(self.term)
    }

    /// Where the row stands.
    pub fn span(&self, row: u32) -> Span {
        self.lines[&row].1.about.span
    }

    /// The row's name, or else `unnamed`.
    pub fn name(&self, row: u32, unnamed: &str) -> String {
        let variant =
            self.format.variants.get(row as usize).filter(|each| self.is_enum() && !each.about.name.is_empty());
        variant.map_or_else(|| unnamed.to_owned(), |variant| format!("`{}`", variant.about.name))
    }

    /// Whether two rows have one name, which the resolver has reported.
    pub fn share_a_name(&self, a: u32, b: u32) -> bool {
        self.name(a, "one row") == self.name(b, "another")
    }

    fn tests(&self, terms: &Terms, row: u32, cube: Cube) -> Tests {
        Tests::default().matching(terms, self.key, cube).holding(terms, self.guard(row))
    }
}

impl<'a> Checker<'a> {
    pub(super) fn check_tables(&mut self) {
        let (model, mut seen) = (self.model, FxHashSet::default());
        for (_, format) in self.formats() {
            // A table is judged where it is written.
            let inherited = format.base.map_or(&[][..], |base| &model[base].tables);
            let is_own = |table: &&TableLines| !inherited.iter().any(|each| each.about.span == table.about.span);
            let own: Vec<&TableLines> =
                format.tables.iter().filter(is_own).filter(|table| seen.insert(table.about.span)).collect();
            let (headers, others): (Vec<_>, Vec<_>) = own.into_iter().partition(|table| format.row == Some(table.row));
            for headers in others.chunks(1).chain([&headers[..]]) {
                if let Some(rows) = self.rows(format, headers) {
                    let faulty = self.check_rows(&rows);
                    self.check_twins(&rows, &faulty);
                }
            }
            if self.gives_up(format.about.span) {
                return;
            }
        }
    }

    fn rows(&self, format: &'a Format, headers: &[&'a TableLines]) -> Option<Rows<'a>> {
        let (model, term) = (self.model, headers.first()?.row);
        let Term::Row(table, key, guards) = &model.terms[term] else { return None };
        let is_sound = |row: &&RowLine| {
            let variant = format.variants.get(row.index as usize).filter(|_| format.row == Some(term));
            // The resolver leaves a row with a mistake in its place, with no pattern.
            variant.is_none_or(|variant| {
                !(format.broken && variant.cubes.is_empty())
                    && variant.word.as_ref().is_none_or(|word| !model[word.format].broken)
            })
        };
        let lines =
            headers.iter().flat_map(|&header| header.rows.iter().filter(is_sound).map(move |row| (header, row)));
        let lines = lines.map(|(header, row)| (row.index, (header, row))).collect();
        Some(Rows { format, term, key: *key, patterns: &model.terms[*table].rows, guards, lines })
    }

    /// Reports overlaps and unreachable rows, and returns the rows that it found fault with.
    fn check_rows(&mut self, rows: &Rows) -> FxHashSet<u32> {
        let all = || rows.lines.keys().map(|&row| (row, &rows.patterns[row as usize]));
        let decoding = all().filter(|(_, pattern)| pattern.mode != Mode::Also);
        let index =
            Index::new(decoding.flat_map(|(row, each)| each.cubes.iter().map(move |&cube| (row, cube))).collect());
        let mut faulty = FxHashSet::default();
        // One row that is too broad is one mistake, however many later rows it meets.
        let mut overlaps: BTreeMap<u32, Vec<(u32, Answer)>> = BTreeMap::new();
        for (row, pattern) in all() {
            if let Some((earlier, answer)) = self.first_overlap(rows, &index, row, pattern) {
                if !rows.share_a_name(earlier, row) {
                    overlaps.entry(earlier).or_default().push((row, answer));
                }
                faulty.insert(row);
            } else if let Some(covering) = self.unreachable(rows, &index, row, pattern) {
                self.report_unreachable(rows, row, &covering);
                faulty.insert(row);
            }
        }
        for (earlier, later) in overlaps {
            self.report_overlap(rows, earlier, &later);
        }
        faulty
    }

    fn first_overlap(&mut self, rows: &Rows, index: &Index, row: u32, pattern: &Pattern) -> Option<(u32, Answer)> {
        let terms = &self.model.terms;
        for &cube in pattern.cubes.iter().filter(|_| pattern.mode == Mode::Plain) {
            for met in index.meeting(cube, row) {
                if !self.search.spend(1) {
                    return None;
                }
                let Some((earlier, other)) = met else { continue };
                let both = rows.tests(terms, row, cube.meet(other)?).holding(terms, rows.guard(earlier));
                match self.search.find(&both, &[]) {
                    Answer::Never => {}
                    answer => return Some((earlier, answer)),
                }
            }
        }
        None
    }

    /// If no word reaches `row`, the earlier rows that take its words.
    fn unreachable(&mut self, rows: &Rows, index: &Index, row: u32, pattern: &Pattern) -> Option<Vec<u32>> {
        let (terms, mut covering) = (&self.model.terms, Vec::new());
        for &cube in &pattern.cubes {
            let wanted = rows.tests(terms, row, cube);
            if self.search.find(&wanted, &[]) == Answer::Never {
                continue;
            }
            if pattern.mode != Mode::Else {
                return None;
            }
            let rivals: Vec<_> = index.meeting(cube, row).take_while(|_| self.search.spend(1)).flatten().collect();
            let certain = rivals.iter().filter(|(earlier, _)| rows.guard(*earlier).is_none());
            let is_covered = self.search.covers(&certain.map(|(_, cube)| *cube).collect::<Vec<_>>(), cube)
                || rivals.len() <= RIVALS && {
                    let unwanted: Vec<Tests> = rivals.iter().map(|&(row, cube)| rows.tests(terms, row, cube)).collect();
                    self.search.find(&wanted, &unwanted) == Answer::Never
                };
            if !is_covered {
                return None;
            }
            covering.extend(rivals.iter().map(|(earlier, _)| earlier));
        }
        covering.sort_unstable();
        covering.dedup();
        Some(covering)
    }

    fn report_overlap(&mut self, rows: &Rows, earlier: u32, later: &[(u32, Answer)]) {
        let (row, answer) = &later[0];
        let (this, that) = (rows.name(*row, "this row"), rows.name(earlier, "an earlier row"));
        let mut diagnostic = if let Answer::At(example) = answer {
            Diagnostic::new(Code::RowOverlap, rows.span(*row), format!("{this} overlaps {that}"))
                .label(format!("both match {}", self.example(rows.format, example)))
                .also(rows.span(earlier), "the earlier row")
                .help("change a pattern, or write `else` before the later row if the earlier is to win")
        } else {
            let most = limits::ENUMERATED_BITS;
            Diagnostic::new(Code::RowOverlap, rows.span(*row), format!("{this} may overlap {that}"))
                .label(format!("that depends on more than {most} bits, or on something outside the word"))
                .also(rows.span(earlier), "the earlier row")
                .help("write `else` before the later row")
        };
        diagnostic = diagnostic.edit(rows.span(*row).part(0, 0), "else ");
        if let [_, (next, _), rest @ ..] = later {
            let others = if rest.is_empty() { String::new() } else { format!(", like {}", more(rest.len(), "row")) };
            diagnostic = diagnostic.also(rows.span(*next), format!("this meets the earlier row too{others}"));
        }
        self.report(diagnostic);
    }

    /// The word and the parameters of `format` that `pins` settle.
    fn example(&self, format: &Format, pins: &[Cube]) -> String {
        let word = (format.width > 0).then(|| hex_word(pinned(pins, SELF_ARG).value, format.width));
        let settled =
            format.parameters.iter().zip(FIRST_PARAMETER..).filter(|(_, index)| pinned(pins, *index).mask != 0);
        let parameters = settled.map(|(parameter, index)| {
            let range = parameter.value.term().map_or(Range::FULL, |term| self.model.terms.facts(term).range);
            let value = sign_extend(pinned(pins, index).value as i128, if range.low < 0 { range.width() } else { 128 });
            format!("{} = {value}", parameter.about.name)
        });
        let parts: Vec<String> = word.into_iter().chain(parameters).collect();
        if parts.is_empty() { "everything".to_owned() } else { parts.join(" with ") }
    }

    fn report_unreachable(&mut self, rows: &Rows, row: u32, covering: &[u32]) {
        let model = self.model;
        let variant = rows.format.variants.get(row as usize).filter(|_| rows.is_enum());
        let format = variant.and_then(|variant| variant.word.as_ref()).map(|word| &model[word.format]);
        if format.is_some_and(|format| self.takes_no_word(format)) {
            return;
        }
        let message = format!("no word reaches {}", rows.name(row, "this row"));
        let diagnostic = Diagnostic::new(Code::Unreachable, rows.span(row), message);
        self.report(match (covering, format) {
            ([], Some(format)) if format.fixed != Cube::ANY || !format.conditions.is_empty() => diagnostic
                .label("its tests never pass together with those of its format")
                .also(format.about.span, "this has fixed bits or `where` lines"),
            ([], _) => diagnostic.label("its tests never pass together"),
            ([only], _) => diagnostic
                .also(rows.span(*only), "this takes all of its words first")
                .help("remove the row, or move it above the other; a second spelling is an `also` row"),
            ([first, rest @ ..], _) => diagnostic
                .also(rows.span(*first), format!("this and {} take all of its words first", more(rest.len(), "row")))
                .help("remove the row, or move it above the others"),
        });
    }

    /// Whether the `where` lines of `format` refuse every word. It reports that once for all of the format's rows.
    fn takes_no_word(&mut self, format: &Format) -> bool {
        let Some(rule) = format.conditions.last() else { return false };
        let conditions = format.conditions.iter().map(|rule| rule.condition);
        let tests = Tests::default().bits(SELF_ARG, format.fixed).holding(&self.model.terms, conditions);
        let is_empty = self.search.find(&tests, &[]) == Answer::Never;
        if is_empty && self.is_news(Code::Unreachable, rule.about.span, rule.about.span) {
            let message = format!("no word reaches the rows that use `{}`", format.about.name);
            self.report(Diagnostic::new(Code::Unreachable, rule.about.span, message).label("no word gets past this"));
        }
        is_empty
    }
}
