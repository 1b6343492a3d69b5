//! Explains why a job has no solution, by the point at which the search came furthest.

use rustc_hash::FxHashSet;

use super::expand::Site;
use super::fits::{LISTED_ITEMS, bounds, either};
use super::{Content, Job, Origin, Place, Search, Solver, tokens};
use crate::diagnostic::{Code, nearest};
use crate::model::{Alias, Model, TableLines, Typed};
use crate::term::{StoreId, Style, TableId, Term, TermId, Text, TextId};

/// What the text lacks.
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

/// Why a way was given up.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Cause {
    Syntax(Expected),
    /// No bits give the value.
    Misfit,
    /// An earlier claim has those bits of that term otherwise.
    Conflict(TermId, u128),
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

impl Cause {
    /// Among causes at one point, the one that says most.
    fn weight(&self) -> u8 {
        match self {
            Self::Syntax(_) => 0,
            Self::Misfit => 1,
            Self::Conflict(..) => 2,
            Self::Shadowed(..) | Self::Rule(_) => 3,
            Self::PoolFull(..) | Self::Arithmetic(_) | Self::Label | Self::NoLayout => 4,
            Self::GaveUp => 5,
        }
    }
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
    /// The operand that is being read.
    pub operand: Option<(TextId, Site)>,
    pub rules: super::rules::Rules,
    table: Option<TableId>,
    /// The furthest name that would do if it were a label.
    label: Option<Origin>,
    /// Choices on the agenda, then the statement and the byte.
    progress: (u32, u32, u32),
    origin: Origin,
    causes: Vec<Cause>,
    known_causes: FxHashSet<Cause>,
    /// The last time that a pool was found full, and whether the search was given up after that.
    full_pool: Option<(Origin, Cause)>,
    gave_up: bool,
    rivals: Vec<Origin>,
    tables: Vec<TableId>,
    /// The name of each operand that failed there, and what it takes.
    operands: Vec<(String, Option<String>)>,
}

impl Search<'_, '_> {
    #[inline]
    pub(super) fn note(&mut self, cause: Cause) {
        if self.notes.is_some() {
            self.note_at(self.origin.statement as usize, self.origin.start as usize, self.origin.end as usize, cause);
        }
    }

    pub(super) fn note_table(&mut self, table: TableId) {
        self.notes.iter_mut().for_each(|notes| notes.table = Some(table));
    }

    pub(super) fn note_at(&mut self, statement: usize, start: usize, end: usize, cause: Cause) {
        let Some(mut notes) = self.notes.take() else { return };
        let origin = Origin { statement: statement as u32, start: start as u32, end: end as u32 };
        let is_settling = self.solver.agenda.has_begun();
        let is_within = |rival: Origin| {
            rival.statement == origin.statement && origin.start <= rival.start && rival.end <= origin.end
        };
        let starts_with_digit = || match self.job.statements.get(statement).map(|each| &each.content) {
            Some(Content::Text(line)) => {
                line.get(start..).is_some_and(|rest| rest.starts_with(|first: char| first.is_ascii_digit()))
            }
            _ => false,
        };
        let is_news = match cause {
            Cause::Label if starts_with_digit() => true,
            // Unlike `1b`, any word could be a label, so that is said only when nothing else can be.
            Cause::Label => {
                notes.label = notes.label.max(Some(origin));
                false
            }
            // An operand at odds with itself was only read the wrong way.
            Cause::Conflict(term, bits) => {
                is_settling || !self.solver.facts.behind(term, bits).all(|fact| is_within(fact.origin))
            }
            // Too many entries can be arranged in more ways than the search will try.
            Cause::GaveUp if notes.full_pool.is_some() => {
                notes.gave_up = true;
                false
            }
            Cause::PoolFull(..) => {
                notes.full_pool = Some((origin, cause.clone()));
                true
            }
            _ => true,
        };
        if !is_news {
            return self.notes = Some(notes);
        }
        // An operand that was read and does not fit has come further than a spelling that ends with it.
        let progress = match cause {
            Cause::GaveUp => (u32::MAX, 0, 0),
            _ if is_settling => (1 + self.level, 0, 0),
            _ => (0, origin.statement, 2 * origin.end + u32::from(cause.weight() > 0)),
        };
        let weight = notes.causes.first().map(Cause::weight);
        if progress > notes.progress || weight.is_none() {
            *notes = Notes {
                operand: notes.operand,
                rules: notes.rules,
                table: notes.table,
                label: notes.label,
                full_pool: notes.full_pool,
                gave_up: notes.gave_up,
                progress,
                origin,
                ..Notes::default()
            };
        }
        if progress == notes.progress {
            if let Cause::Conflict(term, bits) = cause {
                notes.rivals.extend(self.solver.facts.behind(term, bits).map(|fact| fact.origin));
            }
            notes.tables.extend(notes.table.filter(|_| is_settling));
            if let (Some((hole, site)), false) = (notes.operand, is_settling || notes.operands.len() > LISTED_ITEMS) {
                let Text::Hole(name, inner) = self.solver.terms[hole] else { return };
                let name = self.solver.terms[name].to_owned();
                // A float may be a second spelling of bits that have been described.
                let is_float = matches!(self.solver.terms[inner], Text::Number(_, Style::Float { .. }));
                if cause == Cause::Misfit && !(is_float && notes.operands.iter().any(|(known, _)| *known == name)) {
                    let listed = (!is_float).then(|| self.what_fits(inner, site)).flatten();
                    notes.operands.push((name, listed.or_else(|| bounds(&self.solver.terms, inner))));
                }
            }
            let is_new = notes.known_causes.insert(cause.clone());
            if notes.causes.first().is_none_or(|first| cause.weight() > first.weight()) {
                (notes.origin, _) = (origin, notes.causes.insert(0, cause));
            } else if is_new {
                notes.causes.push(cause);
            }
        }
        self.notes = Some(notes);
    }
}

fn table_lines(model: &Model, table: TableId) -> impl Iterator<Item = &TableLines> {
    let tables = model.formats.iter().flat_map(|format| &format.tables);
    tables.filter(move |lines| matches!(model.terms[lines.row], Term::Row(of, ..) if of == table))
}

impl Notes {
    pub(super) fn into_failure(mut self, solver: &mut Solver, job: &Job) -> Failure {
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
            let limit = if is_misspelt && is_plain { label.end - 1 } else { label.start };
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
                failure.help.extend(self.rules.advice(term, bits));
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
            let ways =
                self.operands.iter().filter_map(|(name, fits)| Some(format!("here `{name}` takes {}", fits.as_ref()?)));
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
