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

/// What has one size for all searches.
pub struct Fixed {
    /// By bucket, one more than the index of its latest fact.
    pub(super) facts: [u32; BUCKETS],
    /// How many facts the last search has left in those buckets.
    pub(super) left: usize,
    /// As `facts`, for the tasks about columns, by their row.
    pub(super) columns: [u32; TASK_BUCKETS],
    /// The result, with room for a write of 17 bytes at its last.
    pub(super) bytes: [u8; super::BUNDLE_BYTES + 32],
}

impl Default for Fixed {
    fn default() -> Self {
        Self { facts: [0; BUCKETS], left: 0, columns: [0; TASK_BUCKETS], bytes: [0; super::BUNDLE_BYTES + 32] }
    }
}

/// Lends `work` room on the stack for `FACTS` facts, and for `TASKS` of each of the other things that a search keeps.
#[inline(never)]
pub fn on_stack<const FACTS: usize, const TASKS: usize, T>(work: impl FnOnce(Workspace) -> T) -> T {
    work(Workspace {
        facts: &mut [Fact::default(); FACTS],
        frames: &mut [Frame::default(); FACTS],
        choices: &mut [ChoicePoint::default(); TASKS],
        tasks: &mut [Task::default(); TASKS],
        open: &mut [0; TASKS],
        done: &mut [0; TASKS],
        defaults: &mut [DefaultLine::default(); TASKS],
        warnings: &mut [[0; 3]; TASKS],
        rooms: &mut [[0; 2]; TASKS],
        fixed: &mut Fixed::default(),
    })
}

/// Memory that is lent to a search. `open` and `done` are as long as `tasks`.
#[allow(missing_docs)]
pub struct Workspace<'a, V = u128> {
    pub facts: &'a mut [Fact<V>],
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
