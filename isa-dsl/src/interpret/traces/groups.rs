//! Encodes a word or bundle as groups of members that share no free bit, each by its traces.
//!
//! The encoder takes the first way that works, so for groups that cannot hinder one another its result is that of each
//! on its own. The members are taken in the order of the text. One whose text settles its bits at once is done, and
//! those bits are the *context* of the members after it, as an opcode is of its operands. The others are joined
//! wherever they touch the same free bit, such as a read port or a pool, and are encoded after the last line.

use super::library::{Group, Halt, Library, Task};
use super::members::{CellId, add_bits};
use crate::limits;

/// Stands for no entry.
const NO_ENTRY: u32 = u32::MAX;
/// The one search of the assembler goes through other groups again each time that it changes its mind in one. So an
/// estimate of its steps must lie well within its limit.
const STEPS: u64 = limits::SOLVER_STEPS as u64 / 4;

/// A member of the word or bundle at hand.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub member: u32,
    /// The index of the first of its inputs.
    pub inputs: u32,
    /// How many entries before it the last row of its frame begins that has others after it.
    row: Option<u8>,
    /// Its own index, once it is in a group.
    index: u32,
    /// The first entry of its group, unless it is done.
    leader: u32,
    /// In that entry: the last of the group, whether one of them chooses the layout, and whether one waits.
    last: u32,
    has_layout: bool,
    waits: bool,
}

impl Entry {
    #[inline]
    pub fn new(member: u32, inputs: u32, row: Option<u8>) -> Self {
        Self { member, inputs, row, index: 0, leader: NO_ENTRY, last: 0, has_layout: false, waits: false }
    }
}

/// What is known so far of an entry of a store.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub found: u128,
    /// The bits that members which are done have given.
    pub settled: u128,
    /// The other bits that groups touch, and one more than the index of the latest claim on them.
    claimed: u128,
    claims: u32,
}

/// Free bits that the group of `entry` touches.
struct Claim {
    mask: u128,
    entry: u32,
    /// As [`Progress::claims`], for the one before it.
    earlier: u32,
}

/// What has been found besides the entries of the stores.
#[derive(Clone, Copy, Debug, Default)]
pub struct Outcome {
    pub layout: usize,
    pub reads_place: bool,
    pub reads_end: bool,
    readings: u64,
    steps: u64,
}

#[derive(Default)]
pub struct Encoder {
    pub library: Library,
    /// What is to be encoded, in the order of the text.
    pub entries: Vec<Entry>,
    /// By entry of a store.
    pub cells: Vec<Progress>,
    claims: Vec<Claim>,
    /// An entry of the group that chooses the layout.
    layout_entry: u32,
    /// By `also` row: the attempt in which an entry last looked at it, and that entry.
    lookers: Vec<(u64, u32)>,
    attempt: u64,
    outcome: Outcome,
    group: Group,
}

impl Encoder {
    /// Encodes the entries. Gives nothing if they are left to the search.
    pub fn encode(&mut self, task: &mut Task) -> Option<Outcome> {
        self.cells.resize(task.form.is_fixed.len().max(1), Progress::default());
        loop {
            match self.attempt(task) {
                Ok(()) => {
                    return Some(self.outcome)
                        .filter(|outcome| outcome.steps.saturating_mul(outcome.readings) <= STEPS);
                }
                Err(Halt::Learnt) => self.lookers.resize(self.library.members.also_row_count(), (0, 0)),
                Err(Halt::Refused) => return None,
            }
        }
    }

    fn attempt(&mut self, task: &mut Task) -> Result<(), Halt> {
        self.cells[task.form.cells.clone()].fill(Progress::default());
        self.claims.clear();
        self.library.forget();
        (self.layout_entry, self.attempt) = (NO_ENTRY, self.attempt + 1);
        self.outcome = Outcome { layout: task.form.first_layout, readings: 1, ..Outcome::default() };
        // Defaults wait for the last line, since they see all that the text settles.
        let (mut first_default, mut first_open) = (self.entries.len(), self.entries.len());
        for at in 0..self.entries.len() {
            self.entries[at].leader = NO_ENTRY;
            if self.library.members.list[self.entries[at].member as usize].target.is_some() {
                first_default = first_default.min(at);
            } else if !self.add(task, at)? {
                first_open = first_open.min(at);
            }
        }
        for at in first_default..self.entries.len() {
            let target = self.library.members.list[self.entries[at].member as usize].target;
            if target.is_some_and(|(cell, mask)| mask & !self.cells[cell as usize].settled != 0) {
                self.join(task, at)?;
            }
        }
        for at in first_open.min(first_default)..self.entries.len() {
            if self.entries[at].leader == at as u32 {
                let trace = self.trace_of_group(task, at)?.ok_or(Halt::Refused)?;
                self.keep(task, trace, self.group.home(), false);
                self.library.members.list[self.entries[at].member as usize].stay_open();
            }
        }
        Ok(())
    }

    /// Encodes an entry at once, and says so; or else puts it in a group.
    #[inline(always)]
    fn add(&mut self, task: &mut Task, at: usize) -> Result<bool, Halt> {
        let entry = self.entries[at];
        let member = &self.library.members.list[entry.member as usize];
        let own = match member.cells[..] {
            _ if member.waits || member.has_layout => None,
            [] => Some((0, 0)),
            [(cell, mask)] if task.form.is_fixed[cell as usize] && mask & self.cells[cell as usize].claimed == 0 => {
                Some((cell, mask))
            }
            _ => None,
        };
        let is_shared = |&row: &u32| self.lookers[row as usize].0 == self.attempt;
        let Some((cell, mask)) = own.filter(|_| !member.also_rows.iter().any(is_shared)) else {
            let leader = self.join(task, at)?;
            return self.try_to_end(task, leader).map(|()| false);
        };
        match self.library.trace_alone(task, entry, (cell, mask), false, &self.cells)? {
            Some(trace) if self.library.traces[trace].is_eager && self.keep(task, trace, None, true) => {
                let member = &mut self.library.members.list[entry.member as usize];
                member.patience = None;
                member.also_rows.iter().for_each(|&row| self.lookers[row as usize] = (self.attempt, at as u32));
                Ok(true)
            }
            _ => self.join(task, at).map(|_| false),
        }
    }

    /// Makes one group of an entry and all that it shares something with, and gives the leader.
    #[inline(never)]
    fn join(&mut self, task: &Task, at: usize) -> Result<usize, Halt> {
        let Self { library, entries, cells, claims, lookers, .. } = self;
        let member = &library.members.list[entries[at].member as usize];
        entries[at] = Entry {
            index: at as u32,
            leader: at as u32,
            last: at as u32,
            has_layout: member.has_layout,
            waits: member.waits,
            ..entries[at]
        };
        let mut has_layout = member.has_layout;
        for &(cell, mask) in &member.cells {
            has_layout |= !task.form.is_fixed[cell as usize];
            let progress = &mut cells[cell as usize];
            let mask = mask & !progress.settled;
            let (mut shared, mut number) = (mask & progress.claimed, progress.claims);
            while let Some(claim) = claims.get((number as usize).wrapping_sub(1)).filter(|_| shared != 0) {
                if claim.mask & shared != 0 && entries[claim.entry as usize].leader != NO_ENTRY {
                    merge(entries, claim.entry as usize, at);
                    shared &= !claim.mask;
                }
                number = claim.earlier;
            }
            if mask & !progress.claimed != 0 {
                claims.push(Claim { mask, entry: at as u32, earlier: progress.claims });
                (progress.claimed, progress.claims) = (progress.claimed | mask, claims.len() as u32);
            }
        }
        for &row in &member.also_rows {
            let (attempt, other) = std::mem::replace(&mut lookers[row as usize], (self.attempt, at as u32));
            if attempt == self.attempt && entries[other as usize].leader == NO_ENTRY {
                library.members.list[entries[other as usize].member as usize].waits = true;
                return Err(Halt::Learnt);
            } else if attempt == self.attempt {
                merge(entries, other as usize, at);
            }
        }
        if has_layout {
            let other = std::mem::replace(&mut self.layout_entry, at as u32);
            merge(entries, if other == NO_ENTRY { at } else { other as usize }, at);
        }
        let leader = entries[at].leader as usize;
        entries[leader].has_layout |= has_layout;
        Ok(leader)
    }

    /// Is done with a group if its text settles its bits.
    #[inline(always)]
    fn try_to_end(&mut self, task: &mut Task, leader: usize) -> Result<(), Halt> {
        let Entry { waits, has_layout, last, member, .. } = self.entries[leader];
        if !waits
            && !has_layout
            && let Some(trace) = self.trace_of_group(task, leader)?
            && self.library.traces[trace].is_eager
            && self.keep(task, trace, self.group.home(), true)
        {
            self.library.members.list[member as usize].patience = None;
            self.group.cells.iter().for_each(|&(cell, mask)| self.cells[cell as usize].claimed &= !mask);
            relabel(&mut self.entries[leader..=last as usize], leader as u32, NO_ENTRY);
        }
        Ok(())
    }

    /// The trace of the group of `leader`, which becomes [`Self::group`].
    #[inline(never)]
    fn trace_of_group(&mut self, task: &mut Task, leader: usize) -> Result<Option<usize>, Halt> {
        let (Entry { last, has_layout, .. }, Self { library, entries, group, .. }) = (self.entries[leader], &mut *self);
        group.entries.clear();
        group.cells.clear();
        group.has_layout = has_layout;
        for entry in entries[leader..=last as usize].iter().filter(|entry| entry.leader == leader as u32) {
            group.entries.push(*entry);
            for &(cell, mask) in &library.members.list[entry.member as usize].cells {
                match group.cells.last_mut() {
                    Some((own, known)) if *own == cell => *known |= mask,
                    _ if task.form.is_fixed[cell as usize] => add_bits(&mut group.cells, cell, mask),
                    _ => {}
                }
            }
        }
        let trace = self.library.trace(task, &self.group, &self.cells)?;
        // Before the assembler reads a phrase in another way, it tries the other rows of the frames that follow.
        let passes_row = |&(own, later): &(u32, u128)| {
            let (own, later) = (
                self.group.entries[own as usize].index,
                self.group.entries.iter().zip(0..).filter(|(_, at)| later >> at & 1 == 1),
            );
            later.filter_map(|(entry, _)| Some(entry.index - u32::from(entry.row?))).any(|start| start > own)
        };
        Ok(trace.filter(|&trace| !self.library.traces[trace].retries.iter().any(passes_row)))
    }

    /// Adds the outputs of `trace` to the result; those of a narrow group go to its `home`. With `settles`, it does so
    /// only if they are likely to stand, and says whether they are.
    #[inline(always)]
    fn keep(&mut self, task: &Task, trace: usize, home: Option<CellId>, settles: bool) -> bool {
        let (trace, probe) = (&self.library.traces[trace], self.library.probe(task.scene));
        let likely = |cell: usize, mask: u128| task.scene.cells[cell] & mask;
        for output in trace.outputs.iter().filter(|_| settles) {
            if output.value(&probe) != likely(home.unwrap_or(output.cell) as usize, output.mask) {
                return false;
            }
        }
        for output in &trace.outputs {
            let cell = home.unwrap_or(output.cell) as usize;
            let progress = &mut self.cells[cell];
            progress.found |= if settles { likely(cell, output.mask) } else { output.value(&probe) };
            progress.settled |= if settles { output.mask } else { 0 };
        }
        self.outcome.steps += u64::from(trace.steps);
        if !trace.is_plain {
            let outcome = &mut self.outcome;
            (outcome.layout, outcome.readings) =
                (trace.layout.unwrap_or(outcome.layout), outcome.readings.saturating_mul(trace.readings.into()));
            (outcome.reads_place, outcome.reads_end) =
                (outcome.reads_place | trace.reads_place, outcome.reads_end | trace.reads_end);
        }
        true
    }
}

/// Makes one group of those of two entries.
#[inline]
fn merge(entries: &mut [Entry], a: usize, b: usize) {
    let (a, b) = (entries[a].leader as usize, entries[b].leader as usize);
    let (kept, gone) = (a.min(b), a.max(b));
    if kept != gone {
        let Entry { last, has_layout, waits, .. } = entries[gone];
        relabel(&mut entries[gone..=last as usize], gone as u32, kept as u32);
        let leader = &mut entries[kept];
        (leader.last, leader.has_layout, leader.waits) =
            (leader.last.max(last), leader.has_layout | has_layout, leader.waits | waits);
    }
}

#[inline]
fn relabel(entries: &mut [Entry], from: u32, to: u32) {
    entries.iter_mut().filter(|entry| entry.leader == from).for_each(|entry| entry.leader = to);
}
