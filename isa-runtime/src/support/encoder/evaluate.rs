//! Known-bits evaluation: reads terms while only some bits are settled, and gives free bits their defaults.

use super::facts::{KnownBits, Wanted, ones};
use super::program::{Binary, Cell, Node, Operation, Pattern, Program, Run, Store, Table};
use super::{Input, Operator, Search, Sight, Value};

const ALL: u128 = u128::MAX;
/// A table with more rows than this is worth asking the host about.
const SCANNED_ROWS: u32 = 4;

/// What is settled of a term.
#[derive(Clone, Copy, Debug)]
pub(super) enum Known<V> {
    /// Not even whether it has a value.
    Unsure,
    None,
    /// It has a value, with these bits.
    Bits(KnownBits<V>),
}

impl<V: Value> Known<V> {
    #[inline(always)]
    fn of(wanted: Wanted<V>) -> Self {
        wanted.map_or(Self::None, Self::Bits)
    }

    #[inline(always)]
    fn whole(value: Option<V>) -> Self {
        Self::of(value.map(KnownBits::whole))
    }

    /// An unsigned value that has no bits outside `range`.
    #[inline(always)]
    fn within(bits: KnownBits<V>, range: u128) -> Self {
        Self::Bits(KnownBits { mask: bits.mask | !range, value: bits.value & range })
    }

    /// The value or `none`, if that is settled.
    #[inline(always)]
    pub fn value(self) -> Option<Option<V>> {
        match self {
            Self::None => Some(None),
            Self::Bits(KnownBits { mask: ALL, value }) => Some(Some(value)),
            _ => None,
        }
    }
}

/// A `default` line, within one entry.
#[derive(Clone, Copy, Debug, Default)]
pub struct DefaultLine {
    target: u32,
    value: u32,
    /// The cell that the target lies in, or 0 if that depends on the bits.
    cell: u32,
    /// Set while its value is worked out, as two fields may default to each other.
    is_busy: bool,
}

/// The bits that a term reads and nothing has settled, by cell.
#[derive(Clone, Copy, Debug, Default)]
pub struct FreeBits {
    cells: [(Cell, u128); Self::CELLS],
    len: usize,
    /// How many operations have been looked into.
    visits: u32,
}

impl FreeBits {
    /// So many cells are kept.
    pub const CELLS: usize = 32;
    /// So many operations are looked into one by one.
    pub const VISITS: u32 = 256;

    /// Each cell with its free bits.
    pub fn cells(&self) -> &[(Cell, u128)] {
        &self.cells[..self.len.min(self.cells.len())]
    }

    /// How many bits; more than a word has, if there were too many cells to keep.
    pub fn width(&self) -> u32 {
        if self.len > self.cells.len() {
            u32::MAX
        } else {
            self.cells().iter().map(|(_, mask)| mask.count_ones()).sum()
        }
    }

    fn add(&mut self, cell: Cell, mask: u128) {
        let at = self.cells().iter().position(|(each, _)| *each == cell).unwrap_or(self.len);
        self.len = self.len.max(at + 1);
        self.cells.get_mut(at).into_iter().for_each(|place| *place = (cell, place.1 | mask));
    }
}

/// `value`, spread over the list of runs at `runs`.
#[inline]
pub(super) fn scatter<V: Value>(program: Program, runs: u32, mut value: V) -> V {
    program.items(runs).fold(V::ZERO, |word, [run]| {
        let part = (value & ones(Run(run).width())).shifted_left(Run(run).low());
        value = value.shifted_right(Run(run).width());
        word | part
    })
}

/// `bits`, spread likewise.
#[inline]
pub(super) fn scatter_bits<V: Value>(program: Program, runs: u32, bits: KnownBits<V>) -> KnownBits<V> {
    KnownBits { mask: scatter(program, runs, bits.mask), value: scatter(program, runs, bits.value) }
}

#[inline]
fn gather<V: Value>(program: Program, runs: u32, word: V) -> V {
    let (mut value, mut shift) = (V::ZERO, 0);
    for [run] in program.items(runs) {
        value = value | (word.shifted_right(Run(run).low()) & ones(Run(run).width())).shifted_left(shift);
        shift += Run(run).width();
    }
    value
}

impl<V: Value> Search<'_, V> {
    #[inline(always)]
    pub(super) fn node(&self, term: u32) -> Node {
        Node::read(self.program, term)
    }

    /// The value of `term` or `none`, if the constraints so far settle it.
    #[inline]
    pub(super) fn settled_value(&mut self, term: u32) -> Option<Option<V>> {
        self.read::<false>(term, ALL).value()
    }

    /// The value of `term`. Free bits that it reads take their defaults, for good.
    pub(super) fn force(&mut self, term: u32) -> Option<V> {
        self.read::<true>(term, ALL).value().flatten()
    }

    /// At least what is settled of the bits `need` of `term`; with `FORCE`, all of them are.
    pub(super) fn read<const FORCE: bool>(&mut self, term: u32, need: u128) -> Known<V> {
        let node = self.node(term);
        match node.operation() {
            Operation::Const => Known::Bits(KnownBits::whole(self.program.number(node.a).into())),
            Operation::Field => {
                let (low, range) = (Run(node.b).low(), self.program.number(node.range));
                match self.read_cell::<FORCE>(Cell(node.a), (need & range) << low) {
                    Known::Bits(bits) => Known::within(bits.shifted_right(low), range),
                    other => other,
                }
            }
            Operation::None => Known::None,
            Operation::Entry | Operation::Gather => self.compute::<FORCE>(term, need),
            _ => {
                // What is asked of a term will be made true, so it counts as its value.
                self.show_row(term);
                let latest = self.latest(term);
                match self.facts.numbered(latest) {
                    Some(fact) if fact.is_whole() => {
                        let wanted = fact.wanted();
                        self.rest_on(latest, ALL);
                        Known::of(wanted)
                    }
                    _ => self.read_operation::<FORCE>(term, latest, need),
                }
            }
        }
    }

    #[inline(always)]
    fn read_operation<const FORCE: bool>(&mut self, term: u32, latest: u32, need: u128) -> Known<V> {
        match self.compute::<FORCE>(term, need) {
            Known::Unsure if let Some(wanted) = self.facts.numbered(latest).map(|fact| fact.wanted()) => {
                self.rest_on(latest, 0);
                self.rest_on(latest, need);
                Known::of(wanted)
            }
            Known::Unsure if !self.node(term).is(Node::FALLIBLE) => Known::Bits(KnownBits::ANY),
            known => known,
        }
    }

    /// As [`Self::read`], leaving aside what is asked of `term` itself.
    #[inline(never)]
    pub(super) fn compute<const FORCE: bool>(&mut self, term: u32, need: u128) -> Known<V> {
        let (program, node) = (self.program, self.node(term));
        let Node { a, b, .. } = node;
        match node.operation() {
            Operation::Const | Operation::Field | Operation::None => self.read::<FORCE>(term, need),
            Operation::Entry => self.read_entry::<FORCE>(term, a, b, need),
            Operation::Gather => match self.read::<FORCE>(a, scatter(program, b, need)) {
                Known::Bits(KnownBits { mask, value }) => {
                    let bits = KnownBits { mask: gather(program, b, mask), value: gather(program, b, value) };
                    Known::within(bits, program.number(node.range))
                }
                other => other,
            },
            Operation::Here | Operation::End => {
                let is_end = node.operation() == Operation::End;
                self.seen.surroundings = true;
                self.attempt.read_size |= is_end;
                Known::whole(Some(self.address(is_end)))
            }
            Operation::Len if FORCE => Known::whole(Some(V::of(self.carried(a).into()))),
            Operation::Len => Known::Bits(KnownBits::ANY),
            Operation::Code if self.node(a).operation() == Operation::End => {
                (self.seen.following, self.attempt.read_size) = (true, true);
                Known::whole(self.code(self.address(true)))
            }
            Operation::Code => {
                self.seen.surroundings = true;
                let address = self.read::<FORCE>(a, ALL).value();
                address.map_or(Known::Unsure, |address| Known::whole(address.and_then(|at| self.code(at))))
            }
            Operation::Signed => match self.read::<FORCE>(a, ALL) {
                Known::Bits(KnownBits { mask: ALL, value }) => Known::whole(Some(value.sign_extended(b))),
                Known::Bits(bits) => Known::Bits(bits.within(ones(b))),
                other => other,
            },
            Operation::Join => {
                let (mut joined, mut shift, mut is_unsure) = (KnownBits::ANY, 0, false);
                for [part, width] in program.items(b).filter(|[_, width]| *width > 0) {
                    let range = ones(width);
                    match self.read::<FORCE>(part, need >> shift & range) {
                        Known::None => return Known::None,
                        Known::Unsure => is_unsure = true,
                        Known::Bits(bits) => {
                            joined.mask |= (bits.mask & range) << shift;
                            joined.value = joined.value | (bits.value & range).shifted_left(shift);
                        }
                    }
                    shift += width;
                }
                if is_unsure { Known::Unsure } else { Known::within(joined, program.number(node.range)) }
            }
            Operation::Maybe => {
                let range = program.number(node.range);
                let (low, flag) = (range >> 1, range ^ range >> 1);
                match self.read::<FORCE>(a, need & low) {
                    Known::Unsure => Known::within(KnownBits::ANY, range),
                    Known::None => Known::whole(Some(V::ZERO)),
                    Known::Bits(bits) => Known::within(
                        KnownBits { mask: bits.mask | flag, value: bits.value & low | flag.into() },
                        range,
                    ),
                }
            }
            Operation::Fit => {
                let (value, (low, high)) = (self.read::<FORCE>(a, ALL).value(), self.bounds(node));
                value.map_or(Known::Unsure, |value| Known::whole(value.filter(|value| value.lies_in(low, high))))
            }
            Operation::Binary => self.binary::<FORCE>(self.operator(term), a, b),
            Operation::Or => match self.read::<FORCE>(a, need) {
                Known::None => self.read::<FORCE>(b, need),
                other => other,
            },
            // Until a row is chosen, an `also` row may still be.
            Operation::Row if !FORCE && Table::read(program, b).has_also != 0 => Known::Unsure,
            Operation::Row => self.decode_row::<FORCE>(term).map_or(Known::Unsure, Known::whole),
            Operation::Pick => match self.read::<FORCE>(a, ALL).value() {
                Some(Some(row)) if let Some(cell) = self.traced_cell(term, row) => Known::whole(cell),
                Some(Some(row)) => self.read::<FORCE>(program.item(b, row.number() as u32), need),
                Some(None) => Known::None,
                None => Known::Unsure,
            },
        }
    }

    #[inline(always)]
    pub(super) fn operator(&self, term: u32) -> Operator {
        Operator::from_code(Binary::read(self.program, term + Node::WORDS).operator)
    }

    /// The least and the greatest value of `node`.
    #[inline(always)]
    pub(super) fn bounds(&self, node: Node) -> (i128, i128) {
        (self.program.number(node.range + 4) as i128, self.program.number(node.range + 8) as i128)
    }

    /// The least and the greatest value of `term`.
    pub fn bounds_of(&self, term: u32) -> (i128, i128) {
        self.bounds(self.node(term))
    }

    /// The address of the word or bundle, or the one after it.
    pub(super) fn address(&self, is_end: bool) -> V {
        if is_end { self.input(Input::End, self.end().into()) } else { self.input(Input::Here, self.job.here.into()) }
    }

    fn code(&self, address: V) -> Option<V> {
        match self.tracer() {
            _ if self.job.ignores_code => None,
            Some(tracer) => tracer.code(address),
            None => self.host.code(address.number()).map(V::of),
        }
    }

    /// The cell of a column of numbers, such that a trace holds for every row.
    #[inline(always)]
    pub(super) fn traced_cell(&self, column: u32, row: V) -> Option<Option<V>> {
        self.tracer()?.cell(column, row)
    }

    /// Tells the tracer that what is asked of `term` matters, if that is a row which the bits do not imply.
    #[inline(always)]
    pub(super) fn show_row(&self, term: u32) {
        let has_also =
            |node: Node| node.operation() == Operation::Row && Table::read(self.program, node.b).has_also != 0;
        if V::IS_TRACED && has_also(self.node(term)) && self.node(self.node(term).a).operation() != Operation::Const {
            self.show(Sight::AlsoRow(term));
        }
    }

    #[inline(always)]
    fn binary<const FORCE: bool>(&mut self, operator: Operator, a: u32, b: u32) -> Known<V> {
        let is_zero = |node: Node| node.operation() == Operation::Const && self.program.number(node.a) == 0;
        if operator == Operator::BitAnd && is_zero(self.node(b)) {
            return Known::whole(Some(V::ZERO));
        }
        let left = match self.read::<FORCE>(a, ALL).value() {
            Some(Some(left)) => left,
            Some(None) => return Known::None,
            None => return Known::Unsure,
        };
        let is_connective = matches!(operator, Operator::And | Operator::Or);
        if let Some(settled) = is_connective.then(|| operator.shortcut((!left.is(0)).into())).flatten() {
            return Known::whole(Some(V::of(settled)));
        }
        let right = self.read::<FORCE>(b, ALL).value();
        right.map_or(Known::Unsure, |right| Known::whole(right.and_then(|right| left.apply(operator, right))))
    }

    /// The row that decoding takes, or that it takes none, if that is settled.
    pub(super) fn decode_row<const FORCE: bool>(&mut self, term: u32) -> Option<Option<V>> {
        let (program, node) = (self.program, self.node(term));
        let table = Table::read(program, node.b);
        let tested = program.number(table.tested);
        let known = match self.read::<FORCE>(node.a, tested) {
            Known::Unsure => return None,
            Known::None => return Some(None),
            Known::Bits(known) => known,
        };
        let has_guards = program.word(term + Node::WORDS) > 0;
        if !has_guards && known.mask & tested == tested {
            if let Some(tracer) = self.tracer() {
                return Some(tracer.row(table.number, known.value & tested));
            }
            if let Some(row) =
                (table.rows > SCANNED_ROWS).then(|| self.host.row_of(table.number, known.value)).flatten()
            {
                return Some(row.map(|row| V::of(row.into())));
            }
        }
        for row in 0..table.rows {
            let pattern = program.pattern(node.b, row);
            if pattern.mode == Pattern::ALSO || program.known_bits(pattern.common).differences(known) != 0 {
                continue;
            }
            let mut possible = program.keys(pattern).filter(|key| key.differences(known) == 0).peekable();
            if possible.peek().is_none() {
                continue;
            }
            if !possible.any(|key| key.mask & !known.mask == 0) {
                return None;
            }
            match has_guards.then(|| program.guard(term, row)).flatten() {
                Some(guard) if self.read::<FORCE>(guard.term, ALL).value()?.is_none_or(|value| value.is(0)) => {}
                _ => return Some(Some(V::of(row.into()))),
            }
        }
        Some(None)
    }

    fn read_entry<const FORCE: bool>(&mut self, term: u32, store: u32, index: u32, need: u128) -> Known<V> {
        let range = ones(self.program.store(store).width);
        let known = match self.read::<FORCE>(index, ALL).value() {
            Some(Some(index)) if (0..self.room(store).into()).contains(&index.number()) => {
                self.read_cell::<FORCE>(Cell::new(store, index.number() as u32), need & range)
            }
            Some(_) => Known::None,
            None => {
                let latest = self.latest(term);
                self.rest_on(latest, need);
                self.facts.numbered(latest).map_or(Known::Unsure, |fact| Known::of(fact.wanted()))
            }
        };
        if let Known::Bits(bits) = known { Known::within(bits, range) } else { known }
    }

    /// What is settled of the bits `need` of an entry. Those above its width are not among them.
    #[inline(always)]
    pub(super) fn read_cell<const FORCE: bool>(&mut self, cell: Cell, need: u128) -> Known<V> {
        self.show(Sight::Bits(cell, need));
        if !self.is_carried(cell) {
            return self.read_optional_cell::<FORCE>(cell, need);
        }
        let mut latest = self.latest(cell.0);
        if FORCE && need & !self.facts.numbered(latest).map_or(0, |fact| fact.bits.mask) != 0 {
            self.fill(cell, need);
            latest = self.latest(cell.0);
        }
        self.rest_on(latest, need);
        Known::Bits(self.facts.numbered(latest).map_or(KnownBits::ANY, |fact| fact.bits))
    }

    #[inline(never)]
    fn read_optional_cell<const FORCE: bool>(&mut self, cell: Cell, need: u128) -> Known<V> {
        if cell.index() >= self.room(cell.store()) {
            return Known::None;
        }
        let is_open = self.is_optional(cell) && (!FORCE || cell.index() >= self.carried(cell.store()));
        let Some(mut settled) = self.settled(cell).filter(|_| !is_open) else {
            return if FORCE { Known::None } else { Known::Unsure };
        };
        if FORCE && need & !settled.mask != 0 {
            self.fill(cell, need);
            settled = self.settled(cell).unwrap_or(settled);
        }
        self.rest_on(self.latest(cell.0), need);
        Known::Bits(settled)
    }

    /// The bits that are settled of an entry; nothing if it lies past the end of a program's pool.
    #[inline]
    pub(super) fn settled(&self, cell: Cell) -> Option<KnownBits<V>> {
        match self.fact(cell.0) {
            Some(fact) => fact.wanted(),
            None if self.program.store(cell.store()).kind == Store::GLOBAL => self.host.pool_entry(cell),
            None => Some(KnownBits::ANY),
        }
    }

    /// Adds a `default` line, and says whether its target is only bits of an entry.
    pub(super) fn add_default(&mut self, target: u32, value: u32) -> bool {
        let node = self.node(target);
        let word = if node.operation() == Operation::Gather { self.node(node.a) } else { node };
        let cell = if word.operation() == Operation::Field { word.a } else { 0 };
        self.is_full |= !self.defaults.push(DefaultLine { target, value, cell, is_busy: false });
        cell != 0 || word.operation() == Operation::Entry
    }

    /// The bits of `cell` that the `default` lines of texts name; nothing if it depends on the bits where one lies.
    pub(super) fn defaulted_by_text(&mut self, cell: Cell) -> Option<u128> {
        let may_move =
            |target: Node| matches!(target.operation(), Operation::Entry | Operation::Gather | Operation::Pick);
        self.defaults.iter().all(|line| line.cell != 0 || !may_move(self.node(line.target))).then_some(())?;
        let texts = self.program.word(self.shape.defaults) as usize / 2..self.defaults.len;
        let place = |at: usize| self.locate(self.defaults[at].target, KnownBits::exactly(0), Some(cell));
        Some(texts.filter_map(place).fold(0, |mask, (_, place)| mask | place.mask))
    }

    /// Gives those of the bits `need` of an entry that are free their defaults.
    #[inline(never)]
    fn fill(&mut self, cell: Cell, need: u128) {
        let settled = |this: &Self| this.settled(cell).unwrap_or_default();
        // Those of texts come before those of slots, and the outermost, which was added last, first of all.
        let (own, all) = (self.program.word(self.shape.defaults) as usize / 2, self.defaults.len);
        for at in (own..all).rev().chain(0..own.min(all)) {
            let line = self.defaults[at];
            if line.cell != cell.0 && line.cell != 0 || line.is_busy {
                continue;
            }
            let Some((_, place)) = self.locate(line.target, KnownBits::exactly(0), Some(cell)) else { continue };
            if place.mask & need & !settled(self).mask == 0 {
                continue;
            }
            self.defaults[at].is_busy = true;
            let value = self.force(line.value);
            self.defaults[at].is_busy = false;
            if let Some((_, given)) = value.and_then(|value| self.locate(line.target, KnownBits::whole(value), None)) {
                let before = settled(self);
                self.push_fact(cell.0, before.meet(given.within(need & !before.mask)));
                self.used_default = true;
            }
        }
        let before = settled(self);
        if need & !before.mask != 0 {
            self.push_fact(cell.0, Some(KnownBits { mask: before.mask | need, ..before }));
        }
    }

    /// If `term` is only bits of an entry, and of no other than `only`: that entry, and where `bits` lie in it.
    pub fn locate(&mut self, term: u32, bits: KnownBits<V>, only: Option<Cell>) -> Option<(Cell, KnownBits<V>)> {
        let (program, node) = (self.program, self.node(term));
        let own = bits.within(program.number(node.range));
        let found = match node.operation() {
            Operation::Field => (Cell(node.a), own.shifted_left(Run(node.b).low())),
            Operation::Entry => {
                let index = u32::try_from(self.settled_value(node.b)??.number()).ok();
                (Cell::new(node.a, index.filter(|&index| index < program.store(node.a).count)?), own)
            }
            Operation::Gather => return self.locate(node.a, scatter_bits(program, node.b, bits), only),
            Operation::Pick => {
                let row = self.settled_value(node.a)??;
                return self.locate(program.item(node.b, row.number() as u32), bits, only);
            }
            _ => return None,
        };
        only.is_none_or(|only| only == found.0).then_some(found)
    }

    /// Adds the free bits that `term` depends on.
    pub fn add_all_free_bits(&mut self, term: u32, free: &mut FreeBits) {
        free.visits = 0;
        self.add_free_bits(term, ALL, free);
    }

    /// Adds those that the bits `need` of `term` depend on.
    fn add_free_bits(&mut self, term: u32, need: u128, free: &mut FreeBits) {
        if free.visits == FreeBits::VISITS {
            return;
        }
        let known = match self.read::<false>(term, need) {
            Known::Bits(bits) if need & !bits.mask == 0 => return,
            Known::Bits(bits) => bits.mask,
            Known::Unsure => 0,
            Known::None => ALL,
        };
        free.visits += 1;
        let (program, node) = (self.program, self.node(term));
        match node.operation() {
            Operation::Gather => self.add_free_bits(node.a, scatter(program, node.b, need), free),
            Operation::Field | Operation::Entry => {
                match self.locate(term, KnownBits::new(need & !known, V::ZERO), None) {
                    Some((cell, bits)) => free.add(cell, bits.mask),
                    None => self.add_free_bits(node.b, ALL, free),
                }
            }
            Operation::Pick if let Some(Some(row)) = self.settled_value(node.a) => {
                self.add_free_bits(program.item(node.b, row.number() as u32), need, free);
            }
            _ => self.add_free_bits_of_operands(term, free, false),
        }
    }

    /// The free bits that the operands of `term` depend on.
    pub(super) fn free_bits_of_operands(&mut self, term: u32) -> FreeBits {
        let mut free = FreeBits::default();
        self.add_free_bits_of_operands(term, &mut free, true);
        free
    }

    /// With `starts_anew`, each operand may be looked into as far as the first.
    fn add_free_bits_of_operands(&mut self, term: u32, free: &mut FreeBits, starts_anew: bool) {
        let (program, node) = (self.program, self.node(term));
        let mut add = |operand| {
            if starts_anew { self.add_all_free_bits(operand, free) } else { self.add_free_bits(operand, ALL, free) }
        };
        match node.operation() {
            Operation::Const
            | Operation::Field
            | Operation::None
            | Operation::Here
            | Operation::End
            | Operation::Len => {}
            Operation::Entry => add(node.b),
            Operation::Gather | Operation::Signed | Operation::Maybe | Operation::Fit | Operation::Code => add(node.a),
            Operation::Join => program.items(node.b).for_each(|[part, _]| add(part)),
            Operation::Binary | Operation::Or => [node.a, node.b].into_iter().for_each(add),
            Operation::Row => {
                add(node.a);
                program.items(term + Node::WORDS).for_each(|[_, guard, _]| add(guard));
            }
            Operation::Pick => {
                add(node.a);
                program.items(node.b).for_each(|[cell]| add(cell));
            }
        }
    }
}
