//! Explains why a job has no solution, by the point at which the search came furthest.

use super::expand::Site;
use super::{Content, Job, Origin, Place, Search, Solver, tokens};
use crate::bits::{Bits, ones};
use crate::diagnostic::{Code, nearest};
use crate::model::{Model, TableLines};
use crate::term::{Printer, Scene, StoreId, Style, TableId, Term, TermId, Text, TextId};

/// An operand with no more bits than this has all its spellings listed.
const LISTED_BITS: u32 = 9;
/// A list in a message has no more items than this.
const LISTED_ITEMS: usize = 16;

/// What the text lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    Mnemonic,
    /// That string, from that byte on.
    Literal(String, usize),
    Number,
    Label,
    End,
}

/// Why a way was given up.
#[derive(Clone, Debug, PartialEq, Eq)]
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
            Self::Shadowed(..) => 3,
            Self::PoolFull(..) | Self::Label | Self::NoLayout => 4,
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
    /// How far the search came.
    pub progress: (u32, u32, u32),
}

/// The furthest failures so far.
#[derive(Debug, Default)]
pub struct Notes {
    /// The operand that is being read.
    pub operand: Option<(TextId, Site)>,
    table: Option<TableId>,
    /// The furthest name that would do if it were a label.
    label: Option<Origin>,
    /// Choices on the agenda, then the statement and the byte.
    progress: (u32, u32, u32),
    origin: Origin,
    causes: Vec<Cause>,
    rivals: Vec<Origin>,
    tables: Vec<TableId>,
    /// The name of each operand that failed there, and what it takes.
    operands: Vec<(String, Option<String>)>,
}

impl Search<'_, '_> {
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
        let is_settling = !self.solver.done.is_empty();
        let is_within = |rival: Origin| {
            rival.statement == origin.statement && origin.start <= rival.start && rival.end <= origin.end
        };
        let is_news = match cause {
            // Any word could be a label, so that is said only when nothing else can be.
            Cause::Label => {
                notes.label = notes.label.max(Some(origin));
                false
            }
            // An operand at odds with itself was only read the wrong way.
            Cause::Conflict(term, bits) => {
                is_settling || !self.solver.facts.behind(term, bits).all(|fact| is_within(fact.origin))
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
            notes = Notes {
                operand: notes.operand,
                table: notes.table,
                label: notes.label,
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
                if cause == Cause::Misfit {
                    notes
                        .operands
                        .push((name, self.what_fits(inner, site).or_else(|| bounds(&self.solver.terms, inner))));
                }
            }
            if notes.causes.first().is_none_or(|first| cause.weight() > first.weight()) {
                (notes.origin, _) = (origin, notes.causes.insert(0, cause));
            } else if !notes.causes.contains(&cause) {
                notes.causes.push(cause);
            }
        }
        self.notes = Some(notes);
    }

    /// `text` with all its calls put in.
    fn terms_in(&mut self, text: TextId, site: Site, found: &mut Vec<TermId>) {
        match &self.solver.terms[text] {
            _ if found.len() > 256 => {}
            Text::Call(..) => {
                let body = self.solver.expand(text, site);
                self.terms_in(body, site, found);
            }
            Text::Default(..) | Text::Warn(..) => {}
            other => {
                let (terms, texts) = other.parts();
                found.extend(terms);
                texts.into_iter().for_each(|part| self.terms_in(part, site, found));
            }
        }
    }

    /// What the operand `text` can be, found by printing it with each value of its bits.
    fn what_fits(&mut self, text: TextId, site: Site) -> Option<String> {
        // Its bits are to be seen as they were before it claimed any.
        let facts = self.solver.facts.all().iter().position(|fact| fact.origin >= self.origin);
        let mut earlier = self.solver.facts.up_to(facts.unwrap_or(self.solver.facts.len()));
        std::mem::swap(&mut self.solver.facts, &mut earlier);
        let (mut terms, mut free, blame) = (Vec::new(), Vec::new(), self.blame);
        self.terms_in(text, site, &mut terms);
        terms.iter().for_each(|&term| self.free_bits(term, u128::MAX, &mut free, &mut 256));
        let mut cells = vec![0; self.solver.terms.cell_count()];
        let cell_of = |terms: &crate::term::Terms, term| match terms[term] {
            Term::Entry(store, index) => Some(terms[store].first_cell + terms.as_const(index)? as usize),
            _ => None,
        };
        for fact in self.solver.facts.all() {
            cell_of(&self.solver.terms, fact.term)
                .inspect(|&cell| cells[cell] = fact.wanted.map_or(0, |cube| cube.value));
        }
        (self.solver.facts, self.blame) = (earlier, blame);
        let lens: Vec<u32> = (0..self.model.stores.len() as u32).map(|store| self.room(StoreId(store))).collect();
        let (terms, width) = (&self.solver.terms, free.iter().map(|(_, mask)| mask.count_ones()).sum::<u32>());
        let (here, end) = (self.job.here, self.job.here.wrapping_add(self.size as u64));
        let with = |mut case: u128, read: &mut dyn FnMut(&Scene)| {
            let mut cells = cells.clone();
            for &(cell, mask) in &free {
                cell_of(terms, cell).inspect(|&cell| cells[cell] |= Bits::from_mask(mask).scatter(case));
                case = case.unbounded_shr(mask.count_ones());
            }
            read(&Scene { here, end, index: site.index, cells: &cells, lens: &lens, ..Scene::EMPTY });
        };
        if let (Text::Number(term, style @ Style::Integer { .. }) | Text::Label { address: term, style, .. }, 1..=127) =
            (&terms[text], width)
        {
            let unit = if let Text::Label { unit, .. } = terms[text] { i128::from(unit) } else { 1 };
            let mut values = Vec::new();
            for case in [0].into_iter().chain((0..width).map(|bit| 1 << bit)) {
                with(case, &mut |scene| values.push(terms.eval(*term, &[], scene)));
            }
            let steps: Vec<i128> =
                values[1..].iter().map(|&value| value?.checked_sub(values[0]?)).collect::<Option<_>>()?;
            let bound = |sign: i128| {
                steps
                    .iter()
                    .filter(|step| step.signum() == sign)
                    .try_fold(values[0]?, |sum, &step| sum.checked_add(step))
            };
            let show = |value: i128| {
                let mut printer = Printer::default();
                printer.number(value / unit, false, *style);
                printer.line
            };
            let step = steps.iter().map(|step| step.saturating_abs()).filter(|&step| step > unit - 1).min()?;
            let stride = if step > unit { format!(", in steps of {}", show(step)) } else { String::new() };
            return Some(format!("{} to {}{stride}", show(bound(-1)?), show(bound(1)?)));
        }
        let mut spellings: Vec<String> = Vec::new();
        for case in (0..=ones(width)).take_while(|_| (1..=LISTED_BITS).contains(&width)) {
            with(case, &mut |scene| {
                let mut printer = Printer::default();
                let spelling = printer.text(terms, text, &[], scene).map(|()| printer.finish().to_owned());
                spellings.extend(spelling.filter(|each| !each.starts_with('?') && !spellings.contains(each)));
            });
        }
        (!spellings.is_empty()).then(|| either(runs(&spellings)))
    }
}

/// What the number `text` can be at most, whatever else is claimed.
fn bounds(terms: &crate::term::Terms, text: TextId) -> Option<String> {
    let Text::Number(term, style) = terms[text] else { return None };
    let (low, high) = match style {
        Style::Integer { .. } => (terms.facts(term).range.low, terms.facts(term).range.high),
        Style::Float { exponent, fraction } => {
            let largest = ((ones(exponent) << fraction) - 1) as i128;
            (largest | 1 << (exponent + fraction), largest)
        }
    };
    let mut printer = Printer::default();
    printer.number(low, false, style);
    printer.push(" to ");
    printer.number(high, false, style);
    Some(printer.line)
}

/// `spellings`, with each run such as `r0`, `r1`, `r2` as one item.
fn runs(spellings: &[String]) -> Vec<String> {
    let split = |text: &str| {
        let start = text.find(|each: char| each.is_ascii_digit())?;
        let end = text[start..].find(|each: char| !each.is_ascii_digit()).map_or(text.len(), |length| start + length);
        Some((text[..start].to_owned(), text[start..end].parse::<u64>().ok()?, text[end..].to_owned()))
    };
    let follows = |a: &String, b: &String| split(a).zip(split(b)).is_some_and(|(a, b)| (a.0, a.1 + 1, a.2) == b);
    let item = |run: &[String]| match run {
        [only] if only.is_empty() => "nothing".to_owned(),
        [first, .., last] => format!("`{first}` to `{last}`"),
        _ => format!("`{}`", run[0]),
    };
    spellings.chunk_by(follows).map(item).collect()
}

fn either(mut items: Vec<String>) -> String {
    if items.len() > LISTED_ITEMS {
        let more = items.len() - LISTED_ITEMS;
        items.truncate(LISTED_ITEMS);
        items.push(format!("one of {more} more"));
    }
    match items.split_last() {
        Some((last, [])) => last.clone(),
        Some((last, some)) => format!("{} or {last}", some.join(", ")),
        None => String::new(),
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
        let subject = quoted(self.origin).unwrap_or_else(|| "this".to_owned());
        let failure = |code, message: String| Failure {
            code,
            message,
            labels: vec![(self.origin, String::new())],
            help: Vec::new(),
            is_pool_full: false,
            progress: self.progress,
        };
        let name = &model[model[job.unit].format].about.name;
        let mut failure = match self.causes.first() {
            Some(Cause::Syntax(_)) => return self.syntax(solver, job, text_of(self.origin)),
            Some(Cause::Label) => failure(Code::Label, format!("there is no label {subject}")),
            Some(Cause::GaveUp) => failure(Code::Limit, "the search for an encoding of this was given up".to_owned()),
            None | Some(Cause::NoLayout) => {
                failure(Code::Conflict, format!("no layout of `{name}` carries all of this"))
            }
            Some(&Cause::PoolFull(pool, room)) => {
                let message = format!(
                    "this needs one more entry in `{}`, and the {room} that it can reach are taken",
                    model[pool].about.name
                );
                Failure { is_pool_full: model.terms[pool].global, ..failure(Code::Operand, message) }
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
            Some(Cause::Conflict(..)) => {
                self.rivals.sort_unstable();
                self.rivals.dedup();
                let rivals: Vec<Origin> =
                    self.rivals.iter().copied().filter(|rival| *rival != self.origin && rival.end > 0).collect();
                let named: Vec<String> = rivals.iter().filter_map(|&rival| quoted(rival)).collect();
                let others =
                    if named.is_empty() { "the rest".to_owned() } else { either(named).replace(" or ", " and ") };
                let mut failure =
                    failure(Code::Conflict, format!("{subject} cannot be encoded together with {others}"));
                failure.labels[0].1 = "this needs bits that are taken".to_owned();
                failure.labels.extend(rivals.into_iter().map(|rival| (rival, "by this".to_owned())));
                failure
            }
            Some(Cause::Misfit) => match self.operands.first() {
                Some((operand, _)) => failure(Code::Operand, format!("{subject} does not fit `{operand}`")),
                None => failure(Code::Operand, format!("{subject} cannot be encoded here")),
            },
        };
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
        let mut expected: Vec<String> = Vec::new();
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
                Expected::Label => Some("a label or an address".to_owned()),
                Expected::End => Some("the end of the line".to_owned()),
                Expected::Mnemonic => None,
            };
            expected.extend(word.filter(|word| !expected.contains(word)));
        }
        let message = if is_mnemonic {
            (start, end) = (0, first_word.len());
            let rows = solver.model.formats.iter().flat_map(|format| &format.variants).map(|each| &*each.mnemonic);
            let bare = first_word.trim_start_matches(|each: char| !each.is_alphanumeric());
            let guesses = [bare, bare.split_once('.').map_or(bare, |(_, rest)| rest)];
            let near = guesses.into_iter().find_map(|guess| nearest(guess, rows.clone()));
            let lines = &solver.model[job.unit].lines;
            let is_known =
                rows.clone().any(|row| bare.split('.').next().is_some_and(|stem| stem.eq_ignore_ascii_case(row)));
            let units: Vec<String> = lines
                .iter()
                .filter(|line| !line.before.is_empty())
                .map(|line| format!("`{}`", line.before.trim()))
                .collect();
            if is_known
                && !units.is_empty()
                && !lines.iter().any(|each| !each.before.is_empty() && tokens::literal(bytes, 0, &each.before).is_ok())
            {
                help.push(format!("say which slot it is for, with {}", either(units)));
            } else if !is_known {
                help.extend(near.map(|near| format!("did you mean `{near}`?")));
            }
            format!("there is no instruction `{first_word}`")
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
        Failure {
            code: Code::Instruction,
            message,
            labels: vec![(origin, label)],
            help,
            is_pool_full: false,
            progress: self.progress,
        }
    }
}
