//! Encode plans: how to build a word from values, by running its tables backwards, and how to fill the rest.
//!
//! Only the back ends that write code need these, so they are made on demand.

use super::invert::{Inverter, Step};
use crate::bits::{Bits, Cube, ones, subsets};
use crate::model::{DefaultLine, Format, Model, UnitId};
use crate::term::{Mode, Reads, SELF_ARG, Scene, StoreId, Support, Term, TermId, Terms, guard_of};

/// The argument that holds the value asked of a [`Cell`]. No format has so many parameters.
pub const WANTED_ARG: u32 = 31;
/// A pattern that leaves no more bits of a computed column open than this is tried value by value.
const TRIED_BITS: u32 = 6;
/// A condition on no more bits than this is solved by trying them all.
const CONDITION_BITS: u32 = 10;

/// What the bits that nothing claims become.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Defaults {
    /// The constant ones.
    pub bits: u128,
    /// Then, in order: a place, its value unless that is `none`, and the bits of it that no earlier line fills.
    pub computed: Vec<(Bits, TermId, u128)>,
}

impl Defaults {
    /// The fixed bits and defaults of `format`, without those that read any of `unknown`.
    pub fn of_format(terms: &mut Terms, format: &Format, unknown: Reads) -> Self {
        let lines = format.defaults.iter().filter(|line| !terms.facts(line.value).reads.any(unknown));
        let lines: Vec<DefaultLine> = lines.cloned().collect();
        Self::new(terms, format.fixed, None, &lines)
    }

    /// The default of each entry of a slot as far as it is constant, and the rest.
    pub fn of_slot(terms: &mut Terms, model: &Model, id: UnitId, store: StoreId) -> (Vec<u128>, Self) {
        let slot = &model[store];
        let whole = slot.entry.term().zip(slot.default).map(|(target, value)| DefaultLine {
            span: slot.about.span,
            target,
            value,
        });
        let parts = model[id].defaults.iter().filter(|(each, _)| *each == store).map(|(_, line)| line.clone());
        let fixed = slot.entry.word().map_or(Cube::ANY, |word| model[word.format].fixed);
        let mut defaults = Self::new(terms, fixed, Some(store), &whole.into_iter().chain(parts).collect::<Vec<_>>());
        let is_constant =
            |(_, value, _): &(_, _, _)| terms.facts(*value).reads.without(Reads::INDEX) == Reads::default();
        let leading = defaults.computed.iter().take_while(|step| is_constant(step)).count();
        let constant: Vec<_> = defaults.computed.drain(..leading).collect();
        let entry = |index| {
            constant.iter().rev().fold(defaults.bits, |entry, (place, value, open)| {
                let value = terms.eval(*value, &[], &Scene { index, ..Scene::EMPTY });
                value.map_or(entry, |value| entry & !open | place.scatter(value as u128) & open)
            })
        };
        ((0..terms[store].count).map(entry).collect(), defaults)
    }

    /// What `lines` give to a word with those fixed bits, or to the entry at hand of `store`.
    pub fn new(terms: &mut Terms, fixed: Cube, store: Option<StoreId>, lines: &[DefaultLine]) -> Self {
        let mut inverter = Inverter::for_defaults(terms, store);
        lines.iter().for_each(|line| inverter.equal(line.target, line.value));
        let (mut defaults, mut filled) = (Self { bits: fixed.value, computed: Vec::new() }, fixed.mask);
        for step in inverter.steps {
            let Step::Bits(place, value) = step else { continue };
            let open = place.mask() & !filled;
            if !terms.facts(value).fallible {
                filled |= open;
            }
            match terms.as_const(value) {
                Some(value) => defaults.bits |= place.scatter(value as u128) & open,
                None if open != 0 => defaults.computed.push((place, value, open)),
                None => {}
            }
        }
        defaults
    }
}

/// What a term needs in order to be a given value, `none`, or any value.
#[derive(Clone, Debug)]
pub struct Cell {
    /// The term.
    pub term: TermId,
    /// Whether it is settled without the word. If so, there are no steps.
    pub is_known: bool,
    /// For the value [`WANTED_ARG`], whose range is that of the column.
    pub equal: Vec<Step>,
    /// For `none`.
    pub absent: Vec<Step>,
    /// For any value.
    pub present: Vec<Step>,
}

impl Cell {
    fn new(terms: &mut Terms, column: TermId, term: TermId) -> Self {
        let wanted = terms.add(Term::Arg(WANTED_ARG, terms.facts(column).range));
        let mut inverter = Inverter::new(terms);
        let is_known = inverter.is_known(term);
        let mut steps = |claim: &dyn Fn(&mut Inverter)| {
            if !is_known {
                claim(&mut inverter);
            }
            std::mem::take(&mut inverter.steps)
        };
        let equal = steps(&|inverter| inverter.equal(term, wanted));
        let absent = steps(&|inverter| inverter.absent(term));
        Self { term, is_known, equal, absent, present: steps(&|inverter| inverter.present(term)) }
    }

    fn steps(&self) -> impl Iterator<Item = &Step> {
        self.equal.iter().chain(&self.absent).chain(&self.present)
    }
}

/// A row of a table, run backwards.
#[derive(Clone, Debug)]
pub struct Alternative {
    /// One for each of [`Stage::columns`].
    pub cells: Vec<Cell>,
    /// The ways to claim its left side, the preferred first.
    pub keys: Vec<Vec<Step>>,
    /// For an `also` row, whose values do not decode back: what holds of a word that is on its left side.
    pub also: Option<TermId>,
}

/// A table, run backwards. If nothing claims its columns, its [`Self::idle_rows`] are tried, and then it is passed over.
#[derive(Clone, Debug)]
pub struct Stage {
    row: TermId,
    /// The [`Term::Pick`]s that anything can claim.
    pub columns: Vec<TermId>,
    /// They are tried in order.
    pub rows: Vec<Alternative>,
}

/// What a [`Search`] is asked. Formats that ask the same share one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Question {
    /// The values.
    pub goals: Vec<TermId>,
    /// What must hold of the word.
    pub conditions: Vec<TermId>,
    /// Its fixed bits.
    pub fixed: Cube,
    /// What fills the rest.
    pub defaults: Defaults,
}

impl Question {
    /// For a word of `format` with the values `goals`. Conditions and defaults that read any of `unknown` are left out.
    pub fn new(terms: &mut Terms, format: &Format, goals: &[TermId], unknown: Reads) -> Self {
        let conditions = format.conditions.iter().map(|rule| rule.condition);
        let conditions = conditions.filter(|&condition| !terms.facts(condition).reads.any(unknown)).collect();
        let defaults = Defaults::of_format(terms, format, unknown);
        Self { goals: goals.to_vec(), conditions, fixed: format.fixed, defaults }
    }
}

/// How to find a word that has given values. After the last stage the defaults fill it, and it must have
/// those values and meet the conditions; otherwise the search backtracks.
#[derive(Clone, Debug)]
pub struct Search {
    /// The values.
    pub goals: Vec<Cell>,
    /// What the conditions claim.
    pub start: Vec<Step>,
    /// Each table comes before those that it reads.
    pub stages: Vec<Stage>,
}

impl Search {
    /// The plan for the values `goals` of a word that must meet `conditions`.
    pub fn new(terms: &mut Terms, goals: &[TermId], conditions: &[TermId]) -> Self {
        let goals: Vec<Cell> = goals.iter().map(|&goal| Cell::new(terms, goal, goal)).collect();
        let mut inverter = Inverter::new(terms);
        conditions.iter().for_each(|&condition| inverter.holds(condition));
        let start = inverter.steps;
        let mut pending = columns_in(goals.iter().flat_map(Cell::steps).chain(&start));
        let mut stages: Vec<Stage> = Vec::new();
        while let Some(column) = pending.pop() {
            let Term::Pick(row, cells) = terms[column].clone() else { continue };
            let at = stages.iter().position(|stage| stage.row == row).unwrap_or_else(|| {
                stages.push(Stage { row, columns: Vec::new(), rows: alternatives(terms, row) });
                stages.len() - 1
            });
            let stage = &mut stages[at];
            if !stage.columns.contains(&column) {
                stage.columns.push(column);
                for (alternative, &cell) in stage.rows.iter_mut().zip(cells.iter()) {
                    alternative.cells.push(Cell::new(terms, column, cell));
                }
                pending.extend(stage.claimed_columns());
            }
        }
        Self { goals, start, stages: in_order(stages) }
    }
}

impl Stage {
    /// The rows that give nothing, in a table that tests the columns of another. That other table takes its first row
    /// that fits, whatever the defaults, which would else give values here that nobody has asked for.
    pub fn idle_rows(&self, terms: &Terms) -> Vec<&Alternative> {
        let is_chained = self.rows.iter().any(|row| !columns_in(row.keys.iter().flatten()).is_empty());
        let is_idle =
            |row: &&Alternative| row.also.is_none() && row.cells.iter().all(|cell| terms[cell.term] == Term::None);
        self.rows.iter().filter(|row| is_chained && !row.keys.is_empty()).filter(is_idle).collect()
    }

    /// Whether `goal` reads a column of this table. In an `also` row it will then decode to another value, so the
    /// row's own cells are checked instead.
    pub fn gives(&self, terms: &Terms, goal: TermId) -> bool {
        let (mut pending, mut seen) = (vec![goal], rustc_hash::FxHashSet::default());
        while let Some(term) = pending.pop() {
            pending.extend(terms.operands(term).into_iter().filter(|&operand| seen.insert(operand)));
        }
        self.columns.iter().any(|column| *column == goal || seen.contains(column))
    }

    fn claimed_columns(&self) -> Vec<TermId> {
        let steps = |row| {
            let Alternative { cells, keys, .. }: &Alternative = row;
            cells.iter().flat_map(Cell::steps).chain(keys.iter().flatten())
        };
        columns_in(self.rows.iter().flat_map(steps))
    }
}

fn columns_in<'a>(steps: impl Iterator<Item = &'a Step>) -> Vec<TermId> {
    let (mut columns, mut pending): (Vec<TermId>, Vec<&Step>) = (Vec::new(), steps.collect());
    while let Some(step) = pending.pop() {
        match step {
            Step::Column(column, _) if !columns.contains(column) => columns.push(*column),
            Step::IfClaimed(_, first, second) => pending.extend(first.iter().chain(second)),
            _ => {}
        }
    }
    columns
}

/// The latest table first, unless one that remains claims its columns.
fn in_order(mut stages: Vec<Stage>) -> Vec<Stage> {
    stages.sort_by_key(|stage| std::cmp::Reverse(stage.row));
    let mut remaining: Vec<_> = stages.into_iter().map(|stage| (stage.claimed_columns(), stage)).collect();
    let mut ordered = Vec::new();
    while !remaining.is_empty() {
        let is_ready = |(_, stage): &(_, Stage)| {
            let others = remaining.iter().filter(|(_, other)| other.row != stage.row);
            !others.flat_map(|(claimed, _)| claimed).any(|column| stage.columns.contains(column))
        };
        ordered.push(remaining.remove(remaining.iter().position(is_ready).unwrap_or(0)).1);
    }
    ordered
}

/// The rows of a [`Term::Row`], without their cells.
fn alternatives(terms: &mut Terms, row: TermId) -> Vec<Alternative> {
    let Term::Row(table, key, guards) = terms[row].clone() else { return Vec::new() };
    let (width, patterns, computed) = (terms[table].width, terms[table].rows.clone(), computed_columns(terms, key));
    let alternative = |(pattern, index): (&crate::term::Pattern, u32)| {
        let guard = guard_of(&guards, index);
        let claim = |cube: Cube| {
            let bits = Bits::from_mask(cube.mask);
            let value = terms.number(bits.gather(cube.value) as i128);
            let mut inverter = Inverter::new(terms);
            guard.filter(|&guard| inverter.is_known(guard)).into_iter().for_each(|guard| inverter.holds(guard));
            inverter.slice(key, &bits, value);
            let (steps, is_whole) = (inverter.steps, !inverter.has_left_out);
            let found = if is_whole { Vec::new() } else { matching_words(terms, key, cube) };
            let with = |word: Cube| {
                let bits = Bits::from_mask(word.mask);
                let value = terms.number(bits.gather(word.value) as i128);
                [&steps[..], &[Step::Bits(bits, value)]].concat()
            };
            [vec![steps.clone()], found.into_iter().map(with).collect()].concat()
        };
        let keys = pattern.cubes.iter().flat_map(|&cube| whole_columns(cube, &computed)).flat_map(claim).collect();
        let also = (pattern.mode == Mode::Also).then(|| {
            let alone = terms.row(key, width, vec![(pattern.cubes.clone(), Mode::Plain, guard)]);
            terms.add(Term::Maybe(alone, 0))
        });
        Alternative { cells: Vec::new(), keys, also }
    };
    patterns.iter().zip(0..).map(alternative).collect()
}

/// Patterns that cover the words whose `key` matches `cube`, if that depends on few of their bits and on nothing else.
fn matching_words(terms: &Terms, key: TermId, cube: Cube) -> Vec<Cube> {
    let mut support = Support::default();
    support.add_term(terms, key, cube.mask);
    let mask = support.mask(SELF_ARG);
    let reads_more = terms.facts(key).reads.any(Reads::CONTEXT) || support.width() != mask.count_ones();
    if reads_more || !(1..=CONDITION_BITS).contains(&support.width()) {
        return Vec::new();
    }
    let matches = |word: u128| {
        let mut args = [0; WANTED_ARG as usize];
        args[SELF_ARG as usize] = word as i128;
        terms.eval(key, &args, &Scene::EMPTY).is_some_and(|key| cube.matches(key as u128))
    };
    let mut patterns: Vec<Cube> = Vec::new();
    for word in subsets(mask).filter(|&word| matches(word)) {
        if patterns.len() < 1 << TRIED_BITS && !patterns.iter().any(|pattern| pattern.matches(word)) {
            let bits = (0..128).map(|bit| 1 << bit).filter(|bit| mask & bit != 0);
            let free =
                bits.fold(
                    0,
                    |free, bit| {
                        if subsets(free | bit).all(|other| matches(word ^ other)) { free | bit } else { free }
                    },
                );
            patterns.push(Cube::new(mask & !free, word));
        }
    }
    patterns
}

/// Where the columns that are more than bits of the word lie in a key.
fn computed_columns(terms: &mut Terms, key: TermId) -> Vec<u128> {
    let parts = match &terms[key] {
        Term::Join(parts) => parts.to_vec(),
        _ => vec![(key, terms.facts(key).range.width())],
    };
    let (mut columns, mut start) = (Vec::new(), 0);
    for (part, width) in parts {
        let (inner, inner_width) =
            if let Term::Maybe(inner, width) = terms[part] { (inner, width) } else { (part, width) };
        let inverter = Inverter::new(terms);
        if !inverter.is_known(inner) && !inverter.is_slice(inner) {
            columns.push(ones(inner_width).unbounded_shl(start));
        }
        start += width;
    }
    columns
}

/// `cube`, split so that it tests each of `columns` wholly or not at all: only a whole value can be solved.
fn whole_columns(cube: Cube, columns: &[u128]) -> Vec<Cube> {
    let open =
        columns.iter().filter(|&column| column & cube.mask != 0).fold(0, |open, column| open | column & !cube.mask);
    if open.count_ones() > TRIED_BITS {
        return vec![cube];
    }
    subsets(open).map(|value| Cube::new(cube.mask | open, cube.value | value)).collect()
}

/// The bits that every word has for which `condition` holds, and whether they are enough to make it hold.
pub fn implied_bits(terms: &mut Terms, condition: TermId) -> (Cube, bool) {
    let mut support = Support::default();
    support.add_term(terms, condition, u128::MAX);
    let reads_more = terms.facts(condition).reads.without(Reads::arg(SELF_ARG)) != Reads::default();
    if !reads_more && support.width() <= CONDITION_BITS {
        let mask = support.mask(SELF_ARG);
        let holding = subsets(mask).filter(|&word| terms.holds(condition, &[word as i128], &Scene::EMPTY));
        let words: Vec<Cube> = holding.map(|word| Cube::new(mask, word)).collect();
        let common = Cube::common(&words);
        return (common, words.len() == 1 << (mask & !common.mask).count_ones());
    }
    let mut inverter = Inverter::new(terms);
    inverter.holds(condition);
    let steps = inverter.steps;
    let constant = |step: &Step| match step {
        Step::Bits(bits, value) => Some(Cube::new(bits.mask(), bits.scatter(terms.as_const(*value)? as u128))),
        _ => None,
    };
    (steps.iter().filter_map(constant).fold(Cube::ANY, |all, cube| all.meet(cube).unwrap_or(all)), false)
}
