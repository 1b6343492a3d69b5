//! Tables: the key that their tested columns make, the patterns of their rows, and their given columns.

use super::expression::Context;
use super::scope::columns;
use super::{Failed, Part, Resolved, Resolver, about, all};
use crate::bits::{Bits, Cube, Range, ones};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::model::{About, FormatId, RowLine, TableLines, Tested, Typed, Word};
use crate::source::Span;
use crate::syntax::ast::{At, Expr, Line, Pattern, Row, Section, Subject, Type};
use crate::term::{Mode, Operator, SELF_ARG, Term, TermId, Text};

/// A tested column.
#[derive(Clone)]
pub struct Column {
    pub tested: Tested,
    /// The values that its patterns may name.
    range: Range,
    /// Whether the top bit of its key says that there is a value.
    is_optional: bool,
    /// Its part of the key.
    pub term: TermId,
}

/// What the left side of a row matches, in the key.
pub struct Matched {
    pub cubes: Vec<Cube>,
    pub tested: u128,
}

impl<'a> Resolver<'a> {
    /// The value of a heading or a default's target, and its bits if it is a position.
    pub(super) fn subject(&mut self, format: FormatId, subject: &Subject) -> Resolved<(Typed, Option<Bits>)> {
        match subject {
            Subject::Expr(expr) => Ok((self.value(Context::of(format), expr)?, None)),
            Subject::Position(ranges) => {
                let (word, bits) = (self.own_bits(format), self.own_position(format, ranges)?);
                Ok((Typed::Int(self.terms().gather(word, bits.clone()), Some(bits.width())), Some(bits)))
            }
        }
    }

    /// A column, whose key still starts at bit 0.
    pub(super) fn tested_column(&mut self, format: FormatId, subject: &Subject) -> Resolved<Column> {
        let (value, position) = self.subject(format, subject)?;
        let term = self.integer(&value, subject.span())?;
        let facts = *self.model.terms.facts(term);
        // In a row's own format a column can turn out fixed, and its other patterns are still no mistake.
        let is_fixed = facts.range.low == facts.range.high;
        let range = match (self.width_of(&value), &value) {
            (Some(width), _) if facts.range.low >= 0 && (is_fixed || !matches!(value, Typed::Word(_))) => {
                Range::unsigned(width)
            }
            (None, _) if is_fixed => facts.range.hull(Range::signed(16)),
            _ => facts.range,
        };
        let is_optional = facts.fallible && range.width() < limits::WIDTH;
        let term = if is_optional { self.terms().add(Term::Maybe(term, range.width())) } else { term };
        let key = Bits::run(0, range.width() + u32::from(is_optional));
        Ok(Column { tested: Tested { span: subject.span(), value, position, key }, range, is_optional, term })
    }

    /// The format's own bits that `term` is, if it is nothing else.
    pub(super) fn as_own_bits(&self, term: TermId) -> Option<Bits> {
        let terms = &self.model.terms;
        match &terms[term] {
            Term::Arg(SELF_ARG, range) => Some(Bits::run(0, range.width())),
            Term::Gather(word, bits) if matches!(terms[*word], Term::Arg(SELF_ARG, _)) => Some(bits.clone()),
            _ => None,
        }
    }

    /// Gives `column` its place in a key of those `parts`, and adds it to them if it is new.
    pub(super) fn place_column(&mut self, column: &mut Column, parts: &mut Vec<(TermId, u32)>) -> Resolved<()> {
        let part = (column.term, column.tested.key.width());
        let before = parts.iter().take_while(|each| **each != part).map(|(_, width)| width).sum::<u32>();
        if before + part.1 > limits::WIDTH {
            return self.fail(
                Code::TooWide,
                column.tested.span,
                format!("a table tests at most {} bits", limits::WIDTH),
            );
        }
        if !parts.contains(&part) && part.1 > 0 {
            parts.push(part);
        }
        column.tested.key = Bits::run(before, part.1);
        Ok(())
    }

    /// The rows of `sections` in this revision, each with the index of its section.
    pub(super) fn active_rows(&mut self, sections: &'a [Section]) -> Vec<(usize, &'a Line<Row>)> {
        let rows =
            sections.iter().enumerate().flat_map(|(index, section)| section.rows.iter().map(move |row| (index, row)));
        rows.filter(|(_, row)| self.is_active(row)).collect()
    }

    /// The row of the table that is member `index`.
    pub(super) fn table(&mut self, format: FormatId, index: usize, sections: &'a [Section]) -> Resolved<TermId> {
        let line = self.scope(format).members[index].line;
        let rows = self.active_rows(sections);
        if rows.len() > limits::ROWS {
            return self.fail(Code::Limit, line.span, format!("a table has at most {} rows", limits::ROWS));
        }
        for section in sections {
            for (at, (name, _)) in section.given.iter().enumerate() {
                if let Some((first, _)) = section.given[..at].iter().find(|(each, _)| each.value == name.value) {
                    return Err(self.duplicate(&name.value, name.span, first.span));
                }
            }
        }
        if self.enum_table(format).is_some_and(|(own, _)| own == index) {
            return self.enum_rows(format, index, sections, &rows);
        }
        let [section] = sections else {
            return if self.scope(format).has_lost_lines {
                Err(Failed)
            } else {
                self.fail(Code::Malformed, line.span, "this table is empty")
            };
        };
        let mut columns = all(section.tested.iter().map(|subject| self.tested_column(format, subject)))?;
        let mut parts = Vec::new();
        for column in &mut columns {
            self.place_column(column, &mut parts)?;
        }
        let patterns = all(rows.iter().map(|(_, row)| {
            let guard = self.guard(format, &row.kind);
            Ok((self.matched(columns.iter().zip(&row.kind.patterns), row.span)?.cubes, row.kind.mode, guard?))
        }))?;
        let (width, key) = (parts.iter().map(|(_, width)| width).sum(), self.terms().add(Term::Join(parts.into())));
        // Which `also` row to take is a choice for each word, so the key must say which word this is.
        let is_choice = patterns.iter().any(|(_, mode, _)| *mode == Mode::Also);
        let key = if is_choice && self.model.terms.as_const(key) == Some(0) {
            let word = self.own_bits(format);
            self.terms().binary_with(Operator::BitAnd, word, 0)
        } else {
            key
        };
        let row = self.terms().row(key, width, patterns);
        let mut lines = table_lines(section, 0, columns, &rows, row, line.span);
        lines.about.doc = [&*line.doc, &*lines.about.doc].join("\n").trim().to_owned();
        self.scope(format).tables.insert(index, vec![lines]);
        Ok(row)
    }

    pub(super) fn guard(&mut self, format: FormatId, row: &Row) -> Resolved<Option<TermId>> {
        row.guard.value.as_ref().map(|guard| self.number(Context::of(format), guard)).transpose()
    }

    /// The keys that match each of `cells`, for the row at `span`.
    pub(super) fn matched<'c>(
        &mut self,
        cells: impl Iterator<Item = (&'c Column, &'c At<Vec<At<Pattern>>>)>,
        span: Span,
    ) -> Resolved<Matched> {
        let mut matched = Matched { cubes: vec![Cube::ANY], tested: 0 };
        for (column, cell) in cells.filter(|(_, cell)| !cell.value.is_empty()) {
            let patterns = all(cell.value.iter().map(|pattern| self.pattern(column, pattern)))?;
            let key = &column.tested.key;
            let cubes: Vec<Cube> = patterns.iter().flat_map(|each| &each.cubes).map(|cube| cube.scatter(key)).collect();
            if cubes.len() * matched.cubes.len() > limits::CUBES {
                return self.fail(
                    Code::Limit,
                    span,
                    format!("this row stands for more than {} bit patterns", limits::CUBES),
                );
            }
            matched.tested |= key.scatter(patterns.iter().fold(0, |mask, each| mask | each.tested));
            matched.cubes = matched.cubes.iter().flat_map(|a| cubes.iter().filter_map(|b| a.meet(*b))).collect();
        }
        Ok(matched)
    }

    /// What `pattern` matches, in a key of `column` alone.
    fn pattern(&mut self, column: &Column, pattern: &At<Pattern>) -> Resolved<Matched> {
        let (range, width) = (column.range, column.range.width());
        let (all, present) = (ones(width), if column.is_optional { 1 << width } else { 0 });
        let fits = |value: i128| {
            range == Range::FULL || Range::unsigned(width).contains(value) && range.low >= 0 || range.contains(value)
        };
        let (cubes, tested) = match &pattern.value {
            Pattern::Any => return Ok(Matched { cubes: vec![Cube::ANY], tested: 0 }),
            Pattern::None => {
                return Ok(Matched {
                    cubes: (present != 0).then_some(Cube::new(present, 0)).into_iter().collect(),
                    tested: 0,
                });
            }
            &Pattern::Range(low, high) if fits(low) && fits(high) => {
                let halves = [(low.max(0), high), (low, high.min(-1))].into_iter().filter(|(low, high)| low <= high);
                (
                    halves.flat_map(|(low, high)| Cube::range(low as u128 & all, high as u128 & all, width)).collect(),
                    all,
                )
            }
            &Pattern::Huge(low, high) if range == Range::FULL => {
                (Cube::range(low, high, width).into_iter().collect(), all)
            }
            &Pattern::Wildcard(free, value, written)
                if value <= all && (written < width + 4 && written % 4 == 0 || written <= width) =>
            {
                (vec![Cube::new(all & !free, value)], all & !free)
            }
            Pattern::Range(..) | Pattern::Huge(..) | Pattern::Wildcard(..) => {
                let message = format!("{} does not fit this column", self.sources.text(pattern.span));
                let holds = if range.low >= 0 {
                    format!("it is 0 to {all}")
                } else {
                    format!("it is {} to {}", range.low, range.high)
                };
                return Err(
                    self.report(Diagnostic::new(Code::TooWide, pattern.span, message).also(column.tested.span, holds))
                );
            }
            Pattern::Row(name) => {
                let cubes = self.row_cubes(column, name, pattern.span)?.into_iter();
                (
                    cubes.filter(|cube| cube.value <= all).map(|cube| Cube::new(cube.mask & all, cube.value)).collect(),
                    all,
                )
            }
        };
        let present = |cube: Cube| Cube { mask: cube.mask | present, value: cube.value | present };
        Ok(Matched { cubes: cubes.into_iter().map(present).collect(), tested })
    }

    fn row_cubes(&mut self, column: &Column, name: &str, span: Span) -> Resolved<Vec<Cube>> {
        match column.tested.value.word().map(|word| word.format) {
            Some(format) if self.has_row(format, name) => self.cubes_of_row(format, name, span),
            Some(format) => Err(self.no_member(format, &At { span, value: name.to_owned() })),
            None => {
                let mistake = Diagnostic::new(Code::UnknownName, span, format!("`{name}` is no pattern"));
                Err(self.report(mistake.also(column.tested.span, "this is no enum, so its values have no names")))
            }
        }
    }

    /// A cell of a given column.
    pub(super) fn cell(
        &mut self,
        context: Context,
        cell: &At<Option<Expr>>,
        type_name: Option<&Type>,
    ) -> Resolved<Typed> {
        match (&cell.value, type_name) {
            (Some(expr), _) => self.typed_value(context, expr, type_name),
            (None, Some(type_name)) if type_name.name.value == "text" => Ok(Typed::Text(self.terms().literal(""))),
            (None, _) => Ok(Typed::Int(self.terms().add(Term::None), None)),
        }
    }

    /// Given column number `column` of the table that is member `index`.
    pub(super) fn column(
        &mut self,
        format: FormatId,
        index: usize,
        sections: &'a [Section],
        column: usize,
    ) -> Resolved<Typed> {
        let (name, type_name) = columns(sections)[column];
        let row = self.part(format, Part::Member(index));
        let rows = self.active_rows(sections);
        let cells = all(rows.iter().enumerate().map(|(at, &(section, line))| {
            let given = sections[section].given.iter().position(|(each, _)| each.value == name.value);
            let Some(cell) = given.map(|given| &line.kind.cells[given]).filter(|cell| cell.value.is_some()) else {
                return Ok(None);
            };
            let context = Context { hole: self.row_index(format, at), ..Context::of(format) };
            Ok(Some((self.cell(context, cell, type_name.as_ref())?, cell.span)))
        }))?;
        let row = row?.and_then(|row| row.term()).ok_or(Failed)?;
        let is_text = name.value == "text"
            || type_name.as_ref().is_some_and(|each| each.name.value == "text")
            || cells.iter().flatten().any(|(cell, _)| matches!(cell, Typed::Text(_) | Typed::Symbol(_)));
        let empty = if is_text {
            Typed::Text(self.terms().literal(""))
        } else {
            Typed::Int(self.terms().add(Term::None), None)
        };
        let cells: Vec<_> = cells.into_iter().map(|cell| cell.unwrap_or_else(|| (empty.clone(), name.span))).collect();
        let value = if is_text { self.pick_text(row, &cells)? } else { self.pick(row, cells)? };
        self.check_size(&value, name.span)?;
        Ok(value)
    }

    fn pick_text(&mut self, row: TermId, cells: &[(Typed, Span)]) -> Resolved<Typed> {
        let texts = all(cells.iter().map(|(cell, span)| self.print(cell, None, *span)))?;
        Ok(Typed::Text(self.terms().add_text(Text::Pick(row, texts.into()))))
    }

    /// The one of `cells` that `row` selects. It has their type, if they have one type.
    pub(super) fn pick(&mut self, row: TermId, cells: Vec<(Typed, Span)>) -> Resolved<Typed> {
        if cells.iter().any(|(cell, _)| matches!(cell, Typed::Register(_))) {
            return self.pick_register(row, &cells);
        }
        let Some(numbers) = cells.iter().map(|(cell, _)| cell.term()).collect::<Option<Vec<TermId>>>() else {
            return self.pick_text(row, &cells);
        };
        let terms = &self.model.terms;
        let is_plain = |cell: &Typed| matches!(cell, Typed::Int(term, None) if matches!(terms[*term], Term::None | Term::Const(_)));
        let typed: Vec<&Typed> = cells.iter().map(|(cell, _)| cell).filter(|cell| !is_plain(cell)).collect();
        let term = self.model.terms.add(Term::Pick(row, numbers.into()));
        let range = self.model.terms.facts(term).range;
        let same = |other: &&Typed| match (typed[0], other) {
            (Typed::Word(a), Typed::Word(b)) => a.format == b.format,
            (Typed::Label(_, a, b), Typed::Label(_, c, d)) => (a, b) == (c, d),
            (a, b) => self.width_of(a) == self.width_of(b) && a.word().is_none() && b.word().is_none(),
        };
        Ok(match typed.first().filter(|_| typed.iter().all(same)) {
            Some(Typed::Word(first)) if Range::unsigned(self.model[first.format].width).covers(range) => {
                let mut args = vec![term];
                for arg in 1..first.args.len() {
                    let each: Vec<TermId> =
                        cells.iter().map(|(cell, _)| cell.word().unwrap_or(first).args[arg]).collect();
                    let is_shared = each.iter().all(|&one| one == each[0]);
                    args.push(if is_shared { each[0] } else { self.model.terms.add(Term::Pick(row, each.into())) });
                }
                Typed::Word(Word { format: first.format, args })
            }
            Some(&&Typed::Label(_, unit, prefix)) => Typed::Label(term, unit, prefix),
            Some(&&Typed::Int(_, Some(width))) if range.width() <= width => Typed::Int(term, Some(width)),
            _ => Typed::Int(term, None),
        })
    }
}

/// Section number `index` as it is written. `fallback` is the place of a header that is not.
pub fn table_lines(
    section: &Section,
    index: usize,
    columns: Vec<Column>,
    rows: &[(usize, &Line<Row>)],
    row: TermId,
    fallback: Span,
) -> TableLines {
    let first = rows.partition_point(|(section, _)| *section < index);
    let own = rows[first..].iter().zip(first as u32..).take_while(|((section, _), _)| *section == index);
    let lines = own.map(|((_, line), index)| {
        let guard = section.guard_column.map(|_| line.kind.guard.span);
        RowLine {
            about: about(line, None),
            index,
            mode: line.kind.mode,
            tested: line.kind.patterns.iter().map(|cell| cell.span).chain(guard).collect(),
            given: line.kind.cells.iter().map(|cell| cell.span).collect(),
        }
    });
    TableLines {
        about: section
            .header
            .as_ref()
            .map_or(About { span: fallback, ..About::default() }, |header| about(header, None)),
        row,
        tested: columns.into_iter().map(|column| column.tested).collect(),
        has_guards: section.guard_column.is_some(),
        given: section.given.iter().map(|(name, _)| name.value.clone()).collect(),
        rows: lines.collect(),
    }
}
