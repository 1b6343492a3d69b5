//! Says what would fit an operand, for the message about one that does not.

use isa_runtime::__private::encoder::program::Cell;
use isa_runtime::__private::encoder::{self, Fact, FreeBits, Search};

use super::host::{Around, Purpose};
use super::{Job, Nowhere, Solver};
use crate::bits::{Bits, ones};
use crate::lower::program::LineId;
use crate::term::{Printer, Scene, StoreId, Style, TermId, Terms, Text, TextId};

/// An operand with no more bits than this has all its spellings listed.
const LISTED_BITS: u32 = 9;
/// A list in a message has no more items than this.
pub const LISTED_ITEMS: usize = 16;

/// An operand that does not fit, and the search as it was before that operand asked for anything.
#[derive(Debug)]
pub struct Misfit {
    pub statement: u32,
    pub text: TextId,
    pub facts: Vec<Fact>,
    pub size: u32,
}

impl Solver<'_> {
    /// The terms of `text`, with all its calls put in.
    fn terms_in(&mut self, line: LineId, text: TextId, found: &mut Vec<TermId>) {
        match &self.lowering.terms[text] {
            _ if found.len() > 256 => {}
            Text::Call(..) => {
                let body = self.lowering.expand(line, text);
                self.terms_in(line, body, found);
            }
            Text::Default(..) | Text::Warn(..) => {}
            other => {
                let (terms, texts) = other.parts();
                found.extend(terms);
                texts.into_iter().for_each(|part| self.terms_in(line, part, found));
            }
        }
    }

    /// Lets `look` read terms as a search for `job` would that had `facts` and assumed `size`.
    pub(super) fn inspect<T>(
        &mut self,
        job: &Job,
        facts: &[Fact],
        size: u32,
        look: impl FnOnce(&mut Search) -> T,
    ) -> T {
        let request = encoder::Job { shape: self.shape(job).record, here: job.here, ..encoder::Job::default() };
        let Self { model, ref lowering, ref pools, ref reasons, reading, .. } = *self;
        let (surroundings, purpose, read_symbols) = (&Nowhere, Purpose::Solve, false.into());
        let host = Around {
            model,
            lowering,
            pools,
            reasons,
            reading,
            job,
            surroundings,
            image_pins: &[],
            purpose,
            read_symbols,
        };
        let mut search = Search::new(lowering.program(), request, &host, self.memory.workspace());
        search.restore(facts, size);
        look(&mut search)
    }

    /// What an operand of `job` can be, found by printing it with each value of its bits.
    pub(super) fn what_fits(&mut self, job: &Job, misfit: &Misfit) -> Option<String> {
        let ((line, site), text, mut terms) =
            (job.line_of(misfit.statement, self.shape(job).lens), misfit.text, Vec::new());
        self.terms_in(line, text, &mut terms);
        let nodes: Vec<u32> = terms.into_iter().map(|term| self.lowering.node_at(term, site)).collect();
        let stores = 0..self.model.stores.len() as u32;
        let (free, lens) = self.inspect(job, &misfit.facts, misfit.size, |search| {
            let mut free = FreeBits::default();
            nodes.iter().for_each(|&node| search.add_all_free_bits(node, &mut free));
            (free, Vec::from_iter(stores.map(|store| search.room(store))))
        });
        let (terms, width) = (&self.lowering.terms, free.width());
        let (mut cells, place) =
            (vec![0; terms.cell_count()], |cell: Cell| terms[StoreId(cell.store())].first_cell + cell.index() as usize);
        for fact in &misfit.facts {
            Cell::of_subject(fact.subject)
                .inspect(|&cell| cells[place(cell)] = fact.wanted().map_or(0, |bits| bits.value));
        }
        let (here, end) = (job.here, job.here.wrapping_add(misfit.size.into()));
        let with = |mut case: u128, read: &mut dyn FnMut(&Scene)| {
            let mut cells = cells.clone();
            for &(cell, mask) in free.cells() {
                cells[place(cell)] |= Bits::from_mask(mask).scatter(case);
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
pub fn bounds(terms: &Terms, text: TextId) -> Option<String> {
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
    if matches!(style, Style::Float { .. }) {
        printer.push(", but no integer that it would round, and nothing that it would round to 0");
    }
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

pub fn either(mut items: Vec<String>) -> String {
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
