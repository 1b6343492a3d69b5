//! Constraints: runs a term backwards, as far as that takes no choice. Each operation has its one rule here.

use super::agenda::Work;
use super::evaluate::{Known, scatter_bits};
use super::facts::{KnownBits, Wanted, ones};
use super::program::{Binary, Cell, Node, Operation, Pattern, Run, Table};
use super::{Cause, Failed, Operator, Outcome, Search, Sight, Value};

#[inline(always)]
fn truth<V: Value>(holds: bool) -> Wanted<V> {
    Some(KnownBits::exactly(holds.into()))
}

/// What is left to do after one step backwards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Progress {
    Done,
    /// It takes a choice, or bits that are not settled.
    Stuck,
}

#[inline(always)]
fn done(outcome: Outcome) -> Outcome<Progress> {
    outcome.map(|()| Progress::Done)
}

impl<V: Value> Search<'_, V> {
    /// Whether a constraint on `node` is passed over: only the spelling matters, or it reads code in a draft.
    #[inline(always)]
    fn passes_over(&mut self, node: Node) -> bool {
        if node.head & self.ignored == 0 {
            return self.job.is_dry;
        }
        self.seen.surroundings |= !self.job.is_dry;
        true
    }

    /// Asks `wanted` of `term`.
    pub(super) fn constrain(&mut self, term: u32, wanted: Wanted<V>) -> Outcome {
        let node = self.node(term);
        if self.passes_over(node) {
            return Ok(());
        }
        match (node.operation(), wanted) {
            (Operation::Field, Some(bits)) => {
                let range = self.program.number(node.range);
                if bits.value.has_any(!range) {
                    return self.refuse(Cause::Misfit);
                }
                self.constrain_cell(Cell(node.a), bits.within(range).shifted_left(Run(node.b).low()))
            }
            (Operation::Const, Some(bits)) if bits.matches(self.program.number(node.a).into()) => Ok(()),
            _ => self.constrain_operation(term, node, wanted),
        }
    }

    #[inline(never)]
    fn constrain_operation(&mut self, term: u32, node: Node, wanted: Wanted<V>) -> Outcome {
        let wanted = match wanted {
            None if !node.is(Node::FALLIBLE) => return self.refuse(Cause::Misfit),
            None => None,
            Some(KnownBits { mask: 0, .. }) if !node.is(Node::FALLIBLE) => return Ok(()),
            Some(bits) => match self.fitted(node, bits) {
                None => return self.refuse(Cause::Misfit),
                fitted => fitted,
            },
        };
        self.show_row(term);
        if self.step(term, wanted)? == Progress::Stuck {
            // The agenda will make it true.
            let latest = self.latest(term);
            self.merge(term, latest, wanted, None)?;
            if latest == 0 {
                self.add_task(Work::Realise(term));
            }
        }
        Ok(())
    }

    /// `bits` as a whole value, if they are all that `node` has; nothing if none of its values has them.
    #[inline(always)]
    fn fitted(&self, node: Node, bits: KnownBits<V>) -> Option<KnownBits<V>> {
        let range = self.program.number(node.range);
        let has_all = bits.mask & range == range;
        if node.is(Node::UNSIGNED) {
            return (!bits.value.has_any(!range)).then_some(if has_all { KnownBits::whole(bits.value) } else { bits });
        }
        let (low, high) = self.bounds(node);
        if !has_all {
            return (low < 0 || !bits.value.has_any(!range)).then_some(bits);
        }
        let value = if low < 0 { bits.value.sign_extended(range.count_ones()) } else { bits.value & range };
        (bits.matches(value) && value.lies_in(low, high)).then_some(KnownBits::whole(value))
    }

    /// Asks `bits`, which lie within its width, of an entry.
    #[inline(always)]
    pub(super) fn constrain_cell(&mut self, cell: Cell, bits: KnownBits<V>) -> Outcome {
        self.show(Sight::Bits(cell, bits.mask));
        let latest = self.latest(cell.0);
        if self.is_carried(cell) {
            let old = self.facts.numbered(latest).map(|fact| fact.bits);
            if let Some(both) = old.unwrap_or_default().meet(bits) {
                if old.is_none_or(|old| old.mask != both.mask) {
                    self.record(cell.0, latest, Some(both));
                }
                return Ok(());
            }
        }
        self.constrain_optional_cell(cell, latest, bits)
    }

    #[inline(never)]
    fn constrain_optional_cell(&mut self, cell: Cell, latest: u32, bits: KnownBits<V>) -> Outcome {
        if cell.index() >= self.room(cell.store()) {
            return self.refuse(Cause::Misfit);
        }
        self.merge(cell.0, latest, Some(bits), self.settled(cell))
    }

    /// Asks `wanted` of the entry of `store` at `index`.
    pub(super) fn constrain_entry(&mut self, store: u32, index: Option<i128>, wanted: Wanted<V>) -> Outcome {
        let index = index.and_then(|index| u32::try_from(index).ok()).filter(|&index| index < self.room(store));
        match (index.map(|index| Cell::new(store, index)), wanted) {
            (None, None) => Ok(()),
            (Some(cell), Some(bits)) => self.constrain_cell(cell, bits.within(ones(self.program.store(store).width))),
            (Some(cell), None) if self.settled(cell).is_none() || self.is_optional(cell) => Ok(()),
            _ => self.refuse(Cause::Misfit),
        }
    }

    /// Adds `wanted` to what the `latest` fact asks of `subject`, or else to `base`.
    #[inline]
    fn merge(&mut self, subject: u32, latest: u32, wanted: Wanted<V>, base: Option<KnownBits<V>>) -> Outcome {
        let fact = self.facts.numbered(latest).map(|fact| fact.wanted());
        let merged = match (fact.or(base.map(Some)), wanted) {
            (None, _) | (Some(None), None) => wanted,
            (Some(Some(old)), Some(new)) if let both @ Some(_) = old.meet(new) => both,
            (Some(old), _) => {
                let differing = old.zip(wanted).map_or(0, |(old, new)| old.differences(new));
                self.rest_on(latest, differing);
                return self.refuse(Cause::Conflict(subject, differing));
            }
        };
        let mask = |wanted: Wanted<V>| wanted.map(|bits| bits.mask);
        if fact.map(mask) != Some(mask(merged)) {
            self.record(subject, latest, merged);
        }
        Ok(())
    }

    /// Passes a constraint on to the operands of `term`.
    pub(super) fn step(&mut self, term: u32, wanted: Wanted<V>) -> Outcome<Progress> {
        let (program, node) = (self.program, self.node(term));
        let Node { a, b, .. } = node;
        match (node.operation(), wanted) {
            (Operation::Field, None) => {
                return done(self.constrain_entry(Cell(a).store(), Some(Cell(a).index().into()), None));
            }
            (Operation::Gather, _) => {
                return done(self.constrain(a, wanted.map(|bits| scatter_bits(program, b, bits))));
            }
            (Operation::Signed, _) => return done(self.constrain(a, wanted.map(|bits| bits.within(ones(b))))),
            (Operation::Fit, Some(bits)) if bits.is_whole() => return done(self.constrain(a, wanted)),
            (Operation::Join, Some(mut rest)) => {
                for [part, width] in program.items(b) {
                    self.constrain(part, Some(rest.within(ones(width))))?;
                    rest = rest.shifted_right(width);
                }
                return Ok(Progress::Done);
            }
            (Operation::Maybe, Some(bits)) if !bits.value.is(0) || bits.mask >> b & 1 == 1 => {
                return done(self.constrain(a, (!bits.value.is(0)).then_some(bits.within(ones(b)))));
            }
            (Operation::Entry, _) => {
                let index = self.settled_value(b).map(|index| index.map(V::number));
                return index.map_or(Ok(Progress::Stuck), |index| done(self.constrain_entry(a, index, wanted)));
            }
            (Operation::Pick, _) => match self.settled_value(a) {
                Some(Some(row)) if self.traced_cell(term, row).is_some() => {}
                Some(Some(row)) => return done(self.constrain(program.item(b, row.number() as u32), wanted)),
                None => return Ok(Progress::Stuck),
                Some(None) => {}
            },
            (Operation::Or, Some(bits)) => {
                if matches!(self.settled_value(b), Some(Some(other)) if !bits.matches(other)) {
                    return done(self.constrain(a, wanted));
                }
            }
            _ => {}
        }
        match (self.compute::<false>(term, wanted.map_or(0, |bits| bits.mask)), wanted) {
            (Known::None, None) => Ok(Progress::Done),
            (Known::Bits(known), Some(bits)) if known.differences(bits) == 0 => match bits.mask & !known.mask {
                0 => Ok(Progress::Done),
                _ => self.solve_binary(term, bits),
            },
            (Known::Unsure, Some(bits)) => self.solve_binary(term, bits),
            (Known::Unsure, None) => Ok(Progress::Stuck),
            _ => done(self.refuse_value(term)),
        }
    }

    /// Solves arithmetic for one side, if the other is settled.
    fn solve_binary(&mut self, term: u32, bits: KnownBits<V>) -> Outcome<Progress> {
        let node = self.node(term);
        if node.operation() != Operation::Binary {
            return Ok(Progress::Stuck);
        }
        let (operator, truths, is_whole) =
            (self.operator(term), Binary::read(self.program, term + Node::WORDS), bits.is_whole());
        match operator {
            Operator::And if is_whole && bits.value.is(1) => {
                self.constrain(truths.left, truth(true))?;
                return done(self.constrain(truths.right, truth(true)));
            }
            Operator::Or if is_whole && bits.value.is(0) => {
                self.constrain(node.a, truth(false))?;
                return done(self.constrain(node.b, truth(false)));
            }
            _ => {}
        }
        let (unknown, known, is_left) = match (self.settled_value(node.a), self.settled_value(node.b)) {
            (None, Some(Some(known))) => (node.a, known, true),
            (Some(Some(known)), None) => (node.b, known, false),
            _ => return Ok(Progress::Stuck),
        };
        // Sums and products keep the low bits of their operands apart from the high ones.
        let (value, is_low) = (bits.value, bits.mask & bits.mask.wrapping_add(1) == 0);
        let low = |value: V| KnownBits::new(bits.mask, value);
        let of = |a: V, operator, b| low(a.apply(operator, b).unwrap_or_default());
        let (least, most) = self.bounds(self.node(unknown));
        let count = || is_left.then(|| u32::try_from(known.number()).ok().filter(|&count| count < 128)).flatten();
        let power = || Some(known.number()).filter(|known| *known > 0 && known.count_ones() == 1).map(i128::trailing_zeros);
        let solved = match operator {
            _ if bits.mask == 0 && V::of(least).apply(operator, known).is_some() => KnownBits::ANY,
            Operator::Add if is_low => of(value, Operator::Subtract, known),
            Operator::Subtract if is_low && is_left => of(value, Operator::Add, known),
            Operator::Subtract if is_low => of(known, Operator::Subtract, value),
            Operator::BitXor => of(value, Operator::BitXor, known),
            Operator::Multiply if is_whole && !known.is(0) => match value.apply(Operator::Remainder, known) {
                Some(rest) if rest.is(0) => of(value, Operator::Divide, known),
                _ => return done(self.refuse(Cause::Misfit)),
            },
            Operator::Multiply if let Some(count) = power() => return done(self.shifted(unknown, bits, count)),
            Operator::ShiftLeft if let Some(count) = count() => return done(self.shifted(unknown, bits, count)),
            Operator::ShiftRight if let Some(count) = count() => bits.shifted_left(count),
            Operator::Divide if is_left && let Some(count) = power() => bits.shifted_left(count),
            Operator::Remainder if is_left && let Some(count) = power() => bits.within(ones(count)),
            Operator::BitAnd if !value.has_any(!known.number() as u128) => bits.within(known.number() as u128),
            Operator::Equal | Operator::NotEqual if is_whole && value.is(1) == (operator == Operator::Equal) => {
                low(known)
            }
            // Of two values, not to be one is to be the other.
            Operator::Equal | Operator::NotEqual
                if is_whole && most.checked_sub(least) == Some(1) && known.lies_in(least, most) =>
            {
                low(V::of(if known.is(least) { most } else { least }))
            }
            Operator::And | Operator::Or if is_whole && !is_left && value.is(1) => {
                return done(self.constrain(truths.right, truth(true)));
            }
            Operator::And | Operator::Or if is_whole && !is_left => low(V::ZERO),
            _ => return Ok(Progress::Stuck),
        };
        done(self.constrain(unknown, Some(solved)))
    }

    /// Asks `bits` of `term << count`.
    fn shifted(&mut self, term: u32, bits: KnownBits<V>, count: u32) -> Outcome {
        if bits.value.has_any(ones(count)) {
            return self.refuse(Cause::Misfit);
        }
        let value = bits.value.apply(Operator::ShiftRight, V::of(count.into())).unwrap_or_default();
        self.constrain(term, Some(KnownBits::new((bits.mask as i128 >> count) as u128, value)))
    }

    /// Takes row `index` of `row`, and asks for its left side. `is_silent` says that its text was empty.
    pub(super) fn take_row(&mut self, row: u32, index: u32, is_silent: bool) -> Outcome {
        let (program, node, taken) = (self.program, self.node(row), Some(KnownBits::exactly(index.into())));
        if self.passes_over(node) {
            return Ok(());
        }
        if node.operation() != Operation::Row {
            return self.constrain(row, taken);
        }
        self.show_row(row);
        // A choice among texts tests nothing: it is one term wherever it stands, and each use chooses anew.
        if self.node(node.a).operation() != Operation::Const {
            match self.latest(row) {
                0 => self.record(row, 0, taken),
                latest => return self.merge(row, latest, taken, None),
            }
        }
        let pattern = program.pattern(node.b, index);
        let keys = program.word(pattern.keys);
        if keys == 0 {
            return self.refuse(Cause::Misfit);
        }
        self.constrain(node.a, Some(program.known_bits(pattern.common)))?;
        if keys > 1 {
            self.narrow(row, index)?;
        }
        if let Some(guard) = program.guard(row, index) {
            self.constrain(guard.truth, truth(true))?;
        }
        if pattern.mode == Pattern::ELSE {
            self.add_task(Work::Verify { row, index, is_silent });
        }
        Ok(())
    }

    /// What is settled of the bits that the table of the node `row` tests.
    #[inline]
    pub(super) fn known_key(&mut self, row: Node) -> Option<KnownBits<V>> {
        let tested = self.program.number(Table::read(self.program, row.b).tested);
        if let Known::Bits(known) = self.read::<false>(row.a, tested) { Some(known) } else { None }
    }

    /// Asks for the one set of keys of a row that is left, or leaves the choice for later.
    fn narrow(&mut self, row: u32, index: u32) -> Outcome {
        let (program, node) = (self.program, self.node(row));
        let known = self.known_key(node).unwrap_or_default();
        let mut keys = program.keys(program.pattern(node.b, index)).filter(|key| key.differences(known) == 0);
        match (keys.next(), keys.next()) {
            (None, _) => self.refuse(Cause::Misfit),
            (only, None) => self.constrain(node.a, only),
            _ => {
                self.add_task(Work::Pattern(row, index));
                Ok(())
            }
        }
    }

    /// Fails because `term` is not what is asked of it, with the reason if it is a `where` line.
    pub(super) fn refuse_value(&mut self, term: u32) -> Outcome {
        if !self.job.explains {
            return Err(Failed);
        }
        let cause = self.broken_rule(term).map_or(Cause::Misfit, Cause::Rule);
        self.refuse(cause)
    }

    /// A rule within `guard` that the constraints so far break.
    fn broken_rule(&mut self, guard: u32) -> Option<u32> {
        if self.host.is_rule(guard) {
            return matches!(self.compute::<false>(guard, u128::MAX).value(), Some(value) if value.is_none_or(|value| value.is(0))).then_some(guard);
        }
        let node = self.node(guard);
        (node.operation() == Operation::Binary && self.operator(guard) == Operator::And).then_some(())?;
        self.broken_rule(node.a).or_else(|| self.broken_rule(node.b))
    }
}
