//! What a container knows about its code: where a word must start, and which bytes are data.

use std::ops::Range;

/// Cuts code into runs, which no word or bundle crosses. The default is one run of code.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// The offset at which each run starts, in order, and whether the run is data.
    starts: Vec<(usize, bool)>,
}

impl Marks {
    /// Runs that start at each of the offsets `restarts`, and at both ends of each range of `data`.
    /// The ranges are in order, and do not overlap.
    pub fn new(restarts: impl IntoIterator<Item = usize>, data: &[Range<usize>]) -> Self {
        let mut offsets: Vec<usize> = data.iter().flat_map(|range| [range.start, range.end]).chain(restarts).collect();
        offsets.sort_unstable();
        offsets.dedup();
        let is_data = |offset: usize| {
            data.get(data.partition_point(|range| range.end <= offset)).is_some_and(|range| range.start <= offset)
        };
        Self { starts: offsets.into_iter().map(|offset| (offset, is_data(offset))).collect() }
    }

    /// The end of the run that `offset` is in, in code of `size` bytes, and whether that run is data.
    #[inline]
    pub fn run_at(&self, offset: usize, size: usize) -> (usize, bool) {
        let (before, after) = self.starts.split_at(self.starts.partition_point(|&(start, _)| start <= offset));
        (after.first().map_or(size, |&(start, _)| start.min(size)), before.last().is_some_and(|&(_, is_data)| is_data))
    }
}

/// The run that was last asked for. Most words lie in the same as the one before.
#[derive(Clone, Debug, Default)]
pub(super) struct LastRun {
    offsets: Range<usize>,
    is_data: bool,
}

impl LastRun {
    /// As [`Marks::run_at`], always for the same `marks` and `size`.
    #[inline]
    pub fn at(&mut self, marks: &Marks, offset: usize, size: usize) -> (usize, bool) {
        if !self.offsets.contains(&offset) {
            let (end, is_data) = marks.run_at(offset, size);
            *self = Self { offsets: offset..end, is_data };
        }
        (self.offsets.end, self.is_data)
    }
}
