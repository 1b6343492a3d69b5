//! Encodes the items of a whole program, in passes until none sees anything change. The passes are those of `isa asm`,
//! so that sizes and pool entries come out the same.

use super::items::{Full, Item, Items, Sight};
use super::solve::{Outcome, Purpose};
use crate::__private::encoder::program::Word;
use crate::AssembleError;
use crate::builder::Fault;

/// An item that has shrunk so often would go on growing and shrinking, so it keeps its size from then on.
pub const SHRINKS: u32 = 2;
/// Passes in a row that may change bytes and no size, and how often an item may shrink that cannot keep its size.
pub const PASSES: u32 = 64;

impl Items<&mut [Word]> {
    /// Encodes every item for good. `count` is how many there are.
    pub(super) fn finish(&mut self, count: u32) -> Result<(), AssembleError> {
        let settled = self.settle_all().map_err(|Full| AssembleError::new(count, Fault::BufferFull))?;
        if let Some(at) = self.find(|_, item| item.has_failed != 0) {
            return Err(self.explain(at, Purpose::Solve));
        }
        if let Some(at) = self.find(|at, _| !settled && !self.is_current(at)) {
            return Err(AssembleError::new(self.item(at).index, Fault::Unsettled));
        }
        // A line may take an entry to be missing, which a later line has filled.
        let is_wrong = |at, _| self.has_entries() && self.solve(at, Purpose::Solve, 0, None).size.is_none();
        self.find(is_wrong).map_or(Ok(()), |at| Err(self.explain(at, Purpose::Solve)))
    }

    fn find(&self, is_wanted: impl Fn(u32, Item) -> bool) -> Option<u32> {
        let mut items = core::iter::successors(self.item_from(0), |&at| self.item_from(at + self.item(at).len));
        items.find(|&at| is_wanted(at, self.item(at)))
    }

    fn for_each(&mut self, mut visit: impl FnMut(&mut Self, u32, Item) -> Result<(), Full>) -> Result<(), Full> {
        let mut next = self.item_from(0);
        while let Some(at) = next {
            visit(self, at, self.item(at))?;
            next = self.item_from(at + self.item(at).len);
        }
        Ok(())
    }

    fn settle_all(&mut self) -> Result<bool, Full> {
        self.lay_out()?;
        // Words that read one another may agree in several ways, so they start from what their own lines say.
        if self.catalog.root.is_cyclic != 0 {
            self.for_each(|this, at, item| {
                let outcome = this.solve(at, Purpose::Draft, 0, None);
                outcome
                    .size
                    .filter(|&size| size == item.size as usize)
                    .inspect(|&size| this.set_bytes(at, &outcome.bytes[..size]));
                Ok(())
            })?;
        }
        let settled = self.settle(false)?;
        let lacks_room =
            |at, item: Item| item.has_failed != 0 && self.explain(at, Purpose::Solve).fault == Fault::PoolFull;
        if !self.has_entries() || self.find(lacks_room).is_none() {
            return Ok(settled);
        }
        // A pool may still do if it is made anew, with the first entries for those that can reach no others.
        self.clear_pools();
        self.for_each(|this, at, item| {
            this.set(at, &Item { sights: Item::PENDING, ..item }.words());
            Ok(())
        })?;
        self.settle(true)
    }

    fn settle(&mut self, is_by_reach: bool) -> Result<bool, Full> {
        let mut calm_passes = 0;
        while self.find(|at, _| !self.is_current(at)).is_some() {
            if calm_passes == PASSES || self.find(|_, item| item.shrinks > PASSES).is_some() {
                return Ok(false);
            }
            let mut reach = Some(0);
            while let Some(least) = reach.take() {
                self.for_each(|this, at, item| {
                    if is_by_reach && item.reach > least {
                        reach = Some(reach.unwrap_or(u32::MAX).min(item.reach));
                    } else if (!is_by_reach || item.reach == least) && !this.is_current(at) {
                        this.encode(at, item)?;
                    }
                    Ok(())
                })?;
            }
            calm_passes += 1;
            if self.find(|_, item| item.size != item.laid_out).is_some() {
                self.lay_out()?;
                calm_passes = 0;
            }
        }
        Ok(true)
    }

    /// Whether the item at `at` would come out as it did.
    fn is_current(&self, at: u32) -> bool {
        let Item { sights, offset, .. } = self.item(at);
        let still_holds = |seen: Sight| self.look(seen.kind, seen.key, offset).words() == seen.words();
        sights != Item::PENDING && (0..sights).all(|number| still_holds(self.sight(at, number)))
    }

    fn encode(&mut self, at: u32, item: Item) -> Result<(), Full> {
        let mut outcome = self.solve(at, Purpose::Solve, 0, None);
        let is_smaller = |outcome: &Outcome| outcome.size.is_some_and(|size| size < item.size as usize);
        if is_smaller(&outcome) && item.shrinks >= SHRINKS {
            let larger = self.solve(at, Purpose::Solve, item.size, None);
            outcome = if larger.size.is_some() { larger } else { outcome };
        }
        let (shrinks, has_failed) = (item.shrinks + u32::from(is_smaller(&outcome)), outcome.size.is_none().into());
        self.set(
            at,
            &Item { shrinks, has_failed, reach: outcome.reach, sights: outcome.sight_count as u32, ..item }.words(),
        );
        self.set(at + Item::WORDS, outcome.sights.map(Sight::words).as_flattened());
        outcome.size.inspect(|&size| self.set_bytes(at, &outcome.bytes[..size]));
        outcome
            .entries()
            .iter()
            .try_for_each(|&(cell, bits)| self.settle_entry(self.catalog.pool_of(cell.store()), cell.index(), bits))
    }
}
