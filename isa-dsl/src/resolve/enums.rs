//! Enums and opcode tables: their variants, the formats that rows make, and their text.

use rustc_hash::FxHashMap;

use super::expression::Context;
use super::scope::{Binding, Declared, Scope, TextSource};
use super::tables::{Column, table_lines};
use super::{Failed, Part, Resolved, Resolver, all};
use crate::bits::{Cube, ones};
use crate::diagnostic::{Code, Diagnostic};
use crate::model::{About, Format, FormatId, Kind, Typed, Variant, Word};
use crate::notation;
use crate::source::Span;
use crate::syntax::ast::{At, Expr, ExprKind, Line, Member, Row, Section, Type};
use crate::term::{Mode, Operator, Style, Term, TermId, Text, TextId, guard_of};

/// A row's part of [`Term::Row`].
type Left = (Vec<Cube>, Mode, Option<TermId>);

fn row_name(row: &Row) -> &str {
    match row.cells[0].value.as_ref().map(|name| &*name.value) {
        Some(ExprKind::Name(name)) => name,
        _ => "",
    }
}

/// What `row` has in the column called `name`.
fn cell_named<'a>(section: &Section, row: &'a Row, name: &str) -> Option<&'a Expr> {
    row.cells[section.given.iter().position(|(each, _)| each.value == name)?].value.as_ref()
}

impl<'a> Resolver<'a> {
    /// The table of `format` and its index, if it is an enum.
    pub(super) fn enum_table(&self, format: FormatId) -> Option<(usize, &'a [Section])> {
        let members = &self.scopes[format.index()].members;
        match (self.model[format].kind, &members.last()?.line.kind) {
            (Kind::Enum | Kind::Opcodes, Member::Table(sections)) => Some((members.len() - 1, sections)),
            _ => None,
        }
    }

    /// The names of the rows of `format`, in any revision.
    pub(super) fn row_names(&self, format: FormatId) -> impl Iterator<Item = &'a str> + use<'a> {
        let sections = self.enum_table(format).map_or(&[][..], |(_, sections)| sections);
        sections.iter().flat_map(|section| &section.rows).map(|row| row_name(&row.kind))
    }

    pub(super) fn has_row(&self, format: FormatId, name: &str) -> bool {
        !name.is_empty() && self.row_names(format).any(|each| each == name)
    }

    /// The row of the enum `format`, with its variants resolved.
    fn variants(&mut self, format: FormatId) -> Resolved<TermId> {
        let (index, _) = self.enum_table(format).ok_or(Failed)?;
        self.part(format, Part::Member(index))?.and_then(|row| row.term()).ok_or(Failed)
    }

    /// The values that the row called `name` has. Those of an `else` row leave out what earlier rows take.
    pub(super) fn cubes_of_row(&mut self, format: FormatId, name: &str, span: Span) -> Resolved<Vec<Cube>> {
        self.variants(format)?;
        let variants = &self.model.formats[format.index()].variants;
        let Some(index) = variants.iter().position(|each| each.about.name == name && each.mode != Mode::Also) else {
            return self.fail(Code::UnknownName, span, format!("this revision has no row `{name}`"));
        };
        self.model.links.push((span, variants[index].about.span));
        let earlier = variants[..index].iter().filter(|each| each.mode != Mode::Also && !each.conditional);
        let taken = earlier.filter(|_| variants[index].mode == Mode::Else).flat_map(|each| &each.cubes);
        let mut cubes = variants[index].cubes.clone();
        for other in taken {
            cubes = cubes.into_iter().flat_map(|cube| cube.without(*other)).collect();
            if cubes.len() > crate::limits::CUBES {
                return self.fail(Code::Limit, span, format!("`{name}` stands for too many bit patterns"));
            }
        }
        Ok(cubes)
    }

    /// The first value of the row called `name`.
    pub(super) fn row_value(&mut self, context: Context, format: FormatId, name: &str, span: Span) -> Resolved<Typed> {
        let Some(cube) = self.cubes_of_row(format, name, span)?.first().copied() else {
            return self.fail(Code::Mismatch, span, format!("no value has the name `{name}`"));
        };
        let bits = self.terms().number(cube.value as i128);
        if self.model[format].parameters.is_empty() {
            return self.word(context.expecting(None), format, bits, &[], span).map(Typed::Word);
        }
        Ok(Typed::Int(bits, Some(self.model[format].width)))
    }

    /// What `{}` prints in row number `index`, if `format` is an enum of values.
    pub(super) fn row_index(&mut self, format: FormatId, index: usize) -> Option<TermId> {
        let variant = self.model[format].variants.get(index).filter(|_| self.model[format].kind == Kind::Enum)?;
        let lowest = variant.cubes.iter().map(|cube| cube.value).min().unwrap_or(0);
        let bits = self.own_bits(format);
        Some(self.terms().binary_with(Operator::Subtract, bits, lowest as i128))
    }

    /// The row of the enum `format`, whose table is member `index`.
    pub(super) fn enum_rows(
        &mut self,
        format: FormatId,
        index: usize,
        sections: &'a [Section],
        rows: &[(usize, &'a Line<Row>)],
    ) -> Resolved<TermId> {
        let is_opcodes = self.model[format].kind == Kind::Opcodes;
        let mut parts = vec![(self.own_bits(format), self.model[format].width)];
        let headers = all(sections.iter().enumerate().map(|(at, section)| {
            let is_live = rows.binary_search_by_key(&at, |(section, _)| *section).is_ok();
            let tested = section.tested.iter().filter(|_| is_live);
            all(tested.map(|subject| {
                let mut column = self.tested_column(format, subject)?;
                match self.as_own_bits(column.term) {
                    Some(bits) => column.tested.key = bits,
                    None if is_opcodes => {}
                    None => self.place_column(&mut column, &mut parts)?,
                }
                Ok(column)
            }))
        }))?;
        let resolved =
            rows.iter().map(|&(section, line)| self.variant(format, &sections[section], &headers[section], line));
        // The checker still looks at the other rows, so one with a mistake stays in, and matches nothing.
        let resolved: Vec<_> = resolved.collect();
        self.model.formats[format.index()].broken |= resolved.iter().any(Result::is_err);
        let (variants, lefts): (Vec<Variant>, Vec<Left>) = resolved
            .into_iter()
            .zip(rows)
            .map(|(result, (_, line))| result.unwrap_or_else(|_| (blank_variant(line), (vec![], Mode::Also, None))))
            .unzip();
        let (width, key) = (parts.iter().map(|(_, width)| width).sum(), self.terms().add(Term::Join(parts.into())));
        let row = self.terms().row(key, width, lefts);
        let span = self.model[format].about.span;
        let live = headers
            .into_iter()
            .enumerate()
            .filter(|(at, _)| rows.binary_search_by_key(at, |(section, _)| *section).is_ok());
        let lines = live.map(|(at, columns)| table_lines(&sections[at], at, columns, rows, row, span)).collect();
        self.scope(format).tables.insert(index, lines);
        self.check_names(format, rows);
        let format = &mut self.model.formats[format.index()];
        (format.variants, format.row) = (variants, Some(row));
        Ok(row)
    }

    fn check_names(&mut self, format: FormatId, rows: &[(usize, &'a Line<Row>)]) {
        let mut seen: FxHashMap<&str, Span> = FxHashMap::default();
        let named =
            || rows.iter().map(|(_, line)| (row_name(&line.kind), &line.kind)).filter(|(name, _)| !name.is_empty());
        for (name, row) in named().filter(|(_, row)| row.mode != Mode::Also) {
            if let Some(first) = seen.insert(name, row.cells[0].span) {
                let mistake =
                    Diagnostic::new(Code::Duplicate, row.cells[0].span, format!("two rows are called `{name}`"));
                let advice = format!("list both patterns in one row, or tell them apart after a slash: `{name}/2`");
                self.report(mistake.also(first, "first here").help(advice));
            }
        }
        let spellings = named().filter(|(_, row)| row.mode == Mode::Also);
        self.model.links.extend(spellings.filter_map(|(name, row)| Some((row.cells[0].span, *seen.get(name)?))));
        let has_lost_lines = self.scope(format).has_lost_lines;
        for (name, row) in named().filter(|(name, _)| !seen.contains_key(name) && !has_lost_lines) {
            let mistake = Diagnostic::new(
                Code::UnknownName,
                row.cells[0].span,
                format!("there is no row `{name}` for this to spell"),
            );
            self.report(mistake.suggest(name, seen.keys().copied()));
        }
    }

    fn variant(
        &mut self,
        format: FormatId,
        section: &'a Section,
        columns: &[Column],
        line: &'a Line<Row>,
    ) -> Resolved<(Variant, Left)> {
        let (row, mut variant) = (&line.kind, Variant { mode: line.kind.mode, ..blank_variant(line) });
        let is_opcodes = self.model[format].kind == Kind::Opcodes;
        if variant.about.name.len() > Text::LONGEST_SYMBOL as usize || variant.about.name.contains(char::is_control) {
            return self.fail(
                Code::Limit,
                variant.about.span,
                format!("a name has up to {} printable bytes", Text::LONGEST_SYMBOL),
            );
        }
        let in_key = |column: &Column| !is_opcodes || self.as_own_bits(column.term).is_some();
        let (keyed, others): (Vec<_>, Vec<_>) =
            columns.iter().zip(&row.patterns).partition(|(column, _)| in_key(column));
        let (matched, guard) = (self.matched(keyed.into_iter(), line.span), self.guard(format, row));
        let word = is_opcodes.then(|| self.opcode_format(format, section, line, &variant)).transpose();
        let (mut matched, mut guards) = (matched?, Vec::from_iter(guard?));
        for (column, cell) in others {
            let cubes = self.matched([(column, cell)].into_iter(), line.span)?.cubes;
            let terms = self.terms();
            let row = terms.row(column.term, column.tested.key.width(), vec![(cubes, Mode::Plain, None)]);
            guards.push(terms.add(Term::Maybe(row, 0)));
        }
        if let Some(word) = word? {
            if matched.tested & self.model[word.format].absent != 0 {
                let bits = notation::counted(self.extent(word.format).width(), "bit");
                return self.fail(Code::TooWide, line.span, format!("this row has {bits}, and tests bits past them"));
            }
            let (fixed, guard) = self.conditions(word.format)?;
            matched.cubes = matched.cubes.iter().filter_map(|cube| cube.meet(fixed)).collect();
            guards.extend(guard.map(|guard| crate::term::Substitution::of_args(&word.args).term(self.terms(), guard)));
            variant.word = Some(word);
        }
        guards.retain(|&guard| self.model.terms.as_const(guard).is_none_or(|value| value == 0));
        let (own, guard) = (ones(self.model[format].width), self.terms().all(guards));
        variant.conditional = guard.is_some() || matched.cubes.iter().any(|cube| cube.mask > own);
        variant.tested = matched.tested & own;
        for cube in matched.cubes.iter().map(|cube| Cube::new(cube.mask & own, cube.value)) {
            if !variant.cubes.contains(&cube) {
                variant.cubes.push(cube);
            }
        }
        Ok((variant, (matched.cubes, row.mode, guard)))
    }

    /// The word that a row of an opcode table is.
    fn opcode_format(
        &mut self,
        table: FormatId,
        section: &'a Section,
        line: &'a Line<Row>,
        variant: &Variant,
    ) -> Resolved<Word> {
        let named = cell_named(section, &line.kind, "format").map(|expr| self.format_cell(table, expr)).transpose()?;
        let (bits, name) = (self.own_bits(table), self.symbol_term(&variant.mnemonic));
        let (format, args) = match named {
            Some((format, call))
                if cell_named(section, &line.kind, "text").is_none()
                    && self.model[format].width == self.model[table].width =>
            {
                self.scope(format).is_used = true;
                (format, self.row_arguments(table, section, &line.kind, format, &call)?)
            }
            named => {
                let parameters = &self.model[table].parameters;
                let args = parameters
                    .iter()
                    .map(|each| if let Typed::Symbol(term) = each.value { Some(term) } else { each.value.term() });
                let args = args.flatten().collect();
                (self.row_format(table, section, line, variant, named)?, args)
            }
        };
        Ok(Word { format, args: [bits, name].into_iter().chain(args).collect() })
    }

    fn format_cell(&mut self, table: FormatId, expr: &Expr) -> Resolved<(FormatId, Type)> {
        let call = match &*expr.value {
            ExprKind::Name(name) => Type { name: At { span: expr.span, value: name.clone() }, arguments: Vec::new() },
            ExprKind::Call(call) => call.clone(),
            _ => return self.fail(Code::Mismatch, expr.span, "expected the name of a format"),
        };
        let format = self.format_named(&call.name)?;
        let (found, wanted) = (&self.model[format], &self.model[table]);
        if !matches!(found.kind, Kind::Format | Kind::Fields) {
            return self.fail(Code::Mismatch, expr.span, format!("`{}` is no format", call.name.value));
        }
        let is_start = (1..wanted.width).contains(&found.width) && (found.width | wanted.width).is_multiple_of(8);
        if found.width != wanted.width && !is_start {
            let message = format!(
                "`{}` has {}, and `{}` has {}",
                found.about.name,
                notation::counted(found.width, "bit"),
                wanted.about.name,
                wanted.width
            );
            let advice = "a table has the width of its widest row, and a narrower row is whole bytes";
            return Err(self.report(Diagnostic::new(Code::Mismatch, expr.span, message).help(advice)));
        }
        Ok((format, call))
    }

    /// What `row` passes to the parameters of `format`.
    fn row_arguments(
        &mut self,
        table: FormatId,
        section: &'a Section,
        row: &'a Row,
        format: FormatId,
        call: &Type,
    ) -> Resolved<Vec<TermId>> {
        let mut locals = Vec::new();
        for parameter in self.model[format].parameters.clone() {
            let Some(column) = section.given.iter().position(|(name, _)| name.value == parameter.about.name) else {
                continue;
            };
            let ((name, type_name), cell) = (&section.given[column], &row.cells[column]);
            self.model.links.push((parameter.about.span, name.span));
            let value = match (&cell.value, type_name, &parameter.value) {
                (None, _, Typed::Symbol(_)) => Typed::Text(self.terms().literal("")),
                (None, ..) => continue,
                (Some(expr), None, wanted) => {
                    self.value(Context::of(table).expecting(wanted.word().map(|word| word.format)), expr)?
                }
                (Some(_), Some(_), _) => self.cell(Context::of(table), cell, type_name.as_ref())?,
            };
            locals.push((&*name.value, value));
        }
        self.arguments(Context { locals: &locals, ..Context::of(table) }, format, &call.arguments, call.name.span)
    }

    /// Makes the format of a row that has a text of its own, names no format, or names one narrower than the table.
    fn row_format(
        &mut self,
        table: FormatId,
        section: &'a Section,
        line: &'a Line<Row>,
        variant: &Variant,
        named: Option<(FormatId, Type)>,
    ) -> Resolved<FormatId> {
        let (format, row) = (FormatId(self.scopes.len() as u32), &line.kind);
        let (mut about, width) = (variant.about.clone(), self.model[table].width);
        if about.name.is_empty() {
            about.name.push_str("unnamed");
        }
        let mnemonic = Some(self.symbol_term(&variant.mnemonic));
        let narrower = named.as_ref().map(|(base, _)| self.model[*base].width).filter(|&own| own < width);
        let absent = narrower.map_or(0, |own| self.model.bits_past(width, own as usize / 8));
        self.model.formats.push(Format { about, kind: Kind::Row(table), width, absent, ..Format::default() });
        self.scopes.push(Scope { declared: Declared::Failed, mnemonic, is_used: true, ..Scope::default() });
        let base = named.as_ref().map(|(base, _)| *base).or(self.model[table].base);
        base.inspect(|&base| self.inherit(format, base));
        self.place_fields(format);
        for parameter in self.model[table].parameters.clone() {
            let value = self.add_parameter(format, parameter.about.clone(), &parameter.value)?;
            if let Some((&name, &(_, span))) = self.scopes[table.index()].names.get_key_value(&*parameter.about.name) {
                self.scope(format).names.entry(name).or_insert((Binding::Known(value), span));
            }
        }
        for (column, ((name, type_name), cell)) in section.given.iter().zip(&row.cells).enumerate() {
            if !["name", "format", "text"].contains(&&*name.value) {
                let is_text = |each: &Line<Row>| {
                    each.kind.cells[column]
                        .value
                        .as_ref()
                        .is_some_and(|cell| matches!(*cell.value, ExprKind::Template(_)))
                };
                let binding = match cell.value {
                    None if section.rows.iter().any(is_text) => Binding::Known(Typed::Text(self.terms().literal(""))),
                    _ => Binding::Cell(column, cell, type_name.as_ref()),
                };
                self.bind(format, name, binding, &mut Vec::new());
            }
        }
        if let Some(base) = base {
            let unnamed =
                || Type { name: At { span: variant.about.span, value: String::new() }, arguments: Vec::new() };
            let args = self.row_arguments(
                table,
                section,
                row,
                base,
                &named.as_ref().map_or_else(unnamed, |(_, call)| call.clone()),
            )?;
            for (parameter, arg) in self.model[base].parameters.clone().into_iter().zip(args) {
                let value = match &parameter.value {
                    Typed::Symbol(_) => Typed::Symbol(arg),
                    other => self.like(other, arg),
                };
                if let Some((binding, _)) = self.scope(format).names.get_mut(&*parameter.about.name) {
                    *binding = Binding::Known(value);
                }
            }
        }
        if let Some(text) = cell_named(section, row, "text") {
            self.scope(format).texts = vec![(Mode::Plain, TextSource::Expr(text))];
        }
        self.scope(format).declared = Declared::Yes;
        if base == self.model[table].base && absent == 0 {
            // The inherited fields that the row tests are its own too.
            all(section.tested.iter().map(|subject| self.subject(format, subject)))?;
            self.guard(format, row)?;
        }
        Ok(format)
    }

    /// The mnemonic of each row of the enum `format`.
    pub(super) fn mnemonics(&mut self, format: FormatId) -> Resolved<TextId> {
        let row = self.variants(format)?;
        let terms = &mut self.model.terms;
        let names =
            self.model.formats[format.index()].variants.iter().map(|each| terms.literal(&each.mnemonic)).collect();
        Ok(terms.add_text(Text::Pick(row, names)))
    }

    pub(super) fn enum_text(&mut self, format: FormatId) -> Resolved<TextId> {
        let mut row = self.variants(format)?;
        let (_, sections) = self.enum_table(format).ok_or(Failed)?;
        let rows = self.active_rows(sections);
        let texts = rows.iter().enumerate().map(|(index, &(section, line))| {
            let text = self.variant_text(format, index, cell_named(&sections[section], &line.kind, "text"))?;
            self.model.formats[format.index()].variants[index].text = Some(text);
            Ok(text)
        });
        let mut texts = all(texts)?;
        if let (Kind::Enum, Term::Row(table, key, guards)) = (self.model[format].kind, self.model.terms[row].clone()) {
            let table = &self.model.terms[table];
            if !table.total {
                let named = table
                    .rows
                    .iter()
                    .zip(0..)
                    .map(|(each, index)| (each.cubes.clone(), each.mode, guard_of(&guards, index)));
                let (width, lefts) = (table.width, named.chain([(vec![Cube::ANY], Mode::Else, None)]).collect());
                row = self.terms().row(key, width, lefts);
                texts.push(self.hole_text(format));
            }
        }
        Ok(self.terms().add_text(Text::Pick(row, texts.into())))
    }

    fn variant_text(&mut self, format: FormatId, index: usize, cell: Option<&Expr>) -> Resolved<TextId> {
        let variant = &self.model.formats[format.index()].variants[index];
        let modifier = Some(variant.mnemonic.clone()).filter(|name| self.model[format].is_modifier && !name.is_empty());
        match (self.model.formats[format.index()].kind, variant.word.clone(), cell) {
            (Kind::Opcodes, Some(word), _) => {
                let body = self.instruction_text(word.format)?;
                Ok(self.terms().call(body, &word.args))
            }
            (Kind::Opcodes, None, _) => Ok(self.terms().no_text()),
            (_, _, Some(expr)) => {
                let context = Context { hole: self.row_index(format, index), ..Context::of(format) };
                let value = self.value(context, expr)?;
                let text = self.print(&value, None, expr.span)?;
                Ok(modifier.map_or(text, |name| self.modifier_text(&name, Some(text))))
            }
            _ if variant.about.name.is_empty() => Ok(self.hole_text(format)),
            _ if let Some(name) = modifier => Ok(self.modifier_text(&name, None)),
            _ => Ok(self.model.terms.literal(&variant.mnemonic)),
        }
    }

    /// How a value without a row prints.
    fn hole_text(&mut self, format: FormatId) -> TextId {
        let bits = self.own_bits(format);
        let mark = if self.model[format].is_modifier { ".?" } else { "?" };
        let terms = self.terms();
        let parts = [terms.literal(mark), terms.add_text(Text::Number(bits, Style::DECIMAL))];
        terms.sequence(parts)
    }
}

/// The variant of a row that matches nothing.
fn blank_variant(line: &Line<Row>) -> Variant {
    let name = row_name(&line.kind);
    Variant {
        about: About { name: name.to_owned(), doc: line.doc.clone(), span: line.kind.cells[0].span },
        mnemonic: name
            .rsplit_once('/')
            .filter(|(mnemonic, _)| !mnemonic.is_empty())
            .map_or(name, |(mnemonic, _)| mnemonic)
            .to_owned(),
        mode: Mode::Also,
        cubes: Vec::new(),
        conditional: false,
        tested: 0,
        word: None,
        text: None,
        effects: None,
    }
}
