//! Terms as closures on 64-bit numbers, for those that are evaluated for every word of a long listing.
//!
//! It is a quicker way to the values of [`Terms::eval`], and asks that whenever a number does not fit.

use std::cell::Cell;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Operator, Reads, Scene, StoreId, TableId, Term, TermId, Terms};
use crate::bits::{Bits, Range, Run, ones};

/// Stands for `none`.
const NONE: i64 = i64::MIN;
/// Stands for a number that does not fit.
const WIDE: i64 = NONE + 1;
/// The most bits of a number that is sure to fit.
const NARROW: u32 = 63;
/// A table whose key has no more bits than this has an array of its rows.
const DIRECT_BITS: u32 = 8;
/// A term that runs more operations than this, on no more bits of one entry than that, has its values remembered.
const REMEMBERED: (u32, u32) = (6, 18);
/// So many values of such terms, and rows of tables, are remembered in all.
const MEMO: usize = 1 << 14;

type Code = Arc<dyn Fn(&Probe) -> i64 + Send + Sync>;

/// A term that has been made flat.
#[derive(Clone)]
pub struct Flat {
    code: Code,
    pub term: TermId,
}

impl std::fmt::Debug for Flat {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.term.fmt(out)
    }
}

/// What a term or a table, by a number of its own, has given for some bits.
#[derive(Clone, Copy, Default)]
struct Remembered {
    owner: u64,
    bits: u64,
    value: i64,
}

/// The flat code of some terms of one arena.
pub struct FlatCode {
    codes: FxHashMap<TermId, Code>,
    /// By term: the one entry that it reads and which bits; no entry if it reads nothing; nothing if it reads more.
    supports: FxHashMap<TermId, Option<(Option<TermId>, u128)>>,
    direct: FxHashMap<TableId, Arc<[i64]>>,
    /// The value of each term that several others may ask for, and the age at which it was worked out.
    kept: Vec<Cell<(u64, i64)>>,
    age: u64,
    memo: Box<[Cell<Remembered>; MEMO]>,
}

impl Default for FlatCode {
    fn default() -> Self {
        let memo = vec![Cell::default(); MEMO].try_into().unwrap_or_else(|_| unreachable!("it has that length"));
        let (codes, supports, direct) = Default::default();
        Self { codes, supports, direct, kept: Vec::new(), age: 1, memo }
    }
}

/// What flat terms are evaluated with.
#[derive(Clone, Copy)]
pub struct Probe<'a> {
    code: &'a FlatCode,
    terms: &'a Terms,
    args: &'a [i128],
    scene: &'a Scene<'a>,
}

/// The value of an expression, unless that is [`NONE`] or [`WIDE`], which the closure then gives too.
macro_rules! number {
    ($value:expr) => {
        match $value {
            other @ ..=WIDE => return other,
            number => number,
        }
    };
}

#[inline(always)]
fn narrowed(value: Option<i128>) -> i64 {
    value.map_or(NONE, |value| i64::try_from(value).unwrap_or(WIDE).max(WIDE))
}

fn code(run: impl Fn(&Probe) -> i64 + Send + Sync + 'static) -> Code {
    Arc::new(run)
}

fn is_narrow(range: Range) -> bool {
    range.low > WIDE.into() && range.high <= i64::MAX.into()
}

/// The store and the index of `term`, and its number among all entries, if it is always the same entry.
fn fixed_entry(terms: &Terms, term: TermId) -> Option<(usize, u32, usize)> {
    let Term::Entry(store, index) = terms[term] else { return None };
    let index = u32::try_from(terms.as_const(index)?).ok()?;
    Some((store.index(), index, terms[store].first_cell + index as usize))
}

impl FlatCode {
    /// What evaluates its terms, which are among `terms`.
    #[inline(always)]
    pub fn probe<'a>(&'a self, terms: &'a Terms, args: &'a [i128], scene: &'a Scene<'a>) -> Probe<'a> {
        Probe { code: self, terms, args, scene }
    }

    /// For when the entries of the stores, or the addresses, change.
    #[inline]
    pub fn forget(&mut self) {
        self.age += 1;
    }

    /// `term`, which reads no index, in flat code.
    pub fn add(&mut self, terms: &Terms, term: TermId) -> Flat {
        let inner = self.code(terms, term);
        let support = (terms.facts(term).work > REMEMBERED.0).then(|| self.support(terms, term)).flatten();
        let remembered = support.filter(|(_, mask)| mask.count_ones() <= REMEMBERED.1).and_then(|(entry, mask)| {
            let (low, inner) = (mask.trailing_zeros() % 128, inner.clone());
            let ((store, index, cell), mask) = (fixed_entry(terms, entry?)?, u64::try_from(mask >> low).ok()?);
            Some(code(move |probe| match probe.entry(store, index, cell) {
                Some(entry) => {
                    probe.remembered(2 * u64::from(term.0) + 1, (entry >> low) as u64 & mask, || inner(probe))
                }
                None => inner(probe),
            }))
        });
        Flat { code: remembered.unwrap_or(inner), term }
    }

    fn support(&mut self, terms: &Terms, term: TermId) -> Option<(Option<TermId>, u128)> {
        if let Some(&known) = self.supports.get(&term) {
            return known;
        }
        let support = match terms[term] {
            _ if terms.facts(term).reads.without(Reads::SLOT) != Reads::default() => None,
            Term::Gather(word, ref bits) if fixed_entry(terms, word).is_some() => Some((Some(word), bits.mask())),
            Term::Entry(store, _) => fixed_entry(terms, term).map(|_| (Some(term), ones(terms[store].width))),
            ref other => other.operands().into_iter().try_fold((None, 0), |(entry, mask), operand| {
                let (own, bits) = self.support(terms, operand)?;
                (entry.is_none() || own.is_none() || entry == own).then_some((entry.or(own), mask | bits))
            }),
        };
        self.supports.insert(term, support);
        support
    }

    fn code(&mut self, terms: &Terms, term: TermId) -> Code {
        if let Some(known) = self.codes.get(&term) {
            return known.clone();
        }
        let mut own = self.new_code(terms, term).unwrap_or_else(|| code(move |probe| probe.slowly(term)));
        let facts = terms.facts(term);
        if matches!(terms[term], Term::Row(..) | Term::Pick(..))
            && facts.work > REMEMBERED.0
            && !facts.reads.any(Reads::ARGS)
        {
            let at = self.kept.len();
            self.kept.push(Cell::default());
            own = code(move |probe| probe.kept(at, &own));
        }
        self.codes.insert(term, own.clone());
        own
    }

    fn new_code(&mut self, terms: &Terms, term: TermId) -> Option<Code> {
        let range = terms.facts(term).range;
        let mut of = |term| self.code(terms, term);
        Some(match terms[term] {
            Term::Const(value) => constant(narrowed(Some(value))),
            Term::None => constant(NONE),
            Term::Here => code(|probe| probe.scene.placed(narrowed(Some(probe.scene.here.into())))),
            Term::End => code(|probe| probe.scene.placed(narrowed(Some(probe.scene.end.into())))),
            Term::Arg(index, _) => code(move |probe| narrowed(Some(probe.args[index as usize]))),
            Term::Entry(..) | Term::Join(_) if is_narrow(range) => self.bits(terms, term, &Bits::run(0, range.width())),
            Term::Gather(word, ref bits) if is_narrow(range) => self.bits(terms, word, bits),
            Term::Signed(value, width @ 1..=NARROW) => {
                let value = of(value);
                code(move |probe| number!(value(probe)) << (64 - width) >> (64 - width))
            }
            Term::Maybe(value, width @ ..NARROW) => {
                let value = self.bits(terms, value, &Bits::run(0, width));
                code(move |probe| {
                    Some(value(probe)).filter(|&value| value != NONE).map_or(0, |value| number!(value) | 1 << width)
                })
            }
            Term::Fit(value, range) => {
                let value = of(value);
                code(move |probe| {
                    Some(number!(value(probe))).filter(|&value| range.contains(value.into())).unwrap_or(NONE)
                })
            }
            Term::Binary(operator, a, b) => match terms.as_const(b).map(|b| narrowed(Some(b))).filter(|&b| b > WIDE) {
                Some(b) => binary(operator, of(a), move |_| b),
                None => {
                    let b = of(b);
                    binary(operator, of(a), move |probe| b(probe))
                }
            },
            Term::Or(a, b) => either(of(a), of(b)),
            Term::Row(table, key, ref guards) => self.row(terms, term, table, key, guards),
            Term::Pick(row, ref cells) => {
                let number = |&cell: &TermId| {
                    matches!(terms[cell], Term::Const(_) | Term::None).then(|| narrowed(terms.as_const(cell)))
                };
                let row = of(row);
                match cells.iter().map(number).collect::<Option<Box<[i64]>>>() {
                    Some(cells) => code(move |probe| cells[number!(row(probe)) as usize]),
                    None => pick(row, cells.iter().map(|&cell| of(cell)).collect()),
                }
            }
            _ => return None,
        })
    }

    /// Up to [`NARROW`] `bits` of `word`, which may be wider. With no bits at all, it is still `none` where that is.
    fn bits(&mut self, terms: &Terms, word: TermId, bits: &Bits) -> Code {
        let (is_wide, width) = (!is_narrow(terms.facts(word).range), bits.width());
        match terms[word] {
            Term::Entry(..) if let Some((store, index, cell)) = fixed_entry(terms, word) => {
                gathered(bits, move |probe| probe.entry(store, index, cell))
            }
            Term::Arg(index, _) => gathered(bits, move |probe| Some(probe.args[index as usize] as u128)),
            Term::Entry(store, index) => {
                self.looked_up(terms, index, bits, move |probe, index| probe.terms.entry(store, index, probe.scene))
            }
            Term::Code(address) => self.looked_up(terms, address, bits, |probe, address| probe.scene.code_at(address)),
            Term::Gather(inner, ref outer) if outer.slice(bits).width() == width => {
                self.bits(terms, inner, &outer.slice(bits))
            }
            Term::Pick(row, ref cells) if is_wide => {
                pick(self.code(terms, row), cells.iter().map(|&cell| self.bits(terms, cell, bits)).collect())
            }
            Term::Or(a, b) if is_wide => either(self.bits(terms, a, bits), self.bits(terms, b, bits)),
            Term::Join(ref parts) if *bits == Bits::run(0, width) => {
                let part = |at: &mut u32, &(part, own): &(TermId, u32)| {
                    let low = std::mem::replace(at, *at + own).min(width);
                    Some((self.bits(terms, part, &Bits::run(0, own.min(width - low))), low))
                };
                let parts: Box<[(Code, u32)]> = parts.iter().scan(0, part).collect();
                code(move |probe| {
                    let mut joined = 0;
                    for (part, at) in &parts {
                        joined |= number!(part(probe)) << at;
                    }
                    joined
                })
            }
            _ if *bits == Bits::run(0, width) && Range::unsigned(width).covers(terms.facts(word).range) => {
                self.code(terms, word)
            }
            _ => {
                let (word, bits) = (self.code(terms, word), bits.clone());
                code(move |probe| bits.gather(i128::from(number!(word(probe))) as u128) as i64)
            }
        }
    }

    /// The `bits` of what `find` has for the value of `key`.
    fn looked_up(
        &mut self,
        terms: &Terms,
        key: TermId,
        bits: &Bits,
        find: impl Fn(&Probe, i128) -> Option<i128> + Send + Sync + 'static,
    ) -> Code {
        let (key, bits) = (self.code(terms, key), bits.clone());
        code(move |probe| find(probe, number!(key(probe)).into()).map_or(NONE, |word| bits.gather(word as u128) as i64))
    }

    fn row(&mut self, terms: &Terms, term: TermId, id: TableId, key: TermId, guards: &[(u32, TermId)]) -> Code {
        let (table, key) = (&terms[id], self.code(terms, key));
        if guards.is_empty() && table.width <= DIRECT_BITS {
            let all = || (0..1 << table.width).map(|key| table.row_of(key).map_or(NONE, i64::from)).collect();
            let rows = self.direct.entry(id).or_insert_with(all).clone();
            return code(move |probe| rows[number!(key(probe)) as usize & (rows.len() - 1)]);
        }
        let tested = table.rows.iter().flat_map(|row| &row.cubes).fold(0, |mask, cube| mask | cube.mask) as u64;
        let tested = if table.width > NARROW { u64::MAX } else { tested };
        let mut by_row = vec![None; guards.last().map_or(0, |(row, _)| *row as usize + 1)];
        guards.iter().for_each(|&(row, guard)| by_row[row as usize] = Some(self.code(terms, guard)));
        code(move |probe| {
            let key = number!(key(probe)) as u64 & tested;
            let mut rows = probe.remembered(2 * u64::from(id.0) + 2, key, || candidates(probe.terms, id, key));
            if rows < 0 {
                return probe.slowly(term);
            }
            while rows != 0 {
                let row = (rows & 0xfffff) - 1;
                match by_row.get(row as usize).and_then(Option::as_ref).map_or(1, |guard| guard(probe)) {
                    WIDE => return WIDE,
                    0 | NONE => rows >>= 20,
                    _ => return row,
                }
            }
            NONE
        })
    }
}

/// The rows of a table that `key` may have, up to the first without a guard: one more than each, in 20 bits, the first
/// lowest. Negative if there are more than three.
#[cold]
fn candidates(terms: &Terms, table: TableId, key: u64) -> i64 {
    let mut rows = Vec::new();
    let note = |row| {
        rows.extend((rows.last() != Some(&row)).then_some(row));
        false
    };
    let last = terms[table].dispatch().find(|_| i128::from(key as i64) as u128, note);
    rows.extend(last);
    if rows.len() > 3 { -1 } else { rows.iter().rev().fold(0, |all, &row| all << 20 | (i64::from(row) + 1)) }
}

fn constant(value: i64) -> Code {
    code(move |_| value)
}

fn either(a: Code, b: Code) -> Code {
    code(move |probe| Some(a(probe)).filter(|&a| a != NONE).unwrap_or_else(|| b(probe)))
}

fn pick(row: Code, cells: Box<[Code]>) -> Code {
    code(move |probe| cells[number!(row(probe)) as usize](probe))
}

/// The `bits` of what `word` gives.
fn gathered(bits: &Bits, word: impl Fn(&Probe) -> Option<u128> + Send + Sync + 'static) -> Code {
    match *bits.runs() {
        [run @ Run { low, width }] if run.high() < 64 => {
            let mask = ones(width) as u64;
            code(move |probe| word(probe).map_or(NONE, |word| (word as u64 >> (low % 64) & mask) as i64))
        }
        _ => {
            let part = |at: &mut u32, run: &Run| {
                Some((run.low, ones(run.width) as u64, std::mem::replace(at, *at + run.width)))
            };
            let parts: Box<[(u32, u64, u32)]> = bits.runs().iter().scan(0, part).collect();
            let gather = move |word: u128| {
                parts.iter().fold(0, |all, (low, mask, at)| all | ((word >> (low % 128)) as u64 & mask) << (at % 64))
            };
            code(move |probe| word(probe).map_or(NONE, |word| gather(word) as i64))
        }
    }
}

fn binary(operator: Operator, a: Code, b: impl Fn(&Probe) -> i64 + Send + Sync + 'static) -> Code {
    // With the operator fixed, each closure comes to a few instructions.
    macro_rules! each {
        ($($name:ident)*) => {
            match operator {
                $(Operator::$name => code(move |probe| apply(Operator::$name, a(probe), || b(probe))),)*
                _ => code(move |probe| apply(operator, a(probe), || b(probe))),
            }
        };
    }
    each!(Add Subtract Equal NotEqual Less LessOrEqual And)
}

#[inline(always)]
fn apply(operator: Operator, a: i64, b: impl FnOnce() -> i64) -> i64 {
    let a = i128::from(number!(a));
    match operator.shortcut(a) {
        Some(settled) => settled as i64,
        None => narrowed(operator.apply(a, number!(b()).into())),
    }
}

impl Probe<'_> {
    /// The value of `term`.
    #[inline(always)]
    pub fn eval(&self, term: &Flat) -> Option<i128> {
        self.widened(term, self.quick(term))
    }

    /// The value of `term` if that is not negative. [`Self::widened`] tells what any other means.
    #[inline(always)]
    pub fn quick(&self, term: &Flat) -> i64 {
        (term.code)(self)
    }

    /// The value of `term`, for which [`Self::quick`] has given `value`.
    #[inline(always)]
    pub fn widened(&self, term: &Flat, value: i64) -> Option<i128> {
        match value {
            NONE => None,
            WIDE => self.terms.eval(term.term, self.args, self.scene),
            _ => Some(value.into()),
        }
    }

    #[inline(never)]
    fn slowly(&self, term: TermId) -> i64 {
        narrowed(self.terms.eval(term, self.args, self.scene))
    }

    #[inline(always)]
    fn entry(&self, store: usize, index: u32, cell: usize) -> Option<u128> {
        (index < self.scene.len(StoreId(store as u32))).then(|| self.scene.cells.get(cell).copied())?
    }

    #[inline(always)]
    fn kept(&self, at: usize, code: &Code) -> i64 {
        let kept = &self.code.kept[at];
        if kept.get().0 != self.code.age {
            kept.set((self.code.age, code(self)));
        }
        kept.get().1
    }

    #[inline(always)]
    fn remembered(&self, owner: u64, bits: u64, find: impl FnOnce() -> i64) -> i64 {
        let hash = (bits ^ owner.rotate_right(20)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let place = &self.code.memo[(hash >> (64 - MEMO.ilog2())) as usize];
        let known = place.get();
        if known.owner == owner && known.bits == bits {
            return known.value;
        }
        let value = find();
        place.set(Remembered { owner, bits, value });
        value
    }
}
