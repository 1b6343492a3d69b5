//! Explains why a job has no solution, by the point at which the search came furthest.

use std::cell::RefCell;
use std::collections::BTreeSet;

use isa_runtime::__private::encoder::{self, KnownBits, Search};
use rustc_hash::FxHashSet;

use super::fits::{LISTED_ITEMS, Misfit, bounds, either};
use super::host::{Around, Purpose};
use super::{Content, Job, Origin, Place, Solver, Surroundings, tokens};
use crate::diagnostic::{Code, nearest};
use crate::model::{Alias, Model, TableLines, Typed};
use crate::term::{StoreId, Style, TableId, Term, Text, TextId};

/// [`encoder::Expected`], with strings of its own.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Expected {
    Mnemonic,
    /// That string, from that byte on.
    Literal(String, usize),
    Number,
    /// A label, or an address after that prefix.
    Label(String),
    End,
}

/// [`encoder::Cause`], with strings of its own.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Cause {
    Syntax(Expected),
    /// No bits give the value.
    Misfit,
    /// An earlier constraint has those bits of that node or cell otherwise.
    Conflict(u32, u128),
    /// None of so many entries is free or agrees.
    PoolFull(StoreId, u32),
    /// The bits would decode as that earlier row.
    Shadowed(TableId, Option<u32>),
    /// An expression has no value, for that reason.
    Arithmetic(String),
    /// A `where` line with that reason does not hold.
    Rule(String),
    Label,
    NoLayout,
    GaveUp,
}

/// A message, with its places in the statements.
#[derive(Clone, Debug)]
pub struct Failure {
    pub code: Code,
    pub message: String,
    /// The first is the mistake itself. An empty stretch at 0 is the whole statement.
    pub labels: Vec<(Origin, String)>,
    pub help: Vec<String>,
    /// Whether it is for want of room in a program's pool.
    pub is_pool_full: bool,
    /// Whether no instruction begins as the line does.
    pub is_unknown: bool,
    /// How far the search came.
    pub progress: (u32, u32, u32),
}

impl Failure {
    fn new(code: Code, message: String, origin: Origin, progress: (u32, u32, u32)) -> Self {
        let labels = vec![(origin, String::new())];
        Self { code, message, labels, help: Vec::new(), is_pool_full: false, is_unknown: false, progress }
    }
}

/// The failure of what stands at `origin` to find a place among the `room` entries of `pool` that it can reach.
pub fn pool_is_full(model: &Model, pool: StoreId, room: u32, origin: Origin) -> Failure {
    let name = &model[pool].about.name;
    let message = format!("this needs one more entry in `{name}`, and the {room} that it can reach are taken");
    Failure { is_pool_full: model.terms[pool].global, ..Failure::new(Code::Operand, message, origin, (1, 0, 0)) }
}

/// The furthest failures so far.
#[derive(Debug, Default)]
pub struct Notes {
    /// Each statement, with the calls of the formats whose texts it has been read with.
    pub formats: BTreeSet<(u32, TextId)>,
    /// Why expressions have no value.
    arithmetic: Vec<String>,
    /// The furthest name that would do if it were a label.
    label: Option<Origin>,
    /// Choices on the agenda, then the statement and the byte.
    progress: (u32, u32, u32),
    origin: Origin,
    /// The first says most, and has that weight.
    causes: Vec<Cause>,
    weight: u8,
    known_causes: FxHashSet<Cause>,
    /// The last time that a pool was found full, and whether the search was given up after that.
    full_pool: Option<(Origin, Cause)>,
    gave_up: bool,
    rivals: Vec<Origin>,
    tables: Vec<TableId>,
    /// The operands that failed there, each with its name.
    operands: Vec<(String, Misfit)>,
}

impl Solver<'_> {
    /// Why `job` has no solution.
    pub fn explain(&mut self, job: &Job, surroundings: &dyn Surroundings) -> Failure {
        self.explained += 1;
        let lens = self.shape(job).lens;
        // The search names only the rules that it knows, and those are found among the formats that it meets.
        loop {
            let (notes, known) = (RefCell::default(), self.reasons.len());
            self.search(job, surroundings, Purpose::Explain(&notes));
            let notes: Notes = notes.into_inner();
            for &(statement, call) in &notes.formats {
                let (line, site) = job.line_of(statement, lens);
                self.reasons.extend(self.lowering.reasons(line, site, call));
            }
            if self.reasons.len() == known {
                return notes.into_failure(self, job);
            }
        }
    }

    /// What to say of a conflict over `bits` of `subject`, if a format among `formats` passes them to several operands.
    fn sharing(&mut self, job: &Job, formats: &BTreeSet<(u32, TextId)>, subject: u32, bits: u128) -> Option<String> {
        let (lens, mut fields) = (self.shape(job).lens, Vec::new());
        for &(statement, call) in formats {
            let (line, site) = job.line_of(statement, lens);
            fields.extend(self.lowering.shared_fields(line, site, call));
        }
        let (_, field) = self.inspect(job, &[], 0, |search| {
            fields.into_iter().find(|&(node, _)| {
                let place = search.locate(node, KnownBits::exactly(0), None);
                place.is_some_and(|(cell, own)| cell.0 == subject && bits != 0 && bits & !own.mask == 0)
            })
        })?;
        Some(format!("they share `{}`. {}", field.about.name, field.about.doc.replace('\n', " ")).trim_end().to_owned())
    }
}

impl Notes {
    /// The cause that stands for `message`.
    pub fn arithmetic(&mut self, message: String) -> encoder::Cause<'static> {
        self.arithmetic.push(message);
        encoder::Cause::Arithmetic(self.arithmetic.len() as u32 - 1)
    }

    fn owned(&self, around: &Around, cause: encoder::Cause) -> Cause {
        match cause {
            encoder::Cause::Syntax(expected) => Cause::Syntax(match expected {
                encoder::Expected::Mnemonic => Expected::Mnemonic,
                encoder::Expected::Literal(text, index) => Expected::Literal(text.to_owned(), index),
                encoder::Expected::Number => Expected::Number,
                encoder::Expected::Label(prefix) => Expected::Label(prefix.to_owned()),
                encoder::Expected::End => Expected::End,
            }),
            encoder::Cause::Misfit => Cause::Misfit,
            encoder::Cause::Conflict(subject, bits) => Cause::Conflict(subject, bits),
            encoder::Cause::PoolFull(pool, room) => Cause::PoolFull(StoreId(pool), room),
            encoder::Cause::Shadowed(table, row) => Cause::Shadowed(TableId(table), row),
            encoder::Cause::Arithmetic(message) => Cause::Arithmetic(self.arithmetic[message as usize].clone()),
            encoder::Cause::Rule(node) => Cause::Rule(around.reasons[&node].to_owned()),
            encoder::Cause::Label => Cause::Label,
            encoder::Cause::NoLayout => Cause::NoLayout,
            encoder::Cause::GaveUp => Cause::GaveUp,
        }
    }

    /// Keeps a failure of `search`, if none has come further.
    pub fn add(
        &mut self,
        around: &Around,
        search: &Search,
        origin: Origin,
        cause: encoder::Cause,
        progress: (u32, u32, u32),
    ) {
        match cause {
            // Any word could be a label, so that is said only when nothing else can be.
            encoder::Cause::Label => return self.label = self.label.max(Some(origin)),
            // Too many entries can be arranged in more ways than the search will try.
            encoder::Cause::GaveUp if self.full_pool.is_some() => return self.gave_up = true,
            encoder::Cause::PoolFull(..) => self.full_pool = Some((origin, self.owned(around, cause))),
            _ => {}
        }
        if progress > self.progress || self.causes.is_empty() {
            let Self { formats, arithmetic, label, full_pool, gave_up, .. } = std::mem::take(self);
            *self = Self { formats, arithmetic, label, full_pool, gave_up, progress, origin, ..Self::default() };
        }
        if progress < self.progress {
            return;
        }
        if let encoder::Cause::Conflict(subject, bits) = cause {
            self.rivals.extend(search.facts_behind(subject, bits).map(|fact| fact.origin));
        }
        self.tables.extend(search.table.filter(|_| search.is_settling()).map(TableId));
        if cause == encoder::Cause::Misfit && !search.is_settling() && self.operands.len() <= LISTED_ITEMS {
            self.add_operand(around, search, origin);
        }
        let (weight, cause) = (cause.weight(), self.owned(around, cause));
        let is_new = self.known_causes.insert(cause.clone());
        if self.causes.is_empty() || weight > self.weight {
            (self.origin, self.weight) = (origin, weight);
            self.causes.insert(0, cause);
        } else if is_new {
            self.causes.push(cause);
        }
    }

    fn add_operand(&mut self, around: &Around, search: &Search, origin: Origin) {
        let (terms, Some((statement, hole))) = (&around.lowering.terms, search.operand) else { return };
        let Text::Hole(name, text) = terms[TextId(hole)] else { return };
        // A float may be a second spelling of bits that have been described.
        if !(is_float(&terms[text]) && self.operands.iter().any(|(known, _)| *known == terms[name])) {
            let facts = search.facts().iter().take_while(|fact| fact.origin < origin).copied().collect();
            let size = search.end().wrapping_sub(around.job.here) as u32;
            self.operands.push((terms[name].to_owned(), Misfit { statement, text, facts, size }));
        }
    }
}

fn is_float(text: &Text) -> bool {
    matches!(text, Text::Number(_, Style::Float { .. }))
}

fn table_lines(model: &Model, table: TableId) -> impl Iterator<Item = &TableLines> {
    let tables = model.formats.iter().flat_map(|format| &format.tables);
    tables.filter(move |lines| matches!(model.terms[lines.row], Term::Row(of, ..) if of == table))
}

impl Notes {
    fn into_failure(mut self, solver: &mut Solver, job: &Job) -> Failure {
        let model = solver.model;
        let text_of = |origin: Origin| match job.statements.get(origin.statement as usize).map(|each| &each.content) {
            Some(Content::Text(line)) => *line,
            _ => "",
        };
        let quoted = |origin: Origin| {
            text_of(origin).get(origin.range()).filter(|text| !text.is_empty()).map(|text| format!("`{text}`"))
        };
        if let Some(label) = self.label.filter(|_| self.progress.0 == 0) {
            let is_misspelt = matches!(self.causes.first(), None | Some(Cause::Syntax(_)));
            let is_plain = quoted(label).is_some_and(|name| !name.trim_start_matches(['`', '.']).contains('.'));
            // Of `1b`, the plain reading takes only the `1`.
            let is_part = self.origin.start == label.start && self.origin.end < label.end && is_plain;
            let limit = if is_misspelt && is_plain || is_part { label.end - 1 } else { label.start };
            if (self.origin.statement, self.origin.end) <= (label.statement, limit) {
                (self.origin, self.causes, self.progress) =
                    (label, vec![Cause::Label], (0, label.statement, 2 * label.end));
            }
        }
        if let Some((origin, cause)) = self.full_pool.take().filter(|_| self.gave_up) {
            (self.origin, self.causes) = (origin, vec![cause]);
        }
        let subject = quoted(self.origin).unwrap_or_else(|| "this".to_owned());
        let failure = |code, message: String| Failure::new(code, message, self.origin, self.progress);
        let name = &model[model[job.unit].format].about.name;
        let mut failure = match self.causes.first() {
            Some(Cause::Syntax(_)) => return self.syntax(solver, job, text_of(self.origin)),
            Some(Cause::Label) => failure(Code::Label, format!("there is no label {subject}")),
            Some(Cause::Arithmetic(message)) => failure(Code::Operand, message.clone()),
            Some(Cause::Rule(reason)) => failure(Code::Operand, format!("{subject} is refused: {reason}")),
            Some(Cause::GaveUp) => failure(Code::Limit, "the search for an encoding of this was given up".to_owned()),
            None | Some(Cause::NoLayout) => {
                failure(Code::Conflict, format!("no layout of `{name}` carries all of this"))
            }
            Some(&Cause::PoolFull(pool, room)) => {
                Failure { progress: self.progress, ..pool_is_full(model, pool, room, self.origin) }
            }
            Some(&Cause::Shadowed(table, row)) => {
                let variants = model.formats.iter().find(|format| {
                    format.row.is_some_and(|of| matches!(model.terms[of], Term::Row(id, ..) if id == table))
                });
                let other = variants
                    .zip(row)
                    .and_then(|(format, row)| format.variants.get(row as usize))
                    .map(|each| format!("`{}`", each.about.name));
                failure(
                    Code::Operand,
                    format!("the bits of {subject} would decode as {}", other.as_deref().unwrap_or("something else")),
                )
            }
            Some(&Cause::Conflict(term, bits)) => {
                let own = visible(self.origin, text_of(self.origin));
                let mut rivals: Vec<Origin> = self.rivals.iter().map(|&rival| visible(rival, text_of(rival))).collect();
                rivals.sort_unstable();
                rivals.dedup();
                rivals.retain(|rival| *rival != own);
                // A whole line says less than an operand does.
                if rivals.iter().any(|rival| self.rivals.contains(rival) && rival.end > 0) {
                    rivals.retain(|rival| rival.end > 0 && rival.range().len() < text_of(*rival).len());
                }
                let named: Vec<String> = rivals.iter().filter_map(|&rival| quoted(rival)).collect();
                let others = match named.is_empty() {
                    true => "what the other lines and the pools hold".to_owned(),
                    false => either(named).replace("` or `", "` and `"),
                };
                let subject = quoted(own).unwrap_or_else(|| subject.clone());
                let mut failure =
                    failure(Code::Conflict, format!("{subject} cannot be encoded together with {others}"));
                failure.help.extend(solver.sharing(job, &self.formats, term, bits));
                failure.labels[0] = (own, format!("this conflicts with {others}"));
                failure.labels.extend(rivals.into_iter().map(|rival| (rival, "given here".to_owned())));
                failure
            }
            Some(Cause::Misfit) => match self.operands.first() {
                Some((operand, _)) => failure(Code::Operand, format!("{subject} does not fit `{operand}`")),
                None => failure(Code::Operand, format!("{subject} cannot be encoded here")),
            },
        };
        failure.help.extend(self.gave_up.then(|| "the search for another arrangement was given up".to_owned()));
        if failure.code == Code::Operand || failure.code == Code::Conflict {
            let ways = self.operands.iter().filter_map(|(name, misfit)| {
                let listed = (!is_float(&solver.lowering.terms[misfit.text])).then(|| solver.what_fits(job, misfit));
                let fits = listed.flatten().or_else(|| bounds(&solver.lowering.terms, misfit.text))?;
                Some(format!("here `{name}` takes {fits}"))
            });
            let tables = self.tables.iter().take(1).filter_map(|&table| table_lines(model, table).next());
            for advice in
                ways.chain(tables.map(|lines| lines.about.doc.replace('\n', " "))).filter(|advice| !advice.is_empty())
            {
                if !failure.help.contains(&advice) {
                    failure.help.push(advice);
                }
            }
        }
        failure
    }

    fn syntax(&self, solver: &mut Solver, job: &Job, line: &str) -> Failure {
        let (bytes, at) = (line.as_bytes(), self.origin.start as usize);
        let is_word = |at: usize| bytes.get(at).is_some_and(|&byte| tokens::is_name(byte));
        let mut start = tokens::skip_blanks(bytes, at);
        while start > 0 && is_word(start) && is_word(start - 1) {
            start -= 1;
        }
        let mut end =
            (start..bytes.len()).find(|&at| !is_word(at)).unwrap_or(bytes.len()).max((start + 1).min(bytes.len()));
        let first_word = line.split_whitespace().next().unwrap_or_default();
        let (origin, mut help, mut label) = (self.origin, Vec::new(), String::new());
        let is_opening = job.statements[origin.statement as usize].place == Place::Opening;
        let is_mnemonic = !is_opening && (at < first_word.len() || self.causes == [Cause::Syntax(Expected::Mnemonic)]);
        let (mut expected, mut listed) = (Vec::new(), FxHashSet::default());
        for cause in &self.causes {
            let Cause::Syntax(each) = cause else { continue };
            let word = match each {
                Expected::Literal(text, index) => {
                    let is_part = |each: char| each.is_alphanumeric() || each == '_';
                    let before = text.get(..*index).unwrap_or_default();
                    let rest = text[before.trim_end_matches(is_part).len()..].trim_start();
                    rest.split(' ')
                        .next()
                        .filter(|word| !word.is_empty() && *word != "?")
                        .map(|word| format!("`{word}`"))
                }
                Expected::Number => Some("a number".to_owned()),
                Expected::Label(prefix) if prefix.is_empty() => Some("a label or an address".to_owned()),
                Expected::Label(prefix) => Some(format!("a label or an address such as `{prefix}+0`")),
                Expected::End => Some("the end of the line".to_owned()),
                Expected::Mnemonic => None,
            };
            expected.extend(word.filter(|word| listed.insert(word.clone())));
        }
        let message = if is_mnemonic {
            (start, end) = (0, first_word.len());
            let (model, lines) = (solver.model, &solver.model[job.unit].lines);
            let rows = mnemonics(model).into_iter();
            let after_slot =
                lines.iter().filter_map(|line| tokens::literal(first_word.as_bytes(), 0, &line.before).ok()).max();
            let bare = first_word[after_slot.unwrap_or(0)..].trim_start_matches(|each: char| !each.is_alphanumeric());
            let near = (solver.explained <= crate::limits::MESSAGES).then(|| nearest(bare, rows.clone())).flatten();
            let stem = first_word.trim_start_matches(|each: char| !each.is_alphanumeric()).split('.').next();
            let is_known = rows.clone().any(|row| stem.is_some_and(|stem| stem.eq_ignore_ascii_case(row)));
            let is_this = |alias: &&Alias| alias.mnemonic().is_some_and(|name| name.eq_ignore_ascii_case(first_word));
            let forms: Vec<String> =
                model.aliases.iter().filter(is_this).map(|alias| format!("`{}`", alias.about.name)).collect();
            let units: Vec<String> = lines
                .iter()
                .filter(|line| !line.before.is_empty())
                .map(|line| format!("`{}`", line.before.trim()))
                .collect();
            if !forms.is_empty() {
                help.push(format!("it is written {}", either(forms.clone())));
            } else if is_known
                && !units.is_empty()
                && !lines.iter().any(|each| !each.before.is_empty() && tokens::literal(bytes, 0, &each.before).is_ok())
            {
                help.push(format!("say which slot it is for, with {}", either(units)));
            } else if !is_known {
                // To drop a misspelt modifier would mend nothing, and the label lists those that can follow.
                let drops_modifier = |near: &str| bare.get(near.len()..).is_some_and(|rest| rest.starts_with('.'));
                let near = near.filter(|near| expected.is_empty() || !drops_modifier(near));
                help.extend(near.map(|near| format!("did you mean `{near}`?")));
            }
            match forms.is_empty() {
                true => format!("there is no instruction `{first_word}`"),
                false => format!("`{first_word}` does not take these operands"),
            }
        } else if start == bytes.len() {
            "the line ends too soon".to_owned()
        } else {
            format!("unexpected `{}`", line.get(start..end).unwrap_or_default())
        };
        if !expected.is_empty() && help.is_empty() {
            let place = if at > start {
                format!("after `{}`, ", line.get(start..at).unwrap_or_default())
            } else {
                String::new()
            };
            label = format!("{place}expected {}", either(expected));
        }
        let origin = Origin { start: start as u32, end: end as u32, ..origin };
        let failure = Failure::new(Code::Instruction, message, origin, self.progress);
        Failure { labels: vec![(origin, label)], help, is_unknown: is_mnemonic, ..failure }
    }
}

/// `origin`, or if it has no text, the word or else the `line` that implies it.
fn visible(origin: Origin, line: &str) -> Origin {
    match origin.range() {
        range if range.end == 0 => Origin { start: 0, end: line.len() as u32, ..origin },
        range if range.is_empty() => {
            let before = line.get(..range.end).unwrap_or_default().trim_end();
            Origin {
                start: before.rfind([' ', '\t', ',']).map_or(0, |at| at + 1) as u32,
                end: before.len() as u32,
                ..origin
            }
        }
        _ => origin,
    }
}

/// What the instructions and aliases of `model` are called. The names of registers and modifiers are not among them.
fn mnemonics(model: &Model) -> Vec<&str> {
    let mut names: Vec<&str> = model.aliases.iter().filter_map(Alias::mnemonic).collect();
    for line in model.code.iter().flat_map(|&unit| &model[unit].lines) {
        let format = &model[line.word.format];
        let table = format.mnemonic.as_ref().and_then(Typed::word).map_or(format, |word| &model[word.format]);
        names.extend(table.variants.iter().map(|row| &*row.mnemonic));
    }
    names
}
