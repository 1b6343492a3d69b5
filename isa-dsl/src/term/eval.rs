//! Evaluates terms.

use super::{Facts, Reads, Recall, StoreId, Term, TermId, Terms, guard_of};
use crate::bits::{ones, sign_extend};

/// All that a term can read besides its arguments.
#[derive(Clone, Copy, Debug)]
pub struct Scene<'a> {
    /// The address of the word or bundle.
    pub here: u64,
    /// The address after it.
    pub end: u64,
    /// The array index of the line at hand.
    pub index: u32,
    /// The entries of all stores.
    pub cells: &'a [u128],
    /// How many entries each store has.
    pub lens: &'a [u32],
    /// The program's code.
    pub code: &'a [u8],
    /// The address of its first byte.
    pub origin: u64,
    /// Whether the first byte of a word is its highest.
    pub big_endian: bool,
    /// What is known already of these cells.
    pub recall: Option<&'a Recall>,
}

impl<'a> Scene<'a> {
    /// Address 0 of no code, with every store empty.
    pub const EMPTY: Scene<'static> = Scene {
        here: 0,
        end: 0,
        index: 0,
        cells: &[],
        lens: &[],
        code: &[],
        origin: 0,
        big_endian: false,
        recall: None,
    };

    /// Code that starts at `origin`, with every store empty.
    pub fn of_code(code: &'a [u8], origin: u64, big_endian: bool) -> Self {
        Self { code, origin, big_endian, ..Scene::EMPTY }
    }

    /// How many entries `store` has.
    #[inline]
    pub fn len(&self, store: StoreId) -> u32 {
        self.lens.get(store.index()).copied().unwrap_or(0)
    }

    /// Notes that `value` depends on where the word or bundle stands.
    pub(super) fn placed<T>(&self, value: T) -> T {
        self.recall.inspect(|recall| recall.read_place.set(true));
        value
    }

    /// The value of [`Term::Code`].
    pub fn code_at(&self, address: i128) -> Option<i128> {
        let offset = usize::try_from(address.checked_sub(self.origin.into())?).ok()?;
        let rest = self.code.get(offset..).filter(|rest| !rest.is_empty())?;
        let (mut bytes, taken) = ([0; 8], rest.len().min(8));
        bytes[..taken].copy_from_slice(&rest[..taken]);
        Some(if self.big_endian { u64::from_be_bytes(bytes) } else { u64::from_le_bytes(bytes) }.into())
    }
}

/// A term of more operations than this is worth a place in the [`Recall`].
const RECALLED_WORK: u32 = 3;

/// How a term is evaluated. Most are leaves, which are not worth a call.
#[derive(Clone, Copy, Debug)]
pub(super) enum Method {
    Const(i64),
    Arg(u32),
    /// Up to 64 adjacent bits of an argument.
    ArgBits {
        index: u16,
        low: u8,
        mask: u64,
    },
    /// It reads no argument and no address, so it has one value for each array index within a word or bundle.
    Recalled {
        reads_index: bool,
    },
    Computed,
}

impl Terms {
    pub(super) fn method_of(&self, term: &Term, facts: &Facts) -> Method {
        match *term {
            Term::Const(value) if let Ok(value) = value.try_into() => Method::Const(value),
            Term::Arg(index, _) => Method::Arg(index),
            Term::Gather(word, ref bits)
                if let (&Term::Arg(index, _), &[run]) = (&self[word], bits.runs())
                    && run.width <= 64 =>
            {
                Method::ArgBits { index: index as u16, low: run.low as u8, mask: ones(run.width) as u64 }
            }
            _ if facts.work > RECALLED_WORK && !facts.reads.any(Reads::ARGS | Reads::ADDRESS) => {
                Method::Recalled { reads_index: facts.reads.any(Reads::INDEX) }
            }
            _ => Method::Computed,
        }
    }

    /// The value of `term`. An argument that `args` lacks is `none`.
    #[inline]
    pub fn eval(&self, term: TermId, args: &[i128], scene: &Scene) -> Option<i128> {
        match self.methods[term.index()] {
            Method::Const(value) => Some(value.into()),
            Method::Arg(index) => args.get(index as usize).copied(),
            Method::ArgBits { index, low, mask } => {
                Some(((*args.get(usize::from(index))? as u128 >> low) as u64 & mask).into())
            }
            Method::Recalled { reads_index } => self.recalled(term, reads_index, scene),
            Method::Computed => self.eval_term(&self[term], args, scene),
        }
    }

    #[inline(never)]
    fn recalled(&self, term: TermId, reads_index: bool, scene: &Scene) -> Option<i128> {
        let find = || self.eval_term(&self[term], &[], scene);
        scene.recall.map_or_else(find, |recall| recall.value(term, if reads_index { scene.index } else { 0 }, find))
    }

    /// The value of a [`Term::Entry`].
    #[inline]
    pub(super) fn entry(&self, store: StoreId, index: i128, scene: &Scene) -> Option<i128> {
        let index = u32::try_from(index).ok().filter(|&index| index < scene.len(store))?;
        Some(scene.cells[self[store].first_cell + index as usize] as i128)
    }

    /// Whether `condition` is neither 0 nor `none`.
    #[inline]
    pub fn holds(&self, condition: TermId, args: &[i128], scene: &Scene) -> bool {
        self.eval(condition, args, scene).is_some_and(|value| value != 0)
    }

    #[inline(never)]
    pub(super) fn eval_term(&self, term: &Term, args: &[i128], scene: &Scene) -> Option<i128> {
        let eval = |term: &TermId| self.eval(*term, args, scene);
        match term {
            Term::Const(value) => Some(*value),
            Term::None => None,
            Term::Arg(index, _) => args.get(*index as usize).copied(),
            Term::Here => scene.placed(Some(scene.here.into())),
            Term::End => scene.placed(Some(scene.end.into())),
            Term::Index => Some(scene.index.into()),
            Term::Len(store) => Some(scene.len(*store).into()),
            Term::Code(address) => scene.code_at(eval(address)?),
            Term::Entry(store, index) => self.entry(*store, eval(index)?, scene),
            Term::Gather(word, bits) => Some(bits.gather(eval(word)? as u128) as i128),
            Term::Signed(value, width) => Some(sign_extend(eval(value)?, *width)),
            Term::Join(parts) => {
                let mut joined = 0u128;
                for (part, width) in parts.iter().rev() {
                    joined = joined.unbounded_shl(*width) | eval(part)? as u128 & ones(*width);
                }
                Some(joined as i128)
            }
            Term::Maybe(value, width) => {
                Some(eval(value).map_or(0, |value| value as u128 & ones(*width) | 1 << width) as i128)
            }
            Term::Fit(value, range) => eval(value).filter(|&value| range.contains(value)),
            Term::Binary(operator, a, b) => {
                let left = eval(a)?;
                operator.shortcut(left).or_else(|| operator.apply(left, eval(b)?))
            }
            Term::Or(a, b) => eval(a).or_else(|| eval(b)),
            Term::Row(table, key, guards) => {
                let (table, key) = (&self[*table], eval(key)? as u128);
                let holds = |row| guard_of(guards, row).is_none_or(|guard| self.holds(guard, args, scene));
                if guards.is_empty() { table.row_of(key) } else { table.dispatch().find(|_| key, holds) }
                    .map(i128::from)
            }
            Term::Pick(row, cells) => eval(&cells[eval(row)? as usize]),
        }
    }
}
