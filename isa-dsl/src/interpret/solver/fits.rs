//! Says what would fit an operand, for the message about one that does not.

use super::Search;
use super::expand::Site;
use crate::bits::{Bits, ones};
use crate::term::{Printer, Scene, StoreId, Style, Term, TermId, Terms, Text, TextId};

/// An operand with no more bits than this has all its spellings listed.
const LISTED_BITS: u32 = 9;
/// A list in a message has no more items than this.
pub const LISTED_ITEMS: usize = 16;

impl Search<'_, '_> {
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
    pub(super) fn what_fits(&mut self, text: TextId, site: Site) -> Option<String> {
        // Its bits are to be seen as they were before it claimed any.
        let facts = self.solver.facts.all().iter().position(|fact| fact.origin >= self.origin);
        let mut earlier = self.solver.facts.up_to(facts.unwrap_or(self.solver.facts.len()));
        std::mem::swap(&mut self.solver.facts, &mut earlier);
        let (mut terms, mut free, blame) = (Vec::new(), Vec::new(), self.blame);
        self.terms_in(text, site, &mut terms);
        terms.iter().for_each(|&term| self.free_bits(term, u128::MAX, &mut free, &mut 256));
        let mut cells = vec![0; self.solver.terms.cell_count()];
        let cell_of = |terms: &Terms, term| match terms[term] {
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
