//! Says why an item has no encoding, by the point at which the search came furthest.

use core::cell::RefCell;
use core::fmt::Write;
use core::ops::Deref;

use super::items::Items;
use super::solve::Purpose;
use super::spelled::Spelled;
use crate::__private::encoder::program::Word;
use crate::__private::encoder::{Cause, Expected, Origin, Search};
use crate::AssembleError;
use crate::builder::{Fault, LABEL_PREFIX};

/// A conflict names no more of the other operands than this.
const RIVALS: usize = 4;

/// The furthest failure so far.
#[derive(Default)]
pub(super) struct Notes {
    /// How far it came, and how much it says.
    rank: Option<((u32, u32, u32), u8)>,
    fault: Option<Fault>,
    origin: Origin,
    /// The node of the `where` line, or the pool.
    detail: u32,
    rivals: [Option<Origin>; RIVALS],
    table: Option<u32>,
    /// The last time that a pool was found full.
    full_pool: Option<(Origin, u32)>,
}

impl Notes {
    pub fn add(&mut self, search: &Search, origin: Origin, cause: Cause, progress: (u32, u32, u32)) {
        let (fault, detail) = match cause {
            // Any word could be a label, but those of a builder have a prefix.
            Cause::Label if !search.line(origin.statement)[origin.range()].starts_with(LABEL_PREFIX) => return,
            Cause::Label => (Fault::Unbound, 0),
            Cause::Syntax(Expected::Mnemonic) => (Fault::Unknown, 0),
            Cause::Syntax(_) => (Fault::Unexpected, 0),
            Cause::Misfit | Cause::Arithmetic(_) => (Fault::Misfit, 0),
            Cause::Conflict(..) => (Fault::Conflict, 0),
            Cause::PoolFull(pool, _) => (Fault::PoolFull, pool),
            Cause::Shadowed(..) => (Fault::Shadowed, 0),
            Cause::Rule(node) => (Fault::Refused, node),
            Cause::NoLayout => (Fault::NoLayout, 0),
            Cause::GaveUp => (Fault::TooLarge, 0),
        };
        let (rank, full_pool) = (
            Some((progress, cause.weight())),
            (fault == Fault::PoolFull).then_some((origin, detail)).or(self.full_pool),
        );
        self.full_pool = full_pool;
        if rank > self.rank {
            let table = search.table.filter(|_| search.is_settling());
            *self = Self { rank, fault: Some(fault), origin, detail, rivals: [None; RIVALS], table, full_pool };
        }
        if let (Cause::Conflict(subject, bits), true) = (cause, rank == self.rank) {
            for rival in
                search.facts_behind(subject, bits).map(|fact| fact.origin).filter(|rival| *rival != self.origin)
            {
                let place = self.rivals.iter_mut().find(|place| place.is_none_or(|known| known == rival));
                place.into_iter().for_each(|place| *place = Some(rival));
            }
        }
    }
}

/// The word of `line` that `origin` lies in, from blank or comma to blank or comma; or all of it.
fn word_at(line: &str, origin: Origin) -> &str {
    let (start, end) = (line.floor_char_boundary(origin.start as usize), line.floor_char_boundary(origin.end as usize));
    if end == 0 {
        return line;
    }
    let start = line[..start].rfind([' ', ',']).map_or(0, |at| at + 1);
    line[start..line[end..].find([' ', ',']).map_or(line.len(), |at| end + at)].trim_matches([' ', ','])
}

impl<B: Deref<Target = [Word]>> Items<B> {
    /// Why the item at `at` cannot be encoded.
    pub(super) fn explain(&self, at: u32, purpose: Purpose) -> AssembleError {
        let (notes, item, catalog) = (RefCell::<Notes>::default(), self.item(at), &self.catalog);
        if self.solve(at, purpose, 0, Some(&notes)).is_too_large {
            return AssembleError::new(item.index, Fault::TooLarge);
        }
        let Notes { mut fault, mut origin, mut detail, mut rivals, table, full_pool, .. } = notes.into_inner();
        // Too many entries can be arranged in more ways than the search will try.
        if let (Some(Fault::TooLarge), Some(last)) = (fault, full_pool) {
            (fault, (origin, detail)) = (Some(Fault::PoolFull), last);
        }
        // The opening line is the first statement, and is stored last.
        let (count, first) = (self.lines(at).count(), usize::from(item.bundle != 0));
        let line = |origin: Origin| {
            self.lines(at).nth((origin.statement as usize + count - first) % count).map_or("", |line| line.text)
        };
        let (own, word) = (line(origin), word_at(line(origin), origin));
        let mut error = AssembleError::new(item.index, fault.unwrap_or(Fault::NoLayout));
        let shown = if word.is_empty() || error.fault == Fault::Unknown { own } else { word };
        (error.subject, error.others) = (Spelled::of(format_args!("`{shown}`")), Spelled::of(format_args!("`{own}`")));
        let advice = table.and_then(|table| catalog.find(catalog.root.advice, table)).unwrap_or_default();
        match error.fault {
            Fault::Unexpected if origin.start as usize >= own.len() => error.fault = Fault::Incomplete,
            Fault::Refused => error.reason = catalog.find(catalog.root.reasons, detail).unwrap_or_default(),
            Fault::PoolFull => error.reason = catalog.store_name(detail),
            Fault::Misfit => error.reason = advice,
            Fault::Conflict => {
                rivals.sort_unstable();
                let words = rivals
                    .into_iter()
                    .flatten()
                    .map(|rival| word_at(line(rival), rival))
                    .filter(|word| !word.is_empty());
                let (count, mut others) = (words.clone().count(), Spelled::EMPTY);
                for (at, word) in words.enumerate() {
                    let joint = if at == 0 {
                        ""
                    } else if at + 1 == count {
                        " and "
                    } else {
                        ", "
                    };
                    _ = write!(others, "{joint}`{word}`");
                }
                (error.others, error.reason) = (if count == 0 { Spelled::of("the rest") } else { others }, advice);
            }
            _ => {}
        }
        error
    }
}
