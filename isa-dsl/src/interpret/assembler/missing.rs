//! Finds the lines that take an entry of a program's pool to be missing, which a later line then fills.

use super::hints::Effort;
use super::lines::without_comments;
use super::passes::Passes;
use crate::diagnostic::{Code, Diagnostic};
use crate::interpret::Reader;
use crate::interpret::solver::Solver;
use crate::limits;
use crate::term::Printer;

/// The lengths of the program's pools as they were listed, and after each item that made one longer.
#[derive(Debug, Default)]
pub struct Growths(Vec<(usize, Vec<usize>)>);

fn lengths<'a>(solver: &'a Solver) -> impl Iterator<Item = usize> + 'a {
    solver.description.model().pools().map(|(pool, _)| solver.pools[pool.index()].len())
}

impl Growths {
    pub fn new(solver: &Solver) -> Self {
        Self(vec![(0, lengths(solver).collect())])
    }

    pub fn count(&self) -> usize {
        self.0.len().saturating_sub(1)
    }

    /// Notes what `item` has added.
    pub fn note(&mut self, solver: &Solver, item: usize) {
        if !lengths(solver).eq(self.0[self.count()].1.iter().copied()) {
            self.0.push((item, lengths(solver).collect()));
        }
    }
}

impl Passes<'_, '_, '_> {
    /// A mistake for each word or bundle whose lines no longer say what it does, now that the pools are whole.
    pub fn filled_entries(&mut self) -> Vec<Diagnostic> {
        let mut mistakes = Vec::new();
        for (item, filler) in self.reworded_items() {
            // A line that gives an index and no content holds whatever the entry is.
            let (offset, size) = (self.placed[item].offset, self.placed[item].size);
            let again = self.attempt(item, Effort::Solve).0.solution;
            if again.is_some_and(|solution| solution.bytes == self.code[offset..offset + size]) {
                continue;
            }
            let [line, filler] = [item, filler].map(|item| self.outline.lines_of(item)[0].span());
            let message =
                "this refers to a pool entry that the source does not give, and another line fills that entry";
            let mistake = Diagnostic::new(Code::Conflict, line, message).also(filler, "this takes the entry");
            mistakes.push(mistake.help("write the operands in full, or give the entry in a pool line"));
        }
        mistakes
    }

    /// The items that print otherwise than with the pools that they were assembled with, each with the item to blame.
    fn reworded_items(&self) -> Vec<(usize, usize)> {
        let (model, last) = (self.model, self.growths.count());
        if last == 0 {
            return Vec::new();
        }
        let mut reader = Reader::bare(self.solver.description, &self.code, self.outline.origin);
        for (pool, _) in model.pools() {
            reader.set_pool(pool, &Vec::from_iter(self.solver.pools[pool.index()].iter().map(|entry| entry.value)));
        }
        let mut printer = Printer::default();
        let mut text = |item: usize, lengths: &[usize]| {
            model.pools().zip(lengths).for_each(|((pool, _), &length)| reader.set_pool_length(pool, length));
            reader.read_at(self.placed[item].offset);
            let mut text = reader.print_opening(&mut printer).unwrap_or_default().to_owned();
            reader.ops().for_each(|op| text.extend(["\n", reader.print(&op, &mut printer).unwrap_or_default()]));
            without_comments(&text, &mut Vec::new()).replace(' ', "")
        };
        let earlier = self.placed.iter().enumerate().filter(|(_, placed)| placed.growths < last);
        let reworded =
            earlier.filter(|(item, _)| !self.outline.lines_of(*item).is_empty()).filter_map(|(item, placed)| {
                let growths = &self.growths.0[placed.growths..];
                let meant = text(item, &growths[0].1);
                (meant != text(item, &self.growths.0[last].1)).then_some(())?;
                Some((item, growths.get(growths.partition_point(|(_, lengths)| text(item, lengths) == meant))?.0))
            });
        reworded.take(limits::MESSAGES).collect()
    }
}
