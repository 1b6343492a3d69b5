//! Decides which old thing became which new one.

use std::collections::VecDeque;
use std::hash::Hash;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Subject;
use super::outline::{Entry, Item};
use super::phrase::Renames;

/// Beyond so many pairs of leftovers, only what is written alike is paired.
const MOST_TRIALS: usize = 1 << 18;

/// A partial matching of two lists.
pub struct Pairing {
    old_of_new: Vec<Option<usize>>,
    old_is_taken: Vec<bool>,
}

impl Pairing {
    fn new(old: usize, new: usize) -> Self {
        Self { old_of_new: vec![None; new], old_is_taken: vec![false; old] }
    }

    fn join(&mut self, old: usize, new: usize) {
        self.old_of_new[new] = Some(old);
        self.old_is_taken[old] = true;
    }

    fn leftovers(&self) -> (Vec<usize>, Vec<usize>) {
        let old = (0..self.old_is_taken.len()).filter(|&old| !self.old_is_taken[old]);
        (old.collect(), (0..self.old_of_new.len()).filter(|&new| self.old_of_new[new].is_none()).collect())
    }

    /// Pairs leftovers that have the same key, in order.
    fn by_key<'a, T, K: Hash + Eq>(&mut self, old: &'a [T], new: &'a [T], key: impl Fn(&'a T) -> Option<K>) {
        let (lone_old, lone_new) = self.leftovers();
        let mut waiting: FxHashMap<K, VecDeque<usize>> = FxHashMap::default();
        for (key, index) in lone_old.into_iter().filter_map(|index| Some((key(&old[index])?, index))) {
            waiting.entry(key).or_default().push_back(index);
        }
        for index in lone_new {
            if let Some(partner) = key(&new[index]).and_then(|key| waiting.get_mut(&key)?.pop_front()) {
                self.join(partner, index);
            }
        }
    }

    /// Pairs each new leftover with the first old one that is akin to it.
    fn by_test(&mut self, is_akin: impl Fn(usize, usize) -> bool) {
        let (lone_old, lone_new) = self.leftovers();
        if lone_old.len().saturating_mul(lone_new.len()) > MOST_TRIALS {
            return;
        }
        for new in lone_new {
            if let Some(&old) = lone_old.iter().find(|&&old| !self.old_is_taken[old] && is_akin(old, new)) {
                self.join(old, new);
            }
        }
    }

    /// The pairs, in the new order.
    pub fn indices(&self) -> impl Iterator<Item = (usize, usize)> {
        self.old_of_new.iter().enumerate().filter_map(|(new, old)| Some(((*old)?, new)))
    }

    /// What both lists have.
    pub fn both<'a, T>(&self, old: &'a [T], new: &'a [T]) -> Vec<(&'a T, &'a T)> {
        self.indices().map(|(before, after)| (&old[before], &new[after])).collect()
    }

    /// Everything new with its partner, then what only the old list has.
    pub fn all<'a, T>(&self, old: &'a [T], new: &'a [T]) -> Vec<(Option<&'a T>, Option<&'a T>)> {
        let kept = self.old_of_new.iter().zip(new).map(|(before, after)| (before.map(|at| &old[at]), Some(after)));
        kept.chain(self.leftovers().0.into_iter().map(|at| (Some(&old[at]), None))).collect()
    }
}

/// Pairs items by name, and the rest where nearly all their members agree.
pub fn items(old: &[Item], new: &[Item]) -> Pairing {
    let mut pairing = Pairing::new(old.len(), new.len());
    pairing.by_key(old, new, |item| Some(&item.head.name));
    let members = |item: &Item| -> FxHashSet<_> {
        item.entries.iter().map(|entry| (entry.subject, entry.name.clone(), entry.place.key())).collect()
    };
    let [before, after]: [Vec<_>; 2] = [old, new].map(|items| items.iter().map(members).collect());
    for quarters in [4, 3] {
        pairing.by_test(|was, is| {
            let common = before[was].intersection(&after[is]).count();
            old[was].head.detail_key() == new[is].head.detail_key()
                && 4 * common >= quarters * before[was].len().max(after[is].len())
        });
    }
    pairing
}

/// Pairs the members of an item, from the surest likeness to the weakest.
pub fn entries(old: &Item, new: &Item, renames: &Renames) -> Pairing {
    let (old, new) = (&old.entries[..], &new.entries[..]);
    let mut pairing = Pairing::new(old.len(), new.len());
    pairing.by_key(old, new, |entry| Some((entry.subject, &entry.name, entry.place.key(), entry.detail_key())));
    let is_same_place = |was: &Entry, is: &Entry| {
        was.subject == is.subject && was.name == is.name && was.place.means(&is.place, renames)
    };
    pairing.by_test(|was, is| {
        is_same_place(&old[was], &new[is]) && old[was].differing_details(&new[is], renames).is_empty()
    });
    pairing.by_key(old, new, |entry| Some((entry.subject, &entry.name, entry.place.key())));
    pairing.by_test(|was, is| is_same_place(&old[was], &new[is]));
    pairing.by_key(old, new, |entry| Some((entry.subject, &entry.name, entry.detail_key())));
    pairing.by_key(old, new, |entry| entry.is_named().then_some((entry.subject, &entry.name)));
    pairing.by_key(old, new, |entry| match entry.subject {
        Subject::Opcode | Subject::Value | Subject::Field if entry.is_named() => {
            Some((entry.subject, entry.place.key()))
        }
        Subject::Definition | Subject::Slot => Some((entry.subject, entry.detail_key())),
        _ => None,
    });
    pairing
}
