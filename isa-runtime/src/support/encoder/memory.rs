//! The working memory of a search. Its caller owns it, so that the encoder allocates nothing.

use core::ops::{Deref, DerefMut};

use super::agenda::Task;
use super::choices::ChoicePoint;
use super::evaluate::DefaultLine;
use super::facts::Fact;
use super::parse::Frame;

/// Buckets in the hash table of the facts, and in that of the tasks.
pub const BUCKETS: usize = 1024;
pub const TASK_BUCKETS: usize = 128;

/// The bucket of `key`, among a power of two.
#[inline(always)]
pub fn bucket<const COUNT: usize>(key: u32) -> usize {
    (key.wrapping_mul(0x9e37_79b1) >> (32 - COUNT.ilog2())) as usize
}

/// Room for `FACTS` facts and for `TASKS` of each of the other things that a search keeps.
pub struct Memory<const FACTS: usize, const TASKS: usize> {
    facts: [Fact; FACTS],
    frames: [Frame; FACTS],
    choices: [ChoicePoint; TASKS],
    tasks: [Task; TASKS],
    open: [u64; TASKS],
    done: [u32; TASKS],
    defaults: [DefaultLine; TASKS],
    warnings: [[u32; 3]; TASKS],
    rooms: [[u32; 2]; TASKS],
    fixed: Fixed,
}

/// What has one size for all searches.
pub struct Fixed {
    /// By bucket, one more than the index of its latest fact.
    pub(super) facts: [u32; BUCKETS],
    /// Likewise for the tasks about columns, by their row.
    pub(super) columns: [u32; TASK_BUCKETS],
    /// The result, with room for a write of 17 bytes at its last.
    pub(super) bytes: [u8; super::BUNDLE_BYTES + 32],
}

impl Default for Fixed {
    fn default() -> Self {
        Self { facts: [0; BUCKETS], columns: [0; TASK_BUCKETS], bytes: [0; super::BUNDLE_BYTES + 32] }
    }
}

impl<const FACTS: usize, const TASKS: usize> Default for Memory<FACTS, TASKS> {
    #[inline(always)]
    fn default() -> Self {
        Self {
            facts: [Fact::default(); FACTS],
            frames: [Frame::default(); FACTS],
            choices: [ChoicePoint::default(); TASKS],
            tasks: [Task::default(); TASKS],
            open: [0; TASKS],
            done: [0; TASKS],
            defaults: [DefaultLine::default(); TASKS],
            warnings: [[0; 3]; TASKS],
            rooms: [[0; 2]; TASKS],
            fixed: Fixed::default(),
        }
    }
}

impl<const FACTS: usize, const TASKS: usize> Memory<FACTS, TASKS> {
    /// All of it, for a search.
    pub fn workspace(&mut self) -> Workspace<'_> {
        let Self { facts, frames, choices, tasks, open, done, defaults, warnings, rooms, fixed } = self;
        Workspace { facts, frames, choices, tasks, open, done, defaults, warnings, rooms, fixed }
    }
}

/// Memory that is lent to a search. `open` and `done` are as long as `tasks`.
#[allow(missing_docs)]
pub struct Workspace<'a> {
    pub facts: &'a mut [Fact],
    pub frames: &'a mut [Frame],
    pub choices: &'a mut [ChoicePoint],
    pub tasks: &'a mut [Task],
    pub open: &'a mut [u64],
    pub done: &'a mut [u32],
    pub defaults: &'a mut [DefaultLine],
    pub warnings: &'a mut [[u32; 3]],
    pub rooms: &'a mut [[u32; 2]],
    pub fixed: &'a mut Fixed,
}

/// A stack within a slice. As a slice, it is the part that is in use.
pub(super) struct Stack<'a, T> {
    items: &'a mut [T],
    pub len: usize,
}

impl<'a, T> Stack<'a, T> {
    pub fn new(items: &'a mut [T]) -> Self {
        Self { items, len: 0 }
    }

    /// Adds `item`, and says whether there was room.
    #[inline(always)]
    #[must_use]
    pub fn push(&mut self, item: T) -> bool {
        let Some(place) = self.items.get_mut(self.len) else { return false };
        *place = item;
        self.len += 1;
        true
    }

    /// The item whose index is one less than `number`; nothing for 0.
    #[inline(always)]
    pub fn numbered(&self, number: u32) -> Option<&T> {
        self.items.get((number as usize).wrapping_sub(1))
    }
}

impl<T> Deref for Stack<'_, T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.items[..self.len]
    }
}

impl<T> DerefMut for Stack<'_, T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[..self.len]
    }
}
