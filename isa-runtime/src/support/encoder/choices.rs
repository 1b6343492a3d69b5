//! The choice points: of a text, a table's row, a pool entry, a default, or bits that can only be tried.
//!
//! Each fact remembers the choices that led to it. A failure has the conflict set of those that it rests on, and the
//! search jumps back to the latest of them: a fourth register in one slot does not make it retry the slots before.

use super::agenda::Work;
use super::evaluate::{FreeBits, Known};
use super::facts::{ConflictSet, KnownBits, Wanted};
use super::invert::Progress;
use super::memory::{TASK_BUCKETS, bucket};
use super::parse::TextOptions;
use super::program::{Cell, Column, Node, Operation, Store, Table};
use super::{Cause, DEPTH, ENUMERATED_BITS, Failed, Mark, Next, Outcome, Search, Sight, Value};

/// A condition that cannot be solved is met by trial if it reads no more free bits than this.
pub const TRIAL_BITS: u32 = 8;
/// So many of the ways to give a value by enumeration are offered to the rest of the search.
pub const WAYS: u32 = 256;
/// No row has more sets of keys than fit in so many bits.
pub const KEY_BITS: u32 = 12;

/// What is chosen among. Each option has a number, and they are tried by rising number.
#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Options {
    #[default]
    Nothing,
    Text(TextOptions),
    /// The entries below `room` that agree with what is asked of the [`Operation::Entry`] `term`. `placements` is the
    /// count of the attempt when an empty one was last tried.
    Entry {
        term: u32,
        room: u32,
        placements: Option<u32>,
    },
    /// The rows whose cells can be all that is asked of the table's columns; and then none, if `may_miss`.
    Row {
        row: u32,
        excluded: u64,
        may_miss: bool,
    },
    /// Each set of keys of each row, for a table that is asked for a row and for no column.
    OwnRow(u32),
    /// For a row that is taken: the defaults, if they match; then each of its sets of keys.
    Keys(u32, u32),
    /// To give the target its default value, or not.
    Default(u32, u32),
    /// Each side of an operation in turn takes its defaults, and the other is solved; then comes a trial.
    Sides(u32),
    /// The defaults, and then each of so many values of the free bits of `term`, until it holds or is that `row`.
    Trial {
        term: u32,
        cases: u32,
        row: Option<u32>,
    },
    /// The values of the free bits of `term` that give what is asked of it.
    Enumeration {
        term: u32,
        ways: u32,
    },
}

/// A choice that has options left.
#[derive(Clone, Copy, Debug, Default)]
pub struct ChoicePoint {
    /// What the choice itself rests on, and what its options have failed for.
    before: ConflictSet,
    failures: ConflictSet,
    options: Options,
    mark: Mark,
    level: u32,
    /// The least option that has not been tried.
    next: u32,
}

impl<V: Value> Search<'_, V> {
    /// Begins the choice of that level, with the option `first`.
    #[inline]
    pub(super) fn choose(&mut self, level: u32, options: Options, first: u32) -> Outcome<Next> {
        let (before, mark) = (self.conflict, self.mark());
        self.is_full |= !self.choices.push(ChoicePoint { before, failures: before, options, mark, level, next: first });
        Ok(Next::Option)
    }

    /// Begins a choice of the agenda.
    #[inline]
    pub(super) fn decide(&mut self, options: Options) -> Outcome<Next> {
        self.decide_from(options, 0)
    }

    #[inline]
    fn decide_from(&mut self, options: Options, first: u32) -> Outcome<Next> {
        self.level += 1;
        self.choose(self.level - 1, options, first)
    }

    /// Goes back to the latest choice that the failure rests on, and says whether there is one.
    #[inline]
    pub(super) fn backjump(&mut self) -> bool {
        while let Some(point) = self.choices.last_mut() {
            if self.conflict.has(point.level) {
                point.failures.add(&self.conflict);
                let mark = point.mark;
                self.undo(mark);
                return true;
            }
            self.choices.len -= 1;
        }
        false
    }

    /// Takes the next option of the latest choice.
    pub(super) fn next_option(&mut self) -> Outcome<Next> {
        let top = self.choices.len - 1;
        let point = &self.choices[top];
        let (options, from) = (point.options, point.next);
        self.conflict = point.before.with(point.level);
        let Some(option) = self.option_from(options, from) else {
            self.conflict.add(&self.choices[top].failures);
            self.choices.len = top;
            return Err(Failed);
        };
        self.attempt.steps += 1;
        if self.attempt.steps > self.job.step_limit || top == DEPTH as usize {
            (self.seen.gave_up, self.conflict) = (true, ConflictSet::NONE);
            return self.refuse(Cause::GaveUp);
        }
        self.choices[top].next = option + 1;
        match options {
            Options::Nothing => return Err(Failed),
            Options::Text(options) => {
                self.show(Sight::Retry(self.choices[top].failures.first_levels()));
                return self.take_text(options, option);
            }
            Options::Entry { term, room, placements } => self.take_entry(term, room, placements, option)?,
            Options::Row { row, .. } => self.take_table_row(row, option)?,
            Options::OwnRow(row) => self.take_own_row(row, option >> KEY_BITS, option % (1 << KEY_BITS))?,
            Options::Keys(row, index) => self.take_keys(row, index, option)?,
            Options::Default(target, value) => {
                if let Some(value) = (option == 0).then(|| self.force(value)).flatten() {
                    self.constrain(target, Some(KnownBits::whole(value)))?;
                }
            }
            Options::Sides(term) if option == 2 => return self.by_trial(term, None),
            Options::Sides(term) => {
                self.take_side(term, if option == 0 { self.node(term).b } else { self.node(term).a })?
            }
            Options::Trial { term, row, .. } => self.take_trial(term, row, option.checked_sub(1))?,
            Options::Enumeration { term, ways } => {
                self.choices[top].options = Options::Enumeration { term, ways: ways + 1 };
                let free = self.free_bits_of_operands(term);
                self.assume(&free, option)?;
            }
        }
        Ok(Next::Agenda)
    }

    /// Says that the latest choice has no option after the one that is being taken.
    pub(super) fn close_choice(&mut self) {
        self.choices.last_mut().into_iter().for_each(|point| point.options = Options::Nothing);
    }

    /// The least option from `from` on.
    #[inline(always)]
    fn option_from(&mut self, options: Options, from: u32) -> Option<u32> {
        let program = self.program;
        let rows = |row: Node| Table::read(program, row.b).rows;
        match options {
            Options::Nothing => None,
            Options::Text(options) => self.text_from(options, from),
            Options::Entry { term, room, .. } => self.entry_from(term, from, room),
            Options::Row { row, excluded, may_miss } => {
                let count = rows(self.node(row));
                let found = from + excluded.unbounded_shr(from).trailing_ones();
                (found < count + u32::from(may_miss)).then_some(found)
            }
            Options::OwnRow(row) => {
                let (node, wanted) = (self.node(row), self.fact(row)?.bits);
                let firsts = (from >> KEY_BITS..rows(node)).map(|index| (index << KEY_BITS).max(from));
                firsts.filter(|option| wanted.matches(V::of((option >> KEY_BITS).into()))).find(|option| {
                    option % (1 << KEY_BITS) < program.word(program.pattern(node.b, option >> KEY_BITS).keys)
                })
            }
            Options::Keys(row, index) => {
                let mut open = self.open_keys(row, index).map(|(option, _)| option);
                if from == 0 && open.clone().nth(1).is_some() { Some(0) } else { open.find(|&option| option >= from) }
            }
            Options::Default(..) => (from < 2).then_some(from),
            Options::Sides(_) => (from < 3).then_some(from),
            Options::Trial { cases, .. } => (from <= cases).then_some(from),
            Options::Enumeration { term, ways } => (ways < WAYS).then(|| self.way_from(term, from))?,
        }
    }

    /// Chooses the first entry that agrees with the `bits` that are asked of `term`.
    pub(super) fn choose_entry(&mut self, term: u32, bits: KnownBits<V>) -> Outcome<Next> {
        let node = self.node(term);
        let (store, (low, high)) = (self.program.store(node.a), self.bounds(self.node(node.b)));
        let reach = high.saturating_add(1).clamp(0, store.count.into()) as u32;
        let mut room = self.room(node.a).min(reach);
        if store.kind == Store::GLOBAL {
            self.seen.reach = self.seen.reach.min(reach);
            room = room.min(self.filled(node.a).max(low.clamp(0, reach.into()) as u32) + 1);
        }
        let first = low.clamp(0, room.into()) as u32;
        if store.kind != Store::GLOBAL {
            (first..room).for_each(|entry| _ = self.agrees(Cell::new(node.a, entry), bits));
        }
        match self.entry_from(term, first, room) {
            Some(first) => self.decide_from(Options::Entry { term, room, placements: None }, first),
            None => self.refuse(Cause::PoolFull(node.a, room)),
        }
    }

    /// Whether an entry can have `bits`. If not, what follows rests on why.
    fn agrees(&mut self, cell: Cell, bits: KnownBits<V>) -> bool {
        let differing = self.settled(cell).map_or(0, |settled| settled.differences(bits));
        if differing != 0 {
            self.rest_on(self.latest(cell.0), differing);
        }
        differing == 0
    }

    fn entry_from(&mut self, term: u32, mut from: u32, room: u32) -> Option<u32> {
        let (store, bits) = (self.node(term).a, self.fact(term)?.bits);
        let is_global = self.program.store(store).kind == Store::GLOBAL;
        while from < room {
            from = if is_global { self.host.find_entry(store, bits, from) } else { from };
            if from < room && self.agrees(Cell::new(store, from), bits) {
                return Some(from);
            }
            from += 1;
        }
        None
    }

    fn take_entry(&mut self, term: u32, room: u32, placements: Option<u32>, entry: u32) -> Outcome {
        let (node, now) = (self.node(term), self.attempt.placements);
        let is_empty = self.settled(Cell::new(node.a, entry)).is_some_and(|settled| settled.mask == 0);
        // If one empty entry left no room for the rest, another is unlikely to, and there are factorially many orders.
        if is_empty && self.attempt.may_prune && placements == Some(now) {
            self.attempt.has_pruned = true;
            return Err(Failed);
        }
        self.constrain(node.b, Some(KnownBits::exactly(entry.into())))?;
        if let Some(point) = self.choices.last_mut().filter(|_| is_empty) {
            point.options = Options::Entry { term, room, placements: Some(now) };
        }
        let wanted = self.wanted(term);
        self.constrain_entry(node.a, Some(entry.into()), wanted)
    }

    /// Chooses the first row of `row` whose cells can be all that is asked of its columns.
    pub(super) fn choose_row(&mut self, row: u32, may_miss: bool) -> Outcome<Next> {
        if self.node(row).operation() != Operation::Row {
            return self.refuse(Cause::Misfit);
        }
        self.show_row(row);
        let mut excluded = 0;
        // An explanation hears of every row.
        if !self.job.explains && Table::read(self.program, self.node(row).b).rows <= 64 {
            self.each_column(row, &mut |this, column| {
                let certain = this.program.number(Column::read(this.program, column + Node::WORDS).certain);
                excluded |= if this.wanted(column).is_some() { certain } else { certain >> 64 } as u64;
                Ok(())
            })?;
        }
        self.decide(Options::Row { row, excluded, may_miss })
    }

    /// Calls `visit` for each column of `row` that has a task, the oldest first, with the origin of that task.
    #[inline]
    fn each_column(&mut self, row: u32, visit: &mut impl FnMut(&mut Self, u32) -> Outcome) -> Outcome {
        let origin = self.origin;
        self.columns_up_to(row, self.fixed.columns[bucket::<TASK_BUCKETS>(row)], visit)?;
        self.origin = origin;
        Ok(())
    }

    fn columns_up_to(
        &mut self,
        row: u32,
        mut number: u32,
        visit: &mut impl FnMut(&mut Self, u32) -> Outcome,
    ) -> Outcome {
        while let Some(task) = self.tasks.numbered(number) {
            number = task.in_bucket;
            if let (true, Work::Realise(column), origin) = (task.row == row, task.work, task.origin) {
                self.columns_up_to(row, number, visit)?;
                self.origin = origin;
                return visit(self, column);
            }
        }
        Ok(())
    }

    fn take_table_row(&mut self, row: u32, index: u32) -> Outcome {
        let table = Table::read(self.program, self.node(row).b);
        self.table = Some(table.number);
        if index == table.rows {
            return self.miss(row);
        }
        // Cells go first, so that the guard finds its operands settled.
        self.each_column(row, &mut |this, column| {
            let wanted = this.wanted(column);
            this.constrain(this.program.item(this.node(column).b, index), wanted)
        })?;
        self.take_row(row, index, false)?;
        if self.latest(row) == 0 {
            self.record(row, 0, Some(KnownBits::exactly(index.into())));
        }
        Ok(())
    }

    /// Lets no row match, which makes every column `none`.
    fn miss(&mut self, row: u32) -> Outcome {
        let mut is_wanted = false;
        self.each_column(row, &mut |this, column| {
            is_wanted = is_wanted || this.wanted(column).is_some();
            Ok(())
        })?;
        if is_wanted || self.latest(row) != 0 {
            return self.refuse(Cause::Misfit);
        }
        self.record(row, 0, None);
        self.add_task(Work::Force(row));
        Ok(())
    }

    fn take_own_row(&mut self, row: u32, index: u32, key: u32) -> Outcome {
        let (program, node) = (self.program, self.node(row));
        self.push_fact(row, Some(KnownBits::exactly(index.into())));
        self.constrain(node.a, Some(program.known_bits(program.item(program.pattern(node.b, index).keys, key))))?;
        program.guard(row, index).map_or(Ok(()), |guard| self.constrain(guard.truth, Some(KnownBits::exactly(1))))
    }

    fn take_keys(&mut self, row: u32, index: u32, option: u32) -> Outcome {
        let (program, node) = (self.program, self.node(row));
        if let Some(key) = option.checked_sub(1) {
            let key = program.item(program.pattern(node.b, index).keys, key);
            return self.constrain(node.a, Some(program.known_bits(key)));
        }
        let mut open = self.open_keys(row, index).map(|(_, key)| key);
        match self.read::<true>(node.a, open.clone().fold(0, |mask, key| mask | key.mask)) {
            Known::Bits(found) if open.any(|key| key.matches(found.value)) => Ok(()),
            _ => self.refuse(Cause::Misfit),
        }
    }

    /// For a term that no rule runs backwards as things stand.
    pub(super) fn solve_by_force(&mut self, term: u32, wanted: Wanted<V>) -> Outcome<Next> {
        // Only descriptions that need enumeration get it, since for the others it would change the order of choices.
        if wanted.is_some() && self.host.enumerates(false) {
            let width = self.free_bits_of_operands(term).width();
            if (TRIAL_BITS + 1..=ENUMERATED_BITS).contains(&width) && self.host.enumerates(true) {
                return match self.way_from(term, 0) {
                    Some(first) => self.decide_from(Options::Enumeration { term, ways: 0 }, first),
                    None => self.refuse(Cause::Misfit),
                };
            }
        }
        let node = self.node(term);
        let is_binary = node.operation() == Operation::Binary && wanted.is_some();
        let has_two = is_binary && self.settled_value(node.b).is_none() & self.settled_value(node.a).is_none();
        self.decide_from(Options::Sides(term), if has_two { 0 } else { 2 })
    }

    fn take_side(&mut self, term: u32, side: u32) -> Outcome {
        let wanted = self.fact(term).and_then(|fact| fact.wanted());
        // A default may read the other side, which must stay free.
        let (mark, value) = (self.mark(), self.force(side));
        self.undo(mark);
        self.constrain(side, value.map(KnownBits::whole))?;
        if self.step(term, wanted)? == Progress::Done { Ok(()) } else { Err(Failed) }
    }

    /// Makes `term` what is asked of it, or the `row` that is given, with the defaults or with other values of the few
    /// free bits that it reads.
    pub(super) fn by_trial(&mut self, term: u32, row: Option<u32>) -> Outcome<Next> {
        let width = self.free_bits_of_operands(term).width();
        self.decide(Options::Trial { term, cases: if (1..=TRIAL_BITS).contains(&width) { 1 << width } else { 0 }, row })
    }

    fn take_trial(&mut self, term: u32, row: Option<u32>, case: Option<u32>) -> Outcome {
        let wanted = self.fact(term).and_then(|fact| fact.wanted());
        if let Some(case) = case {
            let free = self.free_bits_of_operands(term);
            self.assume(&free, case)?;
        }
        match row {
            Some(index) => self.verify(term, index, false),
            None if self.gives(term, wanted) => Ok(()),
            None => self.refuse_value(term),
        }
    }

    /// Whether `term` is `wanted` once its free bits have their defaults.
    fn gives(&mut self, term: u32, wanted: Wanted<V>) -> bool {
        match (self.compute::<true>(term, wanted.map_or(0, |bits| bits.mask)), wanted) {
            (Known::Bits(found), Some(bits)) => bits.matches(found.value),
            (found, wanted) => matches!(found, Known::None) && wanted.is_none(),
        }
    }

    /// Gives the `free` bits those of `case`, lowest first.
    fn assume(&mut self, free: &FreeBits, mut case: u32) -> Outcome {
        for &(cell, mask) in free.cells() {
            let (mut value, mut rest) = (0u128, mask);
            while rest != 0 {
                value |= u128::from(case & 1) << rest.trailing_zeros();
                (case, rest) = (case >> 1, rest & (rest - 1));
            }
            self.constrain_cell(cell, KnownBits { mask, value: value.into() })?;
        }
        Ok(())
    }

    /// The least value of the free bits of `term`, from `from` on, that gives what is asked of it.
    fn way_from(&mut self, term: u32, from: u32) -> Option<u32> {
        let (wanted, free) = (self.fact(term)?.wanted(), self.free_bits_of_operands(term));
        (from..1 << free.width()).find(|&case| {
            let mark = self.mark();
            let gives = self.assume(&free, case).is_ok() && self.gives(term, wanted);
            self.undo(mark);
            gives
        })
    }
}

impl<'a, V: Value> Search<'a, V> {
    /// The sets of keys of row `index` that the key can still match, each with one more than its index.
    fn open_keys(&mut self, row: u32, index: u32) -> impl Iterator<Item = (u32, KnownBits<V>)> + Clone + use<'a, V> {
        let (program, node) = (self.program, self.node(row));
        let known = self.known_key(node).unwrap_or_default();
        (1..).zip(program.keys(program.pattern(node.b, index))).filter(move |(_, key)| key.differences(known) == 0)
    }
}
